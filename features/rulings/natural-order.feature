Feature: Natural Order

  @ruling:natural-order:be91ba59 @cr:601.2h @cr:601.2i
  Rule: The creature is gone before anyone can respond

    Scenario: Bob's Shock has no Elves to aim at
      Given Alice controls "Llanowar Elves"
      And the top of Alice's library is "Craw Wurm"
      And Alice has "Natural Order" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Natural Order" sacrificing "Llanowar Elves"
      Then Bob cannot cast "Shock" targeting "Llanowar Elves"
      When the stack resolves
      And Alice chooses "Craw Wurm"
      Then "Craw Wurm" is on the battlefield
