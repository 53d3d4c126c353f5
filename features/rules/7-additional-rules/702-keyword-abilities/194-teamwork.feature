Feature: Teamwork

  @cr:702.194a @cr:702.194b
  Rule: Tapping enough power makes the spell cast using teamwork

    Scenario: Repulsor Blast also hits the creature's controller
      Given Alice has "Repulsor Blast" in hand
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice casts and resolves "Repulsor Blast" using teamwork tapping "Grizzly Bears" targeting "Hill Giant"
      Then Bob has 18 life
      And "Grizzly Bears" is tapped

    Scenario: Without teamwork it hits only the creature
      Given Alice has "Repulsor Blast" in hand
      And Bob controls "Hill Giant"
      And Alice has unlimited mana
      When Alice casts and resolves "Repulsor Blast" targeting "Hill Giant"
      Then Bob has 20 life
      And "Hill Giant" is in Bob's graveyard
