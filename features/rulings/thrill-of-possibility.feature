Feature: Thrill of Possibility

  @ruling:thrill-of-possibility:96218541 @cr:118.8
  Rule: The cost is exactly one card

    Scenario: Two cards cannot be discarded
      Given Alice has "Thrill of Possibility", "Forest" and "Island" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Thrill of Possibility" discarding "Forest" and "Island"
      When Alice casts and resolves "Thrill of Possibility" discarding "Forest"
      Then Alice has 3 cards in hand
      And "Forest" is in Alice's graveyard
