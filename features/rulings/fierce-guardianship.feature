Feature: Fierce Guardianship

  @ruling:fierce-guardianship:3ce1809b @cr:903.3d
  Rule: Anyone's commander will do

    Scenario: Bob's stolen commander makes it free
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" owned by Bob
      And "Isamaru, Hound of Konda" is Bob's commander
      And Bob has unlimited mana
      And Bob has "Shock" in hand
      And Alice has "Fierce Guardianship" in hand
      When Bob casts "Shock" targeting Alice
      And Alice casts and resolves "Fierce Guardianship" using its alternative cost targeting "Shock"
      Then "Shock" was countered
