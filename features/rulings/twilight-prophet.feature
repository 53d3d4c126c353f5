Feature: Twilight Prophet

  @ruling:twilight-prophet:47f0f52b @cr:202.3e
  Rule: X in the revealed card is zero

    Scenario: Blaze drains one
      Given it is Bob's end step
      And Alice controls "Twilight Prophet" and 9 "Swamp"
      And the top of Alice's library is "Blaze"
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then Bob has 19 life
      And "Blaze" is in Alice's hand

  @ruling:twilight-prophet:278c9a95 @cr:202.3a
  Rule: A land drains nothing

    Scenario: A Forest is only taken
      Given it is Bob's end step
      And Alice controls "Twilight Prophet" and 9 "Swamp"
      And the top of Alice's library is "Forest"
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then Bob has 20 life
      And "Forest" is in Alice's hand

  @ruling:twilight-prophet:9d2858da @cr:202.3d
  Rule: A split card counts both halves

    Scenario: Fire and Ice drain four
      Given it is Bob's end step
      And Alice controls "Twilight Prophet" and 9 "Swamp"
      And the top of Alice's library is "Fire // Ice"
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then Bob has 16 life
      And Alice has 24 life

  @ruling:twilight-prophet:2d0133b9 @cr:603.4
  Rule: The blessing must be there as the upkeep begins

    Scenario: A tenth permanent during the upkeep is too late
      Given it is Bob's end step
      And Alice controls "Twilight Prophet" and 8 "Swamp"
      When the game moves to Alice's next upkeep
      And "Ornithopter" enters under Alice's control
      And the stack resolves
      Then Alice has the city's blessing
      And "Twilight Prophet" has not triggered

  @ruling:twilight-prophet:b7ef0f08 @cr:810.9
  Rule: In Two-Headed Giant the other team loses twice what yours gains

    Scenario: A four-drop is revealed
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And it is Carol's turn
      And Alice controls "Twilight Prophet"
      And Alice has the city's blessing
      And the top of Alice's library is "Hill Giant"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Carol has 22 life
      And Alice has 34 life
