Feature: Ugin, the Spirit Dragon

  @ruling:ugin-the-spirit-dragon:8750233c
  Rule: A morph card is put in face up

    Scenario: Exalted Angel arrives as herself
      Given Alice controls "Ugin, the Spirit Dragon"
      And "Ugin, the Spirit Dragon" has 10 loyalty
      And Alice has "Exalted Angel" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "-10" ability of "Ugin, the Spirit Dragon"
      And Alice chooses "Exalted Angel"
      Then "Exalted Angel" is 4/5 and on the battlefield
