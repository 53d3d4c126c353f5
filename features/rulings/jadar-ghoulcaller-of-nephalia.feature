Feature: Jadar, Ghoulcaller of Nephalia

  @ruling:jadar-ghoulcaller-of-nephalia:241fafd1 @cr:702.147a
  Rule: A decayed creature cannot block and goes after attacking

    Scenario: The Zombie attacks once
      Given Alice controls "Jadar, Ghoulcaller of Nephalia"
      And Bob controls "Grizzly Bears"
      When the game moves to the end step
      And the turn ends
      And Bob attacks Alice with "Grizzly Bears"
      Then Alice cannot block "Grizzly Bears" with the "Zombie" token
      When the game moves to Alice's main phase
      And Alice attacks Bob with the "Zombie" token
      And combat ends
      Then the "Zombie" token was sacrificed

  @ruling:jadar-ghoulcaller-of-nephalia:a11883d7 @cr:702.147a
  Rule: It need not attack

    Scenario: The Zombie stays home and survives
      Given Alice controls "Jadar, Ghoulcaller of Nephalia"
      When the game moves to the end step
      And the stack resolves
      And the game moves to Alice's main phase
      And Alice attacks Bob with "Jadar, Ghoulcaller of Nephalia"
      And combat ends
      Then Alice controls 1 Zombie token
      And Bob has 19 life

  @ruling:jadar-ghoulcaller-of-nephalia:3297e346 @cr:603.7a
  Rule: Losing decayed after attacking does not save it

    Scenario: A Zombie stripped of abilities is still sacrificed
      Given Alice controls "Jadar, Ghoulcaller of Nephalia"
      When the game moves to the end step
      And the stack resolves
      And the game moves to Alice's main phase
      And Alice attacks Bob with the "Zombie" token
      And the stack resolves
      And Alice applies the effect "Target creature loses all abilities until end of turn." targeting the "Zombie" token
      And combat ends
      Then the "Zombie" token was sacrificed
