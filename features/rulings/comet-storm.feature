Feature: Comet Storm

  @ruling:comet-storm:b75316ff @cr:601.2c @cr:702.33c
  Rule: Each kick adds one target

    Scenario: Kicked once it hits two
      Given Bob controls "Grizzly Bears"
      And Alice has "Comet Storm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Comet Storm" with X=2 kicked 1 time targeting Bob and "Grizzly Bears"
      Then Bob has 18 life
      And Bob has "Grizzly Bears" in graveyard

  @ruling:comet-storm:3a967ccc @cr:115.3
  Rule: The targets must differ

    Scenario: Bob cannot be hit twice
      Given Bob controls "Grizzly Bears"
      And Alice has "Comet Storm" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Comet Storm" with X=1 kicked 1 time targeting Bob and Bob
      And Alice can cast "Comet Storm" with X=1 kicked 1 time targeting Bob and "Grizzly Bears"

  @ruling:comet-storm:0312d911 @cr:601.2f
  Rule: Kicks are added to X

    Scenario: Four damage to three targets costs eight
      Given Alice has "Comet Storm" in hand
      And Bob controls "Grizzly Bears" and "Hill Giant"
      Then "Comet Storm" would cost {6}{R}{R} with X=4 kicked 2 times

  @ruling:comet-storm:8e5b0b84 @cr:608.2b
  Rule: The remaining targets are still hit

    Scenario: Bob takes two after saving his Bears
      Given Bob controls "Grizzly Bears"
      And Alice has "Comet Storm" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Comet Storm" with X=2 kicked 1 time targeting Bob and "Grizzly Bears"
      And Bob casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then Bob has 18 life
