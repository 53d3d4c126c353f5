Feature: Drawing a card

  @cr:121.1
  Rule: A draw takes the top card

    Scenario: Divination takes the top two
      Given the top of Alice's library is "Forest", "Island", "Mountain"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Alice has "Forest" and "Island" in hand
      And the top of Alice's library is "Mountain"

  @cr:121.2
  Rule: Several cards are several draws

    Scenario: Underworld Dreams triggers for each
      Given Bob controls "Underworld Dreams"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then "Underworld Dreams" has triggered 2 times
      And Alice has 18 life

  @cr:121.2a
  Rule: The number of cards can be replaced before any is drawn

    @pending
    Scenario: Alms Collector turns three cards into one each
      Given Bob controls "Alms Collector"
      And Alice has "Harmonize" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Harmonize"
      Then Alice has 1 card in hand
      And Bob has 1 card in hand

  @cr:121.2b
  Rule: A one-card limit cuts an instruction short and rules out an offer of more

    Scenario: Divination draws one
      Given Bob controls "Spirit of the Labyrinth"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Alice has 1 card in hand

    Scenario: An offer of two cannot be taken
      Given Bob controls "Spirit of the Labyrinth"
      And a custom card:
        """
        Open Offer {U}
        Sorcery
        You may draw two cards.
        """
      And Alice has "Open Offer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Open Offer"
      Then "Open Offer" is in Alice's graveyard
      And Alice has no cards in hand

  @cr:121.2b
  Rule: A limit on draws decides whether an optional draw of several can be chosen

    Scenario: Under Spirit of the Labyrinth Alice may draw one card but not two
      Given Bob controls "Spirit of the Labyrinth"
      When Alice applies the effect "You may draw two cards."
      Then Alice cannot choose yes
      When Alice chooses no
      And Alice applies the effect "You may draw a card."
      And Alice chooses yes
      Then Alice has 1 card in hand

  @cr:121.2c
  Rule: The active player draws first

    Scenario: With a Maniac each and no libraries, the active player wins
      Given Alice controls "Laboratory Maniac" called "hers"
      And Bob controls "Laboratory Maniac" called "his"
      And Alice's library is empty
      And Bob's library is empty
      When Bob applies the effect "Each player draws a card."
      Then Alice has won the game

  @cr:121.2d
  Rule: With shared turns the active team draws first, in the order it likes

    Scenario: On Carol and Dave's turn, the one draw that is replaced is theirs to place
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And it is Carol's turn
      And a custom card:
        """
        Short Measure {1}
        Artifact
        {0}: The next time a player would draw a card this turn, that player gains 1 life instead.
        """
      And Alice controls "Short Measure"
      When Alice activates and resolves "Short Measure"
      And Alice applies the effect "Each player draws a card."
      And Carol orders Dave to act first
      Then Dave has 0 cards in hand
      And Carol has 1 card in hand
      And Alice has 1 card in hand
      And Bob has 1 card in hand

  @cr:121.3
  Rule: An optional draw can be taken from an empty library but not against a ban

    Scenario: Alice accepts and loses
      Given Alice's library is empty
      When Alice applies the effect "You may draw a card."
      And Alice chooses yes
      Then Alice has lost the game

    Scenario: A banned draw cannot be accepted for its reward
      Given Bob controls "Maralen of the Mornsong"
      And a custom card:
        """
        Paid Study {U}
        Sorcery
        You may draw a card. If you do, you gain 3 life.
        """
      And Alice has "Paid Study" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Paid Study"
      Then "Paid Study" is in Alice's graveyard
      And Alice has 20 life

  @cr:121.3a
  Rule: The same goes for offering a draw to someone else

    Scenario: Alice makes Bob draw from nothing
      Given Bob's library is empty
      When Alice applies the effect "You may have target player draw a card." targeting Bob
      And Alice chooses yes
      Then Bob has lost the game

  @cr:121.4
  Rule: It is the attempt to draw that loses, not the empty library

    Scenario: Bob lasts until his draw step
      Given Bob's library is empty
      When the game moves to Bob's upkeep
      Then the game is not over
      When Bob passes priority
      And Alice passes priority
      Then Bob has lost the game

  @cr:121.5
  Rule: Putting a card into your hand is not drawing

    Scenario: Underworld Dreams misses it
      Given Bob controls "Underworld Dreams"
      When Alice applies the effect "Put the top card of your library into your hand."
      Then Alice has 1 card in hand
      And "Underworld Dreams" has not triggered

  @cr:121.6 @cr:121.6a
  Rule: A draw can be replaced even with no card to draw

    Scenario: Laboratory Maniac wins
      Given Alice controls "Laboratory Maniac"
      And Alice's library is empty
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then Alice has won the game

  @cr:121.6b
  Rule: A replaced draw is finished before the next one

    Scenario: The second draw dredges what the first one milled
      Given Alice has "Stinkweed Imp" in graveyard
      And the top of Alice's library is "Darkblast"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      And Alice chooses yes for "Stinkweed Imp"
      And Alice chooses yes for "Darkblast"
      Then Alice has "Stinkweed Imp" and "Darkblast" in hand

  @cr:121.6c
  Rule: A follow-up on the drawn card is lost if the draw is replaced

    Scenario: Sindbad discards nothing under Thought Reflection
      Given Alice controls "Sindbad" and "Thought Reflection"
      And the top of Alice's library is "Grizzly Bears", "Hill Giant"
      When Alice activates and resolves "Sindbad"
      Then Alice has "Grizzly Bears" and "Hill Giant" in hand

    Scenario: Alone he discards the nonland
      Given Alice controls "Sindbad"
      And the top of Alice's library is "Grizzly Bears"
      When Alice activates and resolves "Sindbad"
      Then "Grizzly Bears" is in Alice's graveyard

  @cr:121.7
  Rule: Draws made by a prevention effect come after the rest of the event

    Scenario: Alice is dealt her damage before her hand fills
      Given a custom card:
        """
        Empty Vow {W}
        Enchantment
        As long as you have no cards in hand, prevent all damage that would be dealt to you.
        """
      And Alice controls "Empty Vow"
      And Bob controls "Swans of Bryn Argoll"
      And Alice has "Inferno" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Inferno"
      Then Alice has 6 cards in hand
      And Alice has 20 life
      And Bob has 14 life

  @cr:121.8
  Rule: A card drawn in the middle of casting has no characteristics until the spell is cast

    Scenario: A Forest drawn while paying can be discarded as a card but not as a land card
      Given a custom card:
        """
        Scholar's Fast {1}
        Enchantment
        If you would gain life, draw that many cards instead.
        """
      And a custom card:
        """
        Scrap Toss {1}
        Sorcery
        As an additional cost to cast this spell, discard a card.
        Each opponent loses 2 life.
        """
      And a custom card:
        """
        Rubble Toss {1}
        Sorcery
        As an additional cost to cast this spell, discard a land card.
        Each opponent loses 3 life.
        """
      And Alice controls "Scholar's Fast" and "Pristine Talisman"
      And Alice has "Scrap Toss" and "Rubble Toss" in hand
      And the top of Alice's library is "Forest"
      Then Alice cannot cast "Rubble Toss" tapping "Pristine Talisman" for {C} while paying discarding "Forest"
      And Alice can cast "Scrap Toss" tapping "Pristine Talisman" for {C} while paying discarding "Forest"
      When Alice casts "Scrap Toss" tapping "Pristine Talisman" for {C} while paying discarding "Rubble Toss"
      Then "Forest" is in Alice's hand
      And "Forest" is a land

  @cr:121.9
  Rule: A card can be looked at as it is drawn before deciding to reveal it

    Scenario: A miracle is revealed on the draw
      Given it is Alice's upkeep
      And the top of Alice's library is "Thunderous Wrath"
      When the game moves to the draw step
      And Alice chooses yes
      Then "Thunderous Wrath" was revealed
      And the stack has 1 object
