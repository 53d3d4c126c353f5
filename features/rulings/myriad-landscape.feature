Feature: Myriad Landscape

  @ruling:myriad-landscape:b4573333
  Rule: Finding a single land is allowed

    @pending
    Scenario: One Forest out of two
      Given Alice controls "Myriad Landscape"
      And the top of Alice's library is 2 "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves "Myriad Landscape"
      And Alice chooses the first "Forest"
      Then Alice controls 1 tapped land
      And "Myriad Landscape" is in Alice's graveyard
