Feature: Narset, Parter of Veils

  @ruling:narset-parter-of-veils:300ebbcc @cr:121.2b
  Rule: The limit is one card in every player's turn

    Scenario: Bob draws one on Alice's turn and one on his own
      Given Alice controls "Narset, Parter of Veils"
      When Bob applies the effect "Draw a card."
      And Bob applies the effect "Draw a card."
      Then Bob has 1 card in hand
      When the game moves to Bob's first main phase
      Then Bob has 2 cards in hand

  @ruling:narset-parter-of-veils:10159260 @cr:121.2b
  Rule: A draw of several gives one

    Scenario: Divination draws a single card
      Given Bob controls "Narset, Parter of Veils"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Alice has 1 card in hand
      And "Divination" is in Alice's graveyard

  @ruling:narset-parter-of-veils:6b0dbb0e
  Rule: Draws from before she arrived count

    Scenario: Bob keeps two cards and gets no third
      Given Alice has "Narset, Parter of Veils" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Draw two cards."
      And Alice casts and resolves "Narset, Parter of Veils"
      And Bob applies the effect "Draw a card."
      Then Bob has 2 cards in hand

  @ruling:narset-parter-of-veils:7c61aa6b @cr:614.17c
  Rule: A forbidden draw cannot be replaced

    Scenario: Laboratory Maniac does not win on the second card
      Given Bob controls "Narset, Parter of Veils"
      And Alice controls "Laboratory Maniac"
      And Alice's library is "Forest"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then the game is not over
      And "Forest" is in Alice's hand
