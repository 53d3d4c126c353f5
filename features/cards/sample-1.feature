Feature: Random sample 1 of supported cards

  Scenario: Crash Through gives trample to its caster's creatures and draws
    Given Alice has "Crash Through" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Crash Through"
    Then "Grizzly Bears" has trample
    And "Hill Giant" does not have trample
    And Alice has 1 card in hand
    When the turn ends
    Then "Grizzly Bears" does not have trample

  Scenario: Scarblade Elite exiles an Assassin to destroy a creature
    Given Alice controls "Scarblade Elite"
    And Alice has "Royal Assassin" and "Grizzly Bears" in graveyard
    And Bob controls "Hill Giant"
    Then Alice cannot activate "Scarblade Elite" targeting "Hill Giant" exiling "Grizzly Bears"
    When Alice activates and resolves "Scarblade Elite" targeting "Hill Giant"
    Then "Hill Giant" is in Bob's graveyard
    And "Royal Assassin" is in exile
    And "Scarblade Elite" is tapped

  Scenario: Wild Might gives the larger bonus only when nobody pays
    Given Alice has 2 "Wild Might" in hand
    And Alice has unlimited mana
    And Bob has unlimited mana
    And Alice controls "Grizzly Bears" and "Hill Giant"
    When Alice casts and resolves the first "Wild Might" targeting "Grizzly Bears"
    And Alice declines
    And Bob declines
    Then "Grizzly Bears" is 7/7
    When Alice casts and resolves the second "Wild Might" targeting "Hill Giant"
    And Alice declines
    And Bob pays
    Then "Hill Giant" is 4/4

  Scenario: Blade Banish exiles only a large creature
    Given Alice has "Blade Banish" in hand
    And Alice has unlimited mana
    And Bob controls "Craw Wurm" and "Hill Giant"
    Then Alice cannot cast "Blade Banish" targeting "Hill Giant"
    When Alice casts and resolves "Blade Banish" targeting "Craw Wurm"
    Then "Craw Wurm" is in exile

  Scenario: Gangrenous Goliath returns for three tapped Clerics
    Given Alice has "Gangrenous Goliath" in graveyard
    And Alice controls 3 1/1 white Cleric creature tokens
    When Alice activates and resolves "Gangrenous Goliath"
    Then "Gangrenous Goliath" is in Alice's hand
    And Alice controls 3 tapped Clerics

  Scenario: Cloakwood Swarmkeeper grows once for a batch of tokens
    Given Alice controls "Cloakwood Swarmkeeper"
    When Alice applies the effect "Create two 1/1 white Soldier creature tokens."
    And the stack resolves
    And Bob applies the effect "Create a Treasure token."
    And the stack resolves
    Then "Cloakwood Swarmkeeper" has 1 +1/+1 counter

  Scenario: Port of Karfell mills and then returns a milled creature
    Given Alice controls "Port of Karfell"
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Hill Giant", 2 "Island"
    When Alice activates and resolves "Port of Karfell"
    And Alice chooses "Hill Giant"
    Then "Hill Giant" is on the battlefield and tapped
    And "Port of Karfell" is in Alice's graveyard
    And Alice has 4 cards in graveyard

  Scenario: Whipflare spares artifact creatures
    Given Alice has "Whipflare" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Ornithopter" and "Hill Giant"
    When Alice casts and resolves "Whipflare"
    Then "Grizzly Bears" is in Alice's graveyard
    And "Ornithopter" has 0 damage
    And "Hill Giant" has 2 damage

  Scenario: Nevinyrral, Urborg Tyrant makes Zombies and wipes the board on dying
    Given Alice has "Nevinyrral, Urborg Tyrant" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears", "Hill Giant", "Sol Ring", "Prodigal Sorcerer" and "Forest"
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And Alice applies the effect "Destroy target permanent." targeting "Hill Giant"
    And Alice casts and resolves "Nevinyrral, Urborg Tyrant"
    Then Alice controls 2 tapped 2/2 black Zombie tokens
    And Bob cannot activate "Prodigal Sorcerer" targeting "Nevinyrral, Urborg Tyrant"
    When Alice applies the effect "Destroy target permanent." targeting "Nevinyrral, Urborg Tyrant"
    And the stack resolves
    And Alice pays
    Then Alice controls no creatures
    And Bob controls 1 permanent

  Scenario: Outrider of Jhess boosts a lone attacker
    Given Alice controls "Outrider of Jhess"
    And Alice controls "Grizzly Bears"
    When Alice attacks Bob with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Outrider of Jhess" is 2/2

  Scenario: Struggle deals damage by land count and then shuffles graveyards away
    Given Alice has "Struggle" in hand
    And Alice has unlimited mana
    And Alice controls 3 "Forest"
    And Bob controls "Craw Wurm" and "Island"
    And Bob has "Grizzly Bears" in graveyard
    When Alice casts and resolves "Struggle" targeting "Craw Wurm"
    Then "Craw Wurm" has 3 damage
    When Alice casts and resolves "Survive"
    Then "Struggle" is in exile
    And "Grizzly Bears" is in Bob's library

  Scenario: Leonin Relic-Warder holds an artifact until it leaves
    Given Alice has "Leonin Relic-Warder" in hand
    And Alice has unlimited mana
    And Bob controls "Sol Ring"
    When Alice casts and resolves "Leonin Relic-Warder"
    And Alice chooses yes
    Then "Sol Ring" is in exile
    When Alice applies the effect "Destroy target permanent." targeting "Leonin Relic-Warder"
    And the stack resolves
    Then Bob controls "Sol Ring"

  Scenario: Etched Oracle turns four colors into three cards
    Given Alice has "Etched Oracle" in hand
    And Alice's mana pool is {W}{U}{B}{R}
    And Alice controls "Forest"
    When Alice casts and resolves "Etched Oracle" paying {W}{U}{B}{R}
    Then "Etched Oracle" is 4/4
    When Alice activates and resolves "Etched Oracle" targeting Bob
    Then Bob has 3 cards in hand
    And "Etched Oracle" is in Alice's graveyard

  Scenario: Call to Mind returns an instant
    Given Alice has "Call to Mind" in hand
    And Alice has unlimited mana
    And Alice has "Shock" and "Grizzly Bears" in graveyard
    Then Alice cannot cast "Call to Mind" targeting "Grizzly Bears"
    When Alice casts and resolves "Call to Mind" targeting "Shock"
    Then "Shock" is in Alice's hand

  Scenario: Phyrexian War Beast costs a land and a life when it leaves
    Given Alice controls "Phyrexian War Beast"
    And Alice controls "Forest"
    When Alice applies the effect "Exile target creature." targeting "Phyrexian War Beast"
    And the stack resolves
    Then "Forest" is in Alice's graveyard
    And Alice has 19 life

  Scenario: Arcbound Ravager eats an artifact and passes its counters on
    Given Alice has "Arcbound Ravager" in hand
    And Alice has unlimited mana
    And Alice controls "Sol Ring" and "Ornithopter"
    When Alice casts and resolves "Arcbound Ravager"
    And Alice activates and resolves "Arcbound Ravager" sacrificing "Sol Ring"
    Then "Arcbound Ravager" is 2/2
    When Alice applies the effect "Destroy target permanent." targeting "Arcbound Ravager"
    And the stack resolves
    And Alice chooses yes
    Then "Ornithopter" has 2 +1/+1 counters

  Scenario: Loran's Escape protects an artifact and scries
    Given Alice has "Loran's Escape" in hand
    And Alice has unlimited mana
    And Alice controls "Sol Ring"
    And the top of Alice's library is "Forest"
    When Alice casts and resolves "Loran's Escape" targeting "Sol Ring"
    And Alice keeps nothing on top
    Then "Sol Ring" has hexproof and indestructible
    And the bottom of Alice's library is "Forest"

  Scenario: Moonshaker Cavalry boosts the team by its size
    Given Alice has "Moonshaker Cavalry" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Moonshaker Cavalry"
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" has flying
    And "Moonshaker Cavalry" is 8/8
    And "Hill Giant" is 3/3

  Scenario: Sky Ruin Drake flies over a ground creature
    Given Alice controls "Sky Ruin Drake"
    And Bob controls "Grizzly Bears"
    When Alice attacks Bob with "Sky Ruin Drake"
    Then Bob cannot block "Sky Ruin Drake" with "Grizzly Bears"
    When combat ends
    Then Bob has 18 life

  Scenario: White Mage's Staff makes a Hero who gains life by attacking
    Given Alice has "White Mage's Staff" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "White Mage's Staff"
    Then the "Hero" token is a 2/2 Hero Cleric
    When Alice activates and resolves the "equip" ability of "White Mage's Staff" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life
    And "Grizzly Bears" is a 3/3 Bear Cleric

  Scenario: Winged Shepherd attacks untapped or cycles
    Given Alice controls "Winged Shepherd"
    And Alice has "Winged Shepherd" called "spare" in hand
    And Alice has unlimited mana
    When Alice activates and resolves "spare"
    Then "spare" is in Alice's graveyard
    And Alice has 1 card in hand
    When Alice attacks Bob with the first "Winged Shepherd"
    Then Alice controls 1 untapped attacking creature with flying

  Scenario: Abundant Countryside makes colored mana for creatures only and a changeling
    Given Alice controls "Abundant Countryside" called "one"
    And Alice controls "Abundant Countryside" called "two"
    And Bob has unlimited mana
    And Alice has "Llanowar Elves" and "Giant Growth" in hand
    And Alice's mana pool is {6}
    And Bob controls "Grizzly Bears"
    When Alice activates and resolves ability 3 of "one"
    Then Alice controls 1 1/1 colorless Goblin token
    When Alice taps "two" for {G}
    Then Alice cannot cast "Giant Growth" targeting "Grizzly Bears" for lack of mana
    And Alice can cast "Llanowar Elves"

  Scenario: Tide Shaper makes an Island while it stays
    Given Alice has "Tide Shaper" in hand
    And Alice has unlimited mana
    And Bob controls "Forest"
    When Alice casts and resolves "Tide Shaper" kicked
    And Alice targets "Forest"
    Then "Forest" is an Island
    And "Forest" could produce {U}
    And "Tide Shaper" is 2/2
    When Alice applies the effect "Destroy target permanent." targeting "Tide Shaper"
    Then "Forest" could produce {G}

  Scenario: Nebuchadnezzar discards the revealed cards with the name
    Given Alice controls "Nebuchadnezzar"
    And Alice has unlimited mana
    And Bob has 2 "Grizzly Bears" and "Hill Giant" in hand
    When Alice activates and resolves "Nebuchadnezzar" with X=3 targeting Bob
    And Alice chooses the name "Grizzly Bears"
    Then Bob has 2 cards in graveyard
    And "Hill Giant" is in Bob's hand

  Scenario: Gisa's Favorite Shovel forces a sacrifice and makes a Walker
    Given Alice controls "Gisa's Favorite Shovel"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice activates and resolves the "equip" ability of "Gisa's Favorite Shovel" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    And the stack resolves
    Then "Hill Giant" is in Bob's graveyard
    And "Grizzly Bears" is 4/2
    And "Grizzly Bears" has menace
    And Alice controls 1 2/2 black Zombie token named "Walker"

  Scenario: Unforge damages the creature that held the Equipment
    Given Alice has "Unforge" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    And Bob controls "Bonesplitter" attached to "Hill Giant"
    When Alice casts and resolves "Unforge" targeting "Bonesplitter"
    Then "Bonesplitter" is in Bob's graveyard
    And "Hill Giant" has 2 damage

  Scenario: Field of Reality stops Spirits blocking and returns to hand
    Given Alice has "Field of Reality" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Bob controls a 1/1 white Spirit creature token
    When Alice casts and resolves "Field of Reality" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    Then Bob cannot block "Grizzly Bears" with the "Spirit" token
    And Bob can block "Grizzly Bears" with "Hill Giant"
    When Alice activates and resolves "Field of Reality"
    Then "Field of Reality" is in Alice's hand

  Scenario: Sheoldred, Whispering One takes a creature on one upkeep and returns one on the next
    Given Alice controls "Sheoldred, Whispering One"
    And Alice has "Grizzly Bears" in graveyard
    And Bob controls "Hill Giant"
    When the game moves to Bob's upkeep
    And the stack resolves
    Then "Hill Giant" is in Bob's graveyard
    When the game moves to Alice's upkeep
    And the stack resolves
    Then "Grizzly Bears" is on the battlefield
    And "Sheoldred, Whispering One" has swampwalk

  Scenario: Celebrate the Harvest finds a land for each different power
    Given Alice has "Celebrate the Harvest" in hand
    And Alice has unlimited mana
    And Alice controls 2 "Grizzly Bears" and "Hill Giant"
    And the top of Alice's library is "Forest", "Island", "Swamp"
    When Alice casts and resolves "Celebrate the Harvest"
    Then Alice cannot choose "Forest", "Island" and "Swamp"
    When Alice chooses "Forest" and "Island"
    Then Alice controls 2 tapped lands
    And Alice's library was shuffled

  Scenario: Hostile Hostel transforms on its third soul and drains
    Given Alice controls "Hostile Hostel" with 2 soul counters
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves "Hostile Hostel" sacrificing "Grizzly Bears"
    Then "Hostile Hostel" is transformed, untapped and 3/7
    And "Hostile Hostel" has no counters
    When Alice attacks Bob with "Hostile Hostel"
    And the stack resolves
    And Alice chooses "Grizzly Bears"
    Then Bob has 19 life
    And Alice has 21 life
    When Alice activates and resolves "Hostile Hostel"
    Then "Hostile Hostel" is phased out

  Scenario: Arcus Acolyte shares outlast with creatures that have no counter
    Given Alice controls "Arcus Acolyte"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Alice controls "Hill Giant" with 1 +1/+1 counter
    Then Alice cannot activate "Hill Giant"
    When Alice activates and resolves "Grizzly Bears"
    And Alice activates and resolves "Arcus Acolyte"
    Then "Grizzly Bears" is 3/3 and tapped
    And "Arcus Acolyte" is 3/3
    And "Arcus Acolyte" has reach and lifelink

  Scenario: Angler Turtle forces opposing creatures to attack
    Given Alice controls "Angler Turtle"
    And Bob controls "Grizzly Bears"
    And it is Bob's turn
    When the game moves to the declare attackers step
    Then "Grizzly Bears" is attacking
    And "Angler Turtle" has hexproof

  Scenario: Applied Biomancy does both modes
    Given Alice has "Applied Biomancy" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Applied Biomancy" choosing modes 1 and 2 targeting "Grizzly Bears" and "Hill Giant"
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" is in Bob's hand

  Scenario: Strax, Sontaran Nurse fights a creature of a random player
    Given Alice controls "Strax, Sontaran Nurse"
    And Alice has unlimited mana
    And Alice controls "Sol Ring"
    And Bob controls "Hill Giant"
    When Alice activates and resolves "Strax, Sontaran Nurse" sacrificing "Sol Ring"
    And Bob is picked at random
    Then "Hill Giant" is in Bob's graveyard
    And "Strax, Sontaran Nurse" has 3 damage and 1 +1/+1 counter

  Scenario: Righteous Blow hits only a creature in combat
    Given Alice has "Righteous Blow" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Hill Giant"
    And it is Bob's turn
    When Bob attacks Alice with "Grizzly Bears"
    Then Alice cannot cast "Righteous Blow" targeting "Hill Giant"
    When Alice casts and resolves "Righteous Blow" targeting "Grizzly Bears"
    Then "Grizzly Bears" is in Bob's graveyard

  Scenario: Agent 13, Sharon Carter investigates for a lone attacker
    Given Alice controls "Agent 13, Sharon Carter"
    And Alice controls "Grizzly Bears"
    When Alice attacks Bob with "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 Clue token

  Scenario: Liege of the Pit eats a creature and then hurts its controller
    Given Alice controls "Liege of the Pit"
    And Alice controls "Grizzly Bears"
    And it is Bob's turn
    When the game moves to Alice's upkeep
    And the stack resolves
    Then "Grizzly Bears" is in Alice's graveyard
    And Alice has 20 life
    When the game moves to Alice's next upkeep
    And the stack resolves
    Then Alice has 13 life
    And "Liege of the Pit" is on the battlefield

  Scenario: The Unbeatable Squirrel Girl makes a Squirrel and then doubles them
    Given Alice has "The Unbeatable Squirrel Girl" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "The Unbeatable Squirrel Girl"
    And Alice activates and resolves "The Unbeatable Squirrel Girl"
    Then Alice controls 3 1/1 green Squirrel tokens
    When the game moves to Alice's next upkeep
    And Alice attacks Bob with "The Unbeatable Squirrel Girl"
    And the stack resolves
    Then Alice controls 4 Squirrel tokens

  Scenario: Eyeblight Cullers leaves three Elves and mills
    Given Alice controls "Eyeblight Cullers"
    When Alice applies the effect "Destroy target permanent." targeting "Eyeblight Cullers"
    And the stack resolves
    Then Alice controls 3 1/1 green Elf Warrior tokens
    And Alice has 4 cards in graveyard

  Scenario: Miner's Guidewing has a creature explore when it dies
    Given Alice controls "Miner's Guidewing"
    And Alice controls "Grizzly Bears"
    And the top of Alice's library is "Shock"
    When Alice applies the effect "Destroy target permanent." targeting "Miner's Guidewing"
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter
    And it is possible that "Shock" is in Alice's graveyard

  Scenario: Urgoros, the Empty One draws when there is nothing to discard
    Given Alice controls "Urgoros, the Empty One"
    And Alice controls "Fireshrieker" attached to "Urgoros, the Empty One"
    And Bob has "Grizzly Bears" in hand
    When Alice attacks Bob with "Urgoros, the Empty One"
    And combat ends
    Then "Grizzly Bears" is in Bob's graveyard
    And Alice has 1 card in hand
    And Bob has 12 life

  Scenario: Archers' Parapet drains each opponent and cannot attack
    Given the players are Alice, Bob and Carol
    And Alice controls "Archers' Parapet"
    And Alice has unlimited mana
    Then Alice cannot attack Bob with "Archers' Parapet"
    When Alice activates and resolves "Archers' Parapet"
    Then Bob has 19 life
    And Carol has 19 life
    And Alice has 20 life

  Scenario: Recruitment Officer finds a cheap creature
    Given Alice controls "Recruitment Officer"
    And Alice has unlimited mana
    And the top of Alice's library is "Hill Giant", "Grizzly Bears", 2 "Forest", "Island"
    When Alice activates and resolves "Recruitment Officer"
    Then Alice cannot choose "Hill Giant"
    When Alice chooses "Grizzly Bears"
    Then "Grizzly Bears" is in Alice's hand
    And "Grizzly Bears" was revealed
    And the top of Alice's library is "Island"

  Scenario: Farewell exiles only what its modes name
    Given Alice has "Farewell" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Sol Ring"
    And Bob controls "Glorious Anthem"
    And Bob has "Hill Giant" in graveyard
    When Alice casts and resolves "Farewell" choosing modes 1, 3 and 4
    Then "Sol Ring" is in exile
    And "Glorious Anthem" is in exile
    And "Hill Giant" is in exile
    And "Grizzly Bears" is on the battlefield
    And "Farewell" is in Alice's graveyard

  Scenario: Wild Jhovall attacks for three
    Given Alice has "Wild Jhovall" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Wild Jhovall"
    And the game moves to Alice's next upkeep
    And Alice attacks Bob with "Wild Jhovall"
    And combat ends
    Then Bob has 17 life

  Scenario: Murderous Rider destroys a creature, comes back and goes under the library
    Given Alice has "Murderous Rider" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Swift End" targeting "Hill Giant"
    Then "Hill Giant" is in Bob's graveyard
    And Alice has 18 life
    And "Murderous Rider" is in exile
    When Alice casts and resolves "Murderous Rider"
    Then "Murderous Rider" has lifelink
    When Alice applies the effect "Destroy target permanent." targeting "Murderous Rider"
    And the stack resolves
    Then the bottom of Alice's library is "Murderous Rider"

  Scenario: Possessed Portal stops draws and taxes each end step
    Given Alice controls "Possessed Portal"
    And Alice controls "Grizzly Bears"
    And Alice has "Forest" in hand
    And Bob controls "Hill Giant"
    When Alice applies the effect "Draw two cards."
    Then Alice has 1 card in hand
    When the game moves to the end step
    And the stack resolves
    And Alice discards "Forest"
    Then "Forest" is in Alice's graveyard
    And "Grizzly Bears" is on the battlefield
    And "Hill Giant" is in Bob's graveyard

  Scenario: Rubble Rouser rummages and pings for its mana
    Given Alice has "Rubble Rouser" in hand
    And Alice has unlimited mana
    And Alice has "Forest" in hand
    When Alice casts and resolves "Rubble Rouser"
    And Alice discards "Forest"
    Then Alice has 1 card in hand
    When the game moves to Alice's next upkeep
    And Alice taps "Rubble Rouser" for mana
    And the stack resolves
    Then "Forest" is in exile
    And Bob has 19 life
    And Alice's mana pool is {R}

  Scenario: Fireshrieker gives double strike
    Given Alice controls "Fireshrieker"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves the "equip" ability of "Fireshrieker" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    And combat ends
    Then Bob has 16 life

  Scenario: Jaya Ballard, Task Mage burns through regeneration
    Given Alice controls "Jaya Ballard, Task Mage"
    And Alice has unlimited mana
    And Bob has unlimited mana
    And Alice has 1 card in hand
    And Bob controls "Drudge Skeletons"
    Then Alice cannot activate ability 1 of "Jaya Ballard, Task Mage" targeting "Drudge Skeletons"
    When Bob activates and resolves "Drudge Skeletons"
    And Alice activates and resolves ability 2 of "Jaya Ballard, Task Mage" targeting "Drudge Skeletons"
    Then "Drudge Skeletons" is in Bob's graveyard
    And Alice has 0 cards in hand

  Scenario: Find returns two creatures and its other half shrinks all
    Given Alice has "Find" in hand
    And Alice has unlimited mana
    And Alice has "Grizzly Bears" and "Llanowar Elves" in graveyard
    And Alice controls "Hill Giant"
    And Bob controls "Craw Wurm"
    When Alice casts and resolves "Find" targeting "Grizzly Bears" and "Llanowar Elves"
    Then Alice has 2 cards in hand
    When Alice applies the effect "Return target card from your graveyard to your hand." targeting "Find"
    And Alice casts and resolves "Finality"
    And Alice chooses "Hill Giant"
    Then "Hill Giant" is 1/1
    And "Craw Wurm" is in Bob's graveyard

  Scenario: Tendo Ice Bridge makes one colored mana
    Given Alice has "Tendo Ice Bridge" in hand
    When Alice plays "Tendo Ice Bridge"
    Then "Tendo Ice Bridge" has 1 charge counter
    When Alice taps "Tendo Ice Bridge" for {R}
    Then "Tendo Ice Bridge" has no counters
    And Alice's mana pool is {R}

  Scenario: Fairgrounds Warden holds a creature until it leaves
    Given Alice has "Fairgrounds Warden" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Fairgrounds Warden"
    Then "Hill Giant" is in exile
    When Alice applies the effect "Destroy target permanent." targeting "Fairgrounds Warden"
    Then Bob controls "Hill Giant"

  Scenario: Whipcorder unmorphs and taps a creature
    Given Alice has "Whipcorder" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Whipcorder" face down
    Then "Whipcorder" is face down
    When Alice turns "Whipcorder" face up
    And the game moves to Alice's next upkeep
    And Alice activates and resolves "Whipcorder" targeting "Hill Giant"
    Then "Hill Giant" is tapped

  Scenario: Ob Nixilis of the Black Oath drains each opponent and makes a Demon
    Given the players are Alice, Bob and Carol
    And Alice controls "Ob Nixilis of the Black Oath"
    When Alice activates and resolves the "+2" ability of "Ob Nixilis of the Black Oath"
    Then Alice has 22 life
    And Carol has 19 life
    When the game moves to Alice's next main phase
    And Alice activates and resolves the "-2" ability of "Ob Nixilis of the Black Oath"
    Then Alice controls 1 5/5 black Demon token with flying
    And Alice has 20 life
    And "Ob Nixilis of the Black Oath" has 3 loyalty

  Scenario: Growth Spasm finds a land and makes a Spawn
    Given Alice has "Growth Spasm" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest"
    When Alice casts and resolves "Growth Spasm"
    And Alice chooses "Forest"
    Then "Forest" is on the battlefield and tapped
    When Alice activates the "Eldrazi Spawn" token
    Then Alice's mana pool is {C}
    And Alice controls no creatures

  Scenario: Angelic Captain counts other attacking Allies
    Given Alice controls "Angelic Captain"
    And Alice controls 2 1/1 white Ally creature tokens
    And Alice controls "Grizzly Bears"
    When Alice attacks Bob with "Angelic Captain", "Grizzly Bears" and the first "Ally" token
    And the stack resolves
    Then "Angelic Captain" is 5/4

  Scenario: Mesmeric Trance loots and ages
    Given Alice controls "Mesmeric Trance"
    And Alice has unlimited mana
    And Alice has "Forest" in hand
    When Alice activates and resolves "Mesmeric Trance"
    Then "Forest" is in Alice's graveyard
    And Alice has 1 card in hand
    When the game moves to Alice's next upkeep
    And the stack resolves
    And Alice pays
    Then "Mesmeric Trance" has 1 age counter
    When the game moves to Alice's next upkeep
    And the stack resolves
    And Alice declines
    Then "Mesmeric Trance" is in Alice's graveyard

  Scenario: Rushing River returns two permanents when kicked
    Given Alice has "Rushing River" in hand
    And Alice has unlimited mana
    And Alice controls "Forest"
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When Alice casts and resolves "Rushing River" kicked targeting "Grizzly Bears" and "Hill Giant"
    Then Bob has 2 cards in hand
    And "Forest" is in Alice's graveyard

  Scenario: Steelclad Serpent needs another artifact to attack
    Given Alice controls "Steelclad Serpent"
    Then Alice cannot attack Bob with "Steelclad Serpent"
    When "Sol Ring" enters under Alice's control
    Then Alice can attack Bob with "Steelclad Serpent"

  Scenario: Catalog draws two and discards one
    Given Alice has "Catalog" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Island"
    When Alice casts and resolves "Catalog"
    And Alice discards "Island"
    Then "Forest" is in Alice's hand
    And "Island" is in Alice's graveyard

  Scenario: Dub makes a Knight
    Given Alice has "Dub" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Dub" targeting "Grizzly Bears"
    Then "Grizzly Bears" is a 4/4 Bear Knight
    And "Grizzly Bears" has first strike

  Scenario: Spider-Girl, Legacy Hero flies on its own turn and leaves a Citizen
    Given Alice controls "Spider-Girl, Legacy Hero"
    Then "Spider-Girl, Legacy Hero" has flying
    When the turn ends
    Then "Spider-Girl, Legacy Hero" does not have flying
    When Alice applies the effect "Destroy target permanent." targeting "Spider-Girl, Legacy Hero"
    And the stack resolves
    Then Alice controls 1 1/1 green white Human Citizen token

  Scenario: Unsparing Boltcaster finishes a damaged creature
    Given Alice has "Unsparing Boltcaster" in hand
    And Alice has unlimited mana
    And Alice has "Shock" in hand
    And Bob controls "Craw Wurm" and "Hill Giant"
    When Alice casts and resolves "Shock" targeting "Craw Wurm"
    And Alice casts and resolves "Unsparing Boltcaster"
    Then "Craw Wurm" is in Bob's graveyard
    And "Hill Giant" is on the battlefield

  Scenario: Hammer of Purphoros makes a hasty Golem
    Given Alice controls "Hammer of Purphoros"
    And Alice has unlimited mana
    And Alice controls "Forest"
    When Alice activates and resolves "Hammer of Purphoros"
    Then the "Golem" token is a 3/3 colorless enchantment artifact creature
    And "Forest" is in Alice's graveyard
    And Alice can attack Bob with the "Golem" token

  Scenario: Coffin Puppets returns only in upkeep
    Given Alice has "Coffin Puppets" in graveyard
    And Alice controls "Swamp" and 2 "Forest"
    Then Alice cannot activate "Coffin Puppets"
    When the game moves to Alice's next upkeep
    And Alice activates and resolves "Coffin Puppets" sacrificing 2 "Forest"
    Then "Coffin Puppets" is on the battlefield
    And Alice controls 1 land

  Scenario: Vizier of Deferment removes an attacker until the end step
    Given Alice has "Vizier of Deferment" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    And it is Bob's turn
    When Bob attacks Alice with "Hill Giant"
    And Alice casts and resolves "Vizier of Deferment"
    And Alice targets "Hill Giant"
    And Alice chooses yes
    Then "Hill Giant" is in exile
    When the game moves to the end step
    And the stack resolves
    Then Bob controls "Hill Giant"
    And Alice has 20 life

  Scenario: Infused Arrows spends charge counters to shrink a creature
    Given Alice has "Infused Arrows" in hand
    And Alice's mana pool is {W}{U}{B}{B}
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Infused Arrows" paying {W}{U}{B}{B}
    Then "Infused Arrows" has 3 charge counters
    When Alice activates and resolves "Infused Arrows" with X=2 targeting "Hill Giant"
    Then "Hill Giant" is 1/1
    And "Infused Arrows" has 1 charge counter

  Scenario: Unfinished Business returns a creature with its gear
    Given Alice has "Unfinished Business" in hand
    And Alice has unlimited mana
    And Alice has "Grizzly Bears", "Bonesplitter" and "Holy Strength" in graveyard
    And Alice controls "Hill Giant"
    When Alice casts and resolves "Unfinished Business" targeting "Grizzly Bears"; "Bonesplitter" and "Holy Strength"
    Then "Grizzly Bears" is 5/4
    And "Holy Strength" is attached to "Grizzly Bears"

  Scenario: Tromp the Domains counts basic land types
    Given Alice has "Tromp the Domains" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears", 2 "Forest" and "Island"
    And Bob controls "Swamp"
    When Alice casts and resolves "Tromp the Domains"
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" has trample

  Scenario: Prince of Thralls takes a permanent unless life is paid
    Given Alice controls "Prince of Thralls"
    And Bob controls "Grizzly Bears" and "Forest"
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    And Bob pays
    Then Bob has 17 life
    And "Grizzly Bears" is in Bob's graveyard
    When Alice applies the effect "Destroy target permanent." targeting "Forest"
    And the stack resolves
    And Bob declines
    Then Alice controls "Forest"

  Scenario: Purple Dragon Punks makes mana for artifacts and abilities
    Given Alice controls "Purple Dragon Punks"
    And Alice controls "Shivan Dragon"
    And Alice has "Shock" and "Sol Ring" in hand
    When Alice taps "Purple Dragon Punks" for mana
    Then Alice cannot cast "Shock" targeting Bob for lack of mana
    And Alice can cast "Sol Ring"
    And Alice can activate "Shivan Dragon"

  Scenario: Tanglepool Bridge enters tapped and survives destruction
    Given Alice has "Tanglepool Bridge" in hand
    When Alice plays "Tanglepool Bridge"
    And Alice applies the effect "Destroy target permanent." targeting "Tanglepool Bridge"
    Then "Tanglepool Bridge" is on the battlefield and tapped
    And "Tanglepool Bridge" could produce {G} and {U}

  Scenario: EPF Point Squad grows for its controller's creatures
    Given Alice controls "EPF Point Squad"
    When "Grizzly Bears" enters under Alice's control
    And the stack resolves
    And "Hill Giant" enters under Bob's control
    And the stack resolves
    Then "EPF Point Squad" has 1 +1/+1 counter

  Scenario: Heartseeker is thrown to destroy a creature
    Given Alice controls "Heartseeker"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice activates and resolves the "equip" ability of "Heartseeker" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 4/3
    When Alice activates and resolves "Grizzly Bears" targeting "Hill Giant"
    Then "Hill Giant" is in Bob's graveyard
    And "Heartseeker" is not attached
    And "Grizzly Bears" is tapped and 2/2

  Scenario: Gray Ogre attacks for two
    Given Alice has "Gray Ogre" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Gray Ogre"
    And the game moves to Alice's next upkeep
    And Alice attacks Bob with "Gray Ogre"
    And combat ends
    Then Bob has 18 life

  Scenario: Shadowstorm hits only creatures with shadow
    Given Alice has "Shadowstorm" in hand
    And Alice has unlimited mana
    And Bob controls "Soltari Foot Soldier" and "Grizzly Bears"
    When Alice casts and resolves "Shadowstorm"
    Then "Soltari Foot Soldier" is in Bob's graveyard
    And "Grizzly Bears" has 0 damage

  Scenario: Priest of Iroas destroys an enchantment
    Given Alice controls "Priest of Iroas"
    And Alice has unlimited mana
    And Bob controls "Glorious Anthem"
    When Alice activates and resolves "Priest of Iroas" targeting "Glorious Anthem"
    Then "Glorious Anthem" is in Bob's graveyard
    And "Priest of Iroas" is in Alice's graveyard

  Scenario: Psychic Miasma comes back only for a land
    Given Alice has "Psychic Miasma" in hand
    And Alice has unlimited mana
    And Bob has "Forest" and "Grizzly Bears" in hand
    When Alice casts and resolves "Psychic Miasma" targeting Bob
    And Bob discards "Forest"
    Then "Psychic Miasma" is in Alice's hand
    When Alice casts and resolves "Psychic Miasma" targeting Bob
    Then "Psychic Miasma" is in Alice's graveyard
    And "Grizzly Bears" is in Bob's graveyard

  Scenario: Luke Cage, Power Man is tougher when attacking alone
    Given Alice controls "Luke Cage, Power Man"
    When Alice attacks Bob with "Luke Cage, Power Man"
    And the stack resolves
    Then "Luke Cage, Power Man" is 4/5
    And "Luke Cage, Power Man" has indestructible

  Scenario: Shard Volley costs a land
    Given Alice has "Shard Volley" in hand
    And Alice has unlimited mana
    And Alice controls "Forest"
    When Alice casts and resolves "Shard Volley" targeting Bob
    Then Bob has 17 life
    And "Forest" is in Alice's graveyard

  Scenario: Artificer's Intuition trades an artifact for a cheap one
    Given Alice controls "Artificer's Intuition"
    And Alice has unlimited mana
    And Alice has "Ornithopter" in hand
    And the top of Alice's library is "Mind Stone", "Sol Ring"
    When Alice activates and resolves "Artificer's Intuition"
    Then Alice cannot choose "Mind Stone"
    When Alice chooses "Sol Ring"
    Then "Sol Ring" is in Alice's hand
    And "Ornithopter" is in Alice's graveyard
    And Alice's library was shuffled

  Scenario: Pearl Lake Ancient resists a counter and escapes
    Given Alice has "Pearl Lake Ancient" in hand
    And Alice has unlimited mana
    And Bob has unlimited mana
    And Bob has "Cancel" in hand
    And Alice has "Shock" in hand
    And Alice controls 3 "Island"
    And it is Bob's turn
    When Alice casts "Pearl Lake Ancient"
    And Bob casts and resolves "Cancel" targeting "Pearl Lake Ancient"
    And Alice casts and resolves "Shock" targeting Bob
    Then "Pearl Lake Ancient" is 7/8
    When Alice activates and resolves "Pearl Lake Ancient"
    Then Alice has 4 cards in hand
    And "Pearl Lake Ancient" is in Alice's hand

  Scenario: Force of Despair is free on another turn and kills newcomers
    Given Alice has "Force of Despair" and "Dark Ritual" in hand
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Force of Despair" using its alternative cost
    When the turn ends
    And "Hill Giant" enters under Bob's control
    And Alice casts and resolves "Force of Despair" using its alternative cost
    Then "Hill Giant" is in Bob's graveyard
    And "Grizzly Bears" is on the battlefield
    And "Dark Ritual" is in exile

  Scenario: Vodalian Soldiers attacks for one
    Given Alice has "Vodalian Soldiers" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Vodalian Soldiers"
    And the game moves to Alice's next upkeep
    And Alice attacks Bob with "Vodalian Soldiers"
    And combat ends
    Then Bob has 19 life

  Scenario: Marauding Boneslasher needs another Zombie to block
    Given Alice controls "Marauding Boneslasher"
    And Bob controls "Grizzly Bears"
    And it is Bob's turn
    When Bob attacks Alice with "Grizzly Bears"
    Then Alice cannot block "Grizzly Bears" with "Marauding Boneslasher"
    When Alice applies the effect "Create a 2/2 black Zombie creature token."
    Then Alice can block "Grizzly Bears" with "Marauding Boneslasher"

  Scenario: Merchant of the Vale rummages as a spell and as a creature
    Given Alice has "Merchant of the Vale" in hand
    And Alice has unlimited mana
    And Alice has "Forest" in hand
    And the top of Alice's library is "Island", "Swamp"
    When Alice casts and resolves "Haggle"
    And Alice discards "Forest"
    Then "Island" is in Alice's hand
    And "Merchant of the Vale" is in exile
    When Alice casts and resolves "Merchant of the Vale"
    And Alice activates and resolves "Merchant of the Vale"
    Then "Island" is in Alice's graveyard
    And "Swamp" is in Alice's hand

  Scenario: Sylvan Yeti follows hand size
    Given Alice controls "Sylvan Yeti"
    And Alice has 2 cards in hand
    Then "Sylvan Yeti" is 2/4
    When Alice applies the effect "Draw a card."
    Then "Sylvan Yeti" is 3/4

  Scenario: Diving Griffin attacks in the air untapped
    Given Alice controls "Diving Griffin"
    And Bob controls "Grizzly Bears"
    When Alice attacks Bob with "Diving Griffin"
    Then "Diving Griffin" is untapped
    And Bob cannot block "Diving Griffin" with "Grizzly Bears"

  Scenario: Kor Blademaster gives equipped Warriors double strike
    Given Alice controls "Kor Blademaster"
    And Alice controls "Elvish Warrior", "Bonesplitter" and "Grizzly Bears"
    And Alice has unlimited mana
    Then "Elvish Warrior" does not have double strike
    When Alice activates and resolves "Bonesplitter" targeting "Elvish Warrior"
    Then "Elvish Warrior" has double strike
    When Alice activates and resolves "Bonesplitter" targeting "Grizzly Bears"
    Then "Grizzly Bears" does not have double strike
    And "Kor Blademaster" has double strike

  Scenario: Roil Spout awakens a land
    Given Alice has "Roil Spout" in hand
    And Alice has unlimited mana
    And Alice controls "Forest"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Roil Spout" using awaken targeting "Hill Giant" and "Forest"
    Then the top of Bob's library is "Hill Giant"
    And "Forest" is a 4/4 Elemental land creature
    And "Forest" has haste

  Scenario: Touch of Death drains and draws next upkeep
    Given Alice has "Touch of Death" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Touch of Death" targeting Bob
    Then Bob has 19 life
    And Alice has 21 life
    And Alice has 0 cards in hand
    When the turn ends
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: Xander's Lounge enters tapped or cycles
    Given Alice has "Xander's Lounge" called "one" in hand
    And Alice has "Xander's Lounge" called "two" in hand
    And Alice has unlimited mana
    When Alice plays "one"
    And Alice activates and resolves "two"
    Then "one" is tapped
    And "one" could produce {U}, {B} and {R}
    And "two" is in Alice's graveyard
    And Alice has 1 card in hand

  Scenario: Telling Time sorts three cards
    Given Alice has "Telling Time" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Island", "Swamp"
    When Alice casts and resolves "Telling Time"
    And Alice chooses "Island"
    And Alice chooses "Swamp"
    Then "Island" is in Alice's hand
    And the top of Alice's library is "Swamp"
    And the bottom of Alice's library is "Forest"

  Scenario: Victory's Envoy grows the other creatures
    Given Alice controls "Victory's Envoy"
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When the game moves to Alice's next upkeep
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter
    And "Victory's Envoy" has no counters
    And "Hill Giant" has no counters

  Scenario: Last Breath exiles a small creature and pays its controller
    Given Alice has "Last Breath" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Hill Giant"
    Then Alice cannot cast "Last Breath" targeting "Hill Giant"
    When Alice casts and resolves "Last Breath" targeting "Grizzly Bears"
    Then "Grizzly Bears" is in exile
    And Bob has 24 life

  Scenario: Broodhatch Nantuko makes an Insect for each damage
    Given Alice controls "Broodhatch Nantuko"
    And Alice has "Lightning Bolt" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Lightning Bolt" targeting "Broodhatch Nantuko"
    And Alice chooses yes
    Then Alice controls 3 1/1 green Insect tokens

  Scenario: Muzzio, Visionary Architect digs as deep as the dearest artifact
    Given Alice controls "Muzzio, Visionary Architect"
    And Alice has unlimited mana
    And Alice controls "Mind Stone" and "Sol Ring"
    And the top of Alice's library is "Forest", "Ornithopter", "Bonesplitter"
    When Alice activates and resolves "Muzzio, Visionary Architect"
    Then Alice cannot choose "Bonesplitter"
    When Alice chooses "Ornithopter"
    Then "Ornithopter" is on the battlefield
    And the top of Alice's library is "Bonesplitter"
    And the bottom of Alice's library is "Forest"

  Scenario: Sword of the Paruns boosts by whether its bearer is tapped
    Given Alice controls "Sword of the Paruns"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Alice controls "Hill Giant" tapped
    When Alice activates and resolves the "equip" ability of "Sword of the Paruns" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 2/4
    And "Hill Giant" is 3/3
    When Alice activates and resolves ability 1 of "Sword of the Paruns"
    And Alice chooses yes
    Then it is possible that "Grizzly Bears" is tapped and 4/2
    And it is possible that "Hill Giant" is 5/3

  Scenario: Pygmy Kavu draws for opposing black creatures
    Given Alice has "Pygmy Kavu" in hand
    And Alice has unlimited mana
    And Alice controls "Scathe Zombies"
    And Bob controls 2 "Scathe Zombies" and "Grizzly Bears"
    When Alice casts and resolves "Pygmy Kavu"
    Then Alice has 2 cards in hand
