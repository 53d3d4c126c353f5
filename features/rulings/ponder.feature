Feature: Ponder

  @ruling:ponder:b9fa1e0e @cr:701.24a
  Rule: The shuffle takes in the three cards just put back

    Scenario: The order just chosen is lost among forty Swamps
      Given Alice's library is "Shock", "Forest", "Island", 40 "Swamp"
      And Alice has "Ponder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ponder"
      And Alice orders "Shock", "Forest" and "Island" from the top
      And Alice chooses yes
      Then Alice's library was shuffled
      And Alice has 1 Swamp card in hand
      And Alice has 42 cards in library

    Scenario: Without the shuffle the top one is drawn
      Given Alice's library is "Shock", "Forest", "Island", 40 "Swamp"
      And Alice has "Ponder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ponder"
      And Alice orders "Island", "Forest" and "Shock" from the top
      And Alice chooses no
      Then Alice has "Island" in hand
      And Alice's library was not shuffled
