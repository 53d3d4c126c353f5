Feature: Sudden Spoiling

  @ruling:sudden-spoiling:f7927810 @cr:611.2c
  Rule: Only the creatures that the player has on resolution are spoiled

    Scenario: A later Angel is untouched
      Given Bob controls "Air Elemental"
      And Alice has "Sudden Spoiling" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sudden Spoiling" targeting Bob
      And "Serra Angel" enters under Bob's control
      Then "Air Elemental" is 0/2
      And "Air Elemental" has no abilities
      And "Serra Angel" is 4/4
      And "Serra Angel" has flying
