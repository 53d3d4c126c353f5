Feature: Disciple of Bolas

  @ruling:disciple-of-bolas:d3aeb32c @cr:701.21a
  Rule: The sacrifice is compulsory if possible

    Scenario: The Bears must go
      Given Alice controls "Grizzly Bears"
      And Alice has "Disciple of Bolas" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Disciple of Bolas"
      Then Alice has "Grizzly Bears" in graveyard
      And Alice has 2 cards in hand

    Scenario: Alone it does nothing
      Given Alice has "Disciple of Bolas" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Disciple of Bolas"
      Then "Disciple of Bolas" is on the battlefield
      And Alice has no cards in hand

  @ruling:disciple-of-bolas:c2fdde60 @cr:608.2h
  Rule: It uses the power the creature last had

    Scenario: Pumped Bears give five
      Given Alice controls "Grizzly Bears"
      And Alice has "Giant Growth" and "Disciple of Bolas" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice casts and resolves "Disciple of Bolas"
      Then Alice has 5 cards in hand
      And Alice has 25 life
