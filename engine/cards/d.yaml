---
name: "Dakmor Salvage"
layout: Normal
color_identity: B
faces:
  - name: "Dakmor Salvage"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Keyword: {name: Dredge, number: {N: 2}}}
---
name: "Dalkovan Packbeasts"
layout: Normal
color_identity: W
faces:
  - name: "Dalkovan Packbeasts"
    cost: "{2}{W}"
    pt: [0, 4]
    types: "Creature — Ox"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Mobilize, number: {N: 3}}}
---
name: "Damn"
layout: Normal
color_identity: WB
faces:
  - name: "Damn"
    cost: "{B}{B}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{W}{W}"}], name: Overload}}
      - {Spell: {effect: {If: [{Not: {Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}}, {DestroyWithoutRegeneration: {Target: 0}}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}, only_if: {And: [{Not: {Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}}]}}]}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Overload}}, AtLeast, {N: 1}]}, {DestroyWithoutRegeneration: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}, Nothing]}}}
---
name: "Damping Sphere"
layout: Normal
faces:
  - name: "Damping Sphere"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Replacement: {condition: {Compare: [Event, AtLeast, {N: 2}]}, on: {subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}, rewrites: [{ManaBecomes: "{C}"}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {ControlledBy: {All: Player}}]}, {More: ["{1}", {TimesThisTurn: {player: {Is: Each}, subject: {And: [Spell, {Not: {Is: This}}]}, verb: Casts}}]}]}}], scope: Battlefield}}
---
name: "Dandân"
layout: Normal
color_identity: U
faces:
  - name: "Dandân"
    cost: "{U}{U}"
    pt: [4, 1]
    types: "Creature — Fish"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantAttack: {Where: {Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: {ControllerOf: Each}}]}}}}}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sacrifice: This}}, per: Event, provided: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: You}]}}}, Equal, {N: 0}]}}}
---
name: "Daretti, Scrap Savant"
layout: Normal
color_identity: R
faces:
  - name: "Daretti, Scrap Savant"
    cost: "{3}{R}"
    loyalty: 3
    types: "Legendary Planeswalker — Daretti"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Discard: {Chosen: {chooser: Actor, count: {UpTo: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, {Draw: {Var: 0}}]}}, costs: [{Loyalty: {N: 2}}]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: Actor}]}}}}}]}, {If: [{Done: 0}, {Move: [{Target: 0}, {Battlefield: []}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Loyalty: {N: -2}}]}}
      - {Activated: {body: {effect: {Emblem: [{Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Event: Subject}}]}, {Later: [{body: {effect: {Move: [{Var: 0}, {Battlefield: []}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}}, on: [{subject: {And: [{OwnedBy: You}, {In: Battlefield}, {Type: Artifact}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}]}}, costs: [{Loyalty: {N: -10}}]}}
---
name: "Dark Confidant"
layout: Normal
color_identity: B
faces:
  - name: "Dark Confidant"
    cost: "{1}{B}"
    pt: [2, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Reveal: {Top: [You, {N: 1}]}}]}, {Move: [{Var: 0}, Hand]}, {LoseLife: {ManaValue: {Var: 0}}}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Dark Deal"
layout: Normal
color_identity: B
faces:
  - name: "Dark Deal"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{All: Player}, {Sequence: [{Bind: [0, {Discard: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}]}, {Draw: {Sum: [{Var: 0}, {N: -1}]}}]}]}}}
---
name: "Dark Depths"
layout: Normal
faces:
  - name: "Dark Depths"
    types: "Legendary Snow Land"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: [ice, {N: 10}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {RemoveCounters: [This, ice, {N: 1}]}}, costs: [{Mana: "{3}"}]}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Sacrifice: This}]}, {If: [{Done: 0}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}, {Keyword: {name: Indestructible}}], colors: B, name: "Marit Lage", pt: [20, 20], types: "Legendary Creature — Avatar"}}, {N: 1}, []]}, Nothing]}]}}, per: Event, provided: {Matches: [This, {Where: {Compare: [{Counters: [Each, ice]}, Equal, {N: 0}]}}]}}}
---
name: "Dark Ritual"
layout: Normal
color_identity: B
faces:
  - name: "Dark Ritual"
    cost: "{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {AddMana: {mana: {Listed: ["{B}{B}{B}"]}, times: {N: 1}}}}}
---
name: "Darkblast"
layout: Normal
color_identity: B
faces:
  - name: "Darkblast"
    cost: "{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: -1}, {N: -1}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Keyword: {name: Dredge, number: {N: 3}}}
---
name: "Darkest Hour"
layout: Normal
color_identity: B
faces:
  - name: "Darkest Hour"
    cost: "{B}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{SetColors: B}], scope: Battlefield}}
---
name: "Darksteel Citadel"
layout: Normal
faces:
  - name: "Darksteel Citadel"
    types: "Artifact Land"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Darksteel Colossus"
layout: Normal
faces:
  - name: "Darksteel Colossus"
    cost: "{11}"
    pt: [11, 11]
    types: "Artifact Creature — Golem"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Indestructible}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Graveyard}}}, rewrites: [{GoesTo: {Library: Shuffled}}, {Also: {Reveal: {Event: Subject}}}], scope: Everywhere}}
---
name: "Darksteel Garrison"
layout: Normal
faces:
  - name: "Darksteel Garrison"
    cost: "{2}"
    types: "Artifact — Fortification"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: Attached}, verb: Taps}], per: Event}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Fortify}}
---
name: "Darksteel Ingot"
layout: Normal
faces:
  - name: "Darksteel Ingot"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Darksteel Mutation"
layout: Normal
color_identity: W
faces:
  - name: "Darksteel Mutation"
    cost: "{1}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [LoseAllAbilities, {SetTypes: "Artifact Creature"}, {SetTypes: Insect}, {SetPower: {N: 0}}, {SetToughness: {N: 1}}, {Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}
---
name: "Darksteel Myr"
layout: Normal
faces:
  - name: "Darksteel Myr"
    cost: "{3}"
    pt: [0, 1]
    types: "Artifact Creature — Myr"
    abilities:
      - {Keyword: {name: Indestructible}}
---
name: "Darksteel Sentinel"
layout: Normal
faces:
  - name: "Darksteel Sentinel"
    cost: "{6}"
    pt: [3, 3]
    types: "Artifact Creature — Golem"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Indestructible}}
---
name: "Daunting Defender"
layout: Normal
color_identity: W
faces:
  - name: "Daunting Defender"
    cost: "{4}{W}"
    pt: [3, 3]
    types: "Creature — Cleric Human"
    abilities:
      - {Replacement: {on: {other: {And: [{In: Battlefield}, {Type: Cleric}, {Type: Creature}, {ControlledBy: You}]}, verb: {Damages: null}}, rewrites: [{Prevent: {N: 1}}], scope: Battlefield}}
---
name: "Dauthi Marauder"
layout: Normal
color_identity: B
faces:
  - name: "Dauthi Marauder"
    cost: "{2}{B}"
    pt: [3, 1]
    types: "Creature — Dauthi Minion"
    abilities:
      - {Keyword: {name: Shadow}}
---
name: "Dauthi Slayer"
layout: Normal
color_identity: B
faces:
  - name: "Dauthi Slayer"
    cost: "{B}{B}"
    pt: [2, 2]
    types: "Creature — Dauthi Soldier"
    abilities:
      - {Keyword: {name: Shadow}}
      - {Static: {affects: This, changes: [{Rule: {MustAttack: Any}}], scope: Battlefield}}
---
name: "Dauthi Voidwalker"
layout: Normal
color_identity: B
faces:
  - name: "Dauthi Voidwalker"
    cost: "{B}{B}"
    pt: [3, 2]
    types: "Creature — Dauthi Rogue"
    abilities:
      - {Keyword: {name: Shadow}}
      - {Replacement: {on: {subject: {And: [Card, {OwnedBy: {All: Opponent}}]}, verb: {Moves: {to: Graveyard}}}, rewrites: [{GoesTo: {Exile: [{Counters: [void, {N: 1}]}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Exile}, {OwnedBy: {All: Opponent}}, {Where: {Compare: [{Counters: [Each, void]}, AtLeast, {N: 1}]}}]}}}}}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {instead: {}}]}}], EndOfTurn]}]}}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Dawnhart Wardens"
layout: Normal
color_identity: WG
faces:
  - name: "Dawnhart Wardens"
    cost: "{1}{W}{G}"
    pt: [3, 3]
    types: "Creature — Human Warlock"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, intervening: {Compare: [{Distinct: [Power, {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, AtLeast, {N: 3}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Dawnstrike Vanguard"
layout: Normal
color_identity: W
faces:
  - name: "Dawnstrike Vanguard"
    cost: "{5}{W}"
    pt: [4, 5]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}, "+1/+1", {N: 1}]}}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Tapped}, {ControlledBy: You}]}}}, AtLeast, {N: 2}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Daxos, Blessed by the Sun"
layout: Normal
color_identity: W
faces:
  - name: "Daxos, Blessed by the Sun"
    cost: "{W}{W}"
    pt: [2, 0]
    types: "Legendary Enchantment Creature — Demigod"
    abilities:
      - {Static: {affects: This, changes: [{SetToughness: {Devotion: W}}], scope: Defining}}
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}, {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Day of Destiny"
layout: Normal
color_identity: W
faces:
  - name: "Day of Destiny"
    cost: "{3}{W}"
    types: "Legendary Enchantment"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Type: Legendary}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}], scope: Battlefield}}
---
name: "Day of Judgment"
layout: Normal
color_identity: W
faces:
  - name: "Day of Judgment"
    cost: "{2}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}}
---
name: "Daze"
layout: Normal
color_identity: U
faces:
  - name: "Daze"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Return, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: You}]}}}}]}], kind: Alternative, label: Alternative}}
      - {Spell: {effect: {Sequence: [{By: [{ControllerOf: {Target: 0}}, {Bind: [1, {MayPay: [{Mana: "{1}"}]}]}]}, {If: [{Not: {Done: 1}}, {Counter: [{Target: 0}, null]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Dead Weight"
layout: Normal
color_identity: B
faces:
  - name: "Dead Weight"
    cost: "{B}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: -2}, {N: -2}]}], scope: Battlefield}}
---
name: "Deadeye Tracker"
layout: Normal
color_identity: B
faces:
  - name: "Deadeye Tracker"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Human Pirate"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {If: [{Exists: This}, {By: [{ControllerOf: This}, {Perform: [Explore, This, {Sequence: [{Bind: [1, {Reveal: {Top: [Actor, {N: 1}]}}]}, {If: [{Matches: [{Var: 1}, {Type: Land}]}, {Move: [{Var: 1}, Hand]}, {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {May: {Move: [{Var: 1}, Graveyard]}}]}]}]}]}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 2}}, filter: {And: [Card, {In: Graveyard}, {OwnedBy: {All: Opponent}}]}, grouping: OneGraveyard}]}, costs: [{Mana: "{1}{B}"}, Tap]}}
---
name: "Deadly Brew"
layout: Normal
color_identity: BG
faces:
  - name: "Deadly Brew"
    cost: "{B}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{All: Player}, {Bind: [0, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}, {ControlledBy: Actor}]}}}}}]}]}, {If: [{Compare: [{Count: {Matching: [{Var: 0}, {ControlledBy: You}]}}, AtLeast, {N: 1}]}, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, PermanentType, {In: Graveyard}, {OwnedBy: You}, {Not: {Is: {Var: 0}}}]}}}}, Hand]}}, Nothing]}]}}}
---
name: "Deadly Dispute"
layout: Normal
color_identity: B
faces:
  - name: "Deadly Dispute"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Sequence: [{Draw: {N: 2}}, {Create: [{Predefined: Treasure}, {N: 1}, []]}]}}}
---
name: "Deadly Insect"
layout: Normal
color_identity: G
faces:
  - name: "Deadly Insect"
    cost: "{4}{G}"
    pt: [6, 1]
    types: "Creature — Insect"
    abilities:
      - {Keyword: {name: Shroud}}
---
name: "Deadly Rollick"
layout: Normal
color_identity: B
faces:
  - name: "Deadly Rollick"
    cost: "{3}{B}"
    types: Instant
    abilities:
      - {Cost: {condition: {Exists: {All: {And: [{In: Battlefield}, Commander, {ControlledBy: You}]}}}, kind: Alternative, label: Alternative}}
      - {Spell: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Deafening Clarion"
layout: Normal
color_identity: WR
faces:
  - name: "Deafening Clarion"
    cost: "{1}{W}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Between: [1, 2]}, modes: [{body: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {N: 3}]}}}, {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Lifelink}}}], EndOfTurn]}}}], repeat: Distinct}}}
---
name: "Deafening Silence"
layout: Normal
color_identity: W
faces:
  - name: "Deafening Silence"
    cost: "{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellLimit: [{And: [Spell, {Not: {Type: Creature}}]}, 1]}}], scope: Battlefield}}
---
name: "Death Baron"
layout: Normal
color_identity: B
faces:
  - name: "Death Baron"
    cost: "{1}{B}{B}"
    pt: [2, 2]
    types: "Creature — Wizard Zombie"
    abilities:
      - {Static: {affects: {Union: [{All: {And: [{In: Battlefield}, {Type: Skeleton}, {ControlledBy: You}]}}, {All: {And: [{In: Battlefield}, {Type: Zombie}, {Not: {Is: This}}, {ControlledBy: You}]}}]}, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Deathtouch}}}], scope: Battlefield}}
---
name: "Deathreap Ritual"
layout: Normal
color_identity: BG
faces:
  - name: "Deathreap Ritual"
    cost: "{2}{B}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, intervening: {Compare: [{TimesThisTurn: {subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}}, AtLeast, {N: 1}]}, on: [{verb: {Begins: End}}], per: Event}}
---
name: "Deathrite Shaman"
layout: Normal
color_identity: BG
faces:
  - name: "Deathrite Shaman"
    cost: "{B/G}"
    pt: [1, 2]
    types: "Creature — Elf Shaman"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {In: Graveyard}]}}]}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {By: [{All: Opponent}, {LoseLife: {N: 2}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}]}}]}, costs: [{Mana: "{B}"}, Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {GainLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}]}}]}, costs: [{Mana: "{G}"}, Tap]}}
---
name: "Debt to the Kami"
layout: Normal
color_identity: B
faces:
  - name: "Debt to the Kami"
    cost: "{2}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {By: [{Target: 0}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {Target: 0}}]}}}}, {Exile: []}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}, {body: {effect: {By: [{Target: 0}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: {Target: 0}}]}}}}, {Exile: []}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}], repeat: Distinct}}}
---
name: "Debtors' Transport"
layout: Normal
color_identity: B
faces:
  - name: "Debtors' Transport"
    cost: "{5}{B}"
    pt: [5, 3]
    types: "Creature — Thrull"
    abilities:
      - {Keyword: {name: Afterlife, number: {N: 2}}}
---
name: "Decimate"
layout: Normal
color_identity: RG
faces:
  - name: "Decimate"
    cost: "{2}{R}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Destroy: {Union: [{Target: 0}, {Target: 1}, {Target: 2}, {Target: 3}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}}
---
name: "Decompose"
layout: Normal
color_identity: B
faces:
  - name: "Decompose"
    cost: "{1}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {UpTo: {N: 3}}, filter: {And: [Card, {In: Graveyard}]}, grouping: OneGraveyard}]}}
---
name: "Decree of Pain"
layout: Normal
color_identity: B
faces:
  - name: "Decree of Pain"
    cost: "{6}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {DestroyWithoutRegeneration: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}]}, {Draw: {Count: {Matching: [{Var: 0}, {Type: Creature}]}}}]}}}
      - {Keyword: {costs: [{Mana: "{3}{B}{B}"}], name: Cycling}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, [{Boost: [{N: -2}, {N: -2}]}], EndOfTurn]}}, on: [{player: {Is: You}, subject: {Is: This}, verb: {Performs: Cycle}}], per: Event}}
---
name: "Deep Goblin Skulltaker"
layout: Normal
color_identity: B
faces:
  - name: "Deep Goblin Skulltaker"
    cost: "{2}{B}"
    pt: [2, 2]
    types: "Creature — Goblin Warrior"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, intervening: {Compare: [{TimesThisTurn: {subject: {And: [Card, PermanentType, {OwnedBy: You}]}, verb: {Moves: {to: Graveyard}}}}, AtLeast, {N: 1}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Deep Water"
layout: Normal
color_identity: U
faces:
  - name: "Deep Water"
    cost: "{U}{U}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Replace: [{on: {player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{U}"}}], scope: Battlefield}, Unlimited, EndOfTurn]}}, costs: [{Mana: "{U}"}]}}
---
name: "Deepglow Skate"
layout: Normal
color_identity: U
faces:
  - name: "Deepglow Skate"
    cost: "{4}{U}"
    pt: [3, 3]
    types: "Creature — Fish"
    abilities:
      - {Triggered: {body: {effect: {ForEach: [{Target: 0}, {CopyCounters: [Each, Each]}]}, targets: [{count: {AtLeast: 0}, filter: {In: Battlefield}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Deeproot Warrior"
layout: Normal
color_identity: G
faces:
  - name: "Deeproot Warrior"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Merfolk Warrior"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, on: [{other: {Is: This}, verb: Blocks}], per: Other}}
---
name: "Defend the Hearth"
layout: Normal
color_identity: G
faces:
  - name: "Defend the Hearth"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Replace: [{on: {other: Player, verb: {Damages: Combat}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}}}
---
name: "Defenestrated Phantom"
layout: Normal
color_identity: W
faces:
  - name: "Defenestrated Phantom"
    cost: "{4}{W}{W}"
    pt: [4, 3]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{4}{W}"}], name: Disguise}}
---
name: "Defense of the Heart"
layout: Normal
color_identity: G
faces:
  - name: "Defense of the Heart"
    cost: "{3}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Sacrifice: This}, {Bind: [1, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Creature}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 1}, {Battlefield: []}]}, Shuffle]}}, intervening: {Exists: {All: {And: [Opponent, {Where: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Each}]}}}, AtLeast, {N: 3}]}}]}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Deflecting Palm"
layout: Normal
color_identity: WR
faces:
  - name: "Deflecting Palm"
    cost: "{W}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Union: [{All: {Or: [{In: Battlefield}, Spell]}}, {SourceOf: {All: {Or: [ActivatedAbility, TriggeredAbility]}}}]}, Any]}}}}]}, {Replace: [{on: {other: {Is: You}, subject: {Is: {Var: 0}}, verb: {Damages: null}}, rewrites: [{Prevent: null}, {Also: {By: [You, {If: [{Compare: [Event, AtLeast, {N: 1}]}, {Damage: [This, {ControllerOf: {Event: Subject}}, Event]}, Nothing]}]}}], scope: Battlefield}, Once, EndOfTurn]}]}}}
---
name: "Deflecting Swat"
layout: Normal
color_identity: R
faces:
  - name: "Deflecting Swat"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Cost: {condition: {Exists: {All: {And: [{In: Battlefield}, Commander, {ControlledBy: You}]}}}, kind: Alternative, label: Alternative}}
      - {Spell: {effect: {ChooseNewTargets: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Spell, {Or: [ActivatedAbility, TriggeredAbility]}]}}]}}
---
name: "Deflection"
layout: Normal
color_identity: U
faces:
  - name: "Deflection"
    cost: "{3}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {ChangeTarget: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, SingleTarget]}}]}}
---
name: "Defy Death"
layout: Normal
color_identity: W
faces:
  - name: "Defy Death"
    cost: "{3}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Move: [{Target: 0}, {Battlefield: []}]}]}, {If: [{Matches: [{Var: 0}, {Type: Angel}]}, {PutCounters: [{Var: 0}, "+1/+1", {N: 2}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Delayed Blast Fireball"
layout: Normal
color_identity: R
faces:
  - name: "Delayed Blast Fireball"
    cost: "{1}{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {If: [{Matches: [This, {WasCast: Exile}]}, {ForEach: [{All: Opponent}, {Damage: [This, {Union: [Each, {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Each}]}}]}, {N: 5}]}]}, {ForEach: [{All: Opponent}, {Damage: [This, {Union: [Each, {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Each}]}}]}, {N: 2}]}]}]}}}
      - {Keyword: {costs: [{Mana: "{4}{R}{R}"}], name: Foretell}}
---
name: "Delighted Halfling"
layout: Normal
color_identity: G
faces:
  - name: "Delighted Halfling"
    cost: "{G}"
    pt: [1, 2]
    types: "Creature — Citizen Halfling"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, only_for: {spell_gains: [{Rule: CantBeCountered}], spells: {And: [Spell, {Type: Legendary}]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Delver of Secrets // Insectile Aberration"
layout: Transform
color_identity: U
faces:
  - name: "Delver of Secrets"
    cost: "{U}"
    pt: [1, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 1}]}}]}, {May: {Bind: [2, {Reveal: {Var: 0}}]}}, {If: [{Compare: [{Count: {Matching: [{Var: 2}, {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}]}]}}, AtLeast, {N: 1}]}, {Transform: This}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
  - name: "Insectile Aberration"
    colors: U
    pt: [3, 2]
    types: "Creature — Human Insect"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Demilich"
layout: Normal
color_identity: U
faces:
  - name: "Demilich"
    cost: "{U}{U}{U}{U}"
    pt: [4, 3]
    types: "Creature — Skeleton Wizard"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{U}", {TimesThisTurn: {player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}}]}}}], scope: Everywhere}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Bind: [1, {CopyCard: {Target: 0}}]}, {MayCast: [{Var: 1}, {AtLeast: 0}, {spells_only: true}]}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Cost: {costs: [{With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 4}}, from: {All: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}}}]}], kind: {AdditionalFrom: Graveyard}, label: Additional}}
---
name: "Demon Bolt"
layout: Normal
color_identity: R
faces:
  - name: "Demon Bolt"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}}]}}
      - {Keyword: {costs: [{Mana: "{R}"}], name: Foretell}}
---
name: "Demonic Gifts"
layout: Normal
color_identity: B
faces:
  - name: "Demonic Gifts"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Triggered: {body: {effect: {Move: [This, {Battlefield: [UnderOwner]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Demonic Pact"
layout: Normal
color_identity: B
faces:
  - name: "Demonic Pact"
    cost: "{2}{B}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 4}]}, {GainLife: {N: 4}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}, {body: {effect: {By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}, {body: {effect: {Draw: {N: 2}}}}, {body: {effect: LoseGame}}], repeat: OnceEver}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Demonic Ruckus"
layout: Normal
color_identity: R
faces:
  - name: "Demonic Ruckus"
    cost: "{1}{R}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Menace}}}, {Gain: {Keyword: {name: Trample}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{R}"}], name: Plot}}
---
name: "Demonic Tutor"
layout: Normal
color_identity: B
faces:
  - name: "Demonic Tutor"
    cost: "{1}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, Hand]}, Shuffle]}}}
---
name: "Deploy to the Front"
layout: Normal
color_identity: W
faces:
  - name: "Deploy to the Front"
    cost: "{5}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, {Count: {All: {And: [{Type: Creature}, {In: Battlefield}]}}}, []]}}}
---
name: "Depressurize"
layout: Normal
color_identity: B
faces:
  - name: "Depressurize"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: -3}, {N: 0}]}], EndOfTurn]}, {If: [{Compare: [{Power: {Target: 0}}, AtMost, {N: 0}]}, {Destroy: {Target: 0}}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Dermoplasm"
layout: Normal
color_identity: U
faces:
  - name: "Dermoplasm"
    cost: "{2}{U}"
    pt: [1, 1]
    types: "Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{2}{U}{U}"}], name: Morph}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {Keyword: Morph}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: []}]}}]}, {If: [{Done: 0}, {Move: [This, Hand]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Descendant of Soramaro"
layout: Normal
color_identity: U
faces:
  - name: "Descendant of Soramaro"
    cost: "{3}{U}"
    pt: [2, 3]
    types: "Creature — Human Wizard"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}]}}]}, {Move: [{Var: 0}, {Library: Top}]}]}}, costs: [{Mana: "{1}{U}"}]}}
---
name: "Desecrated Tomb"
layout: Normal
faces:
  - name: "Desecrated Tomb"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: B, pt: [1, 1], types: "Creature — Bat"}}, {N: 1}, []]}}, on: [{subject: {And: [{OwnedBy: You}, Card, {Type: Creature}]}, verb: {Moves: {from: Graveyard}}}], per: Batch}}
---
name: "Desert Drake"
layout: Normal
color_identity: R
faces:
  - name: "Desert Drake"
    cost: "{3}{R}"
    pt: [2, 2]
    types: "Creature — Drake"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Despark"
layout: Normal
color_identity: WB
faces:
  - name: "Despark"
    cost: "{W}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {ManaValue: [AtLeast, {N: 4}]}]}}]}}
---
name: "Desperate Ritual"
layout: Normal
color_identity: R
faces:
  - name: "Desperate Ritual"
    cost: "{1}{R}"
    types: "Instant — Arcane"
    abilities:
      - {Spell: {effect: {AddMana: {mana: {Listed: ["{R}{R}{R}"]}, times: {N: 1}}}}}
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Splice, quality: {Type: Arcane}}}
---
name: "Destined // Lead"
layout: Split
color_identity: BG
faces:
  - name: "Destined"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 0}]}, {Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
  - name: "Lead"
    cost: "{3}{G}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Aftermath}}
      - {Spell: {effect: {Apply: [{Target: 0}, [{Rule: {Lures: {And: [{In: Battlefield}, {Type: Creature}]}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Destiny Spinner"
layout: Normal
color_identity: G
faces:
  - name: "Destiny Spinner"
    cost: "{1}{G}"
    pt: [2, 3]
    types: "Enchantment Creature — Human"
    abilities:
      - {Static: {affects: {All: {And: [Spell, {Or: [{Type: Creature}, {Type: Enchantment}]}, {ControlledBy: You}]}}, changes: [{Rule: CantBeCountered}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{AddTypes: "Creature — Elemental"}, {SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}]}}}}, {SetToughness: {Count: {All: {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}]}}}}, {Gain: {Keyword: {name: Trample}}}, {Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}]}, costs: [{Mana: "{3}{G}"}]}}
---
name: "Desynchronization"
layout: Normal
color_identity: U
faces:
  - name: "Desynchronization"
    cost: "{2}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{All: {And: [{In: Battlefield}, {Not: {Type: Land}}, {Not: {Or: [{Type: Legendary}, {Type: Artifact}, {Type: Saga}]}}]}}, Hand]}}}
---
name: "Devoted Druid"
layout: Normal
color_identity: G
faces:
  - name: "Devoted Druid"
    cost: "{1}{G}"
    pt: [0, 2]
    types: "Creature — Druid Elf"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Untap: This}}, costs: [{PutCounters: [This, "-1/-1", {N: 1}]}]}}
---
name: "Devoted Retainer"
layout: Normal
color_identity: W
faces:
  - name: "Devoted Retainer"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Human Samurai"
    abilities:
      - {Keyword: {name: Bushido, number: {N: 1}}}
---
name: "Devouring Rage"
layout: Normal
color_identity: R
faces:
  - name: "Devouring Rage"
    cost: "{4}{R}"
    types: "Instant — Arcane"
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {AtLeast: 0}, from: {All: {And: [{In: Battlefield}, {Type: Spirit}]}}}}]}], kind: Optional, label: Additional}}
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 0}]}], EndOfTurn]}, {Repeat: [{Count: {Matching: [{Paid: Sacrifice}, {Type: Spirit}]}}, {Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 0}]}], EndOfTurn]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Diabolic Edict"
layout: Normal
color_identity: B
faces:
  - name: "Diabolic Edict"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Diabolic Intent"
layout: Normal
color_identity: B
faces:
  - name: "Diabolic Intent"
    cost: "{1}{B}"
    types: Sorcery
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, Hand]}, Shuffle]}}}
---
name: "Diabolic Machine"
layout: Normal
faces:
  - name: "Diabolic Machine"
    cost: "{7}"
    pt: [4, 4]
    types: "Artifact Creature — Construct"
    abilities:
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{3}"}]}}
---
name: "Dig Through Time"
layout: Normal
color_identity: U
faces:
  - name: "Dig Through Time"
    cost: "{6}{U}{U}"
    types: Instant
    abilities:
      - {Keyword: {name: Delve}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 7}]}}]}, {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {Matching: [{Var: 0}, Present]}}}, Hand]}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}]}]}, {Library: Bottom}]}]}}}
---
name: "Diminishing Returns"
layout: Normal
color_identity: U
faces:
  - name: "Diminishing Returns"
    cost: "{2}{U}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{All: Player}, {Move: [{All: {And: [Card, {Or: [{In: Hand}, {In: Graveyard}]}, {OwnedBy: Actor}]}}, {Library: Shuffled}]}]}, {Move: [{Top: [You, {N: 10}]}, {Exile: []}]}, {By: [{All: Player}, {Sequence: [{Bind: [2, {Choose: {Number: [{N: 0}, {N: 7}]}}]}, {Draw: {Var: 2}}]}]}]}}}
---
name: "Dimir Doppelganger"
layout: Normal
color_identity: UB
faces:
  - name: "Dimir Doppelganger"
    cost: "{1}{U}{B}"
    pt: [0, 2]
    types: "Creature — Shapeshifter"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {BecomeCopy: [This, {Target: 0}, [GainThisAbility], Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}]}}]}, costs: [{Mana: "{1}{U}{B}"}]}}
---
name: "Dimir Spybug"
layout: Normal
color_identity: UB
faces:
  - name: "Dimir Spybug"
    cost: "{U}{B}"
    pt: [1, 1]
    types: "Creature — Insect"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{player: {Is: You}, verb: {Performs: Surveil}}], per: Event}}
---
name: "Dingus Egg"
layout: Normal
faces:
  - name: "Dingus Egg"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {ControllerOf: {Event: Subject}}, {N: 2}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Diplomatic Relations"
layout: Normal
color_identity: G
faces:
  - name: "Diplomatic Relations"
    cost: "{2}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 0}]}, {Gain: {Keyword: {name: Vigilance}}}], EndOfTurn]}, {Damage: [{Target: 0}, {Target: 1}, {Power: {Target: 0}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}}
---
name: "Diregraf Colossus"
layout: Normal
color_identity: B
faces:
  - name: "Diregraf Colossus"
    cost: "{2}{B}"
    pt: [2, 2]
    types: "Creature — Giant Zombie"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {Count: {All: {And: [Card, {Type: Zombie}, {In: Graveyard}, {OwnedBy: You}]}}}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Zombie"}}, {N: 1}, [Tapped]]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Zombie}]}, verb: Casts}], per: Event}}
---
name: "Diregraf Ghoul"
layout: Normal
color_identity: B
faces:
  - name: "Diregraf Ghoul"
    cost: "{B}"
    pt: [2, 2]
    types: "Creature — Zombie"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Disallow"
layout: Normal
color_identity: U
faces:
  - name: "Disallow"
    cost: "{1}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Spell, ActivatedAbility, TriggeredAbility]}}]}}
---
name: "Discerning Financier"
layout: Normal
color_identity: W
faces:
  - name: "Discerning Financier"
    cost: "{2}{W}"
    pt: [2, 3]
    types: "Creature — Human Noble"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, intervening: {Exists: {All: {And: [Opponent, {Where: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Each}]}}}, Greater, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}]}}]}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Player, {Not: {Is: You}}]}}}}}]}, {By: [{Var: 0}, {Apply: [{Target: 0}, [{Control: Actor}], Forever]}]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Treasure}, {ControlledBy: You}]}}]}, costs: [{Mana: "{2}{W}"}]}}
---
name: "Disciple of Bolas"
layout: Normal
color_identity: B
faces:
  - name: "Disciple of Bolas"
    cost: "{3}{B}"
    pt: [2, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: Actor}]}}}}}]}, {Bind: [1, {Measure: {Power: {Var: 0}}}]}, {GainLife: {Var: 1}}, {Draw: {Var: 1}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Disciple of the Vault"
layout: Normal
color_identity: B
faces:
  - name: "Disciple of the Vault"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Triggered: {body: {effect: {May: {By: [{Target: 0}, {LoseLife: {N: 1}}]}}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Artifact}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Disembowel"
layout: Normal
color_identity: B
faces:
  - name: "Disembowel"
    cost: "{X}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ManaValue: [Equal, X]}]}}]}}
---
name: "Disenchant"
layout: Normal
color_identity: W
faces:
  - name: "Disenchant"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}}
---
name: "Disfigure"
layout: Normal
color_identity: B
faces:
  - name: "Disfigure"
    cost: "{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: -2}, {N: -2}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Dismantling Wave"
layout: Normal
color_identity: W
faces:
  - name: "Dismantling Wave"
    cost: "{2}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {UpTo: {Count: {All: Opponent}}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: {All: Opponent}}]}, grouping: OnePerPlayer}]}}
      - {Keyword: {costs: [{Mana: "{6}{W}{W}"}], name: Cycling}}
      - {Triggered: {body: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}}}, on: [{player: {Is: You}, subject: {Is: This}, verb: {Performs: Cycle}}], per: Event}}
---
name: "Dismember"
layout: Normal
color_identity: B
faces:
  - name: "Dismember"
    cost: "{1}{B/P}{B/P}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: -5}, {N: -5}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Dismiss"
layout: Normal
color_identity: U
faces:
  - name: "Dismiss"
    cost: "{2}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, null]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Disowned Ancestor"
layout: Normal
color_identity: B
faces:
  - name: "Disowned Ancestor"
    cost: "{B}"
    pt: [0, 4]
    types: "Creature — Spirit Warrior"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{B}"}], name: Outlast}}
---
name: "Dispatch"
layout: Normal
color_identity: W
faces:
  - name: "Dispatch"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Tap: {Target: 0}}, {If: [{Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, AtLeast, {N: 3}]}, {Move: [{Target: 0}, {Exile: []}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Displacer Kitten"
layout: Normal
color_identity: U
faces:
  - name: "Displacer Kitten"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Beast Cat"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Move: [{Target: 0}, {Battlefield: [UnderOwner]}]}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ControlledBy: You}]}}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Not: {Type: Creature}}]}, verb: Casts}], per: Event}}
---
name: "Dispossess"
layout: Normal
color_identity: B
faces:
  - name: "Dispossess"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Choose: {CardName: {And: [Card, {Type: Artifact}]}}}, {Bind: [1, {Search: {count: {AtLeast: 0}, filter: {And: [Card, ChosenName]}, of: {Target: 0}, zones: [Graveyard, Hand, Library]}}]}, {Move: [{Var: 1}, {Exile: []}]}, {By: [{Target: 0}, Shuffle]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}
---
name: "Disrupting Shoal"
layout: Normal
color_identity: U
faces:
  - name: "Disrupting Shoal"
    cost: "{X}{U}{U}"
    types: "Instant — Arcane"
    abilities:
      - {Cost: {costs: [{With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Color: Blue}, {ManaValue: [Equal, X]}, {In: Hand}, {OwnedBy: You}]}}}}]}], kind: Alternative, label: Alternative}}
      - {Spell: {effect: {If: [{Compare: [{ManaValue: {Target: 0}}, Equal, X]}, {Counter: [{Target: 0}, null]}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Distant Melody"
layout: Normal
color_identity: U
faces:
  - name: "Distant Melody"
    cost: "{3}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Choose: CreatureType}, {Draw: {Count: {All: {And: [{In: Battlefield}, {ControlledBy: You}, ChosenType]}}}}]}}}
---
name: "Divebomber Griffin"
layout: Normal
color_identity: W
faces:
  - name: "Divebomber Griffin"
    cost: "{3}{W}{W}"
    pt: [3, 2]
    types: "Creature — Griffin"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Or: [{Status: Attacking}, {Status: Blocking}]}]}}]}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Divergent Transformations"
layout: Normal
color_identity: R
faces:
  - name: "Divergent Transformations"
    cost: "{6}{R}"
    types: Instant
    abilities:
      - {Keyword: {name: Undaunted}}
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {ForEach: [{Target: 0}, {Sequence: [{By: [{ControllerOf: Each}, {Sequence: [{Bind: [1, {Reveal: {TopUntil: {And: [Card, {Type: Creature}]}}}]}, {Bind: [2, {Select: {Matching: [{Var: 1}, {And: [Card, {Type: Creature}]}]}}]}, {Move: [{Var: 2}, {Battlefield: []}]}]}]}, {By: [{ControllerOf: Each}, {Move: [{Matching: [{Var: 1}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, {Library: Shuffled}]}]}]}]}]}, targets: [{count: {Exactly: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Divination"
layout: Normal
color_identity: U
faces:
  - name: "Divination"
    cost: "{2}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Draw: {N: 2}}}}
---
name: "Divine Gambit"
layout: Normal
color_identity: W
faces:
  - name: "Divine Gambit"
    cost: "{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {By: [{ControllerOf: {Target: 0}}, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, PermanentType, {In: Hand}, {OwnedBy: {ControllerOf: {Target: 0}}}]}}}}, {Battlefield: []}]}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}, {Type: Enchantment}]}, {ControlledBy: {All: Opponent}}]}}]}}
---
name: "Divine Verdict"
layout: Normal
color_identity: W
faces:
  - name: "Divine Verdict"
    cost: "{3}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Or: [{Status: Attacking}, {Status: Blocking}]}]}}]}}
---
name: "Divine Visitation"
layout: Normal
color_identity: W
faces:
  - name: "Divine Visitation"
    cost: "{3}{W}{W}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {player: {Is: You}, subject: {Type: Creature}, verb: Creates}, rewrites: [{TokensBecome: [{Described: {abilities: [{Keyword: {name: Flying}}, {Keyword: {name: Vigilance}}], colors: W, pt: [4, 4], types: "Creature — Angel"}}]}], scope: Battlefield}}
---
name: "Diving Griffin"
layout: Normal
color_identity: W
faces:
  - name: "Diving Griffin"
    cost: "{1}{W}{W}"
    pt: [2, 2]
    types: "Creature — Griffin"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
---
name: "Djinn of Fool's Fall"
layout: Normal
color_identity: U
faces:
  - name: "Djinn of Fool's Fall"
    cost: "{4}{U}"
    pt: [4, 3]
    types: "Creature — Djinn"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{3}{U}"}], name: Plot}}
---
name: "Docent of Perfection // Final Iteration"
layout: Transform
color_identity: U
faces:
  - name: "Docent of Perfection"
    cost: "{3}{U}{U}"
    pt: [5, 4]
    types: "Creature — Horror Insect"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Create: [{Described: {colors: U, pt: [1, 1], subtype_order: [Human, Wizard], types: "Creature — Human Wizard"}}, {N: 1}, []]}, {If: [{Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Wizard}, {ControlledBy: You}]}}}, AtLeast, {N: 3}]}, {Transform: This}, Nothing]}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
  - name: "Final Iteration"
    pt: [6, 5]
    types: "Creature — Eldrazi Insect"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Wizard}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 1}]}, {Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: U, pt: [1, 1], subtype_order: [Human, Wizard], types: "Creature — Human Wizard"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Dockside Extortionist"
layout: Normal
color_identity: R
faces:
  - name: "Dockside Extortionist"
    cost: "{1}{R}"
    pt: [1, 2]
    types: "Creature — Goblin Pirate"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {Count: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: {All: Opponent}}]}}}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Dodgy Jalopy"
layout: Normal
color_identity: G
faces:
  - name: "Dodgy Jalopy"
    cost: "{2}{G}"
    pt: [0, 5]
    types: "Artifact — Vehicle"
    abilities:
      - {Keyword: {name: Trample}}
      - {Static: {affects: This, changes: [{SetPower: {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {ManaValue: Each}]}}], scope: Defining}}
      - {Keyword: {name: Crew, number: {N: 3}}}
      - {Keyword: {costs: [{Mana: "{2}{G}"}], name: Scavenge}}
---
name: "Dog Walker"
layout: Normal
color_identity: WR
faces:
  - name: "Dog Walker"
    cost: "{W}{R}"
    pt: [3, 1]
    types: "Creature — Citizen Human"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Keyword: {costs: [{Mana: "{R/W}{R/W}"}], name: Disguise}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Dog"}}, {N: 2}, [Tapped]]}}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Donate"
layout: Normal
color_identity: U
faces:
  - name: "Donate"
    cost: "{2}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {Apply: [{Target: 1}, [{Control: Actor}], Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {ControlledBy: You}]}}]}}
---
name: "Donatello, Rad Scientist"
layout: Normal
color_identity: U
faces:
  - name: "Donatello, Rad Scientist"
    cost: "{5}{U}"
    pt: [5, 6]
    types: "Legendary Creature — Mutant Ninja Turtle"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Triggered: {body: {effect: {Sequence: [{Tap: {Target: 0}}, {PutCounters: [{Target: 0}, stun, {N: 1}]}]}, targets: [{count: {UpTo: {N: 3}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Doom Blade"
layout: Normal
color_identity: B
faces:
  - name: "Doom Blade"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Color: Black}}]}}]}}
---
name: "Doom Whisperer"
layout: Normal
color_identity: B
faces:
  - name: "Doom Whisperer"
    cost: "{3}{B}{B}"
    pt: [6, 6]
    types: "Creature — Demon Nightmare"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Trample}}
      - {Activated: {body: {effect: {Surveil: {N: 2}}}, costs: [{Life: {N: 2}}]}}
---
name: "Doomed Dissenter"
layout: Normal
color_identity: B
faces:
  - name: "Doomed Dissenter"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Human"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Zombie"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Doomed Traveler"
layout: Normal
color_identity: W
faces:
  - name: "Doomed Traveler"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [1, 1], types: "Creature — Spirit"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Doomwake Giant"
layout: Normal
color_identity: B
faces:
  - name: "Doomwake Giant"
    cost: "{4}{B}"
    pt: [4, 6]
    types: "Enchantment Creature — Giant"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, [{Boost: [{N: -1}, {N: -1}]}], EndOfTurn]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Door of Destinies"
layout: Normal
faces:
  - name: "Door of Destinies"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {PutCounters: [This, charge, {N: 1}]}}, on: [{player: {Is: You}, subject: {And: [Spell, ChosenType]}, verb: Casts}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, ChosenType]}}, changes: [{Boost: [{Counters: [This, charge]}, {Counters: [This, charge]}]}], scope: Battlefield}}
---
name: "Door to Nothingness"
layout: Normal
color_identity: WUBRG
faces:
  - name: "Door to Nothingness"
    cost: "{5}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {By: [{Target: 0}, LoseGame]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [{Mana: "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Doran, the Siege Tower"
layout: Normal
color_identity: WBG
faces:
  - name: "Doran, the Siege Tower"
    cost: "{W}{B}{G}"
    pt: [0, 5]
    types: "Legendary Creature — Shaman Treefolk"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Rule: AssignsByToughness}], scope: Battlefield}}
---
name: "Double Major"
layout: Normal
color_identity: UG
faces:
  - name: "Double Major"
    cost: "{U}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Copy: {except: [{RemoveTypes: Legendary}], of: {Target: 0}, targets: Same, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Type: Creature}, {ControlledBy: You}]}}]}}
---
name: "Double Vision"
layout: Normal
color_identity: R
faces:
  - name: "Double Vision"
    cost: "{3}{R}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}, nth: 1, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Doubling Cube"
layout: Normal
faces:
  - name: "Doubling Cube"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: Unspent, times: {N: 1}}}}, costs: [{Mana: "{3}"}, Tap]}}
---
name: "Doubling Season"
layout: Normal
color_identity: G
faces:
  - name: "Doubling Season"
    cost: "{4}{G}"
    types: Enchantment
    abilities:
      - {Replacement: {condition: ByEffect, on: {player: {Is: You}, verb: Creates}, rewrites: [{MultiplyTokens: 2}], scope: Battlefield}}
      - {Replacement: {condition: ByEffect, on: {subject: {And: [{In: Battlefield}, {ControlledBy: You}]}, verb: {PutsCounters: null}}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
---
name: "Draconic Lore"
layout: Normal
color_identity: U
faces:
  - name: "Draconic Lore"
    cost: "{5}{U}"
    types: Instant
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{2}", {N: 1}]}}}], condition: {Exists: {All: {And: [{In: Battlefield}, {Type: Dragon}, {ControlledBy: You}]}}}, scope: Everywhere}}
      - {Spell: {effect: {Draw: {N: 3}}}}
---
name: "Dragon Fodder"
layout: Normal
color_identity: R
faces:
  - name: "Dragon Fodder"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Goblin"}}, {N: 2}, []]}}}
---
name: "Dragon Hatchling"
layout: Normal
color_identity: R
faces:
  - name: "Dragon Hatchling"
    cost: "{1}{R}"
    pt: [0, 1]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{R}"}]}}
---
name: "Dragon Mask"
layout: Normal
faces:
  - name: "Dragon Mask"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}, {Later: [{body: {effect: {Move: [{Target: 0}, Hand]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Mana: "{3}"}, Tap]}}
---
name: "Dragon Tempest"
layout: Normal
color_identity: R
faces:
  - name: "Dragon Tempest"
    cost: "{1}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Apply: [{Event: Subject}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Keyword: Flying}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Damage: [{Event: Subject}, {Target: 0}, {Count: {All: {And: [{In: Battlefield}, {Type: Dragon}, {ControlledBy: You}]}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Dragon}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Dragon Whisperer"
layout: Normal
color_identity: R
faces:
  - name: "Dragon Whisperer"
    cost: "{R}{R}"
    pt: [2, 2]
    types: "Creature — Human Shaman"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: Flying}}}], EndOfTurn]}}, costs: [{Mana: "{R}"}]}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{1}{R}"}]}}
      - {Activated: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: R, pt: [4, 4], types: "Creature — Dragon"}}, {N: 1}, []]}}, costs: [{Mana: "{4}{R}{R}"}], limits: [{If: {Compare: [{Power: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}, AtLeast, {N: 8}]}}]}}
---
name: "Dragon's Rage Channeler"
layout: Normal
color_identity: R
faces:
  - name: "Dragon's Rage Channeler"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Human Shaman"
    abilities:
      - {Triggered: {body: {effect: {Surveil: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Not: {Type: Creature}}]}, verb: Casts}], per: Event}}
      - {Static: {affects: This, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Flying}}}, {Rule: {MustAttack: Any}}], condition: {Compare: [{Distinct: [CardType, {All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}]}, AtLeast, {N: 4}]}, scope: Battlefield}}
---
name: "Dragonskull Summit"
layout: Normal
color_identity: BR
faces:
  - name: "Dragonskull Summit"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Or: [{Exists: {All: {And: [{In: Battlefield}, {Type: Swamp}, {ControlledBy: You}]}}}, {Exists: {All: {And: [{In: Battlefield}, {Type: Mountain}, {ControlledBy: You}]}}}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}", "{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Drakestown Forgotten"
layout: Normal
color_identity: B
faces:
  - name: "Drakestown Forgotten"
    cost: "{4}{B}"
    pt: [0, 0]
    types: "Creature — Zombie"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}]}}}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: -1}, {N: -1}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{2}{B}"}, {RemoveCounters: [This, "+1/+1", {N: 1}]}]}}
---
name: "Drakuseth, Maw of Flames"
layout: Normal
color_identity: R
faces:
  - name: "Drakuseth, Maw of Flames"
    cost: "{4}{R}{R}{R}"
    pt: [7, 7]
    types: "Legendary Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Together: [{Damage: [This, {Target: 0}, {N: 4}]}, {Damage: [This, {Target: 1}, {N: 3}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}, {count: {UpTo: {N: 2}}, filter: {And: [{Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}, {Not: {Is: {Target: 0}}}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Drana, Liberator of Malakir"
layout: Normal
color_identity: B
faces:
  - name: "Drana, Liberator of Malakir"
    cost: "{1}{B}{B}"
    pt: [2, 3]
    types: "Legendary Creature — Ally Vampire"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: FirstStrike}}
      - {Triggered: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Dread"
layout: Normal
color_identity: B
faces:
  - name: "Dread"
    cost: "{3}{B}{B}{B}"
    pt: [6, 6]
    types: "Creature — Elemental Incarnation"
    abilities:
      - {Keyword: {name: Fear}}
      - {Triggered: {body: {effect: {Destroy: {Event: Subject}}}, on: [{other: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Damages: null}}], per: Event}}
      - {Triggered: {body: {effect: {Move: [This, {Library: Shuffled}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Graveyard}}}], per: Event}}
---
name: "Dread Return"
layout: Normal
color_identity: B
faces:
  - name: "Dread Return"
    cost: "{2}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}}
      - {Keyword: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], name: Flashback}}
---
name: "Dread Rider"
layout: Normal
color_identity: B
faces:
  - name: "Dread Rider"
    cost: "{5}{B}"
    pt: [3, 7]
    types: "Creature — Knight Spirit"
    abilities:
      - {Activated: {body: {effect: {By: [{Target: 0}, {LoseLife: {N: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, costs: [{Mana: "{1}{B}"}, Tap, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}]}]}}
---
name: "Dreadhorde Invasion"
layout: Normal
color_identity: B
faces:
  - name: "Dreadhorde Invasion"
    cost: "{1}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{LoseLife: {N: 1}}, {If: [{Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Army}, {Type: Creature}, {ControlledBy: Actor}]}}}}, {Create: [{Described: {colors: B, pt: [0, 0], types: "Creature — Army Zombie"}}, {N: 1}, []]}, Nothing]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Army}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, {PutCounters: [{Var: 1}, "+1/+1", {N: 1}]}, {If: [{Matches: [{Var: 1}, {Not: {Type: Zombie}}]}, {Apply: [{Var: 1}, [{AddTypes: Zombie}], Forever]}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [{Event: Subject}, [{Gain: {Keyword: {name: Lifelink}}}], EndOfTurn]}}, on: [{subject: {And: [{In: Battlefield}, Token, {Type: Zombie}, {ControlledBy: You}, {Power: [AtLeast, {N: 6}]}]}, verb: Attacks}], per: Event}}
---
name: "Dream's Grip"
layout: Normal
color_identity: U
faces:
  - name: "Dream's Grip"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}, {body: {effect: {Untap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}], repeat: Distinct}}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Entwine}}
---
name: "Dreamcatcher"
layout: Normal
color_identity: U
faces:
  - name: "Dreamcatcher"
    cost: "{U}"
    pt: [1, 1]
    types: "Creature — Spirit"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Sacrifice: This}}]}, {If: [{Done: 0}, {Draw: {N: 1}}, Nothing]}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Spirit}, {Type: Arcane}]}]}, verb: Casts}], per: Event}}
---
name: "Dreamtail Heron"
layout: Normal
color_identity: U
faces:
  - name: "Dreamtail Heron"
    cost: "{4}{U}"
    pt: [3, 4]
    types: "Creature — Bird Elemental"
    abilities:
      - {Keyword: {costs: [{Mana: "{3}{U}"}], name: Mutate}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Performs: {Other: mutates}}}], per: Event}}
---
name: "Dregscape Zombie"
layout: Normal
color_identity: B
faces:
  - name: "Dregscape Zombie"
    cost: "{1}{B}"
    pt: [2, 1]
    types: "Creature — Zombie"
    abilities:
      - {Keyword: {costs: [{Mana: "{B}"}], name: Unearth}}
---
name: "Drift of Phantasms"
layout: Normal
color_identity: U
faces:
  - name: "Drift of Phantasms"
    cost: "{2}{U}"
    pt: [0, 5]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Defender}}
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{1}{U}{U}"}], name: Transmute}}
---
name: "Drossclaw"
layout: Normal
color_identity: B
faces:
  - name: "Drossclaw"
    cost: "{1}{B}"
    types: "Artifact — Equipment"
    abilities:
      - {Keyword: {name: LivingWeapon}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 1}}]}}, on: [{subject: {Is: Attached}, verb: Attacks}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Drown in the Loch"
layout: Normal
color_identity: UB
faces:
  - name: "Drown in the Loch"
    cost: "{U}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Where: {Compare: [{ManaValue: Each}, AtMost, {Count: {All: {And: [Card, {In: Graveyard}, {OwnedBy: {ControllerOf: Each}}]}}}]}}]}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Where: {Compare: [{ManaValue: Each}, AtMost, {Count: {All: {And: [Card, {In: Graveyard}, {OwnedBy: {ControllerOf: Each}}]}}}]}}]}}]}}], repeat: Distinct}}}
---
name: "Drowned Catacomb"
layout: Normal
color_identity: UB
faces:
  - name: "Drowned Catacomb"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Or: [{Exists: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: You}]}}}, {Exists: {All: {And: [{In: Battlefield}, {Type: Swamp}, {ControlledBy: You}]}}}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}", "{B}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Drudge Beetle"
layout: Normal
color_identity: G
faces:
  - name: "Drudge Beetle"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Insect"
    abilities:
      - {Keyword: {costs: [{Mana: "{5}{G}"}], name: Scavenge}}
---
name: "Drudge Skeletons"
layout: Normal
color_identity: B
faces:
  - name: "Drudge Skeletons"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Skeleton"
    abilities:
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{B}"}]}}
---
name: "Druid Class"
layout: Class
color_identity: G
faces:
  - name: "Druid Class"
    cost: "{1}{G}"
    types: "Enchantment — Class"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {SetClassLevel: 2}}, costs: [{Mana: "{2}{G}"}], limits: [{If: {Compare: [ClassLevel, Equal, {N: 1}]}}, Sorcery]}}
      - {Static: {affects: You, changes: [{Rule: {ExtraLands: 1}}], condition: {Compare: [ClassLevel, AtLeast, {N: 2}]}, scope: Battlefield}}
      - {Activated: {body: {effect: {SetClassLevel: 3}}, costs: [{Mana: "{4}{G}"}], limits: [{If: {Compare: [ClassLevel, Equal, {N: 2}]}}, Sorcery]}}
      - {Static: {affects: This, changes: [{Gain: {Triggered: {body: {effect: {Apply: [{Target: 0}, [{AddTypes: Creature}, {Gain: {Keyword: {name: Haste}}}, {Gain: {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, {SetToughness: {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}], scope: Battlefield}}}], Forever]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {ReachesLevel: 3}}], per: Event}}}], condition: {Compare: [ClassLevel, AtLeast, {N: 3}]}, scope: Battlefield}}
---
name: "Dryad Arbor"
layout: Normal
color_identity: G
faces:
  - name: "Dryad Arbor"
    colors: G
    pt: [1, 1]
    types: "Land Creature — Forest Dryad"
---
name: "Dryad Sophisticate"
layout: Normal
color_identity: G
faces:
  - name: "Dryad Sophisticate"
    cost: "{1}{G}"
    pt: [2, 1]
    types: "Creature — Dryad"
    abilities:
      - {Keyword: {name: Landwalk, quality: {And: [{Not: {Type: Basic}}, {Type: Land}]}}}
---
name: "Dualcaster Mage"
layout: Normal
color_identity: R
faces:
  - name: "Dualcaster Mage"
    cost: "{1}{R}{R}"
    pt: [2, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Dub"
layout: Normal
color_identity: W
faces:
  - name: "Dub"
    cost: "{2}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: FirstStrike}}}, {AddTypes: Knight}], scope: Battlefield}}
---
name: "Dubious Challenge"
layout: Normal
color_identity: G
faces:
  - name: "Dubious Challenge"
    cost: "{3}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 10}]}}]}, {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {UpTo: {N: 2}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Type: Creature}]}]}}}, {Exile: []}]}]}, Shuffle, {By: [{Target: 0}, {May: {Sequence: [{Bind: [4, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Var: 1}}}}]}, {Move: [{Var: 4}, {Battlefield: [{Under: {Target: 0}}]}]}]}}]}, {Move: [{Matching: [{Var: 1}, {And: [Present, {Not: {Is: {Var: 4}}}]}]}, {Battlefield: [{Under: You}]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}
---
name: "Dueling Grounds"
layout: Normal
color_identity: WG
faces:
  - name: "Dueling Grounds"
    cost: "{1}{W}{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {AttackerLimit: [Any, 1]}}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {BlockerLimit: 1}}], scope: Battlefield}}
---
name: "Duelist's Heritage"
layout: Normal
color_identity: W
faces:
  - name: "Duelist's Heritage"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {May: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: DoubleStrike}}}], EndOfTurn]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: Attacks}], per: Batch}}
---
name: "Durkwood Baloth"
layout: Normal
color_identity: G
faces:
  - name: "Durkwood Baloth"
    cost: "{4}{G}{G}"
    pt: [5, 5]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {costs: [{Mana: "{G}"}], name: Suspend, number: {N: 5}}}
---
name: "Dusk Charger"
layout: Normal
color_identity: B
faces:
  - name: "Dusk Charger"
    cost: "{3}{B}"
    pt: [3, 3]
    types: "Creature — Horse"
    abilities:
      - {Keyword: {name: Ascend}}
      - {Static: {affects: This, changes: [{Boost: [{N: 2}, {N: 2}]}], condition: {Matches: [You, {Designated: CitysBlessing}]}, scope: Battlefield}}
---
name: "Duskwielder"
layout: Normal
color_identity: B
faces:
  - name: "Duskwielder"
    cost: "{B}"
    pt: [1, 2]
    types: "Creature — Berserker Elf"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, costs: [{Mana: "{1}"}], limits: [{If: {Matches: [This, {ThisTurn: [Subject, {verb: Attacks}]}]}}, {TimesEachTurn: 1}]}}
---
name: "Dutiful Return"
layout: Normal
color_identity: B
faces:
  - name: "Dutiful Return"
    cost: "{3}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Dwarven Hammer"
layout: Normal
color_identity: R
faces:
  - name: "Dwarven Hammer"
    cost: "{2}{R}"
    types: "Artifact — Equipment"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{2}"}]}]}, {If: [{Done: 0}, {Sequence: [{Bind: [1, {Create: [{Described: {colors: R, pt: [2, 1], subtype_order: [Dwarf, Berserker], types: "Creature — Berserker Dwarf"}}, {N: 1}, []]}]}, {Attach: [This, {Var: 1}]}]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 3}, {N: 0}]}, {Gain: {Keyword: {name: Trample}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip}}
---
name: "Dwarven Priest"
layout: Normal
color_identity: W
faces:
  - name: "Dwarven Priest"
    cost: "{3}{W}"
    pt: [2, 4]
    types: "Creature — Cleric Dwarf"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Dwarven Reinforcements"
layout: Normal
color_identity: R
faces:
  - name: "Dwarven Reinforcements"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: R, pt: [2, 1], subtype_order: [Dwarf, Berserker], types: "Creature — Berserker Dwarf"}}, {N: 2}, []]}}}
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Foretell}}
