Feature: Abrupt Decay

  @ruling:abrupt-decay:40b87d56 @cr:101.2
  Rule: Counterspells may target it, and their other effects happen

    Scenario: Dismiss fails to counter but draws
      Given Bob controls "Grizzly Bears"
      And Alice has "Abrupt Decay" in hand
      And Bob has "Dismiss" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Abrupt Decay" targeting "Grizzly Bears"
      And Bob casts and resolves "Dismiss" targeting "Abrupt Decay"
      Then Bob has "Grizzly Bears" in graveyard
      And Bob has 1 card in hand

  @ruling:abrupt-decay:9e77d20f @cr:202.3a @cr:707.2
  Rule: An ordinary token has mana value zero, a copy has the original's

    Scenario: A big Beast can be hit but a Giant copy cannot
      Given Bob controls 1 4/4 green Beast creature token
      And Bob controls "Hill Giant"
      And Bob has "Cackling Counterpart" in hand
      And Alice has "Abrupt Decay" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts and resolves "Cackling Counterpart" targeting "Hill Giant"
      Then Alice can cast "Abrupt Decay" targeting the "Beast" token
      And Alice cannot cast "Abrupt Decay" targeting the "Hill Giant" token
