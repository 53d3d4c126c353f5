Feature: Defense of the Heart

  @ruling:defense-of-the-heart:47d3d9c3 @cr:603.4
  Rule: One opponent with three creatures is enough

    Scenario: Carol's board triggers it
      Given the players are Alice, Bob and Carol
      And it is Carol's end step
      And Alice controls "Defense of the Heart"
      And Carol controls 3 "Grizzly Bears"
      When the game moves to Alice's upkeep
      Then "Defense of the Heart" has triggered 1 time

  @ruling:defense-of-the-heart:a7c80a9c @cr:608.2d
  Rule: The number is chosen during the search

    Scenario: Alice takes just one
      Given it is Bob's end step
      And Alice controls "Defense of the Heart"
      And Bob controls 3 "Grizzly Bears"
      And the top of Alice's library is "Hill Giant" and "Craw Wurm"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice chooses "Craw Wurm"
      Then Alice controls 1 creature
      And Alice has "Defense of the Heart" in graveyard

  @ruling:defense-of-the-heart:3dfbbb5b @cr:603.4
  Rule: The count is checked again on resolution

    Scenario: Bob kills one of his own in response
      Given it is Bob's end step
      And Alice controls "Defense of the Heart"
      And Bob controls 2 "Hill Giant" and "Grizzly Bears"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When the game moves to Alice's upkeep
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Defense of the Heart" has triggered 1 time
      And "Defense of the Heart" is on the battlefield

  @ruling:defense-of-the-heart:12d1039f @cr:609.3
  Rule: The search happens even if it cannot be sacrificed

    Scenario: Disenchant in response does not stop the Wurm
      Given it is Bob's end step
      And Alice controls "Defense of the Heart"
      And Bob controls 3 "Grizzly Bears"
      And the top of Alice's library is "Craw Wurm"
      And Bob has "Disenchant" in hand
      And Bob has unlimited mana
      When the game moves to Alice's upkeep
      And Bob casts and resolves "Disenchant" targeting "Defense of the Heart"
      And Alice chooses "Craw Wurm"
      Then "Craw Wurm" is on the battlefield
