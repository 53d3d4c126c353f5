Feature: Poisonous

  @cr:702.70a
  Rule: Combat damage to a player also triggers poison

    Scenario: The Sliver deals damage and then poisons
      Given Alice controls "Virulent Sliver"
      When Alice attacks Bob with "Virulent Sliver"
      And combat damage is dealt
      Then Bob has 19 life
      And Bob has 0 poison counters
      When the stack resolves
      Then Bob has 1 poison counter

  @cr:702.70b
  Rule: Each poisonous triggers

    Scenario: One attacker with two instances gives two counters
      Given Alice controls 2 "Virulent Sliver"
      When Alice attacks Bob with the first "Virulent Sliver"
      And combat damage is dealt
      And the stack resolves
      Then Bob has 2 poison counters
