Feature: Nezahal, Primal Tide

  @ruling:nezahal-primal-tide:2f3524d3 @cr:514.1
  Rule: It returns before hand size is checked

    Scenario: Alice keeps nine cards
      Given Alice controls "Nezahal, Primal Tide"
      And Alice has 12 cards in hand
      When Alice activates and resolves "Nezahal, Primal Tide"
      And the turn ends
      Then Alice has 9 cards in hand
      And "Nezahal, Primal Tide" is on the battlefield

  @ruling:nezahal-primal-tide:4523e0bf @cr:603.3
  Rule: The draw precedes the spell

    Scenario: The card comes with Shock on the stack
      Given Alice controls "Nezahal, Primal Tide"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And the top of the stack resolves
      Then Alice has 1 card in hand
      And "Shock" is on the stack

  @ruling:nezahal-primal-tide:a839d51c @cr:117.3b
  Rule: The drawn card can answer the spell

    Scenario: A fresh Counterspell stops Shock
      Given Alice controls "Nezahal, Primal Tide"
      And the top of Alice's library is "Counterspell"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Shock" targeting Alice
      And the top of the stack resolves
      And Alice casts and resolves "Counterspell" targeting "Shock"
      Then Alice has 20 life
      And "Shock" was countered

  @ruling:nezahal-primal-tide:b1463034 @cr:400.7
  Rule: It returns as a new object

    Scenario: Counters, Aura and Equipment are gone
      Given Alice controls "Nezahal, Primal Tide" with 1 +1/+1 counter
      And Alice controls "Holy Strength" attached to "Nezahal, Primal Tide"
      And Alice controls "Bonesplitter" attached to "Nezahal, Primal Tide"
      And Alice has 3 cards in hand
      When Alice activates and resolves "Nezahal, Primal Tide"
      And the game moves to the end step
      And the stack resolves
      Then "Nezahal, Primal Tide" is 7/7 and tapped
      And "Holy Strength" is in Alice's graveyard
      And "Bonesplitter" is not attached
