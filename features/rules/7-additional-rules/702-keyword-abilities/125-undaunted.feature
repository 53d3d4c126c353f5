Feature: Undaunted

  @cr:702.125a @cr:702.125b
  Rule: The spell costs {1} less for each opponent still in the game

    Scenario: The discount shrinks when Carol concedes
      Given the players are Alice, Bob and Carol
      And Alice has "Sublime Exhalation" in hand
      Then "Sublime Exhalation" would cost {4}{W}
      When Carol concedes
      Then "Sublime Exhalation" would cost {5}{W}

  @cr:702.125c
  Rule: Each undaunted applies

    Scenario: Two instances take off two
      Given a custom card:
        """
        Bold Gesture {3}
        Sorcery
        Undaunted
        Undaunted
        You gain 1 life.
        """
      And Alice has "Bold Gesture" in hand
      And Alice's mana pool is {C}
      When Alice casts and resolves "Bold Gesture"
      Then Alice has 21 life
