Feature: Dragonskull Summit

  @ruling:dragonskull-summit:a23a67fb @cr:205.3i
  Rule: Land types matter, not names

    Scenario: Taiga lets it enter untapped
      Given Alice controls "Taiga"
      And Alice has "Dragonskull Summit" in hand
      When Alice plays "Dragonskull Summit"
      Then "Dragonskull Summit" is untapped and on the battlefield

    Scenario: A Forest does not
      Given Alice controls "Forest"
      And Alice has "Dragonskull Summit" in hand
      When Alice plays "Dragonskull Summit"
      Then "Dragonskull Summit" is tapped

  @ruling:dragonskull-summit:13ad14f6 @cr:614.12
  Rule: A land arriving alongside it is not seen

    Scenario: Entering with a Swamp it is tapped
      When "Dragonskull Summit" and "Swamp" enter together under Alice's control
      Then "Dragonskull Summit" is tapped and on the battlefield
