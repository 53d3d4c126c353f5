Feature: Splice

  @cr:702.47a
  Rule: A card with splice lends its text to an Arcane spell for its splice cost, and stays in hand

    Scenario: Glacial Ray rides on Reach Through Mists
      Given Alice has "Glacial Ray" and "Reach Through Mists" in hand
      And Alice's mana pool is {U}{R}{R}
      When Alice casts and resolves "Reach Through Mists" using "Glacial Ray" targeting Bob
      Then Bob has 18 life
      And "Glacial Ray" is in Alice's hand
      And "Glacial Ray" was revealed
      And Alice has 2 cards in hand
      And Alice's mana pool is empty

    Scenario: It can't ride on a spell that is not Arcane
      Given Alice has "Glacial Ray", "Opt" and "Reach Through Mists" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Opt" using splice targeting Bob
      When Alice casts and resolves "Reach Through Mists" using splice targeting Bob
      Then Bob has 18 life

  @cr:702.47a @example:702.47a:1
  Rule: The spliced card may be discarded to pay for the spell

    Scenario: The Ray is spliced and then discarded
      Given a custom card:
        """
        Mist Tithe {U}
        Instant — Arcane
        As an additional cost to cast this spell, discard a card.
        You gain 1 life.
        """
      And Alice has "Glacial Ray" and "Mist Tithe" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mist Tithe" using "Glacial Ray" targeting Bob discarding "Glacial Ray"
      Then Bob has 18 life
      And Alice has 21 life
      And "Glacial Ray" is in Alice's graveyard

  @cr:702.47b
  Rule: The main spell's effects come first, and the spliced text needs its targets

    Scenario: The bonus is in place before the damage is counted
      Given a custom card:
        """
        Mist Surge {U}
        Instant — Arcane
        Put two +1/+1 counters on each creature you control.
        """
      Given a custom card:
        """
        Measured Ray {R}
        Instant — Arcane
        You gain life equal to target creature's power.
        Splice onto Arcane {R}
        """
      And Alice has "Mist Surge" and "Measured Ray" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Mist Surge" using "Measured Ray"
      When "Grizzly Bears" enters under Alice's control
      And Alice casts and resolves "Mist Surge" using "Measured Ray" targeting "Grizzly Bears"
      Then Alice has 24 life

  @cr:702.47c @example:702.47c:1
  Rule: The spell keeps its own characteristics

    Scenario: A spliced Ray is blue and hits a creature with protection from red
      Given Alice has "Glacial Ray" and "Reach Through Mists" in hand
      And Bob controls "Paladin en-Vec"
      And Alice has unlimited mana
      When Alice casts and resolves "Reach Through Mists" using "Glacial Ray" targeting "Paladin en-Vec"
      Then "Paladin en-Vec" is in Bob's graveyard

  @cr:702.47d
  Rule: The spliced text's targets are the spell's targets

    Scenario: With that target gone nothing is drawn
      Given Alice has "Glacial Ray" and "Reach Through Mists" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts "Reach Through Mists" using "Glacial Ray" targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has 1 card in hand

  @cr:702.47e
  Rule: The spliced text ends when the spell leaves the stack

    Scenario: Returned and cast again, the spell only draws
      Given Alice has "Glacial Ray" and "Reach Through Mists" in hand
      And Alice has unlimited mana
      When Alice casts "Reach Through Mists" using "Glacial Ray" targeting Bob
      And Bob applies the effect "Return target spell to its owner's hand." targeting "Reach Through Mists"
      And Alice casts and resolves "Reach Through Mists"
      Then Bob has 20 life
      And Alice has 2 cards in hand
      And Alice has "Reach Through Mists" in graveyard

  @cr:702.47b
  Rule: Several cards can be spliced onto one spell, each of them once

    Scenario: Two cards both add their text
      Given Alice has "Reach Through Mists", "Vital Surge" and "Desperate Ritual" in hand
      And Alice's mana pool is {2}{U}{R}{G}
      When Alice casts and resolves "Reach Through Mists" using splice 2 times
      Then Alice has 23 life
      And Alice's mana pool is {R}{R}{R}
      And Alice has 3 cards in hand

    Scenario: One Vital Surge can't be spliced twice
      Given Alice has "Reach Through Mists" and "Vital Surge" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Reach Through Mists" using "Vital Surge" using "Vital Surge" because of rule 702.47b
      And Alice can cast "Reach Through Mists" using "Vital Surge"

  @cr:702.47a
  Rule: Only a card with splice lends its text

    Scenario: Shock can't ride on an Arcane spell
      Given Alice has "Reach Through Mists" and "Shock" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Reach Through Mists" using "Shock" targeting Bob

    Scenario: Vital Surge, named for it, can't ride on Opt
      Given Alice has "Opt" and "Vital Surge" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Opt" using "Vital Surge" because of rule 702.47a

  @cr:702.47a
  Rule: Splice takes a card in the caster's hand, onto a spell of the right kind

    Scenario: Glacial Ray is spliced onto neither a plain spell, nor from a graveyard, nor twice
      Given Alice has "Glacial Ray", "Reach Through Mists" and "Opt" in hand
      And Alice has "Kodama's Might" in graveyard
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      Then Alice can cast "Reach Through Mists" using "Glacial Ray"
      And Alice can cast "Reach Through Mists" using splice
      And Alice cannot cast "Reach Through Mists" using splice 2 times because of rule 702.47a
      And Alice cannot cast "Opt" using "Glacial Ray" because of rule 702.47a
      And Alice cannot cast "Reach Through Mists" using "Kodama's Might"

    Scenario: A spare card with splice stays unused unless it is named
      Given Alice has "Glacial Ray" and "Reach Through Mists" in hand
      And Alice's mana pool is {U}{R}{R}
      When Alice casts and resolves "Reach Through Mists"
      Then "Glacial Ray" was not revealed
      And Alice's mana pool is {R}{R}
