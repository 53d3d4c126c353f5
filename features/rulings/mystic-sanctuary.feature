Feature: Mystic Sanctuary

  @ruling:mystic-sanctuary:ed14c5f3 @cr:614.12
  Rule: Islands arriving with it are not counted

    Scenario: The third Island comes too late
      Given Alice controls 2 "Island"
      When "Mystic Sanctuary" and "Tundra" enter together under Alice's control
      Then "Mystic Sanctuary" is tapped

  @ruling:mystic-sanctuary:9f5535d8
  Rule: Enough Islands do not overrule an effect that taps it

    Scenario: Put in tapped, it recovers nothing
      Given Alice controls 3 "Island"
      And Alice has "Shock" in graveyard
      And Alice has "Mystic Sanctuary" in hand
      When Alice applies the effect "You may put a land card from your hand onto the battlefield tapped."
      And Alice chooses "Mystic Sanctuary"
      Then "Mystic Sanctuary" is tapped
      And "Mystic Sanctuary" has not triggered
      When Alice applies the effect "Return target permanent to its owner's hand." targeting "Mystic Sanctuary"
      And Alice plays "Mystic Sanctuary"
      Then "Mystic Sanctuary" is untapped
      And "Mystic Sanctuary" has triggered 1 time
