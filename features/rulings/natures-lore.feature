Feature: Nature's Lore

  @ruling:natures-lore:8b98f74c
  Rule: Any land with the Forest type qualifies

    Scenario: It fetches Taiga
      Given the top of Alice's library is "Taiga", "Forest"
      And Alice has "Nature's Lore" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nature's Lore"
      And Alice chooses "Taiga"
      Then "Taiga" is on the battlefield and untapped
