Feature: Necropotence

  @ruling:necropotence:c2419963 @cr:400.7
  Rule: A discarded card that has moved on is not exiled

    Scenario: The Bears are rescued in response
      Given Alice controls "Necropotence"
      And Alice has "Grizzly Bears" in hand
      When Alice applies the effect "Discard a card."
      And Alice applies the effect "Return target creature card from your graveyard to your hand." targeting "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is in Alice's hand
      And "Necropotence" has triggered 1 time

  @ruling:necropotence:af455613 @cr:603.7
  Rule: The card arrives even if Necropotence is gone

    Scenario: Destroyed before the end step
      Given Alice controls "Necropotence"
      And the top of Alice's library is "Forest"
      When Alice activates and resolves "Necropotence"
      And Alice applies the effect "Destroy target permanent." targeting "Necropotence"
      And the game moves to the end step
      And the stack resolves
      Then "Forest" is in Alice's hand
      And Alice has 19 life
