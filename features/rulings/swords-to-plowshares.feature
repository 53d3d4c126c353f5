Feature: Swords to Plowshares

  @ruling:swords-to-plowshares:c37c4f14 @cr:608.2h
  Rule: The life gained is the power the creature last had in play

    Scenario: A pumped Bears is worth five life
      Given Bob controls "Grizzly Bears"
      And Alice has "Swords to Plowshares" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Swords to Plowshares" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in exile
      And Bob has 25 life
