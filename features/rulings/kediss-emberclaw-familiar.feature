Feature: Kediss, Emberclaw Familiar

  @ruling:kediss-emberclaw-familiar:10991d59 @cr:510.2
  Rule: The echoed damage is not combat damage

    Scenario: It triggers only once
      Given the players are Alice, Bob and Carol
      And it is a Commander game
      And Alice controls "Kediss, Emberclaw Familiar" and "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      When Alice attacks Bob with "Isamaru, Hound of Konda"
      And combat ends
      Then Bob has 38 life
      And Carol has 38 life
      And "Kediss, Emberclaw Familiar" has triggered 1 time

  @ruling:kediss-emberclaw-familiar:72c972ed @cr:903.3d
  Rule: Anyone's commander works

    Scenario: Bob's stolen Isamaru spreads its damage
      Given the players are Alice, Bob and Carol
      And it is a Commander game
      And Alice controls "Kediss, Emberclaw Familiar"
      And Alice controls "Isamaru, Hound of Konda" owned by Bob
      And "Isamaru, Hound of Konda" is Bob's commander
      When Alice attacks Bob with "Isamaru, Hound of Konda"
      And combat ends
      Then Carol has 38 life

  @ruling:kediss-emberclaw-familiar:49c74484
  Rule: Damage to a planeswalker is not echoed

    Scenario: An attack on Jace spares Carol
      Given the players are Alice, Bob and Carol
      And it is a Commander game
      And Alice controls "Kediss, Emberclaw Familiar" and "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob controls "Jace Beleren"
      When Alice attacks "Jace Beleren" with "Isamaru, Hound of Konda"
      And combat ends
      Then "Jace Beleren" has 1 loyalty
      And Carol has 40 life

    Scenario: An attack on Bob does not
      Given the players are Alice, Bob and Carol
      And it is a Commander game
      And Alice controls "Kediss, Emberclaw Familiar" and "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob controls "Jace Beleren"
      When Alice attacks Bob with "Isamaru, Hound of Konda"
      And combat ends
      Then Carol has 38 life
