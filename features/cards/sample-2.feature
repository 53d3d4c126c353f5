Feature: Random sample 2 of supported cards

  Scenario: Bedlam Reveler is cheaper and refills the hand
    Given Alice has "Bedlam Reveler" in hand
    And Alice has unlimited mana
    And Alice has "Shock", "Divination" and "Grizzly Bears" in graveyard
    And Alice has "Hill Giant" in hand
    Then "Bedlam Reveler" would cost {4}{R}{R}
    When Alice casts and resolves "Bedlam Reveler"
    Then "Hill Giant" is in Alice's graveyard
    And Alice has 3 cards in hand

  Scenario: Cabal Shrine counts namesakes in all graveyards
    Given Alice controls "Cabal Shrine"
    And Bob has unlimited mana
    And Alice has "Shock" in graveyard
    And Bob has "Shock" in graveyard
    And Bob has "Shock" called "cast" in hand
    And Bob has 3 cards in hand
    When Bob casts and resolves "cast" targeting Alice
    Then Bob has 1 card in hand
    And Alice has 18 life

  Scenario: Brinelin, the Moon Kraken bounces on entering and for a large spell
    Given Alice has "Brinelin, the Moon Kraken" in hand
    And Alice has unlimited mana
    And Alice has "Craw Wurm" in hand
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When Alice casts and resolves "Brinelin, the Moon Kraken"
    And Alice targets "Grizzly Bears"
    And Alice chooses yes
    Then "Grizzly Bears" is in Bob's hand
    When Alice casts and resolves "Craw Wurm"
    And Alice targets "Hill Giant"
    And Alice chooses yes
    Then "Hill Giant" is in Bob's hand

  Scenario: Kinbinding counts this turn's arrivals
    Given Alice controls "Kinbinding"
    And Alice controls "Grizzly Bears"
    When "Hill Giant" enters under Alice's control
    Then "Grizzly Bears" is 3/3
    When the game moves to the beginning of combat step
    And the stack resolves
    Then the "Kithkin" token is 3/3
    When the turn ends
    Then "Grizzly Bears" is 2/2

  Scenario: Discerning Financier makes a Treasure and trades it for a card
    Given Alice controls "Discerning Financier"
    And Alice has unlimited mana
    And Bob controls "Forest"
    And it is Bob's turn
    When the game moves to Alice's upkeep
    And the stack resolves
    And Alice activates and resolves "Discerning Financier" targeting the "Treasure" token
    Then Bob controls 1 Treasure token
    And Alice has 1 card in hand

  Scenario: Veteran Armorsmith toughens other Soldiers
    Given Alice controls "Veteran Armorsmith"
    And Alice controls a 1/1 white Soldier creature token
    And Alice controls "Grizzly Bears"
    Then the "Soldier" token is 1/2
    And "Veteran Armorsmith" is 2/3
    And "Grizzly Bears" is 2/2

  Scenario: Tamiyo's Safekeeping protects a permanent
    Given Alice has "Tamiyo's Safekeeping" in hand
    And Alice has unlimited mana
    And Alice controls "Forest"
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Tamiyo's Safekeeping" targeting "Grizzly Bears"
    When Alice casts and resolves "Tamiyo's Safekeeping" targeting "Forest"
    Then "Forest" has hexproof and indestructible
    And Alice has 22 life

  Scenario: Hero of the Nyxborn brings a Soldier and rallies when targeted
    Given Alice has "Hero of the Nyxborn" in hand
    And Alice has unlimited mana
    And Alice has "Giant Growth" in hand
    When Alice casts and resolves "Hero of the Nyxborn"
    And Alice casts and resolves "Giant Growth" targeting "Hero of the Nyxborn"
    Then "Hero of the Nyxborn" is 6/5
    And Alice controls 1 2/1 Human Soldier token

  Scenario: Furnace Dragon exiles artifacts when cast from hand
    Given Alice has "Furnace Dragon" in hand
    And Alice has unlimited mana
    And Alice controls 2 "Ornithopter"
    And Bob controls "Sol Ring"
    Then "Furnace Dragon" would cost {4}{R}{R}{R}
    When Alice casts and resolves "Furnace Dragon"
    Then "Sol Ring" is in exile
    And Alice controls no artifacts

  Scenario: Skithiryx, the Blight Dragon gains haste, poisons and regenerates
    Given Alice has "Skithiryx, the Blight Dragon" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Skithiryx, the Blight Dragon"
    And Alice activates and resolves ability 1 of "Skithiryx, the Blight Dragon"
    And Alice attacks Bob with "Skithiryx, the Blight Dragon"
    And combat ends
    Then Bob has 4 poison counters
    And Bob has 20 life
    When Alice activates and resolves ability 2 of "Skithiryx, the Blight Dragon"
    And Alice applies the effect "Destroy target permanent." targeting "Skithiryx, the Blight Dragon"
    Then "Skithiryx, the Blight Dragon" is on the battlefield

  Scenario: Eviscerator costs five life
    Given Alice has "Eviscerator" in hand
    And Alice has unlimited mana
    And Alice has "Swords to Plowshares" in hand
    When Alice casts and resolves "Eviscerator"
    Then Alice has 15 life
    And Alice cannot cast "Swords to Plowshares" targeting "Eviscerator"

  Scenario: Skull Catapult throws a creature
    Given Alice controls "Skull Catapult"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves "Skull Catapult" targeting Bob
    Then Bob has 18 life
    And "Grizzly Bears" is in Alice's graveyard

  Scenario: Ashen Rider exiles on entering and dying
    Given Alice has "Ashen Rider" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Forest"
    When Alice casts and resolves "Ashen Rider"
    And Alice targets "Grizzly Bears"
    And Alice applies the effect "Destroy target permanent." targeting "Ashen Rider"
    And the stack resolves
    Then "Grizzly Bears" is in exile
    And "Forest" is in exile

  Scenario: Selesnya Keyrune becomes a Wolf for a turn
    Given Alice controls "Selesnya Keyrune"
    And Alice has unlimited mana
    When Alice activates and resolves "Selesnya Keyrune"
    Then "Selesnya Keyrune" is a 3/3 green white Wolf artifact creature
    And "Selesnya Keyrune" could produce {G} and {W}
    When the turn ends
    Then "Selesnya Keyrune" is not a creature

  Scenario: Thawbringer surveils on entering and dying
    Given Alice has "Thawbringer" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Island"
    When Alice casts and resolves "Thawbringer"
    And Alice keeps nothing on top
    And Alice applies the effect "Destroy target permanent." targeting "Thawbringer"
    And the stack resolves
    And Alice keeps nothing on top
    Then Alice has "Forest" and "Island" in graveyard

  Scenario: Defend the Hearth protects players but not creatures
    Given Alice has "Defend the Hearth" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Hill Giant"
    And Bob controls "Craw Wurm"
    When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
    And Bob blocks "Grizzly Bears" with "Craw Wurm"
    And Alice casts and resolves "Defend the Hearth"
    And combat ends
    Then Bob has 20 life
    And "Grizzly Bears" is in Alice's graveyard
    And "Craw Wurm" has 2 damage

  Scenario: Mona Lisa, Ever Adaptable makes a Mutagen for any creature spell
    Given Alice controls "Mona Lisa, Ever Adaptable"
    And Alice has unlimited mana
    And Bob has unlimited mana
    And it is Bob's turn
    And Bob has "Grizzly Bears" in hand
    When Bob casts and resolves "Grizzly Bears"
    Then Alice controls 1 Mutagen token
    When the game moves to Alice's main phase
    And Alice activates and resolves the "Mutagen" token targeting "Mona Lisa, Ever Adaptable"
    Then "Mona Lisa, Ever Adaptable" is 5/5

  Scenario: Stalking Tiger takes one blocker at most
    Given Alice controls "Stalking Tiger"
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When Alice attacks Bob with "Stalking Tiger"
    Then Bob cannot block "Stalking Tiger" with "Grizzly Bears" and "Hill Giant"
    And Bob can block "Stalking Tiger" with "Grizzly Bears"

  Scenario: Lumaret's Favor is copied after life gain
    Given Alice has "Lumaret's Favor" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Hill Giant"
    When Alice applies the effect "You gain 1 life."
    And Alice casts and resolves "Lumaret's Favor" targeting "Grizzly Bears"
    And Alice changes the target to "Hill Giant"
    Then "Grizzly Bears" is 4/6
    And "Hill Giant" is 5/7

  Scenario: Unnatural Restoration returns a permanent card and proliferates
    Given Alice has "Unnatural Restoration" in hand
    And Alice has unlimited mana
    And Alice has "Forest" in graveyard
    And Alice controls "Grizzly Bears" with 1 +1/+1 counter
    When Alice casts and resolves "Unnatural Restoration" targeting "Forest"
    And Alice chooses "Grizzly Bears"
    Then "Forest" is in Alice's hand
    And "Grizzly Bears" has 2 +1/+1 counters

  Scenario: Pyrite Spellbomb deals damage or draws
    Given Alice controls "Pyrite Spellbomb" called "one"
    And Alice controls "Pyrite Spellbomb" called "two"
    And Alice has unlimited mana
    When Alice activates and resolves ability 1 of "one" targeting Bob
    And Alice activates and resolves ability 2 of "two"
    Then Bob has 18 life
    And Alice has 1 card in hand
    And Alice has 2 cards in graveyard

  Scenario: Kyoki, Sanity's Eclipse exiles a card for an Arcane spell
    Given Alice controls "Kyoki, Sanity's Eclipse"
    And Alice has unlimited mana
    And Alice has "Lava Spike" in hand
    And Bob has "Grizzly Bears" and "Hill Giant" in hand
    When Alice casts and resolves "Lava Spike" targeting Bob
    And Bob chooses "Grizzly Bears"
    Then "Grizzly Bears" is in exile
    And "Hill Giant" is in Bob's hand

  Scenario: Risen Sanctuary attacks untapped
    Given Alice controls "Risen Sanctuary"
    When Alice attacks Bob with "Risen Sanctuary"
    And combat ends
    Then "Risen Sanctuary" is untapped
    And Bob has 12 life

  Scenario: Nav Squad Commandos untaps in a battalion
    Given Alice controls "Nav Squad Commandos"
    And Alice controls "Grizzly Bears" and "Hill Giant"
    When Alice attacks Bob with "Nav Squad Commandos", "Grizzly Bears" and "Hill Giant"
    And the stack resolves
    Then "Nav Squad Commandos" is 4/6 and untapped
    And "Grizzly Bears" is tapped

  Scenario: Proclamation of Rebirth is forecast and then cast
    Given Alice has "Proclamation of Rebirth" in hand
    And Alice has unlimited mana
    And Alice has "Llanowar Elves", "Ornithopter", "Savannah Lions" and "Grizzly Bears" in graveyard
    And it is Alice's upkeep
    When Alice activates and resolves "Proclamation of Rebirth" targeting "Llanowar Elves"
    Then "Llanowar Elves" is on the battlefield
    And "Proclamation of Rebirth" is in Alice's hand
    And Alice cannot activate "Proclamation of Rebirth" targeting "Ornithopter"
    When the game moves to the main phase
    Then Alice cannot cast "Proclamation of Rebirth" targeting "Grizzly Bears"
    When Alice casts and resolves "Proclamation of Rebirth" targeting "Ornithopter" and "Savannah Lions"
    Then Alice controls 3 creatures

  Scenario: Gleaming Bastion makes colors when new or beside a basic land
    Given Alice has "Gleaming Bastion" in hand
    When Alice plays "Gleaming Bastion"
    Then Alice can tap "Gleaming Bastion" for {W}
    When the turn ends
    Then Alice cannot tap "Gleaming Bastion" for {W}
    When "Forest" enters under Alice's control
    And Alice taps "Gleaming Bastion" for {U}
    Then Alice's mana pool is {U}

  Scenario: Ashiok's Adept makes opponents discard when targeted
    Given Alice controls "Ashiok's Adept"
    And Alice has unlimited mana
    And Alice has "Giant Growth" and "Forest" in hand
    And Bob has "Grizzly Bears" in hand
    When Alice casts and resolves "Giant Growth" targeting "Ashiok's Adept"
    Then "Grizzly Bears" is in Bob's graveyard
    And "Forest" is in Alice's hand

  Scenario: Arcane Bombardment casts copies of everything it has exiled
    Given Alice controls "Arcane Bombardment"
    And Alice has unlimited mana
    And Alice has "Divination" in graveyard
    And Alice has "Shock" and "Lava Spike" in hand
    When Alice casts and resolves "Lava Spike" targeting Bob
    And Alice chooses yes
    Then "Divination" is in exile
    And Alice has 3 cards in hand
    When Alice casts and resolves "Shock" targeting Bob
    Then "Arcane Bombardment" has triggered 1 time

  Scenario: Kjeldoran Guard follows the creature it helped
    Given Alice controls "Kjeldoran Guard"
    And Alice controls "Grizzly Bears"
    Then Alice cannot activate "Kjeldoran Guard" targeting "Grizzly Bears"
    When Alice attacks Bob with "Grizzly Bears"
    And Alice activates and resolves "Kjeldoran Guard" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 3/3
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    Then "Kjeldoran Guard" was sacrificed

  Scenario: Omni-Changeling copies a creature and keeps changeling
    Given Alice has "Omni-Changeling" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Omni-Changeling" tapping "Grizzly Bears"
    And Alice copies "Hill Giant"
    Then "Omni-Changeling" is a 3/3 Goblin named "Hill Giant"
    And "Grizzly Bears" is tapped

  Scenario: Howl from Beyond adds X power
    Given Alice has "Howl from Beyond" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Howl from Beyond" with X=3 targeting "Grizzly Bears"
    Then "Grizzly Bears" is 5/2

  Scenario: Lesser Gargadon costs a land to attack
    Given Alice controls "Lesser Gargadon"
    And Alice controls "Forest"
    When Alice attacks Bob with "Lesser Gargadon"
    And the stack resolves
    Then "Forest" is in Alice's graveyard

  Scenario: Mirozel flees when targeted
    Given Alice controls "Mirozel"
    And Bob has unlimited mana
    And Bob has "Lightning Bolt" in hand
    When Bob casts and resolves "Lightning Bolt" targeting "Mirozel"
    Then "Mirozel" is in Alice's hand

  Scenario: Rebellious Strike boosts and draws
    Given Alice has "Rebellious Strike" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Rebellious Strike" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 5/2
    And Alice has 1 card in hand

  Scenario: Desynchronization spares lands and historic permanents
    Given Alice has "Desynchronization" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears", "Glorious Anthem", "Sol Ring", "Forest" and "Isamaru, Hound of Konda"
    When Alice casts and resolves "Desynchronization"
    Then Bob has "Grizzly Bears" and "Glorious Anthem" in hand
    And Bob controls 3 permanents

  Scenario: Saint Traft and Rem Karolus makes a better token each time it is tapped
    Given Alice controls "Saint Traft and Rem Karolus"
    And Alice has unlimited mana
    And Alice has 2 "Gather Courage" in hand
    When Alice applies the effect "Tap target creature." targeting "Saint Traft and Rem Karolus"
    And the stack resolves
    Then Alice controls 1 red Human token
    When Alice casts and resolves the first "Gather Courage" targeting "Saint Traft and Rem Karolus" paying {G}
    Then "Saint Traft and Rem Karolus" is untapped
    When Alice applies the effect "Tap target creature." targeting "Saint Traft and Rem Karolus"
    And the stack resolves
    And Alice applies the effect "Untap target creature." targeting "Saint Traft and Rem Karolus"
    And Alice applies the effect "Tap target creature." targeting "Saint Traft and Rem Karolus"
    And the stack resolves
    Then Alice controls 1 blue Spirit token with flying
    And Alice controls 1 4/4 Angel token
    And Alice controls 3 tokens

  Scenario: Dragon Mask boosts a creature and returns it later
    Given Alice controls "Dragon Mask"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves "Dragon Mask" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 4/4
    When the game moves to the end step
    And the stack resolves
    Then "Grizzly Bears" is in Alice's hand

  Scenario: Flash Conscription adds life gain when white is spent
    Given Alice has "Flash Conscription" in hand
    And Alice's mana pool is {R}{R}{R}{R}{R}{W}
    And Bob controls "Hill Giant" tapped
    When Alice casts and resolves "Flash Conscription" targeting "Hill Giant" paying {R}{R}{R}{R}{R}{W}
    And Alice attacks Bob with "Hill Giant"
    And combat ends
    Then Bob has 17 life
    And Alice has 23 life
    When the turn ends
    Then Bob controls "Hill Giant"

  Scenario: Final Reward exiles a creature
    Given Alice has "Final Reward" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Final Reward" targeting "Hill Giant"
    Then "Hill Giant" is in exile

  Scenario: Answered Prayers becomes an Angel when a creature enters
    Given Alice controls "Answered Prayers"
    When "Grizzly Bears" enters under Alice's control
    And the stack resolves
    Then Alice has 21 life
    And "Answered Prayers" is a 3/3 Angel enchantment creature with flying
    When the turn ends
    Then "Answered Prayers" is not a creature

  Scenario: Draconic Lore is cheaper with a Dragon
    Given Alice has "Draconic Lore" in hand
    And Alice has unlimited mana
    Then "Draconic Lore" would cost {5}{U}
    When "Shivan Dragon" enters under Alice's control
    Then "Draconic Lore" would cost {3}{U}
    When Alice casts and resolves "Draconic Lore"
    Then Alice has 3 cards in hand

  Scenario: Ignition Team counts tapped lands and animates one
    Given Alice has "Ignition Team" in hand
    And Alice has unlimited mana
    And Alice controls 2 "Forest" tapped
    And Bob controls "Island" tapped
    And Bob controls "Swamp"
    When Alice casts and resolves "Ignition Team"
    Then "Ignition Team" is 3/3
    When Alice activates and resolves "Ignition Team" targeting "Swamp"
    Then "Swamp" is a 4/4 red Elemental land creature
    And "Ignition Team" is 2/2

  Scenario: Docent of Perfection transforms on the third Wizard
    Given Alice controls "Docent of Perfection"
    And Alice has unlimited mana
    And Alice controls "Prodigal Sorcerer"
    And Alice has "Shock" and "Lava Spike" in hand
    When Alice casts and resolves "Shock" targeting Bob
    Then "Docent of Perfection" is not transformed
    When Alice casts and resolves "Lava Spike" targeting Bob
    Then "Docent of Perfection" is transformed
    And Alice controls 2 3/2 Wizard tokens with flying

  Scenario: Crook of Condemnation exiles one card and then all
    Given Alice controls "Crook of Condemnation"
    And Alice has unlimited mana
    And Bob has "Grizzly Bears" and "Hill Giant" in graveyard
    And Alice has "Forest" in graveyard
    When Alice activates and resolves ability 1 of "Crook of Condemnation" targeting "Grizzly Bears"
    Then "Grizzly Bears" is in exile
    And "Hill Giant" is in Bob's graveyard
    When Alice activates and resolves ability 2 of "Crook of Condemnation"
    Then "Hill Giant" is in exile
    And "Forest" is in exile
    And "Crook of Condemnation" is in exile

  Scenario: Quag Sickness counts its controller's Swamps
    Given Alice has "Quag Sickness" in hand
    And Alice has unlimited mana
    And Alice controls 2 "Swamp"
    And Bob controls "Hill Giant" and "Swamp"
    When Alice casts and resolves "Quag Sickness" targeting "Hill Giant"
    Then "Hill Giant" is 1/1

  Scenario: Quagmire Druid trades a creature for an enchantment
    Given Alice controls "Quagmire Druid"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Glorious Anthem"
    When Alice activates and resolves "Quagmire Druid" targeting "Glorious Anthem" sacrificing "Grizzly Bears"
    Then "Glorious Anthem" is in Bob's graveyard
    And "Grizzly Bears" is in Alice's graveyard

  Scenario: Khalni Ambush fights or is played as a land
    Given Alice has "Khalni Ambush" in hand
    And Alice has unlimited mana
    And Alice controls "Hill Giant"
    And Bob controls "Grizzly Bears"
    When Alice casts and resolves "Khalni Ambush" targeting "Hill Giant" and "Grizzly Bears"
    Then "Grizzly Bears" is in Bob's graveyard
    And "Hill Giant" has 2 damage
    When Alice applies the effect "Return target card from your graveyard to your hand." targeting "Khalni Ambush"
    And Alice plays "Khalni Territory"
    Then "Khalni Ambush" is a tapped land

  Scenario: Radiant Kavu stops blue and black attackers' damage
    Given Alice controls "Radiant Kavu"
    And Alice has unlimited mana
    And it is Bob's turn
    And Bob controls "Grizzly Bears", "Scathe Zombies" and "Air Elemental"
    When Bob attacks Alice with "Grizzly Bears", "Scathe Zombies" and "Air Elemental"
    And Alice activates and resolves "Radiant Kavu"
    And combat ends
    Then Alice has 18 life

  Scenario: Telling Time sorts three cards
    Given Alice has "Telling Time" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Island", "Swamp"
    When Alice casts and resolves "Telling Time"
    And Alice chooses "Forest"
    And Alice chooses "Island"
    Then "Forest" is in Alice's hand
    And the top of Alice's library is "Island"
    And the bottom of Alice's library is "Swamp"

  Scenario: Sage-Eye Avengers returns only a weaker creature
    Given Alice controls "Sage-Eye Avengers"
    And Bob controls "Hill Giant" and "Craw Wurm"
    When Alice attacks Bob with "Sage-Eye Avengers"
    And Alice targets "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is on the battlefield
    When the game moves to Alice's next upkeep
    And Alice attacks Bob with "Sage-Eye Avengers"
    And Alice targets "Hill Giant"
    And the stack resolves
    And Alice chooses yes
    Then "Hill Giant" is in Bob's hand

  Scenario: Dreamcatcher is traded for a card
    Given Alice controls "Dreamcatcher"
    And Alice has unlimited mana
    And Alice has "Lava Spike" in hand
    When Alice casts and resolves "Lava Spike" targeting Bob
    And Alice chooses yes
    Then "Dreamcatcher" is in Alice's graveyard
    And Alice has 1 card in hand

  Scenario: Necroduality copies a Zombie card once
    Given Alice controls "Necroduality"
    When "Scathe Zombies" enters under Alice's control
    And the stack resolves
    Then Alice controls 2 creatures named "Scathe Zombies"
    And Alice controls 1 token

  Scenario: Mercurial Kite keeps its blocker tapped
    Given Alice controls "Mercurial Kite"
    And Bob controls "Giant Spider"
    And Alice controls "Glorious Anthem"
    When Alice attacks Bob with "Mercurial Kite"
    And Bob blocks "Mercurial Kite" with "Giant Spider"
    And combat ends
    Then "Giant Spider" is tapped
    When the game moves to Bob's upkeep
    Then "Giant Spider" is tapped
    When the game moves to Bob's next upkeep
    Then "Giant Spider" is untapped

  Scenario: Venser, Corpse Puppet makes one Sentinel and then lifts it
    Given Alice controls "Venser, Corpse Puppet"
    When Alice applies the effect "Proliferate."
    And Alice chooses mode 1
    And the stack resolves
    And Alice applies the effect "Proliferate."
    And Alice chooses mode 1
    And the stack resolves
    Then Alice controls 1 3/3 legendary Golem artifact token named "The Hollow Sentinel"
    When Alice applies the effect "Proliferate."
    And Alice chooses mode 2
    And the stack resolves
    Then the "The Hollow Sentinel" token has flying and lifelink
    When Alice attacks Bob with "Venser, Corpse Puppet"
    And combat ends
    Then Bob has 1 poison counter
    And Alice has 21 life

  Scenario: Reaper's Talisman drains when its bearer attacks alone
    Given Alice controls "Reaper's Talisman"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves the "equip" ability of "Reaper's Talisman" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has deathtouch
    And Bob has 18 life
    And Alice has 22 life

  Scenario: Wicked Wolf fights and eats Food
    Given Alice has "Wicked Wolf" in hand
    And Alice has unlimited mana
    And Alice controls a Food token
    And Bob controls "Grizzly Bears"
    When Alice casts and resolves "Wicked Wolf"
    And Alice targets "Grizzly Bears"
    Then "Grizzly Bears" is in Bob's graveyard
    And "Wicked Wolf" has 2 damage
    When Alice activates and resolves "Wicked Wolf"
    Then "Wicked Wolf" is 4/4 and tapped
    And "Wicked Wolf" has indestructible

  Scenario: Klothys, God of Destiny makes mana from a land and drains otherwise
    Given Alice controls "Klothys, God of Destiny"
    And Bob has "Forest" and "Grizzly Bears" in graveyard
    And it is Alice's upkeep
    Then "Klothys, God of Destiny" is not a creature
    When the game moves to the main phase
    And Alice targets "Forest"
    And the stack resolves
    And Alice chooses {G}
    Then Alice's mana pool is {G}
    And Bob has 20 life
    When the game moves to Alice's next main phase
    And the stack resolves
    Then "Grizzly Bears" is in exile
    And Bob has 18 life
    And Alice has 22 life

  Scenario: Shire Scarecrow filters mana once a turn
    Given Alice controls "Shire Scarecrow"
    And Alice's mana pool is {2}
    When Alice activates "Shire Scarecrow"
    And Alice chooses red
    Then Alice's mana pool is {C}{R}
    And Alice cannot activate "Shire Scarecrow"

  Scenario: Kami of the Waning Moon gives fear for an Arcane spell
    Given Alice controls "Kami of the Waning Moon"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Alice has "Lava Spike" in hand
    When Alice casts and resolves "Lava Spike" targeting Bob
    And Alice targets "Grizzly Bears"
    Then "Grizzly Bears" has fear

  Scenario: Kinjalli's Sunwing taps opposing arrivals
    Given Alice controls "Kinjalli's Sunwing"
    When "Grizzly Bears" enters under Bob's control
    And "Hill Giant" enters under Alice's control
    Then "Grizzly Bears" is tapped
    And "Hill Giant" is untapped

  Scenario: Necrogen Rotpriest adds a poison counter
    Given Alice controls "Necrogen Rotpriest"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    Then Alice cannot activate "Necrogen Rotpriest" targeting "Grizzly Bears"
    When Alice activates and resolves "Necrogen Rotpriest" targeting "Necrogen Rotpriest"
    And Alice attacks Bob with "Necrogen Rotpriest" and "Grizzly Bears"
    And combat ends
    Then Bob has 3 poison counters
    And "Necrogen Rotpriest" has deathtouch

  Scenario: Demonic Ruckus is plotted, cast free and replaced
    Given Alice has "Demonic Ruckus" in hand
    And Alice's mana pool is {R}
    And Alice controls "Grizzly Bears"
    When Alice plots "Demonic Ruckus"
    And the game moves to Alice's next main phase
    And Alice casts and resolves "Demonic Ruckus" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" has menace and trample
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 2 cards in hand

  Scenario: Warlord's Elite taps two permanents to be cast
    Given Alice has "Warlord's Elite" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Ornithopter"
    When Alice casts and resolves "Warlord's Elite" tapping "Grizzly Bears" and "Ornithopter"
    Then "Warlord's Elite" is on the battlefield
    And Alice controls 2 tapped creatures

  Scenario: Magus of the Will opens the graveyard for a turn
    Given Alice controls "Magus of the Will"
    And Alice has unlimited mana
    And Alice has "Shock" and "Forest" in graveyard
    When Alice activates and resolves "Magus of the Will"
    And Alice plays "Forest"
    And Alice casts and resolves "Shock" targeting Bob
    Then "Shock" is in exile
    And "Forest" is on the battlefield
    And "Magus of the Will" is in exile
    And Bob has 18 life

  Scenario: Twinshot Sniper shoots when channeled and on entering
    Given Alice has "Twinshot Sniper" in hand
    And Alice has unlimited mana
    When Alice activates and resolves "Twinshot Sniper" targeting Bob
    Then Bob has 18 life
    When "Twinshot Sniper" enters under Alice's control
    And Alice targets Bob
    And the stack resolves
    Then Bob has 16 life

  Scenario: Vigilante Justice pings for a Human
    Given Alice controls "Vigilante Justice"
    When "Prodigal Sorcerer" enters under Alice's control
    And Alice targets Bob
    And the stack resolves
    And "Grizzly Bears" enters under Alice's control
    And the stack resolves
    Then Bob has 19 life

  Scenario: Odious Trow regenerates
    Given Alice controls "Odious Trow"
    And Alice's mana pool is {G}{G}
    When Alice activates and resolves "Odious Trow"
    And Alice applies the effect "Destroy target permanent." targeting "Odious Trow"
    Then "Odious Trow" is on the battlefield and tapped

  Scenario: Summon: Ixion holds a creature until its last chapter
    Given Alice has "Summon: Ixion" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Summon: Ixion"
    Then "Hill Giant" is in exile
    When the game moves to Alice's next main phase
    And Alice targets "Grizzly Bears" and "Summon: Ixion"
    And the stack resolves
    Then "Summon: Ixion" is 4/4
    And Alice has 22 life
    When the game moves to Alice's next main phase
    And Alice targets "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Summon: Ixion" is in Alice's graveyard
    And Bob controls "Hill Giant"

  Scenario: Reiver Demon destroys nonartifact nonblack creatures
    Given Alice has "Reiver Demon" in hand
    And Alice has unlimited mana
    And Bob has unlimited mana
    And Bob controls "Uthden Troll", "Ornithopter" and "Scathe Zombies"
    When Bob activates and resolves "Uthden Troll"
    And Alice casts and resolves "Reiver Demon"
    Then "Uthden Troll" is in Bob's graveyard
    And Bob controls 2 creatures

  Scenario: Frostweb Spider grows after blocking a flier
    Given Alice controls "Frostweb Spider"
    And it is Bob's turn
    And Bob controls "Storm Crow"
    When Bob attacks Alice with "Storm Crow"
    And Alice blocks "Storm Crow" with "Frostweb Spider"
    And combat damage is dealt
    Then "Frostweb Spider" has no counters
    When combat ends
    Then "Frostweb Spider" has 1 +1/+1 counter

  Scenario: Piracy Charm shrinks a creature
    Given Alice has "Piracy Charm" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Piracy Charm" choosing mode 2 targeting "Hill Giant"
    Then "Hill Giant" is 5/2

  Scenario: Golgari Grave-Troll counts itself when it returns, regenerates and dredges
    Given Alice has "Golgari Grave-Troll" and "Grizzly Bears" in graveyard
    And Alice has unlimited mana
    When Alice applies the effect "Return target creature card from your graveyard to the battlefield." targeting "Golgari Grave-Troll"
    Then "Golgari Grave-Troll" is 2/2
    When Alice activates and resolves "Golgari Grave-Troll"
    And Alice applies the effect "Destroy target permanent." targeting "Golgari Grave-Troll"
    Then "Golgari Grave-Troll" is on the battlefield and 1/1
    When Alice applies the effect "Destroy target permanent." targeting "Golgari Grave-Troll"
    And Alice applies the effect "Draw a card."
    And Alice chooses yes
    Then "Golgari Grave-Troll" is in Alice's hand
    And Alice has 7 cards in graveyard

  Scenario: Preordain scries and draws
    Given Alice has "Preordain" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Island"
    When Alice casts and resolves "Preordain"
    And Alice keeps "Island" on top
    Then "Island" is in Alice's hand
    And the bottom of Alice's library is "Forest"

  Scenario: Princess Lucrezia makes blue mana
    Given Alice controls "Princess Lucrezia"
    When Alice taps "Princess Lucrezia" for mana
    Then Alice's mana pool is {U}

  Scenario: Raging Regisaur pings when attacking
    Given Alice controls "Raging Regisaur"
    And Bob controls "Llanowar Elves"
    When Alice attacks Bob with "Raging Regisaur"
    And Alice targets "Llanowar Elves"
    And the stack resolves
    Then "Llanowar Elves" is in Bob's graveyard

  Scenario: Kapow! grows a creature before the fight
    Given Alice has "Kapow!" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Gray Ogre"
    When Alice casts and resolves "Kapow!" targeting "Grizzly Bears" and "Gray Ogre"
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" has 2 damage
    And "Gray Ogre" is in Bob's graveyard

  Scenario: Swarm of Bloodflies grows when another creature dies
    Given Alice has "Swarm of Bloodflies" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    When Alice casts and resolves "Swarm of Bloodflies"
    And Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    Then "Swarm of Bloodflies" is 3/3

  Scenario: Noble Hierarch makes mana and exalts
    Given Alice controls "Noble Hierarch"
    And Alice controls "Grizzly Bears"
    When Alice attacks Bob with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Noble Hierarch" could produce {G}, {W} and {U}

  Scenario: Obyra, Dreaming Duelist drains for another Faerie
    Given Alice has "Obyra, Dreaming Duelist" in hand
    And Alice has unlimited mana
    And it is Bob's turn
    When Alice casts and resolves "Obyra, Dreaming Duelist"
    And Alice applies the effect "Create a 1/1 blue Faerie creature token."
    And the stack resolves
    Then Bob has 19 life

  Scenario: Jungleborn Pioneer brings a hexproof Merfolk
    Given Alice has "Jungleborn Pioneer" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Jungleborn Pioneer"
    Then Alice controls 1 1/1 blue Merfolk token with hexproof

  Scenario: Saving Grace takes damage for its controller's side
    Given Alice has "Saving Grace" in hand
    And Alice has unlimited mana
    And Alice controls "Craw Wurm" and "Grizzly Bears"
    And Bob has unlimited mana
    And Bob has "Shock" and "Lightning Bolt" in hand
    When Alice casts and resolves "Saving Grace" targeting "Craw Wurm"
    And Bob casts and resolves "Shock" targeting Alice
    And Bob casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
    Then "Craw Wurm" has 5 damage
    And "Craw Wurm" is 6/7
    And Alice has 20 life
    And "Grizzly Bears" is on the battlefield

  Scenario: Uril, the Miststalker grows for each Aura
    Given Alice controls "Uril, the Miststalker"
    And Alice controls "Holy Strength" attached to "Uril, the Miststalker"
    And Bob controls "Pacifism" attached to "Uril, the Miststalker"
    Then "Uril, the Miststalker" is 10/11
    And "Uril, the Miststalker" has hexproof

  Scenario: Ruthless Winnower takes a non-Elf each upkeep
    Given Alice controls "Ruthless Winnower"
    And Bob controls "Grizzly Bears" and "Llanowar Elves"
    When the game moves to Bob's upkeep
    And the stack resolves
    Then "Grizzly Bears" is in Bob's graveyard
    When the game moves to Alice's upkeep
    And the stack resolves
    Then "Ruthless Winnower" is on the battlefield
    And "Llanowar Elves" is on the battlefield

  Scenario: Unstable Hulk swells and skips a turn
    Given Alice has "Unstable Hulk" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Unstable Hulk" face down
    And Alice turns "Unstable Hulk" face up
    And the stack resolves
    Then "Unstable Hulk" is 8/8
    And "Unstable Hulk" has trample
    When the turn ends
    And the turn ends
    Then it is Bob's turn

  Scenario: Novablast Wurm destroys all other creatures
    Given Alice controls "Novablast Wurm"
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice attacks Bob with "Novablast Wurm"
    And the stack resolves
    Then "Grizzly Bears" is in Alice's graveyard
    And "Hill Giant" is in Bob's graveyard
    And "Novablast Wurm" is attacking

  Scenario: Phyrexian Digester deals damage as counters
    Given Alice controls "Phyrexian Digester"
    And Bob controls "Hill Giant"
    When Alice attacks Bob with "Phyrexian Digester"
    And Bob blocks "Phyrexian Digester" with "Hill Giant"
    And combat ends
    Then "Hill Giant" has 2 -1/-1 counters

  Scenario: Supply-Line Cranes gives a counter
    Given Alice has "Supply-Line Cranes" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Supply-Line Cranes"
    And Alice targets "Grizzly Bears"
    Then "Grizzly Bears" is 3/3

  Scenario: Farideh's Fireball hits everyone on a low roll only
    Given Alice has 2 "Farideh's Fireball" in hand
    And Alice has unlimited mana
    And Bob controls "Craw Wurm" and "Hill Giant"
    When Alice casts and resolves the first "Farideh's Fireball" targeting "Craw Wurm"
    And Alice rolls 9
    Then "Craw Wurm" is in Bob's graveyard
    And Alice has 18 life
    When Alice casts and resolves the second "Farideh's Fireball" targeting "Hill Giant"
    And Alice rolls 10
    Then Alice has 18 life
    And Bob has 16 life

  Scenario: Idol of False Gods wakes on its eighth counter
    Given Alice controls "Idol of False Gods" with 7 +1/+1 counters
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Forest"
    When Alice activates and resolves "Idol of False Gods"
    Then "Idol of False Gods" is not a creature
    When Alice activates the "Eldrazi Spawn" token
    And the stack resolves
    Then "Idol of False Gods" is an 8/8 artifact creature
    When the game moves to Alice's next upkeep
    And Alice attacks Bob with "Idol of False Gods"
    And the stack resolves
    Then Bob controls no permanents

  Scenario: Tokka & Rahzar, Terrible Twos punishes a discounted spell
    Given Alice controls "Tokka & Rahzar, Terrible Twos"
    And Alice has unlimited mana
    And Alice controls "Ornithopter"
    And Alice has "Frogmite" and "Grizzly Bears" in hand
    When Alice casts and resolves "Grizzly Bears"
    Then Alice has 20 life
    When Alice casts and resolves "Frogmite"
    Then Alice has 17 life

  Scenario: Diabolic Machine regenerates
    Given Alice controls "Diabolic Machine"
    And Alice has unlimited mana
    When Alice activates and resolves "Diabolic Machine"
    And Alice applies the effect "Destroy target permanent." targeting "Diabolic Machine"
    Then "Diabolic Machine" is on the battlefield and tapped

  Scenario: Snooping Newsie mills into five mana values
    Given Alice has "Snooping Newsie" in hand
    And Alice has unlimited mana
    And Alice has "Forest", "Shock" and "Grizzly Bears" in graveyard
    And the top of Alice's library is "Hill Giant", "Craw Wurm"
    When Alice casts and resolves "Snooping Newsie"
    Then "Snooping Newsie" is 3/3
    And "Snooping Newsie" has lifelink
    When Alice applies the effect "Exile target card from a graveyard." targeting "Craw Wurm"
    Then "Snooping Newsie" is 2/2

  Scenario: Gleam of Battle grows each attacker
    Given Alice controls "Gleam of Battle"
    And Alice controls "Grizzly Bears", "Hill Giant" and "Llanowar Elves"
    When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" is 4/4
    And "Llanowar Elves" is 1/1

  Scenario: World Breaker exiles on casting and returns for a land
    Given Alice has "World Breaker" in hand
    And Alice has unlimited mana
    And Bob controls "Sol Ring"
    And Alice controls "Forest"
    When Alice casts and resolves "World Breaker"
    And Alice targets "Sol Ring"
    Then "Sol Ring" is in exile
    And "World Breaker" is colorless
    When Alice applies the effect "Destroy target permanent." targeting "World Breaker"
    And Alice activates and resolves "World Breaker"
    Then "World Breaker" is in Alice's hand
    And "Forest" is in Alice's graveyard

  Scenario: Pattern of Rebirth lets the dead creature's controller search
    Given Alice has "Pattern of Rebirth" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    And the top of Bob's library is "Forest", "Craw Wurm"
    When Alice casts and resolves "Pattern of Rebirth" targeting "Grizzly Bears"
    And Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    And Bob chooses "Craw Wurm"
    Then Bob controls "Craw Wurm"
    And Bob's library was shuffled

  Scenario: Hidden Cataract discovers a cheap card
    Given Alice controls "Hidden Cataract"
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Craw Wurm", "Hill Giant"
    When Alice activates and resolves "Hidden Cataract"
    And Alice casts "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is on the battlefield
    And "Hidden Cataract" is in Alice's graveyard
    And "Craw Wurm" is in Alice's library

  Scenario: Heartmender persists and heals
    Given Alice controls "Heartmender"
    And Alice controls "Hill Giant" with 2 -1/-1 counters
    When Alice applies the effect "Destroy target permanent." targeting "Heartmender"
    And the stack resolves
    Then "Heartmender" is 1/1
    When the game moves to Alice's next upkeep
    And the stack resolves
    Then "Heartmender" is 2/2
    And "Hill Giant" is 2/2

  Scenario: Transdimensional Bovine makes two mana of one color
    Given Alice controls "Transdimensional Bovine"
    Then Alice cannot tap "Transdimensional Bovine" for {R}{G}
    When Alice taps "Transdimensional Bovine" for {R}{R}
    Then Alice's mana pool is {R}{R}

  Scenario: Proven Combatant is eternalized
    Given Alice has "Proven Combatant" in graveyard
    And Alice has unlimited mana
    When Alice activates and resolves "Proven Combatant"
    Then "Proven Combatant" is in exile
    And Alice controls 1 4/4 black Zombie Human Warrior token

  Scenario: Sanctifier of Souls makes a Spirit and grows
    Given Alice controls "Sanctifier of Souls"
    And Alice has unlimited mana
    And Alice has "Grizzly Bears" in graveyard
    When Alice activates and resolves "Sanctifier of Souls"
    Then "Grizzly Bears" is in exile
    And "Sanctifier of Souls" is 3/4
    And Alice controls 1 1/1 white Spirit token with flying
