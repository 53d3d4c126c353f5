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

  @ruling:game-trail:01b59458 @cr:614.1c
  Rule: Revealing a card does not undo an effect that puts it in tapped

    Scenario: It is tapped though a Forest is shown
      Given Alice has "Game Trail" and "Forest" in hand
      When Alice applies the effect "Put a land card from your hand onto the battlefield tapped."
      And Alice chooses "Game Trail"
      And Alice chooses "Forest"
      Then "Forest" was revealed
      And "Game Trail" is tapped

    Scenario: Played normally with the same reveal, it is untapped
      Given Alice has "Game Trail" and "Forest" in hand
      When Alice plays "Game Trail"
      And Alice chooses "Forest"
      Then "Game Trail" is untapped
