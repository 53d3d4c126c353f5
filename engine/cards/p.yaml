---
name: "Pacifism"
layout: Normal
color_identity: W
faces:
  - name: "Pacifism"
    cost: "{1}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Rule: {CantAttack: Any}}, {Rule: {CantBlock: Any}}], scope: Battlefield}}
---
name: "Pact of Negation"
layout: Normal
color_identity: U
faces:
  - name: "Pact of Negation"
    colors: U
    cost: "{0}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, null]}, {Later: [{body: {effect: {Sequence: [{Bind: [1, {MayPay: [{Mana: "{3}{U}{U}"}]}]}, {If: [{Not: {Done: 1}}, LoseGame, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Pact of the Titan"
layout: Normal
color_identity: R
faces:
  - name: "Pact of the Titan"
    colors: R
    cost: "{0}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Create: [{Described: {colors: R, pt: [4, 4], types: "Creature — Giant"}}, {N: 1}, []]}, {Later: [{body: {effect: {Sequence: [{Bind: [1, {MayPay: [{Mana: "{4}{R}"}]}]}, {If: [{Not: {Done: 1}}, LoseGame, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}, Forever]}]}}}
---
name: "Padeem, Consul of Innovation"
layout: Normal
color_identity: U
faces:
  - name: "Padeem, Consul of Innovation"
    cost: "{3}{U}"
    pt: [1, 4]
    types: "Legendary Creature — Artificer Vedalken"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Hexproof}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, intervening: {Exists: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ManaValue: [Equal, {Greatest: [{All: {And: [{In: Battlefield}, {Type: Artifact}]}}, {ManaValue: Each}]}]}, {ControlledBy: You}]}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Painful Quandary"
layout: Normal
color_identity: B
faces:
  - name: "Painful Quandary"
    cost: "{3}{B}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Bind: [1, {MayPay: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}]}]}, {If: [{Not: {Done: 1}}, {By: [{Event: Player}, {LoseLife: {N: 5}}]}, Nothing]}]}}, on: [{player: Opponent, subject: Spell, verb: Casts}], per: Event}}
---
name: "Painful Truths"
layout: Normal
color_identity: B
faces:
  - name: "Painful Truths"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Measure: {ColorsSpent: This}}]}, {Draw: {Var: 0}}, {LoseLife: {Var: 0}}]}}}
---
name: "Palace Guard"
layout: Normal
color_identity: W
faces:
  - name: "Palace Guard"
    cost: "{2}{W}"
    pt: [1, 4]
    types: "Creature — Human Soldier"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {ExtraBlocks: null}}], scope: Battlefield}}
---
name: "Paladin en-Vec"
layout: Normal
color_identity: W
faces:
  - name: "Paladin en-Vec"
    cost: "{1}{W}{W}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Protection, quality: {Color: Black}}}
      - {Keyword: {name: Protection, quality: {Color: Red}}}
---
name: "Pang Tong, \"Young Phoenix\""
layout: Normal
color_identity: W
faces:
  - name: "Pang Tong, \"Young Phoenix\""
    cost: "{1}{W}{W}"
    pt: [1, 2]
    types: "Legendary Creature — Advisor Human"
    abilities:
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 0}, {N: 2}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap], limits: [{If: {And: [{And: [{TurnOf: You}, {During: [Untap, BeginningOfCombat]}]}, {Compare: [{TimesThisTurn: {verb: {Begins: BeginningOfCombat}}}, AtMost, {N: 1}]}]}}]}}
---
name: "Panharmonicon"
layout: Normal
faces:
  - name: "Panharmonicon"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, changes: [{Rule: {TriggersAgain: {subject: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}, verb: {Moves: {to: Battlefield}}}}}], scope: Battlefield}}
---
name: "Panic"
layout: Normal
color_identity: R
faces:
  - name: "Panic"
    cost: "{R}"
    types: Instant
    abilities:
      - {CastOnly: {And: [{During: [BeginningOfCombat, EndOfCombat]}, {During: [Untap, DeclareAttackers]}]}}
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Rule: {CantBlock: Any}}], EndOfTurn]}, {Later: [{body: {effect: {Draw: {N: 1}}}, on: [{verb: {Begins: Upkeep}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Paradise Plume"
layout: Normal
faces:
  - name: "Paradise Plume"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {Color: AnyColor}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {May: {GainLife: {N: 1}}}}, on: [{player: Player, subject: {And: [Spell, ChosenColor]}, verb: Casts}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: ChosenColor}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Paradox Haze"
layout: Normal
color_identity: U
faces:
  - name: "Paradox Haze"
    cost: "{2}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: Player}}
      - {Triggered: {body: {effect: {By: [{Event: Player}, RepeatUpkeep]}}, on: [{player: {Is: Attached}, verb: {Begins: Upkeep}}], per: Event, provided: {Compare: [{TimesThisTurn: {verb: {Begins: Upkeep}}}, AtMost, {N: 1}]}}}
---
name: "Paradox Zone"
layout: Normal
color_identity: G
faces:
  - name: "Paradox Zone"
    cost: "{4}{G}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: [growth, {N: 1}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{ForEach: [This, {PutCounters: [Each, growth, {Counters: [Each, growth]}]}]}, {Bind: [1, {Create: [{Described: {colors: UG, pt: [0, 0], types: "Creature — Fractal"}}, {N: 1}, []]}]}, {PutCounters: [{Var: 1}, "+1/+1", {Counters: [This, growth]}]}]}}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Parallel Lives"
layout: Normal
color_identity: G
faces:
  - name: "Parallel Lives"
    cost: "{3}{G}"
    types: Enchantment
    abilities:
      - {Replacement: {condition: ByEffect, on: {player: {Is: You}, verb: Creates}, rewrites: [{MultiplyTokens: 2}], scope: Battlefield}}
---
name: "Paroxysm"
layout: Normal
color_identity: R
faces:
  - name: "Paroxysm"
    cost: "{1}{R}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Bind: [0, {Reveal: {Top: [{Event: Player}, {N: 1}]}}]}]}, {If: [{Matches: [{Var: 0}, {And: [Card, {Type: Land}]}]}, {Destroy: Attached}, {Apply: [Attached, [{Boost: [{N: 3}, {N: 3}]}], EndOfTurn]}]}]}}, on: [{player: {Is: {ControllerOf: Attached}}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Past in Flames"
layout: Normal
color_identity: R
faces:
  - name: "Past in Flames"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Apply: [{All: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}, [{Gain: {Keyword: {costs: [{ManaCostOf: This}], name: Flashback}}}], EndOfTurn]}}}
      - {Keyword: {costs: [{Mana: "{4}{R}"}], name: Flashback}}
---
name: "Path of Ancestry"
layout: Normal
faces:
  - name: "Path of Ancestry"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: CommanderIdentity}, only_for: {abilities: Any, other_costs: true, spells: Any, trigger: [{And: [Spell, {Type: Creature}, {Shares: [CreatureType, {All: {And: [Commander, {OwnedBy: You}]}}]}]}, {effect: {Scry: {N: 1}}}]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Path to Exile"
layout: Normal
color_identity: W
faces:
  - name: "Path to Exile"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {By: [{ControllerOf: {Target: 0}}, {May: {Sequence: [{Bind: [2, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: {ControllerOf: {Target: 0}}, zones: [Library]}}]}, {Move: [{Var: 2}, {Battlefield: [Tapped]}]}, Shuffle]}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Pathrazer of Ulamog"
layout: Normal
faces:
  - name: "Pathrazer of Ulamog"
    cost: "{11}"
    pt: [9, 9]
    types: "Creature — Eldrazi"
    abilities:
      - {Keyword: {name: Annihilator, number: {N: 3}}}
      - {Static: {affects: This, changes: [{Rule: {MinBlockers: 3}}], scope: Battlefield}}
---
name: "Pattern of Rebirth"
layout: Normal
color_identity: G
faces:
  - name: "Pattern of Rebirth"
    cost: "{3}{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {By: [{ControllerOf: {Event: Subject}}, {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}]}, of: {ControllerOf: {Event: Subject}}, zones: [Library]}}]}, {Move: [{Var: 1}, {Battlefield: []}]}, Shuffle]}}]}}, on: [{subject: {Is: Attached}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Pearl Lake Ancient"
layout: Normal
color_identity: U
faces:
  - name: "Pearl Lake Ancient"
    cost: "{5}{U}{U}"
    pt: [6, 7]
    types: "Creature — Leviathan"
    abilities:
      - {Keyword: {name: Flash}}
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Prowess}}
      - {Activated: {body: {effect: {Move: [This, Hand]}}, costs: [{With: [Return, {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}]}]}}
---
name: "Pearl Medallion"
layout: Normal
faces:
  - name: "Pearl Medallion"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Color: White}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Peer into the Abyss"
layout: Normal
color_identity: B
faces:
  - name: "Peer into the Abyss"
    cost: "{4}{B}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {Sequence: [{Draw: {Half: [{Count: {All: {And: [Card, {In: Library}, {OwnedBy: {Target: 0}}]}}}, Up]}}, {LoseLife: {Half: [{Life: Actor}, Up]}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Pelakka Wurm"
layout: Normal
color_identity: G
faces:
  - name: "Pelakka Wurm"
    cost: "{4}{G}{G}{G}"
    pt: [7, 7]
    types: "Creature — Wurm"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {GainLife: {N: 7}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Pendrell Flux"
layout: Normal
color_identity: U
faces:
  - name: "Pendrell Flux"
    cost: "{1}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Triggered: {body: {effect: {Sequence: [{Bind: [1, {MayPay: [{ManaCostOf: This}]}]}, {If: [{Not: {Done: 1}}, {Sacrifice: This}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}}], scope: Battlefield}}
---
name: "Pentad Prism"
layout: Normal
faces:
  - name: "Pentad Prism"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Keyword: {name: Sunburst}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [{RemoveCounters: [This, charge, {N: 1}]}]}}
---
name: "Peregrine Drake"
layout: Normal
color_identity: U
faces:
  - name: "Peregrine Drake"
    cost: "{4}{U}"
    pt: [2, 3]
    types: "Creature — Drake"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Untap: {Chosen: {chooser: Actor, count: {UpTo: {N: 5}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Perfect Intimidation"
layout: Normal
color_identity: B
faces:
  - name: "Perfect Intimidation"
    cost: "{3}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Between: [1, 2]}, modes: [{body: {effect: {By: [{Target: 0}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}}, {Exile: []}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}, {body: {effect: {RemoveCounters: [{Target: 0}, null, {Counters: [{Target: 0}, null]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}], repeat: Distinct}}}
---
name: "Pest Infestation"
layout: Normal
color_identity: G
faces:
  - name: "Pest Infestation"
    cost: "{X}{X}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {Create: [{Described: {abilities: [{Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}], colors: BG, pt: [1, 1], types: "Creature — Pest"}}, {Product: [{N: 2}, X]}, []]}]}, targets: [{count: {UpTo: X}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}}
---
name: "Pest Summoning"
layout: Normal
color_identity: BG
faces:
  - name: "Pest Summoning"
    cost: "{1}{B/G}{B/G}"
    types: "Sorcery — Lesson"
    abilities:
      - {Spell: {effect: {Create: [{Described: {abilities: [{Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}], colors: BG, pt: [1, 1], types: "Creature — Pest"}}, {N: 2}, []]}}}
---
name: "Petrified Wood-Kin"
layout: Normal
color_identity: G
faces:
  - name: "Petrified Wood-Kin"
    cost: "{6}{G}"
    pt: [3, 3]
    types: "Creature — Elemental Warrior"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Bloodthirst, number: X}}
      - {Keyword: {name: Protection, quality: {Type: Instant}}}
---
name: "Phantasmal Bear"
layout: Normal
color_identity: U
faces:
  - name: "Phantasmal Bear"
    cost: "{U}"
    pt: [2, 2]
    types: "Creature — Bear Illusion"
    abilities:
      - {Triggered: {body: {effect: {Sacrifice: This}}, on: [{other: {Or: [Spell, {Or: [ActivatedAbility, TriggeredAbility]}]}, subject: {Is: This}, verb: Targeted}], per: Event}}
---
name: "Phantasmal Image"
layout: Normal
color_identity: U
faces:
  - name: "Phantasmal Image"
    cost: "{1}{U}"
    pt: [0, 0]
    types: "Creature — Illusion"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Creature}, {In: Battlefield}]}, [{AddTypes: Illusion}, {Gain: {Triggered: {body: {effect: {Sacrifice: This}}, on: [{other: {Or: [Spell, {Or: [ActivatedAbility, TriggeredAbility]}]}, subject: {Is: This}, verb: Targeted}], per: Event}}}], []]}], scope: Battlefield}}
---
name: "Phantom Centaur"
layout: Normal
color_identity: G
faces:
  - name: "Phantom Centaur"
    cost: "{2}{G}{G}"
    pt: [2, 0]
    types: "Creature — Centaur Spirit"
    abilities:
      - {Keyword: {name: Protection, quality: {Color: Black}}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 3}]}}], scope: Battlefield}}
      - {Replacement: {on: {other: {Is: This}, verb: {Damages: null}}, rewrites: [{Prevent: null}, {Also: {By: [You, {RemoveCounters: [This, "+1/+1", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Phantom Monster"
layout: Normal
color_identity: U
faces:
  - name: "Phantom Monster"
    cost: "{3}{U}"
    pt: [3, 3]
    types: "Creature — Illusion"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Phantom Warrior"
layout: Normal
color_identity: U
faces:
  - name: "Phantom Warrior"
    cost: "{1}{U}{U}"
    pt: [2, 2]
    types: "Creature — Illusion Warrior"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBeBlockedBy: Any}}], scope: Battlefield}}
---
name: "Phyrexian Arena"
layout: Normal
color_identity: B
faces:
  - name: "Phyrexian Arena"
    cost: "{1}{B}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Draw: {N: 1}}, {LoseLife: {N: 1}}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Phyrexian Digester"
layout: Normal
faces:
  - name: "Phyrexian Digester"
    cost: "{3}"
    pt: [2, 1]
    types: "Artifact Creature — Construct Phyrexian"
    abilities:
      - {Keyword: {name: Infect}}
---
name: "Phyrexian Dragon Engine"
layout: Meld
color_identity: R
faces:
  - name: "Phyrexian Dragon Engine"
    cost: "{3}"
    pt: [2, 2]
    types: "Artifact Creature — Dragon Phyrexian"
    abilities:
      - {Keyword: {name: DoubleStrike}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Discard: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}]}, {If: [{Done: 0}, {Draw: {N: 3}}, Nothing]}]}}, on: [{subject: {And: [{OwnedBy: You}, {Is: This}]}, verb: {Moves: {from: Graveyard, to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{3}{R}{R}"}], name: Unearth}}
---
name: "Phyrexian Metamorph"
layout: Normal
color_identity: U
faces:
  - name: "Phyrexian Metamorph"
    cost: "{3}{U/P}"
    pt: [0, 0]
    types: "Artifact Creature — Phyrexian Shapeshifter"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Or: [{Type: Artifact}, {Type: Creature}]}, {In: Battlefield}]}, [{AddTypes: Artifact}], []]}], scope: Battlefield}}
---
name: "Phyrexian Processor"
layout: Normal
faces:
  - name: "Phyrexian Processor"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Sequence: [{Bind: [0, {PayRepeatedly: [{Life: {N: 1}}]}]}, {Note: {Var: 0}}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Create: [{Sized: [{colors: B, subtype_order: [Phyrexian, Minion], types: "Creature — Minion Phyrexian"}, Noted, Noted]}, {N: 1}, []]}}, costs: [{Mana: "{4}"}, Tap]}}
---
name: "Phyrexian Soulgorger"
layout: Normal
faces:
  - name: "Phyrexian Soulgorger"
    cost: "{3}"
    pt: [8, 8]
    types: "Snow Artifact Creature — Construct Phyrexian"
    abilities:
      - {Keyword: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], name: CumulativeUpkeep}}
---
name: "Phyrexian War Beast"
layout: Normal
faces:
  - name: "Phyrexian War Beast"
    cost: "{3}"
    pt: [3, 4]
    types: "Artifact Creature — Beast Phyrexian"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Actor}]}}}}}, {Damage: [This, You, {N: 1}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Pia Nalaar, Consul of Revival"
layout: Normal
color_identity: WR
faces:
  - name: "Pia Nalaar, Consul of Revival"
    cost: "{W}{R}"
    pt: [2, 3]
    types: "Legendary Creature — Artificer Human"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Thopter}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], pt: [1, 1], types: "Artifact Creature — Thopter"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Land}, {ThisTurn: [Subject, {verb: {Moves: {from: Exile, to: Battlefield}}}]}]}, verb: PlaysLand}, {player: {Is: You}, subject: {And: [Spell, {WasCast: Exile}]}, verb: Casts}], per: Event}}
---
name: "Piercing Rays"
layout: Normal
color_identity: W
faces:
  - name: "Piercing Rays"
    cost: "{1}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: Tapped}]}}]}}
      - {Activated: {body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}]}}]}, costs: [{Mana: "{2}{W}"}, {With: [Reveal, This]}], limits: [{If: {And: [{TurnOf: You}, {During: [Upkeep, Upkeep]}]}}, {TimesEachTurn: 1}], zone: Hand}}
---
name: "Pili-Pala"
layout: Normal
faces:
  - name: "Pili-Pala"
    cost: "{2}"
    pt: [1, 1]
    types: "Artifact Creature — Scarecrow"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [{Mana: "{2}"}, Untap]}}
---
name: "Pillar of the Paruns"
layout: Normal
faces:
  - name: "Pillar of the Paruns"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, only_for: {spells: {And: [Spell, Multicolored]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Pincher Beetles"
layout: Normal
color_identity: G
faces:
  - name: "Pincher Beetles"
    cost: "{2}{G}"
    pt: [3, 1]
    types: "Creature — Insect"
    abilities:
      - {Keyword: {name: Shroud}}
---
name: "Pine Walker"
layout: Normal
color_identity: G
faces:
  - name: "Pine Walker"
    cost: "{3}{G}{G}"
    pt: [5, 5]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {costs: [{Mana: "{4}{G}"}], name: Morph}}
      - {Triggered: {body: {effect: {Untap: {Event: Subject}}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: TurnsFaceUp}], per: Event}}
---
name: "Piracy Charm"
layout: Normal
color_identity: U
faces:
  - name: "Piracy Charm"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Landwalk, quality: {Type: Island}}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}, {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: -1}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}, {body: {effect: {By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}], repeat: Distinct}}}
---
name: "Pithing Needle"
layout: Normal
faces:
  - name: "Pithing Needle"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {CardName: Card}}}], scope: Battlefield}}
      - {Static: {affects: {All: ChosenName}, changes: [{Rule: {CantActivate: NotMana}}], scope: Battlefield}}
---
name: "Pitiless Carnage"
layout: Normal
color_identity: B
faces:
  - name: "Pitiless Carnage"
    cost: "{3}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Sacrifice: {Chosen: {chooser: Actor, count: {AtLeast: 0}, from: {All: {And: [{In: Battlefield}, {ControlledBy: You}, {ControlledBy: Actor}]}}}}}]}, {Draw: {Var: 0}}]}}}
      - {Keyword: {costs: [{Mana: "{1}{B}{B}"}], name: Plot}}
---
name: "Pitiless Plunderer"
layout: Normal
color_identity: B
faces:
  - name: "Pitiless Plunderer"
    cost: "{3}{B}"
    pt: [1, 4]
    types: "Creature — Human Pirate"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Plague Sliver"
layout: Normal
color_identity: B
faces:
  - name: "Plague Sliver"
    cost: "{2}{B}{B}"
    pt: [5, 5]
    types: "Creature — Sliver"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Sliver}]}}, changes: [{Gain: {Triggered: {body: {effect: {Damage: [This, You, {N: 1}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}}], scope: Battlefield}}
---
name: "Plague Spores"
layout: Normal
color_identity: BR
faces:
  - name: "Plague Spores"
    cost: "{4}{B}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {DestroyWithoutRegeneration: {Union: [{Target: 0}, {Target: 1}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Color: Black}}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}}
---
name: "Plaguecrafter"
layout: Normal
color_identity: B
faces:
  - name: "Plaguecrafter"
    cost: "{2}{B}"
    pt: [3, 2]
    types: "Creature — Human Shaman"
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Player}, {Sequence: [{Bind: [0, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}, {ControlledBy: Actor}]}}}}}]}, {If: [{Not: {Done: 0}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}, Nothing]}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Plains"
layout: Normal
color_identity: W
faces:
  - name: "Plains"
    types: "Basic Land — Plains"
---
name: "Planar Cleansing"
layout: Normal
color_identity: W
faces:
  - name: "Planar Cleansing"
    cost: "{3}{W}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}}}}
---
name: "Plateau"
layout: Normal
color_identity: WR
faces:
  - name: "Plateau"
    types: "Land — Mountain Plains"
---
name: "Platinum Angel"
layout: Normal
faces:
  - name: "Platinum Angel"
    cost: "{7}"
    pt: [4, 4]
    types: "Artifact Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: You, changes: [{Rule: {Forbid: {player: {Is: Each}, verb: LosesGame}}}], scope: Battlefield}}
      - {Static: {affects: {All: Opponent}, changes: [{Rule: CantWin}], scope: Battlefield}}
---
name: "Platinum Emperion"
layout: Normal
faces:
  - name: "Platinum Emperion"
    cost: "{8}"
    pt: [8, 8]
    types: "Artifact Creature — Golem"
    abilities:
      - {Static: {affects: You, changes: [{Rule: {Forbid: {player: {Is: Each}, verb: GainsLife}}}, {Rule: {Forbid: {player: {Is: Each}, verb: LosesLife}}}], scope: Battlefield}}
---
name: "Plow Under"
layout: Normal
color_identity: G
faces:
  - name: "Plow Under"
    cost: "{3}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Library: Top}]}, targets: [{count: {Exactly: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}}
---
name: "Plundering Predator"
layout: Normal
color_identity: R
faces:
  - name: "Plundering Predator"
    cost: "{4}{R}"
    pt: [3, 3]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Draw: {N: 1}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Poison-Tip Archer"
layout: Normal
color_identity: BG
faces:
  - name: "Poison-Tip Archer"
    cost: "{2}{B}{G}"
    pt: [2, 3]
    types: "Creature — Archer Elf"
    abilities:
      - {Keyword: {name: Reach}}
      - {Keyword: {name: Deathtouch}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Pollywog Symbiote"
layout: Normal
color_identity: U
faces:
  - name: "Pollywog Symbiote"
    cost: "{1}{U}"
    pt: [1, 3]
    types: "Creature — Frog"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Creature}, {ControlledBy: You}, {Where: {Matches: [Each, {Keyword: Mutate}]}}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Draw: {N: 1}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, intervening: {Matches: [{Event: Subject}, {Keyword: Mutate}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}}
---
name: "Polymorphous Rush"
layout: Normal
color_identity: U
faces:
  - name: "Polymorphous Rush"
    cost: "{2}{U}"
    types: Instant
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {More: ["{1}{U}", {If: [{Compare: [{Count: {All: {Where: {Matches: [This, {Targets: {Is: Each}}]}}}}, AtLeast, {N: 1}]}, {Sum: [{Count: {All: {Where: {Matches: [This, {Targets: {Is: Each}}]}}}}, {N: -1}]}, {N: 0}]}]}}}], scope: Everywhere}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{Type: Creature}, {In: Battlefield}]}}}}}]}, {BecomeCopy: [{Target: 0}, {Var: 0}, [], EndOfTurn]}]}, targets: [{count: {AtLeast: 0}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}
---
name: "Ponder"
layout: Normal
color_identity: U
faces:
  - name: "Ponder"
    cost: "{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 3}]}}]}, {Move: [{Var: 0}, {Library: Top}]}, {May: Shuffle}, {Draw: {N: 1}}]}}}
---
name: "Pongify"
layout: Normal
color_identity: U
faces:
  - name: "Pongify"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{DestroyWithoutRegeneration: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Ape"}}, {N: 1}, []]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Porcelain Legionnaire"
layout: Normal
color_identity: W
faces:
  - name: "Porcelain Legionnaire"
    cost: "{2}{W/P}"
    pt: [3, 1]
    types: "Artifact Creature — Phyrexian Soldier"
    abilities:
      - {Keyword: {name: FirstStrike}}
---
name: "Porcuparrot"
layout: Normal
color_identity: R
faces:
  - name: "Porcuparrot"
    cost: "{3}{R}"
    pt: [3, 4]
    types: "Creature — Beast Bird"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{R}"}], name: Mutate}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, Mutations]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [Tap]}}
---
name: "Port of Karfell"
layout: Normal
color_identity: UB
faces:
  - name: "Port of Karfell"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Mill: {N: 4}}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}, {Battlefield: [Tapped]}]}]}}, costs: [{Mana: "{3}{U}{B}{B}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Port Town"
layout: Normal
color_identity: WU
faces:
  - name: "Port Town"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{With: [Reveal, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Or: [{Type: Plains}, {Type: Island}]}, {In: Hand}, {OwnedBy: You}]}}}}]}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}", "{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Portal Mage"
layout: Normal
color_identity: U
faces:
  - name: "Portal Mage"
    cost: "{2}{U}"
    pt: [2, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {May: {Reselect: {Target: 0}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event, provided: {During: [DeclareAttackers, DeclareAttackers]}}}
---
name: "Possessed Portal"
layout: Normal
faces:
  - name: "Possessed Portal"
    cost: "{8}"
    types: Artifact
    abilities:
      - {Replacement: {on: {player: Player, verb: Draws}, rewrites: [{Instead: Nothing}], scope: Battlefield}}
      - {Triggered: {body: {effect: {By: [{All: Player}, {Sequence: [{Bind: [1, {MayPay: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}]}, {If: [{Not: {Done: 1}}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {ControlledBy: Actor}]}}}}}, Nothing]}]}]}}, on: [{verb: {Begins: End}}], per: Event}}
---
name: "Pouncing Cheetah"
layout: Normal
color_identity: G
faces:
  - name: "Pouncing Cheetah"
    cost: "{2}{G}"
    pt: [3, 2]
    types: "Creature — Cat"
    abilities:
      - {Keyword: {name: Flash}}
---
name: "Pouncing Jaguar"
layout: Normal
color_identity: G
faces:
  - name: "Pouncing Jaguar"
    cost: "{G}"
    pt: [2, 2]
    types: "Creature — Cat"
    abilities:
      - {Keyword: {costs: [{Mana: "{G}"}], name: Echo}}
---
name: "Praetor's Grasp"
layout: Normal
color_identity: B
faces:
  - name: "Praetor's Grasp"
    cost: "{1}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: {Target: 0}, zones: [Library]}}]}, {Move: [{Var: 0}, {Exile: [FaceDown]}]}, {By: [{Target: 0}, Shuffle]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}
---
name: "Prairie Stream"
layout: Normal
color_identity: WU
faces:
  - name: "Prairie Stream"
    types: "Land — Island Plains"
    abilities:
      - {Replacement: {condition: {Not: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {Type: Basic}, {ControlledBy: You}]}}}, AtLeast, {N: 2}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Precursor Golem"
layout: Normal
faces:
  - name: "Precursor Golem"
    cost: "{5}"
    pt: [3, 3]
    types: "Artifact Creature — Golem"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {pt: [3, 3], types: "Artifact Creature — Golem"}}, {N: 2}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {By: [{Event: Player}, {Copy: {of: {Event: Subject}, targets: {EachOf: {All: {And: [{In: Battlefield}, {Type: Golem}, {Not: {Where: {Matches: [{Event: Subject}, {Targets: {Is: Each}}]}}}]}}}, times: {N: 1}}}]}}, on: [{player: Player, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {TargetsOnly: {And: [{In: Battlefield}, {Type: Golem}]}}]}, verb: Casts}], per: Event}}
---
name: "Preordain"
layout: Normal
color_identity: U
faces:
  - name: "Preordain"
    cost: "{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Scry: {N: 2}}, {Draw: {N: 1}}]}}}
---
name: "Prey Upon"
layout: Normal
color_identity: G
faces:
  - name: "Prey Upon"
    cost: "{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Fight: [{Target: 0}, {Target: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {ControlledBy: You}}]}}]}}
---
name: "Price of Progress"
layout: Normal
color_identity: R
faces:
  - name: "Price of Progress"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {ForEach: [{All: Player}, {Damage: [This, Each, {Product: [{N: 2}, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {Not: {Type: Basic}}, {ControlledBy: Each}]}}}]}]}]}}}
---
name: "Priest of Forgotten Gods"
layout: Normal
color_identity: B
faces:
  - name: "Priest of Forgotten Gods"
    cost: "{1}{B}"
    pt: [1, 2]
    types: "Creature — Cleric Human"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 2}}]}, {By: [{Target: 0}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, {AddMana: {mana: {Listed: ["{B}{B}"]}, times: {N: 1}}}, {Draw: {N: 1}}]}, targets: [{count: {AtLeast: 0}, filter: Player}]}, costs: [Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}]}]}}
---
name: "Priest of Iroas"
layout: Normal
color_identity: WR
faces:
  - name: "Priest of Iroas"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}, costs: [{Mana: "{3}{W}"}, {With: [Sacrifice, This]}]}}
---
name: "Primal Clay"
layout: Normal
faces:
  - name: "Primal Clay"
    cost: "{4}"
    pt: [0, 0]
    types: "Artifact Creature — Shapeshifter"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{OneOf: [["3/3", [{EntersAs: [{AddTypes: "Artifact Creature"}, {SetPower: {N: 3}}, {SetToughness: {N: 3}}]}]], ["2/2", [{EntersAs: [{AddTypes: "Artifact Creature"}, {SetPower: {N: 2}}, {SetToughness: {N: 2}}, {Gain: {Keyword: {name: Flying}}}]}]], ["1/6", [{EntersAs: [{AddTypes: "Artifact Creature — Wall"}, {SetPower: {N: 1}}, {SetToughness: {N: 6}}, {Gain: {Keyword: {name: Defender}}}]}]]]}], scope: Battlefield}}
---
name: "Primal Vigor"
layout: Normal
color_identity: G
faces:
  - name: "Primal Vigor"
    cost: "{4}{G}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {verb: Creates}, rewrites: [{MultiplyTokens: 2}], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {PutsCounters: "+1/+1"}}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
---
name: "Prince of Thralls"
layout: Normal
color_identity: UBR
faces:
  - name: "Prince of Thralls"
    cost: "{4}{U}{B}{B}{R}"
    pt: [7, 7]
    types: "Creature — Demon"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{ControllerOf: {Event: Subject}}, {Bind: [1, {MayPay: [{Life: {N: 3}}]}]}]}, {If: [{Not: {Done: 1}}, {Move: [{Event: Subject}, {Battlefield: [{Under: You}]}]}, Nothing]}]}}, on: [{subject: {And: [{In: Battlefield}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Princess Lucrezia"
layout: Normal
color_identity: UB
faces:
  - name: "Princess Lucrezia"
    cost: "{3}{U}{U}{B}"
    pt: [5, 4]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Prismari Campus"
layout: Normal
color_identity: UR
faces:
  - name: "Prismari Campus"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}", "{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Scry: {N: 1}}}, costs: [{Mana: "{4}"}, Tap]}}
---
name: "Prismari Command"
layout: Normal
color_identity: UR
faces:
  - name: "Prismari Command"
    cost: "{1}{U}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 2}}, modes: [{body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}, {body: {effect: {Sequence: [{By: [{Target: 0}, {Draw: {N: 2}}]}, {By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}, {body: {effect: {By: [{Target: 0}, {Create: [{Predefined: Treasure}, {N: 1}, []]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}}], repeat: Distinct}}}
---
name: "Pristine Talisman"
layout: Normal
faces:
  - name: "Pristine Talisman"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}, {GainLife: {N: 1}}]}}, costs: [Tap]}}
---
name: "Proclamation of Rebirth"
layout: Normal
color_identity: W
faces:
  - name: "Proclamation of Rebirth"
    cost: "{2}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {UpTo: {N: 3}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [AtMost, {N: 1}]}, {In: Graveyard}, {OwnedBy: You}]}}]}}
      - {Activated: {body: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [AtMost, {N: 1}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Mana: "{5}{W}"}, {With: [Reveal, This]}], limits: [{If: {And: [{TurnOf: You}, {During: [Upkeep, Upkeep]}]}}, {TimesEachTurn: 1}], zone: Hand}}
---
name: "Prodigal Pyromancer"
layout: Normal
color_identity: R
faces:
  - name: "Prodigal Pyromancer"
    cost: "{2}{R}"
    pt: [1, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [Tap]}}
---
name: "Prodigal Sorcerer"
layout: Normal
color_identity: U
faces:
  - name: "Prodigal Sorcerer"
    cost: "{2}{U}"
    pt: [1, 1]
    types: "Creature — Human Sorcerer Wizard"
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [Tap]}}
---
name: "Profane Memento"
layout: Normal
faces:
  - name: "Profane Memento"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{OwnedBy: {All: Opponent}}, Card, {Type: Creature}]}, verb: {Moves: {to: Graveyard}}}], per: Event}}
---
name: "Profane Procession // Tomb of the Dusk Rose"
layout: Transform
color_identity: WB
faces:
  - name: "Profane Procession"
    cost: "{1}{W}{B}"
    types: "Legendary Enchantment"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {If: [{Compare: [{Count: {Matching: [ExiledWithThis, Card]}}, AtLeast, {N: 3}]}, {Transform: This}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{3}{W}{B}"}]}}
  - name: "Tomb of the Dusk Rose"
    types: "Legendary Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [ExiledWithThis, {And: [Card, {Type: Creature}]}]}}}, {Battlefield: [{Under: You}]}]}}, costs: [{Mana: "{2}{W}{B}"}, Tap]}}
---
name: "Profane Tutor"
layout: Normal
color_identity: B
faces:
  - name: "Profane Tutor"
    colors: B
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{B}"}], name: Suspend, number: {N: 2}}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, Hand]}, Shuffle]}}}
---
name: "Professor Onyx"
layout: Normal
color_identity: B
faces:
  - name: "Professor Onyx"
    cost: "{4}{B}{B}"
    loyalty: 5
    types: "Legendary Planeswalker — Liliana"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 2}}]}, {GainLife: {N: 2}}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}, {player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Copies}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{LoseLife: {N: 1}}, {Bind: [1, {Select: {Top: [You, {N: 3}]}}]}, {Bind: [2, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 1}, Present]}}}, Hand]}]}, {Move: [{Matching: [{Var: 1}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, Graveyard]}]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {By: [{All: Opponent}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [Equal, {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}, {Power: Each}]}]}, {ControlledBy: Actor}]}}}}}]}}, costs: [{Loyalty: {N: -3}}]}}
      - {Activated: {body: {effect: {Repeat: [{Sum: [{N: 1}, {N: 6}]}, {By: [{All: Opponent}, {Sequence: [{Bind: [0, {May: {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}}]}, {If: [{Not: {Done: 0}}, {Sequence: [{Bind: [2, {Select: Actor}]}, {By: [You, {By: [{Var: 2}, {LoseLife: {N: 3}}]}]}]}, Nothing]}]}]}]}}, costs: [{Loyalty: {N: -8}}]}}
---
name: "Propaganda"
layout: Normal
color_identity: U
faces:
  - name: "Propaganda"
    cost: "{2}{U}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Rule: {AttackCost: [{Is: You}, [{Mana: "{2}"}]]}}], scope: Battlefield}}
---
name: "Protean Hydra"
layout: Normal
color_identity: G
faces:
  - name: "Protean Hydra"
    cost: "{X}{G}"
    pt: [0, 0]
    types: "Creature — Hydra"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}], scope: Battlefield}}
      - {Replacement: {on: {other: {Is: This}, verb: {Damages: null}}, rewrites: [{Prevent: null}, {Also: {By: [You, {RemoveCounters: [This, "+1/+1", Event]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Later: [{body: {effect: {PutCounters: [This, "+1/+1", {N: 2}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}}, on: [{subject: {Is: This}, verb: {RemovesCounters: "+1/+1"}}], per: Unit}}
---
name: "Proven Combatant"
layout: Normal
color_identity: U
faces:
  - name: "Proven Combatant"
    cost: "{U}"
    pt: [1, 1]
    types: "Creature — Human Warrior"
    abilities:
      - {Keyword: {costs: [{Mana: "{4}{U}{U}"}], name: Eternalize}}
---
name: "Psychic Corrosion"
layout: Normal
color_identity: U
faces:
  - name: "Psychic Corrosion"
    cost: "{2}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Mill: {N: 2}}]}}, on: [{player: {Is: You}, subject: Card, verb: Draws}], per: Event}}
---
name: "Psychic Miasma"
layout: Normal
color_identity: B
faces:
  - name: "Psychic Miasma"
    cost: "{1}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}]}, {If: [{Compare: [{Count: {Matching: [{Var: 0}, {And: [Card, {Type: Land}]}]}}, AtLeast, {N: 1}]}, {Move: [This, Hand]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Psychic Vortex"
layout: Normal
color_identity: U
faces:
  - name: "Psychic Vortex"
    cost: "{2}{U}{U}"
    types: Enchantment
    abilities:
      - {Keyword: {costs: [{Do: {Draw: {N: 1}}}], name: CumulativeUpkeep}}
      - {Triggered: {body: {effect: {Sequence: [{Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Actor}]}}}}}, {Discard: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}]}}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Psychic Whorl"
layout: Normal
color_identity: B
faces:
  - name: "Psychic Whorl"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, {If: [{Exists: {All: {And: [{In: Battlefield}, {Type: Rat}, {ControlledBy: You}]}}}, {Surveil: {N: 2}}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}
---
name: "Psychosis Crawler"
layout: Normal
faces:
  - name: "Psychosis Crawler"
    cost: "{5}"
    pt: [0, 0]
    types: "Artifact Creature — Horror Phyrexian"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}, {SetToughness: {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}], scope: Defining}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 1}}]}}, on: [{player: {Is: You}, subject: Card, verb: Draws}], per: Event}}
---
name: "Pull from Eternity"
layout: Normal
color_identity: W
faces:
  - name: "Pull from Eternity"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Graveyard]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Exile}, {Not: {Status: FaceDown}}]}}]}}
---
name: "Pulse of the Dross"
layout: Normal
color_identity: B
faces:
  - name: "Pulse of the Dross"
    cost: "{1}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {Reveal: {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}}}]}]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Var: 0}}}}]}, {By: [{Target: 0}, {Discard: {Var: 1}}]}, {If: [{Compare: [{Count: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}, Greater, {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}]}, {Move: [This, Hand]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Puncture Blast"
layout: Normal
color_identity: R
faces:
  - name: "Puncture Blast"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Keyword: {name: Wither}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Pure Reflection"
layout: Normal
color_identity: W
faces:
  - name: "Pure Reflection"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Destroy: {All: {And: [{In: Battlefield}, {Type: Reflection}]}}}, {By: [{Event: Player}, {Create: [{Sized: [{colors: W, types: "Creature — Reflection"}, {ManaValue: {Event: Subject}}, {ManaValue: {Event: Subject}}]}, {N: 1}, []]}]}]}}, on: [{player: Player, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}}
---
name: "Purelace"
layout: Normal
color_identity: W
faces:
  - name: "Purelace"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{SetColors: W}], Forever]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Spell, {In: Battlefield}]}}]}}
---
name: "Puresteel Paladin"
layout: Normal
color_identity: W
faces:
  - name: "Puresteel Paladin"
    cost: "{W}{W}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Equipment}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Equipment}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {costs: [{Mana: "{0}"}], name: Equip}}}], condition: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, AtLeast, {N: 3}]}, scope: Battlefield}}
---
name: "Purphoros, God of the Forge"
layout: Normal
color_identity: R
faces:
  - name: "Purphoros, God of the Forge"
    cost: "{3}{R}"
    pt: [6, 5]
    types: "Legendary Enchantment Creature — God"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Static: {affects: This, changes: [{RemoveTypes: Creature}], condition: {Compare: [{Devotion: R}, Less, {N: 5}]}, scope: Battlefield}}
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 2}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{2}{R}"}]}}
---
name: "Purple Dragon Punks"
layout: Normal
color_identity: R
faces:
  - name: "Purple Dragon Punks"
    cost: "{1}{R}"
    pt: [2, 2]
    types: "Creature — Human Rogue"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, only_for: {abilities: Any, spells: {And: [Spell, {Type: Artifact}]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Pursued Whale"
layout: Normal
color_identity: U
faces:
  - name: "Pursued Whale"
    cost: "{5}{U}{U}"
    pt: [8, 8]
    types: "Creature — Whale"
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}, {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Rule: {MustAttack: Any}}], scope: Battlefield}}], colors: R, pt: [1, 1], types: "Creature — Pirate"}}, {N: 1}, []]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {ControlledBy: {All: Opponent}}, {Targets: {Is: This}}]}, {More: ["{3}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Putrefy"
layout: Normal
color_identity: BG
faces:
  - name: "Putrefy"
    cost: "{1}{B}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {DestroyWithoutRegeneration: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}}
---
name: "Pygmy Kavu"
layout: Normal
color_identity: G
faces:
  - name: "Pygmy Kavu"
    cost: "{3}{G}"
    pt: [1, 2]
    types: "Creature — Kavu"
    abilities:
      - {Triggered: {body: {effect: {Draw: {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: Black}, {ControlledBy: {All: Opponent}}]}}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Pyrite Spellbomb"
layout: Normal
color_identity: R
faces:
  - name: "Pyrite Spellbomb"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{R}"}, {With: [Sacrifice, This]}]}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{1}"}, {With: [Sacrifice, This]}]}}
---
name: "Pyroblast"
layout: Normal
color_identity: R
faces:
  - name: "Pyroblast"
    cost: "{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {If: [{Matches: [{Target: 0}, {Color: Blue}]}, {Counter: [{Target: 0}, null]}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}, {body: {effect: {If: [{Matches: [{Target: 0}, {Color: Blue}]}, {Destroy: {Target: 0}}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}], repeat: Distinct}}}
---
name: "Pyroclasm"
layout: Normal
color_identity: R
faces:
  - name: "Pyroclasm"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {N: 2}]}}}
---
name: "Pyromancer's Goggles"
layout: Normal
color_identity: R
faces:
  - name: "Pyromancer's Goggles"
    cost: "{5}"
    types: "Legendary Artifact"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, only_for: {abilities: Any, other_costs: true, spells: Any, trigger: [{And: [Spell, {Or: [{And: [{Type: Instant}, {Color: Red}]}, {And: [{Type: Sorcery}, {Color: Red}]}]}]}, {effect: {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Pyromatics"
layout: Normal
color_identity: R
faces:
  - name: "Pyromatics"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Replicate}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Pyrotechnic Performer"
layout: Normal
color_identity: R
faces:
  - name: "Pyrotechnic Performer"
    cost: "{1}{R}"
    pt: [3, 2]
    types: "Creature — Assassin Lizard"
    abilities:
      - {Keyword: {costs: [{Mana: "{R}"}], name: Disguise}}
      - {Triggered: {body: {effect: {Damage: [{Event: Subject}, {All: Opponent}, {Power: {Event: Subject}}]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: TurnsFaceUp}], per: Event}}
