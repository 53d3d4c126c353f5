Feature: Dreadhorde Invasion

  @ruling:dreadhorde-invasion:c567ac03 @cr:603.2
  Rule: Power is read at the moment of attacking

    Scenario: Battle cry comes too late for a five-power Zombie
      Given Alice controls "Dreadhorde Invasion" and "Accorder Paladin"
      And Alice controls 1 5/5 black Zombie creature token called "small"
      And Alice controls 1 6/6 black Zombie creature token called "large"
      When Alice attacks Bob with "small", "large" and "Accorder Paladin"
      And the stack resolves
      Then "small" is 6/5
      And "small" does not have lifelink
      And "large" has lifelink

  @ruling:dreadhorde-invasion:d684447b @cr:603.2
  Rule: Later changes of power do not matter

    Scenario: A Zombie shrunk in response still gains lifelink
      Given Alice controls "Dreadhorde Invasion"
      And Alice controls 1 6/6 black Zombie creature token
      And Bob has "Disfigure" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with the "Zombie" token
      And Bob casts and resolves "Disfigure" targeting the "Zombie" token
      Then the "Zombie" token has lifelink

  @ruling:dreadhorde-invasion:0172c607 @cr:701.47a
  Rule: Any Army can take the counter

    Scenario: A changeling is amassed onto
      Given it is Bob's end step
      And Alice controls "Dreadhorde Invasion" and "Woodland Changeling"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then "Woodland Changeling" has 1 +1/+1 counter
      And Alice controls no tokens

  @ruling:dreadhorde-invasion:db1428d2 @cr:701.47a
  Rule: The Army enters before its counter

    Scenario: Under two anthems it is too small for Elemental Bond
      Given it is Bob's end step
      And Alice controls "Dreadhorde Invasion", "Elemental Bond" and 2 "Glorious Anthem"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice controls 1 3/3 Army token
      And Alice has no cards in hand

  @ruling:dreadhorde-invasion:b8d2a693
  Rule: Any Zombie token qualifies

    Scenario: A plain 6/6 Zombie gains lifelink
      Given Alice controls "Dreadhorde Invasion"
      And Alice controls 1 6/6 black Zombie creature token
      When Alice attacks Bob with the "Zombie" token
      And combat ends
      Then Alice has 26 life
