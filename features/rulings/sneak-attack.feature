Feature: Sneak Attack

  @ruling:sneak-attack:a7d1c88e @cr:603.7c
  Rule: A creature that left and came back is kept

    Scenario: A blinked Wurm stays
      Given Alice controls "Sneak Attack"
      And Alice has "Craw Wurm" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Sneak Attack"
      And Alice chooses "Craw Wurm"
      And Alice applies the effect "Exile target creature, then return it to the battlefield under its owner's control." targeting "Craw Wurm"
      And the turn ends
      Then "Craw Wurm" is on the battlefield

    Scenario: A stolen one cannot be sacrificed
      Given Alice controls "Sneak Attack"
      And Alice has "Craw Wurm" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Sneak Attack"
      And Alice chooses "Craw Wurm"
      And Bob applies the effect "Gain control of target creature." targeting "Craw Wurm"
      And the turn ends
      Then "Craw Wurm" is on the battlefield
