Feature: Land Tax

  @ruling:land-tax:d797e98c @cr:205.4c
  Rule: Snow basics are basic

    Scenario: It fetches a Snow-Covered Plains
      Given it is Bob's end step
      And Alice controls "Land Tax"
      And Bob controls "Forest"
      And the top of Alice's library is "Snow-Covered Plains"
      When the game moves to Alice's next upkeep
      And the stack resolves
      And Alice chooses "Snow-Covered Plains"
      Then "Snow-Covered Plains" is in Alice's hand

  @ruling:land-tax:a2b077fa @cr:603.4
  Rule: The land count is checked on triggering and on resolving

    Scenario: Catching up in response stops the search
      Given it is Bob's end step
      And Alice controls "Land Tax"
      And Bob controls "Forest"
      And the top of Alice's library is "Plains"
      When the game moves to Alice's next upkeep
      And "Island" enters under Alice's control
      And the stack resolves
      Then "Land Tax" has triggered 1 time
      And Alice has no cards in hand
      And Alice's library was not shuffled

    Scenario: Level counts do not trigger it
      Given it is Bob's end step
      And Alice controls "Land Tax" and "Plains"
      And Bob controls "Forest"
      When the game moves to Alice's next upkeep
      Then "Land Tax" has not triggered
      And it is Alice's upkeep

  @ruling:land-tax:b7a37e96 @cr:701.23b
  Rule: Searching and taking nothing still shuffles

    Scenario: Alice leaves the Plains and shuffles
      Given it is Bob's end step
      And Alice controls "Land Tax"
      And Bob controls "Forest"
      And the top of Alice's library is "Plains"
      When the game moves to Alice's next upkeep
      And the stack resolves
      And Alice chooses yes
      And Alice chooses nothing
      Then Alice has no cards in hand
      And Alice's library was shuffled
