Feature: Snake Umbra

  @ruling:snake-umbra:d67570b0
  Rule: Noncombat damage counts

    Scenario: A ping draws
      Given Alice controls "Prodigal Sorcerer"
      And Alice controls "Snake Umbra" attached to "Prodigal Sorcerer"
      And Alice has unlimited mana
      When Alice activates and resolves "Prodigal Sorcerer" targeting Bob
      And Alice chooses yes
      Then Alice has 1 card in hand

  @ruling:snake-umbra:3791009e @cr:113.8
  Rule: The creature's controller draws

    Scenario: Bob's Umbra feeds Alice
      Given Alice controls "Grizzly Bears"
      And Bob controls "Snake Umbra" attached to "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      And the stack resolves
      And Alice chooses yes
      Then Alice has 1 card in hand
      And Bob has no cards in hand
