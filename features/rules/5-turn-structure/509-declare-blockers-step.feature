Feature: Declare blockers step

  @cr:509.1 @cr:509.1a
  Rule: Each untapped creature may block one attacker

    Scenario: New creatures can block, tapped ones cannot, and none blocks two
      Given Alice controls "Grizzly Bears" and "Runeclaw Bear"
      And Bob controls "Hill Giant" summoning sick
      And Bob controls "Craw Wurm" tapped
      When Alice attacks Bob with "Grizzly Bears" and "Runeclaw Bear"
      Then Bob can block "Grizzly Bears" with "Hill Giant"
      And Bob cannot block "Grizzly Bears" with "Craw Wurm"
      And Bob cannot block "Grizzly Bears" with "Hill Giant"; "Runeclaw Bear" with "Hill Giant"

  @cr:509.1a
  Rule: Only the defender's creatures block, and only attackers are blocked

    Scenario: An artifact, Alice's own creature and a creature at home are all refused
      Given Alice controls "Grizzly Bears" and "Gray Ogre"
      And Bob controls "Hill Giant" and "Sol Ring"
      When Alice attacks Bob with "Grizzly Bears"
      Then Bob can block "Grizzly Bears" with "Hill Giant"
      And Bob cannot block "Grizzly Bears" with "Sol Ring" because of rule 509.1a
      And Bob cannot block "Grizzly Bears" with "Gray Ogre" because of rule 509.1a
      And Bob cannot block "Gray Ogre" with "Hill Giant" because of rule 509.1a

    Scenario: A creature that can block one more blocks two attackers and not three
      Given Alice controls "Grizzly Bears", "Gray Ogre" and "Hill Giant"
      And Bob controls "Foriysian Brigade"
      When Alice attacks Bob with "Grizzly Bears", "Gray Ogre" and "Hill Giant"
      Then Bob can block "Grizzly Bears" with "Foriysian Brigade"; "Gray Ogre" with "Foriysian Brigade"
      And Bob cannot block "Grizzly Bears" with "Foriysian Brigade"; "Gray Ogre" with "Foriysian Brigade"; "Hill Giant" with "Foriysian Brigade" because of rule 509.1a

  @cr:509.1b
  Rule: Evasion abilities add up, and matter only at the declaration

    @example:509.1b:1
    Scenario: Flying is not enough against flying and shadow
      Given Alice controls "Soltari Foot Soldier"
      And Alice controls "Flight" attached to "Soltari Foot Soldier"
      And Bob controls "Wind Drake" and "Thalakos Sentry"
      When Alice attacks Bob with "Soltari Foot Soldier"
      Then "Soltari Foot Soldier" is attacking
      And Bob cannot block "Soltari Foot Soldier" with "Wind Drake"
      And Bob cannot block "Soltari Foot Soldier" with "Thalakos Sentry"

    Scenario: Flying gained after the block is too late
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Jump" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Hill Giant"
      And Alice casts and resolves "Jump" targeting "Grizzly Bears"
      And combat damage is dealt
      Then "Grizzly Bears" is in Alice's graveyard
      And Bob has 20 life

  @cr:509.1c
  Rule: As many blocking requirements must be met as restrictions allow

    @example:509.1c:1
    Scenario: A creature that must block drags its friend in against menace
      Given a custom card:
        """
        Eager Sentry {W}
        Creature — Soldier
        This creature blocks each combat if able.
        1/3
        """
      And Alice controls "Boggart Brute"
      And Bob controls "Eager Sentry" and "Grizzly Bears"
      When Alice attacks Bob with "Boggart Brute"
      Then Bob cannot block "Boggart Brute" with "Eager Sentry"
      And Bob cannot block "Boggart Brute" with "Grizzly Bears"
      When the game moves to the declare blockers step
      Then Bob controls 2 blocking creatures

  @cr:509.1d @cr:509.1e @cr:509.1f
  Rule: Costs to block are totalled and paid in full, with mana made on the spot

    Scenario: Hipparion blocks the Giant for one land
      Given Alice controls "Hill Giant"
      And Bob controls "Hipparion" and "Plains"
      When Alice attacks Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Hipparion"
      Then "Plains" is tapped
      And "Hill Giant" is blocked

    Scenario: One land cannot pay for two such blocks
      Given Alice controls "Hill Giant"
      And Bob controls 2 "Hipparion" and "Plains"
      When Alice attacks Bob with "Hill Giant"
      Then Bob cannot block "Hill Giant" with 2 "Hipparion" for lack of mana

  @cr:509.1g
  Rule: A creature is blocking until combat ends, even with its attacker gone

    Scenario: The Wall still blocks after the Bears are bounced
      Given Alice controls "Grizzly Bears"
      And Bob controls "Wall of Wood"
      And Alice has "Unsummon" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Wall of Wood"
      And Alice casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then "Wall of Wood" is blocking and untapped
      When combat ends
      Then "Wall of Wood" is not blocking

  @cr:509.1h
  Rule: Once blocked, an attacker stays blocked

    Scenario: Killing the blocker does not let the Wurm through
      Given Alice controls "Craw Wurm"
      And Bob controls "Grizzly Bears"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Craw Wurm"
      And Bob blocks "Craw Wurm" with "Grizzly Bears"
      And Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      And combat damage is dealt
      Then "Craw Wurm" is blocked
      And Bob has 20 life

  @cr:509.1i @cr:509.2 @cr:509.2a
  Rule: Block triggers are stacked before the active player gets priority

    Scenario: Both sides' triggers wait, Bob's on top
      Given Alice controls "Norwood Warrior"
      And Bob controls "Royal Trooper"
      When Alice attacks Bob with "Norwood Warrior"
      And Bob blocks "Norwood Warrior" with "Royal Trooper"
      Then the stack is the triggered ability of "Royal Trooper" and the triggered ability of "Norwood Warrior"
      And Alice has priority

  @cr:509.3 @cr:509.3a @cr:509.3b
  Rule: "Blocks" triggers once, "blocks a creature" once for each attacker

    Scenario: Blocking two gives one life and two cards
      Given a custom card:
        """
        Gate Warden {2}{W}
        Creature — Soldier
        This creature can block any number of creatures.
        Whenever this creature blocks, you gain 1 life.
        Whenever this creature blocks a creature, draw a card.
        0/6
        """
      And Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Gate Warden"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Bob blocks "Grizzly Bears" with "Gate Warden"; "Hill Giant" with "Gate Warden"
      And the stack resolves
      Then Bob has 21 life
      And Bob has 2 cards in hand

  @cr:509.3c
  Rule: "Becomes blocked" triggers once, however it comes about

    Scenario: Two blockers give one bonus
      Given Alice controls "Norwood Warrior"
      And Bob controls "Grizzly Bears" and "Wall of Wood"
      When Alice attacks Bob with "Norwood Warrior"
      And Bob blocks "Norwood Warrior" with "Grizzly Bears" and "Wall of Wood"
      And the stack resolves
      Then "Norwood Warrior" is 3/3

    @pending
    Scenario: Curtain of Light gives it too
      Given Alice controls "Norwood Warrior"
      And Bob has "Curtain of Light" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Norwood Warrior"
      And the game moves to the declare blockers step
      And Bob casts and resolves "Curtain of Light" targeting "Norwood Warrior"
      Then "Norwood Warrior" is 3/3

  @cr:509.3d
  Rule: "Becomes blocked by a creature" triggers for each blocker and needs one

    Scenario: Two blockers give two bonuses
      Given Alice controls "Cave Tiger"
      And Bob controls "Grizzly Bears" and "Wall of Wood"
      When Alice attacks Bob with "Cave Tiger"
      And Bob blocks "Cave Tiger" with "Grizzly Bears" and "Wall of Wood"
      And the stack resolves
      Then "Cave Tiger" is 4/4

    @pending
    Scenario: Curtain of Light gives none
      Given Alice controls "Cave Tiger"
      And Bob has "Curtain of Light" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Cave Tiger"
      And the game moves to the declare blockers step
      And Bob casts and resolves "Curtain of Light" targeting "Cave Tiger"
      Then "Cave Tiger" is 2/2 and blocked

  @cr:509.3e
  Rule: A trigger on a number of blockers counts them as they are declared

    Scenario: Two blockers meet the count
      Given a custom card:
        """
        Crowd Fighter {2}{R}
        Creature — Ogre
        Whenever this creature becomes blocked by two or more creatures, you gain 3 life.
        3/3
        """
      And Alice controls "Crowd Fighter"
      And Bob controls "Grizzly Bears" and "Wall of Wood"
      When Alice attacks Bob with "Crowd Fighter"
      And Bob blocks "Crowd Fighter" with "Grizzly Bears" and "Wall of Wood"
      And the stack resolves
      Then Alice has 23 life

    Scenario: One does not
      Given a custom card:
        """
        Crowd Fighter {2}{R}
        Creature — Ogre
        Whenever this creature becomes blocked by two or more creatures, you gain 3 life.
        3/3
        """
      And Alice controls "Crowd Fighter"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Crowd Fighter"
      And Bob blocks "Crowd Fighter" with "Grizzly Bears"
      Then "Crowd Fighter" is blocked
      And the stack is empty

  @cr:509.3f
  Rule: A block trigger looks at the creatures only as the block is made

    @example:509.3f:1
    Scenario: A black blocker turned white later is safe
      Given a custom card:
        """
        Pale Stalker {1}{B}
        Creature — Horror
        Whenever this creature becomes blocked by a white creature, destroy that creature.
        0/5
        """
      And Alice controls "Pale Stalker"
      And Bob controls "Walking Corpse" and "Palace Guard"
      And Alice has "Purelace" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Pale Stalker"
      And Bob blocks "Pale Stalker" with "Walking Corpse" and "Palace Guard"
      And Alice casts and resolves "Purelace" targeting "Walking Corpse"
      And combat ends
      Then "Palace Guard" is in Bob's graveyard
      And "Walking Corpse" is on the battlefield

  @cr:509.4 @cr:509.4b
  Rule: A creature that enters blocking ignores evasion and never "blocked"

    Scenario: A Saproling stops a flier without setting off a block trigger
      Given a custom card:
        """
        Watch Bell {1}
        Artifact
        Whenever a creature you control blocks, you gain 1 life.
        """
      And Alice controls "Wind Drake"
      And Bob controls "Watch Bell"
      And Bob has "Flash Foliage" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Wind Drake"
      And the game moves to the declare blockers step
      And Bob casts and resolves "Flash Foliage" targeting "Wind Drake"
      Then the "Saproling" token is blocking
      When combat damage is dealt
      Then Bob has 20 life

  @cr:509.1b
  Rule: A limit on the number of blockers counts the whole declaration

    Scenario: Ironhoof Ox is blocked by one creature at most
      Given Alice controls "Ironhoof Ox"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Ironhoof Ox"
      Then Bob cannot block "Ironhoof Ox" with "Grizzly Bears" and "Hill Giant" because of rule 509.1b
      And Bob can block "Ironhoof Ox" with "Hill Giant"

    Scenario: Dueling Grounds allows one blocker
      Given Alice controls "Dueling Grounds" and "Craw Wurm"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Craw Wurm"
      Then Bob cannot block "Craw Wurm" with "Grizzly Bears" and "Hill Giant" because of rule 509.1b
      And Bob can block "Craw Wurm" with "Grizzly Bears"

  @cr:509.1c
  Rule: An attacker that must be blocked needs one blocker, if any is able

    Scenario: One of two creatures has to block Gaea's Protector
      Given Alice controls "Gaea's Protector" and "Craw Wurm"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Gaea's Protector" and "Craw Wurm"
      Then Bob cannot block "Craw Wurm" with "Grizzly Bears" and "Hill Giant" because of rule 509.1c
      And Bob can block "Craw Wurm" with "Hill Giant"; "Gaea's Protector" with "Grizzly Bears"

    Scenario: With one blocker for two such attackers, either may go unblocked
      Given Alice controls "Gaea's Protector" called "left" and "Gaea's Protector" called "right"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "left" and "right"
      Then Bob can block "left" with "Grizzly Bears"
      When Bob blocks "right" with "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 16 life

  @cr:509.1c
  Rule: A creature that must block but can't block alone brings a companion with it

    Scenario: Craven Hulk must block, so the Bears have to block something too
      Given Alice controls "Hill Giant" and "Craw Wurm"
      And Bob controls "Craven Hulk" and "Grizzly Bears"
      When Alice applies the effect "Target creature blocks this turn if able." targeting "Craven Hulk"
      And Alice attacks Bob with "Hill Giant" and "Craw Wurm"
      Then Bob cannot block "Craw Wurm" with "Grizzly Bears" because of rule 509.1c
      And Bob can block "Craw Wurm" with "Grizzly Bears"; "Hill Giant" with "Craven Hulk"

  @cr:509.1c
  Rule: A requirement is obeyed only by the block that it names

    Scenario: Blocking the other attacker does not obey a requirement to block one
      Given Alice controls "Grizzly Bears" and "Gray Ogre"
      And Bob controls "Hill Giant" and "Craw Wurm"
      When Alice applies the effect "Target creature blocks target creature this turn if able." targeting "Hill Giant" and "Grizzly Bears"
      And Alice attacks Bob with "Grizzly Bears" and "Gray Ogre"
      Then Bob can block "Grizzly Bears" with "Hill Giant"
      And Bob cannot block "Gray Ogre" with "Hill Giant" because of rule 509.1c
      And Bob cannot block "Grizzly Bears" with "Craw Wurm" because of rule 509.1c

    Scenario: A creature that must be blocked is not satisfied by a block elsewhere
      Given Alice controls "Gaea's Protector" and "Gray Ogre"
      And Bob controls "Hill Giant" and "Craw Wurm"
      When Alice attacks Bob with "Gaea's Protector" and "Gray Ogre"
      Then Bob can block "Gaea's Protector" with "Hill Giant"; "Gray Ogre" with "Craw Wurm"
      And Bob cannot block "Gray Ogre" with "Hill Giant" because of rule 509.1c

    Scenario: A blocker that must block a creature with menace brings a second one along
      Given Alice controls "Boggart Brute" and "Gray Ogre"
      And Bob controls "Hill Giant" and "Craw Wurm"
      When Alice applies the effect "Target creature blocks target creature this turn if able." targeting "Hill Giant" and "Boggart Brute"
      And Alice attacks Bob with "Boggart Brute" and "Gray Ogre"
      Then Bob can block "Boggart Brute" with "Hill Giant" and "Craw Wurm"
      And Bob cannot block "Gray Ogre" with "Craw Wurm" because of rule 509.1c

  @cr:509.1b
  Rule: An attacker can demand a least number of blockers

    Scenario: Pathrazer of Ulamog is blocked by three creatures and not by two
      Given Alice controls "Pathrazer of Ulamog"
      And Bob controls 3 "Grizzly Bears" and 3 "Forest"
      When Alice attacks Bob with "Pathrazer of Ulamog"
      And the stack resolves
      And Bob sacrifices 3 "Forest"
      Then Bob cannot block "Pathrazer of Ulamog" with 2 "Grizzly Bears" because of rule 509.1b
      And Bob can block "Pathrazer of Ulamog" with 3 "Grizzly Bears"

  @cr:509.1b
  Rule: Limits on the number of blockers hold exactly at their numbers

    Scenario: An attacker that needs three blockers is blocked by three or four, not two
      Given Alice controls "Pathrazer of Ulamog"
      And Bob controls "Grizzly Bears", "Gray Ogre", "Hill Giant" and "Craw Wurm"
      And Bob controls 3 "Forest"
      When Alice attacks Bob with "Pathrazer of Ulamog"
      And the stack resolves
      And Bob sacrifices 3 "Forest"
      Then Bob cannot block "Pathrazer of Ulamog" with "Grizzly Bears" and "Gray Ogre" because of rule 509.1b
      And Bob can block "Pathrazer of Ulamog" with "Grizzly Bears", "Gray Ogre" and "Hill Giant"
      And Bob can block "Pathrazer of Ulamog" with "Grizzly Bears", "Gray Ogre", "Hill Giant" and "Craw Wurm"

    Scenario: Under Caverns of Despair one or two creatures block, not three
      Given Alice controls "Craw Wurm" and "Caverns of Despair"
      And Bob controls "Grizzly Bears", "Gray Ogre" and "Hill Giant"
      When Alice attacks Bob with "Craw Wurm"
      Then Bob can block "Craw Wurm" with "Grizzly Bears"
      And Bob can block "Craw Wurm" with "Grizzly Bears" and "Gray Ogre"
      And Bob cannot block "Craw Wurm" with "Grizzly Bears", "Gray Ogre" and "Hill Giant" because of rule 509.1b
