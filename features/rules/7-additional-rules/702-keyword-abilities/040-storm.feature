Feature: Storm

  @cr:702.40a
  Rule: The spell is copied for each spell cast before it this turn

    Scenario: Both players' earlier spells count
      Given Alice has "Grapeshot" and "Opt" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Opt"
      And Bob casts and resolves "Shock" targeting Alice
      And Alice casts and resolves "Grapeshot" targeting Bob
      And Alice keeps the targets
      And Alice keeps the targets
      Then Bob has 17 life

    Scenario: A spell cast in response does not count
      Given Alice has "Grapeshot" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grapeshot" targeting Bob
      And Bob casts and resolves "Shock" targeting Alice
      Then Bob has 19 life
      And "Grapeshot" has triggered 1 time

    Scenario: The copies outlive a countered original and may be aimed anew
      Given Alice has "Grapeshot" and "Shock" in hand
      And Bob controls "Elite Vanguard"
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts "Grapeshot" targeting Bob
      And Bob applies the effect "Counter target spell." targeting "Grapeshot"
      And the stack resolves
      And Alice changes the target to "Elite Vanguard"
      Then "Elite Vanguard" is in Bob's graveyard
      And Bob has 18 life

  @cr:702.40b
  Rule: Each storm triggers

    Scenario: Two instances make two copies of a second spell
      Given a custom card:
        """
        Double Drizzle {U}
        Sorcery
        You gain 1 life.
        Storm
        Storm
        """
      And Alice has "Double Drizzle" and "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice casts and resolves "Double Drizzle"
      Then Alice has 23 life
