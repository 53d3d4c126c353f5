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

  @ruling:eldritch-evolution:fee4d071 @cr:202.3
  Rule: Only the printed mana cost of the sacrificed creature counts

    Scenario: An Endless One cast for four counts as zero
      Given the top of Alice's library is "Grizzly Bears", "Gray Ogre"
      And Alice has "Endless One" and "Eldritch Evolution" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=4
      And Alice casts and resolves "Eldritch Evolution" sacrificing "Endless One"
      Then Alice can choose "Grizzly Bears"
      And Alice cannot choose "Gray Ogre"

    Scenario: An animated land counts as zero
      Given the top of Alice's library is "Grizzly Bears", "Gray Ogre"
      And Alice controls "Mutavault"
      And Alice has "Eldritch Evolution" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Alice casts and resolves "Eldritch Evolution" sacrificing "Mutavault"
      Then Alice can choose "Grizzly Bears"
      And Alice cannot choose "Gray Ogre"

    Scenario: A kicked Kavu Titan counts as two
      Given the top of Alice's library is "Hill Giant", "Serra Angel"
      And Alice has "Kavu Titan" and "Eldritch Evolution" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kavu Titan" kicked
      And Alice casts and resolves "Eldritch Evolution" sacrificing "Kavu Titan"
      Then Alice can choose "Hill Giant"
      And Alice cannot choose "Serra Angel"

    Scenario: A dashed Zurgo counts as one
      Given the top of Alice's library is "Gray Ogre", "Hill Giant"
      And Alice has "Zurgo Bellstriker" and "Eldritch Evolution" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Zurgo Bellstriker" using dash
      And Alice casts and resolves "Eldritch Evolution" sacrificing "Zurgo Bellstriker"
      Then Alice can choose "Gray Ogre"
      And Alice cannot choose "Hill Giant"
