Feature: Random sample 4 of supported cards

  Scenario: Filthy Cur passes its damage on
    Given Alice controls "Filthy Cur"
    And Alice has unlimited mana
    And Alice has "Lightning Bolt" in hand
    When Alice casts and resolves "Lightning Bolt" targeting "Filthy Cur"
    Then Alice has 17 life

  Scenario: Halt Order counters an artifact and draws
    Given Alice has "Halt Order" in hand
    And Alice has unlimited mana
    And it is Bob's turn
    And Bob has unlimited mana
    And Bob has "Sol Ring" in hand
    When Bob casts "Sol Ring"
    And Alice casts and resolves "Halt Order" targeting "Sol Ring"
    Then "Sol Ring" was countered
    And Alice has 1 card in hand

  Scenario: Cauldron Haze gives persist to its targets
    Given Alice has "Cauldron Haze" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears", "Hill Giant" and "Craw Wurm"
    When Alice casts and resolves "Cauldron Haze" targeting "Grizzly Bears" and "Hill Giant"
    And Alice applies the effect "Destroy all creatures."
    And the stack resolves
    Then "Grizzly Bears" is on the battlefield and 1/1
    And "Hill Giant" is 2/2
    And "Craw Wurm" is in Alice's graveyard

  Scenario: Tracker's Instincts takes a creature and bins the rest
    Given Alice has "Tracker's Instincts" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Forest", "Grizzly Bears", "Hill Giant", "Island"
    When Alice casts and resolves "Tracker's Instincts"
    And Alice chooses "Hill Giant"
    Then "Hill Giant" is in Alice's hand
    And Alice has 4 cards in graveyard
    When Alice casts and resolves "Tracker's Instincts" using flashback
    Then "Tracker's Instincts" is in exile
    And Alice has 7 cards in graveyard

  Scenario: Living Terrain animates a land
    Given Alice has "Living Terrain" in hand
    And Alice has unlimited mana
    And Alice controls "Island"
    When Alice casts and resolves "Living Terrain" targeting "Island"
    Then "Island" is a 5/6 green Treefolk land creature
    And "Island" could produce {U}

  Scenario: Opposition taps a land with a new creature
    Given Alice controls "Opposition"
    And Alice controls "Grizzly Bears" summoning sick
    And Bob controls "Forest"
    When Alice activates and resolves "Opposition" targeting "Forest"
    Then "Grizzly Bears" is tapped
    And "Forest" is tapped

  Scenario: Dawnhart Wardens needs three different powers
    Given Alice controls "Dawnhart Wardens"
    And Alice controls "Grizzly Bears" and "Hill Giant"
    When the game moves to the beginning of combat step
    Then "Dawnhart Wardens" has not triggered
    When "Llanowar Elves" enters under Alice's control
    And the game moves to Alice's next beginning of combat step
    And the stack resolves
    Then "Grizzly Bears" is 3/2

  Scenario: Built to Last protects only an artifact creature
    Given Alice has 2 "Built to Last" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" and "Ornithopter"
    When Alice casts and resolves the first "Built to Last" targeting "Grizzly Bears"
    And Alice casts and resolves the second "Built to Last" targeting "Ornithopter"
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" does not have indestructible
    And "Ornithopter" has indestructible

  Scenario: Blessed Respite shuffles a graveyard and fogs
    Given Alice has "Blessed Respite" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob has "Hill Giant" in graveyard
    When Alice casts and resolves "Blessed Respite" targeting Bob
    And Alice attacks Bob with "Grizzly Bears"
    And combat ends
    Then "Hill Giant" is in Bob's library
    And Bob has 20 life

  Scenario: Anchovy & Banana Pizza destroys a creature and is eaten
    Given Alice has "Anchovy & Banana Pizza" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    When Alice casts and resolves "Anchovy & Banana Pizza"
    And Alice activates and resolves "Anchovy & Banana Pizza"
    Then "Grizzly Bears" is in Bob's graveyard
    And Alice has 23 life

  Scenario: Loxodon Battle Priest grows another creature
    Given Alice controls "Loxodon Battle Priest"
    And Alice controls "Grizzly Bears"
    When the game moves to the beginning of combat step
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Loxodon Battle Priest" is 3/5

  Scenario: Restoration Gearsmith returns an artifact
    Given Alice has "Restoration Gearsmith" in hand
    And Alice has unlimited mana
    And Alice has "Sol Ring" and "Shock" in graveyard
    When Alice casts and resolves "Restoration Gearsmith"
    Then "Sol Ring" is in Alice's hand

  Scenario: Grasping Scoundrel is larger while attacking
    Given Alice controls "Grasping Scoundrel"
    When Alice attacks Bob with "Grasping Scoundrel"
    Then "Grasping Scoundrel" is 2/1
    When combat ends
    Then "Grasping Scoundrel" is 1/1

  Scenario: Zimone, Quandrix Prodigy drops an eighth land and draws two
    Given Alice controls "Zimone, Quandrix Prodigy"
    And Alice has unlimited mana
    And Alice controls 7 "Forest"
    And Alice has "Island" in hand
    When Alice activates and resolves ability 1 of "Zimone, Quandrix Prodigy"
    And Alice chooses "Island"
    Then "Island" is tapped
    When Alice applies the effect "Untap target creature." targeting "Zimone, Quandrix Prodigy"
    And Alice activates and resolves ability 2 of "Zimone, Quandrix Prodigy"
    Then Alice has 2 cards in hand

  Scenario: Vraska, the Silencer turns a dead creature into a Treasure
    Given Alice controls "Vraska, the Silencer"
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears"
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    And Alice pays
    Then "Grizzly Bears" is a tapped Treasure artifact
    And "Grizzly Bears" is not a creature
    And Alice controls "Grizzly Bears"
    When the game moves to Alice's next upkeep
    And Alice taps "Grizzly Bears" for {U}
    Then "Grizzly Bears" is in Bob's graveyard
    And Alice's mana pool is {U}

  Scenario: Bellowing Tanglewurm gives green creatures intimidate
    Given Alice controls "Bellowing Tanglewurm"
    And Alice controls "Grizzly Bears" and "Hill Giant"
    And Bob controls "Craw Wurm" and "Serra Angel"
    When Alice attacks Bob with "Grizzly Bears"
    Then "Hill Giant" does not have intimidate
    And Bob cannot block "Grizzly Bears" with "Serra Angel"
    And Bob can block "Grizzly Bears" with "Craw Wurm"

  Scenario: Eyeblight Cullers leaves three Elves and mills
    Given Alice controls "Eyeblight Cullers"
    When Alice applies the effect "Destroy target permanent." targeting "Eyeblight Cullers"
    And the stack resolves
    Then Alice controls 3 1/1 green Elf Warrior tokens
    And Alice has 4 cards in graveyard

  Scenario: Pursued Whale forces attacks and taxes spells
    Given Alice has "Pursued Whale" in hand
    And Alice has unlimited mana
    And Bob has "Shock" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts and resolves "Pursued Whale"
    Then "Shock" would cost {3}{R} targeting "Pursued Whale"
    And "Shock" would cost {R} targeting Alice
    When the game moves to Bob's declare attackers step
    Then Bob controls 2 attacking creatures
    And Bob controls 1 1/1 red Pirate token

  Scenario: Razorjaw Oni stops black blockers
    Given Alice controls "Razorjaw Oni"
    And Bob controls "Scathe Zombies" and "Grizzly Bears"
    When Alice attacks Bob with "Razorjaw Oni"
    Then Bob cannot block "Razorjaw Oni" with "Scathe Zombies"
    And Bob can block "Razorjaw Oni" with "Grizzly Bears"

  Scenario: Kabira Crossroads enters tapped and gains life
    Given Alice has "Kabira Crossroads" in hand
    When Alice plays "Kabira Crossroads"
    And the stack resolves
    Then "Kabira Crossroads" is tapped
    And Alice has 22 life

  Scenario: Glitch Interpreter manifests dread and draws from the manifested creature
    Given Alice has "Glitch Interpreter" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Grizzly Bears", "Forest"
    When Alice casts and resolves "Glitch Interpreter"
    And Alice chooses "Grizzly Bears"
    Then "Glitch Interpreter" is in Alice's hand
    And "Grizzly Bears" is face down
    And "Forest" is in Alice's graveyard
    When Alice casts and resolves "Glitch Interpreter"
    And the game moves to Alice's next upkeep
    And Alice attacks Bob with "Grizzly Bears"
    And combat ends
    Then "Glitch Interpreter" is on the battlefield
    And Alice has 2 cards in hand

  Scenario: Whispering Snitch drains for the first surveil only
    Given Alice controls "Whispering Snitch"
    When Alice applies the effect "Surveil 1."
    And the stack resolves
    And Alice applies the effect "Surveil 1."
    And the stack resolves
    Then Bob has 19 life
    And Alice has 21 life

  Scenario: Diregraf Ghoul enters tapped
    Given Alice has "Diregraf Ghoul" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Diregraf Ghoul"
    Then "Diregraf Ghoul" is tapped

  Scenario: Cephalid Inkmage surveils into threshold
    Given Alice has "Cephalid Inkmage" in hand
    And Alice has unlimited mana
    And Alice has 4 cards in graveyard
    And Bob controls "Grizzly Bears"
    And the top of Alice's library is "Forest", "Island", "Swamp"
    When Alice casts and resolves "Cephalid Inkmage"
    And Alice keeps nothing on top
    And the game moves to Alice's next upkeep
    And Alice attacks Bob with "Cephalid Inkmage"
    Then Alice has 7 cards in graveyard
    And Bob cannot block "Cephalid Inkmage" with "Grizzly Bears"

  Scenario: Gargoyle Flock makes a Gargoyle only after an arrival
    Given Alice has "Gargoyle Flock" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Gargoyle Flock"
    And the game moves to the end step
    And the stack resolves
    And the game moves to Alice's next end step
    And the stack resolves
    Then Alice controls 1 1/1 blue Tyranid Gargoyle token with flying

  Scenario: Essence Feed drains and makes Spawn
    Given Alice has "Essence Feed" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Essence Feed" targeting Bob
    And Alice activates the first "Eldrazi Spawn" token
    Then Bob has 17 life
    And Alice has 23 life
    And Alice controls 2 0/1 tokens
    And Alice's mana pool is {C}

  Scenario: Appa, Aang's Companion lifts another attacker
    Given Alice controls "Appa, Aang's Companion"
    And Alice controls "Grizzly Bears" and "Hill Giant"
    When Alice attacks Bob with "Appa, Aang's Companion" and "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has flying
    And "Hill Giant" does not have flying

  Scenario: Spectacle Summit surveils
    Given Alice controls "Spectacle Summit"
    And Alice has unlimited mana
    And the top of Alice's library is "Grizzly Bears"
    When Alice activates and resolves "Spectacle Summit"
    And Alice keeps nothing on top
    Then "Grizzly Bears" is in Alice's graveyard
    And "Spectacle Summit" could produce {U} and {R}

  Scenario: Galerider Sliver lifts its controller's Slivers
    Given Alice controls "Galerider Sliver"
    And Alice controls "Metallic Sliver"
    And Bob controls "Muscle Sliver"
    Then "Metallic Sliver" has flying
    And "Galerider Sliver" has flying
    And "Muscle Sliver" does not have flying

  Scenario: Gigantoad grows at seven lands
    Given Alice controls "Gigantoad"
    And Alice controls 6 "Forest"
    Then "Gigantoad" is 4/4
    When "Island" enters under Alice's control
    Then "Gigantoad" is 6/6

  Scenario: Dwarven Hammer makes a Dwarf to hold it
    Given Alice has "Dwarven Hammer" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Dwarven Hammer"
    And Alice pays
    Then Alice controls 1 5/1 red Dwarf Berserker token with trample

  Scenario: Demonic Gifts brings a creature back once
    Given Alice has "Demonic Gifts" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Demonic Gifts" targeting "Grizzly Bears"
    Then "Grizzly Bears" is 4/2
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is on the battlefield and 2/2

  Scenario: Healing Technique is demonstrated to an opponent
    Given Alice has "Healing Technique" in hand
    And Alice has unlimited mana
    And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
    And Bob has "Craw Wurm" in graveyard
    When Alice casts and resolves "Healing Technique" targeting "Grizzly Bears"
    And Alice chooses yes
    And Alice changes the target to "Hill Giant"
    And Bob changes the target to "Craw Wurm"
    Then Alice has 26 life
    And Bob has 26 life
    And "Craw Wurm" is in Bob's hand
    And Alice has "Grizzly Bears" and "Hill Giant" in hand
    And "Healing Technique" is in exile

  Scenario: Gravblade Heavy is deadly beside an artifact
    Given Alice controls "Gravblade Heavy"
    Then "Gravblade Heavy" does not have deathtouch
    When "Ornithopter" enters under Alice's control
    Then "Gravblade Heavy" is 4/4
    And "Gravblade Heavy" has deathtouch

  Scenario: Slinking Skirge is traded for a card
    Given Alice controls "Slinking Skirge"
    And Alice has unlimited mana
    When Alice activates and resolves "Slinking Skirge"
    Then "Slinking Skirge" is in Alice's graveyard
    And Alice has 1 card in hand

  Scenario: Twinmaw Stormbrood bites and later gains life
    Given Alice has "Twinmaw Stormbrood" in hand
    And Alice has unlimited mana
    And Bob controls "Craw Wurm" and "Serra Angel"
    Then Alice cannot cast "Charring Bite" targeting "Serra Angel"
    When Alice casts and resolves "Charring Bite" targeting "Craw Wurm"
    Then "Craw Wurm" is in Bob's graveyard
    And "Twinmaw Stormbrood" is in Alice's library
    When "Twinmaw Stormbrood" enters under Alice's control
    And the stack resolves
    Then Alice has 25 life

  Scenario: Kitnap stuns only without the gift
    Given Alice has 2 "Kitnap" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When Alice casts and resolves the first "Kitnap" targeting "Grizzly Bears"
    Then Alice controls "Grizzly Bears"
    And "Grizzly Bears" has 3 stun counters
    When Alice casts and resolves the second "Kitnap" using gift targeting "Hill Giant"
    Then "Hill Giant" is tapped
    And "Hill Giant" has no counters
    And Bob has 1 card in hand

  Scenario: Brine Shaman boosts and counters
    Given Alice controls "Brine Shaman"
    And Alice has unlimited mana
    And Bob has unlimited mana
    And it is Bob's turn
    And Alice controls "Grizzly Bears"
    And Bob has "Hill Giant" in hand
    When Alice activates and resolves ability 1 of "Brine Shaman" targeting "Brine Shaman" sacrificing "Grizzly Bears"
    Then "Brine Shaman" is 3/3
    When Bob casts "Hill Giant"
    And Alice activates and resolves ability 2 of "Brine Shaman" targeting "Hill Giant"
    Then "Hill Giant" was countered
    And "Brine Shaman" is in Alice's graveyard

  Scenario: Shifting Ceratops gains one chosen keyword
    Given Alice has "Shifting Ceratops" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Shifting Ceratops"
    And Alice activates and resolves "Shifting Ceratops"
    And Alice chooses the option "haste"
    Then "Shifting Ceratops" has haste and protection from blue
    And "Shifting Ceratops" does not have reach and trample

  Scenario: Incandescent Aria spares tokens
    Given Alice has "Incandescent Aria" in hand
    And Alice has unlimited mana
    And Bob controls "Hill Giant"
    And Bob controls a 1/1 white Soldier creature token
    When Alice casts and resolves "Incandescent Aria"
    Then "Hill Giant" is in Bob's graveyard
    And Bob controls 1 token

  Scenario: Sunbeam Spellbomb gains life or draws
    Given Alice controls "Sunbeam Spellbomb" called "one"
    And Alice controls "Sunbeam Spellbomb" called "two"
    And Alice has unlimited mana
    When Alice activates and resolves ability 1 of "one"
    And Alice activates and resolves ability 2 of "two"
    Then Alice has 25 life
    And Alice has 1 card in hand

  Scenario: Legion's Initiative hides the team until combat
    Given Alice controls "Legion's Initiative"
    And Alice has unlimited mana
    And Alice controls "Hill Giant" and "Serra Angel"
    Then "Hill Giant" is 4/3
    And "Serra Angel" is 4/5
    When Alice activates and resolves "Legion's Initiative"
    Then Alice controls no creatures
    When the game moves to the beginning of combat step
    And the stack resolves
    Then Alice controls 2 creatures with haste
    And "Legion's Initiative" is in exile

  Scenario: Plundering Predator rummages
    Given Alice has "Plundering Predator" in hand
    And Alice has unlimited mana
    And Alice has "Forest" in hand
    When Alice casts and resolves "Plundering Predator"
    And Alice discards "Forest"
    Then "Forest" is in Alice's graveyard
    And Alice has 1 card in hand

  Scenario: Forbidding Spirit taxes each attacker for a turn
    Given Alice has "Forbidding Spirit" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears", "Hill Giant" and 2 "Forest"
    When Alice casts and resolves "Forbidding Spirit"
    And the game moves to Bob's main phase
    Then Bob can attack Alice with "Grizzly Bears"
    And Bob cannot attack Alice with "Grizzly Bears" and "Hill Giant" for lack of mana
    When the game moves to Bob's next main phase
    Then Bob can attack Alice with "Grizzly Bears" and "Hill Giant"

  Scenario: Dodgy Jalopy is crewed and later scavenged
    Given Alice controls "Dodgy Jalopy"
    And Alice has unlimited mana
    And Alice controls "Hill Giant"
    When Alice activates and resolves the "crew" ability of "Dodgy Jalopy" tapping "Hill Giant"
    Then "Dodgy Jalopy" is a 4/5 creature
    When Alice applies the effect "Destroy target permanent." targeting "Dodgy Jalopy"
    And Alice activates and resolves the "scavenge" ability of "Dodgy Jalopy" targeting "Hill Giant"
    Then "Hill Giant" has 4 +1/+1 counters

  Scenario: Foggy Bottom Swamp is traded for a card
    Given Alice controls "Foggy Bottom Swamp"
    And Alice has unlimited mana
    Then "Foggy Bottom Swamp" could produce {B} and {G}
    When Alice activates and resolves "Foggy Bottom Swamp"
    Then Alice has 1 card in hand
    And "Foggy Bottom Swamp" is in Alice's graveyard

  Scenario: Ogre Chitterlord boosts Rats once there are five
    Given Alice has "Ogre Chitterlord" in hand
    And Alice has unlimited mana
    And Alice controls "Typhoid Rats"
    When Alice casts and resolves "Ogre Chitterlord"
    Then Alice controls 3 1/1 Rats
    When the game moves to Alice's next upkeep
    And Alice attacks Bob with "Ogre Chitterlord"
    And the stack resolves
    Then Alice controls 5 3/1 Rats

  Scenario: Goblin Bombardment throws a creature
    Given Alice controls "Goblin Bombardment"
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves "Goblin Bombardment" targeting Bob
    Then Bob has 19 life
    And "Grizzly Bears" is in Alice's graveyard

  Scenario: Brush with Death is bought back
    Given Alice has "Brush with Death" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Brush with Death" using buyback targeting Bob
    Then Bob has 18 life
    And Alice has 22 life
    And "Brush with Death" is in Alice's hand

  Scenario: Resculpt swaps an artifact for an Elemental
    Given Alice has "Resculpt" in hand
    And Alice has unlimited mana
    And Bob controls "Sol Ring"
    When Alice casts and resolves "Resculpt" targeting "Sol Ring"
    Then "Sol Ring" is in exile
    And Bob controls 1 4/4 blue red Elemental token

  Scenario: Gustcloak Cavalier taps one blocker and dodges another
    Given Alice controls "Gustcloak Cavalier"
    And Bob controls "Grizzly Bears" and "Craw Wurm"
    When Alice attacks Bob with "Gustcloak Cavalier"
    And Alice targets "Grizzly Bears"
    And the stack resolves
    And Alice chooses yes
    And Bob blocks "Gustcloak Cavalier" with "Craw Wurm"
    And the stack resolves
    And Alice chooses yes
    Then "Grizzly Bears" is tapped
    And "Gustcloak Cavalier" is untapped
    And "Gustcloak Cavalier" is not attacking
    And "Craw Wurm" is 5/3

  Scenario: Aether Barrier taxes the caster of a creature
    Given Alice controls "Aether Barrier"
    And it is Bob's turn
    And Bob has unlimited mana
    And Bob has "Grizzly Bears" in hand
    And Bob controls "Sol Ring"
    When Bob casts and resolves "Grizzly Bears"
    And Bob declines
    Then "Sol Ring" is in Bob's graveyard
    And "Grizzly Bears" is on the battlefield

  Scenario: Great Sable Stag resists a counter
    Given Alice has "Great Sable Stag" in hand
    And Alice has unlimited mana
    And Bob has unlimited mana
    And Bob has "Cancel" in hand
    When Alice casts "Great Sable Stag"
    And Bob casts and resolves "Cancel" targeting "Great Sable Stag"
    Then "Great Sable Stag" is on the battlefield
    And "Great Sable Stag" has protection from blue and protection from black

  Scenario: Safehold Sentry untaps to toughen
    Given Alice controls "Safehold Sentry" tapped
    And Alice has unlimited mana
    When Alice activates and resolves "Safehold Sentry"
    Then "Safehold Sentry" is untapped and 2/4
    And Alice cannot activate "Safehold Sentry"

  Scenario: Thopter Engineer brings a hasty Thopter
    Given Alice has "Thopter Engineer" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Thopter Engineer"
    Then the "Thopter" token has flying and haste
    And "Thopter Engineer" does not have haste

  Scenario: Hedron Crawler makes colorless mana
    Given Alice controls "Hedron Crawler"
    When Alice taps "Hedron Crawler" for mana
    Then Alice's mana pool is {C}

  Scenario: Vrock drains only after its controller lost a permanent
    Given Alice controls "Vrock"
    And Alice controls "Forest"
    And Bob controls "Grizzly Bears"
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the turn ends
    Then Bob has 20 life
    When the game moves to Alice's main phase
    And Alice applies the effect "Destroy target permanent." targeting "Forest"
    And the turn ends
    Then Bob has 17 life

  Scenario: Pouncing Cheetah is cast on another turn
    Given Alice has "Pouncing Cheetah" in hand
    And Alice has unlimited mana
    And it is Bob's turn
    When Alice casts and resolves "Pouncing Cheetah"
    Then "Pouncing Cheetah" is on the battlefield

  Scenario: Earth Servant counts Mountains
    Given Alice controls "Earth Servant"
    And Alice controls 2 "Mountain"
    And Bob controls "Mountain"
    Then "Earth Servant" is 4/6

  Scenario: Marauding Brinefang wards off a spell
    Given Alice controls "Marauding Brinefang"
    And Bob has "Shock" in hand
    And Bob's mana pool is {R}{R}{R}
    When Bob casts and resolves "Shock" targeting "Marauding Brinefang"
    Then "Shock" was countered

  Scenario: Mephidross Vampire makes Vampires that grow by damage
    Given Alice controls "Mephidross Vampire"
    And Alice controls "Prodigal Sorcerer"
    And Bob controls "Grizzly Bears"
    When Alice activates and resolves "Prodigal Sorcerer" targeting "Grizzly Bears"
    Then "Prodigal Sorcerer" is a 2/2 Vampire Wizard
    And "Grizzly Bears" is not a Vampire

  Scenario: Set Adrift is delved
    Given Alice has "Set Adrift" in hand
    And Alice's mana pool is {U}{U}{U}{U}
    And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
    And Bob controls "Craw Wurm"
    When Alice casts and resolves "Set Adrift" targeting "Craw Wurm" exiling "Grizzly Bears" and "Hill Giant"
    Then the top of Bob's library is "Craw Wurm"
    And Alice has 2 cards in exile

  Scenario: Graf Mole gains life for a Clue
    Given Alice controls "Graf Mole"
    And Alice has unlimited mana
    And Alice controls a Clue token
    When Alice activates and resolves the "Clue" token
    Then Alice has 23 life

  Scenario: Mindbreak Trap is free after three spells
    Given Alice has "Mindbreak Trap" in hand
    And Bob has unlimited mana
    And Bob has "Shock", "Lightning Bolt" and "Opt" in hand
    When Bob casts "Shock" targeting Alice
    And Bob casts "Opt"
    Then Alice cannot cast "Mindbreak Trap" using its alternative cost targeting "Shock"
    When Bob casts "Lightning Bolt" targeting Alice
    And Alice casts and resolves "Mindbreak Trap" using its alternative cost targeting "Shock", "Opt" and "Lightning Bolt"
    Then Bob has 3 cards in exile
    And Alice has 20 life

  Scenario: Mystic Confluence repeats a mode
    Given Alice has "Mystic Confluence" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When Alice casts and resolves "Mystic Confluence" choosing modes 2, 2 and 3 targeting "Grizzly Bears" and "Hill Giant"
    Then Bob has 2 cards in hand
    And Alice has 1 card in hand

  Scenario: Deepglow Skate doubles each kind of counter
    Given Alice has "Deepglow Skate" in hand
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears" with 2 +1/+1 counters
    And "Grizzly Bears" has 1 charge counter
    And Bob controls "Jace Beleren"
    When Alice casts and resolves "Deepglow Skate"
    And Alice targets "Grizzly Bears" and "Jace Beleren"
    Then "Grizzly Bears" has 4 +1/+1 counters and 2 charge counters
    And "Jace Beleren" has 6 loyalty

  Scenario: Festergloom spares black creatures
    Given Alice has "Festergloom" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Scathe Zombies"
    When Alice casts and resolves "Festergloom"
    Then "Grizzly Bears" is 1/1
    And "Scathe Zombies" is 2/2

  Scenario: Hard-Won Jitte gives double strike
    Given Alice controls "Hard-Won Jitte"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves the "equip" ability of "Hard-Won Jitte" targeting "Grizzly Bears"
    And Alice attacks Bob with "Grizzly Bears"
    And combat ends
    Then Bob has 16 life

  Scenario: Gaea's Will opens the graveyard after four turns
    Given Alice has "Gaea's Will" in hand
    And Alice has unlimited mana
    And Alice has "Shock" and "Forest" in graveyard
    When Alice suspends "Gaea's Will"
    And the game moves to Alice's next upkeep
    And the game moves to Alice's next upkeep
    And the game moves to Alice's next upkeep
    And the game moves to Alice's next upkeep
    And the stack resolves
    And Alice casts "Gaea's Will"
    And the game moves to the main phase
    And Alice plays "Forest"
    And Alice casts and resolves "Shock" targeting Bob
    Then "Shock" is in exile
    And "Gaea's Will" is in exile
    And Bob has 18 life
    And "Forest" is on the battlefield

  Scenario: Young Pyromancer makes an Elemental
    Given Alice controls "Young Pyromancer"
    And Alice has unlimited mana
    And Alice has "Shock" in hand
    When Alice casts and resolves "Shock" targeting Bob
    Then Alice controls 1 1/1 red Elemental token

  Scenario: Aven Fisher draws on dying
    Given Alice controls "Aven Fisher"
    When Alice applies the effect "Destroy target permanent." targeting "Aven Fisher"
    And the stack resolves
    And Alice chooses yes
    Then Alice has 1 card in hand

  Scenario: Boulderborn Dragon surveils when attacking
    Given Alice controls "Boulderborn Dragon"
    And the top of Alice's library is "Grizzly Bears"
    When Alice attacks Bob with "Boulderborn Dragon"
    And the stack resolves
    And Alice keeps nothing on top
    Then "Grizzly Bears" is in Alice's graveyard
    And "Boulderborn Dragon" is untapped

  Scenario: Azorius Justiciar detains two creatures for a turn
    Given Alice has "Azorius Justiciar" in hand
    And Alice has unlimited mana
    And Bob controls "Grizzly Bears" and "Prodigal Sorcerer"
    When Alice casts and resolves "Azorius Justiciar"
    And Alice targets "Grizzly Bears" and "Prodigal Sorcerer"
    And the game moves to Bob's main phase
    Then Bob cannot attack Alice with "Grizzly Bears"
    And Bob cannot activate "Prodigal Sorcerer" targeting Alice
    When the game moves to Alice's upkeep
    Then Bob can activate "Prodigal Sorcerer" targeting Alice

  Scenario: Nightshade Assassin shrinks by the black cards revealed
    Given Alice has "Nightshade Assassin" in hand
    And Alice has unlimited mana
    And Alice has "Dark Ritual", "Scathe Zombies" and "Forest" in hand
    And Bob controls "Hill Giant"
    When Alice casts and resolves "Nightshade Assassin"
    And Alice targets "Hill Giant"
    And Alice chooses "Dark Ritual" and "Scathe Zombies"
    Then "Hill Giant" is 1/1

  Scenario: Slice from the Shadows shrinks through a counter
    Given Alice has "Slice from the Shadows" in hand
    And Alice has unlimited mana
    And Bob has unlimited mana
    And Bob has "Cancel" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Slice from the Shadows" with X=2 targeting "Hill Giant"
    And Bob casts and resolves "Cancel" targeting "Slice from the Shadows"
    Then "Hill Giant" is 1/1

  Scenario: Goblin Clearcutter turns a Forest into mixed mana
    Given Alice controls "Goblin Clearcutter"
    And Alice controls "Forest"
    When Alice taps "Goblin Clearcutter" for {R}{G}{G}
    Then Alice's mana pool is {R}{G}{G}
    And "Forest" is in Alice's graveyard

  Scenario: Pulse of the Dross returns while the opponent holds more
    Given Alice has "Pulse of the Dross" in hand
    And Alice has unlimited mana
    And Bob has "Grizzly Bears", "Hill Giant", "Craw Wurm" and "Forest" in hand
    When Alice casts and resolves "Pulse of the Dross" targeting Bob
    And Bob chooses "Grizzly Bears", "Hill Giant" and "Craw Wurm"
    Then Alice must choose from "Grizzly Bears", "Hill Giant" and "Craw Wurm"
    When Alice chooses "Hill Giant"
    Then "Hill Giant" is in Bob's graveyard
    And "Pulse of the Dross" is in Alice's hand

  Scenario: Raven of Fell Omens drains for one crime a turn
    Given Alice controls "Raven of Fell Omens"
    And Alice has unlimited mana
    And Alice has "Shock" and "Lightning Bolt" in hand
    When Alice casts and resolves "Shock" targeting Bob
    And Alice casts and resolves "Lightning Bolt" targeting Bob
    Then Bob has 14 life
    And Alice has 21 life

  Scenario: Spiteflame Witch drains everyone
    Given Alice controls "Spiteflame Witch"
    And Alice has unlimited mana
    When Alice activates and resolves "Spiteflame Witch"
    Then Alice has 19 life
    And Bob has 19 life

  Scenario: Ob Nixilis, the Hate-Twisted destroys and punishes the draws
    Given Alice controls "Ob Nixilis, the Hate-Twisted"
    And Bob controls "Grizzly Bears"
    When Alice activates and resolves "Ob Nixilis, the Hate-Twisted" targeting "Grizzly Bears"
    Then "Grizzly Bears" is in Bob's graveyard
    And Bob has 2 cards in hand
    And Bob has 18 life
    And "Ob Nixilis, the Hate-Twisted" has 3 loyalty

  Scenario: The Modern Age loots twice and transforms
    Given Alice has "The Modern Age" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "The Modern Age"
    Then Alice has 1 card in graveyard
    When the game moves to Alice's next main phase
    And the stack resolves
    And the game moves to Alice's next main phase
    And the stack resolves
    Then Alice has 2 cards in graveyard
    And "The Modern Age" is transformed and 2/3
    And "The Modern Age" has flying

  Scenario: Insight Engine draws for each counter
    Given Alice controls "Insight Engine" with 1 charge counter
    And Alice has unlimited mana
    When Alice activates and resolves "Insight Engine"
    Then Alice has 2 cards in hand

  Scenario: Cunning Sparkmage pings at once
    Given Alice has "Cunning Sparkmage" in hand
    And Alice has unlimited mana
    When Alice casts and resolves "Cunning Sparkmage"
    And Alice activates and resolves "Cunning Sparkmage" targeting Bob
    Then Bob has 19 life

  Scenario: Sunstar Chaplain makes a counter and spends it
    Given Alice controls "Sunstar Chaplain"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice attacks Bob with "Sunstar Chaplain" and "Grizzly Bears"
    And the game moves to the end step
    And Alice targets "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    When Alice activates and resolves "Sunstar Chaplain" targeting "Hill Giant"
    Then "Hill Giant" is tapped
    And "Grizzly Bears" is 2/2

  Scenario: Earthlink costs a land for each death
    Given Alice controls "Earthlink"
    And Bob controls "Grizzly Bears" and "Forest"
    And Alice controls "Island"
    When Alice applies the effect "Destroy target permanent." targeting "Grizzly Bears"
    And the stack resolves
    Then "Forest" is in Bob's graveyard
    And "Island" is on the battlefield
    When the game moves to Alice's next upkeep
    And the stack resolves
    Then "Earthlink" is in Alice's graveyard

  Scenario: Blessed Light exiles an enchantment
    Given Alice has "Blessed Light" in hand
    And Alice has unlimited mana
    And Bob controls "Glorious Anthem"
    When Alice casts and resolves "Blessed Light" targeting "Glorious Anthem"
    Then "Glorious Anthem" is in exile

  Scenario: Manhole Cover protects and then draws
    Given Alice has "Manhole Cover" in hand
    And Alice has unlimited mana
    And it is Bob's turn
    And Alice controls "Grizzly Bears"
    When Alice casts and resolves "Manhole Cover"
    And Alice activates and resolves "Manhole Cover" targeting Bob
    Then "Grizzly Bears" has indestructible
    And Bob has 1 card in hand

  Scenario: Elspeth, Sun's Nemesis escapes and makes Soldiers
    Given Alice has "Elspeth, Sun's Nemesis" in graveyard
    And Alice has 4 cards in graveyard
    And Alice has unlimited mana
    When Alice casts and resolves "Elspeth, Sun's Nemesis" using escape
    And Alice activates and resolves the "-2" ability of "Elspeth, Sun's Nemesis"
    Then Alice has 4 cards in exile
    And Alice controls 2 Human Soldier tokens
    And "Elspeth, Sun's Nemesis" has 3 loyalty

  Scenario: Soratami Cloudskater loots for a land
    Given Alice controls "Soratami Cloudskater"
    And Alice has unlimited mana
    And Alice controls "Forest"
    When Alice activates and resolves "Soratami Cloudskater"
    And Alice discards "Forest"
    Then "Forest" is in Alice's graveyard
    And Alice has 1 card in hand

  Scenario: Soldevi Steam Beast gives life when regeneration taps it
    Given Alice controls "Soldevi Steam Beast"
    And Alice has unlimited mana
    When Alice activates and resolves "Soldevi Steam Beast"
    And Alice applies the effect "Destroy target permanent." targeting "Soldevi Steam Beast"
    And the stack resolves
    Then "Soldevi Steam Beast" is tapped
    And Bob has 22 life

  Scenario: Mona Lisa, Ever Adaptable makes a Mutagen for any creature spell
    Given Alice controls "Mona Lisa, Ever Adaptable"
    And Bob has unlimited mana
    And it is Bob's turn
    And Bob has "Grizzly Bears" in hand
    When Bob casts and resolves "Grizzly Bears"
    Then Alice controls 1 Mutagen token
    And Bob controls no tokens

  Scenario: Glintwing Invoker grows wings
    Given Alice controls "Glintwing Invoker"
    And Alice has unlimited mana
    When Alice activates and resolves "Glintwing Invoker"
    Then "Glintwing Invoker" is 6/6
    And "Glintwing Invoker" has flying

  Scenario: Drakestown Forgotten counts all graveyards and spends a counter
    Given Alice has "Drakestown Forgotten" in hand
    And Alice has unlimited mana
    And Alice has "Grizzly Bears" in graveyard
    And Bob has "Hill Giant", "Llanowar Elves" and "Forest" in graveyard
    And Bob controls "Craw Wurm"
    When Alice casts and resolves "Drakestown Forgotten"
    And Alice activates and resolves "Drakestown Forgotten" targeting "Craw Wurm"
    Then "Drakestown Forgotten" is 2/2
    And "Craw Wurm" is 5/3

  Scenario: Jhessian Lookout attacks for two
    Given Alice controls "Jhessian Lookout"
    When Alice attacks Bob with "Jhessian Lookout"
    And combat ends
    Then Bob has 18 life

  Scenario: Mission Briefing casts a surveilled spell and exiles it
    Given Alice has "Mission Briefing" in hand
    And Alice has unlimited mana
    And the top of Alice's library is "Shock", "Forest"
    When Alice casts and resolves "Mission Briefing"
    And Alice keeps "Forest" on top
    And Alice casts and resolves "Shock" targeting Bob
    Then "Shock" is in exile
    And Bob has 18 life
    And "Mission Briefing" is in Alice's graveyard

  Scenario: Vanguard Seraph surveils for the first gain only
    Given Alice controls "Vanguard Seraph"
    And the top of Alice's library is "Grizzly Bears"
    When Alice applies the effect "You gain 1 life."
    And the stack resolves
    And Alice keeps nothing on top
    And Alice applies the effect "You gain 1 life."
    Then "Grizzly Bears" is in Alice's graveyard
    And "Vanguard Seraph" has triggered 1 time

  Scenario: Scuttling Doom Engine evades small blockers and explodes
    Given Alice controls "Scuttling Doom Engine"
    And Bob controls "Grizzly Bears" and "Hill Giant"
    When Alice attacks Bob with "Scuttling Doom Engine"
    Then Bob cannot block "Scuttling Doom Engine" with "Grizzly Bears"
    And Bob can block "Scuttling Doom Engine" with "Hill Giant"
    When Alice applies the effect "Destroy target permanent." targeting "Scuttling Doom Engine"
    And the stack resolves
    Then Bob has 14 life

  Scenario: Hobblefiend eats another creature
    Given Alice controls "Hobblefiend"
    And Alice has unlimited mana
    And Alice controls "Grizzly Bears"
    When Alice activates and resolves "Hobblefiend"
    Then "Hobblefiend" is 3/2
    And "Grizzly Bears" is in Alice's graveyard
    And Alice cannot activate "Hobblefiend"

  Scenario: Songstitcher stops a flying attacker
    Given Alice controls "Songstitcher"
    And Alice has unlimited mana
    And it is Bob's turn
    And Bob controls "Serra Angel" and "Grizzly Bears"
    When Bob attacks Alice with "Serra Angel" and "Grizzly Bears"
    Then Alice cannot activate "Songstitcher" targeting "Grizzly Bears"
    When Alice activates and resolves "Songstitcher" targeting "Serra Angel"
    And combat ends
    Then Alice has 18 life

  Scenario: Rith, the Awakener counts permanents of the chosen color
    Given Alice controls "Rith, the Awakener"
    And Alice has unlimited mana
    And Bob controls "Hill Giant" and "Grizzly Bears"
    When Alice attacks Bob with "Rith, the Awakener"
    And combat ends
    And Alice pays
    And Alice chooses red
    Then Alice controls 2 1/1 green Saproling tokens
