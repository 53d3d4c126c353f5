Feature: Rebound

  @cr:702.88a @cr:702.88b
  Rule: A spell cast from hand is exiled as it resolves and cast free next upkeep

    Scenario: Staggershock hits twice and then stays in the graveyard
      Given Alice has "Staggershock" in hand
      And Alice's mana pool is {R}{R}{R}
      When Alice casts and resolves "Staggershock" targeting Bob
      Then "Staggershock" is in exile
      When the game moves to Alice's next upkeep
      And the stack resolves
      And Alice casts "Staggershock" targeting Bob
      Then Bob has 16 life
      And "Staggershock" is in Alice's graveyard

    Scenario: A spell whose target is gone does not rebound
      Given Alice has "Staggershock" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts "Staggershock" targeting "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Staggershock" is in Alice's graveyard

  @cr:702.88c
  Rule: A second rebound adds nothing

    Scenario: One delayed ability is made
      Given a custom card:
        """
        Double Bounce {W}
        Instant
        You gain 1 life.
        Rebound
        Rebound
        """
      And Alice has "Double Bounce" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Double Bounce"
      And the game moves to Alice's next upkeep
      Then the stack has 1 object
