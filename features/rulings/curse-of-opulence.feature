Feature: Curse of Opulence

  @ruling:curse-of-opulence:e0509ea0 @cr:508.3b
  Rule: One trigger however many attack

    @pending
    Scenario: Two attackers make one Gold
      Given Alice controls 2 "Grizzly Bears"
      And Alice has "Curse of Opulence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Curse of Opulence" targeting Bob
      And Alice attacks Bob with 2 "Grizzly Bears"
      And the stack resolves
      Then Alice controls 1 Gold token

  @ruling:curse-of-opulence:37339135 @cr:508.3b
  Rule: Attacking a planeswalker is not attacking the player

    @pending
    Scenario: An attack on Jace makes no Gold
      Given Alice controls "Grizzly Bears"
      And Bob controls "Jace Beleren"
      And Alice has "Curse of Opulence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Curse of Opulence" targeting Bob
      And Alice attacks "Jace Beleren" with "Grizzly Bears"
      And the stack resolves
      Then "Curse of Opulence" has not triggered

  @ruling:curse-of-opulence:f87304ed
  Rule: It can be put on yourself

    @pending
    Scenario: Both players get Gold when Bob attacks
      Given Bob controls "Grizzly Bears"
      And Alice has "Curse of Opulence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Curse of Opulence" targeting Alice
      And the game moves to Bob's main phase
      And Bob attacks Alice with "Grizzly Bears"
      And the stack resolves
      Then Alice controls 1 Gold token
      And Bob controls 1 Gold token
