Feature: Jin-Gitaxias, Core Augur

  @ruling:jin-gitaxias-core-augur:a282156a @cr:514.1
  Rule: Hand size is checked only in that player's cleanup

    Scenario: Bob keeps his cards until his own turn ends
      Given Alice controls "Jin-Gitaxias, Core Augur"
      And Bob has 3 cards in hand
      When the turn ends
      Then Bob has 3 cards in hand
      When the turn ends
      Then Bob has no cards in hand

  @ruling:jin-gitaxias-core-augur:ec7c8b36 @cr:514.1
  Rule: His controller still discards to seven

    Scenario: Two plus seven becomes seven
      Given Alice controls "Jin-Gitaxias, Core Augur"
      And Alice has 2 cards in hand
      When the turn ends
      Then Alice has 7 cards in hand
      And Alice has 2 cards in graveyard

  @ruling:jin-gitaxias-core-augur:bed36f00 @cr:402.2
  Rule: Opponents end with no hand

    Scenario: Bob discards all three
      Given it is Bob's turn
      And Alice controls "Jin-Gitaxias, Core Augur"
      And Bob has 3 cards in hand
      When the turn ends
      Then Bob has no cards in hand
