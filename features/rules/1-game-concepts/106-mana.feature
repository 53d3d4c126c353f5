Feature: 106 Mana

  @cr:106.1 @cr:106.1a @cr:106.1b
  Rule: Mana pays costs, and comes in five colours and colourless

    Scenario: Any colour means one of five, never colourless
      Given Alice controls "Birds of Paradise"
      Then "Birds of Paradise" could produce {W}, {U}, {B}, {R} and {G}

    Scenario: Any type reaches colourless as a sixth
      Given Alice controls "Reflecting Pool", "City of Brass" and "Wastes"
      Then "Reflecting Pool" could produce {W}, {U}, {B}, {R}, {G} and {C}

    Scenario: Casting a spell uses up the mana it costs
      Given Alice has "Grizzly Bears" in hand
      And Alice's mana pool is {G}{G}{G}
      When Alice casts "Grizzly Bears"
      Then Alice's mana pool is {G}

  @cr:106.3
  Rule: Spells and ordinary abilities can make mana too, and mana remembers its source

    Scenario: Dark Ritual adds mana as it resolves
      Given Alice controls "Swamp"
      And Alice has "Dark Ritual" in hand
      When Alice casts and resolves "Dark Ritual"
      Then Alice's mana pool is {B}{B}{B}

    Scenario: An arrival trigger adds mana
      When "Burning-Tree Emissary" enters under Alice's control
      And the stack resolves
      Then Alice's mana pool is {R}{G}

    @cr:107.4h
    Scenario: Mana from a Ritual is not snow mana, though a snow land paid for the Ritual
      Given Alice controls "Snow-Covered Swamp"
      And Alice has "Dark Ritual" and "Icehide Golem" in hand
      Then Alice can cast "Icehide Golem"
      When Alice casts and resolves "Dark Ritual"
      Then Alice cannot cast "Icehide Golem" for lack of mana

  @cr:106.4
  Rule: Unspent mana waits in the pool until the step or phase ends

    Scenario: Mana outlasts a spell's resolution and is lost with the phase
      Given Alice controls "Forest"
      And Alice has "Memnite" in hand
      When Alice taps "Forest" for mana
      And Alice casts and resolves "Memnite"
      Then Alice's mana pool is {G}
      When the game moves to the beginning of combat step
      Then Alice's mana pool is empty
      And Alice has 20 life

    Scenario: The other player's mana is lost between two steps of one phase
      Given it is Alice's upkeep
      And Bob controls "Island"
      When Bob taps "Island" for mana
      Then Bob's mana pool is {U}
      When the game moves to the draw step
      Then Bob's mana pool is empty

  @cr:106.4
  Rule: Paying takes only what the cost needs out of the pool

    Scenario: Each symbol takes its own color, and the rest stays
      Given Alice's mana pool is {W}{W}{U}{U}{G}
      And Alice has "Meddling Mage" in hand
      When Alice casts "Meddling Mage"
      Then Alice's mana pool is {W}{U}{G}

    Scenario: A hybrid symbol takes the color that the plain symbol does not need
      Given a custom card:
        """
        Dawn Seal {W/U}{W}
        Enchantment
        """
      And Alice's mana pool is {W}{U}{G}
      And Alice has "Dawn Seal" in hand
      When Alice casts "Dawn Seal"
      Then Alice's mana pool is {G}

  @cr:106.5
  Rule: Mana whose type is left undefined is not made at all

    @example:106.5:1
    Scenario: Meteor Crater among colourless permanents taps for nothing
      Given Alice controls "Meteor Crater" and "Memnite"
      And Bob controls "Grizzly Bears"
      When Alice taps "Meteor Crater" for mana
      Then "Meteor Crater" is tapped
      And Alice's mana pool is empty

    Scenario: Meteor Crater beside a green creature taps for green
      Given Alice controls "Meteor Crater" and "Grizzly Bears"
      When Alice taps "Meteor Crater" for mana
      Then Alice's mana pool is {G}

    Scenario: Chrome Mox with nothing imprinted taps for nothing
      Given Alice has "Chrome Mox" and "Shock" in hand
      When Alice casts and resolves "Chrome Mox"
      And Alice chooses nothing
      And Alice taps "Chrome Mox" for mana
      Then "Chrome Mox" is tapped
      And Alice's mana pool is empty

    Scenario: Chrome Mox with a red card imprinted taps for red
      Given Alice has "Chrome Mox" and "Shock" in hand
      When Alice casts and resolves "Chrome Mox"
      And Alice chooses "Shock"
      And Alice taps "Chrome Mox" for mana
      Then Alice's mana pool is {R}

  @cr:106.6
  Rule: Mana may carry a restriction, a bonus or a trigger, and keeps its type

    Scenario: Ancient Ziggurat's green pays for a creature and not for an instant
      Given Alice controls "Ancient Ziggurat" and "Memnite"
      And Alice has "Llanowar Elves" and "Giant Growth" in hand
      When Alice taps "Ancient Ziggurat" for {G}
      Then Alice's mana pool is {G}
      And Alice can cast "Llanowar Elves"
      And Alice cannot cast "Giant Growth" targeting "Memnite" for lack of mana

    @example:106.6:1
    Scenario: The new half of a doubled pool is unrestricted
      Given Alice controls 2 "Ancient Ziggurat", "Doubling Cube" and "Memnite"
      And Alice has "Giant Growth", "Titanic Growth" and "Shock" in hand
      And Alice's mana pool is {C}{C}{C}
      When Alice taps the first "Ancient Ziggurat" for {R}
      And Alice taps the second "Ancient Ziggurat" for {G}
      And Alice activates "Doubling Cube"
      Then Alice's mana pool is {R}{R}{G}{G}
      When Alice casts and resolves "Titanic Growth" targeting "Memnite"
      Then Alice's mana pool is {R}{G}
      And Alice cannot cast "Giant Growth" targeting "Memnite" for lack of mana
      And Alice cannot cast "Shock" targeting Bob for lack of mana

    @pending
    Scenario: Boseiju's mana shields the sorcery it pays for
      Given Alice controls "Boseiju, Who Shelters All" and "Mountain"
      And Alice has "Dragon Fodder" in hand
      And Bob has "Cancel" in hand
      And Bob has unlimited mana
      When Alice taps "Boseiju, Who Shelters All" for mana
      And Alice casts "Dragon Fodder"
      And Bob casts and resolves "Cancel" targeting "Dragon Fodder"
      Then Alice controls 2 Goblin tokens

    Scenario: Spending the Goggles' mana sets off a copy
      Given Alice controls "Pyromancer's Goggles" and "Mountain"
      And Alice has "Dragon Fodder" in hand
      When Alice taps "Pyromancer's Goggles" for mana
      And Alice casts and resolves "Dragon Fodder"
      Then Alice controls 4 Goblin tokens

  @cr:106.6a
  Rule: Extra mana from a replacement carries the same strings as the rest

    Scenario: Both halves of a doubled Ziggurat are for creatures only
      Given Alice controls "Ancient Ziggurat", "Mana Reflection" and "Memnite"
      And Alice has "Grizzly Bears" and "Giant Growth" in hand
      When Alice taps "Ancient Ziggurat" for {G}
      Then Alice's mana pool is {G}{G}
      And Alice can cast "Grizzly Bears"
      And Alice cannot cast "Giant Growth" targeting "Memnite" for lack of mana

    Scenario: Doubled Goggles mana makes two copies
      Given Alice controls "Pyromancer's Goggles" and "Mana Reflection"
      And Alice has "Dragon Fodder" in hand
      When Alice taps "Pyromancer's Goggles" for mana
      And Alice casts and resolves "Dragon Fodder"
      Then Alice controls 6 Goblin tokens

  @cr:106.7
  Rule: What a permanent could produce is what its abilities would make if they resolved now

    @example:106.7:1
    Scenario: Exotic Orchard facing no lands makes nothing
      Given Alice controls "Exotic Orchard" and "Forest"
      When Alice taps "Exotic Orchard" for mana
      Then "Exotic Orchard" is tapped
      And Alice's mana pool is empty

    @example:106.7:1
    Scenario: Two Orchards facing each other make nothing
      Given Alice controls "Exotic Orchard"
      And Bob controls "Exotic Orchard"
      Then each "Exotic Orchard" could produce no mana
      When Alice taps Alice's "Exotic Orchard" for mana
      Then Alice's "Exotic Orchard" is tapped
      And Alice's mana pool is empty

    @example:106.7:1
    Scenario: One Forest lets both Orchards make green
      Given Alice controls "Exotic Orchard" and "Forest"
      And Bob controls "Exotic Orchard"
      Then each "Exotic Orchard" could produce {G}
      When Alice taps Alice's "Exotic Orchard" for mana
      Then Alice's mana pool is {G}

    Scenario: Costs that cannot be paid are disregarded
      Given Alice controls "Reflecting Pool"
      And Alice controls "Vivid Creek" tapped
      Then "Vivid Creek" could produce {W}, {U}, {B}, {R} and {G}
      When Alice taps "Reflecting Pool" for {R}
      Then Alice's mana pool is {R}

    Scenario: Colourless is a type for Reflecting Pool but no colour for Fellwar Stone
      Given Alice controls "Reflecting Pool" and "Wastes"
      And Bob controls "Fellwar Stone"
      Then "Reflecting Pool" could produce {C}
      And "Fellwar Stone" could produce no mana

    Scenario: One replacement effect changes what a Forest could produce
      Given Alice controls "Fellwar Stone"
      And Bob controls "Forest" and "Contamination"
      Then "Forest" could produce {B}
      When Alice taps "Fellwar Stone" for mana
      Then Alice's mana pool is {B}

    Scenario: Two replacement effects count in both orders
      Given Alice controls "Fellwar Stone"
      And Bob controls "Forest", "Contamination" and "Ritual of Subdual"
      Then "Forest" could produce {B} and {C}
      When Alice taps "Fellwar Stone" for mana
      Then Alice's mana pool is {B}

    Scenario: Gaea's Cradle could produce nothing until a creature arrives
      Given Alice controls "Gaea's Cradle" and "Reflecting Pool"
      And Alice has "Memnite" in hand
      Then "Gaea's Cradle" could produce no mana
      And "Reflecting Pool" could produce no mana
      When Alice casts and resolves "Memnite"
      Then "Reflecting Pool" could produce {G}

  @cr:106.8
  Rule: Adding a hybrid symbol means choosing one of its halves

    Scenario: Resonance on a green-or-white creature gives the colour chosen
      Given it is Alice's draw step
      And Alice controls "Elvish Hexhunter"
      And Alice controls "Elemental Resonance" attached to "Elvish Hexhunter"
      When the game moves to the main phase
      And the stack resolves
      And Alice chooses white
      Then Alice's mana pool is {W}

  @cr:106.9
  Rule: Adding a Phyrexian symbol gives one mana of its colour

    Scenario: Resonance on Porcelain Legionnaire gives white and costs no life
      Given it is Alice's draw step
      And Alice controls "Porcelain Legionnaire"
      And Alice controls "Elemental Resonance" attached to "Porcelain Legionnaire"
      When the game moves to the main phase
      And the stack resolves
      Then Alice's mana pool is {C}{C}{W}
      And Alice has 20 life

  @cr:106.10
  Rule: Adding a generic symbol gives that much colourless

    Scenario: Resonance on Hill Giant gives three colourless and a red
      Given it is Alice's draw step
      And Alice controls "Hill Giant"
      And Alice controls "Elemental Resonance" attached to "Hill Giant"
      When the game moves to the main phase
      And the stack resolves
      Then Alice's mana pool is {C}{C}{C}{R}

  @cr:106.11
  Rule: Adding a snow symbol gives colourless

    Scenario: Resonance on Icehide Golem gives one colourless
      Given it is Alice's draw step
      And Alice controls "Icehide Golem"
      And Alice controls "Elemental Resonance" attached to "Icehide Golem"
      When the game moves to the main phase
      And the stack resolves
      Then Alice's mana pool is {C}

  @cr:106.12
  Rule: Tapping for mana means using a mana ability with the tap symbol in its cost

    Scenario: Llanowar Elves are tapped for mana
      Given Alice controls "Llanowar Elves" and "Mana Reflection"
      When Alice taps "Llanowar Elves" for mana
      Then Alice's mana pool is {G}{G}

    Scenario: Elves tapped for Heritage Druid are not
      Given Alice controls "Heritage Druid", 2 "Llanowar Elves" and "Mana Reflection"
      When Alice activates "Heritage Druid" tapping "Heritage Druid" and 2 "Llanowar Elves"
      Then Alice's mana pool is {G}{G}{G}

    Scenario: Deathrite Shaman is not, since its ability targets
      Given Alice controls "Deathrite Shaman" and "Mana Reflection"
      And Bob has "Mountain" in graveyard
      When Alice activates and resolves ability 1 of "Deathrite Shaman" targeting "Mountain"
      And Alice chooses blue
      Then Alice's mana pool is {U}

    Scenario: Pili-Pala is not, since it untaps
      Given Alice controls "Pili-Pala" tapped
      And Alice controls "Mana Reflection"
      And Alice's mana pool is {C}{C}
      When Alice activates "Pili-Pala"
      And Alice chooses red
      Then Alice's mana pool is {R}

    Scenario: A land that only helps to pay for Springleaf Drum is not
      Given Alice controls "Mutavault" and "Springleaf Drum"
      And Bob controls "Manabarbs"
      And Alice's mana pool is {C}
      When Alice activates and resolves "Mutavault"
      And Alice activates "Springleaf Drum" tapping "Mutavault"
      And Alice chooses red
      Then Alice's mana pool is {R}
      And "Mutavault" is tapped
      And "Manabarbs" has not triggered

  @cr:106.12
  Rule: A permanent is tapped only for mana that its ability makes

    Scenario: A Forest gives one green mana, and a Sol Ring two colorless
      Given Alice controls "Forest", "Sol Ring", "Birds of Paradise" and "Grizzly Bears"
      Then Alice can tap "Forest" for {G}
      And Alice cannot tap "Forest" for {G}{G}
      And Alice cannot tap "Forest" for {R}
      And Alice cannot tap "Sol Ring" for {C}
      And Alice cannot tap "Birds of Paradise" for {C}
      And Alice cannot tap "Grizzly Bears" for mana because of rule 106.12

    Scenario: Two mana in any combination are two colored mana
      Given a custom card:
        """
        Prism Cask {3}
        Artifact
        {T}: Add two mana in any combination of colors.
        """
      And Alice controls "Prism Cask"
      Then Alice can tap "Prism Cask" for {R}{G}
      And Alice cannot tap "Prism Cask" for {R}{C}
      And Alice cannot tap "Prism Cask" for {R}{G}{G}
      And Alice cannot tap "Prism Cask" for {R}

    Scenario: A mana ability without the tap symbol is not doubled
      Given Alice controls "Mana Reflection", "Ashnod's Altar" and "Grizzly Bears"
      When Alice activates "Ashnod's Altar" sacrificing "Grizzly Bears"
      Then Alice's mana pool is {C}{C}

  @cr:106.12a
  Rule: A tapped-for-mana trigger needs mana, of the right type if it names one, to be made

    Scenario: Wild Growth adds to an Island's mana
      Given Alice controls "Island"
      And Alice controls "Wild Growth" attached to "Island"
      When Alice taps "Island" for mana
      Then Alice's mana pool is {U}{G}

    Scenario: Manabarbs stings once for a land that makes two mana
      Given Alice controls "Gaea's Cradle" and 2 "Memnite"
      And Bob controls "Manabarbs"
      When Alice taps "Gaea's Cradle" for mana
      And the stack resolves
      Then Alice's mana pool is {G}{G}
      And Alice has 19 life

    Scenario: Manabarbs ignores a land that makes none
      Given Alice controls "Gaea's Cradle"
      And Bob controls "Manabarbs"
      When Alice taps "Gaea's Cradle" for mana
      Then "Gaea's Cradle" is tapped
      And "Manabarbs" has not triggered

    Scenario: Forsaken Monument rewards colourless mana and not green
      Given Alice controls "Forsaken Monument", "Sol Ring" and "Forest"
      When Alice taps "Forest" for mana
      Then Alice's mana pool is {G}
      When Alice taps "Sol Ring" for mana
      Then Alice's mana pool is {G}{C}{C}{C}

    Scenario: Forsaken Monument rewards a Forest that is made to give colourless
      Given Alice controls "Forsaken Monument" and "Forest"
      And Bob controls "Ritual of Subdual"
      When Alice taps "Forest" for mana
      Then Alice's mana pool is {C}{C}

    Scenario: Forsaken Monument ignores a Wastes that is made to give black
      Given Alice controls "Forsaken Monument" and "Wastes"
      And Bob controls "Contamination"
      When Alice taps "Wastes" for mana
      Then Alice's mana pool is {B}

  @cr:106.12b
  Rule: A tapped-for-mana replacement changes the mana that the ability is making, and only that

    Scenario: Contamination changes Ancient Tomb's mana but leaves its damage
      Given Alice controls "Ancient Tomb"
      And Bob controls "Contamination"
      When Alice taps "Ancient Tomb" for mana
      Then Alice's mana pool is {B}
      And Alice has 18 life

    Scenario: Contamination has nothing to change when no mana is made
      Given Alice controls "Gaea's Cradle"
      And Bob controls "Contamination"
      When Alice taps "Gaea's Cradle" for mana
      Then "Gaea's Cradle" is tapped
      And Alice's mana pool is empty

    Scenario: Damping Sphere catches two mana and lets one through
      Given Alice controls "Gaea's Cradle", "Mountain" and 2 "Memnite"
      And Bob controls "Damping Sphere"
      When Alice taps "Gaea's Cradle" and "Mountain" for mana
      Then Alice's mana pool is {C}{R}

    Scenario: Damping Sphere catches a Forest once Mana Reflection has doubled it
      Given Alice controls "Forest" and "Mana Reflection"
      And Bob controls "Damping Sphere"
      When Alice taps "Forest" for mana
      Then Alice's mana pool is {C}

    Scenario: Mana Reflection doubles the land's mana and not Wild Growth's
      Given Alice controls "Island" and "Mana Reflection"
      And Alice controls "Wild Growth" attached to "Island"
      When Alice taps "Island" for mana
      Then Alice's mana pool is {U}{U}{G}

    Scenario: Hall of Gemstone recolours a Mountain's mana and leaves colourless alone
      Given it is Bob's end step
      And Alice controls "Hall of Gemstone", "Mountain" and "Wastes"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice chooses blue
      And Alice taps "Mountain" and "Wastes" for mana
      Then Alice's mana pool is {U}{C}

  @cr:106.12b
  Rule: Mana whose type is replaced keeps its amount

    Scenario: Two colorless mana become two blue under Deep Water
      Given Alice controls "Deep Water" and "Ancient Tomb"
      And Alice's mana pool is {U}
      When Alice activates and resolves "Deep Water"
      And Alice taps "Ancient Tomb" for mana
      Then Alice's mana pool is {U}{U}

  @cr:106.13
  Rule: Drained mana changes pools with its restrictions intact

    @pending
    Scenario: Mana drained from a Ziggurat still pays only for creatures
      Given Alice controls "Memnite" and 2 "Island"
      And Bob controls "Ancient Ziggurat"
      And Alice has "Drain Power", "Llanowar Elves" and "Giant Growth" in hand
      When Alice casts "Drain Power" targeting Bob
      And Bob taps "Ancient Ziggurat" for {G}
      And the stack resolves
      Then Bob's mana pool is empty
      And Alice's mana pool is {G}
      And Alice can cast "Llanowar Elves"
      And Alice cannot cast "Giant Growth" targeting "Memnite" for lack of mana

  @cr:106.7
  Rule: What a permanent could produce takes in its chosen color and its triggered abilities

    Scenario: Thriving Bluff makes red or the chosen color
      Given Alice controls "Thriving Bluff" with blue chosen
      Then "Thriving Bluff" could produce {R} and {U}
      When Alice taps "Thriving Bluff" for {U}
      Then Alice's mana pool is {U}

    Scenario: Crumbling Vestige could produce every type
      Given Alice controls "Crumbling Vestige"
      Then "Crumbling Vestige" could produce {W}, {U}, {B}, {R}, {G} and {C}

  @cr:106.7
  Rule: What a permanent could produce follows from its mana abilities alone

    Scenario: A land with other abilities, and a creature with none for mana
      Given Alice controls "Rogue's Passage", "Prodigal Sorcerer", "Taiga" and "Reflecting Pool"
      And Bob controls "Island"
      Then "Prodigal Sorcerer" could produce no mana
      And "Reflecting Pool" could produce {R}, {G} and {C}

  @cr:106.8 @cr:106.11
  Rule: Snow symbols and generic halves are added as colorless mana

    Scenario: Elemental Resonance on Icehide Golem adds one colorless
      Given Alice controls "Icehide Golem"
      And Alice controls "Elemental Resonance" attached to "Icehide Golem"
      And it is Alice's upkeep
      When the game moves to the first main phase
      And the stack resolves
      Then Alice's mana pool is {C}

    Scenario: On Reaper King it can add two colorless for one symbol
      Given Alice controls "Reaper King"
      And Alice controls "Elemental Resonance" attached to "Reaper King"
      And it is Alice's upkeep
      When the game moves to the first main phase
      And the stack resolves
      And Alice chooses {C}{C}{U}{B}{R}{G}
      Then Alice's mana pool is {C}{C}{U}{B}{R}{G}

  @cr:106.6
  Rule: Mana kept for certain spells pays no cost that comes up in a resolution

    Scenario: Ancient Ziggurat's mana can't pay for Force Spike
      Given Alice controls "Ancient Ziggurat"
      And Alice has "Ornithopter" in hand
      And Bob has "Force Spike" in hand
      And Bob has unlimited mana
      When Alice casts "Ornithopter"
      And Alice taps "Ancient Ziggurat" for {G}
      And Bob casts "Force Spike" targeting "Ornithopter"
      And the top of the stack resolves
      Then "Ornithopter" was countered
      And Alice's mana pool is {G}

  @cr:305.6
  Rule: A land with one mana ability twice over is simply tapped for that mana

    Scenario: A Forest under Yavimaya adds one green
      Given Alice controls "Forest" and "Yavimaya, Cradle of Growth"
      When Alice taps "Forest" for mana
      Then Alice's mana pool is {G}

  @cr:106.6
  Rule: Mana can carry a trigger for the spell it is spent on

    Background:
      Given Alice controls "Pyromancer's Goggles"
      And Alice has "Shock" and "Sol Ring" in hand
      When Alice taps "Pyromancer's Goggles" for mana

    Scenario: The Goggles copy a red instant
      When Alice casts and resolves "Shock" targeting Bob
      And Alice keeps the targets
      Then Bob has 16 life

    Scenario: The same mana pays for an artifact, and nothing triggers
      When Alice casts "Sol Ring"
      Then the stack has 1 object

  @cr:106.6
  Rule: Restricted mana pays for what it names and for nothing else

    Scenario: Mana for creature spells pays for no ability and no other spell
      Given Alice controls "Ancient Ziggurat" and "Shivan Dragon"
      And Alice has "Shock" and "Raging Goblin" in hand
      When Alice taps "Ancient Ziggurat" for {R}
      Then Alice can cast "Raging Goblin"
      And Alice cannot cast "Shock" targeting Bob for lack of mana
      And Alice cannot activate "Shivan Dragon" for lack of mana

    Scenario: Mana for creature spells does not pay a tax
      Given Alice controls "Ancient Ziggurat" and "Mountain"
      And Alice has "Shock" in hand
      And Bob has "Force Spike" in hand
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice taps "Ancient Ziggurat" for {R}
      And Bob casts and resolves "Force Spike" targeting "Shock"
      Then "Shock" was countered

  @cr:106.6
  Rule: Restricted and free mana of one color stay apart in a pool

    Scenario: The free mana pays for Shock and the restricted mana for the Goblin
      Given Alice controls "Ancient Ziggurat" and "Mountain"
      And Alice has "Shock", "Lightning Bolt" and "Raging Goblin" in hand
      When Alice taps "Ancient Ziggurat" for {R}
      And Alice taps "Mountain" for mana
      And Alice casts and resolves "Shock" targeting Bob
      Then Alice cannot cast "Lightning Bolt" targeting Bob for lack of mana
      And Alice can cast "Raging Goblin"

    Scenario: A rider goes only with the mana that was really spent
      Given Alice controls "Cavern of Souls" with the type Goblin chosen
      And Alice's mana pool is {R}
      And Alice has "Raging Goblin" in hand
      When Alice taps "Cavern of Souls" for {G}
      And Alice casts "Raging Goblin"
      And Bob applies the effect "Counter target spell." targeting "Raging Goblin"
      Then "Raging Goblin" was countered

  @cr:107.3g
  Rule: An {X} in a permanent's mana cost adds no mana

    Scenario: Elemental Resonance on Mistcutter Hydra adds one green
      Given Alice controls "Mistcutter Hydra" with 3 +1/+1 counters
      And Alice controls "Elemental Resonance" attached to "Mistcutter Hydra"
      And it is Alice's upkeep
      When the game moves to the first main phase
      And the stack resolves
      Then Alice's mana pool is {G}

  @cr:106.1a
  Rule: Mana of any color is one of five, and colorless is not among them

    Scenario: Birds of Paradise make no colorless mana
      Given Alice controls "Birds of Paradise"
      When Alice taps "Birds of Paradise" for mana
      Then Alice cannot choose {C}
      And Alice cannot choose {G}{G}
      And Alice can choose {G}

  @cr:106.6
  Rule: Mana that is only for spells and abilities pays for nothing else

    Scenario: Mana for artifact spells or abilities does not pay for a special action
      Given a custom card:
        """
        Picky Font {2}
        Artifact
        {T}: Add {C}{C}. Spend this mana only to cast an artifact spell or activate an ability.
        """
      And Alice controls "Picky Font"
      And Alice has "Saw It Coming" in hand
      When Alice taps "Picky Font" for mana
      Then Alice's mana pool is {C}{C}
      And Alice cannot foretell "Saw It Coming" for lack of mana
