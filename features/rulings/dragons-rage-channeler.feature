Feature: Dragon's Rage Channeler

  @ruling:dragons-rage-channeler:cd1a46cb @cr:205.2a
  Rule: Supertypes and subtypes are not card types

    Scenario: Three types are too few until an instant joins them
      Given Alice controls "Dragon's Rage Channeler"
      And Alice has "Forest", "Isamaru, Hound of Konda" and "Sol Ring" in graveyard
      And Alice has "Shock" in hand
      Then "Dragon's Rage Channeler" is 1/1
      When Alice applies the effect "Discard a card."
      Then "Dragon's Rage Channeler" is 3/3

  @ruling:dragons-rage-channeler:b1539ea1 @cr:704.5g
  Rule: Losing delirium can make damage lethal

    Scenario: Shocked, it dies when the graveyard shrinks
      Given Alice controls "Dragon's Rage Channeler"
      And Alice has "Forest", "Ornithopter" and "Divination" in graveyard
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting "Dragon's Rage Channeler"
      Then "Dragon's Rage Channeler" is on the battlefield
      When Bob applies the effect "Exile target card from a graveyard." targeting "Forest"
      Then Alice has "Dragon's Rage Channeler" in graveyard
