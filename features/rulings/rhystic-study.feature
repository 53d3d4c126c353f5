Feature: Rhystic Study

  @ruling:rhystic-study:72c066e2 @cr:603.3
  Rule: The payment is offered as the trigger resolves, with the spell still waiting

    Scenario: Bob pays while his Shock is on the stack
      Given Alice controls "Rhystic Study"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts "Shock" targeting Alice
      And the top of the stack resolves
      And Bob pays
      Then "Shock" is on the stack
      And Alice has no cards in hand
      And "Rhystic Study" has triggered 1 time

  @ruling:rhystic-study:1824d66f
  Rule: The draw is decided after the opponent refuses to pay

    Scenario: Alice hears the refusal and then draws
      Given Alice controls "Rhystic Study"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting Alice
      And Bob declines
      And Alice chooses yes
      Then Alice has 1 card in hand
