Feature: Targets

  @cr:115.1 @cr:115.1a
  Rule: A spell's targets are fixed as it is cast

    Scenario: Bolt does not move on when its target is bounced
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Lightning Bolt" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
      Then "Lightning Bolt" targets "Grizzly Bears"
      When Bob casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then "Hill Giant" is on the battlefield
      And Bob has 20 life
      And "Lightning Bolt" is in Alice's graveyard

    @example:115.1a:1
    Scenario: A targeted cycling trigger does not make the spell targeted
      Given a custom card:
        """
        Sour Harvest {B}
        Sorcery
        You gain 3 life.
        Cycling {1}
        When you cycle this card, target creature gets -1/-1 until end of turn.
        """
      And Alice has "Sour Harvest" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sour Harvest"
      Then Alice has 23 life

  @cr:115.1b
  Rule: An Aura targets as a spell and not as a permanent

    Scenario: Pacifism cannot be cast at a hexproof creature
      Given Bob controls "Gladecover Scout" and "Grizzly Bears"
      And Alice has "Pacifism" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Pacifism" targeting "Gladecover Scout"
      And Alice can cast "Pacifism" targeting "Grizzly Bears"

    Scenario: Hexproof gained later does not shake it off
      Given Bob controls "Grizzly Bears"
      And Alice controls "Pacifism" attached to "Grizzly Bears"
      And Bob has "Ranger's Guile" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Ranger's Guile" targeting "Grizzly Bears"
      Then "Grizzly Bears" has hexproof
      And "Pacifism" is attached to "Grizzly Bears"

  @cr:115.1c
  Rule: An activated ability is given its target on activation

    Scenario: The Pyromancer's aim is known on the stack
      Given Alice controls "Prodigal Pyromancer"
      And Bob controls "Llanowar Elves" and "Gladecover Scout"
      Then Alice cannot activate "Prodigal Pyromancer" targeting "Gladecover Scout"
      When Alice activates "Prodigal Pyromancer" targeting "Llanowar Elves"
      Then the top of the stack targets "Llanowar Elves"

  @cr:115.1d
  Rule: A trigger is given its target as it goes on the stack

    Scenario: Flametongue Kavu aims after it enters
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Flametongue Kavu" in hand
      And Alice has unlimited mana
      When Alice casts "Flametongue Kavu"
      And the top of the stack resolves
      And Alice targets "Hill Giant"
      Then the top of the stack targets "Hill Giant"
      And "Hill Giant" is on the battlefield

  @cr:115.1e
  Rule: A keyword can hide a target

    Scenario: Equip cannot pick a creature with shroud
      Given Alice controls "Bonesplitter", "Elvish Lookout" and "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice cannot activate "Bonesplitter" targeting "Elvish Lookout"
      And Alice can activate "Bonesplitter" targeting "Grizzly Bears"

  @cr:115.2
  Rule: Targets are permanents unless the text points elsewhere

    Scenario: Unsummon cannot take a dead creature and Raise Dead can
      Given Alice has "Grizzly Bears" in graveyard
      And Alice has "Unsummon" and "Raise Dead" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Unsummon" targeting "Grizzly Bears"
      And Alice can cast "Raise Dead" targeting "Grizzly Bears"

  @cr:115.3
  Rule: One object can be chosen once for each use of the word target

    Scenario: Seeds of Strength picks the Bears three times
      Given Alice controls "Grizzly Bears"
      And Alice has "Seeds of Strength" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Seeds of Strength" targeting "Grizzly Bears", "Grizzly Bears" and "Grizzly Bears"
      Then "Grizzly Bears" is 5/5

    Scenario: Symbiosis needs two different creatures
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Symbiosis" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Symbiosis" targeting "Grizzly Bears" and "Grizzly Bears"
      And Alice can cast "Symbiosis" targeting "Grizzly Bears" and "Hill Giant"

  @cr:115.4
  Rule: Any target is a creature, player, planeswalker or battle

    Scenario: Bolt cannot aim at an artifact or a land
      Given Bob controls "Grizzly Bears", "Jace Beleren", "Invasion of Dominaria", "Sol Ring" and "Forest"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      Then Alice can cast "Lightning Bolt" targeting "Grizzly Bears"
      And Alice can cast "Lightning Bolt" targeting Bob
      And Alice can cast "Lightning Bolt" targeting "Jace Beleren"
      And Alice can cast "Lightning Bolt" targeting "Invasion of Dominaria"
      And Alice cannot cast "Lightning Bolt" targeting "Sol Ring"
      And Alice cannot cast "Lightning Bolt" targeting "Forest"

  @cr:115.5
  Rule: A spell cannot target itself

    Scenario: Counterspell needs some other spell
      Given Alice has "Counterspell" and "Divination" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Counterspell"
      When Alice casts "Divination"
      Then Alice can cast "Counterspell"

  @cr:115.5
  Rule: A spell cannot be turned on itself

    Scenario: Counterspell may be redirected to the Deflection but not to itself
      Given Alice has "Shock" and "Deflection" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Bob casts "Counterspell" targeting "Shock"
      And Alice casts "Deflection" targeting "Counterspell"
      And "Deflection" resolves
      Then Alice can change the target to "Deflection"
      And Alice cannot change the target to "Counterspell"

  @cr:115.6
  Rule: A spell that allows no targets is untargeted when given none

    Scenario: Frost Breath with no targets cannot be Intervened against
      Given Bob controls "Grizzly Bears"
      And Alice has "Frost Breath" in hand
      And Bob has "Intervene" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Frost Breath" targeting nothing
      Then Bob cannot cast "Intervene" targeting "Frost Breath"

    Scenario: With one target it can
      Given Bob controls "Grizzly Bears"
      And Alice has "Frost Breath" in hand
      And Bob has "Intervene" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Frost Breath" targeting "Grizzly Bears"
      Then Bob can cast "Intervene" targeting "Frost Breath"

  @cr:115.7 @cr:115.7a
  Rule: A target is changed only to another legal one

    Scenario: Swerve turns Murder on another creature
      Given Alice controls "Hill Giant" and "Wind Drake"
      And Bob controls "Grizzly Bears" and "Elvish Lookout"
      And Alice has "Murder" in hand
      And Bob has "Swerve" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Murder" targeting "Grizzly Bears"
      And Bob casts and resolves "Swerve" targeting "Murder"
      Then Bob cannot choose "Elvish Lookout"
      When Bob changes the target to "Hill Giant"
      Then "Hill Giant" is in Alice's graveyard
      And "Grizzly Bears" is on the battlefield

    Scenario: With no other creature the target stays
      Given Bob controls "Grizzly Bears"
      And Alice has "Murder" in hand
      And Bob has "Swerve" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Murder" targeting "Grizzly Bears"
      And Bob casts and resolves "Swerve" targeting "Murder"
      Then "Grizzly Bears" is in Bob's graveyard

  @cr:115.7a
  Rule: A spell with one target is sent to another legal one, and a spell with two cannot be picked

    Scenario: Deflection has to move the Shock and cannot aim at Arc Trail
      Given Bob controls "Hill Giant"
      And Alice has "Shock" and "Arc Trail" in hand
      And Bob has "Deflection" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Arc Trail" targeting Bob and "Hill Giant"
      And Alice casts "Shock" targeting Bob
      Then Bob cannot cast "Deflection" targeting "Arc Trail"
      When Bob casts "Deflection" targeting "Shock"
      And "Deflection" resolves
      Then Bob can change the target to Alice
      And Bob cannot change the target to Bob because of rule 115.7a

  @cr:115.7b
  Rule: Changing a target changes only one

    @pending
    Scenario: Spellskite draws one third of Seeds of Strength
      Given Alice controls "Grizzly Bears"
      And Bob controls "Spellskite"
      And Bob's mana pool is {U}
      And Alice has "Seeds of Strength" in hand
      And Alice has unlimited mana
      When Alice casts "Seeds of Strength" targeting "Grizzly Bears", "Grizzly Bears" and "Grizzly Bears"
      And Bob activates and resolves "Spellskite" targeting "Seeds of Strength" paying {U}
      Then "Grizzly Bears" is 4/4
      And "Spellskite" is 1/5

  @cr:115.7c
  Rule: Changing any targets may change some and keep others

    @pending
    Scenario: Sideswipe moves one of two
      Given a custom card:
        """
        Twin Sparks {R}
        Instant — Arcane
        Twin Sparks deals 2 damage to each of two target creatures.
        """
      And Alice controls "Wind Drake"
      And Bob controls "Grizzly Bears" and "Llanowar Elves"
      And Alice has "Twin Sparks" in hand
      And Bob has "Sideswipe" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Twin Sparks" targeting "Grizzly Bears" and "Llanowar Elves"
      And Bob casts and resolves "Sideswipe" targeting "Twin Sparks"
      And Bob changes the targets to "Wind Drake" and "Llanowar Elves"
      Then "Wind Drake" is in Alice's graveyard
      And "Llanowar Elves" is in Bob's graveyard
      And "Grizzly Bears" is on the battlefield

  @cr:115.7d
  Rule: Choosing new targets allows leaving them as they are

    Scenario: Redirect need not move Murder
      Given Alice controls "Hill Giant"
      And Bob controls "Grizzly Bears"
      And Alice has "Murder" in hand
      And Bob has "Redirect" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Murder" targeting "Grizzly Bears"
      And Bob casts and resolves "Redirect" targeting "Murder"
      And Bob keeps the targets
      Then "Grizzly Bears" is in Bob's graveyard
      And "Hill Giant" is on the battlefield

  @cr:115.7d
  Rule: New targets have to be legal, and differ where the spell wants different ones

    Scenario: The copy of Symbiosis cannot take one creature twice, or a player
      Given Alice controls "Grizzly Bears", "Gray Ogre" and "Hill Giant"
      And Alice has "Symbiosis" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Symbiosis" targeting "Grizzly Bears" and "Gray Ogre"
      And Alice casts "Twincast" targeting "Symbiosis"
      And "Twincast" resolves
      Then Alice can change the targets to "Grizzly Bears" and "Hill Giant"
      And Alice cannot change the targets to "Hill Giant" and "Hill Giant"
      And Alice cannot change the targets to "Grizzly Bears" and Bob

  @cr:115.7e
  Rule: Only the finished set of targets has to be legal

    @example:115.7e:1
    Scenario: Redirect swaps the two targets of Arc Trail
      Given Bob controls "Runeclaw Bear" and "Llanowar Elves"
      And Alice has "Arc Trail" in hand
      And Bob has "Redirect" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Arc Trail" targeting "Runeclaw Bear" and "Llanowar Elves"
      And Bob casts and resolves "Redirect" targeting "Arc Trail"
      And Bob changes the targets to "Llanowar Elves" and "Runeclaw Bear"
      Then "Llanowar Elves" is in Bob's graveyard
      And "Runeclaw Bear" is on the battlefield
      And "Runeclaw Bear" has 1 damage

  @cr:115.7f
  Rule: New targets inherit the old division

    Scenario: Each new target takes one damage
      Given Alice controls "Hill Giant"
      And Bob controls "Grizzly Bears"
      And Alice has "Forked Bolt" in hand
      And Bob has "Redirect" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Forked Bolt" dividing 1 to "Grizzly Bears" and 1 to Bob
      And Bob casts and resolves "Redirect" targeting "Forked Bolt"
      And Bob changes the targets to "Hill Giant" and Alice
      Then "Hill Giant" has 1 damage
      And Alice has 19 life
      And Bob has 20 life

  @cr:115.8
  Rule: New targets do not mean a new mode

    Scenario: Abrade aimed at an artifact stays on artifacts
      Given Alice controls "Grizzly Bears", "Mind Stone" and "Bonesplitter"
      And Bob controls "Sol Ring"
      And Alice has "Abrade" in hand
      And Bob has "Redirect" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Abrade" choosing mode 2 targeting "Sol Ring"
      And Bob casts and resolves "Redirect" targeting "Abrade"
      Then Bob cannot choose "Grizzly Bears"
      When Bob changes the target to "Mind Stone"
      Then "Mind Stone" is in Alice's graveyard

  @cr:115.9 @cr:115.9a
  Rule: Targets are counted as chosen, repeats and lost ones included

    Scenario: Three picks of one creature are not a single target
      Given Alice controls "Grizzly Bears"
      And Alice has "Seeds of Strength" in hand
      And Bob has "Swerve" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Seeds of Strength" targeting "Grizzly Bears", "Grizzly Bears" and "Grizzly Bears"
      Then "Seeds of Strength" is on the stack
      And Bob cannot cast "Swerve" targeting "Seeds of Strength"

    Scenario: A spell that lost one of two targets still has two
      Given Bob controls "Grizzly Bears" and "Llanowar Elves"
      And Alice has "Arc Trail" in hand
      And Bob has "Unsummon" and "Swerve" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Arc Trail" targeting "Grizzly Bears" and "Llanowar Elves"
      And Bob casts "Unsummon" targeting "Grizzly Bears"
      And the top of the stack resolves
      Then "Grizzly Bears" is in Bob's hand
      And the stack is "Arc Trail"
      And Bob cannot cast "Swerve" targeting "Arc Trail"

    Scenario: A spell with one target can be swerved
      Given Alice has "Shock" in hand
      And Bob has "Swerve" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Shock" targeting Bob
      Then Bob can cast "Swerve" targeting "Shock"

  @cr:115.9b
  Rule: What a spell targets is judged by the target as it is now

    Scenario: Once the creature is gone Bolt no longer targets a creature
      Given Bob controls "Grizzly Bears"
      And Alice has "Lightning Bolt" in hand
      And Bob has "Intervene" and "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
      Then Bob can cast "Intervene" targeting "Lightning Bolt"
      When Bob casts "Unsummon" targeting "Grizzly Bears"
      And the top of the stack resolves
      Then Bob cannot cast "Intervene" targeting "Lightning Bolt"

  @cr:115.9c
  Rule: Targeting only one thing allows picking it several times

    Scenario: Zada copies Seeds of Strength aimed thrice at her
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice has "Seeds of Strength" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Seeds of Strength" targeting "Zada, Hedron Grinder", "Zada, Hedron Grinder" and "Zada, Hedron Grinder"
      Then "Grizzly Bears" is 5/5

    Scenario: One pick elsewhere spoils it
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice has "Seeds of Strength" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Seeds of Strength" targeting "Zada, Hedron Grinder", "Zada, Hedron Grinder" and "Grizzly Bears"
      Then "Grizzly Bears" is 3/3

  @cr:115.9c
  Rule: A spell targets only one thing if all its targets are that thing

    Scenario: A spell with a second target does not target only the Pup
      Given a custom card:
        """
        Mirror Pup {2}
        Creature — Dog
        Whenever you cast a spell that targets only this creature, you gain 1 life.
        2/2
        """
      And Alice controls "Mirror Pup" and "Hill Giant"
      And Alice has 2 "Seeds of Strength" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Seeds of Strength" targeting "Mirror Pup"; "Mirror Pup"; "Hill Giant"
      And Alice casts and resolves "Giant Growth" targeting "Hill Giant"
      Then "Mirror Pup" has not triggered
      When Alice casts and resolves "Seeds of Strength" targeting "Mirror Pup"; "Mirror Pup"; "Mirror Pup"
      Then "Mirror Pup" has triggered 1 time

  @cr:115.10 @cr:115.10a
  Rule: Untargeted things are picked on resolution, and being affected is not being targeted

    Scenario: Pyroclasm hits a hexproof creature that arrived in response
      Given Alice has "Pyroclasm" in hand
      And Alice has unlimited mana
      When Alice casts "Pyroclasm"
      And "Gladecover Scout" enters under Bob's control
      And the stack resolves
      Then "Gladecover Scout" is in Bob's graveyard

  @cr:115.10b
  Rule: "You" is not a target

    Scenario: A player with shroud still gains life
      Given Alice controls "Ivory Mask"
      And Alice has "Angel's Mercy" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Angel's Mercy"
      Then Alice has 27 life

  @cr:101.2
  Rule: "Can't be the target of" stops just the spells or abilities that it describes

    Scenario: Karplusan Strider is safe from a black spell, and not from a red one or a blue creature's ability
      Given Bob controls "Karplusan Strider"
      And Alice controls "Prodigal Sorcerer"
      And Alice has "Murder" and "Shock" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Murder" targeting "Karplusan Strider"
      And Alice can cast "Shock" targeting "Karplusan Strider"
      And Alice can activate "Prodigal Sorcerer" targeting "Karplusan Strider"

  @cr:115.7e @cr:115.3
  Rule: New targets have to be legal as a set

    Scenario: The copy of Word of Binding may shift its targets along, but not name one twice
      Given Bob controls "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And Alice has "Word of Binding" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Word of Binding" with X=2 targeting "Grizzly Bears" and "Hill Giant"
      And Alice casts "Twincast" targeting "Word of Binding"
      And the top of the stack resolves
      Then Alice cannot change the targets to "Hill Giant" and "Hill Giant"
      When Alice changes the targets to "Hill Giant" and "Craw Wurm"
      And the top of the stack resolves
      Then "Craw Wurm" is tapped
      And "Grizzly Bears" is untapped

  @cr:601.2c
  Rule: Each instance of the word target is announced separately, and an optional one may be left empty

    Scenario: A required target, an empty optional one, and another required one
      Given Bob controls "Grizzly Bears", "Hill Giant" and "Sol Ring"
      When Alice applies the effect "Tap target creature. Destroy up to one target creature. Exile target permanent." targeting "Grizzly Bears"; nothing; "Hill Giant"
      Then "Grizzly Bears" is tapped and on the battlefield
      And "Hill Giant" is in exile

    Scenario: Two required targets are followed by an optional one that is left empty
      Given Bob controls "Grizzly Bears", "Hill Giant" and "Sol Ring"
      When Alice applies the effect "Tap two target creatures. Destroy up to one target artifact." targeting "Grizzly Bears" and "Hill Giant"; nothing
      Then "Hill Giant" is tapped
      And "Sol Ring" is on the battlefield

  @cr:115.7d
  Rule: A player who may choose new targets can keep the old ones, and can't pick illegal ones

    Scenario: Murder's copy may stay on the Bears, and can't go to a hexproof creature or a land
      Given Alice has "Murder" in hand
      And Alice has unlimited mana
      And Bob controls "Grizzly Bears", "Hill Giant", "Gladecover Scout" and "Forest"
      When Alice casts "Murder" targeting "Grizzly Bears"
      And Alice applies the effect "Copy target instant spell. You may choose new targets for the copy." targeting "Murder"
      Then Alice cannot change the target to "Gladecover Scout"
      And Alice cannot change the target to "Forest"
      And Alice cannot change the targets to "Hill Giant" and "Grizzly Bears"
      And Alice can change the target to "Grizzly Bears"
      And Alice can change the target to "Hill Giant"

  @cr:115.7d @cr:115.7e
  Rule: New targets are judged together with those that stay

    Scenario: A new target can't spoil one that is kept
      Given a custom card:
        """
        Second Look {U}
        Instant
        Target player gains 1 life. Tap target creature that player controls.
        """
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Second Look" and "Redirect" in hand
      And Alice has unlimited mana
      When Alice casts "Second Look" targeting Bob and "Hill Giant"
      And Alice casts "Redirect" targeting "Second Look"
      And the top of the stack resolves
      Then Alice cannot change the targets to Alice and "Hill Giant"

    Scenario: Two targets that depend on each other can change together
      Given a custom card:
        """
        Second Look {U}
        Instant
        Target player gains 1 life. Tap target creature that player controls.
        """
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Second Look" and "Redirect" in hand
      And Alice has unlimited mana
      When Alice casts "Second Look" targeting Bob and "Hill Giant"
      And Alice casts "Redirect" targeting "Second Look"
      And the top of the stack resolves
      Then Alice can change the targets to Alice and "Grizzly Bears"
