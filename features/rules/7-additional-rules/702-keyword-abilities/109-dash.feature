Feature: Dash

  @cr:702.109a
  Rule: A dashed creature has haste and returns to hand in the end step

    Scenario: The Scout attacks and goes home
      Given Alice has "Mardu Scout" in hand
      And Alice's mana pool is {C}{R}
      When Alice casts and resolves "Mardu Scout" using dash
      And Alice attacks Bob with "Mardu Scout"
      And the game moves to the end step
      And the stack resolves
      Then Bob has 17 life
      And "Mardu Scout" is in Alice's hand

    Scenario: Cast normally it is slow and stays
      Given Alice has "Mardu Scout" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mardu Scout"
      And the turn ends
      Then "Mardu Scout" is on the battlefield
      And "Mardu Scout" does not have haste
      And "Mardu Scout" has dash

    Scenario: It stays in the graveyard if it died
      Given Alice has "Mardu Scout" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mardu Scout" using dash
      And Bob applies the effect "Destroy target creature." targeting "Mardu Scout"
      And the turn ends
      Then "Mardu Scout" is in Alice's graveyard
