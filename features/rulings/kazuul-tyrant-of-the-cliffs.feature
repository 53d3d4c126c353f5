Feature: Kazuul, Tyrant of the Cliffs

  @ruling:kazuul-tyrant-of-the-cliffs:520c2987 @cr:508.5
  Rule: An attack on your planeswalker counts

    Scenario: Bears at Jace bring an Ogre
      Given Bob controls "Kazuul, Tyrant of the Cliffs" and "Jace Beleren"
      And Alice controls "Grizzly Bears"
      When Alice attacks "Jace Beleren" with "Grizzly Bears"
      And the stack resolves
      And Alice declines
      Then Bob controls 1 Ogre token

  @ruling:kazuul-tyrant-of-the-cliffs:1fe0aa82 @cr:603.2c
  Rule: Each attacker is its own trigger and payment

    Scenario: Alice pays for one of two
      Given Bob controls "Kazuul, Tyrant of the Cliffs"
      And Alice controls 2 "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with 2 "Grizzly Bears"
      And the stack resolves
      And Alice pays
      And Alice declines
      Then Bob controls 1 Ogre token

  @ruling:kazuul-tyrant-of-the-cliffs:0b89c16d @cr:509.1a
  Rule: The Ogre can block at once

    Scenario: It eats the Bears
      Given Bob controls "Kazuul, Tyrant of the Cliffs"
      And Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      And Alice declines
      And Bob blocks "Grizzly Bears" with the "Ogre" token
      And combat ends
      Then Alice has "Grizzly Bears" in graveyard

  @ruling:kazuul-tyrant-of-the-cliffs:f57e88f0 @cr:508.5a
  Rule: Only creatures attacking you count

    Scenario: One of three attackers triggers him
      Given the players are Alice, Bob and Carol
      And Bob controls "Kazuul, Tyrant of the Cliffs"
      And Alice controls "Hill Giant" and 2 "Grizzly Bears"
      When Alice attacks Bob with "Hill Giant"; Carol with 2 "Grizzly Bears"
      Then "Kazuul, Tyrant of the Cliffs" has triggered 1 time
