Feature: Runaway Steam-Kin

  @ruling:runaway-steam-kin:7d3fa664 @cr:603.3
  Rule: The counter comes before the spell resolves, and without it

    Scenario: It has grown while Shock is still on the stack
      Given Alice controls "Runaway Steam-Kin"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And the top of the stack resolves
      Then "Runaway Steam-Kin" has 1 +1/+1 counter
      And "Shock" is on the stack

    Scenario: It grows though Shock is countered first
      Given Alice controls "Runaway Steam-Kin"
      And Alice has "Shock" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Bob casts "Counterspell" targeting "Shock"
      And the top of the stack resolves
      Then "Shock" was countered
      And "Runaway Steam-Kin" has no counters
      When the stack resolves
      Then "Runaway Steam-Kin" has 1 +1/+1 counter

  @ruling:runaway-steam-kin:2f2f5024 @cr:603.4
  Rule: Its counters are checked once the spell is paid for, and again on resolution

    Scenario: With three counters it does not trigger
      Given Alice controls "Runaway Steam-Kin" with 3 +1/+1 counters
      And Alice has "Shock" in hand
      And Alice's mana pool is {R}
      When Alice casts "Shock" targeting Bob
      Then "Runaway Steam-Kin" has not triggered

    Scenario: Spending the three counters on the spell lets it trigger
      Given Alice controls "Runaway Steam-Kin" with 3 +1/+1 counters
      And Alice has "Shock" in hand
      When Alice casts and resolves "Shock" targeting Bob, tapping "Runaway Steam-Kin" for {R}{R}{R} while paying
      Then "Runaway Steam-Kin" has 1 +1/+1 counter

    Scenario: Of two triggers at two counters, only one adds a counter
      Given Alice controls "Runaway Steam-Kin" with 2 +1/+1 counters
      And Alice has "Shock" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      Then "Runaway Steam-Kin" has triggered 2 times
      And "Runaway Steam-Kin" has 3 +1/+1 counters

  @ruling:runaway-steam-kin:d4761fbc @cr:113.6
  Rule: It does not see itself being cast

    Scenario: Only the next red spell grows it
      Given Alice has "Runaway Steam-Kin" and "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Runaway Steam-Kin"
      Then "Runaway Steam-Kin" has no counters
      When Alice casts and resolves "Shock" targeting Bob
      Then "Runaway Steam-Kin" has 1 +1/+1 counter
