Feature: Protection

  @cr:702.16a @cr:702.16b
  Rule: Sources with the quality can't target it

    Scenario: White Knight is safe from Murder and not from Shock
      Given Alice controls "White Knight"
      And Bob has "Murder" and "Shock" in hand
      And Bob has unlimited mana
      Then Bob cannot cast "Murder" targeting "White Knight"
      When Bob casts and resolves "Shock" targeting "White Knight"
      Then "White Knight" is in Alice's graveyard

    Scenario: An ability is judged by its source
      Given Bob controls "Prodigal Pyromancer"
      And Alice controls "Grizzly Bears"
      When Alice applies the effect "Target creature gains protection from red until end of turn." targeting "Grizzly Bears"
      Then Bob cannot activate "Prodigal Pyromancer" targeting "Grizzly Bears"

  @cr:702.16c
  Rule: Auras with the quality fall off

    Scenario: The black Aura goes and the white one stays
      Given Alice controls "Grizzly Bears"
      And Alice controls "Unholy Strength" attached to "Grizzly Bears"
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      When Alice applies the effect "Target creature gains protection from black until end of turn." targeting "Grizzly Bears"
      Then "Unholy Strength" is in Alice's graveyard
      And "Holy Strength" is attached to "Grizzly Bears"

  @cr:702.16d
  Rule: Equipment with the quality comes off and stays on the battlefield

    Scenario: Protection from artifacts drops Bonesplitter
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When Alice applies the effect "Target creature gains protection from artifacts until end of turn." targeting "Grizzly Bears"
      Then "Bonesplitter" is on the battlefield
      And "Bonesplitter" is not attached

  @cr:702.16e
  Rule: Damage from sources with the quality is prevented

    Scenario: A Zombie with protection from green blocks a Wurm unharmed
      Given Alice controls "Craw Wurm"
      And Bob controls "Vodalian Zombie"
      When Alice attacks Bob with "Craw Wurm"
      And Bob blocks "Craw Wurm" with "Vodalian Zombie"
      And combat damage is dealt
      Then "Vodalian Zombie" has 0 damage
      And "Craw Wurm" has 2 damage

  @cr:702.16f
  Rule: Creatures with the quality can't block it

    Scenario: Only the red creature can block that Zombie
      Given Alice controls "Vodalian Zombie"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Vodalian Zombie"
      Then Bob cannot block "Vodalian Zombie" with "Grizzly Bears"
      And Bob can block "Vodalian Zombie" with "Hill Giant"

  @cr:702.16g
  Rule: Protection from two qualities is protection from each

    Scenario: The Paladin walks past black and red creatures
      Given Alice controls "Paladin en-Vec"
      And Bob controls "Walking Corpse", "Hill Giant" and "Grizzly Bears"
      When Alice attacks Bob with "Paladin en-Vec"
      Then Bob cannot block "Paladin en-Vec" with "Walking Corpse"
      And Bob cannot block "Paladin en-Vec" with "Hill Giant"
      And Bob can block "Paladin en-Vec" with "Grizzly Bears"

  @cr:702.16h
  Rule: Protection from each color leaves colorless sources

    Scenario: Only the Thopter can block the Angel
      Given Alice controls "Iridescent Angel"
      And Bob controls "Wind Drake", "Giant Spider" and "Ornithopter"
      When Alice attacks Bob with "Iridescent Angel"
      Then Bob cannot block "Iridescent Angel" with "Wind Drake"
      And Bob cannot block "Iridescent Angel" with "Giant Spider"
      And Bob can block "Iridescent Angel" with "Ornithopter"

  @cr:702.16i
  Rule: Protection from each of several players is protection from every one of them

    Scenario: Neither opponent can target it, though its controller can
      Given a custom card:
        """
        Lone Sentinel {W}
        Creature — Spirit
        Protection from each of your opponents
        2/2
        """
      And the players are Alice, Bob and Carol
      And Alice controls "Lone Sentinel"
      And Alice has "Giant Growth" in hand
      And Bob has "Shock" in hand
      And Carol has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      And Carol has unlimited mana
      Then Bob cannot cast "Shock" targeting "Lone Sentinel"
      And Carol cannot cast "Lightning Bolt" targeting "Lone Sentinel"
      When Alice casts and resolves "Giant Growth" targeting "Lone Sentinel"
      Then "Lone Sentinel" is 5/5

  @cr:702.16j
  Rule: Protection from everything covers every source

    Scenario: Nothing targets, blocks or damages it
      Given Alice controls "Grizzly Bears"
      And Bob controls "Ornithopter"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gains protection from everything until end of turn." targeting "Grizzly Bears"
      And Alice applies the effect "This spell deals 1 damage to each creature."
      And Alice attacks Bob with "Grizzly Bears"
      Then "Grizzly Bears" has 0 damage
      And Alice cannot cast "Giant Growth" targeting "Grizzly Bears"
      And Bob cannot block "Grizzly Bears" with "Ornithopter"

  @cr:702.16k
  Rule: Protection from a player covers whatever that player controls

    Scenario: The Nemesis is safe from Bob and not from Carol
      Given the players are Alice, Bob and Carol
      And Alice has "True-Name Nemesis" in hand
      And Bob has "Shock" in hand
      And Carol has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      And Carol has unlimited mana
      When Alice casts and resolves "True-Name Nemesis"
      And Alice chooses Bob
      Then Bob cannot cast "Shock" targeting "True-Name Nemesis"
      And Carol can cast "Lightning Bolt" targeting "True-Name Nemesis"

  @cr:702.16n
  Rule: An Aura that says so is not removed by the protection it gives

    @pending
    Scenario: White Ward stays and another white Aura goes
      Given Alice controls "Grizzly Bears"
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice has "White Ward" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "White Ward" targeting "Grizzly Bears"
      Then "White Ward" is attached to "Grizzly Bears"
      And "Holy Strength" is in Alice's graveyard

  @cr:702.16g
  Rule: Protection from two qualities is two abilities

    Scenario: Sabertooth Nishoba has each, and no third
      Given Alice controls "Sabertooth Nishoba"
      Then "Sabertooth Nishoba" has protection from blue and protection from red
      And "Sabertooth Nishoba" does not have protection from black
