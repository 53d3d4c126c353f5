Feature: Exalted

  @cr:702.83a @cr:702.83b
  Rule: A creature declared as the only attacker gets +1/+1

    Scenario: The Bears attack alone and grow
      Given Alice controls "Akrasan Squire" and "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is 3/3
      And "Akrasan Squire" is 1/1

    Scenario: Being left alone later is not attacking alone
      Given Alice controls "Akrasan Squire", "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Bob applies the effect "Destroy target creature." targeting "Hill Giant"
      And the stack resolves
      Then "Grizzly Bears" is 2/2
      And "Akrasan Squire" has exalted
