Feature: Marionette Master

  @ruling:marionette-master:f8df3a59 @cr:608.2h
  Rule: It uses current or last power

    Scenario: Pumped and killed in response, it drains four
      Given Alice controls "Marionette Master" and "Sol Ring"
      When Alice applies the effect "Destroy target permanent." targeting "Sol Ring"
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Marionette Master"
      And Alice applies the effect "Destroy target creature." targeting "Marionette Master"
      And the stack resolves
      Then Bob has 16 life

  @ruling:marionette-master:54900b75 @cr:107.1b
  Rule: Negative power drains nothing

    Scenario: Bob stays at twenty
      Given Alice controls "Marionette Master" and "Sol Ring"
      When Alice applies the effect "Target creature gets -3/-0 until end of turn." targeting "Marionette Master"
      And Alice applies the effect "Destroy target permanent." targeting "Sol Ring"
      And the stack resolves
      Then Bob has 20 life
      And "Marionette Master" has triggered 1 time

  @ruling:marionette-master:3f5a31d7 @cr:603.10a
  Rule: It sees an artifact that dies with it

    Scenario: A sweeper drains one
      Given Alice controls "Marionette Master" and "Ornithopter"
      And Alice has "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      Then Bob has 19 life

  @ruling:marionette-master:3eed8316 @cr:111.7
  Rule: Tokens reach the graveyard and count

    Scenario: A spent Treasure drains one
      Given Alice controls "Marionette Master"
      And Alice controls 1 Treasure token
      When Alice taps the "Treasure" token for {B}
      And the stack resolves
      Then Bob has 19 life

  @ruling:marionette-master:0414854e @cr:702.123a
  Rule: The choice is made on resolution

    Scenario: Alice picks Servos after Bob's response
      Given Bob has "Shock" in hand
      And Bob has unlimited mana
      When "Marionette Master" enters under Alice's control
      And Bob casts "Shock" targeting Alice
      And the top of the stack resolves
      And the top of the stack resolves
      And Alice chooses no
      Then Alice controls 3 Servo tokens

  @ruling:marionette-master:5b1e6b50 @cr:702.123a
  Rule: It enters without the counters

    Scenario: A Bolt kills it while fabricate waits
      Given Bob has "Lightning Bolt" in hand
      And Bob has unlimited mana
      When "Marionette Master" enters under Alice's control
      Then "Marionette Master" is 1/3
      And the stack has 1 object
      When Bob casts and resolves "Lightning Bolt" targeting "Marionette Master"
      Then "Marionette Master" is in Alice's graveyard

  @ruling:marionette-master:899b038f @cr:702.123a
  Rule: If it is gone, the Servos are made

    Scenario: Killed in response
      When "Marionette Master" enters under Alice's control
      And Alice applies the effect "Destroy target creature." targeting "Marionette Master"
      And the stack resolves
      Then Alice controls 3 Servo tokens
