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

  @ruling:jarad-golgari-lich-lord:e3f45c4d
  Rule: Returning it takes two lands, a Swamp and a Forest

    Scenario: One Overgrown Tomb is not enough, even beside an Island
      Given Alice controls "Overgrown Tomb" and "Island"
      And Alice has "Jarad, Golgari Lich Lord" in graveyard
      And Alice has unlimited mana
      Then Alice cannot activate ability 2 of "Jarad, Golgari Lich Lord"

    Scenario: The Tomb and a Swamp will do
      Given Alice controls "Overgrown Tomb" and "Swamp"
      And Alice has "Jarad, Golgari Lich Lord" in graveyard
      When Alice activates and resolves ability 2 of "Jarad, Golgari Lich Lord"
      Then "Jarad, Golgari Lich Lord" is in Alice's hand
      And Alice controls no lands

    Scenario: The Tomb and a Forest Island will do
      Given Alice controls "Overgrown Tomb" and "Breeding Pool"
      And Alice has "Jarad, Golgari Lich Lord" in graveyard
      When Alice activates and resolves ability 2 of "Jarad, Golgari Lich Lord"
      Then "Jarad, Golgari Lich Lord" is in Alice's hand
      And Alice controls no lands
