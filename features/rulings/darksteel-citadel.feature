Feature: Darksteel Citadel

  @ruling:darksteel-citadel:74eff670 @cr:305.9
  Rule: It is played as a land, never cast

    Scenario: It uses the land drop and no stack
      Given Alice has "Darksteel Citadel" in hand
      And Alice has "Forest" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Darksteel Citadel"
      When Alice plays "Darksteel Citadel"
      Then "Darksteel Citadel" has indestructible
      And the stack is empty
      And Alice cannot play "Forest"
