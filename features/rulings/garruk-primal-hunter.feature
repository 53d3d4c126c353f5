Feature: Garruk, Primal Hunter

  @ruling:garruk-primal-hunter:d2dff595 @cr:107.1b
  Rule: A greatest power below one draws nothing and discards nothing

    Scenario: A creature at -2 leaves the hand as it was
      Given Alice controls "Garruk, Primal Hunter" and "Grizzly Bears"
      And Alice has 2 cards in hand
      When Bob applies the effect "Target creature gets -4/-0 until end of turn." targeting "Grizzly Bears"
      And Alice activates and resolves the "-3" ability of "Garruk, Primal Hunter"
      Then Alice has 2 cards in hand
      And "Garruk, Primal Hunter" is in Alice's graveyard
