Feature: Scroll Rack

  @ruling:scroll-rack:ad0516a9 @cr:121.5
  Rule: A short library is not a loss

    Scenario: Two cards are traded for one
      Given Alice controls "Scroll Rack"
      And Alice has "Forest" and "Island" in hand
      And Alice's library is "Mountain"
      And Alice has unlimited mana
      When Alice activates and resolves "Scroll Rack"
      And Alice chooses "Forest" and "Island"
      Then "Mountain" is in Alice's hand
      And Alice has 2 cards in library
      And the game is not over
