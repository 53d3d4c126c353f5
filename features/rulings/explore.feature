Feature: Explore

  @ruling:explore:1b59182b @cr:305.2
  Rule: The extra land is played later, and may be the card drawn

    Scenario: The drawn Forest is the second land
      Given the top of Alice's library is "Forest"
      And Alice has "Island" and "Explore" in hand
      And Alice has unlimited mana
      When Alice plays "Island"
      And Alice casts and resolves "Explore"
      Then Alice has "Forest" in hand
      When Alice plays "Forest"
      Then Alice controls 2 lands

  @ruling:explore:a1d9ee26 @cr:305.2
  Rule: Explores add up

    Scenario: Two allow three lands and no more
      Given Alice has 2 "Explore" in hand
      And Alice has "Forest", "Island", "Swamp" and "Mountain" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Explore"
      And Alice casts and resolves "Explore"
      And Alice plays "Forest"
      And Alice plays "Island"
      And Alice plays "Swamp"
      Then Alice controls 3 lands
      And Alice cannot play "Mountain"

  @ruling:explore:f0ff745e @cr:305.3
  Rule: It gives no land drop on another player's turn

    Scenario: Cast with flash it only draws
      Given it is Bob's turn
      And Alice controls "Vedalken Orrery"
      And Alice has "Explore" and "Forest" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Explore"
      Then Alice has 2 cards in hand
      And Alice cannot play "Forest"
      And Alice has "Explore" in graveyard
