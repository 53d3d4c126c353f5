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
