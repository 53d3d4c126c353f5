Feature: Balefire Dragon

  @ruling:balefire-dragon:c5941d33 @cr:510.2
  Rule: The follow-up is not combat damage

    Scenario: A Fog after the hit does not save the Bears
      Given Alice controls "Balefire Dragon"
      And Bob controls "Grizzly Bears"
      And Bob has "Fog" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Balefire Dragon"
      And combat damage is dealt
      And Bob casts and resolves "Fog"
      Then Bob has "Grizzly Bears" in graveyard
