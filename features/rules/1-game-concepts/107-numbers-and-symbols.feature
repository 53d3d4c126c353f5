Feature: 107 Numbers and symbols

  @cr:107.3m
  Rule: A permanent's arrival abilities use the X of the spell, though the permanent's own X is zero

    Scenario: Endless One gets X counters and then has mana value zero
      Given Alice has "Endless One" in hand
      And Bob has "Abrupt Decay" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Endless One" with X=5
      Then "Endless One" has X=5 and mana value 5
      When the stack resolves
      Then "Endless One" has 5 +1/+1 counters, X=0 and mana value 0
      And Bob can cast "Abrupt Decay" targeting "Endless One"

    Scenario: A condition on X in the arrival ability reads the spell's X
      Given Alice has "Apocalypse Hydra" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Apocalypse Hydra" with X=5
      Then "Apocalypse Hydra" has 10 +1/+1 counters and mana value 2

    Scenario: The Meathook Massacre's trigger shrinks creatures by the X paid
      Given Bob controls "Hill Giant"
      And Alice has "The Meathook Massacre" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "The Meathook Massacre" with X=2
      Then "Hill Giant" is 1/1
      And "The Meathook Massacre" has mana value 2

    Scenario: The trigger keeps its X when the permanent is destroyed in response
      Given Bob controls "Hill Giant"
      And Alice has "The Meathook Massacre" in hand
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "The Meathook Massacre" with X=2
      And the top of the stack resolves
      And Bob casts and resolves "Disenchant" targeting "The Meathook Massacre"
      Then "The Meathook Massacre" is in Alice's graveyard
      And "Hill Giant" is 1/1

    Scenario: A blinked Endless One was no spell and comes back with nothing
      Given Alice has "Endless One" and "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=3
      Then "Endless One" is 3/3
      When Alice casts and resolves "Cloudshift" targeting "Endless One"
      Then "Endless One" is in Alice's graveyard

  @cr:107.5
  Rule: The tap symbol taps an untapped permanent, and a creature must have settled in first

    Scenario: Paying the cost taps the Pyromancer, which then cannot pay again
      Given Alice controls "Prodigal Pyromancer"
      When Alice activates "Prodigal Pyromancer" targeting Bob
      Then "Prodigal Pyromancer" is tapped
      And Bob has 20 life
      And Alice cannot activate "Prodigal Pyromancer" targeting Bob

    Scenario: Untapped by a spell, the Pyromancer can pay a second time
      Given Alice controls "Prodigal Pyromancer"
      And Alice has "Cerulean Wisps" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      And Alice casts and resolves "Cerulean Wisps" targeting "Prodigal Pyromancer"
      And Alice activates and resolves "Prodigal Pyromancer" targeting Bob
      Then Bob has 18 life

    @cr:302.6
    Scenario: A new creature waits through the opponent's turn until its controller's next one
      Given Alice has "Prodigal Pyromancer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Prodigal Pyromancer"
      Then Alice cannot activate "Prodigal Pyromancer" targeting Bob because of rule 302.6
      When the game moves to Bob's end step
      Then Alice cannot activate "Prodigal Pyromancer" targeting Bob because of rule 302.6
      When the game moves to Alice's upkeep
      Then Alice can activate "Prodigal Pyromancer" targeting Bob

    @cr:302.6
    Scenario: A change of control starts the wait again
      Given Bob controls "Llanowar Elves"
      And Alice has "Control Magic" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Control Magic" targeting "Llanowar Elves"
      Then "Llanowar Elves" is controlled by Alice
      And Alice cannot tap "Llanowar Elves" for mana because of rule 302.6

    @cr:702.10c
    Scenario: Haste lifts the wait
      Given Alice controls "Fervor"
      And Alice has "Llanowar Elves" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Llanowar Elves"
      And Alice taps "Llanowar Elves" for mana
      Then Alice's mana pool is {G}

    Scenario: A new artifact does not wait
      Given Alice controls "Plains"
      And Alice has "Sol Ring" in hand
      When Alice casts and resolves "Sol Ring"
      And Alice taps "Sol Ring" for mana
      Then Alice's mana pool is {C}{C}

    @cr:302.6
    Scenario: A new land waits only once it has become a creature
      Given Alice has "Mutavault" in hand
      And Alice's mana pool is {G}
      When Alice plays "Mutavault"
      Then Alice can tap "Mutavault" for mana
      When Alice activates and resolves "Mutavault"
      Then Alice cannot tap "Mutavault" for mana because of rule 302.6

  @cr:107.6
  Rule: The untap symbol untaps a tapped permanent, and a creature must have settled in first

    Scenario: Paying the cost untaps the Sentry before the ability resolves
      Given Alice controls "Safehold Sentry" tapped
      And Alice has unlimited mana
      When Alice activates "Safehold Sentry"
      Then "Safehold Sentry" is untapped and 2/2
      When the stack resolves
      Then "Safehold Sentry" is 2/4

    Scenario: An untapped Sentry cannot pay until attacking has tapped it
      Given Alice controls "Safehold Sentry"
      And Alice has unlimited mana
      Then Alice cannot activate "Safehold Sentry"
      When Alice attacks Bob with "Safehold Sentry"
      Then Alice can activate "Safehold Sentry"

    @cr:302.6
    Scenario: A new Sentry cannot pay even when it is tapped
      Given Alice controls "Springleaf Drum"
      And Alice has "Safehold Sentry" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Safehold Sentry"
      And Alice activates "Springleaf Drum" tapping "Safehold Sentry"
      And Alice chooses white
      Then "Safehold Sentry" is tapped
      And Alice cannot activate "Safehold Sentry" because of rule 302.6

    @cr:702.10c
    Scenario: With haste a new Sentry can pay
      Given Alice controls "Fervor"
      And Alice controls "Safehold Sentry" tapped, summoning sick
      And Alice has unlimited mana
      When Alice activates and resolves "Safehold Sentry"
      Then "Safehold Sentry" is untapped and 2/4
