---
name: "Gaddock Teeg"
layout: Normal
color_identity: WG
faces:
  - name: "Gaddock Teeg"
    cost: "{W}{G}"
    pt: [2, 2]
    types: "Legendary Creature — Advisor Kithkin"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {CantCast: {And: [Spell, {Not: {Type: Creature}}, {ManaValue: [AtLeast, {N: 4}]}]}}}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {CantCast: {And: [Spell, {Not: {Type: Creature}}, HasX]}}}], scope: Battlefield}}
---
name: "Gaea's Cradle"
layout: Normal
color_identity: G
faces:
  - name: "Gaea's Cradle"
    types: "Legendary Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}}}}, costs: [Tap]}}
---
name: "Gaea's Protector"
layout: Normal
color_identity: G
faces:
  - name: "Gaea's Protector"
    cost: "{3}{G}"
    pt: [4, 2]
    types: "Creature — Elemental Warrior"
    abilities:
      - {Static: {affects: This, changes: [{Rule: MustBeBlocked}], scope: Battlefield}}
---
name: "Gaea's Will"
layout: Normal
color_identity: G
faces:
  - name: "Gaea's Will"
    colors: G
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{G}"}], name: Suspend, number: {N: 4}}}
      - {Spell: {effect: {Sequence: [{Apply: [You, [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Graveyard}, {OwnedBy: You}]}, {}]}}, {Rule: {MayPlay: [{And: [{In: Graveyard}, {OwnedBy: You}]}, {spells_only: true}]}}], EndOfTurn]}, {Replace: [{on: {subject: {And: [Card, {OwnedBy: You}]}, verb: {Moves: {to: Graveyard}}}, rewrites: [{GoesTo: {Exile: []}}], scope: Battlefield}, Unlimited, EndOfTurn]}]}}}
---
name: "Gala Greeters"
layout: Normal
color_identity: G
faces:
  - name: "Gala Greeters"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Druid Elf"
    abilities:
      - {Triggered: {body: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}}, {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, [Tapped]]}}}, {body: {effect: {GainLife: {N: 2}}}}], repeat: OnceEachTurn}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Galadhrim Brigade"
layout: Normal
color_identity: G
faces:
  - name: "Galadhrim Brigade"
    cost: "{2}{G}"
    pt: [2, 2]
    types: "Creature — Elf Soldier"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{G}"}], name: Squad}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Elf}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Galerider Sliver"
layout: Normal
color_identity: U
faces:
  - name: "Galerider Sliver"
    cost: "{U}"
    pt: [1, 1]
    types: "Creature — Sliver"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Sliver}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}
---
name: "Gallowbraid"
layout: Normal
color_identity: B
faces:
  - name: "Gallowbraid"
    cost: "{3}{B}{B}"
    pt: [5, 5]
    types: "Legendary Creature — Horror Phyrexian"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {costs: [{Life: {N: 1}}], name: CumulativeUpkeep}}
---
name: "Galvanic Blast"
layout: Normal
color_identity: R
faces:
  - name: "Galvanic Blast"
    cost: "{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {If: [{Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, AtLeast, {N: 3}]}, {Damage: [This, {Target: 0}, {N: 4}]}, {Damage: [This, {Target: 0}, {N: 2}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Galvanic Iteration"
layout: Normal
color_identity: UR
faces:
  - name: "Galvanic Iteration"
    cost: "{U}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Later: [{body: {effect: {Copy: {of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}, EndOfTurn]}}}
      - {Keyword: {costs: [{Mana: "{1}{U}{R}"}], name: Flashback}}
---
name: "Galvanizing Sawship"
layout: Normal
color_identity: R
faces:
  - name: "Galvanizing Sawship"
    cost: "{5}{R}"
    types: "Artifact — Spacecraft"
    abilities:
      - {Keyword: {name: Station}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Flying}}}], condition: {Compare: [{Counters: [This, charge]}, AtLeast, {N: 3}]}, scope: Battlefield}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Haste}}}], condition: {Compare: [{Counters: [This, charge]}, AtLeast, {N: 3}]}, scope: Battlefield}}
      - {Static: {affects: This, changes: [{AddTypes: Creature}, {SetPower: {N: 6}}, {SetToughness: {N: 5}}], condition: {Compare: [{Counters: [This, charge]}, AtLeast, {N: 3}]}, scope: Battlefield}}
---
name: "Gamble"
layout: Normal
color_identity: R
faces:
  - name: "Gamble"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, Hand]}, {Discard: {Chosen: {chooser: Random, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}, Shuffle]}}}
---
name: "Game Trail"
layout: Normal
color_identity: RG
faces:
  - name: "Game Trail"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{With: [Reveal, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Or: [{Type: Mountain}, {Type: Forest}]}, {In: Hand}, {OwnedBy: You}]}}}}]}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}", "{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Gangrenous Goliath"
layout: Normal
color_identity: B
faces:
  - name: "Gangrenous Goliath"
    cost: "{3}{B}{B}"
    pt: [4, 4]
    types: "Creature — Giant Zombie"
    abilities:
      - {Activated: {body: {effect: {Move: [This, Hand]}}, costs: [{With: [Tap, {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [{In: Battlefield}, {Type: Cleric}, {Not: {Status: Tapped}}, {ControlledBy: You}]}}}}]}], zone: Graveyard}}
---
name: "Garenbrig Carver // Shield's Might"
layout: Adventure
color_identity: G
faces:
  - name: "Garenbrig Carver"
    cost: "{3}{G}"
    pt: [3, 2]
    types: "Creature — Human Warrior"
  - name: "Shield's Might"
    cost: "{1}{G}"
    types: "Instant — Adventure"
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Gargadon"
layout: Normal
color_identity: R
faces:
  - name: "Gargadon"
    cost: "{5}{R}{R}"
    pt: [7, 5]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Suspend, number: {N: 4}}}
---
name: "Gargoyle Flock"
layout: Normal
color_identity: UG
faces:
  - name: "Gargoyle Flock"
    cost: "{2}{U}{G}"
    pt: [2, 2]
    types: "Creature — Gargoyle Tyranid"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: U, pt: [1, 1], subtype_order: [Tyranid, Gargoyle], types: "Creature — Gargoyle Tyranid"}}, {N: 1}, []]}}, intervening: {Compare: [{TimesThisTurn: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}}, AtLeast, {N: 1}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Garruk Wildspeaker"
layout: Normal
color_identity: G
faces:
  - name: "Garruk Wildspeaker"
    cost: "{2}{G}{G}"
    loyalty: 3
    types: "Legendary Planeswalker — Garruk"
    abilities:
      - {Activated: {body: {effect: {Untap: {Target: 0}}, targets: [{count: {Exactly: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Beast"}}, {N: 1}, []]}}, costs: [{Loyalty: {N: -1}}]}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 3}, {N: 3}]}, {Gain: {Keyword: {name: Trample}}}], EndOfTurn]}}, costs: [{Loyalty: {N: -4}}]}}
---
name: "Garruk's Horde"
layout: Normal
color_identity: G
faces:
  - name: "Garruk's Horde"
    cost: "{5}{G}{G}"
    pt: [7, 7]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Trample}}
      - {Static: {affects: You, changes: [{Rule: RevealsTopOfLibrary}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Creature}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {spells_only: true}]}}], scope: Battlefield}}
---
name: "Garruk's Packleader"
layout: Normal
color_identity: G
faces:
  - name: "Garruk's Packleader"
    cost: "{4}{G}"
    pt: [4, 4]
    types: "Creature — Beast"
    abilities:
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Power: [AtLeast, {N: 3}]}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Garruk's Uprising"
layout: Normal
color_identity: G
faces:
  - name: "Garruk's Uprising"
    cost: "{2}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, intervening: {Exists: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 4}]}, {ControlledBy: You}]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Trample}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Power: [AtLeast, {N: 4}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Garruk, Primal Hunter"
layout: Normal
color_identity: G
faces:
  - name: "Garruk, Primal Hunter"
    cost: "{2}{G}{G}{G}"
    loyalty: 3
    types: "Legendary Planeswalker — Garruk"
    abilities:
      - {Activated: {body: {effect: {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Beast"}}, {N: 1}, []]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Draw: {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {Power: Each}]}}}, costs: [{Loyalty: {N: -3}}]}}
      - {Activated: {body: {effect: {Create: [{Described: {colors: G, pt: [6, 6], types: "Creature — Wurm"}}, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, []]}}, costs: [{Loyalty: {N: -6}}]}}
---
name: "Gather Courage"
layout: Normal
color_identity: G
faces:
  - name: "Gather Courage"
    cost: "{G}"
    types: Instant
    abilities:
      - {Keyword: {name: Convoke}}
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Gather Specimens"
layout: Normal
color_identity: U
faces:
  - name: "Gather Specimens"
    cost: "{3}{U}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Replace: [{on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Under: You}}], scope: Battlefield}, Unlimited, EndOfTurn]}}}
---
name: "Gauntlet of Might"
layout: Normal
color_identity: R
faces:
  - name: "Gauntlet of Might"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: Red}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {By: [{ControllerOf: {Event: Subject}}, {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Mountain}]}, verb: {TapsForMana: null}}], per: Event}}
---
name: "Gauntlet of Power"
layout: Normal
faces:
  - name: "Gauntlet of Power"
    cost: "{5}"
    types: Artifact
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {Color: AnyColor}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, ChosenColor]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {By: [{ControllerOf: {Event: Subject}}, {AddMana: {mana: {AnyOne: ChosenColor}, times: {N: 1}}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {Type: Basic}]}, verb: {TapsForMana: null}}], per: Event, provided: ProducedChosenColor}}
---
name: "Gavony Unhallowed"
layout: Normal
color_identity: B
faces:
  - name: "Gavony Unhallowed"
    cost: "{3}{B}"
    pt: [2, 4]
    types: "Creature — Zombie"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Geier Reach Sanitarium"
layout: Normal
faces:
  - name: "Geier Reach Sanitarium"
    types: "Legendary Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{By: [{All: Player}, {Draw: {N: 1}}]}, {By: [{All: Player}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}]}}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Geist of Saint Traft"
layout: Normal
color_identity: WU
faces:
  - name: "Geist of Saint Traft"
    cost: "{1}{W}{U}"
    pt: [2, 2]
    types: "Legendary Creature — Cleric Spirit"
    abilities:
      - {Keyword: {name: Hexproof}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [4, 4], types: "Creature — Angel"}}, {N: 1}, [Tapped, Attacking]]}]}, {Later: [{body: {effect: {Move: [{Var: 0}, {Exile: []}]}}, on: [{verb: {Begins: EndOfCombat}}], per: Event}, EndOfTurn]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Geistflame"
layout: Normal
color_identity: R
faces:
  - name: "Geistflame"
    cost: "{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Keyword: {costs: [{Mana: "{3}{R}"}], name: Flashback}}
---
name: "Gemrazer"
layout: Normal
color_identity: G
faces:
  - name: "Gemrazer"
    cost: "{3}{G}"
    pt: [4, 4]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{G}{G}"}], name: Mutate}}
      - {Keyword: {name: Reach}}
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Performs: {Other: mutates}}}], per: Event}}
---
name: "Generous Gift"
layout: Normal
color_identity: W
faces:
  - name: "Generous Gift"
    cost: "{2}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Elephant"}}, {N: 1}, []]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}
---
name: "Generous Visitor"
layout: Normal
color_identity: G
faces:
  - name: "Generous Visitor"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Spirit"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Enchantment}]}, verb: Casts}], per: Event}}
---
name: "Genesis Chamber"
layout: Normal
faces:
  - name: "Genesis Chamber"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {By: [{ControllerOf: {Event: Subject}}, {Create: [{Described: {pt: [1, 1], types: "Artifact Creature — Myr"}}, {N: 1}, []]}]}}, intervening: {Matches: [This, {Not: {Status: Tapped}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Genesis Wave"
layout: Normal
color_identity: G
faces:
  - name: "Genesis Wave"
    cost: "{X}{G}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Reveal: {Top: [You, X]}}]}, {May: {Bind: [2, {Move: [{Chosen: {chooser: Actor, count: {AtLeast: 0}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, PermanentType, {ManaValue: [AtMost, X]}]}]}}}, {Battlefield: []}]}]}}, {Move: [{Matching: [{Var: 0}, {And: [Card, {Not: {Is: {Var: 2}}}, Present]}]}, Graveyard]}]}}}
---
name: "Genju of the Falls"
layout: Normal
color_identity: U
faces:
  - name: "Genju of the Falls"
    cost: "{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Island}]}}}
      - {Activated: {body: {effect: {Apply: [Attached, [{AddTypes: "Creature — Spirit"}, {SetColors: U}, {SetPower: {N: 3}}, {SetToughness: {N: 2}}, {Gain: {Keyword: {name: Flying}}}], EndOfTurn]}}, costs: [{Mana: "{2}"}]}}
      - {Triggered: {body: {effect: {May: {Move: [This, Hand]}}}, on: [{subject: {Is: Attached}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Ghalta, Primal Hunger"
layout: Normal
color_identity: G
faces:
  - name: "Ghalta, Primal Hunger"
    cost: "{10}{G}{G}"
    pt: [12, 12]
    types: "Legendary Creature — Dinosaur Elder"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{1}", {Power: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}}}], scope: Everywhere}}
      - {Keyword: {name: Trample}}
---
name: "Ghor-Clan Rampager"
layout: Normal
color_identity: RG
faces:
  - name: "Ghor-Clan Rampager"
    cost: "{2}{R}{G}"
    pt: [4, 4]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Trample}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 4}, {N: 4}]}, {Gain: {Keyword: {name: Trample}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}]}, costs: [{Mana: "{R}{G}"}, {With: [Discard, This]}], zone: Hand}}
---
name: "Ghost Quarter"
layout: Normal
faces:
  - name: "Ghost Quarter"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Destroy: {Target: 0}}, {By: [{ControllerOf: {Target: 0}}, {May: {Sequence: [{Bind: [2, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: {ControllerOf: {Target: 0}}, zones: [Library]}}]}, {Move: [{Var: 2}, {Battlefield: []}]}, Shuffle]}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Ghostfire"
layout: Normal
color_identity: R
faces:
  - name: "Ghostfire"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Static: {affects: This, changes: [{SetColors: ""}], scope: Defining}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Ghostly Pilferer"
layout: Normal
color_identity: U
faces:
  - name: "Ghostly Pilferer"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Rogue Spirit"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{2}"}]}]}, {If: [{Done: 0}, {Draw: {N: 1}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: Untaps}], per: Event}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{player: Opponent, subject: {And: [Spell, {Not: {WasCast: Hand}}]}, verb: Casts}], per: Event}}
      - {Activated: {body: {effect: {Apply: [This, [{Rule: {CantBeBlockedBy: Any}}], EndOfTurn]}}, costs: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Ghostly Prison"
layout: Normal
color_identity: W
faces:
  - name: "Ghostly Prison"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Rule: {AttackCost: [{Is: You}, [{Mana: "{2}"}]]}}], scope: Battlefield}}
---
name: "Giada, Font of Hope"
layout: Normal
color_identity: W
faces:
  - name: "Giada, Font of Hope"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Legendary Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Angel}, {Not: {Is: This}}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {Count: {All: {And: [{In: Battlefield}, {Type: Angel}, {ControlledBy: You}, {Not: {Is: {Event: Subject}}}]}}}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}"]}, only_for: {spells: {And: [Spell, {Type: Angel}]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Giant Growth"
layout: Normal
color_identity: G
faces:
  - name: "Giant Growth"
    cost: "{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 3}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Giant Killer // Chop Down"
layout: Adventure
color_identity: W
faces:
  - name: "Giant Killer"
    cost: "{W}"
    pt: [1, 2]
    types: "Creature — Human Peasant"
    abilities:
      - {Activated: {body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{1}{W}"}, Tap]}}
  - name: "Chop Down"
    cost: "{2}{W}"
    types: "Instant — Adventure"
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 4}]}]}}]}}
---
name: "Giant Mantis"
layout: Normal
color_identity: G
faces:
  - name: "Giant Mantis"
    cost: "{3}{G}"
    pt: [2, 4]
    types: "Creature — Insect"
    abilities:
      - {Keyword: {name: Reach}}
---
name: "Giant Spider"
layout: Normal
color_identity: G
faces:
  - name: "Giant Spider"
    cost: "{3}{G}"
    pt: [2, 4]
    types: "Creature — Spider"
    abilities:
      - {Keyword: {name: Reach}}
---
name: "Gideon Blackblade"
layout: Normal
color_identity: W
faces:
  - name: "Gideon Blackblade"
    cost: "{1}{W}{W}"
    loyalty: 4
    types: "Legendary Planeswalker — Gideon"
    abilities:
      - {Static: {affects: This, changes: [{AddTypes: "Creature — Human Soldier"}, {SetPower: {N: 4}}, {SetToughness: {N: 4}}, {Gain: {Keyword: {name: Indestructible}}}], condition: {TurnOf: You}, scope: Battlefield}}
      - {Replacement: {condition: {TurnOf: You}, on: {other: {Is: This}, verb: {Damages: null}}, rewrites: [{Prevent: null}], scope: Battlefield}}
      - {Activated: {body: {effect: {OneOf: [[vigilance, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Vigilance}}}], EndOfTurn]}], [lifelink, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Lifelink}}}], EndOfTurn]}], [indestructible, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}]]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}, costs: [{Loyalty: {N: -6}}]}}
---
name: "Gideon, Ally of Zendikar"
layout: Normal
color_identity: W
faces:
  - name: "Gideon, Ally of Zendikar"
    cost: "{2}{W}{W}"
    loyalty: 4
    types: "Legendary Planeswalker — Gideon"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Apply: [This, [{AddTypes: "Creature — Ally Human Soldier"}, {SetPower: {N: 5}}, {SetToughness: {N: 5}}, {Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}, {Replace: [{on: {other: {Is: This}, verb: {Damages: null}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Create: [{Described: {colors: W, pt: [2, 2], subtype_order: [Knight, Ally], types: "Creature — Ally Knight"}}, {N: 1}, []]}}, costs: [{Loyalty: {N: 0}}]}}
      - {Activated: {body: {effect: {Emblem: [{Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}]}}, costs: [{Loyalty: {N: -4}}]}}
---
name: "Gift of Doom"
layout: Normal
color_identity: B
faces:
  - name: "Gift of Doom"
    cost: "{4}{B}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Deathtouch}}}, {Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}
      - {Keyword: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}]}], name: Morph}}
      - {Replacement: {on: {subject: {Is: This}, verb: TurnsFaceUp}, rewrites: [{Also: {May: {Attach: [This, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}}}], scope: Battlefield}}
---
name: "Gigantoad"
layout: Normal
color_identity: G
faces:
  - name: "Gigantoad"
    cost: "{3}{G}"
    pt: [4, 4]
    types: "Creature — Frog"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 2}, {N: 2}]}], condition: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, AtLeast, {N: 7}]}, scope: Battlefield}}
---
name: "Gigantosaurus"
layout: Normal
color_identity: G
faces:
  - name: "Gigantosaurus"
    cost: "{G}{G}{G}{G}{G}"
    pt: [10, 10]
    types: "Creature — Dinosaur"
---
name: "Gilded Ghoda"
layout: Normal
color_identity: R
faces:
  - name: "Gilded Ghoda"
    cost: "{1}{R}"
    pt: [2, 2]
    types: "Creature — Horse Mount"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event, provided: {Matches: [This, {ThisTurn: [Subject, {verb: {Performs: {Other: saddled}}}]}]}}}
      - {Keyword: {name: Saddle, number: {N: 1}}}
---
name: "Gilded Goose"
layout: Normal
color_identity: G
faces:
  - name: "Gilded Goose"
    cost: "{G}"
    pt: [0, 2]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Create: [{Predefined: Food}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Create: [{Predefined: Food}, {N: 1}, []]}}, costs: [{Mana: "{1}{G}"}, Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Food}]}}}}]}]}}
---
name: "Gilded Light"
layout: Normal
color_identity: W
faces:
  - name: "Gilded Light"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [You, [{Gain: {Keyword: {name: Shroud}}}], EndOfTurn]}}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling}}
---
name: "Gilded Lotus"
layout: Normal
faces:
  - name: "Gilded Lotus"
    cost: "{5}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 3}}}}, costs: [Tap]}}
---
name: "Gimli's Fury"
layout: Normal
color_identity: R
faces:
  - name: "Gimli's Fury"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 2}]}], EndOfTurn]}, {If: [{Matches: [{Target: 0}, {Type: Legendary}]}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Trample}}}], EndOfTurn]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Gingerbrute"
layout: Normal
faces:
  - name: "Gingerbrute"
    cost: "{1}"
    pt: [1, 1]
    types: "Artifact Creature — Food Golem"
    abilities:
      - {Keyword: {name: Haste}}
      - {Activated: {body: {effect: {Apply: [This, [{Rule: {CantBeBlockedBy: {Not: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Haste}]}}}}], EndOfTurn]}}, costs: [{Mana: "{1}"}]}}
      - {Activated: {body: {effect: {GainLife: {N: 3}}}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Gisa and Geralf"
layout: Normal
color_identity: UB
faces:
  - name: "Gisa and Geralf"
    cost: "{2}{U}{B}"
    pt: [4, 4]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Mill: {N: 4}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Zombie}, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}, {once_each_turn: true, spells_only: true}]}}], condition: {TurnOf: You}, scope: Battlefield}}
---
name: "Gisa's Favorite Shovel"
layout: Normal
color_identity: B
faces:
  - name: "Gisa's Favorite Shovel"
    cost: "{1}{B}"
    types: "Legendary Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Keyword: {name: Menace}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{By: [DefendingPlayer, {Bind: [0, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}]}, {If: [{Done: 0}, {Create: [{Predefined: Walker}, {N: 1}, []]}, Nothing]}]}}, on: [{subject: {Is: Attached}, verb: Attacks}], per: Event}}
      - {Keyword: {costs: [{Mana: "{4}"}], name: Equip}}
---
name: "Gisela, Blade of Goldnight"
layout: Normal
color_identity: WR
faces:
  - name: "Gisela, Blade of Goldnight"
    cost: "{4}{W}{W}{R}"
    pt: [5, 5]
    types: "Legendary Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: FirstStrike}}
      - {Replacement: {on: {other: {Or: [Opponent, {And: [{In: Battlefield}, {ControlledBy: {All: Opponent}}]}]}, verb: {Damages: null}}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
      - {Replacement: {on: {other: {Or: [{Is: You}, {And: [{In: Battlefield}, {ControlledBy: You}]}]}, verb: {Damages: null}}, rewrites: [{Prevent: {Half: [Event, Up]}}], scope: Battlefield}}
---
name: "Gisela, the Broken Blade"
layout: Meld
color_identity: W
faces:
  - name: "Gisela, the Broken Blade"
    cost: "{2}{W}{W}"
    pt: [4, 3]
    types: "Legendary Creature — Angel Horror"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Union: [This, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, {Type: Creature}, {Named: "Bruna, the Fading Light"}]}}}}]}, {Exile: []}]}]}, {Meld: {cards: {Var: 0}, into: "Brisela, Voice of Nightmares", partner: "Bruna, the Fading Light"}}]}}, intervening: {And: [{Matches: [This, {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, Present]}]}, {Exists: {All: {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, {Type: Creature}, {Named: "Bruna, the Fading Light"}]}}}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
  - name: "Brisela, Voice of Nightmares"
    pt: [9, 10]
    types: "Legendary Creature — Angel Eldrazi"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Lifelink}}
      - {Static: {affects: {All: Opponent}, changes: [{Rule: {CantCast: {And: [Spell, {ManaValue: [AtMost, {N: 3}]}]}}}], scope: Battlefield}}
---
name: "Gitaxian Probe"
layout: Normal
color_identity: U
faces:
  - name: "Gitaxian Probe"
    cost: "{U/P}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Glacial Fortress"
layout: Normal
color_identity: WU
faces:
  - name: "Glacial Fortress"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Or: [{Exists: {All: {And: [{In: Battlefield}, {Type: Plains}, {ControlledBy: You}]}}}, {Exists: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: You}]}}}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}", "{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Glacial Ray"
layout: Normal
color_identity: R
faces:
  - name: "Glacial Ray"
    cost: "{1}{R}"
    types: "Instant — Arcane"
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Splice, quality: {Type: Arcane}}}
---
name: "Glacial Stalker"
layout: Normal
color_identity: U
faces:
  - name: "Glacial Stalker"
    cost: "{5}{U}"
    pt: [4, 5]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {costs: [{Mana: "{4}{U}"}], name: Morph}}
---
name: "Gladecover Scout"
layout: Normal
color_identity: G
faces:
  - name: "Gladecover Scout"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Elf Scout"
    abilities:
      - {Keyword: {name: Hexproof}}
---
name: "Glasspool Mimic // Glasspool Shore"
layout: ModalDfc
color_identity: U
faces:
  - name: "Glasspool Mimic"
    cost: "{2}{U}"
    pt: [0, 0]
    types: "Creature — Rogue Shapeshifter"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, [{AddTypes: "Rogue Shapeshifter"}], []]}], scope: Battlefield}}
  - name: "Glasspool Shore"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Glassworks // Shattered Yard"
layout: Split
color_identity: R
faces:
  - name: "Glassworks"
    cost: "{2}{R}"
    types: "Enchantment — Room"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{player: {Is: You}, subject: {Is: This}, verb: {Performs: {Unlock: Glassworks}}}], per: Event}}
  - name: "Shattered Yard"
    cost: "{4}{R}"
    types: "Enchantment — Room"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Gleam of Battle"
layout: Normal
color_identity: WR
faces:
  - name: "Gleam of Battle"
    cost: "{4}{W}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{Event: Subject}, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: Attacks}], per: Event}}
---
name: "Gleaming Bastion"
layout: Normal
color_identity: WU
faces:
  - name: "Gleaming Bastion"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}", "{U}"]}, times: {N: 1}}}}, costs: [Tap], limits: [{If: {Or: [{Matches: [This, {ThisTurn: [Subject, {verb: {Moves: {to: Battlefield}}}]}]}, {Exists: {All: {And: [{In: Battlefield}, {Type: Land}, {Type: Basic}, {ControlledBy: You}]}}}]}}]}}
---
name: "Glen Elendra Archmage"
layout: Normal
color_identity: U
faces:
  - name: "Glen Elendra Archmage"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Faerie Wizard"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Not: {Type: Creature}}]}}]}, costs: [{Mana: "{U}"}, {With: [Sacrifice, This]}]}}
      - {Keyword: {name: Persist}}
---
name: "Glimmering Angel"
layout: Normal
color_identity: WU
faces:
  - name: "Glimmering Angel"
    cost: "{3}{W}"
    pt: [2, 2]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: Shroud}}}], EndOfTurn]}}, costs: [{Mana: "{U}"}]}}
---
name: "Glimpse of Nature"
layout: Normal
color_identity: G
faces:
  - name: "Glimpse of Nature"
    cost: "{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Whenever: [{body: {effect: {Draw: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}, EndOfTurn]}}}
---
name: "Glint-Horn Buccaneer"
layout: Normal
color_identity: R
faces:
  - name: "Glint-Horn Buccaneer"
    cost: "{1}{R}{R}"
    pt: [2, 4]
    types: "Creature — Minotaur Pirate"
    abilities:
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, on: [{player: {Is: You}, subject: Card, verb: Discards}], per: Event}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{1}{R}"}, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}], limits: [{If: {Matches: [This, {Status: Attacking}]}}]}}
---
name: "Glint-Sleeve Artisan"
layout: Normal
color_identity: W
faces:
  - name: "Glint-Sleeve Artisan"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Artificer Dwarf"
    abilities:
      - {Keyword: {name: Fabricate, number: {N: 1}}}
---
name: "Glintwing Invoker"
layout: Normal
color_identity: U
faces:
  - name: "Glintwing Invoker"
    cost: "{4}{U}"
    pt: [3, 3]
    types: "Creature — Human Mutant Wizard"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 3}, {N: 3}]}, {Gain: {Keyword: {name: Flying}}}], EndOfTurn]}}, costs: [{Mana: "{7}{U}"}]}}
---
name: "Glistener Elf"
layout: Normal
color_identity: G
faces:
  - name: "Glistener Elf"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Elf Phyrexian Warrior"
    abilities:
      - {Keyword: {name: Infect}}
---
name: "Glitch Interpreter"
layout: Normal
color_identity: U
faces:
  - name: "Glitch Interpreter"
    cost: "{2}{U}"
    pt: [2, 3]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Move: [This, Hand]}, {Bind: [1, {Select: {Top: [Actor, {N: 2}]}}]}, {Bind: [2, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Var: 1}}}, {Battlefield: [FaceDown]}]}]}, {Move: [{Matching: [{Var: 1}, Present]}, Graveyard]}]}}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Status: FaceDown}, {ControlledBy: You}]}}}, Equal, {N: 0}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{other: Player, subject: {And: [{In: Battlefield}, {Type: Creature}, Colorless, {ControlledBy: You}]}, verb: {Damages: Combat}}], per: Other}}
---
name: "Gloomwidow's Feast"
layout: Normal
color_identity: G
faces:
  - name: "Gloomwidow's Feast"
    cost: "{3}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Destroy: {Target: 0}}, {If: [{Matches: [{Target: 0}, {Or: [{Color: Blue}, {Color: Black}]}]}, {Create: [{Described: {abilities: [{Keyword: {name: Reach}}], colors: G, pt: [1, 2], types: "Creature — Spider"}}, {N: 1}, []]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Flying}]}}]}}
---
name: "Glorious Anthem"
layout: Normal
color_identity: W
faces:
  - name: "Glorious Anthem"
    cost: "{1}{W}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Glory Seeker"
layout: Normal
color_identity: W
faces:
  - name: "Glory Seeker"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Human Soldier"
---
name: "Glory-Bound Initiate"
layout: Normal
color_identity: W
faces:
  - name: "Glory-Bound Initiate"
    cost: "{1}{W}"
    pt: [3, 1]
    types: "Creature — Human Warrior"
    abilities:
      - {Static: {affects: This, changes: [{Rule: MayExert}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 3}]}, {Gain: {Keyword: {name: Lifelink}}}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Performs: Exert}}], per: Event}}
---
name: "Glorybringer"
layout: Normal
color_identity: R
faces:
  - name: "Glorybringer"
    cost: "{3}{R}{R}"
    pt: [4, 4]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Haste}}
      - {Static: {affects: This, changes: [{Rule: MayExert}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Dragon}}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Performs: Exert}}], per: Event}}
---
name: "Glowering Rogon"
layout: Normal
color_identity: G
faces:
  - name: "Glowering Rogon"
    cost: "{5}{G}"
    pt: [4, 4]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Amplify, number: {N: 1}}}
---
name: "Glowstone Recluse"
layout: Normal
color_identity: G
faces:
  - name: "Glowstone Recluse"
    cost: "{2}{G}"
    pt: [2, 3]
    types: "Creature — Spider"
    abilities:
      - {Keyword: {costs: [{Mana: "{3}{G}"}], name: Mutate}}
      - {Keyword: {name: Reach}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 2}]}}, on: [{subject: {Is: This}, verb: {Performs: {Other: mutates}}}], per: Event}}
---
name: "Gnarlid Pack"
layout: Normal
color_identity: G
faces:
  - name: "Gnarlid Pack"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{G}"}], name: Multikicker}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {TimesPaid: {Keyword: Kicker}}]}}], scope: Battlefield}}
---
name: "Go for the Throat"
layout: Normal
color_identity: B
faces:
  - name: "Go for the Throat"
    cost: "{1}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Artifact}}]}}]}}
---
name: "Go-Shintai of Lost Wisdom"
layout: Normal
color_identity: U
faces:
  - name: "Go-Shintai of Lost Wisdom"
    cost: "{1}{U}"
    pt: [0, 4]
    types: "Legendary Enchantment Creature — Shrine"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{1}"}]}]}, {If: [{Done: 0}, {Reflexive: {effect: {By: [{Target: 0}, {Mill: {Count: {All: {And: [{In: Battlefield}, {Type: Shrine}, {ControlledBy: You}]}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Goblin Archaeologist"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Archaeologist"
    cost: "{1}{R}"
    pt: [1, 2]
    types: "Creature — Artificer Goblin"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, FlipCoin]}, {If: [{Done: 0}, {Sequence: [{Destroy: {Target: 0}}, {Untap: This}]}, Nothing]}, {If: [{Not: {Done: 0}}, {Sacrifice: This}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}, costs: [{Mana: "{R}"}, Tap]}}
---
name: "Goblin Bombardment"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Bombardment"
    cost: "{1}{R}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Goblin Chieftain"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Chieftain"
    cost: "{1}{R}{R}"
    pt: [2, 2]
    types: "Creature — Goblin"
    abilities:
      - {Keyword: {name: Haste}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Goblin}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
---
name: "Goblin Clearcutter"
layout: Normal
color_identity: RG
faces:
  - name: "Goblin Clearcutter"
    cost: "{3}{R}"
    pt: [3, 3]
    types: "Creature — Goblin"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyCombination: {Of: "{R}{G}"}}, times: {N: 3}}}}, costs: [Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Forest}]}}}}]}]}}
---
name: "Goblin Electromancer"
layout: Normal
color_identity: UR
faces:
  - name: "Goblin Electromancer"
    cost: "{U}{R}"
    pt: [2, 2]
    types: "Creature — Goblin Wizard"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Goblin Engineer"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Engineer"
    cost: "{1}{R}"
    pt: [1, 2]
    types: "Creature — Artificer Goblin"
    abilities:
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 1}, Graveyard]}, Shuffle]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}, {ManaValue: [AtMost, {N: 3}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Mana: "{R}"}, Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}]}]}}
---
name: "Goblin Freerunner"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Freerunner"
    cost: "{3}{R}"
    pt: [3, 2]
    types: "Creature — Ally Goblin Warrior"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Surge}}
      - {Keyword: {name: Menace}}
---
name: "Goblin Grappler"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Grappler"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Goblin"
    abilities:
      - {Keyword: {name: Provoke}}
---
name: "Goblin Guide"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Guide"
    cost: "{R}"
    pt: [2, 2]
    types: "Creature — Goblin Scout"
    abilities:
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Sequence: [{By: [DefendingPlayer, {Bind: [0, {Reveal: {Top: [DefendingPlayer, {N: 1}]}}]}]}, {If: [{Matches: [{Var: 0}, {And: [Card, {Type: Land}]}]}, {By: [DefendingPlayer, {Move: [{Var: 0}, Hand]}]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Goblin King"
layout: Normal
color_identity: R
faces:
  - name: "Goblin King"
    cost: "{1}{R}{R}"
    pt: [2, 2]
    types: "Creature — Goblin"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Goblin}, {Not: {Is: This}}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Landwalk, quality: {Type: Mountain}}}}], scope: Battlefield}}
---
name: "Goblin Matron"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Matron"
    cost: "{2}{R}"
    pt: [1, 1]
    types: "Creature — Goblin"
    abilities:
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Goblin}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 1}}, {Move: [{Var: 1}, Hand]}, Shuffle]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Goblin Mountaineer"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Mountaineer"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Goblin Scout"
    abilities:
      - {Keyword: {name: Landwalk, quality: {Type: Mountain}}}
---
name: "Goblin Piker"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Piker"
    cost: "{1}{R}"
    pt: [2, 1]
    types: "Creature — Goblin Warrior"
---
name: "Goblin Rabblemaster"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Rabblemaster"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Creature — Goblin Warrior"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Goblin}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Rule: {MustAttack: Any}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Haste}}], colors: R, pt: [1, 1], types: "Creature — Goblin"}}, {N: 1}, []]}}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Goblin}, {Status: Attacking}, {Not: {Is: This}}]}}}, {N: 0}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Goblin Ruinblaster"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Ruinblaster"
    cost: "{2}{R}"
    pt: [2, 1]
    types: "Creature — Goblin Shaman"
    abilities:
      - {Keyword: {costs: [{Mana: "{R}"}], name: Kicker}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}, {Not: {Type: Basic}}]}}]}, intervening: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Goblin Trashmaster"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Trashmaster"
    cost: "{2}{R}{R}"
    pt: [3, 3]
    types: "Creature — Goblin Warrior"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Goblin}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Goblin}]}}}}]}]}}
---
name: "Goblin War Party"
layout: Normal
color_identity: R
faces:
  - name: "Goblin War Party"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Goblin"}}, {N: 3}, []]}}}, {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Haste}}}], EndOfTurn]}}}], repeat: Distinct}}}
      - {Keyword: {costs: [{Mana: "{2}{R}"}], name: Entwine}}
---
name: "Goblin Wardriver"
layout: Normal
color_identity: R
faces:
  - name: "Goblin Wardriver"
    cost: "{R}{R}"
    pt: [2, 2]
    types: "Creature — Goblin Warrior"
    abilities:
      - {Keyword: {name: BattleCry}}
---
name: "God-Eternal Oketra"
layout: Normal
color_identity: W
faces:
  - name: "God-Eternal Oketra"
    cost: "{3}{W}{W}"
    pt: [3, 6]
    types: "Legendary Creature — God Zombie"
    abilities:
      - {Keyword: {name: DoubleStrike}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Vigilance}}], colors: B, pt: [4, 4], subtype_order: [Zombie, Warrior], types: "Creature — Warrior Zombie"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Creature}]}, verb: Casts}], per: Event}}
      - {Triggered: {body: {effect: {May: {Move: [This, {Library: {Nth: 3}}]}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}, {subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Exile}}}], per: Event}}
---
name: "Golden-Scale Aeronaut"
layout: Normal
color_identity: W
faces:
  - name: "Golden-Scale Aeronaut"
    cost: "{4}{W}"
    pt: [2, 3]
    types: "Creature — Dwarf Pilot"
    abilities:
      - {Keyword: {name: Backup, number: {N: 1}}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, {If: [{Matches: [{Target: 0}, {Not: {Is: This}}]}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Flying}}}], EndOfTurn]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Goldspan Dragon"
layout: Normal
color_identity: R
faces:
  - name: "Goldspan Dragon"
    cost: "{3}{R}{R}"
    pt: [4, 4]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: Attacks}, {other: Spell, subject: {Is: This}, verb: Targeted}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Treasure}, {ControlledBy: You}]}}, changes: [{Gain: {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 2}}}}, costs: [Tap, {With: [Sacrifice, This]}]}}}], scope: Battlefield}}
---
name: "Golgari Grave-Troll"
layout: Normal
color_identity: G
faces:
  - name: "Golgari Grave-Troll"
    cost: "{4}{G}"
    pt: [0, 0]
    types: "Creature — Skeleton Troll"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{1}"}, {RemoveCounters: [This, "+1/+1", {N: 1}]}]}}
      - {Keyword: {name: Dredge, number: {N: 6}}}
---
name: "Gonti's Machinations"
layout: Normal
color_identity: B
faces:
  - name: "Gonti's Machinations"
    cost: "{B}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [Actor, energy, {N: 1}]}}, nth: 1, on: [{player: {Is: You}, verb: LosesLife}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{By: [{All: Opponent}, {Bind: [0, {LoseLife: {N: 3}}]}]}, {GainLife: {Var: 0}}]}}, costs: [{RemoveCounters: [Actor, energy, {N: 2}]}, {With: [Sacrifice, This]}]}}
---
name: "Gonti, Lord of Luxury"
layout: Normal
color_identity: B
faces:
  - name: "Gonti, Lord of Luxury"
    cost: "{2}{B}{B}"
    pt: [2, 3]
    types: "Legendary Creature — Aetherborn Rogue"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [{Target: 0}, {N: 4}]}}]}, {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, Present]}}}, {Exile: [FaceDown]}]}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}]}]}, {Library: BottomAtRandom}]}, {Apply: [{Var: 1}, [{Rule: {PlayableBy: [Actor, {any_mana: true, spells_only: true}]}}], Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Goreclaw, Terror of Qal Sisma"
layout: Normal
color_identity: G
faces:
  - name: "Goreclaw, Terror of Qal Sisma"
    cost: "{3}{G}"
    pt: [4, 3]
    types: "Legendary Creature — Bear"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Creature}, {ControlledBy: You}, {Power: [AtLeast, {N: 4}]}]}, {Less: ["{2}", {N: 1}]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Power: [AtLeast, {N: 4}]}]}}, [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Trample}}}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Gorger Wurm"
layout: Normal
color_identity: RG
faces:
  - name: "Gorger Wurm"
    cost: "{3}{R}{G}"
    pt: [5, 5]
    types: "Creature — Wurm"
    abilities:
      - {Keyword: {name: Devour, number: {N: 1}}}
---
name: "Gorging Vulture"
layout: Normal
color_identity: B
faces:
  - name: "Gorging Vulture"
    cost: "{2}{B}"
    pt: [2, 2]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Mill: {N: 4}}]}, {GainLife: {Count: {Matching: [{Var: 0}, {And: [Card, {Type: Creature}]}]}}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Goring Warplow"
layout: Normal
color_identity: B
faces:
  - name: "Goring Warplow"
    cost: "{6}"
    pt: [5, 4]
    types: "Artifact Creature — Construct"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{B}"}], name: Prototype, quality: {And: [{Power: [Equal, {N: 1}]}, {Toughness: [Equal, {N: 1}]}]}}}
      - {Keyword: {name: Deathtouch}}
---
name: "Goro-Goro and Satoru"
layout: Normal
color_identity: UBR
faces:
  - name: "Goro-Goro and Satoru"
    cost: "{U}{B}{R}"
    pt: [3, 4]
    types: "Legendary Creature — Goblin Human"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: R, pt: [5, 5], subtype_order: [Dragon, Spirit], types: "Creature — Dragon Spirit"}}, {N: 1}, []]}}, on: [{other: Player, subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {ThisTurn: [Subject, {verb: {Moves: {to: Battlefield}}}]}]}, verb: {Damages: Combat}}], per: Other}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}}, costs: [{Mana: "{1}{R}"}]}}
---
name: "Goryo's Vengeance"
layout: Normal
color_identity: B
faces:
  - name: "Goryo's Vengeance"
    cost: "{1}{B}"
    types: "Instant — Arcane"
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Move: [{Target: 0}, {Battlefield: []}]}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Haste}}}], Forever]}, {Later: [{body: {effect: {Move: [{Var: 0}, {Exile: []}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {Type: Legendary}, {In: Graveyard}, {OwnedBy: You}]}}]}}
      - {Keyword: {costs: [{Mana: "{2}{B}"}], name: Splice, quality: {Type: Arcane}}}
---
name: "Graf Mole"
layout: Normal
color_identity: G
faces:
  - name: "Graf Mole"
    cost: "{2}{G}"
    pt: [2, 4]
    types: "Creature — Beast Mole"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 3}}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Clue}]}, verb: Sacrifices}], per: Event}}
---
name: "Graf Rats"
layout: Meld
color_identity: B
faces:
  - name: "Graf Rats"
    cost: "{1}{B}"
    pt: [2, 1]
    types: "Creature — Rat"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Union: [This, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, {Type: Creature}, {Named: "Midnight Scavengers"}]}}}}]}, {Exile: []}]}]}, {Meld: {cards: {Var: 0}, into: "Chittering Host", partner: "Midnight Scavengers"}}]}}, intervening: {And: [{Matches: [This, {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, Present]}]}, {Exists: {All: {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, {Type: Creature}, {Named: "Midnight Scavengers"}]}}}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
  - name: "Chittering Host"
    pt: [5, 6]
    types: "Creature — Eldrazi Horror"
    abilities:
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}, {Gain: {Keyword: {name: Menace}}}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Grafted Wargear"
layout: Normal
faces:
  - name: "Grafted Wargear"
    cost: "{3}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 3}, {N: 2}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sacrifice: {Event: Other}}}, on: [{other: {In: Battlefield}, subject: {Is: This}, verb: {Performs: Unattach}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{0}"}], name: Equip}}
---
name: "Grand Arbiter Augustin IV"
layout: Normal
color_identity: WU
faces:
  - name: "Grand Arbiter Augustin IV"
    cost: "{2}{W}{U}"
    pt: [2, 3]
    types: "Legendary Creature — Advisor Human"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Color: White}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Color: Blue}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {ControlledBy: {All: Opponent}}]}, {More: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Grapeshot"
layout: Normal
color_identity: R
faces:
  - name: "Grapeshot"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Keyword: {name: Storm}}
---
name: "Grasp of Fate"
layout: Normal
color_identity: W
faces:
  - name: "Grasp of Fate"
    cost: "{1}{W}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {ExileFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, targets: [{count: {UpTo: {Count: {All: Opponent}}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ControlledBy: {All: Opponent}}]}, grouping: OnePerPlayer}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Grasping Dunes"
layout: Normal
faces:
  - name: "Grasping Dunes"
    types: "Land — Desert"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {PutCounters: [{Target: 0}, "-1/-1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{1}"}, Tap, {With: [Sacrifice, This]}], limits: [Sorcery]}}
---
name: "Grasping Scoundrel"
layout: Normal
color_identity: B
faces:
  - name: "Grasping Scoundrel"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Human Pirate"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 1}, {N: 0}]}], condition: {Matches: [This, {Status: Attacking}]}, scope: Battlefield}}
---
name: "Gratuitous Violence"
layout: Normal
color_identity: R
faces:
  - name: "Gratuitous Violence"
    cost: "{2}{R}{R}{R}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {other: {Or: [{In: Battlefield}, Player]}, subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Damages: null}}, rewrites: [{Resize: {Product: [{N: 2}, Event]}}], scope: Battlefield}}
---
name: "Gravblade Heavy"
layout: Normal
color_identity: B
faces:
  - name: "Gravblade Heavy"
    cost: "{3}{B}"
    pt: [3, 4]
    types: "Creature — Human Soldier"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 1}, {N: 0}]}, {Gain: {Keyword: {name: Deathtouch}}}], condition: {Exists: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, scope: Battlefield}}
---
name: "Gravebane Zombie"
layout: Normal
color_identity: B
faces:
  - name: "Gravebane Zombie"
    cost: "{3}{B}"
    pt: [3, 2]
    types: "Creature — Zombie"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}, rewrites: [{GoesTo: {Library: Top}}], scope: Battlefield}}
---
name: "Gravecrawler"
layout: Normal
color_identity: B
faces:
  - name: "Gravecrawler"
    cost: "{B}"
    pt: [2, 1]
    types: "Creature — Zombie"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBlock: Any}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{Rule: {PlayableBy: [You, {spells_only: true}]}}], condition: {Exists: {All: {And: [{In: Battlefield}, {Type: Zombie}, {ControlledBy: You}]}}}, scope: {In: Graveyard}}}
---
name: "Gravedigger"
layout: Normal
color_identity: B
faces:
  - name: "Gravedigger"
    cost: "{3}{B}"
    pt: [2, 2]
    types: "Creature — Zombie"
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, Hand]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Graven Cairns"
layout: Normal
color_identity: BR
faces:
  - name: "Graven Cairns"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}{B}", "{B}{R}", "{R}{R}"]}, times: {N: 1}}}}, costs: [{Mana: "{B/R}"}, Tap]}}
---
name: "Gravity Sphere"
layout: Normal
color_identity: R
faces:
  - name: "Gravity Sphere"
    cost: "{2}{R}"
    types: "World Enchantment"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Lose: Flying}], scope: Battlefield}}
---
name: "Gravpack Monoist"
layout: Normal
color_identity: B
faces:
  - name: "Gravpack Monoist"
    cost: "{2}{B}"
    pt: [2, 1]
    types: "Creature — Human Scout"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Create: [{Described: {pt: [2, 2], types: "Artifact Creature — Robot"}}, {N: 1}, [Tapped]]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Gray Merchant of Asphodel"
layout: Normal
color_identity: B
faces:
  - name: "Gray Merchant of Asphodel"
    cost: "{3}{B}{B}"
    pt: [2, 4]
    types: "Creature — Zombie"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {Bind: [0, {LoseLife: {Devotion: B}}]}]}, {GainLife: {Var: 0}}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Gray Ogre"
layout: Normal
color_identity: R
faces:
  - name: "Gray Ogre"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Creature — Ogre"
---
name: "Grazilaxx, Illithid Scholar"
layout: Normal
color_identity: U
faces:
  - name: "Grazilaxx, Illithid Scholar"
    cost: "{1}{U}{U}"
    pt: [3, 2]
    types: "Legendary Creature — Horror"
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Event: Other}, Hand]}}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: Blocks}], per: Other}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{other: Player, subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Damages: Combat}}], per: Other}}
---
name: "Great Sable Stag"
layout: Normal
color_identity: G
faces:
  - name: "Great Sable Stag"
    cost: "{1}{G}{G}"
    pt: [3, 3]
    types: "Creature — Elk"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Protection, quality: {Color: Blue}}}
      - {Keyword: {name: Protection, quality: {Color: Black}}}
---
name: "Great-Horn Krushok"
layout: Normal
color_identity: W
faces:
  - name: "Great-Horn Krushok"
    cost: "{4}{W}"
    pt: [3, 5]
    types: "Creature — Beast"
---
name: "Greater Good"
layout: Normal
color_identity: G
faces:
  - name: "Greater Good"
    cost: "{2}{G}{G}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Draw: {Power: {Paid: Sacrifice}}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 3}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Greater Mossdog"
layout: Normal
color_identity: G
faces:
  - name: "Greater Mossdog"
    cost: "{3}{G}"
    pt: [3, 3]
    types: "Creature — Dog Plant"
    abilities:
      - {Keyword: {name: Dredge, number: {N: 3}}}
---
name: "Greater Tanuki"
layout: Normal
color_identity: G
faces:
  - name: "Greater Tanuki"
    cost: "{4}{G}{G}"
    pt: [6, 5]
    types: "Enchantment Creature — Dog"
    abilities:
      - {Keyword: {name: Trample}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}, Shuffle]}}, costs: [{Mana: "{2}{G}"}, {With: [Discard, This]}], zone: Hand}}
---
name: "Greed"
layout: Normal
color_identity: B
faces:
  - name: "Greed"
    cost: "{3}{B}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{B}"}, {Life: {N: 2}}]}}
---
name: "Green Sun's Zenith"
layout: Normal
color_identity: G
faces:
  - name: "Green Sun's Zenith"
    cost: "{X}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {Color: Green}, {ManaValue: [AtMost, X]}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle, {Move: [This, {Library: Shuffled}]}]}}}
---
name: "Grim Guardian"
layout: Normal
color_identity: B
faces:
  - name: "Grim Guardian"
    cost: "{2}{B}"
    pt: [1, 4]
    types: "Enchantment Creature — Zombie"
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 1}}]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Grim Haruspex"
layout: Normal
color_identity: B
faces:
  - name: "Grim Haruspex"
    cost: "{2}{B}"
    pt: [3, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {costs: [{Mana: "{B}"}], name: Morph}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Grim Tutor"
layout: Normal
color_identity: B
faces:
  - name: "Grim Tutor"
    cost: "{1}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: Any, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, Hand]}, Shuffle, {LoseLife: {N: 3}}]}}}
---
name: "Grinning Demon"
layout: Normal
color_identity: B
faces:
  - name: "Grinning Demon"
    cost: "{2}{B}{B}"
    pt: [6, 6]
    types: "Creature — Demon"
    abilities:
      - {Triggered: {body: {effect: {LoseLife: {N: 2}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}{B}{B}"}], name: Morph}}
---
name: "Griptide"
layout: Normal
color_identity: U
faces:
  - name: "Griptide"
    cost: "{3}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Library: Top}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Griselbrand"
layout: Normal
color_identity: B
faces:
  - name: "Griselbrand"
    cost: "{4}{B}{B}{B}{B}"
    pt: [7, 7]
    types: "Legendary Creature — Demon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Lifelink}}
      - {Activated: {body: {effect: {Draw: {N: 7}}}, costs: [{Life: {N: 7}}]}}
---
name: "Grist, the Hunger Tide"
layout: Normal
color_identity: BG
faces:
  - name: "Grist, the Hunger Tide"
    cost: "{1}{B}{G}"
    loyalty: 3
    types: "Legendary Planeswalker — Grist"
    abilities:
      - {Static: {affects: This, changes: [{AddTypes: "Creature — Insect"}, {SetPower: {N: 1}}, {SetToughness: {N: 1}}], condition: {Not: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}, scope: Everywhere}}
      - {Activated: {body: {effect: {Loop: [3, {Sequence: [{Create: [{Described: {colors: BG, pt: [1, 1], types: "Creature — Insect"}}, {N: 1}, []]}, {Bind: [1, {Mill: {N: 1}}]}, {If: [{Compare: [{Count: {Matching: [{Var: 1}, {And: [Card, {Type: Insect}]}]}}, AtLeast, {N: 1}]}, {Sequence: [{PutCounters: [This, loyalty, {N: 1}]}, {Bind: [3, Nothing]}]}, Nothing]}]}]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {May: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Reflexive: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}]}}]}}, Nothing]}]}}, costs: [{Loyalty: {N: -2}}]}}
      - {Activated: {body: {effect: {By: [{All: Opponent}, {LoseLife: {Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}]}}, costs: [{Loyalty: {N: -5}}]}}
---
name: "Grixis Grimblade"
layout: Normal
color_identity: UBR
faces:
  - name: "Grixis Grimblade"
    cost: "{B}{U/R}"
    pt: [2, 1]
    types: "Creature — Warrior Zombie"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Deathtouch}}}], condition: {Exists: {All: {And: [{In: Battlefield}, Multicolored, {Not: {Is: This}}, {ControlledBy: You}]}}}, scope: Battlefield}}
---
name: "Grizzly Bears"
layout: Normal
color_identity: G
faces:
  - name: "Grizzly Bears"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Bear"
---
name: "Growth Spasm"
layout: Normal
color_identity: G
faces:
  - name: "Growth Spasm"
    cost: "{2}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}, Shuffle, {Create: [{Described: {abilities: [{Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [{With: [Sacrifice, This]}]}}], pt: [0, 1], subtype_order: [Eldrazi, Spawn], types: "Creature — Eldrazi Spawn"}}, {N: 1}, []]}]}}}
---
name: "Growth Spiral"
layout: Normal
color_identity: UG
faces:
  - name: "Growth Spiral"
    cost: "{U}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 1}}, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Land}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: []}]}}]}}}
---
name: "Grumgully, the Generous"
layout: Normal
color_identity: RG
faces:
  - name: "Grumgully, the Generous"
    cost: "{1}{R}{G}"
    pt: [3, 3]
    types: "Legendary Creature — Goblin Shaman"
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Human}}, {Not: {Is: This}}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 1}]}}], scope: Battlefield}}
---
name: "Gruul Guildgate"
layout: Normal
color_identity: RG
faces:
  - name: "Gruul Guildgate"
    types: "Land — Gate"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}", "{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Gryff Rider"
layout: Normal
color_identity: W
faces:
  - name: "Gryff Rider"
    cost: "{2}{W}"
    pt: [2, 1]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Training}}
---
name: "Guardian of Tazeem"
layout: Normal
color_identity: U
faces:
  - name: "Guardian of Tazeem"
    cost: "{3}{U}{U}"
    pt: [4, 5]
    types: "Creature — Sphinx"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Tap: {Target: 0}}, {If: [{Matches: [{Event: Subject}, {Type: Island}]}, {Apply: [{Target: 0}, [{Rule: DoesntUntap}], NextUntapStep]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Guardian Project"
layout: Normal
color_identity: G
faces:
  - name: "Guardian Project"
    cost: "{3}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, intervening: {Matches: [{Event: Subject}, {Not: {Where: {Matches: [Each, {Shares: [Name, {All: {Or: [{And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: {Event: Subject}}}, {Not: {Is: Each}}]}, {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}]}}]}]}}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Guardian Seraph"
layout: Normal
color_identity: W
faces:
  - name: "Guardian Seraph"
    cost: "{2}{W}{W}"
    pt: [3, 4]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {other: {Is: You}, subject: {ControlledBy: {All: Opponent}}, verb: {Damages: null}}, rewrites: [{Prevent: {N: 1}}], scope: Battlefield}}
---
name: "Guerrilla Tactics"
layout: Normal
color_identity: R
faces:
  - name: "Guerrilla Tactics"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{player: {Is: You}, subject: {Is: This}, verb: Discards}], per: Event, provided: {Matches: [Causer, Opponent]}}}
---
name: "Gurmag Angler"
layout: Normal
color_identity: B
faces:
  - name: "Gurmag Angler"
    cost: "{6}{B}"
    pt: [5, 5]
    types: "Creature — Fish Zombie"
    abilities:
      - {Keyword: {name: Delve}}
---
name: "Gust Walker"
layout: Normal
color_identity: W
faces:
  - name: "Gust Walker"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Static: {affects: This, changes: [{Rule: MayExert}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Flying}}}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Performs: Exert}}], per: Event}}
---
name: "Gustcloak Cavalier"
layout: Normal
color_identity: W
faces:
  - name: "Gustcloak Cavalier"
    cost: "{3}{W}{W}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Flanking}}
      - {Triggered: {body: {effect: {May: {Tap: {Target: 0}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Triggered: {body: {effect: {May: {Sequence: [{Untap: This}, {RemoveFromCombat: This}]}}}, on: [{other: {Is: This}, verb: Blocks}], per: Other}}
---
name: "Gut Shot"
layout: Normal
color_identity: R
faces:
  - name: "Gut Shot"
    cost: "{R/P}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Gutter Grime"
layout: Normal
color_identity: G
faces:
  - name: "Gutter Grime"
    cost: "{4}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [This, slime, {N: 1}]}, {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{SetPower: {Counters: [Grantor, slime]}}, {SetToughness: {Counters: [Grantor, slime]}}], scope: Defining}}], colors: G, names_its_creator: true, pt: [0, 0], types: "Creature — Ooze"}}, {N: 1}, []]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Guttersnipe"
layout: Normal
color_identity: R
faces:
  - name: "Guttersnipe"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Creature — Goblin Shaman"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 2}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Guul Draz Vampire"
layout: Normal
color_identity: B
faces:
  - name: "Guul Draz Vampire"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Rogue Vampire"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 2}, {N: 1}]}, {Gain: {Keyword: {name: Intimidate}}}], condition: {Exists: {All: {And: [Opponent, {Where: {Compare: [{Life: Each}, AtMost, {N: 10}]}}]}}}, scope: Battlefield}}
---
name: "Gwenom, Remorseless"
layout: Normal
color_identity: B
faces:
  - name: "Gwenom, Remorseless"
    cost: "{3}{B}{B}"
    pt: [4, 4]
    types: "Legendary Creature — Hero Spider Symbiote"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {Sequence: [{Apply: [You, [{Rule: SeesTopOfLibrary}], EndOfTurn]}, {Apply: [You, [{Rule: {MayPlay: [{And: [Card, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {instead: {costs: [{Life: {ManaValue: This}}]}}]}}], EndOfTurn]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Gyre Sage"
layout: Normal
color_identity: G
faces:
  - name: "Gyre Sage"
    cost: "{1}{G}"
    pt: [1, 2]
    types: "Creature — Druid Elf"
    abilities:
      - {Keyword: {name: Evolve}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {Counters: [This, "+1/+1"]}}}}, costs: [Tap]}}
