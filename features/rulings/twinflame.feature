Feature: Twinflame

  @ruling:twinflame:b59380ab @cr:707.2
  Rule: Status, counters and pumps are not copied

    Scenario: The token is an untapped 2/2
      Given Alice controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has "Twinflame" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature gets +3/+3 until end of turn." targeting "Grizzly Bears"
      And Alice casts and resolves "Twinflame" targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is 2/2 and untapped

  @ruling:twinflame:9c48e1b9 @cr:707.2
  Rule: A token is copied as it was made

    Scenario: A second Soldier appears
      Given Alice controls 1 1/1 white Soldier creature token
      And Alice has "Twinflame" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Twinflame" targeting the "Soldier" token
      Then Alice controls 2 1/1 white Soldier tokens

  @ruling:twinflame:e2721238 @cr:603.6a
  Rule: The tokens see each other

    Scenario: Two Wardens and their copies gain six
      Given Alice controls "Soul Warden" and "Essence Warden"
      And Alice has "Twinflame" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Twinflame" targeting "Soul Warden" and "Essence Warden"
      Then Alice has 26 life

  @ruling:twinflame:317d05db @cr:707.9a
  Rule: A copy of the token has haste and is not exiled

    Scenario: The Clone stays
      Given Alice controls "Grizzly Bears"
      And Alice has "Twinflame" and "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Twinflame" targeting "Grizzly Bears"
      And Alice casts and resolves "Clone"
      And Alice copies the "Grizzly Bears" token
      And the turn ends
      Then "Clone" has haste
      And "Clone" is on the battlefield
      And Alice controls no tokens

    Scenario: Doubled tokens are all exiled
      Given Alice controls "Grizzly Bears" and "Doubling Season"
      And Alice has "Twinflame" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Twinflame" targeting "Grizzly Bears"
      Then Alice controls 2 tokens
      When the turn ends
      Then Alice controls no tokens

  @ruling:twinflame:6567022f @cr:115.3
  Rule: It may have no targets but not the same one twice

    Scenario: Cast for nothing
      Given Alice controls "Grizzly Bears"
      And Alice has "Twinflame" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Twinflame" targeting "Grizzly Bears" and "Grizzly Bears"
      When Alice casts and resolves "Twinflame" targeting nothing
      Then "Twinflame" is in Alice's graveyard
      And Alice controls no tokens

    Scenario: Two different Bears are each copied
      Given Alice controls 2 "Grizzly Bears"
      And Alice has "Twinflame" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Twinflame" targeting the first "Grizzly Bears" and the second "Grizzly Bears"
      Then Alice controls 2 Bear tokens

  @ruling:twinflame:fbc11202 @cr:202.3
  Rule: Strive does not change mana value

    Scenario: Two targets cost five and it is still a two
      Given Alice controls "Grizzly Bears", "Hill Giant" and 5 "Mountain"
      And Alice has "Twinflame" in hand
      When Alice casts "Twinflame" targeting "Grizzly Bears" and "Hill Giant"
      Then "Twinflame" has mana value 2
      And Alice controls 5 tapped lands

  @ruling:twinflame:b25c8a3e @cr:608.2b
  Rule: Only the targets still legal are copied

    Scenario: One of two dies in response
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Twinflame" in hand
      And Alice has unlimited mana
      When Alice casts "Twinflame" targeting "Grizzly Bears" and "Hill Giant"
      And Alice applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then Alice controls 1 token
      And the "Hill Giant" token is on the battlefield

  @ruling:twinflame:c4ec5c5d @cr:707.10c
  Rule: A copy keeps the number of targets and may change some

    Scenario: One of two is redirected
      Given Alice controls "Grizzly Bears", "Hill Giant" and "Craw Wurm"
      And Alice has "Twinflame" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Twinflame" targeting "Grizzly Bears" and "Hill Giant"
      And Alice casts and resolves "Twincast" targeting "Twinflame"
      And Alice changes the targets to "Grizzly Bears" and "Craw Wurm"
      Then Alice controls 2 Bear tokens
      And Alice controls 1 Giant token
      And Alice controls 1 Wurm token

  @ruling:twinflame:44fa6014 @cr:118.9d
  Rule: Cast for free, the extra targets are still paid for

    Scenario: A second target taps three lands
      Given Alice controls "Omniscience", "Grizzly Bears", "Hill Giant" and 4 "Mountain"
      And Alice has "Twinflame" in hand
      When Alice casts and resolves "Twinflame" using "Omniscience" targeting "Grizzly Bears" and "Hill Giant"
      Then Alice controls 3 tapped lands
      And Alice controls 2 tokens
