Feature: Weaver of Harmony

  @ruling:weaver-of-harmony:ca314143 @cr:113.7
  Rule: An enchantment card outside the battlefield is an enchantment source

    Scenario: A channelled Greater Tanuki finds two lands
      Given Alice controls "Weaver of Harmony"
      And the top of Alice's library is 2 "Forest"
      And Alice has "Greater Tanuki" in hand
      And Alice has unlimited mana
      When Alice activates "Greater Tanuki"
      And Alice activates and resolves "Weaver of Harmony" targeting the top of the stack
      And Alice chooses "Forest"
      And Alice chooses "Forest"
      Then Alice controls 2 lands

    Scenario: A cycled creature card is no target
      Given Alice controls "Weaver of Harmony"
      And Alice has "Barkhide Mauler" in hand
      And Alice has unlimited mana
      When Alice activates "Barkhide Mauler"
      Then Alice cannot activate "Weaver of Harmony" targeting the top of the stack
