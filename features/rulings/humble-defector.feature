Feature: Humble Defector

  @ruling:humble-defector:6164c2cb @cr:117.1b
  Rule: It can respond during your turn

    Scenario: It answers a Shock
      Given Alice controls "Humble Defector"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Shock" targeting "Humble Defector"
      And Alice activates and resolves "Humble Defector" targeting Bob
      Then Alice has 2 cards in hand

  @ruling:humble-defector:0f7adcf9 @cr:609.3
  Rule: The cards come even if it has left

    Scenario: Killed in response, it still draws
      Given Alice controls "Humble Defector"
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Humble Defector" targeting Bob
      And Bob casts and resolves "Shock" targeting "Humble Defector"
      Then Alice has 2 cards in hand
      And Alice has "Humble Defector" in graveyard

  @ruling:humble-defector:b9ce4324 @cr:800.4a
  Rule: It goes back when its borrower leaves

    Scenario: Bob concedes and Alice has it
      Given the players are Alice, Bob and Carol
      And Alice controls "Humble Defector"
      And Alice has unlimited mana
      When Alice activates and resolves "Humble Defector" targeting Bob
      And Bob concedes
      Then Alice controls "Humble Defector"
      And Alice has 2 cards in hand

  @ruling:humble-defector:08ab97d1 @cr:800.4a
  Rule: It leaves with its owner

    Scenario: Alice concedes and Bob loses it
      Given the players are Alice, Bob and Carol
      And Alice controls "Humble Defector"
      And Alice has unlimited mana
      When Alice activates and resolves "Humble Defector" targeting Bob
      And Alice concedes
      Then Bob controls no creatures
      And Alice has lost the game
