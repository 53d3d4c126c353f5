Feature: General additional rules

  @cr:700.1 @example:700.1:1
  Rule: One happening can be one event to one ability and several to another

    Scenario: A double block triggers the Warrior once and the Tiger twice
      Given Alice controls "Norwood Warrior" and "Cave Tiger"
      And Bob controls 4 "Ornithopter"
      When Alice attacks Bob with "Norwood Warrior" and "Cave Tiger"
      And Bob blocks "Norwood Warrior" with the first "Ornithopter" and the second "Ornithopter"; "Cave Tiger" with the third "Ornithopter" and the last "Ornithopter"
      And the stack resolves
      Then "Norwood Warrior" is 3/3
      And "Cave Tiger" is 4/4

  @cr:700.2 @cr:700.2a @cr:700.2c
  Rule: A spell's mode is picked while casting, and only that mode needs targets

    Scenario: Abrade burns a creature with no artifact in play
      Given Alice has "Abrade" in hand
      And Alice has unlimited mana
      And Bob controls "Hill Giant"
      Then Alice cannot cast "Abrade" choosing mode 2
      When Alice casts and resolves "Abrade" choosing mode 1 targeting "Hill Giant"
      Then "Hill Giant" is in Bob's graveyard

  @cr:700.2
  Rule: A modal spell takes as many modes as it says, each once

    Scenario: Cryptic Command takes neither one mode, nor three, nor one twice
      Given Bob controls "Hill Giant"
      And Alice has "Cryptic Command" in hand
      And Alice has unlimited mana
      Then Alice can cast "Cryptic Command" choosing modes 3 and 4
      And Alice cannot cast "Cryptic Command" choosing mode 4 because of rule 700.2
      And Alice cannot cast "Cryptic Command" choosing modes 2, 3 and 4 targeting "Hill Giant" because of rule 700.2
      And Alice cannot cast "Cryptic Command" choosing modes 4 and 4 because of rule 700.2d
      And Alice cannot cast "Cryptic Command" choosing modes 1 and 4 because of rule 700.2a

    Scenario: A modal trigger is held to the same limits
      Given a custom card:
        """
        Fork Herald {2}
        Creature — Human
        When this creature enters, choose two —
        • You gain 2 life.
        • Draw a card.
        • Destroy target artifact.
        • Each opponent loses 1 life.
        1/1
        """
      When "Fork Herald" enters under Alice's control
      Then Alice can choose modes 1 and 2
      And Alice cannot choose mode 1
      And Alice cannot choose modes 1 and 1
      And Alice cannot choose modes 1 and 3
      And Alice cannot choose modes 1, 2 and 4

  @cr:700.2b
  Rule: A trigger's mode is picked as it goes on the stack

    Scenario: Knight of Autumn cannot pick the mode that has no target
      Given Alice has "Knight of Autumn" in hand
      And Alice has unlimited mana
      When Alice casts "Knight of Autumn"
      And the top of the stack resolves
      Then Alice cannot choose mode 2
      When Alice chooses mode 3
      Then the stack has 1 object
      And Alice has 20 life
      When the stack resolves
      Then Alice has 24 life
      And "Knight of Autumn" is 2/1

    Scenario: A trigger with no usable mode leaves the stack
      Given a custom card:
        """
        Idle Wrecker {1}{G}
        Creature — Elf
        When this creature enters, choose one —
        • Destroy target artifact.
        • Destroy target enchantment.
        2/2
        """
      When "Idle Wrecker" enters under Alice's control
      Then "Idle Wrecker" is on the battlefield
      And the stack is empty

  @cr:700.2d
  Rule: A mode can be repeated only where the spell allows it

    Scenario: Kolaghan's Command needs two different modes
      Given Alice has "Kolaghan's Command" in hand
      And Alice has unlimited mana
      And Bob has 1 card in hand
      Then Alice cannot cast "Kolaghan's Command" choosing modes 4 and 4 targeting Bob and Bob
      When Alice casts and resolves "Kolaghan's Command" choosing modes 2 and 4 targeting Bob and Bob
      Then Bob has 18 life
      And Bob has no cards in hand

    Scenario: Moment of Reckoning with nothing to target offers no mode
      Given Alice has "Moment of Reckoning" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Moment of Reckoning"
      Then Alice has no choice to make
      And "Moment of Reckoning" is in Alice's graveyard

    Scenario: Fiery Confluence burns three times over
      Given Alice has "Fiery Confluence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fiery Confluence" choosing modes 2, 2 and 2
      Then Bob has 14 life

    Scenario: A repeated mode can take a different target each time
      Given Alice has "Fiery Confluence" in hand
      And Alice has unlimited mana
      And Bob controls "Sol Ring" and "Memnite"
      When Alice casts and resolves "Fiery Confluence" choosing modes 2, 3 and 3 targeting "Sol Ring" and "Memnite"
      Then Bob controls no artifacts
      And Bob has 18 life

  @cr:700.2e
  Rule: An opponent who picks the mode does so during casting

    @pending
    Scenario: Bob settles Library of Lat-Nam before it resolves
      Given Alice has "Library of Lat-Nam" in hand
      And Alice has unlimited mana
      When Alice casts "Library of Lat-Nam"
      And Bob chooses mode 2
      Then "Library of Lat-Nam" is on the stack
      When the stack resolves
      Then Alice has 1 card in hand

  @cr:700.2f
  Rule: New targets must suit the mode already chosen

    Scenario: Redirect cannot turn Abrade's burn on an artifact
      Given Alice has "Abrade" in hand
      And Alice controls "Grizzly Bears" and "Sol Ring"
      And Alice has unlimited mana
      And Bob controls "Hill Giant"
      And Bob has "Redirect" in hand
      And Bob has unlimited mana
      When Alice casts "Abrade" choosing mode 1 targeting "Hill Giant"
      And Bob casts "Redirect" targeting "Abrade"
      And the top of the stack resolves
      Then Bob cannot choose "Sol Ring"
      When Bob changes the target to "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is in Alice's graveyard
      And "Hill Giant" is on the battlefield

  @cr:700.2g
  Rule: A copy keeps the original's mode

    Scenario: Twincast repeats the burn of Boros Charm
      Given Alice has "Boros Charm" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Boros Charm" choosing mode 1 targeting Bob
      And Alice casts and resolves "Twincast" targeting "Boros Charm"
      And Alice keeps the targets
      Then Bob has 12 life

  @cr:700.2h
  Rule: Each chosen mode adds its own cost

    Scenario: Both modes of Explosive Derailment cost five in all
      Given Alice has "Explosive Derailment" in hand
      And Alice controls 6 "Mountain"
      And Bob controls "Hill Giant" and "Sol Ring"
      When Alice casts and resolves "Explosive Derailment" choosing modes 1 and 2 targeting "Hill Giant" and "Sol Ring"
      Then Alice controls 5 tapped lands
      And Bob controls no permanents

  @cr:700.2i
  Rule: Pawprint modes may add up to the stated number and no more

    @pending
    Scenario: Season of Weaving draws five cards but not six
      Given Alice has "Season of Weaving" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Season of Weaving" choosing modes 1, 1, 1 and 3
      When Alice casts and resolves "Season of Weaving" choosing modes 1, 1, 1, 1 and 1
      Then Alice has 5 cards in hand

  @cr:700.3 @cr:700.3a @cr:700.3b
  Rule: Every object goes in exactly one pile and stays an object of its own

    @pending
    Scenario: Do or Die kills the two creatures of one pile and spares the third
      Given Alice has "Do or Die" in hand
      And Alice controls "Blood Artist"
      And Alice has unlimited mana
      And Bob controls "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      When Alice casts and resolves "Do or Die" targeting Bob
      Then it is possible that Bob controls 1 creature
      And it is possible that "Blood Artist" has triggered 2 times

  @cr:700.3c @example:700.3c:1
  Rule: Cards in piles have not left their zone

    Scenario: The pile that Fact or Fiction bins goes there from the library
      Given Alice has "Fact or Fiction" in hand
      And Alice has unlimited mana
      And the top of Alice's library is "Narcomoeba"
      When Alice casts and resolves "Fact or Fiction"
      Then Alice has 16 cards in library
      And it is possible that "Narcomoeba" has triggered 1 time

  @cr:700.3d
  Rule: A pile may be empty

    Scenario: Fact or Fiction can give all five cards or none
      Given Alice has "Fact or Fiction" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fact or Fiction"
      Then it is possible that Alice has 5 cards in hand
      And it is possible that Alice has 6 cards in graveyard

  @cr:700.4
  Rule: Only a trip from the battlefield to a graveyard is dying

    Scenario: A sacrificed Doomed Traveler leaves a Spirit
      Given Alice controls "Doomed Traveler"
      When Alice applies the effect "Sacrifice a creature."
      And the stack resolves
      Then Alice controls 1 Spirit token

    Scenario: A discarded one does not
      Given Alice has "Doomed Traveler" in hand
      When Alice applies the effect "Discard a card."
      And the stack resolves
      Then "Doomed Traveler" is in Alice's graveyard
      And Alice controls no tokens

  @cr:700.5
  Rule: Devotion counts colored symbols in the costs of one's own permanents

    Scenario: Gray Merchant counts itself and the Arena, but not Bob's Zombie
      Given Alice controls "Phyrexian Arena" and "Grizzly Bears"
      And Bob controls "Walking Corpse"
      When "Gray Merchant of Asphodel" enters under Alice's control
      And the stack resolves
      Then Bob has 16 life
      And Alice has 24 life

  @cr:700.5
  Rule: Devotion counts each symbol of the player's permanents once, and only of the color

    Scenario: A hybrid symbol counts once toward two colors
      Given Alice controls "Kitchen Finks", "Grizzly Bears" and "Hill Giant"
      And Bob controls "Llanowar Elves"
      When Alice applies the effect "You gain life equal to your devotion to green and white."
      Then Alice has 23 life

  @cr:700.5a @example:700.5a:1
  Rule: Devotion is settled, with its modifiers, before types are

    Scenario: The Altar supplies the fifth point that wakes Purphoros
      Given Alice controls "Purphoros, God of the Forge" and "Ball Lightning"
      Then "Purphoros" is not a creature
      When "Altar of the Pantheon" enters under Alice's control
      Then "Purphoros" is a creature

  @cr:700.6
  Rule: Artifacts, legends and Sagas are historic

    Scenario: Jhoira draws for each of the three and not for a Bear
      Given Alice controls "Jhoira, Weatherlight Captain"
      And Alice has "Memnite", "Isamaru, Hound of Konda", "History of Benalia" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Memnite"
      And Alice casts and resolves "Isamaru, Hound of Konda"
      And Alice casts and resolves "History of Benalia"
      And Alice casts and resolves "Grizzly Bears"
      Then Alice has 3 cards in hand

  @cr:700.7 @example:700.7:1
  Rule: "That creature" still means the object after it stops being a creature

    Scenario: A land pumped as a creature is destroyed as a plain land
      Given Alice controls "Forest"
      And Alice controls "Living Plane"
      When Alice applies the effect "Target creature gets +2/+2 until end of turn. At the beginning of the next end step, destroy that creature." targeting "Forest"
      And Alice applies the effect "Destroy target enchantment." targeting "Living Plane"
      Then "Forest" is not a creature
      When the game moves to the end step
      And the stack resolves
      Then "Forest" is in Alice's graveyard

  @cr:700.8 @cr:700.8a
  Rule: A party has room for one Cleric, one Rogue, one Warrior and one Wizard

    Scenario: A second Cleric adds nothing to the drain
      Given Alice controls "Samite Healer", "Prodigal Pyromancer" and "Grizzly Bears"
      When "Malakir Blood-Priest" enters under Alice's control
      And the stack resolves
      Then Bob has 18 life
      And Alice has 22 life

  @cr:700.8
  Rule: A party has one creature at most for each of four roles

    Scenario: Two Wizards and a changeling make a party of two, and Bob's Cleric is not in it
      Given Alice controls 2 "Prodigal Sorcerer", "Woodland Changeling" and "Grizzly Bears"
      And Bob controls "Soul Warden"
      When Alice applies the effect "You gain 1 life for each creature in your party."
      Then Alice has 22 life

    Scenario: Five changelings make a party of four
      Given Alice controls 5 "Woodland Changeling"
      When Alice applies the effect "You gain 1 life for each creature in your party."
      Then Alice has 24 life

  @cr:700.8b
  Rule: A creature with several party types fills one place, the most useful one

    Scenario: A changeling makes a party of two with a Cleric
      Given Alice controls "Woodland Changeling"
      When "Malakir Blood-Priest" enters under Alice's control
      And the stack resolves
      Then Bob has 18 life

  @cr:700.8c
  Rule: Four members make a full party

    Scenario: Archpriest of Iona triggers with three changelings
      Given Alice controls "Archpriest of Iona" and 3 "Woodland Changeling"
      When the game moves to the beginning of combat step
      And Alice targets "Archpriest of Iona"
      And the stack resolves
      Then "Archpriest of Iona" is 5/3
      And "Archpriest of Iona" has flying

    Scenario: With two it does not
      Given Alice controls "Archpriest of Iona" and 2 "Woodland Changeling"
      When the game moves to the beginning of combat step
      Then it is Alice's beginning of combat step
      And "Archpriest of Iona" is 3/2
      And "Archpriest of Iona" has not triggered

  @cr:700.8d
  Rule: Choosing a party takes up to one creature of each of the four types

    @pending
    Scenario: Stick Together saves one Wizard at most, and no Bear
      Given Alice has "Stick Together" in hand
      And Alice has unlimited mana
      And Bob controls 2 "Prodigal Pyromancer" and "Grizzly Bears"
      When Alice casts and resolves "Stick Together"
      Then "Grizzly Bears" is in Bob's graveyard
      And it is possible that Bob controls 1 Wizard
      And it is possible that Bob controls no creatures

  @cr:700.9
  Rule: Counters, Equipment and its controller's own Auras make a creature modified

    Scenario: Kodama gives trample for a counter, an axe and Alice's Aura, but not for Bob's
      Given Alice controls "Kodama of the West Tree", "Grizzly Bears", "Hill Giant", "Craw Wurm" and "Wind Drake"
      And Alice controls "Bonesplitter" attached to "Hill Giant"
      And Alice controls "Holy Strength" attached to "Craw Wurm"
      And Bob controls "Pacifism" attached to "Wind Drake"
      When Alice applies the effect "Put a +1/+1 counter on target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" has trample
      And "Hill Giant" has trample
      And "Craw Wurm" has trample
      And "Wind Drake" does not have trample

  @cr:700.9
  Rule: Counters, any Equipment and the controller's own Auras modify a creature

    Scenario: Bob's Aura does not modify Alice's creature, but his Equipment does
      Given Alice controls "Grizzly Bears", "Hill Giant", "Gray Ogre" and "Savannah Lions"
      And Alice controls "Craw Wurm" with 1 flying counter
      And Bob controls "Pacifism" attached to "Grizzly Bears"
      And Bob controls "Bonesplitter" attached to "Hill Giant"
      And Alice controls "Flight" attached to "Gray Ogre"
      When Alice applies the effect "Tap all modified creatures."
      Then "Grizzly Bears" is untapped
      And "Savannah Lions" is untapped
      And Alice controls 3 tapped creatures

  @cr:700.10
  Rule: A permanent was activated this turn if one of its abilities was

    @pending
    Scenario: Cut Short can hit Jace only after he has been used
      Given Alice controls "Jace Beleren"
      And Bob has "Cut Short" in hand
      And Bob has unlimited mana
      Then Bob cannot cast "Cut Short" targeting "Jace Beleren"
      When Alice activates and resolves the "+2" ability of "Jace Beleren"
      And Bob casts and resolves "Cut Short" targeting "Jace Beleren"
      Then "Jace Beleren" is in Alice's graveyard

  @cr:700.11
  Rule: A player descends when a permanent card reaches their graveyard

    Scenario: A discarded land counts even after it is exiled
      Given Alice controls "Deep Goblin Skulltaker"
      And Alice has "Forest" in hand
      When Alice applies the effect "Discard a card."
      And Alice applies the effect "Exile target card from a graveyard." targeting "Forest"
      And the game moves to the end step
      And the stack resolves
      Then "Deep Goblin Skulltaker" has 1 +1/+1 counter

    Scenario: A discarded instant does not count
      Given Alice controls "Deep Goblin Skulltaker"
      And Alice has "Shock" in hand
      When Alice applies the effect "Discard a card."
      And the game moves to the end step
      Then "Shock" is in Alice's graveyard
      And "Deep Goblin Skulltaker" has not triggered

  @cr:700.12
  Rule: Five creature types are outlaws

    @pending
    Scenario: Shoot the Sheriff cannot aim at an Assassin
      Given Alice has "Shoot the Sheriff" in hand
      And Alice has unlimited mana
      And Bob controls "Royal Assassin" and "Grizzly Bears"
      Then Alice cannot cast "Shoot the Sheriff" targeting "Royal Assassin"
      When Alice casts and resolves "Shoot the Sheriff" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Bob's graveyard

  @cr:700.12 @cr:700.12a
  Rule: The outlaws a player controls are permanents

    Scenario: An Assassin on the battlefield earns Mine Raider a Treasure
      Given Alice controls "Royal Assassin"
      When "Mine Raider" enters under Alice's control
      And the stack resolves
      Then Alice controls 1 Treasure token

    Scenario: A Bear is no outlaw
      Given Alice controls "Grizzly Bears"
      When "Mine Raider" enters under Alice's control
      And the stack resolves
      Then "Mine Raider" is on the battlefield
      And Alice controls no tokens

    Scenario: An Assassin spell does not count
      Given Alice has "Royal Assassin" in hand
      And Alice has unlimited mana
      When Alice casts "Royal Assassin"
      And "Mine Raider" enters under Alice's control
      And the stack resolves
      Then "Royal Assassin" is on the battlefield
      And Alice controls no tokens

  @cr:700.13
  Rule: Targeting an opponent or their things is a crime

    Scenario: Shocking her own Wurm is innocent, shocking Bob is not
      Given Alice controls "Blood Hustler" and "Craw Wurm"
      And Alice has 2 "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Craw Wurm"
      Then "Blood Hustler" has no counters
      When Alice casts and resolves "Shock" targeting Bob
      Then "Blood Hustler" has 1 +1/+1 counter

  @cr:700.13
  Rule: A crime is aimed at an opponent or at what is theirs

    Scenario: Aiming at herself, her creature or Bob's exiled card is no crime, and aiming at his graveyard is
      Given a custom card:
        """
        Watch Ledger {1}
        Artifact
        Whenever you commit a crime, you gain 1 life.
        """
      And Alice controls "Watch Ledger" and "Hill Giant"
      And Bob has "Opt" in graveyard
      And Bob has "Fog" in exile
      And Alice has "Shock", "Giant Growth", "Pull from Eternity" and "Cremate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Alice
      And Alice casts and resolves "Giant Growth" targeting "Hill Giant"
      And Alice casts and resolves "Pull from Eternity" targeting "Fog"
      Then "Watch Ledger" has not triggered
      When Alice casts and resolves "Cremate" targeting "Opt"
      Then "Watch Ledger" has triggered 1 time

  @cr:700.14 @example:700.14:1
  Rule: A player expends four with the spell that takes the turn's spending to four

    Scenario: The Boxer's own cost counts towards its trigger
      Given Alice has "Bark-Knuckle Boxer", "Divination" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bark-Knuckle Boxer"
      Then "Bark-Knuckle Boxer" does not have indestructible
      When Alice casts and resolves "Divination"
      And Alice casts and resolves "Grizzly Bears"
      Then "Bark-Knuckle Boxer" has indestructible
      And "Bark-Knuckle Boxer" has triggered 1 time

  @cr:700.14
  Rule: Only mana spent on spells counts toward expending

    Scenario: The fourth mana triggers it once, and a free spell adds nothing
      Given Alice controls "Teapot Slinger"
      And Alice has "Gray Ogre", "Ornithopter", "Shock" and "Opt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gray Ogre"
      And Alice casts and resolves "Ornithopter"
      Then "Teapot Slinger" has not triggered
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts "Opt"
      Then "Teapot Slinger" has triggered 1 time

  @cr:700.15
  Rule: To enter is to enter the battlefield

    Scenario: Soul Warden ignores a creature on the stack and sees it arrive
      Given Alice controls "Soul Warden"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then "Soul Warden" has not triggered
      When the stack resolves
      Then Alice has 21 life

  @cr:700.16
  Rule: A red or white legend that is no Villain is worthy

    @pending
    Scenario: Isamaru can lift Mjölnir and a Giant cannot
      Given Alice controls "Mjölnir, Hammer of Thor", "Isamaru, Hound of Konda" and "Hill Giant"
      And Alice has unlimited mana
      Then Alice cannot activate the "equip" ability of "Mjölnir" targeting "Hill Giant"
      When Alice activates and resolves the "equip" ability of "Mjölnir" targeting "Isamaru, Hound of Konda"
      Then "Mjölnir" is attached to "Isamaru, Hound of Konda"

  @cr:700.2b
  Rule: A mode "that hasn't been chosen" is used up for good

    Scenario: Demonic Pact can't draw cards in two upkeeps
      Given Alice controls "Demonic Pact"
      When the game moves to Alice's next upkeep
      And Alice chooses mode 3
      And the stack resolves
      Then Alice has 2 cards in hand
      When the game moves to Alice's next upkeep
      Then Alice cannot choose mode 3
      And Alice can choose mode 4

  @cr:700.2b
  Rule: A mode that has been used is closed for as long as the ability says

    Scenario: One mode a turn each, and all of them again next turn
      Given a custom card:
        """
        Turning Herald {2}
        Creature — Human
        Whenever another creature you control enters, choose one that hasn't been chosen this turn —
        • You gain 2 life.
        • Draw a card.
        • Each opponent loses 1 life.
        1/1
        """
      And Alice controls "Turning Herald"
      When "Grizzly Bears" enters under Alice's control
      And Alice chooses mode 1
      And the stack resolves
      And "Gray Ogre" enters under Alice's control
      Then Alice cannot choose mode 1
      And Alice can choose mode 2
      When Alice chooses mode 2
      And the turn ends
      And "Hill Giant" enters under Alice's control
      Then Alice can choose mode 1

  @cr:700.2d
  Rule: Modes that may repeat and are left unstated include the repeats

    Scenario: Fiery Confluence might aim all three modes at Bob
      Given Alice has "Fiery Confluence" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fiery Confluence"
      Then it is possible that Bob has 14 life
      And it is possible that Bob has 20 life
      And Alice has 20 life

  @cr:700.2b
  Rule: A modal trigger takes as many of its own modes as it says

    Scenario: A trigger that takes one mode takes neither two nor a mode that it lacks
      Given Alice controls "Grizzly Bears"
      When "Charming Prince" enters under Alice's control
      Then Alice cannot choose modes 1 and 2
      And Alice cannot choose mode 4
      And Alice cannot choose no modes
      And Alice can choose mode 2

  @cr:700.2d
  Rule: The same mode is not chosen twice unless the text allows it

    Scenario: A trigger with two modes to choose takes two different ones
      Given a custom card:
        """
        Forked Shrine {2}
        Artifact
        When this artifact enters, choose two —
        • You gain 1 life.
        • Draw a card.
        • Each opponent loses 1 life.
        """
      When "Forked Shrine" enters under Alice's control
      Then Alice cannot choose modes 1 and 1
      And Alice cannot choose mode 1
      And Alice cannot choose modes 1 and 4
      And Alice can choose modes 1 and 3

  @cr:700.8b
  Rule: A party has one creature for each role, and one creature fills one role

    Scenario: Two changelings and two Wizards are a party of three
      Given Alice controls 2 "Woodland Changeling" and 2 "Prodigal Sorcerer"
      And Bob controls "Samite Healer"
      When Alice applies the effect "You gain 1 life for each creature in your party."
      Then Alice has 23 life

  @cr:700.2a
  Rule: An activated ability needs all its modes, as a spell does

    Scenario: An activated ability that needs two modes and has one
      Given a custom card:
        """
        Forked Rod {1}
        Enchantment
        {0}: Choose two —
        • Destroy target artifact.
        • Destroy target creature.
        • You gain 3 life.
        """
      And Alice controls "Forked Rod"
      Then Alice cannot activate "Forked Rod" because of rule 700.2a
