Feature: Setessan Champion

  @ruling:setessan-champion:d0f2d707 @cr:609.3
  Rule: The card comes even if she has left

    Scenario: Killed in response
      Given Alice controls "Setessan Champion"
      When "Glorious Anthem" enters under Alice's control
      And Alice applies the effect "Destroy target creature." targeting "Setessan Champion"
      And the stack resolves
      Then Alice has 1 card in hand

  @ruling:setessan-champion:23b262e7 @cr:608.3b
  Rule: An Aura that loses its target never enters

    Scenario: Only the Aura that lands draws
      Given Alice controls "Setessan Champion" and "Grizzly Bears"
      And Alice has "Holy Strength" and "Rancor" in hand
      And Alice has unlimited mana
      When Alice casts "Holy Strength" targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Setessan Champion" has not triggered
      When Alice casts and resolves "Rancor" targeting "Setessan Champion"
      Then Alice has 1 card in hand
