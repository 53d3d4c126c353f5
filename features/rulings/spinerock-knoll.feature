Feature: Spinerock Knoll

  @ruling:spinerock-knoll:8dbeea60
  Rule: Any sources may add up to the seven

    Scenario: Bob's own Bolt helps
      Given the top of Alice's library is "Craw Wurm"
      And Alice has "Spinerock Knoll" and "Lava Axe" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice plays "Spinerock Knoll"
      And the stack resolves
      And Alice chooses "Craw Wurm"
      And Alice applies the effect "Untap target land." targeting "Spinerock Knoll"
      And Alice casts and resolves "Lava Axe" targeting Bob
      And Bob casts and resolves "Lightning Bolt" targeting Bob
      And Alice activates and resolves "Spinerock Knoll"
      And Alice casts "Craw Wurm"
      Then "Craw Wurm" is on the battlefield

  @ruling:spinerock-knoll:a3f233a7
  Rule: Damage from before it arrived counts

    Scenario: The Knoll is played after the burn
      Given the top of Alice's library is "Craw Wurm"
      And Alice has "Lava Axe", "Shock" and "Spinerock Knoll" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lava Axe" targeting Bob
      And Alice casts and resolves "Shock" targeting Bob
      And Alice plays "Spinerock Knoll"
      And the stack resolves
      And Alice chooses "Craw Wurm"
      And Alice applies the effect "Untap target land." targeting "Spinerock Knoll"
      And Alice activates and resolves "Spinerock Knoll"
      And Alice casts "Craw Wurm"
      Then "Craw Wurm" is on the battlefield

  @ruling:spinerock-knoll:7aed828d @cr:800.4i
  Rule: An opponent who has left still counts

    Scenario: Carol is burned out of the game
      Given the players are Alice, Bob and Carol
      And Carol has 7 life
      And the top of Alice's library is "Craw Wurm"
      And Alice has "Spinerock Knoll", "Lava Axe" and "Shock" in hand
      And Alice has unlimited mana
      When Alice plays "Spinerock Knoll"
      And the stack resolves
      And Alice chooses "Craw Wurm"
      And Alice applies the effect "Untap target land." targeting "Spinerock Knoll"
      And Alice casts and resolves "Lava Axe" targeting Carol
      And Alice casts and resolves "Shock" targeting Carol
      And Alice activates and resolves "Spinerock Knoll"
      And Alice casts "Craw Wurm"
      Then "Craw Wurm" is on the battlefield
      And Carol has lost the game

  @ruling:spinerock-knoll:7aed828d @cr:800.4i
  Rule: Damage to an opponent who has since left the game counts

    Scenario: Seven damage that killed Bob frees the Wurm
      Given the players are Alice, Bob and Carol
      And Bob has 7 life
      And the top of Alice's library is "Craw Wurm"
      And Alice has "Spinerock Knoll" and "Blaze" in hand
      And Alice has unlimited mana
      When Alice plays "Spinerock Knoll"
      And the stack resolves
      And Alice chooses "Craw Wurm"
      And Alice applies the effect "Untap target land." targeting "Spinerock Knoll"
      And Alice casts and resolves "Blaze" with X=7 targeting Bob
      Then Bob has lost the game
      When Alice activates and resolves "Spinerock Knoll"
      And Alice casts "Craw Wurm"
      And the stack resolves
      Then "Craw Wurm" is on the battlefield
