Feature: Sai, Master Thopterist

  @ruling:sai-master-thopterist:4de64c93 @cr:113.7a
  Rule: The Thopter comes even if the artifact is countered

    Scenario: Sol Ring is countered
      Given Alice controls "Sai, Master Thopterist"
      And Alice has "Sol Ring" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Sol Ring"
      And Bob casts and resolves "Counterspell" targeting "Sol Ring"
      Then Alice controls 1 Thopter token
      And "Sol Ring" is in Alice's graveyard
