Feature: Lifecrafter's Bestiary

  @ruling:lifecrafters-bestiary:12f3140e @cr:501.1
  Rule: The scry precedes the draw

    Scenario: A buried Forest is not drawn
      Given it is Bob's end step
      And Alice controls "Lifecrafter's Bestiary"
      And the top of Alice's library is "Forest", "Island"
      When the game moves to Alice's next upkeep
      And the stack resolves
      And Alice keeps nothing on top
      And the game moves to the draw step
      Then "Island" is in Alice's hand

  @ruling:lifecrafters-bestiary:3464f83e @cr:113.7a
  Rule: The card can be bought even if the creature is countered

    Scenario: The Bears are countered
      Given Alice controls "Lifecrafter's Bestiary"
      And Alice has "Grizzly Bears" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Counterspell" targeting "Grizzly Bears"
      And Alice pays
      Then Alice has 1 card in hand
      And "Grizzly Bears" is in Alice's graveyard

  @ruling:lifecrafters-bestiary:ec81f127
  Rule: One trigger buys one card

    Scenario: Three Forests still draw one
      Given Alice controls "Lifecrafter's Bestiary" and 3 "Forest"
      And Alice has "Ornithopter" in hand
      When Alice casts and resolves "Ornithopter"
      And Alice pays
      Then Alice has 1 card in hand
      And Alice controls 1 tapped land
