Feature: Shroud

  @cr:702.18a
  Rule: Nobody can target a permanent or player with shroud

    Scenario: Not even its controller can target the Lookout
      Given Alice has "Elvish Lookout" and "Giant Growth" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Elvish Lookout"
      Then Alice cannot cast "Giant Growth" targeting "Elvish Lookout"
      And Bob cannot cast "Shock" targeting "Elvish Lookout"

    Scenario: A player with shroud can't target themself
      Given Alice has "True Believer" and "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "True Believer"
      Then Alice cannot cast "Shock" targeting Alice
      And Alice can cast "Shock" targeting Bob
