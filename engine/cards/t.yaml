---
name: "Tah-Crop Skirmisher"
layout: Normal
color_identity: U
faces:
  - name: "Tah-Crop Skirmisher"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Snake Warrior"
    abilities:
      - {Keyword: {costs: [{Mana: "{3}{U}"}], name: Embalm}}
---
name: "Taiga"
layout: Normal
color_identity: RG
faces:
  - name: "Taiga"
    types: "Land — Forest Mountain"
---
name: "Tainted Remedy"
layout: Normal
color_identity: B
faces:
  - name: "Tainted Remedy"
    cost: "{2}{B}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {player: Opponent, verb: GainsLife}, rewrites: [{Instead: {By: [You, {By: [{Event: Player}, {LoseLife: Event}]}]}}], scope: Battlefield}}
---
name: "Takenuma, Abandoned Mire"
layout: Normal
color_identity: B
faces:
  - name: "Takenuma, Abandoned Mire"
    types: "Legendary Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Mill: {N: 3}}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Or: [{Type: Creature}, {Type: Planeswalker}]}, {In: Graveyard}, {OwnedBy: You}]}}}}, Hand]}]}}, costs: [{Mana: "{3}{B}"}, {With: [Discard, This]}], discount: {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Type: Legendary}, {ControlledBy: You}]}}}, zone: Hand}}
---
name: "Talas Researcher"
layout: Normal
color_identity: U
faces:
  - name: "Talas Researcher"
    cost: "{4}{U}"
    pt: [1, 1]
    types: "Creature — Human Pirate Wizard"
    abilities:
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [Tap], limits: [{If: {And: [{And: [{TurnOf: You}, {During: [Untap, BeginningOfCombat]}]}, {Compare: [{TimesThisTurn: {verb: {Begins: BeginningOfCombat}}}, AtMost, {N: 1}]}]}}]}}
---
name: "Talrand, Sky Summoner"
layout: Normal
color_identity: U
faces:
  - name: "Talrand, Sky Summoner"
    cost: "{2}{U}{U}"
    pt: [2, 2]
    types: "Legendary Creature — Merfolk Wizard"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: U, pt: [2, 2], types: "Creature — Drake"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Talruum Piper"
layout: Normal
color_identity: R
faces:
  - name: "Talruum Piper"
    cost: "{4}{R}"
    pt: [3, 3]
    types: "Creature — Minotaur"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {Lures: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Flying}]}}}], scope: Battlefield}}
---
name: "Tamiyo's Safekeeping"
layout: Normal
color_identity: G
faces:
  - name: "Tamiyo's Safekeeping"
    cost: "{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Gain: {Keyword: {name: Hexproof}}}, {Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}, {GainLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {ControlledBy: You}]}}]}}
---
name: "Tandem Tactics"
layout: Normal
color_identity: W
faces:
  - name: "Tandem Tactics"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 2}]}], EndOfTurn]}, {GainLife: {N: 2}}]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Tangled Florahedron // Tangled Vale"
layout: ModalDfc
color_identity: G
faces:
  - name: "Tangled Florahedron"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Elemental"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
  - name: "Tangled Vale"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Tanglepool Bridge"
layout: Normal
color_identity: UG
faces:
  - name: "Tanglepool Bridge"
    types: "Artifact Land"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Keyword: {name: Indestructible}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}", "{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Tarfire"
layout: Normal
color_identity: R
faces:
  - name: "Tarfire"
    cost: "{R}"
    types: "Kindred Instant — Goblin"
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Tarmogoyf"
layout: Normal
color_identity: G
faces:
  - name: "Tarmogoyf"
    cost: "{1}{G}"
    pt: [0, 1]
    types: "Creature — Lhurgoyf"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: {Distinct: [CardType, {All: {And: [Card, {In: Graveyard}]}}]}}, {SetToughness: {Sum: [{Distinct: [CardType, {All: {And: [Card, {In: Graveyard}]}}]}, {N: 1}]}}], scope: Defining}}
---
name: "Tasseled Dromedary"
layout: Normal
color_identity: W
faces:
  - name: "Tasseled Dromedary"
    cost: "{W}"
    pt: [0, 4]
    types: "Creature — Camel"
---
name: "Taster of Wares"
layout: Normal
color_identity: B
faces:
  - name: "Taster of Wares"
    cost: "{2}{B}"
    pt: [3, 2]
    types: "Creature — Goblin Warlock"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {Reveal: {Chosen: {chooser: Actor, count: {Exactly: {Count: {All: {And: [{In: Battlefield}, {Type: Goblin}, {ControlledBy: You}]}}}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}}}]}]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Var: 0}}}}]}, {By: [{Target: 0}, {Bind: [2, {Move: [{Var: 1}, {Exile: []}]}]}]}, {If: [{Compare: [{Count: {Matching: [{Var: 2}, {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}]}]}}, AtLeast, {N: 1}]}, {Apply: [{Var: 1}, [{Rule: {PlayableBy: [Actor, {any_mana: true, spells_only: true}]}}], {While: {Matches: [This, {And: [Present, {In: Battlefield}, {ControlledBy: You}]}]}}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Tatterkite"
layout: Normal
faces:
  - name: "Tatterkite"
    cost: "{3}"
    pt: [2, 1]
    types: "Artifact Creature — Scarecrow"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: This, changes: [{Rule: {Forbid: {subject: {Is: Each}, verb: {PutsCounters: null}}}}], scope: Battlefield}}
---
name: "Tavern Brawler"
layout: Normal
color_identity: R
faces:
  - name: "Tavern Brawler"
    cost: "{2}{R}"
    types: "Legendary Enchantment — Background"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, Commander, {OwnedBy: You}]}}, changes: [{Gain: {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Top: [You, {N: 1}]}, {Exile: []}]}]}, {Apply: [This, [{Boost: [{ManaValue: {Var: 0}}, {N: 0}]}], EndOfTurn]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfTurn]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}}], scope: Battlefield}}
---
name: "Tavern Ruffian // Tavern Smasher"
layout: Transform
color_identity: R
faces:
  - name: "Tavern Ruffian"
    cost: "{3}{R}"
    pt: [2, 5]
    types: "Creature — Human Warrior Werewolf"
    abilities:
      - {Keyword: {name: Daybound}}
  - name: "Tavern Smasher"
    colors: R
    pt: [6, 5]
    types: "Creature — Werewolf"
    abilities:
      - {Keyword: {name: Nightbound}}
---
name: "Tavern Swindler"
layout: Normal
color_identity: B
faces:
  - name: "Tavern Swindler"
    cost: "{1}{B}"
    pt: [2, 2]
    types: "Creature — Human Rogue"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, FlipCoin]}, {If: [{Done: 0}, {GainLife: {N: 6}}, Nothing]}]}}, costs: [Tap, {Life: {N: 3}}]}}
---
name: "Teapot Slinger"
layout: Normal
color_identity: R
faces:
  - name: "Teapot Slinger"
    cost: "{3}{R}"
    pt: [3, 4]
    types: "Creature — Raccoon Warrior"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 2}]}}, on: [{player: {Is: You}, verb: {Performs: Expend}}], per: Event, provided: {And: [{Compare: [{TotalThisTurn: {player: {Is: {Event: Player}}, verb: {Performs: Expend}}}, AtLeast, {N: 4}]}, {Not: {Compare: [{Sum: [{TotalThisTurn: {player: {Is: {Event: Player}}, verb: {Performs: Expend}}}, {Product: [{N: -1}, Event]}]}, AtLeast, {N: 4}]}}]}}}
---
name: "Tear Asunder"
layout: Normal
color_identity: BG
faces:
  - name: "Tear Asunder"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{B}"}], name: Kicker}}
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {Move: [{Target: 1}, {Exile: []}]}, {Move: [{Target: 0}, {Exile: []}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}, only_if: {Not: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}, only_if: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}}]}}
---
name: "Teferi's Ageless Insight"
layout: Normal
color_identity: U
faces:
  - name: "Teferi's Ageless Insight"
    cost: "{2}{U}{U}"
    types: "Legendary Enchantment"
    abilities:
      - {Replacement: {condition: {Not: FirstDrawOfDrawStep}, on: {player: {Is: You}, verb: Draws}, rewrites: [{Instead: {Draw: {N: 2}}}], scope: Battlefield}}
---
name: "Teferi's Imp"
layout: Normal
color_identity: U
faces:
  - name: "Teferi's Imp"
    cost: "{2}{U}"
    pt: [1, 1]
    types: "Creature — Imp"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Phasing}}
      - {Triggered: {body: {effect: {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}}, on: [{subject: {Is: This}, verb: {Performs: PhaseOut}}], per: Event}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Performs: PhaseIn}}], per: Event}}
---
name: "Teferi, Time Raveler"
layout: Normal
color_identity: WU
faces:
  - name: "Teferi, Time Raveler"
    cost: "{1}{W}{U}"
    loyalty: 4
    types: "Legendary Planeswalker — Teferi"
    abilities:
      - {Static: {affects: {All: Opponent}, changes: [{Rule: CastsOnlyAsSorcery}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [You, [{Rule: {CastsAsIfFlash: {And: [Spell, {Type: Sorcery}]}}}], YourNextTurn]}}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, Hand]}, {Draw: {N: 1}}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}, {Type: Enchantment}]}]}}]}, costs: [{Loyalty: {N: -3}}]}}
---
name: "Tel-Jilad Chosen"
layout: Normal
color_identity: G
faces:
  - name: "Tel-Jilad Chosen"
    cost: "{1}{G}"
    pt: [2, 1]
    types: "Creature — Elf Warrior"
    abilities:
      - {Keyword: {name: Protection, quality: {Type: Artifact}}}
---
name: "Telepathy"
layout: Normal
color_identity: U
faces:
  - name: "Telepathy"
    cost: "{U}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: Opponent}, changes: [{Rule: RevealsHand}], scope: Battlefield}}
---
name: "Telling Time"
layout: Normal
color_identity: U
faces:
  - name: "Telling Time"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 3}]}}]}, {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, Present]}}}, Hand]}]}, {Bind: [2, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}]}]}}}, {Library: Top}]}]}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}, {Not: {Is: {Var: 2}}}]}]}}}, {Library: Bottom}]}]}}}
---
name: "Tempered Steel"
layout: Normal
color_identity: W
faces:
  - name: "Tempered Steel"
    cost: "{1}{W}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Artifact}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}], scope: Battlefield}}
---
name: "Temple Garden"
layout: Normal
color_identity: WG
faces:
  - name: "Temple Garden"
    types: "Land — Forest Plains"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{Life: {N: 2}}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
---
name: "Temple of Silence"
layout: Normal
color_identity: WB
faces:
  - name: "Temple of Silence"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Scry: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}", "{B}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Temple of the False God"
layout: Normal
faces:
  - name: "Temple of the False God"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}"]}, times: {N: 1}}}}, costs: [Tap], limits: [{If: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, AtLeast, {N: 5}]}}]}}
---
name: "Temur Ascendancy"
layout: Normal
color_identity: URG
faces:
  - name: "Temur Ascendancy"
    cost: "{U}{R}{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Power: [AtLeast, {N: 4}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Temur Battle Rage"
layout: Normal
color_identity: R
faces:
  - name: "Temur Battle Rage"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Gain: {Keyword: {name: DoubleStrike}}}], EndOfTurn]}, {If: [{Exists: {All: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtLeast, {N: 4}]}, {ControlledBy: You}]}}}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Trample}}}], EndOfTurn]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Temur Sabertooth"
layout: Normal
color_identity: G
faces:
  - name: "Temur Sabertooth"
    cost: "{2}{G}{G}"
    pt: [4, 3]
    types: "Creature — Cat"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}}}, Hand]}}]}, {If: [{Done: 0}, {Apply: [This, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}, Nothing]}]}}, costs: [{Mana: "{1}{G}"}]}}
---
name: "Tendershoot Dryad"
layout: Normal
color_identity: G
faces:
  - name: "Tendershoot Dryad"
    cost: "{4}{G}"
    pt: [2, 2]
    types: "Creature — Dryad"
    abilities:
      - {Keyword: {name: Ascend}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Saproling"}}, {N: 1}, []]}}, on: [{verb: {Begins: Upkeep}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Saproling}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}], condition: {Matches: [You, {Designated: CitysBlessing}]}, scope: Battlefield}}
---
name: "Tendo Ice Bridge"
layout: Normal
faces:
  - name: "Tendo Ice Bridge"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: [charge, {N: 1}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap, {RemoveCounters: [This, charge, {N: 1}]}]}}
---
name: "Terastodon"
layout: Normal
color_identity: G
faces:
  - name: "Terastodon"
    cost: "{6}{G}{G}"
    pt: [9, 9]
    types: "Creature — Elephant"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{May: {Bind: [1, {Destroy: {Target: 0}}]}}, {ForEach: [{Matching: [{Matching: [{Var: 1}, {ThisTurn: [Subject, {verb: {Moves: {from: Battlefield, to: Graveyard}}}]}]}, Any]}, {By: [{ControllerOf: Each}, {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Elephant"}}, {N: 1}, []]}]}]}]}, targets: [{count: {UpTo: {N: 3}}, filter: {And: [{In: Battlefield}, {Not: {Type: Creature}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Tergrid, God of Fright // Tergrid's Lantern"
layout: ModalDfc
color_identity: B
faces:
  - name: "Tergrid, God of Fright"
    cost: "{3}{B}{B}"
    pt: [4, 5]
    types: "Legendary Creature — God"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {May: {Move: [{Matching: [{All: {In: Graveyard}}, {Is: {Event: Subject}}]}, {Battlefield: [{Under: You}]}]}}}, on: [{player: Opponent, subject: {And: [{In: Battlefield}, {Not: Token}]}, verb: Sacrifices}, {player: Opponent, subject: {And: [Card, PermanentType]}, verb: Discards}], per: Event}}
  - name: "Tergrid's Lantern"
    cost: "{3}{B}"
    types: "Legendary Artifact"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [1, {MayPay: [{OneOf: [[sacrifice, [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}}}]}]], [discard, [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]]]}]}]}]}, {If: [{Not: {Done: 1}}, {By: [{Target: 0}, {LoseLife: {N: 3}}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [Tap]}}
      - {Activated: {body: {effect: {Untap: This}}, costs: [{Mana: "{3}{B}"}]}}
---
name: "Terminate"
layout: Normal
color_identity: BR
faces:
  - name: "Terminate"
    cost: "{B}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {DestroyWithoutRegeneration: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Terrasymbiosis"
layout: Normal
color_identity: G
faces:
  - name: "Terrasymbiosis"
    cost: "{2}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {If: [{Not: {Compare: [{TimesThisTurn: {player: {Is: You}, subject: {Is: This}, verb: {Performs: {Other: "once-a-turn action"}}}}, AtLeast, {N: 1}]}}, {May: {Perform: [{Other: "once-a-turn action"}, This, {Draw: Event}]}}, Nothing]}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {PutsCounters: "+1/+1"}}], per: Event, provided: {Not: {Compare: [{TimesThisTurn: {player: {Is: You}, subject: {Is: This}, verb: {Performs: {Other: "once-a-turn action"}}}}, AtLeast, {N: 1}]}}}}
---
name: "Terror of the Peaks"
layout: Normal
color_identity: R
faces:
  - name: "Terror of the Peaks"
    cost: "{3}{R}{R}"
    pt: [5, 4]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCostAlso: [{And: [Spell, {ControlledBy: {All: Opponent}}, {Targets: {Is: This}}]}, [{Life: {N: 3}}]]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {Power: {Event: Subject}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Tervigon"
layout: Normal
color_identity: G
faces:
  - name: "Tervigon"
    cost: "{X}{1}{G}"
    pt: [0, 0]
    types: "Creature — Tyranid"
    abilities:
      - {Keyword: {name: Ravenous}}
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Tyranid"}}, Event, []]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Teshar, Ancestor's Apostle"
layout: Normal
color_identity: W
faces:
  - name: "Teshar, Ancestor's Apostle"
    cost: "{3}{W}"
    pt: [2, 2]
    types: "Legendary Creature — Bird Cleric"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {ManaValue: [AtMost, {N: 3}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Legendary}, {Type: Artifact}, {Type: Saga}]}]}, verb: Casts}], per: Event}}
---
name: "Test of Endurance"
layout: Normal
color_identity: W
faces:
  - name: "Test of Endurance"
    cost: "{2}{W}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: WinGame}, intervening: {Compare: [{Life: You}, AtLeast, {N: 50}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Test of Faith"
layout: Normal
color_identity: W
faces:
  - name: "Test of Faith"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Replace: [{on: {other: {Is: {Target: 0}}, verb: {Damages: null}}, rewrites: [{Prevent: null}, {Also: {By: [You, {PutCounters: [{Target: 0}, "+1/+1", Event]}]}}], scope: Battlefield}, {Damage: {N: 3}}, EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Tetsuko Umezawa, Fugitive"
layout: Normal
color_identity: U
faces:
  - name: "Tetsuko Umezawa, Fugitive"
    cost: "{1}{U}"
    pt: [1, 3]
    types: "Legendary Creature — Human Rogue"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Or: [{Power: [AtMost, {N: 1}]}, {Toughness: [AtMost, {N: 1}]}]}]}}, changes: [{Rule: {CantBeBlockedBy: Any}}], scope: Battlefield}}
---
name: "Teysa Karlov"
layout: Normal
color_identity: WB
faces:
  - name: "Teysa Karlov"
    cost: "{2}{W}{B}"
    pt: [2, 4]
    types: "Legendary Creature — Advisor Human"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, changes: [{Rule: {TriggersAgain: {subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, Token, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Vigilance}}}, {Gain: {Keyword: {name: Lifelink}}}], scope: Battlefield}}
---
name: "Tezzeret the Seeker"
layout: Normal
color_identity: U
faces:
  - name: "Tezzeret the Seeker"
    cost: "{3}{U}{U}"
    loyalty: 4
    types: "Legendary Planeswalker — Tezzeret"
    abilities:
      - {Activated: {body: {effect: {Untap: {Target: 0}}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}, {ManaValue: [AtMost, X]}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}, costs: [{Loyalty: {Product: [{N: -1}, X]}}]}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}, [{AddTypes: "Artifact Creature"}, {SetPower: {N: 5}}, {SetToughness: {N: 5}}], EndOfTurn]}}, costs: [{Loyalty: {N: -5}}]}}
---
name: "Tezzeret's Gambit"
layout: Normal
color_identity: U
faces:
  - name: "Tezzeret's Gambit"
    cost: "{3}{U/P}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {N: 2}}, Proliferate]}}}
---
name: "Thalakos Scout"
layout: Normal
color_identity: U
faces:
  - name: "Thalakos Scout"
    cost: "{2}{U}"
    pt: [2, 1]
    types: "Creature — Scout Soldier Thalakos"
    abilities:
      - {Keyword: {name: Shadow}}
      - {Activated: {body: {effect: {Move: [This, Hand]}}, costs: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Thalakos Sentry"
layout: Normal
color_identity: U
faces:
  - name: "Thalakos Sentry"
    cost: "{1}{U}"
    pt: [1, 2]
    types: "Creature — Soldier Thalakos"
    abilities:
      - {Keyword: {name: Shadow}}
---
name: "Thalia, Guardian of Thraben"
layout: Normal
color_identity: W
faces:
  - name: "Thalia, Guardian of Thraben"
    cost: "{1}{W}"
    pt: [2, 1]
    types: "Legendary Creature — Human Soldier"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Not: {Type: Creature}}]}, {More: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Thalia, Heretic Cathar"
layout: Normal
color_identity: W
faces:
  - name: "Thalia, Heretic Cathar"
    cost: "{2}{W}"
    pt: [3, 2]
    types: "Legendary Creature — Human Soldier"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {And: [{Type: Land}, {Not: {Type: Basic}}]}]}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Thassa's Oracle"
layout: Normal
color_identity: U
faces:
  - name: "Thassa's Oracle"
    cost: "{U}{U}"
    pt: [1, 3]
    types: "Creature — Merfolk Wizard"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {Devotion: U}]}}]}, {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {UpTo: {N: 1}}, from: {Matching: [{Var: 0}, Present]}}}, {Library: Top}]}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}]}]}, {Library: BottomAtRandom}]}, {If: [{Compare: [{Devotion: U}, AtLeast, {Count: {All: {And: [Card, {In: Library}, {OwnedBy: You}]}}}]}, WinGame, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Thassa, Deep-Dwelling"
layout: Normal
color_identity: U
faces:
  - name: "Thassa, Deep-Dwelling"
    cost: "{3}{U}"
    pt: [6, 5]
    types: "Legendary Enchantment Creature — God"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Static: {affects: This, changes: [{RemoveTypes: Creature}], condition: {Compare: [{Devotion: U}, Less, {N: 5}]}, scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Move: [{Target: 0}, {Battlefield: [{Under: You}]}]}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
      - {Activated: {body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}]}, costs: [{Mana: "{3}{U}"}]}}
---
name: "Thassa, God of the Sea"
layout: Normal
color_identity: U
faces:
  - name: "Thassa, God of the Sea"
    cost: "{2}{U}"
    pt: [5, 5]
    types: "Legendary Enchantment Creature — God"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Static: {affects: This, changes: [{RemoveTypes: Creature}], condition: {Compare: [{Devotion: U}, Less, {N: 5}]}, scope: Battlefield}}
      - {Triggered: {body: {effect: {Scry: {N: 1}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Rule: {CantBeBlockedBy: Any}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Mana: "{1}{U}"}]}}
---
name: "Thawbringer"
layout: Normal
color_identity: G
faces:
  - name: "Thawbringer"
    cost: "{2}{G}"
    pt: [4, 2]
    types: "Creature — Insect Scout"
    abilities:
      - {Triggered: {body: {effect: {Surveil: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "The Belligerent"
layout: Normal
color_identity: UR
faces:
  - name: "The Belligerent"
    cost: "{2}{U}{R}"
    pt: [5, 5]
    types: "Legendary Artifact — Vehicle"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Create: [{Predefined: Treasure}, {N: 1}, []]}, {Apply: [You, [{Rule: SeesTopOfLibrary}], EndOfTurn]}, {Apply: [You, [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {}]}}, {Rule: {MayPlay: [{And: [{In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {spells_only: true}]}}], EndOfTurn]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Keyword: {name: Crew, number: {N: 3}}}
---
name: "The Cauldron of Eternity"
layout: Normal
color_identity: B
faces:
  - name: "The Cauldron of Eternity"
    cost: "{10}{B}{B}"
    types: "Legendary Artifact"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{2}", {Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}]}}}], scope: Everywhere}}
      - {Triggered: {body: {effect: {Move: [{Event: Subject}, {Library: Bottom}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Activated: {body: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Mana: "{2}{B}"}, Tap, {Life: {N: 2}}], limits: [Sorcery]}}
---
name: "The Chase Is On"
layout: Normal
color_identity: R
faces:
  - name: "The Chase Is On"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: 0}]}, {Gain: {Keyword: {name: FirstStrike}}}], EndOfTurn]}, {Perform: [Investigate, This, {Create: [{Predefined: Clue}, {N: 1}, []]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "The Elder Dragon War"
layout: Saga
color_identity: R
faces:
  - name: "The Elder Dragon War"
    cost: "{2}{R}{R}"
    types: "Enchantment — Saga"
    abilities:
      - {Keyword: {name: ReadAhead}}
      - {Triggered: {body: {effect: {Damage: [This, {Union: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, {All: Opponent}]}, {N: 2}]}}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Discard: {Chosen: {chooser: Actor, count: {AtLeast: 0}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, {Draw: {Var: 0}}]}}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: R, pt: [4, 4], types: "Creature — Dragon"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
---
name: "The Eldest Reborn"
layout: Saga
color_identity: B
faces:
  - name: "The Eldest Reborn"
    cost: "{4}{B}"
    types: "Enchantment — Saga"
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}, {ControlledBy: Actor}]}}}}}]}}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Battlefield: [{Under: You}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Creature}, {Type: Planeswalker}]}, {In: Graveyard}]}}]}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
---
name: "The Ever-Changing 'Dane"
layout: Normal
color_identity: WUB
faces:
  - name: "The Ever-Changing 'Dane"
    cost: "{W}{U}{B}"
    pt: [3, 3]
    types: "Legendary Creature — Shapeshifter"
    abilities:
      - {Activated: {body: {effect: {BecomeCopy: [This, {Paid: Sacrifice}, [GainThisAbility], Forever]}}, costs: [{Mana: "{1}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}}}}]}]}}
---
name: "The Gaffer"
layout: Normal
color_identity: W
faces:
  - name: "The Gaffer"
    cost: "{2}{W}"
    pt: [2, 3]
    types: "Legendary Creature — Halfling Peasant"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, intervening: {Compare: [{TotalThisTurn: {player: {Is: You}, verb: GainsLife}}, AtLeast, {N: 3}]}, on: [{verb: {Begins: End}}], per: Event}}
---
name: "The Gitrog Monster"
layout: Normal
color_identity: BG
faces:
  - name: "The Gitrog Monster"
    cost: "{3}{B}{G}"
    pt: [6, 6]
    types: "Legendary Creature — Frog Horror"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [1, {MayPay: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}]}]}, {If: [{Not: {Done: 1}}, {Sacrifice: This}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Static: {affects: You, changes: [{Rule: {ExtraLands: 1}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{OwnedBy: You}, Card, {Type: Land}]}, verb: {Moves: {to: Graveyard}}}], per: Batch}}
---
name: "The Goose Mother"
layout: Normal
color_identity: UG
faces:
  - name: "The Goose Mother"
    cost: "{X}{U}{G}"
    pt: [2, 2]
    types: "Legendary Creature — Bird Hydra"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Predefined: Food}, {Half: [X, Up]}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Food}, {ControlledBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Draw: {N: 1}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "The Great Henge"
layout: Normal
color_identity: G
faces:
  - name: "The Great Henge"
    cost: "{7}{G}{G}"
    types: "Legendary Artifact"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{1}", {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {Power: Each}]}]}}}], scope: Everywhere}}
      - {Activated: {body: {effect: {Sequence: [{AddMana: {mana: {Listed: ["{G}{G}"]}, times: {N: 1}}}, {GainLife: {N: 2}}]}}, costs: [Tap]}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [{Event: Subject}, "+1/+1", {N: 1}]}, {Draw: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "The Locust God"
layout: Normal
color_identity: UR
faces:
  - name: "The Locust God"
    cost: "{4}{U}{R}"
    pt: [4, 4]
    types: "Legendary Creature — God"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}, {Keyword: {name: Haste}}], colors: UR, pt: [1, 1], types: "Creature — Insect"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: Card, verb: Draws}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 1}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, costs: [{Mana: "{2}{U}{R}"}]}}
      - {Triggered: {body: {effect: {Later: [{body: {effect: {Move: [This, Hand]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "The Long Reach of Night // Animus of Night's Reach"
layout: Transform
color_identity: B
faces:
  - name: "The Long Reach of Night"
    cost: "{3}{B}"
    types: "Enchantment — Saga"
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Sequence: [{Bind: [1, {MayPay: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}]}, {If: [{Not: {Done: 1}}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}, Nothing]}]}]}}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {Sequence: [{Bind: [1, {MayPay: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}]}, {If: [{Not: {Done: 1}}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}, Nothing]}]}]}}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [This, {Exile: []}]}, {Move: [This, {Battlefield: [Transformed, {Under: You}]}]}]}}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
  - name: "Animus of Night's Reach"
    colors: B
    pt: [0, 4]
    types: "Enchantment Creature — Spirit"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: DefendingPlayer}]}}}, {N: 0}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "The Meathook Massacre"
layout: Normal
color_identity: B
faces:
  - name: "The Meathook Massacre"
    cost: "{X}{B}{B}"
    types: "Legendary Enchantment"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, [{Boost: [{Product: [{N: -1}, X]}, {Product: [{N: -1}, X]}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {By: [{All: Opponent}, {LoseLife: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "The Mending of Dominaria"
layout: Saga
color_identity: G
faces:
  - name: "The Mending of Dominaria"
    cost: "{3}{G}{G}"
    types: "Enchantment — Saga"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Mill: {N: 2}}, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}, Hand]}}]}}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Mill: {N: 2}}, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}, Hand]}}]}}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [{All: {And: [Card, {Type: Land}, {In: Graveyard}, {OwnedBy: You}]}}, {Battlefield: []}]}, {Move: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}, {Library: Shuffled}]}]}}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
---
name: "The Modern Age // Vector Glider"
layout: Transform
color_identity: U
faces:
  - name: "The Modern Age"
    cost: "{1}{U}"
    types: "Enchantment — Saga"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Draw: {N: 1}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Draw: {N: 1}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [This, {Exile: []}]}, {Move: [This, {Battlefield: [Transformed, {Under: You}]}]}]}}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
  - name: "Vector Glider"
    colors: U
    pt: [2, 3]
    types: "Enchantment Creature — Spirit"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "The Reality Chip"
layout: Normal
color_identity: U
faces:
  - name: "The Reality Chip"
    cost: "{1}{U}"
    pt: [0, 4]
    types: "Legendary Artifact Creature — Equipment Jellyfish"
    abilities:
      - {Static: {affects: You, changes: [{Rule: SeesTopOfLibrary}], scope: Battlefield}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Land}, {In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {}]}}, {Rule: {MayPlay: [{And: [{In: Library}, {Is: {Top: [You, {N: 1}]}}]}, {spells_only: true}]}}], condition: {Matches: [This, {AttachedTo: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}]}, scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{2}{U}"}], name: Reconfigure}}
---
name: "The Unbeatable Squirrel Girl"
layout: Normal
color_identity: G
faces:
  - name: "The Unbeatable Squirrel Girl"
    cost: "{1}{G}{G}{G}"
    pt: [4, 4]
    types: "Legendary Creature — Hero Human Squirrel"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Squirrel"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Activated: {body: {effect: {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Squirrel"}}, {Count: {All: {And: [{In: Battlefield}, {Type: Squirrel}, {ControlledBy: You}]}}}, []]}}, costs: [{Mana: "{1}{G}{G}{G}"}]}}
---
name: "The Ur-Dragon"
layout: Normal
color_identity: WUBRG
faces:
  - name: "The Ur-Dragon"
    cost: "{4}{W}{U}{B}{R}{G}"
    pt: [10, 10]
    types: "Legendary Creature — Avatar Dragon"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Dragon}, {Not: {Is: This}}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], condition: {Matches: [This, {And: [Present, {Or: [{In: Command}, {In: Battlefield}]}]}]}, scope: Everywhere}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Draw: Event}, {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, PermanentType, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: []}]}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Dragon}, {ControlledBy: You}]}, verb: Attacks}], per: Batch}}
---
name: "The World Tree"
layout: Normal
color_identity: WUBRG
faces:
  - name: "The World Tree"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}, changes: [{Gain: {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap]}}}], condition: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, AtLeast, {N: 6}]}, scope: Battlefield}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {AtLeast: 0}, filter: {And: [Card, {Type: God}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}, costs: [{Mana: "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Thermo-Alchemist"
layout: Normal
color_identity: R
faces:
  - name: "Thermo-Alchemist"
    cost: "{1}{R}"
    pt: [0, 3]
    types: "Creature — Human Shaman"
    abilities:
      - {Keyword: {name: Defender}}
      - {Activated: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, costs: [Tap]}}
      - {Triggered: {body: {effect: {Untap: This}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Thespian's Stage"
layout: Normal
faces:
  - name: "Thespian's Stage"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {BecomeCopy: [This, {Target: 0}, [GainThisAbility], Forever]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Thicket Basilisk"
layout: Normal
color_identity: G
faces:
  - name: "Thicket Basilisk"
    cost: "{3}{G}{G}"
    pt: [2, 4]
    types: "Creature — Basilisk"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Select: {Matching: [{Union: [{Event: Subject}, {Event: Other}]}, {Not: {Is: This}}]}}]}, {Later: [{body: {effect: {Destroy: {Var: 0}}}, on: [{verb: {Begins: EndOfCombat}}], per: Event}, EndOfTurn]}]}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Wall}}]}, subject: {Is: This}, verb: Blocks}, {other: {Is: This}, subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Wall}}]}, verb: Blocks}], per: Event}}
---
name: "Thieving Magpie"
layout: Normal
color_identity: U
faces:
  - name: "Thieving Magpie"
    cost: "{2}{U}{U}"
    pt: [1, 3]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{other: Opponent, subject: {Is: This}, verb: {Damages: null}}], per: Event}}
---
name: "Think Twice"
layout: Normal
color_identity: U
faces:
  - name: "Think Twice"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Draw: {N: 1}}}}
      - {Keyword: {costs: [{Mana: "{2}{U}"}], name: Flashback}}
---
name: "Thirsting Shade"
layout: Normal
color_identity: B
faces:
  - name: "Thirsting Shade"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Shade"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, costs: [{Mana: "{2}{B}"}]}}
---
name: "Thopter Engineer"
layout: Normal
color_identity: R
faces:
  - name: "Thopter Engineer"
    cost: "{2}{R}"
    pt: [1, 3]
    types: "Creature — Artificer Human"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], pt: [1, 1], types: "Artifact Creature — Thopter"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Artifact}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
---
name: "Thopter Spy Network"
layout: Normal
color_identity: U
faces:
  - name: "Thopter Spy Network"
    cost: "{2}{U}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], pt: [1, 1], types: "Artifact Creature — Thopter"}}, {N: 1}, []]}}, intervening: {Exists: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{other: Player, subject: {And: [{In: Battlefield}, {Type: Artifact}, {Type: Creature}, {ControlledBy: You}]}, verb: {Damages: Combat}}], per: Other}}
---
name: "Thorn Elemental"
layout: Normal
color_identity: G
faces:
  - name: "Thorn Elemental"
    cost: "{5}{G}{G}"
    pt: [7, 7]
    types: "Creature — Elemental"
    abilities:
      - {Static: {affects: This, changes: [{Rule: MayAssignAsUnblocked}], scope: Battlefield}}
---
name: "Thornscape Battlemage"
layout: Normal
color_identity: WRG
faces:
  - name: "Thornscape Battlemage"
    cost: "{2}{G}"
    pt: [2, 2]
    types: "Creature — Elf Wizard"
    abilities:
      - {Keyword: {costs: [{Mana: "{R}"}], name: Kicker}}
      - {Keyword: {costs: [{Mana: "{W}"}], name: Kicker}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, intervening: {Compare: [{TimesPaid: {KickerOf: "{R}"}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}, intervening: {Compare: [{TimesPaid: {KickerOf: "{W}"}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Thought Reflection"
layout: Normal
color_identity: U
faces:
  - name: "Thought Reflection"
    cost: "{4}{U}{U}{U}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {player: {Is: You}, verb: Draws}, rewrites: [{Instead: {Draw: {N: 2}}}], scope: Battlefield}}
---
name: "Thought Scour"
layout: Normal
color_identity: U
faces:
  - name: "Thought Scour"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {Mill: {N: 2}}]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Thousand-Year Elixir"
layout: Normal
faces:
  - name: "Thousand-Year Elixir"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Rule: ActivatesAsIfHaste}], scope: Battlefield}}
      - {Activated: {body: {effect: {Untap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{1}"}, Tap]}}
---
name: "Thousand-Year Storm"
layout: Normal
color_identity: UR
faces:
  - name: "Thousand-Year Storm"
    cost: "{4}{U}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Copy: {of: {Event: Subject}, targets: MayChange, times: {TimesBefore: [{Event: Subject}, {player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {Not: {Is: {Event: Subject}}}]}, verb: Casts}]}}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Thraben Gargoyle // Stonewing Antagonizer"
layout: Transform
faces:
  - name: "Thraben Gargoyle"
    cost: "{1}"
    pt: [2, 2]
    types: "Artifact Creature — Gargoyle"
    abilities:
      - {Keyword: {name: Defender}}
      - {Activated: {body: {effect: {Transform: This}}, costs: [{Mana: "{6}"}]}}
  - name: "Stonewing Antagonizer"
    pt: [4, 2]
    types: "Artifact Creature — Gargoyle Horror"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Thraben Inspector"
layout: Normal
color_identity: W
faces:
  - name: "Thraben Inspector"
    cost: "{W}"
    pt: [1, 2]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Perform: [Investigate, This, {Create: [{Predefined: Clue}, {N: 1}, []]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Thragtusk"
layout: Normal
color_identity: G
faces:
  - name: "Thragtusk"
    cost: "{4}{G}"
    pt: [5, 3]
    types: "Creature — Beast"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 5}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Beast"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Thran Golem"
layout: Normal
faces:
  - name: "Thran Golem"
    cost: "{5}"
    pt: [3, 3]
    types: "Artifact Creature — Golem"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Flying}}}, {Gain: {Keyword: {name: FirstStrike}}}, {Gain: {Keyword: {name: Trample}}}], condition: {Matches: [This, {HasAttached: {Type: Aura}}]}, scope: Battlefield}}
---
name: "Thrasios, Triton Hero"
layout: Normal
color_identity: UG
faces:
  - name: "Thrasios, Triton Hero"
    cost: "{U}{G}"
    pt: [1, 3]
    types: "Legendary Creature — Merfolk Wizard"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Scry: {N: 1}}, {Bind: [1, {Reveal: {Top: [You, {N: 1}]}}]}, {If: [{Matches: [{Var: 1}, {And: [Card, {Type: Land}]}]}, {Move: [{Var: 1}, {Battlefield: [Tapped]}]}, {Draw: {N: 1}}]}]}}, costs: [{Mana: "{4}"}]}}
      - {Keyword: {name: Partner}}
---
name: "Thrasta, Tempest's Roar"
layout: Normal
color_identity: G
faces:
  - name: "Thrasta, Tempest's Roar"
    cost: "{10}{G}{G}"
    pt: [7, 7]
    types: "Legendary Creature — Dinosaur"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{3}", {TimesThisTurn: {player: Player, subject: {And: [Spell, {Not: {Is: This}}]}, verb: Casts}}]}}}], scope: Everywhere}}
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Trample, quality: {Type: Planeswalker}}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Hexproof}}}], condition: {Matches: [This, {ThisTurn: [Subject, {verb: {Moves: {to: Battlefield}}}]}]}, scope: Battlefield}}
---
name: "Three Visits"
layout: Normal
color_identity: G
faces:
  - name: "Three Visits"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Forest}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}}
---
name: "Thrill of Possibility"
layout: Normal
color_identity: R
faces:
  - name: "Thrill of Possibility"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Draw: {N: 2}}}}
---
name: "Thriving Bluff"
layout: Normal
color_identity: R
faces:
  - name: "Thriving Bluff"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}, {AsItEnters: {Choose: {Color: {Of: "{W}{U}{B}{G}"}}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: {Either: [{Of: "{R}"}, ChosenColor]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Thrull Parasite"
layout: Normal
color_identity: B
faces:
  - name: "Thrull Parasite"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Thrull"
    abilities:
      - {Keyword: {name: Extort}}
      - {Activated: {body: {effect: {RemoveCounters: [{Target: 0}, null, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}, costs: [Tap, {Life: {N: 2}}]}}
---
name: "Thunder-Thrash Elder"
layout: Normal
color_identity: R
faces:
  - name: "Thunder-Thrash Elder"
    cost: "{2}{R}"
    pt: [1, 1]
    types: "Creature — Lizard Warrior"
    abilities:
      - {Keyword: {name: Devour, number: {N: 3}}}
---
name: "Thunderfoot Baloth"
layout: Normal
color_identity: G
faces:
  - name: "Thunderfoot Baloth"
    cost: "{4}{G}{G}"
    pt: [5, 5]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Trample}}
      - {Static: {affects: This, changes: [{Boost: [{N: 2}, {N: 2}]}], condition: {Matches: [{All: {And: [Commander, {OwnedBy: You}]}}, {And: [Present, {In: Battlefield}, {ControlledBy: You}]}]}, scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Trample}}}], condition: {Matches: [{All: {And: [Commander, {OwnedBy: You}]}}, {And: [Present, {In: Battlefield}, {ControlledBy: You}]}]}, scope: Battlefield}}
---
name: "Thunderous Wrath"
layout: Normal
color_identity: R
faces:
  - name: "Thunderous Wrath"
    cost: "{4}{R}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 5}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Keyword: {costs: [{Mana: "{R}"}], name: Miracle}}
---
name: "Thunderscape Familiar"
layout: Normal
color_identity: R
faces:
  - name: "Thunderscape Familiar"
    cost: "{1}{R}"
    pt: [1, 1]
    types: "Creature — Kavu"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Or: [{Color: Black}, {Color: Green}]}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Tidal Courier"
layout: Normal
color_identity: U
faces:
  - name: "Tidal Courier"
    cost: "{3}{U}"
    pt: [1, 2]
    types: "Creature — Merfolk"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Reveal: {Top: [You, {N: 4}]}}]}, {Bind: [1, {Move: [{Matching: [{Var: 0}, {And: [Card, {Type: Merfolk}]}]}, Hand]}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}]}]}, {Library: Bottom}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: Flying}}}], EndOfTurn]}}, costs: [{Mana: "{3}{U}"}]}}
---
name: "Tide Shaper"
layout: Normal
color_identity: U
faces:
  - name: "Tide Shaper"
    cost: "{U}"
    pt: [1, 1]
    types: "Creature — Merfolk Wizard"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}"}], name: Kicker}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{SetTypes: Island}], {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}, intervening: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: This, changes: [{Boost: [{N: 1}, {N: 1}]}], condition: {Exists: {All: {And: [Opponent, {Where: {Exists: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: Each}]}}}}]}}}, scope: Battlefield}}
---
name: "Tidehollow Strix"
layout: Normal
color_identity: UB
faces:
  - name: "Tidehollow Strix"
    cost: "{U}{B}"
    pt: [2, 1]
    types: "Artifact Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Deathtouch}}
---
name: "Time Ebb"
layout: Normal
color_identity: U
faces:
  - name: "Time Ebb"
    cost: "{2}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Move: [{Target: 0}, {Library: Top}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Time Stop"
layout: Normal
color_identity: U
faces:
  - name: "Time Stop"
    cost: "{4}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: EndTurn}}
---
name: "Time Stretch"
layout: Normal
color_identity: U
faces:
  - name: "Time Stretch"
    cost: "{8}{U}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {Repeat: [{N: 2}, ExtraTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Time Walk"
layout: Normal
color_identity: U
faces:
  - name: "Time Walk"
    cost: "{1}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: ExtraTurn}}
---
name: "Time Warp"
layout: Normal
color_identity: U
faces:
  - name: "Time Warp"
    cost: "{3}{U}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, ExtraTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Timeless Witness"
layout: Normal
color_identity: G
faces:
  - name: "Timeless Witness"
    cost: "{2}{G}{G}"
    pt: [2, 1]
    types: "Creature — Human Shaman"
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{5}{G}{G}"}], name: Eternalize}}
---
name: "Tireless Provisioner"
layout: Normal
color_identity: G
faces:
  - name: "Tireless Provisioner"
    cost: "{2}{G}"
    pt: [3, 2]
    types: "Creature — Elf Scout"
    abilities:
      - {Triggered: {body: {effect: {OneOf: [[Food, {Create: [{Predefined: Food}, {N: 1}, []]}], [Treasure, {Create: [{Predefined: Treasure}, {N: 1}, []]}]]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Tireless Tracker"
layout: Normal
color_identity: G
faces:
  - name: "Tireless Tracker"
    cost: "{2}{G}"
    pt: [3, 2]
    types: "Creature — Human Scout"
    abilities:
      - {Triggered: {body: {effect: {Perform: [Investigate, This, {Create: [{Predefined: Clue}, {N: 1}, []]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Clue}]}, verb: Sacrifices}], per: Event}}
---
name: "Titania's Command"
layout: Normal
color_identity: G
faces:
  - name: "Titania's Command"
    cost: "{4}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 2}}, modes: [{body: {effect: {Sequence: [{Bind: [0, {Move: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: {Target: 0}}]}}, {Exile: []}]}]}, {GainLife: {Count: {Matching: [{Var: 0}, Card]}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}, {body: {effect: {Sequence: [{Bind: [2, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Land}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 2}, {Battlefield: [Tapped]}]}, Shuffle]}}}, {body: {effect: {Create: [{Described: {colors: G, pt: [2, 2], types: "Creature — Bear"}}, {N: 2}, []]}}}, {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, "+1/+1", {N: 2}]}}}], repeat: Distinct}}}
---
name: "Titania, Voice of Gaea"
layout: Meld
color_identity: G
faces:
  - name: "Titania, Voice of Gaea"
    cost: "{1}{G}{G}"
    pt: [3, 4]
    types: "Legendary Creature — Elemental"
    abilities:
      - {Keyword: {name: Reach}}
      - {Triggered: {body: {effect: {GainLife: {N: 2}}}, on: [{subject: {And: [{OwnedBy: You}, Card, {Type: Land}]}, verb: {Moves: {to: Graveyard}}}], per: Batch}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Union: [This, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, {Type: Land}, {Named: "Argoth, Sanctum of Nature"}]}}}}]}, {Exile: []}]}]}, {Meld: {cards: {Var: 0}, into: "Titania, Gaea Incarnate", partner: "Argoth, Sanctum of Nature"}}]}}, intervening: {And: [{Compare: [{Count: {All: {And: [Card, {Type: Land}, {In: Graveyard}, {OwnedBy: You}]}}}, AtLeast, {N: 4}]}, {And: [{Matches: [This, {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, Present]}]}, {Exists: {All: {And: [{In: Battlefield}, {OwnedBy: You}, {ControlledBy: You}, {Type: Land}, {Named: "Argoth, Sanctum of Nature"}]}}}]}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
  - name: "Titania, Gaea Incarnate"
    colors: G
    pt: [0, 0]
    types: "Legendary Creature — Avatar Elemental"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Reach}}
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Haste}}
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, {SetToughness: {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}], scope: Defining}}
      - {Triggered: {body: {effect: {Move: [{All: {And: [Card, {Type: Land}, {In: Graveyard}, {OwnedBy: You}]}}, {Battlefield: [Tapped]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {N: 4}]}, {Apply: [{Target: 0}, [{AddTypes: "Creature — Elemental"}, {SetPower: {N: 0}}, {SetToughness: {N: 0}}, {Gain: {Keyword: {name: Haste}}}], Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}]}, costs: [{Mana: "{3}{G}"}]}}
---
name: "Titanic Bulvox"
layout: Normal
color_identity: G
faces:
  - name: "Titanic Bulvox"
    cost: "{6}{G}{G}"
    pt: [7, 4]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {costs: [{Mana: "{4}{G}{G}{G}"}], name: Morph}}
---
name: "Titanic Growth"
layout: Normal
color_identity: G
faces:
  - name: "Titanic Growth"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 4}, {N: 4}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Tokka & Rahzar, Terrible Twos"
layout: Normal
color_identity: BR
faces:
  - name: "Tokka & Rahzar, Terrible Twos"
    cost: "{B/R}{B/R}"
    pt: [3, 2]
    types: "Legendary Creature — Mutant Turtle Wolf"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Damage: [This, {Event: Player}, {N: 3}]}}, intervening: {Compare: [{ManaSpent: [{Event: Subject}, null]}, Less, {ManaValue: {Event: Subject}}]}, on: [{player: Player, subject: Spell, verb: Casts}], per: Event}}
---
name: "Tomakul Honor Guard"
layout: Normal
color_identity: G
faces:
  - name: "Tomakul Honor Guard"
    cost: "{1}{G}"
    pt: [3, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}"}], name: Ward}}
---
name: "Tome Scour"
layout: Normal
color_identity: U
faces:
  - name: "Tome Scour"
    cost: "{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {Mill: {N: 5}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Torbran, Thane of Red Fell"
layout: Normal
color_identity: R
faces:
  - name: "Torbran, Thane of Red Fell"
    cost: "{1}{R}{R}{R}"
    pt: [2, 4]
    types: "Legendary Creature — Dwarf Noble"
    abilities:
      - {Replacement: {on: {other: {Or: [Opponent, {And: [{In: Battlefield}, {ControlledBy: {All: Opponent}}]}]}, subject: {And: [{Color: Red}, {ControlledBy: You}]}, verb: {Damages: null}}, rewrites: [{Resize: {Sum: [Event, {N: 2}]}}], scope: Battlefield}}
---
name: "Torment of Hailfire"
layout: Normal
color_identity: B
faces:
  - name: "Torment of Hailfire"
    cost: "{X}{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Repeat: [X, {By: [{All: Opponent}, {Sequence: [{Bind: [1, {MayPay: [{OneOf: [[sacrifice, [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}}}]}]], [discard, [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]]]}]}]}, {If: [{Not: {Done: 1}}, {LoseLife: {N: 3}}, Nothing]}]}]}]}}}
---
name: "Tormenting Voice"
layout: Normal
color_identity: R
faces:
  - name: "Tormenting Voice"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Cost: {costs: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Draw: {N: 2}}}}
---
name: "Tormod's Crypt"
layout: Normal
faces:
  - name: "Tormod's Crypt"
    cost: "{0}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Move: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: {Target: 0}}]}}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Torpor Dust"
layout: Normal
color_identity: UB
faces:
  - name: "Torpor Dust"
    cost: "{2}{U/B}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: -3}, {N: 0}]}], scope: Battlefield}}
---
name: "Torpor Orb"
layout: Normal
faces:
  - name: "Torpor Orb"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: Any}, changes: [{Rule: {DontTrigger: {subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {to: Battlefield}}}}}], scope: Battlefield}}
---
name: "Torrential Gearhulk"
layout: Normal
color_identity: U
faces:
  - name: "Torrential Gearhulk"
    cost: "{4}{U}{U}"
    pt: [5, 6]
    types: "Artifact Creature — Construct"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {MayCast: [{Target: 0}, {AtLeast: 0}, {instead: {}, spells_only: true, then_exile: true}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Instant}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Tortured Existence"
layout: Normal
color_identity: B
faces:
  - name: "Tortured Existence"
    cost: "{B}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Mana: "{B}"}, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Toski, Bearer of Secrets"
layout: Normal
color_identity: G
faces:
  - name: "Toski, Bearer of Secrets"
    cost: "{3}{G}"
    pt: [1, 1]
    types: "Legendary Creature — Squirrel"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Indestructible}}
      - {Static: {affects: This, changes: [{Rule: {MustAttack: Any}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{other: Player, subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Damages: Combat}}], per: Event}}
---
name: "Touch of Death"
layout: Normal
color_identity: B
faces:
  - name: "Touch of Death"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 1}]}, {GainLife: {N: 1}}, {Later: [{body: {effect: {Draw: {N: 1}}}, on: [{verb: {Begins: Upkeep}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}}]}}
---
name: "Touch the Spirit Realm"
layout: Normal
color_identity: W
faces:
  - name: "Touch the Spirit Realm"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {ExileFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Later: [{body: {effect: {Move: [{Target: 0}, {Battlefield: [UnderOwner]}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}, costs: [{Mana: "{1}{W}"}, {With: [Discard, This]}], zone: Hand}}
---
name: "Tower Gargoyle"
layout: Normal
color_identity: WUB
faces:
  - name: "Tower Gargoyle"
    cost: "{1}{W}{U}{B}"
    pt: [4, 4]
    types: "Artifact Creature — Gargoyle"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Toxic Deluge"
layout: Normal
color_identity: B
faces:
  - name: "Toxic Deluge"
    cost: "{2}{B}"
    types: Sorcery
    abilities:
      - {Cost: {costs: [{Life: X}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, [{Boost: [{Product: [{N: -1}, X]}, {Product: [{N: -1}, X]}]}], EndOfTurn]}}}
---
name: "Tracker's Instincts"
layout: Normal
color_identity: UG
faces:
  - name: "Tracker's Instincts"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Reveal: {Top: [You, {N: 4}]}}]}, {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Type: Creature}]}]}}}, Hand]}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}]}]}, Graveyard]}]}}}
      - {Keyword: {costs: [{Mana: "{2}{U}"}], name: Flashback}}
---
name: "Train of Thought"
layout: Normal
color_identity: U
faces:
  - name: "Train of Thought"
    cost: "{1}{U}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{U}"}], name: Replicate}}
      - {Spell: {effect: {Draw: {N: 1}}}}
---
name: "Trained Armodon"
layout: Normal
color_identity: G
faces:
  - name: "Trained Armodon"
    cost: "{1}{G}{G}"
    pt: [3, 3]
    types: "Creature — Elephant"
---
name: "Tranquil Thicket"
layout: Normal
color_identity: G
faces:
  - name: "Tranquil Thicket"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Keyword: {costs: [{Mana: "{G}"}], name: Cycling}}
---
name: "Transdimensional Bovine"
layout: Normal
color_identity: G
faces:
  - name: "Transdimensional Bovine"
    cost: "{2}{G}"
    pt: [0, 4]
    types: "Creature — Avatar Ox"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 2}}}}, costs: [Tap]}}
---
name: "Transguild Courier"
layout: Normal
color_identity: WUBRG
faces:
  - name: "Transguild Courier"
    cost: "{4}"
    pt: [3, 3]
    types: "Artifact Creature — Golem"
    abilities:
      - {Static: {affects: This, changes: [{SetColors: WUBRG}], scope: Defining}}
---
name: "Treasure Cruise"
layout: Normal
color_identity: U
faces:
  - name: "Treasure Cruise"
    cost: "{7}{U}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Delve}}
      - {Spell: {effect: {Draw: {N: 3}}}}
---
name: "Treasure Nabber"
layout: Normal
color_identity: R
faces:
  - name: "Treasure Nabber"
    cost: "{2}{R}"
    pt: [3, 2]
    types: "Creature — Goblin Rogue"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{Event: Subject}, [{Control: Actor}], EndOfYourNextTurn]}}, on: [{player: Opponent, subject: {And: [{In: Battlefield}, {Type: Artifact}]}, verb: {TapsForMana: null}}], per: Event}}
---
name: "Tree of Tales"
layout: Normal
color_identity: G
faces:
  - name: "Tree of Tales"
    types: "Artifact Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Treva, the Renewer"
layout: Normal
color_identity: WUG
faces:
  - name: "Treva, the Renewer"
    cost: "{3}{W}{U}{G}"
    pt: [6, 6]
    types: "Legendary Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{2}{W}"}]}]}, {If: [{Done: 0}, {Sequence: [{Choose: {Color: AnyColor}}, {GainLife: {Count: {All: {And: [{In: Battlefield}, ChosenColor]}}}}]}, Nothing]}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Tribal Flames"
layout: Normal
color_identity: R
faces:
  - name: "Tribal Flames"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {Distinct: [BasicLandType, {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Tribute Mage"
layout: Normal
color_identity: U
faces:
  - name: "Tribute Mage"
    cost: "{2}{U}"
    pt: [2, 2]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}, {ManaValue: [Equal, {N: 2}]}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 1}}, {Move: [{Var: 1}, Hand]}, Shuffle]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Trinisphere"
layout: Normal
faces:
  - name: "Trinisphere"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCostAtLeast: [Spell, 3]}}], condition: {Matches: [This, {Not: {Status: Tapped}}]}, scope: Battlefield}}
---
name: "Triskaidekaphile"
layout: Normal
color_identity: U
faces:
  - name: "Triskaidekaphile"
    cost: "{1}{U}"
    pt: [1, 3]
    types: "Creature — Human Wizard"
    abilities:
      - {Static: {affects: You, changes: [{Rule: NoMaximumHandSize}], scope: Battlefield}}
      - {Triggered: {body: {effect: WinGame}, intervening: {Compare: [{Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}, Equal, {N: 13}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{3}{U}"}]}}
---
name: "Triskelion"
layout: Normal
faces:
  - name: "Triskelion"
    cost: "{6}"
    pt: [1, 1]
    types: "Artifact Creature — Construct"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 3}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{RemoveCounters: [This, "+1/+1", {N: 1}]}]}}
---
name: "Tromp the Domains"
layout: Normal
color_identity: G
faces:
  - name: "Tromp the Domains"
    cost: "{5}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Trample}}}, {Boost: [{Distinct: [BasicLandType, {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}]}, {Distinct: [BasicLandType, {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}]}]}], EndOfTurn]}}}
---
name: "Tropical Island"
layout: Normal
color_identity: UG
faces:
  - name: "Tropical Island"
    types: "Land — Forest Island"
---
name: "Troublemaker Ouphe"
layout: Normal
color_identity: G
faces:
  - name: "Troublemaker Ouphe"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Ouphe"
    abilities:
      - {Keyword: {name: Bargain}}
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: {All: Opponent}}]}}]}, intervening: {Compare: [{TimesPaid: {Keyword: Bargain}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Trove Tracker"
layout: Normal
color_identity: U
faces:
  - name: "Trove Tracker"
    cost: "{2}{U}"
    pt: [2, 2]
    types: "Creature — Human Pirate"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{5}{U}{U}"}], name: Encore}}
---
name: "True Believer"
layout: Normal
color_identity: W
faces:
  - name: "True Believer"
    cost: "{W}{W}"
    pt: [2, 2]
    types: "Creature — Cleric Human"
    abilities:
      - {Static: {affects: You, changes: [{Gain: {Keyword: {name: Shroud}}}], scope: Battlefield}}
---
name: "True Polymorph"
layout: Normal
color_identity: U
faces:
  - name: "True Polymorph"
    cost: "{4}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {BecomeCopy: [{Target: 0}, {Target: 1}, [], Forever]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}, {Not: {Is: {Target: 0}}}]}}]}}
---
name: "True-Name Nemesis"
layout: Normal
color_identity: U
faces:
  - name: "True-Name Nemesis"
    cost: "{1}{U}{U}"
    pt: [3, 1]
    types: "Creature — Merfolk Rogue"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: {Player: Player}}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Protection, quality: {ControlledBy: ChosenPlayer}}}}], scope: Battlefield}}
---
name: "Trumpeting Herd"
layout: Normal
color_identity: G
faces:
  - name: "Trumpeting Herd"
    cost: "{2}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: G, pt: [3, 3], types: "Creature — Elephant"}}, {N: 1}, []]}}}
      - {Keyword: {name: Rebound}}
---
name: "Tundra"
layout: Normal
color_identity: WU
faces:
  - name: "Tundra"
    types: "Land — Island Plains"
---
name: "Tundra Wolves"
layout: Normal
color_identity: W
faces:
  - name: "Tundra Wolves"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Wolf"
    abilities:
      - {Keyword: {name: FirstStrike}}
---
name: "Turn to Frog"
layout: Normal
color_identity: U
faces:
  - name: "Turn to Frog"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [LoseAllAbilities, {SetTypes: Frog}, {SetColors: U}, {SetPower: {N: 1}}, {SetToughness: {N: 1}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Turn to Slag"
layout: Normal
color_identity: R
faces:
  - name: "Turn to Slag"
    cost: "{3}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 5}]}, {Destroy: {All: {And: [{In: Battlefield}, {Type: Equipment}, {AttachedTo: {Target: 0}}]}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Turtle-Duck"
layout: Normal
color_identity: G
faces:
  - name: "Turtle-Duck"
    cost: "{G}"
    pt: [0, 4]
    types: "Creature — Bird Turtle"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{SetPower: {N: 4}}, {Gain: {Keyword: {name: Trample}}}], EndOfTurn]}}, costs: [{Mana: "{3}"}]}}
---
name: "Twenty-Toed Toad"
layout: Normal
color_identity: U
faces:
  - name: "Twenty-Toed Toad"
    cost: "{3}{U}"
    pt: [3, 3]
    types: "Creature — Frog Wizard"
    abilities:
      - {Static: {affects: You, changes: [{Rule: {SetMaximumHandSize: {N: 20}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {Draw: {N: 1}}]}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: Attacks}], per: Batch, provided: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}}, AtLeast, {N: 2}]}}}
      - {Triggered: {body: {effect: {If: [{Or: [{Compare: [{Counters: [This, null]}, AtLeast, {N: 20}]}, {Compare: [{Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}, AtLeast, {N: 20}]}]}, WinGame, Nothing]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Twilight Prophet"
layout: Normal
color_identity: B
faces:
  - name: "Twilight Prophet"
    cost: "{2}{B}{B}"
    pt: [2, 4]
    types: "Creature — Cleric Vampire"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Ascend}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Reveal: {Top: [You, {N: 1}]}}]}, {Move: [{Var: 0}, Hand]}, {Bind: [2, {Measure: {ManaValue: {Var: 0}}}]}, {By: [{All: Opponent}, {LoseLife: {Var: 2}}]}, {GainLife: {Var: 2}}]}}, intervening: {Matches: [You, {Designated: CitysBlessing}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Twincast"
layout: Normal
color_identity: U
faces:
  - name: "Twincast"
    cost: "{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}}]}}
---
name: "Twinflame"
layout: Normal
color_identity: R
faces:
  - name: "Twinflame"
    cost: "{1}{R}"
    types: Sorcery
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {More: ["{2}{R}", {If: [{Compare: [{Count: {All: {Where: {Matches: [This, {Targets: {Is: Each}}]}}}}, AtLeast, {N: 1}]}, {Sum: [{Count: {All: {Where: {Matches: [This, {Targets: {Is: Each}}]}}}}, {N: -1}]}, {N: 0}]}]}}}], scope: Everywhere}}
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {ForEach: [{Target: 0}, {Bind: [1, {Create: [{CopyOf: [Each, [{Gain: {Keyword: {name: Haste}}}]]}, {N: 1}, []]}]}]}, {Later: [{body: {effect: {Move: [{Var: 1}, {Exile: []}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {AtLeast: 0}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}
---
name: "Twinmaw Stormbrood // Charring Bite"
layout: Adventure
color_identity: WR
faces:
  - name: "Twinmaw Stormbrood"
    cost: "{5}{W}"
    pt: [5, 4]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {GainLife: {N: 5}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
  - name: "Charring Bite"
    cost: "{1}{R}"
    types: "Sorcery — Omen"
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 5}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Keyword: Flying}}]}}]}}
---
name: "Twins of Maurer Estate"
layout: Normal
color_identity: B
faces:
  - name: "Twins of Maurer Estate"
    cost: "{4}{B}"
    pt: [3, 5]
    types: "Creature — Vampire"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{B}"}], name: Madness}}
---
name: "Twinshot Sniper"
layout: Normal
color_identity: R
faces:
  - name: "Twinshot Sniper"
    cost: "{3}{R}"
    pt: [2, 3]
    types: "Artifact Creature — Archer Goblin"
    abilities:
      - {Keyword: {name: Reach}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{1}{R}"}, {With: [Discard, This]}], zone: Hand}}
---
name: "Twisted Image"
layout: Normal
color_identity: U
faces:
  - name: "Twisted Image"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [SwitchPowerToughness], EndOfTurn]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Tymna the Weaver"
layout: Normal
color_identity: WB
faces:
  - name: "Tymna the Weaver"
    cost: "{1}{W}{B}"
    pt: [2, 2]
    types: "Legendary Creature — Cleric Human"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Measure: {Count: {All: {And: [Opponent, {Where: {Compare: [{TotalThisTurn: {other: {Is: Each}, verb: {Damages: Combat}}}, AtLeast, {N: 1}]}}]}}}}]}, {Bind: [1, {MayPay: [{Life: {Var: 0}}]}]}, {If: [{Done: 1}, {Draw: {Var: 0}}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: SecondMain}}], per: Event}}
      - {Keyword: {name: Partner}}
---
name: "Typhoid Rats"
layout: Normal
color_identity: B
faces:
  - name: "Typhoid Rats"
    cost: "{B}"
    pt: [1, 1]
    types: "Creature — Rat"
    abilities:
      - {Keyword: {name: Deathtouch}}
---
name: "Tyrant's Familiar"
layout: Normal
color_identity: R
faces:
  - name: "Tyrant's Familiar"
    cost: "{5}{R}{R}"
    pt: [5, 5]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Haste}}
      - {Static: {affects: This, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 7}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: DefendingPlayer}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}}], condition: {Matches: [{All: {And: [Commander, {OwnedBy: You}]}}, {And: [Present, {In: Battlefield}, {ControlledBy: You}]}]}, scope: Battlefield}}
---
name: "Tyrite Sanctum"
layout: Normal
faces:
  - name: "Tyrite Sanctum"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Apply: [{Target: 0}, [{AddTypes: God}], Forever]}, {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Type: Legendary}]}}]}, costs: [{Mana: "{2}"}, Tap]}}
      - {Activated: {body: {effect: {PutCounters: [{Target: 0}, indestructible, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: God}]}}]}, costs: [{Mana: "{4}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Tyrranax Atrocity"
layout: Normal
color_identity: G
faces:
  - name: "Tyrranax Atrocity"
    cost: "{3}{G}{G}"
    pt: [4, 4]
    types: "Creature — Dinosaur Phyrexian"
    abilities:
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Toxic, number: {N: 3}}}
