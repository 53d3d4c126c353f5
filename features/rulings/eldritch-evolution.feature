Feature: Eldritch Evolution

  @ruling:eldritch-evolution:836857b2 @cr:118.8 @cr:118.3
  Rule: A creature must be sacrificed

    Scenario: Uncastable on an empty board, castable with Bears
      Given Alice has "Eldritch Evolution" in hand
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Eldritch Evolution"
      When Alice casts and resolves "Grizzly Bears"
      And Alice casts "Eldritch Evolution"
      Then Alice has "Grizzly Bears" in graveyard

  @ruling:eldritch-evolution:004738d4 @cr:202.3a
  Rule: An ordinary token counts as zero

    Scenario: A Beast token finds Bears but not a Drake
      Given Alice controls 1 4/4 green Beast creature token
      And the top of Alice's library is "Grizzly Bears" and "Wind Drake"
      And Alice has "Eldritch Evolution" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Eldritch Evolution"
      Then Alice cannot choose "Wind Drake"
      When Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield

  @ruling:eldritch-evolution:cf11babc @cr:202.3b
  Rule: A transformed card has its front face's mana value

    Scenario: Insectile Aberration finds a three-drop
      Given Alice controls "Insectile Aberration"
      And the top of Alice's library is "Wind Drake"
      And Alice has "Eldritch Evolution" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Eldritch Evolution"
      And Alice chooses "Wind Drake"
      Then "Wind Drake" is on the battlefield

  @ruling:eldritch-evolution:e78145ed @cr:202.3e @cr:107.3g
  Rule: X in the library is zero, and stays so

    Scenario: Endless One is found and dies
      Given Alice controls "Grizzly Bears"
      And the top of Alice's library is "Endless One"
      And Alice has "Eldritch Evolution" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Eldritch Evolution"
      And Alice chooses "Endless One"
      Then "Endless One" died
