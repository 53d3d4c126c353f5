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

  @ruling:deathreap-ritual:81edea7b @cr:603.4
  Rule: The death must come before the end step, though the Ritual need not have seen it

    Scenario: A death before it entered counts
      Given Bob controls "Grizzly Bears"
      And Alice has "Deathreap Ritual" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And Alice casts and resolves "Deathreap Ritual"
      And the game moves to the end step
      Then "Deathreap Ritual" has triggered 1 time

    Scenario: A death in the end step is too late
      Given Bob controls "Grizzly Bears"
      And Alice controls "Deathreap Ritual"
      When the game moves to the end step
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the turn ends
      Then "Deathreap Ritual" has not triggered
