Feature: Ravenform

  @ruling:ravenform:9aa310ec @cr:702.143a @cr:118.9a
  Rule: The foretell cost excludes other alternative costs but not additional ones

    Scenario: Omniscience is no help to a foretold card
      Given Alice controls "Omniscience"
      And Bob controls "Grizzly Bears"
      And Alice has "Ravenform" in hand
      And Alice's mana pool is {2}
      And Alice controls "Island" tapped
      When Alice foretells "Ravenform"
      And the game moves to Alice's next main phase
      Then Alice cannot cast "Ravenform" using "Omniscience"
      When Alice casts and resolves "Ravenform" using foretell targeting "Grizzly Bears"
      Then "Island" is tapped
      And "Grizzly Bears" is in exile

    Scenario: A foretold card can be kicked, and its sacrifice is still owed
      Given a custom card:
        """
        Omen of Embers {3}{R}
        Instant
        As an additional cost to cast this spell, sacrifice a creature.
        Kicker {2}
        Omen of Embers deals 2 damage to any target. If this spell was kicked, it deals 4 damage instead.
        Foretell {R}
        """
      And Alice has "Omen of Embers" in hand
      And Alice has unlimited mana
      When Alice foretells "Omen of Embers"
      And the turn ends
      Then Alice cannot cast "Omen of Embers" using foretell
      When "Grizzly Bears" enters under Alice's control
      And Alice casts and resolves "Omen of Embers" using foretell, kicked, targeting Bob
      Then Bob has 16 life
      And "Grizzly Bears" was sacrificed

  @ruling:ravenform:b484417c @cr:702.143a
  Rule: A foretold card keeps its usual timing

    Scenario: The sorcery waits for Alice's next turn while an instant is ready on Bob's
      Given Bob controls "Grizzly Bears"
      And Alice has "Ravenform" and "Behold the Multiverse" in hand
      And Alice has unlimited mana
      When Alice foretells "Ravenform"
      And Alice foretells "Behold the Multiverse"
      And the game moves to Bob's main phase
      Then Alice cannot cast "Ravenform" using foretell targeting "Grizzly Bears"
      And Alice can cast "Behold the Multiverse" using foretell
      When the game moves to Alice's main phase
      And Alice casts and resolves "Ravenform" using foretell targeting "Grizzly Bears"
      Then "Grizzly Bears" is in exile
