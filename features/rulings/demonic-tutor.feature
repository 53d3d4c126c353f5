Feature: Demonic Tutor

  @ruling:demonic-tutor:80695a1e @cr:608.2d
  Rule: The card is picked on resolution

    Scenario: Nothing is fetched while the Tutor waits on the stack
      Given the top of Alice's library is "Grizzly Bears" and "Hill Giant"
      And Alice has "Demonic Tutor" in hand
      And Alice has unlimited mana
      When Alice casts "Demonic Tutor"
      Then Alice has no cards in hand
      When the stack resolves
      And Alice chooses "Hill Giant"
      Then Alice has "Hill Giant" in hand

  @ruling:demonic-tutor:a7b32de6 @cr:701.23e
  Rule: The card is not shown

    Scenario: The Giant reaches the hand unrevealed
      Given the top of Alice's library is "Hill Giant"
      And Alice has "Demonic Tutor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Demonic Tutor"
      And Alice chooses "Hill Giant"
      Then Alice has "Hill Giant" in hand
      And "Hill Giant" was not revealed

  @ruling:demonic-tutor:451cc311 @cr:121.5
  Rule: Fetching is not drawing

    Scenario: Underworld Dreams stays quiet
      Given the top of Alice's library is "Hill Giant"
      And Bob controls "Underworld Dreams"
      And Alice has "Demonic Tutor" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Demonic Tutor"
      And Alice chooses "Hill Giant"
      Then Alice has "Hill Giant" in hand
      And Alice has 20 life
