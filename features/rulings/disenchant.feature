Feature: Disenchant

  @ruling:disenchant:69ac6b37 @cr:608.2b
  Rule: It is not modal, so a change of type does not matter

    Scenario: An artifact turned enchantment is still destroyed
      Given Bob controls "Sol Ring"
      And Alice has "Disenchant" in hand
      And Alice has unlimited mana
      When Alice casts "Disenchant" targeting "Sol Ring"
      And Bob applies the effect "Target artifact becomes an enchantment until end of turn." targeting "Sol Ring"
      And the stack resolves
      Then Bob has "Sol Ring" in graveyard
