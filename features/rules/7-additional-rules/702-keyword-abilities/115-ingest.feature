Feature: Ingest

  @cr:702.115a
  Rule: The player it hits exiles their top card

    Scenario: Bob loses the top card of his library
      Given Alice controls "Culling Drone"
      And the top of Bob's library is "Forest"
      When Alice attacks Bob with "Culling Drone"
      And combat damage is dealt
      And the stack resolves
      Then "Forest" is in exile

  @cr:702.115b
  Rule: Each ingest triggers

    Scenario: Two instances exile two cards
      Given Alice controls "Culling Drone"
      When Alice applies the effect "Target creature gains ingest until end of turn." targeting "Culling Drone"
      And Alice attacks Bob with "Culling Drone"
      And combat damage is dealt
      And the stack resolves
      Then Bob has 2 cards in exile
