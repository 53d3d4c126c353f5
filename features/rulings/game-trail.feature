Feature: Game Trail

  @ruling:game-trail:56873c0c @cr:205.3i
  Rule: A nonbasic with the type can be revealed

    Scenario: Savannah lets it enter untapped
      Given Alice has "Savannah" in hand
      And Alice has "Game Trail" in hand
      When Alice plays "Game Trail"
      And Alice chooses "Savannah"
      Then "Game Trail" is untapped and on the battlefield
      And "Savannah" was revealed

  @ruling:game-trail:97f49efa @cr:205.3i
  Rule: The Trail is neither Mountain nor Forest

    Scenario: A second Trail is no help
      Given Alice has "Game Trail" called "played" in hand
      And Alice has "Game Trail" called "held" in hand
      When Alice plays "played"
      Then "played" is tapped
