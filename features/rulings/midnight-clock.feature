Feature: Midnight Clock

  @ruling:midnight-clock:e74e8e6e @cr:602.2b
  Rule: It can help pay for its own counter

    Scenario: Its blue mana and two lands add an hour
      Given Alice controls "Midnight Clock" and 2 "Forest"
      When Alice taps "Midnight Clock" for mana
      And Alice activates and resolves "Midnight Clock"
      Then "Midnight Clock" has 1 hour counter

  @ruling:midnight-clock:bcbeaf1b @cr:122.7
  Rule: Jumping past twelve still triggers it

    Scenario: Eleven to thirteen
      Given Alice controls "Midnight Clock" with 11 hour counters
      And Alice controls "Doubling Season"
      And Alice has unlimited mana
      When Alice activates and resolves "Midnight Clock"
      Then Alice has 7 cards in hand
      And "Midnight Clock" is in exile

  @ruling:midnight-clock:d2887f00 @cr:400.7
  Rule: If it leaves first it is not exiled

    Scenario: Destroyed in response, it is shuffled in instead
      Given Alice controls "Midnight Clock" with 11 hour counters
      And Alice has unlimited mana
      When Alice activates "Midnight Clock"
      And the top of the stack resolves
      And Alice applies the effect "Destroy target permanent." targeting "Midnight Clock"
      And the stack resolves
      Then Alice has 7 cards in hand
      And "Midnight Clock" was not exiled
