Feature: Return to Dust

  @ruling:return-to-dust:dabaa635 @cr:601.2c
  Rule: A second target is allowed but spared outside the main phase

    Scenario: Only the first is exiled in the upkeep
      Given it is Alice's upkeep
      And Bob controls "Sol Ring" and "Glorious Anthem"
      And Alice has "Return to Dust" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Return to Dust" targeting "Sol Ring" and "Glorious Anthem"
      Then "Sol Ring" is in exile
      And "Glorious Anthem" is on the battlefield

  @ruling:return-to-dust:60e2afcc @cr:707.10
  Rule: A copy exiles only its first target

    Scenario: The copy was not cast
      Given Bob controls "Sol Ring" and "Glorious Anthem"
      And Alice has "Return to Dust" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Return to Dust" targeting "Sol Ring" and "Glorious Anthem"
      And Alice casts "Twincast" targeting "Return to Dust"
      And the top of the stack resolves
      And Alice keeps the targets
      And the top of the stack resolves
      Then "Sol Ring" is in exile
      And "Glorious Anthem" is on the battlefield
