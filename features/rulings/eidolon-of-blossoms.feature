Feature: Eidolon of Blossoms

  @ruling:eidolon-of-blossoms:19822e38 @cr:603.6a
  Rule: Enchantment creatures count

    Scenario: Nyxborn Courser draws a card
      Given Alice controls "Eidolon of Blossoms"
      And Alice has "Nyxborn Courser" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Nyxborn Courser"
      Then Alice has 1 card in hand
      And "Nyxborn Courser" is on the battlefield

  @ruling:eidolon-of-blossoms:0474d2e8 @cr:608.3b @cr:702.103e
  Rule: An Aura that loses its target never enters, unless bestowed

    Scenario: A wasted Holy Strength draws nothing but an Anthem does
      Given Alice controls "Eidolon of Blossoms" and "Grizzly Bears"
      And Alice has "Holy Strength" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Holy Strength" targeting "Grizzly Bears"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then Alice has "Holy Strength" in graveyard
      And Alice has no cards in hand
      When "Glorious Anthem" enters under Alice's control
      And the stack resolves
      Then Alice has 1 card in hand

    Scenario: A bestowed Rollicker still draws
      Given Alice controls "Eidolon of Blossoms" and "Grizzly Bears"
      And Alice has "Nyxborn Rollicker" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then Alice has 1 card in hand

  @ruling:eidolon-of-blossoms:83517a35 @cr:603.3b
  Rule: Constellation triggers go in any order

    Scenario: The draw is put ahead of the drain
      Given Alice controls "Eidolon of Blossoms" and "Grim Guardian"
      And Alice has "Glorious Anthem" in hand
      And Alice has unlimited mana
      When Alice casts "Glorious Anthem"
      And the top of the stack resolves
      And Alice orders "Eidolon of Blossoms" to resolve first
      And the top of the stack resolves
      Then Alice has 1 card in hand
      And Bob has 20 life
      And the stack is the triggered ability of "Grim Guardian"
