Feature: Wheel of Misfortune

  @ruling:wheel-of-misfortune:09b1dcd3
  Rule: Everyone tied for highest takes the full damage

    @pending
    Scenario: Two sevens and a four
      Given the players are Alice, Bob and Carol
      And Alice has "Wheel of Misfortune" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wheel of Misfortune"
      And Alice chooses 4
      And Bob chooses 7
      And Carol chooses 7
      Then Alice has 20 life
      And Bob has 13 life
      And Carol has 13 life
      And Bob has 7 cards in hand
      And Alice has no cards in hand
