Feature: Ghost Quarter

  @ruling:ghost-quarter:a8a668e9 @cr:608.2b
  Rule: Aimed at itself it does nothing

    Scenario: No land is fetched
      Given Alice controls "Ghost Quarter"
      And the top of Alice's library is "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves "Ghost Quarter" targeting "Ghost Quarter"
      Then Alice has "Ghost Quarter" in graveyard
      And "Forest" is in Alice's library
      And Alice's library was not shuffled

  @ruling:ghost-quarter:e98e8e17 @cr:608.2b
  Rule: An illegal target means no search

    Scenario: Bob bounces his land
      Given Alice controls "Ghost Quarter"
      And Bob controls "Island"
      And the top of Bob's library is "Forest"
      And Bob has "Boomerang" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates "Ghost Quarter" targeting "Island"
      And Bob casts and resolves "Boomerang" targeting "Island"
      Then Bob has "Island" in hand
      And Bob controls no lands
      And Bob's library was not shuffled

  @ruling:ghost-quarter:8d4a827a @cr:702.12b
  Rule: A surviving land still earns the search

    Scenario: Darksteel Citadel stays and a Forest joins it
      Given Alice controls "Ghost Quarter"
      And Bob controls "Darksteel Citadel"
      And the top of Bob's library is "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves "Ghost Quarter" targeting "Darksteel Citadel"
      And Bob chooses "Forest"
      Then Bob controls 2 lands
