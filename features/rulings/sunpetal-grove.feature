Feature: Sunpetal Grove

  @ruling:sunpetal-grove:dc41f7c2 @cr:205.3i
  Rule: A nonbasic Plains satisfies it

    Scenario: Hallowed Fountain lets it in untapped
      Given Alice controls "Hallowed Fountain"
      And Alice has "Sunpetal Grove" in hand
      When Alice plays "Sunpetal Grove"
      Then "Sunpetal Grove" is on the battlefield and untapped

    Scenario: An Island does not
      Given Alice controls "Island"
      And Alice has "Sunpetal Grove" in hand
      When Alice plays "Sunpetal Grove"
      Then "Sunpetal Grove" is tapped
