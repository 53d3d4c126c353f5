Feature: Sword of Truth and Justice

  @ruling:sword-of-truth-and-justice:e9913844 @cr:701.34a @cr:704.5q
  Rule: Both kinds of counter are proliferated before they cancel

    Scenario: Two of each cancel to nothing
      Given Alice controls "Hill Giant" with 1 -1/-1 counter
      And Alice controls "Sword of Truth and Justice" attached to "Hill Giant"
      When Alice attacks Bob with "Hill Giant"
      And combat damage is dealt
      And the stack resolves
      And Alice chooses "Hill Giant"
      Then "Hill Giant" has no counters
      And "Hill Giant" is 5/5

  @ruling:sword-of-truth-and-justice:94f0ab13 @cr:702.16b @cr:702.16c @cr:702.16e @cr:702.16f
  Rule: Protection stops blocks, targets, attachments and damage, and nothing else

    Scenario: White and blue creatures cannot block, and a red one can
      Given Alice controls "Grizzly Bears"
      And Alice controls "Sword of Truth and Justice" attached to "Grizzly Bears"
      And Bob controls "Serra Angel", "Air Elemental" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears"
      Then Bob cannot block "Grizzly Bears" with "Serra Angel"
      And Bob cannot block "Grizzly Bears" with "Air Elemental"
      And Bob can block "Grizzly Bears" with "Hill Giant"

    Scenario: Neither a white spell nor a blue creature's ability can target
      Given Alice controls "Grizzly Bears"
      And Alice controls "Sword of Truth and Justice" attached to "Grizzly Bears"
      And Bob controls "Prodigal Sorcerer"
      And Bob has "Swords to Plowshares" in hand
      And Bob has unlimited mana
      Then Bob cannot cast "Swords to Plowshares" targeting "Grizzly Bears"
      And Bob cannot activate "Prodigal Sorcerer" targeting "Grizzly Bears"

    Scenario: A white Aura and a white Equipment fall off
      Given Alice controls "Grizzly Bears" and "Sword of Truth and Justice"
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice controls "Ancestral Blade" attached to "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Sword of Truth and Justice" targeting "Grizzly Bears"
      Then "Holy Strength" is in Alice's graveyard
      And "Ancestral Blade" is not attached

    Scenario: White damage is prevented, but Wrath of God still destroys
      Given Alice controls "Grizzly Bears"
      And Alice controls "Sword of Truth and Justice" attached to "Grizzly Bears"
      And Alice has "Deafening Clarion" and "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Deafening Clarion" choosing mode 1
      Then "Grizzly Bears" has 0 damage
      When Alice casts and resolves "Wrath of God"
      Then "Grizzly Bears" died
