---
name: "Backslide"
layout: Normal
color_identity: U
faces:
  - name: "Backslide"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {TurnFaceDown: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Morph}]}}]}}
      - {Keyword: {costs: [{Mana: "{U}"}], name: Cycling}}
---
name: "Badlands"
layout: Normal
color_identity: BR
faces:
  - name: "Badlands"
    types: "Land — Mountain Swamp"
---
name: "Baithook Angler // Hook-Haunt Drifter"
layout: Transform
color_identity: U
faces:
  - name: "Baithook Angler"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Human Peasant"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{U}"}], name: Disturb}}
  - name: "Hook-Haunt Drifter"
    colors: U
    pt: [1, 2]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Graveyard}}}, rewrites: [{GoesTo: {Exile: []}}], scope: Everywhere}}
---
name: "Bala Ged Recovery // Bala Ged Sanctuary"
layout: ModalDfc
color_identity: G
faces:
  - name: "Bala Ged Recovery"
    cost: "{2}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}]}}
  - name: "Bala Ged Sanctuary"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Baleful Mastery"
layout: Normal
color_identity: B
faces:
  - name: "Baleful Mastery"
    cost: "{3}{B}"
    types: Instant
    abilities:
      - {Cost: {costs: [{Mana: "{1}{B}"}], kind: Alternative, label: Alternative}}
      - {Spell: {effect: {Sequence: [{If: [{Compare: [{TimesPaid: Alternative}, AtLeast, {N: 1}]}, {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: Opponent}}}}]}, {By: [{Var: 0}, {Draw: {N: 1}}]}]}, Nothing]}, {Move: [{Target: 0}, {Exile: []}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}}]}}
---
name: "Ball Lightning"
layout: Normal
color_identity: R
faces:
  - name: "Ball Lightning"
    cost: "{R}{R}{R}"
    pt: [6, 1]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Sacrifice: This}}, on: [{verb: {Begins: End}}], per: Event}}
---
name: "Bane of Progress"
layout: Normal
color_identity: G
faces:
  - name: "Bane of Progress"
    cost: "{4}{G}{G}"
    pt: [2, 2]
    types: "Creature — Elemental"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Destroy: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}}]}, {PutCounters: [This, "+1/+1", {Count: {Matching: [{Var: 0}, Any]}}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Bane of the Living"
layout: Normal
color_identity: B
faces:
  - name: "Bane of the Living"
    cost: "{2}{B}{B}"
    pt: [4, 3]
    types: "Creature — Insect"
    abilities:
      - {Keyword: {costs: [{Mana: "{X}{B}{B}"}], name: Morph}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, [{Boost: [{Product: [{N: -1}, X]}, {Product: [{N: -1}, X]}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Banisher Priest"
layout: Normal
color_identity: W
faces:
  - name: "Banisher Priest"
    cost: "{1}{W}{W}"
    pt: [2, 2]
    types: "Creature — Cleric Human"
    abilities:
      - {Triggered: {body: {effect: {ExileFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Banishing Light"
layout: Normal
color_identity: W
faces:
  - name: "Banishing Light"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {ExileFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Baral, Chief of Compliance"
layout: Normal
color_identity: U
faces:
  - name: "Baral, Chief of Compliance"
    cost: "{1}{U}"
    pt: [1, 3]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Draw: {N: 1}}}]}, {If: [{Done: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}, Nothing]}]}}, on: [{player: {Is: You}, subject: Spell, verb: Counters}], per: Event}}
---
name: "Barbed Batterfist"
layout: Normal
color_identity: R
faces:
  - name: "Barbed Batterfist"
    cost: "{1}{R}"
    types: "Artifact — Equipment"
    abilities:
      - {Keyword: {name: ForMirrodin}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: -1}]}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip}}
---
name: "Bark-Knuckle Boxer"
layout: Normal
color_identity: G
faces:
  - name: "Bark-Knuckle Boxer"
    cost: "{1}{G}"
    pt: [3, 2]
    types: "Creature — Berserker Raccoon"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}}, on: [{player: {Is: You}, verb: {Performs: Expend}}], per: Event, provided: {And: [{Compare: [{TotalThisTurn: {player: {Is: {Event: Player}}, verb: {Performs: Expend}}}, AtLeast, {N: 4}]}, {Not: {Compare: [{Sum: [{TotalThisTurn: {player: {Is: {Event: Player}}, verb: {Performs: Expend}}}, {Product: [{N: -1}, Event]}]}, AtLeast, {N: 4}]}}]}}}
---
name: "Barkhide Mauler"
layout: Normal
color_identity: G
faces:
  - name: "Barkhide Mauler"
    cost: "{4}{G}"
    pt: [4, 4]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling}}
---
name: "Barony Vampire"
layout: Normal
color_identity: B
faces:
  - name: "Barony Vampire"
    cost: "{2}{B}"
    pt: [3, 2]
    types: "Creature — Vampire"
---
name: "Barren Moor"
layout: Normal
color_identity: B
faces:
  - name: "Barren Moor"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Keyword: {costs: [{Mana: "{B}"}], name: Cycling}}
---
name: "Basal Thrull"
layout: Normal
color_identity: B
faces:
  - name: "Basal Thrull"
    cost: "{B}{B}"
    pt: [1, 2]
    types: "Creature — Thrull"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}{B}"]}, times: {N: 1}}}}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Basalt Monolith"
layout: Normal
faces:
  - name: "Basalt Monolith"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Static: {affects: This, changes: [{Rule: DoesntUntapForYou}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Untap: This}}, costs: [{Mana: "{3}"}]}}
---
name: "Basilisk Collar"
layout: Normal
faces:
  - name: "Basilisk Collar"
    cost: "{1}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Deathtouch}}}, {Gain: {Keyword: {name: Lifelink}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Basking Rootwalla"
layout: Normal
color_identity: G
faces:
  - name: "Basking Rootwalla"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Lizard"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}}, costs: [{Mana: "{1}{G}"}], limits: [{TimesEachTurn: 1}]}}
      - {Keyword: {costs: [{Mana: "{0}"}], name: Madness}}
---
name: "Basri's Solidarity"
layout: Normal
color_identity: W
faces:
  - name: "Basri's Solidarity"
    cost: "{1}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}}
---
name: "Bastion of Remembrance"
layout: Normal
color_identity: B
faces:
  - name: "Bastion of Remembrance"
    cost: "{2}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: W, pt: [1, 1], subtype_order: [Human, Soldier], types: "Creature — Human Soldier"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Bastion Protector"
layout: Normal
color_identity: W
faces:
  - name: "Bastion Protector"
    cost: "{2}{W}"
    pt: [3, 3]
    types: "Creature — Human Soldier"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, Commander, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}
---
name: "Battering Craghorn"
layout: Normal
color_identity: R
faces:
  - name: "Battering Craghorn"
    cost: "{2}{R}{R}"
    pt: [3, 1]
    types: "Creature — Beast Goat"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {costs: [{Mana: "{1}{R}{R}"}], name: Morph}}
---
name: "Battle Screech"
layout: Normal
color_identity: W
faces:
  - name: "Battle Screech"
    cost: "{2}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [1, 1], types: "Creature — Bird"}}, {N: 2}, []]}}}
      - {Keyword: {costs: [{With: [Tap, {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}, {Color: White}, {ControlledBy: You}]}}}}]}], name: Flashback}}
---
name: "Battlefield Promotion"
layout: Normal
color_identity: W
faces:
  - name: "Battlefield Promotion"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: FirstStrike}}}], EndOfTurn]}, {GainLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Battlegrowth"
layout: Normal
color_identity: G
faces:
  - name: "Battlegrowth"
    cost: "{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Battlemage's Bracers"
layout: Normal
color_identity: R
faces:
  - name: "Battlemage's Bracers"
    cost: "{2}{R}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{1}"}]}]}, {If: [{Done: 0}, {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}, Nothing]}]}}, on: [{other: {And: [{Is: Attached}, Present]}, verb: {Activates: NotMana}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Bayou"
layout: Normal
color_identity: BG
faces:
  - name: "Bayou"
    types: "Land — Forest Swamp"
---
name: "Beanstalk Giant // Fertile Footsteps"
layout: Adventure
color_identity: G
faces:
  - name: "Beanstalk Giant"
    cost: "{6}{G}"
    pt: [0, 0]
    types: "Creature — Giant"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, {SetToughness: {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}], scope: Defining}}
  - name: "Fertile Footsteps"
    cost: "{2}{G}"
    types: "Sorcery — Adventure"
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}}
---
name: "Bear Cub"
layout: Normal
color_identity: G
faces:
  - name: "Bear Cub"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Bear"
---
name: "Bear Umbra"
layout: Normal
color_identity: G
faces:
  - name: "Bear Umbra"
    cost: "{2}{G}{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Triggered: {body: {effect: {Untap: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}}], scope: Battlefield}}
      - {Keyword: {name: UmbraArmor}}
---
name: "Beast Whisperer"
layout: Normal
color_identity: G
faces:
  - name: "Beast Whisperer"
    cost: "{2}{G}{G}"
    pt: [2, 3]
    types: "Creature — Druid Elf"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}}
---
name: "Beast Within"
layout: Normal
color_identity: G
faces:
  - name: "Beast Within"
    cost: "{2}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Beast"}}, {N: 1}, []]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}
---
name: "Beastcaller Savant"
layout: Normal
color_identity: G
faces:
  - name: "Beastcaller Savant"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Ally Elf Shaman"
    abilities:
      - {Keyword: {name: Haste}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, only_for: {spells: {And: [Spell, {Type: Creature}]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Beastmaster Ascension"
layout: Normal
color_identity: G
faces:
  - name: "Beastmaster Ascension"
    cost: "{2}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {May: {PutCounters: [This, quest, {N: 1}]}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: Attacks}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 5}, {N: 5}]}], condition: {Matches: [This, {Where: {Compare: [{Counters: [Each, quest]}, AtLeast, {N: 7}]}}]}, scope: Battlefield}}
---
name: "Beck // Call"
layout: Split
color_identity: WUG
faces:
  - name: "Beck"
    cost: "{U}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Whenever: [{body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {to: Battlefield}}}], per: Event}, EndOfTurn]}}}
      - {Keyword: {name: Fuse}}
  - name: "Call"
    cost: "{4}{W}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [1, 1], types: "Creature — Bird"}}, {N: 4}, []]}}}
      - {Keyword: {name: Fuse}}
---
name: "Bedlam Reveler"
layout: Normal
color_identity: R
faces:
  - name: "Bedlam Reveler"
    cost: "{6}{R}{R}"
    pt: [3, 4]
    types: "Creature — Devil Horror"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{1}", {Count: {All: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}}]}}}], scope: Everywhere}}
      - {Keyword: {name: Prowess}}
      - {Triggered: {body: {effect: {Sequence: [{Discard: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}, {Draw: {N: 3}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Behold the Multiverse"
layout: Normal
color_identity: U
faces:
  - name: "Behold the Multiverse"
    cost: "{3}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Scry: {N: 2}}, {Draw: {N: 2}}]}}}
      - {Keyword: {costs: [{Mana: "{1}{U}"}], name: Foretell}}
---
name: "Beledros Witherbloom"
layout: Normal
color_identity: BG
faces:
  - name: "Beledros Witherbloom"
    cost: "{5}{B}{G}"
    pt: [4, 4]
    types: "Legendary Creature — Dragon Elder"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}], colors: BG, pt: [1, 1], types: "Creature — Pest"}}, {N: 1}, []]}}, on: [{verb: {Begins: Upkeep}}], per: Event}}
      - {Activated: {body: {effect: {Untap: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, costs: [{Life: {N: 10}}], limits: [{TimesEachTurn: 1}]}}
---
name: "Bellowing Tanglewurm"
layout: Normal
color_identity: G
faces:
  - name: "Bellowing Tanglewurm"
    cost: "{3}{G}{G}"
    pt: [4, 4]
    types: "Creature — Wurm"
    abilities:
      - {Keyword: {name: Intimidate}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: Green}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Intimidate}}}], scope: Battlefield}}
---
name: "Benalish Cavalry"
layout: Normal
color_identity: W
faces:
  - name: "Benalish Cavalry"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Flanking}}
---
name: "Benalish Emissary"
layout: Normal
color_identity: WG
faces:
  - name: "Benalish Emissary"
    cost: "{2}{W}"
    pt: [1, 4]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{G}"}], name: Kicker}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}, intervening: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Benalish Knight"
layout: Normal
color_identity: W
faces:
  - name: "Benalish Knight"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: FirstStrike}}
---
name: "Benalish Marshal"
layout: Normal
color_identity: W
faces:
  - name: "Benalish Marshal"
    cost: "{W}{W}{W}"
    pt: [3, 3]
    types: "Creature — Human Knight"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Berserk"
layout: Normal
color_identity: G
faces:
  - name: "Berserk"
    cost: "{G}"
    types: Instant
    abilities:
      - {CastOnly: {And: [{During: [Untap, DeclareBlockers]}, {Compare: [{TimesThisTurn: {verb: {Begins: BeginningOfCombat}}}, AtMost, {N: 1}]}]}}
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Gain: {Keyword: {name: Trample}}}, {Boost: [{AtLeastZero: {Power: {Target: 0}}}, {N: 0}]}], EndOfTurn]}, {Later: [{body: {effect: {If: [{Matches: [{Target: 0}, {ThisTurn: [Subject, {verb: Attacks}]}]}, {Destroy: {Target: 0}}, Nothing]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Beseech the Queen"
layout: Normal
color_identity: B
faces:
  - name: "Beseech the Queen"
    cost: "{2/B}{2/B}{2/B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {ManaValue: [AtMost, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}]}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}}
---
name: "Bestial Menace"
layout: Normal
color_identity: G
faces:
  - name: "Bestial Menace"
    cost: "{3}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Together: [{Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Snake"}}, {N: 1}, []]}, {Create: [{Described: {colors: G, pt: [2, 2], types: "Creature — Wolf"}}, {N: 1}, []]}, {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Elephant"}}, {N: 1}, []]}]}}}
---
name: "Bident of Thassa"
layout: Normal
color_identity: U
faces:
  - name: "Bident of Thassa"
    cost: "{2}{U}{U}"
    types: "Legendary Enchantment Artifact"
    abilities:
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{other: Player, subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Damages: Combat}}], per: Event}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, [{Rule: {MustAttack: Any}}], EndOfTurn]}}, costs: [{Mana: "{1}{U}"}, Tap]}}
---
name: "Binding the Old Gods"
layout: Saga
color_identity: BG
faces:
  - name: "Binding the Old Gods"
    cost: "{2}{B}{G}"
    types: "Enchantment — Saga"
    abilities:
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Forest}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}, Shuffle]}}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Deathtouch}}}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
---
name: "Bird Admirer // Wing Shredder"
layout: Transform
color_identity: G
faces:
  - name: "Bird Admirer"
    cost: "{2}{G}"
    pt: [1, 4]
    types: "Creature — Archer Human Werewolf"
    abilities:
      - {Keyword: {name: Reach}}
      - {Keyword: {name: Daybound}}
  - name: "Wing Shredder"
    colors: G
    pt: [3, 5]
    types: "Creature — Werewolf"
    abilities:
      - {Keyword: {name: Reach}}
      - {Keyword: {name: Nightbound}}
---
name: "Birds of Paradise"
layout: Normal
color_identity: G
faces:
  - name: "Birds of Paradise"
    cost: "{G}"
    pt: [0, 1]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Birthing Pod"
layout: Normal
color_identity: G
faces:
  - name: "Birthing Pod"
    cost: "{3}{G/P}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [Equal, {Sum: [{N: 1}, {ManaValue: {Paid: Sacrifice}}]}]}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}, costs: [{Mana: "{1}{G/P}"}, Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], limits: [Sorcery]}}
---
name: "Bitterblossom"
layout: Normal
color_identity: B
faces:
  - name: "Bitterblossom"
    cost: "{1}{B}"
    types: "Kindred Enchantment — Faerie"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{LoseLife: {N: 1}}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: B, pt: [1, 1], subtype_order: [Faerie, Rogue], types: "Creature — Faerie Rogue"}}, {N: 1}, []]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Black Knight"
layout: Normal
color_identity: B
faces:
  - name: "Black Knight"
    cost: "{B}{B}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Protection, quality: {Color: White}}}
---
name: "Black Lotus"
layout: Normal
faces:
  - name: "Black Lotus"
    cost: "{0}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 3}}}}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Black Market"
layout: Normal
color_identity: B
faces:
  - name: "Black Market"
    cost: "{3}{B}{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, charge, {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Triggered: {body: {effect: {AddMana: {mana: {Listed: ["{B}"]}, times: {Counters: [This, charge]}}}}, on: [{player: {Is: You}, verb: {Begins: FirstMain}}], per: Event}}
---
name: "Black Sun's Zenith"
layout: Normal
color_identity: B
faces:
  - name: "Black Sun's Zenith"
    cost: "{X}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, "-1/-1", X]}, {Move: [This, {Library: Shuffled}]}]}}}
---
name: "Black Vise"
layout: Normal
faces:
  - name: "Black Vise"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {Player: Opponent}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Damage: [This, {Event: Player}, {Sum: [{Count: {All: {And: [Card, {In: Hand}, {OwnedBy: {Event: Player}}]}}}, {N: -4}]}]}}, on: [{player: {Is: ChosenPlayer}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Blackblade Reforged"
layout: Normal
faces:
  - name: "Blackblade Reforged"
    cost: "{2}"
    types: "Legendary Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}]}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip, quality: {And: [{Type: Creature}, {Type: Legendary}]}}}
      - {Keyword: {costs: [{Mana: "{7}"}], name: Equip}}
---
name: "Blade Banish"
layout: Normal
color_identity: W
faces:
  - name: "Blade Banish"
    cost: "{3}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 4}]}]}}]}}
---
name: "Blade Instructor"
layout: Normal
color_identity: W
faces:
  - name: "Blade Instructor"
    cost: "{2}{W}"
    pt: [3, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Mentor}}
---
name: "Blade of Selves"
layout: Normal
faces:
  - name: "Blade of Selves"
    cost: "{2}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Myriad}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{4}"}], name: Equip}}
---
name: "Bladeback Sliver"
layout: Normal
color_identity: R
faces:
  - name: "Bladeback Sliver"
    cost: "{1}{R}"
    pt: [2, 2]
    types: "Creature — Sliver"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Sliver}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}}]}, costs: [Tap]}}}], condition: {Compare: [{Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}, Equal, {N: 0}]}, scope: Battlefield}}
---
name: "Bladed Sentinel"
layout: Normal
color_identity: W
faces:
  - name: "Bladed Sentinel"
    cost: "{4}"
    pt: [2, 4]
    types: "Artifact Creature — Construct"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: Vigilance}}}], EndOfTurn]}}, costs: [{Mana: "{W}"}]}}
---
name: "Bladetusk Boar"
layout: Normal
color_identity: R
faces:
  - name: "Bladetusk Boar"
    cost: "{3}{R}"
    pt: [3, 2]
    types: "Creature — Boar"
    abilities:
      - {Keyword: {name: Intimidate}}
---
name: "Bladewing the Risen"
layout: Normal
color_identity: BR
faces:
  - name: "Bladewing the Risen"
    cost: "{3}{B}{B}{R}{R}"
    pt: [4, 4]
    types: "Legendary Creature — Dragon Zombie"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, {Battlefield: []}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Dragon}, PermanentType, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Dragon}, {Type: Creature}]}}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, costs: [{Mana: "{B}{R}"}]}}
---
name: "Blaring Captain"
layout: Normal
color_identity: B
faces:
  - name: "Blaring Captain"
    cost: "{3}{B}"
    pt: [2, 2]
    types: "Creature — Azra Warrior"
    abilities:
      - {Keyword: {name: Partner, quality: {Named: "Blaring Recruiter"}}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Warrior}, {Status: Attacking}]}}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Blaring Recruiter"
layout: Normal
color_identity: W
faces:
  - name: "Blaring Recruiter"
    cost: "{3}{W}"
    pt: [2, 2]
    types: "Creature — Elf Warrior"
    abilities:
      - {Keyword: {name: Partner, quality: {Named: "Blaring Captain"}}}
      - {Activated: {body: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Warrior"}}, {N: 1}, []]}}, costs: [{Mana: "{2}{W}"}]}}
---
name: "Blasphemous Act"
layout: Normal
color_identity: R
faces:
  - name: "Blasphemous Act"
    cost: "{8}{R}"
    types: Sorcery
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{1}", {Count: {All: {And: [{Type: Creature}, {In: Battlefield}]}}}]}}}], scope: Everywhere}}
      - {Spell: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {N: 13}]}}}
---
name: "Blast Zone"
layout: Normal
faces:
  - name: "Blast Zone"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: [charge, {N: 1}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {PutCounters: [This, charge, X]}}, costs: [{Mana: "{X}{X}"}, Tap]}}
      - {Activated: {body: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ManaValue: [Equal, {Counters: [This, charge]}]}]}}}}, costs: [{Mana: "{3}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Blastoderm"
layout: Normal
color_identity: G
faces:
  - name: "Blastoderm"
    cost: "{2}{G}{G}"
    pt: [5, 5]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Shroud}}
      - {Keyword: {name: Fading, number: {N: 3}}}
---
name: "Blaze"
layout: Normal
color_identity: R
faces:
  - name: "Blaze"
    cost: "{X}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, X]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Blazing Shoal"
layout: Normal
color_identity: R
faces:
  - name: "Blazing Shoal"
    cost: "{X}{R}{R}"
    types: "Instant — Arcane"
    abilities:
      - {Cost: {costs: [{With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Color: Red}, {ManaValue: [Equal, X]}, {In: Hand}, {OwnedBy: You}]}}}}]}], kind: Alternative, label: Alternative}}
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [X, {N: 0}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Blessed Light"
layout: Normal
color_identity: W
faces:
  - name: "Blessed Light"
    cost: "{4}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Enchantment}]}]}}]}}
---
name: "Blessed Respite"
layout: Normal
color_identity: G
faces:
  - name: "Blessed Respite"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {Move: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: {Target: 0}}]}}, {Library: Shuffled}]}]}, {Replace: [{on: {verb: {Damages: Combat}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Blessed Wind"
layout: Normal
color_identity: W
faces:
  - name: "Blessed Wind"
    cost: "{7}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {SetLife: {N: 20}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Blight Herder"
layout: Normal
faces:
  - name: "Blight Herder"
    cost: "{5}"
    pt: [4, 5]
    types: "Creature — Eldrazi Processor"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {OwnedBy: {All: Opponent}}, {In: Exile}]}}}}, Graveyard]}}]}, {If: [{Done: 0}, {Create: [{Described: {abilities: [{Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [{With: [Sacrifice, This]}]}}], pt: [1, 1], subtype_order: [Eldrazi, Scion], types: "Creature — Eldrazi Scion"}}, {N: 3}, []]}, Nothing]}]}}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
---
name: "Blight Rot"
layout: Normal
color_identity: B
faces:
  - name: "Blight Rot"
    cost: "{2}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {PutCounters: [{Target: 0}, "-1/-1", {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Blighted Steppe"
layout: Normal
color_identity: W
faces:
  - name: "Blighted Steppe"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {GainLife: {Product: [{N: 2}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}}}, costs: [{Mana: "{3}{W}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Blightwing Bandit"
layout: Normal
color_identity: B
faces:
  - name: "Blightwing Bandit"
    cost: "{3}{B}"
    pt: [2, 2]
    types: "Creature — Faerie Rogue"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Deathtouch}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [ActivePlayer, {N: 1}]}}]}, {Move: [{Var: 0}, {Exile: [FaceDown]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {any_mana: true}]}}], Forever]}]}}, nth: 1, on: [{player: {Is: You}, subject: Spell, verb: Casts}], per: Event, provided: {TurnOf: {All: Opponent}}}}
---
name: "Blind Hunter"
layout: Normal
color_identity: WB
faces:
  - name: "Blind Hunter"
    cost: "{2}{W}{B}"
    pt: [2, 2]
    types: "Creature — Bat"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Haunt}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 2}}]}, {GainLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 2}}]}, {GainLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, on: [{subject: {Is: Haunted}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event, zone: Exile}}
---
name: "Blind Obedience"
layout: Normal
color_identity: W
faces:
  - name: "Blind Obedience"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Keyword: {name: Extort}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Blinding Souleater"
layout: Normal
color_identity: W
faces:
  - name: "Blinding Souleater"
    cost: "{3}"
    pt: [1, 3]
    types: "Artifact Creature — Cleric Phyrexian"
    abilities:
      - {Activated: {body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{W/P}"}, Tap]}}
---
name: "Bloated Contaminator"
layout: Normal
color_identity: G
faces:
  - name: "Bloated Contaminator"
    cost: "{2}{G}"
    pt: [4, 4]
    types: "Creature — Beast Phyrexian"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Toxic, number: {N: 1}}}
      - {Triggered: {body: {effect: Proliferate}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Blood Artist"
layout: Normal
color_identity: B
faces:
  - name: "Blood Artist"
    cost: "{1}{B}"
    pt: [0, 1]
    types: "Creature — Vampire"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Blood Crypt"
layout: Normal
color_identity: BR
faces:
  - name: "Blood Crypt"
    types: "Land — Mountain Swamp"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{Life: {N: 2}}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
---
name: "Blood Hustler"
layout: Normal
color_identity: B
faces:
  - name: "Blood Hustler"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Rogue Vampire"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{player: {Is: You}, verb: {Performs: Crime}}], once_each_turn: true, per: Event}}
      - {Activated: {body: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, costs: [{Mana: "{3}{B}"}]}}
---
name: "Blood Money"
layout: Normal
color_identity: B
faces:
  - name: "Blood Money"
    cost: "{5}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}]}, {Create: [{Predefined: Treasure}, {Count: {Matching: [{Var: 0}, {And: [{Type: Creature}, {Not: Token}]}]}}, [Tapped]]}]}}}
---
name: "Blood Moon"
layout: Normal
color_identity: R
faces:
  - name: "Blood Moon"
    cost: "{2}{R}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Land}, {Not: {Type: Basic}}]}}, changes: [{SetTypes: Mountain}], scope: Battlefield}}
---
name: "Blood Pet"
layout: Normal
color_identity: B
faces:
  - name: "Blood Pet"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Thrull"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}"]}, times: {N: 1}}}}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Bloodbraid Elf"
layout: Normal
color_identity: RG
faces:
  - name: "Bloodbraid Elf"
    cost: "{2}{R}{G}"
    pt: [3, 2]
    types: "Creature — Berserker Elf"
    abilities:
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Cascade}}
---
name: "Bloodchief Ascension"
layout: Normal
color_identity: B
faces:
  - name: "Bloodchief Ascension"
    cost: "{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {May: {PutCounters: [This, quest, {N: 1}]}}}, intervening: {Exists: {Matching: [EveryoneSeated, {And: [Opponent, {Where: {Compare: [{TotalThisTurn: {player: {Is: Each}, verb: LosesLife}}, AtLeast, {N: 2}]}}]}]}}, on: [{verb: {Begins: End}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {By: [{OwnerOf: {Event: Subject}}, {LoseLife: {N: 2}}]}}]}, {If: [{Done: 0}, {GainLife: {N: 2}}, Nothing]}]}}, intervening: {Matches: [This, {Where: {Compare: [{Counters: [Each, quest]}, AtLeast, {N: 3}]}}]}, on: [{subject: {And: [{OwnedBy: {All: Opponent}}, Card]}, verb: {Moves: {to: Graveyard}}}], per: Event}}
---
name: "Bloodchief's Thirst"
layout: Normal
color_identity: B
faces:
  - name: "Bloodchief's Thirst"
    cost: "{B}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{B}"}], name: Kicker}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {Destroy: {Target: 1}}, {Destroy: {Target: 0}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}, {ManaValue: [AtMost, {N: 2}]}]}, only_if: {Not: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}, only_if: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}}]}}
---
name: "Bloodforged Battle-Axe"
layout: Normal
faces:
  - name: "Bloodforged Battle-Axe"
    cost: "{1}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 0}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{CopyOf: [This, []]}, {N: 1}, []]}}, on: [{other: Player, subject: {Is: Attached}, verb: {Damages: Combat}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Bloodghast"
layout: Normal
color_identity: B
faces:
  - name: "Bloodghast"
    cost: "{B}{B}"
    pt: [2, 1]
    types: "Creature — Spirit Vampire"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Haste}}}], condition: {Exists: {All: {And: [Opponent, {Where: {Compare: [{Life: Each}, AtMost, {N: 10}]}}]}}}, scope: Battlefield}}
      - {Triggered: {body: {effect: {May: {Move: [This, {Battlefield: []}]}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event, zone: Graveyard}}
---
name: "Bloodletter of Aclazotz"
layout: Normal
color_identity: B
faces:
  - name: "Bloodletter of Aclazotz"
    cost: "{1}{B}{B}{B}"
    pt: [2, 4]
    types: "Creature — Demon Vampire"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {condition: {TurnOf: You}, on: {player: Opponent, verb: LosesLife}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
---
name: "Bloodline Necromancer"
layout: Normal
color_identity: B
faces:
  - name: "Bloodline Necromancer"
    cost: "{4}{B}"
    pt: [3, 2]
    types: "Creature — Vampire Wizard"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, {Battlefield: []}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{And: [{Type: Vampire}, {Type: Creature}]}, {And: [{Type: Wizard}, {Type: Creature}]}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Bloodline Pretender"
layout: Normal
faces:
  - name: "Bloodline Pretender"
    cost: "{3}"
    pt: [2, 2]
    types: "Artifact Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Changeling}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, ChosenType, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Bloodrage Vampire"
layout: Normal
color_identity: B
faces:
  - name: "Bloodrage Vampire"
    cost: "{2}{B}"
    pt: [3, 1]
    types: "Creature — Vampire"
    abilities:
      - {Keyword: {name: Bloodthirst, number: {N: 1}}}
---
name: "Bloodthrone Vampire"
layout: Normal
color_identity: B
faces:
  - name: "Bloodthrone Vampire"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Vampire"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Bloom Tender"
layout: Normal
color_identity: G
faces:
  - name: "Bloom Tender"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Druid Elf"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{If: [{Matches: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {Color: White}]}, {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}, Nothing]}, {If: [{Matches: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {Color: Blue}]}, {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}, Nothing]}, {If: [{Matches: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {Color: Black}]}, {AddMana: {mana: {Listed: ["{B}"]}, times: {N: 1}}}, Nothing]}, {If: [{Matches: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {Color: Red}]}, {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}, Nothing]}, {If: [{Matches: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, {Color: Green}]}, {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}, Nothing]}]}}, costs: [Tap]}}
---
name: "Blossoming Tortoise"
layout: Normal
color_identity: G
faces:
  - name: "Blossoming Tortoise"
    cost: "{2}{G}{G}"
    pt: [3, 3]
    types: "Creature — Turtle"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Mill: {N: 3}}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Land}, {In: Graveyard}, {OwnedBy: You}]}}}}, {Battlefield: [Tapped]}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}, changes: [{Rule: {AbilitiesCost: [null, {N: -1}]}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Land}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Blue Elemental Blast"
layout: Normal
color_identity: U
faces:
  - name: "Blue Elemental Blast"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Color: Red}]}}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Color: Red}]}}]}}], repeat: Distinct}}}
---
name: "Blue Sun's Zenith"
layout: Normal
color_identity: U
faces:
  - name: "Blue Sun's Zenith"
    cost: "{X}{U}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {Draw: X}]}, {Move: [This, {Library: Shuffled}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Blurred Mongoose"
layout: Normal
color_identity: G
faces:
  - name: "Blurred Mongoose"
    cost: "{1}{G}"
    pt: [2, 1]
    types: "Creature — Mongoose"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Shroud}}
---
name: "Bog Wraith"
layout: Normal
color_identity: B
faces:
  - name: "Bog Wraith"
    cost: "{3}{B}"
    pt: [3, 3]
    types: "Creature — Wraith"
    abilities:
      - {Keyword: {name: Landwalk, quality: {Type: Swamp}}}
---
name: "Boggart Brute"
layout: Normal
color_identity: R
faces:
  - name: "Boggart Brute"
    cost: "{2}{R}"
    pt: [3, 2]
    types: "Creature — Goblin Warrior"
    abilities:
      - {Keyword: {name: Menace}}
---
name: "Boggart Ram-Gang"
layout: Normal
color_identity: RG
faces:
  - name: "Boggart Ram-Gang"
    cost: "{R/G}{R/G}{R/G}"
    pt: [3, 3]
    types: "Creature — Goblin Warrior"
    abilities:
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Wither}}
---
name: "Boil"
layout: Normal
color_identity: R
faces:
  - name: "Boil"
    cost: "{3}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Island}]}}}}}
---
name: "Bolas's Citadel"
layout: Normal
color_identity: B
faces:
  - name: "Bolas's Citadel"
    cost: "{3}{B}{B}{B}"
    types: "Legendary Artifact"
    abilities:
      - {Static: {affects: You, changes: [{Rule: SeesTopOfLibrary}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {}]}}, {Rule: {MayPlay: [{And: [{In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {instead: {costs: [{Life: {ManaValue: This}}]}, spells_only: true}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 10}}]}}, costs: [Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 10}}, from: {All: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}}}]}]}}
---
name: "Bombard"
layout: Normal
color_identity: R
faces:
  - name: "Bombard"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Bonders' Enclave"
layout: Normal
faces:
  - name: "Bonders' Enclave"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{3}"}, Tap], limits: [{If: {Exists: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 4}]}, {ControlledBy: You}]}}}}]}}
---
name: "Bone Shards"
layout: Normal
color_identity: B
faces:
  - name: "Bone Shards"
    cost: "{B}"
    types: Sorcery
    abilities:
      - {Cost: {costs: [{OneOf: [[sacrifice, [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]], [discard, [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]]]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}}]}}
---
name: "Bone Splinters"
layout: Normal
color_identity: B
faces:
  - name: "Bone Splinters"
    cost: "{B}"
    types: Sorcery
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Bonecrusher Giant // Stomp"
layout: Adventure
color_identity: R
faces:
  - name: "Bonecrusher Giant"
    cost: "{2}{R}"
    pt: [4, 3]
    types: "Creature — Giant"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {ControllerOf: {Event: Other}}, {N: 2}]}}, on: [{other: Spell, subject: {Is: This}, verb: Targeted}], per: Event}}
  - name: "Stomp"
    cost: "{1}{R}"
    types: "Instant — Adventure"
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{All: Player}, [{Rule: DamageCantBePrevented}], EndOfTurn]}, {Damage: [This, {Target: 0}, {N: 2}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Bonesplitter"
layout: Normal
faces:
  - name: "Bonesplitter"
    cost: "{1}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 0}]}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip}}
---
name: "Bontu's Last Reckoning"
layout: Normal
color_identity: B
faces:
  - name: "Bontu's Last Reckoning"
    cost: "{1}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}, [{Rule: DoesntUntapForYou}], YourNextUntapStep]}]}}}
---
name: "Bontu's Monument"
layout: Normal
faces:
  - name: "Bontu's Monument"
    cost: "{3}"
    types: "Legendary Artifact"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Creature}, {Color: Black}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}}
---
name: "Bonus Round"
layout: Normal
color_identity: R
faces:
  - name: "Bonus Round"
    cost: "{1}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Whenever: [{body: {effect: {By: [{Event: Player}, {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}]}}, on: [{player: Player, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}, EndOfTurn]}}}
---
name: "Boomerang"
layout: Normal
color_identity: U
faces:
  - name: "Boomerang"
    cost: "{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}
---
name: "Boon Reflection"
layout: Normal
color_identity: W
faces:
  - name: "Boon Reflection"
    cost: "{4}{W}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {player: {Is: You}, verb: GainsLife}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
---
name: "Boreal Centaur"
layout: Normal
color_identity: G
faces:
  - name: "Boreal Centaur"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Snow Creature — Centaur Warrior"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, costs: [{Mana: "{S}"}], limits: [{TimesEachTurn: 1}]}}
---
name: "Boros Charm"
layout: Normal
color_identity: WR
faces:
  - name: "Boros Charm"
    cost: "{W}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}}]}}, {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}}}, {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: DoubleStrike}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}], repeat: Distinct}}}
---
name: "Boros Guildgate"
layout: Normal
color_identity: WR
faces:
  - name: "Boros Guildgate"
    types: "Land — Gate"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}", "{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Boros Reckoner"
layout: Normal
color_identity: WR
faces:
  - name: "Boros Reckoner"
    cost: "{R/W}{R/W}{R/W}"
    pt: [3, 3]
    types: "Creature — Minotaur Wizard"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, Event]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{other: {Is: This}, verb: {Damages: null}}], per: Other}}
      - {Activated: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: FirstStrike}}}], EndOfTurn]}}, costs: [{Mana: "{R/W}"}]}}
---
name: "Borrowed Malevolence"
layout: Normal
color_identity: B
faces:
  - name: "Borrowed Malevolence"
    cost: "{B}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{2}"}], name: Escalate}}
      - {Spell: {effect: Nothing, modal: {count: {Between: [1, 2]}, modes: [{body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}, {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: -1}, {N: -1}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}], repeat: Distinct}}}
---
name: "Boseiju Reaches Skyward // Branch of Boseiju"
layout: Transform
color_identity: G
faces:
  - name: "Boseiju Reaches Skyward"
    cost: "{3}{G}"
    types: "Enchantment — Saga"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Forest}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Library: Top}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [Card, {Type: Land}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [This, {Exile: []}]}, {Move: [This, {Battlefield: [Transformed, {Under: You}]}]}]}}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
  - name: "Branch of Boseiju"
    colors: G
    pt: [0, 0]
    types: "Enchantment Creature — Plant"
    abilities:
      - {Keyword: {name: Reach}}
      - {Static: {affects: This, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}]}], scope: Battlefield}}
---
name: "Boseiju, Who Endures"
layout: Normal
color_identity: G
faces:
  - name: "Boseiju, Who Endures"
    types: "Legendary Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Destroy: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {May: {Sequence: [{Bind: [2, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Or: [{Type: Plains}, {Type: Island}, {Type: Swamp}, {Type: Mountain}, {Type: Forest}]}]}, of: {ControllerOf: {Target: 0}}, zones: [Library]}}]}, {Move: [{Var: 2}, {Battlefield: []}]}, Shuffle]}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}, {And: [{Type: Land}, {Not: {Type: Basic}}]}]}, {ControlledBy: {All: Opponent}}]}}]}, costs: [{Mana: "{1}{G}"}, {With: [Discard, This]}], discount: {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Type: Legendary}, {ControlledBy: You}]}}}, zone: Hand}}
---
name: "Bosh, Iron Golem"
layout: Normal
color_identity: R
faces:
  - name: "Bosh, Iron Golem"
    cost: "{8}"
    pt: [6, 7]
    types: "Legendary Artifact Creature — Golem"
    abilities:
      - {Keyword: {name: Trample}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {ManaValue: {Paid: Sacrifice}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{3}{R}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}]}]}}
---
name: "Bot Bashing Time"
layout: Normal
color_identity: R
faces:
  - name: "Bot Bashing Time"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 6}]}, {Replace: [{on: {subject: {Is: {Target: 0}}, verb: {Moves: {from: Battlefield, to: Graveyard}}}, rewrites: [{GoesTo: {Exile: []}}], scope: Battlefield}, Unlimited, EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Boulderborn Dragon"
layout: Normal
faces:
  - name: "Boulderborn Dragon"
    cost: "{5}"
    pt: [3, 3]
    types: "Artifact Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
      - {Triggered: {body: {effect: {Surveil: {N: 1}}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Brain Maggot"
layout: Normal
color_identity: B
faces:
  - name: "Brain Maggot"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Enchantment Creature — Insect"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {Reveal: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}]}]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Not: {Type: Land}}, {In: Hand}, {Is: {Var: 0}}]}}}}}]}, {ExileFor: [{Var: 1}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Brainstorm"
layout: Normal
color_identity: U
faces:
  - name: "Brainstorm"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 3}}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}, {Library: Top}]}]}}}
---
name: "Bramblewood Paragon"
layout: Normal
color_identity: G
faces:
  - name: "Bramblewood Paragon"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Elf Warrior"
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Warrior}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 1}]}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Where: {Compare: [{Counters: [Each, "+1/+1"]}, AtLeast, {N: 1}]}}]}}, changes: [{Gain: {Keyword: {name: Trample}}}], scope: Battlefield}}
---
name: "Branchblight Stalker"
layout: Normal
color_identity: G
faces:
  - name: "Branchblight Stalker"
    cost: "{1}{G}"
    pt: [3, 1]
    types: "Creature — Elf Phyrexian Scout"
    abilities:
      - {Keyword: {name: Toxic, number: {N: 2}}}
---
name: "Branching Evolution"
layout: Normal
color_identity: G
faces:
  - name: "Branching Evolution"
    cost: "{2}{G}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {PutsCounters: "+1/+1"}}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
---
name: "Branchloft Pathway // Boulderloft Pathway"
layout: ModalDfc
color_identity: WG
faces:
  - name: "Branchloft Pathway"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
  - name: "Boulderloft Pathway"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Branchsnap Lorian"
layout: Normal
color_identity: G
faces:
  - name: "Branchsnap Lorian"
    cost: "{1}{G}{G}"
    pt: [4, 1]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {costs: [{Mana: "{G}"}], name: Morph}}
---
name: "Brash Taunter"
layout: Normal
color_identity: R
faces:
  - name: "Brash Taunter"
    cost: "{4}{R}"
    pt: [1, 1]
    types: "Creature — Goblin"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, Event]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{other: {Is: This}, verb: {Damages: null}}], per: Other}}
      - {Activated: {body: {effect: {Fight: [This, {Target: 0}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}]}, costs: [{Mana: "{2}{R}"}, Tap]}}
---
name: "Brass Knuckles"
layout: Normal
faces:
  - name: "Brass Knuckles"
    cost: "{4}"
    types: "Artifact — Equipment"
    abilities:
      - {Triggered: {body: {effect: {Copy: {of: This, targets: Same, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: DoubleStrike}}}], condition: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Equipment}, {AttachedTo: Attached}]}}}, AtLeast, {N: 2}]}, scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip}}
---
name: "Brass Squire"
layout: Normal
faces:
  - name: "Brass Squire"
    cost: "{3}"
    pt: [1, 3]
    types: "Artifact Creature — Myr"
    abilities:
      - {Activated: {body: {effect: {Attach: [{Target: 0}, {Target: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Equipment}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [Tap]}}
---
name: "Brave Brawler"
layout: Normal
color_identity: W
faces:
  - name: "Brave Brawler"
    cost: "{1}{W}"
    pt: [2, 1]
    types: "Creature — Hero Human Warrior"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 2}]}}, costs: [{Mana: "{4}{W}"}, {LessManaCostOf: {Matching: [This, {ThisTurn: [Subject, {verb: {Moves: {to: Battlefield}}}]}]}}], limits: [Once]}}
---
name: "Brazen Dwarf"
layout: Normal
color_identity: R
faces:
  - name: "Brazen Dwarf"
    cost: "{1}{R}"
    pt: [1, 3]
    types: "Creature — Dwarf Shaman"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, on: [{player: {Is: You}, verb: Rolls}], per: Batch}}
---
name: "Break Open"
layout: Normal
color_identity: R
faces:
  - name: "Break Open"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {TurnFaceUp: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: FaceDown}, {ControlledBy: {All: Opponent}}]}}]}}
---
name: "Breeches, the Blastmaker"
layout: Normal
color_identity: UR
faces:
  - name: "Breeches, the Blastmaker"
    cost: "{1}{U}{R}"
    pt: [3, 3]
    types: "Legendary Creature — Goblin Pirate"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Sequence: [{Bind: [2, FlipCoin]}, {Bind: [3, {Select: {Event: Subject}}]}, {If: [{Done: 2}, {Reflexive: {effect: {Copy: {of: {Var: 3}, targets: MayChange, times: {N: 1}}}}}, Nothing]}, {If: [{Not: {Done: 2}}, {Reflexive: {effect: {Damage: [This, {Target: 0}, {ManaValue: {Var: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}, Nothing]}]}, Nothing]}]}}, nth: 2, on: [{player: {Is: You}, subject: Spell, verb: Casts}], per: Event}}
---
name: "Breeding Pool"
layout: Normal
color_identity: UG
faces:
  - name: "Breeding Pool"
    types: "Land — Forest Island"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{Life: {N: 2}}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
---
name: "Breya's Apprentice"
layout: Normal
color_identity: R
faces:
  - name: "Breya's Apprentice"
    cost: "{2}{R}"
    pt: [2, 3]
    types: "Artifact Creature — Artificer Human"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], pt: [1, 1], types: "Artifact Creature — Thopter"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 1}]}, {Exile: []}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfYourNextTurn]}]}}}, {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 0}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}], repeat: Distinct}}, costs: [Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}]}]}}
---
name: "Bribery"
layout: Normal
color_identity: U
faces:
  - name: "Bribery"
    cost: "{3}{U}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}]}, of: {Target: 0}, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: [{Under: You}]}]}, {By: [{Target: 0}, Shuffle]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}
---
name: "Brimaz, King of Oreskos"
layout: Normal
color_identity: W
faces:
  - name: "Brimaz, King of Oreskos"
    cost: "{1}{W}{W}"
    pt: [3, 4]
    types: "Legendary Creature — Cat Soldier"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Vigilance}}], colors: W, pt: [1, 1], subtype_order: [Cat, Soldier], types: "Creature — Cat Soldier"}}, {N: 1}, [Attacking]]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Vigilance}}], colors: W, pt: [1, 1], subtype_order: [Cat, Soldier], types: "Creature — Cat Soldier"}}, {N: 1}, [{Blocking: {Event: Other}}]]}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}]}, subject: {Is: This}, verb: Blocks}], per: Event}}
---
name: "Brine Shaman"
layout: Normal
color_identity: UB
faces:
  - name: "Brine Shaman"
    cost: "{1}{B}"
    pt: [1, 1]
    types: "Creature — Cleric Human Shaman"
    abilities:
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
      - {Activated: {body: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Type: Creature}]}}]}, costs: [{Mana: "{1}{U}{U}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Brinelin, the Moon Kraken"
layout: Normal
color_identity: U
faces:
  - name: "Brinelin, the Moon Kraken"
    cost: "{6}{U}{U}"
    pt: [6, 8]
    types: "Legendary Creature — Kraken"
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, Hand]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {player: {Is: You}, subject: {And: [Spell, {ManaValue: [AtLeast, {N: 6}]}]}, verb: Casts}], per: Event}}
      - {Keyword: {name: Partner}}
---
name: "Bronzehide Lion"
layout: Normal
color_identity: WG
faces:
  - name: "Bronzehide Lion"
    cost: "{W}{G}"
    pt: [3, 3]
    types: "Creature — Cat"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}}, costs: [{Mana: "{W}{G}"}]}}
      - {Triggered: {body: {effect: {Bind: [0, {Move: [This, {Battlefield: [{With: [LoseAllAbilities, {SetTypes: "Enchantment — Aura"}, {Gain: {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}}, {Gain: {Activated: {body: {effect: {Apply: [Attached, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}}, costs: [{Mana: "{W}{G}"}]}}}]}]}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Broodhatch Nantuko"
layout: Normal
color_identity: G
faces:
  - name: "Broodhatch Nantuko"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Druid Insect"
    abilities:
      - {Triggered: {body: {effect: {May: {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Insect"}}, Event, []]}}}, on: [{other: {Is: This}, verb: {Damages: null}}], per: Other}}
      - {Keyword: {costs: [{Mana: "{2}{G}"}], name: Morph}}
---
name: "Brotherhood Ambushers"
layout: Normal
color_identity: B
faces:
  - name: "Brotherhood Ambushers"
    cost: "{4}{B}"
    pt: [6, 3]
    types: "Creature — Assassin Human"
    abilities:
      - {Keyword: {costs: [{Mana: "{3}{B}"}], name: Freerunning}}
---
name: "Brudiclad, Telchor Engineer"
layout: Normal
color_identity: UR
faces:
  - name: "Brudiclad, Telchor Engineer"
    cost: "{4}{U}{R}"
    pt: [4, 4]
    types: "Legendary Artifact Creature — Artificer Phyrexian"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, Token, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Create: [{Described: {colors: U, pt: [2, 1], subtype_order: [Phyrexian, Myr], types: "Artifact Creature — Myr Phyrexian"}}, {N: 1}, []]}, {Bind: [1, {May: {Bind: [2, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, Token, {ControlledBy: You}]}}}}}]}}]}, {If: [{Done: 1}, {ForEach: [{All: {And: [{In: Battlefield}, Token, {Not: {Is: {Var: 2}}}, {ControlledBy: You}]}}, {BecomeCopy: [Each, {Var: 2}, [], Forever]}]}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Bruna, the Fading Light"
layout: Meld
color_identity: W
faces:
  - name: "Bruna, the Fading Light"
    cost: "{5}{W}{W}"
    pt: [5, 7]
    types: "Legendary Creature — Angel Horror"
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, {Battlefield: []}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{And: [{Type: Angel}, {Type: Creature}]}, {And: [{Type: Human}, {Type: Creature}]}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
---
name: "Brush with Death"
layout: Normal
color_identity: B
faces:
  - name: "Brush with Death"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{B}{B}"}], name: Buyback}}
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 2}}]}, {GainLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}
---
name: "Brute Strength"
layout: Normal
color_identity: R
faces:
  - name: "Brute Strength"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 1}]}, {Gain: {Keyword: {name: Trample}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Built to Last"
layout: Normal
color_identity: W
faces:
  - name: "Built to Last"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}, {If: [{Matches: [{Target: 0}, {And: [{Type: Artifact}, {Type: Creature}]}]}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Bureau Headmaster"
layout: Normal
color_identity: WR
faces:
  - name: "Bureau Headmaster"
    cost: "{W}{R}"
    pt: [2, 2]
    types: "Creature — Assassin Human"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Equipment}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Static: {affects: {All: {ControlledBy: You}}, changes: [{Rule: {AbilitiesCost: [{Keyword: Equip}, {N: -1}]}}], scope: Battlefield}}
---
name: "Buried Alive"
layout: Normal
color_identity: B
faces:
  - name: "Buried Alive"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {UpTo: {N: 3}}, filter: {And: [Card, {Type: Creature}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, Graveyard]}, Shuffle]}}}
---
name: "Burn Trail"
layout: Normal
color_identity: R
faces:
  - name: "Burn Trail"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Keyword: {name: Conspire}}
---
name: "Burning Shield Askari"
layout: Normal
color_identity: R
faces:
  - name: "Burning Shield Askari"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Flanking}}
      - {Activated: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: FirstStrike}}}], EndOfTurn]}}, costs: [{Mana: "{R}{R}"}]}}
---
name: "Burning-Tree Emissary"
layout: Normal
color_identity: RG
faces:
  - name: "Burning-Tree Emissary"
    cost: "{R/G}{R/G}"
    pt: [2, 2]
    types: "Creature — Human Shaman"
    abilities:
      - {Triggered: {body: {effect: {AddMana: {mana: {Listed: ["{R}{G}"]}, times: {N: 1}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Burnout Bashtronaut"
layout: Normal
color_identity: R
faces:
  - name: "Burnout Bashtronaut"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Goblin Warrior"
    abilities:
      - {Keyword: {name: Menace}}
      - {Keyword: {name: StartYourEngines}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{2}"}]}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: DoubleStrike}}}], condition: {Compare: [Speed, AtLeast, {N: 4}]}, scope: Battlefield}}
---
name: "Burrenton Bombardier"
layout: Normal
color_identity: W
faces:
  - name: "Burrenton Bombardier"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Kithkin Soldier"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{2}{W}"}], name: Reinforce, number: {N: 2}}}
---
name: "Burst Lightning"
layout: Normal
color_identity: R
faces:
  - name: "Burst Lightning"
    cost: "{R}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{4}"}], name: Kicker}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {Damage: [This, {Target: 0}, {N: 4}]}, {Damage: [This, {Target: 0}, {N: 2}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Bushi Tenderfoot // Kenzo the Hardhearted"
layout: Flip
color_identity: W
faces:
  - name: "Bushi Tenderfoot"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Flip: This}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ThisTurn: [Other, {subject: {Is: This}, verb: {Damages: null}}]}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
  - name: "Kenzo the Hardhearted"
    pt: [3, 4]
    types: "Legendary Creature — Human Samurai"
    abilities:
      - {Keyword: {name: DoubleStrike}}
      - {Keyword: {name: Bushido, number: {N: 2}}}
---
name: "By Invitation Only"
layout: Normal
color_identity: W
faces:
  - name: "By Invitation Only"
    cost: "{3}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Choose: {Number: [{N: 0}, {N: 13}]}}]}, {By: [{All: Player}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {Var: 0}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}]}}}
---
name: "Bygone Colossus"
layout: Normal
faces:
  - name: "Bygone Colossus"
    cost: "{9}"
    pt: [9, 9]
    types: "Artifact Creature — Giant Robot"
    abilities:
      - {Keyword: {costs: [{Mana: "{3}"}], name: Warp}}
