---
name: "Jace Beleren"
layout: Normal
color_identity: U
faces:
  - name: "Jace Beleren"
    cost: "{1}{U}{U}"
    loyalty: 3
    types: "Legendary Planeswalker — Jace"
    abilities:
      - {Activated: {body: {effect: {By: [{All: Player}, {Draw: {N: 1}}]}}, costs: [{Loyalty: {N: 2}}]}}
      - {Activated: {body: {effect: {By: [{Target: 0}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Loyalty: {N: -1}}]}}
      - {Activated: {body: {effect: {By: [{Target: 0}, {Mill: {N: 20}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Loyalty: {N: -10}}]}}
---
name: "Jace, Memory Adept"
layout: Normal
color_identity: U
faces:
  - name: "Jace, Memory Adept"
    cost: "{3}{U}{U}"
    loyalty: 4
    types: "Legendary Planeswalker — Jace"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 1}}, {By: [{Target: 0}, {Mill: {N: 1}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {By: [{Target: 0}, {Mill: {N: 10}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Loyalty: {N: 0}}]}}
      - {Activated: {body: {effect: {By: [{Target: 0}, {Draw: {N: 20}}]}, targets: [{count: {AtLeast: 0}, filter: Player}]}, costs: [{Loyalty: {N: -7}}]}}
---
name: "Jace, Mirror Mage"
layout: Normal
color_identity: U
faces:
  - name: "Jace, Mirror Mage"
    cost: "{1}{U}{U}"
    loyalty: 4
    types: "Legendary Planeswalker — Jace"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}"}], name: Kicker}}
      - {Triggered: {body: {effect: {Create: [{CopyOf: [This, [{RemoveTypes: Legendary}, {SetLoyalty: 1}]]}, {N: 1}, []]}}, intervening: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Scry: {N: 2}}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Draw: {N: 1}}]}, {Reveal: {Var: 0}}, {RemoveCounters: [This, loyalty, {ManaValue: {Var: 0}}]}]}}, costs: [{Loyalty: {N: 0}}]}}
---
name: "Jace, Wielder of Mysteries"
layout: Normal
color_identity: U
faces:
  - name: "Jace, Wielder of Mysteries"
    cost: "{1}{U}{U}{U}"
    loyalty: 4
    types: "Legendary Planeswalker — Jace"
    abilities:
      - {Replacement: {condition: {Compare: [{Count: {All: {And: [{In: Library}, {OwnedBy: You}]}}}, Equal, {N: 0}]}, on: {player: {Is: You}, verb: Draws}, rewrites: [{Instead: WinGame}], scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{By: [{Target: 0}, {Mill: {N: 2}}]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 7}}, {If: [{Compare: [{Count: {All: {And: [{In: Library}, {OwnedBy: You}]}}}, Equal, {N: 0}]}, WinGame, Nothing]}]}}, costs: [{Loyalty: {N: -8}}]}}
---
name: "Jackal Familiar"
layout: Normal
color_identity: R
faces:
  - name: "Jackal Familiar"
    cost: "{R}"
    pt: [2, 2]
    types: "Creature — Jackal"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantAttackAlone}, {Rule: CantBlockAlone}], scope: Battlefield}}
---
name: "Jadar, Ghoulcaller of Nephalia"
layout: Normal
color_identity: B
faces:
  - name: "Jadar, Ghoulcaller of Nephalia"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Decayed}}], colors: B, pt: [2, 2], types: "Creature — Zombie"}}, {N: 1}, []]}}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Decayed}, {ControlledBy: You}]}}}, Equal, {N: 0}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Jade Mage"
layout: Normal
color_identity: G
faces:
  - name: "Jade Mage"
    cost: "{1}{G}"
    pt: [2, 1]
    types: "Creature — Human Shaman"
    abilities:
      - {Activated: {body: {effect: {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Saproling"}}, {N: 1}, []]}}, costs: [{Mana: "{2}{G}"}]}}
---
name: "Jade Statue"
layout: Normal
faces:
  - name: "Jade Statue"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{AddTypes: "Artifact Creature"}, {SetTypes: Golem}, {SetPower: {N: 3}}, {SetToughness: {N: 6}}], EndOfCombat]}}, costs: [{Mana: "{2}"}], limits: [{If: {During: [BeginningOfCombat, EndOfCombat]}}]}}
---
name: "Jarad, Golgari Lich Lord"
layout: Normal
color_identity: BG
faces:
  - name: "Jarad, Golgari Lich Lord"
    cost: "{B}{B}{G}{G}"
    pt: [2, 2]
    types: "Legendary Creature — Elf Zombie"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}, {Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {By: [{All: Opponent}, {LoseLife: {Power: {Paid: Sacrifice}}}]}}, costs: [{Mana: "{1}{B}{G}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}]}]}}
      - {Activated: {body: {effect: {Move: [This, Hand]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Swamp}]}}}}]}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Forest}]}}}}]}], zone: Graveyard}}
---
name: "Jaxis, the Troublemaker"
layout: Normal
color_identity: R
faces:
  - name: "Jaxis, the Troublemaker"
    cost: "{3}{R}"
    pt: [2, 3]
    types: "Legendary Creature — Human Warrior"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Haste}}}, {Gain: {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}}], Forever]}, {Later: [{body: {effect: {Sacrifice: {Var: 0}}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, costs: [{Mana: "{R}"}, Tap, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}], limits: [Sorcery]}}
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Blitz}}
---
name: "Jaya Ballard, Task Mage"
layout: Normal
color_identity: R
faces:
  - name: "Jaya Ballard, Task Mage"
    cost: "{1}{R}{R}"
    pt: [2, 2]
    types: "Legendary Creature — Human Spellshaper"
    abilities:
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Color: Blue}]}}]}, costs: [{Mana: "{R}"}, Tap, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Damage: [This, {Target: 0}, {N: 3}]}]}, {Apply: [{Matching: [{Var: 0}, {Type: Creature}]}, [{Rule: CantBeRegenerated}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{1}{R}"}, Tap, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
      - {Activated: {body: {effect: {Damage: [This, {Union: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, {All: Player}]}, {N: 6}]}}, costs: [{Mana: "{5}{R}{R}"}, Tap, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Jaya's Phoenix"
layout: Normal
color_identity: R
faces:
  - name: "Jaya's Phoenix"
    cost: "{4}{R}"
    pt: [3, 3]
    types: "Creature — Phoenix"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Later: [{body: {effect: {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}, on: [{player: {Is: You}, verb: {Activates: Loyalty}}], per: Event}, EndOfTurn]}}, on: [{other: {Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
      - {Triggered: {body: {effect: {May: {Move: [This, {Battlefield: []}]}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Planeswalker}]}, verb: Casts}], per: Event, zone: Graveyard}}
---
name: "Jayemdae Tome"
layout: Normal
faces:
  - name: "Jayemdae Tome"
    cost: "{4}"
    types: "Artifact — Book"
    abilities:
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{4}"}, Tap]}}
---
name: "Jeska's Will"
layout: Normal
color_identity: R
faces:
  - name: "Jeska's Will"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Range: [{If: [{Exists: {All: {And: [{In: Battlefield}, Commander, {ControlledBy: You}]}}}, {N: 1}, {N: 1}]}, {If: [{Exists: {All: {And: [{In: Battlefield}, Commander, {ControlledBy: You}]}}}, {N: 2}, {N: 1}]}]}, modes: [{body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}}}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}, {body: {effect: {Sequence: [{Bind: [1, {Move: [{Top: [You, {N: 3}]}, {Exile: []}]}]}, {Apply: [{Var: 1}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfTurn]}]}}}], repeat: Distinct}}}
---
name: "Jeskai Student"
layout: Normal
color_identity: W
faces:
  - name: "Jeskai Student"
    cost: "{1}{W}"
    pt: [1, 3]
    types: "Creature — Human Monk"
    abilities:
      - {Keyword: {name: Prowess}}
---
name: "Jeskai Windscout"
layout: Normal
color_identity: U
faces:
  - name: "Jeskai Windscout"
    cost: "{2}{U}"
    pt: [2, 1]
    types: "Creature — Bird Scout"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Prowess}}
---
name: "Jhessian Lookout"
layout: Normal
color_identity: U
faces:
  - name: "Jhessian Lookout"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Human Scout"
---
name: "Jhoira, Weatherlight Captain"
layout: Normal
color_identity: UR
faces:
  - name: "Jhoira, Weatherlight Captain"
    cost: "{2}{U}{R}"
    pt: [3, 3]
    types: "Legendary Creature — Artificer Human"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Legendary}, {Type: Artifact}, {Type: Saga}]}]}, verb: Casts}], per: Event}}
---
name: "Jhovall Queen"
layout: Normal
color_identity: W
faces:
  - name: "Jhovall Queen"
    cost: "{4}{W}{W}"
    pt: [4, 7]
    types: "Creature — Cat Rebel"
    abilities:
      - {Keyword: {name: Vigilance}}
---
name: "Jin-Gitaxias, Core Augur"
layout: Normal
color_identity: U
faces:
  - name: "Jin-Gitaxias, Core Augur"
    cost: "{8}{U}{U}"
    pt: [5, 4]
    types: "Legendary Creature — Phyrexian Praetor"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {Draw: {N: 7}}}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
      - {Static: {affects: {All: Opponent}, changes: [{Rule: {AddMaximumHandSize: {N: -7}}}], scope: Battlefield}}
---
name: "Jin-Gitaxias, Progress Tyrant"
layout: Normal
color_identity: U
faces:
  - name: "Jin-Gitaxias, Progress Tyrant"
    cost: "{5}{U}{U}"
    pt: [5, 5]
    types: "Legendary Creature — Phyrexian Praetor"
    abilities:
      - {Triggered: {body: {effect: {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Artifact}, {Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], once_each_turn: true, per: Event}}
      - {Triggered: {body: {effect: {Counter: [{Event: Subject}, null]}}, on: [{player: Opponent, subject: {And: [Spell, {Or: [{Type: Artifact}, {Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], once_each_turn: true, per: Event}}
---
name: "Jinnie Fay, Jetmir's Second"
layout: Normal
color_identity: WRG
faces:
  - name: "Jinnie Fay, Jetmir's Second"
    cost: "{G}{R/G}{G/W}"
    pt: [3, 3]
    types: "Legendary Creature — Druid Elf"
    abilities:
      - {Replacement: {on: {player: {Is: You}, verb: Creates}, rewrites: [{May: [[{OneOf: [[Cat, [{TokensBecome: [{Described: {abilities: [{Keyword: {name: Haste}}], colors: G, pt: [2, 2], types: "Creature — Cat"}}]}]], [Dog, [{TokensBecome: [{Described: {abilities: [{Keyword: {name: Vigilance}}], colors: G, pt: [3, 1], types: "Creature — Dog"}}]}]]]}], []]}], scope: Battlefield}}
---
name: "Join the Maestros"
layout: Normal
color_identity: B
faces:
  - name: "Join the Maestros"
    cost: "{4}{B}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Casualty, number: {N: 2}}}
      - {Spell: {effect: {Create: [{Described: {colors: B, pt: [4, 3], subtype_order: [Ogre, Warrior], types: "Creature — Ogre Warrior"}}, {N: 1}, []]}}}
---
name: "Jor Kadeen, the Prevailer"
layout: Normal
color_identity: WR
faces:
  - name: "Jor Kadeen, the Prevailer"
    cost: "{3}{W}{R}"
    pt: [5, 4]
    types: "Legendary Creature — Human Warrior"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 3}, {N: 0}]}], condition: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, AtLeast, {N: 3}]}, scope: Battlefield}}
---
name: "Joraga Auxiliary"
layout: Normal
color_identity: WG
faces:
  - name: "Joraga Auxiliary"
    cost: "{1}{W}{G}"
    pt: [2, 3]
    types: "Creature — Ally Elf Soldier"
    abilities:
      - {Activated: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}]}, costs: [{Mana: "{4}{W}{G}"}]}}
---
name: "Josu Vess, Lich Knight"
layout: Normal
color_identity: B
faces:
  - name: "Josu Vess, Lich Knight"
    cost: "{2}{B}{B}"
    pt: [4, 5]
    types: "Legendary Creature — Knight Zombie"
    abilities:
      - {Keyword: {costs: [{Mana: "{5}{B}"}], name: Kicker}}
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Menace}}], colors: B, pt: [2, 2], subtype_order: [Zombie, Knight], types: "Creature — Knight Zombie"}}, {N: 8}, []]}}, intervening: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Journey to Nowhere"
layout: Normal
color_identity: W
faces:
  - name: "Journey to Nowhere"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Move: [ExiledWithThis, {Battlefield: [UnderOwner]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Juggernaut"
layout: Normal
faces:
  - name: "Juggernaut"
    cost: "{4}"
    pt: [5, 3]
    types: "Artifact Creature — Juggernaut"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {MustAttack: Any}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{Rule: {CantBeBlockedBy: {And: [{In: Battlefield}, {Type: Wall}]}}}], scope: Battlefield}}
---
name: "Juju Bubble"
layout: Normal
faces:
  - name: "Juju Bubble"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Keyword: {costs: [{Mana: "{1}"}], name: CumulativeUpkeep}}
      - {Triggered: {body: {effect: {Sacrifice: This}}, on: [{player: {Is: You}, subject: Card, verb: Casts}, {player: {Is: You}, subject: Card, verb: PlaysLand}], per: Event}}
      - {Activated: {body: {effect: {GainLife: {N: 1}}}, costs: [{Mana: "{2}"}]}}
---
name: "Jump"
layout: Normal
color_identity: U
faces:
  - name: "Jump"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Flying}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Jungleborn Pioneer"
layout: Normal
color_identity: G
faces:
  - name: "Jungleborn Pioneer"
    cost: "{2}{G}"
    pt: [2, 2]
    types: "Creature — Merfolk Scout"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Hexproof}}], colors: U, pt: [1, 1], types: "Creature — Merfolk"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Juniper Order Rootweaver"
layout: Normal
color_identity: WG
faces:
  - name: "Juniper Order Rootweaver"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Druid Human"
    abilities:
      - {Keyword: {costs: [{Mana: "{G}"}], name: Kicker}}
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, intervening: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Juri, Master of the Revue"
layout: Normal
color_identity: BR
faces:
  - name: "Juri, Master of the Revue"
    cost: "{B}{R}"
    pt: [1, 1]
    types: "Legendary Creature — Human Shaman"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{player: {Is: You}, subject: {In: Battlefield}, verb: Sacrifices}], per: Event}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {Power: This}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Jushi Apprentice // Tomoya the Revealer"
layout: Flip
color_identity: U
faces:
  - name: "Jushi Apprentice"
    cost: "{1}{U}"
    pt: [1, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 1}}, {If: [{Compare: [{Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}, AtLeast, {N: 9}]}, {Flip: This}, Nothing]}]}}, costs: [{Mana: "{2}{U}"}, Tap]}}
  - name: "Tomoya the Revealer"
    pt: [2, 3]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {By: [{Target: 0}, {Draw: {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Mana: "{3}{U}{U}"}, Tap]}}
---
name: "Juzám Djinn"
layout: Normal
color_identity: B
faces:
  - name: "Juzám Djinn"
    cost: "{2}{B}{B}"
    pt: [5, 5]
    types: "Creature — Djinn"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, You, {N: 1}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
