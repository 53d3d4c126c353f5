Feature: Dakmor Salvage

  @ruling:dakmor-salvage:9ee795e2 @cr:702.52a
  Rule: Any draw can be dredged

    Scenario: Revitalize brings it back
      Given Alice has "Dakmor Salvage" in graveyard
      And Alice has "Revitalize" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Revitalize"
      And Alice chooses yes
      Then Alice has "Dakmor Salvage" in hand
      And Alice has 1 card in hand
      And Alice has 3 cards in graveyard
