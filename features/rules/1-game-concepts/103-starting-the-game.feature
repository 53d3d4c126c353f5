Feature: Starting the game

  @cr:103.1
  Rule: Turns go round the table from the starting player

    Scenario: Bob follows Alice, Carol follows Bob, and then it is Alice again
      Given the players are Alice, Bob and Carol
      When the turn ends
      Then it is Bob's turn
      When the turn ends
      Then it is Carol's turn
      When the turn ends
      Then it is Alice's turn

  @cr:103.2c
  Rule: A commander begins in the command zone

    Scenario: Isamaru is cast from there
      Given it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has unlimited mana
      Then "Isamaru, Hound of Konda" is in the command zone
      When Alice casts and resolves "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" is on the battlefield

  @cr:103.4
  Rule: The starting life total is 20 unless the variant says otherwise

    Scenario: A reset to the starting total gives 20
      Given Alice has 3 life
      When Alice applies the effect "Your life total becomes equal to your starting life total."
      Then Alice has 20 life

    @cr:103.4c
    Scenario: In Commander the same reset gives 40
      Given it is a Commander game
      And Alice has 3 life
      When Alice applies the effect "Your life total becomes equal to your starting life total."
      Then Alice has 40 life

    @cr:103.4a
    Scenario: In Two-Headed Giant it gives the team 30
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice has 3 life
      When Alice applies the effect "Your life total becomes equal to your starting life total."
      Then Alice has 30 life
      And Bob has 30 life
