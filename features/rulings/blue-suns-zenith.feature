Feature: Blue Sun's Zenith

  @ruling:blue-suns-zenith:3f6e9e75 @cr:608.2c
  Rule: The draws come before it is shuffled in

    Scenario: It cannot save an empty library
      Given Alice's library is empty
      And Alice has "Blue Sun's Zenith" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Blue Sun's Zenith" with X=1 targeting Alice
      Then Alice has lost the game
