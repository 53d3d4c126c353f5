Feature: Spree

  @cr:702.172a
  Rule: Each chosen mode adds its cost

    Scenario: Both modes cost five mana
      Given Alice has "Explosive Derailment" in hand
      And Bob controls "Grizzly Bears" and "Sol Ring"
      And Alice's mana pool is {R}{R}{R}{R}{R}
      Then "Explosive Derailment" would cost {2}{R} choosing mode 1
      When Alice casts and resolves "Explosive Derailment" choosing modes 1 and 2 targeting "Grizzly Bears" and "Sol Ring"
      Then Bob controls no permanents
      And Alice's mana pool is empty
