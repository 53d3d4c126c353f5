Feature: Manifest and cloak

  @cr:701.40a @cr:701.40b
  Rule: A manifested card is a blank 2/2, and a creature card turns up for its mana cost

    Scenario: The Giant turns up at once for four mana
      Given the top of Alice's library is "Hill Giant"
      And Alice controls 4 "Mountain"
      When Alice applies the effect "Manifest the top card of your library."
      Then "Hill Giant" is 2/2, face down and on the battlefield
      And "Hill Giant" has no name
      When Alice turns "Hill Giant" face up
      Then "Hill Giant" is 3/3
      And Alice controls 4 tapped lands
      And the stack is empty

    Scenario: An artifact cannot be turned up
      Given the top of Alice's library is "Sol Ring"
      And Alice has unlimited mana
      When Alice applies the effect "Manifest the top card of your library."
      Then "Sol Ring" is 2/2
      And Alice cannot turn "Sol Ring" face up

  @cr:701.40b
  Rule: Only a manifested creature card is turned up for its mana cost

    Scenario: A manifested artifact stays down, and a manifested creature costs what it prints
      Given the top of Alice's library is "Sol Ring", "Grizzly Bears"
      And Alice's mana pool is {G}{G}{G}
      When Alice applies the effect "Manifest the top two cards of your library."
      Then Alice cannot turn "Sol Ring" face up because of rule 701.40b
      When Alice turns "Grizzly Bears" face up
      Then Alice's mana pool is {G}

  @cr:701.40c
  Rule: A manifested morph can use either cost

    Scenario: One Forest turns up the Lorian
      Given the top of Alice's library is "Branchsnap Lorian"
      And Alice controls "Forest"
      When Alice applies the effect "Manifest the top card of your library."
      And Alice turns "Branchsnap Lorian" face up
      Then "Branchsnap Lorian" is 4/1 and on the battlefield

  @cr:701.40d
  Rule: A manifested card with disguise can use either cost

    Scenario: Two Plains turn up Dog Walker
      Given the top of Alice's library is "Dog Walker"
      And Alice controls 2 "Plains"
      When Alice applies the effect "Manifest the top card of your library."
      And Alice turns "Dog Walker" face up
      And the stack resolves
      Then Alice controls 2 Dog tokens

  @cr:701.40e
  Rule: Several cards are manifested one by one

    Scenario: A "one or more" trigger fires twice
      Given a custom card:
        """
        Door Greeter {W}
        Creature — Human
        Whenever one or more other creatures you control enter, you gain 1 life.
        1/1
        """
      And Alice controls "Door Greeter"
      When Alice applies the effect "Manifest the top two cards of your library."
      And the stack resolves
      Then Alice has 22 life

  @cr:701.40f
  Rule: A card that may not enter is not manifested

    @pending
    Scenario: Grafdigger's Cage keeps even a land in the library
      Given Bob controls "Grafdigger's Cage"
      And the top of Alice's library is "Forest"
      When Alice applies the effect "Manifest the top card of your library. You gain 1 life."
      Then the top of Alice's library is "Forest"
      And Alice has 21 life

  @cr:701.40g
  Rule: A manifested instant stays face down

    Scenario: Break Open only shows the Shock
      Given Alice controls "Secret Plans"
      And the top of Alice's library is "Shock"
      And Bob has "Break Open" in hand
      And Bob has unlimited mana
      When Alice applies the effect "Manifest the top card of your library."
      And Bob casts and resolves "Break Open" targeting "Shock"
      Then "Shock" is face down and on the battlefield
      And "Shock" was revealed
      And Alice has no cards in hand

  @cr:701.58a @cr:701.58b
  Rule: A cloaked card also has ward, until it turns up for its mana cost

    @pending
    Scenario: The Giant counters a Shock and then turns up
      Given the top of Alice's library is "Hill Giant"
      And Alice controls 4 "Mountain"
      And Bob has "Shock" in hand
      And Bob controls "Mountain"
      When Alice applies the effect "Cloak the top card of your library."
      And Bob casts and resolves "Shock" targeting "Hill Giant"
      Then "Shock" was countered
      And "Hill Giant" is 2/2 and on the battlefield
      When Alice turns "Hill Giant" face up
      Then "Hill Giant" is 3/3
      And "Hill Giant" does not have ward

  @cr:701.58c
  Rule: A cloaked morph can use either cost

    @pending
    Scenario: One Forest uncloaks the Lorian
      Given the top of Alice's library is "Branchsnap Lorian"
      And Alice controls "Forest"
      When Alice applies the effect "Cloak the top card of your library."
      And Alice turns "Branchsnap Lorian" face up
      Then "Branchsnap Lorian" is 4/1 and on the battlefield

  @cr:701.58d
  Rule: A cloaked card with disguise can use either cost

    @pending
    Scenario: Two Plains uncloak Dog Walker
      Given the top of Alice's library is "Dog Walker"
      And Alice controls 2 "Plains"
      When Alice applies the effect "Cloak the top card of your library."
      And Alice turns "Dog Walker" face up
      And the stack resolves
      Then Alice controls 2 Dog tokens

  @cr:701.58e
  Rule: Several cards are cloaked one by one

    @pending
    Scenario: Two cloaked cards are two arrivals
      Given a custom card:
        """
        Door Greeter {W}
        Creature — Human
        Whenever one or more other creatures you control enter, you gain 1 life.
        1/1
        """
      And Alice controls "Door Greeter"
      When Alice applies the effect "Cloak the top two cards of your library."
      And the stack resolves
      Then Alice has 22 life

  @cr:701.58f
  Rule: A card that may not enter is not cloaked

    @pending
    Scenario: Grafdigger's Cage stops the cloak
      Given Bob controls "Grafdigger's Cage"
      And the top of Alice's library is "Forest"
      When Alice applies the effect "Cloak the top card of your library. You gain 1 life."
      Then the top of Alice's library is "Forest"
      And Alice has 21 life

  @cr:701.58g
  Rule: A cloaked instant stays face down

    @pending
    Scenario: Turning it up does nothing
      Given Alice controls "Secret Plans"
      And the top of Alice's library is "Shock"
      When Alice applies the effect "Cloak the top card of your library."
      And Alice applies the effect "Turn target face-down creature face up." targeting "Shock"
      And the stack resolves
      Then "Shock" is face down and on the battlefield
      And Alice has no cards in hand

  @cr:701.62a
  Rule: Manifest dread takes one of two cards and bins the other

    Scenario: The second card is manifested
      Given the top of Alice's library is "Forest", "Hill Giant"
      When Alice applies the effect "Manifest dread."
      And Alice chooses "Hill Giant"
      Then "Hill Giant" is face down and on the battlefield
      And "Forest" is in Alice's graveyard

  @cr:701.62b
  Rule: It counts even with an empty library

    @pending
    Scenario: Paranormal Analyst triggers
      Given Alice controls "Paranormal Analyst"
      And Alice's library is empty
      When Alice applies the effect "Manifest dread."
      Then "Paranormal Analyst" has triggered 1 time
