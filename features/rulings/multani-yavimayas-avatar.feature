Feature: Multani, Yavimaya's Avatar

  @ruling:multani-yavimayas-avatar:37b74dd8 @cr:109.2
  Rule: The two lands must come from the battlefield

    Scenario: Lands in the graveyard do not pay
      Given Alice has "Multani, Yavimaya's Avatar" and 2 "Swamp" in graveyard
      And Alice controls "Forest"
      And Alice has "Island" in hand
      And Alice has unlimited mana
      Then Alice cannot activate "Multani, Yavimaya's Avatar"
      When Alice plays "Island"
      And Alice activates and resolves "Multani, Yavimaya's Avatar"
      Then Alice has "Multani, Yavimaya's Avatar", "Forest" and "Island" in hand
      And Alice has 2 cards in graveyard
