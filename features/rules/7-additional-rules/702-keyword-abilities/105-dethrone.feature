Feature: Dethrone

  @cr:702.105a
  Rule: It grows when it attacks a player who has, or ties for, the most life

    Scenario: A tie is enough
      Given Alice controls "Enraged Revolutionary"
      When Alice attacks Bob with "Enraged Revolutionary"
      And the stack resolves
      Then "Enraged Revolutionary" has 1 +1/+1 counter

    Scenario: Nothing happens when the attacker's controller is ahead
      Given Alice controls "Enraged Revolutionary"
      And Alice has 21 life
      When Alice attacks Bob with "Enraged Revolutionary"
      And the stack resolves
      Then "Enraged Revolutionary" has no counters and dethrone

  @cr:702.105b
  Rule: Each dethrone triggers

    Scenario: Two instances give two counters
      Given Alice controls "Enraged Revolutionary"
      When Alice applies the effect "Target creature gains dethrone until end of turn." targeting "Enraged Revolutionary"
      And Alice attacks Bob with "Enraged Revolutionary"
      And the stack resolves
      Then "Enraged Revolutionary" has 2 +1/+1 counter
