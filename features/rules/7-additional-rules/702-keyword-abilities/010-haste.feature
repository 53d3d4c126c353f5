Feature: Haste

  @cr:702.10a @cr:702.10b
  Rule: A creature with haste attacks at once

    Scenario: The Goblin attacks on the turn it arrives and the Bears can't
      Given Alice has "Raging Goblin" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Raging Goblin"
      And Alice casts and resolves "Grizzly Bears"
      Then Alice can attack Bob with "Raging Goblin"
      And Alice cannot attack Bob with "Grizzly Bears"

  @cr:702.10c
  Rule: A creature with haste pays {T} at once

    Scenario: A new Pyromancer pings once it has haste
      Given Alice controls "Prodigal Pyromancer" summoning sick
      Then Alice cannot activate "Prodigal Pyromancer" targeting Bob
      When Alice applies the effect "Target creature gains haste until end of turn." targeting "Prodigal Pyromancer"
      And Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      Then Bob has 19 life
