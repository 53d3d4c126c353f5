Feature: Bloodthirst

  @cr:702.54a
  Rule: It enters with counters if an opponent was dealt damage this turn

    Scenario: Damage gives the counter
      Given Alice has "Bloodrage Vampire" and "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Bloodrage Vampire"
      Then "Bloodrage Vampire" is 4/2

    Scenario: Loss of life does not
      Given Alice has "Bloodrage Vampire" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Each opponent loses 2 life."
      And Alice casts and resolves "Bloodrage Vampire"
      Then "Bloodrage Vampire" is 3/1
      And "Bloodrage Vampire" has bloodthirst

  @cr:702.54b
  Rule: Bloodthirst X counts all the damage

    Scenario: Five damage gives five counters
      Given Alice has "Petrified Wood-Kin", "Shock" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      And Alice casts and resolves "Petrified Wood-Kin"
      Then "Petrified Wood-Kin" has 5 +1/+1 counter

  @cr:702.54c
  Rule: Each bloodthirst applies

    Scenario: Two instances add up
      Given a custom card:
        """
        Gore Hound {R}
        Creature — Dog
        Bloodthirst 1
        Bloodthirst 2
        1/1
        """
      And Alice has "Gore Hound" and "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Gore Hound"
      Then "Gore Hound" has 3 +1/+1 counter
