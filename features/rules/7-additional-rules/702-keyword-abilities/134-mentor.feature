Feature: Mentor

  @cr:702.134a
  Rule: It puts a counter on an attacker with less power

    Scenario: The Bears grow and the equally strong Giant can't
      Given Alice controls "Blade Instructor", "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Blade Instructor", "Grizzly Bears" and "Hill Giant"
      And the stack resolves
      Then "Grizzly Bears" has 1 +1/+1 counter
      And "Hill Giant" has no counters

  @cr:702.134b
  Rule: Each mentor triggers

    Scenario: The second trigger finds its target already grown
      Given Alice controls "Blade Instructor" and "Grizzly Bears"
      When Alice applies the effect "Target creature gains mentor until end of turn." targeting "Blade Instructor"
      And Alice attacks Bob with "Blade Instructor" and "Grizzly Bears"
      And the stack resolves
      Then "Blade Instructor" has triggered 2 times
      And "Grizzly Bears" has 1 +1/+1 counter
