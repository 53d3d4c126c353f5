Feature: Karmic Guide

  @ruling:karmic-guide:aad3c929 @cr:702.30a
  Rule: Echo may be left unpaid

    Scenario: Alice declines and sacrifices it
      Given Alice has "Karmic Guide" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Karmic Guide"
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice declines
      Then "Karmic Guide" was sacrificed

  @ruling:karmic-guide:9edd6421 @cr:702.30a
  Rule: A change of control brings echo back

    Scenario: Bob owes echo for a stolen Guide
      Given Alice controls "Karmic Guide"
      When Bob applies the effect "Gain control of target creature." targeting "Karmic Guide"
      And the game moves to Bob's upkeep
      And the stack resolves
      And Bob declines
      Then "Karmic Guide" was sacrificed
