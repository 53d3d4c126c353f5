Feature: Rampage

  @cr:702.23a
  Rule: It grows for each blocker beyond the first

    Scenario: Three blockers give Frost Giant +4/+4
      Given Alice controls "Frost Giant"
      And Bob controls 3 "Grizzly Bears"
      When Alice attacks Bob with "Frost Giant"
      And Bob blocks "Frost Giant" with 3 "Grizzly Bears"
      And the stack resolves
      Then "Frost Giant" is 8/8

    Scenario: One blocker gives nothing
      Given Alice controls "Frost Giant"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Frost Giant"
      And Bob blocks "Frost Giant" with "Grizzly Bears"
      And the stack resolves
      Then "Frost Giant" is 4/4
      And "Frost Giant" has triggered 1 time

  @cr:702.23b
  Rule: The bonus is fixed on resolution

    Scenario: Removing a blocker afterwards leaves the bonus
      Given Alice controls "Frost Giant"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Frost Giant"
      And Bob blocks "Frost Giant" with "Grizzly Bears" and "Hill Giant"
      And the stack resolves
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Frost Giant" is 6/6

  @cr:702.23c
  Rule: Each rampage triggers

    Scenario: Two instances add up
      Given Alice controls "Frost Giant"
      And Bob controls 2 "Grizzly Bears"
      When Alice applies the effect "Target creature gains rampage 1 until end of turn." targeting "Frost Giant"
      And Alice attacks Bob with "Frost Giant"
      And Bob blocks "Frost Giant" with 2 "Grizzly Bears"
      And the stack resolves
      Then "Frost Giant" is 7/7
