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
