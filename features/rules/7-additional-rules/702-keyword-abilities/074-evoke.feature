Feature: Evoke

  @cr:702.74a
  Rule: An evoked creature enters and is then sacrificed

    Scenario: Mulldrifter draws two and goes
      Given Alice has "Mulldrifter" in hand
      And Alice's mana pool is {U}{U}{U}
      When Alice casts and resolves "Mulldrifter" using evoke
      Then Alice has 2 cards in hand
      And "Mulldrifter" was sacrificed

    Scenario: Cast normally it stays
      Given Alice has "Mulldrifter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mulldrifter"
      Then Alice has 2 cards in hand
      And "Mulldrifter" is on the battlefield
