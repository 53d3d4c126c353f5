Feature: Castle Locthwain

  @ruling:castle-locthwain:f186a633 @cr:608.2c
  Rule: The new card is counted before it can be cast

    Scenario: A drawn Bolt costs a life
      Given Alice controls "Castle Locthwain"
      And the top of Alice's library is "Lightning Bolt"
      And Alice has unlimited mana
      When Alice activates "Castle Locthwain"
      And the top of the stack resolves
      Then Alice has "Lightning Bolt" in hand
      And Alice has 19 life
