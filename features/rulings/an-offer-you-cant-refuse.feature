Feature: An Offer You Can't Refuse

  @ruling:an-offer-you-cant-refuse:f9ec0f7f @cr:608.2b
  Rule: No Treasures come if the spell is already gone

    Scenario: Counterspell gets there first
      Given it is Bob's turn
      And Bob has "Divination" in hand
      And Alice has "An Offer You Can't Refuse" and "Counterspell" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Divination"
      And Alice casts "An Offer You Can't Refuse" targeting "Divination"
      And Alice casts and resolves "Counterspell" targeting "Divination"
      Then Alice has "An Offer You Can't Refuse" in graveyard
      And Bob controls no tokens

  @ruling:an-offer-you-cant-refuse:1bf4fc2e @cr:101.2
  Rule: A spell that resists countering still earns the Treasures

    Scenario: Abrupt Decay resolves and Bob is paid
      Given Alice controls "Grizzly Bears"
      And Bob has "Abrupt Decay" in hand
      And Alice has "An Offer You Can't Refuse" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Abrupt Decay" targeting "Grizzly Bears"
      And Alice casts and resolves "An Offer You Can't Refuse" targeting "Abrupt Decay"
      Then Alice has "Grizzly Bears" in graveyard
      And Bob controls 2 Treasure tokens
