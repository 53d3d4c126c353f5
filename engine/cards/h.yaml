---
name: "Halana and Alena, Partners"
layout: Normal
color_identity: RG
faces:
  - name: "Halana and Alena, Partners"
    cost: "{2}{R}{G}"
    pt: [2, 3]
    types: "Legendary Creature — Human Ranger"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Reach}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {Power: This}]}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Hall of Gemstone"
layout: Normal
color_identity: G
faces:
  - name: "Hall of Gemstone"
    cost: "{1}{G}{G}"
    types: "World Enchantment"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Choose: {Color: AnyColor}}]}, {Replace: [{on: {subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}, rewrites: [{ManaColorBecomes: ChosenColor}], scope: Battlefield}, Unlimited, EndOfTurn]}]}}, on: [{player: Player, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Hallow"
layout: Normal
color_identity: W
faces:
  - name: "Hallow"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Replace: [{on: {subject: {Is: {Target: 0}}, verb: {Damages: null}}, rewrites: [{Prevent: null}, {Also: {By: [You, {GainLife: Event}]}}], scope: Battlefield}, Unlimited, EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Hallowed Fountain"
layout: Normal
color_identity: WU
faces:
  - name: "Hallowed Fountain"
    types: "Land — Island Plains"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{Life: {N: 2}}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
---
name: "Halt Order"
layout: Normal
color_identity: U
faces:
  - name: "Halt Order"
    cost: "{2}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, null]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Type: Artifact}]}}]}}
---
name: "Halvar, God of Battle // Sword of the Realms"
layout: ModalDfc
color_identity: W
faces:
  - name: "Halvar, God of Battle"
    cost: "{2}{W}{W}"
    pt: [4, 4]
    types: "Legendary Creature — God"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Or: [{HasAttached: {Type: Aura}}, {HasAttached: {Type: Equipment}}]}]}}, changes: [{Gain: {Keyword: {name: DoubleStrike}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {May: {Attach: [{Target: 0}, {Target: 1}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Aura}, {Type: Equipment}]}, {AttachedTo: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{verb: {Begins: BeginningOfCombat}}], per: Event}}
  - name: "Sword of the Realms"
    cost: "{1}{W}"
    types: "Legendary Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Keyword: {name: Vigilance}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Move: [{Event: Subject}, Hand]}}, on: [{subject: {Is: Attached}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{1}{W}"}], name: Equip}}
---
name: "Hammer of Nazahn"
layout: Normal
faces:
  - name: "Hammer of Nazahn"
    cost: "{4}"
    types: "Legendary Artifact — Equipment"
    abilities:
      - {Triggered: {body: {effect: {May: {Attach: [{Event: Subject}, {Target: 0}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Equipment}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{4}"}], name: Equip}}
---
name: "Hammer of Purphoros"
layout: Normal
color_identity: R
faces:
  - name: "Hammer of Purphoros"
    cost: "{1}{R}{R}"
    types: "Legendary Enchantment Artifact"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Create: [{Described: {pt: [3, 3], types: "Enchantment Artifact Creature — Golem"}}, {N: 1}, []]}}, costs: [{Mana: "{2}{R}"}, Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}]}}
---
name: "Hangarback Walker"
layout: Normal
faces:
  - name: "Hangarback Walker"
    cost: "{X}{X}"
    pt: [0, 0]
    types: "Artifact Creature — Construct"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], pt: [1, 1], types: "Artifact Creature — Thopter"}}, {Counters: [This, "+1/+1"]}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, costs: [{Mana: "{1}"}, Tap]}}
---
name: "Hanged Executioner"
layout: Normal
color_identity: W
faces:
  - name: "Hanged Executioner"
    cost: "{2}{W}"
    pt: [1, 1]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [1, 1], types: "Creature — Spirit"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{3}{W}"}, {With: [Exile, This]}]}}
---
name: "Hanweir Battlements"
layout: Meld
color_identity: R
faces:
  - name: "Hanweir Battlements"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{R}"}, Tap]}}
      - {Activated: {body: {effect: {If: [{And: [{Matches: [This, {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, Present]}]}, {Exists: {All: {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, {Type: Creature}, {Named: "Hanweir Garrison"}]}}}]}, {Sequence: [{Bind: [0, {Move: [{Union: [This, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, {Type: Creature}, {Named: "Hanweir Garrison"}]}}}}]}, {Exile: []}]}]}, {Meld: {cards: {Var: 0}, into: "Hanweir, the Writhing Township", partner: "Hanweir Garrison"}}]}, Nothing]}}, costs: [{Mana: "{3}{R}{R}"}, Tap]}}
  - name: "Hanweir, the Writhing Township"
    pt: [7, 4]
    types: "Legendary Creature — Eldrazi Ooze"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Create: [{Described: {pt: [3, 2], subtype_order: [Eldrazi, Horror], types: "Creature — Eldrazi Horror"}}, {N: 2}, [Tapped, Attacking]]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Hanweir Garrison"
layout: Meld
color_identity: R
faces:
  - name: "Hanweir Garrison"
    cost: "{2}{R}"
    pt: [2, 3]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Human"}}, {N: 2}, [Tapped, Attacking]]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Hard-Won Jitte"
layout: Normal
color_identity: R
faces:
  - name: "Hard-Won Jitte"
    cost: "{1}{R}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: DoubleStrike}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Hardened Scales"
layout: Normal
color_identity: G
faces:
  - name: "Hardened Scales"
    cost: "{G}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {PutsCounters: "+1/+1"}}, rewrites: [{Resize: {Sum: [Event, {N: 1}]}}], scope: Battlefield}}
---
name: "Harmonize"
layout: Normal
color_identity: G
faces:
  - name: "Harmonize"
    cost: "{2}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Draw: {N: 3}}}}
---
name: "Harried Spearguard"
layout: Normal
color_identity: R
faces:
  - name: "Harried Spearguard"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}], colors: B, pt: [1, 1], types: "Creature — Rat"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Harrow"
layout: Normal
color_identity: G
faces:
  - name: "Harrow"
    cost: "{2}{G}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}}
---
name: "Harvest Mage"
layout: Normal
color_identity: G
faces:
  - name: "Harvest Mage"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Human Spellshaper"
    abilities:
      - {Activated: {body: {effect: {Replace: [{on: {player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}, rewrites: [{ManaBecomes: "{C}"}, {ManaTypeBecomes: AnyColor}], scope: Battlefield}, Unlimited, EndOfTurn]}}, costs: [{Mana: "{G}"}, Tap, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Harvester of Souls"
layout: Normal
color_identity: B
faces:
  - name: "Harvester of Souls"
    cost: "{4}{B}{B}"
    pt: [5, 5]
    types: "Creature — Demon"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Haven of the Spirit Dragon"
layout: Normal
faces:
  - name: "Haven of the Spirit Dragon"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, only_for: {spells: {And: [Spell, {Type: Dragon}, {Type: Creature}]}}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{And: [{Type: Dragon}, {Type: Creature}]}, {And: [{Type: Ugin}, {Type: Planeswalker}]}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Havoc Sower"
layout: Normal
color_identity: B
faces:
  - name: "Havoc Sower"
    cost: "{3}{B}"
    pt: [3, 3]
    types: "Creature — Drone Eldrazi"
    abilities:
      - {Keyword: {name: Devoid}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 1}]}], EndOfTurn]}}, costs: [{Mana: "{1}{C}"}]}}
---
name: "Hazardous Blast"
layout: Normal
color_identity: R
faces:
  - name: "Hazardous Blast"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, {N: 1}]}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, [{Rule: {CantBlock: Any}}], EndOfTurn]}]}}}
---
name: "Healing Salve"
layout: Normal
color_identity: W
faces:
  - name: "Healing Salve"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {By: [{Target: 0}, {GainLife: {N: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}, {body: {effect: {Replace: [{on: {other: {Is: {Target: 0}}, verb: {Damages: null}}, rewrites: [{Prevent: null}], scope: Battlefield}, {Damage: {N: 3}}, EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}], repeat: Distinct}}}
---
name: "Healing Technique"
layout: Normal
color_identity: G
faces:
  - name: "Healing Technique"
    cost: "{3}{G}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Demonstrate}}
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, Hand]}, {GainLife: {ManaValue: {Target: 0}}}, {Move: [This, {Exile: []}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Heaped Harvest"
layout: Normal
color_identity: G
faces:
  - name: "Heaped Harvest"
    cost: "{2}{G}"
    types: "Artifact — Food"
    abilities:
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 1}, {Battlefield: [Tapped]}]}, Shuffle]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {player: {Is: You}, subject: {Is: This}, verb: Sacrifices}], per: Event}}
      - {Activated: {body: {effect: {GainLife: {N: 3}}}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Heart of Ramos"
layout: Normal
color_identity: R
faces:
  - name: "Heart of Ramos"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Heart-Piercer Manticore"
layout: Normal
color_identity: R
faces:
  - name: "Heart-Piercer Manticore"
    cost: "{2}{R}{R}"
    pt: [4, 3]
    types: "Creature — Manticore"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Bind: [1, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: Actor}]}}}}}]}}]}, {If: [{Done: 0}, {Reflexive: {effect: {Damage: [This, {Target: 0}, {Power: {Var: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{5}{R}"}], name: Embalm}}
---
name: "Heartless Hidetsugu"
layout: Normal
color_identity: R
faces:
  - name: "Heartless Hidetsugu"
    cost: "{3}{R}{R}"
    pt: [4, 3]
    types: "Legendary Creature — Ogre Shaman"
    abilities:
      - {Activated: {body: {effect: {ForEach: [{All: Player}, {Damage: [This, Each, {Half: [{Life: Each}, Down]}]}]}}, costs: [Tap]}}
---
name: "Heartless Summoning"
layout: Normal
color_identity: B
faces:
  - name: "Heartless Summoning"
    cost: "{1}{B}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Creature}, {ControlledBy: You}]}, {Less: ["{2}", {N: 1}]}]}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: -1}, {N: -1}]}], scope: Battlefield}}
---
name: "Heartmender"
layout: Normal
color_identity: WG
faces:
  - name: "Heartmender"
    cost: "{2}{G/W}{G/W}"
    pt: [2, 2]
    types: "Creature — Elemental"
    abilities:
      - {Triggered: {body: {effect: {RemoveCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, "-1/-1", {N: 1}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Keyword: {name: Persist}}
---
name: "Heartseeker"
layout: Normal
faces:
  - name: "Heartseeker"
    cost: "{4}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 1}]}, {Gain: {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap, {Do: {Unattach: Grantor}}]}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{5}"}], name: Equip}}
---
name: "Heat Shimmer"
layout: Normal
color_identity: R
faces:
  - name: "Heat Shimmer"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{CopyOf: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}, {Gain: {Triggered: {body: {effect: {Move: [This, {Exile: []}]}}, on: [{verb: {Begins: End}}], per: Event}}}]]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Hedron Archive"
layout: Normal
faces:
  - name: "Hedron Archive"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Draw: {N: 2}}}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Hedron Crawler"
layout: Normal
faces:
  - name: "Hedron Crawler"
    cost: "{2}"
    pt: [0, 1]
    types: "Artifact Creature — Construct"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Heir of the Wilds"
layout: Normal
color_identity: G
faces:
  - name: "Heir of the Wilds"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Human Warrior"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, intervening: {Exists: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 4}]}, {ControlledBy: You}]}}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Heliod's Intervention"
layout: Normal
color_identity: W
faces:
  - name: "Heliod's Intervention"
    cost: "{X}{W}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: X}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}}, {body: {effect: {By: [{Target: 0}, {GainLife: {Product: [{N: 2}, X]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}], repeat: Distinct}}}
---
name: "Heliod, Sun-Crowned"
layout: Normal
color_identity: W
faces:
  - name: "Heliod, Sun-Crowned"
    cost: "{2}{W}"
    pt: [5, 5]
    types: "Legendary Enchantment Creature — God"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Static: {affects: This, changes: [{RemoveTypes: Creature}], condition: {Compare: [{Devotion: W}, Less, {N: 5}]}, scope: Battlefield}}
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Enchantment}]}, {ControlledBy: You}]}}]}, on: [{player: {Is: You}, verb: GainsLife}], per: Event}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Lifelink}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}]}, costs: [{Mana: "{1}{W}"}]}}
---
name: "HELIOS One"
layout: Normal
faces:
  - name: "HELIOS One"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {PutCounters: [Actor, energy, {N: 1}]}}, costs: [{Mana: "{1}"}, Tap]}}
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ManaValue: [Equal, X]}]}}]}, costs: [{Mana: "{3}"}, Tap, {RemoveCounters: [Actor, energy, X]}, {With: [Sacrifice, This]}], limits: [Sorcery]}}
---
name: "Hellkite Courser"
layout: Normal
color_identity: R
faces:
  - name: "Hellkite Courser"
    cost: "{4}{R}{R}"
    pt: [6, 5]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{May: {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Commander, {OwnedBy: You}, {In: Command}]}}}}, {Battlefield: []}]}]}}, {Apply: [{Var: 1}, [{Gain: {Keyword: {name: Haste}}}], Forever]}, {Later: [{body: {effect: {Move: [{Var: 1}, Command]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Hellkite Tyrant"
layout: Normal
color_identity: R
faces:
  - name: "Hellkite Tyrant"
    cost: "{4}{R}{R}"
    pt: [6, 5]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: {Event: Other}}]}}, [{Control: Actor}], Forever]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
      - {Triggered: {body: {effect: WinGame}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, AtLeast, {N: 20}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Hellrider"
layout: Normal
color_identity: R
faces:
  - name: "Hellrider"
    cost: "{2}{R}{R}"
    pt: [3, 3]
    types: "Creature — Devil"
    abilities:
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Damage: [This, {All: {And: [{Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}, {Where: {Matches: [This, {Attacking: Each}]}}]}}, {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: Attacks}], per: Event}}
---
name: "Hellspark Elemental"
layout: Normal
color_identity: R
faces:
  - name: "Hellspark Elemental"
    cost: "{1}{R}"
    pt: [3, 1]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Sacrifice: This}}, on: [{verb: {Begins: End}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Unearth}}
---
name: "Helm of Awakening"
layout: Normal
faces:
  - name: "Helm of Awakening"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [Spell, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Helm of the Host"
layout: Normal
faces:
  - name: "Helm of the Host"
    cost: "{4}"
    types: "Legendary Artifact — Equipment"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Create: [{CopyOf: [Attached, [{RemoveTypes: Legendary}]]}, {N: 1}, []]}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Haste}}}], Forever]}]}}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{5}"}], name: Equip}}
---
name: "Helpful Hunter"
layout: Normal
color_identity: W
faces:
  - name: "Helpful Hunter"
    cost: "{1}{W}"
    pt: [1, 1]
    types: "Creature — Cat"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Herald of Secret Streams"
layout: Normal
color_identity: U
faces:
  - name: "Herald of Secret Streams"
    cost: "{3}{U}"
    pt: [2, 3]
    types: "Creature — Merfolk Warrior"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, AtLeast, {N: 1}]}}]}}, changes: [{Rule: {CantBeBlockedBy: Any}}], scope: Battlefield}}
---
name: "Herald of the Pantheon"
layout: Normal
color_identity: G
faces:
  - name: "Herald of the Pantheon"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Centaur Shaman"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Enchantment}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Enchantment}]}, verb: Casts}], per: Event}}
---
name: "Herald's Horn"
layout: Normal
faces:
  - name: "Herald's Horn"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Creature}, {ControlledBy: You}, ChosenType]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 1}]}}]}, {If: [{Matches: [{Var: 0}, {And: [Card, {Type: Creature}, ChosenType]}]}, {May: {Sequence: [{Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}]}}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Heraldic Banner"
layout: Normal
faces:
  - name: "Heraldic Banner"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {Color: AnyColor}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, ChosenColor]}}, changes: [{Boost: [{N: 1}, {N: 0}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: ChosenColor}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Heritage Druid"
layout: Normal
color_identity: G
faces:
  - name: "Heritage Druid"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Druid Elf"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}{G}{G}"]}, times: {N: 1}}}}, costs: [{With: [Tap, {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [{In: Battlefield}, {Type: Elf}, {Not: {Status: Tapped}}, {ControlledBy: You}]}}}}]}]}}
---
name: "Hermetic Study"
layout: Normal
color_identity: U
faces:
  - name: "Hermetic Study"
    cost: "{1}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [Tap]}}}], scope: Battlefield}}
---
name: "Hermit Druid"
layout: Normal
color_identity: G
faces:
  - name: "Hermit Druid"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Druid Human"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Reveal: {TopUntil: {And: [Card, {Type: Land}, {Type: Basic}]}}}]}, {Bind: [1, {Select: {Matching: [{Var: 0}, {And: [Card, {Type: Land}, {Type: Basic}]}]}}]}, {Move: [{Var: 1}, Hand]}, {Move: [{Matching: [{Var: 0}, {And: [Card, {Not: {Is: {Var: 1}}}]}]}, Graveyard]}]}}, costs: [{Mana: "{G}"}, Tap]}}
---
name: "Hero of Bladehold"
layout: Normal
color_identity: W
faces:
  - name: "Hero of Bladehold"
    cost: "{2}{W}{W}"
    pt: [3, 4]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: BattleCry}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, {N: 2}, [Tapped, Attacking]]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Hero of the Dunes"
layout: Normal
color_identity: WB
faces:
  - name: "Hero of the Dunes"
    cost: "{3}{W}{B}"
    pt: [3, 2]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Artifact}, {Type: Creature}]}, {ManaValue: [AtMost, {N: 3}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {ManaValue: [AtMost, {N: 3}]}]}}, changes: [{Boost: [{N: 1}, {N: 0}]}], scope: Battlefield}}
---
name: "Hero of the Nyxborn"
layout: Normal
color_identity: WR
faces:
  - name: "Hero of the Nyxborn"
    cost: "{1}{W}{R}"
    pt: [2, 2]
    types: "Enchantment Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: W, pt: [1, 1], subtype_order: [Human, Soldier], types: "Creature — Human Soldier"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Targets: {Is: This}}]}, verb: Casts}], per: Event}}
---
name: "Hero of the Winds"
layout: Normal
color_identity: W
faces:
  - name: "Hero of the Winds"
    cost: "{3}{W}"
    pt: [1, 4]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Targets: {Is: This}}]}, verb: Casts}], per: Event}}
---
name: "Heroic Intervention"
layout: Normal
color_identity: G
faces:
  - name: "Heroic Intervention"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Hexproof}}}, {Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}}}
---
name: "Hex"
layout: Normal
color_identity: B
faces:
  - name: "Hex"
    cost: "{4}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 6}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Hidden Cataract"
layout: Normal
color_identity: U
faces:
  - name: "Hidden Cataract"
    types: "Land — Cave"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Measure: {N: 4}}]}, {Bind: [1, {Move: [{TopUntil: {And: [{Not: {Type: Land}}, {ManaValue: [AtMost, {Var: 0}]}]}}, {Exile: []}]}]}, {Bind: [2, {Select: {Matching: [{Var: 1}, {And: [{Not: {Type: Land}}, {ManaValue: [AtMost, {Var: 0}]}]}]}}]}, {MayCast: [{Var: 2}, {Exactly: {N: 1}}, {instead: {}, spells_only: true}]}, {Move: [{Matching: [{Var: 2}, Present]}, Hand]}, {Move: [{Matching: [{Var: 1}, Present]}, {Library: BottomAtRandom}]}]}}, costs: [{Mana: "{4}{U}"}, Tap, {With: [Sacrifice, This]}], limits: [Sorcery]}}
---
name: "High Tide"
layout: Normal
color_identity: U
faces:
  - name: "High Tide"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Whenever: [{body: {effect: {By: [{Event: Player}, {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}]}}, on: [{player: Player, subject: {And: [{In: Battlefield}, {Type: Island}]}, verb: {TapsForMana: null}}], per: Event}, EndOfTurn]}}}
---
name: "Hill Giant"
layout: Normal
color_identity: R
faces:
  - name: "Hill Giant"
    cost: "{3}{R}"
    pt: [3, 3]
    types: "Creature — Giant"
---
name: "Hindervines"
layout: Normal
color_identity: G
faces:
  - name: "Hindervines"
    cost: "{2}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Replace: [{on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, Equal, {N: 0}]}}]}, verb: {Damages: Combat}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}}}
---
name: "Hipparion"
layout: Normal
color_identity: W
faces:
  - name: "Hipparion"
    cost: "{1}{W}"
    pt: [1, 3]
    types: "Creature — Horse"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {BlockCost: [{And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 3}]}]}, "{1}"]}}], scope: Battlefield}}
---
name: "Hisoka's Defiance"
layout: Normal
color_identity: U
faces:
  - name: "Hisoka's Defiance"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Spirit}, {Type: Arcane}]}]}}]}}
---
name: "History of Benalia"
layout: Saga
color_identity: W
faces:
  - name: "History of Benalia"
    cost: "{1}{W}{W}"
    types: "Enchantment — Saga"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Vigilance}}], colors: W, pt: [2, 2], types: "Creature — Knight"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Vigilance}}], colors: W, pt: [2, 2], types: "Creature — Knight"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Knight}, {ControlledBy: You}]}}, [{Boost: [{N: 2}, {N: 1}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
---
name: "Hit the Mother Lode"
layout: Normal
color_identity: R
faces:
  - name: "Hit the Mother Lode"
    cost: "{4}{R}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Measure: {N: 10}}]}, {Bind: [1, {Move: [{TopUntil: {And: [{Not: {Type: Land}}, {ManaValue: [AtMost, {Var: 0}]}]}}, {Exile: []}]}]}, {Bind: [2, {Select: {Matching: [{Var: 1}, {And: [{Not: {Type: Land}}, {ManaValue: [AtMost, {Var: 0}]}]}]}}]}, {MayCast: [{Var: 2}, {Exactly: {N: 1}}, {instead: {}, spells_only: true}]}, {Move: [{Matching: [{Var: 2}, Present]}, Hand]}, {Move: [{Matching: [{Var: 1}, Present]}, {Library: BottomAtRandom}]}, {If: [{And: [{Exists: {Var: 2}}, {Compare: [{ManaValue: {Var: 2}}, Less, {N: 10}]}]}, {Create: [{Predefined: Treasure}, {Sum: [{N: 10}, {Product: [{N: -1}, {ManaValue: {Var: 2}}]}]}, [Tapped]]}, Nothing]}]}}}
---
name: "Hobblefiend"
layout: Normal
color_identity: R
faces:
  - name: "Hobblefiend"
    cost: "{1}{R}"
    pt: [2, 1]
    types: "Creature — Devil"
    abilities:
      - {Keyword: {name: Trample}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, costs: [{Mana: "{1}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}]}]}}
---
name: "Hofri Ghostforge"
layout: Normal
color_identity: WR
faces:
  - name: "Hofri Ghostforge"
    cost: "{3}{W}{R}"
    pt: [4, 5]
    types: "Legendary Creature — Cleric Dwarf"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Spirit}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Trample}}}, {Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Event: Subject}, {Exile: []}]}]}, {If: [{Done: 0}, {Sequence: [{Bind: [1, {Create: [{CopyOf: [{Event: Subject}, [{AddTypes: Spirit}]]}, {N: 1}, []]}]}, {Apply: [{Var: 1}, [{Gain: {Triggered: {body: {effect: {Move: [ExiledForThis, Graveyard]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}}], Forever]}]}, Nothing]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Holy Strength"
layout: Normal
color_identity: W
faces:
  - name: "Holy Strength"
    cost: "{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 2}]}], scope: Battlefield}}
---
name: "Homeward Path"
layout: Normal
faces:
  - name: "Homeward Path"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {By: [{All: Player}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {OwnedBy: Actor}]}}, [{Control: Actor}], Forever]}]}}, costs: [Tap]}}
---
name: "Honden of Cleansing Fire"
layout: Normal
color_identity: W
faces:
  - name: "Honden of Cleansing Fire"
    cost: "{3}{W}"
    types: "Legendary Enchantment — Shrine"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {Product: [{N: 2}, {Count: {All: {And: [{In: Battlefield}, {Type: Shrine}, {ControlledBy: You}]}}}]}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Honor of the Pure"
layout: Normal
color_identity: W
faces:
  - name: "Honor of the Pure"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: White}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Hooded Hydra"
layout: Normal
color_identity: G
faces:
  - name: "Hooded Hydra"
    cost: "{X}{G}{G}"
    pt: [0, 0]
    types: "Creature — Hydra Snake"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Snake"}}, {Counters: [This, "+1/+1"]}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{3}{G}{G}"}], name: Morph}}
      - {Replacement: {on: {subject: {Is: This}, verb: TurnsFaceUp}, rewrites: [{Also: {PutCounters: [This, "+1/+1", {N: 5}]}}], scope: Battlefield}}
---
name: "Hope of Ghirapur"
layout: Normal
faces:
  - name: "Hope of Ghirapur"
    cost: "{1}"
    pt: [1, 1]
    types: "Legendary Artifact Creature — Thopter"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Rule: {CantCast: {And: [Spell, {Not: {Type: Creature}}]}}}], YourNextTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Player, {Where: {Compare: [{TotalThisTurn: {other: {Is: Each}, subject: {Is: This}, verb: {Damages: Combat}}}, AtLeast, {N: 1}]}}]}}]}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Horn of Greed"
layout: Normal
faces:
  - name: "Horn of Greed"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {By: [{Event: Player}, {Draw: {N: 1}}]}}, on: [{player: Player, subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: PlaysLand}], per: Event}}
---
name: "Horror of the Broken Lands"
layout: Normal
color_identity: B
faces:
  - name: "Horror of the Broken Lands"
    cost: "{4}{B}"
    pt: [4, 4]
    types: "Creature — Horror"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 1}]}], EndOfTurn]}}, on: [{player: {Is: You}, subject: {And: [Card, {Not: {Is: This}}]}, verb: Discards}], per: Event}}
      - {Keyword: {costs: [{Mana: "{B}"}], name: Cycling}}
---
name: "Hostage Taker"
layout: Normal
color_identity: UB
faces:
  - name: "Hostage Taker"
    cost: "{2}{U}{B}"
    pt: [2, 3]
    types: "Creature — Human Pirate"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{ExileFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, {Apply: [{Target: 0}, [{Rule: {PlayableBy: [Actor, {any_mana: true, spells_only: true}]}}], Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Artifact}]}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Hostile Hostel // Creeping Inn"
layout: Transform
color_identity: B
faces:
  - name: "Hostile Hostel"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{PutCounters: [This, soul, {N: 1}]}, {If: [{Compare: [{Counters: [This, soul]}, AtLeast, {N: 3}]}, {Sequence: [{RemoveCounters: [This, soul, {Counters: [This, soul]}]}, {Transform: This}, {Untap: This}]}, Nothing]}]}}, costs: [{Mana: "{1}"}, Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], limits: [Sorcery]}}
  - name: "Creeping Inn"
    colors: B
    pt: [3, 7]
    types: "Artifact Creature — Construct Horror"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}, {Exile: []}]}}]}, {Bind: [2, {Measure: {Count: {Matching: [ExiledWithThis, {And: [Card, {Type: Creature}]}]}}}]}, {If: [{Done: 0}, {Sequence: [{By: [{All: Opponent}, {LoseLife: {Var: 2}}]}, {GainLife: {Var: 2}}]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Activated: {body: {effect: {PhaseOut: This}}, costs: [{Mana: "{4}"}]}}
---
name: "Howl from Beyond"
layout: Normal
color_identity: B
faces:
  - name: "Howl from Beyond"
    cost: "{X}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [X, {N: 0}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Howling Mine"
layout: Normal
faces:
  - name: "Howling Mine"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {By: [{Event: Player}, {Draw: {N: 1}}]}}, intervening: {Matches: [This, {Not: {Status: Tapped}}]}, on: [{player: Player, verb: {Begins: Draw}}], per: Event}}
---
name: "Hulking Goblin"
layout: Normal
color_identity: R
faces:
  - name: "Hulking Goblin"
    cost: "{1}{R}"
    pt: [2, 2]
    types: "Creature — Goblin"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}
---
name: "Hull Breach"
layout: Normal
color_identity: RG
faces:
  - name: "Hull Breach"
    cost: "{R}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}}, {body: {effect: {Destroy: {Union: [{Target: 0}, {Target: 1}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}}], repeat: Distinct}}}
---
name: "Humble Defector"
layout: Normal
color_identity: R
faces:
  - name: "Humble Defector"
    cost: "{1}{R}"
    pt: [2, 1]
    types: "Creature — Human Rogue"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 2}}, {By: [{Target: 0}, {Apply: [This, [{Control: Actor}], Forever]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, costs: [Tap], limits: [{If: {TurnOf: You}}]}}
---
name: "Humbler of Mortals"
layout: Normal
color_identity: G
faces:
  - name: "Humbler of Mortals"
    cost: "{4}{G}{G}"
    pt: [5, 5]
    types: "Enchantment Creature — Elemental"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Trample}}}], EndOfTurn]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Humility"
layout: Normal
color_identity: W
faces:
  - name: "Humility"
    cost: "{2}{W}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [LoseAllAbilities, {SetPower: {N: 1}}, {SetToughness: {N: 1}}], scope: Battlefield}}
---
name: "Hunted Troll"
layout: Normal
color_identity: G
faces:
  - name: "Hunted Troll"
    cost: "{2}{G}{G}"
    pt: [8, 4]
    types: "Creature — Troll Warrior"
    abilities:
      - {Triggered: {body: {effect: {By: [{Target: 0}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: U, pt: [1, 1], types: "Creature — Faerie"}}, {N: 4}, []]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{G}"}]}}
---
name: "Hunters' Feast"
layout: Normal
color_identity: G
faces:
  - name: "Hunters' Feast"
    cost: "{3}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {GainLife: {N: 6}}]}, targets: [{count: {AtLeast: 0}, filter: Player}]}}
---
name: "Hunting Wilds"
layout: Normal
color_identity: G
faces:
  - name: "Hunting Wilds"
    cost: "{3}{G}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{3}{G}"}], name: Kicker}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Forest}]}, of: You, zones: [Library]}}]}, {Bind: [1, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}]}, Shuffle, {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {Sequence: [{Untap: {Matching: [{Var: 1}, {Type: Forest}]}}, {Apply: [{Matching: [{Var: 1}, {Type: Forest}]}, [{AddTypes: Creature}, {SetColors: G}, {SetPower: {N: 3}}, {SetToughness: {N: 3}}, {Gain: {Keyword: {name: Haste}}}], Forever]}]}, Nothing]}]}}}
---
name: "Huntmaster Liger"
layout: Normal
color_identity: W
faces:
  - name: "Huntmaster Liger"
    cost: "{3}{W}"
    pt: [3, 4]
    types: "Creature — Cat"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{W}"}], name: Mutate}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, [{Boost: [Mutations, Mutations]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Performs: {Other: mutates}}}], per: Event}}
---
name: "Huntmaster of the Fells // Ravager of the Fells"
layout: Transform
color_identity: RG
faces:
  - name: "Huntmaster of the Fells"
    cost: "{2}{R}{G}"
    pt: [2, 2]
    types: "Creature — Human Werewolf"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Create: [{Described: {colors: G, pt: [2, 2], types: "Creature — Wolf"}}, {N: 1}, []]}, {GainLife: {N: 2}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {And: [{Named: "Huntmaster of the Fells"}, {Is: This}]}, verb: Transforms}], per: Event}}
      - {Triggered: {body: {effect: {Transform: This}}, intervening: {Compare: [{TimesLastTurn: {subject: Spell, verb: Casts}}, Equal, {N: 0}]}, on: [{verb: {Begins: Upkeep}}], per: Event}}
  - name: "Ravager of the Fells"
    colors: RG
    pt: [4, 4]
    types: "Creature — Werewolf"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Together: [{Damage: [This, {Target: 0}, {N: 2}]}, {Damage: [This, {Target: 1}, {N: 2}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Opponent, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}}, {count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {ControllerOf: {Target: 0}}}]}}]}, on: [{subject: {And: [{Named: "Ravager of the Fells"}, {Is: This}]}, verb: Transforms}], per: Event}}
      - {Triggered: {body: {effect: {Transform: This}}, intervening: {Exists: {All: {And: [Player, {Where: {Compare: [{TimesLastTurn: {player: {Is: Each}, subject: Spell, verb: Casts}}, AtLeast, {N: 2}]}}]}}}, on: [{verb: {Begins: Upkeep}}], per: Event}}
---
name: "Hydra Broodmaster"
layout: Normal
color_identity: G
faces:
  - name: "Hydra Broodmaster"
    cost: "{4}{G}{G}"
    pt: [7, 7]
    types: "Creature — Hydra"
    abilities:
      - {Activated: {body: {effect: {If: [{Matches: [This, {And: [Present, {Not: {Status: Monstrous}}]}]}, {Perform: [Monstrosity, This, {Sequence: [{PutCounters: [This, "+1/+1", X]}, {Becomes: [This, Monstrous]}]}]}, Nothing]}}, costs: [{Mana: "{X}{X}{G}"}]}}
      - {Triggered: {body: {effect: {Create: [{Sized: [{colors: G, types: "Creature — Hydra"}, X, X]}, X, []]}}, on: [{subject: {Is: This}, verb: {Performs: Monstrosity}}], per: Event}}
---
name: "Hydra's Growth"
layout: Normal
color_identity: G
faces:
  - name: "Hydra's Growth"
    cost: "{2}{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {PutCounters: [Attached, "+1/+1", {N: 1}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {ForEach: [Attached, {PutCounters: [Each, "+1/+1", {Counters: [Each, "+1/+1"]}]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Hydroid Krasis"
layout: Normal
color_identity: UG
faces:
  - name: "Hydroid Krasis"
    cost: "{X}{U}{G}"
    pt: [0, 0]
    types: "Creature — Beast Hydra Jellyfish"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{GainLife: {Half: [X, Down]}}, {Draw: {Half: [X, Down]}}]}}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Trample}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}], scope: Battlefield}}
---
name: "Hyena Umbra"
layout: Normal
color_identity: W
faces:
  - name: "Hyena Umbra"
    cost: "{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: FirstStrike}}}], scope: Battlefield}}
      - {Keyword: {name: UmbraArmor}}
---
name: "Hypnotic Specter"
layout: Normal
color_identity: B
faces:
  - name: "Hypnotic Specter"
    cost: "{1}{B}{B}"
    pt: [2, 2]
    types: "Creature — Specter"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {By: [{Event: Other}, {Discard: {Chosen: {chooser: Random, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, on: [{other: Opponent, subject: {Is: This}, verb: {Damages: null}}], per: Event}}
