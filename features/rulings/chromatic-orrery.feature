Feature: Chromatic Orrery

  @ruling:chromatic-orrery:83b2a15f @cr:105.1
  Rule: Five colors is the limit

    Scenario: Every color and an artifact draw five
      Given Alice controls "Chromatic Orrery" and "Fusion Elemental"
      And Alice has unlimited mana
      When Alice activates and resolves "Chromatic Orrery"
      Then Alice has 5 cards in hand
