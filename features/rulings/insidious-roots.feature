Feature: Insidious Roots

  @ruling:insidious-roots:720eebd7 @cr:603.2c
  Rule: Cards leaving together are one trigger

    Scenario: Two exiled Bears make one Plant
      Given Alice controls "Insidious Roots"
      And Alice has 2 "Grizzly Bears" in graveyard
      When Alice applies the effect "Exile all graveyards."
      And the stack resolves
      Then Alice controls 1 Plant token
