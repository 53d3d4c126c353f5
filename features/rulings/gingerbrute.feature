Feature: Gingerbrute

  @ruling:gingerbrute:34ad077d @cr:509.1h
  Rule: It cannot undo a block

    Scenario: It stays blocked and dies
      Given Alice controls "Gingerbrute"
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Gingerbrute"
      And Bob blocks "Gingerbrute" with "Grizzly Bears"
      And Alice activates and resolves ability 1 of "Gingerbrute"
      And combat ends
      Then Bob has 20 life
      And Alice has "Gingerbrute" in graveyard
