Feature: Ravenous

  @cr:702.156a
  Rule: It enters with X counters, and draws a card if X is at least 5

    Scenario: X of 5 draws
      Given Alice has "Tervigon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tervigon" with X=5
      Then "Tervigon" has 5 +1/+1 counter
      And Alice has 1 card in hand

    Scenario: X of 4 does not
      Given Alice has "Tervigon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tervigon" with X=4
      Then "Tervigon" has 4 +1/+1 counter
      And Alice has 0 cards in hand
