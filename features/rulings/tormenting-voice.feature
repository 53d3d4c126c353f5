Feature: Tormenting Voice

  @ruling:tormenting-voice:377c6dcb @cr:601.2h
  Rule: It costs one discard, no fewer and no more

    Scenario: With no other card it cannot be cast
      Given Alice has "Tormenting Voice" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Tormenting Voice"

    Scenario: With two others just one goes
      Given Alice has "Tormenting Voice", "Forest" and "Island" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Tormenting Voice" discarding "Forest" and "Island"
      When Alice casts "Tormenting Voice"
      Then Alice has 1 card in hand
      And Alice has 1 card in graveyard
