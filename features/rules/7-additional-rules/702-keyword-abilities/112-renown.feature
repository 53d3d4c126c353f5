Feature: Renown

  @cr:702.112a
  Rule: Its first hit on a player gives it counters and makes it renowned

    Scenario: The second hit gives nothing more
      Given Alice controls "Knight of the Pilgrim's Road"
      When Alice attacks Bob with "Knight of the Pilgrim's Road"
      And combat damage is dealt
      And the stack resolves
      Then "Knight of the Pilgrim's Road" is renowned and 4/3
      When the game moves to Alice's next upkeep
      And Alice attacks Bob with "Knight of the Pilgrim's Road"
      And combat damage is dealt
      And the stack resolves
      Then "Knight of the Pilgrim's Road" has 1 +1/+1 counter

  @cr:702.112b
  Rule: Being renowned is neither an ability nor copied

    Scenario: It survives losing abilities and a Clone lacks it
      Given Alice controls "Knight of the Pilgrim's Road"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Knight of the Pilgrim's Road"
      And combat ends
      And Alice casts and resolves "Clone"
      And Alice copies "Knight of the Pilgrim's Road"
      And Alice applies the effect "Target creature loses all abilities until end of turn." targeting "Knight of the Pilgrim's Road"
      Then "Knight of the Pilgrim's Road" is renowned
      And "Clone" is not renowned

  @cr:702.112c
  Rule: Of two instances only the first to resolve does anything

    Scenario: Both trigger and one counter is given
      Given Alice controls "Knight of the Pilgrim's Road"
      When Alice applies the effect "Target creature gains renown 1 until end of turn." targeting "Knight of the Pilgrim's Road"
      And Alice attacks Bob with "Knight of the Pilgrim's Road"
      And combat damage is dealt
      And the stack resolves
      Then "Knight of the Pilgrim's Road" has triggered 2 times
      And "Knight of the Pilgrim's Road" has 1 +1/+1 counter
