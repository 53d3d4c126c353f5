Feature: Combat phase

  @cr:506.1
  Rule: Combat runs through five steps in order

    Scenario: Each round of passes moves one step on
      Given Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      Then it is Alice's declare attackers step
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's declare blockers step
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's combat damage step
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's end of combat step

  @cr:506.2
  Rule: The active player attacks the other player and that player's planeswalkers

    Scenario: Alice cannot attack her own side
      Given Alice controls "Grizzly Bears" and "Ajani Goldmane"
      And Bob controls "Jace Beleren"
      Then Alice can attack Bob with "Grizzly Bears"
      And Alice can attack "Jace Beleren" with "Grizzly Bears"
      And Alice cannot attack "Ajani Goldmane" with "Grizzly Bears"
      And Alice cannot attack Alice with "Grizzly Bears"

  @cr:506.2
  Rule: During combat the other player is the defending player even before anything attacks

    Scenario: An effect at the beginning of combat reaches Bob alone
      Given it is Alice's beginning of combat step
      When Alice applies the effect "Defending player loses 2 life."
      Then Bob has 18 life
      And Alice has 20 life

  @cr:506.2a
  Rule: In a multiplayer game several players can be defending

    Scenario: Alice attacks both opponents
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears"; Carol with "Hill Giant"
      And combat damage is dealt
      Then Bob has 18 life
      And Carol has 17 life

  @cr:506.3
  Rule: Only creatures fight, and creatures cannot be attacked

    Scenario: An uncrewed Vehicle cannot attack and the Giant cannot be attacked
      Given Alice controls "Grizzly Bears" and "Sky Skiff"
      And Bob controls "Hill Giant"
      Then Alice cannot attack Bob with "Sky Skiff"
      And Alice cannot attack "Hill Giant" with "Grizzly Bears"

  @cr:506.3a
  Rule: A noncreature put in attacking is not attacking

    Scenario: Sol Ring just enters
      Given Alice controls "Grizzly Bears"
      And Alice has "Sol Ring" in graveyard
      When Alice attacks Bob with "Grizzly Bears"
      And Alice applies the effect "Return target artifact card from your graveyard to the battlefield tapped and attacking." targeting "Sol Ring"
      Then "Sol Ring" is on the battlefield and tapped
      And "Sol Ring" is not attacking

  @cr:506.3b
  Rule: Nor is a creature of a player who is not attacking

    Scenario: Bob's token just enters
      Given Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob applies the effect "Create a 1/1 white Soldier creature token that's tapped and attacking."
      Then the "Soldier" token is tapped
      And the "Soldier" token is not attacking

  @cr:506.3c @cr:508.4a
  Rule: Nor is one sent against a player who has left

    Scenario: The reinforcement aimed at Bob attacks nobody
      Given the players are Alice, Bob and Carol
      And a custom card:
        """
        Horn Bearer {1}{W}
        Creature — Human
        Whenever this creature attacks a player, create a 1/1 white Soldier creature token that's tapped and attacking that player.
        2/2
        """
      And Alice controls "Horn Bearer"
      When Alice attacks Bob with "Horn Bearer"
      And Bob concedes
      And the stack resolves
      Then the "Soldier" token is on the battlefield
      And the "Soldier" token is not attacking

  @cr:506.3d @cr:508.4d
  Rule: A creature that enters attacking after blocks is unblocked

    Scenario: A late token gets through
      Given Alice controls "Grizzly Bears"
      And Bob controls "Wall of Wood"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Wall of Wood"
      And Alice applies the effect "Create a 1/1 white Soldier creature token that's tapped and attacking."
      And combat damage is dealt
      Then Bob has 19 life

  @cr:506.3e @cr:509.4a
  Rule: A creature can be put in blocking only something that is attacking its controller

    Scenario: Carol's token cannot block for Bob
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the declare blockers step
      And Carol applies the effect "Create a 1/1 green Saproling creature token that's blocking target creature." targeting "Grizzly Bears"
      Then the "Saproling" token is not blocking
      When combat damage is dealt
      Then Bob has 18 life

  @cr:506.3f
  Rule: A creature that is a battle never enters attacking

    Scenario: The walking fort just enters
      Given a custom card:
        """
        Walking Fort {3}
        Battle Creature — Construct
        3/3
        """
      And Alice controls "Grizzly Bears"
      And Alice has "Walking Fort" in graveyard
      When Alice attacks Bob with "Grizzly Bears"
      And Alice applies the effect "Return target creature card from your graveyard to the battlefield tapped and attacking with two defense counters on it." targeting "Walking Fort"
      Then "Walking Fort" is on the battlefield
      And "Walking Fort" is not attacking

  @cr:506.4
  Rule: Changing control, regenerating, phasing out or ceasing to be a creature ends a part in combat

    @pending
    Scenario: A stolen attacker stops attacking
      Given Alice controls "Grizzly Bears"
      And Bob has "Ray of Command" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob casts and resolves "Ray of Command" targeting "Grizzly Bears"
      Then "Grizzly Bears" is not attacking
      And "Grizzly Bears" is controlled by Bob

    Scenario: A regenerated attacker stops attacking
      Given Alice controls "Drudge Skeletons"
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice attacks Bob with "Drudge Skeletons"
      And Alice activates and resolves "Drudge Skeletons"
      And Bob casts and resolves "Shock" targeting "Drudge Skeletons"
      Then "Drudge Skeletons" is on the battlefield
      And "Drudge Skeletons" is not attacking

    Scenario: An attacker turned into a land deals no damage
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob has "Song of the Dryads" in hand
      And Bob controls "Vedalken Orrery"
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Bob casts and resolves "Song of the Dryads" targeting "Hill Giant"
      And combat damage is dealt
      Then "Hill Giant" is not attacking
      And Bob has 18 life

  @cr:506.4
  Rule: Only the permanent that changes is removed from combat

    Scenario: The attack on one planeswalker goes on when another leaves
      Given Alice controls "Grizzly Bears" and "Gray Ogre"
      And Bob controls "Jace Beleren" and "Garruk Wildspeaker"
      When Alice attacks "Jace Beleren" with "Grizzly Bears"; "Garruk Wildspeaker" with "Gray Ogre"
      And Alice applies the effect "Gain control of target planeswalker." targeting "Jace Beleren"
      And combat damage is dealt
      Then "Jace Beleren" has 3 loyalty
      And "Garruk Wildspeaker" has 1 loyalty
      And Bob has 20 life

  @cr:506.4a
  Rule: A restriction that comes too late removes nobody

    Scenario: The Bears still connect
      Given Alice controls "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob applies the effect "Target creature can't attack this turn." targeting "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 18 life

  @cr:506.4b
  Rule: Tapping or untapping a combatant changes nothing

    Scenario: A tapped blocker deals its damage
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Hill Giant"
      And Alice applies the effect "Tap target creature." targeting "Hill Giant"
      And combat damage is dealt
      Then "Grizzly Bears" is in Alice's graveyard

    Scenario: An untapped attacker deals its damage
      Given Alice controls "Grizzly Bears"
      And Alice has "Cerulean Wisps" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Alice casts and resolves "Cerulean Wisps" targeting "Grizzly Bears"
      And combat damage is dealt
      Then "Grizzly Bears" is untapped
      And Bob has 18 life

  @cr:506.4c
  Rule: An attacker outlasts the planeswalker it attacked

    Scenario: It can still be blocked
      Given Alice controls "Grizzly Bears"
      And Bob controls "Jace Beleren" and "Hill Giant"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice attacks "Jace Beleren" with "Grizzly Bears"
      And Alice casts and resolves "Lightning Bolt" targeting "Jace Beleren"
      Then "Grizzly Bears" is attacking
      When Bob blocks "Grizzly Bears" with "Hill Giant"
      And combat damage is dealt
      Then "Grizzly Bears" is in Alice's graveyard

  @cr:506.4d
  Rule: An attacked planeswalker that blocks keeps whichever role it still fits

    Scenario: Ajani stops blocking but is still attacked
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Bob controls "Ajani Goldmane"
      When Bob applies the effect "Until end of turn, target planeswalker becomes a 4/4 creature that's still a planeswalker." targeting "Ajani Goldmane"
      And Alice attacks "Ajani Goldmane" with "Grizzly Bears"; Bob with "Hill Giant"
      And Bob blocks "Hill Giant" with "Ajani Goldmane"
      And Alice applies the effect "Target creature isn't a creature until end of turn." targeting "Ajani Goldmane"
      And combat damage is dealt
      Then "Ajani Goldmane" has 2 loyalty
      And "Hill Giant" has 0 damage

  @cr:506.5
  Rule: Attacking alone means being the only one declared

    Scenario: Exalted rewards a lone attacker
      Given Alice controls "Grizzly Bears" and "Akrasan Squire"
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 17 life

    Scenario: Losing a companion does not count
      Given Alice controls "Grizzly Bears" and "Akrasan Squire"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears" and "Akrasan Squire"
      And Bob casts and resolves "Shock" targeting "Akrasan Squire"
      And combat damage is dealt
      Then Bob has 18 life

  @cr:506.6
  Rule: A creature had to attack only if a requirement said so

    Scenario: Juggernaut had to and the Bears did not
      Given Alice controls "Juggernaut" and "Grizzly Bears"
      When Alice attacks Bob with "Juggernaut" and "Grizzly Bears"
      And Bob applies the effect "Destroy each attacking creature that had to attack this combat."
      Then "Juggernaut" is in Alice's graveyard
      And "Grizzly Bears" is on the battlefield

  @cr:506.7 @cr:506.7a
  Rule: "Before attackers are declared" ends when that step begins, attackers or not

    Scenario: The window closes with no attack
      Given a custom card:
        """
        Early Rally {W}
        Instant
        Cast this spell only before attackers are declared.
        You gain 2 life.
        """
      And Alice has "Early Rally" in hand
      And Alice has unlimited mana
      When the game moves to the beginning of combat step
      Then Alice can cast "Early Rally"
      When the game moves to the declare attackers step
      Then Alice cannot cast "Early Rally"

  @cr:506.7b
  Rule: "Before" and "after blockers are declared" meet where that step begins

    Scenario: Panic gives way to Chaotic Strike with no block made
      Given Alice controls "Grizzly Bears"
      And Alice has "Panic" and "Chaotic Strike" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      Then Alice can cast "Panic" targeting "Grizzly Bears"
      And Alice cannot cast "Chaotic Strike" targeting "Grizzly Bears"
      When the game moves to the declare blockers step
      Then Alice cannot cast "Panic" targeting "Grizzly Bears"
      And Alice can cast "Chaotic Strike" targeting "Grizzly Bears"

  @cr:506.7c @cr:506.7d
  Rule: A window "during combat" opens in every combat, any other only in the first

    Scenario: In a second combat Panic can be cast and Berserk cannot
      Given Alice controls "Grizzly Bears"
      And Alice has "Relentless Assault", "Panic" and "Berserk" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And combat ends
      And Alice casts and resolves "Relentless Assault"
      And the game moves to the beginning of combat step
      Then Alice can cast "Panic" targeting "Grizzly Bears"
      And Alice cannot cast "Berserk" targeting "Grizzly Bears"

  @cr:506.7e
  Rule: If the named step is skipped the window closes with the declare attackers step

    Scenario: Berserk cannot be cast after an empty attack
      Given Alice controls "Grizzly Bears"
      And Alice has "Berserk" in hand
      And Alice has unlimited mana
      When the game moves to the declare attackers step
      Then Alice can cast "Berserk" targeting "Grizzly Bears"
      When the game moves to the end of combat step
      Then Alice cannot cast "Berserk" targeting "Grizzly Bears"

  @cr:506.7f
  Rule: With no declare blockers step there is no time after blockers

    Scenario: Chaotic Strike cannot be cast at the end of an empty combat
      Given Alice controls "Grizzly Bears"
      And Alice has "Chaotic Strike" in hand
      And Alice has unlimited mana
      When the game moves to the end of combat step
      Then it is Alice's end of combat step
      And Alice cannot cast "Chaotic Strike" targeting "Grizzly Bears"

    Scenario: It can at the end of a real one
      Given Alice controls "Grizzly Bears"
      And Alice has "Chaotic Strike" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the end of combat step
      Then Alice can cast "Chaotic Strike" targeting "Grizzly Bears"

  @cr:506.7g
  Rule: Abilities have the same windows

    Scenario: The drum falls silent once the declare attackers step begins
      Given a custom card:
        """
        Muster Drum {1}
        Artifact
        {T}: You gain 1 life. Activate only before attackers are declared.
        """
      And Alice controls "Muster Drum"
      Then Alice can activate "Muster Drum"
      When the game moves to the declare attackers step
      Then Alice cannot activate "Muster Drum"

  @cr:506.3g
  Rule: A battle never attacks, even as a creature

    Scenario: An animated Invasion put in attacking is only tapped
      Given Alice controls "Mycosynth Lattice", "March of the Machines" and "Grizzly Bears"
      And Alice has "Invasion of Dominaria" in graveyard
      When Alice attacks Bob with "Grizzly Bears"
      And Alice applies the effect "Return target permanent card from your graveyard to the battlefield tapped and attacking." targeting "Invasion of Dominaria"
      Then "Invasion of Dominaria" is a creature and tapped
      And "Invasion of Dominaria" is not attacking

  @cr:506.4c
  Rule: A creature whose planeswalker is removed from combat attacks nothing

    Scenario: Garruk changes hands and the Bears deal no damage
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      And Bob controls "Garruk Wildspeaker"
      When Alice attacks "Garruk Wildspeaker" with "Grizzly Bears"
      And Carol applies the effect "Gain control of target planeswalker." targeting "Garruk Wildspeaker"
      And combat damage is dealt
      Then "Grizzly Bears" is attacking
      And "Garruk Wildspeaker" has 3 loyalty
      And Bob has 20 life
      And Carol has 20 life
