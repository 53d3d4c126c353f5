Feature: Exile

  @cr:406.1 @cr:406.2
  Rule: Cards can be exiled from any zone, for good or for a while

    Scenario: A creature and a dead card go to the same place
      Given Bob controls "Grizzly Bears"
      And Bob has "Hill Giant" in graveyard
      And Alice has "Swords to Plowshares" and "Cremate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Swords to Plowshares" targeting "Grizzly Bears"
      And Alice casts and resolves "Cremate" targeting "Hill Giant"
      Then Bob has "Grizzly Bears" and "Hill Giant" in exile

    Scenario: Flickerwisp's exile lasts until the end step
      Given Bob controls "Grizzly Bears"
      And Alice has "Flickerwisp" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flickerwisp"
      Then "Grizzly Bears" is in exile
      When the game moves to the end step
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield

  @cr:406.3
  Rule: Exiled cards are face up unless exiled face down

    Scenario: Pull from Eternity reaches only the face-up one
      Given Alice has "Grizzly Bears" in exile
      And Alice has "Behold the Multiverse" and "Pull from Eternity" in hand
      And Alice has unlimited mana
      When Alice foretells "Behold the Multiverse"
      Then "Behold the Multiverse" is face down and in exile
      And Alice can cast "Pull from Eternity" targeting "Grizzly Bears"
      And Alice cannot cast "Pull from Eternity" targeting "Behold the Multiverse"

  @cr:406.3a
  Rule: A face-down exiled card is blank until it is played

    Scenario: A foretold card has no name, then is cast as itself
      Given Alice has "Behold the Multiverse" in hand
      And Alice has unlimited mana
      When Alice foretells "Behold the Multiverse"
      Then "Behold the Multiverse" has no name and mana value 0
      When the turn ends
      And Alice casts "Behold the Multiverse" using foretell
      Then "Behold the Multiverse" is a blue instant spell

  @cr:406.3b
  Rule: A permission for certain face-down cards checks the spell they would become

    @pending
    Scenario: Only the creature can be cast
      Given a custom card:
        """
        Hidden Muster {G}
        Sorcery
        Look at the top two cards of your library and exile them face down. Until end of turn, you may cast creature spells from among them.
        """
      And the top of Alice's library is "Grizzly Bears", "Divination"
      And Alice has "Hidden Muster" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Hidden Muster"
      Then Alice can cast "Grizzly Bears"
      And Alice cannot cast "Divination"

    Scenario: Of three face-down cards, Alice can cast only the creature that she has seen
      Given a custom card:
        """
        Sealed Kennel {2}
        Artifact
        {1}: Look at the top card of your library, then exile it face down.
        {2}: Exile the top card of your library face down.
        You may cast creature spells from among cards exiled with this artifact.
        """
      And Alice controls "Sealed Kennel"
      And Alice has unlimited mana
      And the top of Alice's library is "Grizzly Bears", "Divination", "Hill Giant"
      When Alice activates and resolves ability 1 of "Sealed Kennel"
      And Alice activates and resolves ability 1 of "Sealed Kennel"
      And Alice activates and resolves ability 2 of "Sealed Kennel"
      Then Alice can cast "Grizzly Bears"
      And Alice can look at "Divination"
      And Alice cannot cast "Divination"
      And Alice cannot cast "Hill Giant" because of rule 406.3b

  @cr:406.4
  Rule: Among face-down cards that a player may not look at, the pick within a pile is random

    Scenario: Alice has no say in which of two unseen cards she gets
      Given the top of Alice's library is "Shock", "Forest"
      When Alice applies the effect "Exile the top two cards of your library face down."
      And Alice applies the effect "Put a card you own from exile into your hand."
      Then Alice has no choice to make
      And Alice has 1 card in hand

    Scenario: Alice picks the pile, and chance picks the card in it
      Given the top of Alice's library is "Shock", "Forest", "Island"
      When Alice applies the effect "Exile the top two cards of your library face down."
      And Alice applies the effect "Exile the top card of your library face down."
      And Alice applies the effect "Put a card you own from exile into your hand."
      And Alice chooses "Shock"
      And "Forest" is picked at random
      Then "Forest" is in Alice's hand
      And "Shock" is in exile

    Scenario: A card that is a pile by itself can be picked for certain
      Given the top of Alice's library is "Shock", "Forest", "Island"
      When Alice applies the effect "Exile the top two cards of your library face down."
      And Alice applies the effect "Exile the top card of your library face down."
      And Alice applies the effect "Put a card you own from exile into your hand."
      And Alice chooses "Island"
      Then "Island" is in Alice's hand

    Scenario: A player who has seen the cards picks the one they want
      Given the top of Alice's library is "Shock", "Forest"
      When Alice applies the effect "Look at the top two cards of your library, then exile them face down."
      And Alice applies the effect "Put a card you own from exile into your hand."
      And Alice chooses "Forest"
      Then "Forest" is in Alice's hand

  @cr:406.6
  Rule: "The exiled card" is only what the linked ability exiled

    Scenario: Oblivion Ring frees its own prisoner alone
      Given Bob controls "Grizzly Bears"
      And Bob has "Hill Giant" in exile
      And Alice has "Oblivion Ring" and "Disenchant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Oblivion Ring"
      Then "Grizzly Bears" is in exile
      When Alice casts and resolves "Disenchant" targeting "Oblivion Ring"
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is in exile

  @cr:406.3
  Rule: A card exiled face down is seen only by those who were allowed to

    Scenario: Nobody can look at what Necropotence exiles
      Given Alice controls "Necropotence"
      And the top of Alice's library is "Shock"
      When Alice activates and resolves "Necropotence"
      Then "Shock" is in exile
      And Alice cannot look at "Shock" because of rule 406.3
      And Bob cannot look at "Shock" because of rule 406.3

    @cr:702.75a
    Scenario: Bob can look at a hidden-away card once he takes the land, and Alice still can
      Given the top of Alice's library is "Shock"
      When "Spinerock Knoll" enters under Alice's control
      And the stack resolves
      And Alice chooses "Shock"
      Then Bob cannot look at "Shock"
      When Bob applies the effect "Gain control of target land." targeting "Spinerock Knoll"
      Then Bob can look at "Shock"
      And Alice can look at "Shock"

    @cr:702.143a
    Scenario: Only its owner can look at a foretold card
      Given Alice has "Behold the Multiverse" in hand
      And Alice has unlimited mana
      When Alice foretells "Behold the Multiverse"
      Then Alice can look at "Behold the Multiverse"
      And Bob cannot look at "Behold the Multiverse"

  @cr:406.3
  Rule: A player who may play a card exiled face down may look at it

    Scenario: Only Alice sees what her Praetor's Grasp took
      Given Alice has "Praetor's Grasp" in hand
      And Alice has unlimited mana
      And Bob's library is "Shock"
      When Alice casts and resolves "Praetor's Grasp" targeting Bob
      Then Alice can look at "Shock"
      And Bob cannot look at "Shock"

  @cr:406.3
  Rule: A card exiled face down without a look is hidden from both players

    Scenario: Neither sees the top card of Alice's library once it is exiled
      Given the top of Alice's library is "Shock"
      When Alice applies the effect "Exile the top card of your library face down."
      Then Alice cannot look at "Shock" because of rule 406.3
      And Bob cannot look at "Shock" because of rule 406.3

    Scenario: A card that Alice searched for stays known to her alone
      Given the top of Alice's library is "Shock"
      When Alice applies the effect "Search your library for a card, exile it face down, then shuffle."
      And Alice chooses "Shock"
      Then Alice can look at "Shock"
      And Bob cannot look at "Shock"

  @cr:406.3
  Rule: Exiling a card face down shows it only to a player who was told to look at it

    Scenario: Alice does not see a card that she exiles from Bob's library unseen
      Given the top of Bob's library is "Shock"
      When Alice applies the effect "Exile the top card of target player's library face down." targeting Bob
      Then Alice cannot look at "Shock"
      And Bob cannot look at "Shock"

    Scenario: Looking first keeps it known to Alice alone
      Given the top of Bob's library is "Shock"
      When Alice applies the effect "Look at the top card of target player's library, then exile it face down." targeting Bob
      Then Alice can look at "Shock"
      And Bob cannot look at "Shock"
