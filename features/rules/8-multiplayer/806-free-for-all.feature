Feature: Free-for-All

  @cr:806.1
  Rule: Everyone else is an opponent

    Scenario: Each opponent means all three other players
      Given the players are Alice, Bob, Carol and Dave
      When Bob applies the effect "Each opponent loses 2 life."
      Then Alice has 18 life
      And Bob has 20 life
      And Carol has 18 life
      And Dave has 18 life

  @cr:806.2 @cr:806.2a @cr:806.2b
  Rule: By default any player can be reached and attacked

    Scenario: Alice shocks and attacks Carol across the table
      Given the players are Alice, Bob, Carol and Dave
      And Alice controls "Grizzly Bears"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Carol
      And Alice attacks Carol with "Grizzly Bears"
      And combat damage is dealt
      Then Carol has 16 life

  @cr:806.2c
  Rule: Creatures cannot be deployed to another player

    Scenario: A Bear has no ability to hand itself over
      Given the players are Alice, Bob, Carol and Dave
      When "Grizzly Bears" enters under Alice's control
      Then Alice controls 1 creature
      And Alice cannot activate "Grizzly Bears"
