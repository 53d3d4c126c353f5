Feature: Bushido

  @cr:702.45a
  Rule: It grows once when it blocks or is blocked

    Scenario: Two blockers give one bonus
      Given Alice controls "Devoted Retainer"
      And Bob controls 2 "Grizzly Bears"
      When Alice attacks Bob with "Devoted Retainer"
      And Bob blocks "Devoted Retainer" with 2 "Grizzly Bears"
      And the stack resolves
      Then "Devoted Retainer" is 2/2

    Scenario: It grows as a blocker
      Given Alice controls "Grizzly Bears"
      And Bob controls "Devoted Retainer"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Devoted Retainer"
      And the stack resolves
      Then "Devoted Retainer" is 2/2

  @cr:702.45a
  Rule: Bushido triggers once however many creatures block

    Scenario: Two blockers give one bonus
      Given Alice controls "Devoted Retainer"
      And Bob controls "Wall of Wood" and "Wall of Stone"
      When Alice attacks Bob with "Devoted Retainer"
      And Bob blocks "Devoted Retainer" with "Wall of Wood" and "Wall of Stone"
      And the stack resolves
      Then "Devoted Retainer" is 2/2

  @cr:702.45b
  Rule: Each bushido triggers

    Scenario: Two instances add up
      Given Alice controls "Devoted Retainer"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Target creature gains bushido 2 until end of turn." targeting "Devoted Retainer"
      And Alice attacks Bob with "Devoted Retainer"
      And Bob blocks "Devoted Retainer" with "Grizzly Bears"
      And the stack resolves
      Then "Devoted Retainer" is 4/4
