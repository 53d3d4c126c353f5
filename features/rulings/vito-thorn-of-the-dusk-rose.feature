Feature: Vito, Thorn of the Dusk Rose

  @ruling:vito-thorn-of-the-dusk-rose:c1cf8252 @cr:702.15b
  Rule: His drain is not damage, so lifelink adds nothing

    Scenario: Alice gains only the original three
      Given Alice controls "Vito, Thorn of the Dusk Rose"
      And Alice has unlimited mana
      When Alice activates and resolves "Vito, Thorn of the Dusk Rose"
      And Alice applies the effect "You gain 3 life."
      And the stack resolves
      Then Alice has 23 life
      And Bob has 17 life

  @ruling:vito-thorn-of-the-dusk-rose:d8f0b426 @cr:702.15e
  Rule: Each lifelinker is its own life gain

    Scenario: Two attackers trigger him twice
      Given Alice controls "Vito, Thorn of the Dusk Rose", "Grizzly Bears" and "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "Vito, Thorn of the Dusk Rose"
      And Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And combat damage is dealt
      And the stack resolves
      Then "Vito, Thorn of the Dusk Rose" has triggered 2 times
      And Bob has 10 life

  @ruling:vito-thorn-of-the-dusk-rose:b3d85875
  Rule: With Exquisite Blood he loops to a win

    Scenario: One life gained finishes Bob
      Given Alice controls "Vito, Thorn of the Dusk Rose" and "Exquisite Blood"
      When Alice applies the effect "You gain 1 life."
      And the stack resolves
      Then Alice has won the game

  @ruling:vito-thorn-of-the-dusk-rose:f4c5e4f5 @cr:119.9
  Rule: Life gained per object is one event

    Scenario: Three creatures, one trigger
      Given Alice controls "Vito, Thorn of the Dusk Rose", "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "You gain 1 life for each creature you control."
      And the stack resolves
      Then "Vito, Thorn of the Dusk Rose" has triggered 1 time
      And Bob has 17 life

  @ruling:vito-thorn-of-the-dusk-rose:9d19b31f @cr:810.9
  Rule: A teammate's life gain is not yours

    Scenario: Bob raises the shared total and Vito does nothing
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Vito, Thorn of the Dusk Rose"
      When Bob applies the effect "You gain 3 life."
      Then Alice has 33 life
      And "Vito, Thorn of the Dusk Rose" has not triggered
      When Alice applies the effect "You gain 2 life."
      And Alice targets Carol
      And the stack resolves
      Then "Vito, Thorn of the Dusk Rose" has triggered 1 time
      And Carol has 28 life
