Feature: Imperial Recruiter

  @ruling:imperial-recruiter:4922df59 @cr:604.3
  Rule: A defined power applies in the library

    Scenario: Maro can be found with a small hand
      Given the top of Alice's library is "Maro"
      And Alice has 2 cards in hand
      And Alice has "Imperial Recruiter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Imperial Recruiter"
      And Alice chooses "Maro"
      Then Alice has "Maro" in hand

    Scenario: With a large hand it cannot
      Given the top of Alice's library is "Maro" and "Grizzly Bears"
      And Alice has 3 cards in hand
      And Alice has "Imperial Recruiter" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Imperial Recruiter"
      Then Alice cannot choose "Maro"
