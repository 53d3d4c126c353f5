Feature: Pest Infestation

  @ruling:pest-infestation:43c4f31a
  Rule: The Pests follow X, not the destruction

    Scenario: One target and X of two make four
      Given Bob controls "Sol Ring"
      And Alice has "Pest Infestation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pest Infestation" with X=2 targeting "Sol Ring"
      Then Alice controls 4 Pest tokens
      And "Sol Ring" is in Bob's graveyard

  @ruling:pest-infestation:1e58e3c7 @cr:608.2b
  Rule: Losing every target loses the Pests

    Scenario: Sol Ring is bounced in response
      Given Bob controls "Sol Ring"
      And Alice has "Pest Infestation" in hand
      And Alice has unlimited mana
      When Alice casts "Pest Infestation" with X=2 targeting "Sol Ring"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Sol Ring"
      And the stack resolves
      Then Alice controls no tokens
      And "Pest Infestation" is in Alice's graveyard
