Feature: Card types

  @cr:300.1 @cr:300.2
  Rule: An object with two card types is affected as either

    Scenario: An artifact land is hit by artifact removal and land removal
      Given Bob controls "Seat of the Synod"
      And Alice has "Stone Rain" and "Shatter" in hand
      And Alice has unlimited mana
      Then Alice can cast "Stone Rain" targeting "Seat of the Synod"
      When Alice casts and resolves "Shatter" targeting "Seat of the Synod"
      Then "Seat of the Synod" is in Bob's graveyard

  @cr:300.2a
  Rule: A land with another type is played and never cast

    Scenario: Seat of the Synod uses the land drop
      Given Alice has "Seat of the Synod" and "Forest" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Seat of the Synod"
      When Alice plays "Seat of the Synod"
      Then the stack is empty
      And Alice cannot play "Forest"

  @cr:300.2b
  Rule: A kindred card is cast as its other type

    Scenario: Tarfire can be cast in Bob's turn and Bitterblossom cannot
      Given it is Bob's turn
      And Alice has "Tarfire" and "Bitterblossom" in hand
      And Alice has unlimited mana
      Then Alice can cast "Tarfire" targeting Bob
      And Alice cannot cast "Bitterblossom"
