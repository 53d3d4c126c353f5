Feature: Conspire

  @cr:702.78a
  Rule: Tapping two creatures that share a color with the spell copies it

    Scenario: Two red creatures double Burn Trail
      Given Alice has "Burn Trail" in hand
      And Alice controls "Goblin Piker", "Hill Giant" and "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot cast "Burn Trail" using conspire tapping "Goblin Piker" and "Grizzly Bears" targeting Bob
      When Alice casts and resolves "Burn Trail" using conspire tapping "Goblin Piker" and "Hill Giant" targeting Bob
      And Alice keeps the targets
      Then Bob has 14 life
