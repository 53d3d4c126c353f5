Feature: 603 Handling triggered abilities

  @cr:603.1 @cr:603.2
  Rule: A matching event triggers the ability, which does nothing until it resolves

    Scenario: Soul Warden's life waits on the stack
      Given Alice controls "Soul Warden"
      When "Grizzly Bears" enters under Bob's control
      Then "Soul Warden" has triggered 1 time
      And Alice has 20 life
      When the stack resolves
      Then Alice has 21 life

    Scenario: An event that does not match triggers nothing
      Given Alice controls "Soul Warden"
      When "Sol Ring" enters under Alice's control
      Then "Sol Ring" is on the battlefield
      And "Soul Warden" has not triggered

  @cr:603.1a
  Rule: An instruction after the effect works while the trigger is on the stack

    Scenario: Stifle fails against a trigger that cannot be countered
      Given a custom card:
        """
        Stubborn Medic {W}
        Creature — Human
        When this creature enters, you gain 3 life. This ability can't be countered.
        1/1
        """
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      When "Stubborn Medic" enters under Alice's control
      And Bob casts and resolves "Stifle" targeting the top of the stack
      Then Alice has 23 life

  @cr:603.1b
  Rule: Having done all of the listed things counts those done before the ability was there

    @pending
    Scenario: Three kinds of bending before Aang arrives and one after transform him
      Given Alice controls "Forest", "Grizzly Bears" and "Fervor"
      And Alice has unlimited mana
      And a custom card:
        """
        Tide Drum {1}
        Artifact
        Waterbend {1}: You gain 1 life.
        """
      And Alice controls "Tide Drum"
      When Alice applies the effect "Earthbend 1." targeting "Forest"
      And Alice applies the effect "Airbend target creature." targeting "Grizzly Bears"
      And Alice activates and resolves "Tide Drum" paying {C}
      And "Avatar Aang" enters under Alice's control
      And Alice attacks Bob with "Avatar Aang"
      And the stack resolves
      Then "Avatar Aang" is transformed

  @cr:603.2
  Rule: An ability that waits for a player's second event of the turn counts each player apart

    Scenario: The second draw triggers it, and neither the first, the third nor Bob's
      Given Alice controls "Faerie Vandal"
      When Bob applies the effect "Draw two cards."
      And Alice applies the effect "Draw a card."
      Then "Faerie Vandal" has not triggered
      When Alice applies the effect "Draw two cards."
      Then "Faerie Vandal" has triggered 1 time

  @cr:603.2
  Rule: An ability waits for its own kind of event and no other

    Scenario: An ability about green mana ignores a land tapped for red
      Given a custom card:
        """
        Moss Tithe {1}
        Enchantment
        Whenever you tap a land for {G}, you gain 1 life.
        """
      And Alice controls "Moss Tithe", "Mountain" and "Forest"
      When Alice taps "Mountain" for mana
      Then "Moss Tithe" has not triggered
      When Alice taps "Forest" for mana
      Then "Moss Tithe" has triggered 1 time

    Scenario: An ability about abilities other than mana abilities sees equip and loyalty
      Given a custom card:
        """
        Gear Tithe {1}
        Enchantment
        Whenever you activate an ability that isn't a mana ability, you gain 1 life.
        """
      And Alice controls "Gear Tithe", "Forest", "Bonesplitter", "Grizzly Bears" and "Jace Beleren"
      When Alice taps "Forest" for mana
      Then "Gear Tithe" has not triggered
      When Alice activates and resolves "Bonesplitter" targeting "Grizzly Bears"
      And Alice activates and resolves the "+2" ability of "Jace Beleren"
      Then "Gear Tithe" has triggered 2 times

    Scenario: An ability about removing counters does not see the removal of none
      Given a custom card:
        """
        Tally Stone {1}
        Artifact
        Whenever one or more loyalty counters are removed from a planeswalker you control, you gain 1 life.
        """
      And Alice controls "Tally Stone" and "Jace Beleren" with 1 charge counter
      When Alice applies the effect "Remove a charge counter from target planeswalker." targeting "Jace Beleren"
      Then "Tally Stone" has not triggered
      When Alice activates the "-1" ability of "Jace Beleren" targeting Alice
      Then "Tally Stone" has triggered 1 time

    Scenario: A card's ability that works on the battlefield does not watch others from the graveyard
      Given Alice has "Soul Warden" in hand
      When Alice applies the effect "Discard a card."
      And "Hill Giant" enters under Alice's control
      Then "Soul Warden" has not triggered

  @cr:603.2a
  Rule: Bans on casting and activating do not stop triggers

    Scenario: Soul Warden triggers under Cursed Totem and Silence
      Given Alice controls "Soul Warden"
      And Bob controls "Cursed Totem"
      And Bob has "Silence" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Silence"
      And "Grizzly Bears" enters under Bob's control
      And the stack resolves
      Then Alice has 21 life

  @cr:603.2b
  Rule: Beginning-of-step abilities trigger as that step begins

    Scenario: Phyrexian Arena triggers in its controller's upkeep only
      Given Alice controls "Phyrexian Arena"
      When the game moves to Bob's upkeep
      Then the stack is empty
      When the game moves to Alice's upkeep
      Then the stack is the triggered ability of "Phyrexian Arena"

  @cr:603.2c
  Rule: One event triggers once for each occurrence in it

    @example:603.2c:1
    Scenario: Dingus Egg triggers for each land Armageddon destroys
      Given Alice controls "Dingus Egg"
      And Bob controls 3 "Forest"
      And Alice has "Armageddon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Armageddon"
      Then "Dingus Egg" has triggered 3 times
      And Bob has 14 life

    Scenario: A one-or-more trigger fires once for the batch
      Given a custom card:
        """
        Gate Tally {W}
        Enchantment
        Whenever one or more creatures you control enter, you gain 1 life.
        """
      And Alice controls "Gate Tally"
      And Alice has "Raise the Alarm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise the Alarm"
      Then Alice has 21 life

  @cr:603.2c
  Rule: An ability for "one or more" triggers once for each player that it speaks of

    Scenario: Three attackers on two opponents trigger it twice
      Given a custom card:
        """
        Raid Ledger {1}
        Artifact
        Whenever one or more creatures you control deal combat damage to a player, you gain 1 life.
        """
      And the players are Alice, Bob and Carol
      And Alice controls "Raid Ledger", "Grizzly Bears", "Gray Ogre" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears" and "Gray Ogre"; Carol with "Hill Giant"
      And combat damage is dealt
      Then "Raid Ledger" has triggered 2 times

  @cr:603.2d
  Rule: Extra triggerings add up and do not multiply

    Scenario: Two Panharmonicons make three triggers
      Given Alice controls 2 "Panharmonicon"
      When "Elvish Visionary" enters under Alice's control
      And the stack resolves
      Then Alice has 3 cards in hand

    Scenario: A reflexive trigger is not doubled along with its parent
      Given a custom card:
        """
        Eager Medic {W}
        Creature — Human
        When this creature enters, mill a card. When you do, you gain 1 life.
        1/1
        """
      And Alice controls "Panharmonicon"
      When "Eager Medic" enters under Alice's control
      And the stack resolves
      Then Alice has 2 cards in graveyard
      And Alice has 22 life

  @cr:603.2d
  Rule: Effects that add a trigger add one each, and only for the event that they name

    Scenario: Two Panharmonicons make three triggers on entering and leave a death alone
      Given Alice controls 2 "Panharmonicon" and "Soul Warden" and "Zulaport Cutthroat"
      When "Grizzly Bears" enters under Alice's control
      And the stack resolves
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Soul Warden" has triggered 3 times
      And "Zulaport Cutthroat" has triggered 1 time

  @cr:603.2e
  Rule: A becomes trigger needs an actual change

    @example:603.2e:1
    Scenario: Tapping the Lookout twice triggers once
      Given Alice controls "Night Market Lookout"
      When Alice applies the effect "Tap target creature." targeting "Night Market Lookout"
      And Alice applies the effect "Tap target creature." targeting "Night Market Lookout"
      And the stack resolves
      Then Bob has 19 life

    Scenario: Entering tapped is not becoming tapped
      Given Bob controls "Orb of Dreams"
      When "Night Market Lookout" enters under Alice's control
      Then "Night Market Lookout" is tapped
      And "Night Market Lookout" has not triggered

  @cr:603.2f
  Rule: A card that nobody gets to see does not trigger

    Scenario: An exile trigger works from the hand face up and not face down
      Given a custom card:
        """
        Homesick Wisp {W}
        Creature — Spirit
        When this card is put into exile from anywhere, you gain 3 life.
        1/1
        """
      And Alice has "Homesick Wisp" in hand
      And Bob has "Homesick Wisp" in hand
      When Alice applies the effect "Exile all cards from your hand face down."
      And Bob applies the effect "Exile all cards from your hand."
      And the stack resolves
      Then Alice has 20 life
      And Bob has 23 life

  @cr:603.2g
  Rule: A prevented or replaced event triggers nothing

    @example:603.2g:1
    Scenario: Thieving Magpie draws nothing through Fog
      Given Alice controls "Thieving Magpie"
      And Bob has "Fog" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Thieving Magpie"
      And Bob casts and resolves "Fog"
      And combat ends
      Then "Fog" is in Bob's graveyard
      And "Thieving Magpie" has not triggered

    Scenario: A creature exiled in place of dying leaves no Spirit
      Given Alice controls "Doomed Traveler"
      And Bob controls "Rest in Peace"
      When Bob applies the effect "Destroy target creature." targeting "Doomed Traveler"
      Then "Doomed Traveler" is in exile
      And "Doomed Traveler" has not triggered

  @cr:603.2h
  Rule: A do-this-only-once ability stops triggering once it has been done

    Scenario: Declining leaves Terrasymbiosis ready, and accepting spends it
      Given Alice controls "Terrasymbiosis" and "Grizzly Bears"
      When Alice applies the effect "Put a +1/+1 counter on target creature." targeting "Grizzly Bears"
      And the stack resolves
      And Alice chooses no
      And Alice applies the effect "Put a +1/+1 counter on target creature." targeting "Grizzly Bears"
      And the stack resolves
      And Alice chooses yes
      And Alice applies the effect "Put a +1/+1 counter on target creature." targeting "Grizzly Bears"
      Then "Terrasymbiosis" has triggered 2 times
      And the stack is empty
      And Alice has 1 card in hand

  @cr:603.3
  Rule: A trigger goes on top of the stack when a player would next get priority

    Scenario: A trigger from a cost lands above the spell it paid for
      Given Alice controls "Doomed Traveler"
      And Alice has "Altar's Reap" in hand
      And Alice has unlimited mana
      When Alice casts "Altar's Reap" sacrificing "Doomed Traveler"
      Then the stack is the triggered ability of "Doomed Traveler" and "Altar's Reap"

  @cr:603.3a
  Rule: A trigger belongs to whoever controlled its source when it triggered

    Scenario: Stealing the Visionary in response does not steal the card
      When "Elvish Visionary" enters under Alice's control
      And Bob applies the effect "Gain control of target creature." targeting "Elvish Visionary"
      And the stack resolves
      Then Alice has 1 card in hand
      And Bob has no cards in hand

    Scenario: A borrowed Traveler leaves its Spirit to the borrower
      Given Alice controls "Doomed Traveler" owned by Bob
      When Alice applies the effect "Destroy target creature." targeting "Doomed Traveler"
      And the stack resolves
      Then Alice controls 1 Spirit token
      And Bob controls no tokens

  @cr:603.3b
  Rule: The active player stacks triggers first, and each player orders their own

    Scenario: The other player's trigger resolves first
      Given Alice controls "Soul Warden"
      And Bob controls "Essence Warden"
      When "Grizzly Bears" enters under Alice's control
      Then the stack is the triggered ability of "Essence Warden" and the triggered ability of "Soul Warden"

    Scenario: Alice puts her own two in the order she likes
      Given Alice controls "Soul Warden"
      When "Elvish Visionary" enters under Alice's control
      And Alice orders "Soul Warden" to resolve first
      And the top of the stack resolves
      Then Alice has 21 life
      And Alice has no cards in hand

    @pending
    Scenario: A trigger on triggering goes above, though it is the active player's
      Given Alice controls "Strict Proctor"
      When "Elvish Visionary" enters under Bob's control
      Then the stack is the triggered ability of "Strict Proctor" and the triggered ability of "Elvish Visionary"

  @cr:603.3c
  Rule: A modal trigger's mode is picked as it is stacked, among the legal ones

    Scenario: Knight of Autumn cannot pick destruction with nothing to destroy
      When "Knight of Autumn" enters under Alice's control
      Then Alice cannot choose mode 2
      When Alice chooses mode 3
      Then the stack has 1 object
      And Alice has 20 life
      When the stack resolves
      Then Alice has 24 life

  @cr:603.3d
  Rule: A trigger picks targets as it is stacked, and is dropped if it has none

    Scenario: The Chupacabra's target is known before it resolves
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      When "Ravenous Chupacabra" enters under Alice's control
      And Alice targets "Hill Giant"
      Then the top of the stack targets "Hill Giant"
      And "Hill Giant" is on the battlefield

    Scenario: With no opposing creature nothing stays on the stack
      When "Ravenous Chupacabra" enters under Alice's control
      Then "Ravenous Chupacabra" has triggered 1 time
      And the stack is empty

  @cr:603.4
  Rule: An intervening condition must hold both when triggering and when resolving

    @example:603.4:1
    Scenario: Felidar Sovereign wins at forty
      Given it is Bob's end step
      And Alice controls "Felidar Sovereign"
      And Alice has 40 life
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has won the game

    @example:603.4:1
    Scenario: At thirty-nine the Sovereign does not trigger
      Given it is Bob's end step
      And Alice controls "Felidar Sovereign"
      And Alice has 39 life
      When the game moves to Alice's upkeep
      Then it is Alice's upkeep
      And "Felidar Sovereign" has not triggered

    @example:603.4:1 @cr:608.2a
    Scenario: A Shock in response undoes the win
      Given it is Bob's end step
      And Alice controls "Felidar Sovereign"
      And Alice has 40 life
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When the game moves to Alice's upkeep
      And Bob casts and resolves "Shock" targeting Alice
      Then "Felidar Sovereign" has triggered 1 time
      And the game is not over

  @cr:603.5
  Rule: An optional trigger is stacked regardless, and the choice comes on resolution

    Scenario: Soul's Attendant asks nothing until its trigger resolves
      Given Alice controls "Soul's Attendant"
      When "Grizzly Bears" enters under Alice's control
      Then Alice has no choice to make
      And the stack has 1 object
      When the stack resolves
      And Alice chooses no
      Then Alice has 20 life

  @cr:603.6
  Rule: A zone-change trigger finds the object only where it went

    Scenario: Rancor comes back from the graveyard
      Given Alice controls "Grizzly Bears"
      And Alice controls "Rancor" attached to "Grizzly Bears"
      When Bob applies the effect "Destroy target enchantment." targeting "Rancor"
      And the stack resolves
      Then "Rancor" is in Alice's hand

    Scenario: Rancor exiled in response stays exiled
      Given Alice controls "Grizzly Bears"
      And Alice controls "Rancor" attached to "Grizzly Bears"
      When Bob applies the effect "Destroy target enchantment." targeting "Rancor"
      And Bob applies the effect "Exile target card from a graveyard." targeting "Rancor"
      And the stack resolves
      Then "Rancor" has triggered 1 time
      And "Rancor" is in exile

  @cr:603.6a
  Rule: Permanents that enter together see each other enter

    Scenario: Two Wardens each gain one life
      When "Soul Warden" and "Essence Warden" enter together under Alice's control
      And the stack resolves
      Then Alice has 22 life

    Scenario: One after the other they gain only one
      When "Soul Warden" enters under Alice's control
      And "Essence Warden" enters under Alice's control
      And the stack resolves
      Then Alice has 21 life

  @cr:603.6b
  Rule: A permanent is already modified when arrival triggers are checked

    @example:603.6b:1
    Scenario: A land under Nature's Revolt enters as a creature
      Given Alice controls "Nature's Revolt" and "Soul Warden"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And the stack resolves
      Then Alice has 21 life

    @example:603.6b:1
    Scenario: A Visionary under Humility has no trigger
      Given Bob controls "Humility"
      When "Elvish Visionary" enters under Alice's control
      Then "Elvish Visionary" is on the battlefield
      And "Elvish Visionary" has not triggered

  @cr:603.6c
  Rule: Leaving triggers fire for any destination, and from-anywhere triggers are not among them

    Scenario: Bouncing Thragtusk makes its Beast
      Given Alice controls "Thragtusk"
      When Bob applies the effect "Return target creature to its owner's hand." targeting "Thragtusk"
      And the stack resolves
      Then Alice controls 1 Beast token

    Scenario: Under Humility Serra Avatar still triggers from the graveyard and the Traveler does not
      Given Alice controls "Serra Avatar" and "Doomed Traveler"
      And Bob controls "Humility"
      When Bob applies the effect "Destroy all creatures."
      And the stack resolves
      Then "Serra Avatar" is in Alice's library
      And Alice controls no tokens

  @cr:603.6d
  Rule: Enters-with and enters-tapped text is not a trigger

    Scenario: Triskelion and a Guildgate arrive finished, with nothing on the stack
      When "Triskelion" and "Selesnya Guildgate" enter together under Alice's control
      Then the stack is empty
      And "Triskelion" has 3 +1/+1 counters
      And "Selesnya Guildgate" is tapped

  @cr:603.6e
  Rule: An Aura's trigger on its host leaving can find both cards

    Scenario: Angelic Destiny finds itself in the graveyard
      Given Alice controls "Grizzly Bears"
      And Alice controls "Angelic Destiny" attached to "Grizzly Bears"
      When Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Angelic Destiny" is in Alice's hand

    Scenario: Unholy Indenture finds the creature in the graveyard
      Given Bob controls "Grizzly Bears"
      And Alice controls "Unholy Indenture" attached to "Grizzly Bears"
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield and controlled by Alice

  @cr:603.7 @cr:603.7a
  Rule: A delayed trigger watches only from the moment it is created

    @example:603.7a:1
    Scenario: A creature that left before the ability resolved never sets it off
      Given a custom card:
        """
        Parting Monk {W}
        Creature — Human Monk
        {W}: When this creature leaves the battlefield this turn, you gain 3 life.
        1/1
        """
      And Alice controls "Parting Monk"
      And Bob controls "Parting Monk"
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates and resolves Alice's "Parting Monk"
      And Bob activates Bob's "Parting Monk"
      And Alice applies the effect "Destroy all creatures."
      And the stack resolves
      Then Alice has 23 life
      And Bob has 20 life

    @example:603.7a:2
    Scenario: An untap before the ability resolved does not count, and the next one does
      Given a custom card:
        """
        Waking Monk {W}
        Creature — Human Monk
        {T}: When this creature becomes untapped, you gain 3 life.
        1/1
        """
      And Alice controls "Waking Monk"
      When Alice activates "Waking Monk"
      And Alice applies the effect "Untap target creature." targeting "Waking Monk"
      And the stack resolves
      Then Alice has 20 life
      When Alice applies the effect "Tap target creature." targeting "Waking Monk"
      And Alice applies the effect "Untap target creature." targeting "Waking Monk"
      And the stack resolves
      Then Alice has 23 life

  @cr:603.7b
  Rule: A delayed trigger fires once unless it has a duration

    Scenario: A next-upkeep draw does not repeat
      When Alice applies the effect "Draw a card at the beginning of the next turn's upkeep."
      And the game moves to Bob's upkeep
      And the stack resolves
      And the game moves to Alice's upkeep
      Then the stack is empty
      And Alice has 1 card in hand

    Scenario: Glimpse of Nature fires all turn
      Given Alice has "Glimpse of Nature", "Memnite" and "Ornithopter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Glimpse of Nature"
      And Alice casts and resolves "Memnite"
      And Alice casts and resolves "Ornithopter"
      Then Alice has 2 cards in hand

  @cr:603.7c
  Rule: A delayed trigger follows its object through changes but not out of its zone

    @example:603.7c:1
    Scenario: A land that has stopped being a creature is still exiled
      Given it is Alice's end step
      And Alice controls "Mutavault"
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Alice applies the effect "Exile target creature at the beginning of the next end step." targeting "Mutavault"
      And the game moves to Bob's end step
      Then "Mutavault" is a noncreature land
      When the stack resolves
      Then "Mutavault" is in exile

    @example:603.7c:1
    Scenario: A blinked creature escapes Sneak Attack's sacrifice
      Given Alice controls "Sneak Attack"
      And Alice has "Hill Giant" and "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Sneak Attack"
      And Alice chooses "Hill Giant"
      And Alice casts and resolves "Cloudshift" targeting "Hill Giant"
      And the game moves to the end step
      And the stack resolves
      Then "Hill Giant" is on the battlefield

  @cr:603.7d
  Rule: A spell's delayed trigger has that spell as source and its controller as controller

    Scenario: Bob's trigger is his on Alice's turn
      Given a custom card:
        """
        Late Balm {W}
        Instant
        At the beginning of the next end step, you gain 3 life.
        """
      And Bob has "Late Balm" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Late Balm"
      And the game moves to the end step
      Then the triggered ability of "Late Balm" is controlled by Bob

  @cr:603.7e
  Rule: An ability's delayed trigger stays with the player who controlled that ability

    Scenario: Stealing the Witch does not steal the return trigger
      Given Alice controls "Mistmeadow Witch" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Mistmeadow Witch" targeting "Grizzly Bears"
      And Bob applies the effect "Gain control of target creature." targeting "Mistmeadow Witch"
      And the game moves to the end step
      Then the triggered ability of "Mistmeadow Witch" is controlled by Alice

  @cr:603.7f
  Rule: A replacement's delayed trigger stays with whoever controlled its source when it applied

    Scenario: Stealing the enchantment afterwards does not steal the trigger
      Given a custom card:
        """
        Brief Limbo {2}{W}
        Enchantment
        If a creature would die, exile it instead. Return it to the battlefield under its owner's control at the beginning of the next end step.
        """
      And Alice controls "Brief Limbo"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And Bob applies the effect "Gain control of target enchantment." targeting "Brief Limbo"
      And the game moves to the end step
      Then the triggered ability of "Brief Limbo" is controlled by Alice

  @cr:603.7h
  Rule: A delayed trigger tied to a count of resolutions is set up once

    Scenario: Three activations give one reward
      Given a custom card:
        """
        Counting Bell {1}
        Artifact
        {1}: You gain 1 life. When this ability resolves for the second time this turn, draw a card.
        """
      And Alice controls "Counting Bell"
      And Alice has unlimited mana
      When Alice activates and resolves "Counting Bell"
      And Alice activates and resolves "Counting Bell"
      And Alice activates and resolves "Counting Bell"
      Then Alice has 23 life
      And Alice has 1 card in hand

  @cr:603.8
  Rule: A state trigger fires when the state arises, and again only after leaving the stack

    @example:603.8:1
    Scenario: An empty hand triggers once while the trigger waits
      Given a custom card:
        """
        Empty Satchel {2}
        Artifact
        Whenever you have no cards in hand, draw a card.
        """
      And Alice controls "Empty Satchel"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And Alice taps "Forest" for mana
      Then the stack has 1 object
      When the stack resolves
      Then Alice has 1 card in hand

    @example:603.8:1
    Scenario: A hand that is empty only during a resolution still triggers
      Given a custom card:
        """
        Empty Satchel {2}
        Artifact
        Whenever you have no cards in hand, draw a card.
        """
      And Alice controls "Empty Satchel"
      And Alice has 2 cards in hand
      When Alice applies the effect "Discard your hand, then draw two cards."
      And the stack resolves
      Then Alice has 3 cards in hand

    Scenario: A countered state trigger comes straight back
      Given Alice controls "Emperor Crocodile" and "Grizzly Bears"
      And Alice has "Stifle" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And Alice casts and resolves "Stifle" targeting the top of the stack
      Then "Emperor Crocodile" has triggered 2 times
      And "Emperor Crocodile" is in Alice's graveyard

  @cr:603.8
  Rule: Each state trigger waits only for itself

    Scenario: Two lonely Crocodiles both trigger
      Given Alice controls "Emperor Crocodile" and "Grizzly Bears"
      And Bob controls "Emperor Crocodile" and "Hill Giant"
      When Alice applies the effect "Destroy all non-Crocodile creatures."
      Then the stack has 2 objects

  @cr:603.9
  Rule: A loses-the-game trigger fires however the player goes

    Scenario: Conceding counts
      Given a custom card:
        """
        Mourning Bell {1}
        Artifact
        Whenever a player loses the game, you gain 5 life.
        """
      And the players are Alice, Bob and Carol
      And Alice controls "Mourning Bell"
      When Carol concedes
      And the stack resolves
      Then Alice has 25 life

  @cr:603.10 @cr:603.10a
  Rule: Leaving triggers are judged on the game just before the event

    @example:603.10a:1
    Scenario: An artifact swept away with two creatures triggers for both
      Given a custom card:
        """
        Grave Chime {2}
        Artifact
        Whenever a creature dies, you gain 1 life.
        """
      And Alice controls "Grave Chime", "Grizzly Bears" and "Hill Giant"
      And Alice has "Akroma's Vengeance" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Akroma's Vengeance"
      Then "Grave Chime" is in Alice's graveyard
      And Alice has 22 life

    Scenario: An animated land dies as a creature
      Given Alice controls "Zulaport Cutthroat" and "Mutavault"
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Bob applies the effect "Destroy target land." targeting "Mutavault"
      And the stack resolves
      Then Bob has 19 life

    Scenario: A Cutthroat that returns from the graveyard later saw nothing
      Given Alice controls "Grizzly Bears"
      And Alice has "Zulaport Cutthroat" in graveyard
      When Alice applies the effect "Destroy all creatures. Return target creature card from your graveyard to the battlefield." targeting "Zulaport Cutthroat"
      Then "Zulaport Cutthroat" is on the battlefield
      And "Zulaport Cutthroat" has not triggered

  @cr:603.10b
  Rule: A phasing-out trigger is seen though its source is gone

    Scenario: Teferi's Imp costs a card as it phases out
      Given Alice controls "Teferi's Imp"
      And Alice has 1 card in hand
      When Alice applies the effect "Target creature phases out." targeting "Teferi's Imp"
      And the stack resolves
      Then Alice has no cards in hand

  @cr:603.10c
  Rule: An unattaching trigger is seen though its source is gone

    Scenario: Destroying Grafted Wargear costs its wearer
      Given Alice controls "Grizzly Bears"
      And Alice controls "Grafted Wargear" attached to "Grizzly Bears"
      When Bob applies the effect "Destroy target artifact." targeting "Grafted Wargear"
      And the stack resolves
      Then "Grizzly Bears" was sacrificed

  @cr:603.10d
  Rule: A losing-control trigger belongs to the player who lost control

    @pending
    Scenario: Alice draws when Khârn is taken from her
      Given Alice controls "Khârn the Betrayer"
      When Bob applies the effect "Gain control of target creature." targeting "Khârn the Betrayer"
      And the stack resolves
      Then Alice has 2 cards in hand
      And Bob has no cards in hand

  @cr:603.10e
  Rule: A countering trigger sees the spell as it was on the stack

    Scenario: A watcher knows that the countered spell was Alice's
      Given a custom card:
        """
        Consoling Moss {G}
        Enchantment
        Whenever a spell you control is countered, draw a card.
        """
      And Alice controls "Consoling Moss"
      And Alice has "Memnite" in hand
      And Bob has "Cancel" in hand
      And Bob has unlimited mana
      When Alice casts "Memnite"
      And Bob casts and resolves "Cancel" targeting "Memnite"
      Then Alice has 1 card in hand
      And "Memnite" was countered
      And "Consoling Moss" has triggered 1 time

  @cr:603.10f
  Rule: A losing-the-game trigger is seen though its source leaves with the loser

    Scenario: A bell that Carol owns still rings for Alice
      Given a custom card:
        """
        Mourning Bell {1}
        Artifact
        Whenever a player loses the game, you gain 5 life.
        """
      And the players are Alice, Bob and Carol
      And Alice controls "Mourning Bell" owned by Carol
      When Carol concedes
      And the stack resolves
      Then Alice has 25 life

  @cr:603.11 @cr:607.2h
  Rule: A trigger linked to a static ability fires only for what that ability did

    @example:603.11:1
    Scenario: Rowen rewards a basic land drawn first
      Given Alice controls "Rowen"
      And the top of Alice's library is "Forest", "Island", "Plains"
      When Alice applies the effect "Draw a card."
      And the stack resolves
      Then Alice has 2 cards in hand
      And "Plains" is in Alice's library

    Scenario: Rowen ignores a land revealed by something else
      Given Alice controls "Rowen"
      And the top of Alice's library is "Forest"
      When Alice applies the effect "Reveal the top card of your library."
      Then "Forest" was revealed
      And "Rowen" has not triggered

  @cr:603.12
  Rule: A reflexive trigger fires for what was done during the resolution that made it

    @example:603.12:1
    Scenario: The Manticore's damage is a second trigger, aimed after the sacrifice
      Given Alice controls "Hill Giant"
      When "Heart-Piercer Manticore" enters under Alice's control
      And the top of the stack resolves
      And Alice sacrifices "Hill Giant"
      And Alice targets Bob
      Then the stack has 1 object
      And Bob has 20 life
      When the stack resolves
      Then Bob has 17 life

    @example:603.12:1
    Scenario: Declining and sacrificing later deals nothing
      Given Alice controls "Hill Giant" and "Ashnod's Altar"
      When "Heart-Piercer Manticore" enters under Alice's control
      And the stack resolves
      And Alice declines
      And Alice activates "Ashnod's Altar" sacrificing "Hill Giant"
      Then "Hill Giant" is in Alice's graveyard
      And the stack is empty

  @cr:603.12a
  Rule: Paying several times sets off a reflexive trigger once

    Scenario: Intrepid Adversary paid twice has one trigger for two counters
      Given Alice controls 4 "Plains"
      When "Intrepid Adversary" enters under Alice's control
      And the top of the stack resolves
      And Alice chooses 2
      Then the stack has 1 object
      When the stack resolves
      Then "Intrepid Adversary" has 2 valor counters

  @cr:101.2
  Rule: An event that is said not to cause triggers sets off none, and other events still do

    Scenario: Torpor Orb silences Soul Warden, and not Blood Artist
      Given Alice controls "Torpor Orb", "Soul Warden" and "Blood Artist"
      When "Grizzly Bears" enters under Bob's control
      Then "Soul Warden" has not triggered
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Blood Artist" has triggered 1 time

  @cr:603.7b
  Rule: A delayed trigger for the next time triggers for one of several simultaneous events

    Scenario: Two tokens die together and the life is gained for one of them
      Given Alice controls "Parallel Lives"
      When Alice applies the effect "Create a 1/1 white Soldier creature token. When that token dies, you gain 3 life."
      And Bob applies the effect "Destroy all creatures."
      And the stack resolves
      Then 2 "Soldier" tokens died
      And Alice has 23 life

  @cr:603.3b
  Rule: Two different triggers of one source go in the order its controller likes

    Background:
      Given Alice has "Mulldrifter" in hand
      And Alice has unlimited mana
      When Alice casts "Mulldrifter" using evoke
      And the top of the stack resolves

    Scenario: The cards are drawn while the evoked Mulldrifter is still there
      When Alice orders trigger 1 of "Mulldrifter" to resolve first
      And the top of the stack resolves
      Then Alice has 2 cards in hand
      And "Mulldrifter" is on the battlefield

    Scenario: The sacrifice comes before the cards
      When Alice orders trigger 2 of "Mulldrifter" to resolve first
      And the top of the stack resolves
      Then Alice has 0 cards in hand
      And "Mulldrifter" is in Alice's graveyard

  @cr:603.7b
  Rule: A delayed trigger with a duration triggers each time until that ends

    Scenario: "When" with a duration triggers for each of the creatures that die together, and for later ones
      Given Bob controls "Grizzly Bears", "Llanowar Elves" and "Hill Giant"
      When Alice applies the effect "When a creature dies this turn, you gain 1 life."
      And Alice applies the effect "Destroy all green creatures."
      And the stack resolves
      And Alice applies the effect "Destroy all creatures."
      And the stack resolves
      Then Alice has 23 life

    Scenario: Each creature that enters this turn gains life, and none in the next
      When Alice applies the effect "Whenever a creature enters this turn, you gain 1 life."
      And "Grizzly Bears" enters under Alice's control
      And the stack resolves
      And "Hill Giant" enters under Alice's control
      And the turn ends
      And "Gray Ogre" enters under Alice's control
      And the stack resolves
      Then Alice has 22 life
