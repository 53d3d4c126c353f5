Feature: Cultivate

  @ruling:cultivate:0c7a6eae
  Rule: A lone find goes to the battlefield

    Scenario: One Forest arrives tapped and the hand gets nothing
      Given the top of Alice's library is "Forest"
      And Alice has "Cultivate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cultivate"
      And Alice chooses "Forest"
      Then "Forest" is tapped and on the battlefield
      And Alice has no cards in hand
