Feature: Go for the Throat

  @ruling:go-for-the-throat:3a7adf60 @cr:608.2b
  Rule: A target that has become an artifact is illegal

    Scenario: Liquimetal Coating saves the Bears
      Given Bob controls "Grizzly Bears" and "Liquimetal Coating"
      And Alice has "Go for the Throat" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Go for the Throat" targeting "Grizzly Bears"
      And Bob activates and resolves "Liquimetal Coating" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And Alice has "Go for the Throat" in graveyard
