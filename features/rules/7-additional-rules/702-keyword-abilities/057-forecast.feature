Feature: Forecast

  @cr:702.57a @cr:702.57b
  Rule: Forecast is used from hand, once, in its owner's upkeep

    Scenario: Piercing Rays taps a creature and stays in hand
      Given it is Alice's upkeep
      And Alice has "Piercing Rays" in hand
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "Piercing Rays" targeting "Grizzly Bears"
      Then "Grizzly Bears" is tapped
      And "Piercing Rays" is in Alice's hand
      And Alice cannot activate "Piercing Rays" targeting "Hill Giant"

    Scenario: It is not available after the upkeep
      Given it is Alice's upkeep
      And Alice has "Piercing Rays" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice can activate "Piercing Rays" targeting "Grizzly Bears"
      When the game moves to the draw step
      Then Alice cannot activate "Piercing Rays" targeting "Grizzly Bears"
