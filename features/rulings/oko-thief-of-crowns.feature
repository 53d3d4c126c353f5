Feature: Oko, Thief of Crowns

  @ruling:oko-thief-of-crowns:d1cd8ea2 @cr:205.1a @cr:105.3
  Rule: The Elk loses its other colours and types but keeps its supertypes

    Scenario: Sharuum is just a legendary green Elk
      Given Alice controls "Oko, Thief of Crowns"
      And Bob controls "Sharuum the Hegemon"
      When Alice activates and resolves the "+1" ability of "Oko, Thief of Crowns" targeting "Sharuum the Hegemon"
      Then "Sharuum the Hegemon" has the type line "Legendary Creature — Elk"
      And "Sharuum the Hegemon" is green and monocolored

  @ruling:oko-thief-of-crowns:816b1ec3 @cr:611.2a
  Rule: The exchange is for good

    Scenario: Alice keeps the Giant after it grows and the turn ends
      Given Alice controls "Oko, Thief of Crowns" and "Ornithopter"
      And "Oko, Thief of Crowns" has 5 loyalty
      And Bob controls "Hill Giant"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "-5" ability of "Oko, Thief of Crowns" targeting "Ornithopter" and "Hill Giant"
      And Alice casts and resolves "Giant Growth" targeting "Hill Giant"
      And the turn ends
      Then Alice controls "Hill Giant"
      And Bob controls "Ornithopter"
