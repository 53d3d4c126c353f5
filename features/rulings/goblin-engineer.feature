Feature: Goblin Engineer

  @ruling:goblin-engineer:fb2461e4 @cr:602.2b @cr:601.2c
  Rule: The sacrificed artifact cannot be the target

    Scenario: It needs an artifact already in the graveyard
      Given Alice controls "Goblin Engineer", "Ornithopter" and "Sol Ring"
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      Then Alice cannot activate "Goblin Engineer"
      When Bob casts and resolves "Disenchant" targeting "Sol Ring"
      And Alice activates and resolves "Goblin Engineer" targeting "Sol Ring"
      Then "Sol Ring" is on the battlefield
      And Alice has "Ornithopter" in graveyard
