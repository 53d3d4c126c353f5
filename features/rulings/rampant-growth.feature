Feature: Rampant Growth

  @ruling:rampant-growth:0e920f62 @cr:305.4
  Rule: The fetched land leaves the land drop unused

    Scenario: An Island is played afterwards
      Given the top of Alice's library is "Forest"
      And Alice has "Rampant Growth" and "Island" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rampant Growth"
      And Alice chooses "Forest"
      And Alice plays "Island"
      Then Alice controls 2 lands
