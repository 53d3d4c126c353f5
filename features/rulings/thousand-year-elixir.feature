Feature: Thousand-Year Elixir

  @ruling:thousand-year-elixir:e9e66c2d @cr:302.6
  Rule: It frees abilities, not attacks

    Scenario: New Elves tap for mana but cannot attack
      Given Alice controls "Thousand-Year Elixir"
      And Alice controls "Llanowar Elves" summoning sick
      Then Alice cannot attack Bob with "Llanowar Elves"
      When Alice taps "Llanowar Elves" for mana
      Then Alice's mana pool is {G}
      And "Llanowar Elves" does not have haste
