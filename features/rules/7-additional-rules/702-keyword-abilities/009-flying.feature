Feature: Flying

  @cr:702.9a @cr:702.9b
  Rule: Only creatures with flying or reach block a flier

    Scenario: The Drake can be blocked by a Thopter and not by Bears
      Given Alice controls "Wind Drake"
      And Bob controls "Grizzly Bears" and "Ornithopter"
      When Alice attacks Bob with "Wind Drake"
      Then Bob cannot block "Wind Drake" with "Grizzly Bears"
      And Bob can block "Wind Drake" with "Ornithopter"

    Scenario: A flier blocks a creature on the ground
      Given Alice controls "Grizzly Bears"
      And Bob controls "Wind Drake"
      When Alice attacks Bob with "Grizzly Bears"
      And Bob blocks "Grizzly Bears" with "Wind Drake"
      Then "Grizzly Bears" is blocked
      And "Wind Drake" has flying

  @cr:702.9c
  Rule: A second flying adds nothing

    Scenario: One flying is enough to block a creature that has two
      Given Alice controls "Wind Drake"
      And Bob controls "Ornithopter" and "Grizzly Bears"
      When Alice applies the effect "Target creature gains flying until end of turn." targeting "Wind Drake"
      And Alice attacks Bob with "Wind Drake"
      Then Bob can block "Wind Drake" with "Ornithopter"
      And Bob cannot block "Wind Drake" with "Grizzly Bears"
