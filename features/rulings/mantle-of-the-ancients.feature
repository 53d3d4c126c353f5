Feature: Mantle of the Ancients

  @ruling:mantle-of-the-ancients:77a60047 @cr:303.4i
  Rule: Cards that cannot be attached stay in the graveyard

    Scenario: Wild Growth is left behind
      Given Alice controls "Grizzly Bears"
      And Alice has "Holy Strength" and "Wild Growth" in graveyard
      And Alice has "Mantle of the Ancients" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mantle of the Ancients" targeting "Grizzly Bears"
      And Alice targets "Holy Strength" and "Wild Growth"
      Then "Holy Strength" is attached to "Grizzly Bears"
      And "Wild Growth" is in Alice's graveyard

  @ruling:mantle-of-the-ancients:1c1d2fc4 @cr:608.2h
  Rule: If the Mantle has left, its last host is used

    Scenario: Bonesplitter still goes to the Bears
      Given Alice controls "Grizzly Bears"
      And Alice has "Bonesplitter" in graveyard
      And Alice has "Mantle of the Ancients" in hand
      And Alice has unlimited mana
      When Alice casts "Mantle of the Ancients" targeting "Grizzly Bears"
      And the top of the stack resolves
      And Alice targets "Bonesplitter"
      And Alice applies the effect "Destroy target permanent." targeting "Mantle of the Ancients"
      And the stack resolves
      Then "Bonesplitter" is attached to "Grizzly Bears"
