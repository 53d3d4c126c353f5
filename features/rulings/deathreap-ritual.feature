Feature: Deathreap Ritual

  @ruling:deathreap-ritual:6c9ec4da @cr:603.4
  Rule: It draws one card however many died

    Scenario: Two deaths give one card
      Given Alice controls "Deathreap Ritual"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Destroy all creatures."
      And the game moves to the end step
      And the stack resolves
      And Alice chooses yes
      Then Alice has 1 card in hand
