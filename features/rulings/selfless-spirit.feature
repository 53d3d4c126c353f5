Feature: Selfless Spirit

  @ruling:selfless-spirit:e56ef989 @cr:611.2c
  Rule: Later arrivals are not protected

    Scenario: Only the earlier creature survives a sweeper
      Given Alice controls "Selfless Spirit" and "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Selfless Spirit"
      And "Hill Giant" enters under Alice's control
      And Alice casts and resolves "Wrath of God"
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is in Alice's graveyard
