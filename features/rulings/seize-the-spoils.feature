Feature: Seize the Spoils

  @ruling:seize-the-spoils:2933d77f @cr:118.8
  Rule: The cost is exactly one card

    Scenario: Two cards cannot be discarded
      Given Alice has "Seize the Spoils", "Forest" and "Island" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Seize the Spoils" discarding "Forest" and "Island"
      When Alice casts and resolves "Seize the Spoils" discarding "Forest"
      Then Alice has 3 cards in hand
      And Alice controls 1 Treasure token
