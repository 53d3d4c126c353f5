Feature: 601 Casting spells

  @cr:601.1a
  Rule: Permission to play a card covers both lands and spells

    Scenario: Act on Impulse yields a land drop and a creature
      Given the top of Alice's library is "Forest", "Grizzly Bears"
      And Alice has "Act on Impulse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Act on Impulse"
      And Alice plays "Forest"
      And Alice casts and resolves "Grizzly Bears"
      Then Alice controls "Forest" and "Grizzly Bears"

  @cr:601.2 @cr:601.2a
  Rule: Casting starts by moving the card to the top of the stack under the caster's control

    Scenario: The newer spell sits above the older one
      Given Alice has "Grizzly Bears" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts "Shock" targeting Alice
      Then the stack is "Shock" and "Grizzly Bears"
      And "Shock" is controlled by Bob
      And Alice has no cards in hand

    Scenario: A spell has left the hand, so it cannot be discarded for its own cost
      Given Alice has "Tormenting Voice" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Tormenting Voice"
      When Alice applies the effect "Draw a card."
      Then Alice can cast "Tormenting Voice"

  @cr:601.2b
  Rule: Modes, optional costs and X are announced while casting

    Scenario: Kicker is settled before anyone can respond
      Given Alice controls 5 "Mountain"
      And Alice has "Burst Lightning" in hand
      When Alice casts "Burst Lightning" kicked targeting Bob
      Then "Burst Lightning" is kicked
      And Alice controls no untapped lands

    Scenario: The announced mode is the one that resolves
      Given Alice controls "Grizzly Bears"
      And Alice has "Funeral Charm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Funeral Charm" choosing mode 2 targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/1
      And "Grizzly Bears" does not have swampwalk

    Scenario: Two alternative costs cannot be combined
      Given Alice controls "Omniscience" and "Grizzly Bears"
      And Alice has "Baleful Mastery" in hand
      And Alice has unlimited mana
      Then Alice can cast "Baleful Mastery" using "Omniscience" targeting "Grizzly Bears"
      And Alice cannot cast "Baleful Mastery" using "Omniscience" using its alternative cost targeting "Grizzly Bears"

  @cr:601.2b
  Rule: Only choices that the spell offers can be announced

    Scenario: Shock takes no mode, no X, no kicker and no second target
      Given Alice has "Shock" in hand
      And Alice has unlimited mana
      Then Alice can cast "Shock" targeting Bob
      And Alice cannot cast "Shock" targeting Bob choosing mode 1 because of rule 700.2
      And Alice cannot cast "Shock" targeting Bob with X=1 because of rule 107.3a
      And Alice cannot cast "Shock" targeting Bob kicked because of rule 601.2b
      And Alice cannot cast "Shock" targeting Bob and Alice because of rule 601.2c
      And Alice cannot cast "Shock" targeting Bob using its alternative cost
      And Alice cannot cast "Shock" face down because of rule 708.4

    Scenario: A plain kicker is paid once at most
      Given Alice has "Burst Lightning" in hand
      And Alice has unlimited mana
      Then Alice can cast "Burst Lightning" targeting Bob kicked
      And Alice cannot cast "Burst Lightning" targeting Bob kicked 2 times because of rule 601.2b

  @cr:601.2b
  Rule: Of two additional costs, the one whose payment is named is the one chosen

    Scenario: Bone Shards is paid with a discard
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Bone Shards" and "Forest" in hand
      And Alice has unlimited mana
      When Alice casts "Bone Shards" targeting "Hill Giant" discarding "Forest"
      Then "Forest" was discarded
      And "Grizzly Bears" is on the battlefield

    Scenario: Bone Shards is paid with a sacrifice
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Bone Shards" and "Forest" in hand
      And Alice has unlimited mana
      When Alice casts "Bone Shards" targeting "Hill Giant" sacrificing "Grizzly Bears"
      Then "Grizzly Bears" was sacrificed
      And "Forest" is in Alice's hand

    Scenario: A sacrifice for the required cost does not also pay a kicker that takes one
      Given a custom card:
        """
        Double Offering {B}
        Sorcery
        Kicker—Sacrifice a creature.
        As an additional cost to cast this spell, sacrifice a creature.
        Draw a card.
        """
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Double Offering" in hand
      And Alice has unlimited mana
      When Alice casts "Double Offering" sacrificing "Grizzly Bears"
      Then "Double Offering" is not kicked
      And "Grizzly Bears" was sacrificed
      And "Hill Giant" is on the battlefield

  @cr:601.2c
  Rule: Targets are chosen while casting, each word "target" on its own

    @example:601.2c:1
    Scenario: Two target creatures must be two different creatures
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Symbiosis" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Symbiosis" targeting "Grizzly Bears" and "Grizzly Bears"
      And Alice can cast "Symbiosis" targeting "Grizzly Bears" and "Hill Giant"

    @example:601.2c:1
    Scenario: One artifact land can be both the artifact and the land
      Given a custom card:
        """
        Raze Works {2}{R}
        Sorcery
        Destroy target artifact and target land.
        """
      And Bob controls "Seat of the Synod"
      And Alice has "Raze Works" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raze Works" targeting "Seat of the Synod" and "Seat of the Synod"
      Then "Seat of the Synod" is in Bob's graveyard

    Scenario: A mode that is not chosen needs no target
      Given Alice has "Funeral Charm" in hand
      And Alice has unlimited mana
      Then Alice can cast "Funeral Charm" choosing mode 1 targeting Bob
      And Alice cannot cast "Funeral Charm" choosing mode 2

    @pending
    Scenario: A Flagbearer must be targeted if it can be
      Given Bob controls "Standard Bearer"
      And Alice has "Shock" and "Lava Spike" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Shock" targeting Bob
      And Alice can cast "Shock" targeting "Standard Bearer"
      And Alice can cast "Lava Spike" targeting Bob

    Scenario: A becomes-the-target trigger goes on the stack above the spell
      Given Alice controls "Phantasmal Bear"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Giant Growth" targeting "Phantasmal Bear"
      Then the stack is the triggered ability of "Phantasmal Bear" and "Giant Growth"

  @cr:601.2d
  Rule: A division is fixed while casting and gives each target at least one

    Scenario: Damage meant for a creature that has gone is not moved
      Given Bob controls "Hill Giant"
      And Alice has "Rolling Thunder" in hand
      And Alice has unlimited mana
      When Alice casts "Rolling Thunder" with X=4 dividing 3 to "Hill Giant" and 1 to Bob
      And Bob applies the effect "Return target creature to its owner's hand." targeting "Hill Giant"
      And the stack resolves
      Then Bob has 19 life

    Scenario: No target can be given nothing
      Given Bob controls "Hill Giant"
      And Alice has "Forked Bolt" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Forked Bolt" dividing 2 to Bob and 0 to "Hill Giant"
      And Alice can cast "Forked Bolt" dividing 1 to Bob and 1 to "Hill Giant"

  @cr:601.2d
  Rule: A division uses up the whole amount and gives each target some

    Scenario: Arc Lightning is split neither short, nor over, nor with a share of nothing
      Given Bob controls "Hill Giant"
      And Alice has "Arc Lightning" in hand
      And Alice has unlimited mana
      Then Alice can cast "Arc Lightning" dividing 2 to Bob and 1 to "Hill Giant"
      And Alice cannot cast "Arc Lightning" dividing 1 to Bob and 1 to "Hill Giant" because of rule 601.2d
      And Alice cannot cast "Arc Lightning" dividing 2 to Bob and 2 to "Hill Giant" because of rule 601.2d
      And Alice cannot cast "Arc Lightning" dividing 3 to Bob and 0 to "Hill Giant" because of rule 601.2d

    Scenario: A trigger's division is held to the same limits
      Given Bob controls "Hill Giant"
      And Alice has "Inferno Titan" in hand
      And Alice has unlimited mana
      When Alice casts "Inferno Titan"
      And "Inferno Titan" resolves
      And Alice targets Bob and "Hill Giant"
      Then Alice can assign 2 damage to Bob and 1 damage to "Hill Giant"
      And Alice cannot assign 3 damage to Bob and 0 damage to "Hill Giant"
      And Alice cannot assign 2 damage to Bob and 2 damage to "Hill Giant"
      And Alice cannot assign 1 damage to Bob and 1 damage to "Hill Giant"

  @cr:601.2e @cr:601.3a @cr:601.6
  Rule: A ban is judged on the spell as proposed, so choices can avoid it or run into it

    @example:601.3a:1
    Scenario: An odd X gets Rolling Thunder past Void Winnower
      Given Bob controls "Void Winnower"
      And Alice has "Rolling Thunder" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Rolling Thunder" with X=2 dividing 2 to Bob
      When Alice casts and resolves "Rolling Thunder" with X=1 dividing 1 to Bob
      Then Bob has 19 life

    Scenario: An odd card becomes an illegal even spell
      Given Bob controls "Void Winnower"
      And Alice has "Blaze" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Blaze" with X=1 targeting Bob
      And Alice can cast "Blaze" with X=2 targeting Bob

  @cr:601.2f
  Rule: The total cost adds increases, takes off reductions, and then is fixed

    Scenario: An increase comes before a reduction
      Given Alice controls "Goblin Electromancer"
      And Bob controls "Thalia, Guardian of Thraben"
      And Alice has "Shock" in hand
      Then "Shock" would cost {R}

    Scenario: A reduction takes off generic mana only and stops at nothing
      Given Alice controls 2 "Helm of Awakening"
      And Alice has "Grizzly Bears" and "Sol Ring" in hand
      Then "Grizzly Bears" would cost {G}
      And "Sol Ring" would cost {0}

    Scenario: A tax applies on top of an alternative cost
      Given Bob controls "Thalia, Guardian of Thraben"
      And Alice has "Baleful Mastery" in hand
      Then "Baleful Mastery" would cost {2}{B} using its alternative cost

    Scenario: Trinisphere has the last word
      Given Alice controls "Trinisphere" and "Helm of Awakening"
      And Alice has "Grizzly Bears" in hand
      Then "Grizzly Bears" would cost {2}{G}

  @cr:601.2g
  Rule: Mana abilities may be used after the cost is fixed and before it is paid

    Scenario: An Elf can be tapped for mana and then sacrificed for the same spell
      Given Alice controls "Llanowar Elves" and "Swamp"
      And Alice has "Altar's Reap" in hand
      When Alice casts and resolves "Altar's Reap" tapping "Llanowar Elves" for {G} while paying, sacrificing "Llanowar Elves"
      Then Alice has 2 cards in hand
      And "Llanowar Elves" is in Alice's graveyard

  @cr:601.2h
  Rule: The fixed cost is paid in full or not at all

    @example:601.2h:1 @cr:601.2f
    Scenario: Sacrificing the Familiar keeps its discount
      Given Alice controls "Thunderscape Familiar" and "Swamp"
      And Alice has "Altar's Reap" in hand
      When Alice casts and resolves "Altar's Reap" sacrificing "Thunderscape Familiar"
      Then Alice has 2 cards in hand

    Scenario: One Mountain is not enough for a cost of two
      Given Alice controls "Mountain"
      And Alice has "Fireblast" and "Mountain" in hand
      Then Alice cannot cast "Fireblast" using its alternative cost targeting Bob
      When Alice plays "Mountain"
      And Alice casts and resolves "Fireblast" using its alternative cost targeting Bob
      Then Bob has 16 life
      And Alice controls no lands

  @cr:601.2h
  Rule: A stated payment has to be the whole cost and nothing more

    Scenario: Too little, too much and the wrong color are all refused
      Given Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      Then Alice can cast "Grizzly Bears" paying {R}{G}
      And Alice cannot cast "Grizzly Bears" paying {G} because of rule 601.2h
      And Alice cannot cast "Grizzly Bears" paying {R}{R}{G} because of rule 601.2h
      And Alice cannot cast "Grizzly Bears" paying {R}{R} because of rule 601.2h
      And Alice cannot cast "Grizzly Bears" paying {R}{G} and 2 life because of rule 601.2h

    Scenario: A Phyrexian symbol left out of the mana has to be made up with exactly 2 life
      Given Alice has "Porcelain Legionnaire" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Porcelain Legionnaire" paying {R}{R} because of rule 601.2h
      And Alice cannot cast "Porcelain Legionnaire" paying {R}{R} and 3 life because of rule 601.2h
      And Alice cannot cast "Porcelain Legionnaire" paying {R}{R}{W} and 2 life because of rule 601.2h
      When Alice casts "Porcelain Legionnaire" paying {R}{R} and 2 life
      Then Alice has 18 life

    Scenario: Life for a symbol and life for an additional cost are added together
      Given a custom card:
        """
        Blood Tithe Rite {1}{B/P}
        Sorcery
        As an additional cost to cast this spell, pay 3 life.
        Draw a card.
        """
      And Alice has "Blood Tithe Rite" in hand
      And Alice has unlimited mana
      Then "Blood Tithe Rite" would cost {1}{B/P} and 3 life
      And Alice can cast "Blood Tithe Rite" paying {B}{B} and 3 life
      And Alice cannot cast "Blood Tithe Rite" paying {B} and 3 life
      When Alice casts "Blood Tithe Rite" paying {B} and 5 life
      Then Alice has 15 life

    Scenario: At 4 life the two kinds of life payment cannot both be made
      Given a custom card:
        """
        Blood Tithe Rite {1}{B/P}
        Sorcery
        As an additional cost to cast this spell, pay 3 life.
        Draw a card.
        """
      And Alice has "Blood Tithe Rite" in hand
      And Alice has 4 life
      And Alice controls "Mountain"
      Then Alice cannot cast "Blood Tithe Rite" for lack of mana

    Scenario: A spell that costs nothing takes no mana
      Given Alice has "Ornithopter" in hand
      And Alice has unlimited mana
      Then Alice can cast "Ornithopter"
      And Alice cannot cast "Ornithopter" paying {R} because of rule 601.2h

    Scenario: Something that the cost does not ask for cannot be given up for it
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Village Rites" and "Forest" in hand
      And Alice has unlimited mana
      Then Alice can cast "Village Rites" sacrificing "Hill Giant"
      And Alice cannot cast "Village Rites" sacrificing "Hill Giant" and "Grizzly Bears"
      And Alice cannot cast "Village Rites" sacrificing "Hill Giant" discarding "Forest"
      And Alice cannot cast "Village Rites" tapping "Hill Giant"

    Scenario: Naming one card does not pay a cost of two
      Given Alice has "Cathartic Reunion", "Forest" and "Island" in hand
      And Alice has unlimited mana
      Then Alice can cast "Cathartic Reunion" discarding "Forest" and "Island"
      And Alice cannot cast "Cathartic Reunion" discarding "Forest" because of rule 601.2h

  @cr:601.2h
  Rule: A payment that can be made only one way needs no statement, even if the spell counts colors

    Scenario: Three basic lands give three colors
      Given Alice controls "Plains", "Island" and "Swamp"
      And Alice has "Painful Truths" in hand
      When Alice casts and resolves "Painful Truths"
      Then Alice has 3 cards in hand

    Scenario: Three of four Swamps give one color
      Given Alice controls 4 "Swamp"
      And Alice has "Painful Truths" in hand
      When Alice casts and resolves "Painful Truths"
      Then Alice has 1 card in hand

    Scenario: A pool of one color with mana to spare gives one color
      Given Alice's mana pool is {B}{B}{B}{B}
      And Alice has "Painful Truths" in hand
      When Alice casts and resolves "Painful Truths"
      Then Alice has 1 card in hand

    Scenario: A pool that is just enough is used up before unlimited mana
      Given Alice's mana pool is {B}{G}{G}
      And Alice has unlimited mana
      And Alice has "Painful Truths" in hand
      When Alice casts and resolves "Painful Truths"
      Then Alice has 2 cards in hand

  @cr:601.2i
  Rule: A spell counts as cast only once it is paid for, and its caster then has priority

    Scenario: The cast trigger goes above the spell and the caster acts next
      Given Bob controls "Guttersnipe"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      Then the stack is the triggered ability of "Guttersnipe" and "Shock"
      And Bob has priority

    Scenario: A Guttersnipe sacrificed for the cost misses the cast
      Given Alice controls "Guttersnipe"
      And Alice has "Altar's Reap" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Altar's Reap" sacrificing "Guttersnipe"
      Then Alice has 2 cards in hand
      And Bob has 20 life

  @cr:601.3
  Rule: Casting needs a permission and no prohibition

    Scenario: A graveyard card needs something that allows it
      Given Alice controls "Walking Corpse"
      And Alice has "Grizzly Bears" and "Gravecrawler" in graveyard
      And Alice has unlimited mana
      Then Alice cannot cast "Grizzly Bears"
      And Alice can cast "Gravecrawler"

    Scenario: Rule of Law stops the second spell
      Given Alice controls "Rule of Law"
      And Alice has "Memnite" and "Ornithopter" in hand
      When Alice casts and resolves "Memnite"
      Then Alice cannot cast "Ornithopter"

  @cr:601.3b
  Rule: Flash for a kind of spell covers a card that can be cast as that kind

    @example:601.3b:1
    Scenario: Sigarda's Aid allows a bestow card on Bob's turn only as an Aura
      Given it is Bob's turn
      And Alice controls "Sigarda's Aid" and "Grizzly Bears"
      And Alice has "Nyxborn Rollicker" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Nyxborn Rollicker"
      When Alice casts and resolves "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3

  @cr:601.3c
  Rule: Flash that comes at a price can be bought while casting

    Scenario: Rout on Bob's turn takes seven lands
      Given it is Bob's turn
      And Alice controls 7 "Plains"
      And Bob controls "Grizzly Bears"
      And Alice has "Rout" in hand
      When Alice casts and resolves "Rout" using its additional cost
      Then "Grizzly Bears" is in Bob's graveyard
      And Alice controls no untapped lands

  @cr:601.3d
  Rule: Conditional flash works while its condition holds

    Scenario: Crashing Tide needs a Merfolk on Bob's turn
      Given it is Bob's turn
      And Bob controls "Grizzly Bears"
      And Alice has "Crashing Tide" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Crashing Tide" targeting "Grizzly Bears"
      When "Coral Merfolk" enters under Alice's control
      Then Alice can cast "Crashing Tide" targeting "Grizzly Bears"

  @cr:601.3e
  Rule: A permission looks at the card as it would be cast

    @example:601.3e:1
    Scenario: Garruk's Horde casts a land with morph from the library
      Given Alice controls "Garruk's Horde"
      And the top of Alice's library is "Zoetic Cavern"
      And Alice has unlimited mana
      When Alice casts and resolves "Zoetic Cavern" face down
      Then "Zoetic Cavern" is face down, 2/2 and on the battlefield

    @example:601.3e:2
    Scenario: Melek allows the Adventure and not the creature
      Given Alice controls "Melek, Izzet Paragon"
      And Bob controls "Serra Angel"
      And the top of Alice's library is "Giant Killer"
      And Alice has unlimited mana
      Then Alice can cast "Chop Down" targeting "Serra Angel"
      And Alice cannot cast "Giant Killer"

    @example:601.3e:2
    Scenario: Garruk's Horde allows the creature and not the Adventure
      Given Alice controls "Garruk's Horde"
      And Bob controls "Serra Angel"
      And the top of Alice's library is "Giant Killer"
      And Alice has unlimited mana
      Then Alice can cast "Giant Killer"
      And Alice cannot cast "Chop Down" targeting "Serra Angel"

  @cr:601.3f
  Rule: A face-down exiled card can be cast for its qualities only by a player who may look at it

    Scenario: The blind vault's card cannot be cast
      Given a custom card:
        """
        Blind Vault {2}
        Artifact
        {T}: Exile the top card of your library face down.
        You may cast creature spells from among cards exiled with this artifact.
        """
      And Alice controls "Blind Vault"
      And the top of Alice's library is "Memnite"
      When Alice activates and resolves "Blind Vault"
      Then "Memnite" is in exile
      And Alice cannot cast "Memnite"

    Scenario: The glass vault's card can
      Given a custom card:
        """
        Glass Vault {2}
        Artifact
        {T}: Exile the top card of your library face down. You may look at that card for as long as it remains exiled.
        You may cast creature spells from among cards exiled with this artifact.
        """
      And Alice controls "Glass Vault"
      And the top of Alice's library is "Memnite"
      When Alice activates and resolves "Glass Vault"
      Then Alice can cast "Memnite"

  @cr:601.4
  Rule: Modes may rely on a cost that is announced after them

    @example:601.4:1
    Scenario: Inscription of Abundance takes two modes only if kicked
      Given Alice controls "Grizzly Bears"
      And Alice has "Inscription of Abundance" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Inscription of Abundance" choosing modes 1 and 2 targeting "Grizzly Bears" and Alice
      When Alice casts and resolves "Inscription of Abundance" kicked choosing modes 1 and 2 targeting "Grizzly Bears" and Alice
      Then "Grizzly Bears" is 4/4
      And Alice has 24 life

  @cr:601.5
  Rule: Targets may rely on what will be used to pay

    Scenario: The creature to be sacrificed decides what may be targeted
      Given a custom card:
        """
        Unequal Trade {B}
        Sorcery
        As an additional cost to cast this spell, sacrifice a creature.
        Destroy target creature with power less than the sacrificed creature's power.
        """
      And Alice controls "Hill Giant" and "Memnite"
      And Bob controls "Grizzly Bears"
      And Alice has "Unequal Trade" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Unequal Trade" targeting "Grizzly Bears" sacrificing "Memnite"
      When Alice casts and resolves "Unequal Trade" targeting "Grizzly Bears" sacrificing "Hill Giant"
      Then "Grizzly Bears" is in Bob's graveyard

  @cr:601.6a
  Rule: Flash is not lost by paying away what granted it

    Scenario: The only Merfolk can be sacrificed for the spell it speeds up
      Given a custom card:
        """
        Tidal Offering {U}
        Sorcery
        This spell has flash as long as you control a Merfolk.
        As an additional cost to cast this spell, sacrifice a creature.
        Draw two cards.
        """
      And it is Bob's turn
      And Alice controls "Coral Merfolk"
      And Alice has "Tidal Offering" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tidal Offering" sacrificing "Coral Merfolk"
      Then Alice has 2 cards in hand

  @cr:601.7
  Rule: An opponent told to make a casting choice makes it during casting

    @pending
    Scenario: Bob picks the target of Evangelize before it can resolve
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Evangelize" in hand
      And Alice has unlimited mana
      When Alice casts "Evangelize"
      And Bob chooses "Grizzly Bears"
      Then "Evangelize" targets "Grizzly Bears"

    @cr:601.7a
    Scenario: With two opponents the caster says who picks
      Given a custom card:
        """
        Borrowed Banner {4}{W}
        Sorcery
        Gain control of target creature of an opponent's choice.
        """
      And the players are Alice, Bob and Carol
      And Bob controls "Serra Angel"
      And Carol controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Borrowed Banner" in hand
      And Alice has unlimited mana
      When Alice casts "Borrowed Banner"
      And Alice chooses Carol
      And Carol chooses "Hill Giant"
      And the stack resolves
      Then "Hill Giant" is controlled by Alice

  @cr:601.7b
  Rule: The caster chooses first, even on the other player's turn

    Scenario: Bob chooses his target before Alice does on her turn
      Given a custom card:
        """
        Crossed Shots {R}
        Instant
        Crossed Shots deals 2 damage to target creature and 1 damage to any target of an opponent's choice.
        """
      And Bob has "Crossed Shots" in hand
      And Bob has unlimited mana
      And Alice controls "Memnite"
      When Bob casts "Crossed Shots"
      And Bob targets "Memnite"
      And Alice targets Bob
      And the stack resolves
      Then "Memnite" is in Alice's graveyard
      And Bob has 19 life

  @cr:601.8
  Rule: A new tax does not reach a spell that is already cast

    Scenario: Shock resolves at its old price under a Sphere that came in response
      Given Alice controls 2 "Mountain"
      And Bob controls "Vedalken Orrery"
      And Alice has "Shock" and "Lightning Bolt" in hand
      And Bob has "Sphere of Resistance" in hand
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Bob casts and resolves "Sphere of Resistance"
      Then Bob has 18 life
      And Alice controls 1 untapped land
      And "Lightning Bolt" would cost {1}{R}

  @cr:601.3
  Rule: A permission for once a turn is spent by one spell

    Scenario: Zaffai casts one free spell, and the second needs mana
      Given Alice controls "Zaffai and the Tempests"
      And Alice has "Shock" and "Lightning Bolt" in hand
      When Alice casts and resolves "Shock" using "Zaffai and the Tempests" targeting Bob
      Then Bob has 18 life
      And Alice cannot cast "Lightning Bolt" using "Zaffai and the Tempests" targeting Bob
      When the game moves to Alice's next upkeep
      Then Alice can cast "Lightning Bolt" using "Zaffai and the Tempests" targeting Bob

  @cr:601.2c
  Rule: A spell needs as many targets as it says

    Scenario: Hex can't be cast at five creatures
      Given Alice has "Hex" in hand
      And Alice has unlimited mana
      And Bob controls 6 "Grizzly Bears"
      Then Alice cannot cast "Hex" targeting 5 "Grizzly Bears" and nothing because of rule 601.2c
      And Alice can cast "Hex" targeting 6 "Grizzly Bears"

  @cr:601.2c
  Rule: A spell needs as many different targets as it says

    Scenario: Hex can be cast with six creatures and not with five
      Given Bob controls 5 "Grizzly Bears"
      And Alice has "Hex" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Hex" because of rule 601.2c
      When "Hill Giant" enters under Bob's control
      Then Alice can cast "Hex"

    Scenario: Naming one target is too few for a spell that takes two
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Into the Void" and "Symbiosis" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Symbiosis" targeting "Hill Giant" because of rule 601.2c
      And Alice cannot cast "Symbiosis" targeting "Hill Giant" and "Hill Giant" because of rule 115.3
      And Alice can cast "Into the Void" targeting "Hill Giant"

    Scenario: A group of up to two targets ends where the next group's target begins
      Given Bob controls "Grizzly Bears" and "Sol Ring"
      When Alice applies the effect "Tap up to two target creatures. Destroy target artifact." targeting "Grizzly Bears" and "Sol Ring"
      Then "Grizzly Bears" is tapped
      And "Sol Ring" was destroyed

    Scenario: One creature can be in a short group and be the next target too
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Tap up to two target creatures. Put a +1/+1 counter on target creature." targeting "Grizzly Bears" and "Grizzly Bears"
      Then "Grizzly Bears" is tapped and 3/3
      And "Hill Giant" is untapped and 3/3

    Scenario: An empty group between two others takes neither's target
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Tap target creature. Destroy up to one target creature. Put a +1/+1 counter on target creature." targeting "Grizzly Bears"; nothing; "Hill Giant"
      Then "Grizzly Bears" is tapped
      And "Hill Giant" is 4/4 and on the battlefield

  @cr:601.2g
  Rule: A land that has a choice of color makes the one that the spell needs

    Scenario: A Guildgate and a Forest pay for Watchwolf
      Given Alice controls "Forest" and "Selesnya Guildgate"
      And Alice has "Watchwolf" in hand
      When Alice casts and resolves "Watchwolf"
      Then "Watchwolf" is on the battlefield
      And Alice controls 2 tapped lands

  @cr:601.2g
  Rule: Lands that can cover a cost between them are enough, whatever order they came in

    Scenario: The dual land is saved for the color that only it makes
      Given Alice controls "Tundra" and "Plains"
      And Alice has "Meddling Mage" in hand
      When Alice casts "Meddling Mage"
      Then "Tundra" is tapped
      And "Plains" is tapped
      And Alice's mana pool is empty

    Scenario: Three dual lands make three different colors
      Given Alice controls "Tundra", "Savannah" and "Plateau"
      And Alice has "Rhox War Monk" in hand
      When Alice casts "Rhox War Monk"
      Then Alice controls 3 tapped lands
      And Alice's mana pool is empty

    Scenario: A land that makes two mana covers a cost with one other land
      Given Alice controls "Forest" and "Ancient Tomb"
      And Alice has "Gray Ogre" and "Centaur Courser" in hand
      Then Alice cannot cast "Gray Ogre" for lack of mana
      When Alice casts "Centaur Courser"
      Then Alice controls 2 tapped lands
      And Alice has 18 life

    Scenario: Floating mana and a land pay together
      Given Alice controls "Forest"
      And Alice's mana pool is {R}
      And Alice has "Grizzly Bears" and "Centaur Courser" in hand
      Then Alice cannot cast "Centaur Courser" for lack of mana
      When Alice casts "Grizzly Bears"
      Then "Forest" is tapped
      And Alice's mana pool is empty

    Scenario: Mana abilities cannot be used while paying a cost that has no mana in it
      Given Alice controls "Forest"
      And Alice has "Ornithopter" in hand
      Then Alice cannot cast "Ornithopter" tapping "Forest" for {G} while paying because of rule 601.2g

  @cr:601.2g
  Rule: Mana abilities used while paying give what other effects make of them

    Scenario: One Forest with Wild Growth pays for the Bears
      Given Alice controls "Forest"
      And Alice controls "Wild Growth" attached to "Forest"
      And Alice has "Grizzly Bears" and "Centaur Courser" in hand
      Then Alice can cast "Grizzly Bears"
      And Alice cannot cast "Centaur Courser" for lack of mana

    Scenario: One Forest under Mana Reflection pays for the Bears
      Given Alice controls "Forest" and "Mana Reflection"
      And Alice has "Grizzly Bears" in hand
      Then Alice can cast "Grizzly Bears"

    Scenario: After High Tide one Island pays two mana
      Given Alice controls 2 "Island"
      And Alice has "High Tide" and "Coral Merfolk" in hand
      When Alice casts and resolves "High Tide"
      Then Alice can cast "Coral Merfolk"

    Scenario: After Deep Water a Forest pays for blue and not for green
      Given Alice controls "Deep Water" and "Forest"
      And Alice's mana pool is {U}
      And Alice has "Opt" and "Fog" in hand
      When Alice activates and resolves "Deep Water"
      Then Alice can cast "Opt"
      And Alice cannot cast "Fog" for lack of mana

    Scenario: A land whose mana is restricted pays only where it may
      Given Alice controls "Mishra's Workshop"
      And Alice has "Worn Powerstone" in hand
      And Alice controls "Bonesplitter" and "Grizzly Bears"
      Then Alice can cast "Worn Powerstone"
      And Alice cannot activate "Bonesplitter" targeting "Grizzly Bears" for lack of mana

    Scenario: A land that makes mana for each creature pays that much
      Given Alice controls "Gaea's Cradle" and 2 "Grizzly Bears"
      And Alice has "Elvish Warrior" and "Centaur Courser" in hand
      Then Alice can cast "Elvish Warrior"
      And Alice cannot cast "Centaur Courser" for lack of mana

    Scenario: A summoning sick land creature and a land whose abilities are stopped pay nothing
      Given Alice controls "Dryad Arbor" summoning sick
      And Alice controls "Tree of Tales" and "Null Rod"
      And Alice has "Fog" in hand
      Then Alice cannot cast "Fog" for lack of mana

    Scenario: Among many lands, the last one supplies the only blue mana
      Given Alice controls 4 "Forest" and "Island"
      And Alice has "Wind Drake" in hand
      When Alice casts "Wind Drake"
      Then "Island" is tapped
      And Alice controls 3 tapped lands
      And Alice's mana pool is empty

  @cr:601.3
  Rule: Of two permissions that each work once a turn, the caster picks the one to spend

    Background:
      Given Alice controls "Gisa and Geralf" and "Karador, Ghost Chieftain"
      And Alice has "Walking Corpse" and "Hill Giant" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Walking Corpse"

    Scenario: Spending Gisa and Geralf leaves Karador for the Giant
      When Alice chooses "Gisa and Geralf"
      Then Alice can cast "Hill Giant"

    Scenario: Spending Karador leaves nothing for it
      When Alice chooses "Karador, Ghost Chieftain"
      Then Alice cannot cast "Hill Giant"

  @cr:601.3
  Rule: Nothing is cast from a zone or a hand that no rule or effect opens

    Scenario: Alice reaches only the Shock in her own hand
      Given Alice has "Shock" in hand
      And Alice has "Lightning Bolt" in graveyard
      And Alice has "Opt" in exile
      And the top of Alice's library is "Fog"
      And Bob has "Brainstorm" in hand
      And Bob has "Think Twice" in graveyard
      And Alice controls "Ambush Viper"
      And Alice has unlimited mana
      Then Alice can cast "Shock" targeting Bob
      And Alice cannot cast "Lightning Bolt" targeting Bob because of rule 601.3
      And Alice cannot cast "Opt" because of rule 601.3
      And Alice cannot cast "Fog" because of rule 601.3
      And Alice cannot cast "Brainstorm" because of rule 601.3
      And Alice cannot cast "Think Twice" using flashback because of rule 601.3
      And Alice cannot cast "Ambush Viper" because of rule 601.3

    Scenario: Retrace and aftermath do not reach into the other player's graveyard
      Given Bob has "Flame Jab" and "Cut // Ribbons" in graveyard
      And Alice has "Forest" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Flame Jab" targeting Bob using retrace discarding "Forest"
      And Alice cannot cast "Ribbons" with X=1

    Scenario: Retrace does not work from exile, nor without its land
      Given Alice has "Flame Jab" in exile
      And Alice has "Raven's Crime" in graveyard
      And Alice has "Forest" and "Shock" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Flame Jab" targeting Bob using retrace discarding "Forest"
      And Alice cannot cast "Raven's Crime" targeting Bob discarding "Shock"
      And Alice can cast "Raven's Crime" targeting Bob discarding "Forest"

    Scenario: A limit on noncreature spells counts only the player's own noncreature spells
      Given Alice controls "Deafening Silence"
      And Alice has "Grizzly Bears", "Hill Giant", "Shock" and "Lightning Bolt" in hand
      And Bob has "Fog" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Bob casts and resolves "Fog"
      And Alice casts and resolves "Shock" targeting Bob
      Then Alice can cast "Hill Giant"
      And Alice cannot cast "Lightning Bolt" targeting Bob because of rule 601.3

  @cr:601.3
  Rule: Each permission is used on its own terms

    Scenario: Karador's one creature a turn is used up by the first, and is back next turn
      Given Alice controls "Karador, Ghost Chieftain"
      And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
      And Alice has "Gray Ogre" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gray Ogre"
      And Alice casts and resolves "Grizzly Bears"
      Then Alice cannot cast "Hill Giant" because of rule 601.3
      When the game moves to Alice's upkeep
      And the game moves to Alice's main phase
      Then Alice can cast "Hill Giant"

    Scenario: Two permissions at the ordinary cost need no choice between them
      Given Alice controls "Future Sight" and "Garruk's Horde"
      And the top of Alice's library is "Grizzly Bears"
      And Alice's mana pool is {G}{G}
      When Alice casts "Grizzly Bears"
      Then Alice's mana pool is empty

    Scenario: Two permissions to cast for free need no choice between them
      Given Alice controls 2 "Omniscience"
      And Alice has "Hill Giant" in hand
      When Alice casts "Hill Giant" using its alternative cost
      Then "Hill Giant" is on the stack

    Scenario: Using a permission without a limit spares the one that works once a turn
      Given a custom card:
        """
        Open Crypt {3}
        Enchantment
        You may cast Bear spells from your graveyard.
        """
      And Alice controls "Karador, Ghost Chieftain" and "Open Crypt"
      And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears" using "Open Crypt"
      And Alice casts and resolves "Hill Giant"
      Then Alice controls "Grizzly Bears" and "Hill Giant"

    Scenario: Leave to play one exiled card is for one player, and leave to cast does not cover a land
      Given the top of Alice's library is "Shock", "Forest"
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice applies the effect "Exile the top two cards of your library. You may cast those cards this turn."
      Then Alice can cast "Shock" targeting Bob
      And Bob cannot cast "Shock" targeting Alice because of rule 601.3
      And Alice cannot play "Forest" because of rule 305.1

    Scenario: With Omniscience the ordinary cost is still paid unless Alice says otherwise
      Given Alice controls "Omniscience"
      And Alice has "Shock" and "Lightning Bolt" in hand
      And Alice's mana pool is {R}{R}
      When Alice casts "Shock" targeting Bob
      And Alice casts "Lightning Bolt" targeting Bob using "Omniscience"
      Then Alice's mana pool is {R}

  @cr:107.3a
  Rule: The objects named for a cost of X objects fix X

    Scenario: Two creatures sacrificed make X two
      Given a custom card:
        """
        Reaper's Due Rite {B}
        Sorcery
        As an additional cost to cast this spell, sacrifice X creatures.
        You gain X life.
        """
      And Alice controls "Grizzly Bears", "Gray Ogre" and "Hill Giant"
      And Alice has "Reaper's Due Rite" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reaper's Due Rite" sacrificing "Grizzly Bears" and "Gray Ogre"
      Then Alice has 22 life

    Scenario: X life and X milled cards are announced like X mana
      Given a custom card:
        """
        Blood Dial {1}
        Artifact
        Pay X life: Target player mills X cards.
        Mill X cards: You gain X life.
        """
      And Alice controls "Blood Dial"
      When Alice activates and resolves ability 1 of "Blood Dial" targeting Bob with X=3
      And Alice activates and resolves ability 2 of "Blood Dial" with X=2
      Then Alice has 19 life
      And Bob has 3 cards in graveyard
      And Alice has 2 cards in graveyard

    Scenario: A cost that describes its card by X takes a card that fits the X announced
      Given Alice has "Disrupting Shoal", "Opt" and "Counterspell" in hand
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      Then Alice can cast "Disrupting Shoal" targeting "Shock" with X=1 using its alternative cost exiling "Opt"
      And Alice cannot cast "Disrupting Shoal" targeting "Shock" with X=1 using its alternative cost exiling "Counterspell"

  @cr:601.2h
  Rule: Costs are paid in any order, so one payment can put in the graveyard what another exiles

    Scenario: The sacrificed Bears are then exiled from an otherwise empty graveyard
      Given a custom card:
        """
        Charnel Press {2}
        Artifact
        Sacrifice a creature, Exile a creature card from your graveyard: You gain 3 life.
        """
      And Alice controls "Charnel Press" and "Grizzly Bears"
      When Alice activates and resolves "Charnel Press"
      Then "Grizzly Bears" is in exile
      And Alice has 23 life

    Scenario: One discard does not make up three cards, whatever the mana
      Given a custom card:
        """
        Ash Sieve {2}
        Artifact
        {1}, Discard a card, Exile three cards from your graveyard: You gain 3 life.
        """
      And Alice controls "Ash Sieve"
      And Alice has "Shock" in hand
      And Alice has "Forest" in graveyard
      Then Alice cannot activate "Ash Sieve" because of rule 118.3
      When Alice applies the effect "Mill a card."
      Then Alice cannot activate "Ash Sieve" for lack of mana

  @cr:601.3
  Rule: A permission for each permanent type is spent as the type that the player picks

    Scenario: Ornithopter cast as the artifact leaves the creature for the Bears
      Given Alice controls "Muldrotha, the Gravetide"
      And Alice has "Ornithopter", "Grizzly Bears" and "Sol Ring" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Ornithopter"
      And Alice chooses the option "artifact"
      Then Alice can cast "Grizzly Bears"
      And Alice cannot cast "Sol Ring" because of rule 601.3

    Scenario: Karador is spent in place of Muldrotha
      Given Alice controls "Muldrotha, the Gravetide" and "Karador, Ghost Chieftain"
      And Alice has "Ornithopter", "Grizzly Bears" and "Sol Ring" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Ornithopter" using "Karador, Ghost Chieftain"
      Then Alice can cast "Sol Ring"
      And Alice can cast "Grizzly Bears"
      And Alice cannot cast "Grizzly Bears" using "Karador, Ghost Chieftain"

  @cr:601.3
  Rule: Only a card that is neither a permanent nor a spell can be cast

    Scenario: Omniscience does not recast the Bears from the stack or the battlefield
      Given Alice controls "Omniscience" and "Vedalken Orrery"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      Then Alice cannot cast "Grizzly Bears" because of rule 601.3
      When the stack resolves
      Then Alice cannot cast "Grizzly Bears" because of rule 601.3
