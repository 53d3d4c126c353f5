Feature: Ichor Wellspring

  @ruling:ichor-wellspring:8380b301
  Rule: Both triggers can be waiting together

    Scenario: Destroyed in response it draws two
      Given Alice has "Ichor Wellspring" in hand
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Ichor Wellspring"
      And the top of the stack resolves
      And Bob casts and resolves "Disenchant" targeting "Ichor Wellspring"
      Then Alice has 2 cards in hand
