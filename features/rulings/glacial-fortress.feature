Feature: Glacial Fortress

  @ruling:glacial-fortress:6dc59378 @cr:205.3i
  Rule: A nonbasic with the right type is enough

    Scenario: Underground Sea lets it enter untapped
      Given Alice controls "Underground Sea"
      And Alice has "Glacial Fortress" in hand
      When Alice plays "Glacial Fortress"
      Then "Glacial Fortress" is untapped and on the battlefield

    Scenario: A Swamp does not
      Given Alice controls "Swamp"
      And Alice has "Glacial Fortress" in hand
      When Alice plays "Glacial Fortress"
      Then "Glacial Fortress" is tapped
