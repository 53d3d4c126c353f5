Feature: Steel Hellkite

  @ruling:steel-hellkite:8dfb63dc
  Rule: It hits exactly that mana value, for damaged players only

    Scenario: Only Bob's two-drop goes
      Given the players are Alice, Bob and Carol
      And Alice controls "Steel Hellkite"
      And Bob controls "Grizzly Bears" and "Llanowar Elves"
      And Carol controls "Elvish Visionary"
      And Alice has unlimited mana
      When Alice attacks Bob with "Steel Hellkite"
      And combat damage is dealt
      And Alice activates and resolves ability 2 of "Steel Hellkite" with X=2
      Then "Grizzly Bears" is in Bob's graveyard
      And "Llanowar Elves" is on the battlefield
      And "Elvish Visionary" is on the battlefield

  @ruling:steel-hellkite:1d56d315
  Rule: Permanents that came after the damage are hit too

    Scenario: Bears that arrive later are destroyed
      Given Alice controls "Steel Hellkite"
      And Alice has unlimited mana
      When Alice attacks Bob with "Steel Hellkite"
      And combat damage is dealt
      And "Grizzly Bears" enters under Bob's control
      And Alice activates and resolves ability 2 of "Steel Hellkite" with X=2
      Then "Grizzly Bears" is in Bob's graveyard

  @ruling:steel-hellkite:31586cc5
  Rule: Without combat damage it does nothing

    Scenario: The Bears are safe before combat
      Given Alice controls "Steel Hellkite"
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves ability 2 of "Steel Hellkite" with X=2
      Then "Grizzly Bears" is on the battlefield
      And Alice cannot activate ability 2 of "Steel Hellkite" with X=2

  @ruling:steel-hellkite:40427391
  Rule: Zero hits free nonland permanents

    Scenario: Ornithopter goes and the Forest stays
      Given Alice controls "Steel Hellkite"
      And Bob controls "Ornithopter" and "Forest"
      And Alice has unlimited mana
      When Alice attacks Bob with "Steel Hellkite"
      And combat damage is dealt
      And Alice activates and resolves ability 2 of "Steel Hellkite" with X=0
      Then "Ornithopter" is in Bob's graveyard
      And "Forest" is on the battlefield

  @ruling:steel-hellkite:5e8dcae7 @cr:202.3
  Rule: Colored and generic symbols add up

    Scenario: Serra Angel is a five
      Given Alice controls "Steel Hellkite"
      And Bob controls "Serra Angel"
      And Alice has unlimited mana
      When Alice attacks Bob with "Steel Hellkite"
      And combat damage is dealt
      And Alice activates and resolves ability 2 of "Steel Hellkite" with X=5
      Then "Serra Angel" is in Bob's graveyard

  @ruling:steel-hellkite:c5624a7c @cr:707.2
  Rule: A copy has the mana value of its original

    Scenario: A Clone of Bears is a two
      Given Alice controls "Steel Hellkite" and "Grizzly Bears"
      And Alice has unlimited mana
      When "Clone" enters under Bob's control
      And Bob copies "Grizzly Bears"
      And Alice attacks Bob with "Steel Hellkite"
      And combat damage is dealt
      And Alice activates and resolves ability 2 of "Steel Hellkite" with X=2
      Then "Clone" is in Bob's graveyard

  @ruling:steel-hellkite:f44a5acc @cr:202.3
  Rule: A kicker paid does not count

    Scenario: A kicked Kavu Titan is a two
      Given Alice controls "Steel Hellkite"
      And Alice has "Kavu Titan" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kavu Titan" kicked
      And Bob applies the effect "Gain control of target creature." targeting "Kavu Titan"
      And Alice attacks Bob with "Steel Hellkite"
      And combat damage is dealt
      And Alice activates and resolves ability 2 of "Steel Hellkite" with X=2
      Then "Kavu Titan" is in Alice's graveyard

  @ruling:steel-hellkite:f8e41eeb @cr:202.3e
  Rule: X in a permanent's cost is zero

    Scenario: A grown Endless One is a zero
      Given Alice controls "Steel Hellkite"
      And Bob controls "Endless One" with 4 +1/+1 counters
      And Alice has unlimited mana
      When Alice attacks Bob with "Steel Hellkite"
      And combat damage is dealt
      And Alice activates and resolves ability 2 of "Steel Hellkite" with X=0
      Then "Endless One" is in Bob's graveyard

  @ruling:steel-hellkite:3e28eec1 @cr:202.3a
  Rule: Ordinary tokens are zeros

    Scenario: Treasures are swept away
      Given Alice controls "Steel Hellkite"
      And Bob controls 2 Treasure tokens
      And Alice has unlimited mana
      When Alice attacks Bob with "Steel Hellkite"
      And combat damage is dealt
      And Alice activates and resolves ability 2 of "Steel Hellkite" with X=0
      Then Bob controls no tokens
