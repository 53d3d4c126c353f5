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
