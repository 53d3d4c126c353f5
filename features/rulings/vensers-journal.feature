Feature: Venser's Journal

  @ruling:vensers-journal:6c1a4453 @cr:613.11 @cr:402.2
  Rule: The later effect on hand size wins

    Scenario: After Null Profusion, the Journal lifts the limit
      Given Alice controls "Null Profusion" and "Venser's Journal"
      And Alice has 9 cards in hand
      When the turn ends
      Then Alice has 9 cards in hand

    Scenario: Before Null Profusion, it does not
      Given Alice controls "Venser's Journal" and "Null Profusion"
      And Alice has 9 cards in hand
      When the turn ends
      Then Alice has 2 cards in hand
