Feature: Handling illegal actions

  @cr:733.1 @cr:733.2
  Rule: An action that cannot be completed leaves no trace, and the player may act again

    Scenario: Altar's Reap is a mana short, so nothing is sacrificed and Village Rites is cast instead
      Given Alice controls "Swamp" and "Doomed Traveler"
      And Alice has "Altar's Reap" and "Village Rites" in hand
      Then Alice cannot cast "Altar's Reap" sacrificing "Doomed Traveler" for lack of mana
      And "Swamp" is untapped
      And "Doomed Traveler" has not triggered
      And Alice has priority
      When Alice casts and resolves "Village Rites" sacrificing "Doomed Traveler"
      Then Alice controls 1 Spirit token
      And "Altar's Reap" is in Alice's hand
