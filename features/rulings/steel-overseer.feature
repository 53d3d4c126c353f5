Feature: Steel Overseer

  @ruling:steel-overseer:bc900c0d
  Rule: It grows itself too

    Scenario: It and Ornithopter each get a counter
      Given Alice controls "Steel Overseer", "Ornithopter" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Steel Overseer"
      Then "Steel Overseer" has 1 +1/+1 counter
      And "Ornithopter" has 1 +1/+1 counter
      And "Grizzly Bears" has no +1/+1 counters
