Feature: Beginning phase

  @cr:501.1
  Rule: Untap comes before upkeep and upkeep before the draw

    Scenario: Bob has untapped but not drawn in his upkeep
      Given Bob controls "Forest" tapped
      When the game moves to Bob's upkeep
      Then "Forest" is untapped
      And Bob has no cards in hand
      When Bob passes priority
      And Alice passes priority
      Then it is Bob's draw step
      And Bob has 1 card in hand
