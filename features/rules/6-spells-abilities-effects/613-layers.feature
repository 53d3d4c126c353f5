Feature: 613 Interaction of continuous effects

  @cr:613.1 @cr:613.1a
  Rule: Copying comes before every other change, whenever it happened

    Scenario: An earlier colour change and pump sit on top of a later copy
      Given Alice controls "Grizzly Bears"
      And Bob controls "Serra Angel"
      When Alice applies the effect "Target creature becomes blue until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "Target creature gets +1/+1 until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "Target creature you control becomes a copy of another target creature until end of turn." targeting "Grizzly Bears" and "Serra Angel"
      Then "Grizzly Bears" is 5/5, blue and named "Serra Angel"
      And "Grizzly Bears" is not white

  @cr:613.1b
  Rule: Control is settled before effects that depend on who controls what

    Scenario: A stolen creature swaps one side's older bonus for the other's
      Given Alice controls "Levitation"
      And Bob controls "Glorious Anthem" and "Grizzly Bears"
      And Alice has "Control Magic" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Control Magic" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 2/2
      And "Grizzly Bears" has flying

  @cr:613.1c
  Rule: Text changes come before the effects that the text makes

    @pending
    Scenario: A reworded Blood Moon makes Islands
      Given Alice controls "Blood Moon" and "Mutavault"
      And Alice has "Magical Hack" in hand
      And Alice's mana pool is {U}
      When Alice casts and resolves "Magical Hack" targeting "Blood Moon"
      And Alice chooses the type Mountain
      And Alice chooses the type Island
      Then "Mutavault" could produce {U}

  @cr:613.1d
  Rule: Types change before colours, abilities and size

    Scenario: A newly animated land picks up older effects on creatures
      Given Alice controls "Darkest Hour", "Levitation", "Glorious Anthem" and "Mutavault"
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      Then "Mutavault" is a 3/3 black creature
      And "Mutavault" has flying

  @cr:613.1e
  Rule: Colours change before abilities are removed or given

    Scenario: Humility does not undo a colour that an ability defines
      Given Alice controls "Transguild Courier"
      When "Humility" enters under Bob's control
      Then "Transguild Courier" has no abilities
      And "Transguild Courier" is red and green

  @cr:613.1f
  Rule: Abilities change after types and before size

    Scenario: A silenced lord stops pumping
      Given Alice controls "Goblin King" and "Goblin Piker"
      Then "Goblin Piker" is 3/2
      When Bob applies the effect "Target creature loses all abilities until end of turn." targeting "Goblin King"
      Then "Goblin Piker" is 2/1

    Scenario: A silenced changeling keeps its types
      Given Alice controls "Woodland Changeling" and "Goblin King"
      When Bob applies the effect "Target creature loses all abilities until end of turn." targeting "Woodland Changeling"
      Then "Woodland Changeling" is a 3/3 Goblin
      And "Woodland Changeling" has no abilities

    Scenario: An ability that cannot be had is not gained by a later effect
      Given Bob controls "Archetype of Courage"
      And Alice controls "Grizzly Bears"
      When Alice applies the effect "Target creature gains first strike and flying until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" has flying
      And "Grizzly Bears" does not have first strike

  @cr:613.1g
  Rule: Size is worked out last

    Scenario: An older bonus for fliers sees flying that is granted later
      Given Alice controls "Favorable Winds" and "Grizzly Bears"
      And Alice has "Flight" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flight" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3

  @cr:613.2 @cr:613.2a @cr:613.2c
  Rule: Copy effects and sizes chosen on arrival make up the copiable values

    Scenario: A copy of Primal Clay takes the shape chosen and not the pump
      Given Alice controls "Grizzly Bears"
      When "Primal Clay" enters under Bob's control
      And Bob chooses the option "2/2"
      And Bob applies the effect "Target creature gets +3/+3 until end of turn." targeting "Primal Clay"
      And Alice applies the effect "Target creature you control becomes a copy of another target creature until end of turn." targeting "Grizzly Bears" and "Primal Clay"
      Then "Grizzly Bears" is a 2/2 artifact creature
      And "Grizzly Bears" has flying

    Scenario: The later of two copy effects wins
      Given Alice controls "Grizzly Bears"
      And Bob controls "Serra Angel" and "Hill Giant"
      When Alice applies the effect "Target creature you control becomes a copy of another target creature until end of turn." targeting "Grizzly Bears" and "Serra Angel"
      And Alice applies the effect "Target creature you control becomes a copy of another target creature until end of turn." targeting "Grizzly Bears" and "Hill Giant"
      Then "Grizzly Bears" is 3/3 and named "Hill Giant"

  @cr:613.2b
  Rule: Being face down overrides even a later copy effect

    Scenario: A face-down creature that copies an Angel is still a blank 2/2
      Given Alice controls "Zoetic Cavern"
      And "Zoetic Cavern" is face down
      And Bob controls "Serra Angel"
      When Alice applies the effect "Target creature you control becomes a copy of another target creature until end of turn." targeting "Zoetic Cavern" and "Serra Angel"
      Then "Zoetic Cavern" is 2/2
      And "Zoetic Cavern" has no name
      When Alice applies the effect "Turn target face-down creature face up." targeting "Zoetic Cavern"
      Then "Zoetic Cavern" is 4/4

  @cr:613.3
  Rule: A defining ability applies first in its layer, however new it is

    Scenario: An older Darkest Hour overrides the Courier's colours
      Given Bob controls "Darkest Hour"
      When "Transguild Courier" enters under Alice's control
      Then "Transguild Courier" is black and monocolored

  @cr:613.4 @cr:613.4a
  Rule: A defined size is the starting point

    Scenario: An older base size overrides a newer Maro
      Given a custom card:
        """
        Level Field {2}
        Enchantment
        All creatures have base power and toughness 1/1.
        """
      And Bob controls "Level Field"
      And Alice has 4 cards in hand
      When "Maro" enters under Alice's control
      Then "Maro" is 1/1
      When Alice applies the effect "Destroy target enchantment." targeting "Level Field"
      Then "Maro" is 4/4

  @cr:613.4b @cr:613.4c
  Rule: Setting a size comes before bonuses and counters

    Scenario: A Frog keeps an earlier pump and counter
      Given Alice controls "Hill Giant" with 1 +1/+1 counter
      And Alice has "Giant Growth" and "Turn to Frog" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Hill Giant"
      And Alice casts and resolves "Turn to Frog" targeting "Hill Giant"
      Then "Hill Giant" is 5/5

  @cr:613.4d
  Rule: Switching comes last

    @example:613.4d:1
    Scenario: A later power bonus ends up in toughness
      Given Alice controls "Maritime Guard"
      When Alice applies the effect "Target creature gets +0/+1 until end of turn." targeting "Maritime Guard"
      And Alice applies the effect "Switch target creature's power and toughness until end of turn." targeting "Maritime Guard"
      Then "Maritime Guard" is 4/1
      When Alice applies the effect "Target creature gets +5/+0 until end of turn." targeting "Maritime Guard"
      Then "Maritime Guard" is 4/6

    @example:613.4d:2
    Scenario: A toughness bonus that ends comes out of power
      Given a custom card:
        """
        Low Wall {W}
        Enchantment
        Creatures you control get +0/+1.
        """
      And Alice controls "Maritime Guard" and "Low Wall"
      When Alice applies the effect "Switch target creature's power and toughness until end of turn." targeting "Maritime Guard"
      Then "Maritime Guard" is 4/1
      When Alice applies the effect "Destroy target enchantment." targeting "Low Wall"
      Then "Maritime Guard" is 3/1

    @example:613.4d:3
    Scenario: Two switches cancel
      Given Alice controls "Maritime Guard"
      And Alice has 2 "Twisted Image" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +0/+1 until end of turn." targeting "Maritime Guard"
      And Alice casts and resolves the first "Twisted Image" targeting "Maritime Guard"
      And Alice casts and resolves the second "Twisted Image" targeting "Maritime Guard"
      Then "Maritime Guard" is 1/4

  @cr:613.5
  Rule: The layers are reapplied at once after every change

    @example:613.5:1
    Scenario: Honor of the Pure follows a creature's colour
      Given Alice controls "Honor of the Pure" and "Walking Corpse"
      When Alice applies the effect "Target creature becomes white until end of turn." targeting "Walking Corpse"
      Then "Walking Corpse" is 3/3
      When Alice applies the effect "Target creature becomes red until end of turn." targeting "Walking Corpse"
      Then "Walking Corpse" is 2/2

    @example:613.5:2
    Scenario: Gray Ogre keeps three bonuses over a new base size
      Given a custom card:
        """
        High Wall {W}
        Enchantment
        Creatures you control get +0/+2.
        """
      And Alice controls "Gray Ogre" with 1 +1/+1 counter
      And Alice has "Titanic Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Titanic Growth" targeting "Gray Ogre"
      And "High Wall" enters under Alice's control
      Then "Gray Ogre" is 7/9
      When Alice applies the effect "Target creature has base power and toughness 0/1 until end of turn." targeting "Gray Ogre"
      Then "Gray Ogre" is 5/8

  @cr:613.5
  Rule: A static ability follows every change in what it counts, at once

    Scenario: Power follows the number of tapped creatures
      Given a custom card:
        """
        Weary Idol {3}
        Artifact Creature — Golem
        This creature gets +1/+0 for each tapped creature you control.
        1/1
        """
      And Alice controls "Weary Idol" and "Llanowar Elves"
      Then "Weary Idol" is 1/1
      When Alice taps "Llanowar Elves" for mana
      Then "Weary Idol" is 2/1

    Scenario: Toughness alone follows the cards in hand
      Given a custom card:
        """
        Paper Wall {3}
        Creature — Wall
        This creature gets +0/+1 for each card in your hand.
        0/1
        """
      And Alice controls "Paper Wall"
      Then "Paper Wall" is 0/1
      When Alice applies the effect "Draw two cards."
      Then "Paper Wall" is 0/3

    Scenario: A condition on an opponent's life turns on at the very number
      Given Alice controls "Guul Draz Vampire"
      And Bob has 12 life
      When Alice applies the effect "Target player loses 1 life." targeting Bob
      Then "Guul Draz Vampire" is 1/1
      When Alice applies the effect "Target player loses 1 life." targeting Bob
      Then "Guul Draz Vampire" is 3/2

    Scenario: Tarmogoyf grows as cards are milled
      Given Alice controls "Tarmogoyf"
      And the top of Bob's library is "Shock", "Forest"
      Then "Tarmogoyf" is 0/1
      When Alice applies the effect "Target player mills two cards." targeting Bob
      Then "Tarmogoyf" is 2/3

    Scenario: A comparison of two hands turns when either changes
      Given Alice controls "Secretkeeper"
      And Alice has 1 card in hand
      And Bob has 1 card in hand
      Then "Secretkeeper" is 2/2
      When Alice applies the effect "Draw a card."
      Then "Secretkeeper" is 4/4
      When Alice applies the effect "Target player draws a card." targeting Bob
      Then "Secretkeeper" is 2/2

    Scenario: A bonus for a black top card starts when a mill uncovers one
      Given Alice controls "Vampire Nocturnus"
      And the top of Alice's library is "Forest", "Doom Blade"
      Then "Vampire Nocturnus" is 3/3
      When Alice applies the effect "Mill a card."
      Then "Vampire Nocturnus" is 5/4

    Scenario: A bonus for untapped creatures goes when one taps
      Given Alice controls "Castle" and "Llanowar Elves"
      Then "Llanowar Elves" is 1/3
      When Alice taps "Llanowar Elves" for mana
      Then "Llanowar Elves" is 1/1

    Scenario: A bonus for its own turn comes and goes with the turn
      Given Alice controls "Skophos Reaver"
      Then "Skophos Reaver" is 4/3
      When the turn ends
      Then "Skophos Reaver" is 2/3

    Scenario: Serra Avatar follows its controller's life
      Given Alice controls "Serra Avatar"
      Then "Serra Avatar" is 20/20
      When Alice applies the effect "You lose 3 life."
      Then "Serra Avatar" is 17/17

    Scenario: A bonus for cards in exile follows the exile of a card from hand
      Given Alice controls "Crackling Drake"
      And Alice has "Shock" in hand
      Then "Crackling Drake" is 0/4
      When Alice applies the effect "Exile all cards from your hand."
      Then "Crackling Drake" is 1/4

    Scenario: A bonus for the greatest mana value in the graveyard follows a discard
      Given a custom card:
        """
        Grave Gauge {3}
        Artifact Creature — Golem
        This creature gets +X/+0, where X is the greatest mana value among cards in your graveyard.
        0/1
        """
      And Alice controls "Grave Gauge"
      And Alice has "Hill Giant" in hand
      Then "Grave Gauge" is 0/1
      When Alice applies the effect "Discard a card."
      Then "Grave Gauge" is 4/1

    Scenario: A limit that reads the hand moves as cards are drawn
      Given Alice controls "Ensnaring Bridge" and "Grizzly Bears"
      And Alice has 1 card in hand
      Then Alice cannot attack Bob with "Grizzly Bears"
      When Alice applies the effect "Draw a card."
      Then Alice can attack Bob with "Grizzly Bears"

  @cr:613.5
  Rule: An effect on cards outside the battlefield, or that counts them, keeps up as they move

    Scenario: A card gains flashback on arriving in the graveyard
      Given Alice controls "Lier, Disciple of the Drowned"
      And Alice has "Shock" in hand
      Then "Shock" does not have flashback
      When Alice applies the effect "Discard a card."
      Then "Shock" has flashback

    Scenario: A card's own characteristic-defining ability works in the zone that it moves to
      Given the top of Alice's library is "Woodland Changeling", "Maro"
      When Alice applies the effect "Draw two cards."
      Then "Woodland Changeling" is a Goblin
      And "Maro" is 2/2

    Scenario: A bonus for attackers starts with the attack and ends with combat
      Given Alice controls "Orcish Oriflamme" and "Serra Angel"
      Then "Serra Angel" is 4/4
      When Alice attacks Bob with "Serra Angel"
      Then "Serra Angel" is 5/4
      When combat ends
      Then "Serra Angel" is 4/4

    Scenario: A condition about an enchanted creature's status follows it
      Given a custom card:
        """
        Rest Charm {1}
        Enchantment — Aura
        Enchant creature
        Enchanted creature gets +0/+2 as long as it's untapped.
        """
      And Alice controls "Llanowar Elves"
      And Alice controls "Rest Charm" attached to "Llanowar Elves"
      Then "Llanowar Elves" is 1/3
      When Alice taps "Llanowar Elves" for mana
      Then "Llanowar Elves" is 1/1

    Scenario: Borrowed abilities follow the cards in graveyards
      Given Alice controls "Necrotic Ooze"
      And the top of Bob's library is "Prodigal Sorcerer"
      Then "Necrotic Ooze" has 0 activated abilities
      When Bob applies the effect "Mill a card."
      Then "Necrotic Ooze" has 1 activated ability

    Scenario: A rule made for the turn reaches a creature that comes to fit it
      Given Alice controls "Grizzly Bears"
      And Bob controls "Wind Drake"
      When Alice applies the effect "Creatures without flying can't block this turn."
      And Alice attacks Bob with "Grizzly Bears"
      And Alice applies the effect "Target creature loses flying until end of turn." targeting "Wind Drake"
      Then Bob cannot block "Grizzly Bears" with "Wind Drake"
      And "Grizzly Bears" is attacking

  @cr:613.6
  Rule: Each part of an effect applies in its own layer, to the same objects throughout

    @example:613.6:1
    Scenario: Wild Mongrel's new colour earns Crusade's bonus beside its own
      Given Alice controls "Crusade" and "Wild Mongrel"
      And Alice has 1 card in hand
      When Alice activates and resolves "Wild Mongrel"
      And Alice chooses white
      Then "Wild Mongrel" is 4/4 and white

    @example:613.6:2
    Scenario: Losing abilities removes Act of Treason's haste and not its theft
      Given Bob controls "Grizzly Bears"
      And Alice has "Act of Treason" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Act of Treason" targeting "Grizzly Bears"
      Then "Grizzly Bears" has haste
      When Bob applies the effect "Target creature loses all abilities until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" is controlled by Alice
      And "Grizzly Bears" does not have haste

    @example:613.6:3
    Scenario: Artifacts that have just become creatures still get the size
      Given Alice controls "Sol Ring" and "Ornithopter"
      When Alice applies the effect "All noncreature artifacts become 2/2 artifact creatures until end of turn."
      Then "Sol Ring" is a 2/2 creature
      And "Ornithopter" is 0/2

    @example:613.6:4
    Scenario: Svogthos takes whichever size was set last, plus its bonus
      Given Alice controls "Svogthos, the Restless Tomb"
      And Alice has 10 "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice applies the effect "Until end of turn, target land becomes a 3/3 creature that's still a land." targeting "Svogthos"
      And Alice applies the effect "Target creature gets +1/+1 until end of turn." targeting "Svogthos"
      Then "Svogthos" is 4/4
      When Alice activates and resolves "Svogthos"
      Then "Svogthos" is 11/11
      When Alice applies the effect "Exile target card from a graveyard." targeting the first "Grizzly Bears"
      Then "Svogthos" is 10/10
      When Alice applies the effect "Until end of turn, target land becomes a 3/3 creature that's still a land." targeting "Svogthos"
      Then "Svogthos" is 4/4

    Scenario: An animated Humility loses its ability and still sets sizes
      Given Alice controls "Opalescence", "Humility" and "Serra Angel"
      Then "Humility" is a 1/1 creature
      And "Humility" has no abilities
      And "Serra Angel" is 1/1

  @cr:613.7 @cr:613.7b
  Rule: Within a layer the later effect wins

    Scenario: The second colour change stands
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Target creature becomes blue until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "Target creature becomes red until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" is red and monocolored

    Scenario: A spell cast first but resolving last is the later effect
      Given Alice controls "Grizzly Bears"
      And Alice has "Mighty Leap" and "Turn to Frog" in hand
      And Alice has unlimited mana
      When Alice casts "Mighty Leap" targeting "Grizzly Bears"
      And Alice casts and resolves "Turn to Frog" targeting "Grizzly Bears"
      Then "Grizzly Bears" has flying

  @cr:613.7a
  Rule: A static effect is as new as its object or as the grant of its ability

    @example:613.7a:1
    Scenario: Rune of Flight stays later than the Hammer when the Hammer moves
      Given Alice controls "Colossus Hammer" and "Grizzly Bears"
      And Alice has "Rune of Flight" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rune of Flight" targeting "Colossus Hammer"
      And Alice activates and resolves "Colossus Hammer" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 12/12
      And "Grizzly Bears" has flying

  @cr:613.7c
  Rule: A counter is as new as the latest of its kind

    Scenario: A second flying counter brings flying back
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Put a flying counter on target creature." targeting "Grizzly Bears"
      And "Gravity Sphere" enters under Bob's control
      Then "Grizzly Bears" does not have flying
      When Alice applies the effect "Put a flying counter on target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" has flying

  @cr:613.7c
  Rule: A counter of another kind does not renew the timestamp of a keyword counter

    Scenario: A later +1/+1 counter does not bring back lost flying
      Given Alice controls "Grizzly Bears" with 1 flying counter
      When Alice applies the effect "Target creature loses flying until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "Put a +1/+1 counter on target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" does not have flying
      And "Grizzly Bears" is 3/3

  @cr:613.7d
  Rule: An object is as new as its arrival in its zone

    Scenario: Wonder reaching the graveyard beats an older Gravity Sphere
      Given Alice controls "Wonder", "Island" and "Grizzly Bears"
      And Bob controls "Gravity Sphere"
      When Bob applies the effect "Destroy target creature." targeting "Wonder"
      Then "Grizzly Bears" has flying

    Scenario: A Gravity Sphere arriving afterwards beats Wonder
      Given Alice controls "Island" and "Grizzly Bears"
      And Alice has "Wonder" in graveyard
      When "Gravity Sphere" enters under Bob's control
      Then "Grizzly Bears" does not have flying

  @cr:613.7e
  Rule: An attachment is as new as its last move

    Scenario: An old Equipment moved now beats a newer Gravity Sphere
      Given Alice controls "Cobbled Wings" and "Grizzly Bears"
      And Bob controls "Gravity Sphere"
      And Alice has unlimited mana
      When Alice activates and resolves "Cobbled Wings" targeting "Grizzly Bears"
      Then "Grizzly Bears" has flying

  @cr:613.7e
  Rule: Moving an attachment gives it a new timestamp

    Scenario: The Wings give flying again only once they move
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Cobbled Wings" attached to "Hill Giant"
      And Alice has unlimited mana
      When Alice applies the effect "Creatures you control lose flying until end of turn."
      And Alice activates and resolves "Cobbled Wings" targeting "Hill Giant"
      Then "Hill Giant" does not have flying
      When Alice activates and resolves "Cobbled Wings" targeting "Grizzly Bears"
      Then "Grizzly Bears" has flying

  @cr:613.7f
  Rule: Turning face up renews a permanent's timestamp

    Scenario: An old morph turned up now beats a newer Gravity Sphere
      Given a custom card:
        """
        Hidden Updraft {2}{U}
        Creature — Elemental
        Other creatures you control have flying.
        Morph {U}
        2/2
        """
      And Alice controls "Hidden Updraft" and "Grizzly Bears"
      And "Hidden Updraft" is face down
      And Alice has unlimited mana
      When "Gravity Sphere" enters under Bob's control
      And Alice turns "Hidden Updraft" face up
      Then "Grizzly Bears" has flying

  @cr:613.7g
  Rule: Transforming renews a permanent's timestamp

    Scenario: Village Watch transformed now grants haste over an older removal
      Given it is day
      And Alice controls "Village Watch" and "Young Wolf"
      When Bob applies the effect "All creatures lose haste until end of turn."
      And Alice applies the effect "It becomes night."
      Then "Young Wolf" has haste

  @cr:613.7m
  Rule: Objects arriving together are ordered active player first, each by their controller

    Scenario: Bob's Gravity Sphere is later than Alice's Levitation on her turn
      Given Alice controls "Grizzly Bears"
      And Alice has "Levitation" in graveyard
      And Bob has "Gravity Sphere" in graveyard
      When Alice applies the effect "Return all enchantment cards from all graveyards to the battlefield under their owners' control."
      Then "Levitation" is on the battlefield
      And "Grizzly Bears" does not have flying

    Scenario: Alice's Levitation is the later one on Bob's turn
      Given it is Bob's turn
      And Alice controls "Grizzly Bears"
      And Alice has "Levitation" in graveyard
      And Bob has "Gravity Sphere" in graveyard
      When Bob applies the effect "Return all enchantment cards from all graveyards to the battlefield under their owners' control."
      Then "Gravity Sphere" is on the battlefield
      And "Grizzly Bears" has flying

    Scenario: One player's two can go either way
      Given Alice controls "Grizzly Bears"
      When "Levitation" and "Gravity Sphere" enter together under Alice's control
      Then it is possible that "Grizzly Bears" has flying
      And it is possible that "Grizzly Bears" does not have flying

  @cr:613.7n
  Rule: An object's own static effect is older than the effect that brought it in

    Scenario: Rise from the Grave's black is added after the creature's own whitening
      Given a custom card:
        """
        Pale Herald {2}{W}
        Creature — Spirit
        Creatures you control are white.
        2/2
        """
      And Alice has "Pale Herald" in graveyard
      And Alice has "Rise from the Grave" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rise from the Grave" targeting "Pale Herald"
      Then "Pale Herald" is white and black

  @cr:613.8 @cr:613.8a
  Rule: An effect waits for one in its layer that changes what it covers or whether it exists

    Scenario: An older animation of Swamps waits for Urborg
      Given Alice controls "Kormus Bell" and "Plains"
      And Alice has "Urborg, Tomb of Yawgmoth" in hand
      When Alice plays "Urborg, Tomb of Yawgmoth"
      Then "Plains" is a 1/1 creature

    Scenario: An older lord's grant waits for the effect that silences the lord
      Given Alice controls "Goblin King" and "Goblin Piker"
      Then "Goblin Piker" has mountainwalk
      When Bob applies the effect "Target creature loses all abilities until end of turn." targeting "Goblin King"
      Then "Goblin Piker" does not have mountainwalk

  @cr:613.8a
  Rule: An effect that asks about an ability waits for the effect that grants it

    Scenario: The older bonus for fliers reaches a creature that a newer effect gives flying
      Given a custom card:
        """
        Wind Banner {2}
        Enchantment
        Creatures you control with flying have vigilance.
        """
      And Alice controls "Wind Banner" and "Grizzly Bears"
      Then "Grizzly Bears" does not have vigilance
      When Alice applies the effect "Target creature gains flying until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" has flying and vigilance

  @cr:613.8b
  Rule: Effects that wait on each other fall back to timestamps

    Scenario: The older of two opposed retypings goes first, leaving all Elves
      Given a custom card:
        """
        Goblin Masks {1}
        Enchantment
        All Elves are Goblins.
        """
      And a custom card:
        """
        Elf Masks {1}
        Enchantment
        All Goblins are Elves.
        """
      And Alice controls "Llanowar Elves" and "Goblin Piker"
      When "Goblin Masks" enters under Alice's control
      And "Elf Masks" enters under Alice's control
      Then Alice controls 2 Elf creatures
      And Alice controls no Goblin creatures

    Scenario: In the other order all are Goblins
      Given a custom card:
        """
        Goblin Masks {1}
        Enchantment
        All Elves are Goblins.
        """
      And a custom card:
        """
        Elf Masks {1}
        Enchantment
        All Goblins are Elves.
        """
      And Alice controls "Llanowar Elves" and "Goblin Piker"
      When "Elf Masks" enters under Alice's control
      And "Goblin Masks" enters under Alice's control
      Then Alice controls 2 Goblin creatures
      And Alice controls no Elf creatures

  @cr:613.8c
  Rule: Dependencies are worked out again after each effect

    Scenario: A link that appears only midway is still followed
      Given a custom card:
        """
        Bear Masks {1}
        Enchantment
        All Bears are Elves in addition to their other types.
        """
      And a custom card:
        """
        Elf Masks {1}
        Enchantment
        All Elves are Goblins in addition to their other types.
        """
      And a custom card:
        """
        Goblin Masks {1}
        Enchantment
        All Goblins are Zombies in addition to their other types.
        """
      And Alice controls "Bear Masks", "Goblin Masks" and "Grizzly Bears"
      When "Elf Masks" enters under Alice's control
      Then "Grizzly Bears" is a Bear Elf Goblin Zombie

  @cr:613.9
  Rule: One effect can override another or bring it into play

    @example:613.9:1
    Scenario: Sky Tether after Flight grounds the creature
      Given Alice controls "Grizzly Bears"
      And Alice controls "Flight" attached to "Grizzly Bears"
      And Alice has "Sky Tether" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sky Tether" targeting "Grizzly Bears"
      Then "Grizzly Bears" does not have flying

    @example:613.9:1
    Scenario: Flight after Sky Tether lifts it
      Given Alice controls "Grizzly Bears"
      And Alice controls "Sky Tether" attached to "Grizzly Bears"
      And Alice has "Flight" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flight" targeting "Grizzly Bears"
      Then "Grizzly Bears" has flying and defender

    @example:613.9:2
    Scenario: An Aura that whitens earns Crusade's bonus
      Given a custom card:
        """
        Chalk Cloak {W}
        Enchantment — Aura
        Enchant creature
        Enchanted creature is white.
        """
      And Alice controls "Crusade" and "Grizzly Bears"
      And Alice has "Chalk Cloak" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Chalk Cloak" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3

  @cr:613.10
  Rule: Effects on players apply after objects are worked out

    Scenario: A later Humility takes away the shroud that a creature gave its controller
      Given Bob controls "True Believer"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Shock" targeting Bob
      When "Humility" enters under Alice's control
      Then Alice can cast "Shock" targeting Bob

  @cr:613.11
  Rule: Effects on the rules apply last, in timestamp order

    Scenario: Spellbook after Null Profusion lifts the hand limit
      Given Alice controls "Null Profusion" and "Spellbook"
      And Alice has 5 cards in hand
      When the turn ends
      Then it is Bob's upkeep
      And Alice has 5 cards in hand

    Scenario: Null Profusion after Spellbook sets it to two
      Given Alice controls "Spellbook" and "Null Profusion"
      And Alice has 5 cards in hand
      When the turn ends
      Then Alice has 2 cards in hand

    Scenario: A ban on large attackers sees a later pump
      Given Bob controls "Ensnaring Bridge"
      And Bob has 2 cards in hand
      And Alice controls "Grizzly Bears"
      Then Alice can attack Bob with "Grizzly Bears"
      When "Glorious Anthem" enters under Alice's control
      Then Alice cannot attack Bob with "Grizzly Bears"

  @cr:613.1c
  Rule: A change of name is made after any copy effect

    Scenario: A renamed creature keeps its new name when it later becomes a copy
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Witness Protection" attached to "Grizzly Bears"
      When Alice applies the effect "Target creature becomes a copy of another target creature." targeting "Grizzly Bears" and "Hill Giant"
      Then "Grizzly Bears" is named "Legitimate Businessperson"
      And "Grizzly Bears" has mana value 4

  @cr:613.4c
  Rule: A bonus that goes by mana value follows a change of copiable values

    Scenario: Hero of the Dunes stops helping Bears that become a Craw Wurm
      Given Alice controls "Hero of the Dunes", "Grizzly Bears" and "Craw Wurm"
      Then "Grizzly Bears" is 3/2
      When Alice applies the effect "Target creature becomes a copy of another target creature until end of turn." targeting "Grizzly Bears" and "Craw Wurm"
      Then "Grizzly Bears" is 6/4

  @cr:613.8a
  Rule: An effect depends on another that changes what it counts or whether its condition holds

    Scenario: A land that has become a creature turns off an effect that needs there to be none
      Given a custom card:
        """
        Lonely Idol {2}
        Artifact
        As long as you control no creatures, this artifact is an enchantment in addition to its other types.
        """
      And Alice controls "Lonely Idol", "Forest" and "Living Plane"
      Then "Lonely Idol" is not an enchantment

  @cr:611.3a
  Rule: A static ability's effect follows the game from moment to moment

    Scenario: A bonus for having no cards in hand comes with the discard and goes with the draw
      Given a custom card:
        """
        Hollow Zealot {1}{B}
        Creature — Human
        This creature gets +2/+2 unless you have a card in your hand.
        1/1
        """
      And Alice controls "Hollow Zealot"
      And Alice has "Shock" in hand
      Then "Hollow Zealot" is 1/1
      When Alice applies the effect "Discard a card."
      Then "Hollow Zealot" is 3/3
      When Alice applies the effect "Draw a card."
      Then "Hollow Zealot" is 1/1

    Scenario: A bonus that needs its own turn and an untapped land follows both
      Given a custom card:
        """
        Dawn Picket {1}{W}
        Creature — Human
        During your turn, this creature gets +2/+2 as long as you control an untapped land.
        1/1
        """
      And Alice controls "Dawn Picket" and "Plains"
      Then "Dawn Picket" is 3/3
      When Alice taps "Plains" for mana
      Then "Dawn Picket" is 1/1
      When Alice applies the effect "Untap all lands."
      Then "Dawn Picket" is 3/3
      When the turn ends
      Then "Dawn Picket" is 1/1

    Scenario: A bonus for having gained life this turn starts with the gain and ends with the turn
      Given a custom card:
        """
        Glad Acolyte {1}{W}
        Creature — Human
        This creature gets +2/+2 as long as you gained life this turn.
        1/1
        """
      And Alice controls "Glad Acolyte"
      Then "Glad Acolyte" is 1/1
      When Alice applies the effect "You gain 1 life."
      Then "Glad Acolyte" is 3/3
      When the turn ends
      Then "Glad Acolyte" is 1/1

    Scenario: A bonus for cards exiled with it goes when the card leaves exile
      Given a custom card:
        """
        Relic Eater {1}{B}
        Creature — Horror
        {0}: Exile target card from a graveyard.
        This creature gets +1/+1 for each card exiled with it.
        1/1
        """
      And Alice controls "Relic Eater"
      And Bob has "Shock" in graveyard
      When Alice activates and resolves "Relic Eater" targeting "Shock"
      Then "Relic Eater" is 2/2
      When Bob applies the effect "Put target face-up exiled card into its owner's graveyard." targeting "Shock"
      Then "Relic Eater" is 1/1

    Scenario: A bonus for each spell cast this turn counts one that is still on the stack
      Given a custom card:
        """
        Spark Tallier {1}{R}
        Creature — Elemental
        This creature gets +1/+0 for each spell you've cast this turn.
        1/1
        """
      And Alice controls "Spark Tallier"
      And Alice has "Ornithopter" in hand
      When Alice casts "Ornithopter"
      Then "Spark Tallier" is 2/1
      When the turn ends
      Then "Spark Tallier" is 1/1
