Feature: Felidar Sovereign

  @ruling:felidar-sovereign:5c65e40e @cr:603.4
  Rule: Forty life is needed on both checks

    Scenario: A Shock in response stops the win
      Given it is Bob's end step
      And Alice controls "Felidar Sovereign"
      And Alice has 40 life
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When the game moves to Alice's upkeep
      And Bob casts and resolves "Shock" targeting Alice
      Then "Felidar Sovereign" has triggered 1 time
      And the game is not over

    Scenario: Unanswered it wins
      Given it is Bob's end step
      And Alice controls "Felidar Sovereign"
      And Alice has 40 life
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has won the game

  @ruling:felidar-sovereign:a67a3335 @cr:810.9a
  Rule: In Two-Headed Giant it goes by the team's life

    Scenario: The life that Bob gains wins the game in the team's upkeep
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And it is Carol's end step
      And Alice controls "Felidar Sovereign"
      When Bob applies the effect "You gain 10 life."
      And the turn ends
      And the stack resolves
      Then Alice has won the game
