Feature: Cumulative upkeep

  @cr:702.24a
  Rule: Each upkeep adds an age counter and asks for the cost once per counter

    Scenario: The third upkeep costs three life
      Given it is Bob's turn
      And Alice controls "Gallowbraid" with 2 age counters
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice pays
      Then Alice has 17 life
      And "Gallowbraid" has 3 age counters

    Scenario: Declining sacrifices it
      Given it is Bob's turn
      And Alice controls "Gallowbraid"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice declines
      Then "Gallowbraid" was sacrificed
      And Alice has 20 life

    Scenario: Nothing is asked once it has left
      Given it is Bob's turn
      And Alice controls "Gallowbraid"
      When the game moves to Alice's upkeep
      And Alice applies the effect "Return target creature to its owner's hand." targeting "Gallowbraid"
      And the stack resolves
      Then Alice has 20 life
      And "Gallowbraid" has triggered 1 time

  @cr:702.24a @example:702.24a:1
  Rule: A choice in the cost is made for each counter

    Scenario: Green and white mana together pay for three counters
      Given it is Bob's turn
      And Alice controls "Arctic Nishoba" with 2 age counters
      And Alice controls 2 "Forest" and "Plains"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice pays
      Then "Arctic Nishoba" is on the battlefield
      And Alice controls 3 tapped lands

  @cr:702.24a @example:702.24a:2
  Rule: The cost is paid in full or not at all

    Scenario: Two counters take two different creatures
      Given it is Bob's turn
      And Alice controls "Phyrexian Soulgorger" with 1 age counter
      And Alice controls "Grizzly Bears" and "Hill Giant"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice sacrifices "Grizzly Bears" and "Hill Giant"
      Then "Phyrexian Soulgorger" is on the battlefield
      And Alice controls 1 creature

    Scenario: Too few creatures means none of the others is lost
      Given it is Bob's turn
      And Alice controls "Phyrexian Soulgorger" with 2 age counters
      And Alice controls "Grizzly Bears"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then "Phyrexian Soulgorger" was sacrificed
      And "Grizzly Bears" is on the battlefield

  @cr:702.24b @example:702.24b:1
  Rule: Two instances trigger separately and share the counters

    Scenario: The first asks for one life and the second for two
      Given a custom card:
        """
        Twice-Cursed Idol {2}
        Artifact
        Cumulative upkeep—Pay 1 life.
        Cumulative upkeep—Pay 1 life.
        """
      And it is Bob's turn
      And Alice controls "Twice-Cursed Idol"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice pays
      And Alice pays
      Then Alice has 17 life
      And "Twice-Cursed Idol" has 2 age counters
