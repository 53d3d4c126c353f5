Feature: Curiosity

  @ruling:curiosity:c711e25e @cr:109.5
  Rule: The Aura's controller draws, when their opponent is hurt

    Scenario: Bob's pinger hitting Bob draws for Alice
      Given Bob controls "Prodigal Sorcerer"
      And Alice controls "Curiosity" attached to "Prodigal Sorcerer"
      And Bob has unlimited mana
      When Bob activates and resolves "Prodigal Sorcerer" targeting Bob
      And Alice chooses yes
      Then Alice has 1 card in hand
      And Bob has no cards in hand

  @ruling:curiosity:ce2e2cf4
  Rule: Noncombat damage counts

    Scenario: A ping draws a card
      Given Alice controls "Prodigal Sorcerer"
      And Alice controls "Curiosity" attached to "Prodigal Sorcerer"
      And Alice has unlimited mana
      When Alice activates and resolves "Prodigal Sorcerer" targeting Bob
      And Alice chooses yes
      Then Alice has 1 card in hand

  @ruling:curiosity:d48aff6d
  Rule: Damage to a planeswalker does not count

    Scenario: Only the attacker that hits Bob draws
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Curiosity" called "on Bears" attached to "Grizzly Bears"
      And Alice controls "Curiosity" called "on Giant" attached to "Hill Giant"
      And Bob controls "Jace Beleren"
      When Alice attacks "Jace Beleren" with "Grizzly Bears"; Bob with "Hill Giant"
      And combat damage is dealt
      Then "on Bears" has not triggered
      And "on Giant" has triggered 1 time

  @ruling:curiosity:b6098673 @cr:603.2c
  Rule: One card a hit, whatever its size

    Scenario: Six damage draws one
      Given Alice controls "Craw Wurm"
      And Alice controls "Curiosity" attached to "Craw Wurm"
      When Alice attacks Bob with "Craw Wurm"
      And combat damage is dealt
      And the stack resolves
      And Alice chooses yes
      Then Alice has 1 card in hand

  @ruling:curiosity:aa1a67b4 @cr:109.5
  Rule: Damage to the Aura's controller draws nothing

    Scenario: Bob's enchanted Bears hit Alice
      Given Bob controls "Grizzly Bears"
      And Alice has "Curiosity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Curiosity" targeting "Grizzly Bears"
      And the game moves to Bob's main phase
      And Bob attacks Alice with "Grizzly Bears"
      And combat ends
      Then Alice has 18 life
      And "Curiosity" has not triggered
