Feature: Grist, the Hunger Tide

  @ruling:grist-the-hunger-tide:8cdaeeaf @cr:113.7a
  Rule: The first ability goes on repeating with Grist gone

    Scenario: A milled Insect still earns a second token
      Given Alice controls "Grist, the Hunger Tide"
      And the top of Alice's library is "Giant Mantis", "Forest", "Island"
      When Alice activates the "+1" ability of "Grist, the Hunger Tide"
      And Bob applies the effect "Exile target planeswalker." targeting "Grist, the Hunger Tide"
      And the stack resolves
      Then Alice controls 2 Insect tokens
      And the top of Alice's library is "Island"
      And "Grist, the Hunger Tide" has no counters
