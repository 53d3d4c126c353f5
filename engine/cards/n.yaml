---
name: "Nadir Kraken"
layout: Normal
color_identity: U
faces:
  - name: "Nadir Kraken"
    cost: "{1}{U}{U}"
    pt: [2, 3]
    types: "Creature — Kraken"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{1}"}]}]}, {If: [{Done: 0}, {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {Create: [{Described: {colors: U, pt: [1, 1], types: "Creature — Tentacle"}}, {N: 1}, []]}]}, Nothing]}]}}, on: [{player: {Is: You}, subject: Card, verb: Draws}], per: Event}}
---
name: "Naked Singularity"
layout: Normal
color_identity: WUBRG
faces:
  - name: "Naked Singularity"
    cost: "{5}"
    types: Artifact
    abilities:
      - {Keyword: {costs: [{Mana: "{3}"}], name: CumulativeUpkeep}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Plains}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{R}"}}], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Island}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{G}"}}], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Swamp}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{W}"}}], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Mountain}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{U}"}}], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Forest}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{B}"}}], scope: Battlefield}}
---
name: "Nameless Inversion"
layout: Normal
color_identity: B
faces:
  - name: "Nameless Inversion"
    cost: "{1}{B}"
    types: "Kindred Instant — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: -3}]}, NoCreatureTypes], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Nantuko Husk"
layout: Normal
color_identity: B
faces:
  - name: "Nantuko Husk"
    cost: "{2}{B}"
    pt: [2, 2]
    types: "Creature — Insect Zombie"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Narcomoeba"
layout: Normal
color_identity: U
faces:
  - name: "Narcomoeba"
    cost: "{1}{U}"
    pt: [1, 1]
    types: "Creature — Illusion"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {May: {Move: [This, {Battlefield: []}]}}}, on: [{subject: {And: [{OwnedBy: You}, {Is: This}]}, verb: {Moves: {from: Library, to: Graveyard}}}], per: Event}}
---
name: "Narset's Reversal"
layout: Normal
color_identity: U
faces:
  - name: "Narset's Reversal"
    cost: "{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, {Move: [{Target: 0}, Hand]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}}]}}
---
name: "Narset, Parter of Veils"
layout: Normal
color_identity: U
faces:
  - name: "Narset, Parter of Veils"
    cost: "{1}{U}{U}"
    loyalty: 5
    types: "Legendary Planeswalker — Narset"
    abilities:
      - {Static: {affects: {All: Opponent}, changes: [{Rule: {Forbid: {player: {And: [{Is: Each}, {Where: {Compare: [{TimesThisTurn: {player: {Is: Each}, verb: Draws}}, AtLeast, {N: 1}]}}]}, verb: Draws}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 4}]}}]}, {May: {Sequence: [{Bind: [2, {Reveal: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Not: {Type: Creature}}, {Not: {Type: Land}}]}]}}}}]}, {Move: [{Var: 2}, Hand]}]}}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, {Library: BottomAtRandom}]}]}}, costs: [{Loyalty: {N: -2}}]}}
---
name: "Natural Order"
layout: Normal
color_identity: G
faces:
  - name: "Natural Order"
    cost: "{2}{G}{G}"
    types: Sorcery
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: Green}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {Color: Green}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}}
---
name: "Naturalize"
layout: Normal
color_identity: G
faces:
  - name: "Naturalize"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}}
---
name: "Nature's Claim"
layout: Normal
color_identity: G
faces:
  - name: "Nature's Claim"
    cost: "{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {GainLife: {N: 4}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}}
---
name: "Nature's Lore"
layout: Normal
color_identity: G
faces:
  - name: "Nature's Lore"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Forest}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}}
---
name: "Nature's Revolt"
layout: Normal
color_identity: G
faces:
  - name: "Nature's Revolt"
    cost: "{3}{G}{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Land}]}}, changes: [{AddTypes: Creature}, {SetPower: {N: 2}}, {SetToughness: {N: 2}}], scope: Battlefield}}
---
name: "Nature's Spiral"
layout: Normal
color_identity: G
faces:
  - name: "Nature's Spiral"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, PermanentType, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Nav Squad Commandos"
layout: Normal
color_identity: W
faces:
  - name: "Nav Squad Commandos"
    cost: "{4}{W}"
    pt: [3, 5]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Apply: [This, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}, {Untap: This}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event, provided: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {Status: Attacking}]}}}, AtLeast, {N: 2}]}}}
---
name: "Nebuchadnezzar"
layout: Normal
color_identity: UB
faces:
  - name: "Nebuchadnezzar"
    cost: "{3}{U}{B}"
    pt: [3, 3]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Choose: {CardName: Card}}, {By: [{Target: 0}, {Bind: [1, {Reveal: {Chosen: {chooser: Random, count: {Exactly: X}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}}}]}]}, {By: [{Target: 0}, {Discard: {Matching: [{Var: 1}, {And: [Card, ChosenName]}]}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, costs: [{Mana: "{X}"}, Tap], limits: [{If: {TurnOf: You}}]}}
---
name: "Necroduality"
layout: Normal
color_identity: U
faces:
  - name: "Necroduality"
    cost: "{3}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Create: [{CopyOf: [{Event: Subject}, []]}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Zombie}, {Not: Token}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Necrogen Rotpriest"
layout: Normal
color_identity: BG
faces:
  - name: "Necrogen Rotpriest"
    cost: "{2}{B}{G}"
    pt: [1, 5]
    types: "Creature — Cleric Phyrexian Zombie"
    abilities:
      - {Keyword: {name: Toxic, number: {N: 2}}}
      - {Triggered: {body: {effect: {By: [{Event: Other}, {PutCounters: [Actor, poison, {N: 1}]}]}}, on: [{other: Player, subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Keyword: Toxic}]}, verb: {Damages: Combat}}], per: Event}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Deathtouch}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Keyword: Toxic}]}}]}, costs: [{Mana: "{1}{B}{G}"}]}}
---
name: "Necropotence"
layout: Normal
color_identity: B
faces:
  - name: "Necropotence"
    cost: "{B}{B}{B}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {player: {Is: You}, verb: {Begins: Draw}}, rewrites: [{Instead: Nothing}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Move: [{Matching: [{All: {And: [{In: Graveyard}, {OwnedBy: You}]}}, {Is: {Event: Subject}}]}, {Exile: []}]}}, on: [{player: {Is: You}, subject: Card, verb: Discards}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 1}]}, {Exile: [FaceDown]}]}]}, {Later: [{body: {effect: {Move: [{Var: 0}, Hand]}}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}, Forever]}]}}, costs: [{Life: {N: 1}}]}}
---
name: "Necrotic Ooze"
layout: Normal
color_identity: B
faces:
  - name: "Necrotic Ooze"
    cost: "{2}{B}{B}"
    pt: [4, 3]
    types: "Creature — Ooze"
    abilities:
      - {Static: {affects: This, changes: [{GainActivatedOf: {All: {And: [Card, {Type: Creature}, {In: Graveyard}]}}}], condition: {Matches: [This, {And: [Present, {In: Battlefield}]}]}, scope: Battlefield}}
---
name: "Neheb, the Eternal"
layout: Normal
color_identity: R
faces:
  - name: "Neheb, the Eternal"
    cost: "{3}{R}{R}"
    pt: [4, 6]
    types: "Legendary Creature — Minotaur Warrior Zombie"
    abilities:
      - {Keyword: {name: Afflict, number: {N: 3}}}
      - {Triggered: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {TotalThisTurn: {player: Opponent, verb: LosesLife}}}}}, on: [{player: {Is: You}, verb: {Begins: SecondMain}}], per: Event}}
---
name: "Nessian Asp"
layout: Normal
color_identity: G
faces:
  - name: "Nessian Asp"
    cost: "{4}{G}"
    pt: [4, 5]
    types: "Creature — Snake"
    abilities:
      - {Keyword: {name: Reach}}
      - {Activated: {body: {effect: {If: [{Matches: [This, {And: [Present, {Not: {Status: Monstrous}}]}]}, {Perform: [Monstrosity, This, {Sequence: [{PutCounters: [This, "+1/+1", {N: 4}]}, {Becomes: [This, Monstrous]}]}]}, Nothing]}}, costs: [{Mana: "{6}{G}"}]}}
---
name: "Nesting Grounds"
layout: Normal
faces:
  - name: "Nesting Grounds"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {MoveCounters: [{Target: 0}, {Target: 1}, null, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Is: {Target: 0}}}]}}]}, costs: [{Mana: "{1}"}, Tap], limits: [Sorcery]}}
---
name: "Nettlecyst"
layout: Normal
faces:
  - name: "Nettlecyst"
    cost: "{3}"
    types: "Artifact — Equipment"
    abilities:
      - {Keyword: {name: LivingWeapon}}
      - {Static: {affects: Attached, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: You}]}}}]}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Nevermore"
layout: Normal
color_identity: W
faces:
  - name: "Nevermore"
    cost: "{1}{W}{W}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {CardName: {And: [Card, {Not: {Type: Land}}]}}}}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {CantCast: {And: [Spell, ChosenName]}}}], scope: Battlefield}}
---
name: "Nevinyrral, Urborg Tyrant"
layout: Normal
color_identity: WUB
faces:
  - name: "Nevinyrral, Urborg Tyrant"
    cost: "{3}{W}{U}{B}"
    pt: [3, 6]
    types: "Legendary Creature — Wizard Zombie"
    abilities:
      - {Keyword: {name: Hexproof, quality: {Or: [{Type: Artifact}, {Type: Creature}, {Type: Enchantment}]}}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Zombie"}}, {TimesThisTurn: {subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}}, [Tapped]]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{1}"}]}]}, {If: [{Done: 0}, {Reflexive: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}, {Type: Enchantment}]}]}}}}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Nezahal, Primal Tide"
layout: Normal
color_identity: U
faces:
  - name: "Nezahal, Primal Tide"
    cost: "{5}{U}{U}"
    pt: [7, 7]
    types: "Legendary Creature — Dinosaur Elder"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Static: {affects: You, changes: [{Rule: NoMaximumHandSize}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: Opponent, subject: {And: [Spell, {Not: {Type: Creature}}]}, verb: Casts}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Move: [This, {Exile: []}]}, {Later: [{body: {effect: {Move: [This, {Battlefield: [Tapped, UnderOwner]}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}}, costs: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Nezumi Shortfang // Stabwhisker the Odious"
layout: Flip
color_identity: B
faces:
  - name: "Nezumi Shortfang"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Rat Rogue"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, {If: [{Compare: [{Count: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}, Equal, {N: 0}]}, {Flip: This}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, costs: [{Mana: "{1}{B}"}, Tap]}}
  - name: "Stabwhisker the Odious"
    pt: [3, 3]
    types: "Legendary Creature — Rat Shaman"
    abilities:
      - {Triggered: {body: {effect: {By: [{Event: Player}, {LoseLife: {AtLeastZero: {Sum: [{N: 3}, {Product: [{N: -1}, {Count: {All: {And: [{In: Hand}, {OwnedBy: {Event: Player}}]}}}]}]}}}]}}, on: [{player: Opponent, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Night Market Lookout"
layout: Normal
color_identity: B
faces:
  - name: "Night Market Lookout"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Human Rogue"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}}, on: [{subject: {Is: This}, verb: Taps}], per: Event}}
---
name: "Night of Souls' Betrayal"
layout: Normal
color_identity: B
faces:
  - name: "Night of Souls' Betrayal"
    cost: "{2}{B}{B}"
    types: "Legendary Enchantment"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Boost: [{N: -1}, {N: -1}]}], scope: Battlefield}}
---
name: "Nightmare"
layout: Normal
color_identity: B
faces:
  - name: "Nightmare"
    cost: "{5}{B}"
    pt: [0, 0]
    types: "Creature — Horse Nightmare"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Swamp}, {ControlledBy: You}]}}}}, {SetToughness: {Count: {All: {And: [{In: Battlefield}, {Type: Swamp}, {ControlledBy: You}]}}}}], scope: Defining}}
---
name: "Nightshade Assassin"
layout: Normal
color_identity: B
faces:
  - name: "Nightshade Assassin"
    cost: "{2}{B}{B}"
    pt: [2, 1]
    types: "Creature — Assassin Human"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Reveal: {Chosen: {chooser: Actor, count: {AtLeast: 0}, from: {All: {And: [Card, {Color: Black}, {In: Hand}, {OwnedBy: You}]}}}}}}]}, {If: [{Done: 0}, {Apply: [{Target: 0}, [{Boost: [{Product: [{N: -1}, {AtLeastZero: {Var: 0}}]}, {Product: [{N: -1}, {AtLeastZero: {Var: 0}}]}]}], EndOfTurn]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{1}{B}"}], name: Madness}}
---
name: "Ninja of the Deep Hours"
layout: Normal
color_identity: U
faces:
  - name: "Ninja of the Deep Hours"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Human Ninja"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{U}"}], name: Ninjutsu}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Ninja of the New Moon"
layout: Normal
color_identity: B
faces:
  - name: "Ninja of the New Moon"
    cost: "{3}{B}{B}"
    pt: [6, 3]
    types: "Creature — Ninja Spirit"
    abilities:
      - {Keyword: {costs: [{Mana: "{3}{B}"}], name: Ninjutsu}}
---
name: "Nissa, Who Shakes the World"
layout: Normal
color_identity: G
faces:
  - name: "Nissa, Who Shakes the World"
    cost: "{3}{G}{G}"
    loyalty: 5
    types: "Legendary Planeswalker — Nissa"
    abilities:
      - {Triggered: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Forest}]}, verb: {TapsForMana: null}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {N: 3}]}, {Untap: {Target: 0}}, {Apply: [{Target: 0}, [{AddTypes: "Creature — Elemental"}, {SetPower: {N: 0}}, {SetToughness: {N: 0}}, {Gain: {Keyword: {name: Vigilance}}}, {Gain: {Keyword: {name: Haste}}}], Forever]}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}, {Not: {Type: Creature}}, {ControlledBy: You}]}}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Sequence: [{Emblem: [{Static: {affects: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}]}, {Bind: [1, {Search: {count: {AtLeast: 0}, filter: {And: [Card, {Type: Forest}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 1}, {Battlefield: [Tapped]}]}, Shuffle]}}, costs: [{Loyalty: {N: -8}}]}}
---
name: "Niv-Mizzet, Parun"
layout: Normal
color_identity: UR
faces:
  - name: "Niv-Mizzet, Parun"
    cost: "{U}{U}{U}{R}{R}{R}"
    pt: [5, 5]
    types: "Legendary Creature — Dragon Wizard"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{player: {Is: You}, subject: Card, verb: Draws}], per: Event}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: Player, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Niv-Mizzet, the Firemind"
layout: Normal
color_identity: UR
faces:
  - name: "Niv-Mizzet, the Firemind"
    cost: "{2}{U}{U}{R}{R}"
    pt: [4, 4]
    types: "Legendary Creature — Dragon Wizard"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{player: {Is: You}, subject: Card, verb: Draws}], per: Event}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [Tap]}}
---
name: "No Escape"
layout: Normal
color_identity: U
faces:
  - name: "No Escape"
    cost: "{2}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, {Exile: []}]}, {Scry: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}}]}}
---
name: "Noble Hierarch"
layout: Normal
color_identity: WUG
faces:
  - name: "Noble Hierarch"
    cost: "{G}"
    pt: [0, 1]
    types: "Creature — Druid Human"
    abilities:
      - {Keyword: {name: Exalted}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}", "{W}", "{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Nocturnal Hunger"
layout: Normal
color_identity: B
faces:
  - name: "Nocturnal Hunger"
    cost: "{2}{B}"
    types: Instant
    abilities:
      - {Keyword: {name: Gift, quality: {Named: food}}}
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {If: [{Not: {Compare: [{TimesPaid: {Keyword: Gift}}, AtLeast, {N: 1}]}}, {LoseLife: {N: 2}}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Norn's Annex"
layout: Normal
color_identity: W
faces:
  - name: "Norn's Annex"
    cost: "{3}{W/P}{W/P}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Rule: {AttackCost: [{Or: [{Is: You}, {And: [{In: Battlefield}, {Type: Planeswalker}, {ControlledBy: You}]}]}, [{Mana: "{W/P}"}]]}}], scope: Battlefield}}
---
name: "Norwood Warrior"
layout: Normal
color_identity: G
faces:
  - name: "Norwood Warrior"
    cost: "{2}{G}"
    pt: [2, 2]
    types: "Creature — Elf Warrior"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, on: [{other: {Is: This}, verb: Blocks}], per: Other}}
---
name: "Notion Thief"
layout: Normal
color_identity: UB
faces:
  - name: "Notion Thief"
    cost: "{2}{U}{B}"
    pt: [3, 1]
    types: "Creature — Human Rogue"
    abilities:
      - {Keyword: {name: Flash}}
      - {Replacement: {condition: {Not: FirstDrawOfDrawStep}, on: {player: Opponent, verb: Draws}, rewrites: [{Instead: {By: [You, {Draw: {N: 1}}]}}], scope: Battlefield}}
---
name: "Novablast Wurm"
layout: Normal
color_identity: WG
faces:
  - name: "Novablast Wurm"
    cost: "{3}{W}{W}{G}{G}"
    pt: [7, 7]
    types: "Creature — Wurm"
    abilities:
      - {Triggered: {body: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Novellamental"
layout: Normal
color_identity: U
faces:
  - name: "Novellamental"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: This, changes: [{Rule: {CantBlock: {Not: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Flying}]}}}}], scope: Battlefield}}
---
name: "Noxious Gearhulk"
layout: Normal
color_identity: B
faces:
  - name: "Noxious Gearhulk"
    cost: "{4}{B}{B}"
    pt: [5, 4]
    types: "Artifact Creature — Construct"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Sequence: [{May: {Bind: [1, {Destroy: {Target: 0}}]}}, {If: [{Compare: [{Count: {Matching: [{Var: 1}, {Type: Creature}]}}, AtLeast, {N: 1}]}, {GainLife: {Toughness: {Target: 0}}}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Null Profusion"
layout: Normal
color_identity: B
faces:
  - name: "Null Profusion"
    cost: "{4}{B}{B}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {player: {Is: You}, verb: {Begins: Draw}}, rewrites: [{Instead: Nothing}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, subject: Card, verb: Casts}, {player: {Is: You}, subject: Card, verb: PlaysLand}], per: Event}}
      - {Static: {affects: You, changes: [{Rule: {SetMaximumHandSize: {N: 2}}}], scope: Battlefield}}
---
name: "Null Rod"
layout: Normal
faces:
  - name: "Null Rod"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}, changes: [{Rule: {CantActivate: null}}], scope: Battlefield}}
---
name: "Nurturing Bristleback"
layout: Normal
color_identity: G
faces:
  - name: "Nurturing Bristleback"
    cost: "{5}{G}{G}"
    pt: [5, 5]
    types: "Creature — Dinosaur"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Dinosaur"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling, quality: {Type: Forest}}}
---
name: "Nykthos, Shrine to Nyx"
layout: Normal
faces:
  - name: "Nykthos, Shrine to Nyx"
    types: "Legendary Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Choose: {Color: AnyColor}}, {AddMana: {mana: {AnyOne: ChosenColor}, times: DevotionToChosen}}]}}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Nyxbloom Ancient"
layout: Normal
color_identity: G
faces:
  - name: "Nyxbloom Ancient"
    cost: "{4}{G}{G}{G}"
    pt: [5, 5]
    types: "Enchantment Creature — Elemental"
    abilities:
      - {Keyword: {name: Trample}}
      - {Replacement: {on: {player: {Is: You}, subject: {In: Battlefield}, verb: {TapsForMana: null}}, rewrites: [{MultiplyMana: 3}], scope: Battlefield}}
---
name: "Nyxborn Courser"
layout: Normal
color_identity: W
faces:
  - name: "Nyxborn Courser"
    cost: "{1}{W}{W}"
    pt: [2, 4]
    types: "Enchantment Creature — Centaur Scout"
---
name: "Nyxborn Rollicker"
layout: Normal
color_identity: R
faces:
  - name: "Nyxborn Rollicker"
    cost: "{R}"
    pt: [1, 1]
    types: "Enchantment Creature — Satyr"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Bestow}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Nyxborn Wolf"
layout: Normal
color_identity: G
faces:
  - name: "Nyxborn Wolf"
    cost: "{2}{G}"
    pt: [3, 1]
    types: "Enchantment Creature — Wolf"
    abilities:
      - {Keyword: {costs: [{Mana: "{4}{G}"}], name: Bestow}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 3}, {N: 1}]}], scope: Battlefield}}
