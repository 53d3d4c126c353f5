Feature: Rootborn Defenses

  @ruling:rootborn-defenses:440620d4 @cr:707.3
  Rule: Populating a copy token copies what it copies

    Scenario: A second token Giant
      Given Alice controls "Hill Giant"
      And Alice has "Cackling Counterpart" and "Rootborn Defenses" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Hill Giant"
      And Alice casts and resolves "Rootborn Defenses"
      Then Alice controls 2 tokens named "Hill Giant"

  @ruling:rootborn-defenses:292080e2 @cr:701.36a
  Rule: The new token matches the old as it was made

    Scenario: A second flying Spirit
      Given Alice controls 1 1/1 white Spirit creature token with flying
      And Alice has "Rootborn Defenses" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rootborn Defenses"
      Then Alice controls 2 1/1 white Spirit tokens with flying

  @ruling:rootborn-defenses:6636531a @cr:701.36a
  Rule: Any creature token may be picked

    Scenario: The Beast is chosen over the Soldier
      Given Alice controls 1 1/1 white Soldier creature token
      And Alice controls 1 3/3 green Beast creature token
      And Alice has "Rootborn Defenses" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rootborn Defenses"
      And Alice chooses the "Beast" token
      Then Alice controls 2 Beast tokens
      And Alice controls 1 Soldier token

  @ruling:rootborn-defenses:cab61b56 @cr:707.5
  Rule: Entry replacements of the new token work

    Scenario: A populated Spike Feeder has its counters
      Given Alice controls "Spike Feeder" with 2 +1/+1 counters
      And Alice has "Cackling Counterpart" and "Rootborn Defenses" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Spike Feeder"
      And Alice casts and resolves "Rootborn Defenses"
      Then Alice controls 2 2/2 Spike tokens

  @ruling:rootborn-defenses:7abcead9 @cr:701.36b
  Rule: With no token there is nothing to populate

    Scenario: The Bears are only protected
      Given Alice controls "Grizzly Bears"
      And Alice has "Rootborn Defenses" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rootborn Defenses"
      Then Alice controls 1 creature
      And "Grizzly Bears" has indestructible

  @ruling:rootborn-defenses:5952a217 @cr:707.2
  Rule: Status and pumps are not copied

    Scenario: The new Soldier is an untapped 1/1
      Given Alice controls 1 tapped 1/1 white Soldier creature token
      And Alice has "Rootborn Defenses" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting the "Soldier" token
      And Alice casts and resolves "Rootborn Defenses"
      Then Alice controls 1 untapped 1/1 Soldier token

  @ruling:rootborn-defenses:00f703e3 @cr:611.2c
  Rule: The new token is protected and later arrivals are not

    Scenario: Two Soldiers survive a sweeper
      Given Alice controls 1 1/1 white Soldier creature token
      And Alice has "Rootborn Defenses" and "Wrath of God" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rootborn Defenses"
      And "Grizzly Bears" enters under Alice's control
      And Alice casts and resolves "Wrath of God"
      Then Alice controls 2 Soldier tokens
      And "Grizzly Bears" is in Alice's graveyard
