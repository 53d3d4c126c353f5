Feature: Emry, Lurker of the Loch

  @ruling:emry-lurker-of-the-loch:18ef1f61 @cr:400.7
  Rule: The permission is used up by one casting

    Scenario: An Ornithopter that dies again stays dead
      Given Alice controls "Emry, Lurker of the Loch"
      And Alice has "Ornithopter" in graveyard
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates and resolves "Emry, Lurker of the Loch" targeting "Ornithopter"
      And Alice casts and resolves "Ornithopter"
      And Bob casts and resolves "Shock" targeting "Ornithopter"
      Then Alice cannot cast "Ornithopter"
      And "Ornithopter" died

  @ruling:emry-lurker-of-the-loch:d5c1d963 @cr:305.9
  Rule: An artifact land cannot be played with it

    Scenario: Darksteel Citadel stays in the graveyard
      Given Alice controls "Emry, Lurker of the Loch"
      And Alice has "Darksteel Citadel" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Emry, Lurker of the Loch" targeting "Darksteel Citadel"
      Then "Emry, Lurker of the Loch" is tapped
      And Alice cannot play "Darksteel Citadel"

  @ruling:emry-lurker-of-the-loch:a559a808 @cr:702.41a @cr:118.7a
  Rule: The blue mana is always owed

    Scenario: Four artifacts leave one blue
      Given Alice controls 4 "Ornithopter"
      And Alice has "Emry, Lurker of the Loch" in hand
      Then "Emry, Lurker of the Loch" would cost {U}

  @ruling:emry-lurker-of-the-loch:2bf8220e @cr:601.2f @cr:202.3
  Rule: The discount follows taxes and leaves mana value alone

    Scenario: Three artifacts absorb a tax
      Given Alice controls 3 "Ornithopter"
      And Bob controls "Sphere of Resistance"
      And Alice has "Emry, Lurker of the Loch" in hand
      And Alice has unlimited mana
      Then "Emry, Lurker of the Loch" would cost {U}
      When Alice casts "Emry, Lurker of the Loch"
      Then "Emry, Lurker of the Loch" has mana value 3
      And "Emry, Lurker of the Loch" is on the stack

  @ruling:emry-lurker-of-the-loch:21fcf73f @cr:301.1
  Rule: The artifact keeps its normal timing

    Scenario: It is castable in the main phase but not the end step
      Given Alice controls "Emry, Lurker of the Loch"
      And Alice has "Ornithopter" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Emry, Lurker of the Loch" targeting "Ornithopter"
      Then Alice can cast "Ornithopter"
      When the game moves to the end step
      Then Alice cannot cast "Ornithopter"

  @ruling:emry-lurker-of-the-loch:40acd83f @cr:601.2f @cr:601.2i
  Rule: Nobody can act between announcing it and paying for it

    Scenario: By the time Bob can Shatter, the discounted Emry is paid for
      Given Alice controls 2 "Ornithopter" and "Island"
      And Alice has "Emry, Lurker of the Loch" in hand
      And Bob has "Shatter" in hand
      And Bob has unlimited mana
      When Alice casts "Emry, Lurker of the Loch"
      And Bob casts and resolves "Shatter" targeting the first "Ornithopter"
      Then "Emry, Lurker of the Loch" is on the battlefield
      And Alice controls 1 artifact
