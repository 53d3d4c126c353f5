Feature: Rishkar's Expertise

  @ruling:rishkars-expertise:e6525381
  Rule: The free spell does not depend on drawing

    Scenario: No creatures, no cards, but a free Giant
      Given Alice has "Hill Giant" in hand
      And Alice has "Rishkar's Expertise" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rishkar's Expertise"
      And Alice casts "Hill Giant"
      Then "Hill Giant" is on the battlefield
      And Alice has no cards in hand

  @ruling:rishkars-expertise:c3a24b8d @cr:608.2c
  Rule: A card just drawn may be the free spell

    Scenario: The drawn Giant is cast
      Given Alice controls "Grizzly Bears"
      And the top of Alice's library is "Hill Giant"
      And Alice has "Rishkar's Expertise" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rishkar's Expertise"
      And Alice casts "Hill Giant"
      Then "Hill Giant" is on the battlefield
      And Alice has 1 card in hand

  @ruling:rishkars-expertise:0743a836 @cr:202.3
  Rule: Cost reductions do not bring a card under the limit

    Scenario: A discounted six-drop is still out of reach
      Given Alice controls "Goreclaw, Terror of Qal Sisma"
      And Alice has "Craw Wurm" and "Hill Giant" in hand
      And Alice has "Rishkar's Expertise" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rishkar's Expertise"
      Then Alice cannot choose "Craw Wurm"
      When Alice casts "Hill Giant"
      Then "Hill Giant" is on the battlefield

  @ruling:rishkars-expertise:cc5bbc7d @cr:107.3b
  Rule: The free spell's X is zero

    Scenario: Endless One arrives with no counters
      Given Alice controls "Glorious Anthem"
      And Alice has "Endless One" in hand
      And Alice has "Rishkar's Expertise" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rishkar's Expertise"
      Then Alice cannot cast "Endless One" with X=3
      When Alice casts "Endless One" with X=0
      Then "Endless One" is 1/1

  @ruling:rishkars-expertise:b91046c9 @cr:608.2h
  Rule: Power is measured on resolution

    Scenario: A pump in response draws five
      Given Alice controls "Grizzly Bears"
      And Alice has "Rishkar's Expertise" in hand
      And Alice has unlimited mana
      When Alice casts "Rishkar's Expertise"
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And the stack resolves
      And Alice chooses nothing
      Then Alice has 5 cards in hand

  @ruling:rishkars-expertise:b8b0e924 @cr:118.9d
  Rule: The free spell may be kicked

    Scenario: Burst Lightning deals four
      Given Alice has "Burst Lightning" in hand
      And Alice has "Rishkar's Expertise" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rishkar's Expertise"
      And Alice casts "Burst Lightning" kicked targeting Bob
      Then Bob has 16 life

  @ruling:rishkars-expertise:3e71f24f @cr:608.2n
  Rule: The Expertise is not yet in the graveyard for the free spell to target

    Scenario: Regrowth must take something else
      Given Alice has "Regrowth" in hand
      And Alice has "Forest" in graveyard
      And Alice has "Rishkar's Expertise" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rishkar's Expertise"
      Then Alice cannot cast "Regrowth" targeting "Rishkar's Expertise"
      When Alice casts "Regrowth" targeting "Forest"
      Then "Forest" is in Alice's hand
      And "Rishkar's Expertise" is in Alice's graveyard

  @ruling:rishkars-expertise:44b8f79f @cr:603.3
  Rule: Draw triggers wait until the free spell is cast

    Scenario: The trigger lands on top of the free Giant
      Given Alice controls "Llanowar Elves"
      And Bob controls "Underworld Dreams"
      And Alice has "Hill Giant" in hand
      And Alice has "Rishkar's Expertise" in hand
      And Alice has unlimited mana
      When Alice casts "Rishkar's Expertise"
      And the top of the stack resolves
      And Alice casts "Hill Giant"
      Then the stack is the triggered ability of "Underworld Dreams" and "Hill Giant"

  @ruling:rishkars-expertise:b6bdfd69 @cr:305.9
  Rule: It cannot put out a land

    Scenario: The Forest stays in hand
      Given Alice has "Forest" and "Grizzly Bears" in hand
      And Alice has "Rishkar's Expertise" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rishkar's Expertise"
      Then Alice cannot choose "Forest"
      When Alice casts "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And "Forest" is in Alice's hand
