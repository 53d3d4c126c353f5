Feature: Echo

  @cr:702.30a
  Rule: Echo is due in the first upkeep after it came under your control

    Scenario: The Jaguar is paid for once
      Given Alice has "Pouncing Jaguar" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pouncing Jaguar"
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice pays
      And the game moves to Alice's next upkeep
      Then "Pouncing Jaguar" is on the battlefield
      And "Pouncing Jaguar" has triggered 1 time

    Scenario: It is sacrificed if Alice declines
      Given Alice has "Pouncing Jaguar" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pouncing Jaguar"
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice declines
      Then "Pouncing Jaguar" was sacrificed

    Scenario: A new controller owes it again
      Given Alice has "Pouncing Jaguar" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pouncing Jaguar"
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice pays
      And Bob applies the effect "Gain control of target creature." targeting "Pouncing Jaguar"
      And the game moves to Bob's upkeep
      And the stack resolves
      Then "Pouncing Jaguar" was sacrificed
