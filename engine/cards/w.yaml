---
name: "Walking Ballista"
layout: Normal
faces:
  - name: "Walking Ballista"
    cost: "{X}{X}"
    pt: [0, 0]
    types: "Artifact Creature — Construct"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, costs: [{Mana: "{4}"}]}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{RemoveCounters: [This, "+1/+1", {N: 1}]}]}}
---
name: "Walking Corpse"
layout: Normal
color_identity: B
faces:
  - name: "Walking Corpse"
    cost: "{1}{B}"
    pt: [2, 2]
    types: "Creature — Zombie"
---
name: "Walking Sarcophagus"
layout: Normal
faces:
  - name: "Walking Sarcophagus"
    cost: "{2}"
    pt: [2, 1]
    types: "Artifact Creature — Cat Zombie"
    abilities:
      - {Keyword: {name: StartYourEngines}}
      - {Static: {affects: This, changes: [{Boost: [{N: 1}, {N: 2}]}], condition: {Compare: [Speed, AtLeast, {N: 4}]}, scope: Battlefield}}
---
name: "Wall of Ice"
layout: Normal
color_identity: G
faces:
  - name: "Wall of Ice"
    cost: "{2}{G}"
    pt: [0, 7]
    types: "Creature — Wall"
    abilities:
      - {Keyword: {name: Defender}}
---
name: "Wall of Omens"
layout: Normal
color_identity: W
faces:
  - name: "Wall of Omens"
    cost: "{1}{W}"
    pt: [0, 4]
    types: "Creature — Wall"
    abilities:
      - {Keyword: {name: Defender}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Wall of Roots"
layout: Normal
color_identity: G
faces:
  - name: "Wall of Roots"
    cost: "{1}{G}"
    pt: [0, 5]
    types: "Creature — Plant Wall"
    abilities:
      - {Keyword: {name: Defender}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [{PutCounters: [This, "-0/-1", {N: 1}]}], limits: [{TimesEachTurn: 1}]}}
---
name: "Wall of Stone"
layout: Normal
color_identity: R
faces:
  - name: "Wall of Stone"
    cost: "{1}{R}{R}"
    pt: [0, 8]
    types: "Creature — Wall"
    abilities:
      - {Keyword: {name: Defender}}
---
name: "Wall of Tears"
layout: Normal
color_identity: U
faces:
  - name: "Wall of Tears"
    cost: "{1}{U}"
    pt: [0, 4]
    types: "Creature — Wall"
    abilities:
      - {Keyword: {name: Defender}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Event: Other}}]}, {Later: [{body: {effect: {Move: [{Var: 0}, Hand]}}, on: [{verb: {Begins: EndOfCombat}}], per: Event}, EndOfTurn]}]}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}]}, subject: {Is: This}, verb: Blocks}], per: Event}}
---
name: "Wall of Wood"
layout: Normal
color_identity: G
faces:
  - name: "Wall of Wood"
    cost: "{G}"
    pt: [0, 3]
    types: "Creature — Wall"
    abilities:
      - {Keyword: {name: Defender}}
---
name: "Wand of the Worldsoul"
layout: Normal
color_identity: W
faces:
  - name: "Wand of the Worldsoul"
    cost: "{2}{W}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [You, [{Rule: {NextSpellGains: [Spell, [{Gain: {Keyword: {name: Convoke}}}]]}}], EndOfTurn]}}, costs: [Tap]}}
---
name: "Wandering Archaic // Explore the Vastlands"
layout: ModalDfc
faces:
  - name: "Wandering Archaic"
    cost: "{5}"
    pt: [4, 4]
    types: "Creature — Avatar"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Bind: [0, {MayPay: [{Mana: "{2}"}]}]}]}, {If: [{Not: {Done: 0}}, {May: {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}, Nothing]}]}}, on: [{player: Opponent, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
  - name: "Explore the Vastlands"
    cost: "{3}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{All: Player}, {Bind: [0, {Select: {Top: [Actor, {N: 5}]}}]}]}, {By: [{All: Player}, {May: {Bind: [2, {Reveal: {Union: [{Chosen: {chooser: Actor, count: {UpTo: {N: 1}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Type: Land}]}]}}}, {Chosen: {chooser: Actor, count: {UpTo: {N: 1}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}]}]}}}]}}]}}]}, {By: [{All: Player}, {Sequence: [{Bind: [3, {Move: [{Matching: [{Matching: [{Var: 2}, {ControlledBy: Actor}]}, Card]}, Hand]}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 2}}}, {Not: {Is: {Var: 3}}}]}]}, {Library: BottomAtRandom}]}]}]}, {By: [{All: Player}, {GainLife: {N: 3}}]}]}}}
---
name: "Wandering Ones"
layout: Normal
color_identity: U
faces:
  - name: "Wandering Ones"
    cost: "{U}"
    pt: [1, 1]
    types: "Creature — Spirit"
---
name: "Waning Wurm"
layout: Normal
color_identity: B
faces:
  - name: "Waning Wurm"
    cost: "{3}{B}"
    pt: [7, 6]
    types: "Creature — Wurm Zombie"
    abilities:
      - {Keyword: {name: Vanishing, number: {N: 2}}}
---
name: "War Behemoth"
layout: Normal
color_identity: W
faces:
  - name: "War Behemoth"
    cost: "{5}{W}"
    pt: [3, 6]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {costs: [{Mana: "{4}{W}"}], name: Morph}}
---
name: "War Mammoth"
layout: Normal
color_identity: G
faces:
  - name: "War Mammoth"
    cost: "{3}{G}"
    pt: [3, 3]
    types: "Creature — Elephant"
    abilities:
      - {Keyword: {name: Trample}}
---
name: "War Room"
layout: Normal
faces:
  - name: "War Room"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{3}"}, Tap, {Life: CommanderColors}]}}
---
name: "Warbreak Trumpeter"
layout: Normal
color_identity: R
faces:
  - name: "Warbreak Trumpeter"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Goblin"
    abilities:
      - {Keyword: {costs: [{Mana: "{X}{X}{R}"}], name: Morph}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Goblin"}}, X, []]}}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Warchief Giant"
layout: Normal
color_identity: R
faces:
  - name: "Warchief Giant"
    cost: "{3}{R}{R}"
    pt: [5, 3]
    types: "Creature — Giant Warrior"
    abilities:
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Myriad}}
---
name: "Warlord's Elite"
layout: Normal
color_identity: W
faces:
  - name: "Warlord's Elite"
    cost: "{2}{W}"
    pt: [4, 4]
    types: "Creature — Human Soldier"
    abilities:
      - {Cost: {costs: [{With: [Tap, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Or: [{And: [{Type: Artifact}, {Not: {Status: Tapped}}]}, {And: [{Type: Creature}, {Not: {Status: Tapped}}]}, {And: [{Type: Land}, {Not: {Status: Tapped}}]}]}, {ControlledBy: You}]}}}}]}], kind: Mandatory, label: Additional}}
---
name: "Warstorm Surge"
layout: Normal
color_identity: R
faces:
  - name: "Warstorm Surge"
    cost: "{5}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Damage: [{Event: Subject}, {Target: 0}, {Power: {Event: Subject}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Wasteland"
layout: Normal
faces:
  - name: "Wasteland"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}, {Not: {Type: Basic}}]}}]}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Wastes"
layout: Normal
faces:
  - name: "Wastes"
    types: "Basic Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Watcher for Tomorrow"
layout: Normal
color_identity: U
faces:
  - name: "Watcher for Tomorrow"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Hideaway, number: {N: 4}}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Move: [ExiledWithThis, Hand]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Watchers of the Dead"
layout: Normal
faces:
  - name: "Watchers of the Dead"
    cost: "{2}"
    pt: [2, 2]
    types: "Artifact Creature — Cat"
    abilities:
      - {Activated: {body: {effect: {By: [{All: Opponent}, {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Graveyard}, {OwnedBy: Actor}]}}}}}]}, {Move: [{Matching: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: Actor}]}}, {Not: {Is: {Var: 0}}}]}, {Exile: []}]}]}]}}, costs: [{With: [Exile, This]}]}}
---
name: "Watchwolf"
layout: Normal
color_identity: WG
faces:
  - name: "Watchwolf"
    cost: "{W}{G}"
    pt: [3, 3]
    types: "Creature — Wolf"
---
name: "Watery Grave"
layout: Normal
color_identity: UB
faces:
  - name: "Watery Grave"
    types: "Land — Island Swamp"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{Life: {N: 2}}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
---
name: "Wayward Giant"
layout: Normal
color_identity: R
faces:
  - name: "Wayward Giant"
    cost: "{4}{R}"
    pt: [4, 5]
    types: "Creature — Giant"
    abilities:
      - {Keyword: {name: Menace}}
---
name: "Wayward Swordtooth"
layout: Normal
color_identity: G
faces:
  - name: "Wayward Swordtooth"
    cost: "{2}{G}"
    pt: [5, 5]
    types: "Creature — Dinosaur"
    abilities:
      - {Keyword: {name: Ascend}}
      - {Static: {affects: You, changes: [{Rule: {ExtraLands: 1}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{Rule: {CantAttack: Any}}, {Rule: {CantBlock: Any}}], condition: {Not: {Matches: [You, {Designated: CitysBlessing}]}}, scope: Battlefield}}
---
name: "Wear // Tear"
layout: Split
color_identity: WR
faces:
  - name: "Wear"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}}
      - {Keyword: {name: Fuse}}
  - name: "Tear"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}}
      - {Keyword: {name: Fuse}}
---
name: "Weaselback Redcap"
layout: Normal
color_identity: R
faces:
  - name: "Weaselback Redcap"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Goblin Knight"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{1}{R}"}]}}
---
name: "Weather the Storm"
layout: Normal
color_identity: G
faces:
  - name: "Weather the Storm"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {GainLife: {N: 3}}}}
      - {Keyword: {name: Storm}}
---
name: "Weaver of Harmony"
layout: Normal
color_identity: G
faces:
  - name: "Weaver of Harmony"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Enchantment Creature — Druid Snake"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Enchantment}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{Or: [ActivatedAbility, TriggeredAbility]}, {ControlledBy: You}, {Where: {Matches: [{SourceOf: Each}, {Type: Enchantment}]}}]}}]}, costs: [{Mana: "{G}"}, Tap]}}
---
name: "Welcoming Vampire"
layout: Normal
color_identity: W
faces:
  - name: "Welcoming Vampire"
    cost: "{2}{W}"
    pt: [2, 3]
    types: "Creature — Vampire"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}, {Power: [AtMost, {N: 2}]}]}, verb: {Moves: {to: Battlefield}}}], once_each_turn: true, per: Batch}}
---
name: "West Wind Avatar"
layout: Normal
color_identity: G
faces:
  - name: "West Wind Avatar"
    cost: "{5}{G}{G}"
    pt: [7, 7]
    types: "Creature — Avatar Cat Spirit"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Or: [Token, {Type: Land}]}, {ControlledBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {GainLife: {N: 3}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, intervening: {Compare: [{TimesThisTurn: {subject: {And: [{In: Battlefield}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield}}}}, AtLeast, {N: 1}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Wheel of Fortune"
layout: Normal
color_identity: R
faces:
  - name: "Wheel of Fortune"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{All: Player}, {Discard: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}]}, {By: [{All: Player}, {Draw: {N: 7}}]}]}}}
---
name: "Wheel of Sun and Moon"
layout: Normal
color_identity: WG
faces:
  - name: "Wheel of Sun and Moon"
    cost: "{G/W}{G/W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: Player}}
      - {Replacement: {on: {subject: {And: [Card, {OwnedBy: Attached}]}, verb: {Moves: {to: Graveyard}}}, rewrites: [{GoesTo: {Library: Bottom}}, {Also: {Reveal: {Event: Subject}}}], scope: Battlefield}}
---
name: "Whip of Erebos"
layout: Normal
color_identity: B
faces:
  - name: "Whip of Erebos"
    cost: "{2}{B}{B}"
    types: "Legendary Enchantment Artifact"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Lifelink}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Target: 0}, {Battlefield: []}]}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Haste}}}], Forever]}, {Later: [{body: {effect: {Move: [{Var: 0}, {Exile: []}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}, {Replace: [{on: {subject: {Is: {Var: 0}}, verb: {Moves: {from: Battlefield}}}, rewrites: [{GoesTo: {Exile: []}}], scope: Battlefield}, Unlimited, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Mana: "{2}{B}{B}"}, Tap], limits: [Sorcery]}}
---
name: "Whipcorder"
layout: Normal
color_identity: W
faces:
  - name: "Whipcorder"
    cost: "{W}{W}"
    pt: [2, 2]
    types: "Creature — Human Rebel Soldier"
    abilities:
      - {Activated: {body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{W}"}, Tap]}}
      - {Keyword: {costs: [{Mana: "{W}"}], name: Morph}}
---
name: "Whipflare"
layout: Normal
color_identity: R
faces:
  - name: "Whipflare"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Artifact}}]}}, {N: 2}]}}}
---
name: "Whir of Invention"
layout: Normal
color_identity: U
faces:
  - name: "Whir of Invention"
    cost: "{X}{U}{U}{U}"
    types: Instant
    abilities:
      - {Keyword: {name: Improvise}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}, {ManaValue: [AtMost, X]}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}}
---
name: "Whispering Snitch"
layout: Normal
color_identity: B
faces:
  - name: "Whispering Snitch"
    cost: "{1}{B}"
    pt: [1, 3]
    types: "Creature — Rogue Vampire"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Damage: [This, {All: Opponent}, {N: 1}]}, {GainLife: {N: 1}}]}}, nth: 1, on: [{player: {Is: You}, verb: {Performs: Surveil}}], per: Event}}
---
name: "Whispers of the Muse"
layout: Normal
color_identity: U
faces:
  - name: "Whispers of the Muse"
    cost: "{U}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{5}"}], name: Buyback}}
      - {Spell: {effect: {Draw: {N: 1}}}}
---
name: "White Knight"
layout: Normal
color_identity: W
faces:
  - name: "White Knight"
    cost: "{W}{W}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Protection, quality: {Color: Black}}}
---
name: "White Mage's Staff"
layout: Normal
color_identity: W
faces:
  - name: "White Mage's Staff"
    cost: "{1}{W}"
    types: "Artifact — Equipment"
    abilities:
      - {Keyword: {name: JobSelect}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}}, {AddTypes: Cleric}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip}}
---
name: "Wicked Wolf"
layout: Normal
color_identity: G
faces:
  - name: "Wicked Wolf"
    cost: "{2}{G}{G}"
    pt: [3, 3]
    types: "Creature — Wolf"
    abilities:
      - {Triggered: {body: {effect: {Fight: [This, {Target: 0}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {ControlledBy: You}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {Apply: [This, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}, {Tap: This}]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Food}]}}}}]}]}}
---
name: "Wild Growth"
layout: Normal
color_identity: G
faces:
  - name: "Wild Growth"
    cost: "{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Land}]}}}
      - {Triggered: {body: {effect: {By: [{ControllerOf: {Event: Subject}}, {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}]}}, on: [{subject: {Is: Attached}, verb: {TapsForMana: null}}], per: Event}}
---
name: "Wild Jhovall"
layout: Normal
color_identity: R
faces:
  - name: "Wild Jhovall"
    cost: "{3}{R}"
    pt: [3, 3]
    types: "Creature — Cat"
---
name: "Wild Might"
layout: Normal
color_identity: G
faces:
  - name: "Wild Might"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}, {By: [{All: Player}, {Bind: [0, {MayPay: [{Mana: "{2}"}]}]}]}, {If: [{Not: {Done: 0}}, {Apply: [{Target: 0}, [{Boost: [{N: 4}, {N: 4}]}], EndOfTurn]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Wild Mongrel"
layout: Normal
color_identity: G
faces:
  - name: "Wild Mongrel"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Dog"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Choose: {Color: AnyColor}}, {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}, SetChosenColor], EndOfTurn]}]}}, costs: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Wild-Magic Sorcerer"
layout: Normal
color_identity: R
faces:
  - name: "Wild-Magic Sorcerer"
    cost: "{3}{R}"
    pt: [4, 3]
    types: "Creature — Orc Shaman Sorcerer"
    abilities:
      - {Static: {affects: {All: {And: [Spell, {ControlledBy: You}, {WasCast: Exile}, {Where: {Compare: [{TimesThisTurn: {player: {Is: {ControllerOf: Each}}, subject: {And: [Spell, {ControlledBy: You}, {WasCast: Exile}, {Not: {Is: Each}}]}, verb: Casts}}, Equal, {N: 0}]}}]}}, changes: [{Gain: {Keyword: {name: Cascade}}}], scope: Battlefield}}
---
name: "Wildfire Elemental"
layout: Normal
color_identity: R
faces:
  - name: "Wildfire Elemental"
    cost: "{2}{R}{R}"
    pt: [3, 3]
    types: "Creature — Elemental"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, on: [{other: Opponent, verb: {Damages: Noncombat}}], per: Other}}
---
name: "Wildgrowth Walker"
layout: Normal
color_identity: G
faces:
  - name: "Wildgrowth Walker"
    cost: "{1}{G}"
    pt: [1, 3]
    types: "Creature — Elemental"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {GainLife: {N: 3}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Performs: Explore}}], per: Event}}
---
name: "Wildslayer Elves"
layout: Normal
color_identity: G
faces:
  - name: "Wildslayer Elves"
    cost: "{3}{G}"
    pt: [3, 3]
    types: "Creature — Elf Warrior"
    abilities:
      - {Keyword: {name: Wither}}
---
name: "Will Kenrith"
layout: Normal
color_identity: U
faces:
  - name: "Will Kenrith"
    cost: "{4}{U}{U}"
    loyalty: 4
    types: "Legendary Planeswalker — Will"
    abilities:
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [LoseAllAbilities, {SetPower: {N: 0}}, {SetToughness: {N: 3}}], YourNextTurn]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Loyalty: {N: 2}}]}}
      - {Activated: {body: {effect: {Sequence: [{By: [{Target: 0}, {Draw: {N: 2}}]}, {Apply: [{All: Player}, [{Rule: {SpellsCost: [{And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}, {Type: Planeswalker}]}, {ControlledBy: {Target: 0}}]}, {Less: ["{2}", {N: 1}]}]}}], YourNextTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Loyalty: {N: -2}}]}}
      - {Activated: {body: {effect: {By: [{Target: 0}, {Emblem: [{Triggered: {body: {effect: {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Loyalty: {N: -8}}]}}
      - {Keyword: {name: Partner, quality: {Named: "Rowan Kenrith"}}}
---
name: "Willbender"
layout: Normal
color_identity: U
faces:
  - name: "Willbender"
    cost: "{1}{U}"
    pt: [1, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{U}"}], name: Morph}}
      - {Triggered: {body: {effect: {ChangeTarget: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{Or: [Spell, {Or: [ActivatedAbility, TriggeredAbility]}]}, SingleTarget]}}]}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Wind Drake"
layout: Normal
color_identity: U
faces:
  - name: "Wind Drake"
    cost: "{2}{U}"
    pt: [2, 2]
    types: "Creature — Drake"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Windborn Muse"
layout: Normal
color_identity: W
faces:
  - name: "Windborn Muse"
    cost: "{3}{W}"
    pt: [2, 3]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Rule: {AttackCost: [{Is: You}, [{Mana: "{2}"}]]}}], scope: Battlefield}}
---
name: "Windbrisk Heights"
layout: Normal
color_identity: W
faces:
  - name: "Windbrisk Heights"
    types: Land
    abilities:
      - {Keyword: {name: Hideaway, number: {N: 4}}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {If: [{Compare: [{SubjectsThisTurn: {player: {Is: You}, subject: {Type: Creature}, verb: Attacks}}, AtLeast, {N: 3}]}, {MayCast: [ExiledWithThis, {AtLeast: 0}, {instead: {}}]}, Nothing]}}, costs: [{Mana: "{W}"}, Tap]}}
---
name: "Wingcrafter"
layout: Normal
color_identity: U
faces:
  - name: "Wingcrafter"
    cost: "{U}"
    pt: [1, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Soulbond}}
      - {Static: {affects: {Union: [This, {PairedWith: This}]}, changes: [{Gain: {Keyword: {name: Flying}}}], condition: {Exists: {PairedWith: This}}, scope: Battlefield}}
---
name: "Winged Shepherd"
layout: Normal
color_identity: W
faces:
  - name: "Winged Shepherd"
    cost: "{5}{W}"
    pt: [3, 3]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
      - {Keyword: {costs: [{Mana: "{W}"}], name: Cycling}}
---
name: "Wings of the Guard"
layout: Normal
color_identity: W
faces:
  - name: "Wings of the Guard"
    cost: "{1}{W}"
    pt: [1, 1]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Melee}}
---
name: "Winter Orb"
layout: Normal
faces:
  - name: "Winter Orb"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {UntapLimit: [{And: [{In: Battlefield}, {Type: Land}]}, 1]}}], condition: {Matches: [This, {Not: {Status: Tapped}}]}, scope: Battlefield}}
---
name: "Wirewood Guardian"
layout: Normal
color_identity: G
faces:
  - name: "Wirewood Guardian"
    cost: "{5}{G}{G}"
    pt: [6, 6]
    types: "Creature — Elf Mutant"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling, quality: {Type: Forest}}}
---
name: "Wishclaw Talisman"
layout: Normal
color_identity: B
faces:
  - name: "Wishclaw Talisman"
    cost: "{1}{B}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: [wish, {N: 3}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, Hand]}, Shuffle, {Bind: [3, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: Opponent}}}}]}, {By: [{Var: 3}, {Apply: [This, [{Control: Actor}], Forever]}]}]}}, costs: [{Mana: "{1}"}, Tap, {RemoveCounters: [This, wish, {N: 1}]}], limits: [{If: {TurnOf: You}}]}}
---
name: "Witch's Oven"
layout: Normal
faces:
  - name: "Witch's Oven"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {If: [{Compare: [{Toughness: {Paid: Sacrifice}}, AtLeast, {N: 4}]}, {Create: [{Predefined: Food}, {N: 2}, []]}, {Create: [{Predefined: Food}, {N: 1}, []]}]}}, costs: [Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Witching Well"
layout: Normal
color_identity: U
faces:
  - name: "Witching Well"
    cost: "{U}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Scry: {N: 2}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Draw: {N: 2}}}, costs: [{Mana: "{3}{U}"}, {With: [Sacrifice, This]}]}}
---
name: "Wither and Bloom"
layout: Normal
color_identity: B
faces:
  - name: "Wither and Bloom"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: -3}, {N: -3}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Activated: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Mana: "{1}{B}"}, {With: [Exile, This]}], limits: [Sorcery], zone: Graveyard}}
---
name: "Witness Protection"
layout: Normal
color_identity: U
faces:
  - name: "Witness Protection"
    cost: "{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [LoseAllAbilities, {SetTypes: "Creature — Citizen"}, {SetColors: WG}, {SetPower: {N: 1}}, {SetToughness: {N: 1}}, {SetName: "Legitimate Businessperson"}], scope: Battlefield}}
---
name: "Wizard Class"
layout: Class
color_identity: U
faces:
  - name: "Wizard Class"
    cost: "{U}"
    types: "Enchantment — Class"
    abilities:
      - {Static: {affects: You, changes: [{Rule: NoMaximumHandSize}], scope: Battlefield}}
      - {Activated: {body: {effect: {SetClassLevel: 2}}, costs: [{Mana: "{2}{U}"}], limits: [{If: {Compare: [ClassLevel, Equal, {N: 1}]}}, Sorcery]}}
      - {Static: {affects: This, changes: [{Gain: {Triggered: {body: {effect: {Draw: {N: 2}}}, on: [{subject: {Is: This}, verb: {ReachesLevel: 2}}], per: Event}}}], condition: {Compare: [ClassLevel, AtLeast, {N: 2}]}, scope: Battlefield}}
      - {Activated: {body: {effect: {SetClassLevel: 3}}, costs: [{Mana: "{4}{U}"}], limits: [{If: {Compare: [ClassLevel, Equal, {N: 2}]}}, Sorcery]}}
      - {Static: {affects: This, changes: [{Gain: {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{player: {Is: You}, subject: Card, verb: Draws}], per: Event}}}], condition: {Compare: [ClassLevel, AtLeast, {N: 3}]}, scope: Battlefield}}
---
name: "Woe Strider"
layout: Normal
color_identity: B
faces:
  - name: "Woe Strider"
    cost: "{2}{B}"
    pt: [3, 2]
    types: "Creature — Horror"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: W, pt: [0, 1], types: "Creature — Goat"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Scry: {N: 1}}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}]}]}}
      - {Keyword: {costs: [{Mana: "{3}{B}{B}"}, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 4}}, from: {All: {And: [Card, {Not: {Is: This}}, {In: Graveyard}, {OwnedBy: You}]}}}}]}], name: Escape}}
      - {Replacement: {condition: {Compare: [{TimesPaid: {Keyword: Escape}}, AtLeast, {N: 1}]}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 2}]}}], scope: Battlefield}}
---
name: "Wojek Apothecary"
layout: Normal
color_identity: W
faces:
  - name: "Wojek Apothecary"
    cost: "{2}{W}{W}"
    pt: [1, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Activated: {body: {effect: {ForEach: [{All: {Or: [{Is: {Target: 0}}, {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: {Target: 0}}}, {Shares: [Color, {Target: 0}]}]}]}}, {Sequence: [{Bind: [0, {Select: Each}]}, {Replace: [{on: {other: {Is: {Var: 0}}, verb: {Damages: null}}, rewrites: [{Prevent: null}], scope: Battlefield}, {Damage: {N: 1}}, EndOfTurn]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap]}}
---
name: "Wolfir Silverheart"
layout: Normal
color_identity: G
faces:
  - name: "Wolfir Silverheart"
    cost: "{3}{G}{G}"
    pt: [4, 4]
    types: "Creature — Warrior Wolf"
    abilities:
      - {Keyword: {name: Soulbond}}
      - {Static: {affects: {Union: [This, {PairedWith: This}]}, changes: [{Boost: [{N: 4}, {N: 4}]}], condition: {Exists: {PairedWith: This}}, scope: Battlefield}}
---
name: "Wonder"
layout: Normal
color_identity: U
faces:
  - name: "Wonder"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Incarnation"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Flying}}}], condition: {And: [{Matches: [This, {And: [Present, {In: Graveyard}, {OwnedBy: You}]}]}, {Exists: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: You}]}}}]}, scope: {In: Graveyard}}}
---
name: "Woodland Champion"
layout: Normal
color_identity: G
faces:
  - name: "Woodland Champion"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Elf Scout"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", Event]}}, on: [{subject: {And: [{In: Battlefield}, Token, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Batch}}
---
name: "Woodland Changeling"
layout: Normal
color_identity: G
faces:
  - name: "Woodland Changeling"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
---
name: "Woolly Thoctar"
layout: Normal
color_identity: WRG
faces:
  - name: "Woolly Thoctar"
    cost: "{W}{R}{G}"
    pt: [5, 4]
    types: "Creature — Beast"
---
name: "Word of Binding"
layout: Normal
color_identity: B
faces:
  - name: "Word of Binding"
    cost: "{X}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: X}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Words of Worship"
layout: Normal
color_identity: W
faces:
  - name: "Words of Worship"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Replace: [{on: {player: {Is: You}, verb: Draws}, rewrites: [{Instead: {GainLife: {N: 5}}}], scope: Battlefield}, Once, EndOfTurn]}}, costs: [{Mana: "{1}"}]}}
---
name: "World Breaker"
layout: Normal
color_identity: G
faces:
  - name: "World Breaker"
    cost: "{6}{G}"
    pt: [5, 7]
    types: "Creature — Eldrazi"
    abilities:
      - {Keyword: {name: Devoid}}
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}, {Type: Land}]}]}}]}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Keyword: {name: Reach}}
      - {Activated: {body: {effect: {Move: [This, Hand]}}, costs: [{Mana: "{2}{C}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}], zone: Graveyard}}
---
name: "Worldly Tutor"
layout: Normal
color_identity: G
faces:
  - name: "Worldly Tutor"
    cost: "{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, Shuffle, {Move: [{Var: 0}, {Library: Top}]}]}}}
---
name: "Worldwalker Helm"
layout: Normal
color_identity: U
faces:
  - name: "Worldwalker Helm"
    cost: "{2}{U}"
    types: Artifact
    abilities:
      - {Replacement: {on: {player: {Is: You}, subject: {Type: Artifact}, verb: Creates}, rewrites: [{AddTokens: [{Predefined: Map}, {N: 1}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, Token, {Type: Artifact}, {ControlledBy: You}]}}]}, costs: [{Mana: "{1}{U}"}, Tap]}}
---
name: "Wormfang Drake"
layout: Normal
color_identity: U
faces:
  - name: "Wormfang Drake"
    cost: "{2}{U}"
    pt: [3, 4]
    types: "Creature — Drake Nightmare"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [1, {MayPay: [{With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}}}]}]}]}, {If: [{Not: {Done: 1}}, {Sacrifice: This}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Move: [ExiledWithThis, {Battlefield: [UnderOwner]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Worn Powerstone"
layout: Normal
faces:
  - name: "Worn Powerstone"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Wort, the Raidmother"
layout: Normal
color_identity: RG
faces:
  - name: "Wort, the Raidmother"
    cost: "{4}{R/G}{R/G}"
    pt: [3, 3]
    types: "Legendary Creature — Goblin Shaman"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: RG, pt: [1, 1], subtype_order: [Goblin, Warrior], types: "Creature — Goblin Warrior"}}, {N: 2}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: {All: {And: [Spell, {Or: [{And: [{Type: Instant}, {Or: [{Color: Red}, {Color: Green}]}]}, {And: [{Type: Sorcery}, {Or: [{Color: Red}, {Color: Green}]}]}]}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Conspire}}}], scope: Battlefield}}
---
name: "Wound Reflection"
layout: Normal
color_identity: B
faces:
  - name: "Wound Reflection"
    cost: "{5}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {TotalThisTurn: {player: {Is: Actor}, verb: LosesLife}}}]}}, on: [{verb: {Begins: End}}], per: Event}}
---
name: "Wrath of God"
layout: Normal
color_identity: W
faces:
  - name: "Wrath of God"
    cost: "{2}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {DestroyWithoutRegeneration: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}}
---
name: "Wrecking Ball Arm"
layout: Normal
faces:
  - name: "Wrecking Ball Arm"
    cost: "{2}"
    types: "Legendary Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{SetPower: {N: 7}}, {SetToughness: {N: 7}}, {Rule: {CantBeBlockedBy: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtMost, {N: 2}]}]}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip, quality: {And: [{Type: Creature}, {Type: Legendary}]}}}
      - {Keyword: {costs: [{Mana: "{7}"}], name: Equip}}
---
name: "Wretched Gryff"
layout: Normal
color_identity: U
faces:
  - name: "Wretched Gryff"
    cost: "{7}"
    pt: [3, 4]
    types: "Creature — Eldrazi Hippogriff"
    abilities:
      - {Keyword: {costs: [{Mana: "{5}{U}"}], name: Emerge}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Keyword: {name: Flying}}
---
name: "Writ of Passage"
layout: Normal
color_identity: U
faces:
  - name: "Writ of Passage"
    cost: "{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {Apply: [{Event: Subject}, [{Rule: {CantBeBlockedBy: Any}}], EndOfTurn]}}, intervening: {Compare: [{Power: {Event: Subject}}, AtMost, {N: 2}]}, on: [{subject: {Is: Attached}, verb: Attacks}], per: Event}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Rule: {CantBeBlockedBy: Any}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtMost, {N: 2}]}]}}]}, costs: [{Mana: "{1}{U}"}, {With: [Reveal, This]}], limits: [{If: {And: [{TurnOf: You}, {During: [Upkeep, Upkeep]}]}}, {TimesEachTurn: 1}], zone: Hand}}
---
name: "Wurmcoil Engine"
layout: Normal
faces:
  - name: "Wurmcoil Engine"
    cost: "{6}"
    pt: [6, 6]
    types: "Artifact Creature — Phyrexian Wurm"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {Together: [{Create: [{Described: {abilities: [{Keyword: {name: Deathtouch}}], pt: [3, 3], subtype_order: [Phyrexian, Wurm], types: "Artifact Creature — Phyrexian Wurm"}}, {N: 1}, []]}, {Create: [{Described: {abilities: [{Keyword: {name: Lifelink}}], pt: [3, 3], subtype_order: [Phyrexian, Wurm], types: "Artifact Creature — Phyrexian Wurm"}}, {N: 1}, []]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Wurmwall Sweeper"
layout: Normal
faces:
  - name: "Wurmwall Sweeper"
    cost: "{2}"
    types: "Artifact — Spacecraft"
    abilities:
      - {Triggered: {body: {effect: {Surveil: {N: 2}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {name: Station}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Flying}}}], condition: {Compare: [{Counters: [This, charge]}, AtLeast, {N: 4}]}, scope: Battlefield}}
      - {Static: {affects: This, changes: [{AddTypes: Creature}, {SetPower: {N: 2}}, {SetToughness: {N: 2}}], condition: {Compare: [{Counters: [This, charge]}, AtLeast, {N: 4}]}, scope: Battlefield}}
---
name: "Wyrm's Crossing Patrol"
layout: Normal
color_identity: W
faces:
  - name: "Wyrm's Crossing Patrol"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Myriad}}
