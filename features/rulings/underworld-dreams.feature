Feature: Underworld Dreams

  @ruling:underworld-dreams:02d1c2c0 @cr:121.2
  Rule: It triggers once per card

    Scenario: Divination hurts twice
      Given Bob controls "Underworld Dreams"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then "Underworld Dreams" has triggered 2 times
      And Alice has 18 life

  @ruling:underworld-dreams:22311cf7
  Rule: Every opponent is affected

    Scenario: Bob and Carol each take one
      Given the players are Alice, Bob and Carol
      And Alice controls "Underworld Dreams"
      When Alice applies the effect "Each player draws a card."
      And the stack resolves
      Then Alice has 20 life
      And Bob has 19 life
      And Carol has 19 life
