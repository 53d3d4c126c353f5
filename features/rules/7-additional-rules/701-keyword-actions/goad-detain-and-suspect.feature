Feature: Goad, detain and suspect

  @cr:701.15a @cr:701.15b
  Rule: A goaded creature must attack, and someone else if it can, until the goader's turn

    Scenario: Bob's Bears go for Carol once
      Given the players are Alice, Bob and Carol
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Goad target creature." targeting "Grizzly Bears"
      And the game moves to Bob's end step
      Then Carol has 18 life
      And Alice has 20 life
      When the game moves to Bob's next end step
      Then Carol has 18 life
      And Alice has 20 life

    Scenario: With nobody else to attack they go for Alice
      Given Bob controls "Grizzly Bears"
      When Alice applies the effect "Goad target creature." targeting "Grizzly Bears"
      And the game moves to Bob's end step
      Then Alice has 18 life

    Scenario: Losing all abilities does not end it
      Given Bob controls "Grizzly Bears"
      When Alice applies the effect "Goad target creature." targeting "Grizzly Bears"
      And "Humility" enters under Alice's control
      And the game moves to Bob's end step
      Then Alice has 19 life

  @cr:701.15b
  Rule: A goaded creature attacks a player other than the goader if it can

    Scenario: Bob's creature has to go at Carol, not at Alice or Carol's planeswalker
      Given the players are Bob, Alice and Carol
      And Bob controls "Hill Giant" and "Grizzly Bears"
      And Carol controls "Jace Beleren"
      When Alice applies the effect "Goad target creature." targeting "Hill Giant"
      Then Bob can attack Carol with "Hill Giant"
      And Bob cannot attack Alice with "Hill Giant" because of rule 508.1d
      And Bob cannot attack "Jace Beleren" with "Hill Giant" because of rule 508.1d
      And Bob cannot attack Carol with "Grizzly Bears" because of rule 508.1d

  @cr:701.15c
  Rule: Each goading player adds requirements

    Scenario: Goaded by Alice and Carol, the Bears attack Dave
      Given the players are Alice, Bob, Carol and Dave
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Goad target creature." targeting "Grizzly Bears"
      And Carol applies the effect "Goad target creature." targeting "Grizzly Bears"
      And the game moves to Bob's end step
      Then Dave has 18 life

  @cr:701.15d
  Rule: Goading twice counts once

    Scenario: Two goads from Alice weigh no more than one from Carol
      Given the players are Alice, Bob and Carol
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Goad target creature." targeting "Grizzly Bears"
      And Alice applies the effect "Goad target creature." targeting "Grizzly Bears"
      And Carol applies the effect "Goad target creature." targeting "Grizzly Bears"
      And the game moves to Bob's end step
      Then it is possible that Alice has 18 life
      And it is possible that Carol has 18 life

  @cr:701.35a
  Rule: A detained permanent cannot attack, block or be activated until the detainer's turn

    Scenario: The Pyromancer sits out a round
      Given Bob controls "Prodigal Pyromancer"
      And Alice controls "Grizzly Bears"
      When Alice applies the effect "Detain target creature an opponent controls." targeting "Prodigal Pyromancer"
      And Alice attacks Bob with "Grizzly Bears"
      Then Bob cannot block "Grizzly Bears" with "Prodigal Pyromancer"
      And Bob cannot activate "Prodigal Pyromancer" targeting Alice
      When the game moves to Bob's main phase
      Then Bob cannot attack Alice with "Prodigal Pyromancer"
      When the game moves to Alice's upkeep
      Then Bob can activate "Prodigal Pyromancer" targeting Alice

  @cr:701.60a @cr:701.60c
  Rule: A suspect has menace and cannot block, until it is cleared

    Scenario: The Giant cannot block the Bears
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      When Alice applies the effect "Suspect target creature." targeting "Hill Giant"
      And Alice attacks Bob with "Grizzly Bears"
      Then "Hill Giant" has menace
      And Bob cannot block "Grizzly Bears" with "Hill Giant"

    @pending
    Scenario: A cleared Giant loses menace
      Given Bob controls "Hill Giant"
      When Alice applies the effect "Suspect target creature." targeting "Hill Giant"
      Then "Hill Giant" has menace
      When Bob applies the effect "All suspected creatures are no longer suspected."
      Then "Hill Giant" does not have menace

  @cr:701.60b
  Rule: Suspicion is not copied

    Scenario: A Clone of a suspect has no menace
      Given Bob controls "Hill Giant"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Suspect target creature." targeting "Hill Giant"
      And Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      Then "Hill Giant" has menace
      And "Clone" does not have menace

  @cr:701.60d
  Rule: A suspect cannot be suspected again

    Scenario: A second accusation does not restore lost menace
      Given Bob controls "Hill Giant"
      When Alice applies the effect "Suspect target creature." targeting "Hill Giant"
      Then "Hill Giant" has menace
      When Alice applies the effect "Target creature loses all abilities until end of turn." targeting "Hill Giant"
      And Alice applies the effect "Suspect target creature." targeting "Hill Giant"
      Then "Hill Giant" does not have menace
