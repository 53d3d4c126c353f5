Feature: Reveal and behold

  @cr:701.20a @cr:701.20b
  Rule: A revealed card is shown and stays where it is

    Scenario: The Merfolk shown for Silvergill Adept is still in hand
      Given Alice has "Silvergill Adept" and "Merfolk Looter" in hand
      And Alice controls 2 "Island"
      When Alice casts and resolves "Silvergill Adept" revealing "Merfolk Looter"
      Then "Merfolk Looter" was revealed
      And "Merfolk Looter" is in Alice's hand

  @cr:701.20c @example:701.20c:1
  Rule: A card already on show can be revealed again

    Scenario: Telepathy does not stop the Adept's discount
      Given Bob controls "Telepathy"
      And Alice has "Silvergill Adept" and "Merfolk Looter" in hand
      And Alice controls 2 "Island"
      When Alice casts and resolves "Silvergill Adept" revealing "Merfolk Looter"
      Then "Silvergill Adept" is on the battlefield

  @cr:701.20e
  Rule: Looking at a card does not reveal it

    Scenario: Sleight of Hand shows Bob nothing
      Given Alice has "Sleight of Hand" in hand
      And Alice has unlimited mana
      And the top of Alice's library is "Grizzly Bears", "Hill Giant"
      When Alice casts and resolves "Sleight of Hand"
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's hand
      And "Grizzly Bears" was not revealed
      And "Hill Giant" was not revealed

  @cr:701.4a
  Rule: Beholding takes a card in hand or a permanent

    Scenario: A Dragon in hand pays for Caustic Exhale
      Given Alice has "Caustic Exhale" and "Shivan Dragon" in hand
      And Alice controls "Swamp"
      And Bob controls "Hill Giant"
      When Alice casts and resolves "Caustic Exhale" targeting "Hill Giant"
      Then "Hill Giant" is in Bob's graveyard
      And "Shivan Dragon" was revealed

    Scenario: So does a Dragon on the battlefield
      Given Alice has "Caustic Exhale" in hand
      And Alice controls "Swamp" and "Shivan Dragon"
      And Bob controls "Hill Giant"
      When Alice casts and resolves "Caustic Exhale" targeting "Hill Giant"
      Then "Hill Giant" is in Bob's graveyard

  @cr:701.4b
  Rule: What was beheld need not still be there

    @pending
    Scenario: The life is gained though the Dragon has become a Frog
      Given Alice has "Osseous Exhale" in hand
      And Alice controls "Shivan Dragon" and "Craw Wurm"
      And Alice has unlimited mana
      And Bob has "Turn to Frog" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Craw Wurm"
      And Alice casts "Osseous Exhale" using its additional cost targeting "Craw Wurm"
      And Bob casts and resolves "Turn to Frog" targeting "Shivan Dragon"
      Then Alice has 22 life
