Feature: Freerunning

  @cr:702.173a
  Rule: Freerunning is open after an Assassin or commander of yours hit a player

    Scenario: An Assassin's hit opens it
      Given Alice controls "Brotherhood Ambushers"
      And Alice has "Eagle Vision" in hand
      And Alice controls 2 "Island"
      Then Alice cannot cast "Eagle Vision" using freerunning
      When Alice attacks Bob with "Brotherhood Ambushers"
      And combat ends
      And Alice casts and resolves "Eagle Vision" using freerunning
      Then Alice has 3 cards in hand
