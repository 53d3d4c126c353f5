Feature: Goblin Matron

  @ruling:goblin-matron:dfecb21d @cr:205.3m
  Rule: A Goblin card has the subtype, not just the word

    Scenario: Goblin War Party cannot be found
      Given the top of Alice's library is "Goblin War Party" and "Raging Goblin"
      And Alice has "Goblin Matron" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Goblin Matron"
      Then Alice cannot choose "Goblin War Party"
      And Alice can choose "Raging Goblin"
