Feature: Izzet Charm

  @ruling:izzet-charm:fe5dceb9
  Rule: Nothing comes between the draws and the discards

    Scenario: Draw triggers are still waiting after the discards
      Given Bob controls "Underworld Dreams"
      And Alice has "Izzet Charm" in hand
      And Alice has unlimited mana
      When Alice casts "Izzet Charm" choosing mode 3
      And the top of the stack resolves
      Then Alice has no cards in hand
      And Alice has 20 life
      And the stack has 2 objects
