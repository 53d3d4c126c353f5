Feature: 610 One-shot effects

  @cr:610.1
  Rule: A one-shot effect happens once and is over

    Scenario: Day of Judgment does not touch a creature that comes later
      Given Bob controls "Grizzly Bears"
      And Alice has "Day of Judgment" and "Memnite" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Day of Judgment"
      And Alice casts and resolves "Memnite"
      Then "Grizzly Bears" is in Bob's graveyard
      And "Memnite" is on the battlefield

  @cr:610.2
  Rule: A one-shot effect can schedule something for later

    Scenario: Mistmeadow Witch's creature returns by a trigger at the end step
      Given Alice controls "Mistmeadow Witch" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves "Mistmeadow Witch" targeting "Grizzly Bears"
      And the game moves to the end step
      Then "Grizzly Bears" is in exile
      When the stack resolves
      Then "Grizzly Bears" is on the battlefield

  @cr:610.3
  Rule: An "until" exile ends straight after its event, without the stack

    Scenario: The Bears are back as soon as the Priest dies
      Given Bob controls "Grizzly Bears"
      When "Banisher Priest" enters under Alice's control
      And the stack resolves
      Then "Grizzly Bears" is in exile
      When Bob applies the effect "Destroy target creature." targeting "Banisher Priest"
      Then the stack is empty
      And "Grizzly Bears" is on the battlefield

  @cr:610.3a
  Rule: An activated "until" exile does nothing if its end has already come

    Scenario: Destroying the cage in response keeps the Bears in play
      Given a custom card:
        """
        Iron Cage {3}
        Artifact
        {T}: Exile target creature until this artifact leaves the battlefield.
        """
      And Alice controls "Iron Cage"
      And Bob controls "Grizzly Bears"
      When Alice activates "Iron Cage" targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target artifact." targeting "Iron Cage"
      And the stack resolves
      Then "Iron Cage" is in Alice's graveyard
      And "Grizzly Bears" was not exiled

  @cr:610.3b
  Rule: A triggered "until" exile does nothing if its end has already come

    Scenario: Killing the Priest in response keeps the Bears in play
      Given Bob controls "Grizzly Bears"
      When "Banisher Priest" enters under Alice's control
      And Bob applies the effect "Destroy target creature." targeting "Banisher Priest"
      And the stack resolves
      Then "Banisher Priest" has triggered 1 time
      And "Grizzly Bears" was not exiled

  @cr:610.3c
  Rule: The object comes back to its owner

    Scenario: Bears that Bob had borrowed return to Alice
      Given Bob controls "Grizzly Bears" owned by Alice
      When "Banisher Priest" enters under Alice's control
      And the stack resolves
      And Bob applies the effect "Destroy target creature." targeting "Banisher Priest"
      Then "Grizzly Bears" is on the battlefield and controlled by Alice

  @cr:610.3d
  Rule: Exiles that end together return their cards together

    @example:610.3d:1
    Scenario: Two Wardens freed by one sweeper see each other enter
      Given Bob controls "Soul Warden" and "Essence Warden"
      And Alice has 2 "Banisher Priest" and "Day of Judgment" in hand
      And Alice has unlimited mana
      When Alice casts and resolves the first "Banisher Priest"
      And Alice targets "Soul Warden"
      And Alice casts and resolves the second "Banisher Priest"
      Then Bob has 23 life
      When Alice casts and resolves "Day of Judgment"
      Then Bob has 25 life

  @cr:610.4 @cr:610.4a
  Rule: An "until" phase-out ends with its event and not in the untap step

    Scenario: Oubliette holds the Bears through Bob's untap step and frees them when destroyed
      Given Bob controls "Grizzly Bears"
      When "Oubliette" enters under Alice's control
      And the stack resolves
      And the game moves to Bob's main phase
      Then "Grizzly Bears" is phased out
      When Bob applies the effect "Destroy target enchantment." targeting "Oubliette"
      Then the stack is empty
      And "Grizzly Bears" is not phased out
      And "Grizzly Bears" is tapped

  @cr:610.4b
  Rule: An activated "until" phase-out does nothing if its end has already come

    Scenario: Destroying the lantern in response keeps the Bears phased in
      Given a custom card:
        """
        Mist Lantern {3}
        Artifact
        {T}: Target creature phases out until this artifact leaves the battlefield.
        """
      And Alice controls "Mist Lantern"
      And Bob controls "Grizzly Bears"
      When Alice activates "Mist Lantern" targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target artifact." targeting "Mist Lantern"
      And the stack resolves
      Then "Mist Lantern" is in Alice's graveyard
      And "Grizzly Bears" is not phased out

  @cr:610.4c
  Rule: A triggered "until" phase-out does nothing if its end has already come

    Scenario: Destroying Oubliette in response leaves the Bears phased in and untapped
      Given Bob controls "Grizzly Bears"
      When "Oubliette" enters under Alice's control
      And Bob applies the effect "Destroy target enchantment." targeting "Oubliette"
      And the stack resolves
      Then "Oubliette" has triggered 1 time
      And "Grizzly Bears" is not phased out
      And "Grizzly Bears" is untapped

  @cr:610.4d
  Rule: Phase-outs that end together bring their permanents back together

    Scenario: Two watchers of phasing see each other return
      Given a custom card:
        """
        Mist Watcher {U}
        Creature — Spirit
        Whenever another creature phases in, you gain 1 life.
        1/1
        """
      And Bob controls 2 "Mist Watcher"
      And Alice has 2 "Oubliette" in hand
      And Alice has unlimited mana
      When Alice casts and resolves the first "Oubliette"
      And Alice casts and resolves the second "Oubliette"
      And Bob applies the effect "Destroy all enchantments."
      And the stack resolves
      Then Bob has 22 life

  @cr:610.5
  Rule: An ability gained on casting is there from the start and stays

    Scenario: A spell keeps the lifelink it gained when the granter is destroyed
      Given a custom card:
        """
        Healer's Lens {2}
        Artifact
        As you cast an instant spell, it gains lifelink.
        """
      And Alice controls "Healer's Lens"
      And Alice has "Lightning Bolt" in hand
      And Alice has unlimited mana
      When Alice casts "Lightning Bolt" targeting Bob
      And Bob applies the effect "Destroy target artifact." targeting "Healer's Lens"
      And the stack resolves
      Then Alice has 23 life

  @cr:610.3 @cr:702.26d
  Rule: A source that phases out has not left the battlefield

    Scenario: The Bears stay exiled while Banishing Light is phased out
      Given Bob controls "Grizzly Bears"
      When "Banishing Light" enters under Alice's control
      And the stack resolves
      And Bob applies the effect "Target enchantment phases out." targeting "Banishing Light"
      Then "Grizzly Bears" is in exile

  @cr:610.3
  Rule: Each card exiled for a time comes back when its own effect ends

    Scenario: Destroying the Snare frees only its own prisoner
      Given Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Banishing Light" and "Stasis Snare" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Banishing Light"
      And Alice targets "Grizzly Bears"
      And Alice casts and resolves "Stasis Snare"
      And Alice applies the effect "Destroy target enchantment." targeting "Stasis Snare"
      Then "Hill Giant" is on the battlefield
      And "Grizzly Bears" is in exile
