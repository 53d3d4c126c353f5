Feature: Brash Taunter

  @ruling:brash-taunter:9d4bfe85 @cr:120.3e
  Rule: Damage beyond its toughness is passed on in full

    Scenario: A Bolt sends three to Bob
      Given Alice controls "Brash Taunter"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Brash Taunter"
      Then Bob has 17 life

  @ruling:brash-taunter:b7707a54 @cr:701.14b
  Rule: Without the Taunter there is no fight

    Scenario: Bounced in response, it leaves the Elves unhurt
      Given Alice controls "Brash Taunter"
      And Bob controls "Llanowar Elves"
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Brash Taunter" targeting "Llanowar Elves"
      And Bob casts and resolves "Unsummon" targeting "Brash Taunter"
      Then Alice has "Brash Taunter" in hand
      And "Llanowar Elves" is on the battlefield

  @ruling:brash-taunter:e0af6bf2 @cr:704.3 @cr:704.5a
  Rule: Lethal damage to you ends the game first

    Scenario: Earthquake kills Alice before the Taunter answers
      Given Alice controls "Brash Taunter"
      And Alice has 2 life
      And Bob has 4 life
      And Alice has "Earthquake" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Earthquake" with X=2
      Then Alice has lost the game
      And Bob has 2 life

    Scenario: With one more life Alice wins
      Given Alice controls "Brash Taunter"
      And Alice has 3 life
      And Bob has 4 life
      And Alice has "Earthquake" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Earthquake" with X=2
      Then Bob has lost the game
