Feature: Disguise

  @cr:702.168a @cr:702.168b
  Rule: A card with disguise is cast face down for {3} as a 2/2 with ward {2}

    Scenario: The ward stops a Shock
      Given Alice has "Defenestrated Phantom" in hand
      And Alice's mana pool is {C}{C}{C}
      And Bob has "Shock" in hand
      And Bob's mana pool is {R}
      When Alice casts and resolves "Defenestrated Phantom" face down
      And Bob casts and resolves "Shock" targeting "Defenestrated Phantom"
      Then "Defenestrated Phantom" is face down and 2/2
      And "Shock" was countered

  @cr:702.168c
  Rule: Only disguise and its like allow casting face down

    Scenario: The Bears can't be disguised
      Given Alice has "Defenestrated Phantom" and "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Defenestrated Phantom" face down
      Then "Defenestrated Phantom" is face down and on the battlefield
      And Alice cannot cast "Grizzly Bears" face down

  @cr:702.168d
  Rule: Paying the disguise cost turns it face up at once

    Scenario: The Phantom gains flying and loses ward
      Given Alice has "Defenestrated Phantom" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Defenestrated Phantom" face down
      Then "Defenestrated Phantom" is 2/2
      And "Defenestrated Phantom" has ward
      When Alice turns "Defenestrated Phantom" face up
      Then the stack is empty
      And "Defenestrated Phantom" is 4/3 and on the battlefield
      And "Defenestrated Phantom" has flying
      And "Defenestrated Phantom" does not have ward

  @cr:702.168e
  Rule: Other abilities use the X of the disguise cost

    Scenario: X life is gained
      Given a custom card:
        """
        Masked Healer {W}
        Creature — Cleric
        Disguise {X}{W}
        When this creature is turned face up, you gain X life.
        1/1
        """
      And Alice has "Masked Healer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Masked Healer" face down
      And Alice turns "Masked Healer" face up
      And Alice chooses 3
      And the stack resolves
      Then Alice has 23 life
