Feature: Reiterate

  @ruling:reiterate:2efab3a2
  Rule: A spell with no targets can be copied

    Scenario: Divination draws four
      Given Alice has "Divination" and "Reiterate" in hand
      And Alice has unlimited mana
      When Alice casts "Divination"
      And Alice casts and resolves "Reiterate" targeting "Divination"
      Then Alice has 4 cards in hand

  @ruling:reiterate:e241cad4 @cr:707.10
  Rule: The copy is not cast and resolves first

    Scenario: Young Pyromancer sees only Reiterate
      Given Bob controls "Young Pyromancer"
      And Alice has "Divination" in hand
      And Bob has "Reiterate" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts "Reiterate" targeting "Divination"
      And the top of the stack resolves
      And the top of the stack resolves
      And the top of the stack resolves
      Then Bob has 2 cards in hand
      And "Divination" is on the stack
      And "Young Pyromancer" has triggered 1 time

  @ruling:reiterate:e6818bb0 @cr:707.10
  Rule: A paid kicker carries over

    Scenario: Burst Lightning deals four twice
      Given Alice has "Burst Lightning" and "Reiterate" in hand
      And Alice has unlimited mana
      When Alice casts "Burst Lightning" kicked targeting Bob
      And Alice casts and resolves "Reiterate" targeting "Burst Lightning"
      And Alice keeps the targets
      Then Bob has 12 life
