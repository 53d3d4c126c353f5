Feature: Sythis, Harvest's Hand

  @ruling:sythis-harvests-hand:9bb1f0dd @cr:113.6
  Rule: Casting her does not trigger her

    Scenario: Only the next enchantment draws
      Given Alice has "Sythis, Harvest's Hand" and "Glorious Anthem" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sythis, Harvest's Hand"
      Then Alice has 20 life
      When Alice casts and resolves "Glorious Anthem"
      Then Alice has 21 life
      And Alice has 1 card in hand
