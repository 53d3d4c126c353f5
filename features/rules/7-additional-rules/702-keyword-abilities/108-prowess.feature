Feature: Prowess

  @cr:702.108a
  Rule: Each noncreature spell of yours gives it +1/+1 for the turn

    Scenario: Of three spells only Alice's instant counts
      Given Alice controls "Jeskai Student"
      And Alice has "Shock" and "Ornithopter" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Ornithopter"
      And Bob casts and resolves "Lightning Bolt" targeting Alice
      Then "Jeskai Student" is 2/4

  @cr:702.108b
  Rule: Each prowess triggers

    Scenario: Two instances add up
      Given Alice controls "Jeskai Student"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gains prowess until end of turn." targeting "Jeskai Student"
      And Alice casts and resolves "Shock" targeting Bob
      Then "Jeskai Student" is 3/5
