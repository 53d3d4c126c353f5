Feature: Vandalblast

  @ruling:vandalblast:12b4b66f @cr:702.96b
  Rule: It has one target normally and none when overloaded

    Scenario: Overload gets past hexproof
      Given Bob controls "Sol Ring", "Ornithopter" and "Leonin Abunas"
      And Alice has "Vandalblast" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Vandalblast" targeting "Sol Ring"
      When Alice casts and resolves "Vandalblast" using overload
      Then "Sol Ring" is in Bob's graveyard
      And "Ornithopter" is in Bob's graveyard
