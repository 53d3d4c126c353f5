Feature: Enchant

  @cr:702.5a
  Rule: Enchant limits both what the spell targets and what the Aura stays on

    Scenario: Holy Strength goes on a creature and not on a land
      Given Alice controls "Grizzly Bears" and "Forest"
      And Alice has "Holy Strength" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Holy Strength" targeting "Forest"
      When Alice casts and resolves "Holy Strength" targeting "Grizzly Bears"
      Then "Holy Strength" is attached to "Grizzly Bears"

    Scenario: The Aura falls off a land that stops being a creature
      Given Alice controls "Forest"
      And Alice has "Holy Strength" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target land becomes a 3/3 creature until end of turn. It's still a land." targeting "Forest"
      And Alice casts and resolves "Holy Strength" targeting "Forest"
      And the turn ends
      Then "Holy Strength" is in Alice's graveyard

  @cr:702.5c
  Rule: An Aura with several enchant abilities obeys them all

    Scenario: Only an artifact creature will do
      Given a custom card:
        """
        Brass Halo {W}
        Enchantment — Aura
        Enchant creature
        Enchant artifact
        Enchanted creature gets +1/+1.
        """
      And Alice controls "Grizzly Bears", "Sol Ring" and "Ornithopter"
      And Alice has "Brass Halo" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Brass Halo" targeting "Grizzly Bears"
      And Alice cannot cast "Brass Halo" targeting "Sol Ring"
      When Alice casts and resolves "Brass Halo" targeting "Ornithopter"
      Then "Ornithopter" is 1/3

  @cr:702.5d
  Rule: An Aura that enchants players goes on players only

    Scenario: A Curse attaches to Bob and can't target his creature
      Given Bob controls "Grizzly Bears"
      And Alice has "Curse of the Pierced Heart" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Curse of the Pierced Heart" targeting "Grizzly Bears"
      When Alice casts and resolves "Curse of the Pierced Heart" targeting Bob
      Then "Curse of the Pierced Heart" is attached to Bob
