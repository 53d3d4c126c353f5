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

  @ruling:wound-reflection:797f3c50
  Rule: It counts all the life lost this turn, however and whenever it was lost

    Scenario: Damage, a payment and a loss from before it arrived all count
      Given Alice has "Shock" and "Wound Reflection" in hand
      And Bob controls "Mana Confluence"
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Bob taps "Mana Confluence" for {G}
      And Bob applies the effect "You lose 3 life."
      And Alice casts and resolves "Wound Reflection"
      And the game moves to the end step
      And the stack resolves
      Then Bob has 8 life

    Scenario: Life lost in response to the trigger counts too
      Given Alice controls "Wound Reflection"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When the game moves to the end step
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 16 life
      And Alice has 20 life

  @ruling:wound-reflection:b3fe47c2
  Rule: Each copy counts the loss caused by the ones before it

    Scenario: One life lost becomes eight under three of them
      Given Alice controls 3 "Wound Reflection"
      When Bob applies the effect "You lose 1 life."
      And the game moves to the end step
      And the top of the stack resolves
      Then Bob has 18 life
      When the top of the stack resolves
      Then Bob has 16 life
      When the top of the stack resolves
      Then Bob has 12 life
