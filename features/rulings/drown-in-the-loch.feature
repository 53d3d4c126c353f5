Feature: Drown in the Loch

  @ruling:drown-in-the-loch:2a84347b @cr:202.3e
  Rule: X counts on the stack

    Scenario: A Blaze for three is too big for three cards
      Given it is Bob's turn
      And Bob has 3 cards in graveyard
      And Bob has "Blaze" in hand
      And Alice has "Drown in the Loch" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Blaze" with X=3 targeting Alice
      Then Alice cannot cast "Drown in the Loch" choosing mode 1 targeting "Blaze"

    Scenario: A Blaze for two is countered
      Given it is Bob's turn
      And Bob has 3 cards in graveyard
      And Bob has "Blaze" in hand
      And Alice has "Drown in the Loch" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Blaze" with X=2 targeting Alice
      And Alice casts and resolves "Drown in the Loch" choosing mode 1 targeting "Blaze"
      Then "Blaze" was countered
