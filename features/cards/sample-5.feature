Feature: Random sample 5 of supported cards

  Scenario: Skyhunter Cub flies when equipped
    Given Alice controls "Skyhunter Cub"
    And Alice has unlimited mana
    And Alice controls "Bonesplitter"
    Then "Skyhunter Cub" does not have flying
    When Alice activates and resolves "Bonesplitter" targeting "Skyhunter Cub"
    Then "Skyhunter Cub" is 5/3
    And "Skyhunter Cub" has flying

  Scenario: Frontline Rush makes Goblins or counts creatures
    Given Alice has 2 "Frontline Rush" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves the first "Frontline Rush" choosing mode 1
    And Alice casts and resolves the second "Frontline Rush" choosing mode 2 targeting "Grizzly Bears"
    Then "Grizzly Bears" is 5/5
    And Alice controls 2 1/1 red Goblin tokens

  Scenario: Updraft Elemental flies over a ground creature
    Given Alice controls "Updraft Elemental"
    And Bob controls "Grizzly Bears"
    When Alice attacks Bob with "Updraft Elemental"
    Then Bob cannot block "Updraft Elemental" with "Grizzly Bears"

  Scenario: Juju Bubble gains life until a land is played
    Given Alice controls "Juju Bubble"
    And Alice has unlimited mana
    And Alice has "Forest" in hand
    When Alice activates and resolves "Juju Bubble"
    Then Alice has 21 life
    When Alice plays "Forest"
    And the stack resolves
    Then "Juju Bubble" was sacrificed

  Scenario: Yasova Dragonclaw borrows a weaker creature
    Given Alice controls "Yasova Dragonclaw"
    And Alice has unlimited mana
    And Bob controls "Hill Giant" tapped
    And Bob controls "Craw Wurm"
    When the game moves to the beginning of combat step
    And the stack resolves
    And Alice pays
    Then Alice controls "Hill Giant"
    And "Hill Giant" is untapped
    And "Hill Giant" has haste
    When the turn ends
    Then Bob controls "Hill Giant"

  Scenario: Telling Time sorts three cards
    Given Alice has "Telling Time" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Island", "Swamp"
    When Alice casts and resolves "Telling Time"
    And Alice chooses "Swamp"
    And Alice chooses "Forest"
    Then "Swamp" is in Alice's hand
    And the top of Alice's library is "Forest"
    And the bottom of Alice's library is "Island"

  Scenario: Unnatural Growth doubles in an opponent's combat
    Given Alice controls "Unnatural Growth"
    And Alice controls "Craw Wurm" and "Grizzly Bears"
    And Bob controls "Hill Giant"
    And it is Bob's turn
    When the game moves to the beginning of combat step
    And the stack resolves
    Then "Craw Wurm" is 12/8
    And "Grizzly Bears" is 4/4
    And "Hill Giant" is 3/3

  Scenario: Squee, Goblin Nabob returns each upkeep
    Given Alice has "Squee, Goblin Nabob" in graveyard
    And it is Bob's turn
    When the game moves to Alice's upkeep
    And the stack resolves
    And Alice chooses yes
    Then "Squee, Goblin Nabob" is in Alice's hand

  Scenario: Raksha Golden Cub boosts Cats when equipped
    Given Alice controls "Raksha Golden Cub"
    And Alice has unlimited mana
    And Alice controls "Bonesplitter" and "Savannah Lions"
    Then "Savannah Lions" is 2/1
    When Alice activates and resolves "Bonesplitter" targeting "Raksha Golden Cub"
    Then "Savannah Lions" is 4/3
    And "Raksha Golden Cub" is 7/6
    And "Raksha Golden Cub" has double strike

  Scenario: Arcbound Stinger passes on its counter
    Given Alice has "Arcbound Stinger" in hand
    And Alice has unlimited mana
    And Alice controls "Ornithopter"
    When Alice casts and resolves "Arcbound Stinger"
    Then "Arcbound Stinger" is 1/1
    When Alice applies the effect "Destroy target permanent." targeting "Arcbound Stinger"
    And the stack resolves
    And Alice chooses yes
    Then "Ornithopter" is 1/3

  Scenario: No Escape exiles a creature spell
    Given Alice has "No Escape" in hand
    And Alice has unlimited mana
    And it is Bob's turn
    And Bob has unlimited mana
    And Bob has "Grizzly Bears" in hand
    And the top of Alice's library is "Forest"
    When Bob casts "Grizzly Bears"
    And Alice casts and resolves "No Escape" targeting "Grizzly Bears"
    And Alice keeps nothing on top
    Then "Grizzly Bears" is in exile
    And the bottom of Alice's library is "Forest"

  Scenario: Weather the Storm storms
    Given Alice has "Weather the Storm" in hand
    And Alice has unlimited mana
    And Alice has "Ornithopter" and "Sol Ring" in hand
    When Alice casts and resolves "Ornithopter"
    And Alice casts and resolves "Sol Ring"
    And Alice casts and resolves "Weather the Storm"
    Then Alice has 29 life

  Scenario: Force of Despair destroys only this turn's arrivals
    Given Alice has "Force of Despair" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    When "Hill Giant" enters under Bob's control
    And Alice casts and resolves "Force of Despair"
    Then "Hill Giant" is in Bob's graveyard
    And "Grizzly Bears" is on the battlefield

  Scenario: Splendor Mare leaves a lifelink counter when cycled
    Given Alice has "Splendor Mare" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves "Splendor Mare"
    Then "Grizzly Bears" has lifelink and 1 lifelink counter
    And Alice has 1 card in hand

  Scenario: Barony Vampire attacks for three
    Given Alice controls "Barony Vampire"
    When Alice attacks Bob with "Barony Vampire"
    And combat ends
    Then Bob has 17 life

  Scenario: Deadly Insect cannot be targeted
    Given Alice controls "Deadly Insect"
    And Alice has unlimited mana
    And Alice has "Giant Growth" in hand
    Then Alice cannot cast "Giant Growth" targeting "Deadly Insect"

  Scenario: Chilling Apparition takes a card and regenerates
    Given Alice controls "Chilling Apparition"
    And Alice has unlimited mana
    And Bob has "Grizzly Bears" in hand
    When Alice attacks Bob with "Chilling Apparition"
    And combat ends
    And Alice activates and resolves "Chilling Apparition"
    And Alice applies the effect "Destroy target permanent." targeting "Chilling Apparition"
    Then "Grizzly Bears" is in Bob's graveyard
    And "Chilling Apparition" is on the battlefield

  Scenario: Kite Shield toughens
    Given Alice controls "Kite Shield"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves the "equip" ability of "Kite Shield" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 2/5

  Scenario: Nurturing Bristleback brings a Dinosaur
    Given Alice has "Nurturing Bristleback" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Nurturing Bristleback"
    Then Alice controls 1 3/3 green Dinosaur token

  Scenario: Flusterstorm taxes twice
    Given Alice has "Flusterstorm" in hand
    And Alice has unlimited mana
    And Bob has "Shock" in hand
    And Bob's mana pool is {R}{R}
    When Bob casts "Shock" targeting Alice
    And Alice casts and resolves "Flusterstorm" targeting "Shock"
    And Alice keeps the targets
    And Bob pays
    Then "Shock" was countered
    And Bob's mana pool is empty

  Scenario: Kutzil's Flanker counts creatures that left
    Given Alice has "Kutzil's Flanker" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears", "Hill Giant" and "Forest"
    And Bob controls "Llanowar Elves"
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And Alice applies the effect "Destroy target permanent." targeting "Forest"
    And Alice applies the effect "Destroy target permanent." targeting "Llanowar Elves"
    And Alice applies the effect "Exile target creature." targeting "Hill Giant"
    And Alice casts and resolves "Kutzil's Flanker"
    And Alice chooses mode 1
    Then "Kutzil's Flanker" has 2 +1/+1 counters

  Scenario: Release the Dogs makes four Dogs
    Given Alice has "Release the Dogs" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Release the Dogs"
    Then Alice controls 4 1/1 white Dog tokens

  Scenario: Cat Burglar takes a card
    Given Alice controls "Cat Burglar"
    And Alice has unlimited mana
    And Bob has "Grizzly Bears" in hand
    When Alice activates and resolves "Cat Burglar" targeting Bob
    Then "Grizzly Bears" is in Bob's graveyard

  Scenario: Sakura-Tribe Elder fetches a basic land
    Given Alice controls "Sakura-Tribe Elder"
    And the top of Alice's library is "Forest"
    When Alice activates and resolves "Sakura-Tribe Elder"
    And Alice chooses "Forest"
    Then "Forest" is on the battlefield and tapped
    And "Sakura-Tribe Elder" is in Alice's graveyard

  Scenario: Forced Landing buries a flier
    Given Alice has "Forced Landing" in hand
    And Alice has unlimited mana
    And Bob controls "Serra Angel" and "Grizzly Bears"
    Then Alice cannot cast "Forced Landing" targeting "Grizzly Bears"
    When Alice casts and resolves "Forced Landing" targeting "Serra Angel"
    Then the bottom of Bob's library is "Serra Angel"

  Scenario: Akroan Horse changes sides and makes Soldiers
    Given Alice has "Akroan Horse" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Akroan Horse"
    Then Bob controls "Akroan Horse"
    When the game moves to Bob's upkeep
    And the stack resolves
    Then Alice controls 1 Soldier token
    And Bob controls no tokens

  Scenario: Twenty-Toed Toad draws a twentieth card and wins
    Given Alice controls "Twenty-Toed Toad"
    And Alice controls "Grizzly Bears"
    And Alice has 19 cards in hand
    When the turn ends
    Then Alice has 19 cards in hand
    When the game moves to Alice's upkeep
    And Alice applies the effect "Discard a card."
    And Alice attacks Bob with "Twenty-Toed Toad"
    And the stack resolves
    Then the game is not over
    When the game moves to Alice's next upkeep
    And Alice attacks Bob with "Twenty-Toed Toad" and "Grizzly Bears"
    And the stack resolves
    Then Alice has won the game

  Scenario: Even the Odds needs fewer creatures
    Given Alice has "Even the Odds" in hand
    And Alice has unlimited mana
    Then Alice cannot cast "Even the Odds"
    When "Grizzly Bears" enters under Bob's control
    And Alice casts and resolves "Even the Odds"
    Then Alice controls 3 Soldier tokens

  Scenario: Magmablood Archaic counts colors spent
    Given Alice has "Magmablood Archaic" and "Lightning Helix" in hand
    And Alice's mana pool is {R}{R}{R}{G}{U}{W}
    When Alice casts and resolves "Magmablood Archaic" paying {R}{R}{G}{U}
    Then "Magmablood Archaic" is 5/5
    When Alice casts and resolves "Lightning Helix" targeting Bob paying {R}{W}
    Then "Magmablood Archaic" is 7/5

  Scenario: Goblin Archaeologist wins one flip and loses the next
    Given Alice controls "Goblin Archaeologist"
    And Alice has unlimited mana
    And Bob controls "Sol Ring" and "Ornithopter"
    When Alice activates and resolves "Goblin Archaeologist" targeting "Sol Ring"
    And Alice wins the flip
    Then "Sol Ring" is in Bob's graveyard
    And "Goblin Archaeologist" is untapped
    When Alice activates and resolves "Goblin Archaeologist" targeting "Ornithopter"
    And Alice loses the flip
    Then "Ornithopter" is on the battlefield
    And "Goblin Archaeologist" is in Alice's graveyard

  Scenario: Dragon Whisperer pumps itself into formidable
    Given Alice controls "Dragon Whisperer"
    And Alice has unlimited mana
    And Alice controls "Serra Angel"
    When Alice activates and resolves ability 2 of "Dragon Whisperer"
    Then Alice cannot activate ability 3 of "Dragon Whisperer"
    When Alice activates and resolves ability 2 of "Dragon Whisperer"
    And Alice activates and resolves ability 3 of "Dragon Whisperer"
    Then Alice controls 1 4/4 red Dragon token with flying

  Scenario: Vulture, Scheming Scavenger lifts other Villains
    Given Alice controls "Vulture, Scheming Scavenger"
    And Alice controls "Grizzly Bears"
    And Alice controls a 2/1 black Villain creature token
    When Alice attacks Bob with "Vulture, Scheming Scavenger"
    And the stack resolves
    Then the "Villain" token has flying
    And "Grizzly Bears" does not have flying

  Scenario: Lethal Vapors kills arrivals until someone gives up a turn
    Given Alice controls "Lethal Vapors"
    When "Grizzly Bears" enters under Bob's control
    And the stack resolves
    Then "Grizzly Bears" is in Bob's graveyard
    When Bob activates and resolves "Lethal Vapors"
    And the turn ends
    Then "Lethal Vapors" is in Alice's graveyard
    And it is Alice's turn

  Scenario: Debt to the Kami exiles an enchantment of the opponent's choice
    Given Alice has "Debt to the Kami" in hand
    And Alice has unlimited mana
    And Bob controls "Glorious Anthem" and "Grizzly Bears"
    When Alice casts and resolves "Debt to the Kami" choosing mode 2 targeting Bob
    Then "Glorious Anthem" is in exile
    And "Grizzly Bears" is on the battlefield

  Scenario: Voidpouncer enters larger and hasty when kicked
    Given Alice has "Voidpouncer" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Voidpouncer" kicked
    Then "Voidpouncer" is 5/3 and colorless
    And "Voidpouncer" has trample and haste
    When the turn ends
    Then "Voidpouncer" has haste

  Scenario: You See a Pair of Goblins makes Goblins and charges them
    Given Alice has 2 "You See a Pair of Goblins" in hand
    And Alice has unlimited mana
    When Alice casts and resolves the first "You See a Pair of Goblins" choosing mode 2
    And Alice casts and resolves the second "You See a Pair of Goblins" choosing mode 1
    Then Alice controls 2 3/1 Goblin tokens

  Scenario: Bloodline Necromancer returns a Wizard
    Given Alice has "Bloodline Necromancer" in hand
    And Alice has unlimited mana
    And Alice has "Prodigal Sorcerer" and "Grizzly Bears" in graveyard
    When Alice casts and resolves "Bloodline Necromancer"
    And Alice chooses yes
    Then "Prodigal Sorcerer" is on the battlefield

  Scenario: Creeping Tar Pit attacks unblockably
    Given Alice controls "Creeping Tar Pit"
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    When Alice activates and resolves "Creeping Tar Pit"
    And Alice attacks Bob with "Creeping Tar Pit"
    Then "Creeping Tar Pit" is a 3/2 blue black Elemental land creature
    And Bob cannot block "Creeping Tar Pit" with "Grizzly Bears"

  Scenario: Sisay's Ingenuity lets a creature recolor others
    Given Alice has "Sisay's Ingenuity" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Sisay's Ingenuity" targeting "Grizzly Bears"
    And Alice activates and resolves "Grizzly Bears" targeting "Hill Giant"
    And Alice chooses blue
    Then "Hill Giant" is blue and monocolored
    And Alice has 1 card in hand

  Scenario: Sinuous Vermin gains menace when monstrous
    Given Alice controls "Sinuous Vermin"
    And Alice has unlimited mana
    Then "Sinuous Vermin" does not have menace
    When Alice activates and resolves "Sinuous Vermin"
    Then "Sinuous Vermin" is 5/5
    And "Sinuous Vermin" has menace

  Scenario: Morsel Theft draws when prowled
    Given Alice has "Morsel Theft" in hand
    And Alice has unlimited mana
    And Alice controls a 1/1 black Rogue creature token
    Then Alice cannot cast "Morsel Theft" using prowl targeting Bob
    When Alice attacks Bob with the "Rogue" token
    And combat ends
    And Alice casts and resolves "Morsel Theft" using prowl targeting Bob
    Then Bob has 16 life
    And Alice has 23 life
    And Alice has 1 card in hand

  Scenario: Commune with Lava lends cards until the next turn ends
    Given Alice has "Commune with Lava" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Shock"
    When Alice casts and resolves "Commune with Lava" with X=2
    And the game moves to Alice's next main phase
    And Alice plays "Forest"
    Then Alice can cast "Shock" targeting Bob
    When the turn ends
    Then Alice cannot cast "Shock" targeting Bob

  Scenario: Copy Land copies a land
    Given Alice has "Copy Land" in hand
    And Alice has unlimited mana
    And Bob controls "Forest"
    When Alice casts and resolves "Copy Land"
    And Alice copies "Forest"
    Then "Copy Land" is a Forest enchantment land
    And "Copy Land" could produce {G}

  Scenario: Absorb Identity has Shapeshifters copy the returned creature
    Given Alice has "Absorb Identity" in hand
    And Alice has unlimited mana
    And Alice controls "Amoeboid Changeling" and "Grizzly Bears"
    And Bob controls "Craw Wurm"
    When Alice casts and resolves "Absorb Identity" targeting "Craw Wurm"
    And Alice chooses yes
    Then "Craw Wurm" is in Bob's hand
    And "Amoeboid Changeling" is 6/4
    And "Grizzly Bears" is 2/2
    When the turn ends
    Then "Amoeboid Changeling" is 1/1

  Scenario: Admiral's Order is cheap after attacking
    Given Alice has "Admiral's Order" in hand
    And Alice has "Island" in hand
    And Alice controls "Grizzly Bears"
    And Bob has unlimited mana
    And Bob has "Shock" in hand
    When Alice plays "Island"
    And Alice attacks Bob with "Grizzly Bears"
    And Bob casts "Shock" targeting "Grizzly Bears"
    And Alice casts and resolves "Admiral's Order" using its alternative cost targeting "Shock"
    Then "Shock" was countered

  Scenario: Engulf the Shore counts Islands
    Given Alice has "Engulf the Shore" in hand
    And Alice has unlimited mana
    And Alice controls 2 "Island" and "Grizzly Bears"
    And Bob controls "Hill Giant", "Llanowar Elves" and "Island"
    When Alice casts and resolves "Engulf the Shore"
    Then "Grizzly Bears" is in Alice's hand
    And "Llanowar Elves" is in Bob's hand
    And "Hill Giant" is on the battlefield

  Scenario: Watchers of the Dead leaves two cards in a graveyard
    Given Alice controls "Watchers of the Dead"
    And Bob has "Grizzly Bears", "Hill Giant", "Craw Wurm" and "Forest" in graveyard
    And Alice has 3 cards in graveyard
    When Alice activates and resolves "Watchers of the Dead"
    And Bob chooses "Grizzly Bears" and "Hill Giant"
    Then Bob has "Craw Wurm" and "Forest" in exile
    And Bob has 2 cards in graveyard
    And Alice has 3 cards in graveyard

  Scenario: Eternal Warrior gives vigilance
    Given Alice has "Eternal Warrior" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Eternal Warrior" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    Then "Grizzly Bears" is untapped

  Scenario: Deploy to the Front counts all creatures
    Given Alice has "Deploy to the Front" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant" and "Llanowar Elves"
    When Alice casts and resolves "Deploy to the Front"
    Then Alice controls 3 Soldier tokens

  Scenario: Descendant of Soramaro reorders by hand size
    Given Alice controls "Descendant of Soramaro"
    And Alice has unlimited mana
    And Alice has 2 cards in hand
    And the top of Alice's library is "Forest", "Island", "Swamp"
    When Alice activates and resolves "Descendant of Soramaro"
    And Alice orders "Island" and "Forest" from the top
    Then the top of Alice's library is "Island", "Forest", "Swamp"

  Scenario: Grasping Dunes shrinks a creature
    Given Alice controls "Grasping Dunes"
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    When Alice activates and resolves "Grasping Dunes" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 1/1
    And "Grasping Dunes" is in Alice's graveyard

  Scenario: Hellspark Elemental is unearthed and exiled
    Given Alice has "Hellspark Elemental" in graveyard
    And Alice has unlimited mana
    When Alice activates and resolves "Hellspark Elemental"
    And Alice attacks Bob with "Hellspark Elemental"
    And the game moves to the end step
    And the stack resolves
    Then Bob has 17 life
    And "Hellspark Elemental" is in exile

  Scenario: Elaborate Firecannon untaps only for a discard
    Given Alice controls "Elaborate Firecannon"
    And Alice has unlimited mana
    And Alice has "Forest" in hand
    When Alice activates and resolves "Elaborate Firecannon" targeting Bob
    And the game moves to Alice's next upkeep
    Then "Elaborate Firecannon" is tapped
    When the stack resolves
    And Alice discards "Forest"
    Then "Elaborate Firecannon" is untapped
    And Bob has 18 life

  Scenario: Reckless Cohort must attack only without another Ally
    Given Alice controls "Reckless Cohort"
    And Alice controls a 1/1 white Ally creature token
    When combat ends
    Then "Reckless Cohort" is untapped
    When Alice applies the effect "Destroy target permanent." targeting the "Ally" token
    And the game moves to Alice's next upkeep
    And combat ends
    Then Bob has 18 life

  Scenario: Sway of Illusion recolors several creatures
    Given Alice has "Sway of Illusion" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears", "Hill Giant" and "Llanowar Elves"
    When Alice casts and resolves "Sway of Illusion" targeting "Grizzly Bears" and "Hill Giant"
    And Alice chooses black
    Then Bob controls 2 black creatures
    And Alice has 1 card in hand

  Scenario: Slavering Nulls takes a card beside a Swamp
    Given Alice controls "Slavering Nulls"
    And Alice controls "Swamp"
    And Bob has "Grizzly Bears" in hand
    When Alice attacks Bob with "Slavering Nulls"
    And combat ends
    And Alice chooses yes
    Then "Grizzly Bears" is in Bob's graveyard

  Scenario: Ember Hauler shoots
    Given Alice controls "Ember Hauler"
    And Alice has unlimited mana
    When Alice activates and resolves "Ember Hauler" targeting Bob
    Then Bob has 18 life
    And "Ember Hauler" is in Alice's graveyard

  Scenario: Dragon Hatchling breathes fire
    Given Alice controls "Dragon Hatchling"
    And Alice has unlimited mana
    When Alice activates and resolves "Dragon Hatchling"
    Then "Dragon Hatchling" is 1/1
    And "Dragon Hatchling" has flying

  Scenario: Tempered Steel boosts artifact creatures
    Given Alice controls "Tempered Steel"
    And Alice controls "Ornithopter" and "Grizzly Bears"
    Then "Ornithopter" is 2/4
    And "Grizzly Bears" is 2/2

  Scenario: Echoes of the Kin Tree bolsters the weakest
    Given Alice controls "Echoes of the Kin Tree"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Hill Giant"
    When Alice activates and resolves "Echoes of the Kin Tree"
    Then "Grizzly Bears" has 1 +1/+1 counter
    And "Hill Giant" has no counters

  Scenario: Laquatus's Creativity draws and discards a hand's worth
    Given Alice has "Laquatus's Creativity" in hand
    And Alice has unlimited mana
    And Bob has "Grizzly Bears" and "Hill Giant" in hand
    When Alice casts and resolves "Laquatus's Creativity" targeting Bob
    Then Bob has 2 cards in hand
    And Bob has 2 cards in graveyard
    And Bob has 18 cards in library

  Scenario: Guardian of Tazeem freezes only for an Island
    Given Alice controls "Guardian of Tazeem"
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When "Forest" enters under Alice's control
    And Alice targets "Grizzly Bears"
    And the stack resolves
    And "Island" enters under Alice's control
    And Alice targets "Hill Giant"
    And the stack resolves
    Then Bob controls 2 tapped creatures
    When the turn ends
    Then "Grizzly Bears" is untapped
    And "Hill Giant" is tapped

  Scenario: Angel's Mercy gains seven
    Given Alice has "Angel's Mercy" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Angel's Mercy"
    Then Alice has 27 life

  Scenario: Kalemne's Captain exiles artifacts and enchantments
    Given Alice controls "Kalemne's Captain"
    And Alice has unlimited mana
    And Bob controls "Glorious Anthem"
    And Alice controls "Sol Ring"
    When Alice activates and resolves "Kalemne's Captain"
    Then "Kalemne's Captain" is 8/8
    And "Glorious Anthem" is in exile
    And "Sol Ring" is in exile

  Scenario: Marchesa, the Black Rose returns a creature that dethroned
    Given Alice controls "Marchesa, the Black Rose"
    And Alice controls "Grizzly Bears"
    When Alice attacks Bob with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    And the game moves to the end step
    And the stack resolves
    Then "Grizzly Bears" is on the battlefield and 2/2

  Scenario: Depressurize destroys only if no power is left
    Given Alice has 2 "Depressurize" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant" and "Craw Wurm"
    When Alice casts and resolves the first "Depressurize" targeting "Hill Giant"
    And Alice casts and resolves the second "Depressurize" targeting "Craw Wurm"
    Then "Hill Giant" is in Bob's graveyard
    And "Craw Wurm" is 3/4

  Scenario: Currency Converter converts a discarded land
    Given Alice controls "Currency Converter"
    And Alice has unlimited mana
    And the top of Alice's library is "Forest"
    When Alice activates and resolves ability 1 of "Currency Converter"
    And Alice chooses yes
    Then "Forest" is in exile
    When Alice applies the effect "Untap target permanent." targeting "Currency Converter"
    And Alice activates and resolves ability 2 of "Currency Converter"
    Then "Forest" is in Alice's graveyard
    And Alice controls 1 Treasure token
    And Alice controls no creatures

  Scenario: Gavony Unhallowed grows when a friend dies
    Given Alice controls "Gavony Unhallowed"
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And Alice applies the effect "Destroy target permanent." targeting "Hill Giant"
    And the stack resolves
    Then "Gavony Unhallowed" is 3/5

  Scenario: Bladewing the Risen returns a Dragon and boosts Dragons
    Given Alice has "Bladewing the Risen" in hand
    And Alice has unlimited mana
    And Alice has "Shivan Dragon" in graveyard
    And Bob controls "Dragon Hatchling"
    When Alice casts and resolves "Bladewing the Risen"
    And Alice chooses yes
    And Alice activates and resolves "Bladewing the Risen"
    Then "Shivan Dragon" is 6/6
    And "Dragon Hatchling" is 1/2

  Scenario: Icewind Elemental loots
    Given Alice has "Icewind Elemental" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest"
    When Alice casts and resolves "Icewind Elemental"
    Then "Forest" is in Alice's graveyard

  Scenario: HELIOS One spends energy to destroy
    Given Alice controls "HELIOS One"
    And Alice has unlimited mana
    And Alice has 3 energy counters
    And Bob controls "Grizzly Bears" and "Llanowar Elves"
    Then Alice cannot activate ability 3 of "HELIOS One" with X=2 targeting "Llanowar Elves"
    When Alice activates and resolves ability 3 of "HELIOS One" with X=2 targeting "Grizzly Bears"
    Then "Grizzly Bears" is in Bob's graveyard
    And Alice has 1 energy counter

  Scenario: Shared Triumph boosts the chosen type everywhere
    Given Alice has "Shared Triumph" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    And Alice controls "Hill Giant"
    When Alice casts and resolves "Shared Triumph"
    And Alice chooses the type Bear
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" is 3/3

  Scenario: Scourge of the Skyclaves halves life when kicked
    Given Alice has "Scourge of the Skyclaves" in hand
    And Alice has unlimited mana
    And Alice has 15 life
    When Alice casts and resolves "Scourge of the Skyclaves" kicked
    Then Alice has 7 life
    And Bob has 10 life
    And "Scourge of the Skyclaves" is 10/10

  Scenario: Acclaimed Contender digs beside another Knight
    Given Alice has "Acclaimed Contender" in hand
    And Alice has unlimited mana
    And Alice controls "White Knight"
    And the top of Alice's library is "Sol Ring", "Bonesplitter", "Isamaru, Hound of Konda", 2 "Forest", "Island"
    When Alice casts and resolves "Acclaimed Contender"
    Then Alice cannot choose "Sol Ring"
    And Alice cannot choose "Isamaru"
    When Alice chooses "Bonesplitter"
    Then "Bonesplitter" is in Alice's hand
    And the top of Alice's library is "Island"

  Scenario: Sengir Vampire grows from its victim
    Given Alice controls "Sengir Vampire"
    And Bob controls "Giant Spider" and "Grizzly Bears"
    When Alice attacks Bob with "Sengir Vampire"
    And Bob blocks "Sengir Vampire" with "Giant Spider"
    And combat ends
    And Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    Then "Sengir Vampire" has 1 +1/+1 counter

  Scenario: Sweep the Skies counts colors spent
    Given Alice has "Sweep the Skies" in hand
    And Alice's mana pool is {U}{U}{R}{G}
    When Alice casts and resolves "Sweep the Skies" with X=2 paying {U}{U}{R}{G}
    Then Alice controls 3 Thopter tokens with flying

  Scenario: Thran Golem is stronger when enchanted
    Given Alice controls "Thran Golem"
    And Alice controls "Holy Strength" attached to "Thran Golem"
    Then "Thran Golem" is 6/7
    And "Thran Golem" has flying, first strike and trample
    When Alice applies the effect "Destroy target permanent." targeting "Holy Strength"
    Then "Thran Golem" is 3/3

  Scenario: Increasing Devotion makes ten from the graveyard
    Given Alice has "Increasing Devotion" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Increasing Devotion"
    Then Alice controls 5 Human tokens
    When Alice casts and resolves "Increasing Devotion" using flashback
    Then Alice controls 15 Human tokens

  Scenario: Blazing Shoal is paid with a red card
    Given Alice has "Blazing Shoal" and "Hill Giant" in hand
    And Alice controls "Grizzly Bears"
    Then Alice cannot cast "Blazing Shoal" using its alternative cost with X=5 targeting "Grizzly Bears"
    When Alice casts and resolves "Blazing Shoal" using its alternative cost with X=4 targeting "Grizzly Bears"
    Then "Grizzly Bears" is 6/2
    And "Hill Giant" is in exile

  Scenario: Heaped Harvest fetches on entering and when eaten
    Given Alice has "Heaped Harvest" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Island"
    When Alice casts and resolves "Heaped Harvest"
    And Alice chooses "Forest"
    And Alice activates and resolves "Heaped Harvest"
    And Alice chooses "Island"
    Then Alice controls 2 tapped lands
    And Alice has 23 life

  Scenario: Jeskai Windscout has prowess
    Given Alice controls "Jeskai Windscout"
    And Alice has unlimited mana
    And Alice has "Shock" in hand
    When Alice casts and resolves "Shock" targeting Bob
    Then "Jeskai Windscout" is 3/2

  Scenario: Harried Spearguard leaves a Rat that cannot block
    Given Alice controls "Harried Spearguard"
    And Bob controls "Grizzly Bears"
    And it is Bob's turn
    When Alice applies the effect "Destroy target permanent." targeting "Harried Spearguard"
    And the stack resolves
    And Bob attacks Alice with "Grizzly Bears"
    Then Alice cannot block "Grizzly Bears" with the "Rat" token

  Scenario: Order of Sacred Dusk shares exalted with Vampires
    Given Alice has "Order of Sacred Dusk" in hand
    And Alice has unlimited mana
    And Alice controls "Barony Vampire" and "Grizzly Bears"
    When Alice casts and resolves "Order of Sacred Dusk" tapping "Grizzly Bears"
    And Alice attacks Bob with "Order of Sacred Dusk"
    And combat ends
    Then Bob has 13 life
    And Alice has 27 life

  Scenario: Thalakos Scout escapes for a card
    Given Alice controls "Thalakos Scout"
    And Alice has "Forest" in hand
    Then "Thalakos Scout" has shadow
    When Alice activates and resolves "Thalakos Scout"
    Then "Thalakos Scout" is in Alice's hand
    And "Forest" is in Alice's graveyard

  Scenario: Hero of the Winds rallies when targeted
    Given Alice controls "Hero of the Winds"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Alice has "Giant Growth" in hand
    When Alice casts and resolves "Giant Growth" targeting "Hero of the Winds"
    Then "Grizzly Bears" is 3/2
    And "Hero of the Winds" is 5/7

  Scenario: Dread Rider drains for a dead creature
    Given Alice controls "Dread Rider"
    And Alice has unlimited mana
    And Alice has "Grizzly Bears" in graveyard
    When Alice activates and resolves "Dread Rider" targeting Bob
    Then Bob has 17 life
    And "Grizzly Bears" is in exile

  Scenario: Oread of Mountain's Blaze rummages
    Given Alice controls "Oread of Mountain's Blaze"
    And Alice has unlimited mana
    And Alice has "Forest" in hand
    When Alice activates and resolves "Oread of Mountain's Blaze"
    Then "Forest" is in Alice's graveyard
    And Alice has 1 card in hand

  Scenario: Obyra's Attendants parries and then arrives
    Given Alice has "Obyra's Attendants" in hand
    And Alice has unlimited mana
    And Bob controls "Craw Wurm"
    When Alice casts and resolves "Desperate Parry" targeting "Craw Wurm"
    And Alice casts and resolves "Obyra's Attendants"
    Then "Craw Wurm" is 2/4
    And "Obyra's Attendants" has flying

  Scenario: Thirsting Shade pumps and gains life
    Given Alice controls "Thirsting Shade"
    And Alice has unlimited mana
    When Alice activates and resolves "Thirsting Shade"
    And Alice attacks Bob with "Thirsting Shade"
    And combat ends
    Then Alice has 22 life
    And Bob has 18 life

  Scenario: Divebomber Griffin dives on an attacker
    Given Alice controls "Divebomber Griffin"
    And it is Bob's turn
    And Bob controls "Hill Giant"
    Then Alice cannot activate "Divebomber Griffin" targeting "Hill Giant"
    When Bob attacks Alice with "Hill Giant"
    And Alice activates and resolves "Divebomber Griffin" targeting "Hill Giant"
    Then "Hill Giant" is in Bob's graveyard
    And "Divebomber Griffin" is in Alice's graveyard

  Scenario: Beast Whisperer draws for a creature spell
    Given Alice controls "Beast Whisperer"
    And Alice has unlimited mana
    And Alice has "Grizzly Bears" in hand
    When Alice casts and resolves "Grizzly Bears"
    Then Alice has 1 card in hand

  Scenario: Frostveil Ambush freezes two creatures
    Given Alice has "Frostveil Ambush" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When Alice casts and resolves "Frostveil Ambush" targeting "Grizzly Bears" and "Hill Giant"
    And the turn ends
    Then Bob controls 2 tapped creatures
    When the game moves to Bob's next upkeep
    Then Bob controls 2 untapped creatures

  Scenario: Angrath's Rampage takes a planeswalker
    Given Alice has "Angrath's Rampage" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Jace Beleren"
    When Alice casts and resolves "Angrath's Rampage" choosing mode 3 targeting Bob
    Then "Jace Beleren" is in Bob's graveyard
    And "Grizzly Bears" is on the battlefield

  Scenario: Vela the Night-Clad drains for each that leaves with her
    Given Alice controls "Vela the Night-Clad"
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    Then "Grizzly Bears" has intimidate
    When Alice applies the effect "Exile all creatures."
    And the stack resolves
    Then Bob has 18 life

  Scenario: Josu Vess, Lich Knight brings an army when kicked
    Given Alice has "Josu Vess, Lich Knight" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Josu Vess, Lich Knight" kicked
    Then Alice controls 8 2/2 black Zombie Knight tokens with menace

  Scenario: Lure draws every blocker
    Given Alice has "Lure" in hand
    And Alice has unlimited mana
    And Alice controls "Craw Wurm"
    And Bob controls "Grizzly Bears" and "Llanowar Elves"
    When Alice casts and resolves "Lure" targeting "Craw Wurm"
    And Alice attacks Bob with "Craw Wurm"
    Then Bob cannot block "Craw Wurm" with "Grizzly Bears"
    When the game moves to the declare blockers step
    Then Bob controls 2 blocking creatures

  Scenario: Amoeboid Changeling gives and takes all creature types
    Given Alice controls "Amoeboid Changeling"
    And Bob controls "Grizzly Bears"
    When Alice activates and resolves ability 1 of "Amoeboid Changeling" targeting "Grizzly Bears"
    Then "Grizzly Bears" is a Goblin Elf
    When Alice applies the effect "Untap target creature." targeting "Amoeboid Changeling"
    And Alice activates and resolves ability 2 of "Amoeboid Changeling" targeting "Grizzly Bears"
    Then "Grizzly Bears" is not a Bear

  Scenario: Restless Dead regenerates
    Given Alice controls "Restless Dead"
    And Alice has unlimited mana
    When Alice activates and resolves "Restless Dead"
    And Alice applies the effect "Destroy target permanent." targeting "Restless Dead"
    Then "Restless Dead" is on the battlefield and tapped

  Scenario: Wither and Bloom kills and then grows a creature
    Given Alice has "Wither and Bloom" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Wither and Bloom" targeting "Hill Giant"
    And Alice activates and resolves "Wither and Bloom" targeting "Grizzly Bears"
    Then "Hill Giant" is in Bob's graveyard
    And "Grizzly Bears" is 3/3
    And "Wither and Bloom" is in exile

  Scenario: Master Pakku mills for each Lesson
    Given Alice controls "Master Pakku"
    And Alice has "Environmental Sciences", "Pest Summoning" and "Shock" in graveyard
    When Alice attacks Bob with "Master Pakku"
    And Alice targets Bob
    And the stack resolves
    Then Bob has 2 cards in graveyard
