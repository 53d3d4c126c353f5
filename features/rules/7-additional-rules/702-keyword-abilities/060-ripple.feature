Feature: Ripple

  @cr:702.60a
  Rule: Cards of the same name among the top few may be cast free

    Scenario: A second Surging Flame is cast and the rest go under
      Given Alice has "Surging Flame" called "first" in hand
      And the top of Alice's library is "Surging Flame", 3 "Forest", "Island"
      And Alice's mana pool is {R}{R}
      When Alice casts "first" targeting Bob
      And the top of the stack resolves
      And Alice chooses yes
      And Alice casts "Surging Flame" targeting Bob
      And the stack resolves
      And Alice chooses no
      Then Bob has 16 life
      And the top of Alice's library is "Island"

  @cr:702.60b
  Rule: Each ripple triggers

    Scenario: Two instances trigger twice
      Given a custom card:
        """
        Double Swell {U}
        Instant
        Ripple 1
        Ripple 1
        You gain 1 life.
        """
      And Alice has "Double Swell" in hand
      And Alice has unlimited mana
      When Alice casts "Double Swell"
      Then the stack has 3 objects
