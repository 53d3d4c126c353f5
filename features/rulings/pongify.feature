Feature: Pongify

  @ruling:pongify:cc384c3f @cr:608.2b
  Rule: The Ape needs a legal target, but not a destroyed one

    Scenario: An indestructible target gains a companion
      Given Bob controls "Darksteel Myr"
      And Alice has "Pongify" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pongify" targeting "Darksteel Myr"
      Then "Darksteel Myr" is on the battlefield
      And Bob controls 1 Ape token

    Scenario: A bounced target leaves no Ape
      Given Bob controls "Grizzly Bears"
      And Alice has "Pongify" in hand
      And Alice has unlimited mana
      When Alice casts "Pongify" targeting "Grizzly Bears"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Grizzly Bears"
      And the stack resolves
      Then Bob controls no creatures
      And "Pongify" is in Alice's graveyard
