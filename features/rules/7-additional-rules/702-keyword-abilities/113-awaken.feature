Feature: Awaken

  @cr:702.113a
  Rule: The awaken cost also turns a land into a creature with counters

    Scenario: Coastal Discovery wakes a Forest
      Given Alice has "Coastal Discovery" in hand
      And Alice controls "Forest"
      And Alice has unlimited mana
      Then "Coastal Discovery" would cost {5}{U} using awaken
      When Alice casts and resolves "Coastal Discovery" using awaken targeting "Forest"
      Then Alice has 2 cards in hand
      And "Forest" is a 4/4 Elemental land creature
      And "Forest" has haste

  @cr:702.113b
  Rule: The land is a target only when the awaken cost is paid

    Scenario: With no land only the plain spell can be cast
      Given Alice has "Coastal Discovery" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Coastal Discovery" using awaken
      When Alice casts and resolves "Coastal Discovery"
      Then Alice has 2 cards in hand
