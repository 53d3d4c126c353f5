Feature: Replicating Ring

  @ruling:replicating-ring:7a05182d
  Rule: The count is checked only as its trigger resolves

    Scenario: An eighth counter from proliferating waits for the upkeep
      Given Alice controls "Replicating Ring" with 7 night counters
      When Alice applies the effect "Proliferate."
      And Alice chooses "Replicating Ring"
      Then Alice controls no tokens
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then Alice controls 8 snow artifact tokens

  @ruling:replicating-ring:615d6657 @cr:107.4h
  Rule: Its mana pays a snow cost

    Scenario: It pumps Boreal Centaur
      Given Alice controls "Replicating Ring" and "Boreal Centaur"
      When Alice taps "Replicating Ring" for {R}
      And Alice activates and resolves "Boreal Centaur"
      Then "Boreal Centaur" is 3/3
