---
name: "Valakut Exploration"
layout: Normal
color_identity: R
faces:
  - name: "Valakut Exploration"
    cost: "{2}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 1}]}, {Exile: []}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], Forever]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Matching: [ExiledWithThis, Card]}, Graveyard]}]}, {Damage: [This, {All: Opponent}, {Var: 0}]}]}}, intervening: {Compare: [{Count: {Matching: [ExiledWithThis, Card]}}, AtLeast, {N: 1}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Valakut, the Molten Pinnacle"
layout: Normal
color_identity: R
faces:
  - name: "Valakut, the Molten Pinnacle"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {May: {Damage: [This, {Target: 0}, {N: 3}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Mountain}, {Not: {Is: {Event: Subject}}}, {ControlledBy: You}]}}}, AtLeast, {N: 5}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Mountain}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Valley Mightcaller"
layout: Normal
color_identity: G
faces:
  - name: "Valley Mightcaller"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Frog Warrior"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Or: [{Type: Frog}, {Type: Rabbit}, {Type: Raccoon}, {Type: Squirrel}]}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Valley Questcaller"
layout: Normal
color_identity: W
faces:
  - name: "Valley Questcaller"
    cost: "{1}{W}"
    pt: [2, 3]
    types: "Creature — Rabbit Warrior"
    abilities:
      - {Triggered: {body: {effect: {Scry: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Or: [{Type: Rabbit}, {Type: Bat}, {Type: Bird}, {Type: Mouse}]}, {Not: {Is: This}}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Batch}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Or: [{Type: Rabbit}, {Type: Bat}, {Type: Bird}, {Type: Mouse}]}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Vampire Hexmage"
layout: Normal
color_identity: B
faces:
  - name: "Vampire Hexmage"
    cost: "{B}{B}"
    pt: [2, 1]
    types: "Creature — Shaman Vampire"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Activated: {body: {effect: {RemoveCounters: [{Target: 0}, null, {Counters: [{Target: 0}, null]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Vampire Nighthawk"
layout: Normal
color_identity: B
faces:
  - name: "Vampire Nighthawk"
    cost: "{1}{B}{B}"
    pt: [2, 3]
    types: "Creature — Shaman Vampire"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Deathtouch}}
      - {Keyword: {name: Lifelink}}
---
name: "Vampire Nocturnus"
layout: Normal
color_identity: B
faces:
  - name: "Vampire Nocturnus"
    cost: "{1}{B}{B}{B}"
    pt: [3, 3]
    types: "Creature — Vampire"
    abilities:
      - {Static: {affects: You, changes: [{Rule: RevealsTopOfLibrary}], scope: Battlefield}}
      - {Static: {affects: {Union: [This, {All: {And: [{In: Battlefield}, {Type: Vampire}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}]}, changes: [{Boost: [{N: 2}, {N: 1}]}, {Gain: {Keyword: {name: Flying}}}], condition: {Matches: [{Top: [You, {N: 1}]}, {Color: Black}]}, scope: Battlefield}}
---
name: "Vampire Spawn"
layout: Normal
color_identity: B
faces:
  - name: "Vampire Spawn"
    cost: "{2}{B}"
    pt: [2, 3]
    types: "Creature — Vampire"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 2}}]}, {GainLife: {N: 2}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Vampiric Tutor"
layout: Normal
color_identity: B
faces:
  - name: "Vampiric Tutor"
    cost: "{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: You, zones: [Library]}}]}, Shuffle, {Move: [{Var: 0}, {Library: Top}]}, {LoseLife: {N: 2}}]}}}
---
name: "Vampirism"
layout: Normal
color_identity: B
faces:
  - name: "Vampirism"
    cost: "{1}{B}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {Later: [{body: {effect: {Draw: {N: 1}}}, on: [{verb: {Begins: Upkeep}}], per: Event}, Forever]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: Attached}}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: Attached}}, {ControlledBy: You}]}}}]}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: Attached}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: -1}, {N: -1}]}], scope: Battlefield}}
---
name: "Vandalblast"
layout: Normal
color_identity: R
faces:
  - name: "Vandalblast"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{4}{R}"}], name: Overload}}
      - {Spell: {effect: {If: [{Not: {Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}}, {Destroy: {Target: 0}}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}, {Not: {ControlledBy: You}}]}, only_if: {And: [{Not: {Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}}]}}]}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}, {Destroy: {All: {And: [{In: Battlefield}, {Type: Artifact}, {Not: {ControlledBy: You}}]}}}, Nothing]}}}
---
name: "Vanguard Seraph"
layout: Normal
color_identity: W
faces:
  - name: "Vanguard Seraph"
    cost: "{3}{W}"
    pt: [3, 3]
    types: "Creature — Angel Warrior"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Surveil: {N: 1}}}, nth: 1, on: [{player: {Is: You}, verb: GainsLife}], per: Event}}
---
name: "Vanille, Cheerful l'Cie"
layout: Meld
color_identity: BG
faces:
  - name: "Vanille, Cheerful l'Cie"
    cost: "{3}{G}"
    pt: [3, 2]
    types: "Legendary Creature — Cleric Human"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Mill: {N: 2}}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, PermanentType, {In: Graveyard}, {OwnedBy: You}]}}}}, Hand]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{3}{B}{G}"}]}]}, {If: [{Done: 0}, {Sequence: [{Bind: [1, {Move: [{Union: [This, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, {Type: Creature}, {Named: "Fang, Fearless l'Cie"}]}}}}]}, {Exile: []}]}]}, {Meld: {cards: {Var: 1}, into: "Ragnarok, Divine Deliverance", partner: "Fang, Fearless l'Cie"}}]}, Nothing]}]}}, intervening: {And: [{Matches: [This, {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, Present]}]}, {Exists: {All: {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, {Type: Creature}, {Named: "Fang, Fearless l'Cie"}]}}}]}, on: [{player: {Is: You}, verb: {Begins: FirstMain}}], per: Event}}
  - name: "Ragnarok, Divine Deliverance"
    colors: BG
    pt: [7, 6]
    types: "Legendary Creature — Avatar Beast"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Menace}}
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Reach}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Sequence: [{Destroy: {Target: 0}}, {Move: [{Target: 1}, {Battlefield: []}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}, {count: {Exactly: {N: 1}}, filter: {And: [Card, PermanentType, {Not: {Type: Legendary}}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Vanquisher's Banner"
layout: Normal
faces:
  - name: "Vanquisher's Banner"
    cost: "{5}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, ChosenType]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Creature}, ChosenType]}, verb: Casts}], per: Event}}
---
name: "Varolz, the Scar-Striped"
layout: Normal
color_identity: BG
faces:
  - name: "Varolz, the Scar-Striped"
    cost: "{1}{B}{G}"
    pt: [2, 2]
    types: "Legendary Creature — Troll Warrior"
    abilities:
      - {Static: {affects: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}, changes: [{Gain: {Keyword: {costs: [{ManaCostOf: This}], name: Scavenge}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}]}]}}
---
name: "Vashta Nerada"
layout: Normal
color_identity: B
faces:
  - name: "Vashta Nerada"
    cost: "{2}{B}"
    pt: [1, 1]
    types: "Creature — Alien Horror"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Keyword: {name: Shadow}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, intervening: {Compare: [{TimesThisTurn: {subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}}, AtLeast, {N: 1}]}, on: [{verb: {Begins: End}}], per: Event}}
---
name: "Vault of the Archangel"
layout: Normal
color_identity: WB
faces:
  - name: "Vault of the Archangel"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Deathtouch}}}, {Gain: {Keyword: {name: Lifelink}}}], EndOfTurn]}}, costs: [{Mana: "{2}{W}{B}"}, Tap]}}
---
name: "Vedalken Orrery"
layout: Normal
faces:
  - name: "Vedalken Orrery"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Static: {affects: You, changes: [{Rule: {CastsAsIfFlash: Spell}}], scope: Battlefield}}
---
name: "Veil of Summer"
layout: Normal
color_identity: G
faces:
  - name: "Veil of Summer"
    cost: "{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{If: [{Exists: {Matching: [EveryoneSeated, {And: [Opponent, {Where: {Compare: [{TimesThisTurn: {player: {Is: Each}, subject: {And: [Spell, {Or: [{Color: Blue}, {Color: Black}]}]}, verb: Casts}}, AtLeast, {N: 1}]}}]}]}}, {Draw: {N: 1}}, Nothing]}, {Apply: [{All: {And: [Spell, {ControlledBy: You}]}}, [{Rule: CantBeCountered}], EndOfTurn]}, {Apply: [{Union: [You, {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}]}, [{Gain: {Keyword: {name: Hexproof, quality: {Color: Blue}}}}, {Gain: {Keyword: {name: Hexproof, quality: {Color: Black}}}}], EndOfTurn]}]}}}
---
name: "Vela the Night-Clad"
layout: Normal
color_identity: UB
faces:
  - name: "Vela the Night-Clad"
    cost: "{4}{U}{B}"
    pt: [4, 4]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Intimidate}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Intimidate}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 1}}]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Venser's Journal"
layout: Normal
faces:
  - name: "Venser's Journal"
    cost: "{5}"
    types: "Artifact — Book"
    abilities:
      - {Static: {affects: You, changes: [{Rule: NoMaximumHandSize}], scope: Battlefield}}
      - {Triggered: {body: {effect: {GainLife: {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Venser, Corpse Puppet"
layout: Normal
color_identity: UB
faces:
  - name: "Venser, Corpse Puppet"
    cost: "{U}{B}"
    pt: [1, 3]
    types: "Legendary Creature — Phyrexian Wizard Zombie"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Keyword: {name: Toxic, number: {N: 1}}}
      - {Triggered: {body: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {If: [{Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Creature}, {Named: "The Hollow Sentinel"}, {ControlledBy: You}]}}}}, {Create: [{Described: {name: "The Hollow Sentinel", pt: [3, 3], subtype_order: [Phyrexian, Golem], types: "Legendary Artifact Creature — Golem Phyrexian"}}, {N: 1}, []]}, Nothing]}}}, {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Flying}}}, {Gain: {Keyword: {name: Lifelink}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}, {Type: Creature}, {ControlledBy: You}]}}]}}], repeat: Distinct}}, on: [{player: {Is: You}, verb: {Performs: Proliferate}}], per: Event}}
---
name: "Venser, Shaper Savant"
layout: Normal
color_identity: U
faces:
  - name: "Venser, Shaper Savant"
    cost: "{2}{U}{U}"
    pt: [2, 2]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Spell, {In: Battlefield}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Verdurous Gearhulk"
layout: Normal
color_identity: G
faces:
  - name: "Verdurous Gearhulk"
    cost: "{3}{G}{G}"
    pt: [4, 4]
    types: "Artifact Creature — Construct"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Divided: [0, {PutCounters: [Each, "+1/+1", Event]}]}, targets: [{count: {AtLeast: 0}, dividing: {N: 4}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Vestige of Emrakul"
layout: Normal
color_identity: R
faces:
  - name: "Vestige of Emrakul"
    cost: "{3}{R}"
    pt: [3, 4]
    types: "Creature — Drone Eldrazi"
    abilities:
      - {Keyword: {name: Devoid}}
      - {Keyword: {name: Trample}}
---
name: "Vesuva"
layout: Normal
faces:
  - name: "Vesuva"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Land}, {In: Battlefield}]}, [], [{Enters: Tapped}]]}], scope: Battlefield}}
---
name: "Veteran Armorsmith"
layout: Normal
color_identity: W
faces:
  - name: "Veteran Armorsmith"
    cost: "{W}{W}"
    pt: [2, 3]
    types: "Creature — Human Soldier"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Soldier}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 0}, {N: 1}]}], scope: Battlefield}}
---
name: "Veteran Explorer"
layout: Normal
color_identity: G
faces:
  - name: "Veteran Explorer"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Human Scout Soldier"
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Player}, {May: {Sequence: [{Bind: [1, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: Actor, zones: [Library]}}]}, {Move: [{Var: 1}, {Battlefield: []}]}, Shuffle]}}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Veteran Motorist"
layout: Normal
color_identity: WR
faces:
  - name: "Veteran Motorist"
    cost: "{W}{R}"
    pt: [3, 1]
    types: "Creature — Dwarf Pilot"
    abilities:
      - {Triggered: {body: {effect: {Scry: {N: 2}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [{Event: Other}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, on: [{other: {And: [{In: Battlefield}, {Type: Vehicle}]}, subject: {Is: This}, verb: {Performs: {Other: crews}}}], per: Event}}
---
name: "Veyran, Voice of Duality"
layout: Normal
color_identity: UR
faces:
  - name: "Veyran, Voice of Duality"
    cost: "{1}{U}{R}"
    pt: [2, 2]
    types: "Legendary Creature — Efreet Wizard"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}, {player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Copies}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, changes: [{Rule: {TriggersAgain: {player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}}}, {Rule: {TriggersAgain: {player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Copies}}}], scope: Battlefield}}
---
name: "Victimize"
layout: Normal
color_identity: B
faces:
  - name: "Victimize"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {Bind: [1, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, {If: [{Done: 1}, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 2}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Victory's Envoy"
layout: Normal
color_identity: W
faces:
  - name: "Victory's Envoy"
    cost: "{3}{W}{W}"
    pt: [3, 3]
    types: "Creature — Cleric Human"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Vigean Graftmage"
layout: Normal
color_identity: U
faces:
  - name: "Vigean Graftmage"
    cost: "{2}{U}"
    pt: [0, 0]
    types: "Creature — Mutant Vedalken Wizard"
    abilities:
      - {Keyword: {name: Graft, number: {N: 2}}}
      - {Activated: {body: {effect: {Untap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, AtLeast, {N: 1}]}}]}}]}, costs: [{Mana: "{1}{U}"}]}}
---
name: "Vigilante Justice"
layout: Normal
color_identity: R
faces:
  - name: "Vigilante Justice"
    cost: "{3}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Human}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Vigor"
layout: Normal
color_identity: G
faces:
  - name: "Vigor"
    cost: "{3}{G}{G}{G}"
    pt: [6, 6]
    types: "Creature — Elemental Incarnation"
    abilities:
      - {Keyword: {name: Trample}}
      - {Replacement: {on: {other: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Damages: null}}, rewrites: [{Prevent: null}, {Also: {By: [You, {PutCounters: [{Event: Other}, "+1/+1", Event]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Move: [This, {Library: Shuffled}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Graveyard}}}], per: Event}}
---
name: "Vilis, Broker of Blood"
layout: Normal
color_identity: B
faces:
  - name: "Vilis, Broker of Blood"
    cost: "{5}{B}{B}{B}"
    pt: [8, 8]
    types: "Legendary Creature — Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: -1}, {N: -1}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{B}"}, {Life: {N: 2}}]}}
      - {Triggered: {body: {effect: {Draw: Event}}, on: [{player: {Is: You}, verb: LosesLife}], per: Event}}
---
name: "Village Ironsmith // Ironfang"
layout: Transform
color_identity: R
faces:
  - name: "Village Ironsmith"
    cost: "{1}{R}"
    pt: [1, 1]
    types: "Creature — Human Werewolf"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Triggered: {body: {effect: {Transform: This}}, intervening: {Compare: [{TimesLastTurn: {subject: Spell, verb: Casts}}, Equal, {N: 0}]}, on: [{verb: {Begins: Upkeep}}], per: Event}}
  - name: "Ironfang"
    colors: R
    pt: [3, 1]
    types: "Creature — Werewolf"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Triggered: {body: {effect: {Transform: This}}, intervening: {Exists: {All: {And: [Player, {Where: {Compare: [{TimesLastTurn: {player: {Is: Each}, subject: Spell, verb: Casts}}, AtLeast, {N: 2}]}}]}}}, on: [{verb: {Begins: Upkeep}}], per: Event}}
---
name: "Village Rites"
layout: Normal
color_identity: B
faces:
  - name: "Village Rites"
    cost: "{B}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Draw: {N: 2}}}}
---
name: "Village Watch // Village Reavers"
layout: Transform
color_identity: R
faces:
  - name: "Village Watch"
    cost: "{4}{R}"
    pt: [4, 3]
    types: "Creature — Human Werewolf"
    abilities:
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Daybound}}
  - name: "Village Reavers"
    colors: R
    pt: [5, 4]
    types: "Creature — Werewolf"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Or: [{Type: Wolf}, {Type: Werewolf}]}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Keyword: {name: Nightbound}}
---
name: "Vindictive Vampire"
layout: Normal
color_identity: B
faces:
  - name: "Vindictive Vampire"
    cost: "{3}{B}"
    pt: [2, 3]
    types: "Creature — Vampire"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Damage: [This, {All: Opponent}, {N: 1}]}, {GainLife: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Viridian Joiner"
layout: Normal
color_identity: G
faces:
  - name: "Viridian Joiner"
    cost: "{2}{G}"
    pt: [1, 2]
    types: "Creature — Druid Elf"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {Power: This}}}}, costs: [Tap]}}
---
name: "Viridian Longbow"
layout: Normal
faces:
  - name: "Viridian Longbow"
    cost: "{1}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [Tap]}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip}}
---
name: "Virulent Sliver"
layout: Normal
color_identity: G
faces:
  - name: "Virulent Sliver"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Sliver"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Sliver}, {Type: Creature}]}}, changes: [{Gain: {Keyword: {name: Poisonous, number: {N: 1}}}}], scope: Battlefield}}
---
name: "Virulent Swipe"
layout: Normal
color_identity: B
faces:
  - name: "Virulent Swipe"
    cost: "{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Keyword: {name: Deathtouch}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Keyword: {name: Rebound}}
---
name: "Viscera Seer"
layout: Normal
color_identity: B
faces:
  - name: "Viscera Seer"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Vampire Wizard"
    abilities:
      - {Activated: {body: {effect: {Scry: {N: 1}}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Vital Surge"
layout: Normal
color_identity: G
faces:
  - name: "Vital Surge"
    cost: "{1}{G}"
    types: "Instant — Arcane"
    abilities:
      - {Spell: {effect: {GainLife: {N: 3}}}}
      - {Keyword: {costs: [{Mana: "{1}{G}"}], name: Splice, quality: {Type: Arcane}}}
---
name: "Vito, Thorn of the Dusk Rose"
layout: Normal
color_identity: B
faces:
  - name: "Vito, Thorn of the Dusk Rose"
    cost: "{2}{B}"
    pt: [1, 3]
    types: "Legendary Creature — Cleric Vampire"
    abilities:
      - {Triggered: {body: {effect: {By: [{Target: 0}, {LoseLife: Event}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{player: {Is: You}, verb: GainsLife}], per: Event}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Lifelink}}}], EndOfTurn]}}, costs: [{Mana: "{3}{B}{B}"}]}}
---
name: "Vivid Crag"
layout: Normal
color_identity: R
faces:
  - name: "Vivid Crag"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}, {Enters: {Counters: [charge, {N: 2}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap, {RemoveCounters: [This, charge, {N: 1}]}]}}
---
name: "Vivid Creek"
layout: Normal
color_identity: U
faces:
  - name: "Vivid Creek"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}, {Enters: {Counters: [charge, {N: 2}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap, {RemoveCounters: [This, charge, {N: 1}]}]}}
---
name: "Vizier of Deferment"
layout: Normal
color_identity: W
faces:
  - name: "Vizier of Deferment"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Cleric Human"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {Sequence: [{If: [{Matches: [{Target: 0}, {Or: [{ThisTurn: [Subject, {verb: Attacks}]}, {ThisTurn: [Subject, {verb: Blocks}]}]}]}, {May: {Move: [{Target: 0}, {Exile: []}]}}, Nothing]}, {Later: [{body: {effect: {Move: [{Target: 0}, {Battlefield: [UnderOwner]}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Vizier of Many Faces"
layout: Normal
color_identity: U
faces:
  - name: "Vizier of Many Faces"
    cost: "{2}{U}{U}"
    pt: [0, 0]
    types: "Creature — Cleric Shapeshifter"
    abilities:
      - {Replacement: {condition: {Not: {Matches: [This, {And: [Token, {Color: White}, {Type: Zombie}]}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Creature}, {In: Battlefield}]}, [], []]}], scope: Battlefield}}
      - {Replacement: {condition: {Matches: [This, {And: [Token, {Color: White}, {Type: Zombie}]}]}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Creature}, {In: Battlefield}]}, [NoManaCost, {SetColors: W}, {AddTypes: Zombie}], []]}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}{U}{U}"}], name: Embalm}}
---
name: "Vizier of Remedies"
layout: Normal
color_identity: W
faces:
  - name: "Vizier of Remedies"
    cost: "{1}{W}"
    pt: [2, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {PutsCounters: "-1/-1"}}, rewrites: [{Resize: {Sum: [Event, {N: -1}]}}], scope: Battlefield}}
---
name: "Vodalian Soldiers"
layout: Normal
color_identity: U
faces:
  - name: "Vodalian Soldiers"
    cost: "{1}{U}"
    pt: [1, 2]
    types: "Creature — Merfolk Soldier"
---
name: "Vodalian Zombie"
layout: Normal
color_identity: UB
faces:
  - name: "Vodalian Zombie"
    cost: "{U}{B}"
    pt: [2, 2]
    types: "Creature — Merfolk Zombie"
    abilities:
      - {Keyword: {name: Protection, quality: {Color: Green}}}
---
name: "Voice of All"
layout: Normal
color_identity: W
faces:
  - name: "Voice of All"
    cost: "{2}{W}{W}"
    pt: [2, 2]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {Color: AnyColor}}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Protection, quality: ChosenColor}}}], scope: Battlefield}}
---
name: "Void Squall"
layout: Normal
color_identity: U
faces:
  - name: "Void Squall"
    cost: "{4}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}}
      - {Keyword: {name: Rebound}}
---
name: "Void Winnower"
layout: Normal
faces:
  - name: "Void Winnower"
    cost: "{9}"
    pt: [11, 9]
    types: "Creature — Eldrazi"
    abilities:
      - {Static: {affects: {All: Opponent}, changes: [{Rule: {CantCast: {And: [Spell, {Where: {Compare: [{Half: [{ManaValue: Each}, Down]}, Equal, {Half: [{ManaValue: Each}, Up]}]}}]}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Where: {Compare: [{Half: [{ManaValue: Each}, Down]}, Equal, {Half: [{ManaValue: Each}, Up]}]}}, {ControlledBy: {All: Opponent}}]}}, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}
---
name: "Voidpouncer"
layout: Normal
color_identity: R
faces:
  - name: "Voidpouncer"
    cost: "{1}{R}"
    pt: [3, 1]
    types: "Creature — Eldrazi"
    abilities:
      - {Keyword: {name: Devoid}}
      - {Keyword: {costs: [{Mana: "{2}{C}"}], name: Kicker}}
      - {Replacement: {condition: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 2}]}}, {Enters: {Counters: [trample, {N: 1}]}}, {Enters: {With: [{Gain: {Keyword: {name: Haste}}}]}}], scope: Battlefield}}
---
name: "Volatile Rig"
layout: Normal
faces:
  - name: "Volatile Rig"
    cost: "{4}"
    pt: [4, 4]
    types: "Artifact Creature — Construct"
    abilities:
      - {Keyword: {name: Trample}}
      - {Static: {affects: This, changes: [{Rule: {MustAttack: Any}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, FlipCoin]}, {If: [{Not: {Done: 0}}, {Sacrifice: This}, Nothing]}]}}, on: [{other: {Is: This}, verb: {Damages: null}}], per: Other}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, FlipCoin]}, {If: [{Not: {Done: 0}}, {Damage: [This, {Union: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, {All: Player}]}, {N: 4}]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Volcanic Fallout"
layout: Normal
color_identity: R
faces:
  - name: "Volcanic Fallout"
    cost: "{1}{R}{R}"
    types: Instant
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Spell: {effect: {Damage: [This, {Union: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, {All: Player}]}, {N: 2}]}}}
---
name: "Volcanic Island"
layout: Normal
color_identity: UR
faces:
  - name: "Volcanic Island"
    types: "Land — Island Mountain"
---
name: "Vorinclex, Monstrous Raider"
layout: Normal
color_identity: G
faces:
  - name: "Vorinclex, Monstrous Raider"
    cost: "{4}{G}{G}"
    pt: [6, 6]
    types: "Legendary Creature — Phyrexian Praetor"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Haste}}
      - {Replacement: {on: {player: {Is: You}, subject: {Or: [{In: Battlefield}, Player]}, verb: {PutsCounters: null}}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
      - {Replacement: {on: {player: Opponent, subject: {Or: [{In: Battlefield}, Player]}, verb: {PutsCounters: null}}, rewrites: [{Resize: {Half: [Event, Down]}}], scope: Battlefield}}
---
name: "Vorinclex, Voice of Hunger"
layout: Normal
color_identity: G
faces:
  - name: "Vorinclex, Voice of Hunger"
    cost: "{6}{G}{G}"
    pt: [7, 6]
    types: "Legendary Creature — Phyrexian Praetor"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {AddMana: {mana: {AnyOne: Produced}, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [{Event: Subject}, [{Rule: DoesntUntap}], NextUntapStep]}}, on: [{player: Opponent, subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}], per: Event}}
---
name: "Vraska, the Silencer"
layout: Normal
color_identity: BG
faces:
  - name: "Vraska, the Silencer"
    cost: "{1}{B}{G}"
    pt: [3, 3]
    types: "Legendary Creature — Assassin Gorgon"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{1}"}]}]}, {If: [{Done: 0}, {Bind: [1, {Move: [{Event: Subject}, {Battlefield: [Tapped, {Under: You}, {With: [{SetTypes: "Artifact — Treasure"}, {Gain: {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap, {With: [Sacrifice, This]}]}}}]}]}]}]}, Nothing]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Vrock"
layout: Normal
color_identity: B
faces:
  - name: "Vrock"
    cost: "{3}{B}{B}"
    pt: [3, 3]
    types: "Creature — Bird Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 3}}]}}, intervening: {Compare: [{TimesThisTurn: {subject: {And: [{In: Battlefield}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield}}}}, AtLeast, {N: 1}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Vulpikeet"
layout: Normal
color_identity: W
faces:
  - name: "Vulpikeet"
    cost: "{3}{W}"
    pt: [2, 3]
    types: "Creature — Bird Fox"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{W}"}], name: Mutate}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {Is: This}, verb: {Performs: {Other: mutates}}}], per: Event}}
---
name: "Vulshok Refugee"
layout: Normal
color_identity: R
faces:
  - name: "Vulshok Refugee"
    cost: "{1}{R}{R}"
    pt: [3, 2]
    types: "Creature — Human Warrior"
    abilities:
      - {Keyword: {name: Protection, quality: {Color: Red}}}
---
name: "Vulture, Scheming Scavenger"
layout: Normal
color_identity: UB
faces:
  - name: "Vulture, Scheming Scavenger"
    cost: "{5}{U/B}"
    pt: [4, 6]
    types: "Legendary Creature — Artificer Human Villain"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Villain}, {Not: {Is: This}}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Flying}}}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
