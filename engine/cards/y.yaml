---
name: "Yahenni, Undying Partisan"
layout: Normal
color_identity: B
faces:
  - name: "Yahenni, Undying Partisan"
    cost: "{2}{B}"
    pt: [2, 2]
    types: "Legendary Creature — Aetherborn Vampire"
    abilities:
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Activated: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}]}]}}
---
name: "Yargle, Glutton of Urborg"
layout: Normal
color_identity: B
faces:
  - name: "Yargle, Glutton of Urborg"
    cost: "{4}{B}"
    pt: [9, 3]
    types: "Legendary Creature — Frog Spirit"
---
name: "Yasova Dragonclaw"
layout: Normal
color_identity: URG
faces:
  - name: "Yasova Dragonclaw"
    cost: "{2}{G}"
    pt: [4, 2]
    types: "Legendary Creature — Human Warrior"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{1}{U/R}{U/R}"}]}]}, {If: [{Done: 0}, {Sequence: [{Apply: [{Target: 0}, [{Control: Actor}], EndOfTurn]}, {Untap: {Target: 0}}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}, {Power: [Less, {Power: This}]}]}}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Yavimaya Sojourner"
layout: Normal
color_identity: G
faces:
  - name: "Yavimaya Sojourner"
    cost: "{7}{G}"
    pt: [4, 6]
    types: "Creature — Treefolk"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{1}", {Distinct: [BasicLandType, {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}]}]}}}], scope: Everywhere}}
---
name: "Yavimaya, Cradle of Growth"
layout: Normal
faces:
  - name: "Yavimaya, Cradle of Growth"
    types: "Legendary Land"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Land}]}}, changes: [{AddTypes: Forest}], scope: Battlefield}}
---
name: "Yawgmoth, Thran Physician"
layout: Normal
color_identity: B
faces:
  - name: "Yawgmoth, Thran Physician"
    cost: "{2}{B}{B}"
    pt: [2, 4]
    types: "Legendary Creature — Cleric Human"
    abilities:
      - {Keyword: {name: Protection, quality: {Type: Human}}}
      - {Activated: {body: {effect: {Sequence: [{PutCounters: [{Target: 0}, "-1/-1", {N: 1}]}, {Draw: {N: 1}}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Life: {N: 1}}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}]}]}}
      - {Activated: {body: {effect: Proliferate}, costs: [{Mana: "{B}{B}"}, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Yisan, the Wanderer Bard"
layout: Normal
color_identity: G
faces:
  - name: "Yisan, the Wanderer Bard"
    cost: "{2}{G}"
    pt: [2, 3]
    types: "Legendary Creature — Bard Human Rogue"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [Equal, {Counters: [This, verse]}]}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}, costs: [{Mana: "{2}{G}"}, Tap, {PutCounters: [This, verse, {N: 1}]}]}}
---
name: "Yixlid Jailer"
layout: Normal
color_identity: B
faces:
  - name: "Yixlid Jailer"
    cost: "{1}{B}"
    pt: [2, 1]
    types: "Creature — Wizard Zombie"
    abilities:
      - {Static: {affects: {All: {And: [Card, {In: Graveyard}]}}, changes: [LoseAllAbilities], scope: Battlefield}}
---
name: "You See a Pair of Goblins"
layout: Normal
color_identity: R
faces:
  - name: "You See a Pair of Goblins"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 2}, {N: 0}]}], EndOfTurn]}}}, {body: {effect: {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Goblin"}}, {N: 2}, []]}}}], repeat: Distinct}}}
---
name: "Young Pyromancer"
layout: Normal
color_identity: R
faces:
  - name: "Young Pyromancer"
    cost: "{1}{R}"
    pt: [2, 1]
    types: "Creature — Human Shaman"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Elemental"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Young Wei Recruits"
layout: Normal
color_identity: B
faces:
  - name: "Young Wei Recruits"
    cost: "{1}{B}"
    pt: [2, 2]
    types: "Creature — Human Soldier"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}
---
name: "Young Wolf"
layout: Normal
color_identity: G
faces:
  - name: "Young Wolf"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Wolf"
    abilities:
      - {Keyword: {name: Undying}}
---
name: "Youthful Knight"
layout: Normal
color_identity: W
faces:
  - name: "Youthful Knight"
    cost: "{1}{W}"
    pt: [2, 1]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: FirstStrike}}
