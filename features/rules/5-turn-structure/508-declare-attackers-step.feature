Feature: Declare attackers step

  @cr:508.1 @cr:508.1a
  Rule: Attackers must be untapped, and settled in or hasty, or the whole declaration fails

    Scenario: Only the ready and the hasty may attack
      Given Alice controls "Grizzly Bears"
      And Alice controls "Hill Giant" tapped
      And Alice controls "Craw Wurm" summoning sick
      And Alice controls "Raging Goblin" summoning sick
      Then Alice can attack Bob with "Grizzly Bears" and "Raging Goblin"
      And Alice cannot attack Bob with "Grizzly Bears" and "Hill Giant"
      And Alice cannot attack Bob with "Grizzly Bears" and "Craw Wurm"

  @cr:508.1a
  Rule: Only a creature of the active player is declared

    Scenario: An artifact, Bob's creature and a card in hand cannot attack
      Given Alice controls "Sol Ring" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Gray Ogre" in hand
      Then Alice can attack Bob with "Grizzly Bears"
      And Alice cannot attack Bob with "Sol Ring" because of rule 508.1a
      And Alice cannot attack Bob with "Hill Giant" because of rule 508.1a
      And Alice cannot attack Bob with "Gray Ogre" because of rule 508.1a

  @cr:508.1b
  Rule: Each attacker is given its own victim

    Scenario: One goes at Bob and one at Ajani
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Ajani Goldmane"
      When Alice attacks Bob with "Grizzly Bears"; "Ajani Goldmane" with "Hill Giant"
      And combat damage is dealt
      Then Bob has 18 life
      And "Ajani Goldmane" has 1 loyalty

  @cr:508.1c
  Rule: Restrictions are checked against the whole attack

    @example:508.1c:1
    Scenario: Two creatures that cannot attack alone attack together
      Given Alice controls "Mogg Flunkies" and "Jackal Familiar"
      Then Alice cannot attack Bob with "Mogg Flunkies"
      When Alice attacks Bob with "Mogg Flunkies" and "Jackal Familiar"
      And combat damage is dealt
      Then Bob has 15 life

  @cr:508.1d
  Rule: As many requirements must be met as restrictions allow, without paying costs

    @example:508.1d:1
    Scenario: With one attacker allowed it must be Juggernaut
      Given Alice controls "Juggernaut" and "Grizzly Bears"
      And Bob controls "Silent Arbiter"
      Then Alice cannot attack Bob with "Grizzly Bears"
      And Alice cannot attack Bob with "Juggernaut" and "Grizzly Bears"
      When the game moves to the declare attackers step
      Then "Juggernaut" is attacking
      And "Grizzly Bears" is not attacking

    Scenario: Juggernaut may stay home rather than pay a tax
      Given Alice controls "Juggernaut" and "Grizzly Bears"
      And Alice has unlimited mana
      And Bob controls "Ghostly Prison"
      Then Alice can attack Bob with "Grizzly Bears"

  @cr:508.1d
  Rule: Every requirement that can be obeyed with the others has to be

    Scenario: Both Juggernauts attack, with or without the Bears
      Given Alice controls "Juggernaut" called "left", "Juggernaut" called "right" and "Grizzly Bears"
      Then Alice can attack Bob with "left" and "right"
      And Alice cannot attack Bob with "left" because of rule 508.1d
      And Alice cannot attack Bob with "left" and "Grizzly Bears" because of rule 508.1d

    Scenario: With room for one attacker, either Juggernaut will do and the Bears will not
      Given Alice controls "Juggernaut" called "left", "Juggernaut" called "right" and "Grizzly Bears"
      And Bob controls "Silent Arbiter"
      Then Alice can attack Bob with "left"
      And Alice can attack Bob with "right"
      And Alice cannot attack Bob with "Grizzly Bears" because of rule 508.1d

  @cr:508.1f
  Rule: Attacking taps a creature, and not as a cost

    Scenario: The Bears tap and the Angel does not
      Given Alice controls "Grizzly Bears" and "Serra Angel"
      When Alice attacks Bob with "Grizzly Bears" and "Serra Angel"
      Then "Grizzly Bears" is tapped and attacking
      And "Serra Angel" is untapped and attacking

  @cr:508.1g
  Rule: Optional costs are chosen with the attack

    Scenario: An exerted Initiate is bigger
      Given Alice controls "Glory-Bound Initiate"
      When Alice attacks Bob with "Glory-Bound Initiate", exerting "Glory-Bound Initiate"
      And combat damage is dealt
      Then Bob has 16 life
      And Alice has 24 life

    Scenario: An unexerted one is not
      Given Alice controls "Glory-Bound Initiate"
      When Alice attacks Bob with "Glory-Bound Initiate"
      And combat damage is dealt
      Then Bob has 17 life
      And Alice has 20 life

  @cr:508.1g
  Rule: Only an attacker that offers it can be exerted

    Scenario: Neither a plain attacker nor a creature that stays home is exerted
      Given Alice controls "Glory-Bound Initiate" and "Grizzly Bears"
      Then Alice can attack Bob with "Glory-Bound Initiate", exerting "Glory-Bound Initiate"
      And Alice cannot attack Bob with "Grizzly Bears", exerting "Grizzly Bears" because of rule 508.1g
      And Alice cannot attack Bob with "Grizzly Bears", exerting "Glory-Bound Initiate" because of rule 508.1g

  @cr:508.1h @cr:508.1i @cr:508.1j
  Rule: Costs to attack are totalled and paid in full, with mana made on the spot

    Scenario: Four lands pay for two attackers
      Given Alice controls "Grizzly Bears", "Hill Giant" and 4 "Forest"
      And Bob controls "Ghostly Prison"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      Then Alice controls 4 tapped lands
      And Alice controls 2 attacking creatures

    Scenario: Three lands pay for only one
      Given Alice controls "Grizzly Bears", "Hill Giant" and 3 "Forest"
      And Bob controls "Ghostly Prison"
      Then Alice cannot attack Bob with "Grizzly Bears" and "Hill Giant" for lack of mana
      And Alice can attack Bob with "Grizzly Bears"

  @cr:508.1k
  Rule: A creature is attacking from the declaration to the end of combat

    Scenario: Divine Verdict has a target only in that time
      Given Alice controls "Grizzly Bears"
      And Bob has "Divine Verdict" in hand
      And Bob has unlimited mana
      Then Bob cannot cast "Divine Verdict" targeting "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      Then Bob can cast "Divine Verdict" targeting "Grizzly Bears"
      When combat ends
      Then Bob cannot cast "Divine Verdict" targeting "Grizzly Bears"

  @cr:508.1m @cr:508.2 @cr:508.2b
  Rule: Attack triggers, and those from declaring, are stacked together before priority

    Scenario: A tap trigger may be put above or below an attack trigger
      Given a custom card:
        """
        Drill Sergeant {1}{R}
        Creature — Goblin
        Whenever this creature becomes tapped, you gain 1 life.
        2/2
        """
      And Alice controls "Drill Sergeant" and "Goblin Guide"
      When Alice attacks Bob with "Drill Sergeant" and "Goblin Guide"
      And Alice orders "Drill Sergeant" to resolve first
      Then the stack is the triggered ability of "Drill Sergeant" and the triggered ability of "Goblin Guide"
      And Alice has priority

  @cr:508.2a
  Rule: An attack trigger looks at the creature only as it is declared

    @example:508.2a:1
    Scenario: A blue attacker turned green later is safe
      Given a custom card:
        """
        Bramble Snare {B}
        Enchantment
        Whenever a green creature attacks, destroy that creature at end of combat.
        """
      And Bob controls "Bramble Snare"
      And Alice controls "Wind Drake" and "Grizzly Bears"
      When Alice attacks Bob with "Wind Drake" and "Grizzly Bears"
      And the stack resolves
      And Bob applies the effect "Target creature becomes green until end of turn." targeting "Wind Drake"
      And combat ends
      Then "Grizzly Bears" is in Alice's graveyard
      And "Wind Drake" is on the battlefield

  @cr:508.3 @cr:508.3a
  Rule: "Whenever a creature attacks" is for declared attackers

    Scenario: Caltrops spares the Hero's Soldiers
      Given Alice controls "Hero of Bladehold"
      And Bob controls "Caltrops"
      When Alice attacks Bob with "Hero of Bladehold"
      And the stack resolves
      Then "Caltrops" has triggered 1 time
      And Alice controls 2 attacking Soldier tokens

    Scenario: "Attacks you" does not cover your planeswalker
      Given Alice controls "Wind Drake" and "Serra Angel"
      And Bob controls "Raking Canopy" and "Jace Beleren"
      When Alice attacks Bob with "Serra Angel"; "Jace Beleren" with "Wind Drake"
      And the stack resolves
      Then "Serra Angel" is in Alice's graveyard
      And "Wind Drake" is on the battlefield

  @cr:508.3b
  Rule: "Is attacked" triggers once however many attack

    Scenario: The Curse makes one Gold for two attackers
      Given a custom card:
        """
        Curse of Tolls {R}
        Enchantment — Aura Curse
        Enchant player
        Whenever enchanted player is attacked, create a Gold token.
        """
      And Alice controls "Curse of Tolls" attached to Bob
      And Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And the stack resolves
      Then Alice controls 1 Gold token

  @cr:508.3c
  Rule: "Attacks with" looks for the described creature among that player's attackers

    Scenario: Only the Goblin counts
      Given a custom card:
        """
        Goblin Banner {R}
        Enchantment
        Whenever you attack with a Goblin, you gain 1 life.
        """
      And Alice controls "Goblin Banner", "Goblin Piker" and "Grizzly Bears"
      When Alice attacks Bob with "Goblin Piker" and "Grizzly Bears"
      And the stack resolves
      Then Alice has 21 life

  @cr:508.3d
  Rule: "Whenever you attack" triggers once for the whole attack

    Scenario: Two attackers give one life
      Given a custom card:
        """
        War Banner {R}
        Enchantment
        Whenever you attack, you gain 1 life.
        """
      And Alice controls "War Banner", "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And the stack resolves
      Then Alice has 21 life

  @cr:508.3e
  Rule: "Attacks a player" triggers for each player attacked and not for planeswalkers

    Scenario: Bob counts and Carol's Jace does not
      Given the players are Alice, Bob and Carol
      And a custom card:
        """
        Feud Banner {R}
        Enchantment
        Whenever you attack a player, you gain 1 life.
        """
      And Alice controls "Feud Banner", "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And Carol controls "Jace Beleren"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"; "Jace Beleren" with "Craw Wurm"
      And the stack resolves
      Then Alice has 21 life

  @cr:508.3f @cr:509.3g
  Rule: "Attacks and isn't blocked" triggers when blockers are declared

    Scenario: The Eternal draws in the declare blockers step
      Given Alice controls "Eternal of Harsh Truths"
      When Alice attacks Bob with "Eternal of Harsh Truths"
      Then the stack is empty
      When the game moves to the declare blockers step
      And the stack resolves
      Then Alice has 1 card in hand

    Scenario: Killing its blocker does not earn the card
      Given Alice controls "Eternal of Harsh Truths"
      And Bob controls "Grizzly Bears"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Eternal of Harsh Truths"
      And Bob blocks "Eternal of Harsh Truths" with "Grizzly Bears"
      And Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      And combat ends
      Then "Grizzly Bears" is in Bob's graveyard
      And Alice has no cards in hand

  @cr:508.4
  Rule: A creature that enters attacking is aimed by its controller

    Scenario: Brimaz's Cat goes after Jace
      Given Alice controls "Brimaz, King of Oreskos"
      And Bob controls "Jace Beleren"
      When Alice attacks Bob with "Brimaz, King of Oreskos"
      And the stack resolves
      And Alice chooses "Jace Beleren"
      And combat damage is dealt
      Then "Jace Beleren" has 2 loyalty
      And Bob has 17 life

  @cr:508.4
  Rule: Only a creature of the attacking player enters attacking, and only in combat

    Scenario: A token made attacking in a main phase does not attack
      When Alice applies the effect "Create a 1/1 white Soldier creature token that's tapped and attacking."
      Then the "Soldier" token is tapped
      And the "Soldier" token is not attacking

    Scenario: The defending player's token does not attack
      Given Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob applies the effect "Create a 1/1 white Soldier creature token that's tapped and attacking."
      Then the "Soldier" token is not attacking

  @cr:508.4c
  Rule: It is free of attack restrictions and costs

    Scenario: Soldiers join past Silent Arbiter
      Given Alice controls "Hero of Bladehold"
      And Bob controls "Silent Arbiter"
      When Alice attacks Bob with "Hero of Bladehold"
      And the stack resolves
      Then Alice controls 3 attacking creatures

  @cr:508.5 @cr:508.5a
  Rule: The defending player is the one behind whatever that creature attacks

    Scenario: Attacking Carol's Jace makes Carol the one
      Given the players are Alice, Bob and Carol
      And Alice controls "Goblin Guide" and "Grizzly Bears"
      And Carol controls "Jace Beleren"
      And the top of Bob's library is "Forest"
      And the top of Carol's library is "Island"
      When Alice attacks "Jace Beleren" with "Goblin Guide"; Bob with "Grizzly Bears"
      And the stack resolves
      Then "Island" is in Carol's hand
      And Bob has no cards in hand

    Scenario: It is remembered after the attacker dies
      Given Alice controls "Goblin Guide"
      And the top of Bob's library is "Forest"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Goblin Guide"
      And Bob casts and resolves "Shock" targeting "Goblin Guide"
      Then "Goblin Guide" is in Alice's graveyard
      And "Forest" is in Bob's hand

  @cr:508.6
  Rule: A player has attacked another only by declaring an attacker against them

    Scenario: Attacking Carol's Jace is not attacking Carol
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Carol controls "Jace Beleren"
      When Alice attacks Bob with "Grizzly Bears"; "Jace Beleren" with "Hill Giant"
      And Alice applies the effect "Each player you attacked this turn loses 1 life."
      Then Bob has 19 life
      And Carol has 20 life

  @cr:508.7 @cr:508.7a @cr:508.7b
  Rule: A redirected attacker does not attack anew or pay to

    Scenario: The Drake is turned on Carol past her Prison and Canopy
      Given the players are Alice, Bob and Carol
      And Alice controls "Wind Drake"
      And Carol controls "Ghostly Prison" and "Raking Canopy"
      And Bob has "Portal Mage" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Wind Drake"
      And Bob casts and resolves "Portal Mage"
      And Bob chooses Carol
      And combat damage is dealt
      Then Carol has 18 life
      And Bob has 20 life
      And "Wind Drake" is on the battlefield

  @cr:508.7c
  Rule: It cannot be redirected at its own side

    Scenario: Alice is not among the choices
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Bob has "Portal Mage" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob casts and resolves "Portal Mage"
      And Bob targets "Grizzly Bears"
      Then Bob cannot choose Alice
      And Bob can choose Carol

  @cr:508.8
  Rule: With no attackers the blockers and damage steps are skipped

    Scenario: Combat goes straight to its end
      Given Alice controls "Grizzly Bears"
      When the game moves to the declare attackers step
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's end of combat step

    Scenario: They still happen if the attacker has died
      Given Alice controls "Grizzly Bears"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's declare blockers step

  @cr:508.4b
  Rule: A creature sent against a player who has left the game does not attack

    Scenario: The Ninja arrives after Bob has conceded
      Given the players are Alice, Bob and Carol
      And Alice controls "Memnite" and "Grizzly Bears"
      And Alice has "Ninja of the Deep Hours" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Memnite"; Carol with "Grizzly Bears"
      And the game moves to the declare blockers step
      And Alice activates "Ninja of the Deep Hours" returning "Memnite"
      And Bob concedes
      And the stack resolves
      Then "Ninja of the Deep Hours" is on the battlefield and tapped
      And "Ninja of the Deep Hours" is not attacking

  @cr:506.2
  Rule: In a two-player game the nonactive player is the defending player for all of combat

    Scenario: Mercadia's Downfall counts Bob's nonbasic lands, not Alice's
      Given Alice controls "Grizzly Bears" and "Taiga"
      And Bob controls 2 "Tundra" and "Island"
      And Alice has "Mercadia's Downfall" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Alice casts and resolves "Mercadia's Downfall"
      Then "Grizzly Bears" is 4/2

  @cr:508.5
  Rule: The defending player of a creature that has left combat is the one it attacked

    Scenario: Carol still loses the life when the attacker is removed from combat
      Given the players are Alice, Bob and Carol
      And Alice controls "Silent Skimmer"
      When Alice attacks Carol with "Silent Skimmer"
      And Bob applies the effect "Remove target attacking creature from combat." targeting "Silent Skimmer"
      And the stack resolves
      Then Carol has 18 life
      And Bob has 20 life
