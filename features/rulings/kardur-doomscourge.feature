Feature: Kardur, Doomscourge

  @ruling:kardur-doomscourge:ec15b7c3 @cr:611.2c
  Rule: Creatures that arrive later must attack too

    Scenario: A new Raging Goblin has to attack
      Given Alice has "Kardur, Doomscourge" in hand
      And Bob has "Raging Goblin" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Kardur, Doomscourge"
      And the game moves to Bob's main phase
      And Bob casts and resolves "Raging Goblin"
      And combat ends
      Then Alice has 19 life

  @ruling:kardur-doomscourge:050c4b35 @cr:508.1d
  Rule: They attack someone else if they can

    Scenario: The Bears must go at Carol
      Given the players are Alice, Bob and Carol
      And Bob controls "Grizzly Bears"
      And Alice has "Kardur, Doomscourge" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kardur, Doomscourge"
      And the game moves to Bob's main phase
      Then Bob cannot attack Alice with "Grizzly Bears"
      And Bob can attack Carol with "Grizzly Bears"

  @ruling:kardur-doomscourge:33e96ab8
  Rule: Anyone's attacker dying drains

    Scenario: Alice's own attacker counts
      Given Alice controls "Kardur, Doomscourge" and "Grizzly Bears"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then Bob has 19 life
      And Alice has 21 life

  @ruling:kardur-doomscourge:2c1b80f3 @cr:508.1d
  Rule: The attacker's controller picks among the players it may attack

    Scenario: Bob may send the Bears at Carol or Dave, but not at Alice
      Given the players are Alice, Bob, Carol and Dave
      And Bob controls "Grizzly Bears"
      When "Kardur, Doomscourge" enters under Alice's control
      And the game moves to Bob's main phase
      Then Bob can attack Carol with "Grizzly Bears"
      And Bob can attack Dave with "Grizzly Bears"
      And Bob cannot attack Alice with "Grizzly Bears"
