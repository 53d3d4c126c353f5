Feature: Goldspan Dragon

  @ruling:goldspan-dragon:cf90f338 @cr:603.2c
  Rule: One spell is one trigger however often it targets

    Scenario: Seeds of Strength makes one Treasure
      Given Alice controls "Goldspan Dragon"
      And Alice has "Seeds of Strength" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Seeds of Strength" targeting "Goldspan Dragon", "Goldspan Dragon" and "Goldspan Dragon"
      Then Alice controls 1 Treasure token
      And "Goldspan Dragon" is 7/7

  @ruling:goldspan-dragon:39193987 @cr:603.3 @cr:113.7a
  Rule: The Treasure comes even if the spell is countered

    Scenario: Giant Growth is countered
      Given Alice controls "Goldspan Dragon"
      And Alice has "Giant Growth" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Giant Growth" targeting "Goldspan Dragon"
      And Bob casts and resolves "Counterspell" targeting "Giant Growth"
      Then Alice controls 1 Treasure token
      And "Goldspan Dragon" is 4/4

  @ruling:goldspan-dragon:2496bc09 @cr:117.3b
  Rule: There is a window between the Treasure and the spell

    Scenario: The new Treasure pays for Counterspell
      Given Alice controls "Goldspan Dragon"
      And Bob has unlimited mana
      And Bob has "Murder" in hand
      And Alice has "Counterspell" in hand
      When Bob casts "Murder" targeting "Goldspan Dragon"
      And the top of the stack resolves
      And Alice taps the "Treasure" token for {U}{U}
      And Alice casts and resolves "Counterspell" targeting "Murder"
      Then "Goldspan Dragon" is on the battlefield
      And "Murder" was countered
