Feature: Laboratory Maniac

  @ruling:laboratory-maniac:9c9b6b77 @cr:614.6
  Rule: If the win is barred, the replaced draw still causes no loss

    Scenario: Platinum Angel across the table
      Given Alice controls "Laboratory Maniac"
      And Bob controls "Platinum Angel"
      And Alice's library is empty
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then the game is not over
      And "Divination" is in Alice's graveyard

  @ruling:laboratory-maniac:25ae23e5 @cr:121.2c
  Rule: With one on each side the active player wins first

    Scenario: Both draw from empty libraries
      Given Alice controls "Laboratory Maniac"
      And Bob controls "Laboratory Maniac"
      And Alice's library is empty
      And Bob's library is empty
      When Alice applies the effect "Each player draws a card."
      Then Alice has won the game
