Feature: Melee

  @cr:702.121a
  Rule: It gets +1/+1 for each opponent you attacked

    Scenario: Attacking two opponents gives +2/+2
      Given the players are Alice, Bob and Carol
      And Alice controls "Wings of the Guard" and "Grizzly Bears"
      When Alice attacks Bob with "Wings of the Guard"; Carol with "Grizzly Bears"
      And the stack resolves
      Then "Wings of the Guard" is 3/3

    Scenario: A planeswalker is not an opponent
      Given Alice controls "Wings of the Guard"
      And Bob controls "Jace Beleren"
      When Alice attacks "Jace Beleren" with "Wings of the Guard"
      And the stack resolves
      Then "Wings of the Guard" is 1/1
      And "Wings of the Guard" has triggered 1 time

  @cr:702.121a
  Rule: Melee counts the opponents attacked, each once, and no planeswalkers

    Scenario: Two creatures at Bob and one at Carol's planeswalker give +1/+1
      Given the players are Alice, Bob and Carol
      And Alice controls "Wings of the Guard", "Grizzly Bears" and "Hill Giant"
      And Carol controls "Jace Beleren"
      When Alice attacks Bob with "Wings of the Guard" and "Grizzly Bears"; "Jace Beleren" with "Hill Giant"
      And the stack resolves
      Then "Wings of the Guard" is 2/2

  @cr:702.121b
  Rule: Each melee triggers

    Scenario: Two instances add up
      Given Alice controls "Wings of the Guard"
      When Alice applies the effect "Target creature gains melee until end of turn." targeting "Wings of the Guard"
      And Alice attacks Bob with "Wings of the Guard"
      And the stack resolves
      Then "Wings of the Guard" is 3/3
