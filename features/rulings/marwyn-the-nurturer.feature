Feature: Marwyn, the Nurturer

  @ruling:marwyn-the-nurturer:fc8e9705 @cr:605.3b
  Rule: Her ability skips the stack

    Scenario: Three mana arrive at once
      Given Alice controls "Marwyn, the Nurturer" with 2 +1/+1 counters
      When Alice taps "Marwyn, the Nurturer" for mana
      Then Alice's mana pool is {G}{G}{G}
      And the stack is empty
