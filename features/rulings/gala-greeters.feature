Feature: Gala Greeters

  @ruling:gala-greeters:c2f348a8 @cr:700.2b
  Rule: Simultaneous triggers use up the three modes

    Scenario: Four Soldiers give each reward once
      Given Alice controls "Gala Greeters"
      When Alice applies the effect "Create four 1/1 white Soldier creature tokens."
      And the stack resolves
      Then Alice has 22 life
      And "Gala Greeters" has 1 +1/+1 counter
      And Alice controls 1 Treasure token
