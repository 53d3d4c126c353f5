Feature: Liliana, Death's Majesty

  @ruling:liliana-deaths-majesty:712de69f
  Rule: A Zombie with other types is still a Zombie

    Scenario: The Zombie Jackal survives and the Bears do not
      Given Alice controls "Liliana, Death's Majesty"
      And "Liliana, Death's Majesty" has 7 loyalty
      And Bob controls "Khenra Eternal" and "Grizzly Bears"
      When Alice activates and resolves the "-7" ability of "Liliana, Death's Majesty"
      Then "Khenra Eternal" is on the battlefield
      And "Grizzly Bears" is in Bob's graveyard
