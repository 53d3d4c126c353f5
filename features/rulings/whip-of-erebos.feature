Feature: Whip of Erebos

  @ruling:whip-of-erebos:989768aa @cr:603.7b
  Rule: Countering the exile trigger keeps the creature, but not the way to the graveyard

    Scenario: The Bears stay, then are exiled instead of dying
      Given Alice controls "Whip of Erebos"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has "Stifle" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Whip of Erebos" targeting "Grizzly Bears"
      And the game moves to the end step
      And Alice casts and resolves "Stifle" targeting the top of the stack
      And the game moves to Bob's end step
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" is in exile

  @ruling:whip-of-erebos:b73a99d6
  Rule: Losing abilities does not dodge the exile

    Scenario: Silenced Bears are still exiled
      Given Alice controls "Whip of Erebos"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Whip of Erebos" targeting "Grizzly Bears"
      And Alice applies the effect "Target creature loses all abilities until end of turn." targeting "Grizzly Bears"
      And the game moves to the end step
      And the stack resolves
      Then "Grizzly Bears" is in exile

  @ruling:whip-of-erebos:9cddcb4c @cr:400.7
  Rule: A blink frees the creature

    Scenario: Blinked Bears outlast the turn
      Given Alice controls "Whip of Erebos"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Whip of Erebos" targeting "Grizzly Bears"
      And Alice applies the effect "Exile target creature, then return it to the battlefield under its owner's control." targeting "Grizzly Bears"
      And the turn ends
      Then "Grizzly Bears" is on the battlefield

  @ruling:whip-of-erebos:55a4dc79 @cr:614.6
  Rule: The creature never dies

    Scenario: Doomed Traveler leaves no Spirit
      Given Alice controls "Whip of Erebos"
      And Alice has "Doomed Traveler" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Whip of Erebos" targeting "Doomed Traveler"
      And Alice applies the effect "Destroy target creature." targeting "Doomed Traveler"
      And the stack resolves
      Then "Doomed Traveler" is in exile
      And Alice controls no tokens
