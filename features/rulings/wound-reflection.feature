Feature: Wound Reflection

  @ruling:wound-reflection:11dcdd56 @cr:608.2h
  Rule: Life lost after it resolves is never counted

    Scenario: A Bolt late in the end step is not doubled then or next turn
      Given Alice controls "Wound Reflection"
      And Alice has "Shock" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And the game moves to the end step
      And the stack resolves
      Then Bob has 16 life
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      And the game moves to Bob's end step
      And the stack resolves
      Then Bob has 13 life
