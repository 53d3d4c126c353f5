Feature: Basalt Monolith

  @ruling:basalt-monolith:6c73569b
  Rule: It can be untapped any number of times

    Scenario: Its own mana untaps it twice
      Given Alice controls "Basalt Monolith"
      When Alice taps "Basalt Monolith" for mana
      And Alice activates and resolves "Basalt Monolith"
      And Alice taps "Basalt Monolith" for mana
      And Alice activates and resolves "Basalt Monolith"
      And Alice taps "Basalt Monolith" for mana
      Then Alice's mana pool is {C}{C}{C}
