Feature: Monologue Tax

  @ruling:monologue-tax:159298a7
  Rule: Only the second spell counts

    Scenario: Four spells make one Treasure
      Given Bob controls "Monologue Tax"
      And Alice has "Ornithopter", "Grizzly Bears", "Hill Giant" and "Craw Wurm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ornithopter"
      And Alice casts and resolves "Grizzly Bears"
      And Alice casts and resolves "Hill Giant"
      And Alice casts and resolves "Craw Wurm"
      Then Bob controls 1 Treasure token

  @ruling:monologue-tax:598e1b9d
  Rule: Each opponent can trigger it in one turn

    Scenario: Two opponents make two Treasures
      Given the players are Alice, Bob and Carol
      And Alice controls "Monologue Tax"
      And Bob has "Shock" and "Lightning Bolt" in hand
      And Carol has "Angel's Mercy" and "Raise the Alarm" in hand
      And Bob has unlimited mana
      And Carol has unlimited mana
      When Bob casts and resolves "Shock" targeting Alice
      And Bob casts and resolves "Lightning Bolt" targeting Alice
      And Carol casts and resolves "Angel's Mercy"
      And Carol casts and resolves "Raise the Alarm"
      Then Alice controls 2 Treasure tokens

  @ruling:monologue-tax:93050879
  Rule: The first spell counts even if countered or cast earlier

    Scenario: It arrives between the two spells
      Given Alice has "Grizzly Bears" and "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And Alice applies the effect "Counter target spell." targeting "Grizzly Bears"
      And "Monologue Tax" enters under Bob's control
      And Alice casts and resolves "Hill Giant"
      Then Bob controls 1 Treasure token
