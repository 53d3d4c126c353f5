Feature: Reverberate

  @ruling:reverberate:fa46fe1d
  Rule: Anyone's spell will do, targeted or not

    Scenario: Bob copies Divination
      Given Alice has "Divination" in hand
      And Bob has "Reverberate" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts and resolves "Reverberate" targeting "Divination"
      Then Alice has 2 cards in hand
      And Bob has 2 cards in hand

  @ruling:reverberate:799ffada @cr:707.10
  Rule: The copy is not cast and can be answered

    Scenario: It waits on the stack with no second cast trigger
      Given Bob controls "Young Pyromancer"
      And Alice has "Divination" in hand
      And Bob has "Reverberate" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts "Reverberate" targeting "Divination"
      And the top of the stack resolves
      And the top of the stack resolves
      Then the stack is the copy of "Divination" and "Divination"
      And "Young Pyromancer" has triggered 1 time

  @ruling:reverberate:0d21801e @cr:700.2g
  Rule: The mode is copied

    Scenario: Boros Charm deals four twice
      Given Alice has "Boros Charm" and "Reverberate" in hand
      And Alice has unlimited mana
      When Alice casts "Boros Charm" choosing mode 1 targeting Bob
      And Alice casts and resolves "Reverberate" targeting "Boros Charm"
      And Alice keeps the targets
      Then Bob has 12 life

  @ruling:reverberate:dda3bea4 @cr:707.10
  Rule: X is copied

    Scenario: Earthquake for three hits twice
      Given Alice has "Earthquake" and "Reverberate" in hand
      And Alice has unlimited mana
      When Alice casts "Earthquake" with X=3
      And Alice casts and resolves "Reverberate" targeting "Earthquake"
      Then Alice has 14 life
      And Bob has 14 life

  @ruling:reverberate:c227b9bc @cr:707.10
  Rule: The copy uses what was sacrificed for the original

    Scenario: Fling deals three twice
      Given Alice controls "Hill Giant"
      And Alice has "Fling" and "Reverberate" in hand
      And Alice has unlimited mana
      When Alice casts "Fling" sacrificing "Hill Giant" targeting Bob
      And Alice casts and resolves "Reverberate" targeting "Fling"
      And Alice keeps the targets
      Then Bob has 14 life
