Feature: Mangara, the Diplomat

  @ruling:mangara-the-diplomat:f2f3fb68 @cr:603.4 @cr:608.2h
  Rule: An attacker that has since died still counts

    Scenario: One of two attackers is killed in response
      Given Bob controls "Mangara, the Diplomat"
      And Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Bob has 1 card in hand

  @ruling:mangara-the-diplomat:b57610b6
  Rule: Attacks on the player and a planeswalker add up

    Scenario: One at each draws a card
      Given Bob controls "Mangara, the Diplomat" and "Jace Beleren"
      And Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears"; "Jace Beleren" with "Hill Giant"
      And the stack resolves
      Then Bob has 1 card in hand

  @ruling:mangara-the-diplomat:f2d3a0ff @cr:603.2c
  Rule: More attackers do not mean more cards

    Scenario: Four attackers draw one
      Given Bob controls "Mangara, the Diplomat"
      And Alice controls "Grizzly Bears", "Hill Giant", "Llanowar Elves" and "Craw Wurm"
      When Alice attacks Bob with "Grizzly Bears", "Hill Giant", "Llanowar Elves" and "Craw Wurm"
      And the stack resolves
      Then Bob has 1 card in hand
