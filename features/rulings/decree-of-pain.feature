Feature: Decree of Pain

  @ruling:decree-of-pain:5bebddae @cr:702.29c @cr:603.3
  Rule: The cycling trigger resolves before the draw

    Scenario: The Bears die with the card still to come
      Given Alice has "Decree of Pain" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates the "cycling" ability of "Decree of Pain"
      And the top of the stack resolves
      Then Bob has "Grizzly Bears" in graveyard
      And Alice has no cards in hand
      When the stack resolves
      Then Alice has 1 card in hand

  @ruling:decree-of-pain:c7159197 @cr:113.7a
  Rule: Countering the trigger leaves the draw

    Scenario: Stifle saves the Bears only
      Given Alice has "Decree of Pain" in hand
      And Bob controls "Grizzly Bears"
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates the "cycling" ability of "Decree of Pain"
      And Bob casts and resolves "Stifle" targeting the top of the stack
      Then "Grizzly Bears" is 2/2 and on the battlefield
      And Alice has 1 card in hand
      And Alice has "Decree of Pain" in graveyard
