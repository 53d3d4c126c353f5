Feature: Trample

  @cr:702.19a
  Rule: Trample does nothing for a blocker

    Scenario: A blocking Dreadmaw deals nothing to the attacking player
      Given Alice controls "Grizzly Bears"
      And Bob controls "Colossal Dreadmaw"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Colossal Dreadmaw"
      And combat damage is dealt
      Then Alice has 20 life
      And "Grizzly Bears" is in Alice's graveyard
      And "Colossal Dreadmaw" has trample

  @cr:702.19b
  Rule: Damage beyond lethal may go to what the trampler attacks

    Scenario: The blocker must be given lethal damage first
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Grizzly Bears"
      And combat damage is dealt
      Then Alice cannot assign 1 damage to "Grizzly Bears" and 5 damage to Bob
      When Alice assigns 2 damage to "Grizzly Bears" and 4 damage to Bob
      Then Bob has 16 life

    Scenario: Damage already marked counts toward lethal
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Hill Giant"
      And "Hill Giant" has 2 damage
      When Alice attacks Bob with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Hill Giant"
      And combat damage is dealt
      And Alice assigns 1 damage to "Hill Giant" and 5 damage to Bob
      Then Bob has 15 life

  @cr:702.19b @example:702.19b:1
  Rule: Damage from another attacker counts toward lethal

    Scenario: Two attackers share the work on one blocker
      Given Alice controls "Colossal Dreadmaw" and "Grizzly Bears"
      And Bob controls "Palace Guard"
      When Alice attacks Bob with "Colossal Dreadmaw" and "Grizzly Bears"
      And Bob blocks "Colossal Dreadmaw" with "Palace Guard"; "Grizzly Bears" with "Palace Guard"
      And combat damage is dealt
      And Alice assigns 2 damage to "Palace Guard" and 4 damage to Bob
      Then Bob has 16 life
      And "Palace Guard" is in Bob's graveyard

  @cr:702.19b @example:702.19b:2
  Rule: Lethal damage is assigned even if it will be prevented

    Scenario: A blocker with protection from green still takes up two
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Vodalian Zombie"
      When Alice attacks Bob with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Vodalian Zombie"
      And combat damage is dealt
      Then Alice cannot assign 1 damage to "Vodalian Zombie" and 5 damage to Bob
      When Alice assigns 2 damage to "Vodalian Zombie" and 4 damage to Bob
      Then Bob has 16 life
      And "Vodalian Zombie" is on the battlefield

  @cr:702.19b @cr:702.2c
  Rule: A blocker that is assigned nothing has not been assigned lethal damage

    Scenario: Deathtouch still owes each blocker one point
      Given Alice controls "Colossal Dreadmaw" with 1 deathtouch counter
      And Bob controls "Hill Giant" and "Gray Ogre"
      When Alice attacks Bob with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Hill Giant" and "Gray Ogre"
      And combat damage is dealt
      Then Alice can assign 1 damage to "Hill Giant", 1 damage to "Gray Ogre" and 4 damage to Bob
      And Alice cannot assign 1 damage to "Hill Giant" and 5 damage to Bob because of rule 702.19b
      And Alice can assign 6 damage to "Hill Giant"

  @cr:702.19c @example:702.19c:1
  Rule: Trample over planeswalkers lets damage beyond loyalty reach the player

    Scenario: Thrasta and a small attacker finish Jace and hit Bob for five
      Given Alice controls "Thrasta, Tempest's Roar" and "Raging Goblin"
      And Bob controls "Jace Beleren"
      When Alice attacks "Jace Beleren" with "Thrasta, Tempest's Roar" and "Raging Goblin"
      And combat damage is dealt
      And Alice assigns 2 damage to "Jace Beleren" and 5 damage to Bob
      Then Bob has 15 life
      And "Jace Beleren" is in Bob's graveyard

  @cr:702.19d
  Rule: A trampler whose blockers are gone deals everything to the player

    Scenario: The Dreadmaw connects in full
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 14 life

  @cr:702.19f
  Rule: Ordinary trample never passes from a planeswalker to its controller

    Scenario: The excess over Jace's loyalty is wasted
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Jace Beleren" and "Grizzly Bears"
      When Alice attacks "Jace Beleren" with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Grizzly Bears"
      And combat damage is dealt
      Then Alice cannot assign 2 damage to "Grizzly Bears", 3 damage to "Jace Beleren" and 1 damage to Bob
      When Alice assigns 2 damage to "Grizzly Bears" and 4 damage to "Jace Beleren"
      Then Bob has 20 life
      And "Jace Beleren" is in Bob's graveyard

  @cr:702.19g
  Rule: A second trample adds nothing

    Scenario: The excess is dealt once
      Given Alice controls "Colossal Dreadmaw"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Target creature gains trample until end of turn." targeting "Colossal Dreadmaw"
      And Alice attacks Bob with "Colossal Dreadmaw"
      And Bob blocks "Colossal Dreadmaw" with "Grizzly Bears"
      And combat damage is dealt
      And Alice assigns 2 damage to "Grizzly Bears" and 4 damage to Bob
      Then Bob has 16 life

  @cr:702.19c
  Rule: Nothing tramples over a planeswalker until its loyalty is covered

    Scenario: Thrasta owes Garruk three damage before Bob gets any
      Given Alice controls "Thrasta, Tempest's Roar"
      And Bob controls "Garruk Wildspeaker"
      When Alice attacks "Garruk Wildspeaker" with "Thrasta"
      And combat damage is dealt
      Then Alice cannot assign 2 damage to "Garruk Wildspeaker" and 5 damage to Bob
      When Alice assigns 3 damage to "Garruk Wildspeaker" and 4 damage to Bob
      Then Bob has 16 life

  @cr:702.19e
  Rule: Damage that would trample over a planeswalker goes to the player once it has left combat

    Scenario: Garruk changes hands and Bob takes all of Thrasta's damage
      Given Alice controls "Thrasta, Tempest's Roar"
      And Bob controls "Garruk Wildspeaker"
      When Alice attacks "Garruk Wildspeaker" with "Thrasta"
      And Alice applies the effect "Gain control of target planeswalker." targeting "Garruk Wildspeaker"
      And combat damage is dealt
      Then Bob has 13 life
      And "Garruk Wildspeaker" has 3 loyalty
