Feature: Planeswalkers

  @cr:306.1 @cr:306.2
  Rule: A planeswalker is cast in your main phase onto an empty stack and resolves onto your side

    Scenario: Jace uses the stack and holds up Ajani
      Given Alice has "Jace Beleren" and "Ajani Goldmane" in hand
      And Alice has unlimited mana
      When Alice casts "Jace Beleren"
      Then "Jace Beleren" is on the stack
      And Alice cannot cast "Ajani Goldmane"
      When the stack resolves
      Then Alice controls "Jace Beleren"

  @cr:306.3 @cr:306.4
  Rule: Planeswalkers of one type coexist, those of one name do not

    Scenario: Two different Jaces stay
      Given Alice controls "Jace Beleren"
      And Alice has "Jace, Memory Adept" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jace, Memory Adept"
      Then Alice controls 2 Jace planeswalkers

    Scenario: Two of the same Jace do not
      Given Alice controls "Jace Beleren" called "old Jace"
      And Alice has "Jace Beleren" called "new Jace" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "new Jace"
      And Alice keeps "new Jace"
      Then "old Jace" is in Alice's graveyard

  @cr:306.5 @cr:306.5a
  Rule: Off the battlefield loyalty is the printed number

    Scenario: Ajani in the graveyard is worth four
      Given Alice has "Ajani Goldmane" in graveyard
      When Alice applies the effect "You gain life equal to the loyalty of target planeswalker card in your graveyard." targeting "Ajani Goldmane"
      Then Alice has 24 life

  @cr:306.5b
  Rule: Starting loyalty is put on by a replacement effect

    Scenario: Doubling Season doubles it
      Given Alice controls "Doubling Season"
      And Alice has "Jace Beleren" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jace Beleren"
      Then "Jace Beleren" has 6 loyalty

  @cr:306.5c
  Rule: On the battlefield loyalty is the counters

    Scenario: An added counter pays for the ultimate
      Given Alice controls "Garruk Wildspeaker"
      Then Alice cannot activate the "-4" ability of "Garruk Wildspeaker"
      When Alice applies the effect "Put a loyalty counter on target planeswalker." targeting "Garruk Wildspeaker"
      Then Alice can activate the "-4" ability of "Garruk Wildspeaker"

  @cr:306.5d
  Rule: One loyalty ability in each of your turns

    Scenario: Ajani rests until Alice's next main phase
      Given Alice controls "Ajani Goldmane"
      When Alice activates and resolves the "+1" ability of "Ajani Goldmane"
      And the game moves to the second main phase
      Then Alice cannot activate the "+1" ability of "Ajani Goldmane"
      When the game moves to Bob's first main phase
      Then Alice cannot activate the "+1" ability of "Ajani Goldmane"
      When the game moves to Alice's first main phase
      Then Alice can activate the "+1" ability of "Ajani Goldmane"

  @cr:306.6 @cr:306.8
  Rule: A planeswalker can be attacked and loses loyalty to the damage

    Scenario: The Bears take two from Ajani
      Given Alice controls "Grizzly Bears"
      And Bob controls "Ajani Goldmane"
      When Alice attacks "Ajani Goldmane" with "Grizzly Bears"
      And combat damage is dealt
      Then "Ajani Goldmane" has 2 loyalty
      And Bob has 20 life

  @cr:306.7
  Rule: Damage to a player cannot be turned on their planeswalker

    Scenario: Bolt at Bob hits Bob
      Given Bob controls "Jace Beleren"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting Bob
      Then Bob has 17 life
      And "Jace Beleren" has 3 loyalty

  @cr:306.9
  Rule: A planeswalker at zero loyalty goes to the graveyard

    Scenario: Bolt finishes even an indestructible Jace
      Given Bob controls "Jace Beleren" and "Avacyn, Angel of Hope"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Jace Beleren"
      Then "Jace Beleren" is in Bob's graveyard

  @cr:306.5a @cr:306.5c
  Rule: An effect reads loyalty from the counters on the battlefield, and from the card elsewhere

    Scenario: Garruk with five counters is worth five life
      Given Alice controls "Garruk Wildspeaker"
      And "Garruk Wildspeaker" has 5 loyalty
      When Alice applies the effect "You gain life equal to target planeswalker's loyalty." targeting "Garruk Wildspeaker"
      Then Alice has 25 life

    Scenario: Garruk in the graveyard is worth his printed three
      Given Alice has "Garruk Wildspeaker" in graveyard
      When Alice applies the effect "Choose target planeswalker card in your graveyard. You gain life equal to its loyalty." targeting "Garruk Wildspeaker"
      Then Alice has 23 life
