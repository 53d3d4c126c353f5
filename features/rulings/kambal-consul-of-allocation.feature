Feature: Kambal, Consul of Allocation

  @ruling:kambal-consul-of-allocation:e8de04f0 @cr:603.3
  Rule: The drain comes before the spell

    Scenario: Bob dies before his lethal Bolt resolves
      Given Alice controls "Kambal, Consul of Allocation"
      And Alice has 3 life
      And Bob has 2 life
      And Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Lightning Bolt" targeting Alice
      Then Bob has lost the game
      And Alice has 5 life

  @ruling:kambal-consul-of-allocation:be376416
  Rule: Artifact creatures and lands do not count

    Scenario: Only Sol Ring drains
      Given it is Bob's turn
      And Alice controls "Kambal, Consul of Allocation"
      And Bob has "Forest", "Ornithopter" and "Sol Ring" in hand
      And Bob has unlimited mana
      When Bob plays "Forest"
      And Bob casts and resolves "Ornithopter"
      And Bob casts and resolves "Sol Ring"
      Then Bob has 18 life
