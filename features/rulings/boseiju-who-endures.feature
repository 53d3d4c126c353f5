Feature: Boseiju, Who Endures

  @ruling:boseiju-who-endures:e43faf84 @cr:602.2b
  Rule: The card is discarded as a cost

    Scenario: Boseiju is in the graveyard while its ability waits
      Given Alice has "Boseiju, Who Endures" in hand
      And Bob controls "Sol Ring"
      And Alice has unlimited mana
      When Alice activates "Boseiju, Who Endures" targeting "Sol Ring"
      Then Alice has "Boseiju, Who Endures" in graveyard
      And "Sol Ring" is on the battlefield
      And the stack has 1 object

  @ruling:boseiju-who-endures:08838368 @cr:602.2b @cr:601.2c
  Rule: Channel needs a target

    Scenario: It cannot be discarded with only a basic land opposite
      Given Alice has "Boseiju, Who Endures" in hand
      And Bob controls "Forest"
      And Alice has unlimited mana
      Then Alice cannot activate "Boseiju, Who Endures"

    Scenario: A Sol Ring makes it usable
      Given Alice has "Boseiju, Who Endures" in hand
      And Bob controls "Sol Ring"
      And Alice has unlimited mana
      Then Alice can activate "Boseiju, Who Endures"
