Feature: Snapcaster Mage

  @ruling:snapcaster-mage:1c8b9371 @cr:709.3
  Rule: A split card costs only its half

    Scenario: Fire takes two lands
      Given Alice controls 2 "Mountain"
      And Alice has "Fire // Ice" in graveyard
      When "Snapcaster Mage" enters under Alice's control
      And the stack resolves
      And Alice casts and resolves "Fire" using flashback dividing 2 to Bob
      Then Bob has 18 life

  @ruling:snapcaster-mage:21b72beb @cr:118.9a
  Rule: Flashback rules out another alternative cost

    Scenario: Vandalblast cannot be overloaded from the graveyard
      Given Alice has "Vandalblast" in graveyard
      And Bob controls "Sol Ring"
      And Alice has "Snapcaster Mage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Snapcaster Mage"
      Then Alice cannot cast "Vandalblast" using overload
      And Alice can cast "Vandalblast" using flashback targeting "Sol Ring"

  @ruling:snapcaster-mage:a52c8fd0 @cr:702.34a
  Rule: Either of two flashback costs may be used

    Scenario: Firebolt returns for one mana
      Given Alice controls "Mountain"
      And Alice has "Firebolt" in graveyard
      When "Snapcaster Mage" enters under Alice's control
      And the stack resolves
      And Alice casts and resolves "Firebolt" using flashback targeting Bob paying {R}
      Then Bob has 18 life
      And "Firebolt" is in exile

  @ruling:snapcaster-mage:ea437cf7 @cr:118.9d
  Rule: A kicker can be added to flashback

    Scenario: Burst Lightning deals four
      Given Alice has "Burst Lightning" in graveyard
      And Alice has "Snapcaster Mage" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Snapcaster Mage"
      And Alice casts and resolves "Burst Lightning" using flashback kicked targeting Bob
      Then Bob has 16 life
