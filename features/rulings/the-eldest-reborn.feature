Feature: The Eldest Reborn

  @ruling:the-eldest-reborn:c1557113 @cr:800.4a
  Rule: The reanimated card leaves with its owner, and is exiled if its new controller leaves

    Scenario: Bob concedes and takes his Giant with him
      Given the players are Alice, Bob and Carol
      And it is Alice's draw step
      And Alice controls "The Eldest Reborn" with 2 lore counters
      And Bob has "Hill Giant" in graveyard
      When the game moves to the main phase
      And the stack resolves
      Then Alice controls "Hill Giant"
      When Bob concedes
      Then Alice controls no creatures
      And "Hill Giant" is not in exile

    Scenario: Alice concedes and the Giant is exiled
      Given the players are Alice, Bob and Carol
      And it is Alice's draw step
      And Alice controls "The Eldest Reborn" with 2 lore counters
      And Bob has "Hill Giant" in graveyard
      When the game moves to the main phase
      And the stack resolves
      And Alice concedes
      Then "Hill Giant" is in exile
