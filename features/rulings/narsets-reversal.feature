Feature: Narset's Reversal

  @ruling:narsets-reversal:240ef05e
  Rule: A spell with no targets can be taken

    Scenario: Bob draws from Alice's Divination
      Given Alice has "Divination" in hand
      And Bob has "Narset's Reversal" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts and resolves "Narset's Reversal" targeting "Divination"
      Then Bob has 2 cards in hand
      And "Divination" is in Alice's hand

  @ruling:narsets-reversal:da87678f @cr:707.10
  Rule: The copy is not cast

    Scenario: Young Pyromancer sees only the Reversal
      Given Bob controls "Young Pyromancer"
      And Alice has "Divination" in hand
      And Bob has "Narset's Reversal" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Divination"
      And Bob casts and resolves "Narset's Reversal" targeting "Divination"
      Then Bob controls 1 Elemental token
      And Bob has 2 cards in hand

  @ruling:narsets-reversal:6172103b @cr:700.2g
  Rule: The mode is copied

    Scenario: Boros Charm still deals four
      Given Alice has "Boros Charm" in hand
      And Bob has "Narset's Reversal" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Boros Charm" choosing mode 1 targeting Bob
      And Bob casts and resolves "Narset's Reversal" targeting "Boros Charm"
      And Bob changes the target to Alice
      Then Alice has 16 life
      And Bob has 20 life

  @ruling:narsets-reversal:b9a473f8 @cr:707.10
  Rule: X is copied

    Scenario: Blaze for five turns around
      Given Alice has "Blaze" in hand
      And Bob has "Narset's Reversal" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Blaze" with X=5 targeting Bob
      And Bob casts and resolves "Narset's Reversal" targeting "Blaze"
      And Bob changes the target to Alice
      Then Alice has 15 life
      And "Blaze" is in Alice's hand

  @ruling:narsets-reversal:7ad74da7 @cr:115.7f
  Rule: The division is fixed though targets may change

    Scenario: Two and one go to new homes
      Given Alice controls "Hill Giant"
      And Bob controls "Craw Wurm"
      And Alice has "Arc Lightning" in hand
      And Bob has "Narset's Reversal" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Arc Lightning" dividing 2 to Bob and 1 to "Craw Wurm"
      And Bob casts and resolves "Narset's Reversal" targeting "Arc Lightning"
      And Bob changes the targets to Alice and "Hill Giant"
      Then Alice has 18 life
      And "Hill Giant" has 1 damage

  @ruling:narsets-reversal:52d6c278 @cr:707.10
  Rule: A paid kicker carries over

    Scenario: The copy deals four
      Given Alice has "Burst Lightning" in hand
      And Bob has "Narset's Reversal" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Burst Lightning" kicked targeting Bob
      And Bob casts and resolves "Narset's Reversal" targeting "Burst Lightning"
      And Bob changes the target to Alice
      Then Alice has 16 life

  @ruling:narsets-reversal:a371b10b @cr:707.10
  Rule: The Reversal's caster controls the copy

    Scenario: Bob gains the life
      Given Alice has "Angel's Mercy" in hand
      And Bob has "Narset's Reversal" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Angel's Mercy"
      And Bob casts and resolves "Narset's Reversal" targeting "Angel's Mercy"
      Then Bob has 27 life
      And Alice has 20 life

  @ruling:narsets-reversal:15790025 @cr:701.6a
  Rule: Returning a spell is not countering it

    Scenario: It gets around Abrupt Decay's protection
      Given Alice controls "Llanowar Elves"
      And Bob controls "Grizzly Bears"
      And Alice has "Abrupt Decay" in hand
      And Bob has "Narset's Reversal" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Abrupt Decay" targeting "Grizzly Bears"
      And Bob casts and resolves "Narset's Reversal" targeting "Abrupt Decay"
      And Bob changes the target to "Llanowar Elves"
      Then "Abrupt Decay" is in Alice's hand
      And "Grizzly Bears" is on the battlefield
      And "Llanowar Elves" is in Alice's graveyard

  @ruling:narsets-reversal:6c3fee0b @cr:707.10a
  Rule: A copy sent to hand vanishes

    Scenario: Twincast's copy leaves no card behind
      Given Alice has "Angel's Mercy" and "Twincast" in hand
      And Bob has "Narset's Reversal" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Angel's Mercy"
      And Alice casts "Twincast" targeting "Angel's Mercy"
      And the top of the stack resolves
      And Bob casts and resolves "Narset's Reversal" targeting the copy of "Angel's Mercy"
      Then Alice has no cards in hand
      And Alice has 27 life
      And Bob has 27 life
