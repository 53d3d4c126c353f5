Feature: Dread Return

  @ruling:dread-return:d78003f6 @cr:601.2c @cr:601.2h
  Rule: The creatures to be sacrificed are not yet targets

    Scenario: It needs a creature card already in the graveyard
      Given Alice has "Dread Return" in graveyard
      And Alice controls 3 "Grizzly Bears" and "Hill Giant"
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Dread Return" using flashback
      When Alice casts and resolves "Murder" targeting "Hill Giant"
      And Alice casts and resolves "Dread Return" using flashback targeting "Hill Giant"
      Then Alice controls 1 creature
      And "Hill Giant" is on the battlefield
