Feature: Psychosis Crawler

  @ruling:psychosis-crawler:5f3f5be9 @cr:121.2
  Rule: It triggers once per card drawn

    Scenario: Divination drains two
      Given Alice controls "Psychosis Crawler"
      And Alice has 1 card in hand
      And Alice has "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      Then "Psychosis Crawler" has triggered 2 times
      And Bob has 18 life
