Feature: Enchantress's Presence

  @ruling:enchantresss-presence:2036c893 @cr:603.3
  Rule: The draw comes before the spell

    Scenario: The card arrives with the Anthem still on the stack
      Given Alice controls "Enchantress's Presence"
      And Alice has "Glorious Anthem" in hand
      And Alice has unlimited mana
      When Alice casts "Glorious Anthem"
      And the top of the stack resolves
      Then Alice has 1 card in hand
      And "Glorious Anthem" is on the stack

  @ruling:enchantresss-presence:cc9e3cf1 @cr:113.7a
  Rule: Countering the spell does not stop the draw

    Scenario: The Anthem is countered
      Given Alice controls "Enchantress's Presence"
      And Alice has "Glorious Anthem" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Glorious Anthem"
      And Bob casts and resolves "Counterspell" targeting "Glorious Anthem"
      Then Alice has "Glorious Anthem" in graveyard
      And Alice has 1 card in hand
