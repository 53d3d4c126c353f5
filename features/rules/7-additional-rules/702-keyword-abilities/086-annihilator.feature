Feature: Annihilator

  @cr:702.86a
  Rule: The defending player sacrifices that many permanents

    Scenario: Only the attacked player loses two
      Given the players are Alice, Bob and Carol
      And Alice controls "Ulamog's Crusher"
      And Bob controls 3 "Forest"
      And Carol controls "Island"
      When Alice attacks Bob with "Ulamog's Crusher"
      And the stack resolves
      Then Bob controls 1 land
      And Carol controls 1 land

  @cr:702.86b
  Rule: Each annihilator triggers

    Scenario: Two instances add up
      Given Alice controls "Ulamog's Crusher"
      And Bob controls 4 "Forest"
      When Alice applies the effect "Target creature gains annihilator 1 until end of turn." targeting "Ulamog's Crusher"
      And Alice attacks Bob with "Ulamog's Crusher"
      And the stack resolves
      Then Bob controls 1 land
