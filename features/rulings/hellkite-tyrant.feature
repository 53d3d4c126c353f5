Feature: Hellkite Tyrant

  @ruling:hellkite-tyrant:c06e6aa5 @cr:603.4
  Rule: Twenty artifacts are needed on both checks

    Scenario: Losing one in response stops the win
      Given it is Bob's end step
      And Alice controls "Hellkite Tyrant", "Sol Ring" and 19 "Ornithopter"
      And Bob has "Disenchant" in hand
      And Bob has unlimited mana
      When the game moves to Alice's upkeep
      And Bob casts and resolves "Disenchant" targeting "Sol Ring"
      Then "Hellkite Tyrant" has triggered 1 time
      And the game is not over
