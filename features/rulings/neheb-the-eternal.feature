Feature: Neheb, the Eternal

  @ruling:neheb-the-eternal:ea94ea44 @cr:120.3a
  Rule: Damage counts as life lost

    Scenario: A Bolt yields three mana
      Given Alice controls "Neheb, the Eternal"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      And combat ends
      And the stack resolves
      Then Alice's mana pool is {R}{R}{R}

  @ruling:neheb-the-eternal:7d0b584f @cr:605.5a
  Rule: The mana trigger uses the stack

    Scenario: Stifle denies it
      Given Alice controls "Neheb, the Eternal"
      And Alice has "Lightning Bolt" in hand
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      And combat ends
      And Bob casts and resolves "Stifle" targeting the triggered ability of "Neheb, the Eternal"
      Then Alice's mana pool is empty
      And "Neheb, the Eternal" has triggered 1 time

  @ruling:neheb-the-eternal:cdb1e266 @cr:505.1
  Rule: It triggers without any attack

    Scenario: Combat is passed over
      Given Alice controls "Neheb, the Eternal"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And the game moves to the second main phase
      And the stack resolves
      Then Alice's mana pool is {R}{R}

  @ruling:neheb-the-eternal:a33f1e50
  Rule: It must be there as the phase begins

    Scenario: Killed after dealing damage, it adds nothing
      Given Alice controls "Neheb, the Eternal"
      When Alice attacks Bob with "Neheb, the Eternal"
      And combat damage is dealt
      And Alice applies the effect "Destroy target creature." targeting "Neheb, the Eternal"
      And combat ends
      And the stack resolves
      Then Alice's mana pool is empty
      And Bob has 16 life

    Scenario: Left alive, it adds four
      Given Alice controls "Neheb, the Eternal"
      When Alice attacks Bob with "Neheb, the Eternal"
      And combat ends
      And the stack resolves
      Then Alice's mana pool is {R}{R}{R}{R}

  @ruling:neheb-the-eternal:23ad7248
  Rule: Life gained does not offset life lost

    Scenario: Two lost and seven gained yields two
      Given Alice controls "Neheb, the Eternal"
      And Alice has "Shock" in hand
      And Bob has "Angel's Mercy" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Bob casts and resolves "Angel's Mercy"
      And combat ends
      And the stack resolves
      Then Alice's mana pool is {R}{R}

  @ruling:neheb-the-eternal:7756b600 @cr:800.4i
  Rule: A departed opponent's loss counts

    Scenario: Carol is burned out
      Given the players are Alice, Bob and Carol
      And Carol has 3 life
      And Alice controls "Neheb, the Eternal"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Carol
      And combat ends
      And the stack resolves
      Then Alice's mana pool is {R}{R}{R}

  @ruling:neheb-the-eternal:7b22cf55 @cr:505.1a
  Rule: Every later main phase triggers it

    Scenario: A third main phase pays again
      Given Alice controls "Neheb, the Eternal"
      And Alice has "Shock" and "Relentless Assault" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And combat ends
      And the stack resolves
      And Alice casts and resolves "Relentless Assault"
      And the game moves to the next second main phase
      And the stack resolves
      Then "Neheb, the Eternal" has triggered 2 times
      And Alice's mana pool is {R}{R}

  @ruling:neheb-the-eternal:02053f16 @cr:509.3c
  Rule: Afflict triggers once however many block

    Scenario: A double block costs three
      Given Alice controls "Neheb, the Eternal"
      And Bob controls "Grizzly Bears" and "Llanowar Elves"
      When Alice attacks Bob with "Neheb, the Eternal"
      And Bob blocks "Neheb, the Eternal" with "Grizzly Bears" and "Llanowar Elves"
      And the stack resolves
      Then Bob has 17 life

  @ruling:neheb-the-eternal:f0cb5a57 @cr:702.130a
  Rule: Afflict is not damage

    Scenario: Fog does not stop it
      Given Alice controls "Neheb, the Eternal"
      And Bob controls "Grizzly Bears"
      And Alice has "Fog" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Fog"
      And Alice attacks Bob with "Neheb, the Eternal"
      And Bob blocks "Neheb, the Eternal" with "Grizzly Bears"
      And combat ends
      Then Bob has 17 life

  @ruling:neheb-the-eternal:d7d67c6b @cr:508.5
  Rule: Attacking a planeswalker afflicts its controller

    Scenario: Bob pays for defending Jace
      Given Alice controls "Neheb, the Eternal"
      And Bob controls "Grizzly Bears" and "Jace Beleren"
      When Alice attacks "Jace Beleren" with "Neheb, the Eternal"
      And Bob blocks "Neheb, the Eternal" with "Grizzly Bears"
      And the stack resolves
      Then Bob has 17 life

  @ruling:neheb-the-eternal:262069d9 @cr:704.5a
  Rule: Afflict kills before a lifelinker can help

    Scenario: Bob loses in the blockers step
      Given Bob has 3 life
      And Alice controls "Neheb, the Eternal"
      And Bob controls "Child of Night"
      When Alice attacks Bob with "Neheb, the Eternal"
      And Bob blocks "Neheb, the Eternal" with "Child of Night"
      And the stack resolves
      Then Bob has lost the game
