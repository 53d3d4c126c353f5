Feature: Steam Vents

  @ruling:steam-vents:d042eb0f @cr:305.8
  Rule: Its land types count for other lands, though it is not basic

    Scenario: Sulfur Falls follows it untapped
      Given Alice has "Steam Vents" in hand
      When Alice plays "Steam Vents"
      And Alice declines
      And "Sulfur Falls" enters under Alice's control
      Then "Steam Vents" is tapped
      And "Steam Vents" is not basic
      And "Sulfur Falls" is untapped
