Feature: Mana Crypt

  @ruling:mana-crypt:3e06461e @cr:705.2
  Rule: The flip and the damage are one resolution

    Scenario: A lost flip hurts at once
      Given it is Bob's end step
      And Alice controls "Mana Crypt"
      When the game moves to Alice's next upkeep
      And the top of the stack resolves
      And Alice loses the flip
      Then Alice has 17 life
      And the stack is empty
