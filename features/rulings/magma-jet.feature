Feature: Magma Jet

  @ruling:magma-jet:6ba88114 @cr:701.22a
  Rule: Scried cards go back in any order, on top or underneath

    Scenario: Both stay on top, swapped
      Given the top of Alice's library is "Forest", "Island"
      And Alice has "Magma Jet" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Magma Jet" targeting Bob
      And Alice keeps "Forest" and "Island" on top
      And Alice orders "Island" and "Forest" from the top
      Then the top of Alice's library is "Island" and "Forest"

    Scenario: Both go to the bottom, swapped
      Given the top of Alice's library is "Forest", "Island"
      And Alice has "Magma Jet" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Magma Jet" targeting Bob
      And Alice keeps nothing on top
      And Alice orders "Island" and "Forest" from the top
      Then the bottom of Alice's library is "Forest"
