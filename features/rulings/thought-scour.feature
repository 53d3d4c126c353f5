Feature: Thought Scour

  @ruling:thought-scour:a613d668 @cr:608.2b
  Rule: With its target illegal it draws no card

    Scenario: Bob gains hexproof in response
      Given Alice has "Thought Scour" in hand
      And Alice has unlimited mana
      When Alice casts "Thought Scour" targeting Bob
      And "Leyline of Sanctity" enters under Bob's control
      And the stack resolves
      Then Alice has no cards in hand
      And Bob has no cards in graveyard

    Scenario: Bob gains shroud in response
      Given Alice has "Thought Scour" in hand
      And Bob has "Gilded Light" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Thought Scour" targeting Bob
      And Bob casts and resolves "Gilded Light"
      Then Alice has no cards in hand
      And Bob has 1 card in graveyard

    Scenario: Left alone it mills two and draws
      Given Alice has "Thought Scour" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Thought Scour" targeting Bob
      Then Alice has 1 card in hand
      And Bob has 2 cards in graveyard
