Feature: Retrace

  @cr:702.81a
  Rule: The card is cast from the graveyard for its cost and a land card

    Scenario: Flame Jab is cast again and returns to the graveyard
      Given Alice has "Flame Jab" in graveyard
      And Alice has "Forest" and "Grizzly Bears" in hand
      And Alice's mana pool is {R}{R}
      When Alice casts and resolves "Flame Jab" using retrace discarding "Forest" targeting Bob
      Then Bob has 19 life
      And "Flame Jab" is in Alice's graveyard
      And Alice's mana pool is {R}
      And Alice cannot cast "Flame Jab" using retrace targeting Bob
