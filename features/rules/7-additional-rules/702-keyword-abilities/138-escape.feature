Feature: Escape

  @cr:702.138a
  Rule: The card is cast from the graveyard for its escape cost

    Scenario: Fruit of Tizerus escapes and returns to the graveyard
      Given Alice has "Fruit of Tizerus" and 5 "Forest" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Fruit of Tizerus" using escape exiling 3 "Forest" targeting Bob
      Then Bob has 18 life
      And "Fruit of Tizerus" is in Alice's graveyard
      And Alice cannot cast "Fruit of Tizerus" using escape targeting Bob

  @cr:702.138b @cr:702.138c
  Rule: Only a permanent that escaped gets its escape counters

    Scenario: The Charger escapes with two counters
      Given Alice has "Underworld Charger" and 3 "Forest" in graveyard
      And Alice has unlimited mana
      When Alice casts and resolves "Underworld Charger" using escape
      Then "Underworld Charger" has 2 +1/+1 counter

    Scenario: Reanimated it has none
      Given Alice has "Underworld Charger" in graveyard
      When Alice applies the effect "Return target creature card from your graveyard to the battlefield." targeting "Underworld Charger"
      Then "Underworld Charger" is on the battlefield
      And "Underworld Charger" has no counters
