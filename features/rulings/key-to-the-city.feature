Feature: Key to the City

  @ruling:key-to-the-city:b6e0d0e4 @cr:115.6
  Rule: It needs no target

    Scenario: Alice just discards
      Given Alice controls "Key to the City"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Key to the City" targeting nothing
      Then Alice has "Grizzly Bears" in graveyard

  @ruling:key-to-the-city:177546e6 @cr:509.1h
  Rule: It cannot undo a block

    Scenario: The Bears stay blocked
      Given Alice controls "Key to the City" and "Grizzly Bears"
      And Alice has 1 card in hand
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Hill Giant"
      And Alice activates and resolves "Key to the City" targeting "Grizzly Bears"
      And combat ends
      Then Bob has 20 life
      And Alice has "Grizzly Bears" in graveyard

  @ruling:key-to-the-city:85536a8a @cr:502.4 @cr:503.1a
  Rule: Its untap trigger waits for upkeep and is ordered with the rest

    Scenario: It can resolve ahead of Bitterblossom
      Given it is Bob's end step
      And Alice controls "Key to the City" tapped
      And Alice controls "Bitterblossom"
      And Alice has unlimited mana
      When the game moves to Alice's upkeep
      And Alice orders "Key to the City" to resolve first
      And the top of the stack resolves
      And Alice pays
      Then Alice has 1 card in hand
      And Alice has 20 life

  @ruling:key-to-the-city:ca71709b @cr:118.12
  Rule: One payment, one card

    Scenario: Unlimited mana draws one
      Given it is Bob's end step
      And Alice controls "Key to the City" tapped
      And Alice has unlimited mana
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice pays
      Then Alice has 1 card in hand
