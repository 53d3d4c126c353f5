Feature: Eternalize

  @cr:702.129a
  Rule: The card is exiled for a black 4/4 Zombie token copy

    Scenario: The Pouncer keeps its double strike
      Given Alice has "Adorned Pouncer" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Adorned Pouncer"
      Then "Adorned Pouncer" is in exile
      And Alice controls 1 4/4 black Zombie Cat creature token with double strike
      And the "Adorned Pouncer" token has mana value 0
