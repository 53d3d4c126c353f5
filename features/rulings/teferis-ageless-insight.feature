Feature: Teferi's Ageless Insight

  @ruling:teferis-ageless-insight:f97763a1 @cr:614.5
  Rule: Two of them quadruple a draw

    Scenario: One card becomes four
      Given Alice controls "Mirror Gallery" and 2 "Teferi's Ageless Insight"
      When Alice applies the effect "Draw a card."
      Then Alice has 4 cards in hand

  @ruling:teferis-ageless-insight:5516f147 @cr:121.5
  Rule: Putting a card into the hand is not doubled

    Scenario: One card taken and two drawn
      Given Alice controls "Teferi's Ageless Insight"
      When Alice applies the effect "Put the top card of your library into your hand."
      Then Alice has 1 card in hand
      When Alice applies the effect "Draw a card."
      Then Alice has 3 cards in hand

  @ruling:teferis-ageless-insight:f29be8b0 @cr:616.1
  Rule: The drawing player orders the replacements

    Scenario: Doubling first lets Alice skip only one of two draws
      Given Alice controls "Teferi's Ageless Insight" and "Words of Worship"
      And Alice has unlimited mana
      When Alice activates and resolves "Words of Worship"
      And Alice applies the effect "Draw a card."
      And Alice applies "Teferi's Ageless Insight" first
      Then Alice has 25 life
      And Alice has 1 card in hand
