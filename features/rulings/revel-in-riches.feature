Feature: Revel in Riches

  @ruling:revel-in-riches:7f41b04e @cr:603.4
  Rule: Ten are needed as the upkeep begins

    Scenario: A tenth during the upkeep is too late
      Given it is Bob's end step
      And Alice controls "Revel in Riches"
      And Alice controls 9 Treasure tokens
      And Bob controls "Grizzly Bears"
      When the game moves to Alice's next upkeep
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice controls 10 Treasure tokens
      And the game is not over

  @ruling:revel-in-riches:d4b7dbec @cr:603.4
  Rule: Ten are needed on resolution

    Scenario: One is destroyed in response
      Given it is Bob's end step
      And Alice controls "Revel in Riches"
      And Alice controls 10 Treasure tokens
      When the game moves to Alice's next upkeep
      And Alice applies the effect "Destroy target permanent." targeting the first "Treasure" token
      And the stack resolves
      Then "Revel in Riches" has triggered 1 time
      And the game is not over

  @ruling:revel-in-riches:16f438b8 @cr:603.10a
  Rule: It sees a creature that dies as it goes

    Scenario: Planar Cleansing leaves a Treasure
      Given Alice controls "Revel in Riches"
      And Bob controls "Grizzly Bears"
      And Alice has "Planar Cleansing" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Planar Cleansing"
      Then Alice controls 1 Treasure token
