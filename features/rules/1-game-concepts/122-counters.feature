Feature: Counters

  @cr:122.1
  Rule: Counters are not tokens, and those of one name are all alike

    Scenario: A token doubler ignores counters
      Given Alice controls "Parallel Lives" and "Grizzly Bears"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battlegrowth" targeting "Grizzly Bears"
      Then "Grizzly Bears" has 1 +1/+1 counter

    Scenario: Spike Feeder spends a counter it got from a spell
      Given Alice controls "Spike Feeder" with 1 +1/+1 counter
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battlegrowth" targeting "Spike Feeder"
      And Alice activates and resolves ability 2 of "Spike Feeder"
      Then Alice has 22 life
      And "Spike Feeder" has 1 +1/+1 counter

  @cr:122.1a
  Rule: Power and toughness counters add what they say

    Scenario: Lopsided counters are summed
      Given Alice controls "Hill Giant"
      When Alice applies the effect "Put two +1/+0 counters on target creature." targeting "Hill Giant"
      And Alice applies the effect "Put a -0/-1 counter on target creature." targeting "Hill Giant"
      Then "Hill Giant" is 5/2

  @cr:122.1a
  Rule: A counter that changes one number leaves the other alone

    Scenario: Counters of three shapes add up
      Given Alice controls "Hill Giant" with 2 +1/+0 counters
      And "Hill Giant" has 1 -0/-1 counter
      And "Hill Giant" has 3 +0/+2 counters
      Then "Hill Giant" is 5/8

  @cr:122.1b
  Rule: A keyword counter grants its keyword

    Scenario: A flying counter lifts the Bears
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Put a flying counter on target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" has flying

  @cr:122.1c
  Rule: A shield counter is spent to stop damage or destruction

    Scenario: Two shields stop Bolt and Murder in turn
      Given Bob controls "Grizzly Bears" with 2 shield counters
      And Alice has "Lightning Bolt" and "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Grizzly Bears" has 1 shield counter and 0 damage
      When Alice casts and resolves "Murder" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And "Grizzly Bears" has no counters

  @cr:122.1c
  Rule: A shield counter does not stop a state-based destruction, and goes one at a time

    Scenario: A creature with two keeps one after a Shock
      Given Alice controls "Grizzly Bears" with 2 shield counters
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Grizzly Bears" has 1 shield counter and 0 damage

    Scenario: Old damage that becomes lethal destroys it all the same
      Given Alice controls "Hill Giant" with 1 shield counter
      And "Hill Giant" has 2 damage
      When Alice applies the effect "Target creature gets -1/-1 until end of turn." targeting "Hill Giant"
      Then "Hill Giant" was destroyed

  @cr:122.1d
  Rule: A stun counter is spent in place of untapping

    Scenario: Two counters last two untap steps
      Given Bob controls "Grizzly Bears" tapped with 2 stun counters
      When the game moves to Bob's upkeep
      Then "Grizzly Bears" is tapped
      And "Grizzly Bears" has 1 stun counter
      When the game moves to Bob's next upkeep
      Then "Grizzly Bears" is tapped
      When the game moves to Bob's next upkeep
      Then "Grizzly Bears" is untapped

  @cr:122.1e
  Rule: Loyalty is the number of loyalty counters

    Scenario: Removing them all buries Jace
      Given Bob controls "Jace Beleren"
      And Alice controls "Vampire Hexmage"
      When Alice activates and resolves "Vampire Hexmage" targeting "Jace Beleren"
      Then "Jace Beleren" is in Bob's graveyard

  @cr:122.1f
  Rule: Ten poison counters are fatal

    Scenario: Infect deals the tenth
      Given Alice controls "Glistener Elf"
      And Bob has 9 poison counters
      When Alice attacks Bob with "Glistener Elf"
      And combat damage is dealt
      Then Bob has lost the game

  @cr:122.1g
  Rule: Defense is the number of defense counters

    Scenario: Adding counters lets a battle outlast more damage
      Given Alice controls "Invasion of Dominaria"
      And Alice has "Blaze" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Put two defense counters on target battle." targeting "Invasion of Dominaria"
      And Alice casts and resolves "Blaze" with X=5 targeting "Invasion of Dominaria"
      Then "Invasion of Dominaria" is on the battlefield
      And "Invasion of Dominaria" has 2 defense counters

  @cr:122.1h
  Rule: A finality counter sends its permanent to exile in place of the graveyard

    Scenario: Murder exiles the Bears
      Given Bob controls "Grizzly Bears" with 1 finality counter
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in exile
      And "Grizzly Bears" did not die

    Scenario: A bounce is unaffected
      Given Bob controls "Grizzly Bears" with 1 finality counter
      And Alice has "Unsummon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Bob's hand

  @cr:122.1h
  Rule: A finality counter matters only on the way from the battlefield to a graveyard

    Scenario: A creature with one is returned to hand as usual
      Given Alice controls "Grizzly Bears" with 1 finality counter
      When Alice applies the effect "Return target creature to its owner's hand." targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's hand

  @cr:122.1i
  Rule: Rad counters trigger in their player's first main phase

    Scenario: One nonland milled costs a life and a counter
      Given it is Alice's draw step
      And Alice has 2 rad counters
      And the top of Alice's library is "Grizzly Bears", "Forest"
      When the game moves to the first main phase
      And the stack resolves
      Then Alice has 19 life
      And Alice has 1 rad counter
      And Alice has 2 cards in graveyard

  @cr:122.1j
  Rule: A hone counter on Equipment adds power to its wearer

    Scenario: Two on Bonesplitter add two more
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When Alice applies the effect "Put two hone counters on target artifact." targeting "Bonesplitter"
      Then "Grizzly Bears" is 6/2

  @cr:122.2
  Rule: Counters do not survive a change of zone

    Scenario: A blink sheds them
      Given Alice controls "Grizzly Bears" with 2 +1/+1 counters
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cloudshift" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 2/2
      And "Grizzly Bears" has no counters

  @cr:122.3
  Rule: Opposite counters cancel in pairs

    Scenario: Three up and one down leave two up
      Given Alice controls "Grizzly Bears" with 3 +1/+1 counters
      When Alice applies the effect "Put a -1/-1 counter on target creature." targeting "Grizzly Bears"
      Then "Grizzly Bears" has 2 +1/+1 counters and 0 -1/-1 counters

  @cr:122.4
  Rule: Counters over a stated limit fall off

    @cr:704.5r
    Scenario: The jar is trimmed to three
      Given a custom card:
        """
        Small Jar {1}
        Artifact
        This artifact can't have more than three charge counters on it.
        """
      And Alice controls "Small Jar"
      When Alice applies the effect "Put five charge counters on target artifact." targeting "Small Jar"
      Then "Small Jar" has 3 charge counters

  @cr:122.5
  Rule: A counter moves only if it can both leave and arrive

    Scenario: It moves to the Bears
      Given Alice controls "Simic Fluxmage" with 1 +1/+1 counter
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Simic Fluxmage" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/3
      And "Simic Fluxmage" has no counters

    Scenario: It stays when Tatterkite cannot take it
      Given Alice controls "Simic Fluxmage" with 1 +1/+1 counter
      And Alice controls "Tatterkite"
      And Alice has unlimited mana
      When Alice activates and resolves "Simic Fluxmage" targeting "Tatterkite"
      Then "Simic Fluxmage" is tapped
      And "Simic Fluxmage" has 1 +1/+1 counter

    Scenario: Nothing arrives when there was none to move
      Given Alice controls "Simic Fluxmage" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Simic Fluxmage" targeting "Grizzly Bears"
      Then "Simic Fluxmage" is tapped
      And "Grizzly Bears" has no counters

  @cr:122.5
  Rule: Counters move only from one object that has them to a different one

    Scenario: A counter moved from a creature to itself is neither removed nor put on
      Given Alice controls "Hardened Scales"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      When Alice applies the effect "Move a +1/+1 counter from target creature onto target creature." targeting "Grizzly Bears"; "Grizzly Bears"
      Then "Grizzly Bears" has 1 +1/+1 counter

    Scenario: One +1/+1 counter moves, and then there is none to move
      Given Alice controls "Grizzly Bears" with 1 flying counter
      And "Grizzly Bears" has 1 +1/+1 counter
      And Alice controls "Hill Giant"
      When Alice applies the effect "Move a +1/+1 counter from target creature onto another target creature. If you do, you gain 1 life." targeting "Grizzly Bears" and "Hill Giant"
      And Alice applies the effect "Move a +1/+1 counter from target creature onto another target creature. If you do, you gain 1 life." targeting "Grizzly Bears" and "Hill Giant"
      Then "Hill Giant" has 1 +1/+1 counter
      And "Grizzly Bears" has 1 flying counter
      And Alice has 21 life

  @cr:122.6
  Rule: Entering with counters is having them put on

    Scenario: Hardened Scales adds to Spike Feeder
      Given Alice controls "Hardened Scales"
      And Alice has "Spike Feeder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spike Feeder"
      Then "Spike Feeder" has 3 +1/+1 counters

  @cr:122.6a
  Rule: The entering permanent's controller is the one who puts them

    Scenario: Vorinclex doubles Alice's
      Given Alice controls "Vorinclex, Monstrous Raider"
      And Alice has "Spike Feeder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spike Feeder"
      Then "Spike Feeder" has 4 +1/+1 counters

    Scenario: Vorinclex halves Bob's even on Alice's effect
      Given Alice controls "Vorinclex, Monstrous Raider"
      And Bob has "Spike Feeder" in graveyard
      When Alice applies the effect "Return target creature card from a graveyard to the battlefield under its owner's control." targeting "Spike Feeder"
      Then "Spike Feeder" has 1 +1/+1 counter

  @cr:122.7
  Rule: An Nth-counter trigger fires when the count crosses N

    Scenario: Jumping from two to four triggers, and the fifth does not
      Given a custom card:
        """
        Brass Timer {1}
        Artifact
        When the third charge counter is put on this artifact, you gain 5 life.
        """
      And Alice controls "Brass Timer" with 2 charge counters
      When Alice applies the effect "Put two charge counters on target artifact." targeting "Brass Timer"
      And the stack resolves
      And Alice applies the effect "Put a charge counter on target artifact." targeting "Brass Timer"
      And the stack resolves
      Then Alice has 25 life

  @cr:122.8
  Rule: A departed permanent's counters are reproduced, kind for kind

    Scenario: Star Pupil hands on every kind
      Given Alice controls "Star Pupil" with 2 +1/+1 counters
      And "Star Pupil" has 1 flying counter
      And Alice controls "Grizzly Bears"
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Star Pupil"
      Then "Grizzly Bears" has 2 +1/+1 counters and 1 flying counter

  @cr:122.9
  Rule: So are those of a permanent sacrificed as the cost

    Scenario: The heir gets the counters of the sacrificed creature
      Given a custom card:
        """
        Willing Elder {G}
        Creature — Elf
        Sacrifice this creature: Put its counters on target creature.
        1/1
        """
      And Alice controls "Willing Elder" with 2 +1/+1 counters
      And Alice controls "Grizzly Bears"
      When Alice activates and resolves "Willing Elder" targeting "Grizzly Bears"
      Then "Grizzly Bears" has 2 +1/+1 counters

  @cr:122.1
  Rule: A player who removes counters of no stated kind picks the kinds

    Scenario: Thrull Parasite takes the -1/-1 counter and leaves the flying counter
      Given Alice controls "Thrull Parasite"
      And Alice controls "Hill Giant" with 1 -1/-1 counter
      And "Hill Giant" has 1 flying counter
      When Alice activates and resolves "Thrull Parasite" targeting "Hill Giant"
      And Alice chooses the option "-1/-1"
      Then "Hill Giant" is 3/3
      And "Hill Giant" has flying

  @cr:122.1
  Rule: Removing counters of any kind takes the number asked for, of the kinds that the player picks

    Scenario: Once the flying counter is gone, the second has to be a +1/+1 counter
      Given Alice controls "Hill Giant" with 2 +1/+1 counters
      And "Hill Giant" has 1 flying counter
      When Alice applies the effect "Remove two counters from target creature." targeting "Hill Giant"
      And Alice chooses the option "flying"
      Then "Hill Giant" has 1 +1/+1 counter and 0 flying counters

  @cr:728.1
  Rule: Only a player with rad counters has their trigger, and only in their own first main phase

    Scenario: Bob's counters wait for his turn
      Given it is Alice's draw step
      And Bob has 2 rad counters
      And the top of Bob's library is "Forest", "Shock", "Island"
      When the game moves to the main phase
      Then the stack is empty
      When the game moves to Bob's main phase
      And the stack resolves
      Then Bob has 19 life
      And Bob has 1 rad counter
      And Bob has 2 cards in graveyard

  @cr:608.2d
  Rule: A counter is removed from a creature that has one, and the removal can't be chosen without enough

    Scenario: Only the Giant can give up a counter
      Given Alice controls "Grizzly Bears"
      And Alice controls "Hill Giant" with 2 +1/+1 counters
      When Alice applies the effect "Remove a +1/+1 counter from a creature you control."
      Then "Hill Giant" has 1 +1/+1 counter

    Scenario: Two counters can be removed from two and not from one
      Given Alice controls "Hill Giant" with 3 +1/+1 counters
      When Alice applies the effect "You may remove two +1/+1 counters from a creature you control. If you do, you gain 3 life."
      And Alice chooses yes
      And Alice applies the effect "You may remove two +1/+1 counters from a creature you control. If you do, you gain 3 life."
      Then Alice has 23 life
      And "Hill Giant" has 1 +1/+1 counter
