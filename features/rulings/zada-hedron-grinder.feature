Feature: Zada, Hedron Grinder

  @ruling:zada-hedron-grinder:a90de3d3 @cr:603.2 @cr:115.9c
  Rule: Zada triggers on her controller's instants and sorceries that are aimed at her alone

    Scenario: An instant aimed at Zada spreads to her side only
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Zada"
      Then "Zada" is 6/6
      And "Grizzly Bears" is 5/5
      And "Hill Giant" is 3/3

    Scenario: A sorcery aimed at Zada spreads too
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice has "Reckless Charge" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Reckless Charge" targeting "Zada"
      Then "Grizzly Bears" is 5/2
      And "Grizzly Bears" has haste

    Scenario: A second creature among the targets stops the trigger
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and "Hill Giant"
      And Alice has "Symbiosis" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Symbiosis" targeting "Zada" and "Grizzly Bears"
      Then "Zada" has not triggered
      And "Zada" is 5/5
      And "Hill Giant" is 3/3

    Scenario: A player among the targets stops the trigger
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice has "Arc Trail" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Arc Trail" targeting "Zada" and Bob
      Then "Zada" has not triggered
      And Bob has 19 life
      And "Grizzly Bears" has 0 damage

    Scenario: An Aura aimed at Zada is not spread
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice has "Holy Strength" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Holy Strength" targeting "Zada"
      Then "Zada" has not triggered
      And "Zada" is 4/5
      And "Grizzly Bears" is 2/2

    Scenario: An opponent's spell aimed at Zada is not spread
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting "Zada"
      Then "Zada" has not triggered
      And "Zada" has 2 damage
      And "Grizzly Bears" is on the battlefield

  @ruling:zada-hedron-grinder:b8e7d672 @cr:707.10d @cr:115.9c
  Rule: Several targets that are all Zada count as one, and each copy is just as single-minded

    Scenario: Seeds of Strength three times on Zada gives every creature all three bonuses
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and "Memnite"
      And Alice has "Seeds of Strength" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Seeds of Strength" targeting "Zada", "Zada" and "Zada"
      Then "Zada" is 6/6
      And "Grizzly Bears" is 5/5
      And "Memnite" is 4/4

    Scenario: The copy's three targets cannot be shared out
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Seeds of Strength" in hand
      And Alice has unlimited mana
      When Alice casts "Seeds of Strength" targeting "Zada", "Zada" and "Zada"
      And the top of the stack resolves
      Then Alice has no choice to make
      When the top of the stack resolves
      Then "Grizzly Bears" is 5/5
      And "Zada" is 3/3
      And "Hill Giant" is 3/3

    Scenario: One Seed aimed elsewhere means no copies
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and "Memnite"
      And Alice has "Seeds of Strength" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Seeds of Strength" targeting "Zada", "Zada" and "Grizzly Bears"
      Then "Zada" is 5/5
      And "Grizzly Bears" is 3/3
      And "Memnite" is 1/1

  @ruling:zada-hedron-grinder:880a7c4c @cr:707.10d
  Rule: No copy is made for a creature the spell could not be aimed at

    Scenario: Shroud is passed over
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and "Pincher Beetles"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Giant Growth" targeting "Zada"
      And the top of the stack resolves
      Then the stack has 2 objects
      When the stack resolves
      Then "Grizzly Bears" is 5/5
      And "Pincher Beetles" is 3/1

    Scenario: Hexproof does not keep its own controller's copy away
      Given Alice controls "Zada, Hedron Grinder" and "Gladecover Scout"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Zada"
      Then "Gladecover Scout" is 4/4

    Scenario: Protection from white is passed over by a white spell but not by a green one
      Given Alice controls "Zada, Hedron Grinder" and "Black Knight"
      And Alice has "Mighty Leap" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Mighty Leap" targeting "Zada"
      And the top of the stack resolves
      Then the stack is "Mighty Leap"
      When the stack resolves
      And Alice casts and resolves "Giant Growth" targeting "Zada"
      Then "Black Knight" is 5/5
      And "Black Knight" does not have flying

    Scenario: Doom Blade passes over a black creature
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and "Walking Corpse"
      And Alice has "Doom Blade" in hand
      And Alice has unlimited mana
      When Alice casts "Doom Blade" targeting "Zada"
      And the top of the stack resolves
      Then the stack has 2 objects
      When the stack resolves
      Then Alice has "Zada" and "Grizzly Bears" in graveyard
      And "Walking Corpse" is on the battlefield

  @ruling:zada-hedron-grinder:33767a9a @cr:707.10 @cr:707.10d
  Rule: The caster controls and orders the copies, and the original waits beneath them

    Scenario: The Bears' copy goes on top when Alice says so
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and "Hill Giant"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Giant Growth" targeting "Zada"
      And the top of the stack resolves
      And Alice orders "Grizzly Bears" to resolve first
      And the top of the stack resolves
      Then "Grizzly Bears" is 5/5
      And "Hill Giant" is 3/3
      When the top of the stack resolves
      Then "Hill Giant" is 6/6
      And "Zada" is 3/3
      And the stack is "Giant Growth"

    Scenario: The Giant's copy goes on top when Alice says so
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and "Hill Giant"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Giant Growth" targeting "Zada"
      And the top of the stack resolves
      And Alice orders "Hill Giant" to resolve first
      Then the stack is the copy of "Giant Growth" that targets "Hill Giant", the copy of "Giant Growth" that targets "Grizzly Bears" and "Giant Growth"
      When the top of the stack resolves
      Then "Hill Giant" is 6/6
      And "Grizzly Bears" is 2/2

    Scenario: Alice draws for every copy, even the one aimed at a creature Bob owns
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice controls "Hill Giant" owned by Bob
      And Alice has "Cerulean Wisps" in hand
      And Alice has unlimited mana
      When Alice casts "Cerulean Wisps" targeting "Zada"
      And the top of the stack resolves
      Then the copy of "Cerulean Wisps" that targets "Hill Giant" is controlled by Alice
      When the stack resolves
      Then Alice has 3 cards in hand
      And Bob has no cards in hand

  @ruling:zada-hedron-grinder:8a41687f @cr:707.10
  Rule: The copies are never cast

    Scenario: Guttersnipe and Zada see only the original
      Given Alice controls "Zada, Hedron Grinder", "Guttersnipe" and "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Zada"
      Then "Grizzly Bears" is 5/5
      And "Guttersnipe" has triggered 1 time
      And "Zada" has triggered 1 time
      And Bob has 18 life

    Scenario: Archmage Emeritus, who also watches for copying, sees all three
      Given Alice controls "Zada, Hedron Grinder", "Archmage Emeritus" and "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Zada"
      Then "Archmage Emeritus" has triggered 3 times
      And Alice has 3 cards in hand

  @ruling:zada-hedron-grinder:ab76f814 @cr:707.10 @cr:700.2g
  Rule: Every copy keeps the original's mode

    Scenario: Funeral Charm for swampwalk gives only swampwalk
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice has "Funeral Charm" in hand
      And Alice has unlimited mana
      When Alice casts "Funeral Charm" choosing mode 3 targeting "Zada"
      And the top of the stack resolves
      Then Alice has no choice to make
      When the stack resolves
      Then "Grizzly Bears" has swampwalk
      And "Grizzly Bears" is 2/2

    Scenario: Funeral Charm for +2/-1 kills a Memnite that would rather have swampwalk
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and "Memnite"
      And Alice has "Funeral Charm" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Funeral Charm" choosing mode 2 targeting "Zada"
      Then "Grizzly Bears" is 4/1
      And "Grizzly Bears" does not have swampwalk
      And "Memnite" is in Alice's graveyard

  @ruling:zada-hedron-grinder:87a23154 @cr:707.10
  Rule: Every copy keeps the original's X

    Scenario: Rolling Thunder for two deals two to each creature
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and "Hill Giant"
      And Alice has "Rolling Thunder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rolling Thunder" with X=2 dividing 2 to "Zada"
      Then "Grizzly Bears" is in Alice's graveyard
      And "Hill Giant" has 2 damage
      And "Zada" has 2 damage

    Scenario: Untamed Might for four is paid once and gives four to each
      Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears" and 5 "Forest"
      And Alice has "Untamed Might" in hand
      When Alice casts "Untamed Might" with X=4 targeting "Zada"
      And the top of the stack resolves
      Then the copy of "Untamed Might" has X=4
      When the stack resolves
      Then "Grizzly Bears" is 6/6
      And "Zada" is 7/7

  @ruling:zada-hedron-grinder:52d6c278 @cr:707.10
  Rule: Copies inherit the costs paid for the original, and no more can be paid

    Scenario: A kicked Might of Murasa makes kicked copies
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice has "Might of Murasa" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Might of Murasa" kicked targeting "Zada"
      Then "Grizzly Bears" is 7/7
      And "Zada" is 8/8

    Scenario: An unkicked Might of Murasa offers no kicker on its copy
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice has "Might of Murasa" in hand
      And Alice has unlimited mana
      When Alice casts "Might of Murasa" targeting "Zada"
      And the top of the stack resolves
      Then Alice has no choice to make
      When the stack resolves
      Then "Grizzly Bears" is 5/5

    Scenario: Baleful Mastery at its cheap price gives Bob a card for the copy as well
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice has "Baleful Mastery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Baleful Mastery" using its alternative cost targeting "Zada"
      Then "Grizzly Bears" is in exile
      And Bob has 2 cards in hand

    Scenario: Baleful Mastery at full price gives Bob nothing
      Given Alice controls "Zada, Hedron Grinder" and "Grizzly Bears"
      And Alice has "Baleful Mastery" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Baleful Mastery" targeting "Zada"
      Then "Grizzly Bears" is in exile
      And Bob has no cards in hand
