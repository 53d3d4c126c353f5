Feature: Scavenge

  @cr:702.97a
  Rule: The card is exiled from the graveyard for counters equal to its power

    Scenario: The Beetle gives two counters
      Given Alice has "Drudge Beetle" in graveyard
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Drudge Beetle" targeting "Grizzly Bears"
      Then "Grizzly Bears" has 2 +1/+1 counter
      And "Drudge Beetle" is in exile
