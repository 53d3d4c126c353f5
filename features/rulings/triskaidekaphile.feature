Feature: Triskaidekaphile

  @ruling:triskaidekaphile:c6893ddf @cr:603.4
  Rule: Thirteen are needed as the upkeep begins

    Scenario: Drawing the thirteenth in the upkeep is too late
      Given it is Bob's end step
      And Alice controls "Triskaidekaphile"
      And Alice has 12 cards in hand
      And Alice has unlimited mana
      When the game moves to Alice's next upkeep
      And Alice activates and resolves "Triskaidekaphile"
      Then Alice has 13 cards in hand
      And the game is not over
