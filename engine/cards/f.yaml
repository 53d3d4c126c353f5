---
name: "Fabled Passage"
layout: Normal
faces:
  - name: "Fabled Passage"
    types: Land
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Bind: [1, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}]}, Shuffle, {If: [{Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, AtLeast, {N: 4}]}, {Untap: {Var: 1}}, Nothing]}]}}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Fabricate"
layout: Normal
color_identity: U
faces:
  - name: "Fabricate"
    cost: "{2}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}}
---
name: "Faceless Haven"
layout: Normal
faces:
  - name: "Faceless Haven"
    types: "Snow Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [This, [{AddTypes: Creature}, {SetPower: {N: 4}}, {SetToughness: {N: 3}}, {Gain: {Keyword: {name: Vigilance}}}, AllCreatureTypes], EndOfTurn]}}, costs: [{Mana: "{S}{S}{S}"}]}}
---
name: "Fact or Fiction"
layout: Normal
color_identity: U
faces:
  - name: "Fact or Fiction"
    cost: "{3}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Reveal: {Top: [You, {N: 5}]}}]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: Opponent}}}}]}, {By: [{Var: 1}, {Sequence: [{Bind: [2, {Select: {Chosen: {chooser: Actor, count: {AtLeast: 0}, from: {Var: 0}}}}]}, {Bind: [3, {Select: {Matching: [{Var: 0}, {Not: {Is: {Var: 2}}}]}}]}]}]}, {OneOf: [[first, {If: [{And: []}, {Together: [{Move: [{Var: 2}, Hand]}, {Move: [{Var: 3}, Graveyard]}]}, Nothing]}], [second, {If: [{And: []}, {Together: [{Move: [{Var: 3}, Hand]}, {Move: [{Var: 2}, Graveyard]}]}, Nothing]}]]}]}}}
---
name: "Fade Away"
layout: Normal
color_identity: U
faces:
  - name: "Fade Away"
    cost: "{2}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {ForEach: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, {Sequence: [{By: [{ControllerOf: Each}, {Bind: [1, {MayPay: [{Mana: "{1}"}]}]}]}, {If: [{Not: {Done: 1}}, {By: [{ControllerOf: Each}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {ControlledBy: Actor}]}}}}}]}, Nothing]}]}]}}}
---
name: "Faeburrow Elder"
layout: Normal
color_identity: WG
faces:
  - name: "Faeburrow Elder"
    cost: "{1}{W}{G}"
    pt: [0, 0]
    types: "Creature — Druid Treefolk"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Static: {affects: This, changes: [{Boost: [{Distinct: [Color, {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}]}, {Distinct: [Color, {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}]}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{If: [{Matches: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {Color: White}]}, {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}, Nothing]}, {If: [{Matches: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {Color: Blue}]}, {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}, Nothing]}, {If: [{Matches: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {Color: Black}]}, {AddMana: {mana: {Listed: ["{B}"]}, times: {N: 1}}}, Nothing]}, {If: [{Matches: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {Color: Red}]}, {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}, Nothing]}, {If: [{Matches: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {Color: Green}]}, {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}, Nothing]}]}}, costs: [Tap]}}
---
name: "Faerie Mastermind"
layout: Normal
color_identity: U
faces:
  - name: "Faerie Mastermind"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Faerie Rogue"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, nth: 2, on: [{player: Opponent, subject: Card, verb: Draws}], per: Event}}
      - {Activated: {body: {effect: {By: [{All: Player}, {Draw: {N: 1}}]}}, costs: [{Mana: "{3}{U}"}]}}
---
name: "Faerie Vandal"
layout: Normal
color_identity: U
faces:
  - name: "Faerie Vandal"
    cost: "{1}{U}"
    pt: [1, 2]
    types: "Creature — Faerie Rogue"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, nth: 2, on: [{player: {Is: You}, subject: Card, verb: Draws}], per: Event}}
---
name: "Fairgrounds Warden"
layout: Normal
color_identity: W
faces:
  - name: "Fairgrounds Warden"
    cost: "{2}{W}"
    pt: [1, 3]
    types: "Creature — Dwarf Soldier"
    abilities:
      - {Triggered: {body: {effect: {ExileFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Faithless Looting"
layout: Normal
color_identity: R
faces:
  - name: "Faithless Looting"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 2}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}}
      - {Keyword: {costs: [{Mana: "{2}{R}"}], name: Flashback}}
---
name: "Fake Your Own Death"
layout: Normal
color_identity: B
faces:
  - name: "Fake Your Own Death"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Triggered: {body: {effect: {Sequence: [{Move: [This, {Battlefield: [Tapped, UnderOwner]}]}, {Create: [{Predefined: Treasure}, {N: 1}, []]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Falkenrath Noble"
layout: Normal
color_identity: B
faces:
  - name: "Falkenrath Noble"
    cost: "{3}{B}"
    pt: [2, 2]
    types: "Creature — Noble Vampire"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Fallen Shinobi"
layout: Normal
color_identity: UB
faces:
  - name: "Fallen Shinobi"
    cost: "{3}{U}{B}"
    pt: [5, 4]
    types: "Creature — Ninja Zombie"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{U}{B}"}], name: Ninjutsu}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Other}, {Bind: [0, {Move: [{Top: [{Event: Other}, {N: 2}]}, {Exile: []}]}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {instead: {}}]}}], EndOfTurn]}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Fallowsage"
layout: Normal
color_identity: U
faces:
  - name: "Fallowsage"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Merfolk Wizard"
    abilities:
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {Is: This}, verb: Taps}], per: Event}}
---
name: "False Demise"
layout: Normal
color_identity: U
faces:
  - name: "False Demise"
    cost: "{2}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {Move: [{Event: Subject}, {Battlefield: [{Under: You}]}]}}, on: [{subject: {Is: Attached}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Fanatic of Xenagos"
layout: Normal
color_identity: RG
faces:
  - name: "Fanatic of Xenagos"
    cost: "{1}{R}{G}"
    pt: [3, 3]
    types: "Creature — Centaur Warrior"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Tribute, number: {N: 1}}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Haste}}}], EndOfTurn]}}, intervening: {Not: {ChoseOption: tribute}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Fang, Fearless l'Cie"
layout: Meld
color_identity: B
faces:
  - name: "Fang, Fearless l'Cie"
    cost: "{2}{B}"
    pt: [2, 3]
    types: "Legendary Creature — Human Warrior"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Draw: {N: 1}}, {LoseLife: {N: 1}}]}}, on: [{subject: {And: [{OwnedBy: You}, Card]}, verb: {Moves: {from: Graveyard}}}], once_each_turn: true, per: Batch}}
---
name: "Far // Away"
layout: Split
color_identity: UB
faces:
  - name: "Far"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Keyword: {name: Fuse}}
  - name: "Away"
    cost: "{2}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
      - {Keyword: {name: Fuse}}
---
name: "Farewell"
layout: Normal
color_identity: W
faces:
  - name: "Farewell"
    cost: "{4}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {AtLeast: 1}, modes: [{body: {effect: {Move: [{All: {And: [{In: Battlefield}, {Type: Artifact}]}}, {Exile: []}]}}}, {body: {effect: {Move: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, {Exile: []}]}}}, {body: {effect: {Move: [{All: {And: [{In: Battlefield}, {Type: Enchantment}]}}, {Exile: []}]}}}, {body: {effect: {Move: [{All: {And: [Card, {In: Graveyard}]}}, {Exile: []}]}}}], repeat: Distinct}}}
---
name: "Farideh's Fireball"
layout: Normal
color_identity: R
faces:
  - name: "Farideh's Fireball"
    cost: "{3}{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 5}]}, {Bind: [1, {Roll: 20}]}, {If: [{And: [{Compare: [{Var: 1}, AtLeast, {N: 1}]}, {Compare: [{Var: 1}, AtMost, {N: 9}]}]}, {Damage: [This, {All: Player}, {N: 2}]}, Nothing]}, {If: [{And: [{Compare: [{Var: 1}, AtLeast, {N: 10}]}, {Compare: [{Var: 1}, AtMost, {N: 20}]}]}, {Damage: [This, {All: Opponent}, {N: 2}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}}]}}
---
name: "Farseek"
layout: Normal
color_identity: G
faces:
  - name: "Farseek"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Plains}, {Type: Island}, {Type: Swamp}, {Type: Mountain}]}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}, Shuffle]}}}
---
name: "Fatal Push"
layout: Normal
color_identity: B
faces:
  - name: "Fatal Push"
    cost: "{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {If: [{Compare: [{TimesThisTurn: {subject: {And: [{In: Battlefield}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield}}}}, AtLeast, {N: 1}]}, {If: [{Matches: [{Target: 0}, {ManaValue: [AtMost, {N: 4}]}]}, {Destroy: {Target: 0}}, Nothing]}, {If: [{Matches: [{Target: 0}, {ManaValue: [AtMost, {N: 2}]}]}, {Destroy: {Target: 0}}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Fateful Absence"
layout: Normal
color_identity: W
faces:
  - name: "Fateful Absence"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {Perform: [Investigate, This, {Create: [{Predefined: Clue}, {N: 1}, []]}]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}}]}}
---
name: "Fathom Mage"
layout: Normal
color_identity: UG
faces:
  - name: "Fathom Mage"
    cost: "{2}{U}{G}"
    pt: [1, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Evolve}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {Is: This}, verb: {PutsCounters: "+1/+1"}}], per: Unit}}
---
name: "Fathom Seer"
layout: Normal
color_identity: U
faces:
  - name: "Fathom Seer"
    cost: "{1}{U}"
    pt: [1, 3]
    types: "Creature — Illusion"
    abilities:
      - {Keyword: {costs: [{With: [Return, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: You}]}}}}]}], name: Morph}}
      - {Triggered: {body: {effect: {Draw: {N: 2}}}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Fatigue"
layout: Normal
color_identity: U
faces:
  - name: "Fatigue"
    cost: "{1}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {Sequence: [{Bind: [0, {Select: Actor}]}, {Replace: [{on: {player: {Is: {Var: 0}}, verb: {Begins: Draw}}, rewrites: [{Instead: Nothing}], scope: Battlefield}, Once, Forever]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Favorable Winds"
layout: Normal
color_identity: U
faces:
  - name: "Favorable Winds"
    cost: "{1}{U}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Keyword: Flying}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Feast on the Fallen"
layout: Normal
color_identity: B
faces:
  - name: "Feast on the Fallen"
    cost: "{2}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, intervening: {Exists: {All: {And: [Opponent, {Where: {Compare: [{TimesLastTurn: {player: {Is: Each}, verb: LosesLife}}, AtLeast, {N: 1}]}}]}}}, on: [{verb: {Begins: Upkeep}}], per: Event}}
---
name: "Feaster of Fools"
layout: Normal
color_identity: B
faces:
  - name: "Feaster of Fools"
    cost: "{4}{B}{B}"
    pt: [3, 3]
    types: "Creature — Demon"
    abilities:
      - {Keyword: {name: Convoke}}
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Devour, number: {N: 2}}}
---
name: "Feed the Swarm"
layout: Normal
color_identity: B
faces:
  - name: "Feed the Swarm"
    cost: "{1}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {LoseLife: {ManaValue: {Target: 0}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Enchantment}]}, {ControlledBy: {All: Opponent}}]}}]}}
---
name: "Feldon of the Third Path"
layout: Normal
color_identity: R
faces:
  - name: "Feldon of the Third Path"
    cost: "{1}{R}{R}"
    pt: [2, 3]
    types: "Legendary Creature — Artificer Human"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Create: [{CopyOf: [{Target: 0}, [{AddTypes: Artifact}]]}, {N: 1}, []]}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Haste}}}], Forever]}, {Later: [{body: {effect: {Sacrifice: {Var: 0}}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Mana: "{2}{R}"}, Tap]}}
---
name: "Feldon's Cane"
layout: Normal
faces:
  - name: "Feldon's Cane"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Move: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}, {Library: Shuffled}]}}, costs: [Tap, {With: [Exile, This]}]}}
---
name: "Felidar Retreat"
layout: Normal
color_identity: W
faces:
  - name: "Felidar Retreat"
    cost: "{3}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Create: [{Described: {colors: W, pt: [2, 2], subtype_order: [Cat, Beast], types: "Creature — Beast Cat"}}, {N: 1}, []]}}}, {body: {effect: {Sequence: [{Bind: [2, {Select: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}, {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}, {Apply: [{Var: 2}, [{Gain: {Keyword: {name: Vigilance}}}], EndOfTurn]}]}}}], repeat: Distinct}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Felidar Sovereign"
layout: Normal
color_identity: W
faces:
  - name: "Felidar Sovereign"
    cost: "{4}{W}{W}"
    pt: [4, 6]
    types: "Creature — Beast Cat"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: WinGame}, intervening: {Compare: [{Life: You}, AtLeast, {N: 40}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Fellwar Stone"
layout: Normal
faces:
  - name: "Fellwar Stone"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: {ColorsProducibleBy: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: {All: Opponent}}]}}}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Fencing Ace"
layout: Normal
color_identity: W
faces:
  - name: "Fencing Ace"
    cost: "{1}{W}"
    pt: [1, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {name: DoubleStrike}}
---
name: "Fertile Ground"
layout: Normal
color_identity: G
faces:
  - name: "Fertile Ground"
    cost: "{1}{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Land}]}}}
      - {Triggered: {body: {effect: {By: [{ControllerOf: {Event: Subject}}, {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}]}}, on: [{subject: {Is: Attached}, verb: {TapsForMana: null}}], per: Event}}
---
name: "Fervor"
layout: Normal
color_identity: R
faces:
  - name: "Fervor"
    cost: "{2}{R}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
---
name: "Festergloom"
layout: Normal
color_identity: B
faces:
  - name: "Festergloom"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Color: Black}}]}}, [{Boost: [{N: -1}, {N: -1}]}], EndOfTurn]}}}
---
name: "Field of Reality"
layout: Normal
color_identity: U
faces:
  - name: "Field of Reality"
    cost: "{2}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Rule: {CantBeBlockedBy: {And: [{In: Battlefield}, {Type: Spirit}]}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Move: [This, Hand]}}, costs: [{Mana: "{1}{U}"}]}}
---
name: "Field of Ruin"
layout: Normal
faces:
  - name: "Field of Ruin"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Destroy: {Target: 0}}, {By: [{All: Player}, {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: Actor, zones: [Library]}}]}, {Move: [{Var: 1}, {Battlefield: []}]}, Shuffle]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}, {Not: {Type: Basic}}, {ControlledBy: {All: Opponent}}]}}]}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Field of the Dead"
layout: Normal
faces:
  - name: "Field of the Dead"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Zombie"}}, {N: 1}, []]}}, intervening: {Compare: [{Distinct: [Name, {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}]}, AtLeast, {N: 7}]}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Fiend Hunter"
layout: Normal
color_identity: W
faces:
  - name: "Fiend Hunter"
    cost: "{1}{W}{W}"
    pt: [1, 3]
    types: "Creature — Cleric Human"
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, {Exile: []}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Move: [ExiledWithThis, {Battlefield: [UnderOwner]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Fierce Guardianship"
layout: Normal
color_identity: U
faces:
  - name: "Fierce Guardianship"
    cost: "{2}{U}"
    types: Instant
    abilities:
      - {Cost: {condition: {Exists: {All: {And: [{In: Battlefield}, Commander, {ControlledBy: You}]}}}, kind: Alternative, label: Alternative}}
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Not: {Type: Creature}}]}}]}}
---
name: "Fiery Confluence"
layout: Normal
color_identity: R
faces:
  - name: "Fiery Confluence"
    cost: "{2}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 3}}, modes: [{body: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {N: 1}]}}}, {body: {effect: {Damage: [This, {All: Opponent}, {N: 2}]}}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}}], repeat: Repeatable}}}
---
name: "Fiery Emancipation"
layout: Normal
color_identity: R
faces:
  - name: "Fiery Emancipation"
    cost: "{3}{R}{R}{R}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {other: {Or: [{In: Battlefield}, Player]}, subject: {ControlledBy: You}, verb: {Damages: null}}, rewrites: [{Resize: {Product: [{N: 3}, Event]}}], scope: Battlefield}}
---
name: "Fiery Temper"
layout: Normal
color_identity: R
faces:
  - name: "Fiery Temper"
    cost: "{1}{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Keyword: {costs: [{Mana: "{R}"}], name: Madness}}
---
name: "Fight Rigging"
layout: Normal
color_identity: G
faces:
  - name: "Fight Rigging"
    cost: "{2}{G}"
    types: Enchantment
    abilities:
      - {Keyword: {name: Hideaway, number: {N: 5}}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, {If: [{Exists: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 7}]}, {ControlledBy: You}]}}}, {MayCast: [ExiledWithThis, {AtLeast: 0}, {instead: {}}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Filthy Cur"
layout: Normal
color_identity: B
faces:
  - name: "Filthy Cur"
    cost: "{1}{B}"
    pt: [2, 2]
    types: "Creature — Dog"
    abilities:
      - {Triggered: {body: {effect: {LoseLife: Event}}, on: [{other: {Is: This}, verb: {Damages: null}}], per: Other}}
---
name: "Final Reward"
layout: Normal
color_identity: B
faces:
  - name: "Final Reward"
    cost: "{4}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Finale of Devastation"
layout: Normal
color_identity: G
faces:
  - name: "Finale of Devastation"
    cost: "{X}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {any_of: true, count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [AtMost, X]}]}, of: You, zones: [Library, Graveyard]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, {If: [{And: []}, Shuffle, Nothing]}, {If: [{Compare: [X, AtLeast, {N: 10}]}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [X, X]}, {Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, Nothing]}]}}}
---
name: "Find // Finality"
layout: Split
color_identity: BG
faces:
  - name: "Find"
    cost: "{B/G}{B/G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}}
  - name: "Finality"
    cost: "{4}{B}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{May: {PutCounters: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}}, "+1/+1", {N: 2}]}}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, [{Boost: [{N: -4}, {N: -4}]}], EndOfTurn]}]}}}
---
name: "Fire // Ice"
layout: Split
color_identity: UR
faces:
  - name: "Fire"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Divided: [0, {Damage: [This, Each, Event]}]}, targets: [{count: {Between: [1, 2]}, dividing: {N: 2}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
  - name: "Ice"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Tap: {Target: 0}}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}
---
name: "Fire Magic"
layout: Normal
color_identity: R
faces:
  - name: "Fire Magic"
    cost: "{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {N: 1}]}}, costs: [{Mana: "{0}"}]}, {body: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {N: 2}]}}, costs: [{Mana: "{2}"}]}, {body: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {N: 3}]}}, costs: [{Mana: "{5}"}]}], repeat: Distinct}}}
---
name: "Fire Nation Raider"
layout: Normal
color_identity: R
faces:
  - name: "Fire Nation Raider"
    cost: "{3}{R}"
    pt: [4, 2]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: Clue}, {N: 1}, []]}}, intervening: {Compare: [{TimesThisTurn: {player: {Is: You}, verb: Attacks}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Fire Sages"
layout: Normal
color_identity: R
faces:
  - name: "Fire Sages"
    cost: "{1}{R}"
    pt: [2, 2]
    types: "Creature — Cleric Human"
    abilities:
      - {Keyword: {name: Firebending, number: {N: 1}}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, costs: [{Mana: "{1}{R}{R}"}]}}
---
name: "Fire Whip"
layout: Normal
color_identity: R
faces:
  - name: "Fire Whip"
    cost: "{1}{R}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [Tap]}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Fireblast"
layout: Normal
color_identity: R
faces:
  - name: "Fireblast"
    cost: "{4}{R}{R}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Mountain}]}}}}]}], kind: Alternative, label: Alternative}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Firebolt"
layout: Normal
color_identity: R
faces:
  - name: "Firebolt"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Keyword: {costs: [{Mana: "{4}{R}"}], name: Flashback}}
---
name: "Firebrand Archer"
layout: Normal
color_identity: R
faces:
  - name: "Firebrand Archer"
    cost: "{1}{R}"
    pt: [2, 1]
    types: "Creature — Archer Human"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Not: {Type: Creature}}]}, verb: Casts}], per: Event}}
---
name: "Firebreathing"
layout: Normal
color_identity: R
faces:
  - name: "Firebreathing"
    cost: "{R}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Activated: {body: {effect: {Apply: [Attached, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{R}"}]}}
---
name: "Fireshrieker"
layout: Normal
faces:
  - name: "Fireshrieker"
    cost: "{3}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: DoubleStrike}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Fists of Flame"
layout: Normal
color_identity: R
faces:
  - name: "Fists of Flame"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 1}}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Trample}}}, {Boost: [{TimesThisTurn: {player: {Is: You}, subject: Card, verb: Draws}}, {N: 0}]}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Flame Elemental"
layout: Normal
color_identity: R
faces:
  - name: "Flame Elemental"
    cost: "{2}{R}{R}"
    pt: [3, 2]
    types: "Creature — Elemental"
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {Power: This}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{R}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Flame Jab"
layout: Normal
color_identity: R
faces:
  - name: "Flame Jab"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Keyword: {name: Retrace}}
---
name: "Flame Javelin"
layout: Normal
color_identity: R
faces:
  - name: "Flame Javelin"
    cost: "{2/R}{2/R}{2/R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Flame Rift"
layout: Normal
color_identity: R
faces:
  - name: "Flame Rift"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {All: Player}, {N: 4}]}}}
---
name: "Flame Slash"
layout: Normal
color_identity: R
faces:
  - name: "Flame Slash"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Flame Spill"
layout: Normal
color_identity: R
faces:
  - name: "Flame Spill"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {SpillingDamage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Flamerush Rider"
layout: Normal
color_identity: R
faces:
  - name: "Flamerush Rider"
    cost: "{4}{R}"
    pt: [3, 3]
    types: "Creature — Human Warrior"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, [Tapped, Attacking]]}]}, {Later: [{body: {effect: {Move: [{Var: 0}, {Exile: []}]}}, on: [{verb: {Begins: EndOfCombat}}], per: Event}, EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}{R}{R}"}], name: Dash}}
---
name: "Flameshadow Conjuring"
layout: Normal
color_identity: R
faces:
  - name: "Flameshadow Conjuring"
    cost: "{3}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{R}"}]}]}, {If: [{Done: 0}, {Sequence: [{Bind: [1, {Create: [{CopyOf: [{Event: Subject}, []]}, {N: 1}, []]}]}, {Apply: [{Var: 1}, [{Gain: {Keyword: {name: Haste}}}], Forever]}, {Later: [{body: {effect: {Move: [{Var: 1}, {Exile: []}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, Nothing]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Flametongue Kavu"
layout: Normal
color_identity: R
faces:
  - name: "Flametongue Kavu"
    cost: "{3}{R}"
    pt: [4, 2]
    types: "Creature — Kavu"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Flash Conscription"
layout: Normal
color_identity: WR
faces:
  - name: "Flash Conscription"
    cost: "{5}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Untap: {Target: 0}}, {Apply: [{Target: 0}, [{Control: Actor}], EndOfTurn]}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, {If: [{Compare: [{ManaSpent: [This, White]}, AtLeast, {N: 1}]}, {Apply: [{Target: 0}, [{Gain: {Triggered: {body: {effect: {GainLife: Event}}, on: [{subject: {Is: This}, verb: {Damages: Combat}}], per: Subject}}}], EndOfTurn]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Flash Foliage"
layout: Normal
color_identity: G
faces:
  - name: "Flash Foliage"
    cost: "{2}{G}"
    types: Instant
    abilities:
      - {CastOnly: {And: [{And: [{During: [BeginningOfCombat, EndOfCombat]}, {During: [DeclareBlockers, Cleanup]}]}, {Compare: [{TimesThisTurn: {verb: Attacks}}, AtLeast, {N: 1}]}]}}
      - {Spell: {effect: {Sequence: [{Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Saproling"}}, {N: 1}, [{Blocking: {Target: 0}}]]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Attacking: You}]}}]}}
---
name: "Flaxen Intruder // Welcome Home"
layout: Adventure
color_identity: G
faces:
  - name: "Flaxen Intruder"
    cost: "{G}"
    pt: [1, 2]
    types: "Creature — Berserker Human"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Sacrifice: This}}]}, {If: [{Done: 0}, {Reflexive: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}}, Nothing]}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
  - name: "Welcome Home"
    cost: "{5}{G}{G}"
    types: "Sorcery — Adventure"
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: G, pt: [2, 2], types: "Creature — Bear"}}, {N: 3}, []]}}}
---
name: "Flayer Husk"
layout: Normal
faces:
  - name: "Flayer Husk"
    cost: "{1}"
    types: "Artifact — Equipment"
    abilities:
      - {Keyword: {name: LivingWeapon}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Fleecemane Lion"
layout: Normal
color_identity: WG
faces:
  - name: "Fleecemane Lion"
    cost: "{W}{G}"
    pt: [3, 3]
    types: "Creature — Cat"
    abilities:
      - {Activated: {body: {effect: {If: [{Matches: [This, {And: [Present, {Not: {Status: Monstrous}}]}]}, {Perform: [Monstrosity, This, {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {Becomes: [This, Monstrous]}]}]}, Nothing]}}, costs: [{Mana: "{3}{W}{G}"}]}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Hexproof}}}, {Gain: {Keyword: {name: Indestructible}}}], condition: {Matches: [This, {Status: Monstrous}]}, scope: Battlefield}}
---
name: "Fleshwrither"
layout: Normal
color_identity: B
faces:
  - name: "Fleshwrither"
    cost: "{2}{B}{B}"
    pt: [3, 3]
    types: "Creature — Horror"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{B}{B}"}], name: Transfigure}}
---
name: "Flick a Coin"
layout: Normal
color_identity: R
faces:
  - name: "Flick a Coin"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 1}]}, {Create: [{Predefined: Treasure}, {N: 1}, []]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Flickerwisp"
layout: Normal
color_identity: W
faces:
  - name: "Flickerwisp"
    cost: "{1}{W}{W}"
    pt: [3, 1]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Later: [{body: {effect: {Move: [{Target: 0}, {Battlefield: [UnderOwner]}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Flight"
layout: Normal
color_identity: U
faces:
  - name: "Flight"
    cost: "{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}
---
name: "Fling"
layout: Normal
color_identity: R
faces:
  - name: "Fling"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {Power: {Paid: Sacrifice}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Floodchaser"
layout: Normal
color_identity: U
faces:
  - name: "Floodchaser"
    cost: "{5}{U}"
    pt: [0, 0]
    types: "Creature — Elemental"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 6}]}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{Rule: {CantAttack: {Where: {Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: {ControllerOf: Each}}]}}}}}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{SetTypes: Island}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}, costs: [{Mana: "{U}"}, {RemoveCounters: [This, "+1/+1", {N: 1}]}]}}
---
name: "Fluctuator"
layout: Normal
faces:
  - name: "Fluctuator"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {ControlledBy: You}}, changes: [{Rule: {AbilitiesCost: [{Keyword: Cycling}, {N: -2}]}}], scope: Battlefield}}
---
name: "Flusterstorm"
layout: Normal
color_identity: U
faces:
  - name: "Flusterstorm"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{ControllerOf: {Target: 0}}, {Bind: [1, {MayPay: [{Mana: "{1}"}]}]}]}, {If: [{Not: {Done: 1}}, {Counter: [{Target: 0}, null]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}}]}}
      - {Keyword: {name: Storm}}
---
name: "Fog"
layout: Normal
color_identity: G
faces:
  - name: "Fog"
    cost: "{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Replace: [{on: {verb: {Damages: Combat}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}}}
---
name: "Foggy Bottom Swamp"
layout: Normal
color_identity: BG
faces:
  - name: "Foggy Bottom Swamp"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}", "{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{4}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Foggy Swamp Vinebender"
layout: Normal
color_identity: G
faces:
  - name: "Foggy Swamp Vinebender"
    cost: "{3}{G}"
    pt: [4, 3]
    types: "Creature — Ally Human Plant"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBeBlockedBy: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtMost, {N: 2}]}]}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, costs: [{Waterbend: {N: 5}}], limits: [{If: {TurnOf: You}}]}}
---
name: "Follow the Bodies"
layout: Normal
color_identity: U
faces:
  - name: "Follow the Bodies"
    cost: "{2}{U}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Gravestorm}}
      - {Spell: {effect: {Perform: [Investigate, This, {Create: [{Predefined: Clue}, {N: 1}, []]}]}}}
---
name: "Foot Ninjas"
layout: Normal
color_identity: WB
faces:
  - name: "Foot Ninjas"
    cost: "{4}{W/B}{W/B}"
    pt: [5, 5]
    types: "Creature — Human Ninja"
    abilities:
      - {Keyword: {costs: [{Mana: "{3}{W/B}"}], name: Sneak}}
      - {Triggered: {body: {effect: {GainLife: {N: 3}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Foray of Orcs"
layout: Normal
color_identity: R
faces:
  - name: "Foray of Orcs"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [1, {Sequence: [{If: [{Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Army}, {Type: Creature}, {ControlledBy: Actor}]}}}}, {Create: [{Described: {colors: B, pt: [0, 0], types: "Creature — Army Orc"}}, {N: 1}, []]}, Nothing]}, {Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Army}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, {PutCounters: [{Var: 0}, "+1/+1", {N: 2}]}, {If: [{Matches: [{Var: 0}, {Not: {Type: Orc}}]}, {Apply: [{Var: 0}, [{AddTypes: Orc}], Forever]}, Nothing]}]}]}, {If: [{Done: 1}, {Reflexive: {effect: {Damage: [This, {Target: 0}, {Power: {Var: 0}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}}, Nothing]}]}}}
---
name: "Forbidden Crypt"
layout: Normal
color_identity: B
faces:
  - name: "Forbidden Crypt"
    cost: "{3}{B}{B}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {player: {Is: You}, verb: Draws}, rewrites: [{Instead: {If: [{Exists: {All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}}}, Hand]}, LoseGame]}}], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [Card, {OwnedBy: You}]}, verb: {Moves: {to: Graveyard}}}, rewrites: [{GoesTo: {Exile: []}}], scope: Battlefield}}
---
name: "Forbidding Spirit"
layout: Normal
color_identity: W
faces:
  - name: "Forbidding Spirit"
    cost: "{1}{W}{W}"
    pt: [3, 3]
    types: "Creature — Cleric Spirit"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, [{Rule: {AttackCost: [{Or: [{Is: You}, {And: [{In: Battlefield}, {Type: Planeswalker}, {ControlledBy: You}]}]}, [{Mana: "{2}"}]]}}], YourNextTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Force of Despair"
layout: Normal
color_identity: B
faces:
  - name: "Force of Despair"
    cost: "{1}{B}{B}"
    types: Instant
    abilities:
      - {Cost: {condition: {Not: {TurnOf: You}}, costs: [{With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Color: Black}, {In: Hand}, {OwnedBy: You}]}}}}]}], kind: Alternative, label: Alternative}}
      - {Spell: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}, {ThisTurn: [Subject, {verb: {Moves: {to: Battlefield}}}]}]}}}}}
---
name: "Force of Will"
layout: Normal
color_identity: U
faces:
  - name: "Force of Will"
    cost: "{3}{U}{U}"
    types: Instant
    abilities:
      - {Cost: {costs: [{Life: {N: 1}}, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Color: Blue}, {In: Hand}, {OwnedBy: You}]}}}}]}], kind: Alternative, label: Alternative}}
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Force Spike"
layout: Normal
color_identity: U
faces:
  - name: "Force Spike"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{ControllerOf: {Target: 0}}, {Bind: [1, {MayPay: [{Mana: "{1}"}]}]}]}, {If: [{Not: {Done: 1}}, {Counter: [{Target: 0}, null]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Forced Landing"
layout: Normal
color_identity: G
faces:
  - name: "Forced Landing"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Library: Bottom}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Flying}]}}]}}
---
name: "Forest"
layout: Normal
color_identity: G
faces:
  - name: "Forest"
    types: "Basic Land — Forest"
---
name: "Forgotten Cave"
layout: Normal
color_identity: R
faces:
  - name: "Forgotten Cave"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Keyword: {costs: [{Mana: "{R}"}], name: Cycling}}
---
name: "Forgotten Monument"
layout: Normal
faces:
  - name: "Forgotten Monument"
    types: "Land — Cave"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Cave}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Gain: {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap, {Life: {N: 1}}]}}}], scope: Battlefield}}
---
name: "Foriysian Brigade"
layout: Normal
color_identity: W
faces:
  - name: "Foriysian Brigade"
    cost: "{3}{W}"
    pt: [2, 4]
    types: "Creature — Human Soldier"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {ExtraBlocks: 1}}], scope: Battlefield}}
---
name: "Fork"
layout: Normal
color_identity: R
faces:
  - name: "Fork"
    cost: "{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Copy: {except: [{SetColors: R}], of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}}]}}
---
name: "Forked Bolt"
layout: Normal
color_identity: R
faces:
  - name: "Forked Bolt"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Divided: [0, {Damage: [This, Each, Event]}]}, targets: [{count: {Between: [1, 2]}, dividing: {N: 2}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Forsaken Monument"
layout: Normal
faces:
  - name: "Forsaken Monument"
    cost: "{5}"
    types: "Legendary Artifact"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, Colorless, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {In: Battlefield}, verb: {TapsForMana: Colorless}}], per: Event}}
      - {Triggered: {body: {effect: {GainLife: {N: 2}}}, on: [{player: {Is: You}, subject: {And: [Spell, Colorless]}, verb: Casts}], per: Event}}
---
name: "Fortified Village"
layout: Normal
color_identity: WG
faces:
  - name: "Fortified Village"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{With: [Reveal, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Or: [{Type: Forest}, {Type: Plains}]}, {In: Hand}, {OwnedBy: You}]}}}}]}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}", "{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Fortress Kin-Guard"
layout: Normal
color_identity: W
faces:
  - name: "Fortress Kin-Guard"
    cost: "{1}{W}"
    pt: [1, 2]
    types: "Creature — Dog Soldier"
    abilities:
      - {Triggered: {body: {effect: {If: [{Exists: This}, {By: [{ControllerOf: This}, {If: [{Compare: [{N: 1}, AtLeast, {N: 1}]}, {If: [{Matches: [This, Present]}, {OneOf: [[counters, {PutCounters: [This, "+1/+1", {N: 1}]}], [Spirit, {Create: [{Sized: [{colors: W, pt: [0, 0], types: "Creature — Spirit"}, {N: 1}, {N: 1}]}, {N: 1}, []]}]]}, {Create: [{Sized: [{colors: W, pt: [0, 0], types: "Creature — Spirit"}, {N: 1}, {N: 1}]}, {N: 1}, []]}]}, Nothing]}]}, Nothing]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Foundry Inspector"
layout: Normal
faces:
  - name: "Foundry Inspector"
    cost: "{3}"
    pt: [3, 2]
    types: "Artifact Creature — Construct"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Artifact}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Fountain of Youth"
layout: Normal
faces:
  - name: "Fountain of Youth"
    cost: "{0}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {GainLife: {N: 1}}}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Fractured Identity"
layout: Normal
color_identity: WU
faces:
  - name: "Fractured Identity"
    cost: "{3}{W}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {By: [{All: {And: [Player, {Not: {Is: {ControllerOf: {Target: 0}}}}]}}, {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}}
---
name: "Frantic Search"
layout: Normal
color_identity: U
faces:
  - name: "Frantic Search"
    cost: "{2}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 2}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}, {Untap: {Chosen: {chooser: Actor, count: {UpTo: {N: 3}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}}]}}}
---
name: "Frenzy Sliver"
layout: Normal
color_identity: B
faces:
  - name: "Frenzy Sliver"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Sliver"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Sliver}, {Type: Creature}]}}, changes: [{Gain: {Keyword: {name: Frenzy, number: {N: 1}}}}], scope: Battlefield}}
---
name: "Frogmite"
layout: Normal
faces:
  - name: "Frogmite"
    cost: "{4}"
    pt: [2, 2]
    types: "Artifact Creature — Frog"
    abilities:
      - {Keyword: {name: Affinity, quality: {And: [{In: Battlefield}, {Type: Artifact}]}}}
---
name: "Frontline Heroism"
layout: Normal
color_identity: R
faces:
  - name: "Frontline Heroism"
    cost: "{2}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Haste}}], colors: R, pt: [1, 1], types: "Creature — Soldier"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Create: [{Described: {abilities: [{Keyword: {name: Haste}}], colors: R, pt: [1, 1], types: "Creature — Soldier"}}, {N: 1}, []]}]}, {Copy: {of: {Event: Subject}, targets: {EachOf: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Var: 0}}}}, times: {N: 1}}}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {TargetsOnly: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, verb: Casts}], per: Event}}
---
name: "Frontline Rush"
layout: Normal
color_identity: WR
faces:
  - name: "Frontline Rush"
    cost: "{W}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Goblin"}}, {N: 2}, []]}}}, {body: {effect: {Apply: [{Target: 0}, [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}], repeat: Distinct}}}
---
name: "Frost Breath"
layout: Normal
color_identity: U
faces:
  - name: "Frost Breath"
    cost: "{2}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Tap: {Target: 0}}, {Apply: [{Target: 0}, [{Rule: DoesntUntap}], NextUntapStep]}]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Frost Giant"
layout: Normal
color_identity: R
faces:
  - name: "Frost Giant"
    cost: "{3}{R}{R}{R}"
    pt: [4, 4]
    types: "Creature — Giant"
    abilities:
      - {Keyword: {name: Rampage, number: {N: 2}}}
---
name: "Frostboil Snarl"
layout: Normal
color_identity: UR
faces:
  - name: "Frostboil Snarl"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{With: [Reveal, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Or: [{Type: Island}, {Type: Mountain}]}, {In: Hand}, {OwnedBy: You}]}}}}]}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}", "{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Frostveil Ambush"
layout: Normal
color_identity: U
faces:
  - name: "Frostveil Ambush"
    cost: "{3}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Tap: {Target: 0}}, {Apply: [{Target: 0}, [{Rule: DoesntUntap}], NextUntapStep]}]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Cycling}}
---
name: "Frostweb Spider"
layout: Normal
color_identity: G
faces:
  - name: "Frostweb Spider"
    cost: "{2}{G}"
    pt: [1, 3]
    types: "Snow Creature — Spider"
    abilities:
      - {Keyword: {name: Reach}}
      - {Triggered: {body: {effect: {Later: [{body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{verb: {Begins: EndOfCombat}}], per: Event}, EndOfTurn]}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Flying}]}, subject: {Is: This}, verb: Blocks}], per: Event}}
---
name: "Fruit of Tizerus"
layout: Normal
color_identity: B
faces:
  - name: "Fruit of Tizerus"
    cost: "{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {LoseLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
      - {Keyword: {costs: [{Mana: "{3}{B}"}, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [Card, {Not: {Is: This}}, {In: Graveyard}, {OwnedBy: You}]}}}}]}], name: Escape}}
---
name: "Fumigate"
layout: Normal
color_identity: W
faces:
  - name: "Fumigate"
    cost: "{3}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}]}, {GainLife: {Count: {Matching: [{Var: 0}, {Type: Creature}]}}}]}}}
---
name: "Funeral Charm"
layout: Normal
color_identity: B
faces:
  - name: "Funeral Charm"
    cost: "{B}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}, {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: -1}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}, {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Landwalk, quality: {Type: Swamp}}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}], repeat: Distinct}}}
---
name: "Fungusaur"
layout: Normal
color_identity: G
faces:
  - name: "Fungusaur"
    cost: "{3}{G}"
    pt: [2, 2]
    types: "Creature — Dinosaur Fungus"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{other: {Is: This}, verb: {Damages: null}}], per: Other}}
---
name: "Furious Spinesplitter"
layout: Normal
color_identity: RG
faces:
  - name: "Furious Spinesplitter"
    cost: "{2}{R/G}{R/G}"
    pt: [3, 3]
    types: "Creature — Ogre Warrior"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {Count: {All: {And: [Opponent, {Where: {Compare: [{TotalThisTurn: {other: {Is: Each}, verb: {Damages: null}}}, AtLeast, {N: 1}]}}]}}}]}}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Furnace Dragon"
layout: Normal
color_identity: R
faces:
  - name: "Furnace Dragon"
    cost: "{6}{R}{R}{R}"
    pt: [5, 5]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Affinity, quality: {And: [{In: Battlefield}, {Type: Artifact}]}}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Move: [{All: {And: [{In: Battlefield}, {Type: Artifact}]}}, {Exile: []}]}}, intervening: {Matches: [This, {And: [{WasCast: Hand}, {OwnedBy: You}]}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Furnace of Rath"
layout: Normal
color_identity: R
faces:
  - name: "Furnace of Rath"
    cost: "{1}{R}{R}{R}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {other: {Or: [{In: Battlefield}, Player]}, verb: {Damages: null}}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
---
name: "Furnace Whelp"
layout: Normal
color_identity: R
faces:
  - name: "Furnace Whelp"
    cost: "{2}{R}{R}"
    pt: [2, 2]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{R}"}]}}
---
name: "Furtive Homunculus"
layout: Normal
color_identity: U
faces:
  - name: "Furtive Homunculus"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Homunculus"
    abilities:
      - {Keyword: {name: Skulk}}
---
name: "Fusion Elemental"
layout: Normal
color_identity: WUBRG
faces:
  - name: "Fusion Elemental"
    cost: "{W}{U}{B}{R}{G}"
    pt: [8, 8]
    types: "Creature — Elemental"
---
name: "Future Sight"
layout: Normal
color_identity: U
faces:
  - name: "Future Sight"
    cost: "{2}{U}{U}{U}"
    types: Enchantment
    abilities:
      - {Static: {affects: You, changes: [{Rule: RevealsTopOfLibrary}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {}]}}, {Rule: {MayPlay: [{And: [{In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {spells_only: true}]}}], scope: Battlefield}}
---
name: "Fyndhorn Elves"
layout: Normal
color_identity: G
faces:
  - name: "Fyndhorn Elves"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Druid Elf"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
