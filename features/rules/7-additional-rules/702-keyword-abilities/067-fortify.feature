Feature: Fortify

  @cr:702.67a @cr:702.67c
  Rule: Any fortify ability attaches it to a land of yours

    Scenario: The second ability attaches it to Alice's land and not to Bob's
      Given a custom card:
        """
        Field Palisade {1}
        Artifact — Fortification
        Fortify {3}
        Fortify {W}
        """
      And Alice controls "Field Palisade" and "Forest"
      And Bob controls "Island"
      And Alice's mana pool is {W}
      Then Alice cannot activate ability 2 of "Field Palisade" targeting "Island"
      When Alice activates and resolves ability 2 of "Field Palisade" targeting "Forest"
      Then "Field Palisade" is attached to "Forest"
