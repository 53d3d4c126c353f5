Feature: War Room

  @ruling:war-room:dab5f8ee @cr:903.4
  Rule: Color identity is unaffected by color changes

    Scenario: A commander turned all colors still costs one life
      Given it is a Commander game
      And Alice controls "War Room" and "Isamaru, Hound of Konda"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Alice has unlimited mana
      When Alice applies the effect "Target creature becomes all colors until end of turn." targeting "Isamaru, Hound of Konda"
      And Alice activates and resolves "War Room"
      Then Alice has 39 life
      And Alice has 1 card in hand

  @ruling:war-room:8d79367d
  Rule: A colorless commander makes the draw cost no life

    Scenario: Alice stays at forty
      Given it is a Commander game
      And "Hope of Ghirapur" is Alice's commander
      And Alice controls "War Room"
      And Alice has unlimited mana
      When Alice activates and resolves "War Room"
      Then Alice has 40 life
      And Alice has 1 card in hand

  @ruling:war-room:2e611c00 @cr:903.4f
  Rule: Without a commander the draw cannot be activated

    Scenario: Only the mana ability works
      Given Alice controls "War Room"
      And Alice has unlimited mana
      Then Alice cannot activate ability 2 of "War Room"
      When Alice taps "War Room" for mana
      Then Alice's mana pool is {C}
