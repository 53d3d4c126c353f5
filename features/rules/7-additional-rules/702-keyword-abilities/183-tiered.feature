Feature: Tiered

  @cr:702.183a
  Rule: One mode is chosen and its cost is added

    Scenario: The second tier costs two more
      Given Alice has "Fire Magic" in hand
      And Bob controls "Hill Giant"
      And Alice's mana pool is {R}{R}{R}
      Then Alice cannot cast "Fire Magic" choosing modes 1 and 2
      When Alice casts and resolves "Fire Magic" choosing mode 2
      Then "Hill Giant" has 2 damage
      And Alice's mana pool is empty
