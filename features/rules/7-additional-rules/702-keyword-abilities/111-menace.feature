Feature: Menace

  @cr:702.111a @cr:702.111b
  Rule: It takes two or more blockers

    Scenario: One Bear is not enough
      Given Alice controls "Wayward Giant"
      And Bob controls "Grizzly Bears" and "Goblin Piker"
      When Alice attacks Bob with "Wayward Giant"
      Then Bob cannot block "Wayward Giant" with "Grizzly Bears"
      And Bob can block "Wayward Giant" with "Grizzly Bears" and "Goblin Piker"

  @cr:702.111c
  Rule: A second menace adds nothing

    Scenario: Two blockers are still enough
      Given Alice controls "Wayward Giant"
      And Bob controls "Grizzly Bears" and "Goblin Piker"
      When Alice applies the effect "Target creature gains menace until end of turn." targeting "Wayward Giant"
      And Alice attacks Bob with "Wayward Giant"
      And Bob blocks "Wayward Giant" with "Grizzly Bears" and "Goblin Piker"
      Then "Wayward Giant" is blocked
