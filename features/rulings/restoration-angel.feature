Feature: Restoration Angel

  @ruling:restoration-angel:9d42b93f @cr:110.2a
  Rule: A borrowed creature is kept for good

    Scenario: The Bears never go back
      Given Bob controls "Grizzly Bears"
      And Alice has "Restoration Angel" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Gain control of target creature until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Restoration Angel"
      And Alice chooses yes
      And the turn ends
      Then "Grizzly Bears" is controlled by Alice
