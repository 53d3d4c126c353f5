Feature: City of Brass

  @ruling:city-of-brass:08594696 @cr:603.2e
  Rule: Any tapping hurts

    Scenario: An opposing effect taps it for a damage
      Given Alice controls "City of Brass"
      When Bob applies the effect "Tap target land." targeting "City of Brass"
      And the stack resolves
      Then Alice has 19 life

  @ruling:city-of-brass:ded3d085 @cr:603.3 @cr:601.2g
  Rule: Tapped during casting, its trigger lands above the spell

    Scenario: The damage to Alice comes before the Bolt
      Given Alice controls "City of Brass"
      And Alice has "Lightning Bolt" in hand
      When Alice casts "Lightning Bolt" targeting Bob tapping "City of Brass" for {R} while paying
      And the top of the stack resolves
      Then Alice has 19 life
      And Bob has 20 life

  @ruling:city-of-brass:167ab569 @cr:405.5
  Rule: Tapped beforehand, the mana can answer the trigger

    Scenario: The Bolt resolves before the damage to Alice
      Given Alice controls "City of Brass"
      And Alice has "Lightning Bolt" in hand
      When Alice taps "City of Brass" for {R}
      And Alice casts "Lightning Bolt" targeting Bob
      And the top of the stack resolves
      Then Bob has 17 life
      And Alice has 20 life
      When the stack resolves
      Then Alice has 19 life
