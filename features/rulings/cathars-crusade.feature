Feature: Cathars' Crusade

  @ruling:cathars-crusade:4500b302 @cr:608.2h
  Rule: The newcomer gets a counter too

    Scenario: The Bears enter and become 3/3
      Given Alice controls "Cathars' Crusade"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
