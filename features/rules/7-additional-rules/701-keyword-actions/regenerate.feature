Feature: Regenerate and heal

  @cr:701.8c @cr:701.19a
  Rule: A shield replaces the next destruction this turn

    Scenario: The Troll is tapped and healed once, and dies the second time
      Given Alice controls "Cudgel Troll"
      And "Cudgel Troll" has 2 damage
      And Alice has unlimited mana
      When Alice activates and resolves "Cudgel Troll"
      Then "Cudgel Troll" is untapped
      When Bob applies the effect "Destroy target creature." targeting "Cudgel Troll"
      Then "Cudgel Troll" is tapped and on the battlefield
      And "Cudgel Troll" has 0 damage
      When Bob applies the effect "Destroy target creature." targeting "Cudgel Troll"
      Then "Cudgel Troll" is in Alice's graveyard

    Scenario: A regenerated attacker leaves combat
      Given Alice controls "Cudgel Troll"
      And Alice has unlimited mana
      When Alice attacks Bob with "Cudgel Troll"
      And Alice activates and resolves "Cudgel Troll"
      And Bob applies the effect "Destroy target creature." targeting "Cudgel Troll"
      And combat ends
      Then "Cudgel Troll" is tapped and on the battlefield
      And Bob has 20 life

    Scenario: The shield is gone next turn
      Given Alice controls "Drudge Skeletons"
      And Alice has unlimited mana
      When Alice activates and resolves "Drudge Skeletons"
      And the turn ends
      And Bob applies the effect "Destroy target creature." targeting "Drudge Skeletons"
      Then "Drudge Skeletons" is in Alice's graveyard

  @cr:701.19a
  Rule: A regeneration shield protects only its own permanent, and only once

    Scenario: The Bears die beside the shielded Skeletons, which die the second time
      Given Alice controls "Grizzly Bears" and "Drudge Skeletons"
      And Alice has unlimited mana
      When Alice activates and resolves "Drudge Skeletons"
      And Alice applies the effect "Destroy all creatures."
      Then "Grizzly Bears" died
      And "Drudge Skeletons" is tapped and on the battlefield
      When Alice applies the effect "Destroy all creatures."
      Then "Drudge Skeletons" died

  @cr:701.19b
  Rule: Static regeneration works every time

    Scenario: Mossbridge Troll survives twice
      Given Alice controls "Mossbridge Troll"
      When Bob applies the effect "Destroy target creature." targeting "Mossbridge Troll"
      And Bob applies the effect "Destroy target creature." targeting "Mossbridge Troll"
      Then "Mossbridge Troll" is tapped and on the battlefield

  @cr:701.19c
  Rule: "Can't be regenerated" allows the shield but ignores it

    Scenario: The Skeletons make a shield and die to Wrath of God
      Given Bob controls "Drudge Skeletons"
      And Bob has unlimited mana
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts "Wrath of God"
      And Bob activates and resolves "Drudge Skeletons"
      Then "Drudge Skeletons" is in Bob's graveyard

  @cr:701.69a
  Rule: Healing removes marked damage

    @pending
    Scenario: The healed Giant survives a second Shock
      Given Alice controls "Hill Giant"
      And "Hill Giant" has 2 damage
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice applies the effect "All damage already dealt to target creature is healed." targeting "Hill Giant"
      And Bob casts and resolves "Shock" targeting "Hill Giant"
      Then "Hill Giant" is on the battlefield
      And "Hill Giant" has 2 damage
