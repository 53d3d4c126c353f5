Feature: Start your engines!

  @cr:702.179a @cr:702.179b @cr:702.179f
  Rule: A player has no speed until such a permanent gives them speed 1

    Scenario: Speed counts as 0 and then as 1
      Given Alice has "Walking Sarcophagus" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      And Alice applies the effect "You gain life equal to your speed."
      Then Alice has 20 life
      When Alice casts and resolves "Walking Sarcophagus"
      And Alice applies the effect "You gain life equal to your speed."
      Then Alice has 21 life

  @cr:702.179d
  Rule: Speed rises once in each of your turns in which an opponent loses life

    Scenario: Two losses in one turn raise it once
      Given Alice controls "Walking Sarcophagus"
      When Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      And Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      And Alice applies the effect "You gain life equal to your speed."
      Then Alice has 22 life

    Scenario: A loss in the opponent's turn does not raise it
      Given it is Bob's turn
      And Alice controls "Walking Sarcophagus"
      When Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      And Alice applies the effect "You gain life equal to your speed."
      Then Alice has 21 life

  @cr:702.179d @cr:702.179e
  Rule: Speed stops at 4, which is max speed

    Scenario: A fourth rise does not happen
      Given Alice controls "Walking Sarcophagus"
      When Alice applies the effect "Each opponent loses 1 life."
      And the game moves to Alice's next upkeep
      And Alice applies the effect "Each opponent loses 1 life."
      And the game moves to Alice's next upkeep
      And Alice applies the effect "Each opponent loses 1 life."
      And the game moves to Alice's next upkeep
      And Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      And Alice applies the effect "You gain life equal to your speed."
      Then Alice has 24 life
      And "Walking Sarcophagus" is 3/3

  @cr:702.179d
  Rule: Speed rises once in each of the player's own turns

    Scenario: Three turns of Bob losing life reach max speed, and no sooner
      Given Alice controls "Burnout Bashtronaut"
      When Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      And Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      And the turn ends
      And Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      And the turn ends
      And Alice applies the effect "You lose 1 life."
      Then the stack is empty
      When Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      Then "Burnout Bashtronaut" does not have double strike
      When the turn ends
      And the turn ends
      And Alice applies the effect "Each opponent loses 1 life."
      And the stack resolves
      Then "Burnout Bashtronaut" has double strike

  @cr:702.179d
  Rule: Only a player who has speed and is below the maximum has its trigger

    Scenario: Nothing triggers for Alice, who has no speed
      When Alice applies the effect "Each opponent loses 1 life."
      Then Bob has 19 life
      And the stack is empty

    Scenario: Two opponents who lose life together trigger it once
      Given the players are Alice, Bob and Carol
      And Alice controls "Burnout Bashtronaut"
      When Alice applies the effect "Each opponent loses 1 life."
      Then the stack has 1 object
