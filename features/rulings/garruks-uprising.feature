Feature: Garruk's Uprising

  @ruling:garruks-uprising:ddaf405d @cr:603.6b
  Rule: Static bonuses count as the creature enters

    Scenario: An anthem lifts Hill Giant to four power
      Given Alice controls "Garruk's Uprising" and "Glorious Anthem"
      And Alice has "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Hill Giant"
      Then Alice has 1 card in hand
      And "Hill Giant" is on the battlefield

  @ruling:garruks-uprising:b1b957d5 @cr:603.4
  Rule: The big creature is needed both on entry and on resolution

    Scenario: Killing the Wurm in response stops the draw
      Given Alice controls "Craw Wurm"
      And Alice has "Garruk's Uprising" in hand
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Garruk's Uprising"
      And the top of the stack resolves
      And Bob casts and resolves "Murder" targeting "Craw Wurm"
      Then "Garruk's Uprising" has triggered 1 time
      And Alice has no cards in hand

  @ruling:garruks-uprising:aa332531 @cr:603.2
  Rule: Once triggered, the draw no longer depends on the creature

    Scenario: The Wurm dies and the card still comes
      Given Alice controls "Garruk's Uprising"
      And Alice has "Craw Wurm" in hand
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Craw Wurm"
      And the top of the stack resolves
      And Bob casts and resolves "Murder" targeting "Craw Wurm"
      Then Alice has "Craw Wurm" in graveyard
      And Alice has 1 card in hand

  @ruling:garruks-uprising:89faea40
  Rule: Its own entry draws a single card

    Scenario: Two Wurms give one card
      Given Alice controls 2 "Craw Wurm"
      And Alice has "Garruk's Uprising" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Garruk's Uprising"
      Then Alice has 1 card in hand
      And "Garruk's Uprising" is on the battlefield
