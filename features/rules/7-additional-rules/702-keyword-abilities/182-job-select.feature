Feature: Job select

  @cr:702.182a
  Rule: The Equipment makes a Hero and attaches to it

    Scenario: The Hero takes up the Fist
      Given Alice has "Monk's Fist" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Monk's Fist"
      Then Alice controls 1 2/1 colorless Hero Monk creature token
