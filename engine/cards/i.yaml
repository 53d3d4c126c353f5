---
name: "Icehide Golem"
layout: Normal
faces:
  - name: "Icehide Golem"
    cost: "{S}"
    pt: [2, 2]
    types: "Snow Artifact Creature — Golem"
---
name: "Icewind Elemental"
layout: Normal
color_identity: U
faces:
  - name: "Icewind Elemental"
    cost: "{4}{U}"
    pt: [3, 4]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Draw: {N: 1}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Ichor Wellspring"
layout: Normal
faces:
  - name: "Ichor Wellspring"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Icy Manipulator"
layout: Normal
faces:
  - name: "Icy Manipulator"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}, {Type: Land}]}]}}]}, costs: [{Mana: "{1}"}, Tap]}}
---
name: "Idol of False Gods"
layout: Normal
faces:
  - name: "Idol of False Gods"
    cost: "{2}"
    types: "Kindred Artifact — Eldrazi"
    abilities:
      - {Activated: {body: {effect: {Create: [{Described: {abilities: [{Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [{With: [Sacrifice, This]}]}}], pt: [0, 1], subtype_order: [Eldrazi, Spawn], types: "Creature — Eldrazi Spawn"}}, {N: 1}, []]}}, costs: [{Mana: "{1}{C}"}, Tap]}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Eldrazi}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Static: {affects: This, changes: [{AddTypes: Creature}, {SetPower: {N: 0}}, {SetToughness: {N: 0}}, {Gain: {Keyword: {name: Annihilator, number: {N: 2}}}}], condition: {Matches: [This, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, AtLeast, {N: 8}]}}]}, scope: Battlefield}}
---
name: "Idol of Oblivion"
layout: Normal
faces:
  - name: "Idol of Oblivion"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [Tap], limits: [{If: {Compare: [{TimesThisTurn: {player: {Is: You}, subject: Token, verb: Creates}}, AtLeast, {N: 1}]}}]}}
      - {Activated: {body: {effect: {Create: [{Described: {pt: [10, 10], types: "Creature — Eldrazi"}}, {N: 1}, []]}}, costs: [{Mana: "{8}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Ignition Team"
layout: Normal
color_identity: R
faces:
  - name: "Ignition Team"
    cost: "{5}{R}{R}"
    pt: [0, 0]
    types: "Creature — Goblin Warrior"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {Count: {All: {And: [{Type: Land}, {Status: Tapped}, {In: Battlefield}]}}}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{AddTypes: "Creature — Elemental"}, {SetColors: R}, {SetPower: {N: 4}}, {SetToughness: {N: 4}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}, costs: [{Mana: "{2}{R}"}, {RemoveCounters: [This, "+1/+1", {N: 1}]}]}}
---
name: "Ignoble Hierarch"
layout: Normal
color_identity: BRG
faces:
  - name: "Ignoble Hierarch"
    cost: "{G}"
    pt: [0, 1]
    types: "Creature — Goblin Shaman"
    abilities:
      - {Keyword: {name: Exalted}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}", "{R}", "{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Illusionist's Bracers"
layout: Normal
faces:
  - name: "Illusionist's Bracers"
    cost: "{2}"
    types: "Artifact — Equipment"
    abilities:
      - {Triggered: {body: {effect: {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}, on: [{other: {And: [{Is: Attached}, Present]}, verb: {Activates: NotMana}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip}}
---
name: "Illustrious Wanderglyph"
layout: Normal
color_identity: W
faces:
  - name: "Illustrious Wanderglyph"
    cost: "{4}{W}"
    pt: [2, 2]
    types: "Artifact Creature — Golem"
    abilities:
      - {Keyword: {name: Ascend}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Artifact}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}], condition: {Matches: [You, {Designated: CitysBlessing}]}, scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Described: {pt: [1, 1], types: "Artifact Creature — Gnome"}}, {N: 1}, []]}}, on: [{verb: {Begins: Upkeep}}], per: Event}}
---
name: "Immerwolf"
layout: Normal
color_identity: RG
faces:
  - name: "Immerwolf"
    cost: "{1}{R}{G}"
    pt: [2, 2]
    types: "Creature — Wolf"
    abilities:
      - {Keyword: {name: Intimidate}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}, {Or: [{Type: Wolf}, {Type: Werewolf}]}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Werewolf}, {Not: {Type: Human}}, {ControlledBy: You}]}}, changes: [{Rule: {Forbid: {subject: {Is: Each}, verb: Transforms}}}], scope: Battlefield}}
---
name: "Imp's Mischief"
layout: Normal
color_identity: B
faces:
  - name: "Imp's Mischief"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{ChangeTarget: {Target: 0}}, {LoseLife: {ManaValue: {Target: 0}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, SingleTarget]}}]}}
---
name: "Impact Tremors"
layout: Normal
color_identity: R
faces:
  - name: "Impact Tremors"
    cost: "{1}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Imperial Hellkite"
layout: Normal
color_identity: R
faces:
  - name: "Imperial Hellkite"
    cost: "{5}{R}{R}"
    pt: [6, 6]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{6}{R}{R}"}], name: Morph}}
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Dragon}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 1}}, {Move: [{Var: 1}, Hand]}, Shuffle]}}}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Imperial Recruiter"
layout: Normal
color_identity: R
faces:
  - name: "Imperial Recruiter"
    cost: "{2}{R}"
    pt: [1, 1]
    types: "Creature — Advisor Human"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {Power: [AtMost, {N: 2}]}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Imperious Perfect"
layout: Normal
color_identity: G
faces:
  - name: "Imperious Perfect"
    cost: "{2}{G}"
    pt: [2, 2]
    types: "Creature — Elf Warrior"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Elf}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {Create: [{Described: {colors: G, pt: [1, 1], subtype_order: [Elf, Warrior], types: "Creature — Elf Warrior"}}, {N: 1}, []]}}, costs: [{Mana: "{G}"}, Tap]}}
---
name: "Imprisoned in the Moon"
layout: Normal
color_identity: U
faces:
  - name: "Imprisoned in the Moon"
    cost: "{2}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Land}, {Type: Planeswalker}]}]}}}
      - {Static: {affects: Attached, changes: [LoseAllAbilities, {SetTypes: Land}, {SetColors: ""}, {Gain: {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}}], scope: Battlefield}}
---
name: "Impulsive Pilferer"
layout: Normal
color_identity: R
faces:
  - name: "Impulsive Pilferer"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Goblin Pirate"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{3}{R}"}], name: Encore}}
---
name: "In Oketra's Name"
layout: Normal
color_identity: W
faces:
  - name: "In Oketra's Name"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {All: {And: [{In: Battlefield}, {Type: Zombie}, {ControlledBy: You}]}}}]}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Zombie}, {ControlledBy: You}]}}, [{Boost: [{N: 2}, {N: 1}]}], EndOfTurn]}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: {Var: 0}}}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}]}}}
---
name: "Incandescent Aria"
layout: Normal
color_identity: WRG
faces:
  - name: "Incandescent Aria"
    cost: "{W}{R}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}]}}, {N: 3}]}}}
---
name: "Increasing Devotion"
layout: Normal
color_identity: W
faces:
  - name: "Increasing Devotion"
    cost: "{3}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {If: [{Matches: [This, {WasCast: Graveyard}]}, {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Human"}}, {N: 10}, []]}, {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Human"}}, {N: 5}, []]}]}}}
      - {Keyword: {costs: [{Mana: "{7}{W}{W}"}], name: Flashback}}
---
name: "Increasing Vengeance"
layout: Normal
color_identity: R
faces:
  - name: "Increasing Vengeance"
    cost: "{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {If: [{Matches: [This, {WasCast: Graveyard}]}, {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 2}}}, {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {ControlledBy: You}]}}]}}
      - {Keyword: {costs: [{Mana: "{3}{R}{R}"}], name: Flashback}}
---
name: "Incubation Druid"
layout: Normal
color_identity: G
faces:
  - name: "Incubation Druid"
    cost: "{1}{G}"
    pt: [0, 2]
    types: "Creature — Druid Elf"
    abilities:
      - {Activated: {body: {effect: {If: [{Matches: [This, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, AtLeast, {N: 1}]}}]}, {AddMana: {mana: {AnyOne: {TypesProducibleBy: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, times: {N: 3}}}, {AddMana: {mana: {AnyOne: {TypesProducibleBy: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, times: {N: 1}}}]}}, costs: [Tap]}}
      - {Activated: {body: {effect: {If: [{Not: {Compare: [{Counters: [This, "+1/+1"]}, AtLeast, {N: 1}]}}, {PutCounters: [This, "+1/+1", {N: 3}]}, Nothing]}}, costs: [{Mana: "{3}{G}{G}"}]}}
---
name: "Indestructibility"
layout: Normal
color_identity: W
faces:
  - name: "Indestructibility"
    cost: "{3}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {In: Battlefield}}}
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}
---
name: "Indigo Faerie"
layout: Normal
color_identity: U
faces:
  - name: "Indigo Faerie"
    cost: "{1}{U}"
    pt: [1, 1]
    types: "Creature — Faerie Wizard"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{AddColors: U}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}, costs: [{Mana: "{U}"}]}}
---
name: "Indomitable Ancients"
layout: Normal
color_identity: W
faces:
  - name: "Indomitable Ancients"
    cost: "{2}{W}{W}"
    pt: [2, 10]
    types: "Creature — Treefolk Warrior"
---
name: "Inferno"
layout: Normal
color_identity: R
faces:
  - name: "Inferno"
    cost: "{5}{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Union: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, {All: Player}]}, {N: 6}]}}}
---
name: "Inferno Titan"
layout: Normal
color_identity: R
faces:
  - name: "Inferno Titan"
    cost: "{4}{R}{R}"
    pt: [6, 6]
    types: "Creature — Giant"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{R}"}]}}
      - {Triggered: {body: {effect: {Divided: [0, {Damage: [This, Each, Event]}]}, targets: [{count: {Between: [1, 3]}, dividing: {N: 3}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Infinite Reflection"
layout: Normal
color_identity: U
faces:
  - name: "Infinite Reflection"
    cost: "{5}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {ForEach: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {Not: {Is: Attached}}, {ControlledBy: You}]}}, {BecomeCopy: [Each, Attached, [], Forever]}]}}, on: [{subject: {And: [{AttachedTo: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}, {Is: This}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{EntersAsCopyOf: Attached}], scope: Battlefield}}
---
name: "Infused Arrows"
layout: Normal
faces:
  - name: "Infused Arrows"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Keyword: {name: Sunburst}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{Product: [{N: -1}, X]}, {Product: [{N: -1}, X]}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap, {RemoveCounters: [This, charge, X]}]}}
---
name: "Inkshield"
layout: Normal
color_identity: WB
faces:
  - name: "Inkshield"
    cost: "{3}{W}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Replace: [{on: {other: {Is: You}, verb: {Damages: Combat}}, rewrites: [{Prevent: null}, {Also: {By: [You, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: WB, pt: [2, 1], types: "Creature — Inkling"}}, Event, []]}]}}], scope: Battlefield}, Unlimited, EndOfTurn]}}}
---
name: "Innocent Blood"
layout: Normal
color_identity: B
faces:
  - name: "Innocent Blood"
    cost: "{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{All: Player}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}}}
---
name: "Inscription of Abundance"
layout: Normal
color_identity: G
faces:
  - name: "Inscription of Abundance"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{G}"}], name: Kicker}}
      - {Spell: {effect: Nothing, modal: {count: {Range: [{If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {N: 0}, {N: 1}]}, {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {N: 2147483647}, {N: 1}]}]}, modes: [{body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}, {body: {effect: {By: [{Target: 0}, {GainLife: {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {Target: 0}}]}}, {Power: Each}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}, {body: {effect: {Fight: [{Target: 0}, {Target: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {ControlledBy: You}}]}}]}}], repeat: Distinct}}}
---
name: "Insidious Roots"
layout: Normal
color_identity: BG
faces:
  - name: "Insidious Roots"
    cost: "{B}{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, Token, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Create: [{Described: {colors: G, pt: [0, 1], types: "Creature — Plant"}}, {N: 1}, []]}, {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Plant}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}]}}, on: [{subject: {And: [{OwnedBy: You}, Card, {Type: Creature}]}, verb: {Moves: {from: Graveyard}}}], per: Batch}}
---
name: "Insight Engine"
layout: Normal
color_identity: U
faces:
  - name: "Insight Engine"
    cost: "{2}{U}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{PutCounters: [This, charge, {N: 1}]}, {Draw: {Counters: [This, charge]}}]}}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Inspiring Call"
layout: Normal
color_identity: G
faces:
  - name: "Inspiring Call"
    cost: "{2}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, AtLeast, {N: 1}]}}]}}}}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, AtLeast, {N: 1}]}}]}}, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}]}}}
---
name: "Instigator Gang // Wildblood Pack"
layout: Transform
color_identity: R
faces:
  - name: "Instigator Gang"
    cost: "{3}{R}"
    pt: [2, 3]
    types: "Creature — Human Werewolf"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 0}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Transform: This}}, intervening: {Compare: [{TimesLastTurn: {subject: Spell, verb: Casts}}, Equal, {N: 0}]}, on: [{verb: {Begins: Upkeep}}], per: Event}}
  - name: "Wildblood Pack"
    colors: R
    pt: [5, 5]
    types: "Creature — Werewolf"
    abilities:
      - {Keyword: {name: Trample}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 3}, {N: 0}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Transform: This}}, intervening: {Exists: {All: {And: [Player, {Where: {Compare: [{TimesLastTurn: {player: {Is: Each}, subject: Spell, verb: Casts}}, AtLeast, {N: 2}]}}]}}}, on: [{verb: {Begins: Upkeep}}], per: Event}}
---
name: "Intervene"
layout: Normal
color_identity: U
faces:
  - name: "Intervene"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Targets: {And: [{In: Battlefield}, {Type: Creature}]}}]}}]}}
---
name: "Into the Void"
layout: Normal
color_identity: U
faces:
  - name: "Into the Void"
    cost: "{3}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Intrepid Adversary"
layout: Normal
color_identity: W
faces:
  - name: "Intrepid Adversary"
    cost: "{1}{W}"
    pt: [3, 1]
    types: "Creature — Human Scout"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {PayRepeatedly: [{Mana: "{1}{W}"}]}]}, {If: [{Done: 0}, {Reflexive: {effect: {PutCounters: [This, valor, {Var: 0}]}}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{Counters: [This, valor]}, {Counters: [This, valor]}]}], scope: Battlefield}}
---
name: "Intrepid Provisioner"
layout: Normal
color_identity: G
faces:
  - name: "Intrepid Provisioner"
    cost: "{3}{G}"
    pt: [3, 3]
    types: "Creature — Human Scout"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Human}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Invasion of Dominaria // Serra Faithkeeper"
layout: Transform
color_identity: W
faces:
  - name: "Invasion of Dominaria"
    cost: "{2}{W}"
    defense: 5
    types: "Battle — Siege"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{GainLife: {N: 4}}, {Draw: {N: 1}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
  - name: "Serra Faithkeeper"
    colors: W
    pt: [4, 4]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
---
name: "Invasion of Kylem // Valor's Reach Tag Team"
layout: Transform
color_identity: WR
faces:
  - name: "Invasion of Kylem"
    cost: "{2}{W}{R}"
    defense: 5
    types: "Battle — Siege"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Keyword: {name: Vigilance}}}, {Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
  - name: "Valor's Reach Tag Team"
    colors: WR
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {abilities: [{Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event, provided: {Compare: [{Count: {All: {And: [{In: Battlefield}, Token, {Type: Creature}, {Not: {Is: This}}, {Status: Attacking}]}}}, AtLeast, {N: 1}]}}}], colors: WR, pt: [3, 2], types: "Creature — Warrior"}}, {N: 2}, []]}}}
---
name: "Invasion of New Capenna // Holy Frazzle-Cannon"
layout: Transform
color_identity: WB
faces:
  - name: "Invasion of New Capenna"
    cost: "{W}{B}"
    defense: 4
    types: "Battle — Siege"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}, {ControlledBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Reflexive: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}, {ControlledBy: {All: Opponent}}]}}]}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
  - name: "Holy Frazzle-Cannon"
    colors: WB
    types: "Artifact — Equipment"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{Union: [{Event: Subject}, {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: {Event: Subject}}}, {ControlledBy: You}, {Shares: [CreatureType, {Event: Subject}]}]}}]}, "+1/+1", {N: 1}]}}, on: [{subject: {Is: Attached}, verb: Attacks}], per: Event}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip}}
---
name: "Invasion of Zendikar // Awakened Skyclave"
layout: Transform
color_identity: G
faces:
  - name: "Invasion of Zendikar"
    cost: "{3}{G}"
    defense: 3
    types: "Battle — Siege"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}, Shuffle]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
  - name: "Awakened Skyclave"
    colors: G
    pt: [4, 4]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Haste}}
      - {Static: {affects: This, changes: [{AddTypes: Land}], condition: {Matches: [This, {And: [Present, {In: Battlefield}]}]}, scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Inventors' Fair"
layout: Normal
faces:
  - name: "Inventors' Fair"
    types: "Legendary Land"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, AtLeast, {N: 3}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}, costs: [{Mana: "{4}"}, Tap, {With: [Sacrifice, This]}], limits: [{If: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, AtLeast, {N: 3}]}}]}}
---
name: "Inverted Iceberg // Iceberg Titan"
layout: Transform
color_identity: U
faces:
  - name: "Inverted Iceberg"
    cost: "{1}{U}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Mill: {N: 1}}, {Draw: {N: 1}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{4}{U}{U}"}], name: Craft, number: {N: 1}, quality: {Type: Artifact}}}
  - name: "Iceberg Titan"
    colors: U
    pt: [6, 6]
    types: "Artifact Creature — Golem"
    abilities:
      - {Triggered: {body: {effect: {May: {OneOf: [[tap, {Tap: {Target: 0}}], [untap, {Untap: {Target: 0}}]]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Iridescent Angel"
layout: Normal
color_identity: WU
faces:
  - name: "Iridescent Angel"
    cost: "{5}{W}{U}"
    pt: [4, 4]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Protection, quality: {Color: White}}}
      - {Keyword: {name: Protection, quality: {Color: Blue}}}
      - {Keyword: {name: Protection, quality: {Color: Black}}}
      - {Keyword: {name: Protection, quality: {Color: Red}}}
      - {Keyword: {name: Protection, quality: {Color: Green}}}
---
name: "Iroas, God of Victory"
layout: Normal
color_identity: WR
faces:
  - name: "Iroas, God of Victory"
    cost: "{2}{W}{R}"
    pt: [7, 4]
    types: "Legendary Enchantment Creature — God"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Static: {affects: This, changes: [{RemoveTypes: Creature}], condition: {Compare: [{Devotion: WR}, Less, {N: 7}]}, scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Menace}}}], scope: Battlefield}}
      - {Replacement: {on: {other: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {ControlledBy: You}]}, verb: {Damages: null}}, rewrites: [{Prevent: null}], scope: Battlefield}}
---
name: "Iron Monger, Sadistic Tycoon"
layout: Normal
color_identity: B
faces:
  - name: "Iron Monger, Sadistic Tycoon"
    cost: "{2}{B}"
    pt: [2, 2]
    types: "Legendary Artifact Creature — Human Villain"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Villain}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Performs: Connive}}], per: Event}}
---
name: "Iron Myr"
layout: Normal
color_identity: R
faces:
  - name: "Iron Myr"
    cost: "{2}"
    pt: [1, 1]
    types: "Artifact Creature — Myr"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Ironhoof Ox"
layout: Normal
color_identity: G
faces:
  - name: "Ironhoof Ox"
    cost: "{3}{G}{G}"
    pt: [4, 4]
    types: "Creature — Ox"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {MaxBlockers: 1}}], scope: Battlefield}}
---
name: "Irontread Crusher"
layout: Normal
faces:
  - name: "Irontread Crusher"
    cost: "{4}"
    pt: [6, 6]
    types: "Artifact — Vehicle"
    abilities:
      - {Keyword: {name: Crew, number: {N: 3}}}
---
name: "Isamaru, Hound of Konda"
layout: Normal
color_identity: W
faces:
  - name: "Isamaru, Hound of Konda"
    cost: "{W}"
    pt: [2, 2]
    types: "Legendary Creature — Dog"
---
name: "Isao, Enlightened Bushi"
layout: Normal
color_identity: G
faces:
  - name: "Isao, Enlightened Bushi"
    cost: "{2}{G}"
    pt: [2, 1]
    types: "Legendary Creature — Human Samurai"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Bushido, number: {N: 2}}}
      - {Activated: {body: {effect: {Regenerate: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Samurai}]}}]}, costs: [{Mana: "{2}"}]}}
---
name: "Ishai, Ojutai Dragonspeaker"
layout: Normal
color_identity: WU
faces:
  - name: "Ishai, Ojutai Dragonspeaker"
    cost: "{2}{W}{U}"
    pt: [1, 1]
    types: "Legendary Creature — Bird Monk"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{player: Opponent, subject: Spell, verb: Casts}], per: Event}}
      - {Keyword: {name: Partner}}
---
name: "Island"
layout: Normal
color_identity: U
faces:
  - name: "Island"
    types: "Basic Land — Island"
---
name: "Isochron Scepter"
layout: Normal
faces:
  - name: "Isochron Scepter"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Instant}, {ManaValue: [AtMost, {N: 2}]}, {In: Hand}, {OwnedBy: You}]}}}}, {Exile: []}]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {May: {Bind: [1, {CopyCard: ExiledWithThis}]}}]}, {If: [{Done: 0}, {MayCast: [{Var: 1}, {AtLeast: 0}, {instead: {}, spells_only: true}]}, Nothing]}]}}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Isshin, Two Heavens as One"
layout: Normal
color_identity: WBR
faces:
  - name: "Isshin, Two Heavens as One"
    cost: "{W}{B}{R}"
    pt: [3, 4]
    types: "Legendary Creature — Human Samurai"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, changes: [{Rule: {TriggersAgain: {subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: Attacks}}}], scope: Battlefield}}
---
name: "Ivory Mask"
layout: Normal
color_identity: W
faces:
  - name: "Ivory Mask"
    cost: "{2}{W}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: You, changes: [{Gain: {Keyword: {name: Shroud}}}], scope: Battlefield}}
---
name: "Ivy Elemental"
layout: Normal
color_identity: G
faces:
  - name: "Ivy Elemental"
    cost: "{X}{G}"
    pt: [0, 0]
    types: "Creature — Elemental"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}], scope: Battlefield}}
---
name: "Ixidron"
layout: Normal
color_identity: U
faces:
  - name: "Ixidron"
    cost: "{3}{U}{U}"
    pt: [0, 0]
    types: "Creature — Illusion"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {TurnFaceDown: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {Not: {Is: This}}]}}}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{Type: Creature}, {Status: FaceDown}, {In: Battlefield}]}}}}, {SetToughness: {Count: {All: {And: [{Type: Creature}, {Status: FaceDown}, {In: Battlefield}]}}}}], scope: Defining}}
---
name: "Izzet Charm"
layout: Normal
color_identity: UR
faces:
  - name: "Izzet Charm"
    cost: "{U}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Sequence: [{By: [{ControllerOf: {Target: 0}}, {Bind: [1, {MayPay: [{Mana: "{2}"}]}]}]}, {If: [{Not: {Done: 1}}, {Counter: [{Target: 0}, null]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Not: {Type: Creature}}]}}]}}, {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}, {body: {effect: {Sequence: [{Draw: {N: 2}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}}], repeat: Distinct}}}
