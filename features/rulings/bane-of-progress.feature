Feature: Bane of Progress

  @ruling:bane-of-progress:999525d5
  Rule: Your own permanents are destroyed too

    Scenario: Alice loses her Sol Ring
      Given Alice controls "Sol Ring"
      And Bob controls "Glorious Anthem"
      And Alice has "Bane of Progress" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bane of Progress"
      Then Alice has "Sol Ring" in graveyard
      And "Bane of Progress" has 2 +1/+1 counters

  @ruling:bane-of-progress:213d1720 @cr:702.12b @cr:614.6
  Rule: Only what was destroyed counts, wherever it went

    Scenario: An indestructible Myr adds nothing
      Given Bob controls "Darksteel Myr" and "Sol Ring"
      And Alice has "Bane of Progress" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bane of Progress"
      Then "Bane of Progress" has 1 +1/+1 counter

    Scenario: A Sol Ring exiled by Rest in Peace still counts
      Given Bob controls "Rest in Peace" and "Sol Ring"
      And Alice has "Bane of Progress" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Bane of Progress"
      Then "Sol Ring" is in exile
      And "Bane of Progress" has 2 +1/+1 counters
