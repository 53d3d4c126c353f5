Feature: Vilis, Broker of Blood

  @ruling:vilis-broker-of-blood:f823ae43 @cr:119.4
  Rule: Paying life is losing life

    Scenario: His own ability draws two
      Given Alice controls "Vilis, Broker of Blood"
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "Vilis, Broker of Blood" targeting "Hill Giant"
      Then Alice has 2 cards in hand
      And Alice has 18 life

  @ruling:vilis-broker-of-blood:0fcc4b78 @cr:603.3
  Rule: The cards come after activation and before resolution

    Scenario: The Giant is not yet shrunk
      Given Alice controls "Vilis, Broker of Blood"
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice activates "Vilis, Broker of Blood" targeting "Hill Giant"
      Then Alice has no cards in hand
      When the top of the stack resolves
      Then Alice has 2 cards in hand
      And "Hill Giant" is 3/3
