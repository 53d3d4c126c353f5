Feature: Bastion Protector

  @ruling:bastion-protector:9cae35f5 @cr:903.3d
  Rule: It helps creatures that are commanders

    Scenario: Isamaru grows and the Bears do not
      Given it is a Commander game
      And Alice controls "Bastion Protector", "Isamaru, Hound of Konda" and "Grizzly Bears"
      And "Isamaru, Hound of Konda" is Alice's commander
      Then "Isamaru, Hound of Konda" is 4/4
      And "Grizzly Bears" is 2/2

  @ruling:bastion-protector:0e3dc490 @cr:903.3d
  Rule: The commander may be someone else's

    Scenario: Bob's stolen Isamaru grows
      Given it is a Commander game
      And Alice controls "Bastion Protector"
      And Alice controls "Isamaru, Hound of Konda" owned by Bob
      And "Isamaru, Hound of Konda" is Bob's commander
      Then "Isamaru, Hound of Konda" is 4/4
      And "Isamaru, Hound of Konda" has indestructible
