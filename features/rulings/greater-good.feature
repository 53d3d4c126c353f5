Feature: Greater Good

  @ruling:greater-good:2de57938 @cr:608.2h
  Rule: It uses the power the creature last had

    Scenario: Pumped Bears draw five
      Given Alice controls "Greater Good" and "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice activates and resolves "Greater Good"
      Then Alice has 2 cards in hand

  @ruling:greater-good:8c674d9f @cr:609.3
  Rule: A short hand is discarded whole

    Scenario: Two cards drawn are two discarded
      Given Alice controls "Greater Good" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Greater Good"
      Then Alice has no cards in hand
      And Alice has 3 cards in graveyard

  @ruling:greater-good:74cc648a
  Rule: Nothing comes between the draws and the discards

    Scenario: Draw triggers wait until the hand is gone
      Given Alice controls "Greater Good" and "Grizzly Bears"
      And Bob controls "Underworld Dreams"
      And Alice has unlimited mana
      When Alice activates "Greater Good"
      And the top of the stack resolves
      Then Alice has no cards in hand
      And Alice has 20 life
      And the stack has 2 objects
