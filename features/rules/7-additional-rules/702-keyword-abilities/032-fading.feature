Feature: Fading

  @cr:702.32a
  Rule: It loses a fade counter each upkeep and goes when there is none to lose

    Scenario: Fading 2 lasts until the third upkeep
      Given Alice has "Skyshroud Ridgeback" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Skyshroud Ridgeback"
      Then "Skyshroud Ridgeback" has 2 fade counters
      When the game moves to Alice's next upkeep
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then "Skyshroud Ridgeback" is on the battlefield
      And "Skyshroud Ridgeback" has no counters
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then "Skyshroud Ridgeback" was sacrificed
