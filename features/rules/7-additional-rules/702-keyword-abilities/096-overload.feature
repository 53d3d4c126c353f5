Feature: Overload

  @cr:702.96a @cr:702.96b @cr:702.96c
  Rule: An overloaded spell affects each such object and targets none

    Scenario: Electrickery hits all of Bob's creatures, hexproof or not
      Given Alice has "Electrickery" in hand
      And Alice controls "Goblin Piker"
      And Bob controls "Elite Vanguard" and "Gladecover Scout"
      And Alice's mana pool is {R}{R}
      When Alice casts and resolves "Electrickery" using overload
      Then Bob controls no creatures
      And "Goblin Piker" is on the battlefield
      And Alice's mana pool is empty

    Scenario: Cast normally it hits one
      Given Alice has "Electrickery" in hand
      And Bob controls "Elite Vanguard" and "Goblin Piker"
      And Alice's mana pool is {R}
      When Alice casts and resolves "Electrickery" targeting "Elite Vanguard"
      Then "Elite Vanguard" is in Bob's graveyard
      And "Goblin Piker" is on the battlefield
