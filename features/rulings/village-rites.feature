Feature: Village Rites

  @ruling:village-rites:ab5d7944 @cr:118.8
  Rule: The cost is exactly one creature

    Scenario: Neither none nor two will do
      Given Alice has "Village Rites" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Village Rites"
      When "Grizzly Bears" and "Hill Giant" enter together under Alice's control
      Then Alice cannot cast "Village Rites" sacrificing "Grizzly Bears" and "Hill Giant"
      When Alice casts and resolves "Village Rites" sacrificing "Grizzly Bears"
      Then Alice has 2 cards in hand
      And "Hill Giant" is on the battlefield
