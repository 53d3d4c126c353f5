Feature: Aesi, Tyrant of Gyre Strait

  @ruling:aesi-tyrant-of-gyre-strait:3f5d1a56 @cr:305.2
  Rule: Its extra land adds to others

    Scenario: With Exploration three lands can be played
      Given Alice controls "Aesi, Tyrant of Gyre Strait" and "Exploration"
      And Alice has "Forest", "Island", "Swamp" and "Mountain" in hand
      When Alice plays "Forest"
      And the stack resolves
      And Alice plays "Island"
      And the stack resolves
      And Alice plays "Swamp"
      And the stack resolves
      Then Alice controls 3 lands
      And Alice cannot play "Mountain"
