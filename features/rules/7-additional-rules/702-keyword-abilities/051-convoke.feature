Feature: Convoke

  @cr:702.51a
  Rule: Each tapped creature pays for generic mana or for mana of its color

    Scenario: Two green and five other creatures cast the Wurm
      Given Alice has "Siege Wurm" in hand
      And Alice controls 2 "Grizzly Bears" and 5 "Goblin Piker"
      When Alice casts and resolves "Siege Wurm" tapping 2 "Grizzly Bears" and 5 "Goblin Piker"
      Then "Siege Wurm" is on the battlefield
      And Alice controls 7 tapped creatures

    Scenario: Red creatures can't pay the green
      Given Alice has "Siege Wurm" in hand
      And Alice controls 7 "Goblin Piker"
      Then Alice cannot cast "Siege Wurm" tapping 7 "Goblin Piker"
      When Alice applies the effect "Add {G}{G}."
      And Alice casts and resolves "Siege Wurm" tapping 5 "Goblin Piker"
      Then "Siege Wurm" is on the battlefield

  @cr:702.51a
  Rule: Convoke takes only the caster's untapped creatures, and only as many as the cost has room for

    Scenario: Tapped creatures, Bob's creatures, artifacts and graveyard cards do not help
      Given Alice controls "Grizzly Bears" and "Bonesplitter"
      And Alice controls "Gray Ogre" tapped
      And Bob controls "Hill Giant"
      And Alice has "Shock" in graveyard
      And Alice has "Siege Wurm" in hand
      And Alice has unlimited mana
      Then Alice can cast "Siege Wurm" tapping "Grizzly Bears"
      And Alice cannot cast "Siege Wurm" tapping "Gray Ogre"
      And Alice cannot cast "Siege Wurm" tapping "Hill Giant"
      And Alice cannot cast "Siege Wurm" tapping "Bonesplitter"
      And Alice cannot cast "Siege Wurm" exiling "Shock"
      And Alice cannot cast "Siege Wurm" sacrificing "Grizzly Bears"

    Scenario: A two-colored creature takes the symbol that the other cannot pay
      Given a custom card:
        """
        Pact of Two {G}{W}
        Sorcery
        Convoke
        You gain 3 life.
        """
      And Alice controls "Watchwolf" and "Savannah Lions" and "Grizzly Bears"
      And Alice has "Pact of Two" in hand
      Then Alice can cast "Pact of Two" tapping "Watchwolf" and "Savannah Lions"
      And Alice can cast "Pact of Two" tapping "Watchwolf" and "Grizzly Bears"
      And Alice cannot cast "Pact of Two" tapping "Watchwolf", "Savannah Lions" and "Grizzly Bears" because of rule 601.2h

  @cr:702.51b @example:702.51b:1
  Rule: Convoke applies to the total cost, after reductions

    Scenario: With Heartless Summoning five creatures are the most that help
      Given Alice has "Siege Wurm" in hand
      And Alice controls "Heartless Summoning" and 6 "Grizzly Bears"
      Then Alice cannot cast "Siege Wurm" tapping 6 "Grizzly Bears"
      When Alice casts and resolves "Siege Wurm" tapping 5 "Grizzly Bears"
      Then "Siege Wurm" is on the battlefield

  @cr:702.51d
  Rule: A second convoke adds nothing

    Scenario: One creature still pays for one mana
      Given a custom card:
        """
        Chorus Golem {2}
        Artifact Creature — Golem
        Convoke
        Convoke
        2/2
        """
      And Alice has "Chorus Golem" in hand
      And Alice controls "Grizzly Bears" and "Hill Giant"
      Then Alice cannot cast "Chorus Golem" tapping "Grizzly Bears" for lack of mana
      When Alice casts and resolves "Chorus Golem" tapping "Grizzly Bears" and "Hill Giant"
      Then "Chorus Golem" is on the battlefield
