Feature: Finale of Devastation

  @ruling:finale-of-devastation:50c5440b @cr:608.2c
  Rule: The fetched creature shares the bonus

    Scenario: Bears from the graveyard are 12/12 with haste
      Given Alice has "Grizzly Bears" in graveyard
      And Alice has "Finale of Devastation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Finale of Devastation" with X=10
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" is 12/12
      And "Grizzly Bears" has haste

  @ruling:finale-of-devastation:39a0bdfc @cr:608.2c
  Rule: The bonus does not depend on finding anything

    Scenario: With no creature card to find the Bears still grow
      Given Alice controls "Grizzly Bears"
      And Alice has "Finale of Devastation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Finale of Devastation" with X=10
      Then "Grizzly Bears" is 12/12
