Feature: Omnath, Locus of Rage

  @ruling:omnath-locus-of-rage:61ebb3f6 @cr:603.10a
  Rule: It triggers for each Elemental that dies with it

    Scenario: A sweeper deals six
      Given Alice controls "Omnath, Locus of Rage" and "Air Elemental"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      And Alice targets Bob
      And Alice targets Bob
      Then Bob has 14 life

  @ruling:omnath-locus-of-rage:8530dc67 @cr:603.3b
  Rule: The controller orders the landfall triggers

    Scenario: Omnath goes before the Tracker
      Given Alice controls "Omnath, Locus of Rage" and "Tireless Tracker"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And Alice orders "Omnath, Locus of Rage" to resolve first
      And the top of the stack resolves
      Then Alice controls 1 Elemental token
      And Alice controls no Clue tokens
