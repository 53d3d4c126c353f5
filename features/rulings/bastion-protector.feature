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

  @ruling:bastion-protector:9d73d0a0 @cr:903.3d
  Rule: A commander that is not a creature gets nothing

    Scenario: Isamaru is protected until he is turned into a land
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" and "Bastion Protector"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has "Imprisoned in the Moon" in hand
      And Alice has unlimited mana
      Then "Isamaru" has indestructible
      When Alice casts and resolves "Imprisoned in the Moon" targeting "Isamaru"
      Then "Isamaru" does not have indestructible

    Scenario: A planeswalker commander can be destroyed
      Given it is a Commander game
      And Alice controls "Daretti, Scrap Savant" and "Bastion Protector"
      And "Daretti, Scrap Savant" is Alice's commander
      When Bob applies the effect "Destroy target planeswalker." targeting "Daretti"
      Then "Daretti" was destroyed
