Feature: Max speed

  @cr:702.178a
  Rule: The ability is there only at speed 4

    Scenario: The Sarcophagus grows after three turns of life loss
      Given Alice controls "Walking Sarcophagus"
      When Alice applies the effect "Each opponent loses 1 life."
      And the game moves to Alice's next upkeep
      And Alice applies the effect "Each opponent loses 1 life."
      And the game moves to Alice's next upkeep
      Then "Walking Sarcophagus" is 2/1
      When Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      Then "Walking Sarcophagus" is 3/3
