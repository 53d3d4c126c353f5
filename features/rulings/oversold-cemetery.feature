Feature: Oversold Cemetery

  @ruling:oversold-cemetery:35d327a1 @cr:603.4
  Rule: Four are needed on resolution as well

    Scenario: One is exiled in response
      Given it is Bob's end step
      And Alice controls "Oversold Cemetery"
      And Alice has "Grizzly Bears", "Hill Giant", "Llanowar Elves" and "Craw Wurm" in graveyard
      When the game moves to Alice's next upkeep
      And Alice targets "Grizzly Bears"
      And Alice applies the effect "Exile target card from a graveyard." targeting "Hill Giant"
      And the stack resolves
      Then "Grizzly Bears" is in Alice's graveyard
      And "Oversold Cemetery" has triggered 1 time
