Feature: Nissa, Who Shakes the World

  @ruling:nissa-who-shakes-the-world:5142dc9f @cr:611.2a
  Rule: The land stays a creature

    Scenario: It is a 3/3 next turn
      Given Alice controls "Nissa, Who Shakes the World" and "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves the "+1" ability of "Nissa, Who Shakes the World" targeting "Forest"
      And the turn ends
      Then "Forest" is a 3/3 Elemental creature
