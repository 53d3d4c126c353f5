Feature: Expressive Iteration

  @ruling:expressive-iteration:9d9a8e83 @cr:305.2
  Rule: The exiled card follows the usual rules

    Scenario: An exiled land needs a land drop
      Given the top of Alice's library is "Grizzly Bears", "Hill Giant" and "Forest"
      And Alice has "Expressive Iteration" and "Island" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Expressive Iteration"
      And Alice chooses "Grizzly Bears"
      And Alice chooses "Hill Giant"
      Then Alice can play "Forest"
      When Alice plays "Island"
      Then Alice cannot play "Forest"

  @ruling:expressive-iteration:f35e932e
  Rule: An unplayed card stays exiled

    Scenario: The Bolt is stranded next turn
      Given the top of Alice's library is "Grizzly Bears", "Hill Giant" and "Lightning Bolt"
      And Alice has "Expressive Iteration" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Expressive Iteration"
      And Alice chooses "Grizzly Bears"
      And Alice chooses "Hill Giant"
      Then Alice can cast "Lightning Bolt"
      When the turn ends
      Then "Lightning Bolt" is in exile
      And Alice cannot cast "Lightning Bolt"

  @ruling:expressive-iteration:ca1bf81a @cr:406.3
  Rule: The card is exiled face up

    Scenario: The Forest lies in plain sight
      Given the top of Alice's library is "Shock", "Island", "Forest"
      And Alice has "Expressive Iteration" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Expressive Iteration"
      And Alice chooses "Shock"
      And Alice chooses "Island"
      Then "Forest" is in exile
      And "Forest" is not face down
