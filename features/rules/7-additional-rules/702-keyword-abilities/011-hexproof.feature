Feature: Hexproof

  @cr:702.11a @cr:702.11b
  Rule: Opponents can't target a permanent with hexproof

    Scenario: Alice can pump her Scout and Bob can't burn it
      Given Alice controls "Gladecover Scout"
      And Alice has "Giant Growth" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      Then Bob cannot cast "Shock" targeting "Gladecover Scout"
      When Alice casts and resolves "Giant Growth" targeting "Gladecover Scout"
      Then "Gladecover Scout" is 4/4

    Scenario: An opponent's ability can't target it either
      Given Alice has "Gladecover Scout" in hand
      And Bob controls "Prodigal Pyromancer"
      And Alice has unlimited mana
      When Alice casts and resolves "Gladecover Scout"
      Then Bob cannot activate "Prodigal Pyromancer" targeting "Gladecover Scout"

  @cr:702.11c
  Rule: Opponents can't target a player with hexproof

    Scenario: Only Alice can aim at Alice
      Given Alice has "Lightning Bolt" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice applies the effect "You gain hexproof until end of turn."
      Then Bob cannot cast "Shock" targeting Alice
      And Alice can cast "Lightning Bolt" targeting Alice

  @cr:702.11d
  Rule: Hexproof from a quality stops only opponents' sources with that quality

    Scenario: The Knight is safe from black and open to red
      Given Alice controls "Knight of Grace"
      And Bob has "Murder" and "Shock" in hand
      And Bob has unlimited mana
      Then Bob cannot cast "Murder" targeting "Knight of Grace"
      When Bob casts and resolves "Shock" targeting "Knight of Grace"
      Then "Knight of Grace" is in Alice's graveyard

  @cr:702.11e
  Rule: Hexproof from a quality is a kind of hexproof

    Scenario: Losing hexproof loses hexproof from black
      Given Alice controls "Knight of Grace"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      Then Bob cannot cast "Murder" targeting "Knight of Grace"
      When Bob applies the effect "Creatures your opponents control lose hexproof until end of turn."
      And Bob casts and resolves "Murder" targeting "Knight of Grace"
      Then "Knight of Grace" is in Alice's graveyard

  @cr:702.11f
  Rule: Hexproof from two qualities is hexproof from each

    Scenario: Both colors are shut out and a third is not
      Given a custom card:
        """
        Wary Stag {G}
        Creature — Elk
        Hexproof from blue and from black
        2/2
        """
      And Alice controls "Wary Stag"
      And Bob has "Murder", "Unsummon" and "Shock" in hand
      And Bob has unlimited mana
      Then Bob cannot cast "Murder" targeting "Wary Stag"
      And Bob cannot cast "Unsummon" targeting "Wary Stag"
      When Bob casts and resolves "Shock" targeting "Wary Stag"
      Then "Wary Stag" is in Alice's graveyard

  @cr:702.11g
  Rule: Hexproof from each color leaves colorless sources

    Scenario: A colorless effect gets through
      Given a custom card:
        """
        Prism Stag {G}
        Creature — Elk
        Hexproof from each color
        2/2
        """
      And Alice controls "Prism Stag"
      And Bob has "Murder" and "Shock" in hand
      And Bob has unlimited mana
      Then Bob cannot cast "Murder" targeting "Prism Stag"
      And Bob cannot cast "Shock" targeting "Prism Stag"
      When Bob applies the effect "Destroy target creature." targeting "Prism Stag"
      Then "Prism Stag" is in Alice's graveyard
