Feature: Turn structure

  @cr:500.1 @cr:500.2 @cr:505.1
  Rule: The phases come in order, each ending after a round of passes

    Scenario: An idle turn visits each of them
      Given it is Alice's draw step
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's first main phase
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's beginning of combat step
      When the game moves to the end of combat step
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's second main phase
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's end step

    Scenario: An emptied stack does not end the step
      Given it is Alice's upkeep
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Bob has 17 life
      And it is Alice's upkeep
      And Alice has priority

  @cr:500.3
  Rule: Untap and cleanup pass without priority

    Scenario: One round of passes leads from the end step to the next upkeep
      Given it is Alice's end step
      And Bob controls "Forest" tapped
      When Alice passes priority
      And Bob passes priority
      Then it is Bob's upkeep
      And "Forest" is untapped

  @cr:500.4
  Rule: An effect lasting until a step ends as that step begins

    Scenario: The bonus holds through Bob's turn and is gone in Alice's upkeep
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Target creature gets +2/+2 until your next upkeep." targeting "Grizzly Bears"
      And the game moves to Bob's end step
      Then "Grizzly Bears" is 4/4
      When the game moves to Alice's upkeep
      Then "Grizzly Bears" is 2/2

  @cr:500.5
  Rule: Mana pools empty as each step ends

    Scenario: Upkeep mana does not reach the draw step
      Given it is Alice's upkeep
      And Alice controls "Forest"
      When Alice taps "Forest" for mana
      Then Alice's mana pool is {G}
      When the game moves to the draw step
      Then Alice's mana pool is empty

  @cr:500.5
  Rule: Mana that lasts through combat is the only mana that does, and it goes as combat ends

    Scenario: Firebending's mana stays to the end of combat and a Forest's does not
      Given a custom card:
        """
        Flame Adept {1}{R}
        Creature — Human
        Firebending 1
        2/2
        """
      And Alice controls "Flame Adept" and "Forest"
      When Alice attacks Bob with "Flame Adept"
      And the stack resolves
      And Alice taps "Forest" for mana
      And the game moves to the end of combat step
      Then Alice's mana pool is {R}
      When combat ends
      Then Alice's mana pool is empty

  @cr:500.5a @cr:511.2
  Rule: "Until end of combat" lasts through the end of combat step

    Scenario: Jade Statue is a creature until the second main phase
      Given Alice controls "Jade Statue"
      And Alice has unlimited mana
      When the game moves to the beginning of combat step
      And Alice activates and resolves "Jade Statue"
      And the game moves to the end of combat step
      Then "Jade Statue" is a creature
      When combat ends
      Then "Jade Statue" is not a creature

  @cr:500.5b
  Rule: "Until end of turn" lasts through the end step

    Scenario: Giant Growth is still on in the end step
      Given Alice controls "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And the game moves to the end step
      Then "Grizzly Bears" is 5/5
      When the turn ends
      Then "Grizzly Bears" is 2/2

  @cr:500.6
  Rule: Beginning-of-step abilities trigger as the step begins

    Scenario: Phyrexian Arena is on the stack at the first priority
      Given it is Bob's end step
      And Alice controls "Phyrexian Arena"
      When the game moves to Alice's upkeep
      Then the stack is the triggered ability of "Phyrexian Arena"
      And Alice has 20 life

  @cr:500.7
  Rule: Extra turns come next, the newest first

    Scenario: Bob's later extra turn precedes Alice's, and then the normal order resumes
      Given Alice has "Time Walk" and "Time Warp" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Time Walk"
      And Alice casts and resolves "Time Warp" targeting Bob
      And the turn ends
      Then it is Bob's turn
      When the turn ends
      Then it is Alice's turn
      When the turn ends
      Then it is Bob's turn

    Scenario: Two extra turns are both taken
      Given Alice has "Time Stretch" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Time Stretch" targeting Alice
      And the turn ends
      Then it is Alice's turn
      When the turn ends
      Then it is Alice's turn
      When the turn ends
      Then it is Bob's turn

  @cr:500.7
  Rule: An extra turn does not use up anybody's place in the order

    Scenario: After Carol's extra turn comes Bob's ordinary one
      Given the players are Alice, Bob and Carol
      When Carol applies the effect "Take an extra turn after this one."
      And the turn ends
      Then it is Carol's turn
      When the turn ends
      Then it is Bob's turn

  @cr:500.8
  Rule: Extra phases go straight after the phase named

    Scenario: Relentless Assault gives a second attack
      Given Alice controls "Grizzly Bears"
      And Alice has "Relentless Assault" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And combat ends
      And Alice casts and resolves "Relentless Assault"
      And Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 16 life
      And it is Alice's turn

  @cr:500.9
  Rule: Extra steps go straight after the step named

    Scenario: Paradox Haze gives two upkeeps before the draw
      Given it is Bob's end step
      And Alice controls "Paradox Haze" attached to Alice
      And Alice controls "Bitterblossom"
      When the game moves to Alice's draw step
      Then Alice controls 2 Faerie tokens
      And Alice has 1 card in hand

  @cr:500.10
  Rule: A step added after a phase comes without the rest of its own phase

    @example:500.10:1
    Scenario: Obeka gives upkeeps but no untaps or draws
      Given Alice controls "Obeka, Splitter of Seconds" and "Bitterblossom"
      When Alice attacks Bob with "Obeka, Splitter of Seconds"
      And the game moves to the end step
      Then Alice controls 2 Faerie tokens
      And "Obeka, Splitter of Seconds" is tapped
      And Alice has no cards in hand

  @cr:500.10a
  Rule: "You get" a step only in your own turn

    Scenario: Bob gets no upkeep in Alice's turn
      Given Alice controls "Sulfuric Vortex"
      When Bob applies the effect "You get an additional upkeep step after this phase."
      And the game moves to the end step
      Then it is Alice's end step
      And "Sulfuric Vortex" has not triggered

    Scenario: Alice does
      Given Alice controls "Sulfuric Vortex"
      When Alice applies the effect "You get an additional upkeep step after this phase."
      And the game moves to the end step
      Then Alice has 18 life

  @cr:500.10a
  Rule: A step is added only to the turn of the player who gets it

    Scenario: Bob's Clock adds no upkeep to Alice's turn
      Given a custom card:
        """
        Envious Clock {2}
        Artifact
        At the beginning of each opponent's upkeep, you get an additional upkeep step after this step.
        """
      And it is Bob's end step
      And Bob controls "Envious Clock"
      When the turn ends
      Then the stack has 1 object
      When the stack resolves
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's draw step

  @cr:500.11
  Rule: A skipped step or turn is as if it never was

    Scenario: Eon Hub leaves no upkeep to trigger in
      Given Alice controls "Eon Hub"
      And Bob controls "Phyrexian Arena"
      When the game moves to Bob's first main phase
      Then Bob has 20 life
      And Bob has 1 card in hand

    Scenario: Meditate gives Bob two turns running
      Given Alice has "Meditate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Meditate"
      And the turn ends
      And the turn ends
      Then it is Bob's turn

  @cr:500.10
  Rule: An upkeep added after a phase waits for the end of that phase

    Scenario: Added in the upkeep, it comes after the draw step
      Given it is Alice's upkeep
      When Alice applies the effect "You get an additional upkeep step after this phase."
      And the game moves to the next upkeep
      Then it is Alice's upkeep
      And Alice has 1 card in hand

    Scenario: Added in the end step, it comes after the cleanup step
      Given it is Alice's end step
      And Alice controls "Hill Giant"
      And "Hill Giant" has 2 damage
      When Alice applies the effect "You get an additional upkeep step after this phase."
      And the game moves to the next upkeep
      Then it is Alice's upkeep
      And "Hill Giant" has 0 damage
      And Bob has 0 cards in hand

  @cr:500.8
  Rule: A combat phase added in the end of combat step follows at once

    Scenario: Serra Angel attacks twice
      Given a custom card:
        """
        Second Bugle {3}
        Artifact
        At end of combat on your turn, if it's the first combat phase of the turn, there is an additional combat phase after this phase.
        """
      And Alice controls "Second Bugle" and "Serra Angel"
      When Alice attacks Bob with "Serra Angel"
      And the game moves to the end of combat step
      And Alice attacks Bob with "Serra Angel"
      And combat ends
      Then Bob has 12 life

  @cr:500.8
  Rule: A phase added during combat comes after that whole phase

    Scenario: The first combat still deals its damage before the second begins
      Given Alice controls "Aurelia, the Warleader"
      When Alice attacks Bob with "Aurelia"
      And the game moves to the end of combat step
      Then Bob has 17 life
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's beginning of combat step
      And "Aurelia" is not attacking

    Scenario: Added at the end of combat, it comes next
      Given a custom card:
        """
        War Drum {3}
        Artifact
        At end of combat, there is an additional combat phase after this phase.
        """
      And Alice controls "War Drum"
      When the game moves to the end of combat step
      And the stack resolves
      And Alice passes priority
      And Bob passes priority
      Then it is Alice's beginning of combat step

  @cr:500.11 @cr:614.10
  Rule: A skipped combat phase has none of its steps, and the next one is back to normal

    Scenario: Stonehorn Dignitary costs Bob one combat and its triggers
      Given Bob controls "Goblin Rabblemaster"
      When "Stonehorn Dignitary" enters under Alice's control
      And the stack resolves
      And the game moves to Bob's second main phase
      Then "Goblin Rabblemaster" has not triggered
      And Alice has 20 life
      When the game moves to Bob's next beginning of combat step
      Then "Goblin Rabblemaster" has triggered 1 time

    Scenario: Bob can't attack in that turn
      Given Bob controls "Grizzly Bears"
      When "Stonehorn Dignitary" enters under Alice's control
      And the stack resolves
      And the game moves to Bob's main phase
      Then Bob cannot attack Alice with "Grizzly Bears"

  @cr:500.11
  Rule: Two skipped turns are two, and the one after is played

    Scenario: Bob misses two turns
      When Bob applies the effect "You skip your next turn."
      And Bob applies the effect "You skip your next turn."
      And the turn ends
      And the turn ends
      Then it is Alice's turn
      When the turn ends
      Then it is Bob's turn

  @cr:500.11
  Rule: A skipped combat phase has no end of combat step either

    Scenario: Nothing triggers at end of combat in Bob's turn
      Given a custom card:
        """
        Dusk Bell {2}
        Artifact
        At end of combat, you gain 1 life.
        """
      And it is Alice's second main phase
      And Alice controls "Dusk Bell"
      When "Stonehorn Dignitary" enters under Alice's control
      And the game moves to Bob's end step
      Then it is Bob's end step
      And "Dusk Bell" has not triggered
