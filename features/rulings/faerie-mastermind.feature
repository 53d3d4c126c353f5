Feature: Faerie Mastermind

  @ruling:faerie-mastermind:8814bb82
  Rule: It need not have seen the first draw

    Scenario: It arrives between Bob's two draws
      Given Alice has "Faerie Mastermind" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Draw a card."
      And Alice casts and resolves "Faerie Mastermind"
      And Bob applies the effect "Draw a card."
      And the stack resolves
      Then Alice has 1 card in hand
      And "Faerie Mastermind" has triggered 1 time
