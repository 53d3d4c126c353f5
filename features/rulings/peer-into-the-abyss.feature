Feature: Peer into the Abyss

  @ruling:peer-into-the-abyss:e9a611ab @cr:107.1a
  Rule: What is drawn and lost is rounded up

    Scenario: Five cards and seven life
      Given Bob has 7 life
      And Bob's library is 5 "Forest"
      And Alice has "Peer into the Abyss" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Peer into the Abyss" targeting Bob
      Then Bob has 3 life
      And Bob has 3 cards in hand

  @ruling:peer-into-the-abyss:7a1ce846 @cr:121.2a
  Rule: The number is fixed first and the draws may then be replaced

    Scenario: Thought Reflection turns two into four
      Given Alice controls "Thought Reflection"
      And Alice's library is 4 "Forest"
      And Alice has "Peer into the Abyss" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Peer into the Abyss" targeting Alice
      Then Alice has 4 cards in hand
