Feature: Dark Deal

  @ruling:dark-deal:3842a6c0 @cr:107.1b
  Rule: An empty hand draws nothing

    Scenario: Bob stays at none while Alice goes from three to two
      Given Alice has 3 cards in hand
      And Alice has "Dark Deal" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Dark Deal"
      Then Alice has 2 cards in hand
      And Bob has no cards in hand
