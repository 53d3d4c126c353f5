Feature: Type line

  @cr:205.1 @cr:205.1a
  Rule: A newly set type replaces the old, along with its subtypes, while counters stay

    Scenario: Song of the Dryads makes a plain Forest of a Bear
      Given Bob controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has "Song of the Dryads" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Song of the Dryads" targeting "Grizzly Bears"
      Then "Grizzly Bears" has the type line "Land — Forest" and 1 +1/+1 counter

    Scenario: A set creature type replaces only creature types
      Given Bob controls "Dryad Arbor"
      And Alice has "Turn to Frog" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Turn to Frog" targeting "Dryad Arbor"
      Then "Dryad Arbor" is a Forest Frog land creature
      And "Dryad Arbor" is not a Dryad

  @cr:205.1b
  Rule: Some wordings add a type and keep the rest

    @example:205.1b:1
    Scenario: An animated artifact land is all three
      Given Alice controls "Seat of the Synod" and "Forest"
      And Alice has "Living Plane" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Living Plane"
      Then "Seat of the Synod" is a 1/1 artifact land creature
      And "Forest" is a basic Forest land creature

    @example:205.1b:2
    Scenario: An enchantment artifact made an artifact creature is still an enchantment
      Given Alice controls "Hammer of Purphoros"
      And Alice has "March of the Machines" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "March of the Machines"
      Then "Hammer of Purphoros" is an artifact enchantment creature

  @cr:205.1b
  Rule: Adding a type that an object already has leaves it there

    Scenario: A legendary artifact Golem stays all three as it becomes a Wall
      Given Alice controls "Karn, Silver Golem"
      When Alice applies the effect "Target creature becomes a legendary Golem Wall artifact in addition to its other types until end of turn." targeting "Karn, Silver Golem"
      Then "Karn, Silver Golem" has the type line "Legendary Artifact Creature — Golem Wall"

  @cr:205.2a
  Rule: Kindred and battle are card types like the others

    Scenario: Tarmogoyf counts nine types
      Given Alice controls "Tarmogoyf"
      And Bob has "Sol Ring", "Invasion of Dominaria", "Grizzly Bears", "Glorious Anthem", "Tarfire", "Forest", "Jace Beleren" and "Divination" in graveyard
      Then "Tarmogoyf" is 9/10

  @cr:205.2b
  Rule: An object with several types answers to each

    Scenario: Ornithopter is fair game for Shatter and for Murder
      Given Bob controls "Ornithopter"
      And Alice has "Shatter" and "Murder" in hand
      And Alice has unlimited mana
      Then Alice can cast "Shatter" targeting "Ornithopter"
      And Alice can cast "Murder" targeting "Ornithopter"

  @cr:205.2c
  Rule: Tokens have card types

    Scenario: Shatter destroys a Treasure
      Given Bob controls 1 Treasure token
      And Alice has "Shatter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shatter" targeting the "Treasure" token
      Then the "Treasure" token was destroyed

  @cr:205.3a @cr:205.3b
  Rule: Each word after the dash is a subtype

    @example:205.3b:1
    Scenario: A Mountain, a Goblin Wizard and an Equipment are each counted
      Given Alice controls "Mountain", "Goblin Electromancer" and "Bonesplitter"
      When Alice applies the effect "You gain 1 life for each Mountain you control. You gain 1 life for each Goblin you control. You gain 1 life for each Wizard you control. You gain 1 life for each Equipment you control."
      Then Alice has 24 life

  @cr:205.3c
  Rule: Each subtype goes with its own card type

    @example:205.3c:1
    Scenario: Dryad Arbor loses Dryad with its creature types and stays a Forest
      Given Alice controls "Dryad Arbor"
      When Alice applies the effect "Target creature loses all creature types until end of turn." targeting "Dryad Arbor"
      Then "Dryad Arbor" is a Forest
      And "Dryad Arbor" is not a Dryad

  @cr:205.3d
  Rule: A subtype needs the matching card type

    Scenario: Sol Ring cannot be made a Goblin
      Given Alice controls "Sol Ring" and "Ornithopter"
      When Alice applies the effect "Each artifact you control becomes a Goblin in addition to its other types until end of turn."
      Then "Ornithopter" is a Goblin
      And "Sol Ring" is not a Goblin

  @cr:205.3d
  Rule: Each subtype lasts as long as a card type that it belongs to

    Scenario: Subtypes of every kind go with their card type
      Given Alice controls "Urza's Saga", "Jace Beleren" and "Smuggler's Copter"
      And Alice controls "Bitterblossom"
      When Alice applies the effect "Target permanent becomes an enchantment." targeting "Jace Beleren"
      And Alice applies the effect "Target permanent becomes an enchantment." targeting "Smuggler's Copter"
      And Alice applies the effect "Target permanent becomes an artifact." targeting "Urza's Saga"
      And Alice applies the effect "Target permanent becomes an artifact." targeting "Bitterblossom"
      Then "Jace Beleren" has the type line "Legendary Enchantment"
      And "Smuggler's Copter" has the type line "Enchantment"
      And "Urza's Saga" has the type line "Artifact"
      And "Bitterblossom" has the type line "Artifact"

  @cr:205.3e
  Rule: A chosen subtype is one existing subtype of the right kind

    @example:205.3e:1
    Scenario: Swamp is no creature type
      Given Alice has "Engineered Plague" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Engineered Plague"
      Then Alice can choose the type Merfolk
      And Alice can choose the type Wizard
      And Alice cannot choose the type Swamp
      And Alice cannot choose the type Equipment

  @cr:205.3f
  Rule: Old cards have the subtypes the Oracle gives them today

    Scenario: Llanowar Elves is a Druid
      Given Alice controls "Llanowar Elves" and "Grizzly Bears"
      When Alice applies the effect "Destroy all Druids."
      Then "Llanowar Elves" is in Alice's graveyard
      And "Grizzly Bears" is on the battlefield

  @cr:205.3g @cr:205.3h
  Rule: Artifact types and enchantment types go with those card types

    Scenario: A Clue turned into a land is no longer a Clue
      Given Bob controls 1 Clue token called "lead"
      And Alice has "Song of the Dryads" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Song of the Dryads" targeting "lead"
      Then "lead" is a land
      And "lead" is not a Clue

    Scenario: A Shrine turned into a land is no longer a Shrine
      Given Bob controls "Honden of Cleansing Fire"
      And Alice has "Song of the Dryads" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Song of the Dryads" targeting "Honden of Cleansing Fire"
      Then "Honden of Cleansing Fire" is not a Shrine

  @cr:205.3i
  Rule: Only five land types are basic

    Scenario: Domain ignores a Gate
      Given Alice controls "Forest", "Steam Vents" and "Boros Guildgate"
      And Alice has "Tribal Flames" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tribal Flames" targeting Bob
      Then Bob has 17 life

  @cr:205.3j
  Rule: A planeswalker type goes with being a planeswalker

    Scenario: Jace as a Forest is not a Jace
      Given Bob controls "Jace Beleren"
      And Alice has "Song of the Dryads" in hand
      And Alice has unlimited mana
      Then "Jace Beleren" is a Jace
      When Alice casts and resolves "Song of the Dryads" targeting "Jace Beleren"
      Then "Jace Beleren" is not a Jace

  @cr:205.3k
  Rule: Instants and sorceries share their subtypes

    Scenario: Either kind of Arcane spell is noticed
      Given a custom card:
        """
        Shrine Bell {1}
        Artifact
        Whenever you cast an Arcane spell, you gain 1 life.
        """
      And Alice controls "Shrine Bell"
      And Alice has "Lava Spike", "Glacial Ray" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lava Spike" targeting Bob
      And Alice casts and resolves "Glacial Ray" targeting Bob
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Alice has 22 life

  @cr:205.3m
  Rule: Creatures and kindreds share one list of types

    Scenario: A changeling instant has every creature type and no other subtype
      Given Alice has "Nameless Inversion" in hand
      Then "Nameless Inversion" is a Goblin Elf Assembly-Worker card
      And "Nameless Inversion" is not an Arcane card
      And "Nameless Inversion" is not a Forest card

  @cr:205.3q
  Rule: Siege is a battle type

    Scenario: An Invasion as a Forest is not a Siege
      Given Alice controls "Invasion of Dominaria"
      And Alice has "Song of the Dryads" in hand
      And Alice has unlimited mana
      Then "Invasion of Dominaria" is a Siege
      When Alice casts and resolves "Song of the Dryads" targeting "Invasion of Dominaria"
      Then "Invasion of Dominaria" is not a Siege

  @cr:205.4a @cr:205.4b
  Rule: Supertypes are untouched by changes of type

    @example:205.4b:1
    Scenario: An animated legendary land is still legendary
      Given Alice controls "Karakas"
      And Alice has "Living Plane" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Living Plane"
      Then "Karakas" is a legendary land creature

    Scenario: Gaining snow keeps basic
      Given Alice controls "Forest"
      When Alice applies the effect "Target land becomes snow until end of turn." targeting "Forest"
      Then "Forest" is a basic snow land

  @cr:205.4c
  Rule: A basic land type does not make a land basic

    Scenario: Wasteland can hit Taiga and not a Forest
      Given Alice controls "Wasteland"
      And Bob controls "Taiga" and "Forest"
      Then Alice can activate "Wasteland" targeting "Taiga"
      And Alice cannot activate "Wasteland" targeting "Forest"

  @cr:205.4d
  Rule: Legendary permanents fall under the legend rule

    Scenario: A second Isamaru forces a choice
      Given Alice controls "Isamaru, Hound of Konda" called "old dog"
      And Alice has "Isamaru, Hound of Konda" called "new dog" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "new dog"
      And Alice keeps "new dog"
      Then "old dog" is in Alice's graveyard

  @cr:205.4e
  Rule: A legendary sorcery needs a legendary creature or planeswalker

    Scenario: A legendary land will not do, Jace will
      Given Alice controls "Karakas"
      And Alice has "Urza's Ruinous Blast" and "Jace Beleren" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Urza's Ruinous Blast"
      When Alice casts and resolves "Jace Beleren"
      Then Alice can cast "Urza's Ruinous Blast"

  @cr:205.4e
  Rule: A legendary sorcery needs a permanent that is both legendary and a creature or planeswalker

    Scenario: A legendary land, a plain creature and Bob's legend do not do
      Given Alice controls "Karakas" and "Grizzly Bears"
      And Bob controls "Isamaru, Hound of Konda"
      And Alice has "Urza's Ruinous Blast" and "Jace Beleren" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Urza's Ruinous Blast" because of rule 205.4e
      When Alice casts and resolves "Jace Beleren"
      Then Alice can cast "Urza's Ruinous Blast"

  @cr:205.4f
  Rule: World permanents fall under the world rule

    Scenario: The newer world replaces the older
      Given Bob controls "Concordant Crossroads"
      And Alice has "Living Plane" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Living Plane"
      Then "Concordant Crossroads" is in Bob's graveyard
      And "Living Plane" is on the battlefield

  @cr:205.4g
  Rule: Snow is a matter of supertype and not of name

    Scenario: Skred does not count Snow Hound
      Given Alice controls 2 "Snow-Covered Mountain", "Mountain" and "Snow Hound"
      And Bob controls "Craw Wurm"
      And Alice has "Skred" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Skred" targeting "Craw Wurm"
      Then "Craw Wurm" has 2 damage
