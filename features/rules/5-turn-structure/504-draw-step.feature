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
