Feature: Vanishing

  @cr:702.63a
  Rule: It loses a time counter each upkeep and goes with the last

    Scenario: Vanishing 2 lasts until the second upkeep
      Given Alice has "Waning Wurm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Waning Wurm"
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then "Waning Wurm" has 1 time counter
      When the game moves to Alice's next upkeep
      And the stack resolves
      Then "Waning Wurm" was sacrificed

    Scenario: With no counters it stays for good
      Given it is Bob's turn
      And Alice controls "Waning Wurm"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then "Waning Wurm" is on the battlefield
      And "Waning Wurm" has not triggered
      And "Waning Wurm" has vanishing

  @cr:702.63b
  Rule: Without a number it brings no counters of its own

    Scenario: It goes only after being given a counter
      Given a custom card:
        """
        Brief Shade {B}
        Creature — Shade
        Vanishing
        2/2
        """
      And Alice has "Brief Shade" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Brief Shade"
      Then "Brief Shade" has no counters
      When Alice applies the effect "Put a time counter on target creature." targeting "Brief Shade"
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then "Brief Shade" was sacrificed

  @cr:702.63c
  Rule: Each vanishing works separately

    Scenario: Two instances add counters and remove two a turn
      Given a custom card:
        """
        Hasty Shade {B}
        Creature — Shade
        Vanishing 2
        Vanishing 3
        2/2
        """
      And Alice has "Hasty Shade" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Hasty Shade"
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then "Hasty Shade" has 3 time counters
