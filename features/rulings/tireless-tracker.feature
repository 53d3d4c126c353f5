Feature: Tireless Tracker

  @ruling:tireless-tracker:2d405568 @cr:111.10f
  Rule: Investigating makes a noncreature Clue artifact

    Scenario: A land brings a Clue
      Given Alice controls "Tireless Tracker"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And the stack resolves
      Then the "Clue" token is a Clue artifact
      And the "Clue" token is not a creature

  @ruling:tireless-tracker:5c9de452
  Rule: A Clue is an artifact like any other

    Scenario: It pays for Shrapnel Blast and grows the Tracker
      Given Alice controls "Tireless Tracker"
      And Alice has "Forest" and "Shrapnel Blast" in hand
      And Alice has unlimited mana
      When Alice plays "Forest"
      And the stack resolves
      And Alice casts and resolves "Shrapnel Blast" sacrificing the "Clue" token targeting Bob
      Then Bob has 15 life
      And "Tireless Tracker" has 1 +1/+1 counter

  @ruling:tireless-tracker:6ac1d936 @cr:118.3
  Rule: A Clue sacrificed for something else draws no card

    Scenario: Atog eats it
      Given Alice controls "Tireless Tracker" and "Atog"
      And Alice has "Forest" in hand
      And Alice has unlimited mana
      When Alice plays "Forest"
      And the stack resolves
      And Alice activates and resolves "Atog" sacrificing the "Clue" token
      Then Alice has no cards in hand
      And "Tireless Tracker" has 1 +1/+1 counter
      And Alice controls no Clue tokens
