Feature: Mystic Confluence

  @ruling:mystic-confluence:d65989b7 @cr:608.2c
  Rule: Modes happen in printed order

    Scenario: The bounce precedes the draws, so the Spirit no longer limits them
      Given Bob controls "Spirit of the Labyrinth"
      And Alice has "Mystic Confluence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mystic Confluence" choosing modes 3, 3 and 2 targeting "Spirit of the Labyrinth"
      Then Alice has 2 cards in hand
      And Bob has 1 card in hand

  @ruling:mystic-confluence:4250c219 @cr:603.3
  Rule: Triggers wait for all the modes

    Scenario: Three cards are in hand before any damage
      Given Bob controls "Underworld Dreams"
      And Alice has "Mystic Confluence" in hand
      And Alice has unlimited mana
      When Alice casts "Mystic Confluence" choosing modes 3, 3 and 3
      And the top of the stack resolves
      Then Alice has 3 cards in hand
      And Alice has 20 life
      And the stack has 3 objects

  @ruling:mystic-confluence:a5bcc76d @cr:700.2g
  Rule: A copy keeps the modes

    Scenario: Three draws become six
      Given Alice has "Mystic Confluence" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Mystic Confluence" choosing modes 3, 3 and 3
      And Alice casts and resolves "Twincast" targeting "Mystic Confluence"
      Then Alice has 6 cards in hand

  @ruling:mystic-confluence:e904317f @cr:608.2b
  Rule: Losing the only target loses the draws

    Scenario: The Bears die in response
      Given Bob controls "Grizzly Bears"
      And Alice has "Mystic Confluence" in hand
      And Alice has unlimited mana
      When Alice casts "Mystic Confluence" choosing modes 2, 3 and 3 targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has no cards in hand
      And "Mystic Confluence" is in Alice's graveyard
