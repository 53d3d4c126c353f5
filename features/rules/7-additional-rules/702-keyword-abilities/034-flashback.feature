Feature: Flashback

  @cr:702.34a
  Rule: The card is cast from the graveyard for its flashback cost and ends in exile

    Scenario: Think Twice draws and is exiled
      Given Alice has "Think Twice" in graveyard
      And Alice has unlimited mana
      Then "Think Twice" would cost {2}{U} using flashback
      When Alice casts and resolves "Think Twice" using flashback
      Then Alice has 1 card in hand
      And "Think Twice" is in exile

    Scenario: It is exiled when returned to hand from the stack
      Given Alice has "Think Twice" in graveyard
      And Alice has unlimited mana
      When Alice casts "Think Twice" using flashback
      And Bob applies the effect "Return target spell to its owner's hand." targeting "Think Twice"
      Then "Think Twice" is in exile
      And Alice has 0 cards in hand

    Scenario: Cast from hand it goes to the graveyard
      Given Alice has "Think Twice" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Think Twice" using flashback
      When Alice casts and resolves "Think Twice"
      Then "Think Twice" is in Alice's graveyard
      And Alice can cast "Think Twice" using flashback

    Scenario: A granted flashback also exiles
      Given Alice has "Shock" in graveyard
      And Alice has "Snapcaster Mage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Snapcaster Mage"
      And Alice casts and resolves "Shock" using flashback targeting Bob
      Then Bob has 18 life
      And "Shock" is in exile

  @cr:702.34a @cr:601.2b
  Rule: A card with two flashback costs is cast for either

    Scenario: Lier's flashback casts Think Twice for its mana cost
      Given Alice controls "Lier, Disciple of the Drowned"
      And Alice has "Think Twice" in graveyard
      And Alice's mana pool is {U}{U}{U}
      When Alice casts and resolves "Think Twice" using "Lier"
      Then Alice's mana pool is {U}
      And "Think Twice" is in exile

  @cr:702.34a
  Rule: Flashback is only for an instant or sorcery, and only from the graveyard

    Scenario: A creature card with flashback and a card in hand are both refused
      Given a custom card:
        """
        Echo Cub {1}{G}
        Creature — Bear
        Flashback {G}
        2/2
        """
      And Alice has "Echo Cub" and "Firebolt" in graveyard
      And Alice has "Think Twice" in hand
      And Alice has unlimited mana
      Then Alice can cast "Firebolt" targeting Bob using flashback
      And Alice cannot cast "Echo Cub" using flashback
      And Alice cannot cast "Think Twice" using flashback
