Feature: Geier Reach Sanitarium

  @ruling:geier-reach-sanitarium:81e82443 @cr:101.4 @cr:121.2c
  Rule: Everyone draws before anyone discards

    Scenario: Each player discards the card just drawn
      Given Alice controls "Geier Reach Sanitarium"
      And the top of Alice's library is "Grizzly Bears"
      And the top of Bob's library is "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "Geier Reach Sanitarium"
      Then Alice has "Grizzly Bears" in graveyard
      And Bob has "Hill Giant" in graveyard
