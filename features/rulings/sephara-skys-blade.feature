Feature: Sephara, Sky's Blade

  @ruling:sephara-skys-blade:9da11fd4 @cr:302.6
  Rule: Summoning-sick fliers can pay

    Scenario: Four new Ornithopters
      Given Alice controls "Plains"
      And Alice controls 4 "Ornithopter" summoning sick
      And Alice has "Sephara, Sky's Blade" in hand
      When Alice casts and resolves "Sephara, Sky's Blade" using its alternative cost tapping 4 "Ornithopter"
      Then "Sephara, Sky's Blade" is on the battlefield
      And Alice controls 4 tapped creatures

  @ruling:sephara-skys-blade:cc920098 @cr:118.9d
  Rule: Taxes add to the alternative cost, and mana value stays seven

    Scenario: Two lands under a tax
      Given Alice controls 3 "Plains", "Sphere of Resistance" and 4 "Ornithopter"
      And Alice has "Sephara, Sky's Blade" in hand
      When Alice casts "Sephara, Sky's Blade" using its alternative cost tapping 4 "Ornithopter"
      Then Alice controls 2 tapped lands
      And "Sephara, Sky's Blade" has mana value 7

  @ruling:sephara-skys-blade:72cb9ea3 @cr:120.6
  Rule: Losing her makes old damage lethal

    Scenario: A shocked Drake dies with her
      Given Alice controls "Sephara, Sky's Blade" and "Wind Drake"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Wind Drake"
      Then "Wind Drake" is on the battlefield
      When Alice applies the effect "Destroy target creature." targeting "Sephara, Sky's Blade"
      Then "Wind Drake" is in Alice's graveyard
