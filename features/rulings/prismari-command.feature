Feature: Prismari Command

  @ruling:prismari-command:9485ade9 @cr:608.2b
  Rule: With every target gone it does nothing

    Scenario: Both targets are bounced
      Given Bob controls "Grizzly Bears" and "Sol Ring"
      And Alice has "Prismari Command" in hand
      And Alice has unlimited mana
      When Alice casts "Prismari Command" choosing modes 1 and 4 targeting "Grizzly Bears" and "Sol Ring"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Grizzly Bears"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Sol Ring"
      And the stack resolves
      Then Bob has "Grizzly Bears" and "Sol Ring" in hand
      And "Prismari Command" is in Alice's graveyard

  @ruling:prismari-command:3ac92d6d @cr:608.2b
  Rule: One legal target is enough

    Scenario: The Treasure is still made
      Given Bob controls "Grizzly Bears"
      And Alice has "Prismari Command" in hand
      And Alice has unlimited mana
      When Alice casts "Prismari Command" choosing modes 1 and 3 targeting "Grizzly Bears" and Alice
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice controls 1 Treasure token
