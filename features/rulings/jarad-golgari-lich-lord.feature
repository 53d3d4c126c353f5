Feature: Jarad, Golgari Lich Lord

  @ruling:jarad-golgari-lich-lord:b44c6dc4 @cr:113.6
  Rule: Its bonus works only on the battlefield

    Scenario: It is 2/2 in the graveyard and 3/3 once back
      Given Alice has "Jarad, Golgari Lich Lord" and "Grizzly Bears" in graveyard
      And Alice has "Zombify" in hand
      And Alice has unlimited mana
      Then "Jarad, Golgari Lich Lord" is 2/2
      When Alice casts and resolves "Zombify" targeting "Jarad, Golgari Lich Lord"
      Then "Jarad, Golgari Lich Lord" is 3/3
