Feature: Reach

  @cr:702.17a @cr:702.17b
  Rule: A creature with reach blocks fliers

    Scenario: The Spider blocks the Drake
      Given Alice controls "Wind Drake"
      And Bob controls "Giant Spider"
      When Alice attacks Bob with "Wind Drake"
      And Bob blocks "Wind Drake" with "Giant Spider"
      And combat damage is dealt
      Then "Wind Drake" is in Alice's graveyard

    Scenario: Reach gives no evasion
      Given Alice controls "Giant Spider"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Giant Spider"
      Then Bob can block "Giant Spider" with "Grizzly Bears"
      And "Giant Spider" has reach
