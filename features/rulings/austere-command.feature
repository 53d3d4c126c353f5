Feature: Austere Command

  @ruling:austere-command:4595b313 @cr:608.2c @cr:603.10a
  Rule: Each mode is a separate event

    Scenario: Blood Artist misses the large creature destroyed after it
      Given Alice controls "Blood Artist" and "Hill Giant"
      And Alice has "Austere Command" in hand
      And Alice has unlimited mana
      When Alice casts "Austere Command" choosing modes 3 and 4
      And the top of the stack resolves
      Then Alice has "Hill Giant" in graveyard
      And "Blood Artist" has triggered 1 time

  @ruling:austere-command:48649e1e @cr:608.2c
  Rule: A permanent hit by two modes needs two shields

    Scenario: One regeneration does not save Juggernaut
      Given Bob controls "Juggernaut"
      And Alice has "Austere Command" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Regenerate target creature." targeting "Juggernaut"
      And Alice casts and resolves "Austere Command" choosing modes 1 and 4
      Then Bob has "Juggernaut" in graveyard

  @ruling:austere-command:999b7c2f @cr:610.3
  Rule: A card freed by one mode can be hit by the next

    Scenario: The Bears return from Banishing Light and die
      Given Bob controls "Grizzly Bears"
      And Alice has "Banishing Light" and "Austere Command" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Banishing Light"
      And Alice casts and resolves "Austere Command" choosing modes 2 and 3
      Then Bob has "Grizzly Bears" in graveyard
