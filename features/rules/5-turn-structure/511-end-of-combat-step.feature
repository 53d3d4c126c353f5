Feature: End of combat step

  @cr:511.1 @cr:511.3
  Rule: Creatures stay in combat through this step and leave it as the step ends

    Scenario: The Bears are attacking until the second main phase
      Given Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the end of combat step
      Then Alice has priority
      And "Grizzly Bears" is attacking
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's second main phase
      And "Grizzly Bears" is not attacking

  @cr:511.2
  Rule: "At end of combat" triggers as this step begins

    Scenario: Geist's Angel deals its damage and then its exile is stacked
      Given Alice controls "Geist of Saint Traft"
      When Alice attacks Bob with "Geist of Saint Traft"
      And the game moves to the end of combat step
      Then Bob has 14 life
      And the stack has 1 object
      When the stack resolves
      Then Alice controls no Angels
