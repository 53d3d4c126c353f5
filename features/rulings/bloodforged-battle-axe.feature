Feature: Bloodforged Battle-Axe

  @ruling:bloodforged-battle-axe:69cad61f @cr:707.2
  Rule: The token enters unattached

    Scenario: The Bears carry only the first Axe
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bloodforged Battle-Axe" attached to "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And combat ends
      Then the "Bloodforged Battle-Axe" token is not attached
      And "Grizzly Bears" is 4/2

  @ruling:bloodforged-battle-axe:94928b89 @cr:707.2
  Rule: The token breeds too

    Scenario: Two Axes become four
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bloodforged Battle-Axe" attached to "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And combat ends
      And Alice activates and resolves the "Bloodforged Battle-Axe" token targeting "Grizzly Bears"
      And the game moves to Alice's next upkeep
      And Alice attacks Bob with "Grizzly Bears"
      And combat ends
      Then Alice controls 4 Equipment
