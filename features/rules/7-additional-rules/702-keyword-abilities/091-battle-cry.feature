Feature: Battle cry

  @cr:702.91a
  Rule: The other attackers get +1/+0

    Scenario: Only the other attacker grows
      Given Alice controls "Goblin Wardriver", "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Goblin Wardriver" and "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is 3/2
      And "Goblin Wardriver" is 2/2
      And "Hill Giant" is 3/3

  @cr:702.91b
  Rule: Each battle cry triggers

    Scenario: Two instances add up
      Given Alice controls "Goblin Wardriver" and "Grizzly Bears"
      When Alice applies the effect "Target creature gains battle cry until end of turn." targeting "Goblin Wardriver"
      And Alice attacks Bob with "Goblin Wardriver" and "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is 4/2
