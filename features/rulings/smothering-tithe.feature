Feature: Smothering Tithe

  @ruling:smothering-tithe:848ab1ce @cr:121.2
  Rule: All the cards are drawn before any payment is asked for

    Scenario: Bob holds both cards, then pays for just one
      Given it is Bob's turn
      And Alice controls "Smothering Tithe"
      And Bob has unlimited mana
      And Bob has "Divination" in hand
      When Bob casts "Divination"
      And the top of the stack resolves
      Then Bob has 2 cards in hand
      And the stack has 2 objects
      When the top of the stack resolves
      And Bob pays
      And the top of the stack resolves
      And Bob declines
      Then Alice controls 1 Treasure token
