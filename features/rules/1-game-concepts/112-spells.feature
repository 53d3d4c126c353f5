Feature: Spells

  @cr:112.1
  Rule: A card is a spell on the stack from casting until it resolves or is countered

    Scenario: The Bears wait on the stack
      Given Alice has "Grizzly Bears" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      Then "Grizzly Bears" is on the stack
      And Alice has no cards in hand
      When Bob casts and resolves "Counterspell" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's graveyard

  @cr:112.1a
  Rule: A copy of a spell is a spell

    Scenario: Counterspell can stop the copy
      Given Alice has "Lightning Bolt" and "Twincast" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      And Alice casts "Twincast" targeting "Lightning Bolt"
      And the top of the stack resolves
      And Alice keeps the targets
      And Bob casts and resolves "Counterspell" targeting the copy of "Lightning Bolt"
      Then Bob has 17 life

  @cr:112.1b @cr:112.2a
  Rule: A cast copy of a card is a spell, owned by the player who cast it

    Scenario: The copy of Bob's card is Alice's spell
      Given Bob has "Divination" in graveyard
      And a custom card:
        """
        Borrowed Verse {U}
        Sorcery
        Exile target sorcery card from a graveyard. Copy it. You may cast the copy without paying its mana cost.
        """
      And Alice has "Borrowed Verse" in hand
      And Alice has unlimited mana
      When Alice casts "Borrowed Verse" targeting "Divination"
      And the top of the stack resolves
      And Alice chooses yes
      Then the top of the stack is a sorcery spell
      And the top of the stack is owned by Alice
      When the stack resolves
      Then Alice has 2 cards in hand

  @cr:112.2
  Rule: A copy belongs to whoever put it on the stack

    Scenario: Bob's copy of Divination draws for Bob
      Given Alice has "Divination" in hand
      And Bob has "Twincast" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts "Twincast" targeting "Divination"
      And the top of the stack resolves
      Then the copy of "Divination" is owned by Bob and controlled by Bob
      And "Divination" is owned by Alice and controlled by Alice
      When the stack resolves
      Then Bob has 2 cards in hand

  @cr:112.3
  Rule: Effects can change a spell's printed characteristics

    Scenario: A whitened Bolt escapes Blue Elemental Blast
      Given Alice has "Lightning Bolt" and "Purelace" in hand
      And Bob has "Blue Elemental Blast" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      Then Bob can cast "Blue Elemental Blast" choosing mode 1 targeting "Lightning Bolt"
      When Alice casts "Purelace" targeting "Lightning Bolt"
      And the top of the stack resolves
      Then "Lightning Bolt" is white
      And Bob cannot cast "Blue Elemental Blast" choosing mode 1 targeting "Lightning Bolt"

  @cr:112.4
  Rule: A change to a permanent spell carries over to the permanent

    @example:112.4:1
    Scenario: A black creature spell turned white enters white
      Given Alice has "Walking Corpse" and "Purelace" in hand
      And Alice has unlimited mana
      When Alice casts "Walking Corpse"
      And Alice casts and resolves "Purelace" targeting "Walking Corpse"
      Then "Walking Corpse" is on the battlefield and white
      And "Walking Corpse" is not black
