Feature: Mayhem

  @cr:702.187a @cr:702.187b
  Rule: A card discarded this turn can be cast from the graveyard for its mayhem cost

    Scenario: The Islanders are cast after a discard
      Given Alice has "Spider-Islanders" in hand
      And Alice's mana pool is {R}{R}
      When Alice applies the effect "Discard a card."
      And Alice casts and resolves "Spider-Islanders" using mayhem
      Then "Spider-Islanders" is on the battlefield

    Scenario: A turn later it is too late
      Given Alice has "Spider-Islanders" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Discard a card."
      And the game moves to Alice's next main phase
      Then Alice cannot cast "Spider-Islanders" using mayhem
      And "Spider-Islanders" has mayhem
