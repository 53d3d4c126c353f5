Feature: Tendershoot Dryad

  @ruling:tendershoot-dryad:0fb61881 @cr:120.6
  Rule: Losing it can make old damage lethal

    Scenario: A shocked Saproling dies with it
      Given Alice controls "Tendershoot Dryad" and 8 "Forest"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When the turn ends
      And the stack resolves
      And Alice casts and resolves "Shock" targeting the "Saproling" token
      Then the "Saproling" token is 3/3
      When Alice applies the effect "Destroy target creature." targeting "Tendershoot Dryad"
      Then Alice controls no tokens

  @ruling:tendershoot-dryad:34cfe424 @cr:702.131d
  Rule: A tenth permanent is seen with the blessing's bonus

    Scenario: Elemental Bond sees a 3/3 Saproling
      Given Alice controls "Tendershoot Dryad", "Elemental Bond" and 7 "Forest"
      When the turn ends
      And the stack resolves
      Then Alice has 1 card in hand
