Feature: Dredge

  @cr:702.52a
  Rule: A draw may be replaced by milling and returning the card

    Scenario: The Mossdog comes back for three cards
      Given Alice has "Greater Mossdog" in graveyard
      When Alice applies the effect "Draw a card."
      And Alice chooses yes
      Then "Greater Mossdog" is in Alice's hand
      And Alice has 1 card in hand
      And Alice has 3 cards in graveyard

    Scenario: It replaces one of two draws
      Given Alice has "Greater Mossdog" in graveyard
      When Alice applies the effect "Draw two cards."
      And Alice chooses yes
      Then "Greater Mossdog" is in Alice's hand
      And Alice has 2 cards in hand

  @cr:702.52b
  Rule: Dredge needs enough cards in the library

    Scenario: With two cards left Alice simply draws
      Given Alice has "Greater Mossdog" in graveyard
      And Alice's library is 2 "Forest"
      When Alice applies the effect "Draw a card."
      Then "Greater Mossdog" is in Alice's graveyard
      And Alice has 1 card in hand
      And "Greater Mossdog" has dredge
