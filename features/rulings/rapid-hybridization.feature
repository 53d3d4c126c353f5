Feature: Rapid Hybridization

  @ruling:rapid-hybridization:a5a62ec1 @cr:608.2b
  Rule: An illegal target means no token

    Scenario: The Bears are bounced in response
      Given Bob controls "Grizzly Bears"
      And Alice has "Rapid Hybridization" in hand
      And Alice has unlimited mana
      When Alice casts "Rapid Hybridization" targeting "Grizzly Bears"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Grizzly Bears"
      And the stack resolves
      Then Bob controls no creatures
      And "Rapid Hybridization" is in Alice's graveyard

  @ruling:rapid-hybridization:e65f9239 @cr:702.12b
  Rule: The token comes even if the target survives

    Scenario: Darksteel Myr gains a Frog Lizard
      Given Bob controls "Darksteel Myr"
      And Alice has "Rapid Hybridization" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rapid Hybridization" targeting "Darksteel Myr"
      Then "Darksteel Myr" is on the battlefield
      And Bob controls 1 Frog Lizard token
