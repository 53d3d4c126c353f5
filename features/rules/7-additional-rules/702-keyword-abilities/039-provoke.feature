Feature: Provoke

  @cr:702.39a
  Rule: The attacker may untap a defender and force it to block

    Scenario: The tapped Bears must block the Grappler
      Given Alice controls "Goblin Grappler"
      And Bob controls "Grizzly Bears" tapped
      When Alice attacks Bob with "Goblin Grappler"
      And the stack resolves
      And Alice chooses yes
      And the game moves to the declare blockers step
      Then "Grizzly Bears" is untapped and blocking

    Scenario: Declining leaves them tapped
      Given Alice controls "Goblin Grappler"
      And Bob controls "Grizzly Bears" tapped
      When Alice attacks Bob with "Goblin Grappler"
      And the stack resolves
      And Alice chooses no
      Then "Grizzly Bears" is tapped

  @cr:702.39b
  Rule: Each provoke triggers

    Scenario: Two instances trigger twice
      Given Alice controls "Goblin Grappler"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Target creature gains provoke until end of turn." targeting "Goblin Grappler"
      And Alice attacks Bob with "Goblin Grappler"
      Then "Goblin Grappler" has triggered 2 times
