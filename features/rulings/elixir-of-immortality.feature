Feature: Elixir of Immortality

  @ruling:elixir-of-immortality:ecbe19c8 @cr:602.2b
  Rule: It stays put while its ability waits, and can be used again

    Scenario: Untapped in response it gains ten
      Given Alice controls "Elixir of Immortality"
      And Alice has unlimited mana
      When Alice activates "Elixir of Immortality"
      And Alice applies the effect "Untap target artifact." targeting "Elixir of Immortality"
      And Alice activates and resolves "Elixir of Immortality"
      Then Alice has 30 life

  @ruling:elixir-of-immortality:49db1156
  Rule: It goes straight from the battlefield to the library

    Scenario: It never dies
      Given Alice controls "Elixir of Immortality"
      And Alice has unlimited mana
      When Alice activates and resolves "Elixir of Immortality"
      Then "Elixir of Immortality" is in Alice's library
      And "Elixir of Immortality" did not die

  @ruling:elixir-of-immortality:fc81ce65 @cr:400.7
  Rule: If it has left, it is shuffled in only from your graveyard

    Scenario: Destroyed in response it is shuffled in
      Given Alice controls "Elixir of Immortality"
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Elixir of Immortality"
      And Bob casts and resolves "Disenchant" targeting "Elixir of Immortality"
      Then "Elixir of Immortality" is in Alice's library

    Scenario: Bounced in response it stays in hand
      Given Alice controls "Elixir of Immortality"
      And Bob has "Boomerang" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Elixir of Immortality"
      And Bob casts and resolves "Boomerang" targeting "Elixir of Immortality"
      Then Alice has "Elixir of Immortality" in hand
      And Alice has 25 life

  @ruling:elixir-of-immortality:0c6ce0ad @cr:400.3
  Rule: A borrowed Elixir goes to its owner's library

    Scenario: Each library gets its own cards
      Given Alice controls "Elixir of Immortality" owned by Bob
      And Alice has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Elixir of Immortality"
      Then "Elixir of Immortality" is in Bob's library
      And "Grizzly Bears" is in Alice's library
