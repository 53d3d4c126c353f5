Feature: Copying objects

  @cr:707.1 @cr:707.2
  Rule: A copy takes what is printed, and no counters, status or other effects

    Scenario: A Clone of tapped, grown Bears is a plain untapped Bear
      Given Alice controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has "Clone" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice casts and resolves "Clone"
      And Alice copies "Grizzly Bears"
      Then "Clone" is 2/2, untapped and named "Grizzly Bears"
      And "Clone" has mana cost {1}{G}

    @example:707.2:1
    Scenario: A Clone of an animated Staff is a sleeping Staff
      Given Alice controls "Chimeric Staff"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Chimeric Staff" with X=5
      And Alice casts and resolves "Clone"
      And Alice copies "Chimeric Staff"
      Then "Clone" has the type line "Artifact"
      When Alice activates and resolves "Clone" with X=2
      Then "Clone" is a 2/2 Construct artifact creature

    @example:707.2:2
    Scenario: A Clone of a face-down Demon is a face-up nameless 2/2
      Given Alice controls "Grinning Demon"
      And "Grinning Demon" is face down
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Grinning Demon"
      Then "Clone" is 2/2, colorless and on the battlefield
      And "Clone" is not face down
      And "Clone" has no name and no abilities
      And Alice cannot turn "Clone" face up

  @cr:707.2a
  Rule: A copy gets the color, and each ability once

    Scenario: A Clone of Soul Warden is white and gains one life a creature
      Given Bob controls "Soul Warden"
      And Alice has "Clone" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Soul Warden"
      And Alice casts and resolves "Grizzly Bears"
      Then "Clone" is white
      And "Clone" is not blue
      And Alice has 21 life

  @cr:707.2b
  Rule: Later changes to the original leave the copy alone

    Scenario: The Clone stays a Gargoyle when the Gargoyle transforms
      Given Alice controls "Thraben Gargoyle"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Thraben Gargoyle"
      And Alice activates and resolves "Thraben Gargoyle"
      Then "Thraben Gargoyle" is 4/2
      And "Clone" is 2/2 and named "Thraben Gargoyle"

  @cr:707.2c
  Rule: A static copy effect fixes its values when it starts

    @pending
    Scenario: Metamorphic Alteration keeps the face it first saw
      Given Alice controls "Thraben Gargoyle" and "Grizzly Bears"
      And Alice has "Metamorphic Alteration" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Metamorphic Alteration" targeting "Grizzly Bears"
      And Alice chooses "Thraben Gargoyle"
      And Alice activates and resolves "Thraben Gargoyle"
      Then "Thraben Gargoyle" is 4/2
      And "Grizzly Bears" is 2/2 and named "Thraben Gargoyle"

  @cr:707.3
  Rule: What was copied becomes copiable, as seen through the copy's status

    @example:707.3:1
    @pending
    Scenario: A Clone of a Doppelganger of a Bear is a blue Bear with the upkeep ability
      Given Alice controls "Runeclaw Bear"
      And Alice has "Vesuvan Doppelganger" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vesuvan Doppelganger"
      And Alice copies "Runeclaw Bear"
      And Alice casts and resolves "Clone"
      And Alice copies "Vesuvan Doppelganger"
      Then "Clone" is 2/2, blue and named "Runeclaw Bear"
      And "Clone" is not green
      And "Clone" has 1 triggered ability

    @example:707.3:2
    Scenario: Flipped Tomoya copying Akki Lavarunner is Tok-Tok
      Given Alice controls "Jushi Apprentice" and "Akki Lavarunner"
      And Alice has 8 cards in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Jushi Apprentice"
      And Alice applies the effect "Target creature becomes a copy of another target creature until end of turn." targeting "Jushi Apprentice" and "Akki Lavarunner"
      Then "Jushi Apprentice" is 2/2 and named "Tok-Tok, Volcano Born"

    @example:707.3:3
    Scenario: A face-down Demon copying a Lorian turns up for one green mana
      Given Alice controls "Grinning Demon", "Branchsnap Lorian" and "Forest"
      And "Grinning Demon" is face down
      When Bob applies the effect "Target creature becomes a copy of another target creature until end of turn." targeting "Grinning Demon" and "Branchsnap Lorian"
      Then "Grinning Demon" is 2/2 and face down
      When Alice turns "Grinning Demon" face up
      Then "Grinning Demon" is 4/1 and named "Branchsnap Lorian"

    @example:707.3:4
    Scenario: A face-down Demon copying Wandering Ones loses its way back up
      Given Alice controls "Grinning Demon" and "Wandering Ones"
      And "Grinning Demon" is face down
      And Alice has unlimited mana
      And Bob has "Break Open" in hand
      And Bob has unlimited mana
      When Bob applies the effect "Target creature becomes a copy of another target creature until end of turn." targeting "Grinning Demon" and "Wandering Ones"
      Then Alice cannot turn "Grinning Demon" face up
      When Bob casts and resolves "Break Open" targeting "Grinning Demon"
      Then "Grinning Demon" is 1/1 and named "Wandering Ones"

  @cr:707.4 @example:707.4:1
  Rule: Becoming a different copy is not entering, and other effects carry on

    Scenario: The Shapeshifter keeps Giant Growth and draws no card as a Visionary
      Given Alice controls "Unstable Shapeshifter"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Unstable Shapeshifter"
      And "Elvish Visionary" enters under Bob's control
      And the stack resolves
      Then "Unstable Shapeshifter" is 4/4 and named "Elvish Visionary"
      And Alice has no cards in hand

  @cr:707.5
  Rule: Something that enters as a copy gets the copied entry abilities

    @example:707.5:1
    Scenario: A Clone of Skyshroud Behemoth arrives tapped and fading
      Given Bob controls "Skyshroud Behemoth"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Skyshroud Behemoth"
      Then "Clone" is tapped
      And "Clone" has 2 fade counters

    @example:707.5:2
    Scenario: A Clone of Wall of Omens draws a card
      Given Bob controls "Wall of Omens"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Wall of Omens"
      Then Alice has 1 card in hand
      And "Clone" is 0/4

  @cr:707.6 @example:707.6:1
  Rule: Choices are made afresh for the copy

    Scenario: The Clone of a Goblin Automaton names Bears
      Given Alice controls "Adaptive Automaton" with the type Goblin chosen
      And Alice controls "Grizzly Bears" and "Goblin Piker"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Adaptive Automaton"
      And Alice chooses the type Bear
      Then "Grizzly Bears" is 3/3
      And "Goblin Piker" is 3/2
      And "Clone" is not a Goblin

  @cr:707.7
  Rule: Copied linked abilities are linked to each other on the copy

    Scenario: The Clone of Fiend Hunter gives back only its own prisoner
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Fiend Hunter" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fiend Hunter"
      And Alice targets "Grizzly Bears"
      And Alice chooses yes
      And Alice casts and resolves "Clone"
      And Alice copies "Fiend Hunter"
      And Alice targets "Hill Giant"
      And Alice chooses yes
      And Bob applies the effect "Destroy target creature." targeting "Clone"
      And the stack resolves
      Then "Hill Giant" was exiled
      And "Hill Giant" is on the battlefield
      And "Grizzly Bears" is in exile

  @cr:707.8
  Rule: A copy of a double-faced permanent takes the face that is up

    Scenario: A Clone of the transformed Gargoyle flies
      Given Alice controls "Thraben Gargoyle"
      And "Thraben Gargoyle" is transformed
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Thraben Gargoyle"
      Then "Clone" is 4/2 and named "Stonewing Antagonizer"
      And "Clone" has flying

  @cr:707.8a
  Rule: A token copy of a double-faced permanent has both faces

    @example:707.8a:1
    Scenario: A token of Village Ironsmith transforms with it
      Given Alice controls "Village Ironsmith"
      When Alice applies the effect "Create a token that's a copy of target creature." targeting "Village Ironsmith"
      And the turn ends
      And the stack resolves
      Then Alice controls 1 3/1 token named "Ironfang"

    Scenario: A token of the back face enters on that face and can turn to the front
      Given Alice controls "Thraben Gargoyle"
      And "Thraben Gargoyle" is transformed
      When Alice applies the effect "Create a token that's a copy of target creature." targeting "Thraben Gargoyle"
      And the "Stonewing Antagonizer" token is called "statue"
      Then "statue" is 4/2 and transformed
      When Alice applies the effect "Transform target creature." targeting "statue"
      Then "statue" is 2/2 and named "Thraben Gargoyle"

    @example:707.8a:2
    Scenario: A token of a Clone card has one face whatever it copies
      Given Alice controls "Thraben Gargoyle"
      And Alice has "Clone" in graveyard
      And Alice has unlimited mana
      When Alice applies the effect "Create a token that's a copy of target creature card in your graveyard." targeting "Clone"
      And Alice copies "Thraben Gargoyle"
      And Alice activates and resolves the "Thraben Gargoyle" token
      Then the "Thraben Gargoyle" token is 2/2
      And the "Thraben Gargoyle" token is not transformed

  @cr:707.9 @cr:707.9a @example:707.9a:1
  Rule: An ability added while copying is copiable

    Scenario: A Clone of the Shapeshifter goes on shifting
      Given Alice controls "Unstable Shapeshifter"
      And Alice has "Quirion Elves" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Quirion Elves"
      And Alice chooses red
      And Alice casts "Clone"
      And the top of the stack resolves
      And Alice copies "Unstable Shapeshifter"
      And Alice chooses blue
      And the stack resolves
      Then "Clone" is named "Quirion Elves"
      When "Hill Giant" enters under Bob's control
      And the stack resolves
      Then "Clone" is 3/3 and named "Hill Giant"

  @cr:707.9b @example:707.9b:1
  Rule: A characteristic changed while copying is copiable

    Scenario: Copy Artifact and its Clone are both enchantment Juggernauts
      Given Bob controls "Juggernaut"
      And Alice has "Copy Artifact" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Copy Artifact"
      And Alice copies "Juggernaut"
      And Alice casts and resolves "Clone"
      And Alice copies "Copy Artifact"
      Then Alice controls 2 artifact enchantment creatures named "Juggernaut"

  @cr:707.9c
  Rule: A characteristic left out of the copy keeps its own value

    @pending
    Scenario: Vesuvan Doppelganger is a blue Hill Giant
      Given Bob controls "Hill Giant"
      And Alice has "Vesuvan Doppelganger" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Vesuvan Doppelganger"
      And Alice copies "Hill Giant"
      Then "Vesuvan Doppelganger" is 3/3 and blue
      And "Vesuvan Doppelganger" is not red

  @cr:707.9d
  Rule: An overridden characteristic loses its defining ability, an added type does not

    @example:707.9d:1
    Scenario: Quicksilver Gargantuan is a 7/7 Tarmogoyf
      Given Bob controls "Tarmogoyf"
      And Alice has "Quicksilver Gargantuan" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Quicksilver Gargantuan"
      And Alice copies "Tarmogoyf"
      Then "Quicksilver Gargantuan" is 7/7 and named "Tarmogoyf"
      And "Quicksilver Gargantuan" has no abilities

    @example:707.9d:2
    Scenario: Glasspool Mimic keeps the changeling it copies
      Given Alice controls "Woodland Changeling"
      And Alice has "Glasspool Mimic" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Glasspool Mimic"
      And Alice copies "Woodland Changeling"
      Then "Glasspool Mimic" has changeling
      And "Glasspool Mimic" is a Goblin

  @cr:707.9d
  Rule: An exception that sets one characteristic leaves the other defining abilities in place

    Scenario: A 1/1 copy of a changeling still has every creature type
      Given Alice controls "Woodland Changeling"
      When Alice applies the effect "Create a token that's a copy of target creature, except it's 1/1." targeting "Woodland Changeling"
      Then Alice controls 1 1/1 Goblin token

    Scenario: A black copy of Tarmogoyf still counts card types
      Given Alice controls "Tarmogoyf"
      And Alice has "Shock" in graveyard
      When Alice applies the effect "Create a token that's a copy of target creature, except it's black." targeting "Tarmogoyf"
      Then Alice controls 1 1/2 black token

  @cr:707.9e @example:707.9e:1
  Rule: An extra effect of copying is lost if another copy effect follows

    Scenario: Altered Ego gets no counters when it goes through a blank Clone
      Given Alice controls "Glorious Anthem", "Clone" and "Grizzly Bears"
      And Alice has "Altered Ego" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Altered Ego" with X=2
      And Alice copies "Clone"
      And Alice copies "Grizzly Bears"
      Then "Altered Ego" is 3/3 and named "Grizzly Bears"
      And "Altered Ego" has no counters

  @cr:707.9f
  Rule: A conditional exception looks at what the copy would be

    @example:707.9f:1
    Scenario: Moritte copying an animated land gets no counters
      Given Alice controls "Mutavault"
      And Alice has "Moritte of the Frost" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Alice casts and resolves "Moritte of the Frost"
      And Alice copies "Mutavault"
      Then "Moritte of the Frost" is a legendary snow land
      And "Moritte of the Frost" has no counters
      And "Moritte of the Frost" does not have changeling

    Scenario: Moritte copying a real creature gets two
      Given Alice controls "Grizzly Bears"
      And Alice has "Moritte of the Frost" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Moritte of the Frost"
      And Alice copies "Grizzly Bears"
      Then "Moritte of the Frost" is 4/4
      And "Moritte of the Frost" has changeling

  @cr:707.9g
  Rule: A trigger tied to a copy effect is lost if another copy effect follows

    @pending
    Scenario: Wall of Stolen Identity taps nothing when it goes through a blank Clone
      Given Bob controls "Glorious Anthem", "Clone" and "Grizzly Bears"
      And Alice has "Wall of Stolen Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wall of Stolen Identity"
      And Alice copies "Clone"
      And Alice copies "Grizzly Bears"
      Then "Wall of Stolen Identity" is named "Grizzly Bears"
      And Bob controls no tapped creatures

  @cr:707.10
  Rule: A copy of a spell inherits the decisions made for it and is not cast

    Scenario: Bob's copy of Blaze has the same X and does not wake his Guttersnipe
      Given Alice has "Blaze" in hand
      And Alice has unlimited mana
      And Bob controls "Guttersnipe"
      When Alice casts "Blaze" with X=5 targeting Bob
      And Bob applies the effect "Copy target instant or sorcery spell. You may choose new targets for the copy." targeting "Blaze"
      And Bob changes the target to Alice
      Then the copy of "Blaze" is controlled by Bob and owned by Bob
      When the stack resolves
      Then Alice has 15 life
      And Bob has 15 life

    @example:707.10:1
    Scenario: Fork makes a red Emerald Charm with the same mode
      Given Alice controls "Forest" tapped
      And Bob controls "Mountain" tapped
      And Alice has "Emerald Charm" in hand
      And Alice has unlimited mana
      And Bob has "Fork" in hand
      And Bob has unlimited mana
      When Alice casts "Emerald Charm" choosing mode 1 targeting "Forest"
      And Bob casts "Fork" targeting "Emerald Charm"
      And the top of the stack resolves
      And Bob changes the target to "Mountain"
      Then the copy of "Emerald Charm" is red
      And the copy of "Emerald Charm" is not green
      When the stack resolves
      Then "Mountain" is untapped
      And "Forest" is untapped

    @example:707.10:2
    Scenario: A copy of Fling uses the creature flung for the original
      Given Alice controls "Hill Giant"
      And Alice has "Fling" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Fling" targeting Bob sacrificing "Hill Giant"
      And Alice casts and resolves "Twincast" targeting "Fling"
      And Alice keeps the targets
      Then Bob has 14 life

    @example:707.10:3
    Scenario: A copy gains no life for the colours spent on the original
      Given a custom card:
        """
        Dawn Draught {X}{G/W}
        Sorcery
        If {G} was spent to cast this spell, you gain X life.
        If {W} was spent to cast this spell, you gain X life.
        """
      And Alice has "Dawn Draught" in hand
      And Alice's mana pool is {G}{G}{W}
      And Bob has "Twincast" in hand
      And Bob has unlimited mana
      When Alice casts "Dawn Draught" with X=2 paying {G}{G}{W}
      And Bob casts and resolves "Twincast" targeting "Dawn Draught"
      Then Alice has 24 life
      And Bob has 20 life

  @cr:707.10a
  Rule: A copy of a spell does not last outside the stack

    Scenario: A resolved copy leaves nothing in the graveyard
      Given Alice has "Shock" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice casts and resolves "Twincast" targeting "Shock"
      And Alice keeps the targets
      Then Bob has 16 life
      And Alice has 2 cards in graveyard

  @cr:707.10b
  Rule: A copied ability has the same source and counts as the same ability

    Scenario: The copy is Ashling's third resolution
      Given Alice controls "Ashling the Pilgrim"
      And Alice has unlimited mana
      When Alice activates and resolves "Ashling the Pilgrim"
      And Alice activates "Ashling the Pilgrim"
      And Alice applies the effect "Copy target activated ability you control." targeting the top of the stack
      And the stack resolves
      Then Bob has 17 life
      And "Ashling the Pilgrim" is in Alice's graveyard

  @cr:707.10c
  Rule: An old target may stay though illegal, but a new one must be legal

    Scenario: The copy cannot move to a hexproof Scout and may stay on the shielded Bears
      Given Alice has "Shock" and "Twincast" in hand
      And Alice has unlimited mana
      And Bob controls "Grizzly Bears" and "Gladecover Scout"
      When Alice casts "Shock" targeting "Grizzly Bears"
      And Bob applies the effect "Target creature gains hexproof until end of turn." targeting "Grizzly Bears"
      And Alice casts "Twincast" targeting "Shock"
      And the top of the stack resolves
      Then Alice cannot choose "Gladecover Scout"
      When Alice keeps the targets
      Then the copy of "Shock" targets "Grizzly Bears"

  @cr:707.10d
  Rule: One copy is made for each thing the spell could target

    Scenario: Zada skips a creature with shroud
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and "Pincher Beetles"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Giant Growth" targeting "Zada"
      And the top of the stack resolves
      Then the stack has 2 objects
      When the stack resolves
      Then "Grizzly Bears" is 5/5
      And "Pincher Beetles" is 3/1

  @cr:707.10e @example:707.10e:1
  Rule: A copy aimed at "that token" gets one target even when there are two tokens

    Scenario: Only one of the doubled Soldiers is pumped
      Given Alice controls "Frontline Heroism", "Anointed Procession" and "Hill Giant"
      And Alice has "Moment of Triumph" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Moment of Triumph" targeting "Hill Giant"
      Then Alice controls 1 3/3 Soldier token
      And Alice controls 1 1/1 Soldier token
      And Alice has 24 life

  @cr:707.10f
  Rule: A copy of a permanent spell resolves into a token

    Scenario: Double Major gives a second Bear
      Given Alice has "Grizzly Bears" and "Double Major" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice casts and resolves "Double Major" targeting "Grizzly Bears"
      Then Alice controls 2 creatures named "Grizzly Bears"
      And Alice controls 1 token

  @cr:707.10g
  Rule: A copy of a double-faced spell becomes a double-faced token

    Scenario: The token Gargoyle can transform
      Given Alice has "Thraben Gargoyle" and "Double Major" in hand
      And Alice has unlimited mana
      When Alice casts "Thraben Gargoyle"
      And Alice casts and resolves "Double Major" targeting "Thraben Gargoyle"
      And Alice activates and resolves the "Thraben Gargoyle" token
      Then Alice controls 1 4/2 token named "Stonewing Antagonizer"

  @cr:707.11 @example:707.11:1
  Rule: An ability that names its source follows it through a change of name

    Scenario: The former Olivia still deals the damage and gets the counter
      Given Alice controls "Unstable Shapeshifter"
      And Alice has unlimited mana
      And Bob controls "Craw Wurm"
      When "Olivia Voldaren" enters under Bob's control
      And the stack resolves
      And Alice activates the "{1}{R}" ability of "Unstable Shapeshifter" targeting "Craw Wurm"
      And "Grizzly Bears" enters under Bob's control
      And the stack resolves
      Then "Unstable Shapeshifter" is named "Grizzly Bears"
      And "Unstable Shapeshifter" has 1 +1/+1 counter
      And "Craw Wurm" has 1 damage
      And "Olivia Voldaren" has no counters

  @cr:707.12
  Rule: Casting a copy of a card is really casting

    Scenario: The Scepter's Shock triggers Guttersnipe and the card stays exiled
      Given Alice controls "Guttersnipe"
      And Alice has "Isochron Scepter" and "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Isochron Scepter"
      And Alice chooses "Shock"
      And Alice activates and resolves "Isochron Scepter"
      And Alice chooses yes
      And Alice chooses yes
      And Alice targets Bob
      Then Bob has 16 life
      And Alice has 1 card in exile

  @cr:707.12a
  Rule: Each of several copies may be cast or not

    Scenario: Mizzix's Mastery can cast one copy and skip the other
      Given Alice has "Mizzix's Mastery" in hand
      And Alice has "Divination" and "Angel's Mercy" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Mizzix's Mastery" using overload
      And Alice casts "Divination"
      Then Alice has 20 life
      And Alice has 2 cards in hand

  @cr:707.13
  Rule: Garth copies a card that is not in the game

    @pending
    Scenario: Garth conjures a Shivan Dragon token
      Given Alice controls "Garth One-Eye"
      And Alice has unlimited mana
      When Alice activates and resolves "Garth One-Eye"
      And Alice chooses the name "Shivan Dragon"
      And Alice chooses yes
      Then Alice controls 1 5/5 Dragon token

  @cr:707.9b
  Rule: A copy's exception can set its starting loyalty

    Scenario: The token of a kicked Jace, Mirror Mage starts on one
      Given Alice has "Jace, Mirror Mage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jace, Mirror Mage" kicked
      Then the "Jace, Mirror Mage" token has 1 loyalty
      And "Jace, Mirror Mage" has 4 loyalty

  @cr:707.10
  Rule: The copy of an ability with X in its cost has the same X

    Scenario: Magus Lucea Kane passes over a plain ability and copies Oracle of Nectars
      Given Alice controls "Magus Lucea Kane", "Prodigal Sorcerer" and "Oracle of Nectars"
      And Alice has unlimited mana
      When Alice taps "Magus Lucea Kane" for mana
      And Alice activates and resolves "Prodigal Sorcerer" targeting Bob
      And Alice activates and resolves "Oracle of Nectars" with X=3
      Then Bob has 19 life
      And Alice has 26 life

  @cr:707.10
  Rule: A copy of a spell keeps its choices, but no mana was spent on it and it was not cast

    Scenario: The copy of a converge spell counts no colors
      Given Alice has "Painful Truths" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Painful Truths" paying {W}{U}{B}
      And Alice casts and resolves "Twincast" targeting "Painful Truths"
      Then Alice has 17 life
      And Alice has 3 cards in hand

  @cr:707.10
  Rule: A copy of a spell is controlled by whoever made it, and is no card

    Scenario: Bob's copy of Lightning Helix gains him the life
      Given Alice has "Lightning Helix" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Helix" targeting Bob
      And Bob applies the effect "Copy target instant spell." targeting "Lightning Helix"
      Then Bob has no choice to make
      When the stack resolves
      Then Bob has 17 life
      And Alice has 23 life
      And Bob has 0 cards in graveyard
