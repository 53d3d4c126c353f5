Feature: Green Sun's Zenith

  @ruling:green-suns-zenith:bf6d1d74 @ruling:green-suns-zenith:70e25a25 @cr:701.6a
  Rule: Unless it resolves, it is not shuffled in

    Scenario: Countered, it goes to the graveyard
      Given Alice has "Green Sun's Zenith" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Green Sun's Zenith" with X=1
      And Bob casts and resolves "Counterspell" targeting "Green Sun's Zenith"
      Then Alice has "Green Sun's Zenith" in graveyard

    Scenario: Resolved, it goes to the library
      Given Alice has "Green Sun's Zenith" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Green Sun's Zenith" with X=1
      Then "Green Sun's Zenith" is in Alice's library
