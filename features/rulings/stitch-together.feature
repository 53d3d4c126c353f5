Feature: Stitch Together

  @ruling:stitch-together:25c159ce @cr:608.2h
  Rule: The graveyard is counted once, as it starts to resolve

    Scenario: Exactly seven with the target is enough
      Given Alice has "Grizzly Bears" in graveyard
      And Alice has 6 cards in graveyard
      And Alice has "Stitch Together" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Stitch Together" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield

    Scenario: A seventh card that arrives in response counts
      Given Alice has "Grizzly Bears" in graveyard
      And Alice has 5 cards in graveyard
      And Alice has "Stitch Together" in hand
      And Alice has unlimited mana
      When Alice casts "Stitch Together" targeting "Grizzly Bears"
      And Alice applies the effect "Mill a card."
      And the stack resolves
      Then "Grizzly Bears" is on the battlefield

    Scenario: Six is not enough
      Given Alice has "Grizzly Bears" in graveyard
      And Alice has 5 cards in graveyard
      And Alice has "Stitch Together" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Stitch Together" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's hand
