Feature: Discard and mill

  @cr:701.9a @cr:701.9b
  Rule: The discarding player chooses, unless the effect says otherwise

    Scenario: Bob picks what Mind Rot takes
      Given Alice has "Mind Rot" in hand
      And Alice has unlimited mana
      And Bob has "Grizzly Bears", "Hill Giant" and "Forest" in hand
      When Alice casts and resolves "Mind Rot" targeting Bob
      And Bob discards "Grizzly Bears" and "Forest"
      Then Bob has "Grizzly Bears" and "Forest" in graveyard
      And "Hill Giant" is in Bob's hand

    Scenario: Alice picks what Coercion takes
      Given Alice has "Coercion" in hand
      And Alice has unlimited mana
      And Bob has "Grizzly Bears" and "Hill Giant" in hand
      When Alice casts and resolves "Coercion" targeting Bob
      And Alice chooses "Hill Giant"
      Then "Hill Giant" is in Bob's graveyard
      And "Grizzly Bears" is in Bob's hand

    Scenario: Chance picks a random discard
      Given Bob has "Grizzly Bears" and "Hill Giant" in hand
      When Alice applies the effect "Target player discards a card at random." targeting Bob
      And "Hill Giant" is picked at random
      Then "Hill Giant" is in Bob's graveyard
      And "Grizzly Bears" is in Bob's hand

  @cr:701.9c
  Rule: A card discarded unseen into a hidden zone has no known characteristics

    @pending
    Scenario: A nonland card put back with Library of Leng earns no counter
      Given Alice controls "Library of Leng" and "Grizzly Bears"
      And the top of Alice's library is "Hill Giant"
      When Alice applies the effect "Target creature connives." targeting "Grizzly Bears"
      And Alice chooses yes
      Then "Hill Giant" was discarded
      And the top of Alice's library is "Hill Giant"
      And "Grizzly Bears" has no counters

  @cr:701.17a
  Rule: Milling moves cards from the top of the library to the graveyard

    Scenario: Two cards go and the third is on top
      Given the top of Bob's library is "Grizzly Bears", "Hill Giant", "Craw Wurm"
      When Alice applies the effect "Target player mills two cards." targeting Bob
      Then Bob has "Grizzly Bears" and "Hill Giant" in graveyard
      And the top of Bob's library is "Craw Wurm"

  @cr:701.17b
  Rule: Nobody mills more cards than they have

    Scenario: Tome Scour takes the last two cards and Bob plays on
      Given Bob's library is "Grizzly Bears", "Hill Giant"
      And Alice has "Tome Scour" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tome Scour" targeting Bob
      Then Bob has 2 cards in graveyard
      And the game is not over

    Scenario: Millikin cannot pay its cost from an empty library
      Given Alice controls 2 "Millikin"
      And Alice's library is "Forest"
      When Alice activates and resolves the first "Millikin"
      Then Alice cannot activate the second "Millikin" because of rule 701.17b

  @cr:701.17c
  Rule: A milled card is found in whichever public zone it reached

    Scenario: A card milled into exile still gives its mana value
      Given Bob controls "Rest in Peace"
      And the top of Alice's library is "Hill Giant"
      When Alice applies the effect "Mill a card. You gain life equal to the milled card's mana value."
      Then "Hill Giant" is in exile
      And Alice has 24 life

  @cr:701.17d
  Rule: If one milled card becomes several, their values add up

    @pending
    Scenario: Bruvac turns four life into six
      Given Bob controls "Bruvac the Grandiloquent"
      And the top of Alice's library is "Hill Giant", "Grizzly Bears"
      When Alice applies the effect "Mill a card. You gain life equal to the milled card's mana value."
      Then Alice has 26 life

  @cr:701.17b
  Rule: A player can't choose to mill more cards than their library has

    Scenario: Mineshaft Spider offers nothing over a library of one
      Given Alice's library is "Forest"
      When "Mineshaft Spider" enters under Alice's control
      And the stack resolves
      Then Alice's library is "Forest"

    Scenario: It can mill a library of exactly two
      Given Alice's library is "Forest", "Island"
      When "Mineshaft Spider" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      Then Alice's library is empty

  @cr:701.9b
  Rule: A card discarded at random for a cost may be any card in the hand

    Scenario: Amok takes either card
      Given Alice controls "Amok" and "Grizzly Bears"
      And Alice has "Shock" and "Forest" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Amok" targeting "Grizzly Bears"
      Then Alice has no choice to make
      And Alice has 1 card in hand
      And it is possible that "Shock" was discarded
      And it is possible that "Forest" was discarded
