Feature: Brainstorm

  @ruling:brainstorm:62dc8138 @cr:704.4
  Rule: Nothing is checked between drawing and putting back

    Scenario: Draw triggers wait until two cards are back
      Given Bob controls "Underworld Dreams"
      And Alice has "Brainstorm" in hand
      And Alice has unlimited mana
      When Alice casts "Brainstorm"
      And the top of the stack resolves
      Then Alice has 1 card in hand
      And Alice has 20 life
      And the stack has 3 objects
