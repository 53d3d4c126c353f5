Feature: Xenagos, God of Revels

  @ruling:xenagos-god-of-revels:2275045f @cr:608.2h
  Rule: The bonus is fixed on resolution

    Scenario: A later pump is not doubled
      Given Alice controls "Xenagos, God of Revels" and "Grizzly Bears"
      When the game moves to the beginning of combat step
      And the stack resolves
      And Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 7/7

  @ruling:xenagos-god-of-revels:dd5e9ef8 @cr:613.1d
  Rule: Losing abilities does not make him a creature

    Scenario: He stays an enchantment
      Given Alice controls "Xenagos, God of Revels"
      When Alice applies the effect "Target enchantment loses all abilities until end of turn." targeting "Xenagos, God of Revels"
      Then "Xenagos, God of Revels" has no abilities
      And "Xenagos, God of Revels" is not a creature

  @ruling:xenagos-god-of-revels:372b44d1 @cr:603.6b
  Rule: His own symbols count toward whether a creature entered

    Scenario: Five others set off Soul Warden
      Given Alice controls "Soul Warden", 2 "Craw Wurm" and "Hill Giant"
      And Alice has "Xenagos, God of Revels" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Xenagos, God of Revels"
      Then Alice has 21 life

    Scenario: Four do not
      Given Alice controls "Soul Warden" and 2 "Craw Wurm"
      And Alice has "Xenagos, God of Revels" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Xenagos, God of Revels"
      Then Alice has 20 life
      And "Xenagos, God of Revels" is on the battlefield

  @ruling:xenagos-god-of-revels:a7bc025e @cr:205.1a
  Rule: Without devotion he is a legendary enchantment and no God

    Scenario: Devotion falls to six
      Given Alice controls "Xenagos, God of Revels", 2 "Craw Wurm" and "Hill Giant"
      Then "Xenagos, God of Revels" is a God
      When Alice applies the effect "Destroy target creature." targeting "Hill Giant"
      Then "Xenagos, God of Revels" is a legendary enchantment
      And "Xenagos, God of Revels" is not a God

  @ruling:xenagos-god-of-revels:d800f07b
  Rule: His trigger works while he is not a creature

    Scenario: The Bears double
      Given Alice controls "Xenagos, God of Revels" and "Grizzly Bears"
      When the game moves to the beginning of combat step
      And the stack resolves
      Then "Grizzly Bears" is 4/4
      And "Xenagos, God of Revels" is not a creature

  @ruling:xenagos-god-of-revels:fc4ecd11 @cr:506.4
  Rule: Once out of combat he does not rejoin

    Scenario: Devotion dips and recovers
      Given Alice controls "Xenagos, God of Revels", 2 "Craw Wurm" and "Hill Giant"
      When Alice attacks Bob with "Xenagos, God of Revels"
      And Alice applies the effect "Destroy target creature." targeting "Hill Giant"
      And "Grizzly Bears" enters under Alice's control
      Then "Xenagos, God of Revels" is a creature
      And "Xenagos, God of Revels" is not attacking
      And "Xenagos, God of Revels" is tapped

  @ruling:xenagos-god-of-revels:8a854729 @cr:122.1
  Rule: Counters stay while he is not a creature

    Scenario: The counter is there when he wakes
      Given Alice controls "Xenagos, God of Revels" with 1 +1/+1 counter
      And Alice controls 2 "Craw Wurm" and "Hill Giant"
      When Alice applies the effect "Destroy target creature." targeting "Hill Giant"
      Then "Xenagos, God of Revels" is not a creature
      When "Grizzly Bears" enters under Alice's control
      Then "Xenagos, God of Revels" is 7/6

  @ruling:xenagos-god-of-revels:1248c6b8 @cr:700.5
  Rule: A hybrid of both colors counts once

    Scenario: Two Emissaries leave him one short
      Given Alice controls "Xenagos, God of Revels" and 2 "Burning-Tree Emissary"
      Then "Xenagos, God of Revels" is not a creature
      When "Grizzly Bears" enters under Alice's control
      Then "Xenagos, God of Revels" is a creature

  @ruling:xenagos-god-of-revels:aa151ac4 @cr:113.6
  Rule: On the stack he is always a creature spell

    Scenario: Essence Scatter counters him
      Given Alice has "Xenagos, God of Revels" in hand
      And Bob has "Essence Scatter" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Xenagos, God of Revels"
      And Bob casts and resolves "Essence Scatter" targeting "Xenagos, God of Revels"
      Then "Xenagos, God of Revels" was countered
      When "Xenagos, God of Revels" enters under Alice's control
      Then "Xenagos, God of Revels" is not a creature

  @ruling:xenagos-god-of-revels:879a6f3c @cr:614.12
  Rule: His own symbols do not count for entry replacements

    Scenario: With five others he slips past Authority of the Consuls
      Given Alice controls 2 "Craw Wurm" and "Hill Giant"
      And Bob controls "Authority of the Consuls"
      And Alice has "Xenagos, God of Revels" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Xenagos, God of Revels"
      Then "Xenagos, God of Revels" is a creature and untapped
