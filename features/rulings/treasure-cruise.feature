Feature: Treasure Cruise

  @ruling:treasure-cruise:7b38f14b @cr:702.66b
  Rule: Delve leaves the mana value alone

    Scenario: It is still eight on the stack
      Given Alice controls "Island"
      And Alice has "Forest", "Mountain" and "Plains" in graveyard
      And Alice's mana pool is {C}{C}{C}{C}
      And Alice has "Treasure Cruise" in hand
      When Alice casts "Treasure Cruise" exiling "Forest", "Mountain" and "Plains"
      Then "Treasure Cruise" has mana value 8
      And Alice has no cards in graveyard

  @ruling:treasure-cruise:52bb7b8a @cr:702.66a
  Rule: Delve pays only generic mana

    Scenario: Eight cards do not replace the blue mana
      Given Alice has 8 "Forest" in graveyard
      And Alice has "Treasure Cruise" in hand
      And Alice has "Island" in hand
      Then Alice cannot cast "Treasure Cruise" for lack of mana
      When Alice plays "Island"
      Then Alice cannot cast "Treasure Cruise" exiling 8 "Forest"
      When Alice casts and resolves "Treasure Cruise" exiling 7 "Forest"
      Then Alice has 3 cards in hand

  @ruling:treasure-cruise:bfe15e09 @cr:702.66b
  Rule: Delve works with an alternative cost

    Scenario: It is flashed back for one Island
      Given Alice controls "Island"
      And Alice has "Treasure Cruise" and 7 "Forest" in graveyard
      When "Snapcaster Mage" enters under Alice's control
      And the stack resolves
      And Alice casts and resolves "Treasure Cruise" using flashback exiling 7 "Forest"
      Then Alice has 3 cards in hand
      And "Treasure Cruise" is in exile
