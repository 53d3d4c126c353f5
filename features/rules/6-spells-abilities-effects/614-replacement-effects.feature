Feature: 614 Replacement effects

  @cr:614.1 @cr:614.1a
  Rule: An "instead" effect changes an event as it happens

    Scenario: Furnace of Rath doubles a Shock cast before it arrived
      Given Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts "Shock" targeting Bob
      And "Furnace of Rath" enters under Alice's control
      And the stack resolves
      Then Bob has 16 life

  @cr:614.1a
  Rule: A replacement of one kind of token leaves the others as they are

    Scenario: Only the creature tokens become Angels
      Given Alice controls "Divine Visitation"
      When Alice applies the effect "Create two 1/1 white Soldier creature tokens and a Treasure token."
      Then Alice controls 2 Angel tokens
      And Alice controls 1 Treasure token
      And Alice controls no Soldier tokens

  @cr:614.1b @cr:614.10
  Rule: Skipping replaces a step with nothing

    Scenario: Eon Hub leaves no upkeep for Phyrexian Arena
      Given it is Bob's end step
      And Alice controls "Eon Hub" and "Phyrexian Arena"
      When the game moves to Alice's main phase
      Then Alice has 20 life
      And Alice has 1 card in hand

    Scenario: A skip created during a combat waits for the next one
      Given Alice controls "Grizzly Bears"
      When the game moves to the beginning of combat step
      And Bob applies the effect "Target player skips their next combat phase." targeting Alice
      And Alice attacks Bob with "Grizzly Bears"
      And the game moves to Alice's next main phase
      Then Bob has 18 life
      And Alice cannot attack Bob with "Grizzly Bears"

  @cr:614.1c
  Rule: Enters-with, as-enters and enters-as text replaces the arrival

    Scenario: A 0/0 with counters is never on the battlefield without them
      When "Spike Feeder" enters under Alice's control
      Then the stack is empty
      And "Spike Feeder" is 2/2 and on the battlefield

    Scenario: Torpor Orb does not stop a Clone
      Given Bob controls "Torpor Orb" and "Serra Angel"
      When "Clone" enters under Alice's control
      And Alice copies "Serra Angel"
      Then "Clone" is 4/4

  @cr:614.1d
  Rule: Text saying how permanents enter replaces the arrival

    Scenario: Kismet brings an opposing creature in tapped and not its controller's
      Given Bob controls "Kismet"
      When "Grizzly Bears" enters under Alice's control
      And "Hill Giant" enters under Bob's control
      Then the stack is empty
      And "Grizzly Bears" is tapped
      And "Hill Giant" is untapped

  @cr:614.1e
  Rule: As-turned-face-up text replaces the turning

    Scenario: Hooded Hydra has its counters before it could die
      Given Alice controls "Hooded Hydra"
      And "Hooded Hydra" is face down
      And Alice has unlimited mana
      When Alice turns "Hooded Hydra" face up
      Then the stack is empty
      And "Hooded Hydra" is 5/5 and on the battlefield

  @cr:614.2
  Rule: A replacement can pick damage by its source

    Scenario: Torbran adds to red sources only
      Given Alice controls "Torbran, Thane of Red Fell" and "Prodigal Pyromancer"
      And Alice controls "Triskelion" with 1 +1/+1 counter
      When Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      And Alice activates and resolves "Triskelion" targeting Bob
      Then Bob has 16 life

  @cr:614.3
  Rule: A replacement from an ability can be set up early and lasts until used or expired

    Scenario: One regeneration shield stops one destruction
      Given Alice controls "Drudge Skeletons"
      And Alice has unlimited mana
      When Alice activates and resolves "Drudge Skeletons"
      And Bob applies the effect "Destroy target creature." targeting "Drudge Skeletons"
      Then "Drudge Skeletons" is on the battlefield
      When Bob applies the effect "Destroy target creature." targeting "Drudge Skeletons"
      Then "Drudge Skeletons" is in Alice's graveyard

    Scenario: An unused shield is gone next turn
      Given Alice controls "Drudge Skeletons"
      And Alice has unlimited mana
      When Alice activates and resolves "Drudge Skeletons"
      And the turn ends
      And Bob applies the effect "Destroy target creature." targeting "Drudge Skeletons"
      Then "Drudge Skeletons" is in Alice's graveyard

  @cr:614.4
  Rule: A replacement must exist before the event

    @example:614.4:1
    Scenario: Regenerating in response to Murder works
      Given Alice controls "Drudge Skeletons"
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Murder" targeting "Drudge Skeletons"
      And Alice activates and resolves "Drudge Skeletons"
      Then "Drudge Skeletons" is on the battlefield and tapped

    @example:614.4:1
    Scenario: A regeneration still on the stack is too late
      Given Alice controls "Drudge Skeletons"
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Drudge Skeletons"
      And Bob casts and resolves "Murder" targeting "Drudge Skeletons"
      Then "Drudge Skeletons" is in Alice's graveyard

  @cr:614.5
  Rule: Each replacement gets one go at an event

    @example:614.5:1
    Scenario: Two doublers turn two damage into eight
      Given Alice controls 2 "Gratuitous Violence" and "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And combat ends
      Then Bob has 12 life

    Scenario: Thought Reflection does not double its own draws
      Given Alice controls "Thought Reflection"
      When Alice applies the effect "Draw a card."
      Then Alice has 2 cards in hand

  @cr:614.6
  Rule: The replaced event never happens, and the new one can trigger abilities

    Scenario: Life gain turned into loss wakes the watcher of loss and not of gain
      Given Alice controls "Tainted Remedy" and "Exquisite Blood"
      And Bob controls "Ajani's Pridemate"
      When Bob applies the effect "You gain 3 life."
      And the stack resolves
      Then Bob has 17 life
      And Alice has 23 life
      And "Ajani's Pridemate" has not triggered

  @cr:614.7 @cr:614.7a
  Rule: With no event there is nothing to replace

    Scenario: Torbran adds nothing to a Blaze for zero
      Given Alice controls "Torbran, Thane of Red Fell"
      And Alice has 2 "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts and resolves the first "Blaze" with X=0 targeting Bob
      Then Bob has 20 life
      When Alice casts and resolves the second "Blaze" with X=1 targeting Bob
      Then Bob has 17 life

  @cr:614.7
  Rule: An event of size zero does not happen, so it is not made larger

    Scenario: No counters, no life and no tokens stay none
      Given Alice controls "Hardened Scales", "Angel of Vitality", "Chatterfang, Squirrel General" and "Grizzly Bears"
      When Alice applies the effect "Put X +1/+1 counters on target creature. You gain X life. Create X Treasure tokens. Draw a card." targeting "Grizzly Bears" with X=0
      Then "Grizzly Bears" has no counters
      And Alice has 20 life
      And Alice controls no tokens
      And Alice has 1 card in hand

  @cr:614.7a
  Rule: A source that would deal no damage deals none, so there is nothing to add to

    Scenario: Torbran adds nothing to a Blaze for 0, at a player or at a creature
      Given Alice controls "Torbran, Thane of Red Fell"
      And Bob controls "Hill Giant"
      And Alice has 2 "Blaze" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blaze" targeting Bob with X=0
      And Alice casts and resolves "Blaze" targeting "Hill Giant" with X=0
      Then Bob has 20 life
      And "Hill Giant" has 0 damage
      And Alice has 2 cards in graveyard

  @cr:614.8
  Rule: Regeneration swaps destruction for tapping, healing and leaving combat

    Scenario: A regenerated blocker is tapped, unhurt and out of combat
      Given Alice controls "Hill Giant"
      And Bob controls "Drudge Skeletons"
      And Bob has unlimited mana
      When Alice attacks Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Drudge Skeletons"
      And Bob activates and resolves "Drudge Skeletons"
      And combat damage is dealt
      Then "Drudge Skeletons" is on the battlefield and tapped
      And "Drudge Skeletons" is not blocking
      And "Drudge Skeletons" has 0 damage

    Scenario: Damage triggers still fire
      Given Alice controls "Fungusaur"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Alice applies the effect "Regenerate target creature." targeting "Fungusaur"
      And Bob casts and resolves "Lightning Bolt" targeting "Fungusaur"
      Then "Fungusaur" is 3/3 and on the battlefield

  @cr:614.9
  Rule: Redirection moves damage, unless its destination has gone

    Scenario: Carom moves one point to the Giant
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Carom" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Carom" targeting "Grizzly Bears" and "Hill Giant"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Grizzly Bears" has 1 damage
      And "Hill Giant" has 1 damage

    Scenario: With the Giant gone the Bears take it all
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Carom" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Carom" targeting "Grizzly Bears" and "Hill Giant"
      And Bob applies the effect "Exile target creature." targeting "Hill Giant"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's graveyard

  @cr:614.9
  Rule: Redirection for a set amount moves that much and leaves the rest

    Scenario: One of the Bolt's three points goes to the Wurm
      Given Alice controls "Craw Wurm"
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Alice applies the effect "The next 1 damage that would be dealt to you this turn is dealt to target creature instead." targeting "Craw Wurm"
      And Bob casts and resolves "Lightning Bolt" targeting Alice
      Then Alice has 18 life
      And "Craw Wurm" has 1 damage

  @cr:614.10a
  Rule: Skips queue up, and what was due next waits for a step that happens

    Scenario: Two Fatigues cost two draws
      Given Alice has 2 "Fatigue" in hand
      And Alice has unlimited mana
      When Alice casts and resolves the first "Fatigue" targeting Bob
      And Alice casts and resolves the second "Fatigue" targeting Bob
      And the game moves to Bob's main phase
      And the game moves to Bob's next main phase
      Then Bob has no cards in hand
      When the game moves to Bob's next main phase
      Then Bob has 1 card in hand

    Scenario: A next-upkeep trigger waits out Eon Hub
      Given Alice controls "Eon Hub"
      When Alice applies the effect "At the beginning of your next upkeep, you gain 3 life."
      And the game moves to Alice's next main phase
      Then Alice has 20 life
      When Alice applies the effect "Destroy target artifact." targeting "Eon Hub"
      And the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has 23 life

  @cr:614.10b
  Rule: What follows a skip happens first thing in whatever comes next

    @pending
    Scenario: Time Vault is untapped in the turn that follows the skipped one
      Given it is Bob's end step
      And Alice controls "Time Vault" tapped
      When the game moves to the next upkeep
      And Alice chooses yes
      Then it is Bob's upkeep
      And "Time Vault" is untapped

  @cr:614.11
  Rule: A draw can be replaced even with an empty library

    Scenario: Laboratory Maniac wins
      Given Alice controls "Laboratory Maniac"
      And Alice's library is empty
      When Alice applies the effect "Draw a card."
      Then Alice has won the game

  @cr:614.11a
  Rule: A replaced draw is finished before the next draw of the series

    Scenario: A card milled by the first dredge can be dredged for the second draw
      Given Alice has "Stinkweed Imp" in graveyard
      And the top of Alice's library is "Darkblast"
      When Alice applies the effect "Draw two cards."
      And Alice chooses yes for "Stinkweed Imp"
      And Alice chooses yes for "Darkblast"
      Then Alice has "Stinkweed Imp" and "Darkblast" in hand
      And Alice has 7 cards in graveyard

  @cr:614.11b
  Rule: What was to be done to a drawn card is not done to cards from a replacement

    Scenario: Sindbad discards nothing under Thought Reflection
      Given Alice controls "Sindbad" and "Thought Reflection"
      When Alice activates and resolves "Sindbad"
      Then Alice has 2 cards in hand
      And Alice has no cards in graveyard

    Scenario: Sindbad alone discards a nonland card
      Given Alice controls "Sindbad"
      When Alice activates and resolves "Sindbad"
      Then Alice has 1 card in graveyard

  @cr:614.12
  Rule: Arrival replacements look at the permanent as it will be on the battlefield

    @example:614.12:1
    Scenario: A token Voice of All gets a colour choice
      Given Alice controls "Voice of All" with red chosen
      And Alice has "Cackling Counterpart" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Voice of All"
      And Alice chooses green
      Then the "Voice of All" token has protection from green

    @example:614.12:2
    Scenario: Yixlid Jailer does not stop a returning Treefolk from entering tapped
      Given Bob controls "Yixlid Jailer"
      And Alice has "Scarwood Treefolk" in graveyard
      Then "Scarwood Treefolk" has no abilities
      When "Scarwood Treefolk" enters under Alice's control
      Then "Scarwood Treefolk" is tapped

    @example:614.12:3
    Scenario: Orb of Dreams does not tap itself
      When "Orb of Dreams" enters under Alice's control
      And "Grizzly Bears" enters under Alice's control
      Then "Orb of Dreams" is untapped
      And "Grizzly Bears" is tapped

    Scenario: Humility strips the Treefolk's text in time
      Given Bob controls "Humility"
      When "Scarwood Treefolk" enters under Alice's control
      Then "Scarwood Treefolk" is untapped and on the battlefield

  @cr:614.12
  Rule: A permanent is judged by what it will be on the battlefield

    Scenario: A creature that would enter tapped enters untapped when it is face down
      Given a custom card:
        """
        Shy Sloth {3}{G}
        Creature — Sloth
        This creature enters tapped.
        Morph {G}
        3/3
        """
      And Alice has "Shy Sloth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shy Sloth" face down
      Then "Shy Sloth" is untapped

    Scenario: A land that will be a creature enters tapped under Authority of the Consuls
      Given Bob controls "Authority of the Consuls"
      And Alice controls "Living Plane"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      Then "Forest" is tapped

    Scenario: A manifested instant enters as a creature
      Given the top of Alice's library is "Shock"
      When Alice applies the effect "Manifest the top card of your library."
      Then "Shock" is on the battlefield and 2/2

  @cr:614.12a
  Rule: An arrival choice is made before the permanent is there

    Scenario: A Clone is not among its own options
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      When "Clone" enters under Alice's control
      Then Alice must choose from "Grizzly Bears" and "Hill Giant"

  @cr:614.12b
  Rule: Choices for permanents entering together must be affordable together

    Scenario: At three life only one of two shock lands can be paid for
      Given Alice has 3 life
      When "Breeding Pool" and "Steam Vents" enter together under Alice's control
      Then Alice has not lost the game
      And Alice controls at least 1 tapped land
      And it is possible that Alice has 1 life

  @cr:614.13 @cr:614.13a
  Rule: An arrival may move other objects, but none that is arriving with it

    @example:614.13a:1
    Scenario: Sutured Ghoul cannot eat a Bear that returns beside it
      Given Alice has "Sutured Ghoul", "Runeclaw Bear" and "Hill Giant" in graveyard
      When "Sutured Ghoul" and "Runeclaw Bear" enter together under Alice's control
      Then Alice cannot choose "Runeclaw Bear"
      And Alice cannot choose "Sutured Ghoul"
      When Alice chooses "Hill Giant"
      Then "Sutured Ghoul" is 3/3
      And "Hill Giant" is in exile

  @cr:614.13b
  Rule: One object cannot be moved twice for an arrival

    @example:614.13b:1
    Scenario: One Bear feeds only one of two devour abilities
      Given a custom card:
        """
        Hungry Wilds {2}{R}
        Enchantment
        Whenever a player casts a red creature spell, it gains devour 5.
        """
      And Alice controls "Hungry Wilds" and "Runeclaw Bear"
      And Alice has "Thunder-Thrash Elder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Thunder-Thrash Elder"
      Then "Thunder-Thrash Elder" is not 9/9
      And it is possible that "Thunder-Thrash Elder" is 4/4
      And it is possible that "Thunder-Thrash Elder" is 6/6

  @cr:614.13c
  Rule: A card entering from the library is passed over when the top cards are taken

    @example:614.13c:1
    @pending
    Scenario: Ashiok exiles the two cards beneath Breeding Pool
      Given Alice controls "Ashiok, Wicked Manipulator" and "Future Sight"
      And the top of Alice's library is "Breeding Pool", "Grizzly Bears", "Hill Giant"
      When Alice plays "Breeding Pool"
      And Alice pays
      Then "Breeding Pool" is on the battlefield and untapped
      And Alice has "Grizzly Bears" and "Hill Giant" in exile
      And Alice has 20 life

  @cr:614.15
  Rule: A spell's own replacement applies before any other

    Scenario: A kicked Burst Lightning is raised to four and then doubled
      Given Alice controls "Furnace of Rath"
      And Alice has "Burst Lightning" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Burst Lightning" kicked targeting Bob
      Then Bob has 12 life

  @cr:614.16
  Rule: A doubler of effects also doubles what replacement effects make

    Scenario: Doubling Season doubles arrival counters and not a loyalty cost
      Given Alice controls "Doubling Season"
      When "Jace Beleren" enters under Alice's control
      And Alice activates and resolves the "+2" ability of "Jace Beleren"
      Then "Jace Beleren" has 8 loyalty

    Scenario: Kalitas's Zombie is doubled though lethal damage is no effect
      Given Alice controls "Kalitas, Traitor of Ghet" and "Anointed Procession"
      And Bob controls "Grizzly Bears"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Grizzly Bears"
      Then Alice controls 2 Zombie tokens

  @cr:614.16
  Rule: Counters from combat damage are not put on by an effect

    Scenario: Doubling Season leaves wither's counters alone in combat
      Given Alice controls "Boggart Ram-Gang"
      And Bob controls "Doubling Season" and "Wall of Stone"
      When Alice attacks Bob with "Boggart Ram-Gang"
      And Bob blocks "Boggart Ram-Gang" with "Wall of Stone"
      And combat damage is dealt
      Then "Wall of Stone" has 3 -1/-1 counters

  @cr:614.17 @cr:614.17a
  Rule: A "can't" stops later events and leaves earlier ones

    Scenario: Skullcrack stops the second gain and not the first
      Given Alice has "Skullcrack" in hand
      And Alice has unlimited mana
      When Bob applies the effect "You gain 5 life."
      And Alice casts and resolves "Skullcrack" targeting Bob
      And Bob applies the effect "You gain 5 life."
      Then Bob has 22 life

  @cr:614.17b
  Rule: A cost that needs an impossible event cannot be chosen

    Scenario: Platinum Emperion stops life payments while it is there
      Given Alice controls "Platinum Emperion" and "Greed"
      And Alice has unlimited mana
      Then Alice cannot activate "Greed"
      When Bob applies the effect "Destroy target creature." targeting "Platinum Emperion"
      Then Alice can activate "Greed"

  @cr:614.17c
  Rule: An event that cannot happen cannot be replaced by other effects

    Scenario: Forbidden life gain is not turned into loss
      Given Alice controls "Tainted Remedy"
      And Alice has "Skullcrack" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Skullcrack" targeting Bob
      And Bob applies the effect "You gain 5 life."
      Then Bob has 17 life

  @cr:614.17d
  Rule: A "can't" about arriving looks at the permanent as it will be

    Scenario: Tatterkite's own text refuses Grumgully's counter
      Given Alice controls "Grumgully, the Generous"
      When "Tatterkite" and "Grizzly Bears" enter together under Alice's control
      Then "Tatterkite" has no counters
      And "Grizzly Bears" has 1 +1/+1 counter
