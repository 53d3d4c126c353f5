Feature: Psychic Corrosion

  @ruling:psychic-corrosion:fe05db67 @cr:121.5
  Rule: Putting a card into the hand is not drawing

    Scenario: Anticipate mills nothing and Divination mills four
      Given Alice controls "Psychic Corrosion"
      And Alice has "Anticipate" and "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Anticipate"
      Then Bob has no cards in graveyard
      When Alice casts and resolves "Divination"
      Then Bob has 4 cards in graveyard
