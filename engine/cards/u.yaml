---
name: "Ugin, the Ineffable"
layout: Normal
faces:
  - name: "Ugin, the Ineffable"
    cost: "{6}"
    loyalty: 4
    types: "Legendary Planeswalker — Ugin"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, Colorless, {ControlledBy: You}]}, {Less: ["{2}", {N: 1}]}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 1}]}, {Exile: [FaceDown]}]}]}, {Bind: [1, {Select: {Var: 0}}]}, {Bind: [2, {Create: [{Described: {pt: [2, 2], types: "Creature — Spirit"}}, {N: 1}, []]}]}, {Later: [{body: {effect: {Move: [{Var: 0}, Hand]}}, on: [{subject: {Is: {Var: 2}}, verb: {Moves: {from: Battlefield}}}], per: Event}, Forever]}]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: Colorless}]}}]}, costs: [{Loyalty: {N: -3}}]}}
---
name: "Ugin, the Spirit Dragon"
layout: Normal
faces:
  - name: "Ugin, the Spirit Dragon"
    cost: "{8}"
    loyalty: 7
    types: "Legendary Planeswalker — Ugin"
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Loyalty: {N: 2}}]}}
      - {Activated: {body: {effect: {Move: [{All: {And: [{In: Battlefield}, {ManaValue: [AtMost, X]}, {Not: Colorless}]}}, {Exile: []}]}}, costs: [{Loyalty: {Product: [{N: -1}, X]}}]}}
      - {Activated: {body: {effect: {Sequence: [{GainLife: {N: 7}}, {Draw: {N: 7}}, {Move: [{Chosen: {chooser: Actor, count: {UpTo: {N: 7}}, from: {All: {And: [Card, PermanentType, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: []}]}]}}, costs: [{Loyalty: {N: -10}}]}}
---
name: "Uktabi Faerie"
layout: Normal
color_identity: G
faces:
  - name: "Uktabi Faerie"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Faerie"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}, costs: [{Mana: "{3}{G}"}, {With: [Sacrifice, This]}]}}
---
name: "Ulamog's Crusher"
layout: Normal
faces:
  - name: "Ulamog's Crusher"
    cost: "{8}"
    pt: [8, 8]
    types: "Creature — Eldrazi"
    abilities:
      - {Keyword: {name: Annihilator, number: {N: 2}}}
      - {Static: {affects: This, changes: [{Rule: {MustAttack: Any}}], scope: Battlefield}}
---
name: "Ulamog, the Ceaseless Hunger"
layout: Normal
faces:
  - name: "Ulamog, the Ceaseless Hunger"
    cost: "{10}"
    pt: [10, 10]
    types: "Legendary Creature — Eldrazi"
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 2}}, filter: {In: Battlefield}}]}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Keyword: {name: Indestructible}}
      - {Triggered: {body: {effect: {By: [DefendingPlayer, {Move: [{Top: [DefendingPlayer, {N: 20}]}, {Exile: []}]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Ulamog, the Infinite Gyre"
layout: Normal
faces:
  - name: "Ulamog, the Infinite Gyre"
    cost: "{11}"
    pt: [10, 10]
    types: "Legendary Creature — Eldrazi"
    abilities:
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Keyword: {name: Indestructible}}
      - {Keyword: {name: Annihilator, number: {N: 4}}}
      - {Triggered: {body: {effect: {By: [{OwnerOf: This}, {Move: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: {OwnerOf: This}}]}}, {Library: Shuffled}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Graveyard}}}], per: Event}}
---
name: "Ultimate Price"
layout: Normal
color_identity: B
faces:
  - name: "Ultimate Price"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, Monocolored]}}]}}
---
name: "Ulvenwald Captive // Ulvenwald Abomination"
layout: Transform
color_identity: G
faces:
  - name: "Ulvenwald Captive"
    cost: "{1}{G}"
    pt: [1, 2]
    types: "Creature — Horror Werewolf"
    abilities:
      - {Keyword: {name: Defender}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Transform: This}}, costs: [{Mana: "{5}{G}{G}"}]}}
  - name: "Ulvenwald Abomination"
    pt: [4, 6]
    types: "Creature — Eldrazi Werewolf"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Unbreakable Formation"
layout: Normal
color_identity: W
faces:
  - name: "Unbreakable Formation"
    cost: "{2}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}, {If: [{And: [{Matches: [This, {WasCast: null}]}, {And: [{TurnOf: You}, {Or: [{During: [FirstMain, FirstMain]}, {During: [SecondMain, SecondMain]}]}]}]}, {Sequence: [{PutCounters: [{Var: 0}, "+1/+1", {N: 1}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Vigilance}}}], EndOfTurn]}]}, Nothing]}]}}}
---
name: "Unbridled Growth"
layout: Normal
color_identity: G
faces:
  - name: "Unbridled Growth"
    cost: "{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Land}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Unclaimed Territory"
layout: Normal
faces:
  - name: "Unclaimed Territory"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, only_for: {spells: {And: [Spell, {Type: Creature}, ChosenType]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Underground Sea"
layout: Normal
color_identity: UB
faces:
  - name: "Underground Sea"
    types: "Land — Island Swamp"
---
name: "Underworld Breach"
layout: Normal
color_identity: R
faces:
  - name: "Underworld Breach"
    cost: "{1}{R}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [Card, {Not: {Type: Land}}, {In: Graveyard}, {OwnedBy: You}]}}, changes: [{Gain: {Keyword: {costs: [{ManaCostOf: This}, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [Card, {Not: {Is: This}}, {In: Graveyard}, {OwnedBy: You}]}}}}]}], name: Escape}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sacrifice: This}}, on: [{verb: {Begins: End}}], per: Event}}
---
name: "Underworld Charger"
layout: Normal
color_identity: B
faces:
  - name: "Underworld Charger"
    cost: "{2}{B}"
    pt: [3, 3]
    types: "Creature — Horse Nightmare"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{4}{B}"}, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [Card, {Not: {Is: This}}, {In: Graveyard}, {OwnedBy: You}]}}}}]}], name: Escape}}
      - {Replacement: {condition: {Compare: [{TimesPaid: {Keyword: Escape}}, AtLeast, {N: 1}]}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 2}]}}], scope: Battlefield}}
---
name: "Underworld Dreams"
layout: Normal
color_identity: B
faces:
  - name: "Underworld Dreams"
    cost: "{B}{B}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Event: Player}, {N: 1}]}}, on: [{player: Opponent, subject: Card, verb: Draws}], per: Event}}
---
name: "Unearth"
layout: Normal
color_identity: B
faces:
  - name: "Unearth"
    cost: "{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [AtMost, {N: 3}]}, {In: Graveyard}, {OwnedBy: You}]}}]}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling}}
---
name: "Unending Whisper"
layout: Normal
color_identity: U
faces:
  - name: "Unending Whisper"
    cost: "{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Draw: {N: 1}}}}
      - {Keyword: {costs: [{Mana: "{5}{U}"}], name: Harmonize}}
---
name: "Unfinished Business"
layout: Normal
color_identity: W
faces:
  - name: "Unfinished Business"
    cost: "{3}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Move: [{Target: 0}, {Battlefield: []}]}]}, {Move: [{Target: 1}, {Battlefield: [{AttachedTo: {Var: 0}}]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}, {count: {UpTo: {N: 2}}, filter: {And: [Card, {Or: [{Type: Aura}, {Type: Equipment}]}, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Unforge"
layout: Normal
color_identity: R
faces:
  - name: "Unforge"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {If: [{Matches: [{Target: 0}, {AttachedTo: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}]}, {Damage: [This, {All: {And: [{In: Battlefield}, {Where: {Matches: [{Target: 0}, {AttachedTo: Each}]}}]}}, {N: 2}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Equipment}]}}]}}
---
name: "Unholy Indenture"
layout: Normal
color_identity: B
faces:
  - name: "Unholy Indenture"
    cost: "{2}{B}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {Move: [{Event: Subject}, {Battlefield: [{Under: You}, {Counters: ["+1/+1", {N: 1}]}]}]}}, on: [{subject: {Is: Attached}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Unholy Strength"
layout: Normal
color_identity: B
faces:
  - name: "Unholy Strength"
    cost: "{B}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 1}]}], scope: Battlefield}}
---
name: "Universal Automaton"
layout: Normal
faces:
  - name: "Universal Automaton"
    cost: "{1}"
    pt: [1, 1]
    types: "Artifact Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
---
name: "Unleash Fury"
layout: Normal
color_identity: R
faces:
  - name: "Unleash Fury"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{Power: Each}, {N: 0}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Unnatural Growth"
layout: Normal
color_identity: G
faces:
  - name: "Unnatural Growth"
    cost: "{1}{G}{G}{G}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{Power: Each}, {Toughness: Each}]}], EndOfTurn]}}, on: [{verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Unnatural Restoration"
layout: Normal
color_identity: G
faces:
  - name: "Unnatural Restoration"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, Hand]}, Proliferate]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, PermanentType, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Unsparing Boltcaster"
layout: Normal
color_identity: R
faces:
  - name: "Unsparing Boltcaster"
    cost: "{2}{R}"
    pt: [3, 3]
    types: "Creature — Ogre Wizard"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 5}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}, {ThisTurn: [Other, {verb: {Damages: null}}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Unstable Hulk"
layout: Normal
color_identity: R
faces:
  - name: "Unstable Hulk"
    cost: "{1}{R}{R}"
    pt: [2, 2]
    types: "Creature — Goblin Mutant"
    abilities:
      - {Keyword: {costs: [{Mana: "{3}{R}{R}"}], name: Morph}}
      - {Triggered: {body: {effect: {Sequence: [{Apply: [This, [{Boost: [{N: 6}, {N: 6}]}, {Gain: {Keyword: {name: Trample}}}], EndOfTurn]}, SkipNextTurn]}}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Unstable Shapeshifter"
layout: Normal
color_identity: U
faces:
  - name: "Unstable Shapeshifter"
    cost: "{3}{U}"
    pt: [0, 1]
    types: "Creature — Shapeshifter"
    abilities:
      - {Triggered: {body: {effect: {BecomeCopy: [This, {Event: Subject}, [GainThisAbility], Forever]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Unsummon"
layout: Normal
color_identity: U
faces:
  - name: "Unsummon"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Untamed Might"
layout: Normal
color_identity: G
faces:
  - name: "Untamed Might"
    cost: "{X}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [X, X]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Updraft Elemental"
layout: Normal
color_identity: U
faces:
  - name: "Updraft Elemental"
    cost: "{2}{U}"
    pt: [1, 4]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Urabrask the Hidden"
layout: Normal
color_identity: R
faces:
  - name: "Urabrask the Hidden"
    cost: "{3}{R}{R}"
    pt: [4, 4]
    types: "Legendary Creature — Phyrexian Praetor"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Urborg, Tomb of Yawgmoth"
layout: Normal
faces:
  - name: "Urborg, Tomb of Yawgmoth"
    types: "Legendary Land"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Land}]}}, changes: [{AddTypes: Swamp}], scope: Battlefield}}
---
name: "Urgoros, the Empty One"
layout: Normal
color_identity: B
faces:
  - name: "Urgoros, the Empty One"
    cost: "{4}{B}{B}"
    pt: [4, 3]
    types: "Legendary Creature — Specter"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Other}, {Bind: [0, {Discard: {Chosen: {chooser: Random, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}]}, {If: [{Not: {Done: 0}}, {Draw: {N: 1}}, Nothing]}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Uril, the Miststalker"
layout: Normal
color_identity: WRG
faces:
  - name: "Uril, the Miststalker"
    cost: "{2}{W}{R}{G}"
    pt: [5, 5]
    types: "Legendary Creature — Beast"
    abilities:
      - {Keyword: {name: Hexproof}}
      - {Static: {affects: This, changes: [{Boost: [{Product: [{N: 2}, {Count: {All: {And: [{In: Battlefield}, {Type: Aura}, {AttachedTo: This}]}}}]}, {Product: [{N: 2}, {Count: {All: {And: [{In: Battlefield}, {Type: Aura}, {AttachedTo: This}]}}}]}]}], scope: Battlefield}}
---
name: "Uro, Titan of Nature's Wrath"
layout: Normal
color_identity: UG
faces:
  - name: "Uro, Titan of Nature's Wrath"
    cost: "{1}{U}{G}"
    pt: [6, 6]
    types: "Legendary Creature — Elder Giant"
    abilities:
      - {Triggered: {body: {effect: {If: [{Not: {Compare: [{TimesPaid: {Keyword: Escape}}, AtLeast, {N: 1}]}}, {Sacrifice: This}, Nothing]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{GainLife: {N: 3}}, {Draw: {N: 1}}, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Land}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: []}]}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Keyword: {costs: [{Mana: "{U}{U}{G}{G}"}, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 5}}, from: {All: {And: [Card, {Not: {Is: This}}, {In: Graveyard}, {OwnedBy: You}]}}}}]}], name: Escape}}
---
name: "Urza's Armor"
layout: Normal
faces:
  - name: "Urza's Armor"
    cost: "{6}"
    types: Artifact
    abilities:
      - {Replacement: {on: {other: {Is: You}, verb: {Damages: null}}, rewrites: [{Prevent: {N: 1}}], scope: Battlefield}}
---
name: "Urza's Ruinous Blast"
layout: Normal
color_identity: W
faces:
  - name: "Urza's Ruinous Blast"
    cost: "{4}{W}"
    types: "Legendary Sorcery"
    abilities:
      - {Spell: {effect: {Move: [{All: {And: [{In: Battlefield}, {Not: {Type: Land}}, {Not: {Type: Legendary}}]}}, {Exile: []}]}}}
---
name: "Urza's Saga"
layout: Saga
faces:
  - name: "Urza's Saga"
    types: "Enchantment Land — Saga Urza's"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Gain: {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}}], Forever]}}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [This, [{Gain: {Activated: {body: {effect: {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}]}], scope: Battlefield}}], pt: [0, 0], types: "Artifact Creature — Construct"}}, {N: 1}, []]}}, costs: [{Mana: "{2}"}, Tap]}}}], Forever]}}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}, {Or: [{ManaCost: "{0}"}, {ManaCost: "{1}"}]}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
---
name: "Urza's Sylex"
layout: Normal
color_identity: W
faces:
  - name: "Urza's Sylex"
    cost: "{3}"
    types: "Legendary Artifact"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{By: [{All: Player}, {Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 6}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Actor}]}}}}}]}]}, {Destroy: {All: {And: [{In: Battlefield}, {Not: {Is: {Var: 0}}}]}}}]}}, costs: [{Mana: "{2}{W}{W}"}, Tap, {With: [Exile, This]}], limits: [Sorcery]}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{2}"}]}]}, {If: [{Done: 0}, {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Planeswalker}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 1}}, {Move: [{Var: 1}, Hand]}, Shuffle]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Exile}}}], per: Event}}
---
name: "Urza, Lord High Artificer"
layout: Normal
color_identity: U
faces:
  - name: "Urza, Lord High Artificer"
    cost: "{2}{U}{U}"
    pt: [1, 4]
    types: "Legendary Creature — Artificer Human"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}]}], scope: Battlefield}}], pt: [0, 0], types: "Artifact Creature — Construct"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [{With: [Tap, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}, {Not: {Status: Tapped}}, {ControlledBy: You}]}}}}]}]}}
      - {Activated: {body: {effect: {Sequence: [Shuffle, {Bind: [1, {Move: [{Top: [You, {N: 1}]}, {Exile: []}]}]}, {Apply: [{Var: 1}, [{Rule: {PlayableBy: [Actor, {instead: {}}]}}], EndOfTurn]}]}}, costs: [{Mana: "{5}"}]}}
---
name: "Uthden Troll"
layout: Normal
color_identity: R
faces:
  - name: "Uthden Troll"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Creature — Troll"
    abilities:
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{R}"}]}}
