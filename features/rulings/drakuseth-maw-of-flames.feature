Feature: Drakuseth, Maw of Flames

  @ruling:drakuseth-maw-of-flames:57249c9b @cr:115.3
  Rule: The targets must all differ

    Scenario: Bob cannot be named twice
      Given Alice controls "Drakuseth, Maw of Flames"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Drakuseth, Maw of Flames"
      And Alice targets Bob
      Then Alice cannot target Bob

  @ruling:drakuseth-maw-of-flames:dd08fa95 @cr:506.4c
  Rule: Burning away the attacked planeswalker leaves nothing to hit

    Scenario: Bob takes no combat damage
      Given Alice controls "Drakuseth, Maw of Flames"
      And Bob controls "Jace Beleren"
      When Alice attacks "Jace Beleren" with "Drakuseth, Maw of Flames"
      And Alice targets "Jace Beleren"
      And Alice targets nothing
      And the stack resolves
      Then Bob has "Jace Beleren" in graveyard
      And "Drakuseth, Maw of Flames" is attacking
      When combat ends
      Then Bob has 20 life
