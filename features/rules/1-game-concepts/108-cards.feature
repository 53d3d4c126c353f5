Feature: Cards

  @cr:108.1
  Rule: The Oracle wording governs, not the printing

    Scenario: Lightning Bolt can be aimed straight at a planeswalker
      Given Bob controls "Ajani Goldmane"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Ajani Goldmane"
      Then "Ajani Goldmane" has 1 loyalty

  @cr:108.2 @cr:108.2b
  Rule: Only real cards count as cards

    Scenario: A dying token is not a card reaching the graveyard
      Given a custom card:
        """
        Tomb Clerk {B}
        Enchantment
        Whenever a creature card is put into your graveyard from anywhere, you gain 1 life.
        """
      And Alice controls "Tomb Clerk" and "Grizzly Bears"
      And Alice controls 1 1/1 white Soldier creature token
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Alice has 21 life

  @cr:108.3
  Rule: Ownership stays put when control changes

    Scenario: Stolen Bears bounce to Bob
      Given Bob controls "Grizzly Bears"
      And Alice has "Act of Treason" and "Unsummon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Act of Treason" targeting "Grizzly Bears"
      Then "Grizzly Bears" is controlled by Alice and owned by Bob
      When Alice casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Bob's hand

  @cr:108.4 @cr:108.4a
  Rule: A card that is neither spell nor permanent has no controller, so its owner stands in

    Scenario: Bob activates the Skeleton that died on Alice's side
      Given Alice controls "Reassembling Skeleton" owned by Bob
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Murder" targeting "Reassembling Skeleton"
      Then "Reassembling Skeleton" is in Bob's graveyard
      And Alice cannot activate "Reassembling Skeleton"
      And Bob can activate "Reassembling Skeleton"
