Feature: Gamble

  @ruling:gamble:66da5ecb
  Rule: No one acts between the search and the discard

    Scenario: A fetched Bolt is discarded before it can be cast
      Given the top of Alice's library is "Lightning Bolt"
      And Alice has "Gamble" in hand
      And Alice has unlimited mana
      When Alice casts "Gamble"
      And the top of the stack resolves
      And Alice chooses "Lightning Bolt"
      Then Alice has "Lightning Bolt" in graveyard
      And the stack is empty

  @ruling:gamble:8d1beea9 @cr:701.9b
  Rule: The fetched card may be the one discarded

    Scenario: The random discard hits the Giant
      Given the top of Alice's library is "Hill Giant"
      And Alice has "Grizzly Bears" in hand
      And Alice has "Gamble" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gamble"
      And Alice chooses "Hill Giant"
      And "Hill Giant" is picked at random
      Then Alice has "Hill Giant" in graveyard
      And Alice has "Grizzly Bears" in hand
