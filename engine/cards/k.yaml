---
name: "Kaalia of the Vast"
layout: Normal
color_identity: WBR
faces:
  - name: "Kaalia of the Vast"
    cost: "{1}{W}{B}{R}"
    pt: [2, 2]
    types: "Legendary Creature — Cleric Human"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {May: {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Or: [{And: [{Type: Angel}, {Type: Creature}]}, {And: [{Type: Demon}, {Type: Creature}]}, {And: [{Type: Dragon}, {Type: Creature}]}]}, {In: Hand}, {OwnedBy: You}]}}}}, {Battlefield: [Tapped, Attacking, {AttackingAs: {Event: Subject}}]}]}}}, on: [{other: Opponent, subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Kabira Crossroads"
layout: Normal
color_identity: W
faces:
  - name: "Kabira Crossroads"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Triggered: {body: {effect: {GainLife: {N: 2}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Kabira Vindicator"
layout: Leveler
color_identity: W
faces:
  - name: "Kabira Vindicator"
    cost: "{3}{W}"
    pt: [2, 4]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{W}"}], name: LevelUp}}
      - {Static: {affects: This, changes: [{SetPower: {N: 3}}, {SetToughness: {N: 6}}], condition: {And: [{Compare: [{Counters: [This, level]}, AtLeast, {N: 2}]}, {Compare: [{Counters: [This, level]}, AtMost, {N: 4}]}]}, scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 1}, {N: 1}]}], condition: {And: [{Compare: [{Counters: [This, level]}, AtLeast, {N: 2}]}, {Compare: [{Counters: [This, level]}, AtMost, {N: 4}]}]}, scope: Battlefield}}
      - {Static: {affects: This, changes: [{SetPower: {N: 4}}, {SetToughness: {N: 8}}], condition: {Compare: [{Counters: [This, level]}, AtLeast, {N: 5}]}, scope: Battlefield}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{N: 2}, {N: 2}]}], condition: {Compare: [{Counters: [This, level]}, AtLeast, {N: 5}]}, scope: Battlefield}}
---
name: "Kalemne's Captain"
layout: Normal
color_identity: W
faces:
  - name: "Kalemne's Captain"
    cost: "{3}{W}{W}"
    pt: [5, 5]
    types: "Creature — Giant Soldier"
    abilities:
      - {Keyword: {name: Vigilance}}
      - {Activated: {body: {effect: {If: [{Matches: [This, {And: [Present, {Not: {Status: Monstrous}}]}]}, {Perform: [Monstrosity, This, {Sequence: [{PutCounters: [This, "+1/+1", {N: 3}]}, {Becomes: [This, Monstrous]}]}]}, Nothing]}}, costs: [{Mana: "{5}{W}{W}"}]}}
      - {Triggered: {body: {effect: {Move: [{All: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}, {Exile: []}]}}, on: [{subject: {Is: This}, verb: {Performs: Monstrosity}}], per: Event}}
---
name: "Kalitas, Traitor of Ghet"
layout: Normal
color_identity: B
faces:
  - name: "Kalitas, Traitor of Ghet"
    cost: "{2}{B}{B}"
    pt: [3, 4]
    types: "Legendary Creature — Vampire Warrior"
    abilities:
      - {Keyword: {name: Lifelink}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: Token}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}, rewrites: [{GoesTo: {Exile: []}}, {Also: {By: [You, {Create: [{Described: {colors: B, pt: [2, 2], types: "Creature — Zombie"}}, {N: 1}, []]}]}}], scope: Battlefield}}
      - {Activated: {body: {effect: {PutCounters: [This, "+1/+1", {N: 2}]}}, costs: [{Mana: "{2}{B}"}, {With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Or: [{Type: Vampire}, {Type: Zombie}]}, {Not: {Is: This}}]}}}}]}]}}
---
name: "Kalonian Hydra"
layout: Normal
color_identity: G
faces:
  - name: "Kalonian Hydra"
    cost: "{3}{G}{G}"
    pt: [0, 0]
    types: "Creature — Hydra"
    abilities:
      - {Keyword: {name: Trample}}
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 4}]}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {ForEach: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {PutCounters: [Each, "+1/+1", {Counters: [Each, "+1/+1"]}]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Kalonian Tusker"
layout: Normal
color_identity: G
faces:
  - name: "Kalonian Tusker"
    cost: "{G}{G}"
    pt: [3, 3]
    types: "Creature — Beast"
---
name: "Kalonian Twingrove"
layout: Normal
color_identity: G
faces:
  - name: "Kalonian Twingrove"
    cost: "{5}{G}"
    pt: [0, 0]
    types: "Creature — Treefolk Warrior"
    abilities:
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Forest}, {ControlledBy: You}]}}}}, {SetToughness: {Count: {All: {And: [{In: Battlefield}, {Type: Forest}, {ControlledBy: You}]}}}}], scope: Defining}}
      - {Triggered: {body: {effect: {Create: [{Described: {abilities: [{Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{In: Battlefield}, {Type: Forest}, {ControlledBy: You}]}}}}, {SetToughness: {Count: {All: {And: [{In: Battlefield}, {Type: Forest}, {ControlledBy: You}]}}}}], scope: Defining}}], colors: G, pt: [0, 0], subtype_order: [Treefolk, Warrior], types: "Creature — Treefolk Warrior"}}, {N: 1}, []]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Kambal, Consul of Allocation"
layout: Normal
color_identity: WB
faces:
  - name: "Kambal, Consul of Allocation"
    cost: "{1}{W}{B}"
    pt: [2, 3]
    types: "Legendary Creature — Advisor Human"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {LoseLife: {N: 2}}]}, {GainLife: {N: 2}}]}}, on: [{player: Opponent, subject: {And: [Spell, {Not: {Type: Creature}}]}, verb: Casts}], per: Event}}
---
name: "Kami of Empty Graves"
layout: Normal
color_identity: B
faces:
  - name: "Kami of Empty Graves"
    cost: "{3}{B}"
    pt: [4, 1]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Soulshift, number: {N: 3}}}
---
name: "Kami of Old Stone"
layout: Normal
color_identity: W
faces:
  - name: "Kami of Old Stone"
    cost: "{3}{W}"
    pt: [1, 7]
    types: "Creature — Spirit"
---
name: "Kami of the Crescent Moon"
layout: Normal
color_identity: U
faces:
  - name: "Kami of the Crescent Moon"
    cost: "{U}{U}"
    pt: [1, 3]
    types: "Legendary Creature — Spirit"
    abilities:
      - {Triggered: {body: {effect: {By: [{Event: Player}, {Draw: {N: 1}}]}}, on: [{player: Player, verb: {Begins: Draw}}], per: Event}}
---
name: "Kami of the Honored Dead"
layout: Normal
color_identity: W
faces:
  - name: "Kami of the Honored Dead"
    cost: "{5}{W}{W}"
    pt: [3, 5]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {GainLife: Event}}, on: [{other: {Is: This}, verb: {Damages: null}}], per: Other}}
      - {Keyword: {name: Soulshift, number: {N: 6}}}
---
name: "Kami of the Waning Moon"
layout: Normal
color_identity: B
faces:
  - name: "Kami of the Waning Moon"
    cost: "{2}{B}"
    pt: [1, 1]
    types: "Creature — Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Fear}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Spirit}, {Type: Arcane}]}]}, verb: Casts}], per: Event}}
---
name: "Kapow!"
layout: Normal
color_identity: G
faces:
  - name: "Kapow!"
    cost: "{2}{G}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {Sequence: [{PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}, {Fight: [{Target: 0}, {Target: 1}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}}
---
name: "Kappa Cannoneer"
layout: Normal
color_identity: U
faces:
  - name: "Kappa Cannoneer"
    cost: "{5}{U}"
    pt: [4, 4]
    types: "Artifact Creature — Turtle Warrior"
    abilities:
      - {Keyword: {name: Improvise}}
      - {Keyword: {costs: [{Mana: "{4}"}], name: Ward}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {Apply: [This, [{Rule: {CantBeBlockedBy: Any}}], EndOfTurn]}]}}, on: [{subject: {Or: [{Is: This}, {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: You}, {Not: {Is: This}}]}]}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Karador, Ghost Chieftain"
layout: Normal
color_identity: WBG
faces:
  - name: "Karador, Ghost Chieftain"
    cost: "{5}{W}{B}{G}"
    pt: [3, 4]
    types: "Legendary Creature — Centaur Spirit"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {OwnCost: {Less: ["{1}", {Count: {All: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}}]}}}], scope: Everywhere}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}, {once_each_turn: true, spells_only: true}]}}], condition: {TurnOf: You}, scope: Battlefield}}
---
name: "Karakas"
layout: Normal
color_identity: W
faces:
  - name: "Karakas"
    types: "Legendary Land"
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{W}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Type: Legendary}]}}]}, costs: [Tap]}}
---
name: "Kardur, Doomscourge"
layout: Normal
color_identity: BR
faces:
  - name: "Kardur, Doomscourge"
    cost: "{2}{B}{R}"
    pt: [4, 3]
    types: "Legendary Creature — Berserker Demon"
    abilities:
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}, [{Rule: {MustAttack: Any}}, {Rule: {MustAttack: {And: [Player, {Not: {Is: You}}]}}}], YourNextTurn]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{All: Opponent}, {LoseLife: {N: 1}}]}, {GainLife: {N: 1}}]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {Status: Attacking}]}, verb: {Moves: {from: Battlefield, to: Graveyard}}}], per: Event}}
---
name: "Karmic Guide"
layout: Normal
color_identity: W
faces:
  - name: "Karmic Guide"
    cost: "{3}{W}{W}"
    pt: [2, 2]
    types: "Creature — Angel Spirit"
    abilities:
      - {Keyword: {name: Flying}}
      - {Keyword: {name: Protection, quality: {Color: Black}}}
      - {Keyword: {costs: [{Mana: "{3}{W}{W}"}], name: Echo}}
      - {Triggered: {body: {effect: {Move: [{Target: 0}, {Battlefield: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Karmic Justice"
layout: Normal
color_identity: W
faces:
  - name: "Karmic Justice"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Triggered: {body: {effect: {May: {Destroy: {Target: 0}}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {ControlledBy: Causer}]}}]}, on: [{subject: {And: [{In: Battlefield}, {Not: {Type: Creature}}, {ControlledBy: You}]}, verb: Destroys}], per: Event, provided: {Matches: [Causer, Opponent]}}}
---
name: "Karn's Bastion"
layout: Normal
faces:
  - name: "Karn's Bastion"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: Proliferate}, costs: [{Mana: "{4}"}, Tap]}}
---
name: "Karn, Silver Golem"
layout: Normal
faces:
  - name: "Karn, Silver Golem"
    cost: "{5}"
    pt: [4, 4]
    types: "Legendary Artifact Creature — Golem"
    abilities:
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: -4}, {N: 4}]}], EndOfTurn]}}, on: [{subject: {Is: This}, verb: Blocks}], per: Subject}}
      - {Triggered: {body: {effect: {Apply: [This, [{Boost: [{N: -4}, {N: 4}]}], EndOfTurn]}}, on: [{other: {Is: This}, verb: Blocks}], per: Other}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{AddTypes: "Artifact Creature"}, {SetPower: {ManaValue: {Target: 0}}}, {SetToughness: {ManaValue: {Target: 0}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}, {Not: {Type: Creature}}]}}]}, costs: [{Mana: "{1}"}]}}
---
name: "Karn, the Great Creator"
layout: Normal
faces:
  - name: "Karn, the Great Creator"
    cost: "{4}"
    loyalty: 5
    types: "Legendary Planeswalker — Karn"
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Artifact}, {ControlledBy: {All: Opponent}}]}}, changes: [{Rule: {CantActivate: null}}], scope: Battlefield}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{AddTypes: "Artifact Creature"}, {SetPower: {ManaValue: {Target: 0}}}, {SetToughness: {ManaValue: {Target: 0}}}], YourNextTurn]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}, {Not: {Type: Creature}}]}}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Sequence: [{May: {Bind: [3, {OneOf: [[reveal, {Reveal: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Artifact}, {OwnedBy: You}, {In: Outside}]}}}}}], [choose, {Bind: [2, {Select: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {Type: Artifact}, {Not: {Status: FaceDown}}, {OwnedBy: You}, {In: Exile}]}}}}}]}]]}]}}, {Move: [{Var: 3}, Hand]}]}}, costs: [{Loyalty: {N: -2}}]}}
---
name: "Karplusan Forest"
layout: Normal
color_identity: RG
faces:
  - name: "Karplusan Forest"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{AddMana: {mana: {Listed: ["{R}", "{G}"]}, times: {N: 1}}}, {Damage: [This, You, {N: 1}]}]}}, costs: [Tap]}}
---
name: "Karplusan Strider"
layout: Normal
color_identity: G
faces:
  - name: "Karplusan Strider"
    cost: "{3}{G}"
    pt: [3, 4]
    types: "Creature — Yeti"
    abilities:
      - {Static: {affects: This, changes: [{Rule: {CantBeTargetedBy: {And: [Spell, {Or: [{Color: Blue}, {Color: Black}]}]}}}], scope: Battlefield}}
---
name: "Kavu Titan"
layout: Normal
color_identity: G
faces:
  - name: "Kavu Titan"
    cost: "{1}{G}"
    pt: [2, 2]
    types: "Creature — Kavu"
    abilities:
      - {Keyword: {costs: [{Mana: "{2}{G}"}], name: Kicker}}
      - {Replacement: {condition: {Compare: [{TimesPaid: {Keyword: Kicker}}, AtLeast, {N: 1}]}, on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: {Counters: ["+1/+1", {N: 3}]}}, {Enters: {With: [{Gain: {Keyword: {name: Trample}}}]}}], scope: Battlefield}}
---
name: "Kaya, Geist Hunter"
layout: Normal
color_identity: WB
faces:
  - name: "Kaya, Geist Hunter"
    cost: "{1}{W}{B}"
    loyalty: 3
    types: "Legendary Planeswalker — Kaya"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Gain: {Keyword: {name: Deathtouch}}}], EndOfTurn]}, {PutCounters: [{Target: 0}, "+1/+1", {N: 1}]}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, Token, {Type: Creature}, {ControlledBy: You}]}}]}, costs: [{Loyalty: {N: 1}}]}}
      - {Activated: {body: {effect: {Replace: [{on: {player: {Is: You}, verb: Creates}, rewrites: [{MultiplyTokens: 2}], scope: Battlefield}, Unlimited, EndOfTurn]}}, costs: [{Loyalty: {N: -2}}]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Move: [{All: {And: [Card, {In: Graveyard}]}}, {Exile: []}]}]}, {Create: [{Described: {abilities: [{Keyword: {name: Flying}}], colors: W, pt: [1, 1], types: "Creature — Spirit"}}, {Count: {Matching: [{Var: 0}, Card]}}, []]}]}}, costs: [{Loyalty: {N: -6}}]}}
---
name: "Kazuul, Tyrant of the Cliffs"
layout: Normal
color_identity: R
faces:
  - name: "Kazuul, Tyrant of the Cliffs"
    cost: "{3}{R}{R}"
    pt: [5, 4]
    types: "Legendary Creature — Ogre Warrior"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{By: [{ControllerOf: {Event: Subject}}, {Bind: [1, {MayPay: [{Mana: "{3}"}]}]}]}, {If: [{Not: {Done: 1}}, {Create: [{Described: {colors: R, pt: [3, 3], types: "Creature — Ogre"}}, {N: 1}, []]}, Nothing]}]}}, intervening: {Matches: [You, {Is: DefendingPlayer}]}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: Attacks}], per: Event}}
---
name: "Kediss, Emberclaw Familiar"
layout: Normal
color_identity: R
faces:
  - name: "Kediss, Emberclaw Familiar"
    cost: "{1}{R}"
    pt: [1, 1]
    types: "Legendary Creature — Elemental Lizard"
    abilities:
      - {Triggered: {body: {effect: {Damage: [{Event: Subject}, {All: {And: [Opponent, {Not: {Is: {Event: Other}}}]}}, Event]}}, on: [{other: Opponent, subject: {And: [{In: Battlefield}, Commander, {ControlledBy: You}]}, verb: {Damages: Combat}}], per: Event}}
      - {Keyword: {name: Partner}}
---
name: "Keeper of the Accord"
layout: Normal
color_identity: W
faces:
  - name: "Keeper of the Accord"
    cost: "{3}{W}"
    pt: [3, 4]
    types: "Creature — Human Soldier"
    abilities:
      - {Triggered: {body: {effect: {Create: [{Described: {colors: W, pt: [1, 1], types: "Creature — Soldier"}}, {N: 1}, []]}}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {Event: Player}}]}}}, Greater, {Count: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}}]}, on: [{player: Opponent, verb: {Begins: End}}], per: Event}}
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Plains}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 1}, {Battlefield: [Tapped]}]}, Shuffle]}}}, intervening: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: {Event: Player}}]}}}, Greater, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}]}, on: [{player: Opponent, verb: {Begins: End}}], per: Event}}
---
name: "Kellan, the Fae-Blooded // Birthright Boon"
layout: Adventure
color_identity: WR
faces:
  - name: "Kellan, the Fae-Blooded"
    cost: "{2}{R}"
    pt: [2, 2]
    types: "Legendary Creature — Faerie Human"
    abilities:
      - {Keyword: {name: DoubleStrike}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: This}}, {ControlledBy: You}]}}, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Or: [{Type: Aura}, {Type: Equipment}]}, {AttachedTo: This}]}}}, {N: 0}]}], scope: Battlefield}}
  - name: "Birthright Boon"
    cost: "{1}{W}"
    types: "Sorcery — Adventure"
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Or: [{Type: Aura}, {Type: Equipment}]}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}}
---
name: "Kenrith's Transformation"
layout: Normal
color_identity: G
faces:
  - name: "Kenrith's Transformation"
    cost: "{1}{G}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [LoseAllAbilities, {SetTypes: "Creature — Elk"}, {SetColors: G}, {SetPower: {N: 3}}, {SetToughness: {N: 3}}], scope: Battlefield}}
---
name: "Kess, Dissident Mage"
layout: Normal
color_identity: UBR
faces:
  - name: "Kess, Dissident Mage"
    cost: "{1}{U}{B}{R}"
    pt: [3, 4]
    types: "Legendary Creature — Human Wizard"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: You, changes: [{Rule: {MayPlay: [{And: [{Or: [{Type: Instant}, {Type: Sorcery}]}, {In: Graveyard}, {OwnedBy: You}]}, {once_each_turn: true, spells_only: true, then_exile: true}]}}], condition: {TurnOf: You}, scope: Battlefield}}
---
name: "Kessig Wolf Run"
layout: Normal
color_identity: RG
faces:
  - name: "Kessig Wolf Run"
    types: Land
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Boost: [X, {N: 0}]}, {Gain: {Keyword: {name: Trample}}}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [{Mana: "{X}{R}{G}"}, Tap]}}
---
name: "Key to the City"
layout: Normal
faces:
  - name: "Key to the City"
    cost: "{2}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Apply: [{Target: 0}, [{Rule: {CantBeBlockedBy: Any}}], EndOfTurn]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap, {With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {MayPay: [{Mana: "{2}"}]}]}, {If: [{Done: 0}, {Draw: {N: 1}}, Nothing]}]}}, on: [{subject: {Is: This}, verb: Untaps}], per: Event}}
---
name: "Keys to the House"
layout: Normal
faces:
  - name: "Keys to the House"
    cost: "{1}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Move: [{Var: 0}, Hand]}, Shuffle]}}, costs: [{Mana: "{1}"}, Tap, {With: [Sacrifice, This]}]}}
      - {Activated: {body: {effect: {LockOrUnlock: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Room}, {ControlledBy: You}]}}]}, costs: [{Mana: "{3}"}, Tap, {With: [Sacrifice, This]}], limits: [Sorcery]}}
---
name: "Khalni Ambush // Khalni Territory"
layout: ModalDfc
color_identity: G
faces:
  - name: "Khalni Ambush"
    cost: "{2}{G}"
    types: Instant
    abilities:
      - {Spell: {effect: {Fight: [{Target: 0}, {Target: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, {count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {ControlledBy: You}}]}}]}}
  - name: "Khalni Territory"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{G}"]}, times: {N: 1}}}}, costs: [Tap]}}
---
name: "Khenra Eternal"
layout: Normal
color_identity: B
faces:
  - name: "Khenra Eternal"
    cost: "{1}{B}"
    pt: [2, 2]
    types: "Creature — Jackal Warrior Zombie"
    abilities:
      - {Keyword: {name: Afflict, number: {N: 1}}}
---
name: "Kiki-Jiki, Mirror Breaker"
layout: Normal
color_identity: R
faces:
  - name: "Kiki-Jiki, Mirror Breaker"
    cost: "{2}{R}{R}{R}"
    pt: [2, 2]
    types: "Legendary Creature — Goblin Shaman"
    abilities:
      - {Keyword: {name: Haste}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Create: [{CopyOf: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}]]}, {N: 1}, []]}]}, {Later: [{body: {effect: {Sacrifice: {Var: 0}}}, on: [{verb: {Begins: End}}], per: Event}, Forever]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Type: Legendary}}, {ControlledBy: You}]}}]}, costs: [Tap]}}
---
name: "Killing Wave"
layout: Normal
color_identity: B
faces:
  - name: "Killing Wave"
    cost: "{X}{B}"
    types: Sorcery
    abilities:
      - {Spell: {effect: {ForEach: [{All: {And: [{In: Battlefield}, {Type: Creature}]}}, {Sequence: [{By: [{ControllerOf: Each}, {Bind: [1, {MayPay: [{Life: X}]}]}]}, {If: [{Not: {Done: 1}}, {By: [{ControllerOf: Each}, {Sacrifice: Each}]}, Nothing]}]}]}}}
---
name: "Kinbinding"
layout: Normal
color_identity: W
faces:
  - name: "Kinbinding"
    cost: "{3}{W}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Boost: [{TimesThisTurn: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}}, {TimesThisTurn: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {to: Battlefield}}}}]}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: WG, pt: [1, 1], types: "Creature — Kithkin"}}, {N: 1}, []]}}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Kindred Discovery"
layout: Normal
color_identity: U
faces:
  - name: "Kindred Discovery"
    cost: "{3}{U}{U}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{AsItEnters: {Choose: CreatureType}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Draw: {N: 1}}}, on: [{subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, ChosenType]}, verb: {Moves: {to: Battlefield}}}, {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, ChosenType]}, verb: Attacks}], per: Event}}
---
name: "Kinjalli's Sunwing"
layout: Normal
color_identity: W
faces:
  - name: "Kinjalli's Sunwing"
    cost: "{2}{W}"
    pt: [2, 3]
    types: "Creature — Dinosaur"
    abilities:
      - {Keyword: {name: Flying}}
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Kinnan, Bonder Prodigy"
layout: Normal
color_identity: UG
faces:
  - name: "Kinnan, Bonder Prodigy"
    cost: "{U}{G}"
    pt: [2, 2]
    types: "Legendary Creature — Druid Human"
    abilities:
      - {Triggered: {body: {effect: {AddMana: {mana: {AnyOne: Produced}, times: {N: 1}}}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Not: {Type: Land}}]}, verb: {TapsForMana: null}}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Select: {Top: [You, {N: 5}]}}]}, {May: {Bind: [2, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Matching: [{Var: 0}, Present]}, {And: [Card, {Type: Creature}, {Not: {Type: Human}}]}]}}}, {Battlefield: []}]}]}}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, {Library: BottomAtRandom}]}]}}, costs: [{Mana: "{5}{U}{G}"}]}}
---
name: "Kird Ape"
layout: Normal
color_identity: R
faces:
  - name: "Kird Ape"
    cost: "{R}"
    pt: [1, 1]
    types: "Creature — Ape"
    abilities:
      - {Static: {affects: This, changes: [{Boost: [{N: 1}, {N: 2}]}], condition: {Exists: {All: {And: [{In: Battlefield}, {Type: Forest}, {ControlledBy: You}]}}}, scope: Battlefield}}
---
name: "Kismet"
layout: Normal
color_identity: W
faces:
  - name: "Kismet"
    cost: "{3}{W}"
    types: Enchantment
    abilities:
      - {Replacement: {on: {subject: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Creature}, {Type: Land}]}, {ControlledBy: {All: Opponent}}]}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
---
name: "Kitchen Finks"
layout: Normal
color_identity: WG
faces:
  - name: "Kitchen Finks"
    cost: "{1}{G/W}{G/W}"
    pt: [3, 2]
    types: "Creature — Ouphe"
    abilities:
      - {Triggered: {body: {effect: {GainLife: {N: 2}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Keyword: {name: Persist}}
---
name: "Kite Shield"
layout: Normal
faces:
  - name: "Kite Shield"
    cost: "{0}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Boost: [{N: 0}, {N: 3}]}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip}}
---
name: "Kitesail Corsair"
layout: Normal
color_identity: U
faces:
  - name: "Kitesail Corsair"
    cost: "{1}{U}"
    pt: [2, 1]
    types: "Creature — Human Pirate"
    abilities:
      - {Static: {affects: This, changes: [{Gain: {Keyword: {name: Flying}}}], condition: {Matches: [This, {Status: Attacking}]}, scope: Battlefield}}
---
name: "Kitnap"
layout: Normal
color_identity: U
faces:
  - name: "Kitnap"
    cost: "{2}{U}{U}"
    types: "Enchantment — Aura"
    abilities:
      - {Keyword: {name: Gift, quality: {Named: card}}}
      - {Keyword: {name: Enchant, quality: {And: [{In: Battlefield}, {Type: Creature}]}}}
      - {Triggered: {body: {effect: {Sequence: [{Tap: Attached}, {If: [{Not: {Compare: [{TimesPaid: {Keyword: Gift}}, AtLeast, {N: 1}]}}, {PutCounters: [Attached, stun, {N: 3}]}, Nothing]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: Attached, changes: [{Control: You}], scope: Battlefield}}
---
name: "Kjeldoran Guard"
layout: Normal
color_identity: W
faces:
  - name: "Kjeldoran Guard"
    cost: "{1}{W}"
    pt: [1, 1]
    types: "Creature — Human Soldier"
    abilities:
      - {Activated: {body: {effect: {Sequence: [{Apply: [{Target: 0}, [{Boost: [{N: 1}, {N: 1}]}], EndOfTurn]}, {Whenever: [{body: {effect: {Sacrifice: This}}, on: [{subject: {Is: {Target: 0}}, verb: {Moves: {from: Battlefield}}}], per: Event}, EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}, costs: [Tap], limits: [{If: {During: [BeginningOfCombat, EndOfCombat]}}, {If: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {Type: Snow}, {ControlledBy: DefendingPlayer}]}}}, Equal, {N: 0}]}}]}}
---
name: "Klothys, God of Destiny"
layout: Normal
color_identity: RG
faces:
  - name: "Klothys, God of Destiny"
    cost: "{1}{R}{G}"
    pt: [4, 5]
    types: "Legendary Enchantment Creature — God"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Static: {affects: This, changes: [{RemoveTypes: Creature}], condition: {Compare: [{Devotion: RG}, Less, {N: 7}]}, scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Move: [{Target: 0}, {Exile: []}]}, {If: [{Matches: [{Target: 0}, {And: [Card, {Type: Land}]}]}, {AddMana: {mana: {Listed: ["{R}", "{G}"]}, times: {N: 1}}}, {Sequence: [{GainLife: {N: 2}}, {Damage: [This, {All: Opponent}, {N: 2}]}]}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {In: Graveyard}]}}]}, on: [{player: {Is: You}, verb: {Begins: FirstMain}}], per: Event}}
---
name: "Knacksaw Clique"
layout: Normal
color_identity: U
faces:
  - name: "Knacksaw Clique"
    cost: "{3}{U}"
    pt: [1, 4]
    types: "Creature — Faerie Rogue"
    abilities:
      - {Keyword: {name: Flying}}
      - {Activated: {body: {effect: {Sequence: [{By: [{Target: 0}, {Bind: [0, {Move: [{Top: [{Target: 0}, {N: 1}]}, {Exile: []}]}]}]}, {Apply: [{Var: 0}, [{Rule: {PlayableBy: [Actor, {}]}}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, costs: [{Mana: "{1}{U}"}, Untap]}}
---
name: "Knight of Autumn"
layout: Normal
color_identity: WG
faces:
  - name: "Knight of Autumn"
    cost: "{1}{W}{G}"
    pt: [2, 1]
    types: "Creature — Dryad Knight"
    abilities:
      - {Triggered: {body: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {PutCounters: [This, "+1/+1", {N: 2}]}}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}}, {body: {effect: {GainLife: {N: 4}}}}], repeat: Distinct}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Knight of Grace"
layout: Normal
color_identity: W
faces:
  - name: "Knight of Grace"
    cost: "{1}{W}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Hexproof, quality: {Color: Black}}}
      - {Static: {affects: This, changes: [{Boost: [{N: 1}, {N: 0}]}], condition: {Exists: {All: {And: [Player, {Where: {Exists: {All: {And: [{In: Battlefield}, {Color: Black}, {ControlledBy: Each}]}}}}]}}}, scope: Battlefield}}
---
name: "Knight of Malice"
layout: Normal
color_identity: B
faces:
  - name: "Knight of Malice"
    cost: "{1}{B}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Keyword: {name: Hexproof, quality: {Color: White}}}
      - {Static: {affects: This, changes: [{Boost: [{N: 1}, {N: 0}]}], condition: {Exists: {All: {And: [Player, {Where: {Exists: {All: {And: [{In: Battlefield}, {Color: White}, {ControlledBy: Each}]}}}}]}}}, scope: Battlefield}}
---
name: "Knight of the Pilgrim's Road"
layout: Normal
color_identity: W
faces:
  - name: "Knight of the Pilgrim's Road"
    cost: "{2}{W}"
    pt: [3, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: Renown, number: {N: 1}}}
---
name: "Knight of the White Orchid"
layout: Normal
color_identity: W
faces:
  - name: "Knight of the White Orchid"
    cost: "{W}{W}"
    pt: [2, 2]
    types: "Creature — Human Knight"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Triggered: {body: {effect: {May: {Sequence: [{Bind: [1, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Plains}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 1}, {Battlefield: []}]}, Shuffle]}}}, intervening: {Exists: {All: {And: [Opponent, {Where: {Compare: [{Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: Each}]}}}, Greater, {Count: {All: {And: [{In: Battlefield}, {Type: Land}, {ControlledBy: You}]}}}]}}]}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Knighthood"
layout: Normal
color_identity: W
faces:
  - name: "Knighthood"
    cost: "{2}{W}"
    types: Enchantment
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: FirstStrike}}}], scope: Battlefield}}
---
name: "Knowledge Pool"
layout: Normal
faces:
  - name: "Knowledge Pool"
    cost: "{6}"
    types: Artifact
    abilities:
      - {Triggered: {body: {effect: {By: [{All: Player}, {Move: [{Top: [Actor, {N: 3}]}, {Exile: []}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{By: [{Event: Player}, {Bind: [0, {Move: [{Event: Subject}, {Exile: []}]}]}]}, {If: [{Done: 0}, {By: [{Event: Player}, {MayCast: [{Matching: [{Matching: [ExiledWithThis, {And: [Card, {Not: {Is: {Event: Subject}}}]}]}, {Not: {Type: Land}}]}, {Exactly: {N: 1}}, {instead: {}, spells_only: true}]}]}, Nothing]}]}}, on: [{player: Player, subject: {And: [Spell, {WasCast: Hand}]}, verb: Casts}], per: Event}}
---
name: "Kobolds of Kher Keep"
layout: Normal
color_identity: R
faces:
  - name: "Kobolds of Kher Keep"
    colors: R
    cost: "{0}"
    pt: [0, 1]
    types: "Creature — Kobold"
---
name: "Kodama of the West Tree"
layout: Normal
color_identity: G
faces:
  - name: "Kodama of the West Tree"
    cost: "{2}{G}"
    pt: [3, 3]
    types: "Legendary Creature — Spirit"
    abilities:
      - {Keyword: {name: Reach}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Creature}, Modified, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Trample}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Move: [{Var: 0}, {Battlefield: [Tapped]}]}, Shuffle]}}, on: [{other: Player, subject: {And: [{In: Battlefield}, {Type: Creature}, Modified, {ControlledBy: You}]}, verb: {Damages: Combat}}], per: Event}}
---
name: "Kodama's Might"
layout: Normal
color_identity: G
faces:
  - name: "Kodama's Might"
    cost: "{G}"
    types: "Instant — Arcane"
    abilities:
      - {Spell: {effect: {Apply: [{Target: 0}, [{Boost: [{N: 2}, {N: 2}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}]}}]}}
      - {Keyword: {costs: [{Mana: "{G}"}], name: Splice, quality: {Type: Arcane}}}
---
name: "Kodama's Reach"
layout: Normal
color_identity: G
faces:
  - name: "Kodama's Reach"
    cost: "{2}{G}"
    types: "Sorcery — Arcane"
    abilities:
      - {Spell: {effect: {Sequence: [{Bind: [0, {Search: {count: {UpTo: {N: 2}}, filter: {And: [Card, {Type: Land}, {Type: Basic}]}, of: You, zones: [Library]}}]}, {Reveal: {Var: 0}}, {Bind: [2, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {Matching: [{Var: 0}, Present]}}}, {Battlefield: [Tapped]}]}]}, {Move: [{Matching: [{Var: 0}, {And: [Present, {Not: {Is: {Var: 2}}}]}]}, Hand]}, Shuffle]}}}
---
name: "Kogla, the Titan Ape"
layout: Normal
color_identity: G
faces:
  - name: "Kogla, the Titan Ape"
    cost: "{3}{G}{G}{G}"
    pt: [7, 6]
    types: "Legendary Creature — Ape"
    abilities:
      - {Triggered: {body: {effect: {Fight: [This, {Target: 0}]}, targets: [{count: {UpTo: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {Not: {ControlledBy: You}}]}}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Triggered: {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}, {ControlledBy: DefendingPlayer}]}}]}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Activated: {body: {effect: {Sequence: [{Move: [{Target: 0}, Hand]}, {Apply: [This, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Human}, {ControlledBy: You}]}}]}, costs: [{Mana: "{1}{G}"}]}}
---
name: "Kolaghan's Command"
layout: Normal
color_identity: BR
faces:
  - name: "Kolaghan's Command"
    cost: "{1}{B}{R}"
    types: Instant
    abilities:
      - {Spell: {effect: Nothing, modal: {count: {Exactly: {N: 2}}, modes: [{body: {effect: {Move: [{Target: 0}, Hand]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Creature}, {In: Graveyard}, {OwnedBy: You}]}}]}}, {body: {effect: {By: [{Target: 0}, {Discard: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: Actor}]}}}}}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}, {body: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Artifact}]}}]}}, {body: {effect: {Damage: [This, {Target: 0}, {N: 2}]}, targets: [{count: {Exactly: {N: 1}}, filter: {Or: [Player, {And: [{In: Battlefield}, {Or: [{Type: Creature}, {Type: Planeswalker}, {Type: Battle}]}]}]}}]}}], repeat: Distinct}}}
---
name: "Kolaghan, the Storm's Fury"
layout: Normal
color_identity: BR
faces:
  - name: "Kolaghan, the Storm's Fury"
    cost: "{3}{B}{R}"
    pt: [4, 5]
    types: "Legendary Creature — Dragon"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Apply: [{All: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}}, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, on: [{subject: {And: [{In: Battlefield}, {Type: Dragon}, {ControlledBy: You}]}, verb: Attacks}], per: Event}}
      - {Keyword: {costs: [{Mana: "{3}{B}{R}"}], name: Dash}}
---
name: "Koma, Cosmos Serpent"
layout: Normal
color_identity: UG
faces:
  - name: "Koma, Cosmos Serpent"
    cost: "{3}{U}{U}{G}{G}"
    pt: [6, 6]
    types: "Legendary Creature — Serpent"
    abilities:
      - {Static: {affects: This, changes: [{Rule: CantBeCountered}], scope: {In: Stack}}}
      - {Triggered: {body: {effect: {Create: [{Described: {colors: U, name: "Koma's Coil", pt: [3, 3], types: "Creature — Serpent"}}, {N: 1}, []]}}, on: [{verb: {Begins: Upkeep}}], per: Event}}
      - {Activated: {body: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {Sequence: [{Tap: {Target: 0}}, {Apply: [{Target: 0}, [{Rule: {CantActivate: null}}], EndOfTurn]}]}, targets: [{count: {Exactly: {N: 1}}, filter: {In: Battlefield}}]}}, {body: {effect: {Apply: [This, [{Gain: {Keyword: {name: Indestructible}}}], EndOfTurn]}}}], repeat: Distinct}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Serpent}, {Not: {Is: This}}]}}}}]}]}}
---
name: "Kor Blademaster"
layout: Normal
color_identity: W
faces:
  - name: "Kor Blademaster"
    cost: "{1}{W}"
    pt: [1, 1]
    types: "Creature — Kor Warrior"
    abilities:
      - {Keyword: {name: DoubleStrike}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Warrior}, {HasAttached: {Type: Equipment}}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: DoubleStrike}}}], scope: Battlefield}}
---
name: "Kor Firewalker"
layout: Normal
color_identity: W
faces:
  - name: "Kor Firewalker"
    cost: "{W}{W}"
    pt: [2, 2]
    types: "Creature — Kor Soldier"
    abilities:
      - {Keyword: {name: Protection, quality: {Color: Red}}}
      - {Triggered: {body: {effect: {May: {GainLife: {N: 1}}}}, on: [{player: Player, subject: {And: [Spell, {Color: Red}]}, verb: Casts}], per: Event}}
---
name: "Kormus Bell"
layout: Normal
faces:
  - name: "Kormus Bell"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Swamp}]}}, changes: [{AddTypes: Creature}, {SetColors: B}, {SetPower: {N: 1}}, {SetToughness: {N: 1}}], scope: Battlefield}}
---
name: "Korvold, Fae-Cursed King"
layout: Normal
color_identity: BRG
faces:
  - name: "Korvold, Fae-Cursed King"
    cost: "{2}{B}{R}{G}"
    pt: [4, 4]
    types: "Legendary Creature — Dragon Noble"
    abilities:
      - {Keyword: {name: Flying}}
      - {Triggered: {body: {effect: {Sacrifice: {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Not: {Is: This}}, {ControlledBy: Actor}]}}}}}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, {subject: {Is: This}, verb: Attacks}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {Draw: {N: 1}}]}}, on: [{player: {Is: You}, subject: {In: Battlefield}, verb: Sacrifices}], per: Event}}
---
name: "Kozilek, Butcher of Truth"
layout: Normal
faces:
  - name: "Kozilek, Butcher of Truth"
    cost: "{10}"
    pt: [12, 12]
    types: "Legendary Creature — Eldrazi"
    abilities:
      - {Triggered: {body: {effect: {Draw: {N: 4}}}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Keyword: {name: Annihilator, number: {N: 4}}}
      - {Triggered: {body: {effect: {By: [{OwnerOf: This}, {Move: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: {OwnerOf: This}}]}}, {Library: Shuffled}]}]}}, on: [{subject: {Is: This}, verb: {Moves: {to: Graveyard}}}], per: Event}}
---
name: "Kozilek, the Great Distortion"
layout: Normal
faces:
  - name: "Kozilek, the Great Distortion"
    cost: "{8}{C}{C}"
    pt: [12, 12]
    types: "Legendary Creature — Eldrazi"
    abilities:
      - {Triggered: {body: {effect: {Draw: {Sum: [{N: 7}, {Product: [{N: -1}, {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}]}]}}}, intervening: {Compare: [{Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}, Less, {N: 7}]}, on: [{player: {Is: You}, subject: {Is: This}, verb: Casts}], per: Event}}
      - {Keyword: {name: Menace}}
      - {Activated: {body: {effect: {Counter: [{Target: 0}, null]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [Spell, {ManaValue: [Equal, X]}]}}]}, costs: [{With: [Discard, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {ManaValue: [Equal, X]}, {In: Hand}, {OwnedBy: Actor}]}}}}]}]}}
---
name: "Krang, Master Mind"
layout: Normal
color_identity: U
faces:
  - name: "Krang, Master Mind"
    cost: "{6}{U}{U}"
    pt: [1, 4]
    types: "Legendary Artifact Creature — Utrom Warrior"
    abilities:
      - {Keyword: {name: Affinity, quality: {And: [{In: Battlefield}, {Type: Artifact}]}}}
      - {Triggered: {body: {effect: {Draw: {Sum: [{N: 4}, {Product: [{N: -1}, {Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}]}]}}}, intervening: {Compare: [{Count: {All: {And: [Card, {In: Hand}, {OwnedBy: You}]}}}, Less, {N: 4}]}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
      - {Static: {affects: This, changes: [{Boost: [{Count: {All: {And: [{In: Battlefield}, {Type: Artifact}, {Not: {Is: This}}, {ControlledBy: You}]}}}, {N: 0}]}], scope: Battlefield}}
---
name: "Krark, the Thumbless"
layout: Normal
color_identity: R
faces:
  - name: "Krark, the Thumbless"
    cost: "{1}{R}"
    pt: [2, 2]
    types: "Legendary Creature — Goblin Wizard"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{Bind: [0, FlipCoin]}, {If: [{Not: {Done: 0}}, {Move: [{Event: Subject}, Hand]}, Nothing]}, {If: [{Done: 0}, {Sequence: [{Bind: [2, {Copy: {of: {Event: Subject}, targets: Same, times: {N: 1}}}]}, {ChooseNewTargets: {Var: 2}}]}, Nothing]}]}}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Instant}, {Type: Sorcery}]}]}, verb: Casts}], per: Event}}
      - {Keyword: {name: Partner}}
---
name: "Krark-Clan Ironworks"
layout: Normal
faces:
  - name: "Krark-Clan Ironworks"
    cost: "{4}"
    types: Artifact
    abilities:
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}{C}"]}, times: {N: 1}}}}, costs: [{With: [Sacrifice, {Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [{In: Battlefield}, {Type: Artifact}]}}}}]}]}}
---
name: "Krenko, Mob Boss"
layout: Normal
color_identity: R
faces:
  - name: "Krenko, Mob Boss"
    cost: "{2}{R}{R}"
    pt: [3, 3]
    types: "Legendary Creature — Goblin Warrior"
    abilities:
      - {Activated: {body: {effect: {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Goblin"}}, {Count: {All: {And: [{In: Battlefield}, {Type: Goblin}, {ControlledBy: You}]}}}, []]}}, costs: [Tap]}}
---
name: "Krenko, Tin Street Kingpin"
layout: Normal
color_identity: R
faces:
  - name: "Krenko, Tin Street Kingpin"
    cost: "{2}{R}"
    pt: [1, 2]
    types: "Legendary Creature — Goblin"
    abilities:
      - {Triggered: {body: {effect: {Sequence: [{PutCounters: [This, "+1/+1", {N: 1}]}, {Create: [{Described: {colors: R, pt: [1, 1], types: "Creature — Goblin"}}, {Power: This}, []]}]}}, on: [{subject: {Is: This}, verb: Attacks}], per: Event}}
---
name: "Kros, Defense Contractor"
layout: Normal
color_identity: WUG
faces:
  - name: "Kros, Defense Contractor"
    cost: "{1}{W}{U}{G}"
    pt: [2, 4]
    types: "Legendary Creature — Advisor Cat"
    abilities:
      - {Triggered: {body: {effect: {PutCounters: [{Target: 0}, shield, {N: 1}]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: {All: Opponent}}]}}]}, on: [{player: {Is: You}, verb: {Begins: Upkeep}}], per: Event}}
      - {Triggered: {body: {effect: {Sequence: [{Tap: {Event: Subject}}, {Apply: [{Event: Subject}, [{Rule: Goaded}], YourNextTurn]}, {Apply: [{Event: Subject}, [{Gain: {Keyword: {name: Trample}}}], YourNextTurn]}]}}, on: [{player: {Is: You}, subject: {And: [{In: Battlefield}, {Type: Creature}, {Not: {ControlledBy: You}}]}, verb: {PutsCounters: null}}], per: Event}}
---
name: "Krosan Grip"
layout: Normal
color_identity: G
faces:
  - name: "Krosan Grip"
    cost: "{2}{G}"
    types: Instant
    abilities:
      - {Keyword: {name: SplitSecond}}
      - {Spell: {effect: {Destroy: {Target: 0}}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Or: [{Type: Artifact}, {Type: Enchantment}]}]}}]}}
---
name: "Krosan Verge"
layout: Normal
faces:
  - name: "Krosan Verge"
    types: Land
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Activated: {body: {effect: {AddMana: {mana: {Listed: ["{C}"]}, times: {N: 1}}}}, costs: [Tap]}}
      - {Activated: {body: {effect: {Sequence: [{Bind: [0, {Search: {count: {Exactly: {N: 1}}, filter: {And: [Card, {Type: Forest}]}, of: You, zones: [Library]}}]}, {If: [{Compare: [{TimesThisTurn: {player: {Is: Actor}, verb: Searches}}, AtLeast, {N: 1}]}, {Bind: [1, {Select: {Chosen: {chooser: Actor, count: {UpTo: {N: 1}}, from: {All: {And: [{Or: [{In: Library}]}, {OwnedBy: You}, Card, {Type: Plains}, {Not: {Is: {Var: 0}}}, WithinSearch]}}}}}]}, Nothing]}, {Move: [{Union: [{Var: 0}, {Var: 1}]}, {Battlefield: [Tapped]}]}, Shuffle]}}, costs: [{Mana: "{2}"}, Tap, {With: [Sacrifice, This]}]}}
---
name: "Krovikan Mist"
layout: Normal
color_identity: U
faces:
  - name: "Krovikan Mist"
    cost: "{1}{U}"
    pt: [0, 0]
    types: "Creature — Illusion"
    abilities:
      - {Keyword: {name: Flying}}
      - {Static: {affects: This, changes: [{SetPower: {Count: {All: {And: [{Type: Illusion}, {In: Battlefield}]}}}}, {SetToughness: {Count: {All: {And: [{Type: Illusion}, {In: Battlefield}]}}}}], scope: Defining}}
---
name: "Kruin Outlaw // Terror of Kruin Pass"
layout: Transform
color_identity: R
faces:
  - name: "Kruin Outlaw"
    cost: "{1}{R}{R}"
    pt: [2, 2]
    types: "Creature — Human Rogue Werewolf"
    abilities:
      - {Keyword: {name: FirstStrike}}
      - {Triggered: {body: {effect: {Transform: This}}, intervening: {Compare: [{TimesLastTurn: {subject: Spell, verb: Casts}}, Equal, {N: 0}]}, on: [{verb: {Begins: Upkeep}}], per: Event}}
  - name: "Terror of Kruin Pass"
    colors: R
    pt: [3, 3]
    types: "Creature — Werewolf"
    abilities:
      - {Keyword: {name: DoubleStrike}}
      - {Static: {affects: {All: {And: [{In: Battlefield}, {Type: Werewolf}, {ControlledBy: You}]}}, changes: [{Gain: {Keyword: {name: Menace}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Transform: This}}, intervening: {Exists: {All: {And: [Player, {Where: {Compare: [{TimesLastTurn: {player: {Is: Each}, subject: Spell, verb: Casts}}, AtLeast, {N: 2}]}}]}}}, on: [{verb: {Begins: Upkeep}}], per: Event}}
---
name: "Krumar Initiate"
layout: Normal
color_identity: B
faces:
  - name: "Krumar Initiate"
    cost: "{1}{B}"
    pt: [2, 2]
    types: "Creature — Cleric Human"
    abilities:
      - {Activated: {body: {effect: {If: [{Exists: This}, {By: [{ControllerOf: This}, {If: [{Compare: [X, AtLeast, {N: 1}]}, {If: [{Matches: [This, Present]}, {OneOf: [[counters, {PutCounters: [This, "+1/+1", X]}], [Spirit, {Create: [{Sized: [{colors: W, pt: [0, 0], types: "Creature — Spirit"}, X, X]}, {N: 1}, []]}]]}, {Create: [{Sized: [{colors: W, pt: [0, 0], types: "Creature — Spirit"}, X, X]}, {N: 1}, []]}]}, Nothing]}]}, Nothing]}}, costs: [{Mana: "{X}{B}"}, Tap, {Life: X}], limits: [Sorcery]}}
---
name: "Kusari-Gama"
layout: Normal
faces:
  - name: "Kusari-Gama"
    cost: "{3}"
    types: "Artifact — Equipment"
    abilities:
      - {Static: {affects: Attached, changes: [{Gain: {Activated: {body: {effect: {Apply: [This, [{Boost: [{N: 1}, {N: 0}]}], EndOfTurn]}}, costs: [{Mana: "{2}"}]}}}], scope: Battlefield}}
      - {Triggered: {body: {effect: {Damage: [This, {All: {And: [{In: Battlefield}, {Type: Creature}, {Not: {Is: {Event: Other}}}, {ControlledBy: DefendingPlayer}]}}, Event]}}, on: [{other: {And: [{In: Battlefield}, {Type: Creature}, {Status: Blocking}]}, subject: {Is: Attached}, verb: {Damages: null}}], per: Event}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Equip}}
---
name: "Kutzil's Flanker"
layout: Normal
color_identity: W
faces:
  - name: "Kutzil's Flanker"
    cost: "{2}{W}"
    pt: [3, 1]
    types: "Creature — Cat Warrior"
    abilities:
      - {Keyword: {name: Flash}}
      - {Triggered: {body: {effect: Nothing, modal: {count: {Exactly: {N: 1}}, modes: [{body: {effect: {PutCounters: [This, "+1/+1", {TimesThisTurn: {subject: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}]}, verb: {Moves: {from: Battlefield}}}}]}}}, {body: {effect: {Sequence: [{GainLife: {N: 2}}, {Scry: {N: 2}}]}}}, {body: {effect: {Move: [{All: {And: [Card, {In: Graveyard}, {OwnedBy: {Target: 0}}]}}, {Exile: []}]}, targets: [{count: {Exactly: {N: 1}}, filter: Player}]}}], repeat: Distinct}}, on: [{subject: {Is: This}, verb: {Moves: {to: Battlefield}}}], per: Event}}
---
name: "Kyoki, Sanity's Eclipse"
layout: Normal
color_identity: B
faces:
  - name: "Kyoki, Sanity's Eclipse"
    cost: "{4}{B}{B}"
    pt: [6, 4]
    types: "Legendary Creature — Demon Spirit"
    abilities:
      - {Triggered: {body: {effect: {By: [{Target: 0}, {Move: [{Chosen: {chooser: Actor, count: {Exactly: {N: 1}}, from: {All: {And: [Card, {In: Hand}, {OwnedBy: {Target: 0}}]}}}}, {Exile: []}]}]}, targets: [{count: {Exactly: {N: 1}}, filter: Opponent}]}, on: [{player: {Is: You}, subject: {And: [Spell, {Or: [{Type: Spirit}, {Type: Arcane}]}]}, verb: Casts}], per: Event}}
