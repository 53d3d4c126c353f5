Feature: Kindreds

  @cr:308.1
  Rule: A kindred card resolves as its other type does

    Scenario: Tarfire goes to the graveyard and Bitterblossom stays
      Given Alice has "Tarfire" and "Bitterblossom" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Tarfire" targeting Bob
      And Alice casts and resolves "Bitterblossom"
      Then "Tarfire" is in Alice's graveyard
      And "Bitterblossom" is on the battlefield

  @cr:308.2
  Rule: Kindred cards carry creature types

    Scenario: Goblin Matron finds Tarfire
      Given the top of Alice's library is "Tarfire"
      And Alice has "Goblin Matron" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Goblin Matron"
      And Alice chooses "Tarfire"
      Then "Tarfire" is in Alice's hand
