Feature: Call the Coppercoats

  @ruling:call-the-coppercoats:cdaec993 @cr:202.3
  Rule: Extra targets raise the cost but not the mana value

    Scenario: With two targets it costs five and has mana value three
      Given the players are Alice, Bob and Carol
      And Alice has "Call the Coppercoats" in hand
      And Alice controls 5 "Plains"
      When Alice casts "Call the Coppercoats" targeting Bob and Carol
      Then Alice controls 5 tapped lands
      And "Call the Coppercoats" has mana value 3
