Feature: Myriad

  @cr:702.116a
  Rule: A copy may attack each other opponent, until end of combat

    Scenario: Carol is attacked by a token that is then exiled
      Given the players are Alice, Bob and Carol
      And Alice controls "Wyrm's Crossing Patrol"
      When Alice attacks Bob with "Wyrm's Crossing Patrol"
      And the stack resolves
      And Alice chooses yes
      And combat ends
      Then Bob has 19 life
      And Carol has 19 life
      And Alice controls 1 creature

  @cr:702.116a
  Rule: A myriad token attacks the opponent that it was made for, or a planeswalker of theirs

    Scenario: Carol and her Jace are on offer, and Bob's Garruk is not
      Given the players are Alice, Bob and Carol
      And Alice controls "Warchief Giant"
      And Carol controls "Jace Beleren"
      And Bob controls "Garruk Wildspeaker"
      When Alice attacks Bob with "Warchief Giant"
      And the stack resolves
      And Alice chooses yes
      Then Alice must choose from Carol and "Jace Beleren"

  @cr:702.116b
  Rule: Each myriad triggers

    Scenario: Two instances send two tokens
      Given the players are Alice, Bob and Carol
      And Alice controls "Wyrm's Crossing Patrol"
      When Alice applies the effect "Target creature gains myriad until end of turn." targeting "Wyrm's Crossing Patrol"
      And Alice attacks Bob with "Wyrm's Crossing Patrol"
      And the stack resolves
      And Alice chooses yes
      And Alice chooses yes
      And combat damage is dealt
      Then Carol has 18 life
