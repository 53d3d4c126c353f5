Feature: Exhaust

  @cr:702.177a
  Rule: An exhaust ability is activated only once

    Scenario: It is still spent a turn later
      Given Alice controls "Skystreak Engineer"
      And Alice has unlimited mana
      When Alice activates and resolves "Skystreak Engineer"
      And the turn ends
      Then "Skystreak Engineer" has 2 +1/+1 counter
      And Alice cannot activate "Skystreak Engineer"
