Feature: Fight

  @cr:701.14a
  Rule: Each fighter deals its power to the other

    Scenario: The Giant kills the Bears and takes two
      Given Alice controls "Hill Giant"
      And Bob controls "Grizzly Bears"
      And Alice has "Prey Upon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Prey Upon" targeting "Hill Giant" and "Grizzly Bears"
      Then "Grizzly Bears" is in Bob's graveyard
      And "Hill Giant" has 2 damage

  @cr:701.14a
  Rule: Each creature in a fight has fought once

    Scenario: Two fighters trigger twice, and one that fights itself triggers once
      Given a custom card:
        """
        Pit Ledger {1}
        Artifact
        Whenever a creature you control fights, you gain 1 life.
        """
      And Alice controls "Pit Ledger", "Wall of Stone" and "Wall of Wood"
      When Alice applies the effect "Target creature fights target creature." targeting "Wall of Stone"; "Wall of Wood"
      Then "Pit Ledger" has triggered 2 times
      When the stack resolves
      And Alice applies the effect "Target creature fights target creature." targeting "Wall of Stone"; "Wall of Stone"
      Then "Pit Ledger" has triggered 3 times

  @cr:701.14b
  Rule: If one fighter is gone or illegal, neither deals damage

    Scenario: Hexproof in response spares both
      Given Alice controls "Hill Giant"
      And Bob controls "Grizzly Bears"
      And Alice has "Prey Upon" in hand
      And Alice has unlimited mana
      When Alice casts "Prey Upon" targeting "Hill Giant" and "Grizzly Bears"
      And Bob applies the effect "Target creature gains hexproof until end of turn." targeting "Grizzly Bears"
      And the stack resolves
      Then "Prey Upon" is in Alice's graveyard
      And "Grizzly Bears" is on the battlefield
      And "Hill Giant" has 0 damage

  @cr:701.14c
  Rule: A creature that fights itself takes twice its power

    Scenario: A 2/10 deals itself four
      Given a custom card:
        """
        Sparring Post {1}
        Artifact Creature — Construct
        {T}: This creature fights target creature.
        2/10
        """
      And Alice controls "Sparring Post"
      When Alice activates and resolves "Sparring Post" targeting "Sparring Post"
      Then "Sparring Post" has 4 damage

  @cr:701.14d
  Rule: A fight is not combat

    Scenario: Fog does not stop it and first strike does not help
      Given Alice controls "Hill Giant"
      And Bob controls "Youthful Knight"
      And Alice has "Prey Upon" in hand
      And Alice has unlimited mana
      And Bob has "Fog" in hand
      And Bob has unlimited mana
      When Bob casts and resolves "Fog"
      And Alice casts and resolves "Prey Upon" targeting "Hill Giant" and "Youthful Knight"
      Then "Youthful Knight" is in Bob's graveyard
      And "Hill Giant" has 2 damage
