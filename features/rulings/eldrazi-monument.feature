Feature: Eldrazi Monument

  @ruling:eldrazi-monument:63e0519d @cr:701.21a
  Rule: It goes only when there is no creature to give

    Scenario: The Bears must be sacrificed
      Given it is Bob's end step
      And Alice controls "Eldrazi Monument" and "Grizzly Bears"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has "Grizzly Bears" in graveyard
      And "Eldrazi Monument" is on the battlefield

    Scenario: On an empty board it goes itself
      Given it is Bob's end step
      And Alice controls "Eldrazi Monument"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has "Eldrazi Monument" in graveyard
