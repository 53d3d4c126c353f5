Feature: Pact of Negation

  @ruling:pact-of-negation:0fdcac29 @cr:204.2
  Rule: Its color comes from an indicator that effects can overwrite

    Scenario: It is blue until made red
      Given Bob has "Shock" in hand
      And Alice has "Pact of Negation" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts "Pact of Negation" targeting "Shock"
      Then "Pact of Negation" is blue
      When Alice applies the effect "Target spell becomes red." targeting "Pact of Negation"
      Then "Pact of Negation" is red
      And "Pact of Negation" is not blue

  @ruling:pact-of-negation:31391f35 @cr:603.7a
  Rule: A Pact that never resolves is never owed

    Scenario: A countered Pact costs nothing
      Given it is Bob's end step
      And Bob has unlimited mana
      And Bob has "Shock" and "Counterspell" in hand
      And Alice has "Pact of Negation" in hand
      When Bob casts "Shock" targeting Alice
      And Alice casts "Pact of Negation" targeting "Shock"
      And Bob casts and resolves "Counterspell" targeting "Pact of Negation"
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then the game is not over
      And Alice has 18 life

  @ruling:pact-of-negation:2dee920a @cr:603.7a
  Rule: The debt is owed even when the counter fails

    Scenario: Pact on an uncounterable spell loses the game
      Given it is Bob's turn
      And Bob has unlimited mana
      And Bob has "Carnage Tyrant" in hand
      And Alice has "Pact of Negation" in hand
      When Bob casts "Carnage Tyrant"
      And Alice casts and resolves "Pact of Negation" targeting "Carnage Tyrant"
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then Alice has lost the game
