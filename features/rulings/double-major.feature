Feature: Double Major

  @ruling:double-major:b5cc5ce6 @cr:707.10f @cr:608.3f
  Rule: The copied creature spell resolves into a token

    Scenario: The token Visionary enters and draws
      Given Alice has "Elvish Visionary" and "Double Major" in hand
      And Alice has unlimited mana
      When Alice casts "Elvish Visionary"
      And Alice casts and resolves "Double Major" targeting "Elvish Visionary"
      Then the "Elvish Visionary" token is on the battlefield
      And Alice controls 2 creatures
      And Alice has 2 cards in hand
