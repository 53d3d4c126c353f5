---
name: "Eagle Vision"
layout: Normal
color_identity: U
faces:
  - name: "Eagle Vision"
    cost: "{4}{U}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{U}"}], name: Freerunning}}
      - {Spell: {effect: {Draw: {N: 3}}}}
---
name: "Earth Servant"
layout: Normal
color_identity: R
faces:
  - name: "Earth Servant"
    cost: "{5}{R}"
    pt: [4, 4]
    types: "Creature — Elemental"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 0}, {Count: {All: {And: [{In: Battlefield}, {Type: Mountain}, {ControlledBy: You}]}}}]}], scope: Battlefield}}
---
name: "Earthlink"
layout: Normal
color_identity: BRG
faces:
  - name: "Earthlink"
    cost: "{3}{B}{R}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [1, {MayPay: [{Mana: "{2}"}]}]}, {If: [{Not: {Done: 1}}, {Sacrifice: This}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Triggered: {body: {effect: {By: [{ControllerOf: {Event: Subject}}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Actor}]}}}}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Earthquake"
layout: Normal
color_identity: R
faces:
  - name: "Earthquake"
    cost: "{X}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Union: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Keyword: Flying}}]}}, {All: Player}]}, X]}}}
---
name: "Eaten by Spiders"
layout: Normal
color_identity: G
faces:
  - name: "Eaten by Spiders"
    cost: "{2}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Union: [{Target: 0}, {All: {And: [{In: Battlefield}, {Type: Equipment}, {AttachedTo: {Target: 0}}]}}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Flying}]}}]}}
---
name: "Eater of the Dead"
layout: Normal
color_identity: B
faces:
  - name: "Eater of the Dead"
    cost: "{4}{B}"
    pt: [3, 4]
    types: "Creature — Horror"
    abilities:
      - {Activated: {body: {effect: {If: [{Matches: [This, {Status: Tapped}]}, {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Untap: This}]}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}]}}]}, costs: [{Mana: "{0}"}]}}
---
name: "Ebon Praetor"
layout: Normal
color_identity: B
faces:
  - name: "Ebon Praetor"
    cost: "{4}{B}{B}"
    pt: [5, 5]
    types: "Creature — Avatar Praetor"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {PutCounters: [This, "-2/-2", {N: 1}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{RemoveCounters: [This, "-2/-2", {N: 1}]}, {If: [{Matches: [{Paid: Sacrifice}, {Type: Thrull}]}, {PutCounters: [This, "+1/+0", {N: 1}]}, Nothing]}]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], limits: [{If: {And: [{TurnOf: You}, {During: [Upkeep, Upkeep]}]}}, {TimesEachTurn: 1}]}}
---
name: "Echoes of the Kin Tree"
layout: Normal
color_identity: W
faces:
  - name: "Echoes of the Kin Tree"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {PutCounters: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}, {Toughness: [Equal, {Least: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}, {Toughness: Each}]}]}]}}}, "+1/+1", {N: 1}]}}, costs: [{Mana: "{2}{W}"}]}}
---
name: "Echoing Decay"
layout: Normal
color_identity: B
faces:
  - name: "Echoing Decay"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Union: [{Target: 0}, {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: {Target: 0}}}, {Shares: [Name, {Target: 0}]}]}}]}, [{Boost: [{N: -2}, {N: -2}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Eclipsed Flamekin"
layout: Normal
color_identity: UR
faces:
  - name: "Eclipsed Flamekin"
    cost: "{1}{U/R}{U/R}"
    pt: [1, 4]
    types: "Creature — Elemental Scout"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 4}]}}]}, {May: {Sequence: [{Bind: [2, {Reveal: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Or: [{Type: Elemental}, {Type: Island}, {Type: Mountain}]}]}]}}}}]}, {Move: [{Var: 2}, Hand]}]}}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, {Library: BottomAtRandom}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Edgar Markov"
layout: Normal
color_identity: WBR
faces:
  - name: "Edgar Markov"
    cost: "{3}{W}{B}{R}"
    pt: [4, 4]
    types: "Legendary Creature — Knight Vampire"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: B, pt: [1, 1], types: "Creature — Vampire"}}, {N: 1}, []]}}, intervening: {Matches: [This, {And: [Present, {Or: [{In: Command}, {In: Battlefield}]}]}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Vampire}, {Not: {Is: This}}]}, verb: Casts}], per: Event, zone: Command}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: B, pt: [1, 1], types: "Creature — Vampire"}}, {N: 1}, []]}}, intervening: {Matches: [This, {And: [Present, {Or: [{In: Command}, {In: Battlefield}]}]}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Vampire}, {Not: {Is: This}}]}, verb: Casts}], per: Event}}
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Vampire}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Edgewall Innkeeper"
layout: Normal
color_identity: G
faces:
  - name: "Edgewall Innkeeper"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Human Peasant"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Creature}, HasAdventure]}, verb: Casts}], per: Event}}
---
name: "Effortless Master"
layout: Normal
color_identity: UR
faces:
  - name: "Effortless Master"
    cost: "{2}{U}{R}"
    pt: [4, 3]
    types: "Creature — Monk Orc"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Menace}}
      - {Replacement: {condition: {Compare: [{TimesThisTurn: {player: {Is: You}, subject: Spell, verb: Casts}}, AtLeast, {N: 2}]}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 2}]}}], scope: Battlefield}}
---
name: "Eidolon of Blossoms"
layout: Normal
color_identity: G
faces:
  - name: "Eidolon of Blossoms"
    cost: "{2}{G}{G}"
    pt: [2, 2]
    types: "Enchantment Creature — Spirit"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Elaborate Firecannon"
layout: Normal
faces:
  - name: "Elaborate Firecannon"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Static: {affects: This, changes: [{Rule: DoesntUntapForYou}], scope: Battlefield}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{4}"}, Tap]}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Untap: This}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Elbrus, the Binding Blade // Withengar Unbound"
layout: Transform
color_identity: B
faces:
  - name: "Elbrus, the Binding Blade"
    cost: "{7}"
    types: "Legendary Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 0}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Unattach: This}, {Transform: This}]}}, on: [{other: Player, subject: {Is: Attached}, verb: {Damages: Combat}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip}}
  - name: "Withengar Unbound"
    colors: B
    pt: [13, 13]
    types: "Legendary Creature — Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Intimidate}}
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 13}]}}, on: [{player: Player, verb: LosesGame}], per: Event}}
---
name: "Eldrazi Conscription"
layout: Normal
faces:
  - name: "Eldrazi Conscription"
    cost: "{8}"
    types: "Kindred Enchantment — Aura Eldrazi"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 10}, {N: 10}]}, {Gain: {Keyword: {name: Trample}}}, {Gain: {Keyword: {name: Annihilator, number: {N: 2}}}}], scope: Battlefield}}
---
name: "Eldrazi Devastator"
layout: Normal
faces:
  - name: "Eldrazi Devastator"
    cost: "{8}"
    pt: [8, 9]
    types: "Creature — Eldrazi"
    abilities:
      - {Keyword: {name: Trample}}
---
name: "Eldrazi Monument"
layout: Normal
faces:
  - name: "Eldrazi Monument"
    cost: "{5}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Flying}}}, {Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, {If: [{Not: {Done: 0}}, {Sacrifice: This}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Eldrazi Temple"
layout: Normal
faces:
  - name: "Eldrazi Temple"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}"]}, only_for: {abilities: {And: [{In: Battlefield}, {Type: Eldrazi}, Colorless]}, spells: {And: [Spell, {Type: Eldrazi}, Colorless]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Eldritch Evolution"
layout: Normal
color_identity: G
faces:
  - name: "Eldritch Evolution"
    cost: "{1}{G}{G}"
    types: Sorcery
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [AtMost, {Sum: [{N: 2}, {ManaValue: {Paid: Sacrifice}}]}]}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle, {Move: [This, {Exile: []}]}]}}}
---
name: "Electrickery"
layout: Normal
color_identity: R
faces:
  - name: "Electrickery"
    cost: "{R}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Overload}}
      - {Spell: {effect: {If: [{Not: {Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}}, {Damage: [This, {Target: 0}, {N: 1}]}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {ControlledBy: You}}]}, only_if: {And: [{Not: {Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}}]}}]}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}, {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {ControlledBy: You}}]}}, {N: 1}]}, Nothing]}}}
---
name: "Electrodominance"
layout: Normal
color_identity: R
faces:
  - name: "Electrodominance"
    cost: "{X}{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, X]}, {MayCast: [{All: {And: [{ManaValue: [AtMost, X]}, {Not: {Type: Land}}, {In: Hand}, {OwnedBy: You}]}}, {Exactly: {N: 1}}, {instead: {}, spells_only: true}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Electrostatic Field"
layout: Normal
color_identity: R
faces:
  - name: "Electrostatic Field"
    cost: "{1}{R}"
    pt: [0, 4]
    types: "Creature — Wall"
    abilities:
      - {Keyword: {name: Defender}}
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Elemental Bond"
layout: Normal
color_identity: G
faces:
  - name: "Elemental Bond"
    cost: "{2}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Power: [AtLeast, {N: 3}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Elemental Mascot"
layout: Normal
color_identity: UR
faces:
  - name: "Elemental Mascot"
    cost: "{1}{U}{R}"
    pt: [1, 4]
    types: "Creature — Bird Elemental"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
      - {Triggered: {body: {effect: {Sequence: [{Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}, {If: [{Compare: [{ManaSpent: [{Event: Subject}, null]}, AtLeast, {N: 5}]}, {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 1}]}, {Exile: []}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfYourNextTurn]}]}, Nothing]}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Elemental Resonance"
layout: Normal
color_identity: G
faces:
  - name: "Elemental Resonance"
    cost: "{2}{G}{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {In: Battlefield}}}
      - {Triggered: {body: {effect: {AddMana: {mana: {CostOf: Attached}, times: {N: 1}}}}, on: [{player: {Is: You}, verb: {Begins: FirstMain}}], per: Event}}
---
name: "Elenda, the Dusk Rose"
layout: Normal
color_identity: WB
faces:
  - name: "Elenda, the Dusk Rose"
    cost: "{2}{W}{B}"
    pt: [1, 1]
    types: "Legendary Creature — Knight Vampire"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Lifelink}}], colors: W, pt: [1, 1], types: "Creature — Vampire"}}, {Power: This}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Elesh Norn, Grand Cenobite"
layout: Normal
color_identity: W
faces:
  - name: "Elesh Norn, Grand Cenobite"
    cost: "{5}{W}{W}"
    pt: [4, 7]
    types: "Legendary Creature — Phyrexian Praetor"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, changes: [{Boost: [{N: -2}, {N: -2}]}], scope: Battlefield}}
---
name: "Elite Arcanist"
layout: Normal
color_identity: U
faces:
  - name: "Elite Arcanist"
    cost: "{3}{U}"
    pt: [1, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Instant}, {In: Hand}, {OwnedBy: You}]}}}}, {Exile: []}]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {CopyCard: ExiledWithThis}]}, {MayCast: [{Var: 0}, {AtLeast: 0}, {instead: {}, spells_only: true}]}]}}, costs: [{Generic: {ManaValue: ExiledWithThis}}, Tap]}}
---
name: "Elite Vanguard"
layout: Normal
color_identity: W
faces:
  - name: "Elite Vanguard"
    cost: "{W}"
    pt: [2, 1]
    types: "Creature — Human Soldier"
---
name: "Elixir of Immortality"
layout: Normal
faces:
  - name: "Elixir of Immortality"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{GainLife: {N: 5}}, {Move: [{Union: [This, {All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}]}, {Library: Shuffled}]}]}}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Elspeth, Knight-Errant"
layout: Normal
color_identity: W
faces:
  - name: "Elspeth, Knight-Errant"
    cost: "{2}{W}{W}"
    loyalty: 4
    types: "Legendary Planeswalker — Elspeth"
    abilities:
      - {Activated: {body: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, {N: 1}, []]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 3}]}, {Gain: {Keyword: {name: Flying}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Emblem: [{Static: {affects: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}, {Type: Enchantment}, {Type: Land}]}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}]}}, costs: [{Loyalty: {N: -8}}]}}
---
name: "Elspeth, Sun's Champion"
layout: Normal
color_identity: W
faces:
  - name: "Elspeth, Sun's Champion"
    cost: "{4}{W}{W}"
    loyalty: 4
    types: "Legendary Planeswalker — Elspeth"
    abilities:
      - {Activated: {body: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, {N: 3}, []]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 4}]}]}}}}, costs: [{Loyalty: {N: -3}}]}}
      - {Activated: {body: {effect: {Emblem: [{Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}]}}, costs: [{Loyalty: {N: -7}}]}}
---
name: "Elspeth, Sun's Nemesis"
layout: Normal
color_identity: W
faces:
  - name: "Elspeth, Sun's Nemesis"
    cost: "{2}{W}{W}"
    loyalty: 5
    types: "Legendary Planeswalker — Elspeth"
    abilities:
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 1}]}], EndOfTurn]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Loyalty: {N: -1}}]}}
      - {Activated: {body: {effect: {Create: [{Described: {colors: W, pt: [1, 1], subtype_order: [Human, Soldier], types: "Creature — Human Soldier"}}, {N: 2}, []]}}, costs: [{Loyalty: {N: -2}}]}}
      - {Activated: {body: {effect: {GainLife: {N: 5}}}, costs: [{Loyalty: {N: -3}}]}}
      - {Keyword: {costs: [{Mana: "{4}{W}{W}"}, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 4}}, from: {All: {And: [Card, {Not: {Is: This}}, {In: Graveyard}, {OwnedBy: You}]}}}}]}], name: Escape}}
---
name: "Elvish Archdruid"
layout: Normal
color_identity: G
faces:
  - name: "Elvish Archdruid"
    cost: "{1}{G}{G}"
    pt: [2, 2]
    types: "Creature — Druid Elf"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Elf}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {Count: {All: {And: [{In: Battlefield}, {Type: Elf}, {ControlledBy: You}]}}}}}}, costs: [Tap]}}
---
name: "Elvish Hexhunter"
layout: Normal
color_identity: WG
faces:
  - name: "Elvish Hexhunter"
    cost: "{G/W}"
    pt: [1, 1]
    types: "Creature — Elf Shaman"
    abilities:
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}, costs: [{Mana: "{G/W}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Elvish Lookout"
layout: Normal
color_identity: G
faces:
  - name: "Elvish Lookout"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Elf"
    abilities:
      - {Keyword: {name: Shroud}}
---
name: "Elvish Regrower"
layout: Normal
color_identity: G
faces:
  - name: "Elvish Regrower"
    cost: "{2}{G}{G}"
    pt: [4, 3]
    types: "Creature — Druid Elf"
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, PermanentType, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Elvish Vanguard"
layout: Normal
color_identity: G
faces:
  - name: "Elvish Vanguard"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Elf Warrior"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Elf}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Elvish Visionary"
layout: Normal
color_identity: G
faces:
  - name: "Elvish Visionary"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Elf Shaman"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Elvish Warmaster"
layout: Normal
color_identity: G
faces:
  - name: "Elvish Warmaster"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Elf Warrior"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [1, 1], subtype_order: [Elf, Warrior], types: "Creature — Elf Warrior"}}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Elf}, {Not: {Is: This}}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], once_each_turn: true, per: Batch}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Elf}, {ControlledBy: You}]}}, [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Deathtouch}}}], EndOfTurn]}}, costs: [{Mana: "{5}{G}{G}"}]}}
---
name: "Elvish Warrior"
layout: Normal
color_identity: G
faces:
  - name: "Elvish Warrior"
    cost: "{G}{G}"
    pt: [2, 3]
    types: "Creature — Elf Warrior"
---
name: "Ember Hauler"
layout: Normal
color_identity: R
faces:
  - name: "Ember Hauler"
    cost: "{R}{R}"
    pt: [2, 2]
    types: "Creature — Goblin"
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{1}"}, {With: [Sacrifice, This]}]}}
---
name: "Ember Island Production"
layout: Normal
color_identity: U
faces:
  - name: "Ember Island Production"
    cost: "{3}{U}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Create: [{CopyOf: [{Target: 0}, [{RemoveTypes: Legendary}, {AddTypes: Hero}, {SetPower: {N: 4}}, {SetToughness: {N: 4}}]]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}, {body: {effect: {Create: [{CopyOf: [{Target: 0}, [{RemoveTypes: Legendary}, {AddTypes: Coward}, {SetPower: {N: 2}}, {SetToughness: {N: 2}}]]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}}], repeat: Distinct}}}
---
name: "Embercleave"
layout: Normal
color_identity: R
faces:
  - name: "Embercleave"
    cost: "{4}{R}{R}"
    types: "Legendary Artifact — Equipment"
    abilities:
      - {Keyword: {name: Flash}}
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{1}", {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {ControlledBy: You}]}}}]}}}], scope: Everywhere}}
      - {Triggered: {body: {effect: {Attach: [This, {Target: 0}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: DoubleStrike}}}, {Gain: {Keyword: {name: Trample}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip}}
---
name: "Emerald Charm"
layout: Normal
color_identity: G
faces:
  - name: "Emerald Charm"
    cost: "{G}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Untap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}, {Not: {Type: Aura}}]}}]}}, {body: {effect: {Apply: [{Target: 0}, [{Lose: Flying}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}], repeat: Distinct}}}
---
name: "Emperor Crocodile"
layout: Normal
color_identity: G
faces:
  - name: "Emperor Crocodile"
    cost: "{3}{G}"
    pt: [5, 5]
    types: "Creature — Crocodile"
    abilities:
      - {Triggered: {body: {effect: {Sacrifice: This}}, per: Event, provided: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}}, Equal, {N: 0}]}}}
---
name: "Empty the Warrens"
layout: Normal
color_identity: R
faces:
  - name: "Empty the Warrens"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Goblin"}}, {N: 2}, []]}}}
      - {Keyword: {name: Storm}}
---
name: "Emry, Lurker of the Loch"
layout: Normal
color_identity: U
faces:
  - name: "Emry, Lurker of the Loch"
    cost: "{2}{U}"
    pt: [1, 2]
    types: "Legendary Creature — Merfolk Wizard"
    abilities:
      - {Keyword: {name: Affinity, quality: {And: [{In: Battlefield}, {Type: Artifact}]}}}
      - {Triggered: {body: {effect: {Mill: {N: 4}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {Apply: [{Target: 0}, [{Rule: {PlayableBy: [Actor, {spells_only: true}]}}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [Tap]}}
---
name: "Enchantress's Presence"
layout: Normal
color_identity: G
faces:
  - name: "Enchantress's Presence"
    cost: "{2}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Enchantment}]}, verb: Casts}], per: Event}}
---
name: "End-Raze Forerunners"
layout: Normal
color_identity: G
faces:
  - name: "End-Raze Forerunners"
    cost: "{5}{G}{G}{G}"
    pt: [7, 7]
    types: "Creature — Boar"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Vigilance}}}, {Gain: {Keyword: {name: Trample}}}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Endless One"
layout: Normal
faces:
  - name: "Endless One"
    cost: "{X}"
    pt: [0, 0]
    types: "Creature — Eldrazi"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}], scope: Battlefield}}
---
name: "Enduring Innocence"
layout: Normal
color_identity: W
faces:
  - name: "Enduring Innocence"
    cost: "{1}{W}{W}"
    pt: [2, 1]
    types: "Enchantment Creature — Glimmer Sheep"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}, {Power: [AtMost, {N: 2}]}]}, verb: {Moves: {to: Battlefield}}}], once_each_turn: true, per: Batch}}
      - {Triggered: {body: {effect: {Bind: [0, {Move: [This, {Battlefield: [UnderOwner, {With: [{SetTypes: Enchantment}]}]}]}]}}, intervening: {Matches: [This, {Type: Creature}]}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Engineered Plague"
layout: Normal
color_identity: B
faces:
  - name: "Engineered Plague"
    cost: "{2}{B}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, ChosenType]}}, changes: [{Boost: [{N: -1}, {N: -1}]}], scope: Battlefield}}
---
name: "Engulf the Shore"
layout: Normal
color_identity: U
faces:
  - name: "Engulf the Shore"
    cost: "{3}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Toughness: [AtMost, {Count: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: You}]}}}]}]}}, Hand]}}}
---
name: "Enlisted Wurm"
layout: Normal
color_identity: WG
faces:
  - name: "Enlisted Wurm"
    cost: "{4}{W}{G}"
    pt: [5, 5]
    types: "Creature — Wurm"
    abilities:
      - {Keyword: {name: Cascade}}
---
name: "Enraged Giant"
layout: Normal
color_identity: R
faces:
  - name: "Enraged Giant"
    cost: "{5}{R}"
    pt: [4, 4]
    types: "Creature — Giant"
    abilities:
      - {Keyword: {name: Improvise}}
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Haste}}
---
name: "Enraged Revolutionary"
layout: Normal
color_identity: R
faces:
  - name: "Enraged Revolutionary"
    cost: "{2}{R}"
    pt: [2, 1]
    types: "Creature — Human Warrior"
    abilities:
      - {Keyword: {name: Dethrone}}
---
name: "Ensnaring Bridge"
layout: Normal
faces:
  - name: "Ensnaring Bridge"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [Greater, {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}]}]}}, changes: [{Rule: {CantAttack: Any}}], scope: Battlefield}}
---
name: "Ensoul Artifact"
layout: Normal
color_identity: U
faces:
  - name: "Ensoul Artifact"
    cost: "{1}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Artifact}]}}}
      - {Static: {affects: Attached, changes: [{AddTypes: Creature}, {SetPower: {N: 5}}, {SetToughness: {N: 5}}], scope: Battlefield}}
---
name: "Entrancing Lyre"
layout: Normal
faces:
  - name: "Entrancing Lyre"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Static: {affects: This, changes: [{Rule: MayStayTapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{Tap: {Target: 0}}, {Apply: [{Target: 0}, [{Rule: DoesntUntap}], {While: {Matches: [This, {And: [Present, {Status: Tapped}]}]}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtMost, X]}]}}]}, costs: [{Mana: "{X}"}, Tap]}}
---
name: "Environmental Sciences"
layout: Normal
faces:
  - name: "Environmental Sciences"
    cost: "{2}"
    types: "Sorcery — Lesson"
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle, {GainLife: {N: 2}}]}}}
---
name: "Eon Hub"
layout: Normal
faces:
  - name: "Eon Hub"
    cost: "{5}"
    types: Artifact
    abilities:
      - {Replacement: {on: {player: Player, verb: {Begins: Upkeep}}, rewrites: [{Instead: Nothing}], scope: Battlefield}}
---
name: "EPF Point Squad"
layout: Normal
color_identity: WR
faces:
  - name: "EPF Point Squad"
    cost: "{1}{R/W}{R/W}"
    pt: [2, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Ephemerate"
layout: Normal
color_identity: W
faces:
  - name: "Ephemerate"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Move: [{Target: 0}, {Battlefield: [UnderOwner]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}
      - {Keyword: {name: Rebound}}
---
name: "Epic Experiment"
layout: Normal
color_identity: UR
faces:
  - name: "Epic Experiment"
    cost: "{X}{U}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, X]}, {Exile: []}]}]}, {MayCast: [{Matching: [{Matching: [{Var: 0}, Present]}, {And: [{Or: [{Type: Instant}, {Type: Sorcery}]}, {ManaValue: [AtMost, X]}, {Not: {Type: Land}}]}]}, {AtLeast: 0}, {instead: {}, spells_only: true}]}, {Move: [{Matching: [{Var: 0}, {And: [Card, {Not: {WasCast: null}}]}]}, Graveyard]}]}}}
---
name: "Erebos, God of the Dead"
layout: Normal
color_identity: B
faces:
  - name: "Erebos, God of the Dead"
    cost: "{3}{B}"
    pt: [5, 7]
    types: "Legendary Enchantment Creature — God"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Static: {affects: This, changes: [{RemoveTypes: Creature}], condition: {Compare: [{Devotion: B}, Less, {N: 5}]}, scope: Battlefield}}
      - {Static: {affects: {All: Opponent}, changes: [{Rule: {Forbid: {player: {Is: Each}, verb: GainsLife}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{1}{B}"}, {Life: {N: 2}}]}}
---
name: "Erratic Apparition"
layout: Normal
color_identity: U
faces:
  - name: "Erratic Apparition"
    cost: "{2}{U}"
    pt: [1, 3]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}, {player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Room}]}, verb: {Performs: FullyUnlock}}], per: Event}}
---
name: "Ertai's Scorn"
layout: Normal
color_identity: U
faces:
  - name: "Ertai's Scorn"
    cost: "{1}{U}{U}"
    types: Instant
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{U}", {N: 1}]}}}], condition: {Exists: {Matching: [EveryoneSeated, {And: [Opponent, {Where: {Compare: [{TimesThisTurn: {player: {Is: Each}, subject: Spell, verb: Casts}}, AtLeast, {N: 2}]}}]}]}}, scope: Everywhere}}
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Esika's Chariot"
layout: Normal
color_identity: G
faces:
  - name: "Esika's Chariot"
    cost: "{3}{G}"
    pt: [4, 4]
    types: "Legendary Artifact — Vehicle"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [2, 2], types: "Creature — Cat"}}, {N: 2}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, Token, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Keyword: {name: Crew, number: {N: 4}}}
---
name: "Esika, God of the Tree // The Prismatic Bridge"
layout: ModalDfc
color_identity: WUBRG
faces:
  - name: "Esika, God of the Tree"
    cost: "{1}{G}{G}"
    pt: [1, 4]
    types: "Legendary Creature — God"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Type: Legendary}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Vigilance}}}, {Gain: {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}}], scope: Battlefield}}
  - name: "The Prismatic Bridge"
    cost: "{W}{U}{B}{R}{G}"
    types: "Legendary Enchantment"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Reveal: {TopUntil: {And: [Card, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}}}]}, {Bind: [1, {Select: {Matching: [{Var: 0}, {And: [Card, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}]}}]}, {Move: [{Var: 1}, {Battlefield: []}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}]}]}, {Library: BottomAtRandom}]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Esix, Fractal Bloom"
layout: Normal
color_identity: UG
faces:
  - name: "Esix, Fractal Bloom"
    cost: "{4}{U}{G}"
    pt: [4, 4]
    types: "Legendary Creature — Fractal"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {condition: {And: [{Not: {Compare: [{TimesThisTurn: {player: {Is: You}, verb: Creates}}, AtLeast, {N: 1}]}}, {TurnOf: You}]}, on: {player: {Is: You}, verb: Creates}, rewrites: [{May: [[{AsItEnters: {Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}}]}}, {TokensBecome: [{CopyOf: [{Var: 0}, []]}]}], []]}], scope: Battlefield}}
---
name: "Esper Sentinel"
layout: Normal
color_identity: W
faces:
  - name: "Esper Sentinel"
    cost: "{W}"
    pt: [1, 1]
    types: "Artifact Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Bind: [1, {MayPay: [{Generic: {Power: This}}]}]}]}, {If: [{Not: {Done: 1}}, {Draw: {N: 1}}, Nothing]}]}}, nth: 1, on: [{player: Opponent, subject: {And: [Spell, {Not: {Type: Creature}}]}, verb: Casts}], per: Event}}
---
name: "Essence Feed"
layout: Normal
color_identity: B
faces:
  - name: "Essence Feed"
    cost: "{5}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 3}}]}, {GainLife: {N: 3}}, {Create: [{Described: {abilities: [{Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [{With: [Sacrifice, This]}]}}], pt: [0, 1], subtype_order: [Eldrazi, Spawn], types: "Creature — Eldrazi Spawn"}}, {N: 3}, []]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Essence Flux"
layout: Normal
color_identity: U
faces:
  - name: "Essence Flux"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Bind: [1, {Move: [{Target: 0}, {Battlefield: [UnderOwner]}]}]}, {If: [{Matches: [{Var: 1}, {Type: Spirit}]}, {PutCounters: [{Var: 1}, "+1/+1", {N: 1}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}
---
name: "Essence of the Wild"
layout: Normal
color_identity: G
faces:
  - name: "Essence of the Wild"
    cost: "{3}{G}{G}{G}"
    pt: [6, 6]
    types: "Creature — Avatar"
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{EntersAsCopyOf: This}], scope: Battlefield}}
---
name: "Essence Scatter"
layout: Normal
color_identity: U
faces:
  - name: "Essence Scatter"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Type: Creature}]}}]}}
---
name: "Essence Warden"
layout: Normal
color_identity: G
faces:
  - name: "Essence Warden"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Elf Shaman"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Etali, Primal Storm"
layout: Normal
color_identity: R
faces:
  - name: "Etali, Primal Storm"
    cost: "{4}{R}{R}"
    pt: [6, 6]
    types: "Legendary Creature — Dinosaur Elder"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [{All: Player}, {N: 1}]}, {Exile: []}]}]}, {MayCast: [{Matching: [{Matching: [{Var: 0}, Present]}, {Not: {Type: Land}}]}, {AtLeast: 0}, {instead: {}, spells_only: true}]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Etched Oracle"
layout: Normal
faces:
  - name: "Etched Oracle"
    cost: "{4}"
    pt: [0, 0]
    types: "Artifact Creature — Wizard"
    abilities:
      - {Keyword: {name: Sunburst}}
      - {Activated: {body: {effect: {By: [{Target: 0}, {Draw: {N: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Mana: "{1}"}, {RemoveCounters: [This, "+1/+1", {N: 4}]}]}}
---
name: "Eternal of Harsh Truths"
layout: Normal
color_identity: U
faces:
  - name: "Eternal of Harsh Truths"
    cost: "{2}{U}"
    pt: [1, 3]
    types: "Creature — Cleric Zombie"
    abilities:
      - {Keyword: {name: Afflict, number: {N: 2}}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: Unblocked}], per: Event}}
---
name: "Eternal Warrior"
layout: Normal
color_identity: R
faces:
  - name: "Eternal Warrior"
    cost: "{R}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Vigilance}}}], scope: Battlefield}}
---
name: "Eternal Witness"
layout: Normal
color_identity: G
faces:
  - name: "Eternal Witness"
    cost: "{1}{G}{G}"
    pt: [2, 1]
    types: "Creature — Human Shaman"
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, Hand]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Ethereal Armor"
layout: Normal
color_identity: W
faces:
  - name: "Ethereal Armor"
    cost: "{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}]}}}]}, {Gain: {Keyword: {name: FirstStrike}}}], scope: Battlefield}}
---
name: "Ethereal Forager"
layout: Normal
color_identity: U
faces:
  - name: "Ethereal Forager"
    cost: "{4}{U}{U}"
    pt: [3, 3]
    types: "Creature — Elemental Whale"
    abilities:
      - {Keyword: {name: Delve}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [ExiledWithThis, {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}]}]}}}, Hand]}}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Ethereal Haze"
layout: Normal
color_identity: W
faces:
  - name: "Ethereal Haze"
    cost: "{W}"
    types: "Instant — Arcane"
    abilities:
      - {Spell: {effect: {Replace: [{on: {subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Damages: null}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}}}
---
name: "Etherium Sculptor"
layout: Normal
color_identity: U
faces:
  - name: "Etherium Sculptor"
    cost: "{1}{U}"
    pt: [1, 2]
    types: "Artifact Creature — Artificer Vedalken"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Artifact}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Ettercap // Web Shot"
layout: Adventure
color_identity: G
faces:
  - name: "Ettercap"
    cost: "{4}{G}"
    pt: [2, 5]
    types: "Creature — Beast Spider"
    abilities:
      - {Keyword: {name: Reach}}
  - name: "Web Shot"
    cost: "{2}{G}"
    types: "Instant — Adventure"
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Flying}]}}]}}
---
name: "Even the Odds"
layout: Normal
color_identity: W
faces:
  - name: "Even the Odds"
    cost: "{2}{W}"
    types: Instant
    abilities:
      - {CastOnly: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}, Less, {Least: [{All: Opponent}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Each}]}}}]}]}}
      - {Spell: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, {N: 3}, []]}}}
---
name: "Everflowing Chalice"
layout: Normal
faces:
  - name: "Everflowing Chalice"
    cost: "{0}"
    types: Artifact
    abilities:
      - {Keyword: {costs: [{Mana: "{2}"}], name: Multikicker}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: [charge, {TimesPaid: {Keyword: Kicker}}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {Counters: [This, charge]}}}}, costs: [Tap]}}
---
name: "Evermind"
layout: Normal
color_identity: U
faces:
  - name: "Evermind"
    colors: U
    types: "Instant — Arcane"
    abilities:
      - {Spell: {effect: {Draw: {N: 1}}}}
      - {Keyword: {costs: [{Mana: "{1}{U}"}], name: Splice, quality: {Type: Arcane}}}
---
name: "Eviscerator"
layout: Normal
color_identity: B
faces:
  - name: "Eviscerator"
    cost: "{3}{B}{B}"
    pt: [5, 5]
    types: "Creature — Horror Phyrexian"
    abilities:
      - {Keyword: {name: Protection, quality: {Color: White}}}
      - {Triggered: {body: {effect: {LoseLife: {N: 5}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Exalted Angel"
layout: Normal
color_identity: W
faces:
  - name: "Exalted Angel"
    cost: "{4}{W}{W}"
    pt: [4, 5]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {GainLife: Event}}, on: [{subject: {Is: This}, verb: {Damages: null}}], per: Subject}}
      - {Keyword: {costs: [{Mana: "{2}{W}{W}"}], name: Morph}}
---
name: "Exclusion Ritual"
layout: Normal
color_identity: W
faces:
  - name: "Exclusion Ritual"
    cost: "{4}{W}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {CantCast: {And: [Spell, {Shares: [Name, ExiledWithThis]}]}}}], scope: Battlefield}}
---
name: "Excruciator"
layout: Normal
color_identity: R
faces:
  - name: "Excruciator"
    cost: "{6}{R}{R}"
    pt: [7, 7]
    types: "Creature — Avatar"
    abilities:
      - {Static: {affects: This, changes: [{Rule: DamageCantBePrevented}], scope: Battlefield}}
---
name: "Exhume"
layout: Normal
color_identity: B
faces:
  - name: "Exhume"
    cost: "{1}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{All: Player}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: Actor}]}}}}, {Battlefield: []}]}]}}}
---
name: "Exotic Orchard"
layout: Normal
faces:
  - name: "Exotic Orchard"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: {ColorsProducibleBy: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: {All: Opponent}}]}}}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Expedition Map"
layout: Normal
faces:
  - name: "Expedition Map"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Exploration"
layout: Normal
color_identity: G
faces:
  - name: "Exploration"
    cost: "{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: You, changes: [{Rule: {ExtraLands: 1}}], scope: Battlefield}}
---
name: "Explore"
layout: Normal
color_identity: G
faces:
  - name: "Explore"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [You, [{Rule: {ExtraLands: 1}}], EndOfTurn]}, {Draw: {N: 1}}]}}}
---
name: "Explosive Derailment"
layout: Normal
color_identity: R
faces:
  - name: "Explosive Derailment"
    cost: "{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {AtLeast: 1}, modes: [{body: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{2}"}]}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}, costs: [{Mana: "{2}"}]}], repeat: Distinct}}}
---
name: "Expressive Iteration"
layout: Normal
color_identity: UR
faces:
  - name: "Expressive Iteration"
    cost: "{U}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 3}]}}]}, {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, Present]}}}, Hand]}]}, {Bind: [2, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}]}]}}}, {Library: Bottom}]}]}, {Bind: [3, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}, {Not: {Is: {Var: 2}}}]}]}}}, {Exile: []}]}]}, {Apply: [{Var: 3}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfTurn]}]}}}
---
name: "Exquisite Archangel"
layout: Normal
color_identity: W
faces:
  - name: "Exquisite Archangel"
    cost: "{5}{W}{W}"
    pt: [5, 5]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {player: {Is: You}, verb: LosesGame}, rewrites: [{Instead: {Sequence: [{Move: [This, {Exile: []}]}, {By: [You, {SetLife: StartingLife}]}]}}], scope: Battlefield}}
---
name: "Exquisite Blood"
layout: Normal
color_identity: B
faces:
  - name: "Exquisite Blood"
    cost: "{4}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {GainLife: Event}}, on: [{player: Opponent, verb: LosesLife}], per: Event}}
---
name: "Exquisite Firecraft"
layout: Normal
color_identity: R
faces:
  - name: "Exquisite Firecraft"
    cost: "{1}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], condition: {Compare: [{Count: {All: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}}, AtLeast, {N: 2}]}, scope: {In: Stack}}}
---
name: "Exsanguinate"
layout: Normal
color_identity: B
faces:
  - name: "Exsanguinate"
    cost: "{X}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{All: Opponent}, {Bind: [0, {LoseLife: X}]}]}, {GainLife: {Var: 0}}]}}}
---
name: "Eyeblight Cullers"
layout: Normal
color_identity: B
faces:
  - name: "Eyeblight Cullers"
    cost: "{4}{B}"
    pt: [3, 3]
    types: "Creature — Elf Warrior"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Create: [{Described: {colors: G, pt: [1, 1], subtype_order: [Elf, Warrior], types: "Creature — Elf Warrior"}}, {N: 3}, []]}, {Mill: {N: 3}}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Ezio, Brash Novice"
layout: Normal
color_identity: WR
faces:
  - name: "Ezio, Brash Novice"
    cost: "{1}{R/W}"
    pt: [1, 1]
    types: "Legendary Creature — Human"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: FirstStrike}}}, {AddTypes: Assassin}], condition: {Matches: [This, {Where: {Compare: [{Counters: [Each, null]}, AtLeast, {N: 2}]}}]}, scope: Battlefield}}
