Feature: Extort

  @cr:702.101a
  Rule: Each spell offers a drain for {W/B}

    Scenario: Two opponents lose one each and Alice gains two
      Given the players are Alice, Bob and Carol
      And Alice controls "Syndicate Enforcer"
      And Alice has "Ornithopter" in hand
      And Alice's mana pool is {W}
      When Alice casts and resolves "Ornithopter"
      And Alice pays
      Then Alice has 22 life
      And Bob has 19 life
      And Carol has 19 life

  @cr:702.101b
  Rule: Each extort triggers

    Scenario: Two instances drain twice
      Given Alice controls "Syndicate Enforcer"
      And Alice has "Ornithopter" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gains extort until end of turn." targeting "Syndicate Enforcer"
      And Alice casts and resolves "Ornithopter"
      And Alice pays
      And Alice pays
      Then Alice has 22 life
      And Bob has 18 life
