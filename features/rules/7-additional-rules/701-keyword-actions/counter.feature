Feature: Counter

  @cr:701.6a @cr:701.6b
  Rule: A countered spell or ability does nothing, and its cost stays paid

    Scenario: Divination is buried and the lands stay tapped
      Given Alice has "Divination" in hand
      And Alice controls 3 "Island"
      And Bob has "Counterspell" in hand
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts and resolves "Counterspell" targeting "Divination"
      Then "Divination" is in Alice's graveyard
      And Alice has no cards in hand
      And Alice controls 3 tapped lands
      And Alice's mana pool is empty

    Scenario: A Stifled Mogg Fanatic stays dead
      Given Alice controls "Mogg Fanatic"
      And Bob has "Stifle" in hand
      And Bob has unlimited mana
      When Alice activates "Mogg Fanatic" targeting Bob
      And Bob casts and resolves "Stifle" targeting the top of the stack
      Then "Mogg Fanatic" is in Alice's graveyard
      And Bob has 20 life
