Feature: Shivan Reef

  @ruling:shivan-reef:e655291b @cr:105.2c
  Rule: The damage comes from a colorless source

    Scenario: Protection against red damage does not help
      Given Alice controls "Shivan Reef" and "Sphere of Law"
      When Alice taps "Shivan Reef" for {R}
      Then Alice has 19 life
      And "Shivan Reef" is colorless

  @ruling:shivan-reef:7ae5b7a0 @cr:605.3b
  Rule: The damage is part of the mana ability

    Scenario: Life drops with nothing on the stack
      Given Alice controls "Shivan Reef"
      When Alice taps "Shivan Reef" for {U}
      Then Alice has 19 life
      And Alice's mana pool is {U}
      And the stack is empty
