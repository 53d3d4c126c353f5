Feature: Encore

  @cr:702.141a
  Rule: The card is exiled for a hasty copy that must attack each opponent, for one turn

    Scenario: Each opponent is attacked by one token
      Given the players are Alice, Bob and Carol
      And Alice has "Trove Tracker" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Trove Tracker"
      And combat damage is dealt
      Then Bob has 18 life
      And Carol has 18 life
      And "Trove Tracker" is in exile
      When the game moves to the end step
      And the stack resolves
      Then Alice controls no creatures
