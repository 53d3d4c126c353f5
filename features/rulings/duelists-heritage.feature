Feature: Duelist's Heritage

  @ruling:duelists-heritage:162dbde9
  Rule: Anyone's attack triggers it

    Scenario: Alice arms Bob's Bears against Carol
      Given the players are Alice, Bob and Carol
      And it is Bob's turn
      And Alice controls "Duelist's Heritage"
      And Bob controls "Grizzly Bears"
      When Bob attacks Carol with "Grizzly Bears"
      And the stack resolves
      And Alice chooses yes
      And combat ends
      Then Carol has 16 life
