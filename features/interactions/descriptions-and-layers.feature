Feature: What descriptions and counts pick out, and how continuous effects follow them

  @cr:611.3a
  Rule: An effect keeps up when two of its parts watch the same thing

    Scenario: Both the condition and the creatures helped go by being tapped
      Given a custom card:
        """
        Siesta Bell {2}
        Artifact
        As long as this artifact is tapped, tapped creatures you control get +0/+2.
        """
      And Alice controls "Siesta Bell" tapped
      And Alice controls "Llanowar Elves"
      Then "Llanowar Elves" is 1/1
      When Alice taps "Llanowar Elves" for mana
      Then "Llanowar Elves" is 1/3
      When Alice applies the effect "Untap target artifact." targeting "Siesta Bell"
      Then "Llanowar Elves" is 1/1

    Scenario: Power and toughness both go by the tapped lands
      Given a custom card:
        """
        Furrow Ox {3}
        Creature — Ox
        This creature gets +1/+1 for each tapped land you control.
        1/1
        """
      And Alice controls "Furrow Ox" and "Forest"
      Then "Furrow Ox" is 1/1
      When Alice taps "Forest" for mana
      Then "Furrow Ox" is 2/2

    Scenario: A limit on mana value moves with the hand
      Given a custom card:
        """
        Scholar's Pennant {2}
        Artifact
        Each creature with mana value less than or equal to the number of cards in your hand gets +1/+1.
        """
      And Alice controls "Scholar's Pennant" and "Grizzly Bears"
      And Alice has 1 card in hand
      Then "Grizzly Bears" is 2/2
      When Alice applies the effect "Draw a card."
      Then "Grizzly Bears" is 3/3

    Scenario: A limit on mana value moves with the stack
      Given a custom card:
        """
        Chorus Pennant {2}
        Artifact
        Each creature with mana value less than or equal to the number of spells you control gets +1/+1.
        """
      And Alice controls "Chorus Pennant", "Llanowar Elves" and "Mountain"
      And Alice has "Shock" in hand
      Then "Llanowar Elves" is 1/1
      When Alice casts "Shock" targeting Bob
      Then "Llanowar Elves" is 2/2
      When the stack resolves
      Then "Llanowar Elves" is 1/1

    Scenario: The greatest mana value among spells comes and goes with the spell
      Given a custom card:
        """
        Echo Gauge {3}
        Artifact Creature — Golem
        This creature gets +X/+0, where X is the greatest mana value among spells you control.
        0/1
        """
      And Alice controls "Echo Gauge"
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      Then "Echo Gauge" is 0/1
      When Alice casts "Divination"
      Then "Echo Gauge" is 3/1
      When the stack resolves
      Then "Echo Gauge" is 0/1

    Scenario: The colors among spells come and go with the spell
      Given a custom card:
        """
        Prism Gauge {3}
        Artifact Creature — Golem
        This creature gets +1/+0 for each color among spells you control.
        0/1
        """
      And Alice controls "Prism Gauge"
      And Alice has "Lightning Helix" in hand
      And Alice has unlimited mana
      Then "Prism Gauge" is 0/1
      When Alice casts "Lightning Helix" targeting Bob
      Then "Prism Gauge" is 2/1
      When the stack resolves
      Then "Prism Gauge" is 0/1

    Scenario: The greatest mana value among tapped creatures follows a tap
      Given a custom card:
        """
        Strain Gauge {3}
        Artifact Creature — Golem
        This creature has flying as long as the greatest mana value among tapped creatures you control is 4 or greater.
        0/1
        """
      And Alice controls "Strain Gauge" and "Hill Giant"
      Then "Strain Gauge" does not have flying
      When Alice applies the effect "Tap target creature." targeting "Hill Giant"
      Then "Strain Gauge" has flying

    Scenario: A random game with rules laid on every player stays consistent
      Given a custom card:
        """
        Dry Season {2}
        Enchantment
        Players can't gain life.
        Creatures you control get +1/+0.
        At the beginning of your upkeep, you lose 1 life.
        """
      And Alice controls "Dry Season", "Grizzly Bears" and "Forest"
      And Bob controls "Hill Giant"
      Then random play from seed 3 finds no fault

  @cr:613.8a
  Rule: A grant or a change of type waits for whatever takes away the ability behind it

    Scenario: A newer Aura silences the giver of flying
      Given a custom card:
        """
        Kite Master {2}
        Creature — Human
        Other creatures you control have flying.
        1/1
        """
      And a custom card:
        """
        Gag {1}
        Enchantment — Aura
        Enchant creature
        Enchanted creature loses all abilities.
        """
      And Alice controls "Kite Master" and "Grizzly Bears"
      And Bob controls "Gag" attached to "Kite Master"
      Then "Grizzly Bears" does not have flying

    Scenario: A land that makes itself an artifact is just a Mountain under a newer Blood Moon
      Given a custom card:
        """
        Iron Flats
        Land
        This land is an artifact in addition to its other types.
        """
      And Alice controls "Iron Flats"
      Then "Iron Flats" is an artifact
      When "Blood Moon" enters under Bob's control
      Then "Iron Flats" is a Mountain
      And "Iron Flats" is not an artifact

    Scenario: The same land turned into an Island for the turn
      Given a custom card:
        """
        Iron Flats
        Land
        This land is an artifact in addition to its other types.
        """
      And Alice controls "Iron Flats"
      When Bob applies the effect "Target land becomes an Island until end of turn." targeting "Iron Flats"
      Then "Iron Flats" is not an artifact
      When the turn ends
      Then "Iron Flats" is an artifact

  @cr:613.8a
  Rule: An effect waits for one that changes what it hands out, or to whom

    Scenario: Control of a creature follows control of the Aura that takes it
      Given Bob controls "Grizzly Bears"
      And Alice controls "Control Magic" attached to "Grizzly Bears"
      Then Alice controls "Grizzly Bears"
      When Bob applies the effect "Gain control of target enchantment." targeting "Control Magic"
      Then Bob controls "Grizzly Bears"

    Scenario: A borrower gets an ability that its lender gained later
      Given a custom card:
        """
        Mimic Engine {3}
        Artifact Creature — Construct
        This creature has all activated abilities of all Bears you control.
        1/1
        """
      And a custom card:
        """
        Ember Collar {1}
        Enchantment — Aura
        Enchant creature
        Enchanted creature has "{T}: You gain 1 life."
        """
      And Alice controls "Mimic Engine" and "Grizzly Bears"
      And Alice controls "Ember Collar" attached to "Grizzly Bears"
      Then "Mimic Engine" has 1 activated ability

    Scenario: A borrower from fliers gets the ability of a creature that gains flying later
      Given a custom card:
        """
        Mimic Kite {3}
        Artifact Creature — Construct
        This creature has all activated abilities of all creatures with flying.
        1/1
        """
      And Alice controls "Mimic Kite" and "Prodigal Sorcerer"
      Then "Mimic Kite" has 0 activated abilities
      When Alice applies the effect "Target creature gains flying until end of turn." targeting "Prodigal Sorcerer"
      Then "Mimic Kite" has 1 activated ability

    Scenario: An older grant that asks twice about flying waits for a newer gift of flying
      Given a custom card:
        """
        Roost Banner {2}
        Enchantment
        As long as you control a creature with flying, creatures you control with flying have lifelink.
        """
      And Alice controls "Roost Banner" and "Grizzly Bears"
      When Alice applies the effect "Target creature gains flying until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" has lifelink

  @cr:613.8b
  Rule: A ring of three effects goes by timestamp, and an effect outside the ring waits for it

    Scenario: The oldest of the ring goes first
      Given a custom card:
        """
        Elf Rite {1}
        Enchantment
        All Elves are Goblins.
        """
      And a custom card:
        """
        Goblin Rite {1}
        Enchantment
        All Goblins are Bears.
        """
      And a custom card:
        """
        Bear Rite {1}
        Enchantment
        All Bears are Elves.
        """
      And Alice controls "Llanowar Elves", "Goblin Piker" and "Grizzly Bears"
      And Alice controls "Elf Rite", "Goblin Rite" and "Bear Rite"
      Then Alice controls 3 Elf creatures

    Scenario: An older effect on Elves waits until a pair of opposed effects is done
      Given a custom card:
        """
        Elf Plating {1}
        Enchantment
        All Elves are artifacts in addition to their other types.
        """
      And a custom card:
        """
        Elf Rite {1}
        Enchantment
        All Elves are Goblins.
        """
      And a custom card:
        """
        Goblin Rite {1}
        Enchantment
        All Goblins are Elves.
        """
      And Alice controls "Llanowar Elves" and "Goblin Piker"
      And Alice controls "Elf Plating", "Elf Rite" and "Goblin Rite"
      Then Alice controls 2 artifact Elf creatures

  @cr:613.1f
  Rule: A static ability that is granted can itself grant an ability

    Scenario: The granted ability gives flying only while its condition holds
      Given a custom card:
        """
        Updraft Charter {2}
        Enchantment
        Creatures you control have "This creature has flying as long as it's untapped."
        """
      And Alice controls "Updraft Charter" and "Llanowar Elves"
      Then "Llanowar Elves" has flying
      When Alice taps "Llanowar Elves" for mana
      Then "Llanowar Elves" does not have flying

  @cr:614.12
  Rule: A permanent enters as the effects that will fit it make it

    Scenario: A change of type alone brings it under a rule for artifacts
      Given a custom card:
        """
        Tin Plague {2}
        Enchantment
        All Bears are artifacts in addition to their other types.
        """
      And a custom card:
        """
        Rust Gate {2}
        Enchantment
        Artifacts enter tapped.
        """
      And Alice controls "Tin Plague" and "Rust Gate"
      When "Grizzly Bears" enters under Alice's control
      And "Hill Giant" enters under Alice's control
      Then "Grizzly Bears" is tapped
      And "Hill Giant" is untapped

    Scenario: A loss of abilities alone stops it entering tapped, if it fits
      Given a custom card:
        """
        Ox Muzzle {2}
        Enchantment
        All Oxen lose all abilities.
        """
      And a custom card:
        """
        Slow Ox {2}
        Creature — Ox
        This creature enters tapped.
        2/2
        """
      And a custom card:
        """
        Slow Elk {2}
        Creature — Elk
        This creature enters tapped.
        2/2
        """
      And Alice controls "Ox Muzzle"
      When "Slow Ox" enters under Alice's control
      And "Slow Elk" enters under Alice's control
      Then "Slow Ox" is untapped
      And "Slow Elk" is tapped

    Scenario: Its own ability does not yet silence the creature that taps it
      Given a custom card:
        """
        Toll Keeper {2}
        Creature — Human
        Creatures your opponents control enter tapped.
        2/2
        """
      And a custom card:
        """
        Hush Ox {2}
        Creature — Ox
        Other creatures lose all abilities.
        2/2
        """
      And Bob controls "Toll Keeper"
      When "Hush Ox" enters under Alice's control
      Then "Hush Ox" is tapped
      And "Toll Keeper" has no abilities

  @cr:208.5
  Rule: A creature with no printed size starts from zero

    Scenario: An artifact made a creature has just the bonus
      Given a custom card:
        """
        Wide Banner {2}
        Enchantment
        Creatures you control get +1/+2.
        """
      And Alice controls "Wide Banner" and "Sol Ring"
      When Alice applies the effect "Target artifact becomes an artifact creature until end of turn." targeting "Sol Ring"
      Then "Sol Ring" is 1/2 and on the battlefield

  @cr:205.1b @cr:105.3
  Rule: Adding a type or color that an object has already leaves it there

    Scenario: A green creature and a red one are both made green as well
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Each creature becomes green in addition to its other colors until end of turn."
      Then "Grizzly Bears" is green
      And "Hill Giant" is red and green

    Scenario: A legendary Dog made a legendary Dog artifact creature as well
      Given a custom card:
        """
        Kennel Crest {2}
        Enchantment
        Creatures you control are legendary.
        Creatures you control are Dog artifact creatures in addition to their other types.
        """
      And Alice controls "Kennel Crest" and "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" has the type line "Legendary Artifact Creature — Dog"

  @cr:205.1a
  Rule: New subtypes replace only those of their own kind

    Scenario: A Forest creature that becomes a Frog stays a Forest and keeps its abilities
      Given a custom card:
        """
        Winged Grove
        Land Creature — Forest Dryad
        Flying
        1/1
        """
      And Alice controls "Winged Grove"
      When Alice applies the effect "Target creature becomes a Frog until end of turn." targeting "Winged Grove"
      Then "Winged Grove" has the type line "Land Creature — Forest Frog"
      And "Winged Grove" has flying

    Scenario: A spell of every creature type keeps its spell type
      Given a custom card:
        """
        Shifting Whisper {U}
        Kindred Instant — Arcane
        Changeling
        Draw a card.
        """
      And Alice has "Shifting Whisper" in hand
      Then "Shifting Whisper" is an Arcane Goblin card

    Scenario: A planeswalker made an artifact as well keeps its planeswalker type
      Given a custom card:
        """
        Gilding {2}
        Enchantment
        All permanents are artifacts in addition to their other types.
        """
      And a custom card:
        """
        Jace, Idle {3}
        Legendary Planeswalker — Jace
        +1: You gain 1 life.
        Loyalty: 3
        """
      And a custom card:
        """
        Raid on Nowhere {3}
        Battle — Siege
        Defense: 3
        """
      And a custom card:
        """
        Quiet Shrine {3}
        Enchantment — Shrine
        """
      And Alice controls "Gilding", "Jace, Idle", "Quiet Shrine" and "Raid on Nowhere"
      Then "Jace, Idle" has the type line "Legendary Artifact Planeswalker — Jace"
      And "Quiet Shrine" has the type line "Artifact Enchantment — Shrine"
      And "Raid on Nowhere" has the type line "Artifact Battle — Siege"

  @cr:707.9d
  Rule: A copy with a size of its own drops only the ability that defined a size

    Scenario: It keeps every creature type and an ordinary bonus
      Given a custom card:
        """
        Tome Shifter {3}
        Creature — Shapeshifter
        Changeling
        Tome Shifter's power and toughness are each equal to the number of cards in your hand.
        This creature gets +1/+0 as long as it's untapped.
        */*
        """
      And Bob controls "Tome Shifter"
      And Bob has 1 card in hand
      When Alice applies the effect "Create a token that's a copy of target creature, except it's 5/5." targeting "Tome Shifter"
      Then Alice controls 1 6/5 Goblin token

    Scenario: It keeps an ability that sets the size of others
      Given a custom card:
        """
        Leveller {3}
        Creature — Golem
        Bears have base power and toughness 1/1.
        2/2
        """
      And Bob controls "Leveller" and "Grizzly Bears"
      When Alice applies the effect "Create a token that's a copy of target creature, except it's 5/5." targeting Bob's "Leveller"
      And Alice applies the effect "Destroy target nontoken creature." targeting Bob's "Leveller"
      Then "Grizzly Bears" is 1/1

  @cr:122.1a
  Rule: A counter can change power and toughness by different amounts

    Scenario: Counters of four uneven kinds add up
      Given Alice controls "Craw Wurm"
      When Alice applies the effect "Put a +1/+0 counter on target creature." targeting "Craw Wurm"
      And Alice applies the effect "Put two +0/+2 counters on target creature." targeting "Craw Wurm"
      And Alice applies the effect "Put a -0/-1 counter on target creature." targeting "Craw Wurm"
      And Alice applies the effect "Put a -2/-1 counter on target creature." targeting "Craw Wurm"
      Then "Craw Wurm" is 5/6

  @cr:106.12a
  Rule: A trigger for one type of mana needs that type to be made

    Scenario: Only the land that makes the chosen color triggers it
      Given a custom card:
        """
        Hue Tithe {2}
        Artifact
        As this artifact enters, choose a color.
        Whenever a land is tapped for mana of the chosen color, you gain 1 life.
        """
      And Alice controls "Hue Tithe" with green chosen
      And Alice controls "Forest" and "Island"
      When Alice taps "Island" for mana
      Then "Hue Tithe" has not triggered
      When Alice taps "Forest" for mana
      And the stack resolves
      Then Alice has 21 life

    Scenario: A trigger for colorless mana passes over colored mana and counts two colorless once
      Given a custom card:
        """
        Grey Tithe {2}
        Artifact
        Whenever you tap a permanent for {C}, you gain 1 life.
        """
      And Alice controls "Grey Tithe", "Forest" and "Sol Ring"
      When Alice taps "Forest" for mana
      Then "Grey Tithe" has not triggered
      When Alice taps "Sol Ring" for mana
      And the stack resolves
      Then Alice has 21 life

  @cr:701.48a @cr:400.4a
  Rule: Learning can fetch a Lesson from outside the game

    Scenario: A Lesson that could not enter is still outside the game, and Alice takes it
      Given a custom card:
        """
        First Primer {1}
        Sorcery — Lesson
        You gain 1 life.
        """
      When "First Primer" enters under Alice's control
      And Alice applies the effect "Learn."
      And Alice chooses "First Primer"
      Then "First Primer" is in Alice's hand

  @cr:401.5
  Rule: The top card stays in view while a spell that has been cast resolves

    Scenario: Alice looks while she picks a discard
      Given a custom card:
        """
        Peep Glass {1}
        Artifact
        You may look at the top card of your library any time.
        """
      And Alice controls "Peep Glass"
      And Alice has "Shock", "Opt" and "Forest" in hand
      And Bob has "Mind Rot" in hand
      And Bob has unlimited mana
      And it is Bob's turn
      And the top of Alice's library is "Island"
      When Bob casts and resolves "Mind Rot" targeting Alice
      Then Alice can look at "Island" while choosing

    Scenario: Alice looks while an ability resolves
      Given a custom card:
        """
        Peep Glass {1}
        Artifact
        You may look at the top card of your library any time.
        {0}: Discard a card.
        """
      And Alice controls "Peep Glass"
      And Alice has "Shock" and "Opt" in hand
      And the top of Alice's library is "Island"
      When Alice activates and resolves "Peep Glass"
      Then Alice can look at "Island" while choosing

  @cr:402.3
  Rule: A hand is hidden except while it is being revealed

    Scenario: A spell on the stack does not open the hand
      Given Alice has "Shock" and "Opt" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      Then Bob cannot look at "Opt" because of rule 402.3

    Scenario: A hand that was revealed is hidden again afterwards
      Given Alice has "Opt" in hand
      When Bob applies the effect "Target player reveals their hand." targeting Alice
      Then "Opt" was revealed
      And Bob cannot look at "Opt" because of rule 402.3

  @cr:800.4a
  Rule: A player who has left a game that goes on sees nothing hidden

    Scenario: Carol no longer sees a revealed top card
      Given the players are Alice, Bob and Carol
      And Alice controls "Courser of Kruphix"
      And the top of Alice's library is "Shock"
      Then Carol can look at "Shock"
      When Carol concedes
      Then Carol cannot look at "Shock"
      And Bob can look at "Shock"

  @cr:406.3
  Rule: A card exiled face down from a hand is known to a player who looked at it first

    Scenario: Alice picks it from Bob's hand
      Given Bob has "Shock" in hand
      When Alice applies the effect "Look at target opponent's hand and exile a card from it face down." targeting Bob
      Then "Shock" is in exile
      And Alice can look at "Shock"

    Scenario: Alice does not see what Bob exiles from his own hand
      Given Bob has "Shock" in hand
      When Alice applies the effect "Target opponent exiles a card from their hand face down." targeting Bob
      Then "Shock" is in exile
      And Alice cannot look at "Shock"

  @cr:800.4i
  Rule: A player who has left counts for what they did, and not as a player

    Scenario: An opponent who lost life and then left is counted
      Given the players are Alice, Bob and Carol
      When Alice applies the effect "Target player loses 1 life." targeting Carol
      And Carol concedes
      And Alice applies the effect "You gain 1 life for each opponent who lost life this turn."
      Then Alice has 21 life

    Scenario: An opponent who left without losing life is not
      Given the players are Alice, Bob and Carol
      When Carol concedes
      And Alice applies the effect "You gain 1 life for each opponent who lost life this turn."
      Then Alice has 20 life

    Scenario: An opponent who cast two spells and then left is found
      Given the players are Alice, Bob and Carol
      And Carol has 2 "Shock" in hand
      And Carol has unlimited mana
      When Carol casts and resolves "Shock" targeting Bob
      And Carol casts and resolves "Shock" targeting Bob
      And Carol concedes
      And Alice applies the effect "You gain 1 life for each opponent who cast two or more spells this turn."
      Then Alice has 21 life

    Scenario: A plain count of opponents leaves out the one who has gone
      Given the players are Alice, Bob and Carol
      When Carol concedes
      And Alice applies the effect "You gain 1 life for each opponent you have."
      Then Alice has 21 life

    Scenario: So does a count of opponents with few cards in hand
      Given the players are Alice, Bob and Carol
      When Carol concedes
      And Alice applies the effect "You gain 1 life for each opponent who has one or fewer cards in hand."
      Then Alice has 21 life

  @cr:608.2i
  Rule: A look back at the turn goes by what a permanent was at the time

    Scenario: A land that entered and was then made a creature did not enter as one
      When "Forest" enters under Alice's control
      And Alice applies the effect "Target land becomes a 3/3 creature until end of turn. It's still a land." targeting "Forest"
      And Alice applies the effect "You gain 1 life for each creature that entered the battlefield under your control this turn."
      Then Alice has 20 life

    Scenario: A creature that entered for Alice still counts for her once Bob has it
      When "Grizzly Bears" enters under Alice's control
      And Bob applies the effect "Gain control of target creature." targeting "Grizzly Bears"
      And Alice applies the effect "You gain 1 life for each creature that entered the battlefield under your control this turn."
      And Bob applies the effect "You gain 1 life for each creature that entered the battlefield under your control this turn."
      Then Alice has 21 life
      And Bob has 20 life

    Scenario: A creature that has since become an artifact entered as a nonartifact
      When "Grizzly Bears" enters under Alice's control
      And Alice applies the effect "Target creature becomes an artifact in addition to its other types." targeting "Grizzly Bears"
      And Alice applies the effect "You gain 1 life for each nonartifact creature that entered the battlefield under your control this turn."
      Then Alice has 21 life

    Scenario: Nor did it enter as an artifact or enchantment
      When "Grizzly Bears" enters under Alice's control
      And "Sol Ring" enters under Alice's control
      And Alice applies the effect "Target creature becomes an artifact in addition to its other types." targeting "Grizzly Bears"
      And Alice applies the effect "You gain 1 life for each artifact or enchantment that entered the battlefield under your control this turn."
      Then Alice has 21 life

  @cr:700.9
  Rule: Counters, any Equipment and its controller's own Auras modify a creature

    Scenario: Of six creatures, four are modified
      Given a custom card:
        """
        Plain Charm {1}
        Enchantment — Aura
        Enchant creature
        """
      And Alice controls "Grizzly Bears" with 1 oil counter
      And Alice controls "Hill Giant", "Craw Wurm", "Gray Ogre" and "Llanowar Elves"
      And Bob controls "Bonesplitter" attached to "Hill Giant"
      And Alice controls "Plain Charm" attached to "Craw Wurm"
      And Bob controls "Plain Charm" attached to "Gray Ogre"
      And Alice controls "Goblin Piker" with 2 oil counters
      When Alice applies the effect "Tap all modified creatures."
      Then "Grizzly Bears" is tapped
      And "Goblin Piker" is tapped
      And "Hill Giant" is tapped
      And "Craw Wurm" is tapped
      And "Gray Ogre" is untapped
      And "Llanowar Elves" is untapped

  @cr:105.2a @cr:105.2b
  Rule: Monocolored means one color and multicolored more

    Scenario: Each word picks out its own creatures
      Given a custom card:
        """
        Tricolor Elk {R}{G}{W}
        Creature — Elk
        2/2
        """
      And a custom card:
        """
        Bicolor Elk {R}{G}
        Creature — Elk
        2/2
        """
      And Alice controls "Ornithopter", "Grizzly Bears", "Bicolor Elk" and "Tricolor Elk"
      When Alice applies the effect "You gain 1 life for each monocolored creature."
      Then Alice has 21 life
      When Bob applies the effect "You gain 1 life for each multicolored creature."
      Then Bob has 22 life

  @cr:605.1 @cr:305.6
  Rule: A mana ability can be printed, triggered or come with a land type

    Scenario: Three of five permanents have one
      Given a custom card:
        """
        Green Echo {1}
        Enchantment
        Whenever a player taps a Forest for mana, that player adds an additional {G}.
        """
      And Alice controls "Llanowar Elves", "Forest", "Green Echo", "Prodigal Sorcerer" and "Soul Warden"
      When Alice applies the effect "Tap each permanent with a mana ability."
      Then "Llanowar Elves" is tapped
      And "Forest" is tapped
      And "Green Echo" is tapped
      And "Prodigal Sorcerer" is untapped
      And "Soul Warden" is untapped

  @cr:107.3k
  Rule: An ability has X in its cost by its own cost, not by its source's

    Scenario: Only the ability with X triggers the watcher
      Given a custom card:
        """
        X Watcher {1}
        Enchantment
        Whenever you activate an ability with {X} in its activation cost, you gain 1 life.
        """
      And a custom card:
        """
        Dial {1}
        Artifact
        {X}: Scry X.
        """
      And a custom card:
        """
        Big Dial {X}
        Artifact
        {1}: Target player loses 1 life.
        """
      And Alice controls "X Watcher", "Dial" and "Big Dial"
      And Alice has unlimited mana
      When Alice activates and resolves "Big Dial" targeting Bob
      Then "X Watcher" has not triggered
      When Alice activates and resolves "Dial" with X=0
      Then Alice has 21 life

  @cr:115.9a @cr:115.9b @cr:115.9c
  Rule: A spell can be described by its targets

    Scenario: A spell with two targets has no single target, and does not target only one creature
      Given a custom card:
        """
        Twin Taps {U}
        Instant
        Tap two target creatures.
        """
      And a custom card:
        """
        Lone Watcher {1}
        Enchantment
        Whenever you cast a spell that targets only a single creature, you gain 1 life.
        """
      And a custom card:
        """
        Narrow Denial {U}
        Instant
        Counter target spell with a single target.
        """
      And Alice controls "Lone Watcher", "Grizzly Bears" and "Hill Giant"
      And Alice has "Twin Taps" and "Shock" in hand
      And Bob has "Narrow Denial" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Twin Taps" targeting "Grizzly Bears" and "Hill Giant"
      Then "Lone Watcher" has not triggered
      And Bob cannot cast "Narrow Denial" targeting "Twin Taps"
      When Alice casts "Shock" targeting "Hill Giant"
      Then "Lone Watcher" has triggered 1 time
      And Bob can cast "Narrow Denial" targeting "Shock"

    Scenario: A spell whose creature has left no longer targets a creature
      Given a custom card:
        """
        Ward Off {U}
        Instant
        Counter target spell that targets a creature.
        """
      And Bob controls "Grizzly Bears"
      And Alice has "Shock" in hand
      And Bob has "Ward Off" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Shock" targeting "Grizzly Bears"
      Then Bob can cast "Ward Off" targeting "Shock"
      When Bob applies the effect "Exile target creature." targeting "Grizzly Bears"
      Then Bob cannot cast "Ward Off" targeting "Shock"

  @cr:509.1g
  Rule: "Blocked by" a creature goes by who blocks whom

    Scenario: A blocker's ability reaches only the attacker that it blocks
      Given a custom card:
        """
        Snag Wall {2}
        Creature — Wall
        {0}: Destroy each creature blocked by this creature.
        0/5
        """
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Snag Wall" and "Craw Wurm"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Bob blocks "Grizzly Bears" with "Snag Wall"; "Hill Giant" with "Craw Wurm"
      And Bob activates and resolves "Snag Wall"
      Then "Grizzly Bears" died
      And "Hill Giant" did not die

  Rule: "Created with" a permanent means by that permanent

    Scenario: Another source's token is left alone
      Given a custom card:
        """
        Hive Pot {2}
        Artifact
        {1}: Create a 1/1 green Insect creature token.
        {2}: Exile all tokens created with this artifact.
        """
      And Alice controls "Hive Pot"
      And Alice has unlimited mana
      When Alice applies the effect "Create a 1/1 white Soldier creature token."
      And Alice activates and resolves ability 1 of "Hive Pot"
      And Alice activates and resolves ability 2 of "Hive Pot"
      Then Alice controls no Insect tokens
      And Alice controls 1 Soldier token

  @cr:202.1
  Rule: A described mana cost must match symbol for symbol

    Scenario: A cost of one generic mana is not a cost of one green
      Given Alice controls "Sol Ring" and "Llanowar Elves"
      When Alice applies the effect "Tap each permanent with mana cost {1}."
      Then "Sol Ring" is tapped
      And "Llanowar Elves" is untapped

  @cr:701.27g
  Rule: A transformed permanent is a double-faced one with its back face up

    Scenario: Neither a front face nor a single-faced creature counts
      Given Alice controls "Delver of Secrets" called "turned"
      And Alice controls "Delver of Secrets" called "plain"
      And Alice controls "Grizzly Bears"
      And "turned" is transformed
      When Alice applies the effect "Tap each transformed permanent."
      Then "turned" is tapped
      And "plain" is untapped
      And "Grizzly Bears" is untapped

  @cr:201.2b
  Rule: Objects without a name add nothing to a count of names

    Scenario: Two Bears, a Giant and a face-down creature have two names
      Given Alice controls 2 "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And "Craw Wurm" is face down
      When Alice applies the effect "You gain life equal to the number of differently named creatures you control."
      Then Alice has 22 life

  @cr:201.4
  Rule: A chosen name fits the card that has it, accents and all

    Scenario: The accented name stops that card and no other
      Given a custom card:
        """
        Name Ban {1}
        Enchantment
        As this enchantment enters, choose a card name.
        Spells with the chosen name can't be cast.
        """
      And a custom card:
        """
        Séance Bell {1}
        Artifact
        """
      And a custom card:
        """
        Fête Bell {1}
        Artifact
        """
      And Bob controls "Name Ban" with the name "Séance Bell" chosen
      And Alice has "Séance Bell" and "Fête Bell" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Séance Bell"
      And Alice can cast "Fête Bell"

  Rule: Activated and triggered abilities on the stack are told apart

    Scenario: Each counterspell can target only the kinds that it names
      Given a custom card:
        """
        Snuff {U}
        Instant
        Counter target activated or triggered ability.
        """
      And a custom card:
        """
        Snuff Triggers {U}
        Instant
        Counter target triggered ability.
        """
      And a custom card:
        """
        Snuff Activations {U}
        Instant
        Counter target activated ability.
        """
      And Alice controls "Prodigal Sorcerer" and "Soul Warden"
      And Bob has "Snuff", "Snuff Triggers" and "Snuff Activations" in hand
      And Bob has unlimited mana
      When "Grizzly Bears" enters under Alice's control
      And Alice activates "Prodigal Sorcerer" targeting Bob
      Then Bob can cast "Snuff" targeting the triggered ability of "Soul Warden"
      And Bob can cast "Snuff" targeting the activated ability of "Prodigal Sorcerer"
      And Bob can cast "Snuff Triggers" targeting the triggered ability of "Soul Warden"
      And Bob cannot cast "Snuff Triggers" targeting the activated ability of "Prodigal Sorcerer"
      And Bob cannot cast "Snuff Activations" targeting the triggered ability of "Soul Warden"

  @cr:508.5
  Rule: There is a defending player only in combat or by way of an attacker

    Scenario: An ability with no attacker to go by finds the nonactive player in combat and nobody before
      Given a custom card:
        """
        War Horn {2}
        Artifact
        {0}: Defending player loses 1 life.
        """
      And Alice controls "War Horn" and "Grizzly Bears"
      When Alice activates and resolves "War Horn"
      Then Bob has 20 life
      When Alice attacks Bob with "Grizzly Bears"
      And Alice activates and resolves "War Horn"
      Then Bob has 19 life
      And Alice has 20 life

    Scenario: An attacker taken out of combat still names the player that it attacked
      Given a custom card:
        """
        Toll Raider {2}
        Creature — Human
        Whenever this creature attacks, defending player loses 2 life.
        1/1
        """
      And the players are Alice, Bob and Carol
      And Alice controls "Toll Raider" and "Grizzly Bears"
      When Alice attacks Carol with "Toll Raider"; Bob with "Grizzly Bears"
      And Bob applies the effect "Remove target attacking creature from combat." targeting "Toll Raider"
      And the stack resolves
      Then Carol has 18 life
      And Bob has 20 life

  Rule: A trigger about counters or abilities of one kind passes over other kinds

    Scenario: Removing any counter triggers one, and only a charge counter the other
      Given a custom card:
        """
        Any Tally {1}
        Artifact
        Whenever a counter is removed from a permanent you control, you gain 1 life.
        """
      And a custom card:
        """
        Charge Tally {1}
        Artifact
        Whenever a charge counter is removed from a permanent you control, you gain 1 life.
        """
      And Alice controls "Any Tally" and "Charge Tally"
      And Alice controls "Grizzly Bears" with 1 oil counter
      When Alice applies the effect "Remove an oil counter from target creature." targeting "Grizzly Bears"
      Then "Any Tally" has triggered 1 time
      And "Charge Tally" has not triggered

    Scenario: A trigger for abilities other than mana abilities sees a loyalty ability too
      Given a custom card:
        """
        Lever Tally {1}
        Artifact
        Whenever you activate an ability that isn't a mana ability, you gain 1 life.
        """
      And a custom card:
        """
        Oath Tally {1}
        Artifact
        Whenever you activate a loyalty ability, you gain 1 life.
        """
      And a custom card:
        """
        Jace, Idle {3}
        Legendary Planeswalker — Jace
        +1: Target player mills a card.
        Loyalty: 3
        """
      And Alice controls "Lever Tally", "Oath Tally", "Jace, Idle", "Prodigal Sorcerer" and "Llanowar Elves"
      When Alice taps "Llanowar Elves" for mana
      Then "Lever Tally" has not triggered
      When Alice activates and resolves "Prodigal Sorcerer" targeting Bob
      Then "Oath Tally" has not triggered
      When Alice activates and resolves "Jace, Idle" targeting Bob
      Then "Lever Tally" has triggered 2 times
      And "Oath Tally" has triggered 1 time

  @cr:603.10a @cr:603.10b
  Rule: Triggers for sacrifices and phasing out see the game as it was

    Scenario: A creature sees its own sacrifice
      Given a custom card:
        """
        Grim Clerk {1}
        Creature — Human
        Whenever you sacrifice a creature, you gain 1 life.
        1/1
        """
      And Alice controls "Grim Clerk"
      When Alice applies the effect "Sacrifice a creature."
      And the stack resolves
      Then Alice has 21 life

    Scenario: A creature sees itself phase out
      Given a custom card:
        """
        Fading Clerk {1}
        Creature — Human
        Whenever this creature phases out, you gain 1 life.
        1/1
        """
      And Alice controls "Fading Clerk"
      When Alice applies the effect "Target creature phases out." targeting "Fading Clerk"
      And the stack resolves
      Then Alice has 21 life

  @cr:301.5 @cr:301.6
  Rule: Equipment goes only on creatures and Fortifications only on lands

    Scenario: Each stays put when sent to the other's kind of host
      Given a custom card:
        """
        Earthworks {1}
        Artifact — Fortification
        Fortify {0}
        """
      And Alice controls "Earthworks", "Bonesplitter", "Forest", "Grizzly Bears" and "Sol Ring"
      When Alice applies the effect "Attach target artifact to target permanent." targeting "Earthworks" and "Grizzly Bears"
      And Alice applies the effect "Attach target artifact to target permanent." targeting "Bonesplitter" and "Forest"
      And Alice applies the effect "Attach target artifact to target permanent." targeting "Sol Ring" and "Forest"
      Then "Earthworks" is not attached
      And "Bonesplitter" is not attached
      And "Sol Ring" is not attached
      When Alice applies the effect "Attach target artifact to target permanent." targeting "Earthworks" and "Forest"
      Then "Earthworks" is attached to "Forest"

    Scenario: An attachment that is sent to a wrong host stays on its old one
      Given a custom card:
        """
        Earthworks {1}
        Artifact — Fortification
        Fortify {0}
        """
      And Alice controls "Forest" and "Grizzly Bears"
      And Alice controls "Earthworks" attached to "Forest"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When Alice applies the effect "Attach target artifact to target permanent." targeting "Earthworks" and "Grizzly Bears"
      And Alice applies the effect "Attach target artifact to target permanent." targeting "Bonesplitter" and "Forest"
      Then "Earthworks" is attached to "Forest"
      And "Bonesplitter" is attached to "Grizzly Bears"

  @cr:113.6
  Rule: Hexproof does nothing for a card in a graveyard

    Scenario: Bob exiles a hexproof card
      Given a custom card:
        """
        Shy Elk {1}
        Creature — Elk
        Hexproof
        1/1
        """
      And Alice has "Shy Elk" in graveyard
      When Bob applies the effect "Exile target card from a graveyard." targeting "Shy Elk"
      Then "Shy Elk" is in exile

  @cr:608.2h
  Rule: A resolving ability counts the counters that a departed source last had

    Scenario: A sacrificed cask gives life for its three counters
      Given a custom card:
        """
        Oil Cask {1}
        Artifact
        Sacrifice this artifact: You gain life equal to the number of oil counters on it.
        """
      And Alice controls "Oil Cask" with 3 oil counters
      When Alice activates and resolves "Oil Cask"
      Then Alice has 23 life

  @cr:810.10a
  Rule: A team's poison is counted once

    Scenario: Two opponents with three poison counters between them
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Carol has 3 poison counters
      When Alice applies the effect "You gain 1 life for each poison counter your opponents have."
      Then Alice has 33 life

  @cr:504.1
  Rule: Only the active player's first draw of their draw step is the excepted one

    Scenario: Later draws in the step, and the other player's, are not
      Given a custom card:
        """
        Draw Toll {2}
        Enchantment
        Whenever a player draws a card except the first one they draw in each of their draw steps, that player loses 1 life.
        """
      And Alice controls "Draw Toll"
      When the game moves to Bob's upkeep
      And Bob applies the effect "Draw a card."
      And the stack resolves
      Then Bob has 19 life
      When the game moves to Bob's draw step
      Then the stack is empty
      When Alice applies the effect "Draw a card."
      And the stack resolves
      Then Alice has 19 life
      When Bob applies the effect "Draw a card."
      And the stack resolves
      Then Bob has 18 life

  @cr:700.8b
  Rule: A party counts each role once and each creature once

    Scenario: Two Clerics and a Rogue Wizard make two, and a Wizard makes three
      Given a custom card:
        """
        Plain Cleric {1}
        Creature — Cleric
        1/1
        """
      And a custom card:
        """
        Sly Mage {1}
        Creature — Rogue Wizard
        1/1
        """
      And a custom card:
        """
        Plain Mage {1}
        Creature — Wizard
        1/1
        """
      And Alice controls 2 "Plain Cleric" and "Sly Mage"
      When Alice applies the effect "You gain 1 life for each creature in your party."
      Then Alice has 22 life
      When "Plain Mage" enters under Alice's control
      And Alice applies the effect "You gain 1 life for each creature in your party."
      Then Alice has 25 life

  @cr:202.3f @cr:202.3g @cr:202.2d
  Rule: Every kind of mana symbol gives its own mana value and colors

    Scenario: Snow, twobrid, Phyrexian and hybrid Phyrexian symbols in one cost
      Given a custom card:
        """
        Motley Idol {S}{2/W}{U/P}{R/G/P}
        Artifact
        """
      And Alice has "Motley Idol" in hand
      Then "Motley Idol" has mana value 5
      And "Motley Idol" is white, blue, red and green
      And "Motley Idol" is not black

  @cr:406.4
  Rule: Only face-down cards in exile are picked by chance

    Scenario: Alice picks freely between two cards exiled face up together
      Given the top of Alice's library is "Shock", "Forest"
      When Alice applies the effect "Exile the top two cards of your library."
      And Alice applies the effect "Put a card you own from exile into your hand."
      And Alice chooses "Forest"
      Then "Forest" is in Alice's hand
      And "Shock" is in exile

    Scenario: Two world cards exiled face up together are no pile either
      Given a custom card:
        """
        Near Realm {1}
        World Enchantment
        """
      And a custom card:
        """
        Far Realm {1}
        World Enchantment
        """
      And the top of Alice's library is "Near Realm", "Far Realm"
      When Alice applies the effect "Exile the top two cards of your library."
      And Alice applies the effect "Put a card you own from exile into your hand."
      And Alice chooses "Far Realm"
      Then "Far Realm" is in Alice's hand
      And "Near Realm" is in exile

    Scenario: Bob picks freely between two permanents that Alice manifested together
      Given the top of Alice's library is "Shock", "Forest"
      When Alice applies the effect "Manifest the top two cards of your library."
      And Bob applies the effect "Choose a creature an opponent controls. Tap that creature."
      And Bob chooses "Forest"
      Then "Forest" is tapped
      And "Shock" is untapped

  @cr:611.3a
  Rule: A count of the turn's events can itself ask what happened this turn

    Scenario: A bonus for the death of a creature that was damaged ends with the turn
      Given a custom card:
        """
        Carrion Gauge {3}
        Artifact Creature — Golem
        This creature gets +2/+0 as long as a creature dealt damage by it this turn died this turn.
        2/5
        """
      And Alice controls "Carrion Gauge"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Target creature fights another target creature." targeting "Carrion Gauge" and "Grizzly Bears"
      Then "Carrion Gauge" is 4/5
      When the turn ends
      Then "Carrion Gauge" is 2/5

    Scenario: A bonus for the death of a newcomer ends with the turn
      Given a custom card:
        """
        Cradle Gauge {3}
        Artifact Creature — Golem
        This creature gets +2/+0 as long as a creature that entered this turn died this turn.
        2/5
        """
      And Alice controls "Cradle Gauge"
      When "Grizzly Bears" enters under Alice's control
      Then "Cradle Gauge" is 2/5
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Cradle Gauge" is 4/5
      When the turn ends
      Then "Cradle Gauge" is 2/5

  @cr:611.3a
  Rule: A description that counts the cards in a hand follows each draw

    Scenario: Flying goes when the hand catches up with the creature's mana value
      Given a custom card:
        """
        Modest Charm {1}
        Enchantment — Aura
        Enchant creature
        Enchanted creature has flying as long as its mana value is greater than the number of cards in your hand.
        """
      And Alice controls "Llanowar Elves"
      And Alice controls "Modest Charm" attached to "Llanowar Elves"
      Then "Llanowar Elves" has flying
      When Alice applies the effect "Draw a card."
      Then "Llanowar Elves" does not have flying

    Scenario: A bonus for opponents who hold cards follows a draw
      Given a custom card:
        """
        Envy Gauge {3}
        Artifact Creature — Golem
        This creature gets +1/+0 for each opponent who has one or more cards in hand.
        0/1
        """
      And Alice controls "Envy Gauge"
      Then "Envy Gauge" is 0/1
      When Bob applies the effect "Draw a card."
      Then "Envy Gauge" is 1/1

  @cr:508.1d
  Rule: A creature had to attack only if a requirement was on it in this combat

    Scenario: Of two attackers, only the one that must attack counts
      Given a custom card:
        """
        Eager Ox {2}
        Creature — Ox
        This creature attacks each combat if able.
        2/2
        """
      And a custom card:
        """
        Drover's Tally {1}
        Enchantment
        Whenever a creature deals combat damage to a player, if that creature had to attack this combat, you gain 1 life.
        """
      And Alice controls "Eager Ox", "Grizzly Bears", "Hill Giant" and "Drover's Tally"
      When Alice attacks Bob with "Eager Ox", "Grizzly Bears" and "Hill Giant"
      And combat ends
      Then Alice has 21 life

  Rule: Spells cast "before it" leave out the spell itself and later ones

    Scenario: A response is not counted
      Given a custom card:
        """
        Rising Tally {1}
        Enchantment
        Whenever you cast a sorcery spell, you gain 1 life for each other spell you've cast before it this turn.
        """
      And Alice controls "Rising Tally"
      And Alice has "Shock", "Divination" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts "Divination"
      And Alice casts "Lightning Bolt" targeting Bob
      And the stack resolves
      Then Alice has 21 life

  Rule: A description by this turn's events fits only what took that part in them

    Scenario: The creature that dealt damage is not the one that was dealt it
      Given Alice controls "Prodigal Sorcerer" and "Grizzly Bears"
      And Bob controls "Hill Giant" and "Craw Wurm"
      When Alice activates and resolves "Prodigal Sorcerer" targeting "Hill Giant"
      And Alice applies the effect "Put a charge counter on each creature that was dealt damage this turn."
      And Alice applies the effect "Put an oil counter on each creature that dealt damage this turn."
      Then "Hill Giant" has 1 charge counter and 0 oil counters
      And "Prodigal Sorcerer" has 0 charge counters and 1 oil counter
      And "Grizzly Bears" has no counters
      And "Craw Wurm" has no counters

    Scenario: Only the player who cast a spell is picked
      Given the players are Alice, Bob and Carol
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting Alice
      And Alice applies the effect "Each player who cast a spell this turn loses 3 life."
      Then Bob has 17 life
      And Carol has 20 life
      And Alice has 18 life

  @cr:608.2h
  Rule: A creature that has left is still known to have been equipped or not

    Scenario: Only the death of the equipped creature triggers
      Given a custom card:
        """
        Smith's Tally {1}
        Enchantment
        Whenever an equipped creature you control dies, you gain 1 life.
        """
      And Alice controls "Smith's Tally", "Grizzly Bears" and "Hill Giant"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When Alice applies the effect "Destroy all creatures."
      And the stack resolves
      Then Alice has 21 life

    Scenario: A dies ability asks afterwards whether it was enchanted
      Given a custom card:
        """
        Charmed Elk {1}
        Creature — Elk
        When this creature dies, if it was enchanted, you gain 3 life.
        1/1
        """
      And a custom card:
        """
        Plain Charm {1}
        Enchantment — Aura
        Enchant creature
        """
      And Alice controls "Charmed Elk" called "charmed"
      And Alice controls "Charmed Elk" called "bare"
      And Alice controls "Plain Charm" attached to "charmed"
      When Alice applies the effect "Destroy all creatures."
      And the stack resolves
      Then Alice has 23 life

  @cr:607.2a
  Rule: Cards exiled with a permanent are those that this very object exiled

    Scenario: Another source's cards are left in exile
      Given a custom card:
        """
        Small Vault {1}
        Artifact
        {1}: Exile target card from a graveyard.
        {2}: Put all cards exiled with this artifact into their owners' hands.
        """
      And Alice controls "Small Vault" called "left" and "Small Vault" called "right"
      And Alice has "Shock" and "Opt" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves ability 1 of "left" targeting "Shock"
      And Alice activates and resolves ability 1 of "right" targeting "Opt"
      And Alice activates and resolves ability 2 of "left"
      Then "Shock" is in Alice's hand
      And "Opt" is in exile

  @cr:702.121a
  Rule: Melee counts each opponent attacked once, and no planeswalker

    Scenario: Two attackers at Bob, one at Carol and one at Dave's planeswalker
      Given a custom card:
        """
        Brawler {2}
        Creature — Human
        Melee
        1/1
        """
      And a custom card:
        """
        Jace, Idle {3}
        Legendary Planeswalker — Jace
        +1: You gain 1 life.
        Loyalty: 3
        """
      And the players are Alice, Bob, Carol and Dave
      And Alice controls "Brawler", "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And Dave controls "Jace, Idle"
      When Alice attacks Bob with "Brawler" and "Grizzly Bears"; Carol with "Hill Giant"; "Jace, Idle" with "Craw Wurm"
      And the stack resolves
      Then "Brawler" is 3/3

  @cr:503.2
  Rule: A spell for after the upkeep waits through the only upkeep, and no longer

    Scenario: It can be cast from the draw step on
      Given a custom card:
        """
        Late Gift {U}
        Instant
        Cast this spell only during an opponent's turn after their upkeep step.
        You gain 1 life.
        """
      And Alice has "Late Gift" in hand
      And Alice has unlimited mana
      When the game moves to Bob's upkeep
      Then Alice cannot cast "Late Gift"
      When the game moves to Bob's draw step
      Then Alice can cast "Late Gift"
      When the game moves to Bob's end step
      Then Alice can cast "Late Gift"

    Scenario: A second upkeep is not a draw step
      Given a custom card:
        """
        Dawn Gift {U}
        Instant
        Cast this spell only during a draw step.
        You gain 1 life.
        """
      And Bob controls "Paradox Haze" attached to Bob
      And Alice has "Dawn Gift" in hand
      And Alice has unlimited mana
      When the game moves to Bob's upkeep
      And the stack resolves
      And the game moves to the next upkeep
      Then it is Bob's upkeep
      And Alice cannot cast "Dawn Gift"
      When the game moves to Bob's draw step
      Then Alice can cast "Dawn Gift"

  @cr:122.1j
  Rule: A hone counter helps only the bearer of an Equipment

    Scenario: One on an Aura does nothing, and neither does another kind on an Equipment
      Given a custom card:
        """
        Plain Charm {1}
        Enchantment — Aura
        Enchant creature
        """
      And a custom card:
        """
        Plain Blade {1}
        Artifact — Equipment
        Equip {1}
        """
      And Alice controls "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And Alice controls "Plain Charm" attached to "Grizzly Bears" with 1 hone counter
      And Alice controls "Plain Blade" attached to "Hill Giant" with 2 hone counters
      And Alice controls "Plain Blade" attached to "Craw Wurm" with 1 oil counter
      Then "Grizzly Bears" is 2/2
      And "Hill Giant" is 5/3
      And "Craw Wurm" is 6/4

  @cr:602.5c
  Rule: Each borrowed ability has its own limit for the turn

    Scenario: A limit used up on one lender's ability leaves the other's
      Given a custom card:
        """
        Mimic Engine {3}
        Artifact Creature — Construct
        This creature has all activated abilities of all Elk cards in your graveyard.
        1/1
        """
      And a custom card:
        """
        Kind Elk {1}
        Creature — Elk
        {0}: You gain 1 life. Activate only once each turn.
        1/1
        """
      And Alice controls "Mimic Engine"
      And Alice has 2 "Kind Elk" in graveyard
      When Alice activates and resolves ability 1 of "Mimic Engine"
      Then Alice cannot activate ability 1 of "Mimic Engine"
      And Alice can activate ability 2 of "Mimic Engine"

  @cr:205.1a
  Rule: Losing a type takes away that type and the subtypes that need it

    Scenario: A legendary artifact creature that stops being legendary and a creature
      Given a custom card:
        """
        Old Beacon {3}
        Legendary Artifact Creature — Clue Golem
        2/2
        """
      And Alice controls "Old Beacon"
      When Alice applies the effect "Target creature isn't legendary until end of turn." targeting "Old Beacon"
      Then "Old Beacon" has the type line "Artifact Creature — Clue Golem"
      When Alice applies the effect "Target creature isn't a creature until end of turn." targeting "Old Beacon"
      Then "Old Beacon" has the type line "Artifact — Clue"

    Scenario: An instant that is made an artifact stays an instant
      Given a custom card:
        """
        Tin Spells {2}
        Enchantment
        Instant and sorcery cards in your graveyard are artifacts.
        """
      And Alice controls "Tin Spells"
      And Alice has "Shock" and "Divination" in graveyard
      Then "Shock" is an artifact instant card
      And "Divination" is an artifact sorcery card
