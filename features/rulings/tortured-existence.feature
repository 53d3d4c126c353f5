Feature: Tortured Existence

  @ruling:tortured-existence:2669c44e @cr:601.2c
  Rule: The discarded card cannot be the target

    Scenario: Only the Giant can come back
      Given Alice controls "Tortured Existence"
      And Alice has "Grizzly Bears" in hand
      And Alice has "Hill Giant" in graveyard
      And Alice has unlimited mana
      Then Alice cannot activate "Tortured Existence" discarding "Grizzly Bears" targeting "Grizzly Bears"
      When Alice activates and resolves "Tortured Existence" discarding "Grizzly Bears" targeting "Hill Giant"
      Then "Hill Giant" is in Alice's hand
      And "Grizzly Bears" is in Alice's graveyard
