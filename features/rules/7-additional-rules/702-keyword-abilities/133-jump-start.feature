Feature: Jump-start

  @cr:702.133a
  Rule: The card is cast from the graveyard for its cost and a discard, and is then exiled

    Scenario: Radical Idea is cast once more
      Given Alice has "Radical Idea" in graveyard
      And Alice has "Grizzly Bears" in hand
      And Alice's mana pool is {U}{U}
      When Alice casts and resolves "Radical Idea" using jump-start discarding "Grizzly Bears"
      Then "Radical Idea" is in exile
      And "Grizzly Bears" is in Alice's graveyard
      And Alice has 1 card in hand
      And Alice's mana pool is empty
