Feature: Rootbound Crag

  @ruling:rootbound-crag:2796ddcc @cr:205.3i
  Rule: It checks land types rather than names

    Scenario: Temple Garden lets it in untapped
      Given Alice controls "Temple Garden"
      And Alice has "Rootbound Crag" in hand
      When Alice plays "Rootbound Crag"
      Then "Rootbound Crag" is on the battlefield and untapped

    Scenario: Karplusan Forest does not
      Given Alice controls "Karplusan Forest"
      And Alice has "Rootbound Crag" in hand
      When Alice plays "Rootbound Crag"
      Then "Rootbound Crag" is tapped
