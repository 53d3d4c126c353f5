Feature: Ulamog, the Infinite Gyre

  @ruling:ulamog-the-infinite-gyre:32f75e4c @cr:702.12b
  Rule: Indestructible does not stop a sacrifice

    Scenario: A sweeper fails and an edict works
      Given Bob controls "Ulamog, the Infinite Gyre"
      And Alice has "Wrath of God" and "Diabolic Edict" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then "Ulamog, the Infinite Gyre" is on the battlefield
      When Alice casts and resolves "Diabolic Edict" targeting Bob
      Then "Ulamog, the Infinite Gyre" was sacrificed

  @ruling:ulamog-the-infinite-gyre:ec0cd825 @cr:113.7a
  Rule: The cast trigger survives a counterspell

    Scenario: The Forest is destroyed anyway
      Given Bob controls "Forest"
      And Alice has "Ulamog, the Infinite Gyre" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Ulamog, the Infinite Gyre"
      And Bob casts and resolves "Counterspell" targeting "Ulamog, the Infinite Gyre"
      Then "Forest" is in Bob's graveyard
      And "Ulamog, the Infinite Gyre" was countered
