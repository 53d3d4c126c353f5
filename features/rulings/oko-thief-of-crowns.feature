Feature: Oko, Thief of Crowns

  @ruling:oko-thief-of-crowns:d1cd8ea2 @cr:205.1a @cr:105.3
  Rule: The Elk loses its other colours and types but keeps its supertypes

    Scenario: Sharuum is just a legendary green Elk
      Given Alice controls "Oko, Thief of Crowns"
      And Bob controls "Sharuum the Hegemon"
      When Alice activates and resolves the "+1" ability of "Oko, Thief of Crowns" targeting "Sharuum the Hegemon"
      Then "Sharuum the Hegemon" has the type line "Legendary Creature — Elk"
      And "Sharuum the Hegemon" is green and monocolored
