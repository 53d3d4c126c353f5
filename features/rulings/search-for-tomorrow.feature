Feature: Search for Tomorrow

  @ruling:search-for-tomorrow:05465fb0 @cr:702.62a
  Rule: Suspend exiles, counts down and then casts

    Scenario: The land arrives two upkeeps later
      Given the top of Alice's library is "Forest", "Island", "Mountain"
      And Alice has "Search for Tomorrow" in hand
      And Alice has unlimited mana
      When Alice suspends "Search for Tomorrow"
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then "Search for Tomorrow" has 1 time counter
      When the game moves to Alice's next upkeep
      And the stack resolves
      And Alice casts "Search for Tomorrow"
      And Alice chooses "Mountain"
      Then "Mountain" is on the battlefield

  @ruling:search-for-tomorrow:8d72984e @cr:702.62c
  Rule: It can be suspended only when it could be cast

    Scenario: Not in the upkeep
      Given it is Alice's draw step
      And Alice has "Search for Tomorrow" in hand
      And Alice has unlimited mana
      Then Alice cannot suspend "Search for Tomorrow"
      When the game moves to the first main phase
      And Alice suspends "Search for Tomorrow"
      Then "Search for Tomorrow" is in exile

  @ruling:search-for-tomorrow:210ef033 @cr:406.3
  Rule: It is exiled face up

    Scenario: It waits in plain sight
      Given Alice has "Search for Tomorrow" in hand
      And Alice has unlimited mana
      When Alice suspends "Search for Tomorrow"
      Then "Search for Tomorrow" has 2 time counters
      And "Search for Tomorrow" is not face down

  @ruling:search-for-tomorrow:1313e87c @cr:116.2f
  Rule: Suspending is not casting

    Scenario: Young Pyromancer sees nothing
      Given Alice controls "Young Pyromancer"
      And Alice has "Search for Tomorrow" in hand
      And Alice has unlimited mana
      When Alice suspends "Search for Tomorrow"
      Then the stack is empty
      And "Young Pyromancer" has not triggered
      And "Search for Tomorrow" is in exile

  @ruling:search-for-tomorrow:3d3c7c49 @cr:702.62a
  Rule: A countered countdown removes nothing and comes again

    Scenario: Stifle costs it a turn
      Given Alice has "Search for Tomorrow" in hand
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice suspends "Search for Tomorrow"
      And the game moves to Alice's next upkeep
      And Bob casts and resolves "Stifle" targeting the top of the stack
      Then "Search for Tomorrow" has 2 time counters
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then "Search for Tomorrow" has 1 time counter

  @ruling:search-for-tomorrow:fa68df6c @cr:702.62a
  Rule: Any removal of the last counter releases it

    Scenario: An effect strips both counters in the main phase
      Given the top of Alice's library is "Forest"
      And Alice has "Search for Tomorrow" in hand
      And Alice has unlimited mana
      When Alice suspends "Search for Tomorrow"
      And Alice applies the effect "Remove two time counters from target exiled card." targeting "Search for Tomorrow"
      And the stack resolves
      And Alice casts "Search for Tomorrow"
      And Alice chooses "Forest"
      Then "Forest" is on the battlefield

    Scenario: Removing one of the two does not
      Given Alice has "Search for Tomorrow" in hand
      And Alice has unlimited mana
      When Alice suspends "Search for Tomorrow"
      And Alice applies the effect "Remove a time counter from target exiled card." targeting "Search for Tomorrow"
      Then "Search for Tomorrow" has 1 time counter
      And the stack is empty

    @pending
    Scenario: Timecrafting hurries it
      Given the top of Alice's library is "Forest"
      And Alice has "Search for Tomorrow" and "Timecrafting" in hand
      And Alice has unlimited mana
      When Alice suspends "Search for Tomorrow"
      And Alice casts and resolves "Timecrafting" choosing mode 1 with X=2 targeting "Search for Tomorrow"
      And Alice casts "Search for Tomorrow"
      And Alice chooses "Forest"
      Then "Forest" is on the battlefield

  @ruling:search-for-tomorrow:b5581c6a @cr:702.62b
  Rule: Countering the release strands it

    Scenario: It stays exiled with no counters
      Given Alice has "Search for Tomorrow" in hand
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice suspends "Search for Tomorrow"
      And the game moves to Alice's next upkeep
      And the game moves to Alice's next upkeep
      And the top of the stack resolves
      And Bob casts and resolves "Stifle" targeting the top of the stack
      And the game moves to Alice's next upkeep
      Then "Search for Tomorrow" is in exile
      And "Search for Tomorrow" has no counters
      And the stack is empty

  @ruling:search-for-tomorrow:d16bd89f @cr:202.3
  Rule: Cast for free it keeps its mana value

    Scenario: It is a three on the stack
      Given Alice has "Search for Tomorrow" in hand
      And Alice has unlimited mana
      When Alice suspends "Search for Tomorrow"
      And the game moves to Alice's next upkeep
      And the game moves to Alice's next upkeep
      And the top of the stack resolves
      And the top of the stack resolves
      And Alice casts "Search for Tomorrow"
      Then "Search for Tomorrow" is on the stack
      And "Search for Tomorrow" has mana value 3

  @ruling:search-for-tomorrow:f070e780 @cr:118.3c @cr:702.62a
  Rule: Nobody has to tap lands for a tax on the suspended card

    Scenario: Alice leaves Thalia's tax unpaid and the card stays in exile
      Given Alice controls "Forest"
      And Bob controls "Thalia, Guardian of Thraben"
      And Alice has "Search for Tomorrow" in hand
      When Alice suspends "Search for Tomorrow"
      And the game moves to Alice's next upkeep
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice declines
      Then "Search for Tomorrow" is in exile
      And "Search for Tomorrow" has no counters
      And "Forest" is untapped

    Scenario: Alice taps a land for the tax and casts it
      Given Alice controls "Forest"
      And Bob controls "Thalia, Guardian of Thraben"
      And Alice has "Search for Tomorrow" in hand
      When Alice suspends "Search for Tomorrow"
      And the game moves to Alice's next upkeep
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice casts "Search for Tomorrow"
      Then "Search for Tomorrow" was cast
      And "Forest" is tapped

  @ruling:search-for-tomorrow:40afe54a @cr:702.62a @cr:702.62b
  Rule: A card that cannot be cast stays in exile and is suspended no more

    Scenario: Meddling Mage strands it for good
      Given Alice has "Search for Tomorrow" in hand
      And Alice has unlimited mana
      When Alice suspends "Search for Tomorrow"
      And "Meddling Mage" enters under Bob's control
      And Bob chooses the name "Search for Tomorrow"
      And the game moves to Alice's next upkeep
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then "Search for Tomorrow" is in exile
      And "Search for Tomorrow" has no counters
      When Alice applies the effect "Destroy target creature." targeting "Meddling Mage"
      And the game moves to Alice's next upkeep
      Then the stack is empty
      And "Search for Tomorrow" is in exile

    Scenario: Shivan Meteor finds no creature to target
      Given Alice has "Shivan Meteor" in hand
      And Alice has unlimited mana
      When Alice suspends "Shivan Meteor"
      And the game moves to Alice's next upkeep
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then "Shivan Meteor" is in exile
      And "Shivan Meteor" has no counters

  @ruling:search-for-tomorrow:c3544a05 @cr:118.9a @cr:118.9d
  Rule: Cast from suspend, it takes additional costs but no alternative one

    Scenario: A tax is still paid
      Given Alice controls 3 "Forest"
      And Alice has "Search for Tomorrow" in hand
      When Alice suspends "Search for Tomorrow"
      And "Sphere of Resistance" enters under Bob's control
      And the game moves to Alice's next upkeep
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice casts "Search for Tomorrow"
      Then "Search for Tomorrow" was cast
      And Alice controls 1 tapped land

    Scenario: A suspended spell can be kicked, and must have its discard
      Given a custom card:
        """
        Slow Bargain {4}{B}
        Sorcery
        Kicker {2}
        As an additional cost to cast this spell, discard a card.
        You gain 1 life. If this spell was kicked, you gain 5 life.
        Suspend 1—{B}
        """
      And Alice controls 3 "Swamp"
      And Alice has "Slow Bargain" and "Forest" in hand
      When Alice suspends "Slow Bargain"
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice casts "Slow Bargain" kicked
      Then Alice has 26 life
      And "Forest" was discarded
      And Alice controls 2 tapped lands

    Scenario: A suspended spell cannot be overloaded
      Given a custom card:
        """
        Slow Tide {4}{U}
        Sorcery
        Tap target creature you don't control.
        Overload {U}
        Suspend 1—{U}
        """
      And Bob controls "Grizzly Bears"
      And Alice has "Slow Tide" in hand
      And Alice has unlimited mana
      When Alice suspends "Slow Tide"
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then Alice cannot cast "Slow Tide" using overload
      And Alice can cast "Slow Tide" targeting "Grizzly Bears"
