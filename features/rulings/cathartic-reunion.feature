Feature: Cathartic Reunion

  @ruling:cathartic-reunion:53fc256d @cr:118.3 @cr:118.8
  Rule: Two other cards are needed

    Scenario: One spare card is too few
      Given Alice has 1 card in hand
      And Alice has "Cathartic Reunion" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Cathartic Reunion"
      When Alice applies the effect "Draw a card."
      And Alice casts and resolves "Cathartic Reunion"
      Then Alice has 3 cards in hand
