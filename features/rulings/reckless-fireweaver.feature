Feature: Reckless Fireweaver

  @ruling:reckless-fireweaver:633fc162 @cr:810.9
  Rule: In Two-Headed Giant both opponents are dealt the damage

    Scenario: One artifact costs the other team 2
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Reckless Fireweaver"
      When "Ornithopter" enters under Alice's control
      And the stack resolves
      Then Carol has 28 life
      And Bob has 30 life
