Feature: Ghostly Pilferer

  @ruling:ghostly-pilferer:291f0546 @cr:502.4 @cr:503.1a
  Rule: Its untap trigger waits for upkeep and is ordered with the rest

    Scenario: It can resolve after Bitterblossom
      Given it is Bob's end step
      And Alice controls "Ghostly Pilferer" tapped
      And Alice controls "Bitterblossom"
      When the game moves to Alice's upkeep
      And Alice orders "Bitterblossom" to resolve first
      And the top of the stack resolves
      Then Alice has 19 life
      And the stack is the triggered ability of "Ghostly Pilferer"

  @ruling:ghostly-pilferer:0de5fb26 @cr:509.1h
  Rule: It cannot undo a block

    Scenario: It stays blocked and dies
      Given Alice controls "Ghostly Pilferer"
      And Alice has 1 card in hand
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice attacks Bob with "Ghostly Pilferer"
      And Bob blocks "Ghostly Pilferer" with "Hill Giant"
      And Alice activates and resolves "Ghostly Pilferer"
      And combat ends
      Then Bob has 20 life
      And Alice has "Ghostly Pilferer" in graveyard

  @ruling:ghostly-pilferer:3ca4c3de @cr:117.3b
  Rule: There is a window between the draw and the spell

    Scenario: The drawn Counterspell stops the flashback
      Given Alice controls "Ghostly Pilferer"
      And the top of Alice's library is "Counterspell"
      And Bob has "Think Twice" in graveyard
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Think Twice" using flashback
      And the top of the stack resolves
      And Alice casts and resolves "Counterspell" targeting "Think Twice"
      Then Bob has no cards in hand
      And "Think Twice" was countered

  @ruling:ghostly-pilferer:4e5cd23e @cr:118.12
  Rule: One payment, one card

    Scenario: Unlimited mana draws one
      Given it is Bob's end step
      And Alice controls "Ghostly Pilferer" tapped
      And Alice has unlimited mana
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice pays
      Then Alice has 1 card in hand
