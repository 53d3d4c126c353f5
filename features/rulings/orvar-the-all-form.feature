Feature: Orvar, the All-Form

  @ruling:orvar-the-all-form:aec8add8 @cr:603.3
  Rule: The token comes before the spell resolves

    @pending
    Scenario: It arrives with Giant Growth on the stack
      Given Alice controls "Orvar, the All-Form" and "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Giant Growth" targeting "Grizzly Bears"
      And the top of the stack resolves
      Then the "Grizzly Bears" token is on the battlefield
      And "Giant Growth" is on the stack

  @ruling:orvar-the-all-form:6578d26a
  Rule: Only its controller's targeted permanents can be copied

    @pending
    Scenario: Bob's targeted Giant is not on offer
      Given Alice controls "Orvar, the All-Form" and "Craw Wurm"
      And Bob controls "Hill Giant"
      And Alice has "Prey Upon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Prey Upon" targeting "Craw Wurm" and "Hill Giant"
      Then Alice controls 1 token
      And the "Craw Wurm" token is on the battlefield

  @ruling:orvar-the-all-form:b6ed7137 @cr:603.4
  Rule: A target that has left gives no token

    @pending
    Scenario: The Bears die in response
      Given Alice controls "Orvar, the All-Form" and "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Giant Growth" targeting "Grizzly Bears"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice controls no tokens
      And "Orvar, the All-Form" has triggered 1 time

  @ruling:orvar-the-all-form:42106e83 @cr:608.2h
  Rule: A countered spell's targets are remembered

    @pending
    Scenario: The token still comes
      Given Alice controls "Orvar, the All-Form" and "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Giant Growth" targeting "Grizzly Bears"
      And Bob casts and resolves "Counterspell" targeting "Giant Growth"
      Then the "Grizzly Bears" token is on the battlefield

  @ruling:orvar-the-all-form:70c56a1c
  Rule: The discard trigger may copy anyone's permanent

    @pending
    Scenario: Alice gets Bob's Wurm
      Given Alice has "Orvar, the All-Form" in hand
      And Bob controls "Craw Wurm" and "Forest"
      When Bob applies the effect "Target player discards a card." targeting Alice
      And Alice targets "Craw Wurm"
      And the stack resolves
      Then the "Craw Wurm" token is controlled by Alice

  @ruling:orvar-the-all-form:334ece2d @cr:707.2
  Rule: Status and counters are not copied

    @pending
    Scenario: The token is an untapped 2/2
      Given Alice controls "Orvar, the All-Form"
      And Alice controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is 2/2 and untapped

  @ruling:orvar-the-all-form:5f444982 @cr:707.2
  Rule: A token is copied as it was made

    @pending
    Scenario: Bob's Treasure gives Alice one
      Given Alice has "Orvar, the All-Form" in hand
      And Bob controls 1 Treasure token
      When Bob applies the effect "Target player discards a card." targeting Alice
      And the stack resolves
      Then Alice controls 1 Treasure token

  @ruling:orvar-the-all-form:d0d40c07 @cr:707.3
  Rule: Copying a copy gives the original

    @pending
    Scenario: A Clone of Hill Giant gives a token Giant
      Given Alice controls "Orvar, the All-Form"
      And Bob controls "Hill Giant"
      And Alice has "Clone" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Giant Growth" targeting "Clone"
      Then the "Hill Giant" token is 3/3

  @ruling:orvar-the-all-form:61578a0a
  Rule: A copied X is zero

    @pending
    Scenario: A token Endless One has no counters
      Given Alice controls "Orvar, the All-Form" and "Glorious Anthem"
      And Alice controls "Endless One" with 4 +1/+1 counters
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Endless One"
      Then the "Endless One" token is 1/1

  @ruling:orvar-the-all-form:6884990c @cr:707.5
  Rule: The copied entry abilities work

    @pending
    Scenario: A token Visionary draws
      Given Alice controls "Orvar, the All-Form" and "Elvish Visionary"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Elvish Visionary"
      Then Alice has 1 card in hand

  @ruling:orvar-the-all-form:4ee7e698 @cr:701.9b
  Rule: A discard of its owner's choosing still counts

    @pending
    Scenario: Alice picks Orvar for Mind Rot
      Given it is Bob's turn
      And Alice has "Orvar, the All-Form", "Forest" and "Island" in hand
      And Bob controls "Craw Wurm"
      And Bob has "Mind Rot" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Mind Rot" targeting Alice
      And Alice discards "Orvar, the All-Form" and "Forest"
      Then the "Craw Wurm" token is controlled by Alice
