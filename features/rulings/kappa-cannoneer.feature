Feature: Kappa Cannoneer

  @ruling:kappa-cannoneer:c28a7121 @cr:702.21a
  Rule: Each ward among the targets triggers, and each must be paid

    Scenario: Paying for the Cannoneer but not the Guard loses the spell
      Given Bob controls "Kappa Cannoneer" and "Tomakul Honor Guard"
      And Alice has "Frost Breath" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Frost Breath" targeting "Kappa Cannoneer" and "Tomakul Honor Guard"
      And Bob orders "Kappa Cannoneer" to resolve first
      And Alice pays for "Kappa Cannoneer"
      And Alice declines for "Tomakul Honor Guard"
      Then "Frost Breath" was countered
      And "Kappa Cannoneer" is untapped

    Scenario: Paying for both lets it resolve
      Given Bob controls "Kappa Cannoneer" and "Tomakul Honor Guard"
      And Alice has "Frost Breath" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Frost Breath" targeting "Kappa Cannoneer" and "Tomakul Honor Guard"
      And Bob orders "Kappa Cannoneer" to resolve first
      And Alice pays for "Kappa Cannoneer"
      And Alice pays for "Tomakul Honor Guard"
      Then Bob controls 2 tapped creatures
