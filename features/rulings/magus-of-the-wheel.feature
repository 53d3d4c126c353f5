Feature: Magus of the Wheel

  @ruling:magus-of-the-wheel:bbd880db @cr:104.4a
  Rule: If everyone runs out, the game is a draw

    Scenario: Both libraries are short
      Given Alice controls "Magus of the Wheel"
      And Alice's library is 3 "Forest"
      And Bob's library is 6 "Island"
      And Alice has unlimited mana
      When Alice activates and resolves "Magus of the Wheel"
      Then the game is a draw
