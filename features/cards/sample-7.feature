Feature: Random sample 7 of supported cards

  Scenario: Heart of Ramos makes red by tapping and again by being sacrificed
    Given Alice controls "Heart of Ramos"
    When Alice activates ability 1 of "Heart of Ramos"
    And Alice activates ability 2 of "Heart of Ramos"
    Then Alice's mana pool is {R}{R}
    And "Heart of Ramos" was sacrificed

  Scenario: Cryptcaller Chariot makes a tapped Zombie for each discard and is crewed
    Given Alice controls "Cryptcaller Chariot" and "Grizzly Bears"
    And Alice has 2 "Forest" in hand
    When Alice applies the effect "Discard two cards."
    And the stack resolves
    Then Alice controls 2 tapped 2/2 black Zombie tokens
    And "Cryptcaller Chariot" has triggered 1 time
    When Alice activates and resolves "Cryptcaller Chariot" tapping "Grizzly Bears"
    Then "Cryptcaller Chariot" is a 5/5 artifact creature
    And "Cryptcaller Chariot" has menace

  Scenario: Krang, Master Mind is cheaper and stronger for artifacts and refills the hand to four
    Given Alice has "Krang, Master Mind" and "Forest" in hand
    And Alice has unlimited mana
    And Alice controls 2 "Ornithopter"
    And Bob controls "Sol Ring"
    Then "Krang, Master Mind" would cost {4}{U}{U}
    When Alice casts and resolves "Krang, Master Mind"
    Then Alice has 4 cards in hand
    And "Krang, Master Mind" is 3/4

  Scenario: Slash Panther is paid for with life and attacks at once
    Given Alice has "Slash Panther" in hand
    And Alice's mana pool is {G}{G}{G}{G}
    When Alice casts and resolves "Slash Panther" paying {G}{G}{G}{G} and 2 life
    And Alice attacks Bob with "Slash Panther"
    And combat ends
    Then Alice has 18 life
    And Bob has 16 life

  Scenario: Avengers Assemble! boosts Heroes and draws only on turns when one attacked or entered
    Given Alice has "Avengers Assemble!" in hand
    And Alice has unlimited mana
    And Alice controls "Brave Brawler" and "Grizzly Bears"
    When Alice attacks Bob with "Brave Brawler"
    And Alice casts and resolves "Avengers Assemble!"
    Then "Brave Brawler" is 4/3
    And "Grizzly Bears" is 2/2
    When the game moves to the end step
    And the stack resolves
    Then Alice has 1 card in hand
    When the game moves to Bob's end step
    And the stack resolves
    Then Alice has 1 card in hand
    When the game moves to Alice's main phase
    And Alice applies the effect "Create a 1/1 white Hero creature token."
    And the game moves to the end step
    And the stack resolves
    Then Alice has 3 cards in hand

  Scenario: Blighted Steppe gains two life for each of its controller's creatures
    Given Alice controls "Blighted Steppe", "Grizzly Bears" and "Hill Giant"
    And Bob controls "Craw Wurm"
    And Alice has unlimited mana
    Then "Blighted Steppe" could produce {C}
    When Alice activates and resolves "Blighted Steppe"
    Then Alice has 24 life
    And "Blighted Steppe" was sacrificed

  Scenario: Witch's Oven bakes two Food from a toughness of four and one from less
    Given Alice controls "Witch's Oven", "Hill Giant" and "Giant Spider"
    When Alice activates and resolves "Witch's Oven" sacrificing "Giant Spider"
    Then Alice controls 2 Food tokens
    When the game moves to Alice's next upkeep
    And Alice activates and resolves "Witch's Oven" sacrificing "Hill Giant"
    Then Alice controls 3 Food tokens

  Scenario: Prismari Campus enters tapped and later scries
    Given Alice has "Prismari Campus" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest"
    When Alice plays "Prismari Campus"
    Then "Prismari Campus" is tapped
    And "Prismari Campus" could produce {U} and {R}
    When the game moves to Alice's next upkeep
    And Alice activates and resolves "Prismari Campus"
    And Alice puts "Forest" on the bottom
    Then the bottom of Alice's library is "Forest"

  Scenario: Broodhatch Nantuko is unmorphed and leaves an Insect for each point of lethal damage
    Given Alice has "Broodhatch Nantuko" and "Lightning Bolt" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Broodhatch Nantuko" face down
    And Alice turns "Broodhatch Nantuko" face up
    And Alice casts and resolves "Lightning Bolt" targeting "Broodhatch Nantuko"
    And Alice chooses yes
    Then "Broodhatch Nantuko" died
    And Alice controls 3 1/1 green Insect tokens

  Scenario: Isao, Enlightened Bushi resists a counterspell, grows when blocking and regenerates
    Given Alice has "Isao, Enlightened Bushi" in hand
    And Alice has unlimited mana
    And Bob has "Counterspell" in hand
    And Bob has unlimited mana
    And Bob controls "Craw Wurm"
    When Alice casts "Isao, Enlightened Bushi"
    And Bob casts and resolves "Counterspell" targeting "Isao, Enlightened Bushi"
    And the game moves to Bob's main phase
    And Bob attacks Alice with "Craw Wurm"
    And Alice blocks "Craw Wurm" with "Isao, Enlightened Bushi"
    And the stack resolves
    Then "Isao, Enlightened Bushi" is 4/3
    And Alice cannot activate "Isao, Enlightened Bushi" targeting "Craw Wurm"
    When Alice activates and resolves "Isao, Enlightened Bushi" targeting "Isao, Enlightened Bushi"
    And combat ends
    Then "Isao, Enlightened Bushi" is tapped and on the battlefield
    And "Craw Wurm" died

  Scenario: River Darter slips past Dinosaurs only
    Given Alice controls "River Darter"
    And Bob controls "Raptor Companion" and "Grizzly Bears"
    When Alice attacks Bob with "River Darter"
    Then Bob cannot block "River Darter" with "Raptor Companion"
    And Bob can block "River Darter" with "Grizzly Bears"

  Scenario: Basri's Solidarity puts a counter on its caster's creatures only
    Given Alice has "Basri's Solidarity" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Hill Giant"
    And Bob controls "Craw Wurm"
    When Alice casts and resolves "Basri's Solidarity"
    Then "Grizzly Bears" has 1 +1/+1 counter
    And "Hill Giant" is 4/4
    And "Craw Wurm" has no counters

  Scenario: Owl Familiar may discard the card it drew
    Given Alice has "Owl Familiar" and "Shock" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest"
    When Alice casts and resolves "Owl Familiar"
    And Alice discards "Forest"
    Then "Forest" is in Alice's graveyard
    And Alice has 1 card in hand
    And "Owl Familiar" has flying

  Scenario: Ember Island Production makes a nonlegendary Hero or Coward
    Given Alice has 2 "Ember Island Production" in hand
    And Alice has unlimited mana
    And Alice controls "Isamaru, Hound of Konda"
    And Bob controls "Serra Angel"
    When Alice casts and resolves the first "Ember Island Production" choosing mode 1 targeting "Isamaru, Hound of Konda"
    And Alice casts and resolves the second "Ember Island Production" choosing mode 2 targeting "Serra Angel"
    Then Alice controls 1 4/4 nonlegendary Dog Hero token
    And Alice controls 1 2/2 Angel Coward token with flying
    And Alice controls 3 creatures

  Scenario: Armored Skaab mills its controller for four
    Given Alice has "Armored Skaab" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Armored Skaab"
    Then Alice has 4 cards in graveyard
    And Bob has no cards in graveyard

  Scenario: Bot Bashing Time exiles its target even if it dies later in the turn
    Given Alice has "Bot Bashing Time" in hand
    And Alice has unlimited mana
    And Bob controls "Kami of Old Stone"
    When Alice casts and resolves "Bot Bashing Time" targeting "Kami of Old Stone"
    Then "Kami of Old Stone" has 6 damage
    When Alice applies the effect "Destroy target permanent." targeting "Kami of Old Stone"
    Then "Kami of Old Stone" is in exile

  Scenario: Marchesa's Emissary has hexproof and grows only by attacking the leader
    Given Alice controls "Marchesa's Emissary"
    And Bob has "Shock" in hand
    And Bob has unlimited mana
    Then Bob cannot cast "Shock" targeting "Marchesa's Emissary"
    When Alice attacks Bob with "Marchesa's Emissary"
    And combat ends
    Then Bob has 17 life
    When the game moves to Alice's next main phase
    And Alice attacks Bob with "Marchesa's Emissary"
    And the stack resolves
    Then "Marchesa's Emissary" has 1 +1/+1 counter

  Scenario: Los Diablos Missile Base enters tapped and gains a life
    Given Alice has "Los Diablos Missile Base" in hand
    When Alice plays "Los Diablos Missile Base"
    And the stack resolves
    Then "Los Diablos Missile Base" is tapped
    And "Los Diablos Missile Base" could produce {R} and {G}
    And Alice has 21 life

  Scenario: Bladed Sentinel buys vigilance for a turn
    Given Alice controls "Bladed Sentinel"
    And Alice's mana pool is {W}
    When Alice activates and resolves "Bladed Sentinel"
    And Alice attacks Bob with "Bladed Sentinel"
    Then "Bladed Sentinel" is attacking and untapped
    When the turn ends
    Then "Bladed Sentinel" does not have vigilance

  Scenario: Feast on the Fallen gives a counter only after a turn in which an opponent lost life
    Given Alice controls "Feast on the Fallen" and "Grizzly Bears"
    When Alice attacks Bob with "Grizzly Bears"
    And the turn ends
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter
    When Alice applies the effect "You lose 1 life."
    And the turn ends
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter

  Scenario: Breya's Apprentice trades its Thopter for a card that stays playable through the next turn
    Given Alice has "Breya's Apprentice" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And the top of Alice's library is "Island", "Forest"
    When Alice casts and resolves "Breya's Apprentice"
    Then Alice controls 1 1/1 Thopter artifact token with flying
    When the game moves to Alice's next main phase
    And Alice activates and resolves "Breya's Apprentice" choosing mode 1 sacrificing the "Thopter" token
    Then "Forest" is in exile
    When the game moves to Alice's next main phase
    Then Alice can play "Forest"
    When Alice activates and resolves "Breya's Apprentice" choosing mode 2 targeting "Grizzly Bears" sacrificing "Breya's Apprentice"
    Then "Grizzly Bears" is 4/2
    When the game moves to Alice's next main phase
    Then Alice cannot play "Forest"

  Scenario: Raid Bombardment hits whatever each small creature attacks
    Given Alice controls "Raid Bombardment", "Grizzly Bears", "Llanowar Elves" and "Hill Giant"
    And Bob controls "Jace Beleren"
    When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"; "Jace Beleren" with "Llanowar Elves"
    And the stack resolves
    Then Bob has 19 life
    And "Jace Beleren" has 2 loyalty

  Scenario: Machinesmith Automaton grows for its controller's other artifacts
    Given Alice has "Machinesmith Automaton" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Machinesmith Automaton"
    And "Ornithopter" enters under Alice's control
    And "Sol Ring" enters under Bob's control
    And the stack resolves
    Then "Machinesmith Automaton" has 1 +1/+1 counter and trample

  Scenario: Battle Screech is flashed back by tapping three white creatures
    Given Alice has "Battle Screech" in hand
    And Alice's mana pool is {W}{W}{W}{W}
    And Alice controls "Savannah Lions" and "Grizzly Bears"
    When Alice casts and resolves "Battle Screech"
    Then Alice cannot cast "Battle Screech" using flashback tapping 2 "Bird" tokens and "Grizzly Bears"
    When Alice casts and resolves "Battle Screech" using flashback tapping 2 "Bird" tokens and "Savannah Lions"
    Then Alice controls 4 1/1 white Bird tokens with flying
    And Alice controls 3 tapped creatures
    And "Battle Screech" is in exile

  Scenario: Wrecking Ball Arm equips a legend cheaply and keeps small blockers away
    Given Alice controls "Wrecking Ball Arm", "Isamaru, Hound of Konda" and "Llanowar Elves"
    And Alice's mana pool is {C}{C}{C}
    And Bob controls "Grizzly Bears" and "Hill Giant"
    Then Alice cannot activate ability 1 of "Wrecking Ball Arm" targeting "Llanowar Elves"
    And Alice cannot activate ability 2 of "Wrecking Ball Arm" targeting "Llanowar Elves" for lack of mana
    When Alice activates and resolves ability 1 of "Wrecking Ball Arm" targeting "Isamaru"
    And Alice attacks Bob with "Isamaru"
    Then "Isamaru" is 7/7
    And Bob cannot block "Isamaru" with "Grizzly Bears"
    And Bob can block "Isamaru" with "Hill Giant"

  Scenario: Reflex Sliver hastens every player's Slivers
    Given Alice controls "Reflex Sliver" and "Grizzly Bears"
    And Bob controls "Metallic Sliver"
    Then "Reflex Sliver" has haste
    And "Metallic Sliver" has haste
    And "Grizzly Bears" does not have haste

  Scenario: Citanul Hierophants lets its controller's creatures tap for green
    Given Alice controls "Citanul Hierophants" and "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice taps "Citanul Hierophants" and "Grizzly Bears" for mana
    Then Alice's mana pool is {G}{G}
    And "Hill Giant" could produce no mana

  Scenario: Ertai's Scorn is cheaper against an opponent's second spell
    Given Alice has "Ertai's Scorn" in hand
    And Alice has unlimited mana
    And Bob has "Shock" and "Lightning Bolt" in hand
    And Bob has unlimited mana
    When Bob casts and resolves "Shock" targeting Alice
    Then "Ertai's Scorn" would cost {1}{U}{U}
    When Bob casts "Lightning Bolt" targeting Alice
    Then "Ertai's Scorn" would cost {1}{U}
    When Alice casts and resolves "Ertai's Scorn" targeting "Lightning Bolt"
    Then "Lightning Bolt" was countered
    And Alice has 18 life

  Scenario: Shield-Wall Sentinel finds only a creature with defender
    Given Alice has "Shield-Wall Sentinel" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Grizzly Bears", "Wall of Wood"
    When Alice casts and resolves "Shield-Wall Sentinel"
    Then Alice cannot choose "Grizzly Bears"
    When Alice chooses "Wall of Wood"
    Then "Wall of Wood" is in Alice's hand
    And "Wall of Wood" was revealed
    And Alice's library was shuffled
    And "Shield-Wall Sentinel" has defender

  Scenario: Shaper Apprentice flies only beside another Merfolk of its controller's
    Given Alice controls "Shaper Apprentice"
    And Bob controls "Coral Merfolk"
    Then "Shaper Apprentice" does not have flying
    When "Merfolk of the Pearl Trident" enters under Alice's control
    Then "Shaper Apprentice" has flying

  Scenario: River Kelpie draws for its own return, another's and a flashback
    Given Alice controls "River Kelpie"
    And Bob has "Think Twice" and "Grizzly Bears" in graveyard
    And Bob has unlimited mana
    When Alice applies the effect "Destroy target permanent." targeting "River Kelpie"
    And the stack resolves
    Then "River Kelpie" is 2/2 and on the battlefield
    And Alice has 1 card in hand
    When Bob casts and resolves "Think Twice" using flashback
    And "Grizzly Bears" enters under Bob's control
    And "Hill Giant" enters under Bob's control
    And the stack resolves
    Then Alice has 3 cards in hand

  Scenario: Beck // Call fused offers a card for each of its four Birds
    Given Alice has "Beck // Call" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Beck // Call" using fuse
    And Alice chooses yes
    And Alice chooses yes
    And Alice chooses yes
    And Alice chooses no
    Then Alice controls 4 1/1 white Bird tokens with flying
    And Alice has 3 cards in hand
    When the turn ends
    And "Grizzly Bears" enters under Alice's control
    Then the stack is empty

  Scenario: Ribbons of the Reikai counts its caster's Spirits
    Given Alice has "Ribbons of the Reikai" in hand
    And Alice has unlimited mana
    And Alice controls 2 "Kami of Old Stone" and "Grizzly Bears"
    And Bob controls "Kami of Old Stone"
    When Alice casts and resolves "Ribbons of the Reikai"
    Then Alice has 2 cards in hand

  Scenario: Rograkh, Son of Rohgahh is free, red and has three keywords
    Given Alice has "Rograkh, Son of Rohgahh" in hand
    When Alice casts and resolves "Rograkh, Son of Rohgahh"
    Then "Rograkh, Son of Rohgahh" is 0/1, red and on the battlefield
    And "Rograkh, Son of Rohgahh" has first strike, menace and trample

  Scenario: Krovikan Mist counts every player's Illusions
    Given Alice controls "Krovikan Mist" and "Grizzly Bears"
    And Bob controls 2 "Phantom Warrior"
    Then "Krovikan Mist" is 3/3
    And "Krovikan Mist" has flying

  Scenario: Axgard Cavalry lets a new creature attack
    Given Alice controls "Axgard Cavalry"
    And Alice controls "Grizzly Bears" summoning sick
    When Alice activates and resolves "Axgard Cavalry" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    And combat ends
    Then Bob has 18 life

  Scenario: Entrancing Lyre holds a creature down while it stays tapped
    Given Alice controls "Entrancing Lyre"
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    Then Alice cannot activate "Entrancing Lyre" with X=2 targeting "Hill Giant"
    When Alice activates and resolves "Entrancing Lyre" with X=3 targeting "Hill Giant"
    And the game moves to Bob's upkeep
    Then "Hill Giant" is tapped
    When the game moves to Bob's next upkeep
    Then it is possible that "Hill Giant" is tapped
    And it is possible that "Hill Giant" is untapped

  Scenario: Avarice Amulet draws each upkeep and changes sides when its bearer dies
    Given Alice controls "Avarice Amulet" and "Grizzly Bears"
    And Alice has unlimited mana
    When Alice activates and resolves "Avarice Amulet" targeting "Grizzly Bears"
    Then "Grizzly Bears" has power 4, toughness 2 and vigilance
    When the game moves to Alice's next upkeep
    And the stack resolves
    Then Alice has 1 card in hand
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls "Avarice Amulet"

  Scenario: Rat King, Pale Piper makes Rats for nontoken departures and trades a token for a card
    Given Alice controls "Rat King, Pale Piper" and "Grizzly Bears"
    And Alice has unlimited mana
    Then "Rat King, Pale Piper" has menace
    When Alice applies the effect "Exile target creature." targeting "Grizzly Bears"
    And the stack resolves
    And Alice activates and resolves "Rat King, Pale Piper" sacrificing the "Rat" token
    Then Alice controls no tokens
    And Alice has 1 card in hand
    When Alice applies the effect "Destroy target permanent." targeting "Rat King, Pale Piper"
    And the stack resolves
    Then Alice controls 1 1/1 black Rat token

  Scenario: Commander Greven il-Vec demands a sacrifice, which may be himself
    Given Alice has "Commander Greven il-Vec" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Commander Greven il-Vec"
    Then Alice must choose from "Commander Greven il-Vec" and "Grizzly Bears"
    When Alice sacrifices "Grizzly Bears"
    Then "Grizzly Bears" was sacrificed
    And "Commander Greven il-Vec" has fear

  Scenario: Gloomwidow's Feast leaves a Spider for a blue flier and none for a white one
    Given Alice has 2 "Gloomwidow's Feast" in hand
    And Alice has unlimited mana
    And Bob controls "Wind Drake", "Serra Angel" and "Grizzly Bears"
    Then Alice cannot cast the first "Gloomwidow's Feast" targeting "Grizzly Bears"
    When Alice casts and resolves the first "Gloomwidow's Feast" targeting "Serra Angel"
    Then Alice controls no tokens
    When Alice casts and resolves the second "Gloomwidow's Feast" targeting "Wind Drake"
    Then Alice controls 1 1/2 green Spider token with reach
    And Bob controls 1 creature

  Scenario: Lotus Path Djinn grows for a noncreature spell only
    Given Alice controls "Lotus Path Djinn"
    And Alice has "Shock" and "Grizzly Bears" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Grizzly Bears"
    And Alice casts and resolves "Shock" targeting Bob
    Then "Lotus Path Djinn" is 3/4
    And "Lotus Path Djinn" has flying

  Scenario: Crackling Doom takes each opponent's strongest creature
    Given the players are Alice, Bob and Carol
    And Alice has "Crackling Doom" in hand
    And Alice has unlimited mana
    And Alice controls "Serra Angel"
    And Bob controls "Grizzly Bears" and "Craw Wurm"
    And Carol controls "Hill Giant" and "Llanowar Elves"
    When Alice casts and resolves "Crackling Doom"
    Then "Craw Wurm" was sacrificed
    And "Hill Giant" was sacrificed
    And "Grizzly Bears" is on the battlefield
    And "Llanowar Elves" is on the battlefield
    And "Serra Angel" is on the battlefield
    And Bob has 18 life
    And Carol has 18 life
    And Alice has 20 life

  Scenario: Psychic Whorl takes two cards and surveils with a Rat
    Given Alice has "Psychic Whorl" in hand
    And Alice has unlimited mana
    And Alice controls "Typhoid Rats"
    And Bob has 3 cards in hand
    And the top of Alice's library is "Forest", "Island"
    When Alice casts and resolves "Psychic Whorl" targeting Bob
    And Alice keeps "Island" on top
    Then Bob has 1 card in hand
    And "Forest" is in Alice's graveyard
    And the top of Alice's library is "Island"

  Scenario: Charging Strifeknight rummages the turn it arrives
    Given Alice has "Charging Strifeknight" and "Forest" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Charging Strifeknight"
    And Alice activates and resolves "Charging Strifeknight" discarding "Forest"
    Then "Forest" was discarded
    And Alice has 1 card in hand
    And "Charging Strifeknight" is tapped

  Scenario: Rescue Leopard rummages when it becomes tapped
    Given Alice controls "Rescue Leopard"
    And Alice has "Forest" and "Island" in hand
    And the top of Alice's library is "Shock"
    When Alice attacks Bob with "Rescue Leopard"
    And the stack resolves
    And Alice discards "Forest"
    Then Alice has "Island" and "Shock" in hand
    And "Forest" is in Alice's graveyard

  Scenario: Grixis Grimblade needs another multicolored permanent on its side
    Given Alice controls "Grixis Grimblade"
    And Bob controls "Woolly Thoctar"
    Then "Grixis Grimblade" is 2/1
    And "Grixis Grimblade" does not have deathtouch
    When "Watchwolf" enters under Alice's control
    Then "Grixis Grimblade" is 3/2
    And "Grixis Grimblade" has deathtouch

  Scenario: Read the Runes is paid for with one permanent and one card
    Given Alice has "Read the Runes" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Hill Giant"
    And the top of Alice's library is "Forest", "Shock"
    When Alice casts and resolves "Read the Runes" with X=2
    And Alice sacrifices "Grizzly Bears"
    And Alice declines
    And Alice discards "Forest"
    Then "Grizzly Bears" was sacrificed
    And "Forest" was discarded
    And "Shock" is in Alice's hand
    And "Hill Giant" is on the battlefield

  Scenario: Wildfire Elemental rallies for noncombat damage to an opponent only
    Given Alice controls "Wildfire Elemental" and "Grizzly Bears"
    And Alice has "Shock" and "Lightning Bolt" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Shock" targeting Bob
    And Alice casts and resolves "Lightning Bolt" targeting Alice
    And Alice attacks Bob with "Grizzly Bears"
    And combat ends
    Then "Wildfire Elemental" is 4/3
    And "Grizzly Bears" is 3/2
    And Bob has 15 life

  Scenario: Starry-Eyed Skyrider lifts another creature and the attacking tokens
    Given Alice controls "Starry-Eyed Skyrider" and "Grizzly Bears"
    And Alice controls a 1/1 white Soldier creature token
    Then the "Soldier" token does not have flying
    When Alice attacks Bob with "Starry-Eyed Skyrider" and the "Soldier" token
    Then Alice cannot target "Starry-Eyed Skyrider"
    When Alice targets "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has flying
    And the "Soldier" token has flying
    And "Starry-Eyed Skyrider" has flying

  Scenario: Diplomatic Relations bites with the raised power
    Given Alice has "Diplomatic Relations" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Diplomatic Relations" targeting "Grizzly Bears" and "Hill Giant"
    Then "Hill Giant" died
    And "Grizzly Bears" has power 3, vigilance and 0 damage

  Scenario: Candy Trail scries and is eaten for life and a card
    Given Alice has "Candy Trail" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Shock"
    When Alice casts and resolves "Candy Trail"
    And Alice keeps "Shock" on top
    And Alice activates and resolves "Candy Trail"
    Then "Shock" is in Alice's hand
    And the bottom of Alice's library is "Forest"
    And Alice has 23 life
    And "Candy Trail" was sacrificed

  Scenario: Risky Shortcut draws two and drains everyone
    Given Alice has "Risky Shortcut" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Risky Shortcut"
    Then Alice has 2 cards in hand
    And Alice has 18 life
    And Bob has 18 life

  Scenario: Research the Deep returns to hand after a won clash
    Given Alice has "Research the Deep" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Craw Wurm"
    And the top of Bob's library is "Grizzly Bears"
    When Alice casts and resolves "Research the Deep"
    Then Alice has "Forest" and "Research the Deep" in hand
    And "Grizzly Bears" was revealed
    And it is possible that the bottom of Bob's library is "Grizzly Bears"
    And it is possible that the top of Alice's library is "Craw Wurm"

  Scenario: Silent Sentinel brings back an enchantment as it attacks
    Given Alice controls "Silent Sentinel"
    And Alice has "Glorious Anthem" and "Grizzly Bears" in graveyard
    When Alice attacks Bob with "Silent Sentinel"
    And the stack resolves
    And Alice chooses yes
    Then Alice controls "Glorious Anthem"
    And "Silent Sentinel" is 5/7
    And "Silent Sentinel" has flying

  Scenario: Donatello, Rad Scientist stuns the chosen creatures, even a tapped one
    Given Alice has "Donatello, Rad Scientist" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Craw Wurm"
    And Bob controls "Hill Giant" tapped
    When Alice casts and resolves "Donatello, Rad Scientist"
    And Alice targets "Grizzly Bears" and "Hill Giant"
    Then "Grizzly Bears" has 1 stun counter
    And "Hill Giant" has 1 stun counter
    And "Craw Wurm" has no counters
    And "Donatello, Rad Scientist" has vigilance
    When the game moves to Bob's upkeep
    Then Bob controls 2 tapped creatures
    And "Grizzly Bears" has no counters

  Scenario: Jhovall Queen attacks without tapping
    Given Alice controls "Jhovall Queen"
    When Alice attacks Bob with "Jhovall Queen"
    And combat ends
    Then "Jhovall Queen" is untapped
    And Bob has 16 life

  Scenario: Burning Shield Askari shrinks its blocker and strikes first
    Given Alice controls "Burning Shield Askari"
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    When Alice activates and resolves "Burning Shield Askari"
    And Alice attacks Bob with "Burning Shield Askari"
    And Bob blocks "Burning Shield Askari" with "Hill Giant"
    And combat ends
    Then "Hill Giant" died
    And "Burning Shield Askari" is on the battlefield
    And "Burning Shield Askari" has 0 damage

  Scenario: Quintorius, History Chaser loots, makes one Spirit for an emptied graveyard and arms it
    Given Alice controls "Quintorius, History Chaser" and "Grizzly Bears"
    And Alice has "Forest" in hand
    When Alice activates and resolves the "+1" ability of "Quintorius, History Chaser"
    And Alice chooses yes
    Then Alice has 2 cards in hand
    And Alice has 2 cards in graveyard
    When Alice applies the effect "Exile target player's graveyard." targeting Alice
    And the stack resolves
    Then Alice controls 1 3/2 red white Spirit token
    When the game moves to Alice's next main phase
    And Alice activates and resolves the "-4" ability of "Quintorius, History Chaser"
    Then the "Spirit" token has double strike and vigilance
    And "Grizzly Bears" does not have double strike
    And "Quintorius, History Chaser" has 2 loyalty

  Scenario: Talas Researcher draws only on its controller's turn before attackers
    Given Alice controls "Talas Researcher"
    Then Alice can activate "Talas Researcher"
    When the game moves to the second main phase
    Then Alice cannot activate "Talas Researcher"
    When the game moves to Bob's upkeep
    Then Alice cannot activate "Talas Researcher"
    When the game moves to Alice's upkeep
    And Alice activates and resolves "Talas Researcher"
    Then Alice has 1 card in hand

  Scenario: Beledros Witherbloom untaps lands once a turn and makes a Pest in every upkeep
    Given Alice controls "Beledros Witherbloom"
    And Alice controls 2 "Forest" tapped
    And Alice has 30 life
    When Alice activates and resolves "Beledros Witherbloom"
    Then Alice controls 2 untapped lands
    And Alice has 20 life
    And Alice cannot activate "Beledros Witherbloom"
    When the turn ends
    And the stack resolves
    Then Alice controls 1 1/1 black green Pest token
    When Alice applies the effect "Destroy target permanent." targeting the "Pest" token
    And the stack resolves
    Then Alice has 21 life

  Scenario: Redcap Gutter-Dweller trades a Rat that cannot block for a counter and a card
    Given Alice has "Redcap Gutter-Dweller" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    And the top of Alice's library is "Forest"
    When Alice casts and resolves "Redcap Gutter-Dweller"
    And the game moves to Bob's main phase
    And Bob attacks Alice with "Grizzly Bears"
    Then Alice controls 2 1/1 black Rat tokens
    And Alice cannot block "Grizzly Bears" with the first "Rat" token
    When the game moves to Alice's upkeep
    And the stack resolves
    And Alice sacrifices the first "Rat" token
    Then "Forest" is in exile
    And "Redcap Gutter-Dweller" has 1 +1/+1 counter and menace
    When the game moves to the main phase
    And Alice plays "Forest"
    Then Alice controls "Forest"

  Scenario: Battlefield Promotion gives a counter, first strike and two life
    Given Alice has "Battlefield Promotion" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Battlefield Promotion" targeting "Grizzly Bears"
    Then "Grizzly Bears" has 1 +1/+1 counter and first strike
    And Alice has 22 life

  Scenario: Seizures hurts the creature's controller unless that player pays
    Given Alice has "Seizures" in hand
    And Alice has unlimited mana
    And Bob has unlimited mana
    And Bob controls "Grizzly Bears"
    When Alice casts and resolves "Seizures" targeting "Grizzly Bears"
    And Alice applies the effect "Tap target permanent." targeting "Grizzly Bears"
    And the stack resolves
    And Bob declines
    Then Bob has 17 life
    When the game moves to Bob's main phase
    And Bob attacks Alice with "Grizzly Bears"
    And the stack resolves
    And Bob pays
    Then Bob has 17 life
    And Alice has 20 life

  Scenario: Eater of the Dead eats only while tapped
    Given Alice controls "Eater of the Dead"
    And Bob has "Grizzly Bears" in graveyard
    When Alice activates and resolves "Eater of the Dead" targeting "Grizzly Bears"
    Then "Grizzly Bears" is in Bob's graveyard
    When Alice attacks Bob with "Eater of the Dead"
    And Alice activates and resolves "Eater of the Dead" targeting "Grizzly Bears"
    Then "Grizzly Bears" is in exile
    And "Eater of the Dead" is untapped and attacking

  Scenario: Okoye, Dora Milaje Leader brings Soldiers that strike first while attacking
    Given Alice has "Okoye, Dora Milaje Leader" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Okoye, Dora Milaje Leader"
    And the game moves to Alice's next main phase
    And Alice attacks Bob with "Okoye, Dora Milaje Leader" and the first "Soldier" token
    Then Alice controls 2 1/1 white Soldier tokens
    And the first "Soldier" token has first strike
    And the second "Soldier" token does not have first strike
    And "Okoye, Dora Milaje Leader" does not have first strike

  Scenario: Stalwart Shield-Bearers toughens its controller's other defenders
    Given Alice controls "Stalwart Shield-Bearers", "Wall of Wood" and "Grizzly Bears"
    And Bob controls "Wall of Wood"
    Then Alice's "Wall of Wood" is 0/5
    And Bob's "Wall of Wood" is 0/3
    And "Stalwart Shield-Bearers" is 0/3
    And "Grizzly Bears" is 2/2

  Scenario: Prairie Stream enters untapped only beside two basic lands
    Given Alice has "Prairie Stream" called "early" and "Prairie Stream" called "late" in hand
    And Alice controls "Forest"
    When Alice plays "early"
    And "Island" enters under Alice's control
    And "late" enters under Alice's control
    Then "early" is tapped
    And "late" is untapped
    And "late" could produce {W} and {U}

  Scenario: Magus of the Candelabra untaps X lands
    Given Alice controls "Magus of the Candelabra"
    And Alice controls "Forest" tapped, "Island" tapped and "Swamp" tapped
    And Alice's mana pool is {G}{G}
    When Alice activates and resolves "Magus of the Candelabra" with X=2 targeting "Forest" and "Island"
    Then Alice controls 2 untapped lands
    And "Swamp" is tapped
    And Alice's mana pool is empty

  Scenario: Valley Questcaller scries once for two Birds and boosts them
    Given Alice controls "Valley Questcaller" and "Grizzly Bears"
    And the top of Alice's library is "Forest"
    When Alice applies the effect "Create two 1/1 white Bird creature tokens with flying."
    And the stack resolves
    And Alice puts "Forest" on the bottom
    Then "Valley Questcaller" has triggered 1 time
    And Alice controls 2 2/2 Bird tokens
    And "Valley Questcaller" is 2/3
    And "Grizzly Bears" is 2/2
    And the bottom of Alice's library is "Forest"

  Scenario: Gwenom, Remorseless plays from the library for life after attacking
    Given Alice controls "Gwenom, Remorseless"
    And the top of Alice's library is "Forest", "Grizzly Bears", "Shock"
    Then Alice cannot play "Forest"
    And "Gwenom, Remorseless" has deathtouch
    When Alice attacks Bob with "Gwenom, Remorseless"
    And combat ends
    And Alice plays "Forest"
    And Alice casts and resolves "Grizzly Bears"
    Then Alice controls "Grizzly Bears"
    And Alice has 22 life
    And "Forest" is untapped
    When the turn ends
    Then Alice cannot cast "Shock" targeting Bob

  Scenario: Mossbeard Ancient gains five life
    Given Alice has "Mossbeard Ancient" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Mossbeard Ancient"
    Then Alice has 25 life
    And "Mossbeard Ancient" has trample

  Scenario: Mirkwood Spider shares deathtouch with a legend
    Given Alice controls "Mirkwood Spider", "Isamaru, Hound of Konda" and "Grizzly Bears"
    When Alice attacks Bob with "Mirkwood Spider"
    And the stack resolves
    Then "Isamaru" has deathtouch
    And "Mirkwood Spider" has deathtouch
    And "Grizzly Bears" does not have deathtouch

  Scenario: Invasion of New Capenna exiles for a sacrifice and returns as a Cannon that grows a tribe
    Given Alice has "Invasion of New Capenna" and "Lightning Blast" in hand
    And Alice has unlimited mana
    And Alice controls "Ornithopter", "Grizzly Bears", "Bear Cub" and "Llanowar Elves"
    And Bob controls "Hill Giant" and "Craw Wurm"
    When Alice casts and resolves "Invasion of New Capenna"
    And Alice sacrifices "Ornithopter"
    And Alice targets "Hill Giant"
    Then "Hill Giant" is in exile
    When Alice casts and resolves "Lightning Blast" targeting "Invasion of New Capenna"
    And Alice casts "Holy Frazzle-Cannon"
    And Alice activates and resolves "Holy Frazzle-Cannon" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter
    And "Bear Cub" has 1 +1/+1 counter
    And "Llanowar Elves" has no counters

  Scenario: Gorging Vulture gains life for the creatures it mills
    Given Alice has "Gorging Vulture" in hand
    And Alice has unlimited mana
    And Alice has "Llanowar Elves" in graveyard
    And the top of Alice's library is "Grizzly Bears", "Forest", "Hill Giant", "Shock", "Craw Wurm"
    When Alice casts and resolves "Gorging Vulture"
    Then Alice has 22 life
    And the top of Alice's library is "Craw Wurm"
    And "Gorging Vulture" has flying

  Scenario: Fire Nation Raider leaves a Clue only after an attack
    Given Alice has 2 "Fire Nation Raider" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves the first "Fire Nation Raider"
    Then Alice controls no tokens
    When Alice attacks Bob with "Grizzly Bears"
    And combat ends
    And Alice casts and resolves the second "Fire Nation Raider"
    Then Alice controls 1 Clue token

  Scenario: Void Squall bounces twice by rebounding
    Given Alice has "Void Squall" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears", "Sol Ring" and "Forest"
    Then Alice cannot cast "Void Squall" targeting "Forest"
    When Alice casts and resolves "Void Squall" targeting "Grizzly Bears"
    And the game moves to Alice's next upkeep
    And the stack resolves
    And Alice casts "Void Squall" targeting "Sol Ring"
    Then Bob has "Grizzly Bears" and "Sol Ring" in hand
    And "Void Squall" is in Alice's graveyard

  Scenario: Diminishing Returns reshuffles, exiles ten and lets each player pick a number to draw
    Given Alice has "Diminishing Returns" in hand
    And Alice has unlimited mana
    And Alice has 2 cards in graveyard
    And Bob has 2 cards in hand
    And Bob has 1 card in graveyard
    When Alice casts and resolves "Diminishing Returns"
    And Alice chooses 7
    And Bob chooses 3
    Then Alice has 7 cards in hand
    And Alice has 10 cards in exile
    And Alice has 5 cards in library
    And Alice has 1 card in graveyard
    And Bob has 3 cards in hand
    And Bob has 20 cards in library
    And Bob has no cards in exile

  Scenario: Sun-Dappled Celebrant is convoked for its white mana
    Given Alice has "Sun-Dappled Celebrant" in hand
    And Alice controls 2 "Savannah Lions"
    And Alice's mana pool is {G}{G}{G}{G}
    When Alice casts and resolves "Sun-Dappled Celebrant" tapping 2 "Savannah Lions"
    Then "Sun-Dappled Celebrant" is on the battlefield
    And "Sun-Dappled Celebrant" has vigilance
    And Alice controls 2 tapped creatures

  Scenario: Vashta Nerada survives destruction and grows only after a death
    Given Alice controls "Vashta Nerada"
    And Bob controls "Grizzly Bears"
    When Alice applies the effect "Destroy target permanent." targeting "Vashta Nerada"
    And Alice attacks Bob with "Vashta Nerada"
    Then Bob cannot block "Vashta Nerada" with "Grizzly Bears"
    When the turn ends
    Then "Vashta Nerada" has no counters
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the game moves to the end step
    And the stack resolves
    Then "Vashta Nerada" is 2/2

  Scenario: Festergloom shrinks everything that is not black
    Given Alice has "Festergloom" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Walking Corpse", "Llanowar Elves" and "Ornithopter"
    When Alice casts and resolves "Festergloom"
    Then "Grizzly Bears" is 1/1
    And "Walking Corpse" is 2/2
    And "Llanowar Elves" died
    And "Ornithopter" has toughness 1

  Scenario: Bombard deals four to a creature
    Given Alice has "Bombard" in hand
    And Alice has unlimited mana
    And Bob controls "Kami of Old Stone"
    Then Alice cannot cast "Bombard" targeting Bob
    When Alice casts and resolves "Bombard" targeting "Kami of Old Stone"
    Then "Kami of Old Stone" has 4 damage

  Scenario: Returned Phalanx pays to attack despite defender
    Given Alice controls "Returned Phalanx"
    And Alice has unlimited mana
    Then Alice cannot attack Bob with "Returned Phalanx"
    When Alice activates and resolves "Returned Phalanx"
    And Alice attacks Bob with "Returned Phalanx"
    And combat ends
    Then Bob has 17 life
    And "Returned Phalanx" has defender

  Scenario: Goro-Goro and Satoru makes one Dragon when new creatures connect and none for old ones
    Given Alice controls "Goro-Goro and Satoru"
    And Alice has unlimited mana
    When "Grizzly Bears" and "Hill Giant" enter together under Alice's control
    And Alice activates and resolves "Goro-Goro and Satoru"
    And Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
    And combat ends
    Then Alice controls 1 5/5 red Dragon Spirit token with flying
    When the game moves to Alice's next main phase
    And Alice attacks Bob with "Grizzly Bears"
    And combat ends
    Then Alice controls 1 token

  Scenario: Pitiless Carnage is plotted and later trades permanents for cards
    Given Alice has "Pitiless Carnage" in hand
    And Alice's mana pool is {B}{B}{B}
    And Alice controls "Grizzly Bears", "Ornithopter" and "Hill Giant"
    When Alice plots "Pitiless Carnage"
    And the game moves to Alice's next main phase
    And Alice casts and resolves "Pitiless Carnage"
    And Alice sacrifices "Grizzly Bears" and "Ornithopter"
    Then Alice has 3 cards in hand
    And Alice controls 1 permanent

  Scenario: Ogre Resister attacks for four
    Given Alice controls "Ogre Resister"
    When Alice attacks Bob with "Ogre Resister"
    And combat ends
    Then Bob has 16 life
    And "Ogre Resister" is 4/3

  Scenario: Hunters' Feast feeds only the targeted players
    Given the players are Alice, Bob and Carol
    And Alice has "Hunters' Feast" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Hunters' Feast" targeting Alice and Carol
    Then Alice has 26 life
    And Bob has 20 life
    And Carol has 26 life

  Scenario: The Long Reach of Night takes a card, then a creature, and attacks with their strength
    Given Alice has "The Long Reach of Night" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Hill Giant"
    And Bob has "Craw Wurm" and "Forest" in hand
    When Alice casts and resolves "The Long Reach of Night"
    And Bob discards "Craw Wurm"
    Then Bob controls 2 creatures
    When the game moves to Alice's next main phase
    And the stack resolves
    And Bob declines
    And Bob sacrifices "Grizzly Bears"
    And the game moves to Alice's next main phase
    And the stack resolves
    Then "The Long Reach of Night" is transformed and 0/4
    And "The Long Reach of Night" has menace
    When the game moves to Alice's next main phase
    And Alice attacks Bob with "The Long Reach of Night"
    And the stack resolves
    Then "The Long Reach of Night" is 2/4

  Scenario: Militia's Pride adds an attacker for a nontoken creature only
    Given Alice controls "Militia's Pride" and "Grizzly Bears"
    And Alice controls a 1/1 green Saproling creature token
    And Alice has unlimited mana
    When Alice attacks Bob with "Grizzly Bears" and the "Saproling" token
    And the stack resolves
    And Alice pays
    Then Alice controls 1 tapped attacking 1/1 white Kithkin Soldier token
    And "Militia's Pride" has triggered 1 time
    When combat ends
    Then Bob has 16 life

  Scenario: Glimmering Angel dodges a spell with shroud
    Given Alice controls "Glimmering Angel"
    And Alice has unlimited mana
    And Bob has "Shock" in hand
    And Bob has unlimited mana
    When Bob casts "Shock" targeting "Glimmering Angel"
    And Alice activates and resolves "Glimmering Angel"
    Then "Glimmering Angel" is on the battlefield
    And "Glimmering Angel" has flying, shroud and 0 damage

  Scenario: Scion of Calamity and its myriad copy each break something of the player they hit
    Given the players are Alice, Bob and Carol
    And Alice controls "Scion of Calamity" and "Bonesplitter"
    And Bob controls "Sol Ring"
    And Carol controls "Glorious Anthem"
    When Alice attacks Bob with "Scion of Calamity"
    And the stack resolves
    And Alice chooses yes
    And combat ends
    Then Bob has 15 life
    And Carol has 15 life
    And "Sol Ring" was destroyed
    And "Glorious Anthem" was destroyed
    And Alice controls 2 permanents

  Scenario: Blinding Souleater taps a creature for two life
    Given Alice controls "Blinding Souleater"
    And Bob controls "Grizzly Bears"
    When Alice activates and resolves "Blinding Souleater" targeting "Grizzly Bears"
    Then "Grizzly Bears" is tapped
    And "Blinding Souleater" is tapped
    And Alice has 18 life

  Scenario: Charity Extractor gains life as it deals damage
    Given Alice controls "Charity Extractor"
    When Alice attacks Bob with "Charity Extractor"
    And combat ends
    Then Alice has 21 life
    And Bob has 19 life

  Scenario: Paroxysm boosts for a nonland card and destroys for a land
    Given Alice has "Paroxysm" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    And the top of Bob's library is "Shock", "Forest"
    When Alice casts and resolves "Paroxysm" targeting "Grizzly Bears"
    And the game moves to Bob's upkeep
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    And "Shock" was revealed
    When the game moves to Bob's next upkeep
    And the stack resolves
    Then "Grizzly Bears" was destroyed
    And "Paroxysm" has triggered 2 times

  Scenario: Lorthos, the Tidemaker freezes permanents for one untap step
    Given Alice controls "Lorthos, the Tidemaker"
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Forest"
    When Alice attacks Bob with "Lorthos, the Tidemaker"
    And Alice targets "Grizzly Bears" and "Forest"
    And the stack resolves
    And Alice pays
    And the game moves to Bob's upkeep
    Then Bob controls 2 tapped permanents
    When the game moves to Bob's next upkeep
    Then Bob controls 2 untapped permanents

  Scenario: Deadly Brew returns a permanent card other than the one sacrificed
    Given Alice has "Deadly Brew" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Jace Beleren"
    And Alice has "Forest", "Hill Giant" and "Shock" in graveyard
    When Alice casts and resolves "Deadly Brew"
    Then it is possible that "Forest" is in Alice's hand
    And it is possible that "Hill Giant" is in Alice's hand
    And "Grizzly Bears" is in Alice's graveyard
    And "Shock" is in Alice's graveyard
    And "Jace Beleren" was sacrificed

  Scenario: Treva, the Renewer gains life for every permanent of the chosen color
    Given Alice controls "Treva, the Renewer", "Grizzly Bears" and "Hill Giant"
    And Alice has unlimited mana
    And Bob controls "Llanowar Elves" and "Forest"
    When Alice attacks Bob with "Treva, the Renewer"
    And combat damage is dealt
    And the stack resolves
    And Alice pays
    And Alice chooses green
    Then Bob has 14 life
    And Alice has 23 life
    And "Treva, the Renewer" has flying

  Scenario: Humbler of Mortals grants trample for itself and for another enchantment
    Given Alice has "Humbler of Mortals" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Humbler of Mortals"
    Then "Grizzly Bears" has trample
    When the turn ends
    Then "Grizzly Bears" does not have trample
    When "Glorious Anthem" enters under Alice's control
    And the stack resolves
    Then "Grizzly Bears" has trample
    And "Humbler of Mortals" has trample

  Scenario: Cuboid Colony flashes in and grows only for spells that cost more than its size
    Given it is Bob's turn
    And Alice has "Cuboid Colony", "Shock" and 2 "Think Twice" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Cuboid Colony"
    And Alice casts and resolves "Shock" targeting Bob
    Then "Cuboid Colony" has no counters
    When Alice casts and resolves the first "Think Twice"
    And Alice casts and resolves the second "Think Twice"
    Then "Cuboid Colony" has 1 +1/+1 counter, flying and trample

  Scenario: Novellamental blocks only fliers
    Given Bob controls "Novellamental"
    And Alice controls "Grizzly Bears" and "Wind Drake"
    When Alice attacks Bob with "Grizzly Bears" and "Wind Drake"
    Then Bob cannot block "Grizzly Bears" with "Novellamental"
    And Bob can block "Wind Drake" with "Novellamental"
