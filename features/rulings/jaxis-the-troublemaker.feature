Feature: Jaxis, the Troublemaker

  @ruling:jaxis-the-troublemaker:85bc4550 @cr:707.2
  Rule: A copy of the token gets none of the extras

    Scenario: Clone has no haste and stays
      Given Alice controls "Jaxis, the Troublemaker" and "Grizzly Bears"
      And Alice has "Forest" in hand
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Jaxis, the Troublemaker" discarding "Forest" targeting "Grizzly Bears"
      And Alice casts and resolves "Clone"
      And Alice copies the "Grizzly Bears" token
      And the game moves to the end step
      And the stack resolves
      Then "Clone" is on the battlefield
      And "Clone" does not have haste
      And Alice has 1 card in hand

  @ruling:jaxis-the-troublemaker:023d71c3 @cr:603.7c
  Rule: Extra tokens are sacrificed too

    Scenario: Both doubled tokens go and draw
      Given Alice controls "Jaxis, the Troublemaker", "Grizzly Bears" and "Parallel Lives"
      And Alice has 1 card in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Jaxis, the Troublemaker" targeting "Grizzly Bears"
      And the game moves to the end step
      And the stack resolves
      Then Alice controls no tokens
      And Alice has 2 cards in hand

  @ruling:jaxis-the-troublemaker:6e5aacfa @cr:702.152a
  Rule: Blitzing is casting

    Scenario: Counterspell stops it
      Given Alice has "Jaxis, the Troublemaker" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Jaxis, the Troublemaker" using blitz
      And Bob casts and resolves "Counterspell" targeting "Jaxis, the Troublemaker"
      Then "Jaxis, the Troublemaker" was countered
      And Alice has no cards in hand

  @ruling:jaxis-the-troublemaker:abeafad6 @cr:603.7c
  Rule: A blitzed creature that has left is not sacrificed

    Scenario: Bounced, she stays in hand
      Given Alice has "Jaxis, the Troublemaker" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Jaxis, the Troublemaker" using blitz
      And Bob casts and resolves "Unsummon" targeting "Jaxis, the Troublemaker"
      And the game moves to the end step
      And the stack resolves
      Then Alice has "Jaxis, the Troublemaker" in hand
      And "Jaxis, the Troublemaker" entered

  @ruling:jaxis-the-troublemaker:67567143 @cr:702.152a
  Rule: A blitzed creature need not attack

    Scenario: Only the Bears attack
      Given Alice controls "Grizzly Bears"
      And Alice has "Jaxis, the Troublemaker" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jaxis, the Troublemaker" using blitz
      And Alice attacks Bob with "Grizzly Bears"
      And combat ends
      Then Bob has 18 life

  @ruling:jaxis-the-troublemaker:56cf8774 @cr:707.2
  Rule: Blitz is not copied

    Scenario: A Clone of her has no haste and stays
      Given Alice has "Jaxis, the Troublemaker" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Jaxis, the Troublemaker" using blitz
      And "Clone" enters under Bob's control
      And Bob copies "Jaxis, the Troublemaker"
      And the game moves to the end step
      And the stack resolves
      Then Alice has "Jaxis, the Troublemaker" in graveyard
      And "Clone" is on the battlefield
      And "Clone" does not have haste

  @ruling:jaxis-the-troublemaker:dca66f4f @cr:702.152a
  Rule: Any death draws the card

    Scenario: A Bolt draws it early
      Given Alice has "Jaxis, the Troublemaker" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Jaxis, the Troublemaker" using blitz
      And Bob casts and resolves "Lightning Bolt" targeting "Jaxis, the Troublemaker"
      Then Alice has 1 card in hand
      And "Jaxis, the Troublemaker" died

  @ruling:jaxis-the-troublemaker:da729b11 @cr:707.2
  Rule: The token has only what is printed on the original

    Scenario: A tapped, enchanted, equipped and recolored Bears gives a plain one
      Given Alice controls "Jaxis, the Troublemaker"
      And Alice controls "Grizzly Bears" tapped with 1 +1/+1 counter
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has 1 card in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature becomes a blue Frog with base power and toughness 1/1 until end of turn." targeting "Grizzly Bears"
      And Alice activates and resolves "Jaxis, the Troublemaker" targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is 2/2, untapped and a green Bear
      And the "Grizzly Bears" token has no counters
      And the "Grizzly Bears" token is not blue

    Scenario: A copy of an animated Mutavault is only a land
      Given Alice controls "Jaxis, the Troublemaker" and "Mutavault"
      And Alice has 1 card in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Alice activates and resolves "Jaxis, the Troublemaker" targeting "Mutavault"
      Then the "Mutavault" token is a noncreature land
