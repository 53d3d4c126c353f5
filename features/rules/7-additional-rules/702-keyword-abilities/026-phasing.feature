Feature: Phasing

  @cr:702.26a @cr:702.26c
  Rule: A permanent with phasing is out for one of its controller's turns and back for the next

    Scenario: The Crocodile phases out, then in
      Given it is Bob's turn
      And Alice controls "Sandbar Crocodile"
      When the game moves to Alice's upkeep
      Then "Sandbar Crocodile" is phased out
      When the game moves to Bob's upkeep
      Then "Sandbar Crocodile" is phased out
      When the game moves to Alice's upkeep
      Then "Sandbar Crocodile" is not phased out
      And Alice can attack Bob with "Sandbar Crocodile"

  @cr:702.26a
  Rule: A permanent phases in only in the untap step of the player who controlled it

    Scenario: Alice's creature and its Aura stay out through Bob's turn
      Given Alice controls "Grizzly Bears"
      And Bob controls "Pacifism" attached to "Grizzly Bears"
      When Alice applies the effect "Target creature phases out." targeting "Grizzly Bears"
      And the turn ends
      Then "Grizzly Bears" is phased out
      And "Pacifism" is phased out
      When the turn ends
      Then "Grizzly Bears" is not phased out
      And "Pacifism" is not phased out

  @cr:702.26b @example:702.26b:1
  Rule: A phased-out permanent is not counted

    Scenario: Three creatures, one phased out, draw two cards
      Given Alice controls "Grizzly Bears", "Hill Giant" and "Wind Drake"
      When Alice applies the effect "Target creature phases out." targeting "Grizzly Bears"
      And Alice applies the effect "Draw a card for each creature you control."
      Then Alice has 2 cards in hand

  @cr:702.26b @example:702.26b:2
  Rule: A phased-out permanent is not affected

    Scenario: It survives a sweeper
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Target creature phases out." targeting "Grizzly Bears"
      And Alice applies the effect "Destroy all creatures."
      Then "Grizzly Bears" did not die
      And "Hill Giant" died

    Scenario: An attacker that phases out deals no damage
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice attacks Bob with "Grizzly Bears" and "Hill Giant"
      And Bob applies the effect "Target creature phases out." targeting "Grizzly Bears"
      And combat damage is dealt
      Then Bob has 17 life

  @cr:702.26d
  Rule: Phasing is no change of zone

    Scenario: Counters stay and nothing triggers
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Soul Warden"
      When Alice applies the effect "Target creature phases out." targeting "Grizzly Bears"
      Then "Grizzly Bears" is phased out
      When the game moves to Alice's next upkeep
      Then "Grizzly Bears" is 3/3
      And "Grizzly Bears" is not phased out
      And "Soul Warden" has not triggered

    Scenario: A token comes back
      Given Alice controls 1 1/1 white Soldier creature token called "recruit"
      When Alice applies the effect "Target creature phases out." targeting "recruit"
      Then Alice controls no creature tokens
      When the game moves to Alice's next upkeep
      Then Alice controls 1 creature token

  @cr:702.26e
  Rule: An effect that begins while it is out never includes it

    Scenario: It misses a lasting bonus
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      When Alice applies the effect "Target creature phases out." targeting "Grizzly Bears"
      And Alice applies the effect "Creatures you control gain flying."
      And the game moves to Alice's next upkeep
      Then "Hill Giant" has flying
      And "Grizzly Bears" does not have flying

  @cr:702.26f
  Rule: Effects can end while it is out

    Scenario: A "for as long as" effect ends when its source phases out
      Given Alice has "Sower of Temptation" in hand
      And Bob controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice casts and resolves "Sower of Temptation"
      And Alice targets "Grizzly Bears"
      Then "Grizzly Bears" is controlled by Alice
      When Bob applies the effect "Target creature phases out." targeting "Sower of Temptation"
      And the game moves to Alice's next upkeep
      Then "Grizzly Bears" is controlled by Bob
      And "Sower of Temptation" is not phased out

  @cr:702.26g
  Rule: Attachments phase out and in with their host

    Scenario: Bob's Aura waits for Alice's creature
      Given Alice controls "Grizzly Bears"
      And Bob controls "Pacifism" attached to "Grizzly Bears"
      When Alice applies the effect "Target creature phases out." targeting "Grizzly Bears"
      And the game moves to Bob's upkeep
      Then "Pacifism" is phased out
      When the game moves to Alice's upkeep
      Then "Pacifism" is not phased out
      And "Pacifism" is attached to "Grizzly Bears"

  @cr:702.26h
  Rule: Phasing out both ways at once counts as indirect

    Scenario: The Aura does not return in its own controller's untap step
      Given Alice controls "Grizzly Bears"
      And Bob controls "Pacifism" attached to "Grizzly Bears"
      When Alice applies the effect "All permanents phase out."
      And the game moves to Bob's upkeep
      Then "Pacifism" is phased out

  @cr:702.26i
  Rule: An attachment that phased out alone returns to its host if it can

    Scenario: The Equipment comes back attached
      Given Alice controls "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When Alice applies the effect "Target artifact phases out." targeting "Bonesplitter"
      Then "Grizzly Bears" is 2/2
      When the game moves to Alice's next upkeep
      Then "Grizzly Bears" is 4/2

    Scenario: An Aura whose host is gone comes back and dies
      Given Alice controls "Grizzly Bears"
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      When Alice applies the effect "Target enchantment phases out." targeting "Holy Strength"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      Then "Holy Strength" is phased out
      When the game moves to Alice's next upkeep
      Then "Holy Strength" is in Alice's graveyard

  @cr:702.26j
  Rule: Phasing is not attaching

    Scenario: An ability that watches for attachment stays silent
      Given a custom card:
        """
        Humming Blade {1}
        Artifact — Equipment
        Whenever this Equipment becomes attached to a creature, you gain 2 life.
        Equip {0}
        """
      And Alice controls "Grizzly Bears" and "Humming Blade"
      When Alice activates and resolves "Humming Blade" targeting "Grizzly Bears"
      And Alice applies the effect "Target artifact phases out." targeting "Humming Blade"
      And the game moves to Alice's next upkeep
      And the stack resolves
      Then Alice has 22 life
      And "Humming Blade" is attached to "Grizzly Bears"

  @cr:702.26k
  Rule: Phased-out permanents leave with their owner

    Scenario: Carol's creature never comes back
      Given the players are Alice, Bob and Carol
      And Carol controls "Grizzly Bears"
      When Alice applies the effect "Target creature phases out." targeting "Grizzly Bears"
      And Carol concedes
      And the game moves to Alice's next upkeep
      Then "Grizzly Bears" is not on the battlefield

  @cr:702.26m
  Rule: A skipped untap step skips phasing

    Scenario: The Crocodile stays in
      Given a custom card:
        """
        Still Hour {1}
        Enchantment
        Players skip their untap steps.
        """
      And it is Bob's turn
      And Alice controls "Sandbar Crocodile" and "Still Hour"
      When the game moves to Alice's upkeep
      Then "Sandbar Crocodile" is not phased out
      And "Sandbar Crocodile" has phasing
      When Alice applies the effect "Destroy target enchantment." targeting "Still Hour"
      And the game moves to Alice's next upkeep
      Then "Sandbar Crocodile" is phased out

  @cr:702.26n
  Rule: A permanent that phased out under a departed player returns after that player's missed turn

    Scenario: Alice's creature, taken by Bob, is back in Carol's turn
      Given the players are Alice, Bob and Carol
      And Alice controls "Grizzly Bears"
      When Bob applies the effect "Gain control of target creature." targeting "Grizzly Bears"
      And Bob applies the effect "Target creature phases out." targeting "Grizzly Bears"
      And Bob concedes
      Then "Grizzly Bears" is phased out
      When the game moves to Carol's upkeep
      Then "Grizzly Bears" is not phased out
      And "Grizzly Bears" is controlled by Alice

  @cr:702.26p
  Rule: A second phasing adds nothing

    Scenario: It phases out once
      Given it is Bob's turn
      And Alice controls "Sandbar Crocodile"
      When Bob applies the effect "Target creature gains phasing." targeting "Sandbar Crocodile"
      And the game moves to Alice's upkeep
      Then "Sandbar Crocodile" is phased out
