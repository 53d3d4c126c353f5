Feature: Crew

  @cr:702.122a
  Rule: Tapping creatures with enough power makes the Vehicle a creature for the turn

    Scenario: Two small creatures crew the Crusher
      Given Alice controls "Irontread Crusher", "Grizzly Bears" and "Goblin Piker"
      Then Alice cannot activate "Irontread Crusher" tapping "Grizzly Bears"
      When Alice activates and resolves "Irontread Crusher" tapping "Grizzly Bears" and "Goblin Piker"
      Then "Irontread Crusher" is a 6/6 artifact creature
      When the turn ends
      Then "Irontread Crusher" is not a creature

    Scenario: A Vehicle can't crew itself
      Given Alice controls "Irontread Crusher" and "Hill Giant"
      When Alice activates and resolves "Irontread Crusher" tapping "Hill Giant"
      Then Alice cannot activate "Irontread Crusher" tapping "Irontread Crusher"

  @cr:702.122a
  Rule: Crew takes other untapped creatures with enough power between them

    Scenario: Power 3 crews, and power 2 does not
      Given Alice controls "Cultivator's Caravan", "Grizzly Bears" and "Llanowar Elves"
      Then Alice can activate the "crew" ability of "Cultivator's Caravan" tapping "Grizzly Bears" and "Llanowar Elves"
      And Alice cannot activate the "crew" ability of "Cultivator's Caravan" tapping "Grizzly Bears" because of rule 702.122a
