Feature: Draw step

  @cr:504.1 @cr:504.2
  Rule: The active player draws and then gets priority

    Scenario: Bob can cast the instant he just drew
      Given the top of Bob's library is "Lightning Bolt"
      And Bob has unlimited mana
      When the game moves to Bob's draw step
      Then Bob has priority
      And Bob can cast "Lightning Bolt" targeting Alice
      And Alice has no cards in hand

  @cr:504.1
  Rule: The draw for the turn is the first of the draw step, and any other there is not

    Scenario: Notion Thief leaves Bob his normal draw and takes the one from Howling Mine
      Given Alice controls "Notion Thief" and "Howling Mine"
      When the game moves to Bob's draw step
      Then Bob has 1 card in hand
      And Alice has 0 cards in hand
      When the stack resolves
      Then Bob has 1 card in hand
      And Alice has 1 card in hand

  @cr:504.1
  Rule: Only the first card of a player's own draw step is their draw for the turn

    Scenario: The Archive doubles every draw of Alice's but that one
      Given it is Bob's upkeep
      And Alice controls "Alhammarret's Archive"
      When the game moves to Bob's draw step
      And Alice applies the effect "Draw a card."
      Then Alice has 2 cards in hand
      When the game moves to Alice's draw step
      Then Alice has 3 cards in hand
      When Alice applies the effect "Draw a card."
      Then Alice has 5 cards in hand
