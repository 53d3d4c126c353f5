---
name: "Oak Street Innkeeper"
layout: Normal
color_identity: G
faces:
  - name: "Oak Street Innkeeper"
    cost: "{2}{G}"
    pt: [1, 2]
    types: "Creature — Elf"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Tapped}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Hexproof}}}], condition: {Not: {TurnOf: You}}, scope: Battlefield}}
---
name: "Oaken Brawler"
layout: Normal
color_identity: W
faces:
  - name: "Oaken Brawler"
    cost: "{3}{W}"
    pt: [2, 4]
    types: "Creature — Treefolk Warrior"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: Opponent}}}}]}, {Bind: [1, {Reveal: {Top: [{Union: [You, {Var: 0}]}, {N: 1}]}}]}, {Bind: [2, {Measure: {Sum: [{ManaValue: {Matching: [{Var: 1}, {OwnedBy: You}]}}, {Count: {Matching: [{Var: 1}, {OwnedBy: You}]}}]}}]}, {Bind: [3, {Measure: {Sum: [{ManaValue: {Matching: [{Var: 1}, {OwnedBy: {Var: 0}}]}}, {Count: {Matching: [{Var: 1}, {OwnedBy: {Var: 0}}]}}]}}]}, {By: [{Union: [You, {Var: 0}]}, {Move: [{Matching: [{Var: 1}, {OwnedBy: Actor}]}, {Library: TopOrBottom}]}]}, {If: [{Compare: [{Var: 2}, Greater, {Var: 3}]}, {PutCounters: [This, "+1/+1", {N: 1}]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Ob Nixilis of the Black Oath"
layout: Normal
color_identity: B
faces:
  - name: "Ob Nixilis of the Black Oath"
    cost: "{3}{B}{B}"
    loyalty: 3
    types: "Legendary Planeswalker — Nixilis"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{By: [{All: Opponent}, {Bind: [0, {LoseLife: {N: 1}}]}]}, {GainLife: {Var: 0}}]}}, costs: [{Loyalty: {N: 2}}]}}
      - {Activated: {body: {effect: {Sequence: [{Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: B, pt: [5, 5], types: "Creature — Demon"}}, {N: 1}, []]}, {LoseLife: {N: 2}}]}}, costs: [{Loyalty: {N: -2}}]}}
      - {Activated: {body: {effect: {Emblem: [{Activated: {body: {effect: {Sequence: [{Bind: [0, {Measure: {Power: {Paid: Sacrifice}}}]}, {GainLife: {Var: 0}}, {Draw: {Var: 0}}]}}, costs: [{Mana: "{1}{B}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}]}}, costs: [{Loyalty: {N: -8}}]}}
---
name: "Ob Nixilis, the Hate-Twisted"
layout: Normal
color_identity: B
faces:
  - name: "Ob Nixilis, the Hate-Twisted"
    cost: "{3}{B}{B}"
    loyalty: 5
    types: "Legendary Planeswalker — Nixilis"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Event: Player}, {N: 1}]}}, on: [{player: Opponent, subject: Card, verb: Draws}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Destroy: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {Draw: {N: 2}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Loyalty: {N: -2}}]}}
---
name: "Ob Nixilis, Unshackled"
layout: Normal
color_identity: B
faces:
  - name: "Ob Nixilis, Unshackled"
    cost: "{4}{B}{B}"
    pt: [4, 4]
    types: "Legendary Creature — Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {By: [{Event: Player}, {Sequence: [{Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}, {LoseLife: {N: 10}}]}]}}, on: [{player: Opponent, verb: Searches}], per: Event, provided: {Matches: [{Event: Subject}, {Is: {Event: Player}}]}}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Obeka, Splitter of Seconds"
layout: Normal
color_identity: UBR
faces:
  - name: "Obeka, Splitter of Seconds"
    cost: "{1}{U}{B}{R}"
    pt: [2, 5]
    types: "Legendary Creature — Ogre Warlock"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Repeat: [Event, ExtraUpkeep]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Oblivion Ring"
layout: Normal
color_identity: W
faces:
  - name: "Oblivion Ring"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Move: [ExiledWithThis, {Battlefield: [UnderOwner]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Obstinate Familiar"
layout: Normal
color_identity: R
faces:
  - name: "Obstinate Familiar"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Lizard"
    abilities:
      - {Replacement: {on: {player: {Is: You}, verb: Draws}, rewrites: [{May: [[{Instead: Nothing}], []]}], scope: Battlefield}}
---
name: "Obyra's Attendants // Desperate Parry"
layout: Adventure
color_identity: U
faces:
  - name: "Obyra's Attendants"
    cost: "{4}{U}"
    pt: [3, 4]
    types: "Creature — Faerie Wizard"
    abilities:
      - {Keyword: {name: Flying}}
  - name: "Desperate Parry"
    cost: "{1}{U}"
    types: "Instant — Adventure"
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: -4}, {N: 0}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Obyra, Dreaming Duelist"
layout: Normal
color_identity: UB
faces:
  - name: "Obyra, Dreaming Duelist"
    cost: "{U}{B}"
    pt: [2, 2]
    types: "Legendary Creature — Faerie Warrior"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Faerie}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Octomancer"
layout: Normal
color_identity: UG
faces:
  - name: "Octomancer"
    cost: "{3}{U}{G}"
    pt: [3, 3]
    types: "Creature — Druid Frog"
    abilities:
      - {Keyword: {name: Gift, quality: {Named: octopus}}}
      - {Triggered: {body: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, Token, {Type: Creature}, {ThisTurn: [Subject, {verb: {Moves: {to: Battlefield}}}]}]}}]}, on: [{verb: {Begins: End}}], per: Event}}
---
name: "Odious Trow"
layout: Normal
color_identity: BG
faces:
  - name: "Odious Trow"
    cost: "{B/G}"
    pt: [1, 1]
    types: "Creature — Troll"
    abilities:
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{1}{B/G}"}]}}
---
name: "Ogre Chitterlord"
layout: Normal
color_identity: R
faces:
  - name: "Ogre Chitterlord"
    cost: "{4}{R}{R}"
    pt: [6, 5]
    types: "Creature — Ogre Warrior"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Sequence: [{Create: [{Described: {abilities: [{Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}], colors: B, pt: [1, 1], types: "Creature — Rat"}}, {N: 2}, []]}, {If: [{Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Rat}, {ControlledBy: You}]}}}, AtLeast, {N: 5}]}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Rat}, {ControlledBy: You}]}}, [{Boost: [{N: 2}, {N: 0}]}], EndOfTurn]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Ogre Resister"
layout: Normal
color_identity: R
faces:
  - name: "Ogre Resister"
    cost: "{2}{R}{R}"
    pt: [4, 3]
    types: "Creature — Ogre"
---
name: "Ogre Slumlord"
layout: Normal
color_identity: B
faces:
  - name: "Ogre Slumlord"
    cost: "{3}{B}{B}"
    pt: [3, 3]
    types: "Creature — Ogre Rogue"
    abilities:
      - {Triggered: {body: {effect: {May: {Create: [{Described: {colors: B, pt: [1, 1], types: "Creature — Rat"}}, {N: 1}, []]}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Rat}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Deathtouch}}}], scope: Battlefield}}
---
name: "Ohran Frostfang"
layout: Normal
color_identity: G
faces:
  - name: "Ohran Frostfang"
    cost: "{3}{G}{G}"
    pt: [2, 6]
    types: "Snow Creature — Snake"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Deathtouch}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{other: Player, subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Damages: Combat}}], per: Event}}
---
name: "Ojer Taq, Deepest Foundation // Temple of Civilization"
layout: Transform
color_identity: W
faces:
  - name: "Ojer Taq, Deepest Foundation"
    cost: "{4}{W}{W}"
    pt: [6, 6]
    types: "Legendary Creature — God"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Replacement: {on: {player: {Is: You}, subject: {Type: Creature}, verb: Creates}, rewrites: [{MultiplyTokens: 3}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Move: [This, {Battlefield: [Tapped, Transformed, UnderOwner]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
  - name: "Temple of Civilization"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Transform: This}}, costs: [{Mana: "{2}{W}"}, Tap], limits: [{If: {Compare: [{SubjectsThisTurn: {player: {Is: You}, subject: {Type: Creature}, verb: Attacks}}, AtLeast, {N: 3}]}}, Sorcery]}}
---
name: "Oketra's Monument"
layout: Normal
faces:
  - name: "Oketra's Monument"
    cost: "{3}"
    types: "Legendary Artifact"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Creature}, {Color: White}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Vigilance}}], colors: W, pt: [1, 1], types: "Creature — Warrior"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}}
---
name: "Oko, Thief of Crowns"
layout: Normal
color_identity: UG
faces:
  - name: "Oko, Thief of Crowns"
    cost: "{1}{U}{G}"
    loyalty: 4
    types: "Legendary Planeswalker — Oko"
    abilities:
      - {Activated: {body: {effect: {Create: [{Predefined: Food}, {N: 1}, []]}}, costs: [{Loyalty: {N: 2}}]}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [LoseAllAbilities, {SetTypes: "Creature — Elk"}, {SetColors: G}, {SetPower: {N: 3}}, {SetToughness: {N: 3}}], Forever]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {ExchangeControl: [{Target: 0}, {Target: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}, {Power: [AtMost, {N: 3}]}]}}]}, costs: [{Loyalty: {N: -5}}]}}
---
name: "Okoye, Dora Milaje Leader"
layout: Normal
color_identity: W
faces:
  - name: "Okoye, Dora Milaje Leader"
    cost: "{3}{W}"
    pt: [3, 2]
    types: "Legendary Creature — Hero Human Warrior"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, {N: 2}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, Token, {Type: Creature}, {Status: Attacking}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: FirstStrike}}}], scope: Battlefield}}
---
name: "Olivia Voldaren"
layout: Normal
color_identity: BR
faces:
  - name: "Olivia Voldaren"
    cost: "{2}{B}{R}"
    pt: [3, 3]
    types: "Legendary Creature — Vampire"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 1}]}, {Apply: [{Target: 0}, [{AddTypes: Vampire}], Forever]}, {PutCounters: [This, "+1/+1", {N: 1}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}]}, costs: [{Mana: "{1}{R}"}]}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Control: Actor}], {While: {Matches: [This, {And: [Present, {In: Battlefield}, {ControlledBy: You}]}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Vampire}]}}]}, costs: [{Mana: "{3}{B}{B}"}]}}
---
name: "Omega Myr"
layout: Normal
faces:
  - name: "Omega Myr"
    cost: "{2}"
    pt: [1, 2]
    types: "Artifact Creature — Myr"
---
name: "Ominous Seas"
layout: Normal
color_identity: U
faces:
  - name: "Ominous Seas"
    cost: "{1}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, foreshadow, {N: 1}]}}, on: [{player: {Is: You}, subject: Card, verb: Draws}], per: Event}}
      - {Activated: {body: {effect: {Create: [{Described: {colors: U, pt: [8, 8], types: "Creature — Kraken"}}, {N: 1}, []]}}, costs: [{RemoveCounters: [This, foreshadow, {N: 8}]}]}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling}}
---
name: "Omnath, Locus of Rage"
layout: Normal
color_identity: RG
faces:
  - name: "Omnath, Locus of Rage"
    cost: "{3}{R}{R}{G}{G}"
    pt: [5, 5]
    types: "Legendary Creature — Elemental"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: RG, pt: [5, 5], types: "Creature — Elemental"}}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Elemental}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Omni-Changeling"
layout: Normal
color_identity: U
faces:
  - name: "Omni-Changeling"
    cost: "{3}{U}{U}"
    pt: [0, 0]
    types: "Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Keyword: {name: Convoke}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Creature}, {In: Battlefield}]}, [{Gain: {Keyword: {name: Changeling}}}], []]}], scope: Battlefield}}
---
name: "Omniscience"
layout: Normal
color_identity: U
faces:
  - name: "Omniscience"
    cost: "{7}{U}{U}{U}"
    types: Enchantment
    abilities:
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{In: Hand}, {OwnedBy: You}]}, {instead: {}, spells_only: true}]}}], scope: Battlefield}}
---
name: "One with Nothing"
layout: Normal
color_identity: B
faces:
  - name: "One with Nothing"
    cost: "{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Discard: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}}
---
name: "One with the Stars"
layout: Normal
color_identity: U
faces:
  - name: "One with the Stars"
    cost: "{3}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Enchantment}]}]}}}
      - {Static: {affects: Attached, changes: [{SetTypes: Enchantment}], scope: Battlefield}}
---
name: "Opalescence"
layout: Normal
color_identity: W
faces:
  - name: "Opalescence"
    cost: "{2}{W}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Enchantment}, {Not: {Type: Aura}}, {Not: {Is: This}}]}}, changes: [{AddTypes: Creature}, {SetPower: {ManaValue: Each}}, {SetToughness: {ManaValue: Each}}], scope: Battlefield}}
---
name: "Ophidian Eye"
layout: Normal
color_identity: U
faces:
  - name: "Ophidian Eye"
    cost: "{2}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{other: Opponent, subject: {Is: Attached}, verb: {Damages: null}}], per: Event}}
---
name: "Ophiomancer"
layout: Normal
color_identity: B
faces:
  - name: "Ophiomancer"
    cost: "{2}{B}"
    pt: [2, 2]
    types: "Creature — Human Shaman"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Deathtouch}}], colors: B, pt: [1, 1], types: "Creature — Snake"}}, {N: 1}, []]}}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Snake}, {ControlledBy: You}]}}}, Equal, {N: 0}]}, on: [{verb: {Begins: Upkeep}}], per: Event}}
---
name: "Opposition"
layout: Normal
color_identity: U
faces:
  - name: "Opposition"
    cost: "{2}{U}{U}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}, {Type: Land}]}]}}]}, costs: [{With: [Tap, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}, {ControlledBy: You}]}}}}]}]}}
---
name: "Opt"
layout: Normal
color_identity: U
faces:
  - name: "Opt"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Scry: {N: 1}}, {Draw: {N: 1}}]}}}
---
name: "Oracle of Nectars"
layout: Normal
color_identity: WG
faces:
  - name: "Oracle of Nectars"
    cost: "{2}{G/W}"
    pt: [2, 2]
    types: "Creature — Cleric Elf"
    abilities:
      - {Activated: {body: {effect: {GainLife: X}}, costs: [{Mana: "{X}"}, Tap]}}
---
name: "Oran-Rief, the Vastwood"
layout: Normal
color_identity: G
faces:
  - name: "Oran-Rief, the Vastwood"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Color: Green}, {ThisTurn: [Subject, {verb: {Moves: {to: Battlefield}}}]}]}}, "+1/+1", {N: 1}]}}, costs: [Tap]}}
---
name: "Orb of Dreams"
layout: Normal
faces:
  - name: "Orb of Dreams"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {In: Battlefield}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Orcish Bowmasters"
layout: Normal
color_identity: B
faces:
  - name: "Orcish Bowmasters"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Archer Orc"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 1}]}, {If: [{Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Army}, {Type: Creature}, {ControlledBy: Actor}]}}}}, {Create: [{Described: {colors: B, pt: [0, 0], types: "Creature — Army Orc"}}, {N: 1}, []]}, Nothing]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Army}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, {PutCounters: [{Var: 1}, "+1/+1", {N: 1}]}, {If: [{Matches: [{Var: 1}, {Not: {Type: Orc}}]}, {Apply: [{Var: 1}, [{AddTypes: Orc}], Forever]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 1}]}, {If: [{Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Army}, {Type: Creature}, {ControlledBy: Actor}]}}}}, {Create: [{Described: {colors: B, pt: [0, 0], types: "Creature — Army Orc"}}, {N: 1}, []]}, Nothing]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Army}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, {PutCounters: [{Var: 1}, "+1/+1", {N: 1}]}, {If: [{Matches: [{Var: 1}, {Not: {Type: Orc}}]}, {Apply: [{Var: 1}, [{AddTypes: Orc}], Forever]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{player: Opponent, subject: Card, verb: Draws}], per: Event, provided: {Not: FirstDrawOfDrawStep}}}
---
name: "Orcish Oriflamme"
layout: Normal
color_identity: R
faces:
  - name: "Orcish Oriflamme"
    cost: "{3}{R}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 0}]}], scope: Battlefield}}
---
name: "Order of Sacred Dusk"
layout: Normal
color_identity: WB
faces:
  - name: "Order of Sacred Dusk"
    cost: "{6}{W}{B}"
    pt: [5, 5]
    types: "Creature — Knight Vampire"
    abilities:
      - {Keyword: {name: Convoke}}
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Lifelink}}
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Exalted}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Vampire}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Exalted}}}], scope: Battlefield}}
---
name: "Order of the White Shield"
layout: Normal
color_identity: W
faces:
  - name: "Order of the White Shield"
    cost: "{W}{W}"
    pt: [2, 1]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Protection, quality: {Color: Black}}}
      - {Activated: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: FirstStrike}}}], EndOfTurn]}}, costs: [{Mana: "{W}"}]}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{W}{W}"}]}}
---
name: "Oread of Mountain's Blaze"
layout: Normal
color_identity: R
faces:
  - name: "Oread of Mountain's Blaze"
    cost: "{1}{R}"
    pt: [1, 3]
    types: "Enchantment Creature — Nymph"
    abilities:
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{2}{R}"}, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Oreskos Swiftclaw"
layout: Normal
color_identity: W
faces:
  - name: "Oreskos Swiftclaw"
    cost: "{1}{W}"
    pt: [3, 1]
    types: "Creature — Cat Warrior"
---
name: "Orim's Thunder"
layout: Normal
color_identity: WR
faces:
  - name: "Orim's Thunder"
    cost: "{2}{W}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{R}"}], name: Kicker}}
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {Damage: [{Target: 0}, {Target: 1}, {ManaValue: {Target: 0}}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}, only_if: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}}]}}
---
name: "Ornithopter"
layout: Normal
faces:
  - name: "Ornithopter"
    cost: "{0}"
    pt: [0, 2]
    types: "Artifact Creature — Thopter"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Ornithopter of Paradise"
layout: Normal
faces:
  - name: "Ornithopter of Paradise"
    cost: "{2}"
    pt: [0, 2]
    types: "Artifact Creature — Thopter"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Otherworldly Journey"
layout: Normal
color_identity: W
faces:
  - name: "Otherworldly Journey"
    cost: "{1}{W}"
    types: "Instant — Arcane"
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Later: [{body: {effect: {Move: [{Target: 0}, {Battlefield: [UnderOwner, {Counters: ["+1/+1", {N: 1}]}]}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Oubliette"
layout: Normal
color_identity: B
faces:
  - name: "Oubliette"
    cost: "{1}{B}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {PhaseOutFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}, PhasingInTapped]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Outcaster Trailblazer"
layout: Normal
color_identity: G
faces:
  - name: "Outcaster Trailblazer"
    cost: "{2}{G}"
    pt: [4, 2]
    types: "Creature — Druid Human"
    abilities:
      - {Triggered: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Power: [AtLeast, {N: 4}]}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}{G}"}], name: Plot}}
---
name: "Outrider of Jhess"
layout: Normal
color_identity: U
faces:
  - name: "Outrider of Jhess"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Exalted}}
---
name: "Overgrown Estate"
layout: Normal
color_identity: WBG
faces:
  - name: "Overgrown Estate"
    cost: "{W}{B}{G}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {GainLife: {N: 3}}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}]}}
---
name: "Overgrown Tomb"
layout: Normal
color_identity: BG
faces:
  - name: "Overgrown Tomb"
    types: "Land — Forest Swamp"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{Life: {N: 2}}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
---
name: "Overlord of the Boilerbilges"
layout: Normal
color_identity: R
faces:
  - name: "Overlord of the Boilerbilges"
    cost: "{4}{R}{R}"
    pt: [5, 5]
    types: "Enchantment Creature — Avatar Horror"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{R}{R}"}], name: Impending, number: {N: 4}}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Overlord of the Mistmoors"
layout: Normal
color_identity: W
faces:
  - name: "Overlord of the Mistmoors"
    cost: "{5}{W}{W}"
    pt: [6, 6]
    types: "Enchantment Creature — Avatar Horror"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{W}{W}"}], name: Impending, number: {N: 4}}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [2, 1], types: "Creature — Insect"}}, {N: 2}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Overrule"
layout: Normal
color_identity: WU
faces:
  - name: "Overrule"
    cost: "{X}{W}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{ControllerOf: {Target: 0}}, {Bind: [1, {MayPay: [{Mana: "{X}"}]}]}]}, {If: [{Not: {Done: 1}}, {Counter: [{Target: 0}, null]}, Nothing]}, {GainLife: X}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Overrun"
layout: Normal
color_identity: G
faces:
  - name: "Overrun"
    cost: "{2}{G}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 3}, {N: 3}]}, {Gain: {Keyword: {name: Trample}}}], EndOfTurn]}}}
---
name: "Oversold Cemetery"
layout: Normal
color_identity: B
faces:
  - name: "Oversold Cemetery"
    cost: "{1}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, Hand]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, intervening: {Compare: [{Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}, AtLeast, {N: 4}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Overwhelming Stampede"
layout: Normal
color_identity: G
faces:
  - name: "Overwhelming Stampede"
    cost: "{3}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Trample}}}, {Boost: [{AtLeastZero: {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {Power: Each}]}}, {AtLeastZero: {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {Power: Each}]}}]}], EndOfTurn]}}}
---
name: "Owl Familiar"
layout: Normal
color_identity: U
faces:
  - name: "Owl Familiar"
    cost: "{1}{U}"
    pt: [1, 1]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Draw: {N: 1}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Owlin Shieldmage"
layout: Normal
color_identity: WB
faces:
  - name: "Owlin Shieldmage"
    cost: "{3}{W}{B}"
    pt: [3, 3]
    types: "Creature — Bird Warlock"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Life: {N: 3}}], name: Ward}}
