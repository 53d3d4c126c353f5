Feature: Doomwake Giant

  @ruling:doomwake-giant:16ffacd5 @cr:608.3b @cr:702.103e
  Rule: An Aura that loses its target never enters, unless bestowed

    Scenario: A wasted Holy Strength shrinks nothing but an Anthem does
      Given Alice controls "Doomwake Giant" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Holy Strength" and "Glorious Anthem" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Holy Strength" targeting "Grizzly Bears"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then Alice has "Holy Strength" in graveyard
      And "Hill Giant" is 3/3
      When Alice casts and resolves "Glorious Anthem"
      Then "Hill Giant" is 2/2

    Scenario: A bestowed Rollicker still does
      Given Alice controls "Doomwake Giant" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Nyxborn Rollicker" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Hill Giant" is 2/2
