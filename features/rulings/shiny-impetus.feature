Feature: Shiny Impetus

  @ruling:shiny-impetus:eacde918 @cr:109.5
  Rule: The Aura's controller gets the Treasure

    Scenario: Bob's attack pays Alice
      Given it is Bob's turn
      And Bob controls "Grizzly Bears"
      And Alice controls "Shiny Impetus" attached to "Grizzly Bears"
      When Bob attacks Alice with "Grizzly Bears"
      And the stack resolves
      Then Alice controls 1 Treasure token
      And Bob controls no tokens

  @ruling:shiny-impetus:f72f59e9 @cr:508.1d
  Rule: A goaded creature need not be paid for

    Scenario: Propaganda lets it stay home
      Given it is Bob's turn
      And Bob controls "Grizzly Bears" and 2 "Forest"
      And Alice controls "Shiny Impetus" attached to "Grizzly Bears"
      And Alice controls "Propaganda"
      When combat ends
      Then Alice has 20 life
      And "Grizzly Bears" is 4/4 and untapped
      And it is Bob's second main phase

  @ruling:shiny-impetus:dede50f4 @cr:701.15b
  Rule: It must go for another player if it can

    Scenario: Bob has to attack Carol
      Given the players are Alice, Bob and Carol
      And Bob controls "Grizzly Bears"
      And Alice has "Shiny Impetus" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shiny Impetus" targeting "Grizzly Bears"
      And the game moves to Bob's first main phase
      Then Bob cannot attack Alice with "Grizzly Bears"
      When combat ends
      Then Carol has 16 life

  @ruling:shiny-impetus:a9930cce @cr:701.15b
  Rule: Attacking does not end the goad

    Scenario: It is forced in on two turns running
      Given Alice controls "Grizzly Bears"
      And Alice has "Shiny Impetus" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shiny Impetus" targeting "Grizzly Bears"
      And combat ends
      And the game moves to Alice's next main phase
      And combat ends
      Then Bob has 12 life

  @ruling:shiny-impetus:4a9b4790 @cr:701.15b
  Rule: Goading one's own creature sends it at a player

    Scenario: Jace is off limits
      Given Alice controls "Grizzly Bears"
      And Bob controls "Jace Beleren"
      And Alice has "Shiny Impetus" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shiny Impetus" targeting "Grizzly Bears"
      Then Alice cannot attack "Jace Beleren" with "Grizzly Bears"
      When combat ends
      Then Bob has 16 life

  @ruling:shiny-impetus:bfcd2ce0 @cr:701.15c
  Rule: Goaded by every opponent, it may attack either

    Scenario: Both directions are legal
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Bob controls "Shiny Impetus" attached to "Grizzly Bears"
      And Carol controls "Shiny Impetus" attached to "Grizzly Bears"
      Then Alice can attack Carol with "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 14 life
