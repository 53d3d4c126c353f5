Feature: Thespian's Stage

  @ruling:thespians-stage:b31ce299 @cr:611.2a
  Rule: The copy lasts and replaces the colorless ability

    Scenario: It is still a Forest next turn
      Given Alice controls "Thespian's Stage"
      And Bob controls "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves "Thespian's Stage" targeting "Forest"
      And the turn ends
      Then "Thespian's Stage" is named "Forest"
      And "Thespian's Stage" could produce {G}

  @ruling:thespians-stage:89ed9278 @cr:707.2
  Rule: Animation is not copied

    Scenario: A copy of an animated Forest is just a land
      Given Alice controls "Thespian's Stage" and "Forest"
      And Alice has unlimited mana
      When Alice applies the effect "Target land becomes a 3/3 creature until end of turn. It's still a land." targeting "Forest"
      And Alice activates and resolves "Thespian's Stage" targeting "Forest"
      Then "Thespian's Stage" is named "Forest"
      And "Thespian's Stage" is not a creature

  @ruling:thespians-stage:877d0945 @cr:707.2
  Rule: Copying does not untap it

    Scenario: It stays tapped as a copy of an untapped land
      Given Alice controls "Thespian's Stage"
      And Bob controls "Forest"
      And Alice has unlimited mana
      When Alice activates and resolves "Thespian's Stage" targeting "Forest"
      Then "Thespian's Stage" is named "Forest" and tapped

  @ruling:thespians-stage:2c0d761f @cr:707.2
  Rule: Entry abilities of the copied land do nothing

    Scenario: A copy of Vivid Crag has no counters
      Given Alice controls "Thespian's Stage"
      And Alice controls "Vivid Crag" with 2 charge counters
      And Alice has unlimited mana
      When Alice activates and resolves "Thespian's Stage" targeting "Vivid Crag"
      Then "Thespian's Stage" is named "Vivid Crag"
      And "Thespian's Stage" has no counters
