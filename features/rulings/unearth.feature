Feature: Unearth

  @ruling:unearth:3a675f6f @cr:202.3e
  Rule: X counts as zero in the graveyard

    Scenario: Endless One can be returned
      Given Alice controls "Glorious Anthem"
      And Alice has "Endless One" in graveyard
      And Alice has "Unearth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Unearth" targeting "Endless One"
      Then "Endless One" is 1/1 and on the battlefield
