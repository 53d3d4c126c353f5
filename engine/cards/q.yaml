---
name: "Quag Sickness"
layout: Normal
color_identity: B
faces:
  - name: "Quag Sickness"
    cost: "{2}{B}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{Product: [{N: -1}, {Count: {All: {And: [{In: Battlefield}, {Type: Swamp}, {ControlledBy: You}]}}}]}, {Product: [{N: -1}, {Count: {All: {And: [{In: Battlefield}, {Type: Swamp}, {ControlledBy: You}]}}}]}]}], scope: Battlefield}}
---
name: "Quagmire Druid"
layout: Normal
color_identity: BG
faces:
  - name: "Quagmire Druid"
    cost: "{2}{B}"
    pt: [2, 2]
    types: "Creature — Druid Zombie"
    abilities:
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}, costs: [{Mana: "{G}"}, Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Quasiduplicate"
layout: Normal
color_identity: U
faces:
  - name: "Quasiduplicate"
    cost: "{1}{U}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}
      - {Keyword: {name: JumpStart}}
---
name: "Quicken"
layout: Normal
color_identity: U
faces:
  - name: "Quicken"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [You, [{Rule: {NextSpellGains: [{And: [Spell, {Type: Sorcery}]}, [{Rule: AsIfFlash}]]}}], EndOfTurn]}, {Draw: {N: 1}}]}}}
---
name: "Quicksilver Elemental"
layout: Normal
color_identity: U
faces:
  - name: "Quicksilver Elemental"
    cost: "{3}{U}{U}"
    pt: [3, 4]
    types: "Creature — Elemental"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{GainActivatedOf: {Target: 0}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{U}"}]}}
      - {Static: {affects: This, changes: [{Rule: {AbilitiesTakeAsAnyColor: Blue}}], scope: Battlefield}}
---
name: "Quicksilver Gargantuan"
layout: Normal
color_identity: U
faces:
  - name: "Quicksilver Gargantuan"
    cost: "{5}{U}{U}"
    pt: [7, 7]
    types: "Creature — Shapeshifter"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Creature}, {In: Battlefield}]}, [{SetPower: {N: 7}}, {SetToughness: {N: 7}}], []]}], scope: Battlefield}}
---
name: "Quintorius, History Chaser"
layout: Normal
color_identity: WR
faces:
  - name: "Quintorius, History Chaser"
    cost: "{2}{W}{R}"
    loyalty: 5
    types: "Legendary Planeswalker — Quintorius"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: WR, pt: [3, 2], types: "Creature — Spirit"}}, {N: 1}, []]}}, on: [{subject: {And: [{OwnedBy: You}, Card]}, verb: {Moves: {from: Graveyard}}}], per: Batch}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {May: {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Sequence: [{Draw: {N: 2}}, {Mill: {N: 1}}]}, Nothing]}]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Spirit}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: DoubleStrike}}}, {Gain: {Keyword: {name: Vigilance}}}], EndOfTurn]}}, costs: [{Loyalty: {N: -4}}]}}
---
name: "Quirion Elves"
layout: Normal
color_identity: G
faces:
  - name: "Quirion Elves"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Druid Elf"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {Color: AnyColor}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: ChosenColor}, times: {N: 1}}}}, costs: [Tap]}}
