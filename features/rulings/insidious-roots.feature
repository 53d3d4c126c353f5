Feature: Insidious Roots

  @ruling:insidious-roots:720eebd7 @cr:603.2c
  Rule: Cards leaving together are one trigger

    Scenario: Two exiled Bears make one Plant
      Given Alice controls "Insidious Roots"
      And Alice has 2 "Grizzly Bears" in graveyard
      When Alice applies the effect "Exile all graveyards."
      And the stack resolves
      Then Alice controls 1 Plant token

  @ruling:insidious-roots:de707b7d @cr:613.1f
  Rule: As a creature token it gives itself the mana ability

    Scenario: A token of it under Opalescence makes mana
      Given Bob controls "Insidious Roots"
      And Alice controls "Opalescence"
      When Alice applies the effect "Create a token that's a copy of target enchantment." targeting "Insidious Roots"
      And the game moves to Alice's next main phase
      And Alice taps the "Insidious Roots" token for {U}
      Then Alice's mana pool is {U}
