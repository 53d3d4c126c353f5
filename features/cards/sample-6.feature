Feature: Random sample 6 of supported cards

  Scenario: Writ of Passage lets a small attacker through
    Given Alice has "Writ of Passage" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Writ of Passage" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    And the stack resolves
    Then Bob cannot block "Grizzly Bears" with "Hill Giant"

  Scenario: Saint Traft and Rem Karolus makes a Human and untaps for convoke
    Given Alice controls "Saint Traft and Rem Karolus"
    And Alice has "Gather Courage" in hand
    And Alice has unlimited mana
    When Alice attacks Bob with "Saint Traft and Rem Karolus"
    And the stack resolves
    And Alice casts and resolves "Gather Courage" targeting "Saint Traft and Rem Karolus" paying {G}
    Then "Saint Traft and Rem Karolus" is untapped
    When Alice applies the effect "Tap target creature." targeting "Saint Traft and Rem Karolus"
    And the stack resolves
    Then Alice controls 1 red Human token
    And Alice controls 1 blue Spirit token with flying

  Scenario: Boseiju Reaches Skyward runs its three chapters
    Given Alice has "Boseiju Reaches Skyward" in hand
    And Alice has unlimited mana
    And Alice controls 2 "Island"
    And Alice has "Swamp" in graveyard
    And the top of Alice's library is 2 "Forest"
    When Alice casts and resolves "Boseiju Reaches Skyward"
    And Alice chooses 2 "Forest"
    Then Alice has 2 Forest cards in hand
    When the game moves to Alice's next main phase
    And Alice targets "Swamp"
    And the stack resolves
    Then the top of Alice's library is "Swamp"
    When the game moves to Alice's next main phase
    And the stack resolves
    Then "Boseiju Reaches Skyward" is transformed and 2/2
    And "Boseiju Reaches Skyward" has reach

  Scenario: Overrule taxes X and gains X
    Given Alice has "Overrule" in hand
    And Alice has unlimited mana
    And Bob has "Shock" in hand
    And Bob's mana pool is {R}{R}{R}
    When Bob casts "Shock" targeting Alice
    And Alice casts and resolves "Overrule" with X=3 targeting "Shock"
    Then "Shock" was countered
    And Alice has 23 life

  Scenario: Volatile Rig falls apart and explodes
    Given Alice controls "Volatile Rig"
    And Alice has unlimited mana
    And Alice has "Shock" in hand
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Shock" targeting "Volatile Rig"
    And Alice loses the flip
    And Alice loses the flip
    Then "Volatile Rig" was sacrificed
    And "Hill Giant" is in Bob's graveyard
    And Alice has 16 life
    And Bob has 16 life

  Scenario: Gargadon arrives with haste from suspension
    Given Alice has "Gargadon" in hand
    And Alice has unlimited mana
    When Alice suspends "Gargadon"
    Then "Gargadon" has 4 time counters
    When the game moves to Alice's next upkeep
    And the game moves to Alice's next upkeep
    And the game moves to Alice's next upkeep
    And the game moves to Alice's next upkeep
    And the stack resolves
    And Alice casts "Gargadon"
    Then "Gargadon" is on the battlefield
    And "Gargadon" has haste and trample

  Scenario: Ashiok, Sculptor of Fears mills and reanimates
    Given Alice controls "Ashiok, Sculptor of Fears"
    And the top of Bob's library is "Craw Wurm"
    When Alice activates and resolves the "+2" ability of "Ashiok, Sculptor of Fears"
    Then Alice has 1 card in hand
    And Alice has 2 cards in graveyard
    When the game moves to Alice's next main phase
    And Alice activates and resolves the "-5" ability of "Ashiok, Sculptor of Fears" targeting "Craw Wurm"
    Then Alice controls "Craw Wurm"
    And "Ashiok, Sculptor of Fears" has 1 loyalty

  Scenario: Aang, the Last Airbender airbends and learns
    Given Alice has "Aang, the Last Airbender" in hand
    And Alice has unlimited mana
    And Alice has "Pest Summoning" in hand
    And Bob controls "Craw Wurm"
    And Bob's mana pool is {G}
    And Bob controls 2 "Island"
    When Alice casts and resolves "Aang, the Last Airbender"
    And Alice targets "Craw Wurm"
    And Alice casts and resolves "Pest Summoning"
    Then "Craw Wurm" is in exile
    And "Aang, the Last Airbender" has lifelink
    When the game moves to Bob's main phase
    And Bob casts and resolves "Craw Wurm"
    Then Bob controls "Craw Wurm"

  Scenario: Curious Homunculus transforms and discounts spells
    Given Alice controls "Curious Homunculus"
    And Alice has 3 "Shock" in graveyard
    And Alice has "Divination" and "Sol Ring" in hand
    When Alice taps "Curious Homunculus" for mana
    Then Alice cannot cast "Sol Ring" for lack of mana
    When the game moves to Alice's next upkeep
    And the stack resolves
    Then "Curious Homunculus" is transformed and 3/4
    And "Divination" would cost {1}{U}

  Scenario: Storm World hurts small hands
    Given Alice controls "Storm World"
    And Bob has 1 card in hand
    And Alice has 5 cards in hand
    When the game moves to Bob's upkeep
    And the stack resolves
    And the game moves to Alice's upkeep
    And the stack resolves
    Then Bob has 17 life
    And Alice has 20 life

  Scenario: Scrabbling Claws exiles by either player's choice
    Given Alice controls "Scrabbling Claws"
    And Alice has unlimited mana
    And Bob has "Grizzly Bears" and "Hill Giant" in graveyard
    When Alice activates and resolves ability 1 of "Scrabbling Claws" targeting Bob
    And Bob chooses "Grizzly Bears"
    And Alice activates and resolves ability 2 of "Scrabbling Claws" targeting "Hill Giant"
    Then Bob has 2 cards in exile
    And Alice has 1 card in hand

  Scenario: Oak Street Innkeeper hides tapped creatures on other turns
    Given Alice controls "Oak Street Innkeeper"
    And Alice controls "Grizzly Bears" tapped
    Then "Grizzly Bears" does not have hexproof
    When the turn ends
    Then "Grizzly Bears" has hexproof
    And "Oak Street Innkeeper" does not have hexproof

  Scenario: Vivid Crag spends a charge for any color
    Given Alice has "Vivid Crag" in hand
    When Alice plays "Vivid Crag"
    Then "Vivid Crag" is tapped
    When the game moves to Alice's next upkeep
    And Alice taps "Vivid Crag" for {U}
    Then "Vivid Crag" has 1 charge counter
    And Alice's mana pool is {U}

  Scenario: Ulvenwald Captive transforms and makes two mana
    Given Alice controls "Ulvenwald Captive"
    And Alice has unlimited mana
    Then Alice cannot attack Bob with "Ulvenwald Captive"
    When Alice activates and resolves "Ulvenwald Captive"
    And Alice taps "Ulvenwald Captive" for mana
    Then "Ulvenwald Captive" is 4/6
    And Alice's mana pool is {C}{C}

  Scenario: Knacksaw Clique borrows the opponent's top card
    Given Alice controls "Knacksaw Clique" tapped
    And Alice has unlimited mana
    And the top of Bob's library is "Grizzly Bears"
    When Alice activates and resolves "Knacksaw Clique" targeting Bob
    And Alice casts and resolves "Grizzly Bears"
    Then Alice controls "Grizzly Bears"
    And "Knacksaw Clique" is untapped

  Scenario: Hindervines spares only damage from creatures with counters
    Given Alice has "Hindervines" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" with 1 +1/+1 counter
    And Alice controls "Craw Wurm"
    When Alice attacks Bob with "Grizzly Bears" and "Craw Wurm"
    And Alice casts and resolves "Hindervines"
    And combat ends
    Then Bob has 17 life

  Scenario: War Mammoth tramples
    Given Alice controls "War Mammoth"
    And Bob controls "Llanowar Elves"
    When Alice attacks Bob with "War Mammoth"
    And Bob blocks "War Mammoth" with "Llanowar Elves"
    And combat ends
    And Alice assigns 1 damage to "Llanowar Elves" and 2 damage to Bob
    Then Bob has 18 life

  Scenario: Angelic Blessing boosts and lifts
    Given Alice has "Angelic Blessing" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Angelic Blessing" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 5/5
    And "Grizzly Bears" has flying

  Scenario: Gimli's Fury gives trample only to a legend
    Given Alice has 2 "Gimli's Fury" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Isamaru, Hound of Konda"
    When Alice casts and resolves the first "Gimli's Fury" targeting "Grizzly Bears"
    And Alice casts and resolves the second "Gimli's Fury" targeting "Isamaru"
    Then "Grizzly Bears" is 5/4
    And "Grizzly Bears" does not have trample
    And "Isamaru" has trample

  Scenario: Paradox Zone makes ever larger Fractals
    Given Alice has "Paradox Zone" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Paradox Zone"
    And the game moves to the end step
    And the stack resolves
    And the game moves to Alice's next end step
    And the stack resolves
    Then the first "Fractal" token is 2/2
    And the second "Fractal" token is 4/4

  Scenario: Zuko, Seeking Honor firebends into first strike and grows
    Given Alice controls "Zuko, Seeking Honor"
    And Alice has "Shock" in hand
    When Alice attacks Bob with "Zuko, Seeking Honor"
    And the stack resolves
    And Alice casts and resolves "Shock" targeting Bob
    Then "Zuko, Seeking Honor" has first strike
    When combat ends
    Then Bob has 16 life
    And "Zuko, Seeking Honor" is 3/3

  Scenario: Effortless Master is larger as the second spell
    Given Alice has 2 "Effortless Master" in hand
    And Alice has unlimited mana
    When Alice casts and resolves the first "Effortless Master"
    And Alice casts and resolves the second "Effortless Master"
    Then the first "Effortless Master" is 4/3
    And the second "Effortless Master" is 6/5

  Scenario: Tundra Wolves strikes first
    Given Alice controls "Tundra Wolves"
    And Bob controls "Llanowar Elves"
    When Alice attacks Bob with "Tundra Wolves"
    And Bob blocks "Tundra Wolves" with "Llanowar Elves"
    And combat ends
    Then "Llanowar Elves" is in Bob's graveyard
    And "Tundra Wolves" is on the battlefield

  Scenario: Marauding Looter loots after attacking
    Given Alice controls "Marauding Looter"
    And the top of Alice's library is "Forest"
    When Alice attacks Bob with "Marauding Looter"
    And the game moves to the end step
    And the stack resolves
    And Alice chooses yes
    Then "Forest" is in Alice's graveyard

  Scenario: Reaping the Rewards is bought back for a land
    Given Alice has "Reaping the Rewards" in hand
    And Alice has unlimited mana
    And Alice controls "Forest"
    When Alice casts and resolves "Reaping the Rewards" using buyback
    Then Alice has 22 life
    And "Reaping the Rewards" is in Alice's hand
    And "Forest" is in Alice's graveyard

  Scenario: Reckless Crew makes Dwarves and arms one
    Given Alice has "Reckless Crew" in hand
    And Alice has unlimited mana
    And Alice controls "Bonesplitter" and "Smuggler's Copter"
    When Alice casts and resolves "Reckless Crew"
    Then Alice controls 2 Dwarf Berserker tokens
    And it is possible that Alice controls 1 4/1 token
    And it is possible that Alice controls 2 2/1 tokens

  Scenario: Systems Override charges a borrowed Spacecraft for a turn
    Given Alice has "Systems Override" in hand
    And Alice has unlimited mana
    And Bob controls "Wurmwall Sweeper" with 1 charge counter
    When Alice casts and resolves "Systems Override" targeting "Wurmwall Sweeper"
    Then Alice controls "Wurmwall Sweeper"
    And "Wurmwall Sweeper" has 11 charge counters and haste
    When the turn ends
    Then "Wurmwall Sweeper" has 1 charge counter
    And Bob controls "Wurmwall Sweeper"

  Scenario: Cackling Slasher is larger after a death
    Given Alice has "Cackling Slasher" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And Alice casts and resolves "Cackling Slasher"
    Then "Cackling Slasher" is 4/4

  Scenario: Dutiful Return returns two creatures
    Given Alice has "Dutiful Return" in hand
    And Alice has unlimited mana
    And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
    When Alice casts and resolves "Dutiful Return" targeting "Grizzly Bears" and "Hill Giant"
    Then Alice has "Grizzly Bears" and "Hill Giant" in hand

  Scenario: Root-Kin Ally is boosted by two others
    Given Alice controls "Root-Kin Ally"
    And Alice controls "Grizzly Bears" and "Hill Giant"
    When Alice activates and resolves "Root-Kin Ally" tapping "Grizzly Bears" and "Hill Giant"
    Then "Root-Kin Ally" is 5/5
    And "Grizzly Bears" is tapped

  Scenario: Riddle Gate Gargoyle spends energy on lifelink
    Given Alice has "Riddle Gate Gargoyle" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Riddle Gate Gargoyle"
    And Alice attacks Bob with "Grizzly Bears"
    And the stack resolves
    And Alice pays
    And Alice targets "Grizzly Bears"
    And combat ends
    Then Alice has 1 energy counter
    And Alice has 22 life

  Scenario: The Gaffer draws after three life
    Given Alice controls "The Gaffer"
    When Alice applies the effect "You gain 2 life."
    And the turn ends
    Then Alice has 0 cards in hand
    When Alice applies the effect "You gain 1 life."
    And Alice applies the effect "You gain 2 life."
    And the game moves to the end step
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: Trumpeting Herd rebounds
    Given Alice has "Trumpeting Herd" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Trumpeting Herd"
    And the game moves to Alice's next upkeep
    And the stack resolves
    And Alice casts "Trumpeting Herd"
    Then Alice controls 2 3/3 Elephant tokens

  Scenario: Generous Visitor gives a counter for an enchantment
    Given Alice controls "Generous Visitor"
    And Alice has unlimited mana
    And Alice has "Knighthood" in hand
    When Alice casts and resolves "Knighthood"
    Then "Generous Visitor" is 2/2

  Scenario: Storm of Saruman copies a legendary second spell
    Given Alice controls "Storm of Saruman"
    And Alice has unlimited mana
    And Alice has "Ornithopter" and "Isamaru, Hound of Konda" in hand
    When Alice casts and resolves "Ornithopter"
    And Alice casts and resolves "Isamaru"
    Then Alice controls 2 Dogs
    And Alice controls 1 nonlegendary token

  Scenario: Shriveling Rot does both when entwined
    Given Alice has "Shriveling Rot" in hand
    And Alice has unlimited mana
    And Bob controls "Craw Wurm"
    And Alice controls "Prodigal Sorcerer"
    When Alice casts and resolves "Shriveling Rot" using entwine
    And Alice activates and resolves "Prodigal Sorcerer" targeting "Craw Wurm"
    Then "Craw Wurm" is in Bob's graveyard
    And Bob has 16 life

  Scenario: Tandem Tactics boosts two and gains life
    Given Alice has "Tandem Tactics" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Hill Giant"
    When Alice casts and resolves "Tandem Tactics" targeting "Grizzly Bears" and "Hill Giant"
    Then "Grizzly Bears" is 3/4
    And "Hill Giant" is 4/5
    And Alice has 22 life

  Scenario: Bronzehide Lion returns as an Aura
    Given Alice controls "Bronzehide Lion"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice applies the effect "Destroy target permanent." targeting "Bronzehide Lion"
    And the stack resolves
    Then "Bronzehide Lion" is an Aura enchantment
    And "Bronzehide Lion" is attached to "Grizzly Bears"
    And "Bronzehide Lion" is not a creature
    When Alice activates and resolves "Bronzehide Lion"
    Then "Grizzly Bears" has indestructible
    When Alice applies the effect "Destroy target permanent." targeting "Bronzehide Lion"
    And the stack resolves
    Then "Bronzehide Lion" is in Alice's graveyard

  Scenario: Meren of Clan Nel Toth returns by experience
    Given Alice controls "Meren of Clan Nel Toth"
    And Alice controls "Llanowar Elves"
    And Alice has "Hill Giant" in graveyard
    When Alice applies the effect "Destroy target permanent." targeting "Llanowar Elves"
    And the stack resolves
    And the game moves to the end step
    And Alice targets "Llanowar Elves"
    And the stack resolves
    Then Alice has 1 experience counter
    And "Llanowar Elves" is on the battlefield
    When the game moves to Alice's next end step
    And the stack resolves
    Then "Hill Giant" is in Alice's hand

  Scenario: Imperial Hellkite finds a Dragon when turned up
    Given Alice has "Imperial Hellkite" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Shivan Dragon"
    When Alice casts and resolves "Imperial Hellkite" face down
    And Alice turns "Imperial Hellkite" face up
    And the stack resolves
    And Alice chooses "Shivan Dragon"
    Then "Shivan Dragon" is in Alice's hand
    And "Imperial Hellkite" is 6/6

  Scenario: By Invitation Only takes the chosen number from each
    Given Alice has "By Invitation Only" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant", "Craw Wurm" and "Llanowar Elves"
    When Alice casts and resolves "By Invitation Only"
    And Alice chooses 2
    Then Alice controls no creatures
    And Bob controls 1 creature

  Scenario: Kami of the Honored Dead gains life from damage and soulshifts
    Given Alice controls "Kami of the Honored Dead"
    And Alice has unlimited mana
    And Alice has "Shock" in hand
    And Alice has "Dreamcatcher" in graveyard
    When Alice casts and resolves "Shock" targeting "Kami of the Honored Dead"
    And Alice applies the effect "Destroy target permanent." targeting "Kami of the Honored Dead"
    And the stack resolves
    And Alice chooses yes
    Then Alice has 22 life
    And "Dreamcatcher" is in Alice's hand

  Scenario: Ziatora's Proving Ground enters tapped or cycles
    Given Alice has "Ziatora's Proving Ground" called "one" in hand
    And Alice has "Ziatora's Proving Ground" called "two" in hand
    And Alice has unlimited mana
    When Alice plays "one"
    And Alice activates and resolves "two"
    Then "one" is tapped
    And "one" could produce {B}, {R} and {G}
    And Alice has 1 card in hand

  Scenario: Makeshift Binding holds a creature
    Given Alice has "Makeshift Binding" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    When Alice casts and resolves "Makeshift Binding"
    Then "Grizzly Bears" is in exile
    And Alice has 22 life
    When Alice applies the effect "Destroy target permanent." targeting "Makeshift Binding"
    Then Bob controls "Grizzly Bears"

  Scenario: Forgotten Monument fixes other Caves
    Given Alice controls "Forgotten Monument"
    And Alice controls "Hidden Cataract"
    Then "Forgotten Monument" could produce {C}
    When Alice taps "Hidden Cataract" for {R}
    Then Alice has 19 life
    And Alice's mana pool is {R}

  Scenario: Mortipede lures blockers
    Given Alice controls "Mortipede"
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When Alice activates and resolves "Mortipede"
    And Alice attacks Bob with "Mortipede"
    And the game moves to the declare blockers step
    Then Bob controls 2 blocking creatures

  Scenario: The Goose Mother makes Food and eats it
    Given Alice has "The Goose Mother" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "The Goose Mother" with X=3
    Then "The Goose Mother" is 5/5
    And Alice controls 2 Food tokens
    When the game moves to Alice's next upkeep
    And Alice attacks Bob with "The Goose Mother"
    And the stack resolves
    And Alice chooses yes
    Then Alice controls 1 Food token
    And Alice has 2 cards in hand

  Scenario: Cabal Surgeon trades two cards for a creature
    Given Alice controls "Cabal Surgeon"
    And Alice has unlimited mana
    And Alice has "Grizzly Bears", "Forest" and "Island" in graveyard
    When Alice activates and resolves "Cabal Surgeon" targeting "Grizzly Bears" exiling "Forest" and "Island"
    Then "Grizzly Bears" is in Alice's hand
    And Alice has 2 cards in exile

  Scenario: Vigean Graftmage grafts and untaps
    Given Alice has "Vigean Graftmage" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Vigean Graftmage"
    And "Grizzly Bears" enters under Alice's control
    And the stack resolves
    And Alice chooses yes
    And Alice applies the effect "Tap target creature." targeting "Grizzly Bears"
    And Alice activates and resolves "Vigean Graftmage" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 3/3 and untapped
    And "Vigean Graftmage" is 1/1

  Scenario: Eclipsed Flamekin digs for an Island
    Given Alice has "Eclipsed Flamekin" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Island", "Grizzly Bears", "Hill Giant", "Swamp"
    When Alice casts and resolves "Eclipsed Flamekin"
    Then Alice cannot choose "Forest"
    When Alice chooses "Island"
    Then "Island" is in Alice's hand
    And the top of Alice's library is "Swamp"

  Scenario: The Mending of Dominaria mills and brings back the lands
    Given Alice has "The Mending of Dominaria" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Grizzly Bears", "Forest", "Swamp", "Island", "Shock"
    When Alice casts and resolves "The Mending of Dominaria"
    And Alice chooses "Grizzly Bears"
    Then "Grizzly Bears" is in Alice's hand
    When the game moves to Alice's next main phase
    And the game moves to Alice's next main phase
    And the stack resolves
    Then Alice controls "Forest" and "Island"
    And "Shock" is in Alice's library
    And "The Mending of Dominaria" is in Alice's graveyard

  Scenario: Sophina, Spearsage Deserter investigates for nontoken attackers
    Given Alice controls "Sophina, Spearsage Deserter"
    And Alice controls "Grizzly Bears"
    And Alice controls a 1/1 white Soldier creature token
    When Alice attacks Bob with "Sophina, Spearsage Deserter", "Grizzly Bears" and the "Soldier" token
    And the stack resolves
    Then Alice controls 2 Clue tokens

  Scenario: Yisan, the Wanderer Bard finds a creature by verse
    Given Alice controls "Yisan, the Wanderer Bard" with 1 verse counter
    And Alice has unlimited mana
    And the top of Alice's library is "Llanowar Elves", "Grizzly Bears"
    When Alice activates and resolves "Yisan, the Wanderer Bard"
    Then Alice cannot choose "Llanowar Elves"
    When Alice chooses "Grizzly Bears"
    Then "Grizzly Bears" is on the battlefield
    And "Yisan, the Wanderer Bard" has 2 verse counters

  Scenario: Gravpack Monoist leaves a Robot
    Given Alice controls "Gravpack Monoist"
    When Alice applies the effect "Destroy target permanent." targeting "Gravpack Monoist"
    And the stack resolves
    Then Alice controls 1 tapped 2/2 Robot artifact token

  Scenario: Canopy Gargantuan adds each creature's own toughness
    Given Alice controls "Canopy Gargantuan"
    And Alice controls "Grizzly Bears" and "Craw Wurm"
    And it is Bob's turn
    When the game moves to Alice's upkeep
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Craw Wurm" is 10/8
    And "Canopy Gargantuan" is 7/7

  Scenario: Aysen Abbey filters mana
    Given Alice controls "Aysen Abbey"
    And Alice's mana pool is {R}{R}
    When Alice taps "Aysen Abbey" for {U}
    Then Alice's mana pool is {U}

  Scenario: Scute Mob grows with five lands
    Given Alice controls "Scute Mob"
    And Alice controls 5 "Forest"
    And it is Bob's turn
    When the game moves to Alice's upkeep
    And the stack resolves
    Then "Scute Mob" is 5/5

  Scenario: Elemental Mascot exiles a card for a large spell
    Given Alice controls "Elemental Mascot"
    And Alice has unlimited mana
    And Alice has "Shock" and "Lava Axe" in hand
    And the top of Alice's library is "Forest"
    When Alice casts and resolves "Shock" targeting Bob
    Then the top of Alice's library is "Forest"
    When Alice casts and resolves "Lava Axe" targeting Bob
    And Alice plays "Forest"
    Then "Elemental Mascot" is 3/4
    And "Forest" is on the battlefield

  Scenario: Start Your Engines animates and boosts Vehicles
    Given Alice has "Start Your Engines" in hand
    And Alice has unlimited mana
    And Alice controls "Smuggler's Copter" and "Grizzly Bears"
    When Alice casts and resolves "Start Your Engines"
    Then "Smuggler's Copter" is a 5/3 creature
    And "Grizzly Bears" is 4/2

  Scenario: Kabira Vindicator levels up twice over
    Given Alice controls "Kabira Vindicator" with 4 level counters
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    Then "Kabira Vindicator" is 3/6
    And "Grizzly Bears" is 3/3
    When Alice activates and resolves "Kabira Vindicator"
    Then "Kabira Vindicator" is 4/8
    And "Grizzly Bears" is 4/4

  Scenario: Pact of the Titan loses the game when unpaid
    Given Alice has "Pact of the Titan" in hand
    When Alice casts and resolves "Pact of the Titan"
    Then Alice controls 1 4/4 red Giant token
    When the game moves to Alice's next upkeep
    And the stack resolves
    Then Alice has lost the game

  Scenario: Dwarven Priest counts creatures
    Given Alice has "Dwarven Priest" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Dwarven Priest"
    Then Alice has 22 life

  Scenario: Profane Tutor searches after two turns
    Given Alice has "Profane Tutor" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Grizzly Bears"
    Then Alice cannot cast "Profane Tutor"
    When Alice suspends "Profane Tutor"
    And the game moves to Alice's next upkeep
    And the game moves to Alice's next upkeep
    And the stack resolves
    And Alice casts "Profane Tutor"
    And Alice chooses "Grizzly Bears"
    Then "Grizzly Bears" is in Alice's hand
    And "Profane Tutor" is in Alice's graveyard

  Scenario: Sanctum Plowbeast cycles for an Island
    Given Alice has "Sanctum Plowbeast" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Plains", "Island"
    When Alice activates and resolves ability 2 of "Sanctum Plowbeast"
    Then Alice cannot choose "Plains"
    When Alice chooses "Island"
    Then "Island" is in Alice's hand

  Scenario: Spider-Suit makes a Spider Hero
    Given Alice controls "Spider-Suit"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves the "equip" ability of "Spider-Suit" targeting "Grizzly Bears"
    Then "Grizzly Bears" is a 4/4 Bear Spider Hero

  Scenario: The Belligerent plays from the top after attacking
    Given Alice controls "The Belligerent"
    And Alice has unlimited mana
    And Alice controls "Hill Giant"
    And the top of Alice's library is "Forest", "Grizzly Bears"
    Then Alice cannot play "Forest"
    When Alice activates and resolves "The Belligerent" tapping "Hill Giant"
    And Alice attacks Bob with "The Belligerent"
    And combat ends
    And Alice plays "Forest"
    And Alice casts and resolves "Grizzly Bears"
    Then Alice controls "Grizzly Bears" and "Forest"
    And Alice controls 1 Treasure token

  Scenario: Plague Sliver hurts each Sliver's controller
    Given Alice controls "Plague Sliver"
    And Bob controls 2 "Metallic Sliver"
    When the turn ends
    And the stack resolves
    Then Bob has 18 life
    And Alice has 20 life

  Scenario: Arcane Teachings makes a pinger
    Given Alice has "Arcane Teachings" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Arcane Teachings" targeting "Grizzly Bears"
    And Alice activates and resolves "Grizzly Bears" targeting Bob
    Then "Grizzly Bears" is 4/4
    And Bob has 19 life

  Scenario: Soltari Foot Soldier slips by
    Given Alice controls "Soltari Foot Soldier"
    And Bob controls "Grizzly Bears"
    When Alice attacks Bob with "Soltari Foot Soldier"
    Then Bob cannot block "Soltari Foot Soldier" with "Grizzly Bears"

  Scenario: Kalonian Twingrove and its twin count Forests
    Given Alice has "Kalonian Twingrove" in hand
    And Alice has unlimited mana
    And Alice controls 2 "Forest"
    When Alice casts and resolves "Kalonian Twingrove"
    And "Forest" enters under Alice's control
    Then Alice controls 3 Forests
    And Alice controls 2 3/3 Treefolk Warriors

  Scenario: Floodchaser floods a land to attack
    Given Alice has "Floodchaser" in hand
    And Alice has unlimited mana
    And Bob controls "Forest"
    When Alice casts and resolves "Floodchaser"
    And the game moves to Alice's next main phase
    Then Alice cannot attack Bob with "Floodchaser"
    When Alice activates and resolves "Floodchaser" targeting "Forest"
    And Alice attacks Bob with "Floodchaser"
    And combat ends
    Then Bob has 15 life

  Scenario: Shaman en-Kor takes damage and passes some on
    Given Alice controls "Shaman en-Kor"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Hill Giant"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Grizzly Bears"
    And Alice activates ability 2 of "Shaman en-Kor" targeting "Grizzly Bears"
    And Alice activates ability 1 of "Shaman en-Kor" targeting "Hill Giant"
    And the stack resolves
    And Alice chooses "Shock"
    Then "Grizzly Bears" has 0 damage
    And "Shaman en-Kor" has 1 damage
    And "Hill Giant" has 1 damage

  Scenario: Mimic Vat keeps one card and copies it
    Given Alice controls "Mimic Vat"
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    And Alice chooses yes
    And Alice applies the effect "Destroy target permanent." targeting "Hill Giant"
    And the stack resolves
    And Alice chooses yes
    And Alice activates and resolves "Mimic Vat"
    Then "Grizzly Bears" is in Bob's graveyard
    And "Hill Giant" is in exile
    And the "Hill Giant" token has haste
    When the game moves to the end step
    And the stack resolves
    Then Alice controls no tokens

  Scenario: Hanged Executioner brings a Spirit and exiles a creature
    Given Alice has "Hanged Executioner" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Hanged Executioner"
    And Alice activates and resolves "Hanged Executioner" targeting "Hill Giant"
    Then "Hill Giant" is in exile
    And "Hanged Executioner" is in exile
    And Alice controls 1 Spirit token with flying

  Scenario: Jor Kadeen, the Prevailer boosts with three artifacts
    Given Alice controls "Jor Kadeen, the Prevailer"
    And Alice controls 2 "Ornithopter"
    Then "Jor Kadeen, the Prevailer" is 5/4
    When "Sol Ring" enters under Alice's control
    Then "Jor Kadeen, the Prevailer" is 8/4
    And each "Ornithopter" is 3/2

  Scenario: Sea Eagle flies over a ground creature
    Given Alice controls "Sea Eagle"
    And Bob controls "Grizzly Bears"
    When Alice attacks Bob with "Sea Eagle"
    Then Bob cannot block "Sea Eagle" with "Grizzly Bears"

  Scenario: Clergy of the Holy Nimbus regenerates until an opponent pays
    Given Alice controls "Clergy of the Holy Nimbus"
    And Alice has unlimited mana
    And Bob has unlimited mana
    Then Alice cannot activate "Clergy of the Holy Nimbus"
    When Alice applies the effect "Destroy target permanent." targeting "Clergy of the Holy Nimbus"
    Then "Clergy of the Holy Nimbus" is on the battlefield and tapped
    When Bob activates and resolves "Clergy of the Holy Nimbus"
    And Alice applies the effect "Destroy target permanent." targeting "Clergy of the Holy Nimbus"
    Then "Clergy of the Holy Nimbus" is in Alice's graveyard

  Scenario: Brute Strength boosts and gives trample
    Given Alice has "Brute Strength" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Brute Strength" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 5/3
    And "Grizzly Bears" has trample

  Scenario: Pia Nalaar, Consul of Revival makes Thopters for cards played from exile
    Given Alice controls "Pia Nalaar, Consul of Revival"
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Shock"
    When Alice applies the effect "Exile the top two cards of your library. You may play those cards this turn."
    And Alice plays "Forest"
    And the stack resolves
    And Alice casts and resolves "Shock" targeting Bob
    Then Alice controls 2 Thopter tokens with haste

  Scenario: Swiftwater Cliffs enters tapped and gains life
    Given Alice has "Swiftwater Cliffs" in hand
    When Alice plays "Swiftwater Cliffs"
    And the stack resolves
    Then "Swiftwater Cliffs" is tapped
    And Alice has 21 life
    And "Swiftwater Cliffs" could produce {U} and {R}

  Scenario: Rabaroo Troop flies on landfall
    Given Alice controls "Rabaroo Troop"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    And the stack resolves
    Then "Rabaroo Troop" has flying
    And Alice has 21 life

  Scenario: Elbrus, the Binding Blade unbinds and feeds on a loss
    Given the players are Alice, Bob and Carol
    And Alice controls "Elbrus, the Binding Blade"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves the "equip" ability of "Elbrus, the Binding Blade" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    And combat ends
    Then Bob has 17 life
    And "Elbrus, the Binding Blade" is transformed and 13/13
    And "Grizzly Bears" is 2/2
    When Carol concedes
    And the stack resolves
    Then "Elbrus, the Binding Blade" is 26/26

  Scenario: Circle of the Moon Druid is a Bear on its own turn
    Given Alice controls "Circle of the Moon Druid"
    Then "Circle of the Moon Druid" is a 4/2 Bear
    And "Circle of the Moon Druid" is not a Human
    When the turn ends
    Then "Circle of the Moon Druid" is a 2/4 Human Elf Druid

  Scenario: Shocking Sharpshooter pings for an arrival
    Given Alice controls "Shocking Sharpshooter"
    When "Grizzly Bears" enters under Alice's control
    And the stack resolves
    Then Bob has 19 life

  Scenario: Storm Skreelix discounts spells and grows
    Given Alice controls "Storm Skreelix"
    And Alice has unlimited mana
    And Alice has "Divination" in hand
    Then "Divination" would cost {1}{U}
    When Alice casts and resolves "Divination"
    Then "Storm Skreelix" is 4/4

  Scenario: Ghor-Clan Rampager is discarded to boost an attacker
    Given Alice has "Ghor-Clan Rampager" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    Then Alice cannot activate "Ghor-Clan Rampager" targeting "Grizzly Bears"
    When Alice attacks Bob with "Grizzly Bears"
    And Alice activates and resolves "Ghor-Clan Rampager" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 6/6
    And "Grizzly Bears" has trample
    And "Ghor-Clan Rampager" is in Alice's graveyard

  Scenario: Heir of the Wilds grows beside a large creature
    Given Alice controls "Heir of the Wilds"
    And Alice controls "Craw Wurm"
    When Alice attacks Bob with "Heir of the Wilds"
    And the stack resolves
    Then "Heir of the Wilds" is 3/3

  Scenario: Torpor Dust weakens
    Given Alice has "Torpor Dust" in hand
    And Alice has unlimited mana
    And it is Bob's turn
    And Bob controls "Craw Wurm"
    When Alice casts and resolves "Torpor Dust" targeting "Craw Wurm"
    Then "Craw Wurm" is 3/4

  Scenario: Eaten by Spiders destroys a flier and its Equipment
    Given Alice has "Eaten by Spiders" in hand
    And Alice has unlimited mana
    And Bob controls "Serra Angel" and "Fireshrieker"
    And Bob controls "Bonesplitter" attached to "Serra Angel"
    When Alice casts and resolves "Eaten by Spiders" targeting "Serra Angel"
    Then Bob has "Serra Angel" and "Bonesplitter" in graveyard
    And "Fireshrieker" is on the battlefield

  Scenario: Krumar Initiate endures into a Spirit
    Given Alice controls "Krumar Initiate"
    And Alice has unlimited mana
    When Alice activates and resolves "Krumar Initiate" with X=3
    Then Alice has 17 life
    And it is possible that Alice controls 1 3/3 white Spirit token
    And it is possible that "Krumar Initiate" is 5/5

  Scenario: Outcaster Trailblazer makes mana and draws for large creatures
    Given Alice has "Outcaster Trailblazer" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Outcaster Trailblazer"
    And Alice chooses red
    Then Alice's mana pool is {R}
    When "Craw Wurm" enters under Alice's control
    And "Hill Giant" enters under Alice's control
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: Fabricate finds an artifact
    Given Alice has "Fabricate" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Grizzly Bears", "Sol Ring"
    When Alice casts and resolves "Fabricate"
    And Alice chooses "Sol Ring"
    Then "Sol Ring" is in Alice's hand
    And "Sol Ring" was revealed

  Scenario: Craw Wurm attacks for six
    Given Alice controls "Craw Wurm"
    When Alice attacks Bob with "Craw Wurm"
    And combat ends
    Then Bob has 14 life

  Scenario: Sergeant John Benton shares cards
    Given Alice has "Sergeant John Benton" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Sergeant John Benton"
    And Alice attacks Bob with "Sergeant John Benton"
    And combat ends
    Then Alice has 2 cards in hand
    And Bob has 2 cards in hand

  Scenario: Enlisted Wurm cascades past an equal cost
    Given Alice has "Enlisted Wurm" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Craw Wurm", "Grizzly Bears"
    When Alice casts and resolves "Enlisted Wurm"
    And Alice casts "Grizzly Bears"
    Then Alice controls "Grizzly Bears" and "Enlisted Wurm"
    And the bottom of Alice's library is "Craw Wurm"

  Scenario: The Chase Is On boosts and investigates
    Given Alice has "The Chase Is On" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "The Chase Is On" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 5/2
    And "Grizzly Bears" has first strike
    And Alice controls 1 Clue token

  Scenario: Pyrotechnic Performer shoots for each creature turned up
    Given Alice has "Pyrotechnic Performer" in hand
    And Alice has unlimited mana
    And Alice has "Glacial Stalker" in hand
    When Alice casts and resolves "Pyrotechnic Performer" face down
    And Alice turns "Pyrotechnic Performer" face up
    And the stack resolves
    Then Bob has 17 life
    When Alice casts and resolves "Glacial Stalker" face down
    And Alice turns "Glacial Stalker" face up
    And the stack resolves
    Then Bob has 13 life

  Scenario: Akki Rockspeaker adds red mana
    Given Alice has "Akki Rockspeaker" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Akki Rockspeaker"
    Then Alice's mana pool is {R}

  Scenario: Drossclaw lives and drains
    Given Alice has "Drossclaw" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Drossclaw"
    And the game moves to Alice's next upkeep
    And Alice attacks Bob with the "Phyrexian Germ" token
    And combat ends
    Then Bob has 18 life

  Scenario: West Wind Avatar eats a land and draws
    Given Alice has "West Wind Avatar" in hand
    And Alice has unlimited mana
    And Alice controls "Forest"
    When Alice casts and resolves "West Wind Avatar"
    And Alice chooses "Forest"
    And the game moves to the end step
    And the stack resolves
    Then Alice has 23 life
    And Alice has 1 card in hand
