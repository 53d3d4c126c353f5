Feature: Suspend

  @cr:702.62a @cr:702.62d
  Rule: The card waits in exile and is cast free when its last time counter goes

    Scenario: Rift Bolt goes off in the next upkeep
      Given Alice has "Rift Bolt" in hand
      And Alice's mana pool is {R}
      When Alice suspends "Rift Bolt"
      Then "Rift Bolt" is in exile
      And "Rift Bolt" has 1 time counter
      And the stack is empty
      When the game moves to Alice's next upkeep
      And the stack resolves
      And Alice casts "Rift Bolt" targeting Bob
      Then Bob has 17 life

    Scenario: A creature cast this way has haste until its caster loses control of it
      Given Alice has "Durkwood Baloth" in hand
      And Alice's mana pool is {G}
      When Alice suspends "Durkwood Baloth"
      And Alice applies the effect "Remove five time counters from target card in exile." targeting "Durkwood Baloth"
      And the stack resolves
      And Alice casts "Durkwood Baloth"
      Then "Durkwood Baloth" is on the battlefield
      And "Durkwood Baloth" has haste
      When Bob applies the effect "Gain control of target creature." targeting "Durkwood Baloth"
      Then "Durkwood Baloth" does not have haste

    Scenario: Left uncast it stays in exile
      Given Alice has "Rift Bolt" in hand
      And Alice's mana pool is {R}
      When Alice suspends "Rift Bolt"
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice declines
      And the game moves to Alice's next upkeep
      Then "Rift Bolt" is in exile
      And the stack is empty

  @cr:702.62a
  Rule: The last trigger of suspend does nothing if the card has left exile

    Scenario: The Bolt is in the graveyard before the trigger resolves
      Given Alice has "Rift Bolt" in hand
      And Bob has "Pull from Eternity" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice suspends "Rift Bolt"
      And the game moves to Alice's upkeep
      And the top of the stack resolves
      And Bob casts and resolves "Pull from Eternity" targeting "Rift Bolt"
      Then "Rift Bolt" is in Alice's graveyard
      And Alice has no choice to make

  @cr:702.62b
  Rule: A card in exile with no time counter is not suspended

    Scenario: Only the card with counters counts down
      Given Alice has "Rift Bolt" in exile
      And Alice has "Durkwood Baloth" in hand
      And Alice has unlimited mana
      When Alice suspends "Durkwood Baloth"
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then "Rift Bolt" has not triggered
      And "Durkwood Baloth" has 4 time counters

  @cr:702.62c
  Rule: A card that could not be cast can't be suspended

    Scenario: Rule of Law stops it after a first spell
      Given Alice has "Rift Bolt" and "Shock" in hand
      And Bob controls "Rule of Law"
      And Alice has unlimited mana
      Then Alice can suspend "Rift Bolt"
      When Alice casts and resolves "Shock" targeting Bob
      Then Alice cannot suspend "Rift Bolt"
