Feature: Three Visits

  @ruling:three-visits:b796d235 @cr:701.23b
  Rule: The search may come up empty on purpose

    Scenario: The Forest stays in the library
      Given the top of Alice's library is "Forest"
      And Alice has "Three Visits" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Three Visits"
      And Alice chooses nothing
      Then Alice controls no lands
      And Alice's library was shuffled

  @ruling:three-visits:4b7de10c
  Rule: It looks for the land type, not the name

    Scenario: It fetches Bayou
      Given the top of Alice's library is "Bayou"
      And Alice has "Three Visits" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Three Visits"
      And Alice chooses "Bayou"
      Then "Bayou" is on the battlefield
