Feature: Cruel Celebrant

  @ruling:cruel-celebrant:161f2307 @cr:603.10a
  Rule: It sees those that die with it

    Scenario: Three deaths drain three
      Given Alice controls "Cruel Celebrant" and 2 "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Bob has 17 life
      And Alice has 23 life

  @ruling:cruel-celebrant:5620ae95 @cr:603.2c
  Rule: A planeswalker creature is one death

    Scenario: Animated Jace drains once
      Given Alice controls "Cruel Celebrant" and "Jace Beleren"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When Alice applies the effect "Target planeswalker becomes a 2/2 creature in addition to its other types until end of turn." targeting "Jace Beleren"
      And Bob casts and resolves "Murder" targeting "Jace Beleren"
      Then Bob has 19 life

  @ruling:cruel-celebrant:56fdf0af @cr:810.9
  Rule: In Two-Headed Giant the other team loses two and yours gains one

    Scenario: The Bears die
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Cruel Celebrant" and "Grizzly Bears"
      When Carol applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Carol has 28 life
      And Alice has 31 life
