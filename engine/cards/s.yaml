---
name: "Sabertooth Nishoba"
layout: Normal
color_identity: WG
faces:
  - name: "Sabertooth Nishoba"
    cost: "{4}{W}{G}"
    pt: [5, 5]
    types: "Creature — Beast Cat Warrior"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Protection, quality: {Color: Blue}}}
      - {Keyword: {name: Protection, quality: {Color: Red}}}
---
name: "Sacred Ground"
layout: Normal
color_identity: W
faces:
  - name: "Sacred Ground"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Move: [{Event: Subject}, {Battlefield: []}]}}, on: [{subject: {And: [{OwnedBy: You}, {In: Battlefield}, {Type: Land}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event, provided: {Matches: [Causer, Opponent]}}}
---
name: "Sacred Nectar"
layout: Normal
color_identity: W
faces:
  - name: "Sacred Nectar"
    cost: "{1}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {GainLife: {N: 4}}}}
---
name: "Safehold Elite"
layout: Normal
color_identity: WG
faces:
  - name: "Safehold Elite"
    cost: "{1}{G/W}"
    pt: [2, 2]
    types: "Creature — Elf Scout"
    abilities:
      - {Keyword: {name: Persist}}
---
name: "Safehold Sentry"
layout: Normal
color_identity: W
faces:
  - name: "Safehold Sentry"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Elf Warrior"
    abilities:
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 0}, {N: 2}]}], EndOfTurn]}}, costs: [{Mana: "{2}{W}"}, Untap]}}
---
name: "Sage of Fables"
layout: Normal
color_identity: U
faces:
  - name: "Sage of Fables"
    cost: "{2}{U}"
    pt: [2, 2]
    types: "Creature — Merfolk Wizard"
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Wizard}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 1}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{2}"}, {RemoveCounters: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}}, "+1/+1", {N: 1}]}]}}
---
name: "Sage's Reverie"
layout: Normal
color_identity: W
faces:
  - name: "Sage's Reverie"
    cost: "{3}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {Draw: {Count: {All: {And: [{In: Battlefield}, {Type: Aura}, {ControlledBy: You}, {AttachedTo: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}]}}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Aura}, {ControlledBy: You}, {AttachedTo: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Aura}, {ControlledBy: You}, {AttachedTo: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}]}}}]}], scope: Battlefield}}
---
name: "Sage-Eye Avengers"
layout: Normal
color_identity: U
faces:
  - name: "Sage-Eye Avengers"
    cost: "{4}{U}{U}"
    pt: [4, 5]
    types: "Creature — Djinn Monk"
    abilities:
      - {Keyword: {name: Prowess}}
      - {Triggered: {body: {effect: {If: [{Compare: [{Power: {Target: 0}}, Less, {Power: This}]}, {May: {Move: [{Target: 0}, Hand]}}, Nothing]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Sai, Master Thopterist"
layout: Normal
color_identity: U
faces:
  - name: "Sai, Master Thopterist"
    cost: "{2}{U}"
    pt: [1, 4]
    types: "Legendary Creature — Artificer Human"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], pt: [1, 1], types: "Artifact Creature — Thopter"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Artifact}]}, verb: Casts}], per: Event}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{1}{U}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}]}]}}
---
name: "Saint Traft and Rem Karolus"
layout: Normal
color_identity: WUR
faces:
  - name: "Saint Traft and Rem Karolus"
    cost: "{W}{U}{R}"
    pt: [3, 4]
    types: "Legendary Creature — Human Spirit"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{If: [{Compare: [TimesResolved, Equal, {N: 1}]}, {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Human"}}, {N: 1}, []]}, Nothing]}, {If: [{Compare: [TimesResolved, Equal, {N: 2}]}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: U, pt: [1, 1], types: "Creature — Spirit"}}, {N: 1}, []]}, Nothing]}, {If: [{Compare: [TimesResolved, Equal, {N: 3}]}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [4, 4], types: "Creature — Angel"}}, {N: 1}, []]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: Taps}], per: Event}}
      - {Triggered: {body: {effect: {Untap: This}}, on: [{player: {Is: You}, subject: {And: [Spell, {Keyword: Convoke}]}, verb: Casts}], per: Event}}
---
name: "Sakashima of a Thousand Faces"
layout: Normal
color_identity: U
faces:
  - name: "Sakashima of a Thousand Faces"
    cost: "{3}{U}"
    pt: [3, 1]
    types: "Legendary Creature — Human Rogue"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, [{Gain: {Static: {affects: {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, changes: [{Rule: IgnoresLegendRule}], scope: Battlefield}}}, {Gain: {Keyword: {name: Partner}}}], []]}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}, changes: [{Rule: IgnoresLegendRule}], scope: Battlefield}}
      - {Keyword: {name: Partner}}
---
name: "Sakashima the Impostor"
layout: Normal
color_identity: U
faces:
  - name: "Sakashima the Impostor"
    cost: "{2}{U}{U}"
    pt: [3, 1]
    types: "Legendary Creature — Human Rogue"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{Type: Creature}, {In: Battlefield}]}, [{SetName: "Sakashima the Impostor"}, {AddTypes: Legendary}, {Gain: {Activated: {body: {effect: {Later: [{body: {effect: {Move: [This, Hand]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}}, costs: [{Mana: "{2}{U}{U}"}]}}}], []]}], scope: Battlefield}}
---
name: "Sakashima's Protege"
layout: Normal
color_identity: U
faces:
  - name: "Sakashima's Protege"
    cost: "{4}{U}{U}"
    pt: [3, 1]
    types: "Creature — Shapeshifter"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Cascade}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{In: Battlefield}, {ThisTurn: [Subject, {verb: {Moves: {to: Battlefield}}}]}]}, [], []]}], scope: Battlefield}}
---
name: "Sakura-Tribe Elder"
layout: Normal
color_identity: G
faces:
  - name: "Sakura-Tribe Elder"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Creature — Shaman Snake"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}, Shuffle]}}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Samite Healer"
layout: Normal
color_identity: W
faces:
  - name: "Samite Healer"
    cost: "{1}{W}"
    pt: [1, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Activated: {body: {effect: {Replace: [{on: {other: {Is: {Target: 0}}, verb: {Damages: null}}, rewrites: [{Prevent: null}], scope: Battlefield}, {Damage: {N: 1}}, EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [Tap]}}
---
name: "Sanctifier of Souls"
layout: Normal
color_identity: W
faces:
  - name: "Sanctifier of Souls"
    cost: "{3}{W}"
    pt: [2, 3]
    types: "Creature — Cleric Human"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [1, 1], types: "Creature — Spirit"}}, {N: 1}, []]}}, costs: [{Mana: "{2}{W}"}, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}]}]}}
---
name: "Sanctum Plowbeast"
layout: Normal
color_identity: WU
faces:
  - name: "Sanctum Plowbeast"
    cost: "{4}{W}{U}"
    pt: [3, 6]
    types: "Artifact Creature — Beast"
    abilities:
      - {Keyword: {name: Defender}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling, quality: {Type: Plains}}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling, quality: {Type: Island}}}
---
name: "Sanctum Weaver"
layout: Normal
color_identity: G
faces:
  - name: "Sanctum Weaver"
    cost: "{1}{G}"
    pt: [0, 2]
    types: "Enchantment Creature — Dryad"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {Count: {All: {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}]}}}}}}, costs: [Tap]}}
---
name: "Sand Strangler"
layout: Normal
color_identity: R
faces:
  - name: "Sand Strangler"
    cost: "{3}{R}"
    pt: [3, 3]
    types: "Creature — Beast"
    abilities:
      - {Triggered: {body: {effect: {May: {Damage: [This, {Target: 0}, {N: 3}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, intervening: {Or: [{Exists: {All: {And: [{In: Battlefield}, {Type: Desert}, {ControlledBy: You}]}}}, {Compare: [{Count: {All: {And: [Card, {Type: Desert}, {In: Graveyard}, {OwnedBy: You}]}}}, AtLeast, {N: 1}]}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Sandbar Crocodile"
layout: Normal
color_identity: U
faces:
  - name: "Sandbar Crocodile"
    cost: "{4}{U}"
    pt: [6, 5]
    types: "Creature — Crocodile"
    abilities:
      - {Keyword: {name: Phasing}}
---
name: "Sandstorm Charger"
layout: Normal
color_identity: W
faces:
  - name: "Sandstorm Charger"
    cost: "{4}{W}"
    pt: [3, 4]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {costs: [{Mana: "{4}{W}"}], name: Megamorph}}
---
name: "Sangromancer"
layout: Normal
color_identity: B
faces:
  - name: "Sangromancer"
    cost: "{2}{B}{B}"
    pt: [3, 3]
    types: "Creature — Shaman Vampire"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {May: {GainLife: {N: 3}}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
      - {Triggered: {body: {effect: {May: {GainLife: {N: 3}}}}, on: [{player: Opponent, subject: Card, verb: Discards}], per: Event}}
---
name: "Saproling Burst"
layout: Normal
color_identity: G
faces:
  - name: "Saproling Burst"
    cost: "{4}{G}"
    types: Enchantment
    abilities:
      - {Keyword: {name: Fading, number: {N: 7}}}
      - {Activated: {body: {effect: {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{SetPower: {Counters: [Grantor, fade]}}, {SetToughness: {Counters: [Grantor, fade]}}], scope: Defining}}], colors: G, names_its_creator: true, pt: [0, 0], types: "Creature — Saproling"}}, {N: 1}, []]}}, costs: [{RemoveCounters: [This, fade, {N: 1}]}]}}
      - {Triggered: {body: {effect: {DestroyWithoutRegeneration: {All: {And: [{In: Battlefield}, Token, CreatedWithThis]}}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Saryth, the Viper's Fang"
layout: Normal
color_identity: G
faces:
  - name: "Saryth, the Viper's Fang"
    cost: "{2}{G}{G}"
    pt: [3, 4]
    types: "Legendary Creature — Human Warlock"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Tapped}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Deathtouch}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Hexproof}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Untap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Land}]}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, costs: [{Mana: "{1}"}, Tap]}}
---
name: "Savannah"
layout: Normal
color_identity: WG
faces:
  - name: "Savannah"
    types: "Land — Forest Plains"
---
name: "Savannah Lions"
layout: Normal
color_identity: W
faces:
  - name: "Savannah Lions"
    cost: "{W}"
    pt: [2, 1]
    types: "Creature — Cat"
---
name: "Saving Grace"
layout: Normal
color_identity: W
faces:
  - name: "Saving Grace"
    cost: "{1}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Flash}}
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}
      - {Triggered: {body: {effect: {Replace: [{on: {other: {Or: [{Is: You}, {And: [{In: Battlefield}, {ControlledBy: You}]}]}, verb: {Damages: null}}, rewrites: [{Redirect: Attached}], scope: Battlefield}, Unlimited, EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 0}, {N: 3}]}], scope: Battlefield}}
---
name: "Saw in Half"
layout: Normal
color_identity: B
faces:
  - name: "Saw in Half"
    cost: "{2}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Destroy: {Target: 0}}]}, {If: [{Exists: {Matching: [{Var: 0}, {ThisTurn: [Subject, {verb: {Moves: {from: Battlefield, to: Graveyard}}}]}]}}, {By: [{ControllerOf: {Target: 0}}, {Create: [{CopyOf: [{Target: 0}, [{SetPower: {Half: [{Power: {Target: 0}}, Up]}}, {SetToughness: {Half: [{Toughness: {Target: 0}}, Up]}}]]}, {N: 2}, []]}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Saw It Coming"
layout: Normal
color_identity: U
faces:
  - name: "Saw It Coming"
    cost: "{1}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}
      - {Keyword: {costs: [{Mana: "{1}{U}"}], name: Foretell}}
---
name: "Scaled Wurm"
layout: Normal
color_identity: G
faces:
  - name: "Scaled Wurm"
    cost: "{7}{G}"
    pt: [7, 6]
    types: "Creature — Wurm"
---
name: "Scapeshift"
layout: Normal
color_identity: G
faces:
  - name: "Scapeshift"
    cost: "{2}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Sacrifice: {Chosen: {chooser: Actor, count: {AtLeast: 0}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Actor}]}}}}}]}, {Bind: [1, {Search: {count: {UpTo: {Var: 0}}, filter: {And: [Card, {Type: Land}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 1}, {Battlefield: [Tapped]}]}, Shuffle]}}}
---
name: "Scarblade Elite"
layout: Normal
color_identity: B
faces:
  - name: "Scarblade Elite"
    cost: "{B}{B}"
    pt: [2, 2]
    types: "Creature — Assassin Elf"
    abilities:
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap, {With: [Exile, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Assassin}, {In: Graveyard}, {OwnedBy: You}]}}}}]}]}}
---
name: "Scarwood Treefolk"
layout: Normal
color_identity: G
faces:
  - name: "Scarwood Treefolk"
    cost: "{3}{G}"
    pt: [3, 5]
    types: "Creature — Treefolk"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Scathe Zombies"
layout: Normal
color_identity: B
faces:
  - name: "Scathe Zombies"
    cost: "{2}{B}"
    pt: [2, 2]
    types: "Creature — Zombie"
---
name: "Scavenger Grounds"
layout: Normal
faces:
  - name: "Scavenger Grounds"
    types: "Land — Desert"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Move: [{All: {And: [Card, {In: Graveyard}]}}, {Exile: []}]}}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Desert}]}}}}]}]}}
---
name: "Scavenging Ooze"
layout: Normal
color_identity: G
faces:
  - name: "Scavenging Ooze"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Ooze"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {If: [{Matches: [{Target: 0}, {And: [Card, {Type: Creature}]}]}, {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {GainLife: {N: 1}}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}]}}]}, costs: [{Mana: "{G}"}]}}
---
name: "Scheming Aspirant"
layout: Normal
color_identity: B
faces:
  - name: "Scheming Aspirant"
    cost: "{1}{B}"
    pt: [1, 3]
    types: "Creature — Advisor Phyrexian"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 2}}]}, {GainLife: {N: 2}}]}}, on: [{player: {Is: You}, verb: {Performs: Proliferate}}], per: Event}}
---
name: "Scion of Calamity"
layout: Normal
color_identity: G
faces:
  - name: "Scion of Calamity"
    cost: "{3}{G}{G}"
    pt: [5, 5]
    types: "Creature — Dinosaur"
    abilities:
      - {Keyword: {name: Myriad}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: {Event: Other}}]}}]}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Scornful Egotist"
layout: Normal
color_identity: U
faces:
  - name: "Scornful Egotist"
    cost: "{7}{U}"
    pt: [1, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {costs: [{Mana: "{U}"}], name: Morph}}
---
name: "Scourge of the Skyclaves"
layout: Normal
color_identity: B
faces:
  - name: "Scourge of the Skyclaves"
    cost: "{1}{B}"
    pt: [0, 0]
    types: "Creature — Demon"
    abilities:
      - {Keyword: {costs: [{Mana: "{4}{B}"}], name: Kicker}}
      - {Triggered: {body: {effect: {By: [{All: Player}, {LoseLife: {Half: [{Life: Actor}, Up]}}]}}, intervening: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Static: {affects: This, changes: [{SetPower: {Sum: [{N: 20}, {Product: [{N: -1}, {Greatest: [{All: Player}, {Life: Each}]}]}]}}, {SetToughness: {Sum: [{N: 20}, {Product: [{N: -1}, {Greatest: [{All: Player}, {Life: Each}]}]}]}}], scope: Defining}}
---
name: "Scourge of the Throne"
layout: Normal
color_identity: R
faces:
  - name: "Scourge of the Throne"
    cost: "{4}{R}{R}"
    pt: [5, 5]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Dethrone}}
      - {Triggered: {body: {effect: {Sequence: [{Untap: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}}, ExtraCombat]}}, intervening: {Matches: [This, {Attacking: {All: {And: [Player, {Where: {Compare: [{Life: Each}, Equal, {Greatest: [{All: Player}, {Life: Each}]}]}}]}}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event, provided: {Compare: [{TimesThisTurn: {subject: {Is: This}, verb: Attacks}}, AtMost, {N: 1}]}}}
---
name: "Scourge of Valkas"
layout: Normal
color_identity: R
faces:
  - name: "Scourge of Valkas"
    cost: "{2}{R}{R}{R}"
    pt: [4, 4]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Damage: [{Event: Subject}, {Target: 0}, {Count: {All: {And: [{In: Battlefield}, {Type: Dragon}, {ControlledBy: You}]}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Dragon}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{R}"}]}}
---
name: "Scrabbling Claws"
layout: Normal
faces:
  - name: "Scrabbling Claws"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {By: [{Target: 0}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Graveyard}, {OwnedBy: {Target: 0}}]}}}}, {Exile: []}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}]}}]}, costs: [{Mana: "{1}"}, {With: [Sacrifice, This]}]}}
---
name: "Scrawling Crawler"
layout: Normal
faces:
  - name: "Scrawling Crawler"
    cost: "{3}"
    pt: [3, 2]
    types: "Artifact Creature — Construct Phyrexian"
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Player}, {Draw: {N: 1}}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Triggered: {body: {effect: {By: [{Event: Player}, {LoseLife: {N: 1}}]}}, on: [{player: Opponent, subject: Card, verb: Draws}], per: Event}}
---
name: "Screeching Phoenix"
layout: Normal
color_identity: R
faces:
  - name: "Screeching Phoenix"
    cost: "{4}{R}{R}"
    pt: [4, 4]
    types: "Creature — Phoenix"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{2}{R}"}]}}
---
name: "Scroll Rack"
layout: Normal
faces:
  - name: "Scroll Rack"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Move: [{Chosen: {chooser: Actor, count: {AtLeast: 0}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}, {Exile: [FaceDown]}]}]}, {Move: [{Top: [You, {Var: 0}]}, Hand]}, {Bind: [2, {Select: {Var: 0}}]}, {Move: [{Var: 0}, {Library: Top}]}]}}, costs: [{Mana: "{1}"}, Tap]}}
---
name: "Scroll Thief"
layout: Normal
color_identity: U
faces:
  - name: "Scroll Thief"
    cost: "{2}{U}"
    pt: [1, 3]
    types: "Creature — Merfolk Rogue"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Scrubland"
layout: Normal
color_identity: WB
faces:
  - name: "Scrubland"
    types: "Land — Plains Swamp"
---
name: "Scute Mob"
layout: Normal
color_identity: G
faces:
  - name: "Scute Mob"
    cost: "{G}"
    pt: [1, 1]
    types: "Creature — Insect"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 4}]}}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, AtLeast, {N: 5}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Scute Swarm"
layout: Normal
color_identity: G
faces:
  - name: "Scute Swarm"
    cost: "{2}{G}"
    pt: [1, 1]
    types: "Creature — Insect"
    abilities:
      - {Triggered: {body: {effect: {If: [{Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}, AtLeast, {N: 6}]}, {Create: [{CopyOf: [This, []]}, {N: 1}, []]}, {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Insect"}}, {N: 1}, []]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Scuttling Doom Engine"
layout: Normal
faces:
  - name: "Scuttling Doom Engine"
    cost: "{6}"
    pt: [6, 6]
    types: "Artifact Creature — Construct"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBeBlockedBy: {And: [{In: Battlefield}, {Type: Creature}, {Power: [AtMost, {N: 2}]}]}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 6}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Opponent, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Sea Eagle"
layout: Normal
color_identity: U
faces:
  - name: "Sea Eagle"
    cost: "{1}{U}"
    pt: [1, 1]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Sea Serpent"
layout: Normal
color_identity: U
faces:
  - name: "Sea Serpent"
    cost: "{5}{U}"
    pt: [5, 5]
    types: "Creature — Serpent"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantAttack: {Where: {Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: {ControllerOf: Each}}]}}}}}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sacrifice: This}}, per: Event, provided: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: You}]}}}, Equal, {N: 0}]}}}
---
name: "Sea Sprite"
layout: Normal
color_identity: U
faces:
  - name: "Sea Sprite"
    cost: "{1}{U}"
    pt: [1, 1]
    types: "Creature — Faerie"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Protection, quality: {Color: Red}}}
---
name: "Sea's Claim"
layout: Normal
color_identity: U
faces:
  - name: "Sea's Claim"
    cost: "{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Land}]}}}
      - {Static: {affects: Attached, changes: [{SetTypes: Island}], scope: Battlefield}}
---
name: "Seal of Cleansing"
layout: Normal
color_identity: W
faces:
  - name: "Seal of Cleansing"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Search for Tomorrow"
layout: Normal
color_identity: G
faces:
  - name: "Search for Tomorrow"
    cost: "{2}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: []}]}, Shuffle]}}}
      - {Keyword: {costs: [{Mana: "{G}"}], name: Suspend, number: {N: 2}}}
---
name: "Search Party Captain"
layout: Normal
color_identity: W
faces:
  - name: "Search Party Captain"
    cost: "{3}{W}"
    pt: [2, 2]
    types: "Creature — Human Soldier"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{1}", {SubjectsThisTurn: {player: {Is: You}, subject: {Type: Creature}, verb: Attacks}}]}}}], scope: Everywhere}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Searchlight Companion"
layout: Normal
faces:
  - name: "Searchlight Companion"
    cost: "{3}"
    pt: [1, 1]
    types: "Artifact Creature — Drone"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Create: [{Described: {pt: [1, 1], types: "Creature — Spirit"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Searing Touch"
layout: Normal
color_identity: R
faces:
  - name: "Searing Touch"
    cost: "{R}"
    types: Instant
    abilities:
      - {Keyword: {costs: [{Mana: "{4}"}], name: Buyback}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Seat of the Synod"
layout: Normal
color_identity: U
faces:
  - name: "Seat of the Synod"
    types: "Artifact Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Secluded Courtyard"
layout: Normal
faces:
  - name: "Secluded Courtyard"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, only_for: {abilities: {And: [{Type: Creature}, ChosenType]}, spells: {And: [Spell, {Type: Creature}, ChosenType]}}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Secret Plans"
layout: Normal
color_identity: UG
faces:
  - name: "Secret Plans"
    cost: "{U}{G}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: FaceDown}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 0}, {N: 1}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {ControlledBy: You}]}, verb: TurnsFaceUp}], per: Event}}
---
name: "Secret Rendezvous"
layout: Normal
color_identity: W
faces:
  - name: "Secret Rendezvous"
    cost: "{1}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Union: [You, {Target: 0}]}, {Draw: {N: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}}
---
name: "Secretkeeper"
layout: Normal
color_identity: U
faces:
  - name: "Secretkeeper"
    cost: "{3}{U}"
    pt: [2, 2]
    types: "Creature — Spirit"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Flying}}}], condition: {Compare: [{Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}, Greater, {Greatest: [{All: Opponent}, {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: Each}]}}}]}]}, scope: Battlefield}}
---
name: "Secrets of the Golden City"
layout: Normal
color_identity: U
faces:
  - name: "Secrets of the Golden City"
    cost: "{1}{U}{U}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Ascend}}
      - {Spell: {effect: {If: [{Matches: [You, {Designated: CitysBlessing}]}, {Draw: {N: 3}}, {Draw: {N: 2}}]}}}
---
name: "Secure the Wastes"
layout: Normal
color_identity: W
faces:
  - name: "Secure the Wastes"
    cost: "{X}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Warrior"}}, X, []]}}}
---
name: "See Double"
layout: Normal
color_identity: U
faces:
  - name: "See Double"
    cost: "{2}{U}{U}"
    types: Instant
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCopied}], scope: {In: Stack}}}
      - {Spell: {effect: Nothing, modal: {count: {Range: [{If: [{Exists: {All: {And: [Opponent, {Where: {Compare: [{Count: {All: {And: [Card, {In: Graveyard}, {OwnedBy: Each}]}}}, AtLeast, {N: 8}]}}]}}}, {N: 1}, {N: 1}]}, {If: [{Exists: {All: {And: [Opponent, {Where: {Compare: [{Count: {All: {And: [Card, {In: Graveyard}, {OwnedBy: Each}]}}}, AtLeast, {N: 8}]}}]}}}, {N: 2}, {N: 1}]}]}, modes: [{body: {effect: {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}, {body: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}], repeat: Distinct}}}
---
name: "Seeds of Strength"
layout: Normal
color_identity: WG
faces:
  - name: "Seeds of Strength"
    cost: "{W}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}, {Apply: [{Target: 1}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}, {Apply: [{Target: 2}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Seize the Day"
layout: Normal
color_identity: R
faces:
  - name: "Seize the Day"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Untap: {Target: 0}}, ExtraCombat]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Keyword: {costs: [{Mana: "{2}{R}"}], name: Flashback}}
---
name: "Seize the Spoils"
layout: Normal
color_identity: R
faces:
  - name: "Seize the Spoils"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Cost: {costs: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Sequence: [{Draw: {N: 2}}, {Create: [{Predefined: Treasure}, {N: 1}, []]}]}}}
---
name: "Seizures"
layout: Normal
color_identity: B
faces:
  - name: "Seizures"
    cost: "{1}{B}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{ControllerOf: {Event: Subject}}, {Bind: [1, {MayPay: [{Mana: "{3}"}]}]}]}, {If: [{Not: {Done: 1}}, {Damage: [This, {ControllerOf: {Event: Subject}}, {N: 3}]}, Nothing]}]}}, on: [{subject: {Is: Attached}, verb: Taps}], per: Event}}
---
name: "Sejiri Steppe"
layout: Normal
color_identity: W
faces:
  - name: "Sejiri Steppe"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Choose: {Color: AnyColor}}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Protection, quality: ChosenColor}}}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Selesnya Guildgate"
layout: Normal
color_identity: WG
faces:
  - name: "Selesnya Guildgate"
    types: "Land — Gate"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}", "{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Selesnya Keyrune"
layout: Normal
color_identity: WG
faces:
  - name: "Selesnya Keyrune"
    cost: "{3}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}", "{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [This, [{AddTypes: "Artifact Creature"}, {SetTypes: Wolf}, {SetColors: WG}, {SetPower: {N: 3}}, {SetToughness: {N: 3}}], EndOfTurn]}}, costs: [{Mana: "{W}{G}"}]}}
---
name: "Selfless Spirit"
layout: Normal
color_identity: W
faces:
  - name: "Selfless Spirit"
    cost: "{1}{W}"
    pt: [2, 1]
    types: "Creature — Cleric Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}}, costs: [{With: [Sacrifice, This]}]}}
---
name: "Selvala, Heart of the Wilds"
layout: Normal
color_identity: G
faces:
  - name: "Selvala, Heart of the Wilds"
    cost: "{1}{G}{G}"
    pt: [2, 3]
    types: "Legendary Creature — Elf Scout"
    abilities:
      - {Triggered: {body: {effect: {If: [{Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: {Event: Subject}}}, {Power: [AtLeast, {Power: {Event: Subject}}]}]}}}}, {By: [{ControllerOf: {Event: Subject}}, {May: {Draw: {N: 1}}}]}, Nothing]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyCombination: AnyColor}, times: {Greatest: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {Power: Each}]}}}}, costs: [{Mana: "{G}"}, Tap]}}
---
name: "Sengir Vampire"
layout: Normal
color_identity: B
faces:
  - name: "Sengir Vampire"
    cost: "{3}{B}{B}"
    pt: [4, 4]
    types: "Creature — Vampire"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ThisTurn: [Other, {subject: {Is: This}, verb: {Damages: null}}]}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Sensei's Divining Top"
layout: Normal
faces:
  - name: "Sensei's Divining Top"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 3}]}}]}, {Move: [{Var: 0}, {Library: Top}]}]}}, costs: [{Mana: "{1}"}]}}
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 1}}, {Move: [This, {Library: Top}]}]}}, costs: [Tap]}}
---
name: "Sephara, Sky's Blade"
layout: Normal
color_identity: W
faces:
  - name: "Sephara, Sky's Blade"
    cost: "{4}{W}{W}{W}"
    pt: [7, 7]
    types: "Legendary Creature — Angel"
    abilities:
      - {Cost: {costs: [{Mana: "{W}"}, {With: [Tap, {Chosen: {chooser: Actor, count: {Exactly: {N: 4}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}, {ControlledBy: You}, {Keyword: Flying}]}}}}]}], kind: Alternative, label: Alternative}}
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Lifelink}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}, {Keyword: Flying}]}}, changes: [{Gain: {Keyword: {name: Indestructible}}}], scope: Battlefield}}
---
name: "Sergeant John Benton"
layout: Normal
color_identity: WG
faces:
  - name: "Sergeant John Benton"
    cost: "{1}{W}{G}"
    pt: [2, 4]
    types: "Legendary Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Haste}}
      - {Triggered: {body: {effect: {By: [{Union: [You, {Event: Other}]}, {Draw: Event}]}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Serra Angel"
layout: Normal
color_identity: W
faces:
  - name: "Serra Angel"
    cost: "{3}{W}{W}"
    pt: [4, 4]
    types: "Creature — Angel"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Vigilance}}
---
name: "Serra Ascendant"
layout: Normal
color_identity: W
faces:
  - name: "Serra Ascendant"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Human Monk"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Static: {affects: This, changes: [{Boost: [{N: 5}, {N: 5}]}, {Gain: {Keyword: {name: Flying}}}], condition: {Compare: [{Life: You}, AtLeast, {N: 30}]}, scope: Battlefield}}
---
name: "Serra Avatar"
layout: Normal
color_identity: W
faces:
  - name: "Serra Avatar"
    cost: "{4}{W}{W}{W}"
    pt: [0, 0]
    types: "Creature — Avatar"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: {Life: You}}, {SetToughness: {Life: You}}], scope: Defining}}
      - {Triggered: {body: {effect: {Move: [This, {Library: Shuffled}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Graveyard}}}], per: Event}}
---
name: "Servant of the Scale"
layout: Normal
color_identity: G
faces:
  - name: "Servant of the Scale"
    cost: "{G}"
    pt: [0, 0]
    types: "Creature — Human Soldier"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 1}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {Counters: [This, "+1/+1"]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Servo Exhibition"
layout: Normal
color_identity: W
faces:
  - name: "Servo Exhibition"
    cost: "{1}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {pt: [1, 1], types: "Artifact Creature — Servo"}}, {N: 2}, []]}}}
---
name: "Set Adrift"
layout: Normal
color_identity: U
faces:
  - name: "Set Adrift"
    cost: "{5}{U}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Delve}}
      - {Spell: {effect: {Move: [{Target: 0}, {Library: Top}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}}
---
name: "Setessan Champion"
layout: Normal
color_identity: G
faces:
  - name: "Setessan Champion"
    cost: "{2}{G}"
    pt: [1, 3]
    types: "Creature — Human Warrior"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {Draw: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Sevinne's Reclamation"
layout: Normal
color_identity: W
faces:
  - name: "Sevinne's Reclamation"
    cost: "{2}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Battlefield: []}]}, {If: [{Matches: [This, {WasCast: Graveyard}]}, {May: {Copy: {of: This, targets: MayChange, times: {N: 1}}}}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, PermanentType, {ManaValue: [AtMost, {N: 3}]}, {In: Graveyard}, {OwnedBy: You}]}}]}}
      - {Keyword: {costs: [{Mana: "{4}{W}"}], name: Flashback}}
---
name: "Shadow Rider"
layout: Normal
color_identity: B
faces:
  - name: "Shadow Rider"
    cost: "{2}{B}{B}"
    pt: [3, 3]
    types: "Creature — Knight"
    abilities:
      - {Keyword: {name: Flanking}}
---
name: "Shadowspear"
layout: Normal
faces:
  - name: "Shadowspear"
    cost: "{1}"
    types: "Legendary Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Trample}}}, {Gain: {Keyword: {name: Lifelink}}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {ControlledBy: {All: Opponent}}]}}, [{Lose: Hexproof}, {Lose: Indestructible}], EndOfTurn]}}, costs: [{Mana: "{1}"}]}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Shadowstorm"
layout: Normal
color_identity: R
faces:
  - name: "Shadowstorm"
    cost: "{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}, {Keyword: Shadow}]}}, {N: 2}]}}}
---
name: "Shallow Grave"
layout: Normal
color_identity: B
faces:
  - name: "Shallow Grave"
    cost: "{1}{B}"
    reads_graveyard_order: true
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Move: [{TopOfGraveyard: [You, {And: [Card, {Type: Creature}]}]}, {Battlefield: []}]}]}, {Apply: [{Var: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, {Later: [{body: {effect: {Move: [{Var: 0}, {Exile: []}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}}}
---
name: "Shaman en-Kor"
layout: Normal
color_identity: W
faces:
  - name: "Shaman en-Kor"
    cost: "{1}{W}"
    pt: [1, 2]
    types: "Creature — Cleric Kor Shaman"
    abilities:
      - {Activated: {body: {effect: {Replace: [{on: {other: {Is: This}, verb: {Damages: null}}, rewrites: [{Redirect: {Target: 0}}], scope: Battlefield}, {Damage: {N: 1}}, EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Mana: "{0}"}]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Union: [{All: {Or: [{In: Battlefield}, Spell]}}, {SourceOf: {All: {Or: [ActivatedAbility, TriggeredAbility]}}}]}, Any]}}}}]}, {Replace: [{on: {other: {Is: {Target: 0}}, subject: {Is: {Var: 0}}, verb: {Damages: null}}, rewrites: [{Redirect: This}], scope: Battlefield}, Once, EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{1}{W}"}]}}
---
name: "Shamanic Revelation"
layout: Normal
color_identity: G
faces:
  - name: "Shamanic Revelation"
    cost: "{3}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Draw: {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}}, {GainLife: {Product: [{N: 4}, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Power: [AtLeast, {N: 4}]}]}}}]}}]}}}
---
name: "Shaper Apprentice"
layout: Normal
color_identity: U
faces:
  - name: "Shaper Apprentice"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Merfolk Wizard"
    abilities:
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Flying}}}], condition: {Exists: {All: {And: [{In: Battlefield}, {Type: Merfolk}, {Not: {Is: This}}, {ControlledBy: You}]}}}, scope: Battlefield}}
---
name: "Shard Volley"
layout: Normal
color_identity: R
faces:
  - name: "Shard Volley"
    cost: "{R}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Shared Animosity"
layout: Normal
color_identity: R
faces:
  - name: "Shared Animosity"
    cost: "{2}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Apply: [{Event: Subject}, [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {Not: {Is: {Event: Subject}}}, {Shares: [CreatureType, {Event: Subject}]}]}}}, {N: 0}]}], EndOfTurn]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: Attacks}], per: Event}}
---
name: "Shared Triumph"
layout: Normal
color_identity: W
faces:
  - name: "Shared Triumph"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, ChosenType]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
---
name: "Shark Typhoon"
layout: Normal
color_identity: U
faces:
  - name: "Shark Typhoon"
    cost: "{5}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Create: [{Sized: [{abilities: [{Keyword: {name: Flying}}], colors: U, types: "Creature — Shark"}, {ManaValue: {Event: Subject}}, {ManaValue: {Event: Subject}}]}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Not: {Type: Creature}}]}, verb: Casts}], per: Event}}
      - {Keyword: {costs: [{Mana: "{X}{1}{U}"}], name: Cycling}}
      - {Triggered: {body: {effect: {Create: [{Sized: [{abilities: [{Keyword: {name: Flying}}], colors: U, types: "Creature — Shark"}, X, X]}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {Is: This}, verb: {Performs: Cycle}}], per: Event}}
---
name: "Sharuum the Hegemon"
layout: Normal
color_identity: WUB
faces:
  - name: "Sharuum the Hegemon"
    cost: "{3}{W}{U}{B}"
    pt: [5, 5]
    types: "Legendary Artifact Creature — Sphinx"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, {Battlefield: []}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Artifact}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Shatter"
layout: Normal
color_identity: R
faces:
  - name: "Shatter"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}}
---
name: "Shelob, Child of Ungoliant"
layout: Normal
color_identity: BG
faces:
  - name: "Shelob, Child of Ungoliant"
    cost: "{4}{B}{G}"
    pt: [8, 8]
    types: "Legendary Creature — Demon Spider"
    abilities:
      - {Keyword: {name: Deathtouch}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Ward}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Spider}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Deathtouch}}}, {Gain: {Keyword: {costs: [{Mana: "{2}"}], name: Ward}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{CopyOf: [{Event: Subject}, [{SetTypes: "Artifact — Food"}, {Gain: {Activated: {body: {effect: {GainLife: {N: 3}}}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, This]}]}}}]]}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ThisTurn: [Other, {subject: {And: [{In: Battlefield}, {Type: Spider}, {ControlledBy: You}]}, verb: {Damages: null}}]}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Sheoldred's Restoration"
layout: Normal
color_identity: WB
faces:
  - name: "Sheoldred's Restoration"
    cost: "{3}{B}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{W}"}], name: Kicker}}
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Battlefield: []}]}, {If: [{Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, {GainLife: {ManaValue: {Target: 0}}}, {LoseLife: {ManaValue: {Target: 0}}}]}, {Move: [This, {Exile: []}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Sheoldred, Whispering One"
layout: Normal
color_identity: B
faces:
  - name: "Sheoldred, Whispering One"
    cost: "{5}{B}{B}"
    pt: [6, 6]
    types: "Legendary Creature — Phyrexian Praetor"
    abilities:
      - {Keyword: {name: Landwalk, quality: {Type: Swamp}}}
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Triggered: {body: {effect: {By: [{Event: Player}, {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}}, on: [{player: Opponent, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Shield-Wall Sentinel"
layout: Normal
faces:
  - name: "Shield-Wall Sentinel"
    cost: "{4}"
    pt: [1, 3]
    types: "Artifact Creature — Golem"
    abilities:
      - {Keyword: {name: Defender}}
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {Keyword: Defender}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 1}}, {Move: [{Var: 1}, Hand]}, Shuffle]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Shifting Ceratops"
layout: Normal
color_identity: G
faces:
  - name: "Shifting Ceratops"
    cost: "{2}{G}{G}"
    pt: [5, 4]
    types: "Creature — Dinosaur"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Keyword: {name: Protection, quality: {Color: Blue}}}
      - {Activated: {body: {effect: {OneOf: [[reach, {Apply: [This, [{Gain: {Keyword: {name: Reach}}}], EndOfTurn]}], [trample, {Apply: [This, [{Gain: {Keyword: {name: Trample}}}], EndOfTurn]}], [haste, {Apply: [This, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}]]}}, costs: [{Mana: "{G}"}]}}
---
name: "Shifting Woodland"
layout: Normal
color_identity: G
faces:
  - name: "Shifting Woodland"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Forest}, {ControlledBy: You}]}}}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {BecomeCopy: [This, {Target: 0}, [], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, PermanentType, {In: Graveyard}, {OwnedBy: You}]}}]}, costs: [{Mana: "{2}{G}{G}"}], limits: [{If: {Compare: [{Distinct: [CardType, {All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}]}, AtLeast, {N: 4}]}}]}}
---
name: "Shimmer Myr"
layout: Normal
faces:
  - name: "Shimmer Myr"
    cost: "{3}"
    pt: [2, 2]
    types: "Artifact Creature — Myr"
    abilities:
      - {Keyword: {name: Flash}}
      - {Static: {affects: You, changes: [{Rule: {CastsAsIfFlash: {And: [Spell, {Type: Artifact}]}}}], scope: Battlefield}}
---
name: "Shimmering Mirage"
layout: Normal
color_identity: U
faces:
  - name: "Shimmering Mirage"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Choose: BasicLandType}, {Apply: [{Target: 0}, [SetChosenType], EndOfTurn]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}}
---
name: "Shiny Impetus"
layout: Normal
color_identity: R
faces:
  - name: "Shiny Impetus"
    cost: "{2}{R}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}, {Rule: Goaded}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, on: [{subject: {Is: Attached}, verb: Attacks}], per: Event}}
---
name: "Shire Scarecrow"
layout: Normal
faces:
  - name: "Shire Scarecrow"
    cost: "{2}"
    pt: [0, 3]
    types: "Artifact Creature — Scarecrow"
    abilities:
      - {Keyword: {name: Defender}}
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [{Mana: "{1}"}], limits: [{TimesEachTurn: 1}]}}
---
name: "Shivan Dragon"
layout: Normal
color_identity: R
faces:
  - name: "Shivan Dragon"
    cost: "{4}{R}{R}"
    pt: [5, 5]
    types: "Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{R}"}]}}
---
name: "Shivan Gorge"
layout: Normal
color_identity: R
faces:
  - name: "Shivan Gorge"
    types: "Legendary Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, costs: [{Mana: "{2}{R}"}, Tap]}}
---
name: "Shivan Meteor"
layout: Normal
color_identity: R
faces:
  - name: "Shivan Meteor"
    cost: "{3}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 13}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Keyword: {costs: [{Mana: "{1}{R}{R}"}], name: Suspend, number: {N: 2}}}
---
name: "Shivan Reef"
layout: Normal
color_identity: UR
faces:
  - name: "Shivan Reef"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{AddMana: {mana: {Listed: ["{U}", "{R}"]}, times: {N: 1}}}, {Damage: [This, You, {N: 1}]}]}}, costs: [Tap]}}
---
name: "Shock"
layout: Normal
color_identity: R
faces:
  - name: "Shock"
    cost: "{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Shocking Sharpshooter"
layout: Normal
color_identity: R
faces:
  - name: "Shocking Sharpshooter"
    cost: "{1}{R}"
    pt: [1, 3]
    types: "Creature — Archer Human"
    abilities:
      - {Keyword: {name: Reach}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Shoreline Ranger"
layout: Normal
color_identity: U
faces:
  - name: "Shoreline Ranger"
    cost: "{5}{U}"
    pt: [3, 4]
    types: "Creature — Bird Ranger Soldier"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Cycling, quality: {Type: Island}}}
---
name: "Short Sword"
layout: Normal
faces:
  - name: "Short Sword"
    cost: "{1}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip}}
---
name: "Shrapnel Blast"
layout: Normal
color_identity: R
faces:
  - name: "Shrapnel Blast"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Cost: {costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}]}], kind: Mandatory, label: Additional}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 5}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Shriekmaw"
layout: Normal
color_identity: B
faces:
  - name: "Shriekmaw"
    cost: "{4}{B}"
    pt: [3, 2]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Fear}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Artifact}}, {Not: {Color: Black}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{1}{B}"}], name: Evoke}}
---
name: "Shriveling Rot"
layout: Normal
color_identity: B
faces:
  - name: "Shriveling Rot"
    cost: "{2}{B}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Whenever: [{body: {effect: {Destroy: {Event: Other}}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Damages: null}}], per: Other}, EndOfTurn]}}}, {body: {effect: {Whenever: [{body: {effect: {By: [{ControllerOf: {Event: Subject}}, {LoseLife: {Toughness: {Event: Subject}}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}, EndOfTurn]}}}], repeat: Distinct}}}
      - {Keyword: {costs: [{Mana: "{2}{B}"}], name: Entwine}}
---
name: "Shu Cavalry"
layout: Normal
color_identity: W
faces:
  - name: "Shu Cavalry"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Horsemanship}}
---
name: "Shu Elite Companions"
layout: Normal
color_identity: W
faces:
  - name: "Shu Elite Companions"
    cost: "{4}{W}"
    pt: [3, 3]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Horsemanship}}
---
name: "Siege Wurm"
layout: Normal
color_identity: G
faces:
  - name: "Siege Wurm"
    cost: "{5}{G}{G}"
    pt: [5, 5]
    types: "Creature — Wurm"
    abilities:
      - {Keyword: {name: Convoke}}
      - {Keyword: {name: Trample}}
---
name: "Siege-Gang Commander"
layout: Normal
color_identity: R
faces:
  - name: "Siege-Gang Commander"
    cost: "{3}{R}{R}"
    pt: [2, 2]
    types: "Creature — Goblin"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Goblin"}}, {N: 3}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{1}{R}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Goblin}]}}}}]}]}}
---
name: "Sigarda's Aid"
layout: Normal
color_identity: W
faces:
  - name: "Sigarda's Aid"
    cost: "{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: You, changes: [{Rule: {CastsAsIfFlash: {And: [Spell, {Or: [{Type: Aura}, {Type: Equipment}]}]}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {May: {Attach: [{Event: Subject}, {Target: 0}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Equipment}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Sigarda's Splendor"
layout: Normal
color_identity: W
faces:
  - name: "Sigarda's Splendor"
    cost: "{2}{W}{W}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Note: {Life: You}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{If: [{Compare: [{Life: You}, AtLeast, Noted]}, {Draw: {N: 1}}, Nothing]}, {Note: {Life: You}}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{player: {Is: You}, subject: {And: [Spell, {Color: White}]}, verb: Casts}], per: Event}}
---
name: "Sigil of the Empty Throne"
layout: Normal
color_identity: W
faces:
  - name: "Sigil of the Empty Throne"
    cost: "{3}{W}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [4, 4], types: "Creature — Angel"}}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Enchantment}]}, verb: Casts}], per: Event}}
---
name: "Silence"
layout: Normal
color_identity: W
faces:
  - name: "Silence"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{All: Opponent}, [{Rule: {CantCast: Spell}}], EndOfTurn]}}}
---
name: "Silent Arbiter"
layout: Normal
faces:
  - name: "Silent Arbiter"
    cost: "{4}"
    pt: [1, 5]
    types: "Artifact Creature — Construct"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {AttackerLimit: [Any, 1]}}], scope: Battlefield}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {BlockerLimit: 1}}], scope: Battlefield}}
---
name: "Silent Sentinel"
layout: Normal
color_identity: W
faces:
  - name: "Silent Sentinel"
    cost: "{5}{W}{W}"
    pt: [4, 6]
    types: "Creature — Archon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {May: {Move: [{Target: 0}, {Battlefield: []}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Enchantment}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Silent Skimmer"
layout: Normal
color_identity: B
faces:
  - name: "Silent Skimmer"
    cost: "{3}{B}"
    pt: [0, 4]
    types: "Creature — Drone Eldrazi"
    abilities:
      - {Keyword: {name: Devoid}}
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {By: [DefendingPlayer, {LoseLife: {N: 2}}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Silver Knight"
layout: Normal
color_identity: W
faces:
  - name: "Silver Knight"
    cost: "{W}{W}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Protection, quality: {Color: Red}}}
---
name: "Silverback Ape"
layout: Normal
color_identity: G
faces:
  - name: "Silverback Ape"
    cost: "{3}{G}{G}"
    pt: [5, 5]
    types: "Creature — Ape"
---
name: "Silvergill Adept"
layout: Normal
color_identity: U
faces:
  - name: "Silvergill Adept"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Merfolk Wizard"
    abilities:
      - {Cost: {costs: [{OneOf: [[reveal, [{With: [Reveal, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Merfolk}, {In: Hand}, {OwnedBy: You}]}}}}]}]], [pay, [{Mana: "{3}"}]]]}], kind: Mandatory, label: Additional}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Silverquill Apprentice"
layout: Normal
color_identity: WB
faces:
  - name: "Silverquill Apprentice"
    cost: "{W}{B}"
    pt: [2, 2]
    types: "Creature — Human Warlock"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}, {player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Copies}], per: Event}}
---
name: "Simian Spirit Guide"
layout: Normal
color_identity: R
faces:
  - name: "Simian Spirit Guide"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Creature — Ape Spirit"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, costs: [{With: [Exile, This]}], zone: Hand}}
---
name: "Simic Ascendancy"
layout: Normal
color_identity: UG
faces:
  - name: "Simic Ascendancy"
    cost: "{U}{G}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Mana: "{1}{U}{G}"}]}}
      - {Triggered: {body: {effect: {PutCounters: [This, growth, Event]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {PutsCounters: "+1/+1"}}], per: Event}}
      - {Triggered: {body: {effect: WinGame}, intervening: {Matches: [This, {Where: {Compare: [{Counters: [Each, growth]}, AtLeast, {N: 20}]}}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Simic Fluxmage"
layout: Normal
color_identity: U
faces:
  - name: "Simic Fluxmage"
    cost: "{2}{U}"
    pt: [1, 2]
    types: "Creature — Merfolk Wizard"
    abilities:
      - {Keyword: {name: Evolve}}
      - {Activated: {body: {effect: {MoveCounters: [This, {Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{1}{U}"}, Tap]}}
---
name: "Simic Growth Chamber"
layout: Normal
color_identity: UG
faces:
  - name: "Simic Growth Chamber"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}, Hand]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Simic Guildgate"
layout: Normal
color_identity: UG
faces:
  - name: "Simic Guildgate"
    types: "Land — Gate"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}", "{U}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Simic Initiate"
layout: Normal
color_identity: G
faces:
  - name: "Simic Initiate"
    cost: "{G}"
    pt: [0, 0]
    types: "Creature — Human Mutant"
    abilities:
      - {Keyword: {name: Graft, number: {N: 1}}}
---
name: "Simulacrum Synthesizer"
layout: Normal
color_identity: U
faces:
  - name: "Simulacrum Synthesizer"
    cost: "{2}{U}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {Scry: {N: 2}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, {Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}]}], scope: Battlefield}}], pt: [0, 0], types: "Artifact Creature — Construct"}}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}, {ManaValue: [AtLeast, {N: 3}]}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Sindbad"
layout: Normal
color_identity: U
faces:
  - name: "Sindbad"
    cost: "{1}{U}"
    pt: [1, 1]
    types: "Creature — Human"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Draw: {N: 1}}]}, {Reveal: {Var: 0}}, {If: [{Not: {Matches: [{Var: 0}, {And: [Card, {Type: Land}]}]}}, {Discard: {Var: 0}}, Nothing]}]}}, costs: [Tap]}}
---
name: "Sinuous Vermin"
layout: Normal
color_identity: B
faces:
  - name: "Sinuous Vermin"
    cost: "{1}{B}"
    pt: [2, 2]
    types: "Creature — Horror Rat"
    abilities:
      - {Activated: {body: {effect: {If: [{Matches: [This, {And: [Present, {Not: {Status: Monstrous}}]}]}, {Perform: [Monstrosity, This, {Sequence: [{PutCounters: [This, "+1/+1", {N: 3}]}, {Becomes: [This, Monstrous]}]}]}, Nothing]}}, costs: [{Mana: "{3}{B}{B}"}]}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Menace}}}], condition: {Matches: [This, {Status: Monstrous}]}, scope: Battlefield}}
---
name: "Siren Stormtamer"
layout: Normal
color_identity: U
faces:
  - name: "Siren Stormtamer"
    cost: "{U}"
    pt: [1, 1]
    types: "Creature — Pirate Siren Wizard"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{Or: [Spell, {Or: [ActivatedAbility, TriggeredAbility]}]}, {Targets: {Or: [{Is: You}, {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}]}}]}}]}, costs: [{Mana: "{U}"}, {With: [Sacrifice, This]}]}}
---
name: "Sisay's Ingenuity"
layout: Normal
color_identity: U
faces:
  - name: "Sisay's Ingenuity"
    cost: "{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Gain: {Activated: {body: {effect: {Sequence: [{Choose: {Color: AnyColor}}, {Apply: [{Target: 0}, [SetChosenColor], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{2}{U}"}]}}}], scope: Battlefield}}
---
name: "Sisterhood of Karn"
layout: Normal
color_identity: G
faces:
  - name: "Sisterhood of Karn"
    cost: "{1}{G}"
    pt: [0, 0]
    types: "Creature — Cleric"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 1}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {ForEach: [This, {PutCounters: [Each, "+1/+1", {Counters: [Each, "+1/+1"]}]}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {WasCast: null}, {Not: {And: [{WasCast: Hand}, {OwnedBy: You}]}}]}, verb: Casts}], per: Event}}
---
name: "Sisters of Stone Death"
layout: Normal
color_identity: BG
faces:
  - name: "Sisters of Stone Death"
    cost: "{4}{B}{B}{G}{G}"
    pt: [7, 5]
    types: "Legendary Creature — Gorgon"
    abilities:
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Rule: {MustBlock: {Is: This}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{G}"}]}}
      - {Activated: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Or: [{Blocking: This}, {BlockedBy: This}]}]}}]}, costs: [{Mana: "{B}{G}"}]}}
      - {Activated: {body: {effect: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [ExiledWithThis, {And: [Card, {Type: Creature}]}]}}}, {Battlefield: [{Under: You}]}]}}, costs: [{Mana: "{2}{B}"}]}}
---
name: "Skewer the Critics"
layout: Normal
color_identity: R
faces:
  - name: "Skewer the Critics"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Keyword: {costs: [{Mana: "{R}"}], name: Spectacle}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 3}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Skirk Marauder"
layout: Normal
color_identity: R
faces:
  - name: "Skirk Marauder"
    cost: "{1}{R}"
    pt: [2, 1]
    types: "Creature — Goblin"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{R}"}], name: Morph}}
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{subject: {Is: This}, verb: TurnsFaceUp}], per: Event}}
---
name: "Skirsdag Cultist"
layout: Normal
color_identity: R
faces:
  - name: "Skirsdag Cultist"
    cost: "{2}{R}{R}"
    pt: [2, 2]
    types: "Creature — Human Shaman"
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{R}"}, Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Skithiryx, the Blight Dragon"
layout: Normal
color_identity: B
faces:
  - name: "Skithiryx, the Blight Dragon"
    cost: "{3}{B}{B}"
    pt: [4, 4]
    types: "Legendary Creature — Dragon Phyrexian Skeleton"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Infect}}
      - {Activated: {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}}, costs: [{Mana: "{B}"}]}}
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{B}{B}"}]}}
---
name: "Skophos Reaver"
layout: Normal
color_identity: R
faces:
  - name: "Skophos Reaver"
    cost: "{2}{R}"
    pt: [2, 3]
    types: "Creature — Minotaur Warrior"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 2}, {N: 0}]}], condition: {TurnOf: You}, scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Madness}}
---
name: "Skred"
layout: Normal
color_identity: R
faces:
  - name: "Skred"
    cost: "{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {Count: {All: {And: [{In: Battlefield}, {Type: Snow}, {ControlledBy: You}]}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Skull Catapult"
layout: Normal
faces:
  - name: "Skull Catapult"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{1}"}, Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}]}]}}
---
name: "Skullcrack"
layout: Normal
color_identity: R
faces:
  - name: "Skullcrack"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{All: Player}, [{Rule: {Forbid: {player: {Is: Each}, verb: GainsLife}}}], EndOfTurn]}, {Apply: [{All: Player}, [{Rule: DamageCantBePrevented}], EndOfTurn]}, {Damage: [This, {Target: 0}, {N: 3}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}}]}}
---
name: "Sky Ruin Drake"
layout: Normal
color_identity: U
faces:
  - name: "Sky Ruin Drake"
    cost: "{4}{U}"
    pt: [2, 5]
    types: "Creature — Drake"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Sky Skiff"
layout: Normal
faces:
  - name: "Sky Skiff"
    cost: "{2}"
    pt: [2, 3]
    types: "Artifact — Vehicle"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Crew, number: {N: 1}}}
---
name: "Sky Tether"
layout: Normal
color_identity: W
faces:
  - name: "Sky Tether"
    cost: "{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Defender}}}, {Lose: Flying}], scope: Battlefield}}
---
name: "Skyclave Apparition"
layout: Normal
color_identity: W
faces:
  - name: "Skyclave Apparition"
    cost: "{1}{W}{W}"
    pt: [2, 2]
    types: "Creature — Kor Spirit"
    abilities:
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Exile: []}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}, {Not: Token}, {Not: {ControlledBy: You}}, {ManaValue: [AtMost, {N: 4}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {By: [{OwnerOf: ExiledWithThis}, {Create: [{Sized: [{colors: U, types: "Creature — Illusion"}, {ManaValue: ExiledWithThis}, {ManaValue: ExiledWithThis}]}, {N: 1}, []]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Skyhunter Cub"
layout: Normal
color_identity: W
faces:
  - name: "Skyhunter Cub"
    cost: "{2}{W}"
    pt: [2, 2]
    types: "Creature — Cat Knight"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Flying}}}], condition: {Matches: [This, {HasAttached: {Type: Equipment}}]}, scope: Battlefield}}
---
name: "Skyreach Manta"
layout: Normal
faces:
  - name: "Skyreach Manta"
    cost: "{5}"
    pt: [0, 0]
    types: "Artifact Creature — Fish"
    abilities:
      - {Keyword: {name: Sunburst}}
      - {Keyword: {name: Flying}}
---
name: "Skyshroud Behemoth"
layout: Normal
color_identity: G
faces:
  - name: "Skyshroud Behemoth"
    cost: "{5}{G}{G}"
    pt: [10, 10]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Fading, number: {N: 2}}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Skyshroud Ridgeback"
layout: Normal
color_identity: G
faces:
  - name: "Skyshroud Ridgeback"
    cost: "{G}"
    pt: [2, 3]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Fading, number: {N: 2}}}
---
name: "Skystreak Engineer"
layout: Normal
color_identity: U
faces:
  - name: "Skystreak Engineer"
    cost: "{1}{U}"
    pt: [1, 3]
    types: "Creature — Human Pilot"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 2}]}}, costs: [{Mana: "{4}{U}"}], limits: [Once]}}
---
name: "Slagstorm"
layout: Normal
color_identity: R
faces:
  - name: "Slagstorm"
    cost: "{1}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}]}}, {N: 3}]}}}, {body: {effect: {Damage: [This, {All: Player}, {N: 3}]}}}], repeat: Distinct}}}
---
name: "Slash Panther"
layout: Normal
color_identity: R
faces:
  - name: "Slash Panther"
    cost: "{4}{R/P}"
    pt: [4, 2]
    types: "Artifact Creature — Cat Phyrexian"
    abilities:
      - {Keyword: {name: Haste}}
---
name: "Slavering Nulls"
layout: Normal
color_identity: R
faces:
  - name: "Slavering Nulls"
    cost: "{1}{R}"
    pt: [2, 1]
    types: "Creature — Goblin Zombie"
    abilities:
      - {Triggered: {body: {effect: {May: {By: [{Event: Other}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}}, intervening: {Exists: {All: {And: [{In: Battlefield}, {Type: Swamp}, {ControlledBy: You}]}}}, on: [{other: Player, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
---
name: "Sleight of Hand"
layout: Normal
color_identity: U
faces:
  - name: "Sleight of Hand"
    cost: "{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 2}]}}]}, {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, Present]}}}, Hand]}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 1}}}]}]}, {Library: Bottom}]}]}}}
---
name: "Slice from the Shadows"
layout: Normal
color_identity: B
faces:
  - name: "Slice from the Shadows"
    cost: "{X}{B}"
    types: Instant
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{Product: [{N: -1}, X]}, {Product: [{N: -1}, X]}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Slinking Skirge"
layout: Normal
color_identity: B
faces:
  - name: "Slinking Skirge"
    cost: "{3}{B}"
    pt: [2, 1]
    types: "Creature — Imp Phyrexian"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{2}"}, {With: [Sacrifice, This]}]}}
---
name: "Slip Out the Back"
layout: Normal
color_identity: U
faces:
  - name: "Slip Out the Back"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, {PhaseOut: {Target: 0}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Slippery Bogle"
layout: Normal
color_identity: UG
faces:
  - name: "Slippery Bogle"
    cost: "{G/U}"
    pt: [1, 1]
    types: "Creature — Beast"
    abilities:
      - {Keyword: {name: Hexproof}}
---
name: "Smothering Tithe"
layout: Normal
color_identity: W
faces:
  - name: "Smothering Tithe"
    cost: "{3}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Bind: [0, {MayPay: [{Mana: "{2}"}]}]}]}, {If: [{Not: {Done: 0}}, {Create: [{Predefined: Treasure}, {N: 1}, []]}, Nothing]}]}}, on: [{player: Opponent, subject: Card, verb: Draws}], per: Event}}
---
name: "Smuggler's Copter"
layout: Normal
faces:
  - name: "Smuggler's Copter"
    cost: "{2}"
    pt: [3, 3]
    types: "Artifact — Vehicle"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Draw: {N: 1}}}]}, {If: [{Done: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: Attacks}, {subject: {Is: This}, verb: Blocks}], per: Subject}}
      - {Keyword: {name: Crew, number: {N: 1}}}
---
name: "Snake of the Golden Grove"
layout: Normal
color_identity: G
faces:
  - name: "Snake of the Golden Grove"
    cost: "{4}{G}"
    pt: [4, 4]
    types: "Creature — Snake"
    abilities:
      - {Keyword: {name: Tribute, number: {N: 3}}}
      - {Triggered: {body: {effect: {GainLife: {N: 4}}}, intervening: {Not: {ChoseOption: tribute}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Snake Umbra"
layout: Normal
color_identity: G
faces:
  - name: "Snake Umbra"
    cost: "{2}{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{other: Opponent, subject: {Is: This}, verb: {Damages: null}}], per: Event}}}], scope: Battlefield}}
      - {Keyword: {name: UmbraArmor}}
---
name: "Snap"
layout: Normal
color_identity: U
faces:
  - name: "Snap"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, Hand]}, {Untap: {Chosen: {chooser: Actor, count: {UpTo: {N: 2}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Snapcaster Mage"
layout: Normal
color_identity: U
faces:
  - name: "Snapcaster Mage"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {costs: [{ManaCostOf: This}], name: Flashback}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Sneak Attack"
layout: Normal
color_identity: R
faces:
  - name: "Sneak Attack"
    cost: "{3}{R}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Sequence: [{May: {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: []}]}]}}, {Apply: [{Var: 1}, [{Gain: {Keyword: {name: Haste}}}], Forever]}, {Later: [{body: {effect: {Sacrifice: {Var: 1}}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}}, costs: [{Mana: "{R}"}]}}
---
name: "Snooping Newsie"
layout: Normal
color_identity: UB
faces:
  - name: "Snooping Newsie"
    cost: "{U}{B}"
    pt: [2, 2]
    types: "Creature — Human Rogue"
    abilities:
      - {Triggered: {body: {effect: {Mill: {N: 2}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: This, changes: [{Boost: [{N: 1}, {N: 1}]}, {Gain: {Keyword: {name: Lifelink}}}], condition: {Compare: [{Distinct: [ManaValue, {All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}]}, AtLeast, {N: 5}]}, scope: Battlefield}}
---
name: "Snow Hound"
layout: Normal
color_identity: W
faces:
  - name: "Snow Hound"
    cost: "{2}{W}"
    pt: [1, 1]
    types: "Creature — Dog"
    abilities:
      - {Activated: {body: {effect: {Move: [{Union: [This, {Target: 0}]}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Or: [{Color: Green}, {Color: Blue}]}, {ControlledBy: You}]}}]}, costs: [{Mana: "{1}"}, Tap]}}
---
name: "Snow-Covered Forest"
layout: Normal
color_identity: G
faces:
  - name: "Snow-Covered Forest"
    types: "Basic Snow Land — Forest"
---
name: "Snow-Covered Island"
layout: Normal
color_identity: U
faces:
  - name: "Snow-Covered Island"
    types: "Basic Snow Land — Island"
---
name: "Snow-Covered Mountain"
layout: Normal
color_identity: R
faces:
  - name: "Snow-Covered Mountain"
    types: "Basic Snow Land — Mountain"
---
name: "Snow-Covered Plains"
layout: Normal
color_identity: W
faces:
  - name: "Snow-Covered Plains"
    types: "Basic Snow Land — Plains"
---
name: "Snow-Covered Swamp"
layout: Normal
color_identity: B
faces:
  - name: "Snow-Covered Swamp"
    types: "Basic Snow Land — Swamp"
---
name: "Sol Ring"
layout: Normal
faces:
  - name: "Sol Ring"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Soldevi Steam Beast"
layout: Normal
faces:
  - name: "Soldevi Steam Beast"
    cost: "{5}"
    pt: [4, 2]
    types: "Artifact Creature — Beast"
    abilities:
      - {Triggered: {body: {effect: {By: [{Target: 0}, {GainLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: Taps}], per: Event}}
      - {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{2}"}]}}
---
name: "Solemn Simulacrum"
layout: Normal
faces:
  - name: "Solemn Simulacrum"
    cost: "{4}"
    pt: [2, 2]
    types: "Artifact Creature — Golem"
    abilities:
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 1}, {Battlefield: [Tapped]}]}, Shuffle]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Solemnity"
layout: Normal
color_identity: W
faces:
  - name: "Solemnity"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {Forbid: {subject: {Is: Each}, verb: {PutsCounters: null}}}}], scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}, {Type: Enchantment}, {Type: Land}]}]}}, changes: [{Rule: {Forbid: {subject: {Is: Each}, verb: {PutsCounters: null}}}}], scope: Battlefield}}
---
name: "Soltari Foot Soldier"
layout: Normal
color_identity: W
faces:
  - name: "Soltari Foot Soldier"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Soldier Soltari"
    abilities:
      - {Keyword: {name: Shadow}}
---
name: "Song of the Dryads"
layout: Normal
color_identity: G
faces:
  - name: "Song of the Dryads"
    cost: "{2}{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {In: Battlefield}}}
      - {Static: {affects: Attached, changes: [{SetTypes: "Land — Forest"}, {SetColors: ""}], scope: Battlefield}}
---
name: "Songstitcher"
layout: Normal
color_identity: W
faces:
  - name: "Songstitcher"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Activated: {body: {effect: {Replace: [{on: {subject: {Is: {Target: 0}}, verb: {Damages: Combat}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}, {Keyword: Flying}]}}]}, costs: [{Mana: "{1}{W}"}]}}
---
name: "Sophina, Spearsage Deserter"
layout: Normal
color_identity: WR
faces:
  - name: "Sophina, Spearsage Deserter"
    cost: "{2}{W}{R}"
    pt: [4, 4]
    types: "Legendary Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Menace}}
      - {Triggered: {body: {effect: {Repeat: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {Status: Attacking}]}}}, {Perform: [Investigate, This, {Create: [{Predefined: Clue}, {N: 1}, []]}]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Keyword: {name: Partner}}
---
name: "Soratami Cloudskater"
layout: Normal
color_identity: U
faces:
  - name: "Soratami Cloudskater"
    cost: "{1}{U}"
    pt: [1, 1]
    types: "Creature — Moonfolk Rogue"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Sequence: [{Draw: {N: 1}}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}}, costs: [{Mana: "{2}"}, {With: [Return, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}}]}]}}
---
name: "Sorin's Thirst"
layout: Normal
color_identity: B
faces:
  - name: "Sorin's Thirst"
    cost: "{B}{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 2}]}, {GainLife: {N: 2}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Soul Conduit"
layout: Normal
faces:
  - name: "Soul Conduit"
    cost: "{6}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {ExchangeLife: [{Target: 0}, {Target: 0}]}, targets: [{count: {Exactly: {N: 2}}, filter: Player}]}, costs: [{Mana: "{6}"}, Tap]}}
---
name: "Soul Foundry"
layout: Normal
faces:
  - name: "Soul Foundry"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {In: Hand}, {OwnedBy: You}]}}}}, {Exile: []}]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {Create: [{CopyOf: [ExiledWithThis, []]}, {N: 1}, []]}}, costs: [{Generic: {ManaValue: ExiledWithThis}}, Tap]}}
---
name: "Soul of the Harvest"
layout: Normal
color_identity: G
faces:
  - name: "Soul of the Harvest"
    cost: "{4}{G}{G}"
    pt: [6, 6]
    types: "Creature — Elemental"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {May: {Draw: {N: 1}}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: You}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Soul Warden"
layout: Normal
color_identity: W
faces:
  - name: "Soul Warden"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Soul's Attendant"
layout: Normal
color_identity: W
faces:
  - name: "Soul's Attendant"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Cleric Human"
    abilities:
      - {Triggered: {body: {effect: {May: {GainLife: {N: 1}}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Soulfire Eruption"
layout: Normal
color_identity: R
faces:
  - name: "Soulfire Eruption"
    cost: "{6}{R}{R}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Select: {Target: 0}}]}, {ForEach: [{Target: 0}, {Sequence: [{Bind: [1, {Move: [{Top: [You, {N: 1}]}, {Exile: []}]}]}, {Damage: [This, Each, {ManaValue: {Var: 1}}]}]}]}, {Apply: [{Var: 1}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfYourNextTurn]}]}, targets: [{count: {AtLeast: 0}, filter: {Or: [{And: [{In: Battlefield}, {Type: Creature}]}, {And: [{In: Battlefield}, {Type: Planeswalker}]}, Player]}}]}}
---
name: "Soulherder"
layout: Normal
color_identity: WU
faces:
  - name: "Soulherder"
    cost: "{1}{W}{U}"
    pt: [1, 1]
    types: "Creature — Spirit"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}]}, verb: {Moves: {from: Battlefield, to: Exile}}}], per: Event}}
      - {Triggered: {body: {effect: {May: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Move: [{Target: 0}, {Battlefield: [UnderOwner]}]}]}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
---
name: "Sovereign's Bite"
layout: Normal
color_identity: B
faces:
  - name: "Sovereign's Bite"
    cost: "{1}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {LoseLife: {N: 3}}]}, {GainLife: {N: 3}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Sower of Temptation"
layout: Normal
color_identity: U
faces:
  - name: "Sower of Temptation"
    cost: "{2}{U}{U}"
    pt: [2, 2]
    types: "Creature — Faerie Wizard"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Control: Actor}], {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Spark Double"
layout: Normal
color_identity: U
faces:
  - name: "Spark Double"
    cost: "{3}{U}"
    pt: [0, 0]
    types: "Creature — Illusion"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayEnterAsCopy: [{And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}]}, {ControlledBy: You}]}, [{RemoveTypes: Legendary}], [{If: [{Matches: [This, {Type: Creature}]}, [{Enters: {Counters: ["+1/+1", {N: 1}]}}], []]}, {If: [{Matches: [This, {Type: Planeswalker}]}, [{Enters: {Counters: [loyalty, {N: 1}]}}], []]}]]}], scope: Battlefield}}
---
name: "Spatial Contortion"
layout: Normal
faces:
  - name: "Spatial Contortion"
    cost: "{1}{C}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 3}, {N: -3}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Spawning Pool"
layout: Normal
color_identity: B
faces:
  - name: "Spawning Pool"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{B}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [This, [{AddTypes: "Creature — Skeleton"}, {SetColors: B}, {SetPower: {N: 1}}, {SetToughness: {N: 1}}, {Gain: {Activated: {body: {effect: {Regenerate: This}}, costs: [{Mana: "{B}"}]}}}], EndOfTurn]}}, costs: [{Mana: "{1}{B}"}]}}
---
name: "Spectacle Summit"
layout: Normal
color_identity: UR
faces:
  - name: "Spectacle Summit"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}", "{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Surveil: {N: 1}}}, costs: [{Mana: "{2}{U}{R}"}, Tap]}}
---
name: "Spectral Grasp"
layout: Normal
color_identity: W
faces:
  - name: "Spectral Grasp"
    cost: "{1}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Rule: {CantAttack: {Or: [{Is: You}, {And: [{In: Battlefield}, {Type: Planeswalker}, {ControlledBy: You}]}]}}}], scope: Battlefield}}
      - {Static: {affects: Attached, changes: [{Rule: {CantBlock: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}], scope: Battlefield}}
---
name: "Spectral Procession"
layout: Normal
color_identity: W
faces:
  - name: "Spectral Procession"
    cost: "{2/W}{2/W}{2/W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [1, 1], types: "Creature — Spirit"}}, {N: 3}, []]}}}
---
name: "Spellbook"
layout: Normal
faces:
  - name: "Spellbook"
    cost: "{0}"
    types: "Artifact — Book"
    abilities:
      - {Static: {affects: You, changes: [{Rule: NoMaximumHandSize}], scope: Battlefield}}
---
name: "Spellseeker"
layout: Normal
color_identity: U
faces:
  - name: "Spellseeker"
    cost: "{2}{U}"
    pt: [1, 1]
    types: "Creature — Human Wizard"
    abilities:
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Instant}, {Type: Sorcery}]}, {ManaValue: [AtMost, {N: 2}]}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 1}}, {Move: [{Var: 1}, Hand]}, Shuffle]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Spelunking"
layout: Normal
color_identity: G
faces:
  - name: "Spelunking"
    cost: "{2}{G}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Draw: {N: 1}}, {May: {Bind: [2, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Land}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: []}]}]}}, {If: [{Compare: [{Count: {Matching: [{Var: 2}, {Type: Cave}]}}, AtLeast, {N: 1}]}, {GainLife: {N: 4}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [EntersUntapped], scope: Battlefield}}
---
name: "Sphere of Law"
layout: Normal
color_identity: W
faces:
  - name: "Sphere of Law"
    cost: "{3}{W}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {other: {Is: You}, subject: {Color: Red}, verb: {Damages: null}}, rewrites: [{Prevent: {N: 2}}], scope: Battlefield}}
---
name: "Sphere of Resistance"
layout: Normal
faces:
  - name: "Sphere of Resistance"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [Spell, {More: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
---
name: "Sphere of Safety"
layout: Normal
color_identity: W
faces:
  - name: "Sphere of Safety"
    cost: "{4}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}]}}, changes: [{Rule: {AttackCost: [{Or: [{Is: You}, {And: [{In: Battlefield}, {Type: Planeswalker}, {ControlledBy: You}]}]}, [{Generic: {Count: {All: {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}]}}}}]]}}], scope: Battlefield}}
---
name: "Sphinx's Revelation"
layout: Normal
color_identity: WU
faces:
  - name: "Sphinx's Revelation"
    cost: "{X}{W}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{GainLife: X}, {Draw: X}]}}}
---
name: "Spider-Girl, Legacy Hero"
layout: Normal
color_identity: WG
faces:
  - name: "Spider-Girl, Legacy Hero"
    cost: "{W}{G}"
    pt: [2, 2]
    types: "Legendary Creature — Hero Human Spider"
    abilities:
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Flying}}}], condition: {TurnOf: You}, scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: WG, pt: [1, 1], subtype_order: [Human, Citizen], types: "Creature — Citizen Human"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield}}}], per: Event}}
---
name: "Spider-Islanders"
layout: Normal
color_identity: R
faces:
  - name: "Spider-Islanders"
    cost: "{3}{R}"
    pt: [4, 3]
    types: "Creature — Citizen Horror Spider"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{R}"}], name: Mayhem}}
---
name: "Spider-Man, Web-Slinger"
layout: Normal
color_identity: W
faces:
  - name: "Spider-Man, Web-Slinger"
    cost: "{2}{W}"
    pt: [3, 3]
    types: "Legendary Creature — Hero Human Spider"
    abilities:
      - {Keyword: {costs: [{Mana: "{W}"}], name: WebSlinging}}
---
name: "Spider-Suit"
layout: Normal
faces:
  - name: "Spider-Suit"
    cost: "{1}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}, {AddTypes: "Hero Spider"}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip}}
---
name: "Spike Feeder"
layout: Normal
color_identity: G
faces:
  - name: "Spike Feeder"
    cost: "{1}{G}{G}"
    pt: [0, 0]
    types: "Creature — Spike"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 2}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{2}"}, {RemoveCounters: [This, "+1/+1", {N: 1}]}]}}
      - {Activated: {body: {effect: {GainLife: {N: 2}}}, costs: [{RemoveCounters: [This, "+1/+1", {N: 1}]}]}}
---
name: "Spikeshot Goblin"
layout: Normal
color_identity: R
faces:
  - name: "Spikeshot Goblin"
    cost: "{2}{R}"
    pt: [1, 2]
    types: "Creature — Goblin Shaman"
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {Power: This}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{R}"}, Tap]}}
---
name: "Spined Wurm"
layout: Normal
color_identity: G
faces:
  - name: "Spined Wurm"
    cost: "{4}{G}"
    pt: [5, 4]
    types: "Creature — Wurm"
---
name: "Spinerock Knoll"
layout: Normal
color_identity: R
faces:
  - name: "Spinerock Knoll"
    types: Land
    abilities:
      - {Keyword: {name: Hideaway, number: {N: 4}}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {If: [{Exists: {Matching: [EveryoneSeated, {And: [Opponent, {Where: {Compare: [{TotalThisTurn: {other: {Is: Each}, verb: {Damages: null}}}, AtLeast, {N: 7}]}}]}]}}, {MayCast: [ExiledWithThis, {AtLeast: 0}, {instead: {}}]}, Nothing]}}, costs: [{Mana: "{R}"}, Tap]}}
---
name: "Spirit Link"
layout: Normal
color_identity: W
faces:
  - name: "Spirit Link"
    cost: "{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {GainLife: Event}}, on: [{subject: {Is: Attached}, verb: {Damages: null}}], per: Subject}}
---
name: "Spirit of the Labyrinth"
layout: Normal
color_identity: W
faces:
  - name: "Spirit of the Labyrinth"
    cost: "{1}{W}"
    pt: [3, 1]
    types: "Enchantment Creature — Spirit"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {Forbid: {player: {And: [{Is: Each}, {Where: {Compare: [{TimesThisTurn: {player: {Is: Each}, verb: Draws}}, AtLeast, {N: 1}]}}]}, verb: Draws}}}], scope: Battlefield}}
---
name: "Spirit Water Revival"
layout: Normal
color_identity: U
faces:
  - name: "Spirit Water Revival"
    cost: "{1}{U}{U}"
    types: Sorcery
    abilities:
      - {Cost: {costs: [{Waterbend: {N: 6}}], kind: Optional, label: Additional}}
      - {Spell: {effect: {Sequence: [{If: [{Compare: [{TimesPaid: Additional}, AtLeast, {N: 1}]}, {Sequence: [{Move: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}, {Library: Shuffled}]}, {Draw: {N: 7}}, {Apply: [You, [{Rule: NoMaximumHandSize}], Forever]}]}, {Draw: {N: 2}}]}, {Move: [This, {Exile: []}]}]}}}
---
name: "Spirited Companion"
layout: Normal
color_identity: W
faces:
  - name: "Spirited Companion"
    cost: "{1}{W}"
    pt: [1, 1]
    types: "Enchantment Creature — Dog"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Spiteflame Witch"
layout: Normal
color_identity: BR
faces:
  - name: "Spiteflame Witch"
    cost: "{1}{B/R}"
    pt: [2, 1]
    types: "Creature — Elemental Shaman"
    abilities:
      - {Activated: {body: {effect: {By: [{All: Player}, {LoseLife: {N: 1}}]}}, costs: [{Mana: "{B}{R}"}]}}
---
name: "Spitting Image"
layout: Normal
color_identity: UG
faces:
  - name: "Spitting Image"
    cost: "{4}{G/U}{G/U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Keyword: {name: Retrace}}
---
name: "Splendor Mare"
layout: Normal
color_identity: W
faces:
  - name: "Splendor Mare"
    cost: "{2}{W}"
    pt: [3, 3]
    types: "Creature — Elk Unicorn"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Keyword: {costs: [{Mana: "{1}{W}"}], name: Cycling}}
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, lifelink, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{player: {Is: You}, subject: {Is: This}, verb: {Performs: Cycle}}], per: Event}}
---
name: "Splinter"
layout: Normal
color_identity: G
faces:
  - name: "Splinter"
    cost: "{2}{G}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Bind: [1, {Search: {count: {AtLeast: 4294967295}, filter: {And: [Card, {Shares: [Name, {Target: 0}]}]}, of: {ControllerOf: {Target: 0}}, zones: [Graveyard, Hand, Library]}}]}, {Move: [{Var: 1}, {Exile: []}]}, {By: [{ControllerOf: {Target: 0}}, Shuffle]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}}
---
name: "Splinter Twin"
layout: Normal
color_identity: R
faces:
  - name: "Splinter Twin"
    cost: "{2}{R}{R}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Gain: {Activated: {body: {effect: {Sequence: [{Bind: [0, {Create: [{CopyOf: [This, [{Gain: {Keyword: {name: Haste}}}]]}, {N: 1}, []]}]}, {Later: [{body: {effect: {Move: [{Var: 0}, {Exile: []}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}}, costs: [Tap]}}}], scope: Battlefield}}
---
name: "Spore Cloud"
layout: Normal
color_identity: G
faces:
  - name: "Spore Cloud"
    cost: "{1}{G}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Tap: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Blocking}]}}}, {Replace: [{on: {verb: {Damages: Combat}}, rewrites: [{Prevent: null}], scope: Battlefield}, Unlimited, EndOfTurn]}, {Apply: [{Union: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}}, {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Blocking}]}}]}, [{Rule: DoesntUntap}], NextUntapStep]}]}}}
---
name: "Sporemound"
layout: Normal
color_identity: G
faces:
  - name: "Sporemound"
    cost: "{3}{G}{G}"
    pt: [3, 3]
    types: "Creature — Fungus"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Saproling"}}, {N: 1}, []]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Springbloom Druid"
layout: Normal
color_identity: G
faces:
  - name: "Springbloom Druid"
    cost: "{2}{G}"
    pt: [1, 1]
    types: "Creature — Druid Elf"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {May: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Actor}]}}}}}}]}, {If: [{Done: 0}, {Sequence: [{Bind: [2, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 2}, {Battlefield: [Tapped]}]}, Shuffle]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Springheart Nantuko"
layout: Normal
color_identity: G
faces:
  - name: "Springheart Nantuko"
    cost: "{1}{G}"
    pt: [1, 1]
    types: "Enchantment Creature — Insect Monk"
    abilities:
      - {Keyword: {costs: [{Mana: "{1}{G}"}], name: Bestow}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{If: [{Matches: [This, {AttachedTo: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}, {Sequence: [{Bind: [0, {MayPay: [{Mana: "{1}{G}"}]}]}, {If: [{Done: 0}, {Bind: [1, {Create: [{CopyOf: [Attached, []]}, {N: 1}, []]}]}, Nothing]}]}, Nothing]}, {If: [{Not: {Compare: [{Count: {Matching: [{Var: 1}, Token]}}, AtLeast, {N: 1}]}}, {Create: [{Described: {colors: G, pt: [1, 1], types: "Creature — Insect"}}, {N: 1}, []]}, Nothing]}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Springleaf Drum"
layout: Normal
faces:
  - name: "Springleaf Drum"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: AnyColor}, times: {N: 1}}}}, costs: [Tap, {With: [Tap, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}, {ControlledBy: You}]}}}}]}]}}
---
name: "Squandered Resources"
layout: Normal
color_identity: BG
faces:
  - name: "Squandered Resources"
    cost: "{B}{G}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {AnyOne: {TypesProducibleBy: {Paid: Sacrifice}}}, times: {N: 1}}}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}]}}}}]}]}}
---
name: "Squee, Goblin Nabob"
layout: Normal
color_identity: R
faces:
  - name: "Squee, Goblin Nabob"
    cost: "{2}{R}"
    pt: [1, 1]
    types: "Legendary Creature — Goblin"
    abilities:
      - {Triggered: {body: {effect: {May: {Move: [This, Hand]}}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event, zone: Graveyard}}
---
name: "Squee, the Immortal"
layout: Normal
color_identity: R
faces:
  - name: "Squee, the Immortal"
    cost: "{1}{R}{R}"
    pt: [2, 1]
    types: "Legendary Creature — Goblin"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {PlayableBy: [You, {spells_only: true}]}}], condition: {Matches: [This, {Or: [{In: Graveyard}, {In: Exile}]}]}, scope: Everywhere}}
---
name: "Squelch"
layout: Normal
color_identity: U
faces:
  - name: "Squelch"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Counter: [{Target: 0}, null]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: ActivatedAbility}]}}
---
name: "Staggershock"
layout: Normal
color_identity: R
faces:
  - name: "Staggershock"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
      - {Keyword: {name: Rebound}}
---
name: "Stalking Tiger"
layout: Normal
color_identity: G
faces:
  - name: "Stalking Tiger"
    cost: "{3}{G}"
    pt: [3, 3]
    types: "Creature — Cat"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {MaxBlockers: 1}}], scope: Battlefield}}
---
name: "Stalwart Shield-Bearers"
layout: Normal
color_identity: W
faces:
  - name: "Stalwart Shield-Bearers"
    cost: "{1}{W}"
    pt: [0, 3]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Defender}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}, {Keyword: Defender}]}}, changes: [{Boost: [{N: 0}, {N: 2}]}], scope: Battlefield}}
---
name: "Stampeding Wildebeests"
layout: Normal
color_identity: G
faces:
  - name: "Stampeding Wildebeests"
    cost: "{2}{G}{G}"
    pt: [5, 4]
    types: "Creature — Antelope Beast"
    abilities:
      - {Keyword: {name: Trample}}
      - {Triggered: {body: {effect: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {Color: Green}, {ControlledBy: You}]}}}}, Hand]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Standing Troops"
layout: Normal
color_identity: W
faces:
  - name: "Standing Troops"
    cost: "{2}{W}"
    pt: [1, 4]
    types: "Creature — Human Soldier"
    abilities:
      - {Keyword: {name: Vigilance}}
---
name: "Standstill"
layout: Normal
color_identity: U
faces:
  - name: "Standstill"
    cost: "{1}{U}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Sacrifice: This}]}, {If: [{Done: 0}, {By: [{All: {And: [Player, {Not: {Is: {Event: Player}}}]}}, {Draw: {N: 3}}]}, Nothing]}]}}, on: [{player: Player, subject: Spell, verb: Casts}], per: Event}}
---
name: "Star Pupil"
layout: Normal
color_identity: W
faces:
  - name: "Star Pupil"
    cost: "{W}"
    pt: [0, 0]
    types: "Creature — Human Wizard"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 1}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {CopyCounters: [This, {Target: 0}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Starfield Mystic"
layout: Normal
color_identity: W
faces:
  - name: "Starfield Mystic"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Cleric Human"
    abilities:
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Type: Enchantment}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Enchantment}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Starnheim Unleashed"
layout: Normal
color_identity: W
faces:
  - name: "Starnheim Unleashed"
    cost: "{2}{W}{W}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {If: [{Compare: [{TimesPaid: {Keyword: Foretell}}, AtLeast, {N: 1}]}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}, {Keyword: {name: Vigilance}}], colors: W, pt: [4, 4], subtype_order: [Angel, Warrior], types: "Creature — Angel Warrior"}}, X, []]}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}, {Keyword: {name: Vigilance}}], colors: W, pt: [4, 4], subtype_order: [Angel, Warrior], types: "Creature — Angel Warrior"}}, {N: 1}, []]}]}}}
      - {Keyword: {costs: [{Mana: "{X}{X}{W}"}], name: Foretell}}
---
name: "Starry-Eyed Skyrider"
layout: Normal
color_identity: W
faces:
  - name: "Starry-Eyed Skyrider"
    cost: "{2}{W}"
    pt: [1, 3]
    types: "Creature — Human Scout"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Flying}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, Token, {Status: Attacking}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Flying}}}], scope: Battlefield}}
---
name: "Start Your Engines"
layout: Normal
color_identity: R
faces:
  - name: "Start Your Engines"
    cost: "{3}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{All: {And: [{In: Battlefield}, {Type: Vehicle}, {ControlledBy: You}]}}, [{AddTypes: "Artifact Creature"}], EndOfTurn]}, {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 2}, {N: 0}]}], EndOfTurn]}]}}}
---
name: "Stasis"
layout: Normal
color_identity: U
faces:
  - name: "Stasis"
    cost: "{1}{U}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {player: Player, verb: {Begins: Untap}}, rewrites: [{Instead: Nothing}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [1, {MayPay: [{Mana: "{U}"}]}]}, {If: [{Not: {Done: 1}}, {Sacrifice: This}, Nothing]}]}}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Stasis Snare"
layout: Normal
color_identity: W
faces:
  - name: "Stasis Snare"
    cost: "{1}{W}{W}"
    types: Enchantment
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: {ExileFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Steam Vents"
layout: Normal
color_identity: UR
faces:
  - name: "Steam Vents"
    types: "Land — Island Mountain"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{MayPay: [[{Life: {N: 2}}], [], [{Enters: Tapped}]]}], scope: Battlefield}}
---
name: "Steel Golem"
layout: Normal
faces:
  - name: "Steel Golem"
    cost: "{3}"
    pt: [3, 4]
    types: "Artifact Creature — Golem"
    abilities:
      - {Static: {affects: You, changes: [{Rule: {CantCast: {And: [Spell, {Type: Creature}]}}}], scope: Battlefield}}
---
name: "Steel Hellkite"
layout: Normal
faces:
  - name: "Steel Hellkite"
    cost: "{6}"
    pt: [5, 5]
    types: "Artifact Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{2}"}]}}
      - {Activated: {body: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Not: {Type: Land}}, {ManaValue: [Equal, X]}, {Where: {Compare: [{TotalThisTurn: {other: {Is: {ControllerOf: Each}}, subject: {Is: This}, verb: {Damages: Combat}}}, AtLeast, {N: 1}]}}]}}}}, costs: [{Mana: "{X}"}], limits: [{TimesEachTurn: 1}]}}
---
name: "Steel Overseer"
layout: Normal
faces:
  - name: "Steel Overseer"
    cost: "{2}"
    pt: [1, 1]
    types: "Artifact Creature — Construct"
    abilities:
      - {Activated: {body: {effect: {PutCounters: [{All: {And: [{In: Battlefield}, {Type: Artifact}, {Type: Creature}, {ControlledBy: You}]}}, "+1/+1", {N: 1}]}}, costs: [Tap]}}
---
name: "Steelclad Serpent"
layout: Normal
color_identity: U
faces:
  - name: "Steelclad Serpent"
    cost: "{5}{U}"
    pt: [4, 5]
    types: "Artifact Creature — Serpent"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantAttack: Any}}], condition: {Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Artifact}, {Not: {Is: This}}, {ControlledBy: You}]}}}}, scope: Battlefield}}
---
name: "Steelclaw Lance"
layout: Normal
color_identity: BR
faces:
  - name: "Steelclaw Lance"
    cost: "{B}{R}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip, quality: {Type: Knight}}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip}}
---
name: "Steppe Lynx"
layout: Normal
color_identity: W
faces:
  - name: "Steppe Lynx"
    cost: "{W}"
    pt: [0, 1]
    types: "Creature — Cat"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Steward of Solidarity"
layout: Normal
color_identity: W
faces:
  - name: "Steward of Solidarity"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Human Warrior"
    abilities:
      - {Activated: {body: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Vigilance}}], colors: W, pt: [1, 1], types: "Creature — Warrior"}}, {N: 1}, []]}}, costs: [Tap, Exert]}}
---
name: "Stifle"
layout: Normal
color_identity: U
faces:
  - name: "Stifle"
    cost: "{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [ActivatedAbility, TriggeredAbility]}}]}}
---
name: "Stinkweed Imp"
layout: Normal
color_identity: B
faces:
  - name: "Stinkweed Imp"
    cost: "{2}{B}"
    pt: [1, 2]
    types: "Creature — Imp"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Destroy: {Event: Other}}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}]}, subject: {Is: This}, verb: {Damages: Combat}}], per: Event}}
      - {Keyword: {name: Dredge, number: {N: 5}}}
---
name: "Stitch Together"
layout: Normal
color_identity: B
faces:
  - name: "Stitch Together"
    cost: "{B}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {If: [{Compare: [{Count: {All: {And: [Card, {In: Graveyard}, {OwnedBy: You}]}}}, AtLeast, {N: 7}]}, {Move: [{Matching: [{All: {And: [{In: Graveyard}, {OwnedBy: You}]}}, {Is: {Target: 0}}]}, {Battlefield: []}]}, {Move: [{Target: 0}, Hand]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}}
---
name: "Stoke the Flames"
layout: Normal
color_identity: R
faces:
  - name: "Stoke the Flames"
    cost: "{2}{R}{R}"
    types: Instant
    abilities:
      - {Keyword: {name: Convoke}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 4}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Stolen Identity"
layout: Normal
color_identity: U
faces:
  - name: "Stolen Identity"
    cost: "{4}{U}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}}
      - {Keyword: {name: Cipher}}
---
name: "Stone Golem"
layout: Normal
faces:
  - name: "Stone Golem"
    cost: "{5}"
    pt: [4, 4]
    types: "Artifact Creature — Golem"
---
name: "Stone Rain"
layout: Normal
color_identity: R
faces:
  - name: "Stone Rain"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}}
---
name: "Stonecoil Serpent"
layout: Normal
faces:
  - name: "Stonecoil Serpent"
    cost: "{X}"
    pt: [0, 0]
    types: "Artifact Creature — Snake"
    abilities:
      - {Keyword: {name: Reach}}
      - {Keyword: {name: Trample}}
      - {Keyword: {name: Protection, quality: Multicolored}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", X]}}], scope: Battlefield}}
---
name: "Stoneforge Mystic"
layout: Normal
color_identity: W
faces:
  - name: "Stoneforge Mystic"
    cost: "{1}{W}"
    pt: [1, 2]
    types: "Creature — Artificer Kor"
    abilities:
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Equipment}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 1}}, {Move: [{Var: 1}, Hand]}, Shuffle]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Equipment}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: []}]}}}, costs: [{Mana: "{1}{W}"}, Tap]}}
---
name: "Stonehorn Dignitary"
layout: Normal
color_identity: W
faces:
  - name: "Stonehorn Dignitary"
    cost: "{3}{W}"
    pt: [1, 4]
    types: "Creature — Rhino Soldier"
    abilities:
      - {Triggered: {body: {effect: {By: [{Target: 0}, {Sequence: [{Bind: [0, {Select: Actor}]}, {Replace: [{on: {player: {Is: {Var: 0}}, verb: {Begins: BeginningOfCombat}}, rewrites: [{Instead: Nothing}], scope: Battlefield}, Once, Forever]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Storm Crow"
layout: Normal
color_identity: U
faces:
  - name: "Storm Crow"
    cost: "{1}{U}"
    pt: [1, 2]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
---
name: "Storm of Forms"
layout: Normal
color_identity: U
faces:
  - name: "Storm of Forms"
    cost: "{3}{U}"
    types: Instant
    abilities:
      - {Triggered: {body: {effect: {Copy: {of: This, targets: MayChange, times: {CounterKinds: {All: {And: [{In: Battlefield}, {ControlledBy: You}]}}}}}}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Spell: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}}
---
name: "Storm of Saruman"
layout: Normal
color_identity: U
faces:
  - name: "Storm of Saruman"
    cost: "{4}{U}{U}"
    types: Enchantment
    abilities:
      - {Keyword: {costs: [{Mana: "{3}"}], name: Ward}}
      - {Triggered: {body: {effect: {Copy: {except: [{RemoveTypes: Legendary}], of: {Event: Subject}, targets: MayChange, times: {N: 1}}}}, nth: 2, on: [{player: {Is: You}, subject: Spell, verb: Casts}], per: Event}}
---
name: "Storm Skreelix"
layout: Normal
color_identity: UR
faces:
  - name: "Storm Skreelix"
    cost: "{3}{U}{R}"
    pt: [2, 4]
    types: "Creature — Drake Horror"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: {All: Player}, changes: [{Rule: {SpellsCost: [{And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}, {ControlledBy: You}]}, {Less: ["{1}", {N: 1}]}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: 2}, {N: 0}]}], EndOfTurn]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
---
name: "Storm World"
layout: Normal
color_identity: R
faces:
  - name: "Storm World"
    cost: "{R}"
    types: "World Enchantment"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Event: Player}, {Sum: [{N: 4}, {Product: [{N: -1}, {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: {Event: Player}}]}}}]}]}]}}, on: [{player: Player, verb: {Begins: Upkeep}}], per: Event}}
---
name: "Storm-Kiln Artist"
layout: Normal
color_identity: R
faces:
  - name: "Storm-Kiln Artist"
    cost: "{3}{R}"
    pt: [2, 2]
    types: "Creature — Dwarf Shaman"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}]}}}, {N: 0}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Predefined: Treasure}, {N: 1}, []]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}, {player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Copies}], per: Event}}
---
name: "Stormbind"
layout: Normal
color_identity: RG
faces:
  - name: "Stormbind"
    cost: "{1}{R}{G}"
    types: Enchantment
    abilities:
      - {Activated: {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, costs: [{Mana: "{2}"}, {With: [Discard, {Chosen: {chooser: Random, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Stormscape Battlemage"
layout: Normal
color_identity: WUB
faces:
  - name: "Stormscape Battlemage"
    cost: "{2}{U}"
    pt: [2, 2]
    types: "Creature — Metathran Wizard"
    abilities:
      - {Keyword: {costs: [{Mana: "{W}"}], name: Kicker}}
      - {Keyword: {costs: [{Mana: "{2}{B}"}], name: Kicker}}
      - {Triggered: {body: {effect: {GainLife: {N: 3}}}, intervening: {Compare: [{TimesPaid: {KickerOf: "{W}"}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {DestroyWithoutRegeneration: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Color: Black}}]}}]}, intervening: {Compare: [{TimesPaid: {KickerOf: "{2}{B}"}}, AtLeast, {N: 1}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Strax, Sontaran Nurse"
layout: Normal
color_identity: RG
faces:
  - name: "Strax, Sontaran Nurse"
    cost: "{3}{R}{G}"
    pt: [5, 5]
    types: "Legendary Creature — Alien Cleric"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Keyword: {name: Trample}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Chosen: {chooser: Random, count: {Exactly: {N: 1}}, from: {All: Player}}}}]}, {If: [{Done: 0}, {Reflexive: {effect: {Fight: [This, {Target: 0}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {Var: 0}}, {Not: {Is: This}}]}}]}}, Nothing]}]}}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}]}]}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}]}, subject: {Is: This}, verb: {Damages: null}}], per: Event}}
---
name: "Stream of Life"
layout: Normal
color_identity: G
faces:
  - name: "Stream of Life"
    cost: "{X}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {By: [{Target: 0}, {GainLife: X}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Stridehangar Automaton"
layout: Normal
faces:
  - name: "Stridehangar Automaton"
    cost: "{3}"
    pt: [1, 4]
    types: "Artifact Creature — Construct"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Thopter}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], scope: Battlefield}}
      - {Replacement: {on: {player: {Is: You}, subject: {Type: Artifact}, verb: Creates}, rewrites: [{AddTokens: [{Described: {abilities: [{Keyword: {name: Flying}}], pt: [1, 1], types: "Artifact Creature — Thopter"}}, {N: 1}]}], scope: Battlefield}}
---
name: "Strionic Resonator"
layout: Normal
faces:
  - name: "Strionic Resonator"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Copy: {of: {Target: 0}, targets: MayChange, times: {N: 1}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [TriggeredAbility, {ControlledBy: You}]}}]}, costs: [{Mana: "{2}"}, Tap]}}
---
name: "Strip Mine"
layout: Normal
faces:
  - name: "Strip Mine"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Land}]}}]}, costs: [Tap, {With: [Sacrifice, This]}]}}
---
name: "Structural Collapse"
layout: Normal
color_identity: R
faces:
  - name: "Structural Collapse"
    cost: "{5}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{By: [{Target: 0}, {Sacrifice: {Union: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: Actor}]}}}}, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Actor}]}}}}]}}]}, {Damage: [This, {Target: 0}, {N: 2}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Struggle // Survive"
layout: Split
color_identity: RG
faces:
  - name: "Struggle"
    cost: "{2}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {Damage: [This, {Target: 0}, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
  - name: "Survive"
    cost: "{1}{G}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Aftermath}}
      - {Spell: {effect: {By: [{All: Player}, {Move: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: Actor}]}}, {Library: Shuffled}]}]}}}
---
name: "Student of Warfare"
layout: Leveler
color_identity: W
faces:
  - name: "Student of Warfare"
    cost: "{W}"
    pt: [1, 1]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {costs: [{Mana: "{W}"}], name: LevelUp}}
      - {Static: {affects: This, changes: [{SetPower: {N: 3}}, {SetToughness: {N: 3}}], condition: {And: [{Compare: [{Counters: [This, level]}, AtLeast, {N: 2}]}, {Compare: [{Counters: [This, level]}, AtMost, {N: 6}]}]}, scope: Battlefield}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: FirstStrike}}}], condition: {And: [{Compare: [{Counters: [This, level]}, AtLeast, {N: 2}]}, {Compare: [{Counters: [This, level]}, AtMost, {N: 6}]}]}, scope: Battlefield}}
      - {Static: {affects: This, changes: [{SetPower: {N: 4}}, {SetToughness: {N: 4}}], condition: {Compare: [{Counters: [This, level]}, AtLeast, {N: 7}]}, scope: Battlefield}}
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: DoubleStrike}}}], condition: {Compare: [{Counters: [This, level]}, AtLeast, {N: 7}]}, scope: Battlefield}}
---
name: "Sublime Epiphany"
layout: Normal
color_identity: U
faces:
  - name: "Sublime Epiphany"
    cost: "{4}{U}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {AtLeast: 1}, modes: [{body: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: Spell}]}}, {body: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [ActivatedAbility, TriggeredAbility]}}]}}, {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Not: {Type: Land}}]}}]}}, {body: {effect: {Create: [{CopyOf: [{Target: 0}, []]}, {N: 1}, []]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}}, {body: {effect: {By: [{Target: 0}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}], repeat: Distinct}}}
---
name: "Sublime Exhalation"
layout: Normal
color_identity: W
faces:
  - name: "Sublime Exhalation"
    cost: "{6}{W}"
    types: Sorcery
    abilities:
      - {Keyword: {name: Undaunted}}
      - {Spell: {effect: {Destroy: {All: {And: [{In: Battlefield}, {Type: Creature}]}}}}}
---
name: "Sudden Shock"
layout: Normal
color_identity: R
faces:
  - name: "Sudden Shock"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Keyword: {name: SplitSecond}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Sudden Spoiling"
layout: Normal
color_identity: B
faces:
  - name: "Sudden Spoiling"
    cost: "{1}{B}{B}"
    types: Instant
    abilities:
      - {Keyword: {name: SplitSecond}}
      - {Spell: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {Target: 0}}]}}, [LoseAllAbilities, {SetPower: {N: 0}}, {SetToughness: {N: 2}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Sulfur Falls"
layout: Normal
color_identity: UR
faces:
  - name: "Sulfur Falls"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Or: [{Exists: {All: {And: [{In: Battlefield}, {Type: Island}, {ControlledBy: You}]}}}, {Exists: {All: {And: [{In: Battlefield}, {Type: Mountain}, {ControlledBy: You}]}}}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}", "{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Sulfuric Vortex"
layout: Normal
color_identity: R
faces:
  - name: "Sulfuric Vortex"
    cost: "{1}{R}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Event: Player}, {N: 2}]}}, on: [{player: Player, verb: {Begins: Upkeep}}], per: Event}}
      - {Replacement: {on: {player: Player, verb: GainsLife}, rewrites: [{Instead: Nothing}], scope: Battlefield}}
---
name: "Summon: Choco/Mog"
layout: Normal
color_identity: W
faces:
  - name: "Summon: Choco/Mog"
    cost: "{2}{W}"
    pt: [3, 3]
    types: "Enchantment Creature — Saga Bird Moogle"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: {Chapter: 4}}], per: Event}}
---
name: "Summon: Ixion"
layout: Saga
color_identity: W
faces:
  - name: "Summon: Ixion"
    cost: "{2}{W}"
    pt: [3, 3]
    types: "Enchantment Creature — Saga Unicorn"
    abilities:
      - {Triggered: {body: {effect: {ExileFor: [{Target: 0}, {While: {Matches: [This, {And: [Present, {In: Battlefield}]}]}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{subject: {Is: This}, verb: {Chapter: 1}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, {GainLife: {N: 2}}]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Chapter: 2}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, {GainLife: {N: 2}}]}, targets: [{count: {UpTo: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Chapter: 3}}], per: Event}}
      - {Keyword: {name: FirstStrike}}
---
name: "Sun Clasp"
layout: Normal
color_identity: W
faces:
  - name: "Sun Clasp"
    cost: "{1}{W}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Static: {affects: Attached, changes: [{Boost: [{N: 1}, {N: 3}]}], scope: Battlefield}}
      - {Activated: {body: {effect: {Move: [Attached, Hand]}}, costs: [{Mana: "{W}"}]}}
---
name: "Sun's Bounty"
layout: Normal
color_identity: W
faces:
  - name: "Sun's Bounty"
    cost: "{1}{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {GainLife: {N: 4}}}}
      - {Keyword: {costs: [{Mana: "{1}{W}"}], name: Recover}}
---
name: "Sun-Dappled Celebrant"
layout: Normal
color_identity: W
faces:
  - name: "Sun-Dappled Celebrant"
    cost: "{4}{W}{W}"
    pt: [5, 6]
    types: "Creature — Cleric Treefolk"
    abilities:
      - {Keyword: {name: Convoke}}
      - {Keyword: {name: Vigilance}}
---
name: "Sunbeam Spellbomb"
layout: Normal
color_identity: W
faces:
  - name: "Sunbeam Spellbomb"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {GainLife: {N: 5}}}, costs: [{Mana: "{W}"}, {With: [Sacrifice, This]}]}}
      - {Activated: {body: {effect: {Draw: {N: 1}}}, costs: [{Mana: "{1}"}, {With: [Sacrifice, This]}]}}
---
name: "Sunbird's Invocation"
layout: Normal
color_identity: R
faces:
  - name: "Sunbird's Invocation"
    cost: "{5}{R}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Measure: {ManaValue: {Event: Subject}}}]}, {Bind: [1, {Reveal: {Top: [You, {Var: 0}]}}]}, {MayCast: [{Matching: [{Matching: [{Var: 1}, Card]}, {And: [{ManaValue: [AtMost, {Var: 0}]}, {Not: {Type: Land}}]}]}, {Exactly: {N: 1}}, {instead: {}, spells_only: true}]}, {Move: [{Matching: [{Var: 1}, Present]}, {Library: BottomAtRandom}]}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {WasCast: Hand}, {OwnedBy: You}]}, verb: Casts}], per: Event}}
---
name: "Sundial of the Infinite"
layout: Normal
faces:
  - name: "Sundial of the Infinite"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: EndTurn}, costs: [{Mana: "{1}"}, Tap], limits: [{If: {TurnOf: You}}]}}
---
name: "Sunken Hollow"
layout: Normal
color_identity: UB
faces:
  - name: "Sunken Hollow"
    types: "Land — Island Swamp"
    abilities:
      - {Replacement: {condition: {Not: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {Type: Basic}, {ControlledBy: You}]}}}, AtLeast, {N: 2}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Sunpetal Grove"
layout: Normal
color_identity: WG
faces:
  - name: "Sunpetal Grove"
    types: Land
    abilities:
      - {Replacement: {condition: {Not: {Or: [{Exists: {All: {And: [{In: Battlefield}, {Type: Forest}, {ControlledBy: You}]}}}, {Exists: {All: {And: [{In: Battlefield}, {Type: Plains}, {ControlledBy: You}]}}}]}}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}", "{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Sunscorched Desert"
layout: Normal
faces:
  - name: "Sunscorched Desert"
    types: "Land — Desert"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {Target: 0}, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Type: Planeswalker}]}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Sunstar Chaplain"
layout: Normal
color_identity: W
faces:
  - name: "Sunstar Chaplain"
    cost: "{1}{W}"
    pt: [3, 2]
    types: "Creature — Cleric Human"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}]}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Tapped}, {ControlledBy: You}]}}}, AtLeast, {N: 2}]}, on: [{player: {Is: You}, verb: {Begins: End}}], per: Event}}
      - {Activated: {body: {effect: {Tap: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}, costs: [{Mana: "{2}"}, {RemoveCounters: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}}, "+1/+1", {N: 1}]}]}}
---
name: "Suntouched Myr"
layout: Normal
faces:
  - name: "Suntouched Myr"
    cost: "{3}"
    pt: [0, 0]
    types: "Artifact Creature — Myr"
    abilities:
      - {Keyword: {name: Sunburst}}
---
name: "Supernatural Stamina"
layout: Normal
color_identity: B
faces:
  - name: "Supernatural Stamina"
    cost: "{B}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 0}]}, {Gain: {Triggered: {body: {effect: {Move: [This, {Battlefield: [Tapped, UnderOwner]}]}}, on: [{subject: {Is: This}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Supply-Line Cranes"
layout: Normal
color_identity: W
faces:
  - name: "Supply-Line Cranes"
    cost: "{3}{W}{W}"
    pt: [2, 4]
    types: "Creature — Bird"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Suppression Field"
layout: Normal
color_identity: W
faces:
  - name: "Suppression Field"
    cost: "{1}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: Any}, changes: [{Rule: {AbilitiesCost: [NotMana, {N: 2}]}}], scope: Battlefield}}
---
name: "Suq'Ata Lancer"
layout: Normal
color_identity: R
faces:
  - name: "Suq'Ata Lancer"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Haste}}
      - {Keyword: {name: Flanking}}
---
name: "Surging Flame"
layout: Normal
color_identity: R
faces:
  - name: "Surging Flame"
    cost: "{1}{R}"
    types: Instant
    abilities:
      - {Keyword: {name: Ripple, number: {N: 4}}}
      - {Spell: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}
---
name: "Surprise Deployment"
layout: Normal
color_identity: W
faces:
  - name: "Surprise Deployment"
    cost: "{3}{W}"
    types: Instant
    abilities:
      - {CastOnly: {During: [BeginningOfCombat, EndOfCombat]}}
      - {Spell: {effect: {Sequence: [{May: {Bind: [1, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Creature}, {Not: {Color: White}}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: []}]}]}}, {Later: [{body: {effect: {Move: [{Var: 1}, Hand]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}}}
---
name: "Surrounded by Orcs"
layout: Normal
color_identity: U
faces:
  - name: "Surrounded by Orcs"
    cost: "{3}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{If: [{Not: {Exists: {All: {And: [{In: Battlefield}, {Type: Army}, {Type: Creature}, {ControlledBy: Actor}]}}}}, {Create: [{Described: {colors: B, pt: [0, 0], types: "Creature — Army Orc"}}, {N: 1}, []]}, Nothing]}, {Bind: [0, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Army}, {Type: Creature}, {ControlledBy: Actor}]}}}}}]}, {PutCounters: [{Var: 0}, "+1/+1", {N: 3}]}, {If: [{Matches: [{Var: 0}, {Not: {Type: Orc}}]}, {Apply: [{Var: 0}, [{AddTypes: Orc}], Forever]}, Nothing]}, {By: [{Target: 0}, {Mill: {Power: {Var: 0}}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}
---
name: "Sutured Ghoul"
layout: Normal
color_identity: B
faces:
  - name: "Sutured Ghoul"
    cost: "{4}{B}{B}{B}"
    pt: [0, 0]
    types: "Creature — Zombie"
    abilities:
      - {Keyword: {name: Trample}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Move: [{Chosen: {chooser: Actor, count: {AtLeast: 0}, from: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}, {Exile: []}]}}], scope: Battlefield}}
      - {Static: {affects: This, changes: [{SetPower: {Power: ExiledWithThis}}, {SetToughness: {Toughness: ExiledWithThis}}], scope: Defining}}
---
name: "Svogthos, the Restless Tomb"
layout: Normal
color_identity: BG
faces:
  - name: "Svogthos, the Restless Tomb"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [This, [{AddTypes: "Creature — Plant Zombie"}, {SetColors: BG}, {Gain: {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}, {SetToughness: {Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}}], scope: Battlefield}}}], EndOfTurn]}}, costs: [{Mana: "{3}{B}{G}"}]}}
---
name: "Swamp"
layout: Normal
color_identity: B
faces:
  - name: "Swamp"
    types: "Basic Land — Swamp"
---
name: "Swans of Bryn Argoll"
layout: Normal
color_identity: WU
faces:
  - name: "Swans of Bryn Argoll"
    cost: "{2}{W/U}{W/U}"
    pt: [4, 3]
    types: "Creature — Bird Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {other: {Is: This}, verb: {Damages: null}}, rewrites: [{Prevent: null}, {Also: {By: [You, {By: [{ControllerOf: {Event: Subject}}, {Draw: Event}]}]}}], scope: Battlefield}}
---
name: "Swarm of Bloodflies"
layout: Normal
color_identity: B
faces:
  - name: "Swarm of Bloodflies"
    cost: "{4}{B}"
    pt: [0, 0]
    types: "Creature — Insect"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 2}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {PutCounters: [This, "+1/+1", {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Sway of Illusion"
layout: Normal
color_identity: U
faces:
  - name: "Sway of Illusion"
    cost: "{1}{U}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Choose: {Color: AnyColor}}, {Apply: [{Target: 0}, [SetChosenColor], EndOfTurn]}, {Draw: {N: 1}}]}, targets: [{count: {AtLeast: 0}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Sweep the Skies"
layout: Normal
color_identity: U
faces:
  - name: "Sweep the Skies"
    cost: "{X}{U}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], pt: [1, 1], types: "Artifact Creature — Thopter"}}, {ColorsSpent: This}, []]}}}
---
name: "Swerve"
layout: Normal
color_identity: UR
faces:
  - name: "Swerve"
    cost: "{U}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: {ChangeTarget: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, SingleTarget]}}]}}
---
name: "Swiftfoot Boots"
layout: Normal
faces:
  - name: "Swiftfoot Boots"
    cost: "{2}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Keyword: {name: Hexproof}}}, {Gain: {Keyword: {name: Haste}}}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{1}"}], name: Equip}}
---
name: "Swiftwater Cliffs"
layout: Normal
color_identity: UR
faces:
  - name: "Swiftwater Cliffs"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {GainLife: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{U}", "{R}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Switcheroo"
layout: Normal
color_identity: U
faces:
  - name: "Switcheroo"
    cost: "{4}{U}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {ExchangeControl: [{Target: 0}, {Target: 0}]}, targets: [{count: {Exactly: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Sword of Feast and Famine"
layout: Normal
faces:
  - name: "Sword of Feast and Famine"
    cost: "{3}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Protection, quality: {Color: Black}}}}, {Gain: {Keyword: {name: Protection, quality: {Color: Green}}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Other}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, {Untap: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}]}}, on: [{other: Player, subject: {Is: Attached}, verb: {Damages: Combat}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Sword of Fire and Ice"
layout: Normal
faces:
  - name: "Sword of Fire and Ice"
    cost: "{3}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Protection, quality: {Color: Red}}}}, {Gain: {Keyword: {name: Protection, quality: {Color: Blue}}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Damage: [This, {Target: 0}, {N: 2}]}, {Draw: {N: 1}}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}, on: [{other: Player, subject: {Is: Attached}, verb: {Damages: Combat}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Sword of Hearth and Home"
layout: Normal
faces:
  - name: "Sword of Hearth and Home"
    cost: "{3}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Protection, quality: {Color: Green}}}}, {Gain: {Keyword: {name: Protection, quality: {Color: White}}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Union: [{Target: 0}, {Var: 1}]}, {Battlefield: [{Under: You}]}]}, Shuffle]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {OwnedBy: You}]}}]}, on: [{other: Player, subject: {Is: Attached}, verb: {Damages: Combat}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Sword of the Paruns"
layout: Normal
faces:
  - name: "Sword of the Paruns"
    cost: "{4}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Status: Tapped}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 0}]}], condition: {Matches: [Attached, {Status: Tapped}]}, scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Status: Tapped}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 0}, {N: 2}]}], condition: {Matches: [Attached, {Not: {Status: Tapped}}]}, scope: Battlefield}}
      - {Activated: {body: {effect: {May: {OneOf: [[tap, {Tap: Attached}], [untap, {Untap: Attached}]]}}}, costs: [{Mana: "{3}"}]}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip}}
---
name: "Sword of Truth and Justice"
layout: Normal
faces:
  - name: "Sword of Truth and Justice"
    cost: "{3}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 2}, {N: 2}]}, {Gain: {Keyword: {name: Protection, quality: {Color: White}}}}, {Gain: {Keyword: {name: Protection, quality: {Color: Blue}}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}}, "+1/+1", {N: 1}]}, Proliferate]}}, on: [{other: Player, subject: {Is: Attached}, verb: {Damages: Combat}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{2}"}], name: Equip}}
---
name: "Swords to Plowshares"
layout: Normal
color_identity: W
faces:
  - name: "Swords to Plowshares"
    cost: "{W}"
    types: Instant
    abilities:
      - {Spell: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {By: [{ControllerOf: {Target: 0}}, {GainLife: {Power: {Target: 0}}}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Sylvan Yeti"
layout: Normal
color_identity: G
faces:
  - name: "Sylvan Yeti"
    cost: "{2}{G}{G}"
    pt: [0, 4]
    types: "Creature — Yeti"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}}], scope: Defining}}
---
name: "Symbiosis"
layout: Normal
color_identity: G
faces:
  - name: "Symbiosis"
    cost: "{1}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 2}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
---
name: "Syndicate Enforcer"
layout: Normal
color_identity: B
faces:
  - name: "Syndicate Enforcer"
    cost: "{3}{B}"
    pt: [3, 2]
    types: "Creature — Human Rogue"
    abilities:
      - {Keyword: {name: Extort}}
---
name: "Syr Konrad, the Grim"
layout: Normal
color_identity: B
faces:
  - name: "Syr Konrad, the Grim"
    cost: "{3}{B}{B}"
    pt: [5, 4]
    types: "Legendary Creature — Human Knight"
    abilities:
      - {Triggered: {body: {effect: {Damage: [This, {All: Opponent}, {N: 1}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}, {subject: {And: [Card, {Type: Creature}]}, verb: {Moves: {from: Library, to: Graveyard}}}, {subject: {And: [Card, {Type: Creature}]}, verb: {Moves: {from: Hand, to: Graveyard}}}, {subject: {And: [Card, {Type: Creature}]}, verb: {Moves: {from: Stack, to: Graveyard}}}, {subject: {And: [Card, {Type: Creature}]}, verb: {Moves: {from: Exile, to: Graveyard}}}, {subject: {And: [Card, {Type: Creature}]}, verb: {Moves: {from: Command, to: Graveyard}}}, {subject: {And: [{OwnedBy: You}, Card, {Type: Creature}]}, verb: {Moves: {from: Graveyard}}}], per: Event}}
      - {Activated: {body: {effect: {By: [{All: Player}, {Mill: {N: 1}}]}}, costs: [{Mana: "{1}{B}"}]}}
---
name: "Systems Override"
layout: Normal
color_identity: R
faces:
  - name: "Systems Override"
    cost: "{2}{R}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{Apply: [{Target: 0}, [{Control: Actor}], EndOfTurn]}, {Untap: {Target: 0}}, {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}], EndOfTurn]}, {If: [{Matches: [{Target: 0}, {Type: Spacecraft}]}, {Sequence: [{Bind: [2, {PutCounters: [{Target: 0}, charge, {N: 10}]}]}, {If: [{Done: 2}, {Later: [{body: {effect: {RemoveCounters: [{Target: 0}, charge, {N: 10}]}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}, Nothing]}]}, Nothing]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}]}]}}]}}
---
name: "Sythis, Harvest's Hand"
layout: Normal
color_identity: WG
faces:
  - name: "Sythis, Harvest's Hand"
    cost: "{W}{G}"
    pt: [1, 2]
    types: "Legendary Enchantment Creature — Nymph"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{GainLife: {N: 1}}, {Draw: {N: 1}}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Type: Enchantment}]}, verb: Casts}], per: Event}}
