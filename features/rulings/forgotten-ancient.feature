Feature: Forgotten Ancient

  @ruling:forgotten-ancient:b7edd512 @cr:707.10
  Rule: Copies are not cast

    @pending
    Scenario: A storm copy adds no trigger
      Given Alice controls "Forgotten Ancient"
      And Alice has "Shock" and "Weather the Storm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice chooses yes
      And Alice casts and resolves "Weather the Storm"
      And Alice chooses yes
      Then Alice has 26 life
      And "Forgotten Ancient" has 2 +1/+1 counters

  @ruling:forgotten-ancient:10b3b80b @cr:603.5
  Rule: The counter is optional

    @pending
    Scenario: Alice declines it
      Given Alice controls "Forgotten Ancient"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting Bob
      And Alice declines
      Then "Forgotten Ancient" has triggered 1 time
      And "Forgotten Ancient" has no counters
