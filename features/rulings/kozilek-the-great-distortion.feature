Feature: Kozilek, the Great Distortion

  @ruling:kozilek-the-great-distortion:fa26d7df @cr:107.3a @cr:602.2b
  Rule: The discarded card must match a spell on the stack

    Scenario: Bears in hand counter a two-mana spell, and a Giant does not
      Given Alice controls "Kozilek, the Great Distortion"
      And Alice has "Grizzly Bears" and "Hill Giant" in hand
      And Bob has "Lightning Strike" in hand
      And Bob has unlimited mana
      Then Alice cannot activate "Kozilek, the Great Distortion" with X=2
      When Bob casts "Lightning Strike" targeting Alice
      Then Alice cannot activate "Kozilek, the Great Distortion" with X=4
      And Alice cannot activate "Kozilek, the Great Distortion" with X=2 discarding "Hill Giant"
      When Alice activates and resolves "Kozilek, the Great Distortion" with X=2 targeting "Lightning Strike" discarding "Grizzly Bears"
      Then "Lightning Strike" was countered

    Scenario: With no matching card it cannot be activated until one is drawn
      Given Alice controls "Kozilek, the Great Distortion"
      And the top of Alice's library is "Sol Ring"
      And Alice has "Hill Giant" in hand
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      Then Alice cannot activate "Kozilek, the Great Distortion" with X=1
      And Alice cannot activate "Kozilek, the Great Distortion" with X=4
      When Alice applies the effect "Draw a card."
      Then Alice can activate "Kozilek, the Great Distortion" with X=1

  @ruling:kozilek-the-great-distortion:95d5435a @cr:603.4
  Rule: The hand is counted without Kozilek, on casting and again on resolution

    Scenario: With six other cards it draws one
      Given Alice has "Kozilek, the Great Distortion" in hand
      And Alice has 6 cards in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kozilek, the Great Distortion"
      Then Alice has 7 cards in hand

    Scenario: With seven other cards it does not trigger
      Given Alice has "Kozilek, the Great Distortion" in hand
      And Alice has 7 cards in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kozilek, the Great Distortion"
      Then "Kozilek, the Great Distortion" has not triggered

    Scenario: A hand filled in response draws no more
      Given Alice has "Kozilek, the Great Distortion" in hand
      And Alice has 6 cards in hand
      And Alice has unlimited mana
      When Alice casts "Kozilek, the Great Distortion"
      And Alice applies the effect "Draw two cards."
      And the stack resolves
      Then Alice has 8 cards in hand

  @ruling:kozilek-the-great-distortion:4bd0bec6 @cr:202.3e
  Rule: X is zero in the hand and as chosen on the stack

    Scenario: A discarded Blaze counters a one-mana spell
      Given Alice controls "Kozilek, the Great Distortion"
      And Alice has "Blaze" in hand
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And Alice activates and resolves "Kozilek, the Great Distortion" with X=1 targeting "Shock"
      Then "Shock" was countered

    Scenario: A Blaze for three takes a four-mana card
      Given it is Bob's turn
      And Alice controls "Kozilek, the Great Distortion"
      And Alice has "Shock" and "Hill Giant" in hand
      And Bob has "Blaze" in hand
      And Bob has unlimited mana
      When Bob casts "Blaze" with X=3 targeting Alice
      Then Alice cannot activate "Kozilek, the Great Distortion" with X=1
      When Alice activates and resolves "Kozilek, the Great Distortion" with X=4 targeting "Blaze"
      Then "Blaze" was countered
