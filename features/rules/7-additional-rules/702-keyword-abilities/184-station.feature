Feature: Station

  @cr:702.184a @cr:702.184b
  Rule: Tapping a creature adds charge counters equal to its power

    Scenario: A Hill Giant makes the Sawship a creature
      Given Alice controls "Galvanizing Sawship" and "Hill Giant"
      Then "Galvanizing Sawship" is not a creature
      When Alice activates and resolves "Galvanizing Sawship" tapping "Hill Giant"
      Then "Galvanizing Sawship" has 3 charge counters and flying
      And "Galvanizing Sawship" is a creature
