Feature: Ending turns and phases

  @cr:724.1 @cr:724.1b
  Rule: Ending the turn exiles the whole stack

    Scenario: Time Stop takes the Bolt and itself
      Given Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has "Time Stop" in hand
      And Bob has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      And Bob casts and resolves "Time Stop"
      Then "Lightning Bolt" is in exile
      And "Time Stop" is in exile
      And Bob has 20 life

  @cr:724.1a
  Rule: Triggers still waiting for the stack are lost

    Scenario: A Soldier made just before the turn ends gains no life
      Given Alice controls "Soul Warden"
      When Alice applies the effect "Create a 1/1 white Soldier creature token. End the turn."
      And the game moves to Bob's draw step
      Then Alice controls 1 Soldier token
      And Alice has 20 life

  @cr:724.1c
  Rule: State-based actions are checked before the cleanup step

    Scenario: Bears shrunk to nothing die before the shrinking wears off
      Given Bob controls "Grizzly Bears"
      When Alice applies the effect "Target creature gets -2/-2 until end of turn. End the turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Bob's graveyard

  @cr:724.1d
  Rule: The game goes straight to the cleanup step

    Scenario: The attack deals no damage, and Alice still discards
      Given Alice controls "Grizzly Bears"
      And Alice has 8 cards in hand
      And Bob has "Time Stop" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Bob casts and resolves "Time Stop"
      Then it is Bob's turn
      And Bob has 20 life
      And "Grizzly Bears" is not attacking
      And Alice has 7 cards in hand

  @cr:724.1e
  Rule: The end step is skipped

    Scenario: Ball Lightning survives the turn
      Given Alice controls "Ball Lightning" and "Sundial of the Infinite"
      And Alice has unlimited mana
      When Alice activates and resolves "Sundial of the Infinite"
      Then it is Bob's turn
      And "Ball Lightning" is on the battlefield
      And "Ball Lightning" has not triggered

  @cr:724.1f
  Rule: What triggers during the process is stacked in the cleanup step

    Scenario: A Traveler killed by the check leaves its Spirit in the same turn
      Given Bob controls "Doomed Traveler"
      When Alice applies the effect "Target creature gets -2/-2 until end of turn. End the turn." targeting "Doomed Traveler"
      Then it is Alice's turn
      And the stack has 1 object
      And Alice has priority
      When the stack resolves
      Then Bob controls 1 Spirit token

  @cr:724.2 @cr:724.2b @cr:724.2d
  Rule: Ending combat exiles the stack and moves to the next phase

    @pending
    Scenario: Mandate of Peace undoes an attack and its trick
      Given Alice controls "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      And Bob has "Mandate of Peace" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And Alice casts "Giant Growth" targeting "Grizzly Bears"
      And Bob casts and resolves "Mandate of Peace"
      Then it is Alice's second main phase
      And "Giant Growth" is in exile
      And "Mandate of Peace" is in exile
      And Bob has 20 life
      And "Grizzly Bears" is not attacking

  @cr:724.2a
  Rule: Triggers still waiting for the stack are lost with the combat

    @pending
    Scenario: A Soldier made just before combat ends gains no life
      Given Alice controls "Soul Warden"
      And it is Alice's beginning of combat step
      When Alice applies the effect "Create a 1/1 white Soldier creature token. End the combat phase."
      And the stack resolves
      Then Alice controls 1 Soldier token
      And Alice has 20 life

  @cr:724.2c @cr:724.2f
  Rule: A death found while combat is ending triggers in the next phase

    @pending
    Scenario: The Traveler's trigger waits in the second main phase
      Given Bob controls "Doomed Traveler"
      And it is Alice's beginning of combat step
      When Alice applies the effect "Target creature gets -2/-2 until end of combat. End the combat phase." targeting "Doomed Traveler"
      Then it is Alice's second main phase
      And the stack is the triggered ability of "Doomed Traveler"

  @cr:724.2e
  Rule: The end of combat step is skipped

    @pending
    Scenario: Geist's Angel is not exiled
      Given Alice controls "Geist of Saint Traft"
      And Alice has "Mandate of Peace" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Geist of Saint Traft"
      And the stack resolves
      And Alice casts and resolves "Mandate of Peace"
      And the game moves to the end step
      Then Alice controls 1 Angel token

  @cr:724.2g
  Rule: Outside combat there is no combat to end

    @pending
    Scenario: The spell on the stack is untouched
      Given Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      And Bob applies the effect "End the combat phase."
      And the stack resolves
      Then it is Alice's first main phase
      And Bob has 17 life
