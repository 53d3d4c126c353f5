---
name: "Zacama, Primal Calamity"
layout: Normal
color_identity: WRG
faces:
  - name: "Zacama, Primal Calamity"
    cost: "{6}{W}{R}{G}"
    pt: [9, 9]
    types: "Legendary Creature — Dinosaur Elder"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Reach}}
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Untap: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, intervening: {Matches: [This, {WasCast: null}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{2}{R}"}]}}
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}, costs: [{Mana: "{2}{G}"}]}}
      - {Activated: {body: {effect: {GainLife: {N: 3}}}, costs: [{Mana: "{2}{W}"}]}}
---
name: "Zada, Hedron Grinder"
layout: Normal
color_identity: R
faces:
  - name: "Zada, Hedron Grinder"
    cost: "{3}{R}"
    pt: [3, 3]
    types: "Legendary Creature — Ally Goblin"
    abilities:
      - {Triggered: {body: {effect: {Copy: {of: {Event: Subject}, targets: {EachOf: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}}, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {TargetsOnly: {Is: This}}]}, verb: Casts}], per: Event}}
---
name: "Zaffai and the Tempests"
layout: Normal
color_identity: UR
faces:
  - name: "Zaffai and the Tempests"
    cost: "{5}{U}{R}"
    pt: [5, 7]
    types: "Legendary Creature — Bard Human Sorcerer"
    abilities:
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Hand}, {OwnedBy: You}]}, {instead: {}, once_each_turn: true, spells_only: true}]}}], condition: {TurnOf: You}, scope: Battlefield}}
---
name: "Zaxara, the Exemplary"
layout: Normal
color_identity: UBG
faces:
  - name: "Zaxara, the Exemplary"
    cost: "{1}{U}{B}{G}"
    pt: [2, 3]
    types: "Legendary Creature — Hydra Nightmare"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 2}}}}, costs: [Tap]}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Create: [{Described: {colors: G, pt: [0, 0], types: "Creature — Hydra"}}, {N: 1}, []]}]}, {PutCounters: [{Var: 0}, "+1/+1", X]}]}}, on: [{player: {Is: You}, subject: {And: [Spell, HasX]}, verb: Casts}], per: Event}}
---
name: "Zealous Guardian"
layout: Normal
color_identity: WU
faces:
  - name: "Zealous Guardian"
    cost: "{W/U}"
    pt: [1, 1]
    types: "Creature — Kithkin Soldier"
    abilities:
      - {Keyword: {name: Flash}}
---
name: "Zendikar Resurgent"
layout: Normal
color_identity: G
faces:
  - name: "Zendikar Resurgent"
    cost: "{5}{G}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {AddMana: {mana: {AnyOne: Produced}, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}], per: Event}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}}
---
name: "Zethi, Arcane Blademaster"
layout: Normal
color_identity: WU
faces:
  - name: "Zethi, Arcane Blademaster"
    cost: "{1}{W}{U}"
    pt: [3, 3]
    types: "Legendary Creature — Human Soldier"
    abilities:
      - {Keyword: {costs: [{Mana: "{W/U}"}], name: Multikicker}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {PutCounters: [{Target: 0}, kick, {N: 1}]}]}, targets: [{count: {UpTo: {TimesPaid: {Keyword: Kicker}}}, filter: {And: [Card, {Type: Instant}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {CopyCard: {All: {And: [Card, {In: Exile}, {OwnedBy: You}, {Where: {Compare: [{Counters: [Each, kick]}, AtLeast, {N: 1}]}}]}}}]}, {MayCast: [{Var: 0}, {AtLeast: 0}, {spells_only: true}]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Zhur-Taa Druid"
layout: Normal
color_identity: RG
faces:
  - name: "Zhur-Taa Druid"
    cost: "{R}{G}"
    pt: [1, 1]
    types: "Creature — Druid Human"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, on: [{player: {Is: You}, subject: {Is: This}, verb: {TapsForMana: null}}], per: Event}}
---
name: "Ziatora's Proving Ground"
layout: Normal
color_identity: BRG
faces:
  - name: "Ziatora's Proving Ground"
    types: "Land — Forest Mountain Swamp"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Cycling}}
---
name: "Zimone, Quandrix Prodigy"
layout: Normal
color_identity: UG
faces:
  - name: "Zimone, Quandrix Prodigy"
    cost: "{U}{G}"
    pt: [1, 2]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Land}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: [Tapped]}]}}}, costs: [{Mana: "{1}"}, Tap]}}
      - {Activated: {body: {effect: {If: [{Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, AtLeast, {N: 8}]}, {Draw: {N: 2}}, {Draw: {N: 1}}]}}, costs: [{Mana: "{4}"}, Tap]}}
---
name: "Zoetic Cavern"
layout: Normal
faces:
  - name: "Zoetic Cavern"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Morph}}
---
name: "Zombify"
layout: Normal
color_identity: B
faces:
  - name: "Zombify"
    cost: "{3}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Zuko, Seeking Honor"
layout: Normal
color_identity: BR
faces:
  - name: "Zuko, Seeking Honor"
    cost: "{2}{B/R}"
    pt: [2, 2]
    types: "Legendary Creature — Human Noble"
    abilities:
      - {Keyword: {name: Firebending, number: {N: 1}}}
      - {Triggered: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: FirstStrike}}}], EndOfTurn]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Not: {Type: Creature}}]}, verb: Casts}], per: Event}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Zulaport Cutthroat"
layout: Normal
color_identity: B
faces:
  - name: "Zulaport Cutthroat"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Ally Human Rogue"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Zurgo Bellstriker"
layout: Normal
color_identity: R
faces:
  - name: "Zurgo Bellstriker"
    cost: "{R}"
    pt: [2, 2]
    types: "Legendary Creature — Orc Warrior"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBlock: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 2}]}]}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Dash}}
