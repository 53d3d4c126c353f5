Feature: Field of Ruin

  @ruling:field-of-ruin:6cf46988 @cr:608.2b
  Rule: The searches need a legal target, not a destroyed one

    Scenario: Both players search though the Citadel survives
      Given Alice controls "Field of Ruin"
      And Bob controls "Darksteel Citadel"
      And the top of Alice's library is "Forest"
      And the top of Bob's library is "Island"
      And Alice has unlimited mana
      When Alice activates and resolves "Field of Ruin" targeting "Darksteel Citadel"
      And Alice chooses "Forest"
      And Bob chooses "Island"
      Then Alice controls "Forest"
      And Bob controls 2 lands
