Feature: Painful Quandary

  @ruling:painful-quandary:0c7b713f @cr:603.3
  Rule: The penalty comes before the spell

    Scenario: Bob dies with his life gain on the stack
      Given Bob has 5 life
      And Alice controls "Painful Quandary"
      And Bob has "Angel's Mercy" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Angel's Mercy"
      Then Bob has lost the game
