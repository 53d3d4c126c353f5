Feature: Stolen Identity

  @ruling:stolen-identity:f7406442 @cr:707.2
  Rule: Status and counters are not copied

    Scenario: The token is an untapped 2/2
      Given Bob controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice has "Stolen Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Stolen Identity" targeting "Grizzly Bears"
      And Alice chooses no
      Then the "Grizzly Bears" token is 2/2 and untapped

  @ruling:stolen-identity:c11c6ebc @cr:107.3m
  Rule: A copied X is zero

    Scenario: A token Endless One has no counters
      Given Alice controls "Glorious Anthem"
      And Bob controls "Endless One" with 4 +1/+1 counters
      And Alice has "Stolen Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Stolen Identity" targeting "Endless One"
      And Alice chooses no
      Then the "Endless One" token is 1/1

  @ruling:stolen-identity:9c4433b6 @cr:707.3
  Rule: Copying a copy gives the original

    Scenario: A Clone of Hill Giant gives a token Giant
      Given Bob controls "Hill Giant"
      And Alice has "Clone" and "Stolen Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice casts and resolves "Stolen Identity" targeting "Clone"
      And Alice chooses no
      Then the "Hill Giant" token is 3/3

  @ruling:stolen-identity:f0c8c083 @cr:707.2
  Rule: A token is copied as it was made

    Scenario: Bob's Treasure gives Alice one
      Given Bob controls 1 Treasure token
      And Alice has "Stolen Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Stolen Identity" targeting the "Treasure" token
      Then Alice controls 1 Treasure token

  @ruling:stolen-identity:f04cc9ea @cr:707.5
  Rule: The copied entry abilities work

    Scenario: A token Visionary draws
      Given Bob controls "Elvish Visionary"
      And Alice has "Stolen Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Stolen Identity" targeting "Elvish Visionary"
      And Alice chooses no
      Then Alice has 1 card in hand
      And the "Elvish Visionary" token is on the battlefield

  @ruling:stolen-identity:eff6d883 @cr:702.99a
  Rule: It can be encoded on the token it made

    Scenario: The new Bears carry it
      Given Bob controls "Grizzly Bears"
      And Alice has "Stolen Identity" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Stolen Identity" targeting "Grizzly Bears"
      And Alice chooses the "Grizzly Bears" token
      Then "Stolen Identity" is in exile
