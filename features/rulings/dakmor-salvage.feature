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

  @ruling:dakmor-salvage:3716b456 @cr:702.52a @cr:614.1
  Rule: Dredging leaves no moment to respond

    Scenario: The card is in hand before Bob can use his Crypt
      Given Alice has "Dakmor Salvage" in graveyard
      And Bob controls "Tormod's Crypt"
      And Alice has "Reach Through Mists" in hand
      And Alice has unlimited mana
      When Alice casts "Reach Through Mists"
      And the top of the stack resolves
      And Alice chooses yes
      Then the stack is empty
      When Bob activates and resolves "Tormod's Crypt" targeting Alice
      Then "Dakmor Salvage" is in Alice's hand
      And Alice has 18 cards in library
