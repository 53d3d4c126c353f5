Feature: Disturb

  @cr:702.146a @cr:702.146b
  Rule: The card is cast transformed from the graveyard

    Scenario: The Angler returns as a flying Spirit
      Given Alice has "Baithook Angler" in graveyard
      And Alice's mana pool is {U}{U}
      When Alice casts and resolves "Baithook Angler" using disturb
      Then "Baithook Angler" is transformed and 1/2
      And "Baithook Angler" has flying and mana value 2
