Feature: Split second

  @cr:702.61a
  Rule: While it is on the stack nobody casts spells or activates other than mana abilities

    Scenario: Bob can't respond to Sudden Shock
      Given Alice has "Sudden Shock" in hand
      And Bob has "Giant Growth" in hand
      And Bob controls "Prodigal Pyromancer"
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Sudden Shock" targeting Bob
      Then Bob cannot cast "Giant Growth" targeting "Prodigal Pyromancer"
      And Bob cannot activate "Prodigal Pyromancer" targeting Alice
      When the stack resolves
      Then Bob can cast "Giant Growth" targeting "Prodigal Pyromancer"

  @cr:702.61b
  Rule: Mana abilities, special actions and triggers go on

    Scenario: Bob makes mana and turns his creature face up
      Given Alice has "Sudden Shock" in hand
      And Bob controls "War Behemoth" and "Plains"
      And "War Behemoth" is face down
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Sudden Shock" targeting "War Behemoth"
      And Bob taps "Plains" for mana
      And Bob turns "War Behemoth" face up
      And the stack resolves
      Then "War Behemoth" has 2 damage
      And "War Behemoth" is on the battlefield

    Scenario: Prowess still triggers
      Given Alice has "Sudden Shock" in hand
      And Alice controls "Jeskai Student"
      And Alice has unlimited mana
      When Alice casts "Sudden Shock" targeting Bob
      Then the stack has 2 objects
