Feature: Kodama's Reach

  @ruling:kodamas-reach:6df63c4a
  Rule: One land may be found, and it is the one put into play

    Scenario: A single Forest enters tapped
      Given the top of Alice's library is "Forest" and "Island"
      And Alice has "Kodama's Reach" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kodama's Reach"
      And Alice chooses "Forest"
      Then "Forest" is tapped and on the battlefield
      And Alice has no cards in hand
