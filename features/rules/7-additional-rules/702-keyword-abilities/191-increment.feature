Feature: Increment

  @cr:702.191a
  Rule: It grows when you spend more mana on a spell than its power or toughness

    Scenario: One mana is too little and two is enough
      Given Alice controls "Cuboid Colony"
      And Alice has "Shock" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      Then "Cuboid Colony" has no counters
      When Alice casts and resolves "Grizzly Bears"
      Then "Cuboid Colony" has 1 +1/+1 counter

  @cr:702.191b
  Rule: Each increment triggers

    Scenario: Two instances give two counters
      Given Alice controls "Cuboid Colony"
      And Alice has "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gains increment until end of turn." targeting "Cuboid Colony"
      And Alice casts and resolves "Hill Giant"
      Then "Cuboid Colony" has 2 +1/+1 counter
