Feature: Reliquary Tower

  @ruling:reliquary-tower:d0116ee3 @cr:613.11
  Rule: The newest effect on maximum hand size wins

    Scenario: The Tower after Null Profusion lifts the limit
      Given Alice controls "Null Profusion"
      And Alice has 5 cards in hand
      And Alice has "Reliquary Tower" in hand
      When Alice plays "Reliquary Tower"
      And the turn ends
      Then Alice has 6 cards in hand

    Scenario: Null Profusion after the Tower brings it down to two
      Given Alice controls "Reliquary Tower"
      And Alice has 5 cards in hand
      When "Null Profusion" enters under Alice's control
      And the turn ends
      Then Alice has 2 cards in hand
