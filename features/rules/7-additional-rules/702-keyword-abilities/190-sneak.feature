Feature: Sneak

  @cr:702.190a @cr:702.190b
  Rule: It is cast in the declare blockers step by returning an unblocked attacker, whose place it takes

    Scenario: The Ninjas arrive attacking
      Given Alice controls "Grizzly Bears"
      And Alice has "Foot Ninjas" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      Then Alice cannot cast "Foot Ninjas" using sneak
      When the game moves to the declare blockers step
      And Alice casts and resolves "Foot Ninjas" using sneak returning "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 15 life
      And "Foot Ninjas" is tapped
      And "Grizzly Bears" is in Alice's hand

  @cr:702.190a
  Rule: Sneak is for the declare blockers step alone

    Scenario: After combat damage it is too late
      Given a custom card:
        """
        Alley Shade {3}{B}
        Creature — Ninja
        Sneak {B}
        3/3
        """
      And Alice controls "Grizzly Bears"
      And Alice has "Alley Shade" in hand
      And Alice has unlimited mana
      When Alice attacks Bob with "Grizzly Bears"
      And the game moves to the declare blockers step
      Then Alice can cast "Alley Shade" using sneak
      When combat damage is dealt
      Then Alice cannot cast "Alley Shade" using sneak
