Feature: Mirari's Wake

  @ruling:miraris-wake:d279a81e @cr:120.6
  Rule: Losing it can make old damage lethal

    Scenario: Shocked Bears die with it
      Given Alice controls "Mirari's Wake" and "Grizzly Bears"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      When Alice applies the effect "Destroy target permanent." targeting "Mirari's Wake"
      Then "Grizzly Bears" is in Alice's graveyard

  @ruling:miraris-wake:41377f77 @cr:106.12a
  Rule: A land that makes two types earns one extra of either

    Scenario: Simic Growth Chamber gives three
      Given Alice controls "Mirari's Wake" and "Simic Growth Chamber"
      When Alice taps "Simic Growth Chamber" for mana
      And Alice chooses blue
      Then Alice's mana pool is {G}{U}{U}

  @ruling:miraris-wake:95a1adbe @cr:106.6
  Rule: The extra mana is unrestricted

    Scenario: Ancient Ziggurat's bonus casts Shock
      Given Alice controls "Mirari's Wake" and "Ancient Ziggurat"
      And Alice has "Shock" in hand
      When Alice taps "Ancient Ziggurat" for {R}
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life
