Feature: Bitterblossom

  @ruling:bitterblossom:ea2fe370 @cr:704.5a
  Rule: The life loss cannot be declined

    Scenario: At one life it is fatal
      Given it is Bob's end step
      And Alice controls "Bitterblossom"
      And Alice has 1 life
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has lost the game

  @ruling:bitterblossom:6dcbe26b @cr:119.3
  Rule: The loss is not a payment

    Scenario: At zero life under Platinum Angel the Faerie still comes
      Given it is Bob's end step
      And Alice controls "Bitterblossom" and "Platinum Angel"
      And Alice has 0 life
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has -1 life
      And Alice controls 1 Faerie token
