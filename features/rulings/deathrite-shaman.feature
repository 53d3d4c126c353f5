Feature: Deathrite Shaman

  @ruling:deathrite-shaman:e926ced8 @cr:605.1a @cr:605.5a
  Rule: The land ability uses the stack

    Scenario: No mana until it resolves
      Given Alice controls "Deathrite Shaman"
      And Alice has "Forest" in graveyard
      And Alice has unlimited mana
      When Alice activates ability 1 of "Deathrite Shaman" targeting "Forest"
      Then Alice's mana pool is empty
      And the stack has 1 object
      When the stack resolves
      And Alice chooses red
      Then Alice's mana pool is {R}

  @ruling:deathrite-shaman:5a1ef4ff @cr:608.2b
  Rule: With the card gone nothing happens

    Scenario: Bob exiles the Bears first and Alice gains nothing
      Given Alice controls "Deathrite Shaman"
      And Bob has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice activates ability 3 of "Deathrite Shaman" targeting "Grizzly Bears"
      And Bob applies the effect "Exile target card from a graveyard." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has 20 life
      And "Grizzly Bears" is in exile
