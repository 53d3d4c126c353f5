Feature: Expedition Map

  @ruling:expedition-map:880c2ac8
  Rule: Nonbasic lands can be found

    Scenario: It fetches Taiga
      Given Alice controls "Expedition Map"
      And the top of Alice's library is "Taiga"
      And Alice has unlimited mana
      When Alice activates and resolves "Expedition Map"
      And Alice chooses "Taiga"
      Then Alice has "Taiga" in hand
