Feature: Sylvan Library

  @ruling:sylvan-library:77e213a0 @cr:504.1
  Rule: The normal draw comes first

    @pending
    Scenario: A card is in hand while the trigger waits
      Given it is Alice's upkeep
      And Alice controls "Sylvan Library"
      When the game moves to the draw step
      Then Alice has 1 card in hand
      And the stack is the triggered ability of "Sylvan Library"

  @ruling:sylvan-library:abea7a2c
  Rule: A card drawn earlier in the turn may go back

    @pending
    Scenario: The normal draw is one of the two chosen
      Given it is Alice's upkeep
      And Alice controls "Sylvan Library"
      And the top of Alice's library is "Forest", "Island", "Mountain"
      When the game moves to the draw step
      And the stack resolves
      And Alice chooses yes
      And Alice chooses "Forest" and "Island"
      And Alice declines
      And Alice declines
      Then "Mountain" is in Alice's hand
      And "Forest" is in Alice's library
      And Alice has 1 card in hand

  @ruling:sylvan-library:5cf36400
  Rule: Any number of the two may be kept for life

    @pending
    Scenario: Keeping both costs eight
      Given it is Alice's upkeep
      And Alice controls "Sylvan Library"
      And Alice has unlimited mana
      When the game moves to the draw step
      And the stack resolves
      And Alice chooses yes
      And Alice pays
      And Alice pays
      Then Alice has 3 cards in hand
      And Alice has 12 life
