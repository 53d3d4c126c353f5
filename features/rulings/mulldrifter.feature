Feature: Mulldrifter

  @ruling:mulldrifter:72178d13 @cr:118.9c @cr:118.9d
  Rule: Taxes add to the evoke cost, and mana value stays five

    Scenario: Evoked under a tax
      Given Alice controls "Sphere of Resistance"
      And Alice has "Mulldrifter" in hand
      And Alice has unlimited mana
      Then "Mulldrifter" would cost {3}{U} using evoke
      When Alice casts "Mulldrifter" using evoke
      Then "Mulldrifter" has mana value 5
      And "Mulldrifter" is on the stack

  @ruling:mulldrifter:e9844b68 @cr:702.74a @cr:603.3b
  Rule: The draw can come first, leaving time to act before the sacrifice

    Scenario: Two cards are in hand while it is still in play
      Given Alice has "Mulldrifter" in hand
      And Alice has unlimited mana
      When Alice casts "Mulldrifter" using evoke
      And the top of the stack resolves
      And the top of the stack resolves
      Then it is possible that Alice has 2 cards in hand
      And the stack has 1 object
      When the stack resolves
      Then "Mulldrifter" was sacrificed
      And Alice has 2 cards in hand
