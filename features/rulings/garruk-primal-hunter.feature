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

  @ruling:garruk-primal-hunter:334da77b @cr:608.2h
  Rule: The greatest power is read as the draw ability starts to resolve

    Scenario: With the Wurm killed in response, the Bears give two cards
      Given Alice controls "Garruk, Primal Hunter", "Craw Wurm" and "Grizzly Bears"
      When Alice activates the "-3" ability of "Garruk, Primal Hunter"
      And Bob applies the effect "Destroy target creature." targeting "Craw Wurm"
      And the stack resolves
      Then Alice has 2 cards in hand

    Scenario: A Maro that grows with each draw does not add more
      Given Alice controls "Garruk, Primal Hunter" and "Maro"
      And Alice has 2 cards in hand
      When Alice activates and resolves the "-3" ability of "Garruk, Primal Hunter"
      Then Alice has 4 cards in hand
