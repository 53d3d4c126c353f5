Feature: Colossus Hammer

  @ruling:colossus-hammer:ec8fa04e
  Rule: It can go on a creature with no flying to lose

    Scenario: The Bears are 12/12
      Given Alice controls "Colossus Hammer" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Colossus Hammer" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 12/12

  @ruling:colossus-hammer:1d85c3c5 @cr:613.7 @cr:613.9
  Rule: Flying gained afterwards stays

    Scenario: Jump lifts the hammered Angel
      Given Alice controls "Colossus Hammer" and "Serra Angel"
      And Alice has "Jump" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Colossus Hammer" targeting "Serra Angel"
      Then "Serra Angel" does not have flying
      When Alice casts and resolves "Jump" targeting "Serra Angel"
      Then "Serra Angel" has flying

  @ruling:colossus-hammer:6c1f7068 @cr:613.7a
  Rule: Conditional flying keeps its old timestamp

    Scenario: Kitesail Corsair attacks on foot
      Given Alice controls "Colossus Hammer" and "Kitesail Corsair"
      And Alice has unlimited mana
      When Alice activates and resolves "Colossus Hammer" targeting "Kitesail Corsair"
      And Alice attacks Bob with "Kitesail Corsair"
      Then "Kitesail Corsair" is attacking
      And "Kitesail Corsair" does not have flying
