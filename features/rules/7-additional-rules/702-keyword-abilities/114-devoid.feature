Feature: Devoid

  @cr:702.114a
  Rule: It is colorless in every zone

    Scenario: The card is colorless in hand and on the battlefield
      Given Alice has "Vestige of Emrakul" in hand
      And Alice has unlimited mana
      Then "Vestige of Emrakul" is colorless
      When Alice casts and resolves "Vestige of Emrakul"
      Then Alice controls 1 colorless creature
