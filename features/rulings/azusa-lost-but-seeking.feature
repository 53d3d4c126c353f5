Feature: Azusa, Lost but Seeking

  @ruling:azusa-lost-but-seeking:a1440fd8 @cr:305.2
  Rule: Her extra lands add to others

    Scenario: With Exploration four lands can be played
      Given Alice controls "Azusa, Lost but Seeking" and "Exploration"
      And Alice has "Forest", "Island", "Swamp", "Mountain" and "Plains" in hand
      When Alice plays "Forest"
      And Alice plays "Island"
      And Alice plays "Swamp"
      And Alice plays "Mountain"
      Then Alice controls 4 lands
      And Alice cannot play "Plains"
