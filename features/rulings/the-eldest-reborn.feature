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

  @ruling:the-eldest-reborn:ed239c71 @cr:714.4
  Rule: The Saga goes as soon as its last chapter has left the stack

    Scenario: It stays while chapter III waits, and goes when that resolves
      Given it is Alice's draw step
      And Alice controls "The Eldest Reborn" with 2 lore counters
      And Bob has "Hill Giant" in graveyard
      When the game moves to the main phase
      Then "The Eldest Reborn" is on the battlefield
      When the top of the stack resolves
      Then "The Eldest Reborn" was sacrificed
      And the stack is empty
      And Alice controls "Hill Giant"

    Scenario: It goes when chapter III is countered
      Given it is Alice's draw step
      And Alice controls "The Eldest Reborn" with 2 lore counters
      And Bob has "Hill Giant" in graveyard
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      When the game moves to the main phase
      And Bob casts "Stifle" targeting the top of the stack
      And the top of the stack resolves
      Then "The Eldest Reborn" was sacrificed
      And the stack is empty
      And "Hill Giant" is in Bob's graveyard

  @ruling:the-eldest-reborn:014fd672 @cr:714.2b
  Rule: Taking a lore counter off triggers nothing, and the chapter comes again

    Scenario: Bob discards a second time and keeps his Bears
      Given it is Alice's draw step
      And Alice controls "The Eldest Reborn" with 1 lore counter
      And Bob controls "Grizzly Bears"
      And Bob has 3 cards in hand
      When the game moves to the main phase
      And the stack resolves
      And Alice applies the effect "Remove a lore counter from target enchantment." targeting "The Eldest Reborn"
      Then the stack is empty
      And Bob has 2 cards in hand
      When Alice applies the effect "Put a lore counter on target enchantment." targeting "The Eldest Reborn"
      And the stack resolves
      Then Bob has 1 card in hand
      And "Grizzly Bears" is on the battlefield
