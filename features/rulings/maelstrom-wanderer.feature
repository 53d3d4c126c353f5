Feature: Maelstrom Wanderer

  @ruling:maelstrom-wanderer:4577f763 @cr:702.10b
  Rule: It has haste itself

    Scenario: It attacks on the turn it arrives
      When "Maelstrom Wanderer" enters under Alice's control
      And Alice attacks Bob with "Maelstrom Wanderer"
      And combat ends
      Then Bob has 13 life
