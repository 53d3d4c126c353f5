Feature: Spectacle

  @cr:702.137a
  Rule: Spectacle is open once an opponent has lost life this turn

    Scenario: Alice's own loss does not open it, and Bob's does
      Given Alice has "Skewer the Critics" in hand
      And Alice's mana pool is {R}
      When Alice applies the effect "You lose 1 life."
      Then Alice cannot cast "Skewer the Critics" using spectacle targeting Bob
      When Alice applies the effect "Each opponent loses 1 life."
      And Alice casts and resolves "Skewer the Critics" using spectacle targeting Bob
      Then Bob has 16 life
