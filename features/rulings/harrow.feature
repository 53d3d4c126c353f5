Feature: Harrow

  @ruling:harrow:1a60940e @cr:118.8 @cr:601.2h
  Rule: One land is sacrificed, as a cost

    Scenario: A countered Harrow has still cost the Forest
      Given Alice controls "Forest"
      And Alice has "Harrow" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Harrow"
      And Bob casts and resolves "Counterspell" targeting "Harrow"
      Then Alice has "Forest" and "Harrow" in graveyard

  @ruling:harrow:1aff3aae @cr:305.4
  Rule: The fetched lands do not use the land drop

    Scenario: A land can still be played
      Given Alice controls "Forest"
      And the top of Alice's library is "Island" and "Swamp"
      And Alice has "Harrow" and "Mountain" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Harrow"
      And Alice chooses "Island" and "Swamp"
      And Alice plays "Mountain"
      Then Alice controls 3 lands
