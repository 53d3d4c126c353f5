Feature: Herald of the Pantheon

  @ruling:herald-of-the-pantheon:e6f846d1 @cr:118.7a
  Rule: Colored mana is not discounted

    Scenario: Holy Strength is unchanged and the Anthem is cheaper
      Given Alice controls "Herald of the Pantheon"
      And Alice has "Holy Strength" and "Glorious Anthem" in hand
      Then "Holy Strength" would cost {W}
      And "Glorious Anthem" would cost {W}{W}

  @ruling:herald-of-the-pantheon:8956b4eb @cr:601.2f
  Rule: Increases come before the discount

    Scenario: It cancels a tax on Holy Strength
      Given Alice controls "Herald of the Pantheon"
      And Bob controls "Sphere of Resistance"
      And Alice has "Holy Strength" in hand
      Then "Holy Strength" would cost {W}

  @ruling:herald-of-the-pantheon:9947ca98 @cr:118.9d
  Rule: Bestow costs are discounted

    Scenario: Nyxborn Rollicker is bestowed for one
      Given Alice controls "Herald of the Pantheon"
      And Alice has "Nyxborn Rollicker" in hand
      Then "Nyxborn Rollicker" would cost {R} using bestow
