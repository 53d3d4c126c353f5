Feature: Rift Bolt

  @ruling:rift-bolt:e602e8e5 @cr:702.62a @cr:601.2c
  Rule: Targets are picked when the suspended card is cast

    Scenario: It hits a creature that arrived after it was suspended
      Given Alice has "Rift Bolt" in hand
      And Alice has unlimited mana
      When Alice suspends "Rift Bolt"
      And "Hill Giant" enters under Bob's control
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice casts "Rift Bolt" targeting "Hill Giant"
      And the stack resolves
      Then "Hill Giant" died
