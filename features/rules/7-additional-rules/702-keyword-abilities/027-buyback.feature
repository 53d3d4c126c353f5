Feature: Buyback

  @cr:702.27a
  Rule: A spell cast with buyback returns to hand as it resolves

    Scenario: Whispers comes back for five more mana
      Given Alice has "Whispers of the Muse" in hand
      And Alice has unlimited mana
      Then "Whispers of the Muse" would cost {5}{U} using buyback
      When Alice casts and resolves "Whispers of the Muse" using buyback
      Then "Whispers of the Muse" is in Alice's hand
      And Alice has 2 cards in hand

    Scenario: Without buyback it goes to the graveyard
      Given Alice has "Whispers of the Muse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Whispers of the Muse"
      Then "Whispers of the Muse" is in Alice's graveyard
      And Alice has 1 card in hand

    Scenario: A countered spell does not come back
      Given Alice has "Whispers of the Muse" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Whispers of the Muse" using buyback
      And Bob casts and resolves "Counterspell" targeting "Whispers of the Muse"
      Then "Whispers of the Muse" is in Alice's graveyard
