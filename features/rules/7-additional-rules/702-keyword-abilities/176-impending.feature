Feature: Impending

  @cr:702.176a
  Rule: Cast for its impending cost it is no creature until its time counters run out

    Scenario: The Overlord wakes in the fourth end step
      Given Alice has "Overlord of the Boilerbilges" in hand
      And Alice's mana pool is {R}{R}{R}{R}
      When Alice casts and resolves "Overlord of the Boilerbilges" using impending
      And Alice targets Bob
      Then "Overlord of the Boilerbilges" has 4 time counters
      And "Overlord of the Boilerbilges" is not a creature
      When the game moves to Alice's next end step
      And the game moves to Alice's next end step
      And the game moves to Alice's next end step
      And the stack resolves
      Then "Overlord of the Boilerbilges" is not a creature
      When the game moves to Alice's next end step
      And the stack resolves
      Then "Overlord of the Boilerbilges" is a creature
