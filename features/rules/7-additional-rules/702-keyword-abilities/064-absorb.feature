Feature: Absorb

  @cr:702.64a @cr:702.64b
  Rule: Absorb prevents some of the damage from each source each time

    Scenario: Two Shocks deal one each
      Given Alice controls "Lymph Sliver"
      And Bob has 2 "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting "Lymph Sliver"
      And Bob casts and resolves "Shock" targeting "Lymph Sliver"
      Then "Lymph Sliver" has 2 damage

  @cr:702.64c
  Rule: Each absorb applies

    Scenario: Two instances prevent two
      Given Alice controls "Lymph Sliver" called "one"
      And Alice controls "Lymph Sliver"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "one"
      Then "one" has 1 damage
