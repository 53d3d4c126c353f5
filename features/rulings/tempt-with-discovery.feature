Feature: Tempt with Discovery

  @ruling:tempt-with-discovery:189d650b
  Rule: Each acceptance earns the caster another land

    @pending
    Scenario: Bob accepts and Carol does not
      Given the players are Alice, Bob and Carol
      And the top of Alice's library is "Forest", "Island", "Mountain"
      And the top of Bob's library is "Plains"
      And Alice has "Tempt with Discovery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tempt with Discovery"
      And Alice chooses "Forest"
      And Bob chooses yes
      And Carol chooses no
      And Bob chooses "Plains"
      And Alice chooses "Island"
      Then Alice controls 2 lands
      And Bob controls "Plains"
