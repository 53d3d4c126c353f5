Feature: Defense

  @cr:210.1
  Rule: The printed defense is what a battle enters with

    Scenario: A reanimated Invasion has five
      Given Alice has "Invasion of Dominaria" in graveyard
      When Alice applies the effect "Return target permanent card from your graveyard to the battlefield." targeting "Invasion of Dominaria"
      Then "Invasion of Dominaria" has 5 defense counters
