Feature: Soul of the Harvest

  @ruling:soul-of-the-harvest:6fa1346f @cr:707.2
  Rule: A card copying a token is still nontoken

    Scenario: A Clone of a Soldier draws
      Given Alice controls "Soul of the Harvest"
      And Alice controls 1 1/1 white Soldier creature token
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies the "Soldier" token
      And Alice chooses yes
      Then Alice has 1 card in hand
      And "Soul of the Harvest" has triggered 1 time
