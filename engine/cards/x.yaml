---
name: "Xander's Lounge"
layout: Normal
color_identity: UBR
faces:
  - name: "Xander's Lounge"
    types: "Land — Island Mountain Swamp"
    abilities:
      - {Replacement: {on: {subject: {Is: This}, verb: {Moves: {to: Battlefield}}}, rewrites: [{Enters: Tapped}], scope: Battlefield}}
      - {Keyword: {costs: [{Mana: "{3}"}], name: Cycling}}
---
name: "Xenagos, God of Revels"
layout: Normal
color_identity: RG
faces:
  - name: "Xenagos, God of Revels"
    cost: "{3}{R}{G}"
    pt: [6, 5]
    types: "Legendary Enchantment Creature — God"
    abilities:
      - {Keyword: {name: Indestructible}}
      - {Static: {affects: This, changes: [{RemoveTypes: Creature}], condition: {Compare: [{Devotion: RG}, Less, {N: 7}]}, scope: Battlefield}}
      - {Triggered: {body: {effect: {Apply: [{Target: 0}, [{Gain: {Keyword: {name: Haste}}}, {Boost: [{AtLeastZero: {Power: {Target: 0}}}, {AtLeastZero: {Power: {Target: 0}}}]}], EndOfTurn]}, targets: [{count: {Exactly: {N: 1}}, filter: {And: [{In: Battlefield}, {Type: Creature}, {ControlledBy: You}, {Not: {Is: This}}]}}]}, on: [{player: {Is: You}, verb: {Begins: BeginningOfCombat}}], per: Event}}
---
name: "Xorn"
layout: Normal
color_identity: R
faces:
  - name: "Xorn"
    cost: "{2}{R}"
    pt: [3, 2]
    types: "Creature — Elemental"
    abilities:
      - {Replacement: {on: {player: {Is: You}, subject: {Type: Treasure}, verb: Creates}, rewrites: [{AddTokens: [{Predefined: Treasure}, {N: 1}]}], scope: Battlefield}}
