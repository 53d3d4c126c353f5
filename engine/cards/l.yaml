---
name: "Laboratory Maniac"
layout: Normal
color_identity: U
faces:
  - name: "Laboratory Maniac"
    cost: "{2}{U}"
    pt: [2, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Replacement: {condition: {Compare: [{Count: {All: {And: [{In: Library}, {OwnedBy: You}]}}}, Equal, {N: 0}]}, on: {player: {Is: You}, verb: Draws}, rewrites: [{Instead: WinGame}], scope: Battlefield}}
---
name: "Laelia, the Blade Reforged"
layout: Normal
color_identity: R
faces:
  - name: "Laelia, the Blade Reforged"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Legendary Creature — Spirit Warrior"
    abilities:
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 1}]}, {Exile: []}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfTurn]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{OwnedBy: You}, Card]}, verb: {Moves: {from: Library, to: Exile}}}, {subject: {And: [{OwnedBy: You}, Card]}, verb: {Moves: {from: Graveyard, to: Exile}}}], per: Batch}}
---
name: "Lair of the Hydra"
layout: Normal
color_identity: G
faces:
  - name: "Lair of the Hydra"
    types: Land
    abilities:
      - {Replacement: {condition: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {Not: {Is: This}}, {ControlledBy: You}]}}}, AtLeast, {N: 2}]}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [This, [{AddTypes: "Creature — Hydra"}, {SetColors: G}, {SetPower: X}, {SetToughness: X}], EndOfTurn]}}, costs: [{Mana: "{X}{G}"}], limits: [{XAtLeast: 1}]}}
---
name: "Land Tax"
layout: Normal
color_identity: W
faces:
  - name: "Land Tax"
    cost: "{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {UpTo: {N: 3}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 1}}, {Move: [{Var: 1}, Hand]}, Shuffle]}}}, intervening: {Exists: {All: {And: [Opponent, {Where: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Each}]}}}, Greater, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}]}}]}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Lantern Kami"
layout: Normal
color_identity: W
faces:
  - name: "Lantern Kami"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Laquatus's Creativity"
layout: Normal
color_identity: U
faces:
  - name: "Laquatus's Creativity"
    cost: "{4}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {Draw: {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}}]}]}, {By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {Var: 0}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Last Breath"
layout: Normal
color_identity: W
faces:
  - name: "Last Breath"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {By: [{ControllerOf: {Target: 0}}, {GainLife: {N: 4}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtMost, {N: 2}]}]}}]}}
---
name: "Last Thoughts"
layout: Normal
color_identity: U
faces:
  - name: "Last Thoughts"
    cost: "{3}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Draw: {N: 1}}}}
      - {Keyword: {name: Cipher}}
---
name: "Latchkey Faerie"
layout: Normal
color_identity: U
faces:
  - name: "Latchkey Faerie"
    cost: "{3}{U}"
    pt: [3, 1]
    types: "Creature — Faerie Rogue"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{2}{U}"}], name: Prowl}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, intervening: {Compare: [{TimesPaid: {Keyword: Prowl}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Lava Axe"
layout: Normal
color_identity: R
faces:
  - name: "Lava Axe"
    cost: "{4}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 5}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}}]}}
---
name: "Lava Spike"
layout: Normal
color_identity: R
faces:
  - name: "Lava Spike"
    cost: "{R}"
    types: "Sorcery — Arcane"
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}}]}}
---
name: "Ledger Shredder"
layout: Normal
color_identity: U
faces:
  - name: "Ledger Shredder"
    cost: "{1}{U}"
    pt: [1, 3]
    types: "Creature — Advisor Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {If: [{Exists: This}, {By: [{ControllerOf: This}, {Perform: [Connive, This, {Sequence: [{Bind: [0, {Measure: {N: 1}}]}, {Draw: {Var: 0}}, {Bind: [1, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {Var: 0}}, from: {All: {And: [{In: Hand}, {OwnedBy: Actor}]}}}}}]}, {PutCounters: [This, "+1/+1", {Count: {Matching: [{Var: 1}, {Not: {Type: Land}}]}}]}]}]}]}, Nothing]}}, nth: 2, on: [{player: Player, subject: Spell, verb: Casts}], per: Event}}
---
name: "Legion Warboss"
layout: Normal
color_identity: R
faces:
  - name: "Legion Warboss"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Creature — Goblin Soldier"
    abilities:
      - {Keyword: {name: Mentor}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Goblin"}}, {N: 1}, []]}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, {Apply: [{Var: 0}, [{Rule: {MustAttack: Any}}], EndOfCombat]}]}}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Legion's Initiative"
layout: Normal
color_identity: WR
faces:
  - name: "Legion's Initiative"
    cost: "{W}{R}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: Red}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 0}]}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: White}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 0}, {N: 1}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Move: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {Exile: []}]}]}, {Later: [{body: {effect: {Sequence: [{Bind: [1, {Move: [{Var: 0}, {Battlefield: [UnderOwner]}]}]}, {Apply: [{Var: 1}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}]}}, on: [{verb: {Begins: BeginningOfCombat}}], per: Event}, Forever]}]}}, costs: [{Mana: "{W}{R}"}, {With: [Exile, This]}]}}
---
name: "Legion's Landing // Adanto, the First Fort"
layout: Transform
color_identity: W
faces:
  - name: "Legion's Landing"
    cost: "{W}"
    types: "Legendary Enchantment"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Lifelink}}], colors: W, pt: [1, 1], types: "Creature — Vampire"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Transform: This}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: Attacks}], per: Batch, provided: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}}, AtLeast, {N: 3}]}}}
  - name: "Adanto, the First Fort"
    types: "Legendary Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Lifelink}}], colors: W, pt: [1, 1], types: "Creature — Vampire"}}, {N: 1}, []]}}, costs: [{Mana: "{2}{W}"}, Tap]}}
---
name: "Leonin Abunas"
layout: Normal
color_identity: W
faces:
  - name: "Leonin Abunas"
    cost: "{3}{W}"
    pt: [2, 5]
    types: "Creature — Cat Cleric"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Hexproof}}}], scope: Battlefield}}
---
name: "Leonin Relic-Warder"
layout: Normal
color_identity: W
faces:
  - name: "Leonin Relic-Warder"
    cost: "{W}{W}"
    pt: [2, 2]
    types: "Creature — Cat Cleric"
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, {Exile: []}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Move: [ExiledWithThis, {Battlefield: [UnderOwner]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Leonin Warleader"
layout: Normal
color_identity: W
faces:
  - name: "Leonin Warleader"
    cost: "{2}{W}{W}"
    pt: [4, 4]
    types: "Creature — Cat Soldier"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Lifelink}}], colors: W, pt: [1, 1], types: "Creature — Cat"}}, {N: 2}, [Tapped, Attacking]]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Lesser Gargadon"
layout: Normal
color_identity: R
faces:
  - name: "Lesser Gargadon"
    cost: "{2}{R}{R}"
    pt: [6, 4]
    types: "Creature — Beast"
    abilities:
      - {Triggered: {body: {effect: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Actor}]}}}}}}, on: [{subject: {Is: This}, verb: Attacks}, {subject: {Is: This}, verb: Blocks}], per: Subject}}
---
name: "Lethal Vapors"
layout: Normal
color_identity: B
faces:
  - name: "Lethal Vapors"
    cost: "{2}{B}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Destroy: {Event: Subject}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Destroy: This}, SkipNextTurn]}}, costs: [{Mana: "{0}"}], limits: [AnyPlayer]}}
---
name: "Levitation"
layout: Normal
color_identity: U
faces:
  - name: "Levitation"
    cost: "{2}{U}{U}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}
---
name: "Ley Weaver"
layout: Normal
color_identity: G
faces:
  - name: "Ley Weaver"
    cost: "{3}{G}"
    pt: [2, 2]
    types: "Creature — Druid Human"
    abilities:
      - {Keyword: {name: Partner, quality: {Named: "Lore Weaver"}}}
      - {Activated: {body: {effect: {Untap: {Target: 0}}, targets: [{count: {Exactly: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}, costs: [Tap]}}
---
name: "Leyline of Abundance"
layout: Normal
color_identity: G
faces:
  - name: "Leyline of Abundance"
    cost: "{2}{G}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {TapsForMana: null}}], per: Event}}
      - {Activated: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}, costs: [{Mana: "{6}{G}{G}"}]}}
---
name: "Leyline of Punishment"
layout: Normal
color_identity: R
faces:
  - name: "Leyline of Punishment"
    cost: "{2}{R}{R}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {Forbid: {player: {Is: Each}, verb: GainsLife}}}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: DamageCantBePrevented}], scope: Battlefield}}
---
name: "Leyline of Sanctity"
layout: Normal
color_identity: W
faces:
  - name: "Leyline of Sanctity"
    cost: "{2}{W}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: You, changes: [{Gain: {Keyword: {name: Hexproof}}}], scope: Battlefield}}
---
name: "Leyline of the Void"
layout: Normal
color_identity: B
faces:
  - name: "Leyline of the Void"
    cost: "{2}{B}{B}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {And: [Card, {OwnedBy: {All: Opponent}}]}, verb: {Moves: {to: Graveyard}}}, rewrites: [{GoesTo: {Exile: []}}], scope: Battlefield}}
---
name: "Liege of the Pit"
layout: Normal
color_identity: B
faces:
  - name: "Liege of the Pit"
    cost: "{5}{B}{B}{B}"
    pt: [7, 7]
    types: "Creature — Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: Actor}]}}}}}]}, {If: [{Not: {Done: 0}}, {Damage: [This, You, {N: 7}]}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{B}{B}{B}{B}"}], name: Morph}}
---
name: "Lier, Disciple of the Drowned"
layout: Normal
color_identity: U
faces:
  - name: "Lier, Disciple of the Drowned"
    cost: "{3}{U}{U}"
    pt: [3, 4]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Static: {affects: {All: Spell}, changes: [{Rule: CantBeCountered}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}, changes: [{Gain: {Keyword: {costs: [{ManaCostOf: This}], name: Flashback}}}], scope: Battlefield}}
---
name: "Life from the Loam"
layout: Normal
color_identity: G
faces:
  - name: "Life from the Loam"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {UpTo: {N: 3}}, filter: {And: [Card, {Type: Land}, {In: Graveyard}, {OwnedBy: You}]}}]}}
      - {Keyword: {name: Dredge, number: {N: 3}}}
---
name: "Lifecrafter's Bestiary"
layout: Normal
color_identity: G
faces:
  - name: "Lifecrafter's Bestiary"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Scry: {N: 1}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{G}"}]}]}, {If: [{Done: 0}, {Draw: {N: 1}}, Nothing]}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}}
---
name: "Lifelink"
layout: Normal
color_identity: W
faces:
  - name: "Lifelink"
    cost: "{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Lifelink}}}], scope: Battlefield}}
---
name: "Light Up the Stage"
layout: Normal
color_identity: R
faces:
  - name: "Light Up the Stage"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{R}"}], name: Spectacle}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 2}]}, {Exile: []}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfYourNextTurn]}]}}}
---
name: "Lightning Blast"
layout: Normal
color_identity: R
faces:
  - name: "Lightning Blast"
    cost: "{3}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Lightning Bolt"
layout: Normal
color_identity: R
faces:
  - name: "Lightning Bolt"
    cost: "{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Lightning Greaves"
layout: Normal
faces:
  - name: "Lightning Greaves"
    cost: "{2}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Haste}}}, {Gain: {Keyword: {name: Shroud}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{0}"}], name: Equip}}
---
name: "Lightning Helix"
layout: Normal
color_identity: WR
faces:
  - name: "Lightning Helix"
    cost: "{W}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 3}]}, {GainLife: {N: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Lightning Strike"
layout: Normal
color_identity: R
faces:
  - name: "Lightning Strike"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Liliana's Contract"
layout: Normal
color_identity: B
faces:
  - name: "Liliana's Contract"
    cost: "{3}{B}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Draw: {N: 4}}, {LoseLife: {N: 4}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: WinGame}, intervening: {Compare: [{Distinct: [Name, {All: {And: [{In: Battlefield}, {Type: Demon}, {ControlledBy: You}]}}]}, AtLeast, {N: 4}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Liliana, Death's Majesty"
layout: Normal
color_identity: B
faces:
  - name: "Liliana, Death's Majesty"
    cost: "{3}{B}{B}"
    loyalty: 5
    types: "Legendary Planeswalker — Liliana"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Zombie"}}, {N: 1}, []]}, {Mill: {N: 2}}]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Bind: [0, {Move: [{Target: 0}, {Battlefield: [{With: [{AddTypes: Zombie}, {AddColors: B}]}]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Loyalty: {N: -3}}]}}
      - {Activated: {body: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Zombie}}]}}}}, costs: [{Loyalty: {N: -7}}]}}
---
name: "Liliana, Dreadhorde General"
layout: Normal
color_identity: B
faces:
  - name: "Liliana, Dreadhorde General"
    cost: "{4}{B}{B}"
    loyalty: 6
    types: "Legendary Planeswalker — Liliana"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Activated: {body: {effect: {Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Zombie"}}, {N: 1}, []]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {By: [{All: Player}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}}, costs: [{Loyalty: {N: -4}}]}}
      - {Activated: {body: {effect: {By: [{All: Opponent}, {Sequence: [{Bind: [0, {Select: {Union: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {ControlledBy: Actor}, {Type: Artifact}]}}}}, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {ControlledBy: Actor}, {Type: Battle}]}}}}, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {ControlledBy: Actor}, {Type: Creature}]}}}}, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {ControlledBy: Actor}, {Type: Enchantment}]}}}}, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {ControlledBy: Actor}, {Type: Land}]}}}}, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {ControlledBy: Actor}, {Type: Planeswalker}]}}}}]}}]}, {Sacrifice: {Matching: [{All: {And: [{In: Battlefield}, {ControlledBy: Actor}]}}, {Not: {Is: {Var: 0}}}]}}]}]}}, costs: [{Loyalty: {N: -9}}]}}
---
name: "Lion's Eye Diamond"
layout: Normal
faces:
  - name: "Lion's Eye Diamond"
    cost: "{0}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 3}}}}, costs: [{With: [Discard, {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}]}, {With: [Sacrifice, This]}], limits: [Instant]}}
---
name: "Liquimetal Coating"
layout: Normal
faces:
  - name: "Liquimetal Coating"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{AddTypes: Artifact}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}, costs: [Tap]}}
---
name: "Lithobraking"
layout: Normal
color_identity: R
faces:
  - name: "Lithobraking"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Create: [{Predefined: Lander}, {N: 1}, []]}, {Bind: [1, {May: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: Actor}]}}}}}}]}, {If: [{Done: 1}, {Reflexive: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {N: 2}]}}}, Nothing]}]}}}
---
name: "Lithoform Engine"
layout: Normal
faces:
  - name: "Lithoform Engine"
    cost: "{4}"
    types: "Legendary Artifact"
    abilities:
      - {Activated: {body: {effect: {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{Or: [ActivatedAbility, TriggeredAbility]}, {ControlledBy: You}]}}]}, costs: [{Mana: "{2}"}, Tap]}}
      - {Activated: {body: {effect: {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {ControlledBy: You}]}}]}, costs: [{Mana: "{3}"}, Tap]}}
      - {Activated: {body: {effect: {Copy: {of: {Target: 0}, targets: Same, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, PermanentType, {ControlledBy: You}]}}]}, costs: [{Mana: "{4}"}, Tap]}}
---
name: "Littjara Mirrorlake"
layout: Normal
color_identity: UG
faces:
  - name: "Littjara Mirrorlake"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, [{Counters: ["+1/+1", {N: 1}]}]]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Mana: "{2}{U}{G}{G}"}, Tap, {With: [Sacrifice, This]}], limits: [Sorcery]}}
---
name: "Living Plane"
layout: Normal
color_identity: G
faces:
  - name: "Living Plane"
    cost: "{2}{G}{G}"
    types: "World Enchantment"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Land}]}}, changes: [{AddTypes: Creature}, {SetPower: {N: 1}}, {SetToughness: {N: 1}}], scope: Battlefield}}
---
name: "Living Terrain"
layout: Normal
color_identity: G
faces:
  - name: "Living Terrain"
    cost: "{2}{G}{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Land}]}}}
      - {Static: {affects: Attached, changes: [{AddTypes: "Creature — Treefolk"}, {SetColors: G}, {SetPower: {N: 5}}, {SetToughness: {N: 6}}], scope: Battlefield}}
---
name: "Llanowar Elves"
layout: Normal
color_identity: G
faces:
  - name: "Llanowar Elves"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Druid Elf"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Llanowar Wastes"
layout: Normal
color_identity: BG
faces:
  - name: "Llanowar Wastes"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{AddMana: {mana: {Listed: ["{B}", "{G}"]}, times: {N: 1}}}, {Damage: [This, You, {N: 1}]}]}}, costs: [Tap]}}
---
name: "Loaming Shaman"
layout: Normal
color_identity: G
faces:
  - name: "Loaming Shaman"
    cost: "{2}{G}"
    pt: [3, 2]
    types: "Creature — Centaur Shaman"
    abilities:
      - {Triggered: {body: {effect: {By: [{Target: 0}, {Move: [{Union: [{Target: 1}]}, {Library: Shuffled}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}, {count: {AtLeast: 0}, filter: {And: [Card, {In: Graveyard}, {OwnedBy: {Target: 0}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Lobotomy"
layout: Normal
color_identity: UB
faces:
  - name: "Lobotomy"
    cost: "{2}{U}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {Reveal: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}]}]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Not: {And: [Card, {Type: Land}, {Type: Basic}]}}, {In: Hand}, {Is: {Var: 0}}]}}}}}]}, {Bind: [2, {Search: {count: {AtLeast: 4294967295}, filter: {And: [Card, {Shares: [Name, {Var: 1}]}]}, of: {Target: 0}, zones: [Graveyard, Hand, Library]}}]}, {Move: [{Var: 2}, {Exile: []}]}, {By: [{Target: 0}, Shuffle]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Lone Missionary"
layout: Normal
color_identity: W
faces:
  - name: "Lone Missionary"
    cost: "{1}{W}"
    pt: [2, 1]
    types: "Creature — Kor Monk"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 4}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Lone Wolf"
layout: Normal
color_identity: G
faces:
  - name: "Lone Wolf"
    cost: "{2}{G}"
    pt: [2, 2]
    types: "Creature — Wolf"
    abilities:
      - {Static: {affects: This, changes: [{Rule: MayAssignAsUnblocked}], scope: Battlefield}}
---
name: "Lonely Sandbar"
layout: Normal
color_identity: U
faces:
  - name: "Lonely Sandbar"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Keyword: {costs: [{Mana: "{U}"}], name: Cycling}}
---
name: "Longtusk Cub"
layout: Normal
color_identity: G
faces:
  - name: "Longtusk Cub"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Cat"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [Actor, energy, {N: 2}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, costs: [{RemoveCounters: [Actor, energy, {N: 2}]}]}}
---
name: "Loran's Escape"
layout: Normal
color_identity: W
faces:
  - name: "Loran's Escape"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Gain: {Keyword: {name: Hexproof}}}, {Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}, {Scry: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}}
---
name: "Lord of Extinction"
layout: Normal
color_identity: BG
faces:
  - name: "Lord of Extinction"
    cost: "{3}{B}{G}"
    pt: [0, 0]
    types: "Creature — Elemental"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [Card, {In: Graveyard}]}}}}, {SetToughness: {Count: {All: {And: [Card, {In: Graveyard}]}}}}], scope: Defining}}
---
name: "Lord of the Pit"
layout: Normal
color_identity: B
faces:
  - name: "Lord of the Pit"
    cost: "{4}{B}{B}{B}"
    pt: [7, 7]
    types: "Creature — Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: Actor}]}}}}}]}, {If: [{Not: {Done: 0}}, {Damage: [This, You, {N: 7}]}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Lord Skitter's Blessing"
layout: Normal
color_identity: B
faces:
  - name: "Lord Skitter's Blessing"
    cost: "{1}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: "Wicked Role"}, {N: 1}, [{AttachedTo: {Target: 0}}]]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{LoseLife: {N: 1}}, {Draw: {N: 1}}]}}, intervening: {Exists: {All: {And: [{In: Battlefield}, {Type: Creature}, {HasAttached: {Type: Aura}}, {ControlledBy: You}]}}}, on: [{player: {Is: You}, verb: {Begins: Draw}}], per: Event}}
---
name: "Lore Weaver"
layout: Normal
color_identity: U
faces:
  - name: "Lore Weaver"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Partner, quality: {Named: "Ley Weaver"}}}
      - {Activated: {body: {effect: {By: [{Target: 0}, {Draw: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Mana: "{5}{U}{U}"}]}}
---
name: "Lorthos, the Tidemaker"
layout: Normal
color_identity: U
faces:
  - name: "Lorthos, the Tidemaker"
    cost: "{5}{U}{U}{U}"
    pt: [8, 8]
    types: "Legendary Creature — Octopus"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{8}"}]}]}, {If: [{Done: 0}, {Sequence: [{Tap: {Target: 0}}, {Apply: [{Target: 0}, [{Rule: DoesntUntap}], NextUntapStep]}]}, Nothing]}]}, targets: [{count: {UpTo: {N: 8}}, filter: {In: Battlefield}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Los Diablos Missile Base"
layout: Normal
color_identity: RG
faces:
  - name: "Los Diablos Missile Base"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}", "{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Lost Order of Jarkeld"
layout: Normal
color_identity: W
faces:
  - name: "Lost Order of Jarkeld"
    cost: "{2}{W}{W}"
    pt: [1, 1]
    types: "Creature — Human Knight"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {Player: Opponent}}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{SetPower: {Sum: [{N: 1}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: ChosenPlayer}]}}}]}}, {SetToughness: {Sum: [{N: 1}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: ChosenPlayer}]}}}]}}], scope: Defining}}
---
name: "Lotus Bloom"
layout: Normal
faces:
  - name: "Lotus Bloom"
    types: Artifact
    abilities:
      - {Keyword: {costs: [{Mana: "{0}"}], name: Suspend, number: {N: 3}}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 3}}}}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Lotus Cobra"
layout: Normal
color_identity: G
faces:
  - name: "Lotus Cobra"
    cost: "{1}{G}"
    pt: [2, 1]
    types: "Creature — Snake"
    abilities:
      - {Triggered: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Lotus Field"
layout: Normal
faces:
  - name: "Lotus Field"
    types: Land
    abilities:
      - {Keyword: {name: Hexproof}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Actor}]}}}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 3}}}}, costs: [Tap]}}
---
name: "Lotus Path Djinn"
layout: Normal
color_identity: U
faces:
  - name: "Lotus Path Djinn"
    cost: "{3}{U}"
    pt: [2, 3]
    types: "Creature — Djinn Monk"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Prowess}}
---
name: "Lotus Petal"
layout: Normal
faces:
  - name: "Lotus Petal"
    cost: "{0}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Loxodon Battle Priest"
layout: Normal
color_identity: W
faces:
  - name: "Loxodon Battle Priest"
    cost: "{4}{W}"
    pt: [3, 5]
    types: "Creature — Cleric Elephant"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Loyal Apprentice"
layout: Normal
color_identity: R
faces:
  - name: "Loyal Apprentice"
    cost: "{1}{R}"
    pt: [2, 1]
    types: "Creature — Artificer Human"
    abilities:
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], pt: [1, 1], types: "Artifact Creature — Thopter"}}, {N: 1}, []]}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}]}}, intervening: {Matches: [{All: {And: [Commander, {OwnedBy: You}]}}, {And: [Present, {In: Battlefield}, {ControlledBy: You}]}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Luke Cage, Power Man"
layout: Normal
color_identity: W
faces:
  - name: "Luke Cage, Power Man"
    cost: "{3}{W}"
    pt: [2, 5]
    types: "Legendary Creature — Hero Human"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event, provided: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}}, Equal, {N: 1}]}}}
---
name: "Lukka, Coppercoat Outcast"
layout: Normal
color_identity: R
faces:
  - name: "Lukka, Coppercoat Outcast"
    cost: "{3}{R}{R}"
    loyalty: 5
    types: "Legendary Planeswalker — Lukka"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 3}]}, {Exile: []}]}]}, {Apply: [{Matching: [{Var: 0}, {And: [Card, {Type: Creature}]}]}, [{Gain: {Static: {affects: This, changes: [{Rule: {PlayableBy: [You, {spells_only: true}]}}], condition: {Exists: {All: {And: [{In: Battlefield}, {Type: Lukka}, {Type: Planeswalker}, {ControlledBy: You}]}}}, scope: {In: Exile}}}}], Forever]}]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Bind: [1, {Reveal: {TopUntil: {And: [Card, {Type: Creature}, {ManaValue: [Greater, {ManaValue: {Target: 0}}]}]}}}]}, {Bind: [2, {Select: {Matching: [{Var: 1}, {And: [Card, {Type: Creature}, {ManaValue: [Greater, {ManaValue: {Target: 0}}]}]}]}}]}, {Move: [{Var: 2}, {Battlefield: []}]}, {Move: [{Matching: [{Var: 1}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, {Library: BottomAtRandom}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Loyalty: {N: -2}}]}}
      - {Activated: {body: {effect: {ForEach: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {Damage: [Each, {All: Opponent}, {Power: Each}]}]}}, costs: [{Loyalty: {N: -7}}]}}
---
name: "Lumaret's Favor"
layout: Normal
color_identity: G
faces:
  - name: "Lumaret's Favor"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Triggered: {body: {effect: {If: [{Compare: [{TimesThisTurn: {player: {Is: You}, verb: GainsLife}}, AtLeast, {N: 1}]}, {Copy: {of: This, targets: MayChange, times: {N: 1}}}, Nothing]}}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 4}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Luminous Broodmoth"
layout: Normal
color_identity: W
faces:
  - name: "Luminous Broodmoth"
    cost: "{2}{W}{W}"
    pt: [3, 4]
    types: "Creature — Insect"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Move: [{Event: Subject}, {Battlefield: [UnderOwner, {Counters: [flying, {N: 1}]}]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Keyword: Flying}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Lunarch Veteran // Luminous Phantom"
layout: Transform
color_identity: W
faces:
  - name: "Lunarch Veteran"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{1}{W}"}], name: Disturb}}
  - name: "Luminous Phantom"
    colors: W
    pt: [1, 1]
    types: "Creature — Cleric Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield}}}], per: Event}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Graveyard}}}, rewrites: [{GoesTo: {Exile: []}}], scope: Everywhere}}
---
name: "Lure"
layout: Normal
color_identity: G
faces:
  - name: "Lure"
    cost: "{1}{G}{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Rule: {Lures: {And: [{In: Battlefield}, {Type: Creature}]}}}], scope: Battlefield}}
---
name: "Lurking Deadeye"
layout: Normal
color_identity: B
faces:
  - name: "Lurking Deadeye"
    cost: "{3}{B}"
    pt: [4, 2]
    types: "Creature — Assassin Human"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ThisTurn: [Other, {verb: {Damages: null}}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Lurking Evil"
layout: Normal
color_identity: B
faces:
  - name: "Lurking Evil"
    cost: "{B}{B}{B}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{SetTypes: "Creature — Horror Phyrexian"}, {SetPower: {N: 4}}, {SetToughness: {N: 4}}, {Gain: {Keyword: {name: Flying}}}], Forever]}}, costs: [{Life: {Half: [{Life: Actor}, Up]}}]}}
---
name: "Lymph Sliver"
layout: Normal
color_identity: W
faces:
  - name: "Lymph Sliver"
    cost: "{4}{W}"
    pt: [3, 3]
    types: "Creature — Sliver"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Sliver}, {Type: Creature}]}}, changes: [{Gain: {Keyword: {name: Absorb, number: {N: 1}}}}], scope: Battlefield}}
---
name: "Lyra Dawnbringer"
layout: Normal
color_identity: W
faces:
  - name: "Lyra Dawnbringer"
    cost: "{3}{W}{W}"
    pt: [5, 5]
    types: "Legendary Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Lifelink}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Angel}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Lifelink}}}], scope: Battlefield}}
