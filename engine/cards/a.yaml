---
name: "Aang, the Last Airbender"
layout: Normal
color_identity: W
faces:
  - name: "Aang, the Last Airbender"
    cost: "{3}{W}"
    pt: [3, 2]
    types: "Legendary Creature — Ally Avatar Human"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Target: 0}, {Exile: []}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [{OwnerOf: Each}, {instead: {costs: [{Mana: "{2}"}]}, spells_only: true}]}}], Forever]}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: Lifelink}}}], EndOfTurn]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Lesson}]}, verb: Casts}], per: Event}}
---
name: "Abrade"
layout: Normal
color_identity: R
faces:
  - name: "Abrade"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}}], repeat: Distinct}}}
---
name: "Abrupt Decay"
layout: Normal
color_identity: BG
faces:
  - name: "Abrupt Decay"
    cost: "{B}{G}"
    types: Instant
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ManaValue: [AtMost, {N: 3}]}]}}]}}
---
name: "Absolver Thrull"
layout: Normal
color_identity: W
faces:
  - name: "Absolver Thrull"
    cost: "{3}{W}"
    pt: [2, 3]
    types: "Creature — Cleric Thrull"
    abilities:
      - {Keyword: {name: Haunt}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}, on: [{subject: {Is: Haunted}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event, zone: Exile}}
---
name: "Absorb Identity"
layout: Normal
color_identity: U
faces:
  - name: "Absorb Identity"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, Hand]}, {May: {BecomeCopy: [{All: {And: [{In: Battlefield}, {Type: Shapeshifter}, {ControlledBy: You}]}}, {Target: 0}, [], EndOfTurn]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Abundant Countryside"
layout: Normal
faces:
  - name: "Abundant Countryside"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, only_for: {spells: {And: [Spell, {Type: Creature}]}}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Changeling}}], pt: [1, 1], types: "Creature — Shapeshifter"}}, {N: 1}, []]}}, costs: [{Mana: "{6}"}, Tap]}}
---
name: "Abyssal Persecutor"
layout: Normal
color_identity: B
faces:
  - name: "Abyssal Persecutor"
    cost: "{2}{B}{B}"
    pt: [6, 6]
    types: "Creature — Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Trample}}
      - {Static: {affects: You, changes: [{Rule: CantWin}], scope: Battlefield}}
      - {Static: {affects: {All: Opponent}, changes: [{Rule: {Forbid: {player: {Is: Each}, verb: LosesGame}}}], scope: Battlefield}}
---
name: "Abzan Falconer"
layout: Normal
color_identity: W
faces:
  - name: "Abzan Falconer"
    cost: "{2}{W}"
    pt: [2, 3]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {costs: [{Mana: "{W}"}], name: Outlast}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, AtLeast, {N: 1}]}}]}}, changes: [{Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}
---
name: "Academy Manufactor"
layout: Normal
faces:
  - name: "Academy Manufactor"
    cost: "{3}"
    pt: [1, 3]
    types: "Artifact Creature — Assembly-Worker"
    abilities:
      - {Replacement: {on: {player: {Is: You}, subject: {Or: [{Type: Clue}, {Type: Food}, {Type: Treasure}]}, verb: Creates}, rewrites: [{TokensBecome: [{Predefined: Clue}, {Predefined: Food}, {Predefined: Treasure}]}], scope: Battlefield}}
---
name: "Access Tunnel"
layout: Normal
faces:
  - name: "Access Tunnel"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Rule: {CantBeBlockedBy: Any}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtMost, {N: 3}]}]}}]}, costs: [{Mana: "{3}"}, Tap]}}
---
name: "Acclaimed Contender"
layout: Normal
color_identity: W
faces:
  - name: "Acclaimed Contender"
    cost: "{2}{W}"
    pt: [3, 3]
    types: "Creature — Human Knight"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 5}]}}]}, {May: {Sequence: [{Bind: [2, {Reveal: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Or: [{Type: Knight}, {Type: Aura}, {Type: Equipment}, {And: [{Type: Artifact}, {Type: Legendary}]}]}]}]}}}}]}, {Move: [{Var: 2}, Hand]}]}}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, {Library: BottomAtRandom}]}]}}, intervening: {Exists: {All: {And: [{In: Battlefield}, {Type: Knight}, {Not: {Is: This}}, {ControlledBy: You}]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Accorder Paladin"
layout: Normal
color_identity: W
faces:
  - name: "Accorder Paladin"
    cost: "{1}{W}"
    pt: [3, 1]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: BattleCry}}
---
name: "Accumulated Knowledge"
layout: Normal
color_identity: U
faces:
  - name: "Accumulated Knowledge"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 1}}, {Draw: {Count: {All: {And: [Card, {Named: "Accumulated Knowledge"}, {In: Graveyard}]}}}}]}}}
---
name: "Act of Treason"
layout: Normal
color_identity: R
faces:
  - name: "Act of Treason"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Control: Actor}], EndOfTurn]}, {Untap: {Target: 0}}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Act on Impulse"
layout: Normal
color_identity: R
faces:
  - name: "Act on Impulse"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 3}]}, {Exile: []}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfTurn]}]}}}
---
name: "Ad Nauseam"
layout: Normal
color_identity: B
faces:
  - name: "Ad Nauseam"
    cost: "{3}{B}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Loop: [4, {Sequence: [{Bind: [0, {Reveal: {Top: [You, {N: 1}]}}]}, {Move: [{Var: 0}, Hand]}, {LoseLife: {ManaValue: {Var: 0}}}, {May: {Bind: [4, Nothing]}}]}]}}}
---
name: "Adaptive Automaton"
layout: Normal
faces:
  - name: "Adaptive Automaton"
    cost: "{3}"
    pt: [2, 2]
    types: "Artifact Creature — Construct"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [AddChosenType], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}, ChosenType]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Adaptive Snapjaw"
layout: Normal
color_identity: G
faces:
  - name: "Adaptive Snapjaw"
    cost: "{4}{G}"
    pt: [6, 2]
    types: "Creature — Beast Lizard"
    abilities:
      - {Keyword: {name: Evolve}}
---
name: "Adeline, Resplendent Cathar"
layout: Normal
color_identity: W
faces:
  - name: "Adeline, Resplendent Cathar"
    cost: "{1}{W}{W}"
    pt: [0, 4]
    types: "Legendary Creature — Human Knight"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}}], scope: Defining}}
      - {Triggered: {body: {effect: {ForEach: [{All: Opponent}, {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Human"}}, {N: 1}, [Tapped, Attacking, {AttackingSideOf: Each}]]}]}}, on: [{player: {Is: You}, verb: Attacks}], per: Batch}}
---
name: "Admiral's Order"
layout: Normal
color_identity: U
faces:
  - name: "Admiral's Order"
    cost: "{1}{U}{U}"
    types: Instant
    abilities:
      - {Cost: {condition: {Compare: [{TimesThisTurn: {player: {Is: You}, verb: Attacks}}, AtLeast, {N: 1}]}, costs: [{Mana: "{U}"}], kind: Alternative, label: Alternative}}
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Adorned Pouncer"
layout: Normal
color_identity: W
faces:
  - name: "Adorned Pouncer"
    cost: "{1}{W}"
    pt: [1, 1]
    types: "Creature — Cat"
    abilities:
      - {Keyword: {name: DoubleStrike}}
      - {Keyword: {costs: [{Mana: "{3}{W}{W}"}], name: Eternalize}}
---
name: "Adrix and Nev, Twincasters"
layout: Normal
color_identity: UG
faces:
  - name: "Adrix and Nev, Twincasters"
    cost: "{2}{U}{G}"
    pt: [2, 2]
    types: "Legendary Creature — Merfolk Wizard"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}"}], name: Ward}}
      - {Replacement: {on: {player: {Is: You}, verb: Creates}, rewrites: [{MultiplyTokens: 2}], scope: Battlefield}}
---
name: "Aegar, the Freezing Flame"
layout: Normal
color_identity: UR
faces:
  - name: "Aegar, the Freezing Flame"
    cost: "{1}{U}{R}"
    pt: [3, 3]
    types: "Legendary Creature — Giant Wizard"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, intervening: {Compare: [{TimesThisTurn: {other: {Is: {Event: Subject}}, subject: {And: [{Or: [{And: [{In: Battlefield}, {Type: Giant}]}, {And: [{In: Battlefield}, {Type: Wizard}]}, Spell]}, {ControlledBy: You}]}, verb: {Damages: null}}}, AtLeast, {N: 1}]}, on: [{subject: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}, {ControlledBy: {All: Opponent}}]}, verb: {Performs: ExcessDamage}}], per: Event}}
---
name: "Aegis of the Gods"
layout: Normal
color_identity: W
faces:
  - name: "Aegis of the Gods"
    cost: "{1}{W}"
    pt: [2, 1]
    types: "Enchantment Creature — Human Soldier"
    abilities:
      - {Static: {affects: You, changes: [{Gain: {Keyword: {name: Hexproof}}}], scope: Battlefield}}
---
name: "Aerial Doombot"
layout: Normal
color_identity: U
faces:
  - name: "Aerial Doombot"
    cost: "{U}"
    pt: [1, 1]
    types: "Artifact Creature — Robot Villain"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 3}]}}, costs: [{Mana: "{5}{U}"}, {LessManaCostOf: {Matching: [This, {ThisTurn: [Subject, {verb: {Moves: {to: Battlefield}}}]}]}}], limits: [Once]}}
---
name: "Aerie Bowmasters"
layout: Normal
color_identity: G
faces:
  - name: "Aerie Bowmasters"
    cost: "{2}{G}{G}"
    pt: [3, 4]
    types: "Creature — Archer Dog"
    abilities:
      - {Keyword: {name: Reach}}
      - {Keyword: {costs: [{Mana: "{5}{G}"}], name: Megamorph}}
---
name: "Aeromunculus"
layout: Normal
color_identity: UG
faces:
  - name: "Aeromunculus"
    cost: "{1}{U}{G}"
    pt: [2, 3]
    types: "Creature — Homunculus Mutant"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {If: [{Not: {Compare: [{Counters: [This, "+1/+1"]}, AtLeast, {N: 1}]}}, {PutCounters: [This, "+1/+1", {N: 1}]}, Nothing]}}, costs: [{Mana: "{2}{U}{G}"}]}}
---
name: "Aesi, Tyrant of Gyre Strait"
layout: Normal
color_identity: UG
faces:
  - name: "Aesi, Tyrant of Gyre Strait"
    cost: "{4}{U}{G}"
    pt: [5, 5]
    types: "Legendary Creature — Serpent"
    abilities:
      - {Static: {affects: You, changes: [{Rule: {ExtraLands: 1}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Aether Barrier"
layout: Normal
color_identity: U
faces:
  - name: "Aether Barrier"
    cost: "{2}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Bind: [1, {MayPay: [{Mana: "{1}"}]}]}]}, {If: [{Not: {Done: 1}}, {By: [{Event: Player}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {ControlledBy: Actor}]}}}}}]}, Nothing]}]}}, on: [{player: Player, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}}
---
name: "Aether Hub"
layout: Normal
faces:
  - name: "Aether Hub"
    types: Land
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [Actor, energy, {N: 1}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap, {RemoveCounters: [Actor, energy, {N: 1}]}]}}
---
name: "Aether Storm"
layout: Normal
color_identity: U
faces:
  - name: "Aether Storm"
    cost: "{3}{U}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {CantCast: {And: [Spell, {Type: Creature}]}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {DestroyWithoutRegeneration: This}}, costs: [{Life: {N: 4}}], limits: [AnyPlayer]}}
---
name: "Aetherflux Reservoir"
layout: Normal
faces:
  - name: "Aetherflux Reservoir"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {GainLife: {TimesThisTurn: {player: {Is: You}, subject: Spell, verb: Casts}}}}, on: [{player: {Is: You}, subject: Spell, verb: Casts}], per: Event}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 50}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Life: {N: 50}}]}}
---
name: "Aethersnatch"
layout: Normal
color_identity: U
faces:
  - name: "Aethersnatch"
    cost: "{4}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Control: Actor}], Forever]}, {ChooseNewTargets: {Target: 0}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Agent 13, Sharon Carter"
layout: Normal
color_identity: W
faces:
  - name: "Agent 13, Sharon Carter"
    cost: "{2}{W}"
    pt: [3, 2]
    types: "Legendary Creature — Hero Human Spy"
    abilities:
      - {Triggered: {body: {effect: {Perform: [Investigate, This, {Create: [{Predefined: Clue}, {N: 1}, []]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: Attacks}], per: Event, provided: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}}, Equal, {N: 1}]}}}
---
name: "Aggressive Mining"
layout: Normal
color_identity: R
faces:
  - name: "Aggressive Mining"
    cost: "{3}{R}"
    types: Enchantment
    abilities:
      - {Static: {affects: You, changes: [{Rule: CantPlayLands}], scope: Battlefield}}
      - {Activated: {body: {effect: {Draw: {N: 2}}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}], limits: [{TimesEachTurn: 1}]}}
---
name: "Ainok Survivalist"
layout: Normal
color_identity: G
faces:
  - name: "Ainok Survivalist"
    cost: "{1}{G}"
    pt: [2, 1]
    types: "Creature — Dog Shaman"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{G}"}], name: Megamorph}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Air Elemental"
layout: Normal
color_identity: U
faces:
  - name: "Air Elemental"
    cost: "{3}{U}{U}"
    pt: [4, 4]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Ajani Goldmane"
layout: Normal
color_identity: W
faces:
  - name: "Ajani Goldmane"
    cost: "{2}{W}{W}"
    loyalty: 4
    types: "Legendary Planeswalker — Ajani"
    abilities:
      - {Activated: {body: {effect: {GainLife: {N: 2}}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [1, {Select: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}, {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}, {Apply: [{Var: 1}, [{Gain: {Keyword: {name: Vigilance}}}], EndOfTurn]}]}}, costs: [{Loyalty: {N: -1}}]}}
      - {Activated: {body: {effect: {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{SetPower: {Life: You}}, {SetToughness: {Life: You}}], scope: Defining}}], colors: W, pt: [0, 0], types: "Creature — Avatar"}}, {N: 1}, []]}}, costs: [{Loyalty: {N: -6}}]}}
---
name: "Ajani's Pridemate"
layout: Normal
color_identity: W
faces:
  - name: "Ajani's Pridemate"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Cat Soldier"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{player: {Is: You}, verb: GainsLife}], per: Event}}
---
name: "Akiri, Line-Slinger"
layout: Normal
color_identity: WR
faces:
  - name: "Akiri, Line-Slinger"
    cost: "{W}{R}"
    pt: [0, 3]
    types: "Legendary Creature — Ally Kor Soldier"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Vigilance}}
      - {Static: {affects: This, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, {N: 0}]}], scope: Battlefield}}
      - {Keyword: {name: Partner}}
---
name: "Akki Lavarunner // Tok-Tok, Volcano Born"
layout: Flip
color_identity: R
faces:
  - name: "Akki Lavarunner"
    cost: "{3}{R}"
    pt: [1, 1]
    types: "Creature — Goblin Warrior"
    abilities:
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Flip: This}}, on: [{other: Opponent, subject: {Is: This}, verb: {Damages: null}}], per: Event}}
  - name: "Tok-Tok, Volcano Born"
    pt: [2, 2]
    types: "Legendary Creature — Goblin Shaman"
    abilities:
      - {Keyword: {name: Protection, quality: {Color: Red}}}
      - {Replacement: {on: {other: Player, subject: {Color: Red}, verb: {Damages: null}}, rewrites: [{Resize: {Sum: [Event, {N: 1}]}}], scope: Battlefield}}
---
name: "Akki Rockspeaker"
layout: Normal
color_identity: R
faces:
  - name: "Akki Rockspeaker"
    cost: "{1}{R}"
    pt: [1, 1]
    types: "Creature — Goblin Shaman"
    abilities:
      - {Triggered: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Akrasan Squire"
layout: Normal
color_identity: W
faces:
  - name: "Akrasan Squire"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Exalted}}
---
name: "Akroan Horse"
layout: Normal
faces:
  - name: "Akroan Horse"
    cost: "{4}"
    pt: [0, 4]
    types: "Artifact Creature — Horse"
    abilities:
      - {Keyword: {name: Defender}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: Opponent}}}}]}, {By: [{Var: 0}, {Apply: [This, [{Control: Actor}], Forever]}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, {N: 1}, []]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Akroma's Blessing"
layout: Normal
color_identity: W
faces:
  - name: "Akroma's Blessing"
    cost: "{2}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Choose: {Color: AnyColor}}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Protection, quality: ChosenColor}}}], EndOfTurn]}]}}}
      - {Keyword: {costs: [{Mana: "{W}"}], name: Cycling}}
---
name: "Akroma's Vengeance"
layout: Normal
color_identity: W
faces:
  - name: "Akroma's Vengeance"
    cost: "{4}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}, {Type: Enchantment}]}]}}}}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Cycling}}
---
name: "Aladdin"
layout: Normal
color_identity: R
faces:
  - name: "Aladdin"
    cost: "{2}{R}{R}"
    pt: [1, 1]
    types: "Creature — Human Rogue"
    abilities:
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Control: Actor}], {While: {Matches: [This, {And: [Present, {In: Battlefield}, {ControlledBy: You}]}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}, costs: [{Mana: "{1}{R}{R}"}, Tap]}}
---
name: "Alhammarret's Archive"
layout: Normal
faces:
  - name: "Alhammarret's Archive"
    cost: "{5}"
    types: "Legendary Artifact"
    abilities:
      - {Replacement: {on: {player: {Is: You}, verb: GainsLife}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
      - {Replacement: {condition: {Not: FirstDrawOfDrawStep}, on: {player: {Is: You}, verb: Draws}, rewrites: [{Instead: {Draw: {N: 2}}}], scope: Battlefield}}
---
name: "All That Glitters"
layout: Normal
color_identity: W
faces:
  - name: "All That Glitters"
    cost: "{1}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: You}]}}}]}], scope: Battlefield}}
---
name: "Alley Assailant"
layout: Normal
color_identity: B
faces:
  - name: "Alley Assailant"
    cost: "{2}{B}"
    pt: [3, 3]
    types: "Creature — Rogue Vampire"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{4}{B}{B}"}], name: Disguise}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 3}}]}, {GainLife: {N: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Allosaurus Shepherd"
layout: Normal
color_identity: G
faces:
  - name: "Allosaurus Shepherd"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Elf Shaman"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Static: {affects: {All: {And: [Spell, {Color: Green}, {ControlledBy: You}]}}, changes: [{Rule: CantBeCountered}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Elf}, {Type: Creature}, {ControlledBy: You}]}}, [{SetPower: {N: 5}}, {SetToughness: {N: 5}}, {AddTypes: Dinosaur}], EndOfTurn]}}, costs: [{Mana: "{4}{G}{G}"}]}}
---
name: "Alpha Myr"
layout: Normal
faces:
  - name: "Alpha Myr"
    cost: "{2}"
    pt: [2, 1]
    types: "Artifact Creature — Myr"
---
name: "Altar of Dementia"
layout: Normal
faces:
  - name: "Altar of Dementia"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {By: [{Target: 0}, {Mill: {Power: {Paid: Sacrifice}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Altar of the Brood"
layout: Normal
faces:
  - name: "Altar of the Brood"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Mill: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Altar of the Pantheon"
layout: Normal
faces:
  - name: "Altar of the Pantheon"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Static: {affects: You, changes: [{Rule: {ExtraDevotion: 1}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}, {If: [{Or: [{Exists: {All: {And: [{In: Battlefield}, {Type: God}, {ControlledBy: You}]}}}, {Exists: {All: {And: [{In: Battlefield}, {Type: Demigod}, {ControlledBy: You}]}}}, {Exists: {All: {And: [{In: Battlefield}, {Type: Enchantment}, {Type: Legendary}, {ControlledBy: You}]}}}]}, {GainLife: {N: 1}}, Nothing]}]}}, costs: [Tap]}}
---
name: "Altar's Reap"
layout: Normal
color_identity: B
faces:
  - name: "Altar's Reap"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Draw: {N: 2}}}}
---
name: "Altered Ego"
layout: Normal
color_identity: UG
faces:
  - name: "Altered Ego"
    cost: "{X}{2}{U}{G}"
    pt: [0, 0]
    types: "Creature — Shapeshifter"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Creature}, {In: Battlefield}]}, [], [{Enters: {Counters: ["+1/+1", X]}}]]}], scope: Battlefield}}
---
name: "Ambush Viper"
layout: Normal
color_identity: G
faces:
  - name: "Ambush Viper"
    cost: "{1}{G}"
    pt: [2, 1]
    types: "Creature — Snake"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Deathtouch}}
---
name: "Amoeboid Changeling"
layout: Normal
color_identity: U
faces:
  - name: "Amoeboid Changeling"
    cost: "{1}{U}"
    pt: [1, 1]
    types: "Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [AllCreatureTypes], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [NoCreatureTypes], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap]}}
---
name: "Amok"
layout: Normal
color_identity: R
faces:
  - name: "Amok"
    cost: "{1}{R}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{1}"}, {With: [Discard, {Chosen: {chooser: Random, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Amulet of Vigor"
layout: Normal
faces:
  - name: "Amulet of Vigor"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Untap: {Event: Subject}}}, on: [{subject: {And: [{Status: Tapped}, {In: Battlefield}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "An Offer You Can't Refuse"
layout: Normal
color_identity: U
faces:
  - name: "An Offer You Can't Refuse"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, null]}, {By: [{ControllerOf: {Target: 0}}, {Create: [{Predefined: Treasure}, {N: 2}, []]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Not: {Type: Creature}}]}}]}}
---
name: "Ancestral Blade"
layout: Normal
color_identity: W
faces:
  - name: "Ancestral Blade"
    cost: "{1}{W}"
    types: "Artifact — Equipment"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, {N: 1}, []]}]}, {Attach: [This, {Var: 0}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip}}
---
name: "Ancestral Vision"
layout: Normal
color_identity: U
faces:
  - name: "Ancestral Vision"
    colors: U
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{U}"}], name: Suspend, number: {N: 4}}}
      - {Spell: {effect: {By: [{Target: 0}, {Draw: {N: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Anchovy & Banana Pizza"
layout: Normal
color_identity: B
faces:
  - name: "Anchovy & Banana Pizza"
    cost: "{2}{B}{B}"
    types: "Artifact — Food"
    abilities:
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {GainLife: {N: 3}}}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Ancient Brontodon"
layout: Normal
color_identity: G
faces:
  - name: "Ancient Brontodon"
    cost: "{6}{G}{G}"
    pt: [9, 9]
    types: "Creature — Dinosaur"
---
name: "Ancient Greenwarden"
layout: Normal
color_identity: G
faces:
  - name: "Ancient Greenwarden"
    cost: "{4}{G}{G}"
    pt: [5, 7]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Reach}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Graveyard}, {OwnedBy: You}]}, {}]}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, changes: [{Rule: {TriggersAgain: {subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {Moves: {to: Battlefield}}}}}], scope: Battlefield}}
---
name: "Ancient Tomb"
layout: Normal
faces:
  - name: "Ancient Tomb"
    types: Land
    abilities:
      - {Activated: {body: {effect: {Sequence: [{AddMana: {mana: {Listed: ["{C}{C}"]}, times: {N: 1}}}, {Damage: [This, You, {N: 2}]}]}}, costs: [Tap]}}
---
name: "Ancient Ziggurat"
layout: Normal
faces:
  - name: "Ancient Ziggurat"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, only_for: {spells: {And: [Spell, {Type: Creature}]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Angel of Vitality"
layout: Normal
color_identity: W
faces:
  - name: "Angel of Vitality"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {player: {Is: You}, verb: GainsLife}, rewrites: [{Resize: {Sum: [Event, {N: 1}]}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{Boost: [{N: 2}, {N: 2}]}], condition: {Compare: [{Life: You}, AtLeast, {N: 25}]}, scope: Battlefield}}
---
name: "Angel's Mercy"
layout: Normal
color_identity: W
faces:
  - name: "Angel's Mercy"
    cost: "{2}{W}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {GainLife: {N: 7}}}}
---
name: "Angelic Blessing"
layout: Normal
color_identity: W
faces:
  - name: "Angelic Blessing"
    cost: "{2}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 3}]}, {Gain: {Keyword: {name: Flying}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Angelic Captain"
layout: Normal
color_identity: WR
faces:
  - name: "Angelic Captain"
    cost: "{3}{W}{R}"
    pt: [4, 3]
    types: "Creature — Ally Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Ally}, {Status: Attacking}, {Not: {Is: This}}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Ally}, {Status: Attacking}, {Not: {Is: This}}]}}}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Angelic Destiny"
layout: Normal
color_identity: W
faces:
  - name: "Angelic Destiny"
    cost: "{2}{W}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 4}, {N: 4}]}, {Gain: {Keyword: {name: Flying}}}, {Gain: {Keyword: {name: FirstStrike}}}, {AddTypes: Angel}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Move: [This, Hand]}}, on: [{subject: {Is: Attached}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Anger"
layout: Normal
color_identity: R
faces:
  - name: "Anger"
    cost: "{3}{R}"
    pt: [2, 2]
    types: "Creature — Incarnation"
    abilities:
      - {Keyword: {name: Haste}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], condition: {And: [{Matches: [This, {And: [Present, {In: Graveyard}, {OwnedBy: You}]}]}, {Exists: {All: {And: [{In: Battlefield}, {Type: Mountain}, {ControlledBy: You}]}}}]}, scope: {In: Graveyard}}}
---
name: "Angler Turtle"
layout: Normal
color_identity: U
faces:
  - name: "Angler Turtle"
    cost: "{5}{U}{U}"
    pt: [5, 7]
    types: "Creature — Turtle"
    abilities:
      - {Keyword: {name: Hexproof}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, changes: [{Rule: {MustAttack: Any}}], scope: Battlefield}}
---
name: "Angrath's Rampage"
layout: Normal
color_identity: BR
faces:
  - name: "Angrath's Rampage"
    cost: "{B}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {By: [{Target: 0}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}, {body: {effect: {By: [{Target: 0}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}, {body: {effect: {By: [{Target: 0}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Planeswalker}, {ControlledBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}], repeat: Distinct}}}
---
name: "Anguished Unmaking"
layout: Normal
color_identity: WB
faces:
  - name: "Anguished Unmaking"
    cost: "{1}{W}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {LoseLife: {N: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}}
---
name: "Anointed Procession"
layout: Normal
color_identity: W
faces:
  - name: "Anointed Procession"
    cost: "{3}{W}"
    types: Enchantment
    abilities:
      - {Replacement: {condition: ByEffect, on: {player: {Is: You}, verb: Creates}, rewrites: [{MultiplyTokens: 2}], scope: Battlefield}}
---
name: "Answered Prayers"
layout: Normal
color_identity: W
faces:
  - name: "Answered Prayers"
    cost: "{1}{W}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{GainLife: {N: 1}}, {If: [{Not: {Matches: [This, {Type: Creature}]}}, {Apply: [This, [{AddTypes: "Creature — Angel"}, {SetPower: {N: 3}}, {SetToughness: {N: 3}}, {Gain: {Keyword: {name: Flying}}}], EndOfTurn]}, Nothing]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Anticipate"
layout: Normal
color_identity: U
faces:
  - name: "Anticipate"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 3}]}}]}, {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, Present]}}}, Hand]}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}]}]}, {Library: Bottom}]}]}}}
---
name: "Apex Devastator"
layout: Normal
color_identity: G
faces:
  - name: "Apex Devastator"
    cost: "{8}{G}{G}"
    pt: [10, 10]
    types: "Creature — Chimera Hydra"
    abilities:
      - {Keyword: {name: Cascade}}
      - {Keyword: {name: Cascade}}
      - {Keyword: {name: Cascade}}
      - {Keyword: {name: Cascade}}
---
name: "Apocalypse Hydra"
layout: Normal
color_identity: RG
faces:
  - name: "Apocalypse Hydra"
    cost: "{X}{R}{G}"
    pt: [0, 0]
    types: "Creature — Hydra"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}, {If: [{Compare: [X, AtLeast, {N: 5}]}, [{Enters: {Counters: ["+1/+1", X]}}], []]}], scope: Battlefield}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{1}{R}"}, {RemoveCounters: [This, "+1/+1", {N: 1}]}]}}
---
name: "Appa, Aang's Companion"
layout: Normal
color_identity: W
faces:
  - name: "Appa, Aang's Companion"
    cost: "{3}{W}"
    pt: [2, 4]
    types: "Legendary Creature — Ally Bison"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Flying}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {Not: {Keyword: Flying}}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Applied Biomancy"
layout: Normal
color_identity: UG
faces:
  - name: "Applied Biomancy"
    cost: "{U}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Between: [1, 2]}, modes: [{body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}, {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}], repeat: Distinct}}}
---
name: "Approach of the Second Sun"
layout: Normal
color_identity: W
faces:
  - name: "Approach of the Second Sun"
    cost: "{6}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {If: [{And: [{Matches: [This, {And: [{WasCast: Hand}, {OwnedBy: You}]}]}, {Compare: [{CastsThisGame: {player: {Is: You}, subject: {And: [Spell, {Named: "Approach of the Second Sun"}, {Not: {Is: This}}]}, verb: Casts}}, AtLeast, {N: 1}]}]}, WinGame, {Sequence: [{Move: [This, {Library: {Nth: 7}}]}, {GainLife: {N: 7}}]}]}}}
---
name: "Arbalest Elite"
layout: Normal
color_identity: W
faces:
  - name: "Arbalest Elite"
    cost: "{2}{W}{W}"
    pt: [2, 3]
    types: "Creature — Archer Human"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 3}]}, {Apply: [This, [{Rule: DoesntUntapForYou}], YourNextUntapStep]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Or: [{Status: Attacking}, {Status: Blocking}]}]}}]}, costs: [{Mana: "{2}{W}"}, Tap]}}
---
name: "Arbiter of the Ideal"
layout: Normal
color_identity: U
faces:
  - name: "Arbiter of the Ideal"
    cost: "{4}{U}{U}"
    pt: [4, 5]
    types: "Creature — Sphinx"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Reveal: {Top: [You, {N: 1}]}}]}, {If: [{Matches: [{Var: 0}, {And: [Card, {Or: [{Type: Artifact}, {Type: Creature}, {Type: Land}]}]}]}, {May: {Bind: [2, {Move: [{Var: 0}, {Battlefield: [{Counters: [manifestation, {N: 1}]}, {With: [{AddTypes: Enchantment}]}]}]}]}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: Untaps}], per: Event}}
---
name: "Arboreal Grazer"
layout: Normal
color_identity: G
faces:
  - name: "Arboreal Grazer"
    cost: "{G}"
    pt: [0, 3]
    types: "Creature — Beast Sloth"
    abilities:
      - {Keyword: {name: Reach}}
      - {Triggered: {body: {effect: {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Land}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: [Tapped]}]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Arc Lightning"
layout: Normal
color_identity: R
faces:
  - name: "Arc Lightning"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Divided: [0, {Damage: [This, Each, Event]}]}, targets: [{count: {Between: [1, 3]}, dividing: {N: 3}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Arc Trail"
layout: Normal
color_identity: R
faces:
  - name: "Arc Trail"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Together: [{Damage: [This, {Target: 0}, {N: 2}]}, {Damage: [This, {Target: 1}, {N: 1}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}, {Not: {Is: {Target: 0}}}]}}]}}
---
name: "Arc-Slogger"
layout: Normal
color_identity: R
faces:
  - name: "Arc-Slogger"
    cost: "{3}{R}{R}"
    pt: [4, 5]
    types: "Creature — Beast"
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{R}"}, {With: [Exile, {Top: [You, {N: 10}]}]}]}}
---
name: "Arcane Bombardment"
layout: Normal
color_identity: R
faces:
  - name: "Arcane Bombardment"
    cost: "{4}{R}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Move: [{Chosen: {chooser: Random, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}}}, {Exile: []}]}, {Bind: [1, {CopyCard: {Matching: [ExiledWithThis, Card]}}]}, {MayCast: [{Var: 1}, {AtLeast: 0}, {instead: {}, spells_only: true}]}]}}, nth: 1, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Arcane Denial"
layout: Normal
color_identity: U
faces:
  - name: "Arcane Denial"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, null]}, {Later: [{body: {effect: {By: [{ControllerOf: {Target: 0}}, {May: {Sequence: [{Bind: [2, {Choose: {Number: [{N: 0}, {N: 2}]}}]}, {Draw: {Var: 2}}]}}]}}, on: [{verb: {Begins: Upkeep}}], per: Event}, Forever]}, {Later: [{body: {effect: {Draw: {N: 1}}}, on: [{verb: {Begins: Upkeep}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Arcane Lighthouse"
layout: Normal
faces:
  - name: "Arcane Lighthouse"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, [{Lose: Hexproof}, {Lose: Shroud}, {CantHave: Hexproof}, {CantHave: Shroud}], EndOfTurn]}}, costs: [{Mana: "{1}"}, Tap]}}
---
name: "Arcane Signet"
layout: Normal
faces:
  - name: "Arcane Signet"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: CommanderIdentity}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Arcane Teachings"
layout: Normal
color_identity: R
faces:
  - name: "Arcane Teachings"
    cost: "{2}{R}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [Tap]}}}], scope: Battlefield}}
---
name: "Arcanum Wings"
layout: Normal
color_identity: U
faces:
  - name: "Arcanum Wings"
    cost: "{1}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{2}{U}"}], name: AuraSwap}}
---
name: "Arcbound Ravager"
layout: Normal
faces:
  - name: "Arcbound Ravager"
    cost: "{2}"
    pt: [0, 0]
    types: "Artifact Creature — Beast"
    abilities:
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}]}]}}
      - {Keyword: {name: Modular, number: {N: 1}}}
---
name: "Arcbound Stinger"
layout: Normal
faces:
  - name: "Arcbound Stinger"
    cost: "{2}"
    pt: [0, 0]
    types: "Artifact Creature — Insect"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Modular, number: {N: 1}}}
---
name: "Arcbound Wanderer"
layout: Normal
faces:
  - name: "Arcbound Wanderer"
    cost: "{6}"
    pt: [0, 0]
    types: "Artifact Creature — Golem"
    abilities:
      - {Keyword: {name: Modular, number: {ColorsSpent: This}}}
---
name: "Arcbound Worker"
layout: Normal
faces:
  - name: "Arcbound Worker"
    cost: "{1}"
    pt: [0, 0]
    types: "Artifact Creature — Construct"
    abilities:
      - {Keyword: {name: Modular, number: {N: 1}}}
---
name: "Archaeomancer"
layout: Normal
color_identity: U
faces:
  - name: "Archaeomancer"
    cost: "{2}{U}{U}"
    pt: [1, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Archaeomancer's Map"
layout: Normal
color_identity: W
faces:
  - name: "Archaeomancer's Map"
    cost: "{2}{W}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Plains}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Land}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: []}]}}}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: {ControllerOf: {Event: Subject}}}]}}}, Greater, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Archangel Avacyn // Avacyn, the Purifier"
layout: Transform
color_identity: WR
faces:
  - name: "Archangel Avacyn"
    cost: "{3}{W}{W}"
    pt: [4, 4]
    types: "Legendary Creature — Angel"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Later: [{body: {effect: {Transform: This}}, on: [{verb: {Begins: Upkeep}}], per: Event}, Forever]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Angel}}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
  - name: "Avacyn, the Purifier"
    colors: R
    pt: [6, 5]
    types: "Legendary Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Damage: [This, {Union: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}, {All: Opponent}]}, {N: 3}]}}, on: [{subject: {And: [{Named: "Avacyn, the Purifier"}, {Is: This}]}, verb: Transforms}], per: Event}}
---
name: "Archangel of Thune"
layout: Normal
color_identity: W
faces:
  - name: "Archangel of Thune"
    cost: "{3}{W}{W}"
    pt: [3, 4]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}, on: [{player: {Is: You}, verb: GainsLife}], per: Event}}
---
name: "Archers' Parapet"
layout: Normal
color_identity: BG
faces:
  - name: "Archers' Parapet"
    cost: "{1}{G}"
    pt: [0, 5]
    types: "Creature — Wall"
    abilities:
      - {Keyword: {name: Defender}}
      - {Activated: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 1}}]}}, costs: [{Mana: "{1}{B}"}, Tap]}}
---
name: "Archetype of Courage"
layout: Normal
color_identity: W
faces:
  - name: "Archetype of Courage"
    cost: "{1}{W}{W}"
    pt: [2, 2]
    types: "Enchantment Creature — Human Soldier"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: FirstStrike}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, changes: [{Lose: FirstStrike}, {CantHave: FirstStrike}], scope: Battlefield}}
---
name: "Archetype of Imagination"
layout: Normal
color_identity: U
faces:
  - name: "Archetype of Imagination"
    cost: "{4}{U}{U}"
    pt: [3, 2]
    types: "Enchantment Creature — Human Wizard"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, changes: [{Lose: Flying}, {CantHave: Flying}], scope: Battlefield}}
---
name: "Archfiend of Ifnir"
layout: Normal
color_identity: B
faces:
  - name: "Archfiend of Ifnir"
    cost: "{3}{B}{B}"
    pt: [5, 4]
    types: "Creature — Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, "-1/-1", {N: 1}]}}, on: [{player: {Is: You}, subject: {And: [Card, {Not: {Is: This}}]}, verb: Discards}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling}}
---
name: "Archivist"
layout: Normal
color_identity: U
faces:
  - name: "Archivist"
    cost: "{2}{U}{U}"
    pt: [1, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [Tap]}}
---
name: "Archivist of Oghma"
layout: Normal
color_identity: W
faces:
  - name: "Archivist of Oghma"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Cleric Halfling"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {Sequence: [{GainLife: {N: 1}}, {Draw: {N: 1}}]}}, on: [{player: Opponent, verb: Searches}], per: Event, provided: {Matches: [{Event: Subject}, {Is: {Event: Player}}]}}}
---
name: "Archmage Emeritus"
layout: Normal
color_identity: U
faces:
  - name: "Archmage Emeritus"
    cost: "{2}{U}{U}"
    pt: [2, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}, {player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Copies}], per: Event}}
---
name: "Archon of Cruelty"
layout: Normal
color_identity: B
faces:
  - name: "Archon of Cruelty"
    cost: "{6}{B}{B}"
    pt: [6, 6]
    types: "Creature — Archon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Target: 0}, {Sequence: [{Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}, {ControlledBy: Actor}]}}}}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}, {LoseLife: {N: 3}}]}]}, {Draw: {N: 1}}, {GainLife: {N: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Archpriest of Iona"
layout: Normal
color_identity: W
faces:
  - name: "Archpriest of Iona"
    cost: "{W}"
    pt: [0, 2]
    types: "Creature — Cleric Human"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: Party}], scope: Defining}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Flying}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, intervening: {Compare: [Party, AtLeast, {N: 4}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Arctic Nishoba"
layout: Normal
color_identity: WG
faces:
  - name: "Arctic Nishoba"
    cost: "{5}{G}"
    pt: [6, 6]
    types: "Creature — Cat Warrior"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {costs: [{OneOf: [["{G}", [{Mana: "{G}"}]], ["{W}", [{Mana: "{W}"}]]]}], name: CumulativeUpkeep}}
      - {Triggered: {body: {effect: {GainLife: {Product: [{N: 2}, {Counters: [This, age]}]}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Arcus Acolyte"
layout: Normal
color_identity: WG
faces:
  - name: "Arcus Acolyte"
    cost: "{W}{G}"
    pt: [2, 2]
    types: "Creature — Archer Cleric Human"
    abilities:
      - {Keyword: {name: Reach}}
      - {Keyword: {name: Lifelink}}
      - {Keyword: {costs: [{Mana: "{G/W}"}], name: Outlast}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}, {Not: {Where: {Compare: [{Counters: [Each, "+1/+1"]}, AtLeast, {N: 1}]}}}]}}, changes: [{Gain: {Keyword: {costs: [{Mana: "{G/W}"}], name: Outlast}}}], scope: Battlefield}}
---
name: "Arena Athlete"
layout: Normal
color_identity: R
faces:
  - name: "Arena Athlete"
    cost: "{1}{R}"
    pt: [2, 1]
    types: "Creature — Human"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Rule: {CantBlock: Any}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Targets: {Is: This}}]}, verb: Casts}], per: Event}}
---
name: "Argoth, Sanctum of Nature"
layout: Meld
color_identity: G
faces:
  - name: "Argoth, Sanctum of Nature"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Creature}, {Type: Legendary}, {Color: Green}, {ControlledBy: You}]}}}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Create: [{Described: {colors: G, pt: [2, 2], types: "Creature — Bear"}}, {N: 1}, []]}, {Mill: {N: 3}}]}}, costs: [{Mana: "{2}{G}{G}"}, Tap], limits: [Sorcery]}}
---
name: "Arixmethes, Slumbering Isle"
layout: Normal
color_identity: UG
faces:
  - name: "Arixmethes, Slumbering Isle"
    cost: "{2}{U}{G}"
    pt: [12, 12]
    types: "Legendary Creature — Kraken"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}, {Enters: {Counters: [slumber, {N: 5}]}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{SetTypes: Land}], condition: {Matches: [This, {Where: {Compare: [{Counters: [Each, slumber]}, AtLeast, {N: 1}]}}]}, scope: Battlefield}}
      - {Triggered: {body: {effect: {May: {RemoveCounters: [This, slumber, {N: 1}]}}}, on: [{player: {Is: You}, subject: Spell, verb: Casts}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Armageddon"
layout: Normal
color_identity: W
faces:
  - name: "Armageddon"
    cost: "{3}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}}
---
name: "Armored Skaab"
layout: Normal
color_identity: U
faces:
  - name: "Armored Skaab"
    cost: "{2}{U}"
    pt: [1, 4]
    types: "Creature — Warrior Zombie"
    abilities:
      - {Triggered: {body: {effect: {Mill: {N: 4}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Armory Mice"
layout: Normal
color_identity: W
faces:
  - name: "Armory Mice"
    cost: "{1}{W}"
    pt: [3, 1]
    types: "Creature — Mouse"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 0}, {N: 2}]}], condition: {Compare: [{TimesThisTurn: {subject: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}}, AtLeast, {N: 2}]}, scope: Battlefield}}
---
name: "Army of the Damned"
layout: Normal
color_identity: B
faces:
  - name: "Army of the Damned"
    cost: "{5}{B}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Zombie"}}, {N: 13}, [Tapped]]}}}
      - {Keyword: {costs: [{Mana: "{7}{B}{B}{B}"}], name: Flashback}}
---
name: "Arrogant Wurm"
layout: Normal
color_identity: G
faces:
  - name: "Arrogant Wurm"
    cost: "{3}{G}{G}"
    pt: [4, 4]
    types: "Creature — Wurm"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {costs: [{Mana: "{2}{G}"}], name: Madness}}
---
name: "Artificer's Intuition"
layout: Normal
color_identity: U
faces:
  - name: "Artificer's Intuition"
    cost: "{1}{U}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}, {ManaValue: [AtMost, {N: 1}]}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}, costs: [{Mana: "{U}"}, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Artifact}, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Ashaya, Soul of the Wild"
layout: Normal
color_identity: G
faces:
  - name: "Ashaya, Soul of the Wild"
    cost: "{3}{G}{G}"
    pt: [0, 0]
    types: "Legendary Creature — Elemental"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, {SetToughness: {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}], scope: Defining}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}]}}, changes: [{AddTypes: "Land — Forest"}], scope: Battlefield}}
---
name: "Ashcoat Bear"
layout: Normal
color_identity: G
faces:
  - name: "Ashcoat Bear"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Bear"
    abilities:
      - {Keyword: {name: Flash}}
---
name: "Ashen Rider"
layout: Normal
color_identity: WB
faces:
  - name: "Ashen Rider"
    cost: "{4}{W}{W}{B}{B}"
    pt: [5, 5]
    types: "Creature — Archon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Ashes of the Abhorrent"
layout: Normal
color_identity: W
faces:
  - name: "Ashes of the Abhorrent"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {CantCast: {And: [Spell, {WasCast: Graveyard}]}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [Card, {In: Graveyard}, {ControlledBy: {All: Player}}]}}, changes: [{Rule: {CantActivate: null}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Ashiok's Adept"
layout: Normal
color_identity: B
faces:
  - name: "Ashiok's Adept"
    cost: "{2}{B}"
    pt: [1, 3]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Targets: {Is: This}}]}, verb: Casts}], per: Event}}
---
name: "Ashiok, Sculptor of Fears"
layout: Normal
color_identity: UB
faces:
  - name: "Ashiok, Sculptor of Fears"
    cost: "{4}{U}{B}"
    loyalty: 4
    types: "Legendary Planeswalker — Ashiok"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 1}}, {By: [{All: Player}, {Mill: {N: 2}}]}]}}, costs: [{Loyalty: {N: 2}}]}}
      - {Activated: {body: {effect: {Move: [{Target: 0}, {Battlefield: [{Under: You}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}]}}]}, costs: [{Loyalty: {N: -5}}]}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {Target: 0}}]}}, [{Control: Actor}], Forever]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, costs: [{Loyalty: {N: -11}}]}}
---
name: "Ashling the Pilgrim"
layout: Normal
color_identity: R
faces:
  - name: "Ashling the Pilgrim"
    cost: "{1}{R}"
    pt: [1, 1]
    types: "Legendary Creature — Elemental Shaman"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {If: [{Compare: [TimesResolved, Equal, {N: 3}]}, {Sequence: [{Bind: [1, {RemoveCounters: [This, "+1/+1", {Counters: [This, "+1/+1"]}]}]}, {Damage: [This, {Union: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, {All: Player}]}, {Var: 1}]}]}, Nothing]}]}}, costs: [{Mana: "{1}{R}"}]}}
---
name: "Ashnod's Altar"
layout: Normal
faces:
  - name: "Ashnod's Altar"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}"]}, times: {N: 1}}}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Assassin's Trophy"
layout: Normal
color_identity: BG
faces:
  - name: "Assassin's Trophy"
    cost: "{B}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {May: {Sequence: [{Bind: [2, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: {ControllerOf: {Target: 0}}, zones: [Library]}}]}, {Move: [{Var: 2}, {Battlefield: []}]}, Shuffle]}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {ControlledBy: {All: Opponent}}]}}]}}
---
name: "Assault // Battery"
layout: Split
color_identity: RG
faces:
  - name: "Assault"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
  - name: "Battery"
    cost: "{3}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Elephant"}}, {N: 1}, []]}}}
---
name: "Assault Griffin"
layout: Normal
color_identity: W
faces:
  - name: "Assault Griffin"
    cost: "{3}{W}"
    pt: [3, 2]
    types: "Creature — Griffin"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Assimilation Aegis"
layout: Normal
color_identity: WU
faces:
  - name: "Assimilation Aegis"
    cost: "{1}{W}{U}"
    types: "Artifact — Equipment"
    abilities:
      - {Triggered: {body: {effect: {ExileFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {BecomeCopy: [{Event: Other}, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [ExiledWithThis, {And: [Card, {Type: Creature}]}]}}}, [], {While: {Matches: [This, {And: [Present, {AttachedTo: {Event: Other}}]}]}}]}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}]}, subject: {Is: This}, verb: Attaches}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Astral Slide"
layout: Normal
color_identity: W
faces:
  - name: "Astral Slide"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Move: [{Target: 0}, {Exile: []}]}}]}, {If: [{Done: 0}, {Later: [{body: {effect: {Move: [{Target: 0}, {Battlefield: [UnderOwner]}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{player: Player, subject: Card, verb: {Performs: Cycle}}], per: Event}}
---
name: "Atog"
layout: Normal
color_identity: R
faces:
  - name: "Atog"
    cost: "{1}{R}"
    pt: [1, 2]
    types: "Creature — Atog"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}]}]}}
---
name: "Augur of Autumn"
layout: Normal
color_identity: G
faces:
  - name: "Augur of Autumn"
    cost: "{1}{G}{G}"
    pt: [2, 3]
    types: "Creature — Druid Human"
    abilities:
      - {Static: {affects: You, changes: [{Rule: SeesTopOfLibrary}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {}]}}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Creature}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {spells_only: true}]}}], condition: {Compare: [{Distinct: [Power, {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, AtLeast, {N: 3}]}, scope: Battlefield}}
---
name: "Augury Raven"
layout: Normal
color_identity: U
faces:
  - name: "Augury Raven"
    cost: "{3}{U}"
    pt: [3, 3]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{1}{U}"}], name: Foretell}}
---
name: "Aura Finesse"
layout: Normal
color_identity: U
faces:
  - name: "Aura Finesse"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Attach: [{Target: 0}, {Target: 1}]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Aura}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Aurelia, the Warleader"
layout: Normal
color_identity: WR
faces:
  - name: "Aurelia, the Warleader"
    cost: "{2}{W}{W}{R}{R}"
    pt: [3, 4]
    types: "Legendary Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Sequence: [{Untap: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}, ExtraCombat]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event, provided: {Compare: [{TimesThisTurn: {subject: {Is: This}, verb: Attacks}}, AtMost, {N: 1}]}}}
---
name: "Auriok Steelshaper"
layout: Normal
color_identity: W
faces:
  - name: "Auriok Steelshaper"
    cost: "{1}{W}"
    pt: [1, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Static: {affects: {All: {ControlledBy: You}}, changes: [{Rule: {AbilitiesCost: [{Keyword: Equip}, {N: -1}]}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Or: [{Type: Soldier}, {Type: Knight}]}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], condition: {Matches: [This, {HasAttached: {Type: Equipment}}]}, scope: Battlefield}}
---
name: "Austere Command"
layout: Normal
color_identity: W
faces:
  - name: "Austere Command"
    cost: "{4}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 2}}, modes: [{body: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}}, {body: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Enchantment}]}}}}}, {body: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}, {ManaValue: [AtMost, {N: 3}]}]}}}}}, {body: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}, {ManaValue: [AtLeast, {N: 4}]}]}}}}}], repeat: Distinct}}}
---
name: "Authority of the Consuls"
layout: Normal
color_identity: W
faces:
  - name: "Authority of the Consuls"
    cost: "{W}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Autochthon Wurm"
layout: Normal
color_identity: WG
faces:
  - name: "Autochthon Wurm"
    cost: "{10}{W}{W}{G}{G}{G}"
    pt: [9, 14]
    types: "Creature — Wurm"
    abilities:
      - {Keyword: {name: Convoke}}
      - {Keyword: {name: Trample}}
---
name: "Avacyn, Angel of Hope"
layout: Normal
color_identity: W
faces:
  - name: "Avacyn, Angel of Hope"
    cost: "{5}{W}{W}{W}"
    pt: [8, 8]
    types: "Legendary Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Indestructible}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}
---
name: "Avarice Amulet"
layout: Normal
faces:
  - name: "Avarice Amulet"
    cost: "{4}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Keyword: {name: Vigilance}}}, {Gain: {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {By: [{Target: 0}, {Apply: [This, [{Control: Actor}], Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: Attached}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Aven Fisher"
layout: Normal
color_identity: U
faces:
  - name: "Aven Fisher"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Bird Soldier"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Aven Mindcensor"
layout: Normal
color_identity: W
faces:
  - name: "Aven Mindcensor"
    cost: "{2}{W}"
    pt: [2, 1]
    types: "Creature — Bird Wizard"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Flying}}
      - {Static: {affects: {All: Opponent}, changes: [{Rule: {SearchesOnlyTop: 4}}], scope: Battlefield}}
---
name: "Aven Shrine"
layout: Normal
color_identity: W
faces:
  - name: "Aven Shrine"
    cost: "{1}{W}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {By: [{Event: Player}, {GainLife: {Count: {All: {And: [Card, {In: Graveyard}, {Shares: [Name, {Event: Subject}]}]}}}}]}}, on: [{player: Player, subject: Spell, verb: Casts}], per: Event}}
---
name: "Avenger of Zendikar"
layout: Normal
color_identity: G
faces:
  - name: "Avenger of Zendikar"
    cost: "{5}{G}{G}"
    pt: [5, 5]
    types: "Creature — Elemental"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [0, 1], types: "Creature — Plant"}}, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {May: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Plant}, {Type: Creature}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Avengers Assemble!"
layout: Normal
color_identity: W
faces:
  - name: "Avengers Assemble!"
    cost: "{4}{W}"
    types: Enchantment
    abilities:
      - {Keyword: {name: Flash}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Hero}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, intervening: {Or: [{Compare: [{SubjectsThisTurn: {player: {Is: You}, subject: {Type: Hero}, verb: Attacks}}, AtLeast, {N: 1}]}, {Compare: [{TimesThisTurn: {subject: {And: [{In: Battlefield}, {Type: Hero}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}}, AtLeast, {N: 1}]}]}, on: [{verb: {Begins: End}}], per: Event}}
---
name: "Awe Strike"
layout: Normal
color_identity: W
faces:
  - name: "Awe Strike"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Replace: [{on: {subject: {Is: {Target: 0}}, verb: {Damages: null}}, rewrites: [{Prevent: null}, {Also: {By: [You, {GainLife: Event}]}}], scope: Battlefield}, Once, EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Axgard Cavalry"
layout: Normal
color_identity: R
faces:
  - name: "Axgard Cavalry"
    cost: "{1}{R}"
    pt: [2, 2]
    types: "Creature — Berserker Dwarf"
    abilities:
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap]}}
---
name: "Ayara, First of Locthwain"
layout: Normal
color_identity: B
faces:
  - name: "Ayara, First of Locthwain"
    cost: "{B}{B}{B}"
    pt: [2, 3]
    types: "Legendary Creature — Elf Noble"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Creature}, {Color: Black}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: Black}, {Not: {Is: This}}]}}}}]}]}}
---
name: "Aysen Abbey"
layout: Normal
color_identity: WUG
faces:
  - name: "Aysen Abbey"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}}, costs: [{Mana: "{1}"}, Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}", "{U}"]}, times: {N: 1}}}}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Azorius First-Wing"
layout: Normal
color_identity: WU
faces:
  - name: "Azorius First-Wing"
    cost: "{W}{U}"
    pt: [2, 2]
    types: "Creature — Griffin"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Protection, quality: {Type: Enchantment}}}
---
name: "Azorius Guildgate"
layout: Normal
color_identity: WU
faces:
  - name: "Azorius Guildgate"
    types: "Land — Gate"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}", "{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Azorius Justiciar"
layout: Normal
color_identity: W
faces:
  - name: "Azorius Justiciar"
    cost: "{2}{W}{W}"
    pt: [2, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Rule: {CantAttack: Any}}, {Rule: {CantBlock: Any}}, {Rule: {CantActivate: null}}], YourNextTurn]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Azusa, Lost but Seeking"
layout: Normal
color_identity: G
faces:
  - name: "Azusa, Lost but Seeking"
    cost: "{2}{G}"
    pt: [1, 2]
    types: "Legendary Creature — Human Monk"
    abilities:
      - {Static: {affects: You, changes: [{Rule: {ExtraLands: 2}}], scope: Battlefield}}
