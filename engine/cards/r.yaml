---
name: "Rabaroo Troop"
layout: Normal
color_identity: W
faces:
  - name: "Rabaroo Troop"
    cost: "{3}{W}{W}"
    pt: [3, 5]
    types: "Creature — Kangaroo Rabbit"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Apply: [This, [{Gain: {Keyword: {name: Flying}}}], EndOfTurn]}, {GainLife: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling, quality: {Type: Plains}}}
---
name: "Rabbit Battery"
layout: Normal
color_identity: R
faces:
  - name: "Rabbit Battery"
    cost: "{R}"
    pt: [1, 1]
    types: "Artifact Creature — Equipment Rabbit"
    abilities:
      - {Keyword: {name: Haste}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{R}"}], name: Reconfigure}}
---
name: "Rabid Bite"
layout: Normal
color_identity: G
faces:
  - name: "Rabid Bite"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [{Target: 0}, {Target: 1}, {Power: {Target: 0}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {ControlledBy: You}}]}}]}}
---
name: "Radiant Flames"
layout: Normal
color_identity: R
faces:
  - name: "Radiant Flames"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {ColorsSpent: This}]}}}
---
name: "Radiant Fountain"
layout: Normal
faces:
  - name: "Radiant Fountain"
    types: Land
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 2}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Radiant Kavu"
layout: Normal
color_identity: WRG
faces:
  - name: "Radiant Kavu"
    cost: "{W}{R}{G}"
    pt: [3, 3]
    types: "Creature — Kavu"
    abilities:
      - {Activated: {body: {effect: {Replace: [{on: {subject: {And: [{In: Battlefield}, {Or: [{And: [{Type: Creature}, {Color: Blue}]}, {And: [{Type: Creature}, {Color: Black}]}]}]}, verb: {Damages: Combat}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}}, costs: [{Mana: "{W}{R}{G}"}]}}
---
name: "Radiate"
layout: Normal
color_identity: R
faces:
  - name: "Radiate"
    cost: "{3}{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {Copy: {of: {Target: 0}, targets: {EachOf: {All: {And: [{Or: [{In: Battlefield}, Player]}, {Not: {Where: {Matches: [{Target: 0}, {Targets: {Is: Each}}]}}}]}}}, times: {N: 1}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {TargetsOnly: {Or: [{In: Battlefield}, Player]}}]}}]}}
---
name: "Radical Idea"
layout: Normal
color_identity: U
faces:
  - name: "Radical Idea"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Draw: {N: 1}}}}
      - {Keyword: {name: JumpStart}}
---
name: "Raffine's Informant"
layout: Normal
color_identity: W
faces:
  - name: "Raffine's Informant"
    cost: "{1}{W}"
    pt: [2, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {If: [{Exists: This}, {By: [{ControllerOf: This}, {Perform: [Connive, This, {Sequence: [{Bind: [0, {Measure: {N: 1}}]}, {Draw: {Var: 0}}, {Bind: [1, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {Var: 0}}, from: {All: {And: [{In: Hand}, {OwnedBy: Actor}]}}}}}]}, {PutCounters: [This, "+1/+1", {Count: {Matching: [{Var: 1}, {Not: {Type: Land}}]}}]}]}]}]}, Nothing]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Ragavan, Nimble Pilferer"
layout: Normal
color_identity: R
faces:
  - name: "Ragavan, Nimble Pilferer"
    cost: "{R}"
    pt: [2, 1]
    types: "Legendary Creature — Monkey Pirate"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Create: [{Predefined: Treasure}, {N: 1}, []]}, {Bind: [1, {Move: [{Top: [{Event: Other}, {N: 1}]}, {Exile: []}]}]}, {Apply: [{Var: 1}, [{Rule: {PlayableBy: [Actor, {spells_only: true}]}}], EndOfTurn]}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Dash}}
---
name: "Raging Goblin"
layout: Normal
color_identity: R
faces:
  - name: "Raging Goblin"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Berserker Goblin"
    abilities:
      - {Keyword: {name: Haste}}
---
name: "Raging Regisaur"
layout: Normal
color_identity: RG
faces:
  - name: "Raging Regisaur"
    cost: "{2}{R}{G}"
    pt: [4, 4]
    types: "Creature — Dinosaur"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Raid Bombardment"
layout: Normal
color_identity: R
faces:
  - name: "Raid Bombardment"
    cost: "{2}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {All: {And: [{Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}, {Where: {Matches: [{Event: Subject}, {Attacking: Each}]}}]}}, {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Power: [AtMost, {N: 2}]}]}, verb: Attacks}], per: Event}}
---
name: "Raise Dead"
layout: Normal
color_identity: B
faces:
  - name: "Raise Dead"
    cost: "{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Raise the Alarm"
layout: Normal
color_identity: W
faces:
  - name: "Raise the Alarm"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, {N: 2}, []]}}}
---
name: "Rakdos Cackler"
layout: Normal
color_identity: BR
faces:
  - name: "Rakdos Cackler"
    cost: "{B/R}"
    pt: [1, 1]
    types: "Creature — Devil"
    abilities:
      - {Keyword: {name: Unleash}}
---
name: "Raking Canopy"
layout: Normal
color_identity: G
faces:
  - name: "Raking Canopy"
    cost: "{1}{G}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Event: Subject}, {N: 4}]}}, on: [{other: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Flying}]}, verb: Attacks}], per: Event}}
---
name: "Raksha Golden Cub"
layout: Normal
color_identity: W
faces:
  - name: "Raksha Golden Cub"
    cost: "{5}{W}{W}"
    pt: [3, 4]
    types: "Legendary Creature — Cat Soldier"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Cat}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: DoubleStrike}}}], condition: {Matches: [This, {HasAttached: {Type: Equipment}}]}, scope: Battlefield}}
---
name: "Rakshasa Gravecaller"
layout: Normal
color_identity: B
faces:
  - name: "Rakshasa Gravecaller"
    cost: "{4}{B}"
    pt: [3, 6]
    types: "Creature — Demon"
    abilities:
      - {Keyword: {name: Exploit}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Zombie"}}, {N: 2}, []]}}, on: [{subject: {Is: This}, verb: {Performs: Exploit}}], per: Event}}
---
name: "Ram Through"
layout: Normal
color_identity: G
faces:
  - name: "Ram Through"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {If: [{Matches: [{Target: 0}, {Keyword: Trample}]}, {SpillingDamage: [{Target: 0}, {Target: 1}, {Power: {Target: 0}}]}, {Damage: [{Target: 0}, {Target: 1}, {Power: {Target: 0}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {ControlledBy: You}}]}}]}}
---
name: "Rampaging Baloths"
layout: Normal
color_identity: G
faces:
  - name: "Rampaging Baloths"
    cost: "{4}{G}{G}"
    pt: [6, 6]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [4, 4], types: "Creature — Beast"}}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Rampaging Rendhorn"
layout: Normal
color_identity: G
faces:
  - name: "Rampaging Rendhorn"
    cost: "{4}{G}"
    pt: [4, 4]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Riot}}
---
name: "Rampant Growth"
layout: Normal
color_identity: G
faces:
  - name: "Rampant Growth"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}, Shuffle]}}}
---
name: "Ramunap Excavator"
layout: Normal
color_identity: G
faces:
  - name: "Ramunap Excavator"
    cost: "{2}{G}"
    pt: [2, 3]
    types: "Creature — Cleric Snake"
    abilities:
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Graveyard}, {OwnedBy: You}]}, {}]}}], scope: Battlefield}}
---
name: "Rancor"
layout: Normal
color_identity: G
faces:
  - name: "Rancor"
    cost: "{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Keyword: {name: Trample}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Move: [This, Hand]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Ranger Class"
layout: Class
color_identity: G
faces:
  - name: "Ranger Class"
    cost: "{1}{G}"
    types: "Enchantment — Class"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [2, 2], types: "Creature — Wolf"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {SetClassLevel: 2}}, costs: [{Mana: "{1}{G}"}], limits: [{If: {Compare: [ClassLevel, Equal, {N: 1}]}}, Sorcery]}}
      - {Static: {affects: This, changes: [{Gain: {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}]}, on: [{player: {Is: You}, verb: Attacks}], per: Batch}}}], condition: {Compare: [ClassLevel, AtLeast, {N: 2}]}, scope: Battlefield}}
      - {Activated: {body: {effect: {SetClassLevel: 3}}, costs: [{Mana: "{3}{G}"}], limits: [{If: {Compare: [ClassLevel, Equal, {N: 2}]}}, Sorcery]}}
      - {Static: {affects: You, changes: [{Rule: SeesTopOfLibrary}], condition: {Compare: [ClassLevel, AtLeast, {N: 3}]}, scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Creature}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {spells_only: true}]}}], condition: {Compare: [ClassLevel, AtLeast, {N: 3}]}, scope: Battlefield}}
---
name: "Ranger's Guile"
layout: Normal
color_identity: G
faces:
  - name: "Ranger's Guile"
    cost: "{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Hexproof}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}
---
name: "Ranger-Captain of Eos"
layout: Normal
color_identity: W
faces:
  - name: "Ranger-Captain of Eos"
    cost: "{1}{W}{W}"
    pt: [3, 3]
    types: "Creature — Human Ranger Soldier"
    abilities:
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [AtMost, {N: 1}]}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 1}}, {Move: [{Var: 1}, Hand]}, Shuffle]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Apply: [{All: Opponent}, [{Rule: {CantCast: {And: [Spell, {Not: {Type: Creature}}]}}}], EndOfTurn]}}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Rankle, Master of Pranks"
layout: Normal
color_identity: B
faces:
  - name: "Rankle, Master of Pranks"
    cost: "{2}{B}{B}"
    pt: [3, 3]
    types: "Legendary Creature — Faerie Rogue"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: Nothing, modal: {count: {AtLeast: 0}, modes: [{body: {effect: {By: [{All: Player}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}}, {body: {effect: {Sequence: [{By: [{All: Player}, {LoseLife: {N: 1}}]}, {By: [{All: Player}, {Draw: {N: 1}}]}]}}}, {body: {effect: {By: [{All: Player}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}}}], repeat: Distinct}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Rapid Hybridization"
layout: Normal
color_identity: U
faces:
  - name: "Rapid Hybridization"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{DestroyWithoutRegeneration: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {Create: [{Described: {colors: G, pt: [3, 3], subtype_order: [Frog, Lizard], types: "Creature — Frog Lizard"}}, {N: 1}, []]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Raptor Companion"
layout: Normal
color_identity: W
faces:
  - name: "Raptor Companion"
    cost: "{1}{W}"
    pt: [3, 1]
    types: "Creature — Dinosaur"
---
name: "Rat King, Pale Piper"
layout: Normal
color_identity: B
faces:
  - name: "Rat King, Pale Piper"
    cost: "{3}{B}"
    pt: [3, 3]
    types: "Legendary Creature — Avatar Rat"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: B, pt: [1, 1], types: "Creature — Rat"}}, {N: 1}, []]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {from: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{2}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, Token]}}}}]}]}}
---
name: "Raven of Fell Omens"
layout: Normal
color_identity: B
faces:
  - name: "Raven of Fell Omens"
    cost: "{1}{B}"
    pt: [1, 2]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}}, on: [{player: {Is: You}, verb: {Performs: Crime}}], once_each_turn: true, per: Event}}
---
name: "Raven's Crime"
layout: Normal
color_identity: B
faces:
  - name: "Raven's Crime"
    cost: "{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
      - {Keyword: {name: Retrace}}
---
name: "Ravenform"
layout: Normal
color_identity: U
faces:
  - name: "Ravenform"
    cost: "{2}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {By: [{ControllerOf: {Target: 0}}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: U, pt: [1, 1], types: "Creature — Bird"}}, {N: 1}, []]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}}
      - {Keyword: {costs: [{Mana: "{U}"}], name: Foretell}}
---
name: "Ravenous Chupacabra"
layout: Normal
color_identity: B
faces:
  - name: "Ravenous Chupacabra"
    cost: "{2}{B}{B}"
    pt: [2, 2]
    types: "Creature — Beast Horror"
    abilities:
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Ravenous Rats"
layout: Normal
color_identity: B
faces:
  - name: "Ravenous Rats"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Rat"
    abilities:
      - {Triggered: {body: {effect: {By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Razaketh's Rite"
layout: Normal
color_identity: B
faces:
  - name: "Razaketh's Rite"
    cost: "{3}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, Hand]}, Shuffle]}}}
      - {Keyword: {costs: [{Mana: "{B}"}], name: Cycling}}
---
name: "Razorjaw Oni"
layout: Normal
color_identity: B
faces:
  - name: "Razorjaw Oni"
    cost: "{3}{B}"
    pt: [4, 5]
    types: "Creature — Demon Spirit"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: Black}]}}, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}
---
name: "Razortooth Rats"
layout: Normal
color_identity: B
faces:
  - name: "Razortooth Rats"
    cost: "{2}{B}"
    pt: [2, 1]
    types: "Creature — Rat"
    abilities:
      - {Keyword: {name: Fear}}
---
name: "Reach Through Mists"
layout: Normal
color_identity: U
faces:
  - name: "Reach Through Mists"
    cost: "{U}"
    types: "Instant — Arcane"
    abilities:
      - {Spell: {effect: {Draw: {N: 1}}}}
---
name: "Read the Bones"
layout: Normal
color_identity: B
faces:
  - name: "Read the Bones"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Scry: {N: 2}}, {Draw: {N: 2}}, {LoseLife: {N: 2}}]}}}
---
name: "Read the Runes"
layout: Normal
color_identity: U
faces:
  - name: "Read the Runes"
    cost: "{X}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Draw: X}]}, {Repeat: [{Count: {Matching: [{Var: 0}, Card]}}, {Sequence: [{Bind: [2, {MayPay: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {In: Battlefield}}}}]}]}]}, {If: [{Not: {Done: 2}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}, Nothing]}]}]}]}}}
---
name: "Reality Shift"
layout: Normal
color_identity: U
faces:
  - name: "Reality Shift"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {By: [{ControllerOf: {Target: 0}}, {Move: [{Top: [{ControllerOf: {Target: 0}}, {N: 1}]}, {Battlefield: [FaceDown]}]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Reality Twist"
layout: Normal
color_identity: WUBRG
faces:
  - name: "Reality Twist"
    cost: "{U}{U}{U}"
    types: Enchantment
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{U}{U}"}], name: CumulativeUpkeep}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Plains}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{R}"}}], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Swamp}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{G}"}}], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Mountain}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{W}"}}], scope: Battlefield}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Forest}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{B}"}}], scope: Battlefield}}
---
name: "Realmwalker"
layout: Normal
color_identity: G
faces:
  - name: "Realmwalker"
    cost: "{2}{G}"
    pt: [2, 3]
    types: "Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: SeesTopOfLibrary}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Creature}, ChosenType, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {spells_only: true}]}}], scope: Battlefield}}
---
name: "Reanimate"
layout: Normal
color_identity: B
faces:
  - name: "Reanimate"
    cost: "{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Battlefield: [{Under: You}]}]}, {LoseLife: {ManaValue: {Target: 0}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}]}}]}}
---
name: "Reaper King"
layout: Normal
color_identity: WUBRG
faces:
  - name: "Reaper King"
    cost: "{2/W}{2/U}{2/B}{2/R}{2/G}"
    pt: [6, 6]
    types: "Legendary Artifact Creature — Scarecrow"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Scarecrow}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Scarecrow}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Reaper's Talisman"
layout: Normal
color_identity: B
faces:
  - name: "Reaper's Talisman"
    cost: "{B}"
    types: "Artifact — Equipment"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{Event: Subject}, [{Gain: {Keyword: {name: Deathtouch}}}], EndOfTurn]}}, on: [{subject: {Is: Attached}, verb: Attacks}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{By: [DefendingPlayer, {LoseLife: {N: 2}}]}, {GainLife: {N: 2}}]}}, on: [{subject: {Is: Attached}, verb: Attacks}], per: Event, provided: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}}, Equal, {N: 1}]}}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Reaping the Rewards"
layout: Normal
color_identity: W
faces:
  - name: "Reaping the Rewards"
    cost: "{W}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}], name: Buyback}}
      - {Spell: {effect: {GainLife: {N: 2}}}}
---
name: "Reassembling Skeleton"
layout: Normal
color_identity: B
faces:
  - name: "Reassembling Skeleton"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Skeleton Warrior"
    abilities:
      - {Activated: {body: {effect: {Move: [This, {Battlefield: [Tapped]}]}}, costs: [{Mana: "{1}{B}"}], zone: Graveyard}}
---
name: "Rebellious Strike"
layout: Normal
color_identity: W
faces:
  - name: "Rebellious Strike"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 0}]}], EndOfTurn]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Rebuff the Wicked"
layout: Normal
color_identity: W
faces:
  - name: "Rebuff the Wicked"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Targets: {And: [{In: Battlefield}, {ControlledBy: You}]}}]}}]}}
---
name: "Reckless Charge"
layout: Normal
color_identity: R
faces:
  - name: "Reckless Charge"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 0}]}, {Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Keyword: {costs: [{Mana: "{2}{R}"}], name: Flashback}}
---
name: "Reckless Cohort"
layout: Normal
color_identity: R
faces:
  - name: "Reckless Cohort"
    cost: "{1}{R}"
    pt: [2, 2]
    types: "Creature — Ally Human Warrior"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {MustAttack: Any}}], condition: {Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Ally}, {Not: {Is: This}}, {ControlledBy: You}]}}}}, scope: Battlefield}}
---
name: "Reckless Crew"
layout: Normal
color_identity: R
faces:
  - name: "Reckless Crew"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Create: [{Described: {colors: R, pt: [2, 1], subtype_order: [Dwarf, Berserker], types: "Creature — Berserker Dwarf"}}, {Sum: [{Count: {All: {And: [{In: Battlefield}, {Type: Vehicle}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Equipment}, {ControlledBy: You}]}}}]}, []]}]}, {ForEach: [{Var: 0}, {May: {Attach: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Equipment}, {ControlledBy: You}]}}}}, Each]}}]}]}}}
---
name: "Reckless Fireweaver"
layout: Normal
color_identity: R
faces:
  - name: "Reckless Fireweaver"
    cost: "{1}{R}"
    pt: [1, 3]
    types: "Creature — Artificer Human"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Reckless Impulse"
layout: Normal
color_identity: R
faces:
  - name: "Reckless Impulse"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 2}]}, {Exile: []}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfYourNextTurn]}]}}}
---
name: "Recoil"
layout: Normal
color_identity: UB
faces:
  - name: "Recoil"
    cost: "{1}{U}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, Hand]}, {By: [{OwnerOf: {Target: 0}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}
---
name: "Reconnaissance Mission"
layout: Normal
color_identity: U
faces:
  - name: "Reconnaissance Mission"
    cost: "{2}{U}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{other: Player, subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Damages: Combat}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling}}
---
name: "Recoup"
layout: Normal
color_identity: R
faces:
  - name: "Recoup"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {costs: [{ManaCostOf: This}], name: Flashback}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Sorcery}, {In: Graveyard}, {OwnedBy: You}]}}]}}
      - {Keyword: {costs: [{Mana: "{3}{R}"}], name: Flashback}}
---
name: "Recruitment Officer"
layout: Normal
color_identity: W
faces:
  - name: "Recruitment Officer"
    cost: "{W}"
    pt: [2, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 4}]}}]}, {May: {Sequence: [{Bind: [2, {Reveal: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Type: Creature}, {ManaValue: [AtMost, {N: 3}]}]}]}}}}]}, {Move: [{Var: 2}, Hand]}]}}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, {Library: BottomAtRandom}]}]}}, costs: [{Mana: "{3}{W}"}]}}
---
name: "Red Elemental Blast"
layout: Normal
color_identity: R
faces:
  - name: "Red Elemental Blast"
    cost: "{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Color: Blue}]}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Color: Blue}]}}]}}], repeat: Distinct}}}
---
name: "Redcap Gutter-Dweller"
layout: Normal
color_identity: R
faces:
  - name: "Redcap Gutter-Dweller"
    cost: "{2}{R}{R}"
    pt: [3, 3]
    types: "Creature — Goblin Warrior"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}], colors: B, pt: [1, 1], types: "Creature — Rat"}}, {N: 2}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {Bind: [3, {Move: [{Top: [You, {N: 1}]}, {Exile: []}]}]}, {Apply: [{Var: 3}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfTurn]}]}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Redirect"
layout: Normal
color_identity: U
faces:
  - name: "Redirect"
    cost: "{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {ChooseNewTargets: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Reflecting Pool"
layout: Normal
faces:
  - name: "Reflecting Pool"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: {TypesProducibleBy: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Reflections of Littjara"
layout: Normal
color_identity: U
faces:
  - name: "Reflections of Littjara"
    cost: "{4}{U}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Copy: {of: {Event: Subject}, targets: Same, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [Spell, ChosenType]}, verb: Casts}], per: Event}}
---
name: "Reflector Mage"
layout: Normal
color_identity: WU
faces:
  - name: "Reflector Mage"
    cost: "{1}{W}{U}"
    pt: [2, 3]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Move: [{Target: 0}, Hand]}, {Apply: [{OwnerOf: {Target: 0}}, [{Rule: {CantCast: {And: [Spell, {Shares: [Name, {Target: 0}]}]}}}], YourNextTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Reflex Sliver"
layout: Normal
color_identity: G
faces:
  - name: "Reflex Sliver"
    cost: "{3}{G}"
    pt: [2, 2]
    types: "Creature — Sliver"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Sliver}, {Type: Creature}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
---
name: "Regrowth"
layout: Normal
color_identity: G
faces:
  - name: "Regrowth"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Reiterate"
layout: Normal
color_identity: R
faces:
  - name: "Reiterate"
    cost: "{1}{R}{R}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{3}"}], name: Buyback}}
      - {Spell: {effect: {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}}]}}
---
name: "Reiver Demon"
layout: Normal
color_identity: B
faces:
  - name: "Reiver Demon"
    cost: "{4}{B}{B}{B}{B}"
    pt: [6, 6]
    types: "Creature — Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {DestroyWithoutRegeneration: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Artifact}}, {Not: {Color: Black}}]}}}}, intervening: {Matches: [This, {And: [{WasCast: Hand}, {OwnedBy: You}]}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Rejuvenating Springs"
layout: Normal
color_identity: UG
faces:
  - name: "Rejuvenating Springs"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Compare: [{Count: {All: Opponent}}, AtLeast, {N: 2}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}", "{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Release the Dogs"
layout: Normal
color_identity: W
faces:
  - name: "Release the Dogs"
    cost: "{3}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Dog"}}, {N: 4}, []]}}}
---
name: "Relentless Assault"
layout: Normal
color_identity: R
faces:
  - name: "Relentless Assault"
    cost: "{2}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Untap: {All: {And: [{In: Battlefield}, {Type: Creature}, {ThisTurn: [Subject, {verb: Attacks}]}]}}}, ExtraCombat]}}}
---
name: "Reliquary Tower"
layout: Normal
faces:
  - name: "Reliquary Tower"
    types: Land
    abilities:
      - {Static: {affects: You, changes: [{Rule: NoMaximumHandSize}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Remand"
layout: Normal
color_identity: U
faces:
  - name: "Remand"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, Hand]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Render Silent"
layout: Normal
color_identity: WU
faces:
  - name: "Render Silent"
    cost: "{W}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, null]}, {Apply: [{ControllerOf: {Target: 0}}, [{Rule: {CantCast: Spell}}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Renegade Demon"
layout: Normal
color_identity: B
faces:
  - name: "Renegade Demon"
    cost: "{3}{B}{B}"
    pt: [5, 3]
    types: "Creature — Demon"
---
name: "Renegade Doppelganger"
layout: Normal
color_identity: U
faces:
  - name: "Renegade Doppelganger"
    cost: "{1}{U}"
    pt: [0, 1]
    types: "Creature — Shapeshifter"
    abilities:
      - {Triggered: {body: {effect: {May: {BecomeCopy: [This, {Event: Subject}, [], EndOfTurn]}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Renegade Freighter"
layout: Normal
faces:
  - name: "Renegade Freighter"
    cost: "{3}"
    pt: [4, 3]
    types: "Artifact — Vehicle"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Trample}}}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Keyword: {name: Crew, number: {N: 2}}}
---
name: "Renewed Faith"
layout: Normal
color_identity: W
faces:
  - name: "Renewed Faith"
    cost: "{2}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {GainLife: {N: 6}}}}
      - {Keyword: {costs: [{Mana: "{1}{W}"}], name: Cycling}}
      - {Triggered: {body: {effect: {May: {GainLife: {N: 2}}}}, on: [{player: {Is: You}, subject: {Is: This}, verb: {Performs: Cycle}}], per: Event}}
---
name: "Repay in Kind"
layout: Normal
color_identity: B
faces:
  - name: "Repay in Kind"
    cost: "{5}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{All: Player}, {SetLife: {Least: [{All: Player}, {Life: Each}]}}]}}}
---
name: "Replenish"
layout: Normal
color_identity: W
faces:
  - name: "Replenish"
    cost: "{3}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{All: {And: [Card, {Type: Enchantment}, {In: Graveyard}, {OwnedBy: You}]}}, {Battlefield: []}]}}}
---
name: "Replicating Ring"
layout: Normal
faces:
  - name: "Replicating Ring"
    cost: "{3}"
    types: "Snow Artifact"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [This, night, {N: 1}]}, {If: [{Matches: [This, {Where: {Compare: [{Counters: [Each, night]}, AtLeast, {N: 8}]}}]}, {Sequence: [{RemoveCounters: [This, night, {Counters: [This, night]}]}, {Create: [{Described: {abilities: [{Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}], name: "Replicated Ring", types: "Snow Artifact"}}, {N: 8}, []]}]}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Reptilian Recruiter"
layout: Normal
color_identity: R
faces:
  - name: "Reptilian Recruiter"
    cost: "{3}{R}{R}"
    pt: [4, 2]
    types: "Creature — Lizard Warrior"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {If: [{Or: [{Compare: [{Power: {Target: 0}}, AtMost, {N: 2}]}, {Exists: {All: {And: [{In: Battlefield}, {Type: Lizard}, {Not: {Is: This}}, {ControlledBy: You}]}}}]}, {Sequence: [{Apply: [{Target: 0}, [{Control: Actor}], EndOfTurn]}, {Untap: {Target: 0}}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Repulsive Mutation"
layout: Normal
color_identity: UG
faces:
  - name: "Repulsive Mutation"
    cost: "{X}{U}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", X]}, {By: [{ControllerOf: {Target: 1}}, {Bind: [2, {MayPay: [{Generic: {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {Power: Each}]}}]}]}]}, {If: [{Not: {Done: 2}}, {Counter: [{Target: 1}, null]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {count: {UpTo: {N: 1}}, filter: Spell}]}}
---
name: "Repulsor Blast"
layout: Normal
color_identity: R
faces:
  - name: "Repulsor Blast"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Teamwork, number: {N: 2}}}
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 5}]}, {If: [{Compare: [{TimesPaid: {Keyword: Teamwork}}, AtLeast, {N: 1}]}, {Damage: [This, {ControllerOf: {Target: 0}}, {N: 2}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Rescue Leopard"
layout: Normal
color_identity: R
faces:
  - name: "Rescue Leopard"
    cost: "{2}{R}"
    pt: [4, 2]
    types: "Creature — Cat"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Draw: {N: 1}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: Taps}], per: Event}}
---
name: "Rescuer Sphinx"
layout: Normal
color_identity: U
faces:
  - name: "Rescuer Sphinx"
    cost: "{2}{U}{U}"
    pt: [3, 2]
    types: "Creature — Sphinx"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{With: [Return, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ControlledBy: You}]}}}}]}], [{Enters: {Counters: ["+1/+1", {N: 1}]}}], []]}], scope: Battlefield}}
---
name: "Resculpt"
layout: Normal
color_identity: U
faces:
  - name: "Resculpt"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {By: [{ControllerOf: {Target: 0}}, {Create: [{Described: {colors: UR, pt: [4, 4], types: "Creature — Elemental"}}, {N: 1}, []]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}}
---
name: "Research the Deep"
layout: Normal
color_identity: U
faces:
  - name: "Research the Deep"
    cost: "{1}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 1}}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: Opponent}}}}]}, {Bind: [2, {Reveal: {Top: [{Union: [You, {Var: 1}]}, {N: 1}]}}]}, {Bind: [3, {Measure: {Sum: [{ManaValue: {Matching: [{Var: 2}, {OwnedBy: You}]}}, {Count: {Matching: [{Var: 2}, {OwnedBy: You}]}}]}}]}, {Bind: [4, {Measure: {Sum: [{ManaValue: {Matching: [{Var: 2}, {OwnedBy: {Var: 1}}]}}, {Count: {Matching: [{Var: 2}, {OwnedBy: {Var: 1}}]}}]}}]}, {By: [{Union: [You, {Var: 1}]}, {Move: [{Matching: [{Var: 2}, {OwnedBy: Actor}]}, {Library: TopOrBottom}]}]}, {If: [{Compare: [{Var: 3}, Greater, {Var: 4}]}, {Move: [This, Hand]}, Nothing]}]}}}
---
name: "Reservoir Kraken"
layout: Normal
color_identity: U
faces:
  - name: "Reservoir Kraken"
    cost: "{2}{U}{U}"
    pt: [6, 6]
    types: "Creature — Kraken"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Ward}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {Bind: [0, {May: {Tap: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}, {ControlledBy: Actor}]}}}}}}]}]}, {If: [{Done: 0}, {Sequence: [{Tap: This}, {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{Rule: {CantBeBlockedBy: Any}}], scope: Battlefield}}], colors: U, pt: [1, 1], types: "Creature — Fish"}}, {N: 1}, []]}]}, Nothing]}]}}, intervening: {Matches: [This, {Not: {Status: Tapped}}]}, on: [{verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Reset"
layout: Normal
color_identity: U
faces:
  - name: "Reset"
    cost: "{U}{U}"
    types: Instant
    abilities:
      - {CastOnly: {And: [{TurnOf: {All: Opponent}}, {During: [Draw, Cleanup]}]}}
      - {Spell: {effect: {Untap: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}}
---
name: "Rest in Peace"
layout: Normal
color_identity: W
faces:
  - name: "Rest in Peace"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Move: [{All: {And: [Card, {In: Graveyard}]}}, {Exile: []}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Replacement: {on: {subject: {Or: [Card, Token]}, verb: {Moves: {to: Graveyard}}}, rewrites: [{GoesTo: {Exile: []}}], scope: Battlefield}}
---
name: "Restless Dead"
layout: Normal
color_identity: B
faces:
  - name: "Restless Dead"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Skeleton"
    abilities:
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{B}"}]}}
---
name: "Restoration Angel"
layout: Normal
color_identity: W
faces:
  - name: "Restoration Angel"
    cost: "{3}{W}"
    pt: [3, 4]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {May: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Move: [{Target: 0}, {Battlefield: [{Under: You}]}]}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Angel}}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Restoration Gearsmith"
layout: Normal
color_identity: WB
faces:
  - name: "Restoration Gearsmith"
    cost: "{2}{W}{B}"
    pt: [3, 3]
    types: "Creature — Artificer Human"
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Artifact}, {Type: Creature}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Return to Dust"
layout: Normal
color_identity: W
faces:
  - name: "Return to Dust"
    cost: "{2}{W}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {If: [{And: [{Matches: [This, {WasCast: null}]}, {And: [{TurnOf: You}, {Or: [{During: [FirstMain, FirstMain]}, {During: [SecondMain, SecondMain]}]}]}]}, {May: {Move: [{Target: 1}, {Exile: []}]}}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}, {count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {Not: {Is: {Target: 0}}}]}}]}}
---
name: "Returned Phalanx"
layout: Normal
color_identity: UB
faces:
  - name: "Returned Phalanx"
    cost: "{1}{B}"
    pt: [3, 3]
    types: "Creature — Soldier Zombie"
    abilities:
      - {Keyword: {name: Defender}}
      - {Activated: {body: {effect: {Apply: [This, [{Rule: AttacksDespiteDefender}], EndOfTurn]}}, costs: [{Mana: "{1}{U}"}]}}
---
name: "Revel in Riches"
layout: Normal
color_identity: B
faces:
  - name: "Revel in Riches"
    cost: "{4}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Triggered: {body: {effect: WinGame}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Treasure}, {ControlledBy: You}]}}}, AtLeast, {N: 10}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Reverberate"
layout: Normal
color_identity: R
faces:
  - name: "Reverberate"
    cost: "{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}}]}}
---
name: "Reverse Engineer"
layout: Normal
color_identity: U
faces:
  - name: "Reverse Engineer"
    cost: "{3}{U}{U}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Improvise}}
      - {Spell: {effect: {Draw: {N: 3}}}}
---
name: "Revitalize"
layout: Normal
color_identity: W
faces:
  - name: "Revitalize"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{GainLife: {N: 3}}, {Draw: {N: 1}}]}}}
---
name: "Rewind"
layout: Normal
color_identity: U
faces:
  - name: "Rewind"
    cost: "{2}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, null]}, {Untap: {Chosen: {chooser: Actor, count: {UpTo: {N: 4}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
---
name: "Rhox Faithmender"
layout: Normal
color_identity: W
faces:
  - name: "Rhox Faithmender"
    cost: "{3}{W}"
    pt: [1, 5]
    types: "Creature — Monk Rhino"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Replacement: {on: {player: {Is: You}, verb: GainsLife}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
---
name: "Rhox War Monk"
layout: Normal
color_identity: WUG
faces:
  - name: "Rhox War Monk"
    cost: "{W}{U}{G}"
    pt: [3, 4]
    types: "Creature — Monk Rhino"
    abilities:
      - {Keyword: {name: Lifelink}}
---
name: "Rhystic Study"
layout: Normal
color_identity: U
faces:
  - name: "Rhystic Study"
    cost: "{2}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Bind: [2, {MayPay: [{Mana: "{1}"}]}]}]}, {If: [{Not: {Done: 2}}, {May: {Draw: {N: 1}}}, Nothing]}]}}, on: [{player: Opponent, subject: Spell, verb: Casts}], per: Event}}
---
name: "Rhythm of the Wild"
layout: Normal
color_identity: RG
faces:
  - name: "Rhythm of the Wild"
    cost: "{1}{R}{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [Spell, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Rule: CantBeCountered}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Riot}}}], scope: Battlefield}}
---
name: "Ribbons of the Reikai"
layout: Normal
color_identity: U
faces:
  - name: "Ribbons of the Reikai"
    cost: "{4}{U}"
    types: "Sorcery — Arcane"
    abilities:
      - {Spell: {effect: {Draw: {Count: {All: {And: [{In: Battlefield}, {Type: Spirit}, {ControlledBy: You}]}}}}}}
---
name: "Riddle Gate Gargoyle"
layout: Normal
color_identity: WU
faces:
  - name: "Riddle Gate Gargoyle"
    cost: "{W}{U}"
    pt: [2, 2]
    types: "Artifact Creature — Gargoyle"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {PutCounters: [Actor, energy, {N: 3}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{RemoveCounters: [Actor, energy, {N: 2}]}]}]}, {If: [{Done: 0}, {Reflexive: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Lifelink}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}, Nothing]}]}}, on: [{player: {Is: You}, verb: Attacks}], per: Batch}}
---
name: "Riding Red Hare"
layout: Normal
color_identity: W
faces:
  - name: "Riding Red Hare"
    cost: "{2}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 3}]}, {Gain: {Keyword: {name: Horsemanship}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Rift Bolt"
layout: Normal
color_identity: R
faces:
  - name: "Rift Bolt"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Keyword: {costs: [{Mana: "{R}"}], name: Suspend, number: {N: 1}}}
---
name: "Righteous Blow"
layout: Normal
color_identity: W
faces:
  - name: "Righteous Blow"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Or: [{Status: Attacking}, {Status: Blocking}]}]}}]}}
---
name: "Rile"
layout: Normal
color_identity: R
faces:
  - name: "Rile"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 1}]}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Trample}}}], EndOfTurn]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}
---
name: "Riling Dawnbreaker // Signaling Roar"
layout: Adventure
color_identity: W
faces:
  - name: "Riling Dawnbreaker"
    cost: "{4}{W}"
    pt: [3, 4]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
  - name: "Signaling Roar"
    cost: "{1}{W}"
    types: "Sorcery — Omen"
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: W, pt: [2, 2], types: "Creature — Soldier"}}, {N: 1}, []]}}}
---
name: "Rime Dryad"
layout: Normal
color_identity: G
faces:
  - name: "Rime Dryad"
    cost: "{G}"
    pt: [1, 2]
    types: "Creature — Dryad"
    abilities:
      - {Keyword: {name: Landwalk, quality: {And: [{Type: Snow}, {Type: Forest}]}}}
---
name: "Rings of Brighthearth"
layout: Normal
faces:
  - name: "Rings of Brighthearth"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{2}"}]}]}, {If: [{Done: 0}, {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Activates: NotMana}}], per: Event}}
---
name: "Rise from the Grave"
layout: Normal
color_identity: B
faces:
  - name: "Rise from the Grave"
    cost: "{4}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Bind: [0, {Move: [{Target: 0}, {Battlefield: [{Under: You}, {With: [{AddTypes: Zombie}, {AddColors: B}]}]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}]}}]}}
---
name: "Rise of the Dark Realms"
layout: Normal
color_identity: B
faces:
  - name: "Rise of the Dark Realms"
    cost: "{7}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{All: {And: [Card, {Type: Creature}, {In: Graveyard}]}}, {Battlefield: [{Under: You}]}]}}}
---
name: "Risen Sanctuary"
layout: Normal
color_identity: WG
faces:
  - name: "Risen Sanctuary"
    cost: "{5}{W}{G}"
    pt: [8, 8]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Vigilance}}
---
name: "Rishadan Brigand"
layout: Normal
color_identity: U
faces:
  - name: "Rishadan Brigand"
    cost: "{4}{U}"
    pt: [3, 2]
    types: "Creature — Human Pirate"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Sequence: [{Bind: [1, {MayPay: [{Mana: "{3}"}]}]}, {If: [{Not: {Done: 1}}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {ControlledBy: Actor}]}}}}}, Nothing]}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: This, changes: [{Rule: {CantBlock: {Not: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Flying}]}}}}], scope: Battlefield}}
---
name: "Rishkar's Expertise"
layout: Normal
color_identity: G
faces:
  - name: "Rishkar's Expertise"
    cost: "{4}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {Power: Each}]}}, {MayCast: [{All: {And: [{ManaValue: [AtMost, {N: 5}]}, {Not: {Type: Land}}, {In: Hand}, {OwnedBy: You}]}}, {Exactly: {N: 1}}, {instead: {}, spells_only: true}]}]}}}
---
name: "Rishkar, Peema Renegade"
layout: Normal
color_identity: G
faces:
  - name: "Rishkar, Peema Renegade"
    cost: "{2}{G}"
    pt: [2, 2]
    types: "Legendary Creature — Druid Elf"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Where: {Compare: [{Counters: [Each, null]}, AtLeast, {N: 1}]}}]}}, changes: [{Gain: {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}}], scope: Battlefield}}
---
name: "Risky Shortcut"
layout: Normal
color_identity: B
faces:
  - name: "Risky Shortcut"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 2}}, {By: [{All: Player}, {LoseLife: {N: 2}}]}]}}}
---
name: "Rite of Replication"
layout: Normal
color_identity: U
faces:
  - name: "Rite of Replication"
    cost: "{2}{U}{U}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{5}"}], name: Kicker}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {Create: [{CopyOf: [{Target: 0}, []]}, {N: 5}, []]}, {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Rith, the Awakener"
layout: Normal
color_identity: WRG
faces:
  - name: "Rith, the Awakener"
    cost: "{3}{W}{R}{G}"
    pt: [6, 6]
    types: "Legendary Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{2}{G}"}]}]}, {If: [{Done: 0}, {Sequence: [{Choose: {Color: AnyColor}}, {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Saproling"}}, {Count: {All: {And: [{In: Battlefield}, ChosenColor]}}}, []]}]}, Nothing]}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Ritual of Subdual"
layout: Normal
color_identity: G
faces:
  - name: "Ritual of Subdual"
    cost: "{4}{G}{G}"
    types: Enchantment
    abilities:
      - {Keyword: {costs: [{Mana: "{2}"}], name: CumulativeUpkeep}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Land}]}, verb: {TapsForMana: null}}, rewrites: [{ManaTypeBecomes: {Of: "{C}"}}], scope: Battlefield}}
---
name: "River Darter"
layout: Normal
color_identity: U
faces:
  - name: "River Darter"
    cost: "{2}{U}"
    pt: [2, 3]
    types: "Creature — Merfolk Warrior"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBeBlockedBy: {And: [{In: Battlefield}, {Type: Dinosaur}]}}}], scope: Battlefield}}
---
name: "River Kelpie"
layout: Normal
color_identity: U
faces:
  - name: "River Kelpie"
    cost: "{3}{U}{U}"
    pt: [3, 3]
    types: "Creature — Beast"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Not: {Is: This}}]}]}, verb: {Moves: {from: Graveyard, to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: Player, subject: {And: [Spell, {WasCast: Graveyard}]}, verb: Casts}], per: Event}}
      - {Keyword: {name: Persist}}
---
name: "Riveteers Requisitioner"
layout: Normal
color_identity: R
faces:
  - name: "Riveteers Requisitioner"
    cost: "{1}{R}"
    pt: [3, 1]
    types: "Creature — Lizard Rogue"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}{R}"}], name: Blitz}}
---
name: "Rockfall Vale"
layout: Normal
color_identity: RG
faces:
  - name: "Rockfall Vale"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {Not: {Is: This}}, {ControlledBy: You}]}}}, AtLeast, {N: 2}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}", "{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Rod of Ruin"
layout: Normal
faces:
  - name: "Rod of Ruin"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{3}"}, Tap]}}
---
name: "Rograkh, Son of Rohgahh"
layout: Normal
color_identity: R
faces:
  - name: "Rograkh, Son of Rohgahh"
    colors: R
    cost: "{0}"
    pt: [0, 1]
    types: "Legendary Creature — Kobold Warrior"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Menace}}
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Partner}}
---
name: "Rogue's Passage"
layout: Normal
faces:
  - name: "Rogue's Passage"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Rule: {CantBeBlockedBy: Any}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{4}"}, Tap]}}
---
name: "Roil Spout"
layout: Normal
color_identity: WU
faces:
  - name: "Roil Spout"
    cost: "{1}{W}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Library: Top}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Keyword: {costs: [{Mana: "{4}{W}{U}"}], name: Awaken, number: {N: 4}}}
---
name: "Rolling Stones"
layout: Normal
color_identity: W
faces:
  - name: "Rolling Stones"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Wall}, {Type: Creature}]}}, changes: [{Rule: AttacksDespiteDefender}], scope: Battlefield}}
---
name: "Rolling Thunder"
layout: Normal
color_identity: R
faces:
  - name: "Rolling Thunder"
    cost: "{X}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Divided: [0, {Damage: [This, Each, Event]}]}, targets: [{count: {AtLeast: 0}, dividing: X, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Ronom Unicorn"
layout: Normal
color_identity: W
faces:
  - name: "Ronom Unicorn"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Unicorn"
    abilities:
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Enchantment}]}}]}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Root Maze"
layout: Normal
color_identity: G
faces:
  - name: "Root Maze"
    cost: "{G}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Land}]}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Root-Kin Ally"
layout: Normal
color_identity: G
faces:
  - name: "Root-Kin Ally"
    cost: "{4}{G}{G}"
    pt: [3, 3]
    types: "Creature — Elemental Warrior"
    abilities:
      - {Keyword: {name: Convoke}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}}, costs: [{With: [Tap, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}, {ControlledBy: You}]}}}}]}]}}
---
name: "Rootborn Defenses"
layout: Normal
color_identity: W
faces:
  - name: "Rootborn Defenses"
    cost: "{2}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, Token, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, {Create: [{CopyOf: [{Var: 0}, []]}, {N: 1}, []]}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}]}}}
---
name: "Rootbound Crag"
layout: Normal
color_identity: RG
faces:
  - name: "Rootbound Crag"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Or: [{Exists: {All: {And: [{In: Battlefield}, {Type: Mountain}, {ControlledBy: You}]}}}, {Exists: {All: {And: [{In: Battlefield}, {Type: Forest}, {ControlledBy: You}]}}}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}", "{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Rootwalla"
layout: Normal
color_identity: G
faces:
  - name: "Rootwalla"
    cost: "{2}{G}"
    pt: [2, 2]
    types: "Creature — Lizard"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}}, costs: [{Mana: "{1}{G}"}], limits: [{TimesEachTurn: 1}]}}
---
name: "Rootwater Depths"
layout: Normal
color_identity: UB
faces:
  - name: "Rootwater Depths"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{AddMana: {mana: {Listed: ["{U}", "{B}"]}, times: {N: 1}}}, {Apply: [This, [{Rule: DoesntUntapForYou}], YourNextUntapStep]}]}}, costs: [Tap]}}
---
name: "Rout"
layout: Normal
color_identity: W
faces:
  - name: "Rout"
    cost: "{3}{W}{W}"
    types: Sorcery
    abilities:
      - {Cost: {changes: [{Rule: AsIfFlash}], costs: [{Mana: "{2}"}], kind: Optional, label: Additional}}
      - {Spell: {effect: {DestroyWithoutRegeneration: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}}
---
name: "Rowen"
layout: Normal
color_identity: G
faces:
  - name: "Rowen"
    cost: "{2}{G}{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: This, changes: [{Rule: RevealsFirstDraw}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{other: {Is: This}, subject: {And: [Card, {Type: Land}, {Type: Basic}]}, verb: {Performs: {Other: "reveals a draw"}}}], per: Event}}
---
name: "Royal Assassin"
layout: Normal
color_identity: B
faces:
  - name: "Royal Assassin"
    cost: "{1}{B}{B}"
    pt: [1, 1]
    types: "Creature — Assassin Human"
    abilities:
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: Tapped}]}}]}, costs: [Tap]}}
---
name: "Royal Trooper"
layout: Normal
color_identity: W
faces:
  - name: "Royal Trooper"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: Blocks}], per: Subject}}
---
name: "Rubble Rouser"
layout: Normal
color_identity: R
faces:
  - name: "Rubble Rouser"
    cost: "{2}{R}"
    pt: [1, 4]
    types: "Creature — Dwarf Sorcerer"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Draw: {N: 1}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}]}, {If: [{Done: 0}, {Reflexive: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}}, Nothing]}]}}, costs: [Tap, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}}}]}]}}
---
name: "Rule of Law"
layout: Normal
color_identity: W
faces:
  - name: "Rule of Law"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellLimit: [Spell, 1]}}], scope: Battlefield}}
---
name: "Runaway Steam-Kin"
layout: Normal
color_identity: R
faces:
  - name: "Runaway Steam-Kin"
    cost: "{1}{R}"
    pt: [1, 1]
    types: "Creature — Elemental"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, intervening: {Matches: [This, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, Less, {N: 3}]}}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Color: Red}]}, verb: Casts}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}{R}{R}"]}, times: {N: 1}}}}, costs: [{RemoveCounters: [This, "+1/+1", {N: 3}]}]}}
---
name: "Rune of Flight"
layout: Normal
color_identity: U
faces:
  - name: "Rune of Flight"
    cost: "{1}{U}"
    types: "Enchantment — Aura Rune"
    abilities:
      - {Keyword: {name: Enchant, quality: {In: Battlefield}}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Flying}}}], condition: {Matches: [Attached, {Type: Creature}]}, scope: Battlefield}}
      - {Static: {affects: Attached, changes: [{Gain: {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}}], condition: {Matches: [Attached, {Type: Equipment}]}, scope: Battlefield}}
---
name: "Rune-Scarred Demon"
layout: Normal
color_identity: B
faces:
  - name: "Rune-Scarred Demon"
    cost: "{5}{B}{B}"
    pt: [6, 6]
    types: "Creature — Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, Hand]}, Shuffle]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Runeclaw Bear"
layout: Normal
color_identity: G
faces:
  - name: "Runeclaw Bear"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Bear"
---
name: "Rushing River"
layout: Normal
color_identity: U
faces:
  - name: "Rushing River"
    cost: "{2}{U}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}], name: Kicker}}
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, Hand]}, {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {Move: [{Target: 1}, Hand]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {Not: {Is: {Target: 0}}}]}, only_if: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}}]}}
---
name: "Rust-Shield Rampager"
layout: Normal
color_identity: G
faces:
  - name: "Rust-Shield Rampager"
    cost: "{3}{G}"
    pt: [4, 4]
    types: "Creature — Raccoon Warrior"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}"}], name: Offspring}}
      - {Static: {affects: This, changes: [{Rule: {CantBeBlockedBy: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtMost, {N: 2}]}]}}}], scope: Battlefield}}
---
name: "Rusted Relic"
layout: Normal
faces:
  - name: "Rusted Relic"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Static: {affects: This, changes: [{AddTypes: "Artifact Creature"}, {SetTypes: Golem}, {SetPower: {N: 5}}, {SetToughness: {N: 5}}], condition: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, AtLeast, {N: 3}]}, scope: Battlefield}}
---
name: "Rusted Sentinel"
layout: Normal
faces:
  - name: "Rusted Sentinel"
    cost: "{4}"
    pt: [3, 4]
    types: "Artifact Creature — Golem"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Ruthless Winnower"
layout: Normal
color_identity: B
faces:
  - name: "Ruthless Winnower"
    cost: "{3}{B}{B}"
    pt: [4, 4]
    types: "Creature — Elf Rogue"
    abilities:
      - {Triggered: {body: {effect: {By: [{Event: Player}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Elf}}, {ControlledBy: Actor}]}}}}}]}}, on: [{player: Player, verb: {Begins: Upkeep}}], per: Event}}
