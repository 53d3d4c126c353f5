Feature: Moraug, Fury of Akoum

  @ruling:moraug-fury-of-akoum:4f6d6f09 @cr:611.3a
  Rule: Earlier attacks count, but only while he is there

    @pending
    Scenario: The Bears gain and lose the bonus after combat
      Given Alice controls "Grizzly Bears"
      And Alice has "Moraug, Fury of Akoum" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And combat ends
      And Alice casts and resolves "Moraug, Fury of Akoum"
      Then "Grizzly Bears" is 3/2
      When Alice applies the effect "Destroy target creature." targeting "Moraug, Fury of Akoum"
      Then "Grizzly Bears" is 2/2

  @ruling:moraug-fury-of-akoum:ec2d71c2
  Rule: The first attack already gets the bonus

    @pending
    Scenario: The Bears deal three
      Given Alice controls "Moraug, Fury of Akoum" and "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 17 life

  @ruling:moraug-fury-of-akoum:99931d95 @cr:508.4
  Rule: Entering attacking is not having attacked

    @pending
    Scenario: Leonin Warleader's Cats get nothing
      Given Alice controls "Moraug, Fury of Akoum" and "Leonin Warleader"
      When Alice attacks Bob with "Leonin Warleader"
      And the stack resolves
      Then each "Cat" token is 1/1
      And "Leonin Warleader" is 5/4

  @ruling:moraug-fury-of-akoum:3e827200 @cr:500.8
  Rule: A first-main landfall puts the untapping combat ahead of the normal one

    @pending
    Scenario: Creatures untap for the first combat only
      Given Alice controls "Moraug, Fury of Akoum"
      And Alice controls "Grizzly Bears" tapped
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And the stack resolves
      And Alice attacks Bob with "Grizzly Bears"
      And the game moves to the end of combat step
      And the game moves to the next beginning of combat step
      And the stack resolves
      Then "Grizzly Bears" is tapped
      And Bob has 17 life
      And it is Alice's turn

  @ruling:moraug-fury-of-akoum:e822319f @cr:500.8
  Rule: No main phase follows the extra combat

    @pending
    Scenario: Two second-main landfalls give two combats
      Given it is Alice's second main phase
      And Alice controls "Moraug, Fury of Akoum" and "Grizzly Bears"
      And Alice has "Forest" in hand
      When Alice plays "Forest"
      And "Island" enters under Alice's control
      And the stack resolves
      And Alice attacks Bob with "Grizzly Bears"
      And the game moves to the end of combat step
      And Alice attacks Bob with "Grizzly Bears"
      And the game moves to the end step
      Then Bob has 13 life
