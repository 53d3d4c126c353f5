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

  @ruling:geier-reach-sanitarium:6912da2f @cr:603.3b @cr:702.35a
  Rule: Madness triggers stack in turn order, and each spell resolves before the next trigger

    Scenario: On Alice's turn Bob's Wurm arrives while her Rootwalla is still in exile
      Given Alice controls "Geier Reach Sanitarium"
      And Alice has "Basking Rootwalla" in hand
      And Bob has "Arrogant Wurm" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Geier Reach Sanitarium"
      And the top of the stack resolves
      And Alice discards "Basking Rootwalla"
      And Bob discards "Arrogant Wurm"
      And the top of the stack resolves
      And Bob casts "Arrogant Wurm"
      And the top of the stack resolves
      Then "Arrogant Wurm" is on the battlefield
      And "Basking Rootwalla" is in exile
      And the stack has 1 object
