Feature: Turns, combat and the answers that players may give

  @cr:104.4b
  Rule: A mandatory loop is a draw when it comes back to the same position, whatever it does on the way

    Scenario: Life is gained and lost again for ever
      Given a custom card:
        """
        Tidal Ledger {2}
        Enchantment
        Whenever you gain life, you lose 1 life.
        Whenever you lose life, you gain 1 life.
        """
      And Alice controls "Tidal Ledger"
      When Alice applies the effect "You gain 1 life."
      And the stack resolves
      Then the game is a draw

    Scenario: Each token dies and is replaced by another
      Given a custom card:
        """
        Mayfly Pond {2}
        Enchantment
        Whenever a creature you control dies, create a 0/0 green Insect creature token.
        """
      And Alice controls "Mayfly Pond" and "Grizzly Bears"
      When Alice applies the effect "Destroy all creatures."
      And the stack resolves
      Then the game is a draw

    Scenario: The loop only starts to repeat once a long library has run out
      Given a custom card:
        """
        Grinding Ledger {2}
        Enchantment
        Whenever you gain life, you lose 1 life.
        Whenever you lose life, mill a card and you gain 1 life.
        """
      And Alice controls "Grinding Ledger"
      And Alice has 70 cards in library
      When Alice applies the effect "You gain 1 life."
      And the stack resolves
      Then the game is a draw
      And Alice has 70 cards in graveyard

  @cr:104.4b
  Rule: A long chain of triggers that is getting somewhere is no draw

    Scenario: A hundred cards are milled one at a time
      Given a custom card:
        """
        Slow Leak {2}
        Enchantment
        Whenever a card is put into your graveyard from anywhere, mill a card.
        """
      And Alice controls "Slow Leak"
      And Alice has 100 cards in library
      When Alice applies the effect "Mill a card."
      And the stack resolves
      Then the game is not over
      And Alice has 100 cards in graveyard

    Scenario: Eighty counters are removed one at a time
      Given a custom card:
        """
        Sand Shade {2}
        Creature — Spirit
        Whenever this creature becomes tapped, untap it.
        Whenever this creature becomes untapped, if it has a charge counter on it, remove a charge counter from it and tap it.
        1/1
        """
      And Alice controls "Sand Shade" with 80 charge counters
      When Alice applies the effect "Tap all creatures."
      And the stack resolves
      Then the game is not over
      And "Sand Shade" has no counters

  @cr:104.4b
  Rule: A loop with an optional action in it is no draw, however long it is kept up

    Scenario: Alice goes round four times, with seventy triggers in each round, and then stops
      Given a custom card:
        """
        Patient Ledger {2}
        Enchantment
        Whenever you gain life, you may pay 1 life. If you do, you gain 1 life.
        """
      And a custom card:
        """
        Idle Bell {1}
        Artifact
        Whenever an opponent gains life, untap this artifact.
        """
      And Alice controls "Patient Ledger"
      And Bob controls 70 "Idle Bell"
      When Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice pays
      And Alice pays
      And Alice pays
      And Alice declines
      Then the game is not over
      And Alice gained life 4 times

  @cr:700.2b @cr:700.2d
  Rule: A triggered ability gets as many different legal modes as it asks for

    Background:
      Given a custom card:
        """
        Market Crier {2}
        Creature — Human
        When this creature enters, choose two —
        • You gain 1 life.
        • You gain 2 life.
        • You gain 4 life.
        • Destroy target enchantment.
        1/1
        """

    Scenario: Two different modes are chosen
      When "Market Crier" enters under Alice's control
      Then Alice can choose modes 1 and 3
      And Alice cannot choose modes 1 and 1 because of rule 700.2
      And Alice cannot choose modes 1, 2 and 3 because of rule 700.2
      And Alice cannot choose mode 1 because of rule 700.2

    Scenario: A mode without a target is not one of them
      When "Market Crier" enters under Alice's control
      Then Alice cannot choose modes 1 and 4 because of rule 700.2

  @cr:608.2d
  Rule: A choice is made among what is offered

    Scenario: A number outside the range is refused
      When Alice applies the effect "Choose a number between 2 and 4. You gain that much life."
      Then Alice cannot choose 1
      And Alice cannot choose 5
      And Alice can choose 2
      And Alice can choose 4

    Scenario: A die has no seventh face
      When Alice applies the effect "Roll a d6. You gain life equal to the result."
      Then Alice cannot roll 7
      And Alice can roll 6

    Scenario: A color that is not offered is refused
      When Alice applies the effect "Add {R} or {G}."
      Then Alice cannot choose blue
      And Alice can choose green

    Scenario: A land type is not a creature type
      When "Adaptive Automaton" enters under Alice's control
      Then Alice cannot choose the type Forest
      And Alice can choose the type Goblin

  @cr:701.21a
  Rule: A player sacrifices only their own permanents

    Scenario: Alice cannot give up Bob's creature
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Wall of Wood"
      When Alice applies the effect "Sacrifice a creature."
      Then Alice cannot sacrifice "Wall of Wood" because of rule 701.21a

  @cr:614.13a
  Rule: A creature cannot enter as a copy of one that enters with it

    Scenario: Clone is offered only what is already there
      Given Alice controls "Grizzly Bears"
      When "Clone" and "Hill Giant" enter together under Alice's control
      Then Alice cannot copy "Hill Giant" because of rule 614.13a
      And Alice can copy "Grizzly Bears"

  @cr:115.1
  Rule: A triggered ability's target has to be a legal one

    Scenario: A creature with hexproof and a land are both refused
      Given Bob controls "Gladecover Scout", "Hill Giant" and "Forest"
      When "Flametongue Kavu" enters under Alice's control
      Then Alice cannot target "Gladecover Scout" because of rule 702.11b
      And Alice cannot target "Forest" because of rule 115.1

  @cr:601.2d @cr:510.1
  Rule: A division uses the whole amount

    Scenario: Each target of a trigger gets at least one
      Given Bob controls "Hill Giant"
      When "Inferno Titan" enters under Alice's control
      And Alice targets "Hill Giant" and Bob
      Then Alice cannot assign 0 damage to "Hill Giant" and 3 damage to Bob because of rule 601.2d
      And Alice cannot assign 1 damage to "Hill Giant" and 1 damage to Bob because of rule 601.2d
      And Alice can assign 1 damage to "Hill Giant" and 2 damage to Bob

    Scenario: Five damage among three targets is split every way that gives each some
      Given a custom card:
        """
        Spark Crier {2}
        Creature — Human
        When this creature enters, it deals 5 damage divided as you choose among one, two, or three targets.
        1/1
        """
      And Bob controls "Wall of Stone" and "Wall of Ice"
      When "Spark Crier" enters under Alice's control
      And Alice targets "Wall of Stone", "Wall of Ice" and Bob
      And the stack resolves
      Then it is possible that Bob has 17 life
      And it is possible that Bob has 19 life
      And it is possible that "Wall of Stone" has 3 damage
      And "Wall of Ice" does not have 0 damage

    Scenario: Sixty combat damage is shared among five blockers in some way
      Given a custom card:
        """
        Hill Colossus {9}
        Creature — Giant
        60/60
        """
      And Alice controls "Hill Colossus"
      And Bob controls 5 "Darksteel Myr"
      When Alice attacks Bob with "Hill Colossus"
      And Bob blocks "Hill Colossus" with 5 "Darksteel Myr"
      And combat damage is dealt
      And Alice takes any one answer
      Then Bob has 20 life
      And it is Alice's combat damage step

    Scenario: Forty damage from a trigger is shared among five targets in some way
      Given a custom card:
        """
        Storm Crier {2}
        Creature — Human
        Lifelink
        When this creature enters, it deals 40 damage divided as you choose among any number of target creatures your opponents control.
        1/1
        """
      And Bob controls 5 "Darksteel Myr"
      When "Storm Crier" enters under Alice's control
      And Alice targets 5 "Darksteel Myr"
      And Alice takes any one answer
      And the stack resolves
      Then Alice has 60 life

  @cr:115.7d
  Rule: Each new target has to be legal for its own place in the text

    Background:
      Given a custom card:
        """
        Split Verdict {1}
        Instant
        Destroy target creature and target land.
        """
      And Bob controls "Grizzly Bears", "Hill Giant", "Forest" and "Island"
      And Alice has "Split Verdict" and "Twincast" in hand
      And Alice has unlimited mana

    Scenario: The creature and the land cannot trade places
      When Alice casts "Split Verdict" targeting "Grizzly Bears" and "Forest"
      And Alice casts "Twincast" targeting "Split Verdict"
      And "Twincast" resolves
      Then Alice cannot change the targets to "Island" and "Hill Giant" because of rule 115.7
      And Alice can change the targets to "Hill Giant" and "Island"

  @cr:115.7d
  Rule: Two targets can be moved to two creatures that are alike

    Scenario: The copy of Arc Trail may kill both Soldiers
      Given Bob controls 2 1/1 white Soldier creature tokens
      And Alice has "Arc Trail" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Arc Trail" targeting Bob and Alice
      And Alice casts and resolves "Twincast" targeting "Arc Trail"
      Then it is possible that Bob controls no creatures
      And it is possible that Bob controls 2 creatures

  Rule: A crowd of like objects is no harder to choose from than a few

    Scenario: Ten of twenty new tokens are sacrificed
      When Alice applies the effect "Create twenty 1/1 white Soldier creature tokens."
      And Alice applies the effect "Sacrifice ten creatures."
      Then Alice controls 10 creatures

    Scenario: Ten of twenty drawn cards are discarded
      When Alice applies the effect "Draw twenty cards, then discard ten cards."
      Then Alice has 10 cards in hand

    Scenario: Twelve Travelers die together
      Given Alice controls 12 "Doomed Traveler"
      When Alice applies the effect "Destroy all creatures."
      And the stack resolves
      Then Alice controls 12 Spirit tokens

    Scenario: Sixteen Juggernauts attack without being told to
      Given Alice controls 16 "Juggernaut"
      And Bob has 100 life
      When combat damage is dealt
      Then Bob has 20 life

    Scenario: Sixteen Walls block a lure without being told to
      Given Alice controls "Hill Giant"
      And Alice controls "Lure" attached to "Hill Giant"
      And Bob controls 16 "Wall of Wood"
      When Alice attacks Bob with "Hill Giant"
      And the game moves to the declare blockers step
      Then Bob controls 16 blocking creatures

  Rule: Objects that are alike but for their past are each tried

    Scenario: Only one of the Soldiers entered this turn
      Given Alice controls a 1/1 white Soldier creature token
      When Alice applies the effect "Create a 1/1 white Soldier creature token."
      And Alice applies the effect "Sacrifice a creature."
      And Alice applies the effect "Destroy each creature that entered this turn."
      Then it is possible that Alice controls 1 creature
      And it is possible that Alice controls no creatures

    Scenario: A trigger is aimed at the tapped Soldier or at the untapped one
      Given a custom card:
        """
        Stern Usher {2}
        Artifact
        When this artifact enters, destroy target creature.
        """
      And Bob controls a 1/1 white Soldier creature token tapped
      And Bob controls a 1/1 white Soldier creature token
      When "Stern Usher" enters under Alice's control
      And the stack resolves
      Then it is possible that Bob controls 1 tapped creature
      And it is possible that Bob controls 1 untapped creature

    Scenario: An Aura is put on the tapped Bears or on the untapped ones
      Given Bob controls "Grizzly Bears" tapped and "Grizzly Bears"
      When "Flight" enters under Alice's control
      Then it is possible that Bob controls 1 tapped creature with flying
      And it is possible that Bob controls 1 untapped creature with flying

  @cr:613.4c
  Rule: Bonuses to power and toughness come to the same in any order

    Scenario: Three different bonuses are given six times over
      Given a custom card:
        """
        Left Drum {1}
        Artifact
        Whenever you gain life, creatures you control get +1/+0 until end of turn.
        """
      And a custom card:
        """
        Right Drum {1}
        Artifact
        Whenever you gain life, creatures you control get +0/+1 until end of turn.
        """
      And a custom card:
        """
        Bass Drum {1}
        Artifact
        Whenever you gain life, creatures you control get +1/+1 until end of turn.
        """
      And Alice controls "Left Drum", "Right Drum", "Bass Drum" and "Grizzly Bears"
      When Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice applies the effect "You gain 1 life."
      And the stack resolves
      Then "Grizzly Bears" is 14/14

  @cr:508.1d
  Rule: Requirements to attack are counted the same in a large army

    Scenario: Twenty Juggernauts all attack
      Given Alice controls 20 "Juggernaut"
      Then Alice can attack Bob with 20 "Juggernaut"
      And Alice cannot attack Bob with 19 "Juggernaut" because of rule 508.1d

    Scenario: One of two Juggernauts takes the only place, beside twenty idle Bears
      Given Alice controls 2 "Juggernaut", 20 "Grizzly Bears" and "Dueling Grounds"
      Then Alice can attack Bob with "Juggernaut"
      And Alice cannot attack Bob with "Grizzly Bears" because of rule 508.1d

  @cr:509.1c
  Rule: Requirements to block are counted the same in a large army

    Scenario: Twenty Walls all block a lure
      Given Alice controls "Hill Giant"
      And Alice controls "Lure" attached to "Hill Giant"
      And Bob controls 20 "Wall of Wood"
      When Alice attacks Bob with "Hill Giant"
      Then Bob can block "Hill Giant" with 20 "Wall of Wood"
      And Bob cannot block "Hill Giant" with 19 "Wall of Wood" because of rule 509.1c

    Scenario: One of two eager blockers takes the only place, beside twenty idle Walls
      Given a custom card:
        """
        Eager Sentry {1}
        Creature — Soldier
        This creature blocks each combat if able.
        1/4
        """
      And Alice controls "Hill Giant" and "Dueling Grounds"
      And Bob controls 2 "Eager Sentry" and 20 "Wall of Wood"
      When Alice attacks Bob with "Hill Giant"
      Then Bob can block "Hill Giant" with "Eager Sentry"
      And Bob cannot block "Hill Giant" with "Wall of Wood" because of rule 509.1c

  @cr:509.1c
  Rule: A lure binds only the creatures that it describes, and only to itself

    Background:
      Given Alice controls "Talruum Piper" and "Grizzly Bears"
      And Bob controls "Wind Drake" and "Wall of Wood"

    Scenario: The flier has to block the Piper and the Wall is free
      When Alice attacks Bob with "Talruum Piper" and "Grizzly Bears"
      Then Bob can block "Talruum Piper" with "Wind Drake"; "Grizzly Bears" with "Wall of Wood"
      And Bob cannot block "Grizzly Bears" with "Wind Drake" because of rule 509.1c
      And Bob cannot block "Talruum Piper" with "Wall of Wood" because of rule 509.1c

  @cr:509.1c @cr:509.1d
  Rule: A cost to block is owed only for the attackers that it describes, and need not be paid to obey a requirement

    Scenario: Hipparion blocks the Bears with no mana
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Hipparion"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      Then Bob can block "Grizzly Bears" with "Hipparion"
      And Bob cannot block "Hill Giant" with "Hipparion" for lack of mana

    Scenario: Hipparion may ignore a lure that it would pay to block
      Given Alice controls "Hill Giant"
      And Alice controls "Lure" attached to "Hill Giant"
      And Bob controls "Hipparion", "Wall of Wood" and "Plains"
      When Alice attacks Bob with "Hill Giant"
      Then Bob can block "Hill Giant" with "Wall of Wood"

  @cr:509.1a @cr:509.1b
  Rule: A block is refused for the choice of creatures or for a restriction

    Scenario: A tapped creature is no choice, and a flier is out of reach
      Given Alice controls "Wind Drake" and "Grizzly Bears"
      And Bob controls "Hill Giant" tapped and "Wall of Wood"
      When Alice attacks Bob with "Wind Drake" and "Grizzly Bears"
      Then Bob cannot block "Grizzly Bears" with "Hill Giant" because of rule 509.1a
      And Bob cannot block "Wind Drake" with "Wall of Wood" because of rule 509.1b

    Scenario: Carol cannot block a creature that attacks Bob
      Given the players are Alice, Bob and Carol
      And Alice controls "Hill Giant" and "Grizzly Bears"
      And Carol controls "Wall of Wood"
      When Alice attacks Bob with "Hill Giant"; Carol with "Grizzly Bears"
      Then Carol cannot block "Hill Giant" with "Wall of Wood" because of rule 802.4a

    Scenario: A creature that is a battle neither attacks nor blocks
      Given a custom card:
        """
        Marching Keep {3}
        Battle Creature — Construct
        3/3
        """
      And Alice controls "Grizzly Bears" and "Marching Keep" with 3 defense counters
      And Bob controls "Marching Keep" with 3 defense counters
      Then Alice cannot attack Bob with Alice's "Marching Keep" because of rule 508.1a
      When Alice attacks Bob with "Grizzly Bears"
      Then Bob cannot block "Grizzly Bears" with Bob's "Marching Keep" because of rule 509.1a

  @cr:509.4a @cr:506.3a
  Rule: Only a creature enters blocking, and only against a creature that is attacking

    Background:
      Given Alice controls "Grizzly Bears" and "Hill Giant"

    Scenario: A token aimed at a creature that stayed home does not block
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the declare blockers step
      And Bob applies the effect "Create a 1/1 green Saproling creature token that's blocking target creature." targeting "Hill Giant"
      Then the "Saproling" token is not blocking

    Scenario: A Treasure does not block
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the declare blockers step
      And Bob applies the effect "Create a Treasure token that's blocking target creature." targeting "Grizzly Bears"
      Then the "Treasure" token is not blocking
      When combat damage is dealt
      Then Bob has 18 life

    Scenario: Abilities that wait for other creatures to become blocked stay silent
      Given a custom card:
        """
        Goblin Gong {1}
        Artifact
        Whenever a Goblin becomes blocked, you gain 1 life.
        """
      And Alice controls "Goblin Gong" and "Deeproot Warrior"
      When Alice attacks Bob with "Grizzly Bears" and "Deeproot Warrior"
      And the game moves to the declare blockers step
      And Bob applies the effect "Create a 1/1 green Saproling creature token that's blocking target creature." targeting "Grizzly Bears"
      Then the "Saproling" token is blocking
      And the stack is empty

  @cr:506.4
  Rule: What stops being fit for combat leaves it

    Scenario: A planeswalker that turns into a land is no longer attacked
      Given Alice controls "Grizzly Bears"
      And Bob controls "Garruk Wildspeaker"
      And Bob has "Song of the Dryads" in graveyard
      And a custom card:
        """
        Glade Lamp {1}
        Artifact
        Whenever a creature deals combat damage, you gain 1 life.
        """
      And Alice controls "Glade Lamp"
      When Alice attacks "Garruk Wildspeaker" with "Grizzly Bears"
      And "Song of the Dryads" enters under Bob's control
      And Bob chooses "Garruk Wildspeaker"
      And combat damage is dealt
      Then "Grizzly Bears" is attacking
      And "Glade Lamp" has not triggered
      And Bob has 20 life

    Scenario: A planeswalker that is one again by the damage step stays out of combat
      Given Alice controls "Grizzly Bears"
      And Bob controls "Garruk Wildspeaker"
      When Alice attacks "Garruk Wildspeaker" with "Grizzly Bears"
      And "Song of the Dryads" enters under Bob's control
      And Bob chooses "Garruk Wildspeaker"
      And Bob applies the effect "Destroy all enchantments."
      And combat damage is dealt
      Then "Garruk Wildspeaker" has 3 loyalty

    Scenario: A blocker deals nothing to an attacker that was removed from combat
      Given Alice controls "Hill Giant"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Grizzly Bears"
      And Alice applies the effect "Remove target creature from combat." targeting "Hill Giant"
      And combat damage is dealt
      Then "Hill Giant" has 0 damage

  @cr:702.19c @cr:702.19e
  Rule: Trample over planeswalkers owes the blockers first, and the planeswalker only if the player is to be hit

    Background:
      Given Alice controls "Thrasta, Tempest's Roar", "Grizzly Bears" and "Savannah Lions"
      And Bob controls "Garruk Wildspeaker" and "Hill Giant"

    Scenario: All the damage may go to a planeswalker that survives it
      Given "Garruk Wildspeaker" has 10 loyalty
      When Alice attacks "Garruk Wildspeaker" with "Thrasta"
      And combat damage is dealt
      Then "Garruk Wildspeaker" has 3 loyalty
      And Bob has 20 life

    Scenario: With the planeswalker gone the blocker is still owed lethal damage
      When Alice attacks "Garruk Wildspeaker" with "Thrasta"
      And Bob blocks "Thrasta" with "Hill Giant"
      And Alice applies the effect "Gain control of target planeswalker." targeting "Garruk Wildspeaker"
      And combat damage is dealt
      Then Alice cannot assign 2 damage to "Hill Giant" and 5 damage to Bob
      And Alice can assign 3 damage to "Hill Giant" and 4 damage to Bob

    Scenario: What the other attackers went after makes no difference
      When Alice attacks Bob with "Grizzly Bears"; "Garruk Wildspeaker" with "Thrasta"; Bob with "Savannah Lions"
      And Alice applies the effect "Gain control of target planeswalker." targeting "Garruk Wildspeaker"
      And combat damage is dealt
      Then Bob has 9 life

    Scenario: Damage assigned to the blocker does not count toward the planeswalker
      When Alice attacks "Garruk Wildspeaker" with "Thrasta"
      And Bob blocks "Thrasta" with "Hill Giant"
      And combat damage is dealt
      Then Alice cannot assign 4 damage to "Hill Giant", 2 damage to "Garruk Wildspeaker" and 1 damage to Bob because of rule 702.19c
      And Alice can assign 5 damage to "Hill Giant" and 2 damage to "Garruk Wildspeaker"
      And Alice can assign 3 damage to "Hill Giant", 3 damage to "Garruk Wildspeaker" and 1 damage to Bob

  @cr:702.19b
  Rule: A trampler that sends nothing through divides its damage as it likes

    Scenario: The Dreadmaw gives everything to one of two blockers
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Grizzly Bears" and "Hill Giant"
      And combat damage is dealt
      And Alice assigns 6 damage to "Grizzly Bears"
      Then "Grizzly Bears" died
      And "Hill Giant" has 0 damage
      And Bob has 20 life

  @cr:510.1a
  Rule: A creature with no power has no damage to send past its blockers

    Scenario: A weakened Lone Wolf leaves nothing to decide
      Given Alice controls "Lone Wolf"
      And Bob controls "Wall of Wood"
      When Alice attacks Bob with "Lone Wolf"
      And Bob blocks "Lone Wolf" with "Wall of Wood"
      And Bob applies the effect "Target creature gets -2/-0 until end of turn." targeting "Lone Wolf"
      And combat damage is dealt
      Then "Lone Wolf" is blocked
      And Alice has no choice to make
      And Bob has 20 life

  @cr:500.8
  Rule: An added combat phase goes directly after its phase, ahead of the combats still to come

    Scenario: A main phase lies between the added combat and the ordinary one
      Given Alice has "Relentless Assault" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Relentless Assault"
      And the game moves to the end of combat step
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's second main phase

    Scenario: A combat added at the end of the first comes before that main phase
      Given Alice has "Relentless Assault" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Relentless Assault"
      And the game moves to the end of combat step
      And Alice applies the effect "Creatures can't attack you this turn. After this combat phase, there is an additional combat phase."
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's beginning of combat step

    Scenario: A combat added in the damage step waits for the end of combat step
      Given Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      And Alice applies the effect "Creatures can't attack you this turn. After this combat phase, there is an additional combat phase."
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's end of combat step
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's beginning of combat step

  @cr:500.10
  Rule: An added upkeep goes directly after the phase in which it was added

    Scenario: After a main phase it comes before combat
      When Alice applies the effect "You get an additional upkeep step after this phase."
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's upkeep

    Scenario: In combat it waits for the end of combat step
      Given it is Alice's beginning of combat step
      When Alice applies the effect "You get an additional upkeep step after this phase."
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's declare attackers step
      When the game moves to the end of combat step
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's upkeep

    Scenario: At the end of combat it comes before a later combat
      Given Alice has "Relentless Assault" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Relentless Assault"
      And the game moves to the end of combat step
      And Alice applies the effect "You get an additional upkeep step after this phase."
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's upkeep

  @cr:402.2 @cr:514.1
  Rule: Effects set or shift the size that a hand is discarded down to

    Scenario: A size of three
      Given a custom card:
        """
        Small Satchel {1}
        Artifact
        Your maximum hand size is three.
        """
      And Alice controls "Small Satchel"
      And Alice has 9 cards in hand
      When the turn ends
      Then Alice has 3 cards in hand

    Scenario: Two more than usual
      Given a custom card:
        """
        Deep Satchel {1}
        Artifact
        Your maximum hand size is increased by two.
        """
      And Alice controls "Deep Satchel"
      And Alice has 11 cards in hand
      When the turn ends
      Then Alice has 9 cards in hand

  @cr:505.4
  Rule: Only a Saga with chapters gets the turn's lore counter

    Scenario: A Saga with no chapters gets none
      Given a custom card:
        """
        Unwritten Tale {1}
        Enchantment — Saga
        """
      And Alice controls "Unwritten Tale"
      And it is Alice's upkeep
      When the game moves to the first main phase
      Then "Unwritten Tale" has no counters
      And it is Alice's first main phase

  @cr:702.155a
  Rule: Read ahead skips chapters only in the turn that the Saga entered

    Background:
      Given a custom card:
        """
        Hasty Tale {1}
        Enchantment — Saga
        Read ahead
        I — You gain 1 life.
        II — You gain 2 life.
        III — You gain 4 life.
        IV — You gain 8 life.
        """

    Scenario: Two more counters in that turn pass over a chapter
      When "Hasty Tale" enters under Alice's control
      And Alice chooses 1
      And the stack resolves
      And Alice applies the effect "Put two lore counters on target enchantment." targeting "Hasty Tale"
      And the stack resolves
      Then Alice has 25 life

    Scenario: In a later turn they trigger both, whatever else has entered
      Given Alice controls "Hasty Tale" with 1 lore counter
      When "Grizzly Bears" enters under Alice's control
      And Alice applies the effect "Put two lore counters on target enchantment." targeting "Hasty Tale"
      And the stack resolves
      Then Alice has 26 life

  @cr:610.4 @cr:610.4a
  Rule: A permanent that phased out until an event comes back with that event alone

    Background:
      Given Bob controls "Grizzly Bears" and "Hill Giant"

    Scenario: Oubliette's prisoner returns tapped, and another phased-out creature stays out
      When "Oubliette" enters under Alice's control
      And Alice targets "Grizzly Bears"
      And the stack resolves
      And Alice applies the effect "Target creature phases out." targeting "Hill Giant"
      And Alice applies the effect "Destroy all enchantments."
      Then "Grizzly Bears" is not phased out
      And "Grizzly Bears" is tapped
      And "Hill Giant" is phased out

    Scenario: The untap step brings back the other creature and not the prisoner
      When "Oubliette" enters under Alice's control
      And Alice targets "Grizzly Bears"
      And the stack resolves
      And Alice applies the effect "Target creature phases out." targeting "Hill Giant"
      And the turn ends
      Then "Grizzly Bears" is phased out
      And "Hill Giant" is not phased out

    Scenario: A prisoner returns untapped if nothing says to tap it
      Given a custom card:
        """
        Quiet Cell {2}
        Enchantment
        When this enchantment enters, target creature phases out until this enchantment leaves the battlefield.
        """
      When "Quiet Cell" enters under Alice's control
      And Alice targets "Grizzly Bears"
      And the stack resolves
      And Alice applies the effect "Destroy all enchantments."
      Then "Grizzly Bears" is not phased out
      And "Grizzly Bears" is untapped

  @cr:800.4a
  Rule: What a departing player only controls goes back or is exiled

    Background:
      Given the players are Alice, Bob and Carol

    Scenario: Alice's token goes back to her
      Given Alice controls a 1/1 white Soldier creature token
      When Bob applies the effect "Gain control of target creature." targeting the "Soldier" token
      And Bob concedes
      Then Alice controls 1 Soldier token

    Scenario: Carol's card, cast by Bob, is exiled from the stack
      Given the top of Carol's library is "Shock"
      And Bob has unlimited mana
      When Bob applies the effect "Exile the top card of target player's library. You may cast that card this turn." targeting Carol
      And Bob casts "Shock" targeting Alice
      And Bob concedes
      Then "Shock" is in exile
      And the stack is empty

    Scenario: Alice's ability stays on the stack
      Given Alice controls "Prodigal Sorcerer"
      When Alice activates "Prodigal Sorcerer" targeting Carol
      And Bob concedes
      And the stack resolves
      Then Carol has 19 life

  @cr:726.2
  Rule: The initiative minds only its holder's upkeep and damage to its holder

    Scenario: Alice attacks and passes the turn, and keeps it
      Given Alice has the initiative
      And Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the turn ends
      Then the stack is empty
      And Bob has 18 life
      And Alice has the initiative

  @cr:701.34a
  Rule: Proliferating gives a player no poison counter unless they have one

    Scenario: Bob gets only more energy
      Given Bob has 2 energy counters
      When Alice applies the effect "Proliferate."
      And Alice chooses Bob
      Then Bob has 3 energy counters
      And Bob has 0 poison counters

  @cr:805.10e @cr:810.9
  Rule: Abilities about the defender, life totals and losing work between teams

    Background:
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game

    Scenario: An attack trigger finds the one player who is attacked
      Given a custom card:
        """
        Toll Raider {2}
        Creature — Human
        Whenever this creature attacks, defending player mills two cards.
        2/2
        """
      And Alice controls "Toll Raider"
      When Alice attacks Dave with "Toll Raider"
      And the stack resolves
      Then Dave has 2 cards in graveyard
      And Carol has 0 cards in graveyard

    Scenario: A restriction on attacking looks at the one player who would be attacked
      Given Alice controls "Sea Serpent" and "Island"
      And Dave controls "Island"
      Then Alice can attack Dave with "Sea Serpent"

    Scenario: A replaced draw reads the shared total
      Given a custom card:
        """
        Last Lantern {2}
        Artifact
        If you would draw a card while you have 5 or less life, draw two cards instead.
        """
      And Alice controls "Last Lantern"
      And Bob has 5 life
      When Alice applies the effect "Draw a card."
      Then Alice has 2 cards in hand

    Scenario: A damage trigger reads the shared total
      Given a custom card:
        """
        Proud Raider {2}
        Creature — Human
        Whenever this creature deals damage to a player, if you have 25 or more life, draw a card.
        2/2
        """
      And Alice controls "Proud Raider"
      When Alice attacks Dave with "Proud Raider"
      And combat ends
      Then Alice has 1 card in hand

    Scenario: An ability that waits for a loss does not get in the way of one
      Given a custom card:
        """
        Wake Bell {2}
        Artifact
        Whenever a player loses the game, you gain 5 life.
        """
      And Alice controls "Wake Bell"
      When Dave concedes
      Then Bob has won the game

    Scenario: Each opponent gets something at the next end step
      When Alice applies the effect "Each opponent draws a card at the beginning of the next end step."
      And the game moves to the end step
      And the stack resolves
      Then Carol has 1 card in hand
      And Dave has 1 card in hand

  @cr:805.4b @cr:805.10f
  Rule: A team decides together only what the rules give to the team

    Background:
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game

    Scenario: Plain draws leave no order to choose
      Given Carol controls "Furnace of Rath"
      When the game moves to Carol's draw step
      Then Carol has no choice to make
      And Dave has 1 card in hand

    Scenario: A one-time replacement makes the order of the draws a choice
      When the game moves to Carol's upkeep
      And Carol applies the effect "The next time you would draw a card this turn, you gain 5 life instead."
      And the game moves to Carol's draw step
      And Carol orders Dave to act first
      Then Carol has 35 life
      And Dave has 1 card in hand

    Scenario: Alice divides her own trigger's damage outside combat
      When "Inferno Titan" enters under Alice's control
      And Alice targets Carol and Dave
      And the stack resolves
      Then Bob has no choice to make
      And Carol has 27 life

    Scenario: She divides an attack trigger's damage herself too
      Given Alice controls "Inferno Titan"
      When Alice attacks Carol with "Inferno Titan"
      And Alice targets Carol and Dave
      Then Bob has no choice to make

    Scenario: Alice picks her own discard
      Given Alice has "Shock" and "Opt" in hand
      When Alice applies the effect "Discard a card."
      Then Bob has no choice to make
      And Alice has 1 card in hand

  @cr:406.3
  Rule: A card can lie face down in exile

    Scenario: Nobody may look at it
      Given Alice has "Shock" in exile
      And "Shock" is face down
      Then Alice cannot look at "Shock"
      And Bob cannot look at "Shock"

  @cr:606.4
  Rule: A loyalty ability is known by its cost

    Background:
      Given a custom card:
        """
        Vessa, Tide Reckoner {3}
        Legendary Planeswalker — Jace
        +1: You gain 1 life.
        0: You gain 2 life.
        −2: You gain 4 life.
        −X: You gain X life.
        +X: You lose X life.
        Loyalty: 5
        """
      And Alice controls "Vessa"

    Scenario: Nothing is paid for the zero
      When Alice activates and resolves the "0" ability of "Vessa"
      Then Alice has 22 life
      And "Vessa" has 5 loyalty

    Scenario: X counters are removed
      When Alice activates and resolves the "-X" ability of "Vessa" with X=3
      Then Alice has 23 life
      And "Vessa" has 2 loyalty

    Scenario: X counters are added
      When Alice activates and resolves the "+X" ability of "Vessa" with X=3
      Then Alice has 17 life
      And "Vessa" has 8 loyalty

  @cr:602.1a
  Rule: Abilities with the same symbols differ in the rest of their costs

    Scenario: The plain one is not the one with a sacrifice
      Given a custom card:
        """
        Twin Urn {1}
        Artifact
        {T}, Sacrifice this artifact: You gain 5 life.
        {T}: You gain 1 life.
        """
      And Alice controls "Twin Urn"
      When Alice activates and resolves the "{T}" ability of "Twin Urn"
      Then Alice has 21 life

  Rule: A keyword is had with its own quality, number or cost and no other

    Scenario: Hexproof from black is not plain hexproof
      Given Alice controls "Knight of Grace" and "Gladecover Scout"
      Then "Knight of Grace" has hexproof from black
      And "Knight of Grace" does not have hexproof
      And "Gladecover Scout" has hexproof
      And "Gladecover Scout" does not have hexproof from black

    Scenario: Protection from a chosen color is from that color
      Given Alice controls "Voice of All" with red chosen
      Then "Voice of All" has protection from red
      And "Voice of All" has protection
      And "Voice of All" does not have protection from blue

    Scenario: Protection from two colors is from each
      Given a custom card:
        """
        Dusk Warden {1}
        Creature — Human
        Protection from red and from blue
        1/1
        """
      And Alice controls "Dusk Warden"
      Then "Dusk Warden" has protection from red and protection from blue
      And "Dusk Warden" does not have protection from green

    Scenario: Protection from each color is not protection from artifacts
      Given a custom card:
        """
        Prism Warden {1}
        Creature — Human
        Protection from each color
        1/1
        """
      And Alice controls "Prism Warden"
      Then "Prism Warden" has protection from green
      And "Prism Warden" does not have protection from artifacts

    Scenario: Protection from a list of types is from those alone
      Given a custom card:
        """
        Grave Warden {1}
        Creature — Human
        Protection from instants and sorceries
        1/1
        """
      And Alice controls "Grave Warden"
      Then "Grave Warden" has protection from instants
      And "Grave Warden" does not have protection from artifacts

    Scenario: Numbers and costs are exact
      Given a custom card:
        """
        Gate Ronin {1}
        Creature — Human
        Bushido 2
        Ward {3}
        1/1
        """
      And Alice controls "Gate Ronin"
      Then "Gate Ronin" has bushido, bushido 2, ward and ward {3}
      And "Gate Ronin" does not have bushido 1
      And "Gate Ronin" does not have ward {2}

  @cr:712.8a @cr:712.8e
  Rule: A double-faced card can be on the battlefield with either face up

    Scenario: The back face enters
      When "Insectile Aberration" enters under Alice's control
      Then "Delver of Secrets" is 3/2 and transformed

    Scenario: A card in hand has only its front face
      Given Alice has "Insectile Aberration" in hand
      Then "Delver of Secrets" is 1/1 and named "Delver of Secrets"

  @cr:725.1
  Rule: Saying who lacks a designation takes it from nobody else

    Scenario: Bob keeps the crown and the initiative
      Given Bob is the monarch
      And Bob has the initiative
      And Alice is not the monarch
      And Alice does not have the initiative
      Then Bob is the monarch
      And Bob has the initiative

    Scenario: Bob gives them up
      Given Bob is the monarch
      And Bob has the initiative
      And Bob is not the monarch
      And Bob does not have the initiative
      Then Bob is not the monarch
      And Bob does not have the initiative

  @cr:108.3
  Rule: A card outside the battlefield has its owner

    Scenario: A card in exile is Bob's, and one in Alice's hand is hers
      Given Alice has "Shock" in exile
      And Alice has "Opt" in hand
      And "Shock" is owned by Bob
      And "Opt" is owned by Alice
      Then Bob has "Shock" in exile
      And "Opt" is owned by Alice

  @cr:601.2f
  Rule: A cost is known when the choices still to be made do not change it

    Scenario: A charm costs the same whatever its mode and target
      Given Alice has "Boros Charm" in hand
      Then "Boros Charm" would cost {R}{W}

  @cr:614.1a
  Rule: A replacement effect applies to each of a long run of events

    Scenario: Two hundred and fifty draws each become a gain of life
      Given a custom card:
        """
        Plain Fare {2}
        Enchantment
        If you would draw a card, you gain 1 life instead.
        """
      And Alice controls "Plain Fare"
      When Alice applies the effect "Draw 250 cards."
      Then Alice has 270 life
      And Alice has no cards in hand

  @cr:603.3b
  Rule: Triggers that make different tokens come to the same in any order

    Scenario: Three kinds of token are made six times over
      Given a custom card:
        """
        Gold Bell {1}
        Artifact
        Whenever you gain life, create a Treasure token.
        """
      And a custom card:
        """
        Dinner Bell {1}
        Artifact
        Whenever you gain life, create a Food token.
        """
      And a custom card:
        """
        Alarm Bell {1}
        Artifact
        Whenever you gain life, create a Clue token.
        """
      And Alice controls "Gold Bell", "Dinner Bell" and "Alarm Bell"
      When Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice applies the effect "You gain 1 life."
      And the stack resolves
      And Alice applies the effect "You gain 1 life."
      And the stack resolves
      Then Alice controls 18 tokens

  @cr:508.1d
  Rule: Creatures that have to attack may be sent at any opponent

    Scenario: Thirty Juggernauts are shared between Bob and Carol in some way
      Given the players are Alice, Bob and Carol
      And Alice controls 30 "Juggernaut"
      When the game moves to the declare attackers step
      And Alice takes any one answer
      Then Alice controls 30 attacking creatures

  @cr:502.3
  Rule: "Your next untap step" is that of the effect's controller

    Scenario: A creature that changes hands untaps for its new controller
      Given a custom card:
        """
        Drowsy Mule {1}
        Creature — Horse
        {T}: You gain 1 life. This creature doesn't untap during your next untap step.
        1/1
        """
      And Alice controls "Drowsy Mule"
      When Alice activates and resolves "Drowsy Mule"
      And Bob applies the effect "Gain control of target creature." targeting "Drowsy Mule"
      And the turn ends
      Then "Drowsy Mule" is untapped
      And "Drowsy Mule" is controlled by Bob

  @cr:305.2
  Rule: An offer to play a card covers a land

    Scenario: Saying yes plays the Forest
      Given the top of Alice's library is "Forest"
      When Alice applies the effect "Exile the top card of your library. You may play that card without paying its mana cost."
      And Alice chooses yes
      Then "Forest" is on the battlefield

  @cr:701.27c
  Rule: Nightfall does nothing to a daybound permanent that has no other face

    Scenario: A Clone of the Ruffian stays as it is
      Given Alice controls "Tavern Ruffian"
      When "Clone" enters under Alice's control
      And Alice copies "Tavern Ruffian"
      And Alice applies the effect "It becomes night."
      Then "Clone" is 2/5
      And "Tavern Ruffian" is 6/5

  @cr:119.4 @cr:605.1a
  Rule: A land is tapped for mana by an ability whose cost can be paid

    Scenario: With 3 life Alice uses the ability that costs none
      Given a custom card:
        """
        Thorn Spring
        Land
        {T}, Pay 5 life: Add {G}.
        {T}: Add {G}.
        """
      And Alice controls "Thorn Spring"
      And Alice has 3 life
      When Alice taps "Thorn Spring" for {G}
      Then Alice's mana pool is {G}
      And Alice has 3 life

  @cr:104.1 @cr:104.4a
  Rule: A game that everyone loses at once ends there, with nobody leaving it first

    Scenario: The board stays as it was
      Given Alice has 4 life
      And Bob has 4 life
      And Alice controls "Grizzly Bears"
      When Alice applies the effect "Each player loses 4 life."
      Then the game is a draw
      And "Grizzly Bears" is on the battlefield
