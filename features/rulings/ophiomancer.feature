Feature: Ophiomancer

  @ruling:ophiomancer:b2c878f4 @cr:603.4
  Rule: A Snake that arrives in response stops the token

    Scenario: Ambush Viper is flashed in
      Given Alice controls "Ophiomancer"
      And Alice has "Ambush Viper" in hand
      And Alice has unlimited mana
      When the turn ends
      And Alice casts and resolves "Ambush Viper"
      Then "Ophiomancer" has triggered 1 time
      And Alice controls no tokens

  @ruling:ophiomancer:371ab701 @cr:603.4
  Rule: It does not trigger while a Snake is there

    Scenario: Two upkeeps make one Snake
      Given Alice controls "Ophiomancer"
      When the game moves to Alice's next upkeep
      Then "Ophiomancer" has triggered 1 time
      And Alice controls 1 Snake token

  @ruling:ophiomancer:0e41500c
  Rule: Any Snake counts

    Scenario: Only the Viper's death lets it trigger
      Given Alice controls "Ophiomancer" and "Ambush Viper"
      When the turn ends
      Then "Ophiomancer" has not triggered
      When Alice applies the effect "Destroy target creature." targeting "Ambush Viper"
      And the game moves to Alice's next upkeep
      Then "Ophiomancer" has triggered 1 time
