Feature: Despark

  @ruling:despark:c006a474 @cr:202.3e
  Rule: X on the battlefield is zero

    Scenario: A large Endless One is out of reach
      Given Bob controls "Hill Giant"
      And Alice has "Endless One" and "Despark" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=5
      Then Alice cannot cast "Despark" targeting "Endless One"
      And Alice can cast "Despark" targeting "Hill Giant"
      And "Endless One" is 5/5
