Feature: Ad Nauseam

  @ruling:ad-nauseam:48e95b06 @cr:608.2d
  Rule: The choice to go on is made card by card

    Scenario: Alice stops after two
      Given the top of Alice's library is "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And Alice has "Ad Nauseam" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ad Nauseam"
      And Alice chooses yes
      And Alice chooses no
      Then Alice has 2 cards in hand
      And Alice has 14 life

  @ruling:ad-nauseam:153ae3ba @cr:704.4
  Rule: It can go on below zero life

    Scenario: Alice loses only once she stops
      Given Alice has 1 life
      And the top of Alice's library is "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And Alice has "Ad Nauseam" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ad Nauseam"
      And Alice chooses yes
      And Alice chooses no
      Then Alice has -5 life
      And Alice has lost the game
