Feature: Hand

  @cr:402.1
  Rule: The hand holds drawn cards and others put there

    Scenario: A draw and a bounce both add to it
      Given Alice controls "Grizzly Bears"
      And Alice has "Divination" and "Unsummon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      And Alice casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then Alice has 3 cards in hand

  @cr:402.2
  Rule: Hand size is enforced only in its owner's cleanup

    Scenario: Bob keeps nine cards while Alice goes down to seven
      Given Alice has 9 cards in hand
      And Bob has 9 cards in hand
      When the game moves to the end step
      Then Alice has 9 cards in hand
      When the turn ends
      Then Alice has 7 cards in hand
      And Bob has 9 cards in hand

  @cr:402.3
  Rule: A player sees their own hand and no other

    Scenario: Only Alice can look at her Shock
      Given Alice has "Shock" in hand
      Then Alice can look at "Shock"
      And Bob cannot look at "Shock" because of rule 402.3

    Scenario: Telepathy opens Bob's hand and not Alice's
      Given Alice controls "Telepathy"
      And Alice has "Shock" in hand
      And Bob has "Forest" in hand
      Then Alice can look at "Forest"
      And Bob cannot look at "Shock"

  @cr:402.3
  Rule: An effect that shows one player's cards shows nobody else's

    Scenario: Telepathy shows Bob's hand to Alice and not hers to him
      Given Alice controls "Telepathy"
      And Alice has "Shock" in hand
      And Bob has "Opt" in hand
      Then Alice can look at "Opt"
      And Bob cannot look at "Shock" because of rule 402.3
