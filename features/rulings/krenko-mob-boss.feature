Feature: Krenko, Mob Boss

  @ruling:krenko-mob-boss:786b6a63
  Rule: He counts himself and nontoken Goblins

    Scenario: With Raging Goblin he makes two
      Given Alice controls "Krenko, Mob Boss" and "Raging Goblin"
      And Alice has unlimited mana
      When Alice activates and resolves "Krenko, Mob Boss"
      Then Alice controls 2 Goblin tokens
