Feature: Lyra Dawnbringer

  @ruling:lyra-dawnbringer:9b64ef46 @cr:704.5g
  Rule: Damage that an Angel survived can kill it once Lyra is gone

    Scenario: Serra Angel with four damage dies with Lyra
      Given Alice controls "Lyra Dawnbringer" and "Serra Angel"
      And Alice has "Flame Slash" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flame Slash" targeting "Serra Angel"
      Then "Serra Angel" is on the battlefield
      When Bob applies the effect "Destroy target creature." targeting "Lyra Dawnbringer"
      Then "Serra Angel" died
