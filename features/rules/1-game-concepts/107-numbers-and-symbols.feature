Feature: 107 Numbers and symbols

  @cr:107.1 @cr:107.1a
  Rule: Numbers are whole, and a card says which way to round

    Scenario: Heartless Hidetsugu rounds half of an odd total down
      Given Alice controls "Heartless Hidetsugu"
      And Bob has 7 life
      When Alice activates and resolves "Heartless Hidetsugu"
      Then Bob has 4 life
      And Alice has 10 life

    Scenario: An effect that rounds up takes the larger half
      Given Bob has 7 life
      When Alice applies the effect "Target player loses half their life, rounded up." targeting Bob
      Then Bob has 3 life

  @cr:107.1b
  Rule: A value may be negative, but an effect's result stops at zero

    @example:107.1b:1
    Scenario: Negative power deals no damage and has to be made up before it counts
      Given a custom card:
        """
        Hedge Ox {3}{G}
        Creature — Ox
        3/4
        """
      And Alice controls "Hedge Ox"
      When Alice applies the effect "Target creature gets -5/-0 until end of turn." targeting "Hedge Ox"
      And Alice attacks Bob with "Hedge Ox"
      And combat ends
      Then "Hedge Ox" is -2/4
      And Bob has 20 life
      When Alice applies the effect "Target creature gets +3/+0 until end of turn." targeting "Hedge Ox"
      Then "Hedge Ox" is 1/4

    @example:107.1b:2
    Scenario: Viridian Joiner with negative power adds no mana
      Given Alice controls "Viridian Joiner"
      When Alice applies the effect "Target creature gets -2/-0 until end of turn." targeting "Viridian Joiner"
      And Alice taps "Viridian Joiner" for mana
      Then "Viridian Joiner" is tapped
      And Alice's mana pool is empty

    @example:107.1b:3
    Scenario: Chameleon Colossus with negative power does not shrink itself
      Given Alice controls "Chameleon Colossus"
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets -6/-0 until end of turn." targeting "Chameleon Colossus"
      And Alice activates and resolves "Chameleon Colossus"
      Then "Chameleon Colossus" is -2/4

    Scenario: Doubling a negative power does make it lower
      Given Alice controls "Hill Giant"
      When Alice applies the effect "Target creature gets -5/-0 until end of turn." targeting "Hill Giant"
      And Alice applies the effect "Double the power of target creature until end of turn." targeting "Hill Giant"
      Then "Hill Giant" is -4/3

  @cr:107.1c
  Rule: Any number includes none

    Scenario: Rolling Thunder may be cast with no targets
      Given Alice has "Rolling Thunder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rolling Thunder" with X=0 targeting nothing
      Then "Rolling Thunder" is in Alice's graveyard
      And Bob has 20 life

    Scenario: A devouring creature may eat nothing
      Given Alice controls "Grizzly Bears"
      And Alice has "Thunder-Thrash Elder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Thunder-Thrash Elder"
      And Alice chooses nothing
      Then "Thunder-Thrash Elder" is 1/1 and on the battlefield
      And "Grizzly Bears" is on the battlefield

  @cr:107.2
  Rule: A number that cannot be worked out is zero

    Scenario: Lost Order of Jarkeld counts no creatures while no player has been chosen
      Given Bob controls 2 "Grizzly Bears"
      And Alice has "Lost Order of Jarkeld" in hand
      And Alice has unlimited mana
      Then "Lost Order of Jarkeld" is 1/1
      When Alice casts and resolves "Lost Order of Jarkeld"
      Then "Lost Order of Jarkeld" is 3/3

  @cr:107.3 @cr:107.3a
  Rule: An undefined X in a cost is announced by the player and holds on the stack

    Scenario: Blaze for three costs four and deals three
      Given Alice controls 5 "Mountain"
      And Alice has "Blaze" in hand
      When Alice casts "Blaze" with X=3 targeting Bob
      Then "Blaze" has mana value 4
      And Alice controls 1 untapped land
      When the stack resolves
      Then Bob has 17 life

    Scenario: An X in an additional cost is announced too
      Given Bob controls "Hill Giant"
      And Alice has "Toxic Deluge" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Toxic Deluge" with X=2
      Then Alice has 18 life
      And "Hill Giant" is 1/1

  @cr:107.3b
  Rule: A spell cast for free has X of zero, but a discounted one need not

    Scenario: Omniscience allows only zero
      Given Alice controls "Omniscience"
      And Alice has "Blaze" in hand
      Then Alice cannot cast "Blaze" using "Omniscience" with X=3 targeting Bob
      And Alice can cast "Blaze" using "Omniscience" with X=0 targeting Bob

    Scenario: A discount can cover the whole of X
      Given Alice controls "Goblin Electromancer" and "Mountain"
      And Alice has "Blaze" in hand
      When Alice casts and resolves "Blaze" with X=1 targeting Bob
      Then Bob has 19 life

  @cr:107.3c
  Rule: An X that the text defines follows that definition while on the stack

    Scenario: Losing a creature in response lowers the count
      Given a custom card:
        """
        Muster Flare {R}
        Instant
        Muster Flare deals X damage to any target, where X is the number of creatures you control.
        """
      And Alice controls "Grizzly Bears", "Hill Giant" and "Memnite"
      And Alice has "Muster Flare" in hand
      And Alice has unlimited mana
      When Alice casts "Muster Flare" targeting Bob
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Bob has 18 life

  @cr:107.3d
  Rule: An X in a special action's cost is chosen as it is paid

    Scenario: Warbreak Trumpeter turned up for two makes two Goblins
      Given Alice controls "Warbreak Trumpeter" and 5 "Mountain"
      And "Warbreak Trumpeter" is face down
      When Alice turns "Warbreak Trumpeter" face up
      And Alice chooses 2
      And the stack resolves
      Then Alice controls 2 Goblin tokens
      And Alice controls no untapped lands

  @cr:107.3e
  Rule: An ability that looks at another object's X uses that object's value

    Scenario: Zaxara's Hydra is as large as the Blaze
      Given Alice controls "Zaxara, the Exemplary"
      And Alice has "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blaze" with X=3 targeting Bob
      Then the "Hydra" token has 3 +1/+1 counters

  @cr:107.3f
  Rule: An X found only in the effect is chosen when it is needed

    Scenario: Alice picks the amount as the trigger resolves
      Given a custom card:
        """
        Alms Keeper {W}
        Creature — Human Cleric
        When this creature enters, you may pay {X}. If you do, you gain X life.
        1/1
        """
      And Alice controls 4 "Plains"
      And Alice has "Alms Keeper" in hand
      When Alice casts and resolves "Alms Keeper"
      And Alice chooses 2
      Then Alice has 22 life
      And Alice controls 1 untapped land

  @cr:107.3g
  Rule: Off the stack a card's X is zero

    Scenario: Blaze drops to mana value one in the graveyard
      Given Alice has "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts "Blaze" with X=5 targeting Bob
      Then "Blaze" has mana value 6
      When the stack resolves
      Then "Blaze" has mana value 1

  @cr:107.3h
  Rule: Paying a permanent's mana cost treats its X as zero

    Scenario: One Forest keeps a large Hydra under Pendrell Flux
      Given it is Bob's end step
      And Alice controls "Protean Hydra" with 4 +1/+1 counters
      And Alice controls "Forest"
      And Bob controls "Pendrell Flux" attached to "Protean Hydra"
      When the game moves to Alice's upkeep
      And the stack resolves
      And Alice pays
      Then "Protean Hydra" is on the battlefield
      And "Forest" is tapped

  @cr:107.3i
  Rule: Every X on an object is the same number

    Scenario: Sphinx's Revelation gains as much as it draws
      Given Alice has "Sphinx's Revelation" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sphinx's Revelation" with X=3
      Then Alice has 23 life
      And Alice has 3 cards in hand

    Scenario: Hangarback Walker charges for both of its Xs
      Given Alice controls 5 "Plains"
      And Alice has "Hangarback Walker" in hand
      When Alice casts and resolves "Hangarback Walker" with X=2
      Then "Hangarback Walker" is 2/2
      And Alice controls 1 untapped land

  @cr:107.3j
  Rule: A gained ability does not borrow the object's X

    Scenario: An undefined X in a granted ability is zero on a creature cast for three
      Given a custom card:
        """
        Hollow Boon {W}
        Enchantment
        Creatures you control have "When this creature dies, you gain X life."
        """
      And Alice controls "Hollow Boon"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=3
      And Alice applies the effect "Destroy target creature." targeting "Endless One"
      And the stack resolves
      Then "Endless One" has triggered 1 time
      And Alice has 20 life

  @cr:107.3k
  Rule: Each activation has an X of its own

    Scenario: Two activations on the stack keep different values, neither the spell's
      Given a custom card:
        """
        Tithe Engine {X}
        Artifact
        This artifact enters with X charge counters on it.
        {X}: You gain X life.
        """
      And Alice has "Tithe Engine" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tithe Engine" with X=7
      And Alice activates "Tithe Engine" with X=1
      And Alice activates "Tithe Engine" with X=3
      And the top of the stack resolves
      Then Alice has 23 life
      When the stack resolves
      Then Alice has 24 life

  @cr:107.3m
  Rule: A permanent's arrival abilities use the X of the spell, though the permanent's own X is zero

    Scenario: Endless One gets X counters and then has mana value zero
      Given Alice has "Endless One" in hand
      And Bob has "Abrupt Decay" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Endless One" with X=5
      Then "Endless One" has X=5 and mana value 5
      When the stack resolves
      Then "Endless One" has 5 +1/+1 counters, X=0 and mana value 0
      And Bob can cast "Abrupt Decay" targeting "Endless One"

    Scenario: A condition on X in the arrival ability reads the spell's X
      Given Alice has "Apocalypse Hydra" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Apocalypse Hydra" with X=5
      Then "Apocalypse Hydra" has 10 +1/+1 counters and mana value 2

    Scenario: The Meathook Massacre's trigger shrinks creatures by the X paid
      Given Bob controls "Hill Giant"
      And Alice has "The Meathook Massacre" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "The Meathook Massacre" with X=2
      Then "Hill Giant" is 1/1
      And "The Meathook Massacre" has mana value 2

    Scenario: The trigger keeps its X when the permanent is destroyed in response
      Given Bob controls "Hill Giant"
      And Alice has "The Meathook Massacre" in hand
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "The Meathook Massacre" with X=2
      And the top of the stack resolves
      And Bob casts and resolves "Disenchant" targeting "The Meathook Massacre"
      Then "The Meathook Massacre" is in Alice's graveyard
      And "Hill Giant" is 1/1

    Scenario: A blinked Endless One was no spell and comes back with nothing
      Given Alice has "Endless One" and "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=3
      Then "Endless One" is 3/3
      When Alice casts and resolves "Cloudshift" targeting "Endless One"
      Then "Endless One" is in Alice's graveyard

  @cr:107.3n
  Rule: A delayed trigger keeps the X of the spell that set it up

    Scenario: The life arrives at the end step in the amount paid
      Given a custom card:
        """
        Slow Mending {X}{W}
        Sorcery
        At the beginning of the next end step, you gain X life.
        """
      And Alice has "Slow Mending" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Slow Mending" with X=4
      Then Alice has 20 life
      When the game moves to the end step
      And the stack resolves
      Then Alice has 24 life

  @cr:107.3p
  Rule: Y works like X and is a separate number

    @pending
    Scenario: One bonus counts lands and the other cards in hand
      Given Alice controls "Grizzly Bears" and 3 "Forest"
      And Alice has 1 card in hand
      When Alice applies the effect "Target creature gets +X/+Y until end of turn, where X is the number of lands you control and Y is the number of cards in your hand." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/3

  @cr:107.4a
  Rule: A coloured symbol takes only its own colour

    Scenario: Green mana casts the Elves and not the Shock
      Given Alice has "Llanowar Elves" and "Shock" in hand
      And Alice's mana pool is {G}
      Then Alice can cast "Llanowar Elves"
      And Alice cannot cast "Shock" targeting Bob for lack of mana

  @cr:107.4b
  Rule: A generic symbol takes any mana

    Scenario: Red and colourless together pay for Alpha Myr
      Given Alice has "Alpha Myr" in hand
      And Alice's mana pool is {R}{C}
      When Alice casts and resolves "Alpha Myr"
      Then "Alpha Myr" is on the battlefield
      And Alice's mana pool is empty

  @cr:107.4c
  Rule: The colourless symbol takes only colourless mana

    Scenario: Spatial Contortion waits for a Wastes
      Given Alice controls 2 "Forest" and "Hill Giant"
      And Alice has "Spatial Contortion" and "Wastes" in hand
      Then Alice cannot cast "Spatial Contortion" targeting "Hill Giant" for lack of mana
      When Alice plays "Wastes"
      Then Alice can cast "Spatial Contortion" targeting "Hill Giant"

  @cr:107.4d
  Rule: A cost of zero needs nothing

    Scenario: Memnite is cast with no mana at all
      Given Alice has "Memnite" in hand
      When Alice casts and resolves "Memnite"
      Then "Memnite" is on the battlefield

  @cr:107.4e
  Rule: A hybrid symbol is paid by either half and has both colours

    @example:107.4e:1
    Scenario: Two green-or-white symbols take any mix of the two
      Given a custom card:
        """
        Meadow Twins {G/W}{G/W}
        Creature — Elf
        2/2
        """
      And Alice has "Meadow Twins" in hand
      And Alice's mana pool is {G}{G}{W}{W}{U}
      Then Alice can cast "Meadow Twins" paying {G}{G}
      And Alice can cast "Meadow Twins" paying {W}{W}
      And Alice cannot cast "Meadow Twins" paying {G}{U}
      When Alice casts and resolves "Meadow Twins" paying {G}{W}
      Then "Meadow Twins" is green and white
      And Alice's mana pool is {G}{W}{U}

    Scenario: Flame Javelin takes two of anything in place of each red
      Given Alice has "Flame Javelin" in hand
      And Alice's mana pool is {R}{U}{U}{G}{G}
      When Alice casts and resolves "Flame Javelin" targeting Bob paying {R}{U}{U}{G}{G}
      Then Bob has 16 life
      And Alice's mana pool is empty

  @cr:107.4f
  Rule: A Phyrexian symbol is paid by its colour or by two life

    @example:107.4f:1
    Scenario: Two white Phyrexian symbols can be paid in three ways
      Given a custom card:
        """
        Pale Convert {W/P}{W/P}
        Creature — Phyrexian
        2/2
        """
      And Alice has "Pale Convert" in hand
      And Alice's mana pool is {W}{W}
      Then Alice can cast "Pale Convert" paying {W}{W}
      And Alice can cast "Pale Convert" paying {0} and 4 life
      When Alice casts and resolves "Pale Convert" paying {W} and 2 life
      Then Alice has 18 life
      And Alice's mana pool is {W}
      And "Pale Convert" is white

    Scenario: At one life the symbol needs its colour
      Given Alice controls "Grizzly Bears"
      And Alice has "Mutagenic Growth" and "Forest" in hand
      And Alice has 1 life
      Then Alice cannot cast "Mutagenic Growth" targeting "Grizzly Bears" for lack of mana
      When Alice plays "Forest"
      Then Alice can cast "Mutagenic Growth" targeting "Grizzly Bears"

  @cr:107.4g
  Rule: The plain Phyrexian symbol stands for all of them

    @pending
    Scenario: Rage Extractor notices a white Phyrexian symbol and not an ordinary cost
      Given Alice controls "Rage Extractor"
      And Alice has "Porcelain Legionnaire" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice casts "Porcelain Legionnaire" paying {C}{C}{W}
      And Alice targets Bob
      And the stack resolves
      Then "Rage Extractor" has triggered 1 time
      And Bob has 17 life

  @cr:107.4h
  Rule: The snow symbol takes mana from a snow source

    Scenario: Icehide Golem waits for a snow land, even with a generic discount
      Given Alice controls "Forest" and "Helm of Awakening"
      And Alice has "Icehide Golem" and "Snow-Covered Forest" in hand
      Then Alice cannot cast "Icehide Golem" for lack of mana
      When Alice plays "Snow-Covered Forest"
      And Alice casts and resolves "Icehide Golem"
      Then "Icehide Golem" is on the battlefield
      And "Snow-Covered Forest" is tapped

  @cr:107.4h
  Rule: Each snow symbol takes one mana of its own from a snow source

    Scenario: One snow land does not pay for two snow symbols
      Given a custom card:
        """
        Rime Idol {1}{S}{S}
        Artifact
        """
      And Alice controls "Snow-Covered Forest" and 2 "Mountain"
      And Alice has "Rime Idol" in hand
      Then Alice cannot cast "Rime Idol" for lack of mana

    Scenario: Two snow lands pay the symbols and leave the generic mana unpaid
      Given a custom card:
        """
        Rime Idol {1}{S}{S}
        Artifact
        """
      And Alice controls 2 "Snow-Covered Forest"
      And Alice has "Rime Idol" and "Mountain" in hand
      Then Alice cannot cast "Rime Idol" for lack of mana
      When Alice plays "Mountain"
      And Alice casts "Rime Idol"
      Then Alice controls 3 tapped lands
      And Alice's mana pool is empty

    Scenario: Snow mana spent on a colored symbol is not there for the snow symbol too
      Given a custom card:
        """
        Rime Shoot {G}{S}
        Enchantment
        """
      And Alice controls "Snow-Covered Forest"
      And Alice has "Rime Shoot" and "Snow-Covered Island" in hand
      Then Alice cannot cast "Rime Shoot" for lack of mana
      When Alice plays "Snow-Covered Island"
      And Alice casts "Rime Shoot" paying {1}{G}
      Then Alice controls 2 tapped lands
      And Alice's mana pool is empty

  @cr:107.5
  Rule: The tap symbol taps an untapped permanent, and a creature must have settled in first

    Scenario: Paying the cost taps the Pyromancer, which then cannot pay again
      Given Alice controls "Prodigal Pyromancer"
      When Alice activates "Prodigal Pyromancer" targeting Bob
      Then "Prodigal Pyromancer" is tapped
      And Bob has 20 life
      And Alice cannot activate "Prodigal Pyromancer" targeting Bob

    Scenario: Untapped by a spell, the Pyromancer can pay a second time
      Given Alice controls "Prodigal Pyromancer"
      And Alice has "Cerulean Wisps" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      And Alice casts and resolves "Cerulean Wisps" targeting "Prodigal Pyromancer"
      And Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      Then Bob has 18 life

    @cr:302.6
    Scenario: A new creature waits through the opponent's turn until its controller's next one
      Given Alice has "Prodigal Pyromancer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Prodigal Pyromancer"
      Then Alice cannot activate "Prodigal Pyromancer" targeting Bob because of rule 302.6
      When the game moves to Bob's end step
      Then Alice cannot activate "Prodigal Pyromancer" targeting Bob because of rule 302.6
      When the game moves to Alice's upkeep
      Then Alice can activate "Prodigal Pyromancer" targeting Bob

    @cr:302.6
    Scenario: A change of control starts the wait again
      Given Bob controls "Llanowar Elves"
      And Alice has "Control Magic" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Control Magic" targeting "Llanowar Elves"
      Then "Llanowar Elves" is controlled by Alice
      And Alice cannot tap "Llanowar Elves" for mana because of rule 302.6

    @cr:702.10c
    Scenario: Haste lifts the wait
      Given Alice controls "Fervor"
      And Alice has "Llanowar Elves" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Llanowar Elves"
      And Alice taps "Llanowar Elves" for mana
      Then Alice's mana pool is {G}

    Scenario: A new artifact does not wait
      Given Alice controls "Plains"
      And Alice has "Sol Ring" in hand
      When Alice casts and resolves "Sol Ring"
      And Alice taps "Sol Ring" for mana
      Then Alice's mana pool is {C}{C}

    @cr:302.6
    Scenario: A new land waits only once it has become a creature
      Given Alice has "Mutavault" in hand
      And Alice's mana pool is {G}
      When Alice plays "Mutavault"
      Then Alice can tap "Mutavault" for mana
      When Alice activates and resolves "Mutavault"
      Then Alice cannot tap "Mutavault" for mana because of rule 302.6

  @cr:107.6
  Rule: The untap symbol untaps a tapped permanent, and a creature must have settled in first

    Scenario: Paying the cost untaps the Sentry before the ability resolves
      Given Alice controls "Safehold Sentry" tapped
      And Alice has unlimited mana
      When Alice activates "Safehold Sentry"
      Then "Safehold Sentry" is untapped and 2/2
      When the stack resolves
      Then "Safehold Sentry" is 2/4

    Scenario: An untapped Sentry cannot pay until attacking has tapped it
      Given Alice controls "Safehold Sentry"
      And Alice has unlimited mana
      Then Alice cannot activate "Safehold Sentry"
      When Alice attacks Bob with "Safehold Sentry"
      Then Alice can activate "Safehold Sentry"

    @cr:302.6
    Scenario: A new Sentry cannot pay even when it is tapped
      Given Alice controls "Springleaf Drum"
      And Alice has "Safehold Sentry" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Safehold Sentry"
      And Alice activates "Springleaf Drum" tapping "Safehold Sentry"
      And Alice chooses white
      Then "Safehold Sentry" is tapped
      And Alice cannot activate "Safehold Sentry" because of rule 302.6

    @cr:702.10c
    Scenario: With haste a new Sentry can pay
      Given Alice controls "Fervor"
      And Alice controls "Safehold Sentry" tapped, summoning sick
      And Alice has unlimited mana
      When Alice activates and resolves "Safehold Sentry"
      Then "Safehold Sentry" is untapped and 2/4

  @cr:107.7
  Rule: Loyalty symbols add, remove or leave loyalty counters

    Scenario: A plus adds, a minus removes and a zero does neither
      Given Alice controls "Jace Beleren", "Garruk Wildspeaker" and "Gideon, Ally of Zendikar"
      When Alice activates and resolves the "+2" ability of "Jace Beleren"
      And Alice activates and resolves the "-1" ability of "Garruk Wildspeaker"
      And Alice activates and resolves the "0" ability of "Gideon, Ally of Zendikar"
      Then "Jace Beleren" has 5 loyalty
      And "Garruk Wildspeaker" has 2 loyalty
      And "Gideon, Ally of Zendikar" has 4 loyalty

  @cr:107.8 @cr:107.8a @cr:107.8b
  Rule: A level band applies while the counters are within it

    Scenario: The second level reaches the middle band
      Given Alice controls "Student of Warfare" with 1 level counter
      And Alice has unlimited mana
      Then "Student of Warfare" is 1/1
      When Alice activates and resolves "Student of Warfare"
      Then "Student of Warfare" is 3/3
      And "Student of Warfare" has first strike

    Scenario: The seventh level leaves the middle band for the open-ended one
      Given Alice controls "Student of Warfare" with 6 level counters
      And Alice has unlimited mana
      Then "Student of Warfare" is 3/3
      When Alice activates and resolves "Student of Warfare"
      Then "Student of Warfare" is 4/4
      And "Student of Warfare" has double strike
      And "Student of Warfare" does not have first strike

  @cr:107.13
  Rule: A colour indicator gives a card its colour

    Scenario: Dryad Arbor is green with no mana cost
      Given Alice controls "Dryad Arbor" and "Forest"
      When Alice applies the effect "Destroy all green permanents."
      Then "Dryad Arbor" is in Alice's graveyard
      And "Forest" is on the battlefield

  @cr:107.14
  Rule: Each energy symbol is one energy counter

    Scenario: Three energy pay for Longtusk Cub once
      Given Alice controls "Longtusk Cub"
      And Alice has 3 energy counters
      When Alice activates and resolves "Longtusk Cub"
      Then Alice has 1 energy counter
      And "Longtusk Cub" is 3/3
      And Alice cannot activate "Longtusk Cub"

  @cr:107.15 @cr:107.15a @cr:107.15b
  Rule: A chapter triggers when the lore count reaches its number

    Scenario: A line with two numerals triggers for each
      Given Alice has "History of Benalia" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "History of Benalia"
      Then Alice controls 1 Knight token
      When the game moves to Alice's next main phase
      And the stack resolves
      Then Alice controls 2 2/2 Knight tokens

    Scenario: A chapter already passed does not trigger again
      Given Alice controls "History of Benalia" with 2 lore counters
      When Alice applies the effect "Put a lore counter on target enchantment." targeting "History of Benalia"
      And the stack resolves
      Then "History of Benalia" has triggered 1 time
      And Alice controls no tokens

  @cr:107.16 @cr:107.16a
  Rule: A class level is gained in order, at sorcery speed, and switches on its text

    Scenario: Ranger Class rewards attacks once it is level two
      Given Alice controls "Ranger Class" and "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot activate the "{3}{G}" ability of "Ranger Class"
      When Alice activates and resolves the "{1}{G}" ability of "Ranger Class"
      And Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      Then "Ranger Class" is level 2
      And "Grizzly Bears" is 3/3
      And Alice cannot activate the "{3}{G}" ability of "Ranger Class"

  @cr:107.17
  Rule: Each ticket symbol is one ticket counter

    Scenario: Two symbols give two tickets
      When Alice applies the effect "You get {TK}{TK}."
      Then Alice has 2 ticket counters

  @cr:107.18
  Rule: Pawprints weigh modes and are not a resource

    @pending
    Scenario: Five one-paw modes cost only the spell's mana
      Given Alice controls 5 "Plains"
      And Alice has "Season of the Burrow" in hand
      When Alice casts and resolves "Season of the Burrow" choosing modes 1, 1, 1, 1 and 1
      Then Alice controls 5 Rabbit tokens

  @cr:107.3a
  Rule: The X of an activation cost is announced within the limits that the ability sets

    Scenario: Lair of the Hydra refuses X=0 and takes X=1
      Given Alice controls "Lair of the Hydra"
      And Alice has unlimited mana
      Then Alice cannot activate "Lair of the Hydra" with X=0
      When Alice activates and resolves "Lair of the Hydra" with X=1
      Then "Lair of the Hydra" is 1/1 and a land creature

    Scenario: Two sacrificed lands give Copper-Leaf Angel two counters
      Given Alice controls "Copper-Leaf Angel" and 3 "Forest"
      When Alice activates and resolves "Copper-Leaf Angel" sacrificing 2 "Forest"
      Then "Copper-Leaf Angel" has 2 +1/+1 counters
      And Alice controls 1 land

    Scenario: One Mountain is enough for Blaze, with X as 0
      Given Alice has "Blaze" in hand
      And Alice controls "Mountain"
      Then Alice can cast "Blaze" targeting Bob
      And Alice cannot cast "Blaze" with X=1 targeting Bob for lack of mana

  @cr:107.4f
  Rule: A hybrid Phyrexian symbol has both colors and is paid with either, or with life

    Scenario: Two life pays for the symbol, and black mana doesn't
      Given a custom card:
        """
        Oil-Slick Newt {G/U/P}
        Creature — Salamander
        1/1
        """
      And Alice has "Oil-Slick Newt" in hand
      And Alice's mana pool is {B}
      When Alice casts and resolves "Oil-Slick Newt"
      Then Alice has 18 life
      And Alice's mana pool is {B}
      And "Oil-Slick Newt" is green, blue and on the battlefield
      And "Oil-Slick Newt" has mana cost {G/U/P} and mana value 1

  @cr:107.4f
  Rule: Each Phyrexian symbol is settled apart, and life has to be there to be paid

    Scenario: With one Swamp among her lands, Alice pays life for one symbol of Dismember
      Given Alice controls "Swamp" and "Forest"
      And Bob controls "Hill Giant"
      And Alice has "Dismember" in hand
      When Alice casts "Dismember" targeting "Hill Giant" paying {G}{B} and 2 life
      Then Alice has 18 life

    Scenario: At 3 life, two symbols cannot both be paid with life
      Given Alice controls "Forest"
      And Alice has 3 life
      And Bob controls "Hill Giant"
      And Alice has "Dismember" and "Gut Shot" in hand
      Then Alice cannot cast "Dismember" targeting "Hill Giant" for lack of mana
      And Alice can cast "Gut Shot" targeting Bob

    Scenario: At 0 life and still in the game, Alice can pay with mana but not with life
      Given Alice controls "Platinum Angel" and "Mountain"
      And Alice has 0 life
      And Alice has "Gut Shot" and "Mutagenic Growth" in hand
      Then Alice can cast "Gut Shot" targeting Bob
      And Alice cannot cast "Mutagenic Growth" targeting "Platinum Angel" for lack of mana

  @cr:107.3a
  Rule: Naming the targets of "X target creatures" announces X

    Scenario: Word of Binding at two creatures takes four mana
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Word of Binding" in hand
      And Alice's mana pool is {B}{B}{B}{B}{B}
      When Alice casts and resolves "Word of Binding" targeting "Grizzly Bears" and "Hill Giant"
      Then Bob controls 2 tapped creatures
      And Alice's mana pool is {B}

  @cr:107.3a
  Rule: X is announced wherever the cost has it

    Scenario: X counters are removed, and no more than there are
      Given a custom card:
        """
        Spark Cistern {2}
        Artifact
        Remove X charge counters from this artifact: You gain X life.
        """
      And Alice controls "Spark Cistern" with 3 charge counters
      Then Alice cannot activate "Spark Cistern" with X=4
      When Alice activates and resolves "Spark Cistern" with X=2
      Then Alice has 22 life
      And "Spark Cistern" has 1 charge counter

    Scenario: Two X symbols cost twice the number
      Given Alice has "Walking Ballista" in hand
      Then "Walking Ballista" would cost {6} with X=3

    Scenario: An X that cannot be 0 can be 1
      Given a custom card:
        """
        Slow Drip {1}
        Artifact
        {X}: You gain X life. X can't be 0.
        """
      And Alice controls "Slow Drip"
      And Alice has unlimited mana
      Then Alice cannot activate "Slow Drip" with X=0
      And Alice can activate "Slow Drip" with X=1
      And Alice can activate "Slow Drip" with X=2

    Scenario: A spell cast for free may be said to have an X of 0, but of no more
      Given Alice controls "Omniscience"
      And Alice has "Blaze" in hand
      Then Alice can cast "Blaze" targeting Bob with X=0 using "Omniscience"
      And Alice cannot cast "Blaze" targeting Bob with X=1 using "Omniscience" because of rule 107.3b

  Rule: Comparisons hold exactly as they are worded

    Scenario: Less than, equal to and greater than each take one of three creatures
      Given Bob controls "Llanowar Elves", "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Tap each creature with power less than 2."
      And Alice applies the effect "Put a flying counter on each creature with power greater than 2."
      And Alice applies the effect "Put a reach counter on each creature with toughness 2."
      Then Bob controls 1 tapped creature
      And Bob controls 1 creature with flying
      And Bob controls 1 creature with reach
      And "Llanowar Elves" is tapped
      And "Hill Giant" has flying
      And "Grizzly Bears" has reach

  @cr:107.3a
  Rule: X is announced wherever in a cost it stands

    Scenario: X counters removed make X life
      Given a custom card:
        """
        Sap Cistern {2}
        Artifact
        Remove X charge counters from this artifact: You gain X life.
        """
      And Alice controls "Sap Cistern" with 3 charge counters
      Then Alice cannot activate "Sap Cistern" with X=4
      When Alice activates and resolves "Sap Cistern" with X=2
      Then Alice has 22 life
      And "Sap Cistern" has 1 charge counter

  @cr:107.3f
  Rule: An X is chosen as it is paid only if nothing has defined or announced it

    Scenario: Alice picks three as she pays
      Given a custom card:
        """
        Tithe Fountain {2}
        Artifact
        When this artifact enters, you may pay {X}. If you do, you gain X life.
        """
      And Alice's mana pool is {G}{G}{G}{G}
      When "Tithe Fountain" enters under Alice's control
      And the stack resolves
      And Alice pays
      And Alice chooses 3
      Then Alice has 23 life
      And Alice's mana pool is {G}

    Scenario: Overrule for nothing asks Bob for nothing
      Given it is Bob's turn
      And Alice has unlimited mana
      And Bob's mana pool is {R}{R}{R}
      And Alice has "Overrule" in hand
      And Bob has "Shock" in hand
      When Bob casts "Shock" targeting Alice
      And Alice casts and resolves "Overrule" targeting "Shock" with X=0
      And Bob pays
      Then Alice has 18 life
      And Bob's mana pool is {R}{R}

  @cr:107.1a
  Rule: An effect says which way a fraction is rounded

    Scenario: Half of seven and of four, up and down
      Given Alice has 7 life
      And Bob has 7 life
      When Alice applies the effect "You lose half your life, rounded down."
      And Bob applies the effect "You lose half your life, rounded up."
      Then Alice has 4 life
      And Bob has 3 life
      When Alice applies the effect "You lose half your life, rounded up."
      Then Alice has 2 life

  @cr:107.4h
  Rule: Each snow symbol takes a snow mana of its own

    Scenario: A snow symbol stated as green is not paid by a plain Forest
      Given Alice controls "Forest"
      And Alice has "Icehide Golem" in hand
      Then Alice cannot cast "Icehide Golem" paying {G} for lack of mana

    Scenario: One snow Forest does not pay both {G} and {S}
      Given a custom card:
        """
        Rime Riddle {S}{G}
        Sorcery
        You gain 1 life.
        """
      And Alice has "Rime Riddle" in hand
      And Alice controls "Snow-Covered Forest" and "Island"
      Then Alice cannot cast "Rime Riddle" for lack of mana

    Scenario: {S} and a hybrid symbol take two mana from the pool
      Given a custom card:
        """
        Rime Riddle {S}{W/U}
        Sorcery
        You gain 1 life.
        """
      And Alice has "Rime Riddle" in hand
      And Alice controls "Snow-Covered Plains" and "Island"
      When Alice taps "Snow-Covered Plains" and "Island" for mana
      And Alice casts "Rime Riddle"
      Then Alice's mana pool is empty

    Scenario: A snow symbol stated as green is paid by the snow Forest
      Given Alice controls "Forest" and "Snow-Covered Forest"
      And Alice has "Icehide Golem" in hand
      When Alice casts "Icehide Golem" paying {G}
      Then "Snow-Covered Forest" is tapped
      And "Forest" is untapped

  @cr:107.3a
  Rule: An X that is left open can be as large as the mana allows

    Scenario: An open X reaches all the mana that the lands make
      Given Alice controls "Swamp", "Ancient Tomb" and "Nyxbloom Ancient"
      And Alice has "Disembowel" in hand
      And Bob controls "Platinum Emperion"
      Then Alice can cast "Disembowel" with X=8, targeting "Platinum Emperion"
      And Alice can cast "Disembowel" targeting "Platinum Emperion"
