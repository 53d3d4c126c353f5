Feature: Embalm

  @cr:702.128a
  Rule: The card is exiled for a white Zombie token copy with no mana cost

    Scenario: The Skirmisher comes back white
      Given Alice has "Tah-Crop Skirmisher" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Tah-Crop Skirmisher"
      Then "Tah-Crop Skirmisher" is in exile
      And Alice controls 1 2/1 white Zombie Snake Warrior creature token
      And the "Tah-Crop Skirmisher" token is not blue
      And the "Tah-Crop Skirmisher" token has mana value 0
