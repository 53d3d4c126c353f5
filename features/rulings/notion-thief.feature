Feature: Notion Thief

  @ruling:notion-thief:cf311a51 @cr:614.11
  Rule: The rest of a loot still happens

    Scenario: Bob discards without drawing
      Given Alice controls "Notion Thief"
      And Bob has 1 card in hand
      When Bob applies the effect "Draw a card, then discard a card."
      Then Alice has 1 card in hand
      And Bob has no cards in hand

  @ruling:notion-thief:439e2b51 @cr:614.5
  Rule: Each Thief applies once to a draw

    Scenario: With two against one the card ends up across the table
      Given Alice controls 2 "Notion Thief"
      And Bob controls "Notion Thief"
      When Bob applies the effect "Draw a card."
      Then Alice has 1 card in hand
      And Bob has no cards in hand

  @ruling:notion-thief:7f951e37 @cr:614.5
  Rule: Facing Thieves cancel out

    Scenario: Bob draws his own card
      Given Alice controls "Notion Thief"
      And Bob controls "Notion Thief"
      When Bob applies the effect "Draw a card."
      Then Bob has 1 card in hand
      And Alice has no cards in hand
      When Alice applies the effect "Destroy target creature." targeting Bob's "Notion Thief"
      And Bob applies the effect "Draw a card."
      Then Alice has 1 card in hand
