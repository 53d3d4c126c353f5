Feature: Players

  @cr:102.1
  Rule: The active player is whoever's turn it is

    Scenario: An effect on the active player finds Bob on his turn
      When the game moves to Bob's upkeep
      And Alice applies the effect "The active player loses 2 life."
      Then Bob has 18 life
      And Alice has 20 life

  @cr:102.2
  Rule: With two players, your opponent is the other one

    Scenario: Vampire Spawn drains only Bob
      Given Alice has "Vampire Spawn" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vampire Spawn"
      Then Bob has 18 life
      And Alice has 22 life

  @cr:102.4
  Rule: Without teams, your team is just you

    @pending
    Scenario: Only Alice's Warriors get haste
      Given Alice controls "Rushblade Commander" and "Goblin Piker"
      And Bob controls "Elvish Warrior"
      Then "Goblin Piker" has haste
      And "Elvish Warrior" does not have haste
