Feature: Frantic Search

  @ruling:frantic-search:41db7619 @cr:115.10
  Rule: The lands are chosen on resolution and may be anyone's

    Scenario: Bob's Forest is untapped
      Given Bob controls "Forest" tapped
      And Alice has "Frantic Search" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Frantic Search"
      And Alice chooses "Forest"
      Then "Forest" is untapped

  @ruling:frantic-search:e503bdbd
  Rule: Nothing comes between the draws and the discards

    Scenario: Draw triggers are still waiting after the discards
      Given Bob controls "Underworld Dreams"
      And Alice has "Frantic Search" in hand
      And Alice has unlimited mana
      When Alice casts "Frantic Search"
      And the top of the stack resolves
      Then Alice has no cards in hand
      And Alice has 20 life
      And the stack has 2 objects
