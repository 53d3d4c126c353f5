Feature: Archfiend of Ifnir

  @ruling:archfiend-of-ifnir:60488ff7 @cr:603.3
  Rule: The trigger resolves before the cycling draw

    Scenario: The counter lands first
      Given Alice controls "Archfiend of Ifnir"
      And Alice has "Forgotten Cave" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates the "cycling" ability of "Forgotten Cave"
      And the top of the stack resolves
      Then "Grizzly Bears" is 1/1
      And Alice has no cards in hand

  @ruling:archfiend-of-ifnir:ce7d0a70 @cr:702.29d
  Rule: Cycling triggers it once

    Scenario: One counter for one cycled card
      Given Alice controls "Archfiend of Ifnir"
      And Alice has "Forgotten Cave" in hand
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves the "cycling" ability of "Forgotten Cave"
      Then "Hill Giant" has 1 -1/-1 counter

  @ruling:archfiend-of-ifnir:3cc5e27a @cr:514.3a
  Rule: Discarding to hand size triggers it

    Scenario: Bob's Giant shrinks during cleanup
      Given Alice controls "Archfiend of Ifnir"
      And Alice has 8 cards in hand
      And Bob controls "Hill Giant"
      When the turn ends
      Then "Hill Giant" has 1 -1/-1 counter

  @ruling:archfiend-of-ifnir:780e1377 @cr:701.9a
  Rule: It rewards discarding but offers no way to discard

    Scenario: Nothing happens until One with Nothing empties the hand
      Given Alice controls "Archfiend of Ifnir"
      And Bob controls "Hill Giant"
      And Alice has "Forest" and "One with Nothing" in hand
      And Alice has unlimited mana
      Then Alice cannot activate "Archfiend of Ifnir"
      And Alice cannot activate "Forest"
      When Alice casts and resolves "One with Nothing"
      Then "Hill Giant" has 1 -1/-1 counter
