Feature: The Locust God

  @ruling:the-locust-god:81db894e @cr:603.7
  Rule: It returns in the first end step to begin after it dies

    Scenario: Killed in the main phase, it is back that same turn
      Given Alice controls "The Locust God"
      When Bob applies the effect "Destroy target creature." targeting "The Locust God"
      And the game moves to the end step
      And the stack resolves
      Then it is Alice's turn
      And "The Locust God" is in Alice's hand

    Scenario: Killed in an end step, it waits for the following one
      Given it is Alice's end step
      And Alice controls "The Locust God"
      When Bob applies the effect "Destroy target creature." targeting "The Locust God"
      And the game moves to Bob's second main phase
      Then "The Locust God" is in Alice's graveyard
      When the game moves to the end step
      And the stack resolves
      Then "The Locust God" is in Alice's hand

  @ruling:the-locust-god:3c147ce7 @cr:603.7c
  Rule: Once out of the graveyard it is not fetched

    Scenario: Exiled from the graveyard, it stays in exile
      Given Alice controls "The Locust God"
      When Bob applies the effect "Destroy target creature." targeting "The Locust God"
      And the stack resolves
      And Bob applies the effect "Exile target card from a graveyard." targeting "The Locust God"
      And the game moves to the end step
      Then the stack has 1 object
      When the stack resolves
      Then "The Locust God" is in exile

    Scenario: Reanimated, it stays on the battlefield
      Given Alice controls "The Locust God"
      And Alice has "Zombify" in hand
      And Alice has unlimited mana
      When Bob applies the effect "Destroy target creature." targeting "The Locust God"
      And the stack resolves
      And Alice casts and resolves "Zombify" targeting "The Locust God"
      And the turn ends
      Then "The Locust God" is on the battlefield

  @ruling:the-locust-god:db0ed75a @cr:121.5
  Rule: A card put into the hand is not a draw

    Scenario: Anticipate makes no Insect, and Divination makes two
      Given Alice controls "The Locust God"
      And Alice has "Anticipate" and "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Anticipate"
      Then Alice has 2 cards in hand
      And Alice controls no tokens
      When Alice casts and resolves "Divination"
      Then Alice controls 2 Insect tokens
