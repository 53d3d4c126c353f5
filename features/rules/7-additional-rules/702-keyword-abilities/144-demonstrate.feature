Feature: Demonstrate

  @cr:702.144a
  Rule: If you copy the spell, an opponent copies it too

    Scenario: Alice gains twice and Bob once
      Given a custom card:
        """
        Shared Lesson {W}
        Sorcery
        Demonstrate
        You gain 2 life.
        """
      And Alice has "Shared Lesson" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shared Lesson"
      And Alice chooses yes
      Then Alice has 24 life
      And Bob has 22 life

    Scenario: Declining makes no copy at all
      Given a custom card:
        """
        Shared Lesson {W}
        Sorcery
        Demonstrate
        You gain 2 life.
        """
      And Alice has "Shared Lesson" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shared Lesson"
      And Alice chooses no
      Then Alice has 22 life
      And Bob has 20 life
