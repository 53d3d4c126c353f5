Feature: Elenda, the Dusk Rose

  @ruling:elenda-the-dusk-rose:6131b9c0 @cr:603.10a
  Rule: Dying with another creature is too late for a counter

    Scenario: Both abilities trigger and one Vampire is made
      Given Alice controls "Elenda, the Dusk Rose" and "Grizzly Bears"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then "Elenda, the Dusk Rose" has triggered 2 times
      And Alice controls 1 Vampire token

  @ruling:elenda-the-dusk-rose:89e37b83 @cr:608.2h
  Rule: Her last power sets the count

    Scenario: After Giant Growth she leaves four
      Given Alice controls "Elenda, the Dusk Rose"
      And Alice has "Giant Growth" in hand
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Elenda, the Dusk Rose"
      And Bob casts and resolves "Murder" targeting "Elenda, the Dusk Rose"
      Then Alice controls 4 Vampire tokens
