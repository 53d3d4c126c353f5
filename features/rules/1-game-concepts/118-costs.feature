Feature: Costs

  @cr:118.1 @cr:118.2
  Rule: A cost is paid by doing what it says, with a chance to make mana first

    Scenario: Mind Stone is tapped and sacrificed, and a land pays the rest
      Given Alice controls "Mind Stone" and "Forest"
      When Alice activates "Mind Stone"
      Then "Mind Stone" is in Alice's graveyard
      And "Forest" is tapped
      And Alice has no cards in hand

  @cr:118.3
  Rule: A cost cannot be paid in part

    Scenario: One life cannot pay two
      Given Alice controls "Greed"
      And Alice has 1 life
      And Alice has unlimited mana
      Then Alice cannot activate "Greed"

    Scenario: A tapped creature cannot tap again
      Given Alice controls "Prodigal Pyromancer"
      When Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      Then Alice cannot activate "Prodigal Pyromancer" targeting Bob

  @cr:118.3
  Rule: What a cost takes has to be there in full

    Scenario: Two counters pay a cost of two once
      Given a custom card:
        """
        Spark Battery {2}
        Artifact
        Remove two charge counters from this artifact: You gain 1 life.
        """
      And Alice controls "Spark Battery" with 2 charge counters
      When Alice activates and resolves "Spark Battery"
      Then "Spark Battery" has no counters
      And Alice cannot activate "Spark Battery" because of rule 118.3

    Scenario: A library of exactly two cards pays a cost of milling two
      Given a custom card:
        """
        Page Grinder {2}
        Artifact
        Mill two cards: You gain 1 life.
        """
      And Alice controls "Page Grinder"
      And Alice has 2 cards in library
      When Alice activates and resolves "Page Grinder"
      Then Alice has 2 cards in graveyard
      And Alice cannot activate "Page Grinder" because of rule 118.3

    Scenario: A creature to tap has to be untapped and Alice's own
      Given Alice controls "Springleaf Drum"
      And Alice controls "Grizzly Bears" tapped
      And Bob controls "Hill Giant"
      Then Alice cannot activate "Springleaf Drum" tapping "Grizzly Bears"
      And Alice cannot activate "Springleaf Drum" tapping "Hill Giant"

    Scenario: A creature cannot be tapped for the symbol and as the creature that the cost asks for
      Given a custom card:
        """
        Lone Drummer {1}
        Creature — Human
        {T}, Tap an untapped creature you control: You gain 1 life.
        1/1
        """
      And Alice controls "Lone Drummer"
      Then Alice cannot activate "Lone Drummer" because of rule 118.3

    Scenario: A land tapped for the symbol cannot also make the mana
      Given Alice controls "Rogue's Passage", 3 "Forest" and "Grizzly Bears"
      Then Alice cannot activate ability 2 of "Rogue's Passage" targeting "Grizzly Bears" for lack of mana

  @cr:118.3a
  Rule: Mana is paid out of the pool

    Scenario: The surplus stays
      Given Alice's mana pool is {G}{G}{R}
      And Alice has "Grizzly Bears" in hand
      When Alice casts "Grizzly Bears" paying {G}{G}
      Then Alice's mana pool is {R}

  @cr:118.3b
  Rule: Life is paid out of the life total

    Scenario: Greed takes its two life up front
      Given Alice controls "Greed"
      And Alice has unlimited mana
      When Alice activates "Greed"
      Then Alice has 18 life
      And Alice has no cards in hand

  @cr:118.4
  Rule: A cost can contain X

    Scenario: Blaze for three takes four mana
      Given Alice's mana pool is {R}{R}{R}{R}
      And Alice has "Blaze" in hand
      Then Alice cannot cast "Blaze" with X=4 targeting Bob for lack of mana
      When Alice casts and resolves "Blaze" with X=3 targeting Bob
      Then Bob has 17 life
      And Alice's mana pool is empty

  @cr:118.5 @cr:118.5a
  Rule: A cost of zero still has to be paid by choice

    Scenario: Ornithopter stays in hand until it is cast, and uses the stack
      Given Alice has "Ornithopter" in hand
      When the game moves to the second main phase
      Then "Ornithopter" is in Alice's hand
      When Alice casts "Ornithopter"
      Then "Ornithopter" is on the stack

  @cr:118.6
  Rule: Having no mana cost is having an unpayable one

    Scenario: Ancestral Vision cannot be cast with any amount of mana
      Given Alice has "Ancestral Vision" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Ancestral Vision" targeting Alice

  @cr:118.6a
  Rule: Adding to an unpayable cost does not help, replacing it does

    Scenario: Thalia's tax does not make it payable
      Given Bob controls "Thalia, Guardian of Thraben"
      And Alice has "Ancestral Vision" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Ancestral Vision" targeting Alice

    Scenario: Omniscience casts it
      Given Alice controls "Omniscience"
      And Alice has "Ancestral Vision" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ancestral Vision" using "Omniscience" targeting Alice
      Then Alice has 3 cards in hand

  @cr:118.7
  Rule: A cost reduced to nothing is zero

    Scenario: Frogmite is free with five artifacts
      Given Alice controls 5 "Ornithopter"
      And Alice has "Frogmite" in hand
      When Alice casts and resolves "Frogmite"
      Then "Frogmite" is on the battlefield

  @cr:118.7
  Rule: Reductions take off exactly what they say, however many times they apply

    Scenario: A colored reduction takes its own symbol and spills over onto generic mana
      Given a custom card:
        """
        Moss Charter {2}
        Enchantment
        Creature spells you cast cost {G}{G} less to cast.
        """
      And Alice controls "Moss Charter"
      And Alice has "Centaur Courser", "Hill Giant" and "Craw Wurm" in hand
      Then "Centaur Courser" would cost {1}
      And "Hill Giant" would cost {1}{R}
      And "Craw Wurm" would cost {4}

    Scenario: A colored increase is added once for each thing counted
      Given a custom card:
        """
        Ember Toll {1}{R}
        Sorcery
        This spell costs {1}{R} more to cast for each creature you control.
        Draw a card.
        """
      And Alice controls 3 "Grizzly Bears"
      And Alice has "Ember Toll" in hand
      Then "Ember Toll" would cost {4}{R}{R}{R}{R}

    Scenario: A reduction leaves a two-or-color symbol alone while there is generic mana to take
      Given a custom card:
        """
        Twin Sigil {2}{2/W}
        Artifact
        """
      And Alice controls 2 "Etherium Sculptor"
      And Alice has "Twin Sigil" in hand
      Then "Twin Sigil" would cost {2/W}

  @cr:118.7a
  Rule: A generic reduction leaves colored mana alone

    Scenario: The Electromancer helps Divination and not Counterspell
      Given Alice controls "Goblin Electromancer"
      And Alice has "Divination" and "Counterspell" in hand
      Then "Divination" would cost {1}{U}
      And "Counterspell" would cost {U}{U}

  @cr:118.7b
  Rule: A colored reduction that finds no such mana comes off the generic part

    Scenario: A white discount cheapens green Bears
      Given a custom card:
        """
        Pale Patron {1}
        Artifact
        Creature spells you cast cost {W} less to cast.
        """
      And Alice controls "Pale Patron"
      And Alice has "Grizzly Bears" in hand
      Then "Grizzly Bears" would cost {G}

  @cr:118.7c
  Rule: The excess of a colored reduction comes off the generic part

    Scenario: Two red off Hill Giant leaves two generic
      Given a custom card:
        """
        Ruddy Patron {1}
        Artifact
        Creature spells you cast cost {R}{R} less to cast.
        """
      And Alice controls "Ruddy Patron"
      And Alice has "Hill Giant" in hand
      Then "Hill Giant" would cost {2}

  @cr:118.7d
  Rule: So does the excess of a colorless reduction

    Scenario: Two colorless off Spatial Contortion leaves nothing
      Given a custom card:
        """
        Blank Patron {1}
        Artifact
        Instant spells you cast cost {C}{C} less to cast.
        """
      And Alice controls "Blank Patron"
      And Alice has "Spatial Contortion" in hand
      Then "Spatial Contortion" would cost {0}

  @cr:118.7e
  Rule: The payer picks which half of a hybrid reduction applies

    Scenario: Watchwolf is cast for white alone
      Given a custom card:
        """
        Motley Patron {1}
        Artifact
        Creature spells you cast cost {G/W} less to cast.
        """
      And Alice controls "Motley Patron"
      And Alice's mana pool is {W}
      And Alice has "Watchwolf" in hand
      Then Alice can cast "Watchwolf"

    Scenario: Or for green alone
      Given a custom card:
        """
        Motley Patron {1}
        Artifact
        Creature spells you cast cost {G/W} less to cast.
        """
      And Alice controls "Motley Patron"
      And Alice's mana pool is {G}
      And Alice has "Watchwolf" in hand
      Then Alice can cast "Watchwolf"

  @cr:118.7f
  Rule: A Phyrexian reduction takes off one mana of its color

    Scenario: The Bears lose their green symbol
      Given a custom card:
        """
        Oily Patron {1}
        Artifact
        Creature spells you cast cost {G/P} less to cast.
        """
      And Alice controls "Oily Patron"
      And Alice has "Grizzly Bears" in hand
      Then "Grizzly Bears" would cost {1}

  @cr:118.7g
  Rule: A snow reduction is a generic one

    Scenario: The Bears lose their generic mana
      Given a custom card:
        """
        Frosty Patron {1}
        Artifact
        Creature spells you cast cost {S} less to cast.
        """
      And Alice controls "Frosty Patron"
      And Alice has "Grizzly Bears" in hand
      Then "Grizzly Bears" would cost {G}

  @cr:118.8
  Rule: An additional cost is paid along with the mana

    Scenario: Village Rites takes its creature before resolving
      Given Alice controls "Grizzly Bears"
      And Alice has "Village Rites" in hand
      And Alice has unlimited mana
      When Alice casts "Village Rites" sacrificing "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's graveyard
      And "Village Rites" is on the stack

    Scenario: With no creature it cannot be cast
      Given Alice has "Village Rites" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Village Rites"

  @cr:118.8a @cr:118.8b
  Rule: Additional costs pile up, and some may be skipped

    Scenario: Kicker goes on top of Thalia's tax, if wanted
      Given Bob controls "Thalia, Guardian of Thraben"
      And Alice has "Burst Lightning" in hand
      Then "Burst Lightning" would cost {1}{R}
      And "Burst Lightning" would cost {5}{R} kicked

  @cr:118.8c
  Rule: An order to cast if able does not force a cost that needs particular hidden cards

    @pending
    Scenario: Alice may keep her land and leave the spell uncast
      Given a custom card:
        """
        Field Tithe {G}
        Sorcery
        As an additional cost to cast this spell, discard a land card.
        You gain 5 life.
        """
      And Alice has "Field Tithe" in graveyard
      And Alice has "Forest" in hand
      When Alice applies the effect "Exile target sorcery card from your graveyard. Cast it without paying its mana cost if able." targeting "Field Tithe"
      And Alice declines
      Then "Field Tithe" is in exile
      And "Forest" is in Alice's hand

  @cr:118.8d
  Rule: An additional cost leaves the mana cost as printed

    Scenario: Kicked Burst Lightning is still a one-mana spell
      Given Alice has "Burst Lightning" in hand
      And Bob has "Mental Misstep" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Burst Lightning" kicked targeting Bob
      Then "Burst Lightning" has mana cost {R} and mana value 1
      And Bob can cast "Mental Misstep" targeting "Burst Lightning"

  @cr:118.9 @cr:118.9c
  Rule: An alternative cost replaces the payment and not the mana cost

    Scenario: Fireblast is cast for two Mountains and has mana value six
      Given Alice controls 2 "Mountain" tapped
      And Alice has "Fireblast" in hand
      When Alice casts "Fireblast" using its alternative cost targeting Bob
      Then Alice controls no lands
      And "Fireblast" has mana value 6

  @cr:118.9a
  Rule: Two alternative costs cannot be combined

    Scenario: A free Cyclonic Rift cannot also be overloaded
      Given Alice controls "Omniscience"
      And Bob controls "Grizzly Bears"
      And Alice has "Cyclonic Rift" in hand
      And Alice has unlimited mana
      Then Alice can cast "Cyclonic Rift" using "Omniscience" targeting "Grizzly Bears"
      And Alice can cast "Cyclonic Rift" using overload
      And Alice cannot cast "Cyclonic Rift" using "Omniscience", using overload

  @cr:118.9b
  Rule: An alternative cost is optional

    Scenario: Fireblast can be paid in mana with Mountains at hand
      Given Alice controls 2 "Mountain"
      And Alice has "Fireblast" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fireblast" targeting Bob
      Then Bob has 16 life
      And Alice controls 2 lands

  @cr:118.9d
  Rule: Increases apply to an alternative cost

    Scenario: Thalia taxes a flashback
      Given Bob controls "Thalia, Guardian of Thraben"
      And Alice has "Think Twice" in graveyard
      Then "Think Twice" would cost {3}{U} using flashback

  @cr:118.10
  Rule: One payment serves one cost

    Scenario: The sacrificed Bears feed only one Husk
      Given Alice controls "Nantuko Husk", "Bloodthrone Vampire" and "Grizzly Bears"
      When Alice activates and resolves "Nantuko Husk" sacrificing "Grizzly Bears"
      Then "Nantuko Husk" is 4/4
      And Alice cannot activate "Bloodthrone Vampire" sacrificing "Grizzly Bears"

  @cr:118.11
  Rule: A cost is paid even if its actions are replaced

    @example:118.11:1
    Scenario: Psychic Vortex stays though the draw was skipped
      Given it is Bob's end step
      And Alice controls "Psychic Vortex" and "Obstinate Familiar"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice pays for "Psychic Vortex"
      And Alice chooses yes for "Obstinate Familiar"
      Then "Psychic Vortex" has 1 age counter
      And "Psychic Vortex" is on the battlefield
      And Alice has no cards in hand

    Scenario: A sacrifice that ends in exile still pays
      Given Alice controls "Rest in Peace" and "Grizzly Bears"
      And Alice has "Village Rites" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Village Rites" sacrificing "Grizzly Bears"
      Then "Grizzly Bears" is in exile
      And Alice has 2 cards in hand

  @cr:118.12
  Rule: "If you do" asks whether the cost was paid, not what came of it

    @example:118.12:1
    Scenario: An exiled Standstill draws nobody cards
      Given Bob controls "Standstill"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice applies the effect "Exile target enchantment." targeting "Standstill"
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield
      And Bob has no cards in hand

    Scenario: A sacrificed one draws three
      Given Bob controls "Standstill"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then Bob has 3 cards in hand

    @example:118.12:2
    Scenario: Dermoplasm goes home although Bob got the creature
      Given Alice controls "Dermoplasm"
      And "Dermoplasm" is face down
      And Alice has "Titanic Bulvox" in hand
      And Alice has unlimited mana
      And Bob has "Gather Specimens" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Gather Specimens"
      And Alice turns "Dermoplasm" face up
      And the stack resolves
      And Alice chooses "Titanic Bulvox"
      Then "Titanic Bulvox" is on the battlefield and controlled by Bob
      And "Dermoplasm" is in Alice's hand

  @cr:118.12a
  Rule: "Unless" offers a payment and acts if it is refused

    Scenario: Paying beats Mana Leak
      Given Alice has "Grizzly Bears" in hand
      And Bob has "Mana Leak" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Mana Leak" targeting "Grizzly Bears"
      And Alice pays
      Then "Grizzly Bears" is on the battlefield

    Scenario: Declining with mana to spare does not
      Given Alice has "Grizzly Bears" in hand
      And Bob has "Mana Leak" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Mana Leak" targeting "Grizzly Bears"
      And Alice declines
      Then "Grizzly Bears" was countered

  @cr:118.12b
  Rule: After an optional search, "if you do" asks only whether you searched

    Scenario: A fruitless search still gains the life
      When Alice applies the effect "You may search your library for a basic land card and put it into your hand. If you do, shuffle and you gain 2 life."
      And Alice chooses yes
      Then Alice has 22 life
      And Alice has no cards in hand

  @cr:118.13 @cr:118.13a
  Rule: The caster settles how a flexible symbol is paid

    Scenario: Gut Shot is paid with mana
      Given Alice's mana pool is {R}
      And Alice has "Gut Shot" in hand
      When Alice casts "Gut Shot" targeting Bob paying {R}
      Then Alice has 20 life
      And Alice's mana pool is empty

    Scenario: Gut Shot is paid with life
      Given Alice has "Gut Shot" in hand
      When Alice casts "Gut Shot" targeting Bob
      Then Alice has 18 life
      And "Gut Shot" is on the stack

  @cr:118.13b
  Rule: A flexible symbol in a resolution is settled when it is paid

    Scenario: Black mana pays a hybrid cost
      Given Alice's mana pool is {B}
      When Alice applies the effect "You may pay {W/B}. If you do, draw a card."
      And Alice pays
      Then Alice has 1 card in hand
      And Alice's mana pool is empty

  @cr:118.13c
  Rule: So is one in a special action

    Scenario: Red mana pays a hybrid morph cost
      Given a custom card:
        """
        Masked Duelist {3}{R}
        Creature — Human
        Morph {R/W}
        4/1
        """
      And Alice controls "Masked Duelist"
      And "Masked Duelist" is face down
      And Alice's mana pool is {R}
      When Alice turns "Masked Duelist" face up
      Then "Masked Duelist" is 4/1
      And Alice's mana pool is empty

  @cr:118.14
  Rule: Mana of any type helps only with the spell it was granted for

    Scenario: Islands cast the hostage but not Alice's own Bears
      Given Alice controls 4 "Island"
      And Bob controls "Hill Giant"
      And Alice has "Grizzly Bears" in hand
      When "Hostage Taker" enters under Alice's control
      And the stack resolves
      Then Alice can cast "Hill Giant"
      And Alice cannot cast "Grizzly Bears" for lack of mana

  @cr:118.9
  Rule: An alternative cost that another permanent offers takes the place of the mana cost

    Scenario: Omniscience casts Craw Wurm for nothing
      Given Alice controls "Omniscience"
      And Alice has "Craw Wurm" in hand
      And Alice's mana pool is {4}{G}{G}
      When Alice casts and resolves "Craw Wurm" using its alternative cost
      Then "Craw Wurm" is on the battlefield
      And Alice's mana pool is {4}{G}{G}

  @cr:601.2f
  Rule: A generic reduction applies to the generic half of a symbol such as {2/W}

    Scenario: Two less makes Spectral Procession castable from two Plains
      Given Alice controls 2 "Plains" and 2 "Pearl Medallion"
      And Alice has "Spectral Procession" in hand
      When Alice casts and resolves "Spectral Procession"
      Then Alice controls 3 Spirit tokens

    Scenario: One less is not enough for that
      Given Alice controls 2 "Plains" and "Pearl Medallion"
      And Alice has "Spectral Procession" in hand
      Then Alice cannot cast "Spectral Procession" for lack of mana

  @cr:118.9a
  Rule: A spell is cast for one alternative cost at most

    Scenario: A flashed-back Cyclonic Rift can't be overloaded
      Given Alice controls "Lier, Disciple of the Drowned"
      And Alice has "Cyclonic Rift" in graveyard
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot cast "Cyclonic Rift" using flashback using overload because of rule 118.9a
      And Alice can cast "Cyclonic Rift" using flashback targeting "Grizzly Bears"

  @cr:118.10
  Rule: One permanent is not sacrificed for two costs

    Scenario: A Treasure spent on Deadly Dispute's mana is gone before its sacrifice
      Given Alice controls a Treasure token and "Swamp"
      And Alice has "Deadly Dispute" in hand
      Then Alice cannot cast "Deadly Dispute" sacrificing the "Treasure" token, tapping the "Treasure" token for {B} while paying

  @cr:118.3
  Rule: A cost that can't be paid in full is refused, with or without the mana

    Scenario: A library of one card does not pay for milling two
      Given a custom card:
        """
        Dry Quern {2}
        Artifact
        {1}, Mill two cards: You gain 1 life.
        """
      And Alice controls "Dry Quern"
      And Alice has 1 card in library
      Then Alice cannot activate "Dry Quern" because of rule 701.17b

    Scenario: Shock does not pay for exiling a creature card, and with the Bears only mana is missing
      Given a custom card:
        """
        Bone Kiln {2}
        Artifact
        {1}, Exile a creature card from your graveyard: You gain 2 life.
        """
      And Alice controls "Bone Kiln"
      And Alice has "Shock" in graveyard
      Then Alice cannot activate "Bone Kiln" because of rule 118.3
      When "Grizzly Bears" enters under Alice's control
      And Alice applies the effect "Destroy all creatures."
      Then Alice cannot activate "Bone Kiln" exiling "Shock" because of rule 118.3
      And Alice cannot activate "Bone Kiln" exiling "Grizzly Bears" for lack of mana

    Scenario: One counter does not pay two parts of a cost that each remove one
      Given a custom card:
        """
        Twin Valve {2}
        Artifact Creature — Construct
        Remove a +1/+1 counter from this creature, Remove a +1/+1 counter from a creature you control: You gain 2 life.
        1/1
        """
      And Alice controls "Twin Valve" with 3 +1/+1 counters
      When Alice activates and resolves "Twin Valve"
      Then "Twin Valve" has 1 +1/+1 counter
      And Alice cannot activate "Twin Valve" because of rule 118.3

    Scenario: Bob's creature does not make up Alice's sacrifice of two
      Given a custom card:
        """
        Double Pyre {2}
        Artifact
        Sacrifice two creatures: You gain 5 life.
        """
      And Alice controls "Double Pyre", "Grizzly Bears" and "Hill Giant"
      And Bob controls "Gray Ogre"
      Then Alice cannot activate "Double Pyre" sacrificing "Grizzly Bears" and "Gray Ogre"
      And Alice can activate "Double Pyre" sacrificing "Grizzly Bears" and "Hill Giant"
