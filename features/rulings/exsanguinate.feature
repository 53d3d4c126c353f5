Feature: Exsanguinate

  @ruling:exsanguinate:3b90455e @cr:119.3
  Rule: Life can be lost below zero, and all of it is gained

    Scenario: X of four against three life still gains eight
      Given the players are Alice, Bob and Carol
      And Bob has 3 life
      And Alice has "Exsanguinate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Exsanguinate" with X=4
      Then Bob has lost the game
      And Carol has 16 life
      And Alice has 28 life
