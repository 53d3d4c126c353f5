Feature: Inventors' Fair

  @ruling:inventors-fair:13fb0976 @cr:603.4
  Rule: Three artifacts are needed again on resolution

    Scenario: Losing one in response stops the life
      Given it is Bob's end step
      And Alice controls "Inventors' Fair", "Sol Ring" and 2 "Ornithopter"
      And Bob has "Disenchant" in hand
      And Bob has unlimited mana
      When the game moves to Alice's upkeep
      And Bob casts and resolves "Disenchant" targeting "Sol Ring"
      Then "Inventors' Fair" has triggered 1 time
      And Alice has 20 life

  @ruling:inventors-fair:ca962d69 @cr:603.4
  Rule: Too few artifacts as upkeep begins means no trigger

    Scenario: Two artifacts are not enough
      Given it is Bob's end step
      And Alice controls "Inventors' Fair" and 2 "Ornithopter"
      When the game moves to Alice's upkeep
      Then it is Alice's upkeep
      And "Inventors' Fair" has not triggered

    Scenario: Three are
      Given it is Bob's end step
      And Alice controls "Inventors' Fair" and 3 "Ornithopter"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has 21 life

  @ruling:inventors-fair:ade7301a @cr:602.5
  Rule: The search checks the count only on activation

    Scenario: Losing an artifact in response does not stop it
      Given Alice controls "Inventors' Fair", "Sol Ring" and 2 "Ornithopter"
      And the top of Alice's library is "Memnite"
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Inventors' Fair"
      And Bob casts and resolves "Disenchant" targeting "Sol Ring"
      And Alice chooses "Memnite"
      Then Alice has "Memnite" in hand
