Feature: Farseek

  @ruling:farseek:b1395293 @cr:205.3i
  Rule: Any land with a listed type qualifies, even one that is also a Forest

    Scenario: It fetches Tropical Island
      Given the top of Alice's library is "Tropical Island"
      And Alice has "Farseek" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Farseek"
      And Alice chooses "Tropical Island"
      Then "Tropical Island" is tapped and on the battlefield
