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

  @ruling:finale-of-devastation:a7c5b858 @cr:202.3e
  Rule: An X in the cost of the card sought is zero

    Scenario: X of one finds Ivy Elemental in the library
      Given Alice controls "Glorious Anthem"
      And the top of Alice's library is "Ivy Elemental"
      And Alice has "Finale of Devastation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Finale of Devastation" with X=1
      And Alice chooses "Ivy Elemental"
      Then "Ivy Elemental" is on the battlefield and 1/1

    Scenario: X of zero finds Endless One in the graveyard
      Given Alice controls "Glorious Anthem"
      And Alice has "Endless One" in graveyard
      And Alice has "Finale of Devastation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Finale of Devastation" with X=0
      And Alice chooses "Endless One"
      Then "Endless One" is on the battlefield and 1/1

  @ruling:finale-of-devastation:de241ca7 @cr:608.2c @cr:603.3
  Rule: The creature is pumped before anyone acts or its entry triggers are stacked

    Scenario: The Visionary is 11/11 with its trigger still waiting
      Given the top of Alice's library is "Elvish Visionary"
      And Alice has "Finale of Devastation" in hand
      And Alice has unlimited mana
      When Alice casts "Finale of Devastation" with X=10
      And the top of the stack resolves
      And Alice chooses "Elvish Visionary"
      Then "Elvish Visionary" is 11/11
      And "Elvish Visionary" has haste
      And the stack has 1 object
      And Alice has no cards in hand
