Feature: Abilities

  @cr:113.1a @cr:113.10
  Rule: Objects have abilities from their text and can gain or lose them

    Scenario: Jump gives flying and Turn to Frog takes it
      Given Alice controls "Grizzly Bears" and "Wind Drake"
      And Alice has "Jump" and "Turn to Frog" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jump" targeting "Grizzly Bears"
      And Alice casts and resolves "Turn to Frog" targeting "Wind Drake"
      Then "Grizzly Bears" has flying
      And "Wind Drake" has no abilities

  @cr:113.1b
  Rule: A player can be given an ability

    Scenario: Hexproof shields Alice once the Leyline is out
      Given Bob has "Lightning Bolt" in hand
      And Alice has "Leyline of Sanctity" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      Then Bob can cast "Lightning Bolt" targeting Alice
      When Alice casts and resolves "Leyline of Sanctity"
      Then Bob cannot cast "Lightning Bolt" targeting Alice

  @cr:113.1c @cr:113.3b
  Rule: An activated ability is paid for and then waits on the stack as an object

    Scenario: The Pyromancer taps first and deals damage later
      Given Alice controls "Prodigal Pyromancer"
      When Alice activates "Prodigal Pyromancer" targeting Bob
      Then "Prodigal Pyromancer" is tapped
      And the stack has 1 object
      And Bob has 20 life
      When the stack resolves
      Then Bob has 19 life

  @cr:113.2
  Rule: An ability can affect other objects

    Scenario: Goblin Chieftain helps another Goblin
      Given Alice controls "Goblin Piker"
      And Alice has "Goblin Chieftain" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Goblin Chieftain"
      Then "Goblin Piker" is 3/2
      And "Goblin Chieftain" is 2/2

  @cr:113.2a
  Rule: A drawback is an ability too

    @example:113.2a:1
    Scenario: Losing all abilities lets Hulking Goblin block
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hulking Goblin"
      And Bob has "Turn to Frog" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      Then Bob cannot block "Grizzly Bears" with "Hulking Goblin"
      When Bob casts and resolves "Turn to Frog" targeting "Hulking Goblin"
      Then Bob can block "Grizzly Bears" with "Hulking Goblin"

  @cr:113.2b
  Rule: An additional cost counts as an ability

    Scenario: Muraganda Petroglyphs passes over Makeshift Mauler
      Given Alice controls "Muraganda Petroglyphs", "Makeshift Mauler" and "Grizzly Bears"
      Then "Makeshift Mauler" is 4/5
      And "Grizzly Bears" is 4/4

  @cr:113.2c
  Rule: Each instance of an ability works by itself

    Scenario: Two grants of the same trigger draw two cards
      Given Alice controls "Grizzly Bears"
      And a custom card:
        """
        Scholar's Mark {U}
        Enchantment
        Creatures you control have "Whenever this creature attacks, draw a card."
        """
      And Alice controls 2 "Scholar's Mark"
      When Alice attacks Bob with "Grizzly Bears"
      And the stack resolves
      Then Alice has 2 cards in hand

  @cr:113.2d @cr:113.3a
  Rule: A spell's instructions are followed on resolution and may act once or go on acting

    Scenario: Cerulean Wisps does nothing until it resolves, and only its color wears off
      Given Alice controls "Grizzly Bears" tapped
      And Alice has "Cerulean Wisps" in hand
      And Alice has unlimited mana
      When Alice casts "Cerulean Wisps" targeting "Grizzly Bears"
      Then "Grizzly Bears" is tapped and green
      When the stack resolves
      Then "Grizzly Bears" is untapped and blue
      When the turn ends
      Then "Grizzly Bears" is untapped and green

  @cr:113.3c
  Rule: A triggered ability goes on the stack after its event

    Scenario: Soul Warden's life waits to resolve
      Given Alice controls "Soul Warden"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      Then the stack is the triggered ability of "Soul Warden"
      And Alice has 20 life
      When the stack resolves
      Then Alice has 21 life

  @cr:113.3d
  Rule: A static ability holds just as long as its permanent is there

    Scenario: The bonus leaves with the anthem
      Given Alice controls "Glorious Anthem" and "Grizzly Bears"
      And Alice has "Disenchant" in hand
      And Alice has unlimited mana
      Then "Grizzly Bears" is 3/3
      When Alice casts and resolves "Disenchant" targeting "Glorious Anthem"
      Then "Grizzly Bears" is 2/2

  @cr:113.4
  Rule: Mana abilities skip the stack

    Scenario: The Elves' mana arrives at once
      Given Alice controls "Llanowar Elves"
      When Alice taps "Llanowar Elves" for mana
      Then Alice's mana pool is {G}
      And the stack is empty

  @cr:113.5
  Rule: Loyalty abilities are once a turn for each permanent

    Scenario: Ajani is spent for the turn, Jace is not
      Given Alice controls "Ajani Goldmane" and "Jace Beleren"
      When Alice activates and resolves the "+1" ability of "Ajani Goldmane"
      Then Alice cannot activate the "-1" ability of "Ajani Goldmane"
      And Alice can activate the "+2" ability of "Jace Beleren"

  @cr:113.6
  Rule: A permanent card's abilities ordinarily work only on the battlefield

    Scenario: Nothing comes of an anthem or a Soul Warden elsewhere
      Given Alice has "Glorious Anthem" in hand
      And Alice has "Soul Warden" in graveyard
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" is 2/2 and on the battlefield
      And Alice has 20 life

  @cr:113.6a
  Rule: A characteristic-defining ability works in every zone

    Scenario: Tarmogoyf has a size in the hand
      Given Alice has "Tarmogoyf" in hand
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      Then "Tarmogoyf" is 1/2

  @cr:113.6b
  Rule: An ability that names its zone works only there

    Scenario: Anger gives haste from the graveyard and not before
      Given Alice controls "Anger", "Mountain" and "Grizzly Bears"
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      Then "Grizzly Bears" does not have haste
      When Alice casts and resolves "Murder" targeting "Anger"
      Then "Grizzly Bears" has haste

  @cr:113.6c
  Rule: An ability that excludes a zone works in all the others

    Scenario: Grist is a creature until it enters
      Given Alice has "Grist, the Hunger Tide" in graveyard
      And Alice has "Raise Dead" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raise Dead" targeting "Grist, the Hunger Tide"
      Then "Grist, the Hunger Tide" is a creature
      When Alice casts and resolves "Grist, the Hunger Tide"
      Then "Grist, the Hunger Tide" is on the battlefield
      And "Grist, the Hunger Tide" is not a creature

  @cr:113.6d
  Rule: A card's own cost abilities work while it is being cast

    Scenario: Frogmite discounts itself
      Given Alice controls 2 "Ornithopter"
      And Alice's mana pool is {C}{C}
      And Alice has "Frogmite" in hand
      When Alice casts and resolves "Frogmite"
      Then "Frogmite" is on the battlefield

  @cr:113.6e
  Rule: Abilities about how a card is cast work where it is cast from

    Scenario: Flash works from the hand
      Given it is Bob's turn
      And Alice has "Benalish Knight" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      Then Alice can cast "Benalish Knight"
      And Alice cannot cast "Grizzly Bears"

  @cr:113.6f
  Rule: A permission to cast from a zone works in that zone

    Scenario: Squee is cast from exile
      Given Alice has "Squee, the Immortal" in exile
      And Alice has unlimited mana
      When Alice casts and resolves "Squee, the Immortal"
      Then "Squee, the Immortal" is on the battlefield

  @cr:113.6g
  Rule: Being uncounterable works on the stack

    Scenario: Carnage Tyrant shrugs off Counterspell
      Given Alice has "Carnage Tyrant" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Carnage Tyrant"
      And Bob casts and resolves "Counterspell" targeting "Carnage Tyrant"
      Then "Carnage Tyrant" is on the battlefield

  @cr:113.6h
  Rule: An ability about how a permanent enters works as it enters

    Scenario: A reanimated Diregraf Ghoul is tapped
      Given Alice has "Diregraf Ghoul" in graveyard
      And Alice has "Zombify" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Zombify" targeting "Diregraf Ghoul"
      Then "Diregraf Ghoul" is on the battlefield and tapped

  @cr:113.6i
  Rule: A ban on its own counters already works as a permanent enters

    Scenario: Tatterkite comes back without the counter
      Given Alice has "Tatterkite" in graveyard
      When Alice applies the effect "Return target creature card from your graveyard to the battlefield with a +1/+1 counter on it." targeting "Tatterkite"
      Then "Tatterkite" is on the battlefield
      And "Tatterkite" has no counters

  @cr:113.6j
  Rule: An ability works from the zone where its cost can be paid

    Scenario: Simian Spirit Guide makes mana from the hand
      Given Alice has "Simian Spirit Guide" in hand
      When Alice activates "Simian Spirit Guide"
      Then Alice's mana pool is {R}
      And "Simian Spirit Guide" is in exile

  @cr:113.6k
  Rule: A trigger condition works in whichever zone it can be met

    @example:113.6k:1
    Scenario: Absolver Thrull triggers on entering and again from exile
      Given Bob controls "Glorious Anthem", "Exploration" and "Grizzly Bears"
      And Alice has "Absolver Thrull", "Murder" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Absolver Thrull"
      And Alice targets "Glorious Anthem"
      Then "Glorious Anthem" is in Bob's graveyard
      When Alice casts and resolves "Murder" targeting "Absolver Thrull"
      Then "Absolver Thrull" is in exile
      When Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Exploration" is in Bob's graveyard

  @cr:113.6m
  Rule: An ability that moves its card out of a zone works only in that zone

    @example:113.6m:1
    Scenario: Reassembling Skeleton must be in the graveyard
      Given Alice controls "Reassembling Skeleton"
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      Then Alice cannot activate "Reassembling Skeleton"
      When Alice casts and resolves "Murder" targeting "Reassembling Skeleton"
      And Alice activates and resolves "Reassembling Skeleton"
      Then "Reassembling Skeleton" is on the battlefield and tapped

  @cr:113.7 @cr:113.7a
  Rule: An ability on the stack outlives its source, which is remembered as it last was

    Scenario: A murdered Pyromancer still deals its damage
      Given Alice controls "Prodigal Pyromancer"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When Alice activates "Prodigal Pyromancer" targeting Bob
      And Bob casts and resolves "Murder" targeting "Prodigal Pyromancer"
      Then "Prodigal Pyromancer" is in Alice's graveyard
      And Bob has 19 life

    Scenario: Its lifelink is remembered too
      Given Alice controls "Prodigal Pyromancer"
      And Alice controls "Basilisk Collar" attached to "Prodigal Pyromancer"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When Alice activates "Prodigal Pyromancer" targeting Bob
      And Bob casts and resolves "Murder" targeting "Prodigal Pyromancer"
      Then Alice has 21 life

  @cr:113.8
  Rule: A trigger stays with the player who controlled its source when it triggered

    Scenario: Stealing Soul Warden in response gains Bob nothing
      Given Alice controls "Soul Warden"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And Bob applies the effect "Gain control of target creature." targeting "Soul Warden"
      And the stack resolves
      Then Alice has 21 life
      And Bob has 20 life

  @cr:113.9
  Rule: Abilities are not spells, and need their own counters

    Scenario: Stifle works where Counterspell cannot
      Given Alice controls "Prodigal Pyromancer"
      And Bob has "Counterspell" and "Stifle" in hand
      And Bob has unlimited mana
      When Alice activates "Prodigal Pyromancer" targeting Bob
      Then Bob cannot cast "Counterspell" targeting the top of the stack
      When Bob casts and resolves "Stifle" targeting the top of the stack
      Then Bob has 20 life

  @cr:113.10a
  Rule: A granted ability brings its activation limits along

    Scenario: The granted ability works once a turn
      Given a custom card:
        """
        Healer's Oath {W}
        Enchantment
        Creatures you control have "{0}: You gain 1 life. Activate only once each turn."
        """
      And Alice controls "Healer's Oath" and "Grizzly Bears"
      When Alice activates and resolves "Grizzly Bears"
      Then Alice has 21 life
      And Alice cannot activate "Grizzly Bears"

  @cr:113.10b
  Rule: Losing an ability loses every instance

    Scenario: A twice-flying Drake is grounded by one effect
      Given Alice controls "Wind Drake"
      And Alice controls "Flight" attached to "Wind Drake"
      When Alice applies the effect "Target creature loses flying until end of turn." targeting "Wind Drake"
      Then "Wind Drake" does not have flying

  @cr:113.10c
  Rule: Between gaining and losing, the later effect wins

    Scenario: Flying comes, goes and comes again
      Given Alice controls "Grizzly Bears"
      And Alice has "Jump" and "Flight" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jump" targeting "Grizzly Bears"
      And Alice applies the effect "Target creature loses flying until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" does not have flying
      When Alice casts and resolves "Flight" targeting "Grizzly Bears"
      Then "Grizzly Bears" has flying

  @cr:113.11
  Rule: An ability an object cannot have cannot be added, though the rest of the effect works

    Scenario: Mighty Leap gives size but no flying
      Given Alice controls "Grizzly Bears"
      And Bob controls "Archetype of Imagination"
      And Alice has "Mighty Leap" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mighty Leap" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/4
      And "Grizzly Bears" does not have flying

    Scenario: Nor does a flying counter help
      Given Alice controls "Grizzly Bears" with 1 flying counter
      And Bob controls "Archetype of Imagination"
      Then "Grizzly Bears" does not have flying

  @cr:113.12 @example:113.12:1
  Rule: Setting a characteristic or stating a quality grants no ability

    Scenario: An Aura that grants flying costs the Bear its bonus
      Given Alice controls "Muraganda Petroglyphs" and "Runeclaw Bear"
      And Alice has "Flight" in hand
      And Alice has unlimited mana
      Then "Runeclaw Bear" is 4/4
      When Alice casts and resolves "Flight" targeting "Runeclaw Bear"
      Then "Runeclaw Bear" is 2/2

    Scenario: An Aura that makes it red and unblockable does not
      Given a custom card:
        """
        Crimson Veil {R}
        Enchantment — Aura
        Enchant creature
        Enchanted creature is red.
        Enchanted creature can't be blocked.
        """
      And Alice controls "Muraganda Petroglyphs" and "Runeclaw Bear"
      And Alice has "Crimson Veil" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Crimson Veil" targeting "Runeclaw Bear"
      Then "Runeclaw Bear" is 4/4 and red
