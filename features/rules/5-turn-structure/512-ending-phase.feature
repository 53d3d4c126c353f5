Feature: Ending phase

  @cr:512.1
  Rule: The end step comes before cleanup

    Scenario: Damage is still marked in the end step
      Given Bob controls "Hill Giant"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Hill Giant"
      And the game moves to the end step
      Then "Hill Giant" has 2 damage
      When Alice passes priority
      And Bob passes priority
      Then "Hill Giant" has 0 damage
