Feature: Anointed Procession

  @ruling:anointed-procession:2f49f5f2 @cr:614.1a
  Rule: The extra tokens are identical to the first ones

    Scenario: Raise the Alarm makes four matching Soldiers
      Given Alice controls "Anointed Procession"
      And Alice has "Raise the Alarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise the Alarm"
      Then Alice controls 4 1/1 white Soldier creature tokens

  @ruling:anointed-procession:8ab657f1 @cr:614.1a
  Rule: Every kind of token is doubled

    Scenario: Bestial Menace makes two of each
      Given Alice controls "Anointed Procession"
      And Alice has "Bestial Menace" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bestial Menace"
      Then Alice controls 2 Snake tokens
      And Alice controls 2 Wolf tokens
      And Alice controls 2 Elephant tokens

  @ruling:anointed-procession:8e7fd093 @cr:614.5
  Rule: Two Processions quadruple

    Scenario: Raise the Alarm makes eight
      Given Alice controls 2 "Anointed Procession"
      And Alice has "Raise the Alarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise the Alarm"
      Then Alice controls 8 Soldier tokens

  @ruling:anointed-procession:73a6f384 @cr:603.7c
  Rule: Later instructions cover the extra tokens

    Scenario: Both Splinter Twin tokens are exiled
      Given Alice controls "Anointed Procession" and "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Grizzly Bears"
      Then Alice controls 2 tokens
      When the game moves to the end step
      And the stack resolves
      Then Alice controls no tokens
