Feature: Killing Wave

  Background:
    Given Alice has "Killing Wave" in hand
    And Alice has unlimited mana

  @ruling:killing-wave:4683a0da
  Rule: Everyone decides in turn order, and only then do the creatures go, all together

    Scenario: Zulaport Cutthroat sees the creature that is decided after it
      Given Alice controls "Zulaport Cutthroat" and "Grizzly Bears"
      When Alice casts and resolves "Killing Wave" with X=1
      And Alice declines
      And Alice declines
      Then Bob has 18 life

    Scenario: The active player decides first, though Bob's creature is older
      Given Bob controls "Hill Giant"
      And Alice controls "Grizzly Bears"
      When Alice casts and resolves "Killing Wave" with X=3
      And Alice pays
      And Bob declines
      Then Alice has 17 life
      And "Grizzly Bears" is on the battlefield
      And "Hill Giant" is in Bob's graveyard

  @ruling:killing-wave:bc258140
  Rule: Life that has gone to one creature cannot also save another

    Scenario: Bob at 5 life saves only one at 3 life each
      Given Bob controls 2 "Hill Giant"
      And Bob has 5 life
      When Alice casts and resolves "Killing Wave" with X=3
      And Bob pays
      Then Bob controls 1 creature
      And Bob has 2 life
