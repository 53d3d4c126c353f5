Feature: Black Market

  @ruling:black-market:b34f9310 @cr:603.2
  Rule: The mana cannot be declined

    Scenario: Two counters add two black
      Given it is Alice's upkeep
      And Alice controls "Black Market" with 2 charge counters
      When the game moves to the main phase
      And the stack resolves
      Then Alice's mana pool is {B}{B}
