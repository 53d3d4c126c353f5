Feature: Vigor

  @ruling:vigor:13cd1d4d
  Rule: It returns from any route to the graveyard

    Scenario: Discarded, it is shuffled in
      Given Alice has "Vigor" in hand
      When Alice applies the effect "Discard a card."
      And the stack resolves
      Then "Vigor" is in Alice's library

  @ruling:vigor:29d9818e @cr:603.6c
  Rule: It triggers from the graveyard

    Scenario: A Clone of it stays dead
      Given Bob controls "Vigor"
      And Alice has "Clone" and "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Vigor"
      And Alice casts and resolves "Wrath of God"
      Then "Clone" is in Alice's graveyard
      And "Vigor" is in Bob's library

  @ruling:vigor:933fd6ee @cr:603.6c
  Rule: Abilities lost in play do not matter

    Scenario: Silenced and killed, it is still shuffled in
      Given Alice controls "Vigor"
      When Alice applies the effect "Target creature loses all abilities until end of turn." targeting "Vigor"
      And Alice applies the effect "Destroy target creature." targeting "Vigor"
      And the stack resolves
      Then "Vigor" is in Alice's library

  @ruling:vigor:92619f7c @cr:701.24c
  Rule: Moved in response it stays put, though the shuffle happens

    Scenario: It is exiled first
      Given Alice controls "Vigor"
      When Alice applies the effect "Destroy target creature." targeting "Vigor"
      And Alice applies the effect "Exile target card from a graveyard." targeting "Vigor"
      And the stack resolves
      Then "Vigor" is in exile
      And Alice's library was shuffled
