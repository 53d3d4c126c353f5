Feature: Carrion Feeder

  @ruling:carrion-feeder:66c653f0 @cr:602.2b
  Rule: It may eat itself, to no purpose

    Scenario: The Feeder ends in the graveyard
      Given Alice controls "Carrion Feeder"
      And Alice has unlimited mana
      When Alice activates and resolves "Carrion Feeder" sacrificing "Carrion Feeder"
      Then Alice has "Carrion Feeder" in graveyard
      And "Carrion Feeder" has no counters
