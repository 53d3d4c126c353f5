Feature: Grand Arbiter Augustin IV

  @ruling:grand-arbiter-augustin-iv:f72f5345 @cr:601.2f
  Rule: White and blue spells get both discounts

    Scenario: Cloudblazer costs two less
      Given Alice controls "Grand Arbiter Augustin IV"
      And Alice has "Cloudblazer" in hand
      Then "Cloudblazer" would cost {1}{W}{U}

  @ruling:grand-arbiter-augustin-iv:e674203e @cr:118.7a
  Rule: Only generic mana is discounted

    Scenario: Reflector Mage keeps its colored cost
      Given Alice controls "Grand Arbiter Augustin IV"
      And Alice has "Reflector Mage" in hand
      Then "Reflector Mage" would cost {W}{U}
