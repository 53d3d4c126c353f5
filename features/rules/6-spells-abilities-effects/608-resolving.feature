Feature: 608 Resolving spells and abilities

  @cr:608.1
  Rule: The top object resolves when everyone has passed in turn

    Scenario: Two passes resolve only the newer spell
      Given Alice has "Shock" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And Alice casts "Lightning Bolt" targeting Bob
      And Alice passes priority
      Then Bob has 20 life
      When Bob passes priority
      Then Bob has 17 life
      And the stack is "Shock"

  @cr:608.2 @cr:608.2b
  Rule: Targets are checked first, and illegal ones are left alone

    @example:608.2b:1
    Scenario: Sorin's Thirst gains nothing when its only target has protection
      Given Bob controls "Grizzly Bears"
      And Alice has "Sorin's Thirst" in hand
      And Alice has unlimited mana
      When Alice casts "Sorin's Thirst" targeting "Grizzly Bears"
      And Bob applies the effect "Target creature gains protection from black until end of turn." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has 20 life
      And "Grizzly Bears" is on the battlefield
      And "Sorin's Thirst" is in Alice's graveyard

    Scenario: Sorin's Thirst gains life when its target stays legal
      Given Bob controls "Grizzly Bears"
      And Alice has "Sorin's Thirst" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sorin's Thirst" targeting "Grizzly Bears"
      Then Alice has 22 life
      And "Grizzly Bears" is in Bob's graveyard

    @example:608.2b:2
    Scenario: Plague Spores destroys a blackened creature land as a land
      Given Bob controls "Dryad Arbor"
      And Alice has "Plague Spores" in hand
      And Alice has unlimited mana
      When Alice casts "Plague Spores" targeting "Dryad Arbor" and "Dryad Arbor"
      And Bob applies the effect "Target creature becomes black until end of turn." targeting "Dryad Arbor"
      And the stack resolves
      Then "Dryad Arbor" is in Bob's graveyard

    Scenario: Symbiosis still helps the target that remains legal
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Symbiosis" in hand
      And Alice has unlimited mana
      When Alice casts "Symbiosis" targeting "Grizzly Bears" and "Hill Giant"
      And Bob applies the effect "Target creature gains shroud until end of turn." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is 2/2
      And "Hill Giant" is 5/5

    Scenario: A blinked target is a different object
      Given Bob controls "Grizzly Bears"
      And Alice has "Shock" in hand
      And Bob has "Cloudshift" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Shock" targeting "Grizzly Bears"
      And Bob casts and resolves "Cloudshift" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And "Shock" is in Alice's graveyard

  @cr:608.2a
  Rule: An intervening condition is checked again first

    Scenario: Losing the Plains in response stops the life
      Given a custom card:
        """
        Field Medic {W}
        Creature — Human
        When this creature enters, if you control a Plains, you gain 3 life.
        1/1
        """
      And Alice controls "Plains"
      When "Field Medic" enters under Alice's control
      And Bob applies the effect "Destroy target land." targeting "Plains"
      And the stack resolves
      Then "Field Medic" has triggered 1 time
      And Alice has 20 life

  @cr:608.2c
  Rule: Instructions are followed in order and read as a whole

    Scenario: Drawing and then discarding can lose the card just drawn
      Given Alice controls "Merfolk Looter"
      And the top of Alice's library is "Grizzly Bears"
      When Alice activates and resolves "Merfolk Looter"
      Then "Grizzly Bears" is in Alice's graveyard
      And Alice has no cards in hand

    Scenario: Memory Lapse's second sentence changes its first
      Given Alice has "Memnite" in hand
      And Bob has "Memory Lapse" in hand
      And Bob has unlimited mana
      When Alice casts "Memnite"
      And Bob casts and resolves "Memory Lapse" targeting "Memnite"
      Then the top of Alice's library is "Memnite"
      And Alice has no cards in graveyard

  @cr:608.2c
  Rule: A later instruction counts exactly what an earlier one did

    Scenario: Only the creatures that were really tapped are counted
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Gray Ogre" tapped
      When Alice applies the effect "Tap all creatures. You gain 1 life for each creature tapped this way."
      Then Alice has 22 life

    Scenario: Only the creatures that were really untapped are counted
      Given Alice controls "Grizzly Bears"
      And Alice controls 2 "Gray Ogre" tapped
      When Alice applies the effect "Untap all creatures you control. You gain 1 life for each creature untapped this way."
      Then Alice has 22 life

    Scenario: Only the counters that were there are counted as removed
      Given Alice controls "Grizzly Bears" with 2 +1/+1 counters
      When Alice applies the effect "Remove all +1/+1 counters from target creature. You gain 1 life for each counter removed this way." targeting "Grizzly Bears"
      Then Alice has 22 life

    Scenario: Damage that is prevented is not counted as dealt
      Given Bob controls "Grizzly Bears"
      When Bob applies the effect "Prevent the next 1 damage that would be dealt to any target this turn." targeting Bob
      And Alice applies the effect "Target creature deals 3 damage to each opponent. You gain life equal to the damage dealt this way." targeting "Grizzly Bears"
      Then Alice has 22 life

    Scenario: A card that goes elsewhere instead is not counted as returned
      Given Alice controls "Grizzly Bears"
      And Alice has "Dregscape Zombie" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Dregscape Zombie"
      And Alice applies the effect "Return all creatures to their owners' hands. You gain 1 life for each card returned to your hand this way."
      Then Alice has 21 life

  @cr:608.2d
  Rule: Other choices are made on resolution, among the possible options

    @example:608.2d:1
    Scenario: With no creature the life must be lost
      When Alice applies the effect "You may sacrifice a creature. If you don't, you lose 4 life."
      Then Alice has no choice to make
      And Alice has 16 life

    Scenario: With a creature the life can be kept
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "You may sacrifice a creature. If you don't, you lose 4 life."
      And Alice sacrifices "Grizzly Bears"
      Then Alice has 20 life
      And "Grizzly Bears" is in Alice's graveyard

    Scenario: Drawing from an empty library may still be chosen
      Given Alice's library is empty
      When Alice applies the effect "You may draw a card."
      And Alice chooses yes
      Then Alice has lost the game

  @cr:608.2d
  Rule: An optional instruction can be accepted only if it can be carried out in full

    Scenario: Two cards cannot be milled from a library of one
      Given Alice has 1 card in library
      When Alice applies the effect "You may mill two cards. If you do, you gain 3 life."
      Then Alice cannot choose yes

    Scenario: Two cards can be milled from a library of two
      Given Alice has 2 cards in library
      When Alice applies the effect "You may mill two cards. If you do, you gain 3 life."
      And Alice chooses yes
      Then Alice has 23 life

    Scenario: Two cards cannot be discarded from a hand of one
      Given Alice has 1 card in hand
      When Alice applies the effect "You may discard two cards. If you do, you gain 3 life."
      Then Alice cannot choose yes

    Scenario: A tapped creature is not there to be tapped
      Given Alice controls "Grizzly Bears" tapped
      When Alice applies the effect "You may tap a creature you control. If you do, you gain 3 life."
      Then Alice cannot choose yes

    Scenario: An untapped creature is there to be tapped
      Given Alice controls "Grizzly Bears" tapped and "Hill Giant"
      When Alice applies the effect "You may tap a creature you control. If you do, you gain 3 life."
      And Alice chooses yes
      Then Alice has 23 life
      And "Hill Giant" is tapped

    Scenario: Two counters cannot be removed where there is one
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      When Alice applies the effect "You may remove two +1/+1 counters from target creature. If you do, you gain 3 life." targeting "Grizzly Bears"
      Then Alice cannot choose yes

    Scenario: Two counters can be removed where there are two
      Given Alice controls "Grizzly Bears" with 2 +1/+1 counters
      When Alice applies the effect "You may remove two +1/+1 counters from target creature. If you do, you gain 3 life." targeting "Grizzly Bears"
      And Alice chooses yes
      Then Alice has 23 life

    Scenario: A counter cannot be put where counters are forbidden
      Given Alice controls "Solemnity" and "Grizzly Bears"
      When Alice applies the effect "You may put a +1/+1 counter on target creature. If you do, you gain 3 life." targeting "Grizzly Bears"
      Then Alice cannot choose yes

    Scenario: A land cannot be returned by a player who has none
      Given Bob controls "Forest"
      When Alice applies the effect "You may return a land you control to its owner's hand. If you do, you gain 3 life."
      Then Alice cannot choose yes

    Scenario: Three cards cannot be exiled from the top of a library of two
      Given Alice has 2 cards in library
      When Alice applies the effect "You may exile the top three cards of your library. If you do, you gain 3 life."
      Then Alice cannot choose yes

    Scenario: An artifact and a creature cannot both be sacrificed without an artifact
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "You may sacrifice an artifact and a creature. If you do, you gain 3 life."
      Then Alice cannot choose yes

  @cr:608.2d
  Rule: A player who is given two options takes one that is possible

    Scenario: Of two options, only the possible one is left
      Given Alice has 1 card in hand
      When Alice applies the effect "Each player sacrifices a creature or discards a card."
      Then Alice has no cards in hand

  @cr:608.2e
  Rule: Players choose in turn order and then act together

    Scenario: Bob's Blood Artist, chosen second, sees Alice's creature die with it
      Given Alice controls "Hill Giant" and "Memnite"
      And Bob controls "Blood Artist" and "Grizzly Bears"
      And Alice has "Innocent Blood" in hand
      And Alice has unlimited mana
      When Alice casts "Innocent Blood"
      And the top of the stack resolves
      And Alice sacrifices "Memnite"
      And Bob sacrifices "Blood Artist"
      Then "Blood Artist" has triggered 2 times

  @cr:608.2e
  Rule: Players take each step together, and each has their own results

    Scenario: Each player draws as many cards as they discarded
      Given Alice has 1 card in hand
      And Bob has 3 cards in hand
      When Alice applies the effect "Each player discards all the cards in their hand, then draws that many cards."
      Then Alice has 1 card in hand
      And Bob has 3 cards in hand
      And Bob has 3 cards in graveyard

  @cr:608.2f
  Rule: An action on many things happens to all at once if it can

    @example:608.2f:1
    @pending
    Scenario: Blatant Thievery takes from both opponents
      Given the players are Alice, Bob and Carol
      And Bob controls "Grizzly Bears"
      And Carol controls "Hill Giant"
      And Alice has "Blatant Thievery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blatant Thievery" targeting "Grizzly Bears" and "Hill Giant"
      Then Alice controls "Grizzly Bears" and "Hill Giant"

    @example:608.2f:2
    Scenario: Soulfire Eruption goes target by target in its caster's order
      Given Bob controls "Hill Giant"
      And the top of Alice's library is "Serra Angel", "Shock"
      And Alice has "Soulfire Eruption" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Soulfire Eruption" targeting Bob and "Hill Giant"
      Then it is possible that Bob has 15 life
      And it is possible that Bob has 19 life

    Scenario: Rest in Peace destroyed along with a creature still exiles it
      Given Alice controls "Rest in Peace" and "Grizzly Bears"
      When Bob applies the effect "Destroy all creatures and enchantments."
      Then "Grizzly Bears" is in exile

  @cr:608.2g
  Rule: A spell cast during a resolution goes on the stack and waits

    Scenario: A sorcery is cast in the middle of Bob's turn and resolves afterwards
      Given it is Bob's turn
      And Alice has "Dragon Fodder" in hand
      When Alice applies the effect "You may cast a sorcery spell from your hand without paying its mana cost. You gain 1 life."
      And Alice casts "Dragon Fodder"
      Then Alice has 21 life
      And the stack is "Dragon Fodder"
      And Alice controls no tokens

  @cr:608.2h
  Rule: Information is read once, on resolution, from the object as it is or last was

    Scenario: A pump in response raises the damage
      Given Alice controls "Spikeshot Goblin"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice activates "Spikeshot Goblin" targeting Bob
      And Alice casts and resolves "Giant Growth" targeting "Spikeshot Goblin"
      Then Bob has 16 life

    Scenario: A source that has died uses its last power
      Given Alice controls "Spikeshot Goblin" with 2 +1/+1 counters
      And Alice has unlimited mana
      When Alice activates "Spikeshot Goblin" targeting Bob
      And Bob applies the effect "Destroy target creature." targeting "Spikeshot Goblin"
      And the stack resolves
      Then Bob has 17 life

  @cr:608.2h
  Rule: A number in an instruction is read from the objects that it names

    Scenario: Halves are rounded as the text says
      Given Alice has 15 life
      And Bob has 15 life
      When Alice applies the effect "You lose half your life, rounded up."
      And Bob applies the effect "You lose half your life, rounded down."
      Then Alice has 7 life
      And Bob has 8 life

    Scenario: Different powers, colors and basic land types are each counted once
      Given Alice controls "Grizzly Bears", "Gray Ogre", "Hill Giant", "Taiga", "Forest" and "Wastes"
      When Alice applies the effect "You gain 1 life for each basic land type among lands you control."
      Then Alice has 22 life
      When Alice applies the effect "You gain 1 life for each color among permanents you control."
      Then Alice has 24 life
      When Alice applies the effect "You gain 1 life for each different power among creatures you control."
      Then Alice has 26 life

    Scenario: Life lost this turn is the sum of one player's losses
      When Alice applies the effect "Target player loses 2 life." targeting Bob
      And Alice applies the effect "Target player loses 3 life." targeting Bob
      And Alice applies the effect "You lose 1 life."
      And Alice applies the effect "You gain life equal to the life your opponents have lost this turn."
      Then Alice has 24 life

  @cr:608.2i
  Rule: An effect that asks about the past takes things as they were then

    @example:608.2i:1
    Scenario: An attacker that has stopped being a creature still earns the discount
      Given Alice controls "Bear Cub"
      And Alice has "Search Party Captain" in hand
      Then "Search Party Captain" would cost {3}{W}
      When Alice attacks Bob with "Bear Cub"
      And combat ends
      And Bob applies the effect "Target creature becomes an enchantment." targeting "Bear Cub"
      Then "Bear Cub" is not a creature
      And "Search Party Captain" would cost {2}{W}

  @cr:608.2j
  Rule: A check for one characteristic ignores the others

    @example:608.2j:1
    Scenario: A creature of every colour is black and is not nonblack
      Given Bob controls "Transguild Courier" and "Grizzly Bears"
      When Alice applies the effect "Destroy all nonblack creatures."
      Then "Transguild Courier" is on the battlefield
      And "Grizzly Bears" is in Bob's graveyard
      When Alice applies the effect "Destroy all black creatures."
      Then "Transguild Courier" is in Bob's graveyard

  @cr:608.2k
  Rule: An object named by the trigger is still affected after it changes

    @example:608.2k:1
    Scenario: Wall of Tears bounces an attacker that is no longer a creature
      Given Alice controls "Grizzly Bears"
      And Bob controls "Wall of Tears"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Wall of Tears"
      And Alice applies the effect "Target creature becomes an enchantment." targeting "Grizzly Bears"
      And combat ends
      Then "Grizzly Bears" is in Alice's hand

  @cr:608.2m
  Rule: A spell that leaves the stack while resolving still finishes

    Scenario: The life is gained after the spell has exiled itself
      Given a custom card:
        """
        Fading Hymn {W}
        Instant
        Exile Fading Hymn. You gain 3 life.
        """
      And Alice has "Fading Hymn" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fading Hymn"
      Then "Fading Hymn" is in exile
      And Alice has 23 life

  @cr:608.2n
  Rule: A spell goes to the graveyard last of all

    Scenario: A spell does not count itself in the graveyard, but the next one does
      Given Alice has 2 "Accumulated Knowledge" in hand
      And Alice has unlimited mana
      When Alice casts and resolves the first "Accumulated Knowledge"
      Then Alice has 2 cards in hand
      And the first "Accumulated Knowledge" is in Alice's graveyard
      When Alice casts and resolves the second "Accumulated Knowledge"
      Then Alice has 3 cards in hand

  @cr:608.2p
  Rule: Abilities that watch for a resolution trigger when it is over

    @pending
    Scenario: The watcher counts the resolved spell in the graveyard
      Given a custom card:
        """
        Closing Bell {2}
        Artifact
        Whenever an instant spell you control resolves, if there are one or more cards in your graveyard, you gain 1 life.
        """
      And Alice controls "Closing Bell"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      Then Alice has 21 life

  @cr:608.3 @cr:608.3a
  Rule: A permanent spell enters under its controller's control

    Scenario: A stolen creature spell arrives on the thief's side
      Given Alice has "Memnite" in hand
      When Alice casts "Memnite"
      And Bob applies the effect "Gain control of target spell." targeting "Memnite"
      And the stack resolves
      Then "Memnite" is on the battlefield, controlled by Bob and owned by Alice

  @cr:608.3b
  Rule: A permanent spell with an illegal target fails, unless it can be a creature

    Scenario: An Aura whose target has gone never enters
      Given Alice controls "Grizzly Bears"
      And Alice has "Holy Strength" in hand
      And Alice has unlimited mana
      When Alice casts "Holy Strength" targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Holy Strength" is in Alice's graveyard
      And "Holy Strength" did not enter

    Scenario: A bestowed spell whose target has gone enters as a creature
      Given Alice controls "Grizzly Bears"
      And Alice has "Nyxborn Rollicker" in hand
      And Alice has unlimited mana
      When Alice casts "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Nyxborn Rollicker" is a 1/1 creature and on the battlefield

  @cr:608.3c
  Rule: An Aura spell enters on its target, under its caster's control

    Scenario: Pacifism on Bob's creature is Alice's
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Pacifism" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pacifism" targeting "Hill Giant"
      Then "Pacifism" is attached to "Hill Giant" and controlled by Alice

  @cr:608.3d
  Rule: A mutating spell merges with its target

    Scenario: Gemrazer and the Bears become one creature
      Given Alice controls "Grizzly Bears"
      And Alice has "Gemrazer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Gemrazer" using mutate targeting "Grizzly Bears"
      And Alice puts "Gemrazer" on top
      Then Alice controls 1 creature
      And Alice controls 1 4/4 creature with trample

  @cr:608.3e
  Rule: A permanent spell that cannot enter goes to the graveyard

    @example:608.3e:1
    Scenario: A Clone of Dryad Arbor goes to the graveyard when lands are kept out
      Given a custom card:
        """
        Salted Fields {2}{B}
        Enchantment
        Lands can't enter the battlefield.
        """
      And Bob controls "Dryad Arbor" and "Salted Fields"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Dryad Arbor"
      Then "Clone" is in Alice's graveyard
      And "Clone" did not enter

  @cr:608.3f
  Rule: A copy of a permanent spell enters as a token that was not created

    Scenario: Anointed Procession does not double it
      Given Alice controls "Anointed Procession"
      And Alice has "Grizzly Bears" and "Double Major" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice casts and resolves "Double Major" targeting "Grizzly Bears"
      Then Alice controls 1 token
      And the "Grizzly Bears" token is 2/2

  @cr:608.3g
  Rule: A delayed trigger from an ability on the stack is set up as the permanent enters

    Scenario: A dashed Rider returns at the end step
      Given Alice has "Flamerush Rider" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flamerush Rider" using dash
      And the game moves to the end step
      And the stack resolves
      Then "Flamerush Rider" is in Alice's hand

    Scenario: A countered dash sets nothing up
      Given Alice has "Flamerush Rider" in hand
      And Bob has "Cancel" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Flamerush Rider" using dash
      And Bob casts and resolves "Cancel" targeting "Flamerush Rider"
      And the game moves to the end step
      Then the stack is empty
      And "Flamerush Rider" is in Alice's graveyard

  @cr:608.2i
  Rule: What entered this turn is judged as it was then

    Scenario: Armory Mice count a token that is gone, and not a land
      Given Alice controls "Armory Mice"
      When Alice applies the effect "Create a Treasure token."
      And Alice taps the "Treasure" token for {W}
      And "Forest" enters under Alice's control
      Then "Armory Mice" is 3/1
      When "Grizzly Bears" enters under Alice's control
      Then "Armory Mice" is 3/3

  @cr:608.2i
  Rule: A look back at the turn goes by what a permanent was then

    Scenario: Only Alice's own nonartifact creatures that entered are counted
      When "Grizzly Bears" enters under Alice's control
      And "Ornithopter" enters under Alice's control
      And "Forest" enters under Alice's control
      And "Hill Giant" enters under Bob's control
      And Alice applies the effect "Gain control of target creature." targeting "Hill Giant"
      And Alice applies the effect "You gain 1 life for each nonartifact creature that entered the battlefield under your control this turn."
      Then Alice has 21 life

  @cr:608.2b
  Rule: Nothing is copied from a target that has become illegal

    Scenario: True Polymorph leaves the Bears alone when the Wurm is gone
      Given Alice controls "Grizzly Bears" and "Craw Wurm"
      And Alice has "True Polymorph" in hand
      And Alice has unlimited mana
      When Alice casts "True Polymorph" targeting "Grizzly Bears" and "Craw Wurm"
      And Bob applies the effect "Destroy target creature." targeting "Craw Wurm"
      And the stack resolves
      Then "Grizzly Bears" is 2/2
      And "True Polymorph" is in Alice's graveyard

  @cr:608.2b
  Rule: Legal targets are affected when only some are illegal

    Scenario: Arc Trail's second point still lands
      Given Bob controls "Grizzly Bears" and "Llanowar Elves"
      And Alice has "Arc Trail" in hand
      And Alice has unlimited mana
      When Alice casts "Arc Trail" targeting "Grizzly Bears" and "Llanowar Elves"
      And Bob applies the effect "Target creature gains hexproof until end of turn." targeting "Grizzly Bears"
      And the stack resolves
      Then "Llanowar Elves" died
      And "Grizzly Bears" has 0 damage

  @cr:608.2d
  Rule: A player can't choose to do what is impossible

    Scenario: With no untapped creature, Alice can't tap one for the life
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "You may tap an untapped creature you control. If you do, you gain 2 life."
      And Alice chooses yes
      And Alice applies the effect "You may tap an untapped creature you control. If you do, you gain 2 life."
      Then Alice has 22 life

    Scenario: A library of two can be milled for two, and the empty one can't
      Given Alice has 2 cards in library
      When Alice applies the effect "You may mill two cards. If you do, you gain 2 life."
      And Alice chooses yes
      And Alice applies the effect "You may mill two cards. If you do, you gain 2 life."
      Then Alice has 22 life

    Scenario: Two cards can't be exiled from the top of a library of one
      Given Alice has 3 cards in library
      When Alice applies the effect "You may exile the top two cards of your library. If you do, you gain 2 life."
      And Alice chooses yes
      And Alice applies the effect "You may exile the top two cards of your library. If you do, you gain 2 life."
      Then Alice has 22 life
      And Alice has 1 card in library

    Scenario: A creature and a land can't be sacrificed without the land
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "You may sacrifice a creature and a land. If you do, you gain 2 life."
      Then Alice has 20 life
      And "Grizzly Bears" is on the battlefield

    Scenario: Under Solemnity Alice can't choose to put a counter on her creature
      Given Alice controls "Grizzly Bears" and "Solemnity"
      When Alice applies the effect "You may put a -1/-1 counter on a creature you control. If you do, you gain 2 life."
      Then Alice has 20 life
      And Alice has no choice to make

    Scenario: With nothing to return, Alice gets no reward for returning it
      Given Alice has "Shock" in graveyard
      When Alice applies the effect "You may return a creature card from your graveyard to your hand. If you do, you gain 2 life."
      Then Alice has 20 life

  @cr:608.2c
  Rule: A later instruction counts only what the earlier one really did

    Scenario: Only the creature that was untapped is tapped this way
      Given Bob controls "Grizzly Bears" tapped
      And Bob controls "Hill Giant"
      When Alice applies the effect "Tap all creatures. You gain 1 life for each creature tapped this way."
      Then Alice has 21 life

    Scenario: Only the creatures that were tapped are untapped this way
      Given Alice controls 2 "Grizzly Bears" tapped
      And Alice controls "Hill Giant"
      When Alice applies the effect "Untap all creatures. You gain 1 life for each creature untapped this way."
      Then Alice has 22 life

    Scenario: Three counters are removed, whatever their kinds
      Given Alice controls "Hill Giant" with 2 +1/+1 counters
      And "Hill Giant" has 1 flying counter
      When Alice applies the effect "Remove all counters from target creature. You gain 1 life for each counter removed this way." targeting "Hill Giant"
      Then Alice has 23 life

    Scenario: The spell that can't be countered earns no life
      Given Alice has "Carnage Tyrant" in hand
      And Alice has unlimited mana
      When Alice casts "Carnage Tyrant"
      And Bob applies the effect "Counter target spell. If that spell is countered this way, you gain 3 life." targeting "Carnage Tyrant"
      Then Bob has 20 life
