Feature: Affinity

  @cr:702.41a
  Rule: The spell costs {1} less for each such permanent you control

    Scenario: Only Alice's artifacts count
      Given Alice has "Myr Enforcer" in hand
      And Alice controls 2 "Ornithopter"
      And Bob controls "Sol Ring"
      And Alice's mana pool is {C}{C}{C}{C}{C}
      When Alice casts and resolves "Myr Enforcer"
      Then "Myr Enforcer" is on the battlefield
      And Alice's mana pool is empty

  @cr:702.41b
  Rule: Each affinity applies

    Scenario: Two instances double the discount
      Given a custom card:
        """
        Gear Glutton {6}
        Artifact Creature — Construct
        Affinity for artifacts
        Affinity for artifacts
        3/3
        """
      And Alice has "Gear Glutton" in hand
      And Alice controls 2 "Ornithopter"
      And Alice's mana pool is {C}{C}
      When Alice casts and resolves "Gear Glutton"
      Then "Gear Glutton" is on the battlefield
      And Alice's mana pool is empty
