Feature: Kiki-Jiki, Mirror Breaker

  @ruling:kiki-jiki-mirror-breaker:c8eb7b30 @cr:107.3g
  Rule: X is zero for the token

    Scenario: A token Endless One dies at once
      Given Alice controls "Kiki-Jiki, Mirror Breaker"
      And Alice controls "Endless One" with 3 +1/+1 counters
      And Alice has unlimited mana
      When Alice activates and resolves "Kiki-Jiki, Mirror Breaker" targeting "Endless One"
      Then the "Endless One" token died

  @ruling:kiki-jiki-mirror-breaker:15eb0ba7 @cr:707.3
  Rule: A copy is copied as what it imitates

    Scenario: A Clone of Hill Giant yields a Giant
      Given Alice controls "Kiki-Jiki, Mirror Breaker"
      And Bob controls "Hill Giant"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice activates and resolves "Kiki-Jiki, Mirror Breaker" targeting "Clone"
      Then the "Hill Giant" token is 3/3

  @ruling:kiki-jiki-mirror-breaker:72ebca7f @cr:707.2 @cr:111.3
  Rule: A token is copied as it was created

    Scenario: A Soldier with a counter yields a plain Soldier
      Given Alice controls "Kiki-Jiki, Mirror Breaker"
      And Alice controls 1 1/1 white Soldier creature token called "recruit"
      And "recruit" has 1 +1/+1 counter
      And Alice has unlimited mana
      When Alice activates and resolves "Kiki-Jiki, Mirror Breaker" targeting "recruit"
      Then Alice controls 1 1/1 Soldier token with haste

  @ruling:kiki-jiki-mirror-breaker:f9aba01d @cr:707.5
  Rule: The token's entry abilities work

    Scenario: A token Visionary draws
      Given Alice controls "Kiki-Jiki, Mirror Breaker" and "Elvish Visionary"
      And Alice has unlimited mana
      When Alice activates and resolves "Kiki-Jiki, Mirror Breaker" targeting "Elvish Visionary"
      Then Alice has 1 card in hand

  @ruling:kiki-jiki-mirror-breaker:538d4d67 @cr:707.9a @cr:603.7c
  Rule: A copy of the token has haste but is not sacrificed

    Scenario: Clone outlives the token
      Given Alice controls "Kiki-Jiki, Mirror Breaker" and "Grizzly Bears"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Kiki-Jiki, Mirror Breaker" targeting "Grizzly Bears"
      And Alice casts and resolves "Clone"
      And Alice copies the "Grizzly Bears" token
      And the game moves to the end step
      And the stack resolves
      Then Alice controls no tokens
      And "Clone" is on the battlefield
      And "Clone" has haste

  @ruling:kiki-jiki-mirror-breaker:b4b957bf @cr:603.7c
  Rule: Extra tokens are sacrificed too

    Scenario: Both doubled tokens go
      Given Alice controls "Kiki-Jiki, Mirror Breaker", "Grizzly Bears" and "Parallel Lives"
      And Alice has unlimited mana
      When Alice activates and resolves "Kiki-Jiki, Mirror Breaker" targeting "Grizzly Bears"
      Then Alice controls 2 tokens
      When the game moves to the end step
      And the stack resolves
      Then Alice controls no tokens

  @ruling:kiki-jiki-mirror-breaker:d77831cc @cr:707.2 @cr:707.9a
  Rule: The token has the printed values and haste, nothing more

    Scenario: Tapped, enchanted and pumped Bears give plain hasty Bears
      Given Alice controls "Kiki-Jiki, Mirror Breaker"
      And Alice controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice controls "Flight" attached to "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice activates and resolves "Kiki-Jiki, Mirror Breaker" targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is 2/2 and untapped
      And the "Grizzly Bears" token has haste
      And the "Grizzly Bears" token does not have flying

    Scenario: An animated Mutavault gives a plain land
      Given Alice controls "Kiki-Jiki, Mirror Breaker" and "Mutavault"
      And Alice has unlimited mana
      When Alice activates and resolves "Mutavault"
      And Alice activates and resolves "Kiki-Jiki, Mirror Breaker" targeting "Mutavault"
      Then the "Mutavault" token is a land
      And the "Mutavault" token is not a creature
