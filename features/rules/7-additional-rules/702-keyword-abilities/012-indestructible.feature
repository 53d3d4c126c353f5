Feature: Indestructible

  @cr:702.12a @cr:702.12b
  Rule: Neither lethal damage nor a destroy effect removes it

    Scenario: The Myr survives a Bolt and a Murder
      Given Alice controls "Darksteel Myr"
      And Bob has "Lightning Bolt" and "Murder" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting "Darksteel Myr"
      And Bob casts and resolves "Murder" targeting "Darksteel Myr"
      Then "Darksteel Myr" is on the battlefield
      And "Darksteel Myr" has 3 damage

    Scenario: Zero toughness is not destruction
      Given Alice controls "Darksteel Myr"
      When Bob applies the effect "Target creature gets -1/-1 until end of turn." targeting "Darksteel Myr"
      Then "Darksteel Myr" is in Alice's graveyard
      And "Darksteel Myr" was not destroyed
