Feature: Permanents

  @cr:110.1
  Rule: A card is a permanent from when it enters until it is moved

    Scenario: The Bears stay through the turns until they are bounced
      Given Alice has "Grizzly Bears" and "Unsummon" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And the game moves to Alice's upkeep
      Then Alice controls 1 permanent
      When Alice casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then Alice controls no permanents

  @cr:110.2 @cr:110.2a
  Rule: Whoever puts a card onto the battlefield controls it, and its owner does not change

    Scenario: Alice gets Bob's dead Bears
      Given Bob has "Grizzly Bears" in graveyard
      When Alice applies the effect "Put target creature card from a graveyard onto the battlefield." targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield, controlled by Alice and owned by Bob

    Scenario: An effect may name the owner instead
      Given Bob has "Grizzly Bears" in graveyard
      When Alice applies the effect "Return target creature card from a graveyard to the battlefield under its owner's control." targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield and controlled by Bob

  @cr:110.2b
  Rule: A stolen permanent spell resolves for the thief, though its caster is the default controller

    Scenario: The Bears go back to Alice when Bob leaves the game
      Given the players are Alice, Bob and Carol
      And Alice has "Grizzly Bears" in hand
      And Bob has "Aethersnatch" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And Bob casts and resolves "Aethersnatch" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield and controlled by Bob
      When Bob concedes
      Then "Grizzly Bears" is on the battlefield and controlled by Alice

  @cr:110.3
  Rule: A permanent is what its card says, as changed by effects

    Scenario: The anthem adds to the printed size
      Given Alice controls "Glorious Anthem"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      Then "Grizzly Bears" is 2/2
      When Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" is 3/3 and green

  @cr:110.4 @cr:110.4a
  Rule: Only cards of the six permanent types are permanent cards

    Scenario: Nature's Spiral takes any of them but no instant
      Given Alice has "Sol Ring", "Invasion of Dominaria", "Grizzly Bears", "Bitterblossom", "Forest", "Jace Beleren", "Lightning Bolt" and "Tarfire" in graveyard
      And Alice has "Nature's Spiral" in hand
      And Alice has unlimited mana
      Then Alice can cast "Nature's Spiral" targeting "Sol Ring"
      And Alice can cast "Nature's Spiral" targeting "Invasion of Dominaria"
      And Alice can cast "Nature's Spiral" targeting "Grizzly Bears"
      And Alice can cast "Nature's Spiral" targeting "Bitterblossom"
      And Alice can cast "Nature's Spiral" targeting "Forest"
      And Alice can cast "Nature's Spiral" targeting "Jace Beleren"
      And Alice cannot cast "Nature's Spiral" targeting "Lightning Bolt"
      And Alice cannot cast "Nature's Spiral" targeting "Tarfire"

  @cr:110.4b
  Rule: A permanent spell is one that will resolve onto the battlefield

    Scenario: An artifact spell counts and a sorcery does not
      Given a custom card:
        """
        Builder's Ledger {2}
        Artifact
        Whenever you cast a permanent spell, you gain 1 life.
        """
      And Alice controls "Builder's Ledger"
      And Alice has "Sol Ring" and "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Sol Ring"
      And Alice casts and resolves "Divination"
      Then Alice has 21 life

  @cr:110.4c
  Rule: A permanent with no types left is still a permanent

    Scenario: The typeless Bears can be bounced by Boomerang
      Given Alice controls "Grizzly Bears"
      And Alice has "Boomerang" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature isn't a creature until end of turn." targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And "Grizzly Bears" is not a creature
      And Alice can cast "Boomerang" targeting "Grizzly Bears"

  @cr:110.5 @cr:110.5a
  Rule: Status is apart from characteristics

    Scenario: Becoming a copy leaves a creature tapped
      Given Alice controls "Grizzly Bears" tapped
      And Bob controls "Serra Angel"
      And Alice has "Cytoshape" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cytoshape" targeting "Grizzly Bears"
      And Alice chooses "Serra Angel"
      Then "Grizzly Bears" is 4/4 and tapped

  @cr:110.5b
  Rule: Permanents enter untapped and face up unless told otherwise

    Scenario: A tapped face-down creature comes back fresh from a blink
      Given Alice controls "Hill Giant" tapped
      And "Hill Giant" is face down
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cloudshift" targeting "Hill Giant"
      Then "Hill Giant" is 3/3 and untapped
      And "Hill Giant" is not face down

    Scenario: Diregraf Ghoul says otherwise
      Given Alice has "Diregraf Ghoul" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Diregraf Ghoul"
      Then "Diregraf Ghoul" is tapped

  @cr:110.5c
  Rule: Status persists even while it means nothing

    @example:110.5c:1
    Scenario: A flipped Doppelganger is still flipped two copies later
      Given Alice controls "Dimir Doppelganger"
      And Alice has 8 cards in hand
      And Bob has "Jushi Apprentice", "Runeclaw Bear" and "Nezumi Shortfang" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Dimir Doppelganger" targeting "Jushi Apprentice"
      And Alice activates and resolves the "{2}{U}, {T}" ability of "Dimir Doppelganger"
      Then "Dimir Doppelganger" is named "Tomoya the Revealer"
      When Alice activates and resolves the "{1}{U}{B}" ability of "Dimir Doppelganger" targeting "Runeclaw Bear"
      Then "Dimir Doppelganger" is named "Runeclaw Bear"
      When Alice activates and resolves the "{1}{U}{B}" ability of "Dimir Doppelganger" targeting "Nezumi Shortfang"
      Then "Dimir Doppelganger" is 3/3 and named "Stabwhisker the Odious"

  @cr:110.5d
  Rule: A card off the battlefield has no status

    Scenario: Tapped Bears are not tapped in the graveyard
      Given Alice controls "Grizzly Bears" tapped
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Grizzly Bears"
      Then "Grizzly Bears" is in Alice's graveyard
      And "Grizzly Bears" is not tapped
