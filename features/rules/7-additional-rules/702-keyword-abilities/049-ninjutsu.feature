Feature: Ninjutsu

  @cr:702.49a
  Rule: The Ninja replaces an unblocked attacker

    Scenario: It enters tapped and attacking
      Given Alice controls "Grizzly Bears"
      And Alice has "Ninja of the New Moon" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      Then Alice cannot activate "Ninja of the New Moon"
      When the game moves to the declare blockers step
      And Alice activates and resolves "Ninja of the New Moon" returning "Grizzly Bears"
      Then "Ninja of the New Moon" is tapped and attacking
      And "Grizzly Bears" is in Alice's hand
      And "Ninja of the New Moon" was revealed
      When combat damage is dealt
      Then Bob has 14 life

    Scenario: A blocked attacker won't do
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Ninja of the New Moon" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Hill Giant"
      Then Alice cannot activate "Ninja of the New Moon"
      And "Ninja of the New Moon" has ninjutsu

  @cr:702.49c
  Rule: The Ninja attacks whatever the returned creature attacked

    Scenario: It goes for the planeswalker
      Given Alice controls "Grizzly Bears"
      And Bob controls "Jace Beleren"
      And Alice has "Ninja of the New Moon" in hand
      And Alice has unlimited mana
      When Alice attacks "Jace Beleren" with "Grizzly Bears"
      And the game moves to the declare blockers step
      And Alice activates and resolves "Ninja of the New Moon"
      And combat damage is dealt
      Then "Jace Beleren" is in Bob's graveyard
      And Bob has 20 life
