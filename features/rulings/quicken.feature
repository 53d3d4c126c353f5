Feature: Quicken

  Background:
    Given it is Bob's turn
    And Alice has 2 "Quicken", "Lava Spike" and "Divination" in hand
    And Alice has unlimited mana

  @ruling:quicken:a95eaa19
  Rule: Two Quickens are both used up by the next sorcery

    Scenario: The first sorcery may be cast in the opponent's turn
      When Alice casts and resolves "Quicken"
      And Alice casts and resolves "Quicken"
      Then Alice can cast "Divination"

    Scenario: The second sorcery may not
      When Alice casts and resolves "Quicken"
      And Alice casts and resolves "Quicken"
      And Alice casts and resolves "Lava Spike" targeting Bob
      Then Bob has 17 life
      And Alice cannot cast "Divination"
