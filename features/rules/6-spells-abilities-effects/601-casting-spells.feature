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

  @cr:601.2g
  Rule: A land that has a choice of color makes the one that the spell needs

    Scenario: A Guildgate and a Forest pay for Watchwolf
      Given Alice controls "Forest" and "Selesnya Guildgate"
      And Alice has "Watchwolf" in hand
      When Alice casts and resolves "Watchwolf"
      Then "Watchwolf" is on the battlefield
      And Alice controls 2 tapped lands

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
