Feature: Daretti, Scrap Savant

  @ruling:daretti-scrap-savant:3da91a14 @cr:608.2d
  Rule: The artifact is picked on resolution, and one must go

    Scenario: With Ornithopter destroyed in response, Sol Ring is sacrificed
      Given Alice controls "Daretti, Scrap Savant", "Ornithopter" and "Sol Ring"
      And Alice has "Juggernaut" in graveyard
      When Alice activates the "-2" ability of "Daretti, Scrap Savant" targeting "Juggernaut"
      And Bob applies the effect "Destroy target artifact." targeting "Ornithopter"
      And the stack resolves
      Then "Sol Ring" was sacrificed
      And "Juggernaut" is on the battlefield

    Scenario: Left alone, Alice may pick either
      Given Alice controls "Daretti, Scrap Savant", "Ornithopter" and "Sol Ring"
      And Alice has "Juggernaut" in graveyard
      When Alice activates the "-2" ability of "Daretti, Scrap Savant" targeting "Juggernaut"
      Then Alice controls 2 artifacts
      When the stack resolves
      Then Alice must choose from "Ornithopter" and "Sol Ring"
      When Alice sacrifices "Ornithopter"
      Then Alice controls "Sol Ring" and "Juggernaut"

  @ruling:daretti-scrap-savant:734e8ae5 @cr:701.9a
  Rule: Discarding nothing draws nothing

    Scenario: Alice keeps her hand
      Given Alice controls "Daretti, Scrap Savant"
      And Alice has "Forest" in hand
      When Alice activates and resolves the "+2" ability of "Daretti, Scrap Savant"
      And Alice discards nothing
      Then Alice has 1 card in hand
      And "Forest" is in Alice's hand
      And Alice has 20 cards in library

    Scenario: Alice discards one and draws one
      Given Alice controls "Daretti, Scrap Savant"
      And Alice has "Forest" in hand
      When Alice activates and resolves the "+2" ability of "Daretti, Scrap Savant"
      And Alice discards "Forest"
      Then Alice has 1 card in hand
      And Alice has 19 cards in library

  @ruling:daretti-scrap-savant:2b53c4bd @cr:603.7c @cr:400.7
  Rule: The emblem returns only a card that stayed in the graveyard

    Scenario: Sol Ring returns, and a Mind Stone that left and came back does not
      Given Alice controls "Daretti, Scrap Savant", "Sol Ring" and "Mind Stone"
      And "Daretti, Scrap Savant" has 10 loyalty
      When Alice activates and resolves the "-10" ability of "Daretti, Scrap Savant"
      And Bob applies the effect "Destroy all artifacts."
      And the stack resolves
      And Alice applies the effect "Return target card from your graveyard to your hand." targeting "Mind Stone"
      And Alice applies the effect "Discard a card."
      And the turn ends
      Then "Sol Ring" is on the battlefield
      And "Mind Stone" is in Alice's graveyard
