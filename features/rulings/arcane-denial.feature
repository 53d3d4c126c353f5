Feature: Arcane Denial

  @ruling:arcane-denial:c6738ee2 @cr:603.7
  Rule: The number of cards is picked when the delayed ability resolves

    Scenario: Bob takes just one card in the next upkeep
      Given Bob has "Shock" in hand
      And Alice has "Arcane Denial" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice casts and resolves "Arcane Denial" targeting "Shock"
      Then Bob has no cards in hand
      When the turn ends
      And the stack resolves
      And Bob chooses 1
      Then Bob has 1 card in hand
      And Alice has 1 card in hand
