Feature: Muldrotha, the Gravetide

  @ruling:muldrotha-the-gravetide:ad535ba3
  Rule: A card of two types uses up only one

    Scenario: Two artifact creatures are cast, but no third
      Given Alice controls "Muldrotha, the Gravetide"
      And Alice has "Ornithopter", "Memnite" and "Darksteel Myr" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Ornithopter"
      And Alice casts and resolves "Memnite"
      Then Alice controls 3 creatures
      And Alice cannot cast "Darksteel Myr"

  @ruling:muldrotha-the-gravetide:c8a31238 @cr:305.2
  Rule: The usual limits apply

    Scenario: No land from the graveyard after one from hand
      Given Alice controls "Muldrotha, the Gravetide"
      And Alice has "Forest" and "Grizzly Bears" in graveyard
      And Alice has "Island" in hand
      And Alice has unlimited mana
      When Alice plays "Island"
      Then Alice cannot play "Forest"
      And Alice can cast "Grizzly Bears"

  @ruling:muldrotha-the-gravetide:d3eee5d6 @cr:118.9
  Rule: Costs are paid, and alternative ones may be used

    Scenario: Mulldrifter is evoked from the graveyard
      Given Alice controls "Muldrotha, the Gravetide" and 3 "Island"
      And Alice has "Mulldrifter" in graveyard
      When Alice casts and resolves "Mulldrifter" using evoke
      Then Alice has 2 cards in hand
      And Alice controls 3 tapped lands

  @ruling:muldrotha-the-gravetide:10c3fb77
  Rule: Losing her does not affect a spell already cast

    Scenario: The Bears still resolve
      Given Alice controls "Muldrotha, the Gravetide"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Muldrotha, the Gravetide"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield

  @ruling:muldrotha-the-gravetide:16606e65 @cr:400.7
  Rule: A new Muldrotha gives a new allowance

    Scenario: A blink allows a second creature
      Given Alice controls "Muldrotha, the Gravetide"
      And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then Alice cannot cast "Hill Giant"
      When Alice applies the effect "Exile target creature, then return it to the battlefield under its owner's control." targeting "Muldrotha, the Gravetide"
      And Alice casts and resolves "Hill Giant"
      Then "Hill Giant" is on the battlefield

  @ruling:muldrotha-the-gravetide:8bfa9235 @cr:117.3b
  Rule: A card that dies in the main phase can be recast before opponents act

    Scenario: The Bears come straight back
      Given Alice controls "Muldrotha, the Gravetide" and "Grizzly Bears"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's graveyard
      And Alice has priority
      When Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
