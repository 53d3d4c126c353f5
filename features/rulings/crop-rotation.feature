Feature: Crop Rotation

  @ruling:crop-rotation:ddbb5099 @cr:118.8 @cr:118.3
  Rule: Exactly one land must be sacrificed

    Scenario: It is castable only once there is a land
      Given Alice has "Crop Rotation" in hand
      And Alice has "Forest" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Crop Rotation"
      When Alice plays "Forest"
      And Alice casts "Crop Rotation"
      Then Alice has "Forest" in graveyard
