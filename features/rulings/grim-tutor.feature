Feature: Grim Tutor

  @ruling:grim-tutor:9803d254 @cr:701.23e
  Rule: The card is not shown

    Scenario: The Giant reaches the hand unrevealed
      Given the top of Alice's library is "Hill Giant"
      And Alice has "Grim Tutor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grim Tutor"
      And Alice chooses "Hill Giant"
      Then Alice has "Hill Giant" in hand
      And "Hill Giant" was not revealed
      And Alice has 17 life
