---
name: "Cabal Coffers"
layout: Normal
color_identity: B
faces:
  - name: "Cabal Coffers"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}"]}, times: {Count: {All: {And: [{In: Battlefield}, {Type: Swamp}, {ControlledBy: You}]}}}}}}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Cabal Shrine"
layout: Normal
color_identity: B
faces:
  - name: "Cabal Shrine"
    cost: "{1}{B}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {By: [{Event: Player}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {Count: {All: {And: [Card, {In: Graveyard}, {Shares: [Name, {Event: Subject}]}]}}}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, on: [{player: Player, subject: Spell, verb: Casts}], per: Event}}
---
name: "Cabal Surgeon"
layout: Normal
color_identity: B
faces:
  - name: "Cabal Surgeon"
    cost: "{2}{B}{B}"
    pt: [2, 1]
    types: "Creature — Human Minion"
    abilities:
      - {Activated: {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Mana: "{2}{B}{B}"}, Tap, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}}}]}]}}
---
name: "Cackling Counterpart"
layout: Normal
color_identity: U
faces:
  - name: "Cackling Counterpart"
    cost: "{1}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}
      - {Keyword: {costs: [{Mana: "{5}{U}{U}"}], name: Flashback}}
---
name: "Cackling Slasher"
layout: Normal
color_identity: B
faces:
  - name: "Cackling Slasher"
    cost: "{3}{B}"
    pt: [3, 3]
    types: "Creature — Assassin Human"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Replacement: {condition: {Compare: [{TimesThisTurn: {subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}}, AtLeast, {N: 1}]}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 1}]}}], scope: Battlefield}}
---
name: "Calciderm"
layout: Normal
color_identity: W
faces:
  - name: "Calciderm"
    cost: "{2}{W}{W}"
    pt: [5, 5]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Shroud}}
      - {Keyword: {name: Vanishing, number: {N: 4}}}
---
name: "Call the Coppercoats"
layout: Normal
color_identity: W
faces:
  - name: "Call the Coppercoats"
    cost: "{2}{W}"
    types: Instant
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {More: ["{1}{W}", {If: [{Compare: [{Count: {All: {Where: {Matches: [This, {Targets: {Is: Each}}]}}}}, AtLeast, {N: 1}]}, {Sum: [{Count: {All: {Where: {Matches: [This, {Targets: {Is: Each}}]}}}}, {N: -1}]}, {N: 0}]}]}}}], scope: Everywhere}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {Create: [{Described: {colors: W, pt: [1, 1], subtype_order: [Human, Soldier], types: "Creature — Human Soldier"}}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {Target: 0}}]}}}, []]}]}, targets: [{count: {AtLeast: 0}, filter: Opponent}]}}
---
name: "Call to Mind"
layout: Normal
color_identity: U
faces:
  - name: "Call to Mind"
    cost: "{2}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Caltrops"
layout: Normal
faces:
  - name: "Caltrops"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Event: Subject}, {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: Attacks}], per: Event}}
---
name: "Cancel"
layout: Normal
color_identity: U
faces:
  - name: "Cancel"
    cost: "{1}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Candy Trail"
layout: Normal
faces:
  - name: "Candy Trail"
    cost: "{1}"
    types: "Artifact — Clue Food"
    abilities:
      - {Triggered: {body: {effect: {Scry: {N: 2}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{GainLife: {N: 3}}, {Draw: {N: 1}}]}}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Cankerbloom"
layout: Normal
color_identity: G
faces:
  - name: "Cankerbloom"
    cost: "{1}{G}"
    pt: [3, 2]
    types: "Creature — Fungus Phyrexian"
    abilities:
      - {Activated: {body: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}}, {body: {effect: Proliferate}}], repeat: Distinct}}, costs: [{Mana: "{1}"}, {With: [Sacrifice, This]}]}}
---
name: "Canopy Gargantuan"
layout: Normal
color_identity: G
faces:
  - name: "Canopy Gargantuan"
    cost: "{5}{G}{G}"
    pt: [7, 7]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Ward}}
      - {Triggered: {body: {effect: {ForEach: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, {PutCounters: [Each, "+1/+1", {Toughness: Each}]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Canopy Vista"
layout: Normal
color_identity: WG
faces:
  - name: "Canopy Vista"
    types: "Land — Forest Plains"
    abilities:
      - {Replacement: {condition: {Not: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {Type: Basic}, {ControlledBy: You}]}}}, AtLeast, {N: 2}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Caprichrome"
layout: Normal
color_identity: W
faces:
  - name: "Caprichrome"
    cost: "{3}{W}"
    pt: [2, 2]
    types: "Artifact Creature — Goat"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Devour, number: {N: 1}, quality: {Type: Artifact}}}
---
name: "Captain Lannery Storm"
layout: Normal
color_identity: R
faces:
  - name: "Captain Lannery Storm"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Legendary Creature — Human Pirate"
    abilities:
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Treasure}]}, verb: Sacrifices}], per: Event}}
---
name: "Caravan Escort"
layout: Leveler
color_identity: W
faces:
  - name: "Caravan Escort"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}"}], name: LevelUp}}
      - {Static: {affects: This, changes: [{SetPower: {N: 2}}, {SetToughness: {N: 2}}], condition: {And: [{Compare: [{Counters: [This, level]}, AtLeast, {N: 1}]}, {Compare: [{Counters: [This, level]}, AtMost, {N: 4}]}]}, scope: Battlefield}}
      - {Static: {affects: This, changes: [{SetPower: {N: 5}}, {SetToughness: {N: 5}}], condition: {Compare: [{Counters: [This, level]}, AtLeast, {N: 5}]}, scope: Battlefield}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: FirstStrike}}}], condition: {Compare: [{Counters: [This, level]}, AtLeast, {N: 5}]}, scope: Battlefield}}
---
name: "Caretaker's Talent"
layout: Class
color_identity: W
faces:
  - name: "Caretaker's Talent"
    cost: "{2}{W}"
    types: "Enchantment — Class"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, Token, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], once_each_turn: true, per: Batch}}
      - {Activated: {body: {effect: {SetClassLevel: 2}}, costs: [{Mana: "{W}"}], limits: [{If: {Compare: [ClassLevel, Equal, {N: 1}]}}, Sorcery]}}
      - {Static: {affects: This, changes: [{Gain: {Triggered: {body: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, Token, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {ReachesLevel: 2}}], per: Event}}}], condition: {Compare: [ClassLevel, AtLeast, {N: 2}]}, scope: Battlefield}}
      - {Activated: {body: {effect: {SetClassLevel: 3}}, costs: [{Mana: "{3}{W}"}], limits: [{If: {Compare: [ClassLevel, Equal, {N: 2}]}}, Sorcery]}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, Token, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}], condition: {Compare: [ClassLevel, AtLeast, {N: 3}]}, scope: Battlefield}}
---
name: "Carnage Tyrant"
layout: Normal
color_identity: G
faces:
  - name: "Carnage Tyrant"
    cost: "{4}{G}{G}"
    pt: [7, 6]
    types: "Creature — Dinosaur"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Hexproof}}
---
name: "Carom"
layout: Normal
color_identity: W
faces:
  - name: "Carom"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Replace: [{on: {other: {Is: {Target: 0}}, verb: {Damages: null}}, rewrites: [{Redirect: {Target: 1}}], scope: Battlefield}, {Damage: {N: 1}}, EndOfTurn]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: {Target: 0}}}]}}]}}
---
name: "Carrion Feeder"
layout: Normal
color_identity: B
faces:
  - name: "Carrion Feeder"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Zombie"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Carth the Lion"
layout: Normal
color_identity: BG
faces:
  - name: "Carth the Lion"
    cost: "{2}{B}{G}"
    pt: [3, 5]
    types: "Legendary Creature — Human Warrior"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 7}]}}]}, {May: {Sequence: [{Bind: [2, {Reveal: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Type: Planeswalker}]}]}}}}]}, {Move: [{Var: 2}, Hand]}]}}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, {Library: BottomAtRandom}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {And: [{In: Battlefield}, {Type: Planeswalker}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Planeswalker}, {ControlledBy: You}]}}, changes: [{Rule: {ExtraLoyalty: 1}}], scope: Battlefield}}
---
name: "Castle"
layout: Normal
color_identity: W
faces:
  - name: "Castle"
    cost: "{3}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 0}, {N: 2}]}], scope: Battlefield}}
---
name: "Castle Locthwain"
layout: Normal
color_identity: B
faces:
  - name: "Castle Locthwain"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Swamp}, {ControlledBy: You}]}}}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 1}}, {LoseLife: {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}]}}, costs: [{Mana: "{1}{B}{B}"}, Tap]}}
---
name: "Casualties of War"
layout: Normal
color_identity: BG
faces:
  - name: "Casualties of War"
    cost: "{2}{B}{B}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {AtLeast: 1}, modes: [{body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Planeswalker}]}}]}}], repeat: Distinct}}}
---
name: "Cat Burglar"
layout: Normal
color_identity: B
faces:
  - name: "Cat Burglar"
    cost: "{3}{B}"
    pt: [2, 2]
    types: "Creature — Kor Minion Rogue"
    abilities:
      - {Activated: {body: {effect: {By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Mana: "{2}{B}"}, Tap], limits: [Sorcery]}}
---
name: "Catalog"
layout: Normal
color_identity: U
faces:
  - name: "Catalog"
    cost: "{2}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 2}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}}
---
name: "Cathars' Crusade"
layout: Normal
color_identity: W
faces:
  - name: "Cathars' Crusade"
    cost: "{3}{W}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Cathartic Reunion"
layout: Normal
color_identity: R
faces:
  - name: "Cathartic Reunion"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Cost: {costs: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Draw: {N: 3}}}}
---
name: "Cauldron Haze"
layout: Normal
color_identity: WB
faces:
  - name: "Cauldron Haze"
    cost: "{1}{W/B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Persist}}}], EndOfTurn]}]}, targets: [{count: {AtLeast: 0}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Caustic Exhale"
layout: Normal
color_identity: B
faces:
  - name: "Caustic Exhale"
    cost: "{B}"
    types: Instant
    abilities:
      - {Cost: {costs: [{OneOf: [[behold, [{With: [Reveal, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{Type: Dragon}, {Or: [{And: [{In: Battlefield}, {ControlledBy: You}]}, {And: [{In: Hand}, {OwnedBy: You}]}]}]}}}}]}]], [pay, [{Mana: "{1}"}]]]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: -3}, {N: -3}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Cave Tiger"
layout: Normal
color_identity: G
faces:
  - name: "Cave Tiger"
    cost: "{2}{G}"
    pt: [2, 2]
    types: "Creature — Cat"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, on: [{other: {Is: This}, subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: Blocks}], per: Event}}
---
name: "Cavern of Souls"
layout: Normal
faces:
  - name: "Cavern of Souls"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, only_for: {spell_gains: [{Rule: CantBeCountered}], spells: {And: [Spell, {Type: Creature}, ChosenType]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Caverns of Despair"
layout: Normal
color_identity: R
faces:
  - name: "Caverns of Despair"
    cost: "{2}{R}{R}"
    types: "World Enchantment"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {AttackerLimit: [Any, 2]}}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {BlockerLimit: 2}}], scope: Battlefield}}
---
name: "Celebrate the Harvest"
layout: Normal
color_identity: G
faces:
  - name: "Celebrate the Harvest"
    cost: "{3}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {UpTo: {Distinct: [Power, {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}, Shuffle]}}}
---
name: "Centaur Courser"
layout: Normal
color_identity: G
faces:
  - name: "Centaur Courser"
    cost: "{2}{G}"
    pt: [3, 3]
    types: "Creature — Centaur Warrior"
---
name: "Cephalid Inkmage"
layout: Normal
color_identity: U
faces:
  - name: "Cephalid Inkmage"
    cost: "{2}{U}"
    pt: [2, 2]
    types: "Creature — Octopus Wizard"
    abilities:
      - {Triggered: {body: {effect: {Surveil: {N: 3}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: This, changes: [{Rule: {CantBeBlockedBy: Any}}], condition: {Compare: [{Count: {All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}}, AtLeast, {N: 7}]}, scope: Battlefield}}
---
name: "Cephalopod Sentry"
layout: Normal
color_identity: WU
faces:
  - name: "Cephalopod Sentry"
    cost: "{2}{W}{U}"
    pt: [0, 5]
    types: "Artifact Creature — Phyrexian Squid"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}}], scope: Defining}}
---
name: "Cerulean Wisps"
layout: Normal
color_identity: U
faces:
  - name: "Cerulean Wisps"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{SetColors: U}], EndOfTurn]}, {Untap: {Target: 0}}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Chain Reaction"
layout: Normal
color_identity: R
faces:
  - name: "Chain Reaction"
    cost: "{2}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {Count: {All: {And: [{Type: Creature}, {In: Battlefield}]}}}]}}}
---
name: "Chalice of the Void"
layout: Normal
faces:
  - name: "Chalice of the Void"
    cost: "{X}{X}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: [charge, X]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Counter: [{Event: Subject}, null]}}, on: [{player: Player, subject: {And: [Spell, {ManaValue: [Equal, {Counters: [This, charge]}]}]}, verb: Casts}], per: Event}}
---
name: "Chameleon Colossus"
layout: Normal
color_identity: G
faces:
  - name: "Chameleon Colossus"
    cost: "{2}{G}{G}"
    pt: [4, 4]
    types: "Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Keyword: {name: Protection, quality: {Color: Black}}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{AtLeastZero: {Power: This}}, {AtLeastZero: {Power: This}}]}], EndOfTurn]}}, costs: [{Mana: "{2}{G}{G}"}]}}
---
name: "Champion of Lambholt"
layout: Normal
color_identity: G
faces:
  - name: "Champion of Lambholt"
    cost: "{1}{G}{G}"
    pt: [1, 1]
    types: "Creature — Human Warrior"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [Less, {Power: This}]}]}}, changes: [{Rule: {CantBlock: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Champion's Helm"
layout: Normal
faces:
  - name: "Champion's Helm"
    cost: "{3}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}], scope: Battlefield}}
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Hexproof}}}], condition: {Matches: [Attached, {Type: Legendary}]}, scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip}}
---
name: "Chance Encounter"
layout: Normal
color_identity: R
faces:
  - name: "Chance Encounter"
    cost: "{2}{R}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, luck, {N: 1}]}}, on: [{player: {Is: You}, verb: WinsFlip}], per: Event}}
      - {Triggered: {body: {effect: WinGame}, intervening: {Matches: [This, {Where: {Compare: [{Counters: [Each, luck]}, AtLeast, {N: 10}]}}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Chance-Met Elves"
layout: Normal
color_identity: G
faces:
  - name: "Chance-Met Elves"
    cost: "{2}{G}"
    pt: [3, 2]
    types: "Creature — Elf Warrior"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{player: {Is: You}, verb: {Performs: Scry}}], once_each_turn: true, per: Event}}
---
name: "Chandra's Ignition"
layout: Normal
color_identity: R
faces:
  - name: "Chandra's Ignition"
    cost: "{3}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [{Target: 0}, {Union: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: {Target: 0}}}]}}, {All: Opponent}]}, {Power: {Target: 0}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}
---
name: "Chandra, Flameshaper"
layout: Normal
color_identity: R
faces:
  - name: "Chandra, Flameshaper"
    cost: "{5}{R}{R}"
    loyalty: 6
    types: "Legendary Planeswalker — Chandra"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{AddMana: {mana: {Listed: ["{R}{R}{R}"]}, times: {N: 1}}}, {Bind: [1, {Move: [{Top: [You, {N: 3}]}, {Exile: []}]}]}, {Bind: [2, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 1}, Present]}}}}]}, {Apply: [{Var: 2}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfTurn]}]}}, costs: [{Loyalty: {N: 2}}]}}
      - {Activated: {body: {effect: {Create: [{CopyOf: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}, {Gain: {Triggered: {body: {effect: {Sacrifice: This}}, on: [{verb: {Begins: End}}], per: Event}}}]]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Divided: [0, {Damage: [This, Each, Event]}]}, targets: [{count: {AtLeast: 0}, dividing: {N: 8}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}}]}, costs: [{Loyalty: {N: -4}}]}}
---
name: "Chandra, Torch of Defiance"
layout: Normal
color_identity: R
faces:
  - name: "Chandra, Torch of Defiance"
    cost: "{2}{R}{R}"
    loyalty: 4
    types: "Legendary Planeswalker — Chandra"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 1}]}, {Exile: []}]}]}, {Bind: [1, {MayCast: [{Var: 0}, {AtLeast: 0}, {spells_only: true}]}]}, {If: [{Not: {Done: 1}}, {Damage: [This, {All: Opponent}, {N: 2}]}, Nothing]}]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}{R}"]}, times: {N: 1}}}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Loyalty: {N: -3}}]}}
      - {Activated: {body: {effect: {Emblem: [{Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 5}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{player: {Is: You}, subject: Spell, verb: Casts}], per: Event}}]}}, costs: [{Loyalty: {N: -7}}]}}
---
name: "Changeling Hero"
layout: Normal
color_identity: W
faces:
  - name: "Changeling Hero"
    cost: "{4}{W}"
    pt: [4, 4]
    types: "Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Keyword: {name: Champion, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Keyword: {name: Lifelink}}
---
name: "Changeling Titan"
layout: Normal
color_identity: G
faces:
  - name: "Changeling Titan"
    cost: "{4}{G}"
    pt: [7, 7]
    types: "Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Keyword: {name: Champion, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
---
name: "Chaotic Strike"
layout: Normal
color_identity: R
faces:
  - name: "Chaotic Strike"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {CastOnly: {And: [{And: [{During: [BeginningOfCombat, EndOfCombat]}, {During: [DeclareBlockers, Cleanup]}]}, {Compare: [{TimesThisTurn: {verb: Attacks}}, AtLeast, {N: 1}]}]}}
      - {Spell: {effect: {Sequence: [{Bind: [0, FlipCoin]}, {If: [{Done: 0}, {Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}, Nothing]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Chapel Geist"
layout: Normal
color_identity: W
faces:
  - name: "Chapel Geist"
    cost: "{1}{W}{W}"
    pt: [2, 3]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Chaplain's Blessing"
layout: Normal
color_identity: W
faces:
  - name: "Chaplain's Blessing"
    cost: "{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {GainLife: {N: 5}}}}
---
name: "Charging Strifeknight"
layout: Normal
color_identity: R
faces:
  - name: "Charging Strifeknight"
    cost: "{2}{R}"
    pt: [3, 3]
    types: "Creature — Knight Spirit"
    abilities:
      - {Keyword: {name: Haste}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [Tap, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Charity Extractor"
layout: Normal
color_identity: B
faces:
  - name: "Charity Extractor"
    cost: "{3}{B}"
    pt: [1, 5]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Lifelink}}
---
name: "Charming Prince"
layout: Normal
color_identity: W
faces:
  - name: "Charming Prince"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Human Noble"
    abilities:
      - {Triggered: {body: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Scry: {N: 2}}}}, {body: {effect: {GainLife: {N: 3}}}}, {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Later: [{body: {effect: {Move: [{Target: 0}, {Battlefield: [{Under: You}]}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {OwnedBy: You}, {Not: {Is: This}}]}}]}}], repeat: Distinct}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Chasm Skulker"
layout: Normal
color_identity: U
faces:
  - name: "Chasm Skulker"
    cost: "{2}{U}"
    pt: [1, 1]
    types: "Creature — Horror Squid"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{player: {Is: You}, subject: Card, verb: Draws}], per: Event}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Landwalk, quality: {Type: Island}}}], colors: U, pt: [1, 1], types: "Creature — Squid"}}, {Counters: [This, "+1/+1"]}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Chatterfang, Squirrel General"
layout: Normal
color_identity: BG
faces:
  - name: "Chatterfang, Squirrel General"
    cost: "{2}{G}"
    pt: [3, 3]
    types: "Legendary Creature — Squirrel Warrior"
    abilities:
      - {Keyword: {name: Landwalk, quality: {Type: Forest}}}
      - {Replacement: {on: {player: {Is: You}, verb: Creates}, rewrites: [{AddTokens: [{Described: {colors: G, pt: [1, 1], types: "Creature — Squirrel"}}, Event]}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Boost: [X, {Product: [{N: -1}, X]}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{B}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: X}, from: {All: {And: [{In: Battlefield}, {Type: Squirrel}]}}}}]}]}}
---
name: "Child of Night"
layout: Normal
color_identity: B
faces:
  - name: "Child of Night"
    cost: "{1}{B}"
    pt: [2, 1]
    types: "Creature — Vampire"
    abilities:
      - {Keyword: {name: Lifelink}}
---
name: "Chilling Apparition"
layout: Normal
color_identity: B
faces:
  - name: "Chilling Apparition"
    cost: "{2}{B}"
    pt: [1, 1]
    types: "Creature — Spirit"
    abilities:
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{B}"}]}}
      - {Triggered: {body: {effect: {By: [{Event: Other}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Chimeric Staff"
layout: Normal
faces:
  - name: "Chimeric Staff"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{AddTypes: "Artifact Creature"}, {SetTypes: Construct}, {SetPower: X}, {SetToughness: X}], EndOfTurn]}}, costs: [{Mana: "{X}"}]}}
---
name: "Choked Estuary"
layout: Normal
color_identity: UB
faces:
  - name: "Choked Estuary"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{With: [Reveal, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Or: [{Type: Island}, {Type: Swamp}]}, {In: Hand}, {OwnedBy: You}]}}}}]}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}", "{B}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Chord of Calling"
layout: Normal
color_identity: G
faces:
  - name: "Chord of Calling"
    cost: "{X}{G}{G}{G}"
    types: Instant
    abilities:
      - {Keyword: {name: Convoke}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [AtMost, X]}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}}
---
name: "Chromatic Lantern"
layout: Normal
faces:
  - name: "Chromatic Lantern"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}, changes: [{Gain: {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Chromatic Orrery"
layout: Normal
faces:
  - name: "Chromatic Orrery"
    cost: "{7}"
    types: "Legendary Artifact"
    abilities:
      - {Static: {affects: You, changes: [{Rule: SpendsAsAnyColor}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}{C}{C}{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Draw: {Distinct: [Color, {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}]}}}, costs: [{Mana: "{5}"}, Tap]}}
---
name: "Chrome Mox"
layout: Normal
faces:
  - name: "Chrome Mox"
    cost: "{0}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Not: {Type: Artifact}}, {Not: {Type: Land}}, {In: Hand}, {OwnedBy: You}]}}}}, {Exile: []}]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: {ColorsOf: ExiledWithThis}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Circle of Protection: Blue"
layout: Normal
color_identity: W
faces:
  - name: "Circle of Protection: Blue"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Union: [{All: {Or: [{In: Battlefield}, Spell]}}, {SourceOf: {All: {Or: [ActivatedAbility, TriggeredAbility]}}}]}, {Color: Blue}]}}}}]}, {Replace: [{on: {other: {Is: You}, subject: {And: [{Color: Blue}, {Is: {Var: 0}}]}, verb: {Damages: null}}, rewrites: [{Prevent: null}], scope: Battlefield}, Once, EndOfTurn]}]}}, costs: [{Mana: "{1}"}]}}
---
name: "Circle of Protection: Red"
layout: Normal
color_identity: W
faces:
  - name: "Circle of Protection: Red"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Union: [{All: {Or: [{In: Battlefield}, Spell]}}, {SourceOf: {All: {Or: [ActivatedAbility, TriggeredAbility]}}}]}, {Color: Red}]}}}}]}, {Replace: [{on: {other: {Is: You}, subject: {And: [{Color: Red}, {Is: {Var: 0}}]}, verb: {Damages: null}}, rewrites: [{Prevent: null}], scope: Battlefield}, Once, EndOfTurn]}]}}, costs: [{Mana: "{1}"}]}}
---
name: "Circle of the Moon Druid"
layout: Normal
color_identity: G
faces:
  - name: "Circle of the Moon Druid"
    cost: "{2}{G}"
    pt: [2, 4]
    types: "Creature — Druid Elf Human"
    abilities:
      - {Static: {affects: This, changes: [{SetTypes: Bear}, {SetPower: {N: 4}}, {SetToughness: {N: 2}}], condition: {TurnOf: You}, scope: Battlefield}}
---
name: "Citadel Siege"
layout: Normal
color_identity: W
faces:
  - name: "Citadel Siege"
    cost: "{2}{W}{W}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {Option: [khans, dragons]}}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{Gain: {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}}], condition: {ChoseOption: khans}, scope: Battlefield}}
      - {Static: {affects: This, changes: [{Gain: {Triggered: {body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {Event: Player}}]}}]}, on: [{player: Opponent, verb: {Begins: BeginningOfCombat}}], per: Event}}}], condition: {ChoseOption: dragons}, scope: Battlefield}}
---
name: "Citanul Hierophants"
layout: Normal
color_identity: G
faces:
  - name: "Citanul Hierophants"
    cost: "{3}{G}"
    pt: [3, 2]
    types: "Creature — Druid Human"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}}], scope: Battlefield}}
---
name: "City of Brass"
layout: Normal
faces:
  - name: "City of Brass"
    types: Land
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, You, {N: 1}]}}, on: [{subject: {Is: This}, verb: Taps}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Clash of Wills"
layout: Normal
color_identity: U
faces:
  - name: "Clash of Wills"
    cost: "{X}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{ControllerOf: {Target: 0}}, {Bind: [1, {MayPay: [{Mana: "{X}"}]}]}]}, {If: [{Not: {Done: 1}}, {Counter: [{Target: 0}, null]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Clergy of the Holy Nimbus"
layout: Normal
color_identity: W
faces:
  - name: "Clergy of the Holy Nimbus"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: Destroys}, rewrites: [{Instead: {Regenerate: {Event: Subject}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [This, [{Rule: CantBeRegenerated}], EndOfTurn]}}, costs: [{Mana: "{1}"}], limits: [Opponents]}}
---
name: "Cleric Class"
layout: Class
color_identity: W
faces:
  - name: "Cleric Class"
    cost: "{W}"
    types: "Enchantment — Class"
    abilities:
      - {Replacement: {on: {player: {Is: You}, verb: GainsLife}, rewrites: [{Resize: {Sum: [Event, {N: 1}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {SetClassLevel: 2}}, costs: [{Mana: "{3}{W}"}], limits: [{If: {Compare: [ClassLevel, Equal, {N: 1}]}}, Sorcery]}}
      - {Static: {affects: This, changes: [{Gain: {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{player: {Is: You}, verb: GainsLife}], per: Event}}}], condition: {Compare: [ClassLevel, AtLeast, {N: 2}]}, scope: Battlefield}}
      - {Activated: {body: {effect: {SetClassLevel: 3}}, costs: [{Mana: "{4}{W}"}], limits: [{If: {Compare: [ClassLevel, Equal, {N: 2}]}}, Sorcery]}}
      - {Static: {affects: This, changes: [{Gain: {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Target: 0}, {Battlefield: []}]}]}, {GainLife: {Toughness: {Var: 0}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {ReachesLevel: 3}}], per: Event}}}], condition: {Compare: [ClassLevel, AtLeast, {N: 3}]}, scope: Battlefield}}
---
name: "Clive's Hideaway"
layout: Normal
faces:
  - name: "Clive's Hideaway"
    types: "Land — Town"
    abilities:
      - {Keyword: {name: Hideaway, number: {N: 4}}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {If: [{Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Type: Legendary}, {ControlledBy: You}]}}}, AtLeast, {N: 4}]}, {MayCast: [ExiledWithThis, {AtLeast: 0}, {instead: {}}]}, Nothing]}}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Cloakwood Swarmkeeper"
layout: Normal
color_identity: G
faces:
  - name: "Cloakwood Swarmkeeper"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Elf Ranger"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, Token, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Batch}}
---
name: "Clone"
layout: Normal
color_identity: U
faces:
  - name: "Clone"
    cost: "{3}{U}"
    pt: [0, 0]
    types: "Creature — Shapeshifter"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Creature}, {In: Battlefield}]}, [], []]}], scope: Battlefield}}
---
name: "Cloudblazer"
layout: Normal
color_identity: WU
faces:
  - name: "Cloudblazer"
    cost: "{3}{W}{U}"
    pt: [2, 2]
    types: "Creature — Human Scout"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{GainLife: {N: 2}}, {Draw: {N: 2}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Cloudfin Raptor"
layout: Normal
color_identity: U
faces:
  - name: "Cloudfin Raptor"
    cost: "{U}"
    pt: [0, 1]
    types: "Creature — Bird Mutant"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Evolve}}
---
name: "Cloudshift"
layout: Normal
color_identity: W
faces:
  - name: "Cloudshift"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Move: [{Target: 0}, {Battlefield: [{Under: You}]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}
---
name: "Coastal Discovery"
layout: Normal
color_identity: U
faces:
  - name: "Coastal Discovery"
    cost: "{3}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Draw: {N: 2}}}}
      - {Keyword: {costs: [{Mana: "{5}{U}"}], name: Awaken, number: {N: 4}}}
---
name: "Coastal Piracy"
layout: Normal
color_identity: U
faces:
  - name: "Coastal Piracy"
    cost: "{2}{U}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{other: Opponent, subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Damages: Combat}}], per: Event}}
---
name: "Coat of Arms"
layout: Normal
faces:
  - name: "Coat of Arms"
    cost: "{5}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Boost: [{Count: {All: {And: [{Type: Creature}, {Not: {Is: Each}}, {In: Battlefield}, {Shares: [CreatureType, Each]}]}}}, {Count: {All: {And: [{Type: Creature}, {Not: {Is: Each}}, {In: Battlefield}, {Shares: [CreatureType, Each]}]}}}]}], scope: Battlefield}}
---
name: "Cobbled Wings"
layout: Normal
faces:
  - name: "Cobbled Wings"
    cost: "{2}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip}}
---
name: "Coercion"
layout: Normal
color_identity: B
faces:
  - name: "Coercion"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {Reveal: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}]}]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {Is: {Var: 0}}]}}}}}]}, {By: [{Target: 0}, {Discard: {Var: 1}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}
---
name: "Coffin Puppets"
layout: Normal
color_identity: B
faces:
  - name: "Coffin Puppets"
    cost: "{3}{B}{B}"
    pt: [3, 3]
    types: "Creature — Zombie"
    abilities:
      - {Activated: {body: {effect: {Move: [This, {Battlefield: []}]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}], limits: [{If: {And: [{TurnOf: You}, {During: [Upkeep, Upkeep]}]}}, {If: {Exists: {All: {And: [{In: Battlefield}, {Type: Swamp}, {ControlledBy: You}]}}}}], zone: Graveyard}}
---
name: "Colossal Dreadmaw"
layout: Normal
color_identity: G
faces:
  - name: "Colossal Dreadmaw"
    cost: "{4}{G}{G}"
    pt: [6, 6]
    types: "Creature — Dinosaur"
    abilities:
      - {Keyword: {name: Trample}}
---
name: "Colossal Majesty"
layout: Normal
color_identity: G
faces:
  - name: "Colossal Majesty"
    cost: "{2}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, intervening: {Exists: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 4}]}, {ControlledBy: You}]}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Colossapede"
layout: Normal
color_identity: G
faces:
  - name: "Colossapede"
    cost: "{4}{G}"
    pt: [5, 5]
    types: "Creature — Insect"
---
name: "Colossus Hammer"
layout: Normal
faces:
  - name: "Colossus Hammer"
    cost: "{1}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 10}, {N: 10}]}, {Lose: Flying}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{8}"}], name: Equip}}
---
name: "Combustible Gearhulk"
layout: Normal
color_identity: R
faces:
  - name: "Combustible Gearhulk"
    cost: "{4}{R}{R}"
    pt: [6, 6]
    types: "Artifact Creature — Construct"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {May: {By: [You, {Draw: {N: 3}}]}}]}]}, {If: [{Not: {Done: 0}}, {Sequence: [{Bind: [2, {Mill: {N: 3}}]}, {Damage: [This, {Target: 0}, {ManaValue: {Var: 2}}]}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Comet Storm"
layout: Normal
color_identity: R
faces:
  - name: "Comet Storm"
    cost: "{X}{R}{R}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{1}"}], name: Multikicker}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {Bind: [1, {Select: {Union: [{Target: 0}, {Target: 1}]}}]}, {Damage: [This, {Var: 1}, X]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}, {count: {Exactly: {TimesPaid: {Keyword: Kicker}}}, filter: {And: [{Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}, {Not: {Is: {Target: 0}}}]}}]}}
---
name: "Command Beacon"
layout: Normal
faces:
  - name: "Command Beacon"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{All: {And: [Commander, {OwnedBy: You}]}}, {In: Command}]}}}, Hand]}}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Command Tower"
layout: Normal
faces:
  - name: "Command Tower"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: CommanderIdentity}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Commander Greven il-Vec"
layout: Normal
color_identity: B
faces:
  - name: "Commander Greven il-Vec"
    cost: "{3}{B}{B}{B}"
    pt: [7, 5]
    types: "Legendary Creature — Human Phyrexian Warrior"
    abilities:
      - {Keyword: {name: Fear}}
      - {Triggered: {body: {effect: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Commander's Insignia"
layout: Normal
color_identity: W
faces:
  - name: "Commander's Insignia"
    cost: "{2}{W}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [CommanderCasts, CommanderCasts]}], scope: Battlefield}}
---
name: "Commander's Sphere"
layout: Normal
faces:
  - name: "Commander's Sphere"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: CommanderIdentity}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Commit // Memory"
layout: Split
color_identity: U
faces:
  - name: "Commit"
    cost: "{3}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Library: {Nth: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Spell, {And: [{In: Battlefield}, {Not: {Type: Land}}]}]}}]}}
  - name: "Memory"
    cost: "{4}{U}{U}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Aftermath}}
      - {Spell: {effect: {Sequence: [{By: [{All: Player}, {Move: [{All: {And: [Card, {Or: [{In: Hand}, {In: Graveyard}]}, {OwnedBy: Actor}]}}, {Library: Shuffled}]}]}, {By: [{All: Player}, {Draw: {N: 7}}]}]}}}
---
name: "Commune with Lava"
layout: Normal
color_identity: R
faces:
  - name: "Commune with Lava"
    cost: "{X}{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, X]}, {Exile: []}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfYourNextTurn]}]}}}
---
name: "Compulsion"
layout: Normal
color_identity: U
faces:
  - name: "Compulsion"
    cost: "{1}{U}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{1}{U}"}, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{1}{U}"}, {With: [Sacrifice, This]}]}}
---
name: "Concordant Crossroads"
layout: Normal
color_identity: G
faces:
  - name: "Concordant Crossroads"
    cost: "{G}"
    types: "World Enchantment"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
---
name: "Confiscation Coup"
layout: Normal
color_identity: U
faces:
  - name: "Confiscation Coup"
    cost: "{3}{U}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {PutCounters: [Actor, energy, {N: 4}]}, {Bind: [2, {MayPay: [{RemoveCounters: [Actor, energy, {ManaValue: {Target: 0}}]}]}]}, {If: [{Done: 2}, {Apply: [{Target: 0}, [{Control: Actor}], Forever]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}}
---
name: "Confront the Unknown"
layout: Normal
color_identity: G
faces:
  - name: "Confront the Unknown"
    cost: "{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Perform: [Investigate, This, {Create: [{Predefined: Clue}, {N: 1}, []]}]}, {Apply: [{Target: 0}, [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Clue}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Clue}, {ControlledBy: You}]}}}]}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Congregate"
layout: Normal
color_identity: W
faces:
  - name: "Congregate"
    cost: "{3}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {GainLife: {Product: [{N: 2}, {Count: {All: {And: [{Type: Creature}, {In: Battlefield}]}}}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Conjurer's Closet"
layout: Normal
faces:
  - name: "Conjurer's Closet"
    cost: "{5}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {May: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Move: [{Target: 0}, {Battlefield: [{Under: You}]}]}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Conqueror's Flail"
layout: Normal
faces:
  - name: "Conqueror's Flail"
    cost: "{2}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{Distinct: [Color, {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}]}, {Distinct: [Color, {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}]}]}], scope: Battlefield}}
      - {Static: {affects: {All: Opponent}, changes: [{Rule: {CantCast: Spell}}], condition: {And: [{Matches: [This, {AttachedTo: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}]}, {TurnOf: You}]}, scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Consecrated Sphinx"
layout: Normal
color_identity: U
faces:
  - name: "Consecrated Sphinx"
    cost: "{4}{U}{U}"
    pt: [4, 6]
    types: "Creature — Sphinx"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 2}}}}, on: [{player: Opponent, subject: Card, verb: Draws}], per: Event}}
---
name: "Consider"
layout: Normal
color_identity: U
faces:
  - name: "Consider"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Surveil: {N: 1}}, {Draw: {N: 1}}]}}}
---
name: "Conspiracy"
layout: Normal
color_identity: B
faces:
  - name: "Conspiracy"
    cost: "{3}{B}{B}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [SetChosenType], scope: Battlefield}}
      - {Static: {affects: {All: {Or: [{And: [Spell, {Type: Creature}, {ControlledBy: You}]}, {And: [Card, {Type: Creature}, {OwnedBy: You}, {Not: {And: [Present, {In: Battlefield}]}}]}]}}, changes: [SetChosenType], scope: Battlefield}}
---
name: "Contact Other Plane"
layout: Normal
color_identity: U
faces:
  - name: "Contact Other Plane"
    cost: "{3}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Roll: 20}]}, {If: [{And: [{Compare: [{Var: 0}, AtLeast, {N: 1}]}, {Compare: [{Var: 0}, AtMost, {N: 9}]}]}, {Draw: {N: 2}}, Nothing]}, {If: [{And: [{Compare: [{Var: 0}, AtLeast, {N: 10}]}, {Compare: [{Var: 0}, AtMost, {N: 19}]}]}, {Sequence: [{Scry: {N: 2}}, {Draw: {N: 2}}]}, Nothing]}, {If: [{And: [{Compare: [{Var: 0}, AtLeast, {N: 20}]}, {Compare: [{Var: 0}, AtMost, {N: 20}]}]}, {Sequence: [{Scry: {N: 3}}, {Draw: {N: 3}}]}, Nothing]}]}}}
---
name: "Contagion Clasp"
layout: Normal
faces:
  - name: "Contagion Clasp"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "-1/-1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: Proliferate}, costs: [{Mana: "{4}"}, Tap]}}
---
name: "Contagion Engine"
layout: Normal
faces:
  - name: "Contagion Engine"
    cost: "{6}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {Target: 0}}]}}, "-1/-1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Repeat: [{N: 2}, Proliferate]}}, costs: [{Mana: "{4}"}, Tap]}}
---
name: "Containment Construct"
layout: Normal
faces:
  - name: "Containment Construct"
    cost: "{2}"
    pt: [2, 1]
    types: "Artifact Creature — Construct"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Bind: [1, {Move: [{Matching: [{All: {And: [{In: Graveyard}, {OwnedBy: You}]}}, {Is: {Event: Subject}}]}, {Exile: []}]}]}}]}, {If: [{Done: 0}, {Apply: [{Var: 1}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfTurn]}, Nothing]}]}}, on: [{player: {Is: You}, subject: Card, verb: Discards}], per: Event}}
---
name: "Contamination"
layout: Normal
color_identity: B
faces:
  - name: "Contamination"
    cost: "{2}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [1, {MayPay: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}]}, {If: [{Not: {Done: 1}}, {Sacrifice: This}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}, rewrites: [{ManaBecomes: "{B}"}], scope: Battlefield}}
---
name: "Control Magic"
layout: Normal
color_identity: U
faces:
  - name: "Control Magic"
    cost: "{2}{U}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Control: You}], scope: Battlefield}}
---
name: "Copper-Leaf Angel"
layout: Normal
faces:
  - name: "Copper-Leaf Angel"
    cost: "{5}"
    pt: [2, 2]
    types: "Artifact Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", X]}}, costs: [Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: X}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}]}}
---
name: "Copy Artifact"
layout: Normal
color_identity: U
faces:
  - name: "Copy Artifact"
    cost: "{1}{U}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Artifact}, {In: Battlefield}]}, [{AddTypes: Enchantment}], []]}], scope: Battlefield}}
---
name: "Copy Land"
layout: Normal
color_identity: U
faces:
  - name: "Copy Land"
    cost: "{2}{U}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Land}, {In: Battlefield}]}, [{AddTypes: Enchantment}], []]}], scope: Battlefield}}
---
name: "Coral Merfolk"
layout: Normal
color_identity: U
faces:
  - name: "Coral Merfolk"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Merfolk"
---
name: "Cordial Vampire"
layout: Normal
color_identity: B
faces:
  - name: "Cordial Vampire"
    cost: "{B}{B}"
    pt: [1, 1]
    types: "Creature — Vampire"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Vampire}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Corpse Traders"
layout: Normal
color_identity: B
faces:
  - name: "Corpse Traders"
    cost: "{3}{B}"
    pt: [3, 3]
    types: "Creature — Human Rogue"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {Reveal: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}]}]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {Is: {Var: 0}}]}}}}}]}, {By: [{Target: 0}, {Discard: {Var: 1}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, costs: [{Mana: "{2}{B}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], limits: [Sorcery]}}
---
name: "Corpsejack Menace"
layout: Normal
color_identity: BG
faces:
  - name: "Corpsejack Menace"
    cost: "{2}{B}{G}"
    pt: [4, 4]
    types: "Creature — Fungus"
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {PutsCounters: "+1/+1"}}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
---
name: "Cosi's Trickster"
layout: Normal
color_identity: U
faces:
  - name: "Cosi's Trickster"
    cost: "{U}"
    pt: [1, 1]
    types: "Creature — Merfolk Wizard"
    abilities:
      - {Triggered: {body: {effect: {May: {PutCounters: [This, "+1/+1", {N: 1}]}}}, on: [{player: Opponent, verb: Shuffles}], per: Event, provided: {Matches: [{Event: Subject}, {Is: {Event: Player}}]}}}
---
name: "Costly Plunder"
layout: Normal
color_identity: B
faces:
  - name: "Costly Plunder"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Draw: {N: 2}}}}
---
name: "Counterspell"
layout: Normal
color_identity: U
faces:
  - name: "Counterspell"
    cost: "{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Courser of Kruphix"
layout: Normal
color_identity: G
faces:
  - name: "Courser of Kruphix"
    cost: "{1}{G}{G}"
    pt: [2, 4]
    types: "Enchantment Creature — Centaur"
    abilities:
      - {Static: {affects: You, changes: [{Rule: RevealsTopOfLibrary}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Court of Grace"
layout: Normal
color_identity: W
faces:
  - name: "Court of Grace"
    cost: "{2}{W}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Designate: Monarch}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {If: [{Matches: [You, {Designated: Monarch}]}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [4, 4], types: "Creature — Angel"}}, {N: 1}, []]}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [1, 1], types: "Creature — Spirit"}}, {N: 1}, []]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Court of Vantress"
layout: Normal
color_identity: U
faces:
  - name: "Court of Vantress"
    cost: "{2}{U}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Designate: Monarch}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {If: [{Matches: [You, {Designated: Monarch}]}, {May: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}}, Nothing]}, {If: [{Not: {Matches: [You, {Designated: Monarch}]}}, {May: {BecomeCopy: [This, {Target: 0}, [GainThisAbility], Forever]}}, Nothing]}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Enchantment}, {Type: Artifact}]}, {Not: {Is: This}}]}}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Coveted Jewel"
layout: Normal
faces:
  - name: "Coveted Jewel"
    cost: "{6}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 3}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 3}}}}, costs: [Tap]}}
      - {Triggered: {body: {effect: {Sequence: [{By: [ActivePlayer, {Sequence: [{Draw: {N: 3}}, {Apply: [This, [{Control: Actor}], Forever]}]}]}, {Untap: This}]}}, on: [{subject: {And: [{Attacking: You}, {In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: Unblocked}], per: Batch}}
---
name: "Crabomination"
layout: Normal
color_identity: B
faces:
  - name: "Crabomination"
    cost: "{4}{B}{B}"
    pt: [5, 5]
    types: "Creature — Crab Demon"
    abilities:
      - {Keyword: {costs: [{Mana: "{5}{B}{B}"}], name: Emerge, quality: {Type: Artifact}}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {Move: [{Union: [{Top: [{Target: 0}, {N: 1}]}, {Chosen: {chooser: Random, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Graveyard}, {OwnedBy: {Target: 0}}]}}}}, {Chosen: {chooser: Random, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}}]}, {Exile: []}]}]}]}, {MayCast: [{Matching: [{Matching: [{Var: 0}, Card]}, {Not: {Type: Land}}]}, {Exactly: {N: 1}}, {instead: {}, spells_only: true}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Crackling Doom"
layout: Normal
color_identity: WBR
faces:
  - name: "Crackling Doom"
    cost: "{W}{B}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {All: Opponent}, {N: 2}]}, {By: [{All: Opponent}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [Equal, {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}, {Power: Each}]}]}, {ControlledBy: Actor}]}}}}}]}]}}}
---
name: "Crackling Drake"
layout: Normal
color_identity: UR
faces:
  - name: "Crackling Drake"
    cost: "{U}{U}{R}{R}"
    pt: [0, 4]
    types: "Creature — Drake"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {OwnedBy: You}, {Or: [{In: Exile}, {And: [{In: Graveyard}, {OwnedBy: You}]}]}]}}}}], scope: Defining}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Crafty Cutpurse"
layout: Normal
color_identity: U
faces:
  - name: "Crafty Cutpurse"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Human Pirate"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {Replace: [{on: {player: Opponent, verb: Creates}, rewrites: [{CreatedUnder: You}], scope: Battlefield}, Unlimited, EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Cragcrown Pathway // Timbercrown Pathway"
layout: ModalDfc
color_identity: RG
faces:
  - name: "Cragcrown Pathway"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
  - name: "Timbercrown Pathway"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Cragplate Baloth"
layout: Normal
color_identity: G
faces:
  - name: "Cragplate Baloth"
    cost: "{5}{G}{G}"
    pt: [6, 6]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{G}"}], name: Kicker}}
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Hexproof}}
      - {Keyword: {name: Haste}}
      - {Replacement: {condition: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 4}]}}], scope: Battlefield}}
---
name: "Crash Through"
layout: Normal
color_identity: R
faces:
  - name: "Crash Through"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Trample}}}], EndOfTurn]}, {Draw: {N: 1}}]}}}
---
name: "Crashing Tide"
layout: Normal
color_identity: U
faces:
  - name: "Crashing Tide"
    cost: "{2}{U}"
    types: Sorcery
    abilities:
      - {Static: {affects: This, changes: [{Rule: AsIfFlash}], condition: {Exists: {All: {And: [{In: Battlefield}, {Type: Merfolk}, {ControlledBy: You}]}}}, scope: Everywhere}}
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, Hand]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Craterhoof Behemoth"
layout: Normal
color_identity: G
faces:
  - name: "Craterhoof Behemoth"
    cost: "{5}{G}{G}{G}"
    pt: [5, 5]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Trample}}}, {Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Craven Hulk"
layout: Normal
color_identity: R
faces:
  - name: "Craven Hulk"
    cost: "{3}{R}"
    pt: [4, 4]
    types: "Creature — Coward Giant"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBlockAlone}], scope: Battlefield}}
---
name: "Craw Wurm"
layout: Normal
color_identity: G
faces:
  - name: "Craw Wurm"
    cost: "{4}{G}{G}"
    pt: [6, 4]
    types: "Creature — Wurm"
---
name: "Crawlspace"
layout: Normal
faces:
  - name: "Crawlspace"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {AttackerLimit: [{Is: You}, 2]}}], scope: Battlefield}}
---
name: "Creeping Tar Pit"
layout: Normal
color_identity: UB
faces:
  - name: "Creeping Tar Pit"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}", "{B}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Apply: [This, [{AddTypes: "Creature — Elemental"}, {SetColors: UB}, {SetPower: {N: 3}}, {SetToughness: {N: 2}}], EndOfTurn]}, {Apply: [This, [{Rule: {CantBeBlockedBy: Any}}], EndOfTurn]}]}}, costs: [{Mana: "{1}{U}{B}"}]}}
---
name: "Cremate"
layout: Normal
color_identity: B
faces:
  - name: "Cremate"
    cost: "{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}]}}]}}
---
name: "Crib Swap"
layout: Normal
color_identity: W
faces:
  - name: "Crib Swap"
    cost: "{2}{W}"
    types: "Kindred Instant — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {By: [{ControllerOf: {Target: 0}}, {Create: [{Described: {abilities: [{Keyword: {name: Changeling}}], pt: [1, 1], types: "Creature — Shapeshifter"}}, {N: 1}, []]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Crippling Fear"
layout: Normal
color_identity: B
faces:
  - name: "Crippling Fear"
    cost: "{2}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Choose: CreatureType}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: ChosenType}]}}, [{Boost: [{N: -3}, {N: -3}]}], EndOfTurn]}]}}}
---
name: "Croaking Counterpart"
layout: Normal
color_identity: UG
faces:
  - name: "Croaking Counterpart"
    cost: "{1}{U}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{CopyOf: [{Target: 0}, [{SetTypes: Frog}, {SetColors: G}, {SetPower: {N: 1}}, {SetToughness: {N: 1}}]]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Frog}}]}}]}}
      - {Keyword: {costs: [{Mana: "{3}{U}{G}"}], name: Flashback}}
---
name: "Crook of Condemnation"
layout: Normal
faces:
  - name: "Crook of Condemnation"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}]}}]}, costs: [{Mana: "{1}"}, Tap]}}
      - {Activated: {body: {effect: {Move: [{All: {And: [Card, {In: Graveyard}]}}, {Exile: []}]}}, costs: [{Mana: "{1}"}, {With: [Exile, This]}]}}
---
name: "Crop Rotation"
layout: Normal
color_identity: G
faces:
  - name: "Crop Rotation"
    cost: "{G}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}}
---
name: "Crown of the Ages"
layout: Normal
faces:
  - name: "Crown of the Ages"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Attach: [{Target: 0}, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Where: {Matches: [{Target: 0}, {AttachedTo: Each}]}}}]}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Aura}, {AttachedTo: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}]}}]}, costs: [{Mana: "{4}"}, Tap]}}
---
name: "Crucible of Worlds"
layout: Normal
faces:
  - name: "Crucible of Worlds"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Graveyard}, {OwnedBy: You}]}, {}]}}], scope: Battlefield}}
---
name: "Cruel Celebrant"
layout: Normal
color_identity: WB
faces:
  - name: "Cruel Celebrant"
    cost: "{W}{B}"
    pt: [1, 2]
    types: "Creature — Vampire"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Crumbling Vestige"
layout: Normal
faces:
  - name: "Crumbling Vestige"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Crusade"
layout: Normal
color_identity: W
faces:
  - name: "Crusade"
    cost: "{W}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: White}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Cryptcaller Chariot"
layout: Normal
color_identity: B
faces:
  - name: "Cryptcaller Chariot"
    cost: "{3}{B}"
    pt: [5, 5]
    types: "Artifact — Vehicle"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Zombie"}}, Event, [Tapped]]}}, on: [{player: {Is: You}, subject: Card, verb: Discards}], per: Player}}
      - {Keyword: {name: Crew, number: {N: 2}}}
---
name: "Cryptic Command"
layout: Normal
color_identity: U
faces:
  - name: "Cryptic Command"
    cost: "{1}{U}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 2}}, modes: [{body: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}, {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}, {body: {effect: {Tap: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}}}}, {body: {effect: {Draw: {N: 1}}}}], repeat: Distinct}}}
---
name: "Cryptolith Rite"
layout: Normal
color_identity: G
faces:
  - name: "Cryptolith Rite"
    cost: "{1}{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}}], scope: Battlefield}}
---
name: "Crystal Shard"
layout: Normal
color_identity: U
faces:
  - name: "Crystal Shard"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{By: [{ControllerOf: {Target: 0}}, {Bind: [1, {MayPay: [{Mana: "{1}"}]}]}]}, {If: [{Not: {Done: 1}}, {Move: [{Target: 0}, Hand]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{OneOf: [["{3}", [{Mana: "{3}"}, Tap]], ["{U}", [{Mana: "{U}"}, Tap]]]}]}}
---
name: "Cuboid Colony"
layout: Normal
color_identity: UG
faces:
  - name: "Cuboid Colony"
    cost: "{U}{G}"
    pt: [1, 1]
    types: "Creature — Insect"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Increment}}
---
name: "Cudgel Troll"
layout: Normal
color_identity: G
faces:
  - name: "Cudgel Troll"
    cost: "{2}{G}{G}"
    pt: [4, 3]
    types: "Creature — Troll"
    abilities:
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{G}"}]}}
---
name: "Culling Drone"
layout: Normal
color_identity: B
faces:
  - name: "Culling Drone"
    cost: "{1}{B}"
    pt: [2, 2]
    types: "Creature — Drone Eldrazi"
    abilities:
      - {Keyword: {name: Devoid}}
      - {Keyword: {name: Ingest}}
---
name: "Culling Ritual"
layout: Normal
color_identity: BG
faces:
  - name: "Culling Ritual"
    cost: "{2}{B}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Destroy: {All: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ManaValue: [AtMost, {N: 2}]}]}}}]}, {AddMana: {mana: {AnyCombination: {Of: "{B}{G}"}}, times: {Count: {Matching: [{Var: 0}, Any]}}}}]}}}
---
name: "Culling the Weak"
layout: Normal
color_identity: B
faces:
  - name: "Culling the Weak"
    cost: "{B}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {AddMana: {mana: {Listed: ["{B}{B}{B}{B}"]}, times: {N: 1}}}}}
---
name: "Cult of the Waxing Moon"
layout: Normal
color_identity: G
faces:
  - name: "Cult of the Waxing Moon"
    cost: "{4}{G}"
    pt: [5, 4]
    types: "Creature — Human Shaman"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [2, 2], types: "Creature — Wolf"}}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Human}}, {In: Battlefield}, {ControlledBy: You}]}, verb: Transforms}], per: Event}}
---
name: "Cultivate"
layout: Normal
color_identity: G
faces:
  - name: "Cultivate"
    cost: "{2}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Bind: [2, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, Present]}}}, {Battlefield: [Tapped]}]}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, Hand]}, Shuffle]}}}
---
name: "Cultivator Colossus"
layout: Normal
color_identity: G
faces:
  - name: "Cultivator Colossus"
    cost: "{4}{G}{G}{G}"
    pt: [0, 0]
    types: "Creature — Beast Plant"
    abilities:
      - {Keyword: {name: Trample}}
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, {SetToughness: {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}], scope: Defining}}
      - {Triggered: {body: {effect: {Loop: [3, {Sequence: [{Bind: [0, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Land}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: [Tapped]}]}}]}, {If: [{Done: 0}, {Sequence: [{Draw: {N: 1}}, {Bind: [3, Nothing]}]}, Nothing]}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Cultivator's Caravan"
layout: Normal
faces:
  - name: "Cultivator's Caravan"
    cost: "{3}"
    pt: [5, 5]
    types: "Artifact — Vehicle"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}
      - {Keyword: {name: Crew, number: {N: 3}}}
---
name: "Cunning Sparkmage"
layout: Normal
color_identity: R
faces:
  - name: "Cunning Sparkmage"
    cost: "{2}{R}"
    pt: [0, 1]
    types: "Creature — Human Shaman"
    abilities:
      - {Keyword: {name: Haste}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [Tap]}}
---
name: "Cuombajj Witches"
layout: Normal
color_identity: B
faces:
  - name: "Cuombajj Witches"
    cost: "{B}{B}"
    pt: [1, 3]
    types: "Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {Together: [{Damage: [This, {Target: 0}, {N: 1}]}, {Damage: [This, {Target: 1}, {N: 1}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}, {chooser: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: Opponent}}}, count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [Tap]}}
---
name: "Curiosity"
layout: Normal
color_identity: U
faces:
  - name: "Curiosity"
    cost: "{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{other: Opponent, subject: {Is: Attached}, verb: {Damages: null}}], per: Event}}
---
name: "Curious Homunculus // Voracious Reader"
layout: Transform
color_identity: U
faces:
  - name: "Curious Homunculus"
    cost: "{1}{U}"
    pt: [1, 1]
    types: "Creature — Homunculus"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, only_for: {spells: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}}, times: {N: 1}}}}, costs: [Tap]}}
      - {Triggered: {body: {effect: {Transform: This}}, intervening: {Compare: [{Count: {All: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}}, AtLeast, {N: 3}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
  - name: "Voracious Reader"
    pt: [3, 4]
    types: "Creature — Eldrazi Homunculus"
    abilities:
      - {Keyword: {name: Prowess}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Currency Converter"
layout: Normal
faces:
  - name: "Currency Converter"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Matching: [{All: {And: [{In: Graveyard}, {OwnedBy: You}]}}, {Is: {Event: Subject}}]}, {Exile: []}]}}}, on: [{player: {Is: You}, subject: Card, verb: Discards}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 1}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, costs: [{Mana: "{2}"}, Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [ExiledWithThis, Card]}}}, Graveyard]}]}, {If: [{Matches: [{Var: 0}, {And: [Card, {Type: Land}]}]}, {Sequence: [{Bind: [1, {Create: [{Predefined: Treasure}, {N: 1}, []]}]}, {If: [{Matches: [{Var: 1}, {And: [Card, {Not: {Type: Land}}]}]}, {Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Rogue"}}, {N: 1}, []]}, Nothing]}]}, Nothing]}]}}, costs: [Tap]}}
---
name: "Curse of Shaken Faith"
layout: Normal
color_identity: R
faces:
  - name: "Curse of Shaken Faith"
    cost: "{1}{R}"
    types: "Enchantment — Aura Curse"
    abilities:
      - {Keyword: {name: Enchant, quality: Player}}
      - {Triggered: {body: {effect: {Damage: [This, {Event: Player}, {N: 2}]}}, on: [{player: {Is: Attached}, subject: Spell, verb: Casts}], per: Event, provided: {Compare: [{TimesThisTurn: {player: {Is: {Event: Player}}, verb: Casts}}, AtLeast, {N: 2}]}}}
      - {Triggered: {body: {effect: {Damage: [This, {Event: Player}, {N: 2}]}}, on: [{player: {Is: Attached}, subject: Spell, verb: Copies}], per: Event}}
---
name: "Curse of the Pierced Heart"
layout: Normal
color_identity: R
faces:
  - name: "Curse of the Pierced Heart"
    cost: "{1}{R}"
    types: "Enchantment — Aura Curse"
    abilities:
      - {Keyword: {name: Enchant, quality: Player}}
      - {Triggered: {body: {effect: {Damage: [This, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Union: [{Event: Player}, {All: {And: [{In: Battlefield}, {Type: Planeswalker}, {ControlledBy: {Event: Player}}]}}]}}}, {N: 1}]}}, on: [{player: {Is: Attached}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Cursed Mirror"
layout: Normal
color_identity: R
faces:
  - name: "Cursed Mirror"
    cost: "{2}{R}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {May: {BecomeCopy: [This, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{Type: Creature}, {In: Battlefield}]}}}}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}}}], scope: Battlefield}}
---
name: "Cursed Totem"
layout: Normal
faces:
  - name: "Cursed Totem"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Rule: {CantActivate: null}}], scope: Battlefield}}
---
name: "Cut // Ribbons"
layout: Split
color_identity: BR
faces:
  - name: "Cut"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
  - name: "Ribbons"
    cost: "{X}{B}{B}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Aftermath}}
      - {Spell: {effect: {By: [{All: Opponent}, {LoseLife: X}]}}}
---
name: "Cyclonic Rift"
layout: Normal
color_identity: U
faces:
  - name: "Cyclonic Rift"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{6}{U}"}], name: Overload}}
      - {Spell: {effect: {If: [{Not: {Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}}, {Move: [{Target: 0}, Hand]}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {Not: {ControlledBy: You}}]}, only_if: {And: [{Not: {Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}}]}}]}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}, {Move: [{All: {And: [{In: Battlefield}, {Not: {Type: Land}}, {Not: {ControlledBy: You}}]}}, Hand]}, Nothing]}}}
---
name: "Cystbearer"
layout: Normal
color_identity: G
faces:
  - name: "Cystbearer"
    cost: "{2}{G}"
    pt: [2, 3]
    types: "Creature — Beast Phyrexian"
    abilities:
      - {Keyword: {name: Infect}}
---
name: "Cytoshape"
layout: Normal
color_identity: UG
faces:
  - name: "Cytoshape"
    cost: "{1}{U}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{Type: Creature}, {Not: {Type: Legendary}}, {In: Battlefield}]}}}}}]}, {BecomeCopy: [{Target: 0}, {Var: 0}, [], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
