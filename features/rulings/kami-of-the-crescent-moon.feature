Feature: Kami of the Crescent Moon

  @ruling:kami-of-the-crescent-moon:86957030 @cr:504.1 @cr:504.2
  Rule: The extra card follows the normal draw

    Scenario: One card in hand with the trigger waiting
      Given it is Alice's upkeep
      And Alice controls "Kami of the Crescent Moon"
      When the game moves to the draw step
      Then Alice has 1 card in hand
      When the stack resolves
      Then Alice has 2 cards in hand
