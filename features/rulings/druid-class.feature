Feature: Druid Class

  @ruling:druid-class:5d3814e2 @cr:305.2 @cr:716.2a
  Rule: Each one at level 2 adds a land play

    Scenario: Two Classes allow a third land only when both have levelled up
      Given Alice controls "Druid Class" called "old"
      And Alice controls "Druid Class" called "new"
      And Alice has "Forest", "Island", "Swamp" and "Plains" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "{2}{G}" ability of "old"
      And Alice plays "Forest"
      And the stack resolves
      And Alice plays "Island"
      And the stack resolves
      Then Alice cannot play "Swamp"
      When Alice activates and resolves the "{2}{G}" ability of "new"
      And Alice plays "Swamp"
      And the stack resolves
      Then Alice controls 3 lands
      And Alice cannot play "Plains"
