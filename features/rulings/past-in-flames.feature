Feature: Past in Flames

  @ruling:past-in-flames:214d3eaa @cr:611.2c
  Rule: Later cards gain nothing

    Scenario: Only the earlier Shock can be flashed back
      Given Alice has "Shock" in graveyard
      And Alice has "Past in Flames" and "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Past in Flames"
      And Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Alice cannot cast "Lightning Bolt" using flashback targeting Bob
      And Alice can cast "Shock" using flashback targeting Bob

  @ruling:past-in-flames:c8b761bf @cr:107.3a
  Rule: X is chosen and paid

    Scenario: Blaze for three taps four lands
      Given Alice controls 8 "Mountain"
      And Alice has "Blaze" in graveyard
      And Alice has "Past in Flames" in hand
      When Alice casts and resolves "Past in Flames"
      And Alice casts and resolves "Blaze" using flashback with X=3 targeting Bob
      Then Bob has 17 life
      And Alice controls 8 tapped lands

  @ruling:past-in-flames:fd874498 @cr:118.9d
  Rule: A kicker can be added to flashback

    Scenario: Burst Lightning deals four
      Given Alice has "Burst Lightning" in graveyard
      And Alice has "Past in Flames" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Past in Flames"
      And Alice casts and resolves "Burst Lightning" using flashback kicked targeting Bob
      Then Bob has 16 life
      And "Burst Lightning" is in exile

  @ruling:past-in-flames:6e38a2e0 @cr:702.34a
  Rule: Either of two flashback costs may be used

    Scenario: Firebolt returns for one mana
      Given Alice controls 5 "Mountain"
      And Alice has "Firebolt" in graveyard
      And Alice has "Past in Flames" in hand
      When Alice casts and resolves "Past in Flames"
      And Alice casts and resolves "Firebolt" using flashback targeting Bob paying {R}
      Then Bob has 18 life
      And "Firebolt" is in exile

  @ruling:past-in-flames:41480269 @cr:709.3
  Rule: A split card costs only its half

    Scenario: Fire takes two more lands
      Given Alice controls 6 "Mountain"
      And Alice has "Fire // Ice" in graveyard
      And Alice has "Past in Flames" in hand
      When Alice casts and resolves "Past in Flames"
      And Alice casts and resolves "Fire" using flashback dividing 2 to Bob
      Then Bob has 18 life

  @ruling:past-in-flames:031fb500 @cr:118.6
  Rule: No mana cost means no flashback

    Scenario: Ancestral Vision stays put
      Given Alice has "Ancestral Vision" and "Divination" in graveyard
      And Alice has "Past in Flames" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Past in Flames"
      Then Alice cannot cast "Ancestral Vision" using flashback
      And Alice can cast "Divination" using flashback
