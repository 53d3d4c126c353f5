Feature: Zones

  @cr:400.1
  Rule: Each player has their own graveyard, and the battlefield is shared

    Scenario: Tormod's Crypt empties one graveyard only
      Given Alice controls "Tormod's Crypt"
      And Alice has "Grizzly Bears" in graveyard
      And Bob has "Hill Giant" in graveyard
      When Alice activates and resolves "Tormod's Crypt" targeting Bob
      Then "Hill Giant" is in exile
      And "Grizzly Bears" is in Alice's graveyard

  @cr:400.3
  Rule: Cards go to their owner's hand, library or graveyard

    Scenario: Borrowed creatures go home each way
      Given Alice controls "Grizzly Bears" owned by Bob
      And Alice controls "Hill Giant" owned by Bob
      And Alice controls "Craw Wurm" owned by Bob
      And Alice has "Murder" and "Time Ebb" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Grizzly Bears"
      And Alice applies the effect "Put target creature into your hand." targeting "Hill Giant"
      And Alice casts and resolves "Time Ebb" targeting "Craw Wurm"
      Then "Grizzly Bears" is in Bob's graveyard
      And "Hill Giant" is in Bob's hand
      And the top of Bob's library is "Craw Wurm"

  @cr:400.4 @cr:400.4a
  Rule: Instant and sorcery cards stay out of the battlefield

    Scenario: Only the creature comes back
      Given Alice has "Lightning Bolt", "Divination" and "Grizzly Bears" in graveyard
      When Alice applies the effect "Return all cards from your graveyard to the battlefield."
      Then "Grizzly Bears" is on the battlefield
      And Alice has "Lightning Bolt" and "Divination" in graveyard

  @cr:400.5
  Rule: A library keeps its order

    Scenario: Cards are drawn in the order they were put back
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Time Ebb" and "Griptide" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Time Ebb" targeting "Grizzly Bears"
      And Alice casts and resolves "Griptide" targeting "Hill Giant"
      Then the top of Alice's library is "Hill Giant" and "Grizzly Bears"

  @cr:400.6
  Rule: Replacement effects are applied to a move, and the controller settles contradictions

    Scenario: Darksteel Colossus is shuffled in rather than discarded
      Given Bob has "Darksteel Colossus" in hand
      And Alice has "Mind Rot" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mind Rot" targeting Bob
      Then "Darksteel Colossus" is in Bob's library

    @example:400.6:1
    Scenario: A dying Exquisite Archangel saves Alice and may go to either zone
      Given Alice controls "Exquisite Archangel"
      And Alice has 5 life
      When Bob applies the effect "Target creature deals 5 damage to itself and 5 damage to its controller." targeting "Exquisite Archangel"
      Then Alice has 20 life
      And it is possible that "Exquisite Archangel" is in Alice's graveyard
      And it is possible that "Exquisite Archangel" is in exile

  @cr:400.7
  Rule: A card that changes zones is a new object

    Scenario: A blink dodges Murder and sheds Giant Growth
      Given Alice controls "Grizzly Bears"
      And Alice has "Giant Growth" and "Cloudshift" in hand
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Bob casts "Murder" targeting "Grizzly Bears"
      And Alice casts and resolves "Cloudshift" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 2/2 and on the battlefield
      And "Murder" is in Bob's graveyard

  @cr:400.7
  Rule: A new object keeps nothing of the old one

    Scenario: A flickered creature loses its damage, counters, status and bonus
      Given Alice controls "Hill Giant" tapped with 1 +1/+1 counter
      And "Hill Giant" has 2 damage
      And "Hill Giant" is renowned and monstrous
      And Alice controls "Grizzly Bears"
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Creatures you control get +1/+1 until end of turn."
      And Alice casts and resolves "Cloudshift" targeting "Hill Giant"
      Then "Hill Giant" is 3/3 and untapped
      And "Hill Giant" is not renowned and monstrous
      And "Hill Giant" has 0 damage
      And "Grizzly Bears" is 3/3

    Scenario: A shield against one source does not follow that source through exile
      Given Bob controls "Prodigal Sorcerer" and "Fervor"
      And Alice controls "Circle of Protection: Blue"
      And Alice has unlimited mana
      When Alice activates and resolves "Circle of Protection: Blue"
      And Alice chooses "Prodigal Sorcerer"
      And Bob applies the effect "Exile target creature, then return it to the battlefield under its owner's control." targeting "Prodigal Sorcerer"
      And Bob activates and resolves "Prodigal Sorcerer" targeting Alice
      Then Alice has 19 life

  @cr:400.7a
  Rule: Changes made to a permanent spell stay with the permanent

    Scenario: Moonlaced Bears enter colorless
      Given Alice has "Grizzly Bears" and "Moonlace" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice casts and resolves "Moonlace" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield and colorless

  @cr:400.7b
  Rule: So do abilities that a static ability granted the spell

    Scenario: The Bears keep the haste they had as a spell
      Given a custom card:
        """
        Spur Totem {2}
        Artifact
        Creature spells you cast gain haste as you cast them.
        """
      And Alice controls "Spur Totem"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" has haste

  @cr:400.7c
  Rule: Prevention aimed at a permanent spell covers the permanent

    Scenario: Hallow on the spell stops the hasty attacker
      Given Alice has "Raging Goblin" in hand
      And Bob has "Hallow" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Raging Goblin"
      And Bob casts and resolves "Hallow" targeting "Raging Goblin"
      And Alice attacks Bob with "Raging Goblin"
      And combat damage is dealt
      Then Bob has 21 life

  @cr:400.7d
  Rule: A permanent knows how its spell was paid for

    Scenario: Kavu Titan remembers the kicker, until it is blinked
      Given Alice has "Kavu Titan" and "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kavu Titan" kicked
      Then "Kavu Titan" is 5/5
      When Alice casts and resolves "Cloudshift" targeting "Kavu Titan"
      Then "Kavu Titan" is 2/2

  @cr:400.7e
  Rule: A zone-change trigger finds the card where it went, and only there

    Scenario: Rancor comes back from the graveyard
      Given Alice controls "Grizzly Bears"
      And Alice controls "Rancor" attached to "Grizzly Bears"
      And Bob has "Disenchant" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Disenchant" targeting "Rancor"
      Then "Rancor" is in Alice's hand

    Scenario: Exiled in response, it does not
      Given Alice controls "Grizzly Bears"
      And Alice controls "Rancor" attached to "Grizzly Bears"
      And Bob has "Disenchant" and "Cremate" in hand
      And Bob has unlimited mana
      When Bob casts "Disenchant" targeting "Rancor"
      And the top of the stack resolves
      And Bob casts and resolves "Cremate" targeting "Rancor"
      Then "Rancor" is in exile

  @cr:400.7f
  Rule: A trigger on the host leaving finds the Aura in the graveyard

    Scenario: Angelic Destiny returns
      Given Alice controls "Grizzly Bears"
      And Alice controls "Angelic Destiny" attached to "Grizzly Bears"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Murder" targeting "Grizzly Bears"
      Then "Angelic Destiny" is in Alice's hand

  @cr:400.7g
  Rule: A granted way of casting follows the card to the stack

    Scenario: Snapcaster's flashback still exiles the Bolt
      Given Alice has "Lightning Bolt" in graveyard
      And Alice has "Snapcaster Mage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Snapcaster Mage"
      And Alice casts and resolves "Lightning Bolt" using flashback targeting Bob
      Then Bob has 17 life
      And "Lightning Bolt" is in exile

  @cr:400.7h
  Rule: An effect that lets a card be cast can follow it to the stack

    Scenario: Torrential Gearhulk exiles the spell it cast
      Given Alice has "Angel's Mercy" in graveyard
      And Alice has "Torrential Gearhulk" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Torrential Gearhulk"
      And Alice casts "Angel's Mercy"
      And the stack resolves
      Then Alice has 27 life
      And "Angel's Mercy" is in exile

  @cr:400.7i
  Rule: An effect that lets a land be played can follow it to the battlefield

    @pending
    Scenario: Serra Paragon's land carries the added ability
      Given Alice controls "Serra Paragon"
      And Alice has "Forest" in graveyard
      And Alice has "Stone Rain" in hand
      And Alice has unlimited mana
      When Alice plays "Forest"
      And Alice casts and resolves "Stone Rain" targeting "Forest"
      Then "Forest" is in exile
      And Alice has 22 life

  @cr:400.7j
  Rule: An effect finds what it or its cost moved to a public zone

    Scenario: Goryo's Vengeance gives haste to what it returned
      Given Alice has "Isamaru, Hound of Konda" in graveyard
      And Alice has "Goryo's Vengeance" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Goryo's Vengeance" targeting "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" has haste

  @cr:400.7k
  Rule: A madness card left uncast is still found as the discarded card

    Scenario: The watcher exiles Fiery Temper from the graveyard
      Given a custom card:
        """
        Ash Collector {1}
        Artifact
        Whenever an opponent discards a card, exile that card from their graveyard.
        """
      And Alice controls "Ash Collector"
      And Bob has "Fiery Temper" in hand
      And Alice has "Mind Rot" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mind Rot" targeting Bob
      And Bob declines
      Then "Fiery Temper" is in exile

  @cr:400.8 @cr:406.7
  Rule: A card exiled again is a new object

    Scenario: Oblivion Ring loses track of its prisoner
      Given Bob controls "Grizzly Bears"
      And Alice has "Oblivion Ring" and "Disenchant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Oblivion Ring"
      And Alice applies the effect "Exile target face-up exiled card." targeting "Grizzly Bears"
      And Alice casts and resolves "Disenchant" targeting "Oblivion Ring"
      Then "Grizzly Bears" is in exile

  @cr:400.10
  Rule: A card put into the command zone from the command zone has just arrived there

    Scenario: A commander that is put back where it was counts as an arrival
      Given a custom card:
        """
        Muster Bell {1}
        Artifact
        Whenever a creature card is put into the command zone from anywhere, you gain 1 life.
        """
      And it is a Commander game
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice controls "Muster Bell"
      When Alice applies the effect "Put a commander you own from the command zone into the command zone."
      And the stack resolves
      Then Alice has 41 life

  @cr:400.11
  Rule: A card outside the game is in no zone

    Scenario: The creature that Carol takes with her is not in exile or anywhere else
      Given the players are Alice, Bob and Carol
      And Carol controls "Grizzly Bears"
      When Carol concedes
      Then "Grizzly Bears" is not on the battlefield, in exile, in the command zone and on the stack
      And "Grizzly Bears" is not in Carol's graveyard, in Carol's hand and in Carol's library

  @cr:400.12
  Rule: An instruction about a zone acts on the cards in it

    Scenario: Feldon's Cane shuffles in every card
      Given Alice controls "Feldon's Cane"
      And Alice has "Grizzly Bears", "Forest" and "Lightning Bolt" in graveyard
      When Alice activates and resolves "Feldon's Cane"
      Then Alice has no cards in graveyard
      And Alice has 23 cards in library

  @cr:400.2
  Rule: Public zones are open to everyone, and hidden ones are not

    Scenario: Bob sees Alice's graveyard but neither her hand nor her library
      Given Alice has "Shock" in graveyard
      And Alice has "Forest" in hand
      And the top of Alice's library is "Island"
      Then Bob can look at "Shock"
      And Bob cannot look at "Forest" because of rule 400.2
      And Bob cannot look at "Island" because of rule 400.2
      And Alice cannot look at "Island" because of rule 401.2
