Feature: Random sample 3 of supported cards

  Scenario: Flick a Coin pings, makes a Treasure and draws
    Given Alice has "Flick a Coin" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Flick a Coin" targeting Bob
    Then Bob has 19 life
    And Alice controls 1 Treasure token
    And Alice has 1 card in hand

  Scenario: Shimmering Mirage changes a land's type for a turn
    Given Alice has "Shimmering Mirage" in hand
    And Alice has unlimited mana
    And Bob controls "Forest"
    When Alice casts and resolves "Shimmering Mirage" targeting "Forest"
    And Alice chooses the type Swamp
    Then "Forest" could produce {B}
    And Alice has 1 card in hand
    When the turn ends
    Then "Forest" could produce {G}

  Scenario: Rishadan Brigand taxes each opponent
    Given the players are Alice, Bob and Carol
    And Alice has "Rishadan Brigand" in hand
    And Alice has unlimited mana
    And Bob has unlimited mana
    And Bob controls "Grizzly Bears"
    And Carol controls "Hill Giant"
    When Alice casts and resolves "Rishadan Brigand"
    And Bob pays
    Then "Grizzly Bears" is on the battlefield
    And "Hill Giant" was sacrificed
    When the game moves to Bob's main phase
    And Bob attacks Alice with "Grizzly Bears"
    Then Alice cannot block "Grizzly Bears" with "Rishadan Brigand"

  Scenario: Corpse Traders picks the discard
    Given Alice controls "Corpse Traders"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob has "Hill Giant" and "Forest" in hand
    When Alice activates and resolves "Corpse Traders" targeting Bob sacrificing "Grizzly Bears"
    And Alice chooses "Hill Giant"
    Then "Hill Giant" is in Bob's graveyard
    And "Forest" was revealed
    When the turn ends
    Then Alice cannot activate "Corpse Traders" targeting Bob

  Scenario: Kros, Defense Contractor shields, taps and goads
    Given Alice controls "Kros, Defense Contractor"
    And Bob controls "Grizzly Bears"
    And it is Bob's turn
    When the game moves to Alice's upkeep
    And the stack resolves
    Then "Grizzly Bears" has 1 shield counter and trample
    And "Grizzly Bears" is tapped
    When the game moves to Bob's declare attackers step
    Then "Grizzly Bears" is attacking
    And "Grizzly Bears" has trample
    When the game moves to Alice's upkeep
    Then "Grizzly Bears" does not have trample

  Scenario: Sisterhood of Karn doubles for a spell from the graveyard
    Given Alice has "Sisterhood of Karn" in hand
    And Alice has unlimited mana
    And Alice has "Geistflame" in hand
    When Alice casts and resolves "Sisterhood of Karn"
    And Alice casts and resolves "Geistflame" targeting Bob
    Then "Sisterhood of Karn" is 1/1
    When Alice casts and resolves "Geistflame" using flashback targeting Bob
    Then "Sisterhood of Karn" is 2/2

  Scenario: Owlin Shieldmage charges life to be targeted
    Given Alice controls "Owlin Shieldmage"
    And Bob has unlimited mana
    And Bob has "Shock" and "Lightning Bolt" in hand
    When Bob casts and resolves "Shock" targeting "Owlin Shieldmage"
    And Bob pays
    Then Bob has 17 life
    And "Owlin Shieldmage" has 2 damage
    When Bob casts and resolves "Lightning Bolt" targeting "Owlin Shieldmage"
    And Bob declines
    Then "Lightning Bolt" was countered

  Scenario: Spawning Pool becomes a Skeleton that regenerates
    Given Alice controls "Spawning Pool"
    And Alice has unlimited mana
    When Alice activates and resolves "Spawning Pool"
    Then "Spawning Pool" is a 1/1 black Skeleton land creature
    When Alice activates and resolves ability 3 of "Spawning Pool"
    And Alice applies the effect "Destroy target permanent." targeting "Spawning Pool"
    Then "Spawning Pool" is on the battlefield and tapped

  Scenario: Sejiri Steppe gives protection
    Given Alice has "Sejiri Steppe" in hand
    And Alice controls "Grizzly Bears"
    When Alice plays "Sejiri Steppe"
    And the stack resolves
    And Alice chooses red
    Then "Grizzly Bears" has protection from red
    And "Sejiri Steppe" is tapped

  Scenario: Blight Herder processes two cards into three Scions
    Given Alice has "Blight Herder" in hand
    And Alice has unlimited mana
    And Bob has "Grizzly Bears" and "Hill Giant" in exile
    When Alice casts and resolves "Blight Herder"
    And Alice chooses yes
    Then Bob has 2 cards in graveyard
    And Alice controls 3 1/1 Eldrazi Scion tokens
    When Alice activates the first "Eldrazi Scion" token
    Then Alice's mana pool is {C}

  Scenario: Skirk Marauder shoots when turned face up
    Given Alice has "Skirk Marauder" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Skirk Marauder" face down
    And Alice turns "Skirk Marauder" face up
    And Alice targets Bob
    And the stack resolves
    Then Bob has 18 life

  Scenario: Akroma's Blessing protects the team
    Given Alice has "Akroma's Blessing" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Akroma's Blessing"
    And Alice chooses black
    Then "Grizzly Bears" has protection from black
    And "Hill Giant" does not have protection from black

  Scenario: Order of the White Shield pumps itself
    Given Alice controls "Order of the White Shield"
    And Alice has unlimited mana
    When Alice activates and resolves ability 1 of "Order of the White Shield"
    And Alice activates and resolves ability 2 of "Order of the White Shield"
    Then "Order of the White Shield" is 3/1
    And "Order of the White Shield" has first strike and protection from black

  Scenario: Genju of the Falls animates an Island and outlives it
    Given Alice has "Genju of the Falls" in hand
    And Alice has unlimited mana
    And Alice controls "Island" and "Forest"
    Then Alice cannot cast "Genju of the Falls" targeting "Forest"
    When Alice casts and resolves "Genju of the Falls" targeting "Island"
    And Alice activates and resolves "Genju of the Falls"
    Then "Island" is a 3/2 blue Spirit land creature with flying
    When Alice applies the effect "Destroy target permanent." targeting "Island"
    And the stack resolves
    And Alice chooses yes
    Then "Genju of the Falls" is in Alice's hand

  Scenario: Rootwater Depths stays tapped after colored mana
    Given Alice controls "Rootwater Depths"
    When Alice taps "Rootwater Depths" for {U}
    And the game moves to Alice's next upkeep
    Then "Rootwater Depths" is tapped
    When the game moves to Alice's next upkeep
    Then "Rootwater Depths" is untapped

  Scenario: Flame Elemental deals its last power
    Given Alice controls "Flame Elemental"
    And Alice has unlimited mana
    And Alice controls "Glorious Anthem"
    And Bob controls "Craw Wurm"
    When Alice activates and resolves "Flame Elemental" targeting "Craw Wurm"
    Then "Craw Wurm" is in Bob's graveyard
    And "Flame Elemental" is in Alice's graveyard

  Scenario: Ebon Praetor shrinks and feeds on a Thrull
    Given Alice controls "Ebon Praetor"
    And it is Bob's turn
    And Alice controls "Basal Thrull" and "Grizzly Bears"
    When the game moves to Alice's upkeep
    And the stack resolves
    Then "Ebon Praetor" is 3/3
    When Alice activates and resolves "Ebon Praetor" sacrificing "Basal Thrull"
    Then "Ebon Praetor" is 6/5
    And Alice cannot activate "Ebon Praetor" sacrificing "Grizzly Bears"

  Scenario: Uktabi Faerie destroys an artifact
    Given Alice controls "Uktabi Faerie"
    And Alice has unlimited mana
    And Bob controls "Sol Ring"
    When Alice activates and resolves "Uktabi Faerie" targeting "Sol Ring"
    Then "Sol Ring" is in Bob's graveyard
    And "Uktabi Faerie" is in Alice's graveyard

  Scenario: Ornithopter of Paradise makes any color
    Given Alice controls "Ornithopter of Paradise"
    When Alice taps "Ornithopter of Paradise" for {B}
    Then Alice's mana pool is {B}
    And "Ornithopter of Paradise" has flying

  Scenario: Riding Red Hare gives horsemanship
    Given Alice has "Riding Red Hare" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Riding Red Hare" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    Then "Grizzly Bears" is 5/5
    And Bob cannot block "Grizzly Bears" with "Hill Giant"

  Scenario: Ronom Unicorn destroys an enchantment
    Given Alice controls "Ronom Unicorn"
    And Bob controls "Glorious Anthem"
    When Alice activates and resolves "Ronom Unicorn" targeting "Glorious Anthem"
    Then "Glorious Anthem" is in Bob's graveyard
    And "Ronom Unicorn" is in Alice's graveyard

  Scenario: Pang Tong, "Young Phoenix" works only before attackers
    Given Alice controls "Pang Tong, "Young Phoenix""
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves "Pang Tong, "Young Phoenix"" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 2/4
    When Alice applies the effect "Untap target creature." targeting "Pang Tong, "Young Phoenix""
    And Alice attacks Bob with "Grizzly Bears"
    Then Alice cannot activate "Pang Tong, "Young Phoenix"" targeting "Grizzly Bears"

  Scenario: Maelstrom Wanderer cascades twice
    Given Alice has "Maelstrom Wanderer" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Grizzly Bears", "Hill Giant"
    When Alice casts and resolves "Maelstrom Wanderer"
    And Alice casts "Grizzly Bears"
    And Alice casts "Hill Giant"
    Then Alice controls 3 creatures with haste

  Scenario: Stampeding Wildebeests returns a green creature
    Given Alice controls "Stampeding Wildebeests"
    And Alice controls "Grizzly Bears" and "Hill Giant"
    And it is Bob's turn
    When the game moves to Alice's upkeep
    And the stack resolves
    Then Alice must choose from "Stampeding Wildebeests" and "Grizzly Bears"
    When Alice chooses "Grizzly Bears"
    Then "Grizzly Bears" is in Alice's hand

  Scenario: Dauthi Slayer must attack and slips by
    Given Alice controls "Dauthi Slayer"
    And Bob controls "Grizzly Bears"
    When the game moves to the declare attackers step
    Then "Dauthi Slayer" is attacking
    And Bob cannot block "Dauthi Slayer" with "Grizzly Bears"

  Scenario: Fire Whip pings twice
    Given Alice has "Fire Whip" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Fire Whip" targeting "Grizzly Bears"
    And Alice activates and resolves "Grizzly Bears" targeting Bob
    And Alice activates and resolves "Fire Whip" targeting Bob
    Then Bob has 18 life
    And "Fire Whip" is in Alice's graveyard
    And "Grizzly Bears" is tapped

  Scenario: Spore Cloud fogs and freezes both sides
    Given Alice has "Spore Cloud" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Llanowar Elves"
    And Bob controls "Hill Giant" and "Craw Wurm"
    When Alice attacks Bob with "Grizzly Bears" and "Llanowar Elves"
    And Bob blocks "Grizzly Bears" with "Hill Giant"
    And Alice casts and resolves "Spore Cloud"
    And combat ends
    Then "Grizzly Bears" is on the battlefield
    And Bob has 20 life
    When the game moves to Bob's upkeep
    Then "Hill Giant" is tapped
    When the game moves to Alice's upkeep
    Then Alice controls 2 tapped creatures

  Scenario: Dawnstrike Vanguard rewards two tapped creatures
    Given Alice controls "Dawnstrike Vanguard"
    And Alice controls "Grizzly Bears"
    When Alice attacks Bob with "Dawnstrike Vanguard" and "Grizzly Bears"
    And the game moves to the end step
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter
    And "Dawnstrike Vanguard" has no counters
    And Alice has 24 life

  Scenario: Razaketh's Rite finds any card
    Given Alice has "Razaketh's Rite" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Grizzly Bears"
    When Alice casts and resolves "Razaketh's Rite"
    And Alice chooses "Grizzly Bears"
    Then "Grizzly Bears" is in Alice's hand
    And Alice's library was shuffled

  Scenario: Lord Skitter's Blessing makes a Role and draws extra
    Given Alice has "Lord Skitter's Blessing" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Lord Skitter's Blessing"
    Then "Grizzly Bears" is 3/3
    When the game moves to Alice's next draw step
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice has 19 life
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 19 life

  Scenario: Virulent Swipe rebounds
    Given Alice has "Virulent Swipe" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Virulent Swipe" targeting "Grizzly Bears"
    Then "Virulent Swipe" is in exile
    When the game moves to Alice's next upkeep
    And the stack resolves
    And Alice casts "Virulent Swipe" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 4/2
    And "Grizzly Bears" has deathtouch
    And "Virulent Swipe" is in Alice's graveyard

  Scenario: Alley Assailant enters untapped in disguise and drains
    Given Alice has "Alley Assailant" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Alley Assailant" face down
    Then "Alley Assailant" is untapped
    And "Alley Assailant" has ward
    When Alice turns "Alley Assailant" face up
    And the stack resolves
    Then Bob has 17 life
    And Alice has 23 life

  Scenario: Taster of Wares steals a revealed instant
    Given Alice has "Taster of Wares" in hand
    And Alice's mana pool is {B}{B}{B}{B}
    And Bob has "Shock" and "Grizzly Bears" in hand
    When Alice casts and resolves "Taster of Wares"
    And Bob chooses "Shock"
    Then "Shock" is in exile
    And "Grizzly Bears" is in Bob's hand
    And Alice can cast "Shock" targeting Bob
    When Alice applies the effect "Destroy target permanent." targeting "Taster of Wares"
    Then Alice cannot cast "Shock" targeting Bob

  Scenario: Yavimaya Sojourner is cheaper by domain
    Given Alice has "Yavimaya Sojourner" in hand
    And Alice has unlimited mana
    And Alice controls 2 "Forest" and "Island"
    Then "Yavimaya Sojourner" would cost {5}{G}

  Scenario: Blaring Recruiter fetches its partner and makes Warriors
    Given Alice has "Blaring Recruiter" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Blaring Captain"
    When Alice casts and resolves "Blaring Recruiter"
    And Alice targets Alice
    And Alice chooses "Blaring Captain"
    And Alice activates and resolves "Blaring Recruiter"
    Then "Blaring Captain" is in Alice's hand
    And Alice controls 1 1/1 white Warrior token

  Scenario: Defy Death strengthens only an Angel
    Given Alice has 2 "Defy Death" in hand
    And Alice has unlimited mana
    And Alice has "Serra Angel" and "Grizzly Bears" in graveyard
    When Alice casts and resolves the first "Defy Death" targeting "Serra Angel"
    And Alice casts and resolves the second "Defy Death" targeting "Grizzly Bears"
    Then "Serra Angel" is 6/6
    And "Grizzly Bears" is on the battlefield and 2/2

  Scenario: Weaselback Redcap pumps itself
    Given Alice controls "Weaselback Redcap"
    And Alice has unlimited mana
    When Alice activates and resolves "Weaselback Redcap"
    Then "Weaselback Redcap" is 3/1

  Scenario: Sheoldred's Restoration gains or loses life by its kicker
    Given Alice has 2 "Sheoldred's Restoration" in hand
    And Alice has unlimited mana
    And Alice has "Hill Giant" and "Grizzly Bears" in graveyard
    When Alice casts and resolves the first "Sheoldred's Restoration" kicked targeting "Hill Giant"
    Then Alice has 24 life
    When Alice casts and resolves the second "Sheoldred's Restoration" targeting "Grizzly Bears"
    Then Alice has 22 life
    And Alice controls 2 creatures
    And Alice has 2 cards in exile

  Scenario: Aven Shrine counts namesakes in all graveyards
    Given Alice controls "Aven Shrine"
    And Bob has unlimited mana
    And Alice has "Shock" in graveyard
    And Bob has "Shock" in graveyard
    And Bob has "Shock" called "cast" in hand
    When Bob casts and resolves "cast" targeting Alice
    Then Bob has 22 life

  Scenario: Hazardous Blast pings and stops blockers, later ones too
    Given Alice has "Hazardous Blast" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant" and "Llanowar Elves"
    When Alice casts and resolves "Hazardous Blast"
    And "Craw Wurm" enters under Bob's control
    And Alice attacks Bob with "Grizzly Bears"
    Then "Llanowar Elves" is in Bob's graveyard
    And "Grizzly Bears" has 0 damage
    And Bob cannot block "Grizzly Bears" with "Hill Giant"
    And Bob cannot block "Grizzly Bears" with "Craw Wurm"

  Scenario: Zealous Guardian is cast on another turn
    Given Alice has "Zealous Guardian" in hand
    And Alice has unlimited mana
    And it is Bob's turn
    When Alice casts and resolves "Zealous Guardian"
    Then "Zealous Guardian" is on the battlefield

  Scenario: Arena Athlete stops a blocker when targeted
    Given Alice controls "Arena Athlete"
    And Alice has unlimited mana
    And Alice has "Giant Growth" in hand
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Giant Growth" targeting "Arena Athlete"
    And Alice attacks Bob with "Arena Athlete"
    Then Bob cannot block "Arena Athlete" with "Hill Giant"

  Scenario: Glint-Horn Buccaneer rummages while attacking
    Given Alice controls "Glint-Horn Buccaneer"
    And Alice has unlimited mana
    And Alice has "Forest" in hand
    Then Alice cannot activate "Glint-Horn Buccaneer"
    When Alice attacks Bob with "Glint-Horn Buccaneer"
    And Alice activates and resolves "Glint-Horn Buccaneer"
    Then Bob has 19 life
    And "Forest" is in Alice's graveyard
    And Alice has 1 card in hand

  Scenario: Overgrown Estate trades a land for life
    Given Alice controls "Overgrown Estate"
    And Alice controls "Forest"
    When Alice activates and resolves "Overgrown Estate"
    Then Alice has 23 life
    And "Forest" is in Alice's graveyard

  Scenario: Shoreline Ranger cycles for an Island
    Given Alice has "Shoreline Ranger" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Island"
    When Alice activates and resolves "Shoreline Ranger"
    Then Alice cannot choose "Forest"
    When Alice chooses "Island"
    Then "Island" is in Alice's hand
    And "Shoreline Ranger" is in Alice's graveyard

  Scenario: Unbridled Growth fixes a land and draws
    Given Alice has "Unbridled Growth" in hand
    And Alice has unlimited mana
    And Alice controls "Forest"
    When Alice casts and resolves "Unbridled Growth" targeting "Forest"
    And Alice taps "Forest" for {U}
    And Alice activates and resolves "Unbridled Growth"
    Then Alice's mana pool is {U}
    And Alice has 1 card in hand

  Scenario: Llanowar Wastes hurts for colored mana
    Given Alice controls "Llanowar Wastes"
    When Alice taps "Llanowar Wastes" for {G}
    Then Alice has 19 life
    And Alice's mana pool is {G}

  Scenario: Turtle-Duck sets its base power
    Given Alice controls "Turtle-Duck" with 1 +1/+1 counter
    And Alice has unlimited mana
    When Alice activates and resolves "Turtle-Duck"
    Then "Turtle-Duck" is 5/5
    And "Turtle-Duck" has trample

  Scenario: Mistveil Plains needs two white permanents
    Given Alice controls "Mistveil Plains"
    And Alice has unlimited mana
    And Alice controls "Serra Angel"
    And Alice has "Grizzly Bears" in graveyard
    Then Alice cannot activate ability 1 of "Mistveil Plains" targeting "Grizzly Bears"
    When "Savannah Lions" enters under Alice's control
    And Alice activates and resolves "Mistveil Plains" targeting "Grizzly Bears"
    Then the bottom of Alice's library is "Grizzly Bears"

  Scenario: Lurking Deadeye finishes a damaged creature
    Given Alice has "Lurking Deadeye" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant" and "Craw Wurm"
    And Alice has "Shock" in hand
    When Alice casts and resolves "Shock" targeting "Craw Wurm"
    And Alice casts and resolves "Lurking Deadeye"
    Then "Craw Wurm" is in Bob's graveyard
    And "Hill Giant" is on the battlefield

  Scenario: Valley Mightcaller grows for the listed types
    Given Alice controls "Valley Mightcaller"
    When Alice applies the effect "Create two 1/1 white Rabbit creature tokens."
    And the stack resolves
    And "Grizzly Bears" enters under Alice's control
    And the stack resolves
    Then "Valley Mightcaller" is 3/3

  Scenario: Searchlight Companion brings a Spirit
    Given Alice has "Searchlight Companion" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Searchlight Companion"
    Then Alice controls 1 1/1 colorless Spirit token

  Scenario: Nature's Revolt animates all lands
    Given Alice has "Nature's Revolt" in hand
    And Alice has unlimited mana
    And Bob controls "Forest"
    When Alice casts and resolves "Nature's Revolt"
    Then "Forest" is a 2/2 land creature

  Scenario: Cragplate Baloth is kicked past a counter
    Given Alice has "Cragplate Baloth" in hand
    And Alice has unlimited mana
    And Bob has unlimited mana
    And Bob has "Cancel" in hand
    When Alice casts "Cragplate Baloth" kicked
    And Bob casts and resolves "Cancel" targeting "Cragplate Baloth"
    Then "Cragplate Baloth" is 10/10
    And "Cragplate Baloth" has haste and hexproof

  Scenario: Knighthood gives first strike
    Given Alice controls "Knighthood"
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    Then "Grizzly Bears" has first strike
    And "Hill Giant" does not have first strike

  Scenario: Caretaker's Talent climbs its levels
    Given Alice controls "Caretaker's Talent"
    And Alice has unlimited mana
    When Alice applies the effect "Create a 1/1 white Soldier creature token."
    And the stack resolves
    And Alice activates and resolves ability 1 of "Caretaker's Talent"
    Then Alice controls 2 1/1 Soldier tokens
    And Alice has 1 card in hand
    When Alice activates and resolves ability 2 of "Caretaker's Talent"
    Then Alice controls 2 3/3 Soldier tokens

  Scenario: Ashes of the Abhorrent locks graveyards and gains life
    Given Alice controls "Ashes of the Abhorrent"
    And Alice has unlimited mana
    And Alice has "Geistflame" and "Reassembling Skeleton" in graveyard
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Geistflame" using flashback targeting Bob
    And Alice cannot activate "Reassembling Skeleton"
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life

  Scenario: Crib Swap swaps a creature for a changeling
    Given Alice has "Crib Swap" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Crib Swap" targeting "Hill Giant"
    Then "Hill Giant" is in exile
    And Bob controls 1 1/1 colorless Elf token

  Scenario: Polymorphous Rush turns two creatures into a third
    Given Alice has "Polymorphous Rush" in hand
    And Alice's mana pool is {U}{U}{U}{U}{U}{U}
    And Alice controls "Grizzly Bears" and "Llanowar Elves"
    And Bob controls "Craw Wurm"
    When Alice casts and resolves "Polymorphous Rush" targeting "Grizzly Bears" and "Llanowar Elves"
    And Alice chooses "Craw Wurm"
    Then Alice controls 2 6/4 creatures named "Craw Wurm"
    And Alice's mana pool is {U}
    When the turn ends
    Then "Grizzly Bears" is 2/2

  Scenario: Ezio, Brash Novice becomes an Assassin on his second counter
    Given Alice controls "Ezio, Brash Novice" with 1 +1/+1 counter
    Then "Ezio, Brash Novice" does not have first strike
    When Alice attacks Bob with "Ezio, Brash Novice"
    And the stack resolves
    Then "Ezio, Brash Novice" is a 3/3 Human Assassin with first strike

  Scenario: Geistflame flashes back
    Given Alice has "Geistflame" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Geistflame" targeting Bob
    And Alice casts and resolves "Geistflame" using flashback targeting Bob
    Then Bob has 18 life
    And "Geistflame" is in exile

  Scenario: Tavern Brawler feeds a commander the top card
    Given it is a Commander game
    And Alice controls "Tavern Brawler"
    And Alice has unlimited mana
    And Alice controls "Isamaru, Hound of Konda" and "Grizzly Bears"
    And "Isamaru, Hound of Konda" is Alice's commander
    And the top of Alice's library is "Hill Giant"
    And it is Bob's turn
    When the game moves to Alice's upkeep
    And the stack resolves
    And the game moves to the main phase
    Then "Isamaru" is 6/2
    And "Grizzly Bears" is 2/2
    When Alice casts and resolves "Hill Giant"
    Then "Hill Giant" is on the battlefield

  Scenario: Mouth of Ronom needs snow mana
    Given Alice controls "Mouth of Ronom"
    And Alice controls 4 "Forest"
    And Bob controls "Craw Wurm"
    Then Alice cannot activate ability 2 of "Mouth of Ronom" targeting "Craw Wurm" for lack of mana
    When "Snow-Covered Island" enters under Alice's control
    And Alice activates and resolves "Mouth of Ronom" targeting "Craw Wurm"
    Then "Craw Wurm" is in Bob's graveyard
    And "Mouth of Ronom" is in Alice's graveyard

  Scenario: Young Wei Recruits cannot block
    Given Alice controls "Young Wei Recruits"
    And Bob controls "Grizzly Bears"
    And it is Bob's turn
    When Bob attacks Alice with "Grizzly Bears"
    Then Alice cannot block "Grizzly Bears" with "Young Wei Recruits"

  Scenario: Spectral Grasp shields only its controller
    Given the players are Alice, Bob and Carol
    And Alice has "Spectral Grasp" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Spectral Grasp" targeting "Hill Giant"
    And Alice attacks Bob with "Grizzly Bears"
    Then Bob cannot block "Grizzly Bears" with "Hill Giant"
    When the game moves to Bob's main phase
    Then Bob cannot attack Alice with "Hill Giant"
    And Bob can attack Carol with "Hill Giant"

  Scenario: Havoc Sower pumps with colorless mana
    Given Alice controls "Havoc Sower"
    And Alice's mana pool is {C}{G}
    When Alice activates and resolves "Havoc Sower"
    Then "Havoc Sower" is 5/4 and colorless

  Scenario: Mindleech Ghoul exploits itself
    Given Alice has "Mindleech Ghoul" in hand
    And Alice has unlimited mana
    And Bob has "Grizzly Bears" in hand
    When Alice casts and resolves "Mindleech Ghoul"
    And Alice chooses "Mindleech Ghoul"
    Then "Mindleech Ghoul" is in Alice's graveyard
    And "Grizzly Bears" is in exile

  Scenario: Pure Reflection replaces the Reflection
    Given Alice controls "Pure Reflection"
    And Alice has unlimited mana
    And Bob has unlimited mana
    And Alice has "Grizzly Bears" in hand
    And Bob has "Hill Giant" in hand
    When Alice casts and resolves "Grizzly Bears"
    Then Alice controls 1 2/2 Reflection token
    When the game moves to Bob's main phase
    And Bob casts and resolves "Hill Giant"
    Then Alice controls no tokens
    And Bob controls 1 4/4 white Reflection token

  Scenario: Lithobraking sacrifices its Lander to sweep
    Given Alice has "Lithobraking" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When Alice casts and resolves "Lithobraking"
    And Alice chooses yes
    Then "Grizzly Bears" is in Bob's graveyard
    And "Hill Giant" has 2 damage
    And Alice controls no artifacts

  Scenario: Screeching Phoenix pumps the team
    Given Alice controls "Screeching Phoenix"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves "Screeching Phoenix"
    Then "Grizzly Bears" is 3/2
    And "Screeching Phoenix" is 5/4

  Scenario: Juniper Order Rootweaver gives a counter when kicked
    Given Alice has "Juniper Order Rootweaver" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Juniper Order Rootweaver" kicked
    And Alice targets "Grizzly Bears"
    Then "Grizzly Bears" is 3/3

  Scenario: Repulsive Mutation taxes by the new greatest power
    Given Alice has "Repulsive Mutation" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob has "Shock" in hand
    And Bob's mana pool is {R}{R}{R}{R}{R}{R}
    When Bob casts "Shock" targeting Alice
    And Alice casts and resolves "Repulsive Mutation" with X=2 targeting "Grizzly Bears" and "Shock"
    And Bob pays
    Then "Grizzly Bears" is 4/4
    And Bob's mana pool is {R}
    And Alice has 18 life

  Scenario: Servant of the Scale passes on all its counters
    Given Alice has "Servant of the Scale" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Servant of the Scale"
    And Alice applies the effect "Put a +1/+1 counter on target creature." targeting "Servant of the Scale"
    And Alice applies the effect "Destroy target permanent." targeting "Servant of the Scale"
    And the stack resolves
    Then "Grizzly Bears" has 2 +1/+1 counters

  Scenario: Martyr for the Cause proliferates on dying
    Given Alice controls "Martyr for the Cause"
    And Bob has 1 poison counter
    When Alice applies the effect "Destroy target permanent." targeting "Martyr for the Cause"
    And the stack resolves
    And Alice chooses Bob
    Then Bob has 2 poison counters

  Scenario: Serra Avatar tracks life and shuffles back
    Given Alice controls "Serra Avatar"
    And Alice has 13 life
    Then "Serra Avatar" is 13/13
    When Alice applies the effect "Destroy target permanent." targeting "Serra Avatar"
    And the stack resolves
    Then "Serra Avatar" is in Alice's library
    And Alice's library was shuffled

  Scenario: Firebrand Archer pings for noncreature spells
    Given Alice controls "Firebrand Archer"
    And Alice has unlimited mana
    And Alice has "Sol Ring" and "Grizzly Bears" in hand
    When Alice casts and resolves "Sol Ring"
    And Alice casts and resolves "Grizzly Bears"
    Then Bob has 19 life

  Scenario: Intrepid Provisioner boosts another Human
    Given Alice has "Intrepid Provisioner" in hand
    And Alice has unlimited mana
    And Alice controls "Prodigal Sorcerer" and "Grizzly Bears"
    When Alice casts and resolves "Intrepid Provisioner"
    Then "Prodigal Sorcerer" is 3/3
    And "Intrepid Provisioner" is 3/3

  Scenario: The Cauldron of Eternity reanimates and buries the dead in the library
    Given Alice has "The Cauldron of Eternity" in hand
    And Alice has unlimited mana
    And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
    Then "The Cauldron of Eternity" would cost {6}{B}{B}
    When Alice casts and resolves "The Cauldron of Eternity"
    And Alice activates and resolves "The Cauldron of Eternity" targeting "Hill Giant"
    Then "Hill Giant" is on the battlefield
    And Alice has 18 life
    When Alice applies the effect "Destroy target permanent." targeting "Hill Giant"
    And the stack resolves
    Then the bottom of Alice's library is "Hill Giant"

  Scenario: Archaeomancer returns an instant
    Given Alice has "Archaeomancer" in hand
    And Alice has unlimited mana
    And Alice has "Shock" and "Grizzly Bears" in graveyard
    When Alice casts and resolves "Archaeomancer"
    Then "Shock" is in Alice's hand

  Scenario: Gonti's Machinations charges once a turn and drains
    Given the players are Alice, Bob and Carol
    And Alice controls "Gonti's Machinations"
    When Alice applies the effect "You lose 1 life."
    And the stack resolves
    And Alice applies the effect "You lose 1 life."
    And the stack resolves
    Then Alice has 1 energy counter
    When the turn ends
    And Alice applies the effect "You lose 1 life."
    And the stack resolves
    And Alice activates and resolves "Gonti's Machinations"
    Then Alice has 23 life
    And Carol has 17 life
    And Alice has 0 energy counters

  Scenario: Skirsdag Cultist sacrifices itself to shoot
    Given Alice controls "Skirsdag Cultist"
    And Alice has unlimited mana
    When Alice activates and resolves "Skirsdag Cultist" targeting Bob
    Then Bob has 18 life
    And "Skirsdag Cultist" is in Alice's graveyard

  Scenario: Tasseled Dromedary blocks and survives
    Given Alice controls "Tasseled Dromedary"
    And Bob controls "Hill Giant"
    And it is Bob's turn
    When Bob attacks Alice with "Hill Giant"
    And Alice blocks "Hill Giant" with "Tasseled Dromedary"
    And combat ends
    Then "Tasseled Dromedary" is on the battlefield and 0/4
    And "Tasseled Dromedary" has 3 damage

  Scenario: Tidal Courier takes the revealed Merfolk
    Given Alice has "Tidal Courier" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Vodalian Soldiers", "Grizzly Bears", "Coral Merfolk", "Forest", "Island"
    When Alice casts and resolves "Tidal Courier"
    And Alice activates and resolves "Tidal Courier"
    Then Alice has 2 Merfolk cards in hand
    And Alice has 2 cards in hand
    And the top of Alice's library is "Island"
    And "Tidal Courier" has flying

  Scenario: Desert Drake flies over a ground creature
    Given Alice controls "Desert Drake"
    And Bob controls "Grizzly Bears"
    When Alice attacks Bob with "Desert Drake"
    Then Bob cannot block "Desert Drake" with "Grizzly Bears"

  Scenario: Titania's Command makes Bears and grows them, or feeds on a graveyard
    Given Alice has 2 "Titania's Command" in hand
    And Alice has unlimited mana
    And Bob has 3 cards in graveyard
    And the top of Alice's library is "Forest", "Island"
    When Alice casts and resolves the first "Titania's Command" choosing modes 3 and 4
    Then Alice controls 2 4/4 Bear tokens
    When Alice casts and resolves the second "Titania's Command" choosing modes 1 and 2 targeting Bob
    And Alice chooses "Forest" and "Island"
    Then Alice has 23 life
    And Alice controls 2 tapped lands
    And Bob has 3 cards in exile

  Scenario: Illustrious Wanderglyph ascends with its Gnome
    Given Alice controls "Illustrious Wanderglyph"
    And Alice controls 7 "Forest" and "Ornithopter"
    Then "Ornithopter" is 0/2
    When the turn ends
    And the stack resolves
    Then Alice has the city's blessing
    And the "Gnome" token is 3/3
    And "Illustrious Wanderglyph" is 2/2

  Scenario: Riling Dawnbreaker roars and later boosts the Soldier
    Given Alice has "Riling Dawnbreaker" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Signaling Roar"
    Then "Riling Dawnbreaker" is in Alice's library
    When "Riling Dawnbreaker" enters under Alice's control
    And the game moves to the beginning of combat step
    And the stack resolves
    Then the "Soldier" token is 3/2

  Scenario: Scornful Egotist unmorphs for one blue
    Given Alice has "Scornful Egotist" in hand
    And Alice's mana pool is {U}{U}{U}{U}
    When Alice casts and resolves "Scornful Egotist" face down
    Then "Scornful Egotist" is 2/2
    When Alice turns "Scornful Egotist" face up
    Then "Scornful Egotist" is 1/1
    And "Scornful Egotist" has mana value 8

  Scenario: Scapeshift replaces as many lands as it sacrificed
    Given Alice has "Scapeshift" in hand
    And Alice has unlimited mana
    And Alice controls "Forest", "Plains" and "Mountain"
    And the top of Alice's library is "Island", "Swamp", "Wastes"
    When Alice casts and resolves "Scapeshift"
    And Alice sacrifices "Forest" and "Plains"
    Then Alice cannot choose "Island", "Swamp" and "Wastes"
    When Alice chooses "Island" and "Swamp"
    Then Alice controls 2 tapped lands
    And Alice controls 3 lands

  Scenario: Cephalopod Sentry counts artifacts
    Given Alice controls "Cephalopod Sentry"
    And Alice controls "Sol Ring"
    And Bob controls "Ornithopter"
    Then "Cephalopod Sentry" is 2/5

  Scenario: Turn to Slag destroys a creature and its Equipment
    Given Alice has "Turn to Slag" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant" and "Fireshrieker"
    And Bob controls "Bonesplitter" attached to "Hill Giant"
    When Alice casts and resolves "Turn to Slag" targeting "Hill Giant"
    Then Bob has "Hill Giant" and "Bonesplitter" in graveyard
    And "Fireshrieker" is on the battlefield

  Scenario: Sun Clasp boosts and rescues
    Given Alice has "Sun Clasp" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Sun Clasp" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 3/5
    When Alice activates and resolves "Sun Clasp"
    Then "Grizzly Bears" is in Alice's hand
    And "Sun Clasp" is in Alice's graveyard

  Scenario: Ettercap shoots a flier and then arrives
    Given Alice has "Ettercap" in hand
    And Alice has unlimited mana
    And Bob controls "Serra Angel" and "Grizzly Bears"
    Then Alice cannot cast "Web Shot" targeting "Grizzly Bears"
    When Alice casts and resolves "Web Shot" targeting "Serra Angel"
    And Alice casts and resolves "Ettercap"
    Then "Serra Angel" is in Bob's graveyard
    And "Ettercap" has reach

  Scenario: Spirited Companion draws
    Given Alice has "Spirited Companion" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Spirited Companion"
    Then Alice has 1 card in hand

  Scenario: Scrawling Crawler makes all draw and opponents pay
    Given Alice controls "Scrawling Crawler"
    And it is Bob's turn
    When the game moves to Alice's upkeep
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has 1 card in hand
    And Bob has 19 life
    And Alice has 20 life

  Scenario: Glacial Stalker unmorphs
    Given Alice has "Glacial Stalker" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Glacial Stalker" face down
    Then "Glacial Stalker" is 2/2
    When Alice turns "Glacial Stalker" face up
    Then "Glacial Stalker" is 4/5

  Scenario: Great-Horn Krushok attacks for three
    Given Alice controls "Great-Horn Krushok"
    When Alice attacks Bob with "Great-Horn Krushok"
    And combat ends
    Then Bob has 17 life

  Scenario: Compulsion rummages and cashes in
    Given Alice controls "Compulsion"
    And Alice has unlimited mana
    And Alice has "Forest" in hand
    When Alice activates and resolves ability 1 of "Compulsion"
    And Alice activates and resolves ability 2 of "Compulsion"
    Then Alice has 2 cards in hand
    And Alice has "Forest" and "Compulsion" in graveyard

  Scenario: Bladeback Sliver pings only with an empty hand
    Given Alice controls "Bladeback Sliver"
    And Alice has "Forest" in hand
    Then Alice cannot activate "Bladeback Sliver" targeting Bob
    When Alice plays "Forest"
    And Alice activates and resolves "Bladeback Sliver" targeting Bob
    Then Bob has 19 life

  Scenario: Perfect Intimidation strips a hand and counters
    Given Alice has "Perfect Intimidation" in hand
    And Alice has unlimited mana
    And Bob has "Forest" and "Island" in hand
    And Bob controls "Grizzly Bears" with 2 +1/+1 counters
    When Alice casts and resolves "Perfect Intimidation" choosing modes 1 and 2 targeting Bob and "Grizzly Bears"
    Then Bob has 2 cards in exile
    And "Grizzly Bears" has no counters
