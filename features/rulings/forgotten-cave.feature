Feature: Forgotten Cave

  @ruling:forgotten-cave:0edbf93f @cr:702.29a @cr:113.9
  Rule: Cycling is an ability, not a spell

    Scenario: Stifle stops the draw
      Given Alice has "Forgotten Cave" in hand
      And Bob has "Counterspell" and "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates the "cycling" ability of "Forgotten Cave"
      Then Bob cannot cast "Counterspell"
      When Bob casts and resolves "Stifle" targeting the top of the stack
      Then Alice has "Forgotten Cave" in graveyard
      And Alice has no cards in hand
