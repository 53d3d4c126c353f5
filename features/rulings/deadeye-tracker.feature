Feature: Deadeye Tracker

  @ruling:deadeye-tracker:bcbf82d9
  Rule: Both targets are in the graveyard of one opponent

    Background:
      Given the players are Alice, Bob and Carol
      And Alice controls "Deadeye Tracker"
      And Alice has unlimited mana
      And Bob has "Shock" in graveyard
      And Carol has "Forest" in graveyard

    Scenario: One card from each of two opponents will not do
      Then Alice cannot activate "Deadeye Tracker" targeting "Shock" and "Forest" because of rule 601.2c
      And Alice cannot activate "Deadeye Tracker"

    Scenario: Left open, the targets are the only two that share a graveyard
      Given Carol has "Island" in graveyard
      When Alice activates and resolves "Deadeye Tracker"
      Then "Forest" is in exile
      And "Island" is in exile
      And "Shock" is in Bob's graveyard
