Feature: Ugin, the Ineffable

  @ruling:ugin-the-ineffable:0e3a4584 @cr:601.2f
  Rule: The discount follows increases and leaves mana value alone

    Scenario: A taxed Sol Ring is free
      Given Alice controls "Sphere of Resistance"
      And Alice has "Sol Ring" in hand
      And Alice has unlimited mana
      When "Ugin, the Ineffable" enters under Alice's control
      Then "Sol Ring" would cost {0}
      When Alice casts "Sol Ring"
      Then "Sol Ring" has mana value 1

  @ruling:ugin-the-ineffable:58442bd1 @cr:601.2f
  Rule: Cheap colorless spells become free

    Scenario: Mind Stone with no lands
      Given Alice controls "Ugin, the Ineffable"
      And Alice has "Mind Stone" in hand
      When Alice casts and resolves "Mind Stone"
      Then "Mind Stone" is on the battlefield

  @ruling:ugin-the-ineffable:33c1f81a @cr:603.7
  Rule: The card arrives even after Ugin is gone

    Scenario: The Spirit is bounced later
      Given Alice controls "Ugin, the Ineffable"
      And the top of Alice's library is "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves the "+1" ability of "Ugin, the Ineffable"
      And Alice applies the effect "Destroy target permanent." targeting "Ugin, the Ineffable"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting the "Spirit" token
      And the stack resolves
      Then "Forest" is in Alice's hand

  @ruling:ugin-the-ineffable:a5cb14b6 @cr:603.7c
  Rule: Each Spirit is tied to its own card

    Scenario: The second Spirit returns the second card
      Given Alice controls "Ugin, the Ineffable"
      And the top of Alice's library is "Forest", "Mountain", "Island"
      And Alice has unlimited mana
      When Alice activates and resolves the "+1" ability of "Ugin, the Ineffable"
      And the game moves to Alice's next main phase
      And Alice activates and resolves the "+1" ability of "Ugin, the Ineffable"
      And Alice applies the effect "Destroy target creature." targeting the second "Spirit" token
      And the stack resolves
      Then "Island" is in Alice's hand
      And "Forest" is in exile

  @ruling:ugin-the-ineffable:ba28fa20
  Rule: Two Spirits share one card, released by the first to leave

    Scenario: Parallel Lives doubles the token only
      Given Alice controls "Ugin, the Ineffable" and "Parallel Lives"
      And the top of Alice's library is "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves the "+1" ability of "Ugin, the Ineffable"
      And Alice applies the effect "Destroy target creature." targeting the second "Spirit" token
      And the stack resolves
      Then "Forest" is in Alice's hand
      And Alice has 20 cards in library
      And Alice controls 1 Spirit token

  @ruling:ugin-the-ineffable:2040d64e @cr:105.2c
  Rule: Lands are colorless

    Scenario: A Forest is no target
      Given Alice controls "Ugin, the Ineffable"
      And Bob controls "Forest" and "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot activate the "-3" ability of "Ugin, the Ineffable" targeting "Forest"
      When Alice activates and resolves the "-3" ability of "Ugin, the Ineffable" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Bob's graveyard
