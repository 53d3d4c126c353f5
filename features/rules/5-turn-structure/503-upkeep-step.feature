Feature: Upkeep step

  @cr:503.1
  Rule: The active player gets priority first in the upkeep

    Scenario: Bob has it in his
      When the game moves to Bob's upkeep
      Then Bob has priority
      And the stack is empty

  @cr:503.1a
  Rule: Untap-step and upkeep triggers are stacked together in any order

    Scenario: The earlier trigger may resolve first
      Given Bob controls "Mesmeric Orb" and "Phyrexian Arena"
      And Bob controls "Island" tapped
      And the top of Bob's library is "Forest", "Mountain"
      When the turn ends
      And Bob orders "Mesmeric Orb" to resolve first
      And the stack resolves
      Then "Forest" is in Bob's graveyard
      And "Mountain" is in Bob's hand

    Scenario: So may the later one
      Given Bob controls "Mesmeric Orb" and "Phyrexian Arena"
      And Bob controls "Island" tapped
      And the top of Bob's library is "Forest", "Mountain"
      When the turn ends
      And Bob orders "Phyrexian Arena" to resolve first
      And the stack resolves
      Then "Forest" is in Bob's hand
      And "Mountain" is in Bob's graveyard

  @cr:503.2
  Rule: "After the upkeep" means after the first upkeep

    Scenario: Reset can be cast in the second
      Given Bob controls "Paradox Haze" attached to Bob
      And Alice has "Reset" in hand
      And Alice has unlimited mana
      When the game moves to Bob's upkeep
      And the stack resolves
      Then Alice cannot cast "Reset"
      When the game moves to the next upkeep
      Then it is Bob's upkeep
      And Alice can cast "Reset"
