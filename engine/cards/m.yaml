---
name: "Machinesmith Automaton"
layout: Normal
color_identity: R
faces:
  - name: "Machinesmith Automaton"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Artifact Creature — Robot Villain"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Maddening Cacophony"
layout: Normal
color_identity: U
faces:
  - name: "Maddening Cacophony"
    cost: "{1}{U}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{3}{U}"}], name: Kicker}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {By: [{All: Opponent}, {Mill: {Half: [{Count: {All: {And: [{In: Library}, {OwnedBy: Actor}]}}}, Up]}}]}, {By: [{All: Opponent}, {Mill: {N: 8}}]}]}}}
---
name: "Maelstrom Pulse"
layout: Normal
color_identity: BG
faces:
  - name: "Maelstrom Pulse"
    cost: "{1}{B}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Destroy: {Union: [{Target: 0}, {All: {And: [{In: Battlefield}, {Not: {Is: {Target: 0}}}, {Shares: [Name, {Target: 0}]}]}}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}}
---
name: "Maelstrom Wanderer"
layout: Normal
color_identity: URG
faces:
  - name: "Maelstrom Wanderer"
    cost: "{5}{U}{R}{G}"
    pt: [7, 5]
    types: "Legendary Creature — Elemental"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Keyword: {name: Cascade}}
      - {Keyword: {name: Cascade}}
---
name: "Magda, Brazen Outlaw"
layout: Normal
color_identity: R
faces:
  - name: "Magda, Brazen Outlaw"
    cost: "{1}{R}"
    pt: [2, 1]
    types: "Legendary Creature — Berserker Dwarf"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Dwarf}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 0}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Dwarf}, {ControlledBy: You}]}, verb: Taps}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Artifact}, {Type: Dragon}]}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 5}}, from: {All: {And: [{In: Battlefield}, {Type: Treasure}]}}}}]}]}}
---
name: "Magister Sphinx"
layout: Normal
color_identity: WUB
faces:
  - name: "Magister Sphinx"
    cost: "{4}{W}{U}{B}"
    pt: [5, 5]
    types: "Artifact Creature — Sphinx"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {By: [{Target: 0}, {SetLife: {N: 10}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Magma Jet"
layout: Normal
color_identity: R
faces:
  - name: "Magma Jet"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 2}]}, {Scry: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Magmablood Archaic"
layout: Normal
color_identity: R
faces:
  - name: "Magmablood Archaic"
    cost: "{2/R}{2/R}{2/R}"
    pt: [2, 2]
    types: "Creature — Avatar"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Reach}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {ColorsSpent: This}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{ColorsSpent: {Event: Subject}}, {N: 0}]}], EndOfTurn]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Magnetic Theft"
layout: Normal
color_identity: R
faces:
  - name: "Magnetic Theft"
    cost: "{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Attach: [{Target: 0}, {Target: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Equipment}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Magus Lucea Kane"
layout: Normal
color_identity: URG
faces:
  - name: "Magus Lucea Kane"
    cost: "{1}{U}{R}{G}"
    pt: [1, 1]
    types: "Legendary Creature — Human Tyranid Wizard"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{AddMana: {mana: {Listed: ["{C}{C}"]}, times: {N: 1}}}, {Later: [{body: {effect: {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [Spell, HasX]}, verb: Casts}, {player: {Is: You}, subject: HasX, verb: {Activates: null}}], per: Event}, EndOfTurn]}]}}, costs: [Tap]}}
---
name: "Magus of the Candelabra"
layout: Normal
color_identity: G
faces:
  - name: "Magus of the Candelabra"
    cost: "{G}"
    pt: [1, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {Untap: {Target: 0}}, targets: [{count: {Exactly: X}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}, costs: [{Mana: "{X}"}, Tap]}}
---
name: "Magus of the Wheel"
layout: Normal
color_identity: R
faces:
  - name: "Magus of the Wheel"
    cost: "{2}{R}"
    pt: [3, 3]
    types: "Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{By: [{All: Player}, {Discard: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}]}, {By: [{All: Player}, {Draw: {N: 7}}]}]}}, costs: [{Mana: "{1}{R}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Magus of the Will"
layout: Normal
color_identity: B
faces:
  - name: "Magus of the Will"
    cost: "{2}{B}"
    pt: [3, 3]
    types: "Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Apply: [You, [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Graveyard}, {OwnedBy: You}]}, {}]}}, {Rule: {MayPlay: [{And: [{In: Graveyard}, {OwnedBy: You}]}, {spells_only: true}]}}], EndOfTurn]}, {Replace: [{on: {subject: {And: [Card, {OwnedBy: You}]}, verb: {Moves: {to: Graveyard}}}, rewrites: [{GoesTo: {Exile: []}}], scope: Battlefield}, Unlimited, EndOfTurn]}]}}, costs: [{Mana: "{2}{B}"}, Tap, {With: [Exile, This]}]}}
---
name: "Makeshift Binding"
layout: Normal
color_identity: W
faces:
  - name: "Makeshift Binding"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{ExileFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, {GainLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Makeshift Mauler"
layout: Normal
color_identity: U
faces:
  - name: "Makeshift Mauler"
    cost: "{3}{U}"
    pt: [4, 5]
    types: "Creature — Horror Zombie"
    abilities:
      - {Cost: {costs: [{With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}]}], kind: Mandatory, label: Additional}}
---
name: "Malakir Blood-Priest"
layout: Normal
color_identity: B
faces:
  - name: "Malakir Blood-Priest"
    cost: "{1}{B}"
    pt: [2, 1]
    types: "Creature — Cleric Vampire"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Measure: Party}]}, {By: [{All: Opponent}, {LoseLife: {Var: 0}}]}, {GainLife: {Var: 0}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Mana Confluence"
layout: Normal
faces:
  - name: "Mana Confluence"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap, {Life: {N: 1}}]}}
---
name: "Mana Crypt"
layout: Normal
faces:
  - name: "Mana Crypt"
    cost: "{0}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, FlipCoin]}, {If: [{Not: {Done: 0}}, {Damage: [This, You, {N: 3}]}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Mana Drain"
layout: Normal
color_identity: U
faces:
  - name: "Mana Drain"
    cost: "{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, null]}, {Later: [{body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {ManaValue: {Target: 0}}}}}, on: [{player: {Is: You}, verb: {Begins: FirstMain}}, {player: {Is: You}, verb: {Begins: SecondMain}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Mana Flare"
layout: Normal
color_identity: R
faces:
  - name: "Mana Flare"
    cost: "{2}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {By: [{Event: Player}, {AddMana: {mana: {AnyOne: Produced}, times: {N: 1}}}]}}, on: [{player: Player, subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}], per: Event}}
---
name: "Mana Leak"
layout: Normal
color_identity: U
faces:
  - name: "Mana Leak"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{ControllerOf: {Target: 0}}, {Bind: [1, {MayPay: [{Mana: "{3}"}]}]}]}, {If: [{Not: {Done: 1}}, {Counter: [{Target: 0}, null]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Mana Reflection"
layout: Normal
color_identity: G
faces:
  - name: "Mana Reflection"
    cost: "{4}{G}{G}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {player: {Is: You}, subject: {In: Battlefield}, verb: {TapsForMana: null}}, rewrites: [{MultiplyMana: 2}], scope: Battlefield}}
---
name: "Mana Vault"
layout: Normal
faces:
  - name: "Mana Vault"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Static: {affects: This, changes: [{Rule: DoesntUntapForYou}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{4}"}]}]}, {If: [{Done: 0}, {Untap: This}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Triggered: {body: {effect: {Damage: [This, You, {N: 1}]}}, intervening: {Matches: [This, {Status: Tapped}]}, on: [{player: {Is: You}, verb: {Begins: Draw}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Manabarbs"
layout: Normal
color_identity: R
faces:
  - name: "Manabarbs"
    cost: "{3}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Event: Player}, {N: 1}]}}, on: [{player: Player, subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}], per: Event}}
---
name: "Managorger Hydra"
layout: Normal
color_identity: G
faces:
  - name: "Managorger Hydra"
    cost: "{2}{G}"
    pt: [1, 1]
    types: "Creature — Hydra"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{player: Player, subject: Spell, verb: Casts}], per: Event}}
---
name: "Mangara, the Diplomat"
layout: Normal
color_identity: W
faces:
  - name: "Mangara, the Diplomat"
    cost: "{3}{W}"
    pt: [2, 4]
    types: "Legendary Creature — Cleric Human"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, intervening: {Compare: [{Count: {Matching: [{Event: Subject}, {Attacking: {All: {Or: [{Is: You}, {And: [{In: Battlefield}, {Type: Planeswalker}, {ControlledBy: You}]}]}}}]}}, AtLeast, {N: 2}]}, on: [{player: Opponent, subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: Attacks}], per: Batch}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, nth: 2, on: [{player: Opponent, subject: Spell, verb: Casts}], per: Event}}
---
name: "Manhole Cover"
layout: Normal
faces:
  - name: "Manhole Cover"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {By: [{Target: 0}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Mana: "{2}"}, {With: [Sacrifice, This]}]}}
---
name: "Manifold Key"
layout: Normal
faces:
  - name: "Manifold Key"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Untap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}, {Not: {Is: This}}]}}]}, costs: [{Mana: "{1}"}, Tap]}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Rule: {CantBeBlockedBy: Any}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{3}"}, Tap]}}
---
name: "Mantle of the Ancients"
layout: Normal
color_identity: W
faces:
  - name: "Mantle of the Ancients"
    cost: "{3}{W}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Battlefield: [{AttachedTo: Attached}]}]}, targets: [{count: {AtLeast: 0}, filter: {And: [Card, {Or: [{Type: Aura}, {Type: Equipment}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Or: [{Type: Aura}, {Type: Equipment}]}, {AttachedTo: Attached}]}}}, {Count: {All: {And: [{In: Battlefield}, {Or: [{Type: Aura}, {Type: Equipment}]}, {AttachedTo: Attached}]}}}]}], scope: Battlefield}}
---
name: "Maraleaf Rider"
layout: Normal
color_identity: G
faces:
  - name: "Maraleaf Rider"
    cost: "{1}{G}"
    pt: [3, 1]
    types: "Creature — Elf Knight"
    abilities:
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Rule: {MustBlock: {Is: This}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Food}]}}}}]}]}}
---
name: "Maralen of the Mornsong"
layout: Normal
color_identity: B
faces:
  - name: "Maralen of the Mornsong"
    cost: "{1}{B}{B}"
    pt: [2, 3]
    types: "Legendary Creature — Elf Wizard"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {Forbid: {player: {Is: Each}, verb: Draws}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Sequence: [{LoseLife: {N: 3}}, {Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: {Event: Player}, zones: [Library]}}]}, {Move: [{Var: 1}, Hand]}]}]}, {By: [{Event: Player}, Shuffle]}]}}, on: [{player: Player, verb: {Begins: Draw}}], per: Event}}
---
name: "Marauding Blight-Priest"
layout: Normal
color_identity: B
faces:
  - name: "Marauding Blight-Priest"
    cost: "{2}{B}"
    pt: [3, 2]
    types: "Creature — Cleric Vampire"
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 1}}]}}, on: [{player: {Is: You}, verb: GainsLife}], per: Event}}
---
name: "Marauding Boneslasher"
layout: Normal
color_identity: B
faces:
  - name: "Marauding Boneslasher"
    cost: "{2}{B}"
    pt: [3, 3]
    types: "Creature — Minotaur Zombie"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], condition: {Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Zombie}, {Not: {Is: This}}, {ControlledBy: You}]}}}}, scope: Battlefield}}
---
name: "Marauding Brinefang"
layout: Normal
color_identity: U
faces:
  - name: "Marauding Brinefang"
    cost: "{5}{U}{U}"
    pt: [6, 7]
    types: "Creature — Dinosaur"
    abilities:
      - {Keyword: {costs: [{Mana: "{3}"}], name: Ward}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling, quality: {Type: Island}}}
---
name: "Marauding Looter"
layout: Normal
color_identity: UR
faces:
  - name: "Marauding Looter"
    cost: "{2}{U}{R}"
    pt: [4, 3]
    types: "Creature — Human Pirate"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Draw: {N: 1}}}]}, {If: [{Done: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}, Nothing]}]}}, intervening: {Compare: [{TimesThisTurn: {player: {Is: You}, verb: Attacks}}, AtLeast, {N: 1}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "March of the Machines"
layout: Normal
color_identity: U
faces:
  - name: "March of the Machines"
    cost: "{3}{U}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Artifact}, {Not: {Type: Creature}}]}}, changes: [{AddTypes: "Artifact Creature"}, {SetPower: {ManaValue: Each}}, {SetToughness: {ManaValue: Each}}], scope: Battlefield}}
---
name: "Marchesa's Emissary"
layout: Normal
color_identity: U
faces:
  - name: "Marchesa's Emissary"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Human Rogue"
    abilities:
      - {Keyword: {name: Hexproof}}
      - {Keyword: {name: Dethrone}}
---
name: "Marchesa, the Black Rose"
layout: Normal
color_identity: UBR
faces:
  - name: "Marchesa, the Black Rose"
    cost: "{1}{U}{B}{R}"
    pt: [3, 3]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Dethrone}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Dethrone}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Event: Subject}}]}, {Later: [{body: {effect: {Move: [{Var: 0}, {Battlefield: [{Under: You}]}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, AtLeast, {N: 1}]}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Mardu Scout"
layout: Normal
color_identity: R
faces:
  - name: "Mardu Scout"
    cost: "{R}{R}"
    pt: [3, 1]
    types: "Creature — Goblin Scout"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Dash}}
---
name: "Marionette Apprentice"
layout: Normal
color_identity: B
faces:
  - name: "Marionette Apprentice"
    cost: "{1}{B}"
    pt: [1, 2]
    types: "Creature — Artificer Human"
    abilities:
      - {Keyword: {name: Fabricate, number: {N: 1}}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Artifact}]}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Marionette Master"
layout: Normal
color_identity: B
faces:
  - name: "Marionette Master"
    cost: "{4}{B}{B}"
    pt: [1, 3]
    types: "Creature — Artificer Human"
    abilities:
      - {Keyword: {name: Fabricate, number: {N: 3}}}
      - {Triggered: {body: {effect: {By: [{Target: 0}, {LoseLife: {Power: This}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Maritime Guard"
layout: Normal
color_identity: U
faces:
  - name: "Maritime Guard"
    cost: "{1}{U}"
    pt: [1, 3]
    types: "Creature — Merfolk Soldier"
---
name: "Maro"
layout: Normal
color_identity: G
faces:
  - name: "Maro"
    cost: "{2}{G}{G}"
    pt: [0, 0]
    types: "Creature — Elemental"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}, {SetToughness: {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}], scope: Defining}}
---
name: "Marsh Boa"
layout: Normal
color_identity: G
faces:
  - name: "Marsh Boa"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Snake"
    abilities:
      - {Keyword: {name: Landwalk, quality: {Type: Swamp}}}
---
name: "Martial Coup"
layout: Normal
color_identity: W
faces:
  - name: "Martial Coup"
    cost: "{X}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, X, []]}]}, {If: [{Compare: [X, AtLeast, {N: 5}]}, {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: {Var: 0}}}]}}}, Nothing]}]}}}
---
name: "Martyr for the Cause"
layout: Normal
color_identity: W
faces:
  - name: "Martyr for the Cause"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: Proliferate}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Marwyn, the Nurturer"
layout: Normal
color_identity: G
faces:
  - name: "Marwyn, the Nurturer"
    cost: "{2}{G}"
    pt: [1, 1]
    types: "Legendary Creature — Druid Elf"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Elf}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {Power: This}}}}, costs: [Tap]}}
---
name: "Maskwood Nexus"
layout: Normal
faces:
  - name: "Maskwood Nexus"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [AllCreatureTypes], scope: Battlefield}}
      - {Static: {affects: {All: {Or: [{And: [Spell, {Type: Creature}, {ControlledBy: You}]}, {And: [Card, {Type: Creature}, {OwnedBy: You}, {Not: {And: [Present, {In: Battlefield}]}}]}]}}, changes: [AllCreatureTypes], scope: Battlefield}}
      - {Activated: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Changeling}}], colors: U, pt: [2, 2], types: "Creature — Shapeshifter"}}, {N: 1}, []]}}, costs: [{Mana: "{3}"}, Tap]}}
---
name: "Massacre Girl"
layout: Normal
color_identity: B
faces:
  - name: "Massacre Girl"
    cost: "{3}{B}{B}"
    pt: [4, 4]
    types: "Legendary Creature — Assassin Human"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Sequence: [{Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}, [{Boost: [{N: -1}, {N: -1}]}], EndOfTurn]}, {Whenever: [{body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}, [{Boost: [{N: -1}, {N: -1}]}], EndOfTurn]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}, EndOfTurn]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Massacre Wurm"
layout: Normal
color_identity: B
faces:
  - name: "Massacre Wurm"
    cost: "{3}{B}{B}{B}"
    pt: [6, 5]
    types: "Creature — Phyrexian Wurm"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, [{Boost: [{N: -2}, {N: -2}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {By: [{ControllerOf: {Event: Subject}}, {LoseLife: {N: 2}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Master Biomancer"
layout: Normal
color_identity: UG
faces:
  - name: "Master Biomancer"
    cost: "{2}{U}{G}"
    pt: [2, 4]
    types: "Creature — Elf Wizard"
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {Power: This}]}}, {Enters: {With: [{AddTypes: Mutant}]}}], scope: Battlefield}}
---
name: "Master of Diversion"
layout: Normal
color_identity: W
faces:
  - name: "Master of Diversion"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Human Scout"
    abilities:
      - {Triggered: {body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: DefendingPlayer}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Master of Etherium"
layout: Normal
color_identity: U
faces:
  - name: "Master of Etherium"
    cost: "{2}{U}"
    pt: [0, 0]
    types: "Artifact Creature — Vedalken Wizard"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}}, {SetToughness: {Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}}], scope: Defining}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Artifact}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Master Pakku"
layout: Normal
color_identity: U
faces:
  - name: "Master Pakku"
    cost: "{1}{U}"
    pt: [1, 3]
    types: "Legendary Creature — Advisor Ally Human"
    abilities:
      - {Keyword: {name: Prowess}}
      - {Triggered: {body: {effect: {By: [{Target: 0}, {Mill: {Count: {All: {And: [Card, {Type: Lesson}, {In: Graveyard}, {OwnedBy: You}]}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, on: [{subject: {Is: This}, verb: Taps}], per: Event}}
---
name: "Master Thief"
layout: Normal
color_identity: U
faces:
  - name: "Master Thief"
    cost: "{2}{U}{U}"
    pt: [2, 2]
    types: "Creature — Human Rogue"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Control: Actor}], {While: {Matches: [This, {And: [Present, {In: Battlefield}, {ControlledBy: You}]}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Master's Call"
layout: Normal
color_identity: W
faces:
  - name: "Master's Call"
    cost: "{2}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Create: [{Described: {pt: [1, 1], types: "Artifact Creature — Myr"}}, {N: 2}, []]}}}
---
name: "Mathise, Surge Channeler"
layout: Normal
color_identity: U
faces:
  - name: "Mathise, Surge Channeler"
    cost: "{2}{U}"
    pt: [1, 1]
    types: "Legendary Creature — Elf Human Shaman Sorcerer"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Roll: 20}]}, {If: [{And: [{Compare: [{Var: 0}, AtLeast, {N: 1}]}, {Compare: [{Var: 0}, AtMost, {N: 9}]}]}, {By: [{All: Player}, {Draw: {N: 1}}]}, Nothing]}, {If: [{And: [{Compare: [{Var: 0}, AtLeast, {N: 10}]}, {Compare: [{Var: 0}, AtMost, {N: 19}]}]}, {Draw: {N: 1}}, Nothing]}, {If: [{And: [{Compare: [{Var: 0}, AtLeast, {N: 20}]}, {Compare: [{Var: 0}, AtMost, {N: 20}]}]}, {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}, Nothing]}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {ManaValue: [AtLeast, {N: 3}]}]}, verb: Casts}], per: Event}}
---
name: "Mayhem Devil"
layout: Normal
color_identity: BR
faces:
  - name: "Mayhem Devil"
    cost: "{1}{B}{R}"
    pt: [3, 3]
    types: "Creature — Devil"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{player: Player, subject: {In: Battlefield}, verb: Sacrifices}], per: Event}}
---
name: "Maze of Ith"
layout: Normal
faces:
  - name: "Maze of Ith"
    types: Land
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Untap: {Target: 0}}, {Replace: [{on: {subject: {Is: {Target: 0}}, verb: {Damages: Combat}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}, {Replace: [{on: {other: {Is: {Target: 0}}, verb: {Damages: Combat}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}]}, costs: [Tap]}}
---
name: "Mazirek, Kraul Death Priest"
layout: Normal
color_identity: BG
faces:
  - name: "Mazirek, Kraul Death Priest"
    cost: "{3}{B}{G}"
    pt: [2, 2]
    types: "Legendary Creature — Insect Shaman"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}, on: [{player: Player, subject: {And: [{In: Battlefield}, {Not: {Is: This}}]}, verb: Sacrifices}], per: Event}}
---
name: "Meddling Mage"
layout: Normal
color_identity: WU
faces:
  - name: "Meddling Mage"
    cost: "{W}{U}"
    pt: [2, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {CardName: {And: [Card, {Not: {Type: Land}}]}}}}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {CantCast: {And: [Spell, ChosenName]}}}], scope: Battlefield}}
---
name: "Meditate"
layout: Normal
color_identity: U
faces:
  - name: "Meditate"
    cost: "{2}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 4}}, SkipNextTurn]}}}
---
name: "Megrim"
layout: Normal
color_identity: B
faces:
  - name: "Megrim"
    cost: "{2}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Event: Player}, {N: 2}]}}, on: [{player: Opponent, subject: Card, verb: Discards}], per: Event}}
---
name: "Melek, Izzet Paragon"
layout: Normal
color_identity: UR
faces:
  - name: "Melek, Izzet Paragon"
    cost: "{4}{U}{R}"
    pt: [2, 4]
    types: "Legendary Creature — Weird Wizard"
    abilities:
      - {Static: {affects: You, changes: [{Rule: RevealsTopOfLibrary}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {spells_only: true}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {WasCast: Library}, {OwnedBy: You}]}, verb: Casts}], per: Event}}
---
name: "Melira, Sylvok Outcast"
layout: Normal
color_identity: G
faces:
  - name: "Melira, Sylvok Outcast"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Legendary Creature — Human Scout"
    abilities:
      - {Static: {affects: You, changes: [{Rule: {Forbid: {subject: {Is: Each}, verb: {PutsCounters: poison}}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Rule: {Forbid: {subject: {Is: Each}, verb: {PutsCounters: "-1/-1"}}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, changes: [{Lose: Infect}], scope: Battlefield}}
---
name: "Memnite"
layout: Normal
faces:
  - name: "Memnite"
    cost: "{0}"
    pt: [1, 1]
    types: "Artifact Creature — Construct"
---
name: "Memory Lapse"
layout: Normal
color_identity: U
faces:
  - name: "Memory Lapse"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, {Library: Top}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Mending Hands"
layout: Normal
color_identity: W
faces:
  - name: "Mending Hands"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Replace: [{on: {other: {Is: {Target: 0}}, verb: {Damages: null}}, rewrites: [{Prevent: null}], scope: Battlefield}, {Damage: {N: 4}}, EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Mental Misstep"
layout: Normal
color_identity: U
faces:
  - name: "Mental Misstep"
    cost: "{U/P}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {ManaValue: [Equal, {N: 1}]}]}}]}}
---
name: "Mentor of the Meek"
layout: Normal
color_identity: W
faces:
  - name: "Mentor of the Meek"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{1}"}]}]}, {If: [{Done: 0}, {Draw: {N: 1}}, Nothing]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Power: [AtMost, {N: 2}]}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Mephidross Vampire"
layout: Normal
color_identity: B
faces:
  - name: "Mephidross Vampire"
    cost: "{4}{B}{B}"
    pt: [3, 4]
    types: "Creature — Vampire"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{AddTypes: Vampire}, {Gain: {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}]}, subject: {Is: This}, verb: {Damages: null}}], per: Event}}}], scope: Battlefield}}
---
name: "Mercadia's Downfall"
layout: Normal
color_identity: R
faces:
  - name: "Mercadia's Downfall"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}, [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {Not: {Type: Basic}}, {ControlledBy: DefendingPlayer}]}}}, {N: 0}]}], EndOfTurn]}}}
---
name: "Merchant of the Vale // Haggle"
layout: Adventure
color_identity: R
faces:
  - name: "Merchant of the Vale"
    cost: "{2}{R}"
    pt: [2, 3]
    types: "Creature — Human Peasant"
    abilities:
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{2}{R}"}, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
  - name: "Haggle"
    cost: "{R}"
    types: "Instant — Adventure"
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {May: {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Draw: {N: 1}}, Nothing]}]}}}
---
name: "Mercurial Kite"
layout: Normal
color_identity: U
faces:
  - name: "Mercurial Kite"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Tap: {Event: Other}}, {Apply: [{Event: Other}, [{Rule: DoesntUntap}], NextUntapStep]}]}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}]}, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Meren of Clan Nel Toth"
layout: Normal
color_identity: BG
faces:
  - name: "Meren of Clan Nel Toth"
    cost: "{2}{B}{G}"
    pt: [3, 4]
    types: "Legendary Creature — Human Shaman"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [Actor, experience, {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {If: [{Compare: [{ManaValue: {Target: 0}}, AtMost, {Counters: [You, experience]}]}, {Move: [{Target: 0}, {Battlefield: []}]}, {Move: [{Target: 0}, Hand]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Merfolk Branchwalker"
layout: Normal
color_identity: G
faces:
  - name: "Merfolk Branchwalker"
    cost: "{1}{G}"
    pt: [2, 1]
    types: "Creature — Merfolk Scout"
    abilities:
      - {Triggered: {body: {effect: {If: [{Exists: This}, {By: [{ControllerOf: This}, {Perform: [Explore, This, {Sequence: [{Bind: [0, {Reveal: {Top: [Actor, {N: 1}]}}]}, {If: [{Matches: [{Var: 0}, {Type: Land}]}, {Move: [{Var: 0}, Hand]}, {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {May: {Move: [{Var: 0}, Graveyard]}}]}]}]}]}]}, Nothing]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Merfolk Looter"
layout: Normal
color_identity: U
faces:
  - name: "Merfolk Looter"
    cost: "{1}{U}"
    pt: [1, 1]
    types: "Creature — Merfolk Rogue"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 1}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, costs: [Tap]}}
---
name: "Merfolk of the Pearl Trident"
layout: Normal
color_identity: U
faces:
  - name: "Merfolk of the Pearl Trident"
    cost: "{U}"
    pt: [1, 1]
    types: "Creature — Merfolk"
---
name: "Mesa Enchantress"
layout: Normal
color_identity: W
faces:
  - name: "Mesa Enchantress"
    cost: "{1}{W}{W}"
    pt: [0, 2]
    types: "Creature — Druid Human"
    abilities:
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Enchantment}]}, verb: Casts}], per: Event}}
---
name: "Mesmeric Orb"
layout: Normal
faces:
  - name: "Mesmeric Orb"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {By: [{ControllerOf: {Event: Subject}}, {Mill: {N: 1}}]}}, on: [{subject: {In: Battlefield}, verb: Untaps}], per: Event}}
---
name: "Mesmeric Trance"
layout: Normal
color_identity: U
faces:
  - name: "Mesmeric Trance"
    cost: "{1}{U}{U}"
    types: Enchantment
    abilities:
      - {Keyword: {costs: [{Mana: "{1}"}], name: CumulativeUpkeep}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{U}"}, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Metallic Mimic"
layout: Normal
faces:
  - name: "Metallic Mimic"
    cost: "{2}"
    pt: [2, 1]
    types: "Artifact Creature — Shapeshifter"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [AddChosenType], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}, ChosenType]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 1}]}}], scope: Battlefield}}
---
name: "Metallic Sliver"
layout: Normal
faces:
  - name: "Metallic Sliver"
    cost: "{1}"
    pt: [1, 1]
    types: "Artifact Creature — Sliver"
---
name: "Metalwork Colossus"
layout: Normal
faces:
  - name: "Metalwork Colossus"
    cost: "{11}"
    pt: [10, 10]
    types: "Artifact Creature — Construct"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{1}", {ManaValue: {All: {And: [{In: Battlefield}, {Type: Artifact}, {Not: {Type: Creature}}, {ControlledBy: You}]}}}]}}}], scope: Everywhere}}
      - {Activated: {body: {effect: {Move: [This, Hand]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}]}], zone: Graveyard}}
---
name: "Meteor Crater"
layout: Normal
faces:
  - name: "Meteor Crater"
    types: Land
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Choose: {Color: {ColorsOf: {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}}}}, {AddMana: {mana: {AnyOne: ChosenColor}, times: {N: 1}}}]}}, costs: [Tap]}}
---
name: "Midnight Clock"
layout: Normal
color_identity: U
faces:
  - name: "Midnight Clock"
    cost: "{2}{U}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {PutCounters: [This, hour, {N: 1}]}}, costs: [{Mana: "{2}{U}"}]}}
      - {Triggered: {body: {effect: {PutCounters: [This, hour, {N: 1}]}}, on: [{verb: {Begins: Upkeep}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [{All: {And: [Card, {Or: [{In: Hand}, {In: Graveyard}]}, {OwnedBy: You}]}}, {Library: Shuffled}]}, {Draw: {N: 7}}, {Move: [This, {Exile: []}]}]}}, on: [{subject: {Is: This}, verb: {PutsCounters: hour}}], per: Event, provided: {And: [{Compare: [{Counters: [{Event: Subject}, hour]}, AtLeast, {N: 12}]}, {Not: {Compare: [{Sum: [{Counters: [{Event: Subject}, hour]}, {Product: [{N: -1}, Event]}]}, AtLeast, {N: 12}]}}]}}}
---
name: "Midnight Haunting"
layout: Normal
color_identity: W
faces:
  - name: "Midnight Haunting"
    cost: "{2}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [1, 1], types: "Creature — Spirit"}}, {N: 2}, []]}}}
---
name: "Midnight Reaper"
layout: Normal
color_identity: B
faces:
  - name: "Midnight Reaper"
    cost: "{2}{B}"
    pt: [3, 2]
    types: "Creature — Knight Zombie"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Damage: [This, You, {N: 1}]}, {Draw: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Midnight Scavengers"
layout: Meld
color_identity: B
faces:
  - name: "Midnight Scavengers"
    cost: "{4}{B}"
    pt: [3, 3]
    types: "Creature — Human Rogue"
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, Hand]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [AtMost, {N: 3}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Might of Murasa"
layout: Normal
color_identity: G
faces:
  - name: "Might of Murasa"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{G}"}], name: Kicker}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {Apply: [{Target: 0}, [{Boost: [{N: 5}, {N: 5}]}], EndOfTurn]}, {Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 3}]}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Mighty Leap"
layout: Normal
color_identity: W
faces:
  - name: "Mighty Leap"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Flying}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Miirym, Sentinel Wyrm"
layout: Normal
color_identity: URG
faces:
  - name: "Miirym, Sentinel Wyrm"
    cost: "{3}{U}{R}{G}"
    pt: [6, 6]
    types: "Legendary Creature — Dragon Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Ward}}
      - {Triggered: {body: {effect: {Create: [{CopyOf: [{Event: Subject}, [{RemoveTypes: Legendary}]]}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Dragon}, {Not: Token}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Mikaeus, the Unhallowed"
layout: Normal
color_identity: B
faces:
  - name: "Mikaeus, the Unhallowed"
    cost: "{3}{B}{B}{B}"
    pt: [5, 5]
    types: "Legendary Creature — Cleric Zombie"
    abilities:
      - {Keyword: {name: Intimidate}}
      - {Triggered: {body: {effect: {Destroy: {Event: Subject}}}, on: [{other: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Human}]}, verb: {Damages: null}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Human}}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Undying}}}], scope: Battlefield}}
---
name: "Militia's Pride"
layout: Normal
color_identity: W
faces:
  - name: "Militia's Pride"
    cost: "{1}{W}"
    types: "Kindred Enchantment — Kithkin"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{W}"}]}]}, {If: [{Done: 0}, {Create: [{Described: {colors: W, pt: [1, 1], subtype_order: [Kithkin, Soldier], types: "Creature — Kithkin Soldier"}}, {N: 1}, [Tapped, Attacking]]}, Nothing]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}]}, verb: Attacks}], per: Event}}
---
name: "Millikin"
layout: Normal
faces:
  - name: "Millikin"
    cost: "{2}"
    pt: [0, 1]
    types: "Artifact Creature — Construct"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap, {Mill: {N: 1}}]}}
---
name: "Mimic Vat"
layout: Normal
faces:
  - name: "Mimic Vat"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Move: [{Event: Subject}, {Exile: []}]}}]}, {If: [{Done: 0}, {Move: [{Matching: [ExiledWithThis, {And: [Card, {Not: {Is: {Event: Subject}}}]}]}, Graveyard]}, Nothing]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Create: [{CopyOf: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [ExiledWithThis, Card]}}}, []]}, {N: 1}, []]}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Haste}}}], Forever]}, {Later: [{body: {effect: {Move: [{Var: 0}, {Exile: []}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}}, costs: [{Mana: "{3}"}, Tap]}}
---
name: "Mina and Denn, Wildborn"
layout: Normal
color_identity: RG
faces:
  - name: "Mina and Denn, Wildborn"
    cost: "{2}{R}{G}"
    pt: [4, 4]
    types: "Legendary Creature — Ally Elf"
    abilities:
      - {Static: {affects: You, changes: [{Rule: {ExtraLands: 1}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Trample}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{R}{G}"}, {With: [Return, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}]}]}}
---
name: "Mind Control"
layout: Normal
color_identity: U
faces:
  - name: "Mind Control"
    cost: "{3}{U}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Control: You}], scope: Battlefield}}
---
name: "Mind Rot"
layout: Normal
color_identity: B
faces:
  - name: "Mind Rot"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Mind Stone"
layout: Normal
faces:
  - name: "Mind Stone"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{1}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Mindbreak Trap"
layout: Normal
color_identity: U
faces:
  - name: "Mindbreak Trap"
    cost: "{2}{U}{U}"
    types: "Instant — Trap"
    abilities:
      - {Cost: {condition: {Exists: {Matching: [EveryoneSeated, {And: [Opponent, {Where: {Compare: [{TimesThisTurn: {player: {Is: Each}, subject: Spell, verb: Casts}}, AtLeast, {N: 3}]}}]}]}}, costs: [{Mana: "{0}"}], kind: Alternative, label: Alternative}}
      - {Spell: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {AtLeast: 0}, filter: Spell}]}}
---
name: "Mindleech Ghoul"
layout: Normal
color_identity: B
faces:
  - name: "Mindleech Ghoul"
    cost: "{1}{B}"
    pt: [2, 2]
    types: "Creature — Zombie"
    abilities:
      - {Keyword: {name: Exploit}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}, {Exile: []}]}]}}, on: [{subject: {Is: This}, verb: {Performs: Exploit}}], per: Event}}
---
name: "Mine Raider"
layout: Normal
color_identity: R
faces:
  - name: "Mine Raider"
    cost: "{2}{R}"
    pt: [3, 2]
    types: "Creature — Human Rogue"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, intervening: {Exists: {All: {And: [{In: Battlefield}, {Or: [{Type: Assassin}, {Type: Mercenary}, {Type: Pirate}, {Type: Rogue}, {Type: Warlock}]}, {Not: {Is: This}}, {ControlledBy: You}]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Miner's Guidewing"
layout: Normal
color_identity: W
faces:
  - name: "Miner's Guidewing"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
      - {Triggered: {body: {effect: {If: [{Exists: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {Perform: [Explore, {Target: 0}, {Sequence: [{Bind: [0, {Reveal: {Top: [Actor, {N: 1}]}}]}, {If: [{Matches: [{Var: 0}, {Type: Land}]}, {Move: [{Var: 0}, Hand]}, {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, {May: {Move: [{Var: 0}, Graveyard]}}]}]}]}]}]}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Mineshaft Spider"
layout: Normal
color_identity: G
faces:
  - name: "Mineshaft Spider"
    cost: "{3}{G}"
    pt: [3, 4]
    types: "Creature — Spider"
    abilities:
      - {Keyword: {name: Reach}}
      - {Triggered: {body: {effect: {May: {Mill: {N: 2}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Ministrant of Obligation"
layout: Normal
color_identity: W
faces:
  - name: "Ministrant of Obligation"
    cost: "{2}{W}"
    pt: [2, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Keyword: {name: Afterlife, number: {N: 2}}}
---
name: "Minsc, Beloved Ranger"
layout: Normal
color_identity: WRG
faces:
  - name: "Minsc, Beloved Ranger"
    cost: "{W}{R}{G}"
    pt: [3, 3]
    types: "Legendary Creature — Human Ranger"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Trample}}, {Keyword: {name: Haste}}], colors: R, name: Boo, pt: [1, 1], types: "Legendary Creature — Hamster"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{SetPower: X}, {SetToughness: X}, {AddTypes: Giant}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Mana: "{X}"}], limits: [Sorcery]}}
---
name: "Mirari's Wake"
layout: Normal
color_identity: WG
faces:
  - name: "Mirari's Wake"
    cost: "{3}{W}{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {AddMana: {mana: {AnyOne: Produced}, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}], per: Event}}
---
name: "Mirkwood Spider"
layout: Normal
color_identity: G
faces:
  - name: "Mirkwood Spider"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Spider"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Deathtouch}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Type: Legendary}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Mirozel"
layout: Normal
color_identity: U
faces:
  - name: "Mirozel"
    cost: "{3}{U}"
    pt: [2, 3]
    types: "Creature — Illusion"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Move: [This, Hand]}}, on: [{other: {Or: [Spell, {Or: [ActivatedAbility, TriggeredAbility]}]}, subject: {Is: This}, verb: Targeted}], per: Event}}
---
name: "Mirror Box"
layout: Normal
faces:
  - name: "Mirror Box"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, changes: [{Rule: IgnoresLegendRule}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Type: Legendary}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}]}}, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: Each}}, {ControlledBy: You}, {Shares: [Name, Each]}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: Each}}, {ControlledBy: You}, {Shares: [Name, Each]}]}}}]}], scope: Battlefield}}
---
name: "Mirror Entity"
layout: Normal
color_identity: W
faces:
  - name: "Mirror Entity"
    cost: "{2}{W}"
    pt: [1, 1]
    types: "Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{SetPower: X}, {SetToughness: X}, AllCreatureTypes], EndOfTurn]}}, costs: [{Mana: "{X}"}]}}
---
name: "Mirror Gallery"
layout: Normal
faces:
  - name: "Mirror Gallery"
    cost: "{5}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {In: Battlefield}}, changes: [{Rule: IgnoresLegendRule}], scope: Battlefield}}
---
name: "Mirror Universe"
layout: Normal
faces:
  - name: "Mirror Universe"
    cost: "{6}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {ExchangeLife: [Actor, {Target: 0}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, costs: [Tap, {With: [Sacrifice, This]}], limits: [{If: {And: [{TurnOf: You}, {During: [Upkeep, Upkeep]}]}}]}}
---
name: "Mirrorpool"
layout: Normal
faces:
  - name: "Mirrorpool"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {ControlledBy: You}]}}]}, costs: [{Mana: "{2}{C}"}, Tap, {With: [Sacrifice, This]}]}}
      - {Activated: {body: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Mana: "{4}{C}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Mirrorweave"
layout: Normal
color_identity: WU
faces:
  - name: "Mirrorweave"
    cost: "{2}{W/U}{W/U}"
    types: Instant
    abilities:
      - {Spell: {effect: {BecomeCopy: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: {Target: 0}}}]}}, {Target: 0}, [], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Legendary}}]}}]}}
---
name: "Mishra's Workshop"
layout: Normal
faces:
  - name: "Mishra's Workshop"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}{C}"]}, only_for: {spells: {And: [Spell, {Type: Artifact}]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Mission Briefing"
layout: Normal
color_identity: U
faces:
  - name: "Mission Briefing"
    cost: "{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Surveil: {N: 2}}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}}}}]}, {Apply: [{Var: 1}, [{Rule: {PlayableBy: [Actor, {spells_only: true, then_exile: true}]}}], EndOfTurn]}]}}}
---
name: "Mistcutter Hydra"
layout: Normal
color_identity: G
faces:
  - name: "Mistcutter Hydra"
    cost: "{X}{G}"
    pt: [0, 0]
    types: "Creature — Hydra"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Protection, quality: {Color: Blue}}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}], scope: Battlefield}}
---
name: "Mistmeadow Witch"
layout: Normal
color_identity: WU
faces:
  - name: "Mistmeadow Witch"
    cost: "{1}{W/U}"
    pt: [1, 1]
    types: "Creature — Kithkin Wizard"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Later: [{body: {effect: {Move: [{Target: 0}, {Battlefield: [UnderOwner]}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{2}{W}{U}"}]}}
---
name: "Mistrise Village"
layout: Normal
color_identity: U
faces:
  - name: "Mistrise Village"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Or: [{Exists: {All: {And: [{In: Battlefield}, {Type: Mountain}, {ControlledBy: You}]}}}, {Exists: {All: {And: [{In: Battlefield}, {Type: Forest}, {ControlledBy: You}]}}}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [You, [{Rule: {NextSpellGains: [Spell, [{Rule: CantBeCountered}]]}}], EndOfTurn]}}, costs: [{Mana: "{U}"}, Tap]}}
---
name: "Mistveil Plains"
layout: Normal
color_identity: W
faces:
  - name: "Mistveil Plains"
    types: "Land — Plains"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {Move: [{Target: 0}, {Library: Bottom}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Mana: "{W}"}, Tap], limits: [{If: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Color: White}, {ControlledBy: You}]}}}, AtLeast, {N: 2}]}}]}}
---
name: "Mizzix's Mastery"
layout: Normal
color_identity: R
faces:
  - name: "Mizzix's Mastery"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{5}{R}{R}{R}"}], name: Overload}}
      - {Spell: {effect: {If: [{Not: {Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}}, {Sequence: [{Bind: [0, {Move: [{Target: 0}, {Exile: []}]}]}, {ForEach: [{Matching: [{Var: 0}, Card]}, {Sequence: [{Bind: [1, {CopyCard: Each}]}, {MayCast: [{Var: 1}, {AtLeast: 0}, {instead: {}, spells_only: true}]}]}]}, {Move: [This, {Exile: []}]}]}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}, only_if: {And: [{Not: {Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}}]}}]}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}, {Sequence: [{Bind: [0, {Move: [{All: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}, {Exile: []}]}]}, {ForEach: [{Matching: [{Var: 0}, Card]}, {Sequence: [{Bind: [1, {CopyCard: Each}]}, {MayCast: [{Var: 1}, {AtLeast: 0}, {instead: {}, spells_only: true}]}]}]}, {Move: [This, {Exile: []}]}]}, Nothing]}}}
---
name: "Mogg Fanatic"
layout: Normal
color_identity: R
faces:
  - name: "Mogg Fanatic"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Goblin"
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Mogg Flunkies"
layout: Normal
color_identity: R
faces:
  - name: "Mogg Flunkies"
    cost: "{1}{R}"
    pt: [3, 3]
    types: "Creature — Goblin"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantAttackAlone}, {Rule: CantBlockAlone}], scope: Battlefield}}
---
name: "Moldervine Reclamation"
layout: Normal
color_identity: BG
faces:
  - name: "Moldervine Reclamation"
    cost: "{3}{B}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{GainLife: {N: 1}}, {Draw: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Molten Duplication"
layout: Normal
color_identity: R
faces:
  - name: "Molten Duplication"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Create: [{CopyOf: [{Target: 0}, [{AddTypes: Artifact}]]}, {N: 1}, []]}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, {Later: [{body: {effect: {Sacrifice: {Var: 0}}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}, {ControlledBy: You}]}}]}}
---
name: "Moltensteel Dragon"
layout: Normal
color_identity: R
faces:
  - name: "Moltensteel Dragon"
    cost: "{4}{R/P}{R/P}"
    pt: [4, 4]
    types: "Artifact Creature — Dragon Phyrexian"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{R/P}"}]}}
---
name: "Moment of Reckoning"
layout: Normal
color_identity: WB
faces:
  - name: "Moment of Reckoning"
    cost: "{3}{W}{W}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {UpTo: {N: 4}}, modes: [{body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}}, {body: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, PermanentType, {Not: {Type: Land}}, {In: Graveyard}, {OwnedBy: You}]}}]}}], repeat: Repeatable}}}
---
name: "Moment of Triumph"
layout: Normal
color_identity: W
faces:
  - name: "Moment of Triumph"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}, {GainLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Mona Lisa, Ever Adaptable"
layout: Normal
color_identity: G
faces:
  - name: "Mona Lisa, Ever Adaptable"
    cost: "{3}{G}"
    pt: [4, 4]
    types: "Legendary Creature — Lizard Mutant"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: Mutagen}, {N: 1}, []]}}, on: [{player: Player, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}}
---
name: "Monastery Mentor"
layout: Normal
color_identity: W
faces:
  - name: "Monastery Mentor"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Human Monk"
    abilities:
      - {Keyword: {name: Prowess}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Prowess}}], colors: W, pt: [1, 1], types: "Creature — Monk"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Not: {Type: Creature}}]}, verb: Casts}], per: Event}}
---
name: "Monastery Swiftspear"
layout: Normal
color_identity: R
faces:
  - name: "Monastery Swiftspear"
    cost: "{R}"
    pt: [1, 2]
    types: "Creature — Human Monk"
    abilities:
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Prowess}}
---
name: "Monk's Fist"
layout: Normal
faces:
  - name: "Monk's Fist"
    cost: "{2}"
    types: "Artifact — Equipment"
    abilities:
      - {Keyword: {name: JobSelect}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 0}]}, {AddTypes: Monk}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Monologue Tax"
layout: Normal
color_identity: W
faces:
  - name: "Monologue Tax"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, nth: 2, on: [{player: Opponent, subject: Spell, verb: Casts}], per: Event}}
---
name: "Moonlace"
layout: Normal
color_identity: U
faces:
  - name: "Moonlace"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{SetColors: ""}], Forever]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Spell, {In: Battlefield}]}}]}}
---
name: "Moonmist"
layout: Normal
color_identity: G
faces:
  - name: "Moonmist"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Transform: {All: {And: [{In: Battlefield}, {Type: Human}]}}}, {Replace: [{on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {And: [{In: Battlefield}, {Or: [{Type: Werewolf}, {Type: Wolf}]}]}}]}, verb: {Damages: Combat}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}]}}}
---
name: "Moonrager's Slash"
layout: Normal
color_identity: R
faces:
  - name: "Moonrager's Slash"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{2}", {N: 1}]}}}], condition: {Daytime: Night}, scope: Everywhere}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Moonshaker Cavalry"
layout: Normal
color_identity: W
faces:
  - name: "Moonshaker Cavalry"
    cost: "{5}{W}{W}{W}"
    pt: [6, 6]
    types: "Creature — Knight Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Flying}}}, {Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Moonsilver Key"
layout: Normal
faces:
  - name: "Moonsilver Key"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {Or: [{And: [Card, {Type: Artifact}, HasManaAbility]}, {And: [Card, {Type: Land}, {Type: Basic}]}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}, costs: [{Mana: "{1}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Moritte of the Frost"
layout: Normal
color_identity: UG
faces:
  - name: "Moritte of the Frost"
    cost: "{2}{U}{U}{G}"
    pt: [0, 0]
    types: "Legendary Snow Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{In: Battlefield}, {ControlledBy: You}]}, [{AddTypes: "Legendary Snow"}], [{If: [{Matches: [This, {Type: Creature}]}, [{Enters: {Counters: ["+1/+1", {N: 2}]}}, {EntersAs: [{Gain: {Keyword: {name: Changeling}}}]}], []]}]]}], scope: Battlefield}}
---
name: "Morphic Pool"
layout: Normal
color_identity: UB
faces:
  - name: "Morphic Pool"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Compare: [{Count: {All: Opponent}}, AtLeast, {N: 2}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}", "{B}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Morsel Theft"
layout: Normal
color_identity: B
faces:
  - name: "Morsel Theft"
    cost: "{2}{B}{B}"
    types: "Kindred Sorcery — Rogue"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{B}"}], name: Prowl}}
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 3}}]}, {GainLife: {N: 3}}, {If: [{Compare: [{TimesPaid: {Keyword: Prowl}}, AtLeast, {N: 1}]}, {Draw: {N: 1}}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Mortify"
layout: Normal
color_identity: WB
faces:
  - name: "Mortify"
    cost: "{1}{W}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Enchantment}]}]}}]}}
---
name: "Mortipede"
layout: Normal
color_identity: BG
faces:
  - name: "Mortipede"
    cost: "{3}{B}"
    pt: [4, 1]
    types: "Creature — Insect"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Rule: {Lures: {And: [{In: Battlefield}, {Type: Creature}]}}}], EndOfTurn]}}, costs: [{Mana: "{2}{G}"}]}}
---
name: "Mossbeard Ancient"
layout: Normal
color_identity: G
faces:
  - name: "Mossbeard Ancient"
    cost: "{5}{G}{G}"
    pt: [7, 7]
    types: "Creature — Treefolk"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {GainLife: {N: 5}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Mossbridge Troll"
layout: Normal
color_identity: G
faces:
  - name: "Mossbridge Troll"
    cost: "{5}{G}{G}"
    pt: [5, 5]
    types: "Creature — Troll"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: Destroys}, rewrites: [{Instead: {Regenerate: {Event: Subject}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 20}, {N: 20}]}], EndOfTurn]}}, costs: [{WithTotalPower: [Tap, {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}, {ControlledBy: You}, {Not: {Is: This}}]}}, {N: 10}]}]}}
---
name: "Mosswort Bridge"
layout: Normal
color_identity: G
faces:
  - name: "Mosswort Bridge"
    types: Land
    abilities:
      - {Keyword: {name: Hideaway, number: {N: 4}}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {If: [{Compare: [{Power: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}, AtLeast, {N: 10}]}, {MayCast: [ExiledWithThis, {AtLeast: 0}, {instead: {}}]}, Nothing]}}, costs: [{Mana: "{G}"}, Tap]}}
---
name: "Mountain"
layout: Normal
color_identity: R
faces:
  - name: "Mountain"
    types: "Basic Land — Mountain"
---
name: "Mouth of Ronom"
layout: Normal
faces:
  - name: "Mouth of Ronom"
    types: "Snow Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{4}{S}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Mox Amber"
layout: Normal
faces:
  - name: "Mox Amber"
    cost: "{0}"
    types: "Legendary Artifact"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: {ColorsOf: {All: {And: [{In: Battlefield}, {Or: [{And: [{Type: Creature}, {Type: Legendary}]}, {And: [{Type: Planeswalker}, {Type: Legendary}]}]}, {ControlledBy: You}]}}}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Mox Opal"
layout: Normal
faces:
  - name: "Mox Opal"
    cost: "{0}"
    types: "Legendary Artifact"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap], limits: [{If: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, AtLeast, {N: 3}]}}]}}
---
name: "Muldrotha, the Gravetide"
layout: Normal
color_identity: UBG
faces:
  - name: "Muldrotha, the Gravetide"
    cost: "{3}{U}{B}{G}"
    pt: [6, 6]
    types: "Legendary Creature — Avatar Elemental"
    abilities:
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Graveyard}, {OwnedBy: You}]}, {as_type: Land, once_each_turn: true}]}}, {Rule: {MayPlay: [{And: [{Type: Artifact}, {In: Graveyard}, {OwnedBy: You}]}, {as_type: Artifact, once_each_turn: true, spells_only: true}]}}, {Rule: {MayPlay: [{And: [{Type: Battle}, {In: Graveyard}, {OwnedBy: You}]}, {as_type: Battle, once_each_turn: true, spells_only: true}]}}, {Rule: {MayPlay: [{And: [{Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}, {as_type: Creature, once_each_turn: true, spells_only: true}]}}, {Rule: {MayPlay: [{And: [{Type: Enchantment}, {In: Graveyard}, {OwnedBy: You}]}, {as_type: Enchantment, once_each_turn: true, spells_only: true}]}}, {Rule: {MayPlay: [{And: [{Type: Planeswalker}, {In: Graveyard}, {OwnedBy: You}]}, {as_type: Planeswalker, once_each_turn: true, spells_only: true}]}}], condition: {TurnOf: You}, scope: Battlefield}}
---
name: "Mulldrifter"
layout: Normal
color_identity: U
faces:
  - name: "Mulldrifter"
    cost: "{4}{U}"
    pt: [2, 2]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Draw: {N: 2}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}{U}"}], name: Evoke}}
---
name: "Multani, Yavimaya's Avatar"
layout: Normal
color_identity: G
faces:
  - name: "Multani, Yavimaya's Avatar"
    cost: "{4}{G}{G}"
    pt: [0, 0]
    types: "Legendary Creature — Avatar Elemental"
    abilities:
      - {Keyword: {name: Reach}}
      - {Keyword: {name: Trample}}
      - {Static: {affects: This, changes: [{Boost: [{Sum: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, {Count: {All: {And: [Card, {Type: Land}, {In: Graveyard}, {OwnedBy: You}]}}}]}, {Sum: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, {Count: {All: {And: [Card, {Type: Land}, {In: Graveyard}, {OwnedBy: You}]}}}]}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {Move: [This, Hand]}}, costs: [{Mana: "{1}{G}"}, {With: [Return, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}]}], zone: Graveyard}}
---
name: "Muraganda Petroglyphs"
layout: Normal
color_identity: G
faces:
  - name: "Muraganda Petroglyphs"
    cost: "{3}{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, NoAbilities]}}, changes: [{Boost: [{N: 2}, {N: 2}]}], scope: Battlefield}}
---
name: "Murder"
layout: Normal
color_identity: B
faces:
  - name: "Murder"
    cost: "{1}{B}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Murderous Rider // Swift End"
layout: Adventure
color_identity: B
faces:
  - name: "Murderous Rider"
    cost: "{1}{B}{B}"
    pt: [2, 3]
    types: "Creature — Knight Zombie"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {Move: [This, {Library: Bottom}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
  - name: "Swift End"
    cost: "{1}{B}{B}"
    types: "Instant — Adventure"
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {LoseLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}}]}}
---
name: "Murktide Regent"
layout: Normal
color_identity: U
faces:
  - name: "Murktide Regent"
    cost: "{5}{U}{U}"
    pt: [3, 3]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Delve}}
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {Count: {Matching: [ExiledWithThis, {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}]}]}}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{OwnedBy: You}, Card, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: {Moves: {from: Graveyard}}}], per: Event}}
---
name: "Murmuring Mystic"
layout: Normal
color_identity: U
faces:
  - name: "Murmuring Mystic"
    cost: "{3}{U}"
    pt: [1, 5]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: U, pt: [1, 1], subtype_order: [Bird, Illusion], types: "Creature — Bird Illusion"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Muscle Sliver"
layout: Normal
color_identity: G
faces:
  - name: "Muscle Sliver"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Sliver"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Sliver}, {Type: Creature}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Mutagenic Growth"
layout: Normal
color_identity: G
faces:
  - name: "Mutagenic Growth"
    cost: "{G/P}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Mutavault"
layout: Normal
faces:
  - name: "Mutavault"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [This, [{AddTypes: Creature}, {SetPower: {N: 2}}, {SetToughness: {N: 2}}, AllCreatureTypes], EndOfTurn]}}, costs: [{Mana: "{1}"}]}}
---
name: "Muzzio, Visionary Architect"
layout: Normal
color_identity: U
faces:
  - name: "Muzzio, Visionary Architect"
    cost: "{1}{U}{U}"
    pt: [1, 3]
    types: "Legendary Creature — Artificer Human"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {Greatest: [{All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}, {ManaValue: Each}]}]}}]}, {May: {Bind: [2, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Type: Artifact}]}]}}}, {Battlefield: []}]}]}}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, {Library: Bottom}]}]}}, costs: [{Mana: "{3}{U}"}, Tap]}}
---
name: "Mycosynth Lattice"
layout: Normal
faces:
  - name: "Mycosynth Lattice"
    cost: "{6}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {In: Battlefield}}, changes: [{AddTypes: Artifact}], scope: Battlefield}}
      - {Static: {affects: {Union: [{All: {And: [Card, {Not: {And: [Present, {In: Battlefield}]}}]}}, {All: Spell}, {All: {In: Battlefield}}]}, changes: [{SetColors: ""}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: SpendsAsAnyColor}], scope: Battlefield}}
---
name: "Myr Battlesphere"
layout: Normal
faces:
  - name: "Myr Battlesphere"
    cost: "{7}"
    pt: [4, 7]
    types: "Artifact Creature — Construct Myr"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {pt: [1, 1], types: "Artifact Creature — Myr"}}, {N: 4}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Tap: {Chosen: {chooser: Actor, count: {AtLeast: 0}, from: {All: {And: [{In: Battlefield}, {Type: Myr}, {Not: {Status: Tapped}}, {ControlledBy: You}]}}}}}}]}, {If: [{Done: 0}, {Sequence: [{Apply: [This, [{Boost: [{AtLeastZero: {Var: 0}}, {N: 0}]}], EndOfTurn]}, {Damage: [This, {All: {And: [{Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}, {Where: {Matches: [This, {Attacking: Each}]}}]}}, {Var: 0}]}]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Myr Enforcer"
layout: Normal
faces:
  - name: "Myr Enforcer"
    cost: "{7}"
    pt: [4, 4]
    types: "Artifact Creature — Myr"
    abilities:
      - {Keyword: {name: Affinity, quality: {And: [{In: Battlefield}, {Type: Artifact}]}}}
---
name: "Myr Retriever"
layout: Normal
faces:
  - name: "Myr Retriever"
    cost: "{2}"
    pt: [1, 1]
    types: "Artifact Creature — Myr"
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}, {In: Graveyard}, {OwnedBy: You}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Mystic Confluence"
layout: Normal
color_identity: U
faces:
  - name: "Mystic Confluence"
    cost: "{3}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 3}}, modes: [{body: {effect: {Sequence: [{By: [{ControllerOf: {Target: 0}}, {Bind: [1, {MayPay: [{Mana: "{3}"}]}]}]}, {If: [{Not: {Done: 1}}, {Counter: [{Target: 0}, null]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}, {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}, {body: {effect: {Draw: {N: 1}}}}], repeat: Repeatable}}}
---
name: "Mystic Forge"
layout: Normal
faces:
  - name: "Mystic Forge"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Static: {affects: You, changes: [{Rule: SeesTopOfLibrary}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Or: [{Type: Artifact}, Colorless]}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {spells_only: true}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Move: [{Top: [You, {N: 1}]}, {Exile: []}]}}, costs: [Tap, {Life: {N: 1}}]}}
---
name: "Mystic Remora"
layout: Normal
color_identity: U
faces:
  - name: "Mystic Remora"
    cost: "{U}"
    types: Enchantment
    abilities:
      - {Keyword: {costs: [{Mana: "{1}"}], name: CumulativeUpkeep}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Bind: [2, {MayPay: [{Mana: "{4}"}]}]}]}, {If: [{Not: {Done: 2}}, {May: {Draw: {N: 1}}}, Nothing]}]}}, on: [{player: Opponent, subject: {And: [Spell, {Not: {Type: Creature}}]}, verb: Casts}], per: Event}}
---
name: "Mystic Sanctuary"
layout: Normal
color_identity: U
faces:
  - name: "Mystic Sanctuary"
    types: "Land — Island"
    abilities:
      - {Replacement: {condition: {Not: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Island}, {Not: {Is: This}}, {ControlledBy: You}]}}}, AtLeast, {N: 3}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, {Library: Top}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {And: [{Not: {Status: Tapped}}, {Is: This}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
