Feature: Rancor

  @ruling:rancor:cf4c9871 @cr:608.3b
  Rule: A Rancor that never lands does not come back

    Scenario: Its target dies in response
      Given Alice controls "Grizzly Bears"
      And Alice has "Rancor" in hand
      And Alice has unlimited mana
      When Alice casts "Rancor" targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Rancor" is in Alice's graveyard

    Scenario: One that landed does
      Given Alice controls "Grizzly Bears"
      And Alice has "Rancor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rancor" targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Rancor" is in Alice's hand
