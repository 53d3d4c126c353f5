Feature: Sanctum Weaver

  @ruling:sanctum-weaver:ebf2e475 @cr:605.3b
  Rule: Its ability skips the stack

    Scenario: Two mana arrive at once
      Given Alice controls "Sanctum Weaver" and "Glorious Anthem"
      When Alice taps "Sanctum Weaver" for mana
      And Alice chooses white
      Then Alice's mana pool is {W}{W}
      And the stack is empty
