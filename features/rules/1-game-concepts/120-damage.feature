Feature: Damage

  @cr:120.1 @cr:120.1a
  Rule: Only creatures, planeswalkers, battles and players can be damaged

    Scenario: A lifelinker gains nothing from aiming at a land
      Given Alice controls "Child of Night"
      And Bob controls "Forest"
      And a custom card:
        """
        Wild Swing Drill {R}
        Sorcery
        Target creature you control deals damage equal to its power to target permanent.
        """
      And Alice has "Wild Swing Drill" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wild Swing Drill" targeting "Child of Night" and "Forest"
      Then "Wild Swing Drill" is in Alice's graveyard
      And Alice has 20 life
      And "Forest" has 0 damage

  @cr:120.2 @cr:120.2b
  Rule: The text says which object deals the damage

    Scenario: Rabid Bite's damage is the creature's, deathtouch and all
      Given Alice controls "Typhoid Rats"
      And Bob controls "Craw Wurm"
      And Alice has "Rabid Bite" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rabid Bite" targeting "Typhoid Rats" and "Craw Wurm"
      Then "Craw Wurm" is in Bob's graveyard

  @cr:120.2a @cr:120.3e
  Rule: Creatures in combat deal their power, and it is marked on creatures

    Scenario: Attacker and blocker each mark the other
      Given Alice controls "Giant Spider"
      And Bob controls "Palace Guard"
      When Alice attacks Bob with "Giant Spider"
      And Bob blocks "Giant Spider" with "Palace Guard"
      And combat damage is dealt
      Then "Palace Guard" has 2 damage and toughness 4
      And "Giant Spider" has 1 damage

  @cr:120.3 @cr:120.3a @cr:120.3b
  Rule: A player loses life to ordinary damage and is poisoned by infect

    Scenario: One attacker of each kind
      Given Alice controls "Grizzly Bears" and "Glistener Elf"
      When Alice attacks Bob with "Grizzly Bears" and "Glistener Elf"
      And combat damage is dealt
      Then Bob has 18 life
      And Bob has 1 poison counter

  @cr:120.3a @cr:119.2
  Rule: Damage to two players at once costs each of them their own share

    Scenario: Each player loses what was dealt to them
      Given the players are Alice, Bob and Carol
      And Alice controls "Hill Giant" and "Grizzly Bears"
      When Alice attacks Bob with "Hill Giant"; Carol with "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 17 life
      And Carol has 18 life

  @cr:120.3c
  Rule: Damage takes loyalty from a planeswalker

    Scenario: Shock takes two from Ajani
      Given Bob controls "Ajani Goldmane"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Ajani Goldmane"
      Then "Ajani Goldmane" has 2 loyalty
      And Bob has 20 life

  @cr:120.3d
  Rule: Wither and infect damage shrink creatures

    Scenario: Infect leaves a counter and no mark
      Given Alice controls "Glistener Elf"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Glistener Elf"
      And Bob blocks "Glistener Elf" with "Hill Giant"
      And combat damage is dealt
      Then "Hill Giant" has 1 -1/-1 counter and 0 damage

  @cr:120.3f
  Rule: Lifelink gains life as part of the damage

    Scenario: The life is there with nothing on the stack
      Given Alice controls "Child of Night"
      When Alice attacks Bob with "Child of Night"
      And combat damage is dealt
      Then Alice has 22 life
      And Bob has 18 life
      And the stack is empty

  @cr:120.3g
  Rule: Toxic adds poison to combat damage

    Scenario: Bob loses life and is poisoned
      Given Alice controls "Tyrranax Atrocity"
      When Alice attacks Bob with "Tyrranax Atrocity"
      And combat damage is dealt
      Then Bob has 16 life
      And Bob has 3 poison counters

  @cr:120.3g
  Rule: Toxic adds poison only to combat damage

    Scenario: A toxic creature's noncombat damage gives no poison
      Given Alice controls "Bloated Contaminator"
      When Alice applies the effect "Target creature deals 1 damage to each opponent." targeting "Bloated Contaminator"
      Then Bob has 19 life
      And Bob has no poison counters

  @cr:120.3h
  Rule: Damage takes defense from a battle

    Scenario: Bolt takes three of five
      Given Alice controls "Invasion of Dominaria"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Invasion of Dominaria"
      Then "Invasion of Dominaria" has 2 defense counters

  @cr:120.4 @cr:120.4a
  Rule: Excess damage is split off first, counting damage already marked

    Scenario: Flame Spill sends two past the Bears
      Given Bob controls "Grizzly Bears"
      And Alice has "Flame Spill" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flame Spill" targeting "Grizzly Bears"
      Then Bob has 18 life

    Scenario: And three past wounded Bears
      Given Bob controls "Grizzly Bears"
      And "Grizzly Bears" has 1 damage
      And Alice has "Flame Spill" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flame Spill" targeting "Grizzly Bears"
      Then Bob has 17 life

  @cr:120.4a
  Rule: Excess damage is what goes past lethal, counting damage already marked

    Scenario: A damaged Giant takes two and its controller the other two
      Given Bob controls "Hill Giant"
      And "Hill Giant" has 1 damage
      And Alice has "Flame Spill" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Flame Spill" targeting "Hill Giant"
      Then Bob has 18 life
      And "Hill Giant" died

  @cr:120.4b @cr:120.4c @cr:120.4d
  Rule: Damage is prevented or replaced, then turned into results, which can be replaced in their turn

    @example:120.4d:1
    Scenario: One point gets through, for one counter and a doubled life
      Given a custom card:
        """
        Leeching Hag {2}{B}
        Creature — Hag
        Wither, lifelink
        3/3
        """
      And Alice controls "Boon Reflection" and "Leeching Hag"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Leeching Hag"
      And Bob blocks "Leeching Hag" with "Grizzly Bears"
      And Bob applies the effect "Prevent the next 2 damage that would be dealt to target creature this turn." targeting "Grizzly Bears"
      And combat damage is dealt
      Then "Grizzly Bears" has 1 -1/-1 counter
      And Alice has 22 life
      And "Leeching Hag" has 2 damage

    @example:120.4d:2
    @pending
    Scenario: Awe Strike's life arrives with the damage, so Worship has nothing to do
      Given Alice controls "Silverback Ape" and "Colossapede"
      And Bob controls "Worship" and "Grizzly Bears"
      And Bob has 2 life
      And Bob has "Awe Strike" in hand
      And Bob has unlimited mana
      When Alice attacks Bob with "Silverback Ape" and "Colossapede"
      And Bob casts and resolves "Awe Strike" targeting "Colossapede"
      And combat damage is dealt
      Then Bob has 2 life
      And Bob gained life 1 time

  @cr:120.5
  Rule: It is the game and not the damage that destroys a creature

    @example:120.5:1
    Scenario: A watcher for destruction by spells does not see Bolt kill
      Given a custom card:
        """
        Vengeful Idol {2}
        Artifact
        Whenever a spell or ability an opponent controls destroys a creature you control, you gain 5 life.
        """
      And Bob controls "Vengeful Idol", "Grizzly Bears" and "Hill Giant"
      And Alice has "Lightning Bolt" and "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Grizzly Bears" was destroyed
      And Bob has 20 life
      When Alice casts and resolves "Murder" targeting "Hill Giant"
      Then Bob has 25 life

    Scenario: A creature is still there for the rest of the effect
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Target creature deals 3 damage to itself. Put two +1/+1 counters on it." targeting "Grizzly Bears"
      Then "Grizzly Bears" is 4/4 and on the battlefield
      And "Grizzly Bears" has 3 damage

  @cr:120.6
  Rule: Marked damage adds up until cleanup or regeneration

    Scenario: Two small hits kill
      Given Alice controls "Prodigal Pyromancer"
      And Bob controls "Hill Giant"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Shock" targeting "Hill Giant"
      And the game moves to the end step
      And Alice activates and resolves "Prodigal Pyromancer" targeting "Hill Giant"
      Then "Hill Giant" is in Bob's graveyard

    Scenario: Regenerating wipes the damage
      Given Alice controls "Drudge Skeletons"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Drudge Skeletons"
      And Alice casts and resolves "Lightning Bolt" targeting "Drudge Skeletons"
      Then "Drudge Skeletons" is on the battlefield and tapped
      And "Drudge Skeletons" has 0 damage

  @cr:120.7
  Rule: A chosen source can be a spell, or something an ability on the stack refers to

    Scenario: The Circle picks a Bolt
      Given Bob controls "Circle of Protection: Red"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      And Bob activates and resolves "Circle of Protection: Red"
      And Bob chooses "Lightning Bolt"
      Then "Lightning Bolt" is in Alice's graveyard
      And Bob has 20 life

    Scenario: The Circle picks a Fanatic that is already dead
      Given Alice controls "Mogg Fanatic" and "Hill Giant"
      And Bob controls "Circle of Protection: Red"
      And Bob has unlimited mana
      When Alice activates "Mogg Fanatic" targeting Bob
      And Bob activates and resolves "Circle of Protection: Red"
      And Bob chooses "Mogg Fanatic"
      Then "Mogg Fanatic" is in Alice's graveyard
      And Bob has 20 life

  @cr:120.8
  Rule: Zero damage is no damage

    Scenario: Torbran adds nothing to a powerless attacker
      Given Alice controls "Torbran, Thane of Red Fell" and "Kobolds of Kher Keep"
      And Alice controls "Curiosity" attached to "Kobolds of Kher Keep"
      When Alice attacks Bob with "Kobolds of Kher Keep"
      And combat damage is dealt
      Then "Kobolds of Kher Keep" is attacking
      And Bob has 20 life
      And "Curiosity" has not triggered

  @cr:120.9
  Rule: A trigger on one source's damage counts only that source

    Scenario: Spirit Link ignores the other attacker
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice controls "Spirit Link" attached to "Grizzly Bears"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And combat damage is dealt
      And the stack resolves
      Then Alice has 22 life
      And Bob has 15 life

  @cr:120.10
  Rule: Excess damage is what goes beyond lethal

    Scenario: Three damage is excess for the Bears and not for the Giant
      Given a custom card:
        """
        Cruel Tally {2}
        Artifact
        Whenever a creature an opponent controls is dealt excess damage, draw a card.
        """
      And Alice controls "Cruel Tally"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Slagstorm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Slagstorm" choosing mode 1
      Then Alice has 1 card in hand

    Scenario: Aegar draws when Bolt overkills
      Given Alice controls "Aegar, the Freezing Flame"
      And Bob controls "Grizzly Bears"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then Alice has 1 card in hand

    Scenario: Exactly lethal is not excess
      Given Alice controls "Aegar, the Freezing Flame"
      And Bob controls "Hill Giant"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Hill Giant"
      Then "Hill Giant" is in Bob's graveyard
      And Alice has no cards in hand

  @cr:120.10
  Rule: Exactly lethal damage is not excess damage

    Scenario: Only the Bolt on the Bears is in excess
      Given a custom card:
        """
        Spill Ledger {1}
        Artifact
        Whenever a creature an opponent controls is dealt excess damage, you gain 1 life.
        """
      And Alice controls "Spill Ledger"
      And Bob controls "Hill Giant" and "Grizzly Bears"
      And Alice has 2 "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Lightning Bolt" targeting "Hill Giant"
      Then "Spill Ledger" has not triggered
      When Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      Then "Spill Ledger" has triggered 1 time
