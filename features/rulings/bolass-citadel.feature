Feature: Bolas's Citadel

  @ruling:bolass-citadel:266c6ab3 @cr:307.1
  Rule: Timing rules still hold

    Scenario: A sorcery on top is castable only in a main phase
      Given Alice controls "Bolas's Citadel"
      And the top of Alice's library is "Divination"
      And Alice has unlimited mana
      Then Alice can cast "Divination"
      When the game moves to the end step
      Then Alice cannot cast "Divination"

  @ruling:bolass-citadel:54dd60ac @cr:305.2
  Rule: A land on top needs a land drop

    Scenario: The second land must wait
      Given Alice controls "Bolas's Citadel"
      And the top of Alice's library is "Forest" and "Island"
      When Alice plays "Forest"
      Then "Forest" is on the battlefield
      And Alice cannot play "Island"

  @ruling:bolass-citadel:9a682e22 @cr:107.3b
  Rule: X must be zero

    Scenario: Endless One cannot be cast for two
      Given Alice controls "Bolas's Citadel"
      And the top of Alice's library is "Endless One"
      And Alice has unlimited mana
      Then Alice can cast "Endless One" with X=0
      And Alice cannot cast "Endless One" with X=2

  @ruling:bolass-citadel:d5a38d8a @cr:118.9d
  Rule: Additional costs can still be paid

    Scenario: A kicked Burst Lightning costs one life and four mana
      Given Alice controls "Bolas's Citadel"
      And the top of Alice's library is "Burst Lightning"
      And Alice's mana pool is {C}{C}{C}{C}
      When Alice casts and resolves "Burst Lightning" kicked targeting Bob
      Then Bob has 16 life
      And Alice has 19 life
      And Alice's mana pool is empty

  @ruling:bolass-citadel:9aef778d
  Rule: It may be one of the ten

    Scenario: Nine Bears and the Citadel suffice
      Given Alice controls "Bolas's Citadel" and 9 "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Bolas's Citadel"
      Then Bob has 10 life
      And Alice has "Bolas's Citadel" in graveyard

  @ruling:bolass-citadel:1d8d1667
  Rule: Looking at the top card takes neither priority nor the stack

    Scenario: Alice looks while Bob has priority in his turn
      Given it is Bob's turn
      And Alice controls "Bolas's Citadel"
      And the top of Alice's library is "Shock"
      Then Bob has priority
      And Alice can look at "Shock"
      When Alice looks at "Shock"
      Then Bob has priority
      And the stack is empty
      And Bob cannot look at "Shock"

    Scenario: Alice can look at a new top card before Bob gives up priority
      Given it is Bob's turn
      And Alice controls "Bolas's Citadel"
      And the top of Alice's library is "Forest", "Shock"
      Then Alice cannot look at "Shock"
      When Bob applies the effect "Target player mills a card." targeting Alice
      Then Bob has priority
      And Alice can look at "Shock"

  @ruling:bolass-citadel:9de06cd0 @cr:401.5
  Rule: The next card cannot be seen until the cast or land play is over

    Scenario: It is still hidden while a cost is being paid
      Given Alice controls "Bolas's Citadel", "Grizzly Bears" and "Hill Giant"
      And the top of Alice's library is "Village Rites", "Island"
      When Alice casts "Village Rites"
      Then Alice cannot look at "Island" while choosing
      When Alice sacrifices "Grizzly Bears"
      Then Alice can look at "Island"
      And Alice has 19 life

    Scenario: It is hidden while Alice decides on a shock land
      Given Alice controls "Bolas's Citadel"
      And the top of Alice's library is "Steam Vents", "Shock"
      When Alice plays "Steam Vents"
      Then Alice cannot look at "Shock" while choosing
      When Alice declines
      Then Alice can look at "Shock"

    Scenario: It is hidden between two costs of an ability
      Given a custom card:
        """
        Hungry Shelf {1}
        Artifact
        Mill a card, Mill a card: You gain 1 life.
        """
      And Alice controls "Bolas's Citadel" and "Hungry Shelf"
      And Bob controls "Rest in Peace" and "Leyline of the Void"
      And the top of Alice's library is "Forest", "Shock", "Island"
      When Alice activates "Hungry Shelf"
      And Alice applies "Rest in Peace" first
      Then Alice cannot look at "Shock" while choosing
      When Alice applies "Rest in Peace" first
      Then Alice can look at "Island"
