Feature: Buried Alive

  @ruling:buried-alive:261cc9e4
  Rule: Fewer than three may be found

    Scenario: One of two creatures is buried
      Given the top of Alice's library is "Grizzly Bears" and "Hill Giant"
      And Alice has "Buried Alive" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Buried Alive"
      And Alice chooses "Grizzly Bears"
      Then Alice has "Grizzly Bears" in graveyard
      And "Hill Giant" is in Alice's library
