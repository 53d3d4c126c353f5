Feature: Scourge of the Throne

  @ruling:scourge-of-the-throne:ebfed73c @cr:702.105a
  Rule: Attacking a planeswalker does not dethrone

    Scenario: No counter against Jace
      Given Alice controls "Scourge of the Throne"
      And Bob controls "Jace Beleren"
      When Alice attacks "Jace Beleren" with "Scourge of the Throne"
      And the stack resolves
      Then "Scourge of the Throne" has no +1/+1 counters
      And "Scourge of the Throne" is attacking

    Scenario: Attacking Jace's controller instead earns the counter
      Given Alice controls "Scourge of the Throne"
      And Bob controls "Jace Beleren"
      When Alice attacks Bob with "Scourge of the Throne"
      And the stack resolves
      Then "Scourge of the Throne" has 1 +1/+1 counter

  @ruling:scourge-of-the-throne:c8b320b5 @cr:603.4
  Rule: The extra combat rechecks life totals on resolution

    Scenario: A Shock in response stops the untap
      Given Alice controls "Scourge of the Throne"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Scourge of the Throne"
      And Alice casts and resolves "Shock" targeting Bob
      Then "Scourge of the Throne" is tapped
      And "Scourge of the Throne" has 1 +1/+1 counter

  @ruling:scourge-of-the-throne:7469c371 @cr:702.105a
  Rule: Dethrone does not recheck

    Scenario: The counter comes despite a Shock in response
      Given Alice controls "Scourge of the Throne"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Scourge of the Throne"
      And Alice casts and resolves "Shock" targeting Bob
      Then "Scourge of the Throne" has 1 +1/+1 counter
      And Bob has 18 life

  @ruling:scourge-of-the-throne:ed1e49bb @cr:508.2
  Rule: The counter comes before blocks

    Scenario: It is 6/6 in the attackers step
      Given Alice controls "Scourge of the Throne"
      When Alice attacks Bob with "Scourge of the Throne"
      And the stack resolves
      Then "Scourge of the Throne" is 6/6
      And it is Alice's declare attackers step
