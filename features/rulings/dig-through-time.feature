Feature: Dig Through Time

  @ruling:dig-through-time:dbe726be @cr:702.66a
  Rule: Delve pays only generic mana

    Scenario: A full graveyard does not cover the blue
      Given Alice has 8 "Forest" in graveyard
      And Alice's mana pool is {U}
      And Alice has "Dig Through Time" in hand
      Then Alice cannot cast "Dig Through Time" exiling 7 "Forest"
      When Alice applies the effect "Add {U}."
      Then Alice can cast "Dig Through Time" exiling 6 "Forest"

  @ruling:dig-through-time:0b1b3524 @cr:702.66b @cr:202.3
  Rule: Delve leaves mana value alone

    Scenario: It is eight after exiling six
      Given Alice has 6 "Forest" in graveyard
      And Alice's mana pool is {U}{U}
      And Alice has "Dig Through Time" in hand
      When Alice casts "Dig Through Time" exiling 6 "Forest"
      Then "Dig Through Time" has mana value 8
      And "Dig Through Time" is on the stack
