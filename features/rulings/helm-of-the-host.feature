Feature: Helm of the Host

  @ruling:helm-of-the-host:f10803c9 @cr:707.2
  Rule: Counters and tapped status are not copied

    Scenario: The token of tapped, grown Bears is a fresh 2/2
      Given Alice controls "Grizzly Bears" tapped with 2 +1/+1 counters
      And Alice controls "Helm of the Host" attached to "Grizzly Bears"
      When the game moves to the beginning of combat step
      And the stack resolves
      Then the "Grizzly Bears" token is 2/2 and untapped

  @ruling:helm-of-the-host:b7f23476 @cr:707.9b @cr:704.5j
  Rule: Being nonlegendary is copiable

    Scenario: A Clone of the Isamaru token is a third Isamaru
      Given Alice controls "Isamaru, Hound of Konda"
      And Alice controls "Helm of the Host" attached to "Isamaru, Hound of Konda"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When the game moves to the beginning of combat step
      And combat ends
      And Alice casts and resolves "Clone"
      And Alice copies the "Isamaru, Hound of Konda" token
      Then Alice controls 3 creatures named "Isamaru, Hound of Konda"
      And "Clone" is not legendary

  @ruling:helm-of-the-host:2845f687 @cr:707.2 @cr:611.2a
  Rule: The haste lasts but is not copied

    Scenario: A Clone of the token has no haste
      Given Alice controls "Grizzly Bears"
      And Alice controls "Helm of the Host" attached to "Grizzly Bears"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When the game moves to the beginning of combat step
      And combat ends
      And Alice casts and resolves "Clone"
      And Alice copies the "Grizzly Bears" token
      And the turn ends
      Then the "Grizzly Bears" token has haste
      And "Clone" does not have haste

  @ruling:helm-of-the-host:e76f55f6 @cr:107.3g
  Rule: X is zero for the token

    Scenario: A token Endless One dies at once
      Given Alice controls "Endless One" with 3 +1/+1 counters
      And Alice controls "Helm of the Host" attached to "Endless One"
      When the game moves to the beginning of combat step
      And the stack resolves
      Then the "Endless One" token died

  @ruling:helm-of-the-host:588956b7 @cr:707.2 @cr:111.3
  Rule: A token is copied as it was created

    Scenario: A Soldier with a counter yields a plain Soldier
      Given Alice controls 1 1/1 white Soldier creature token called "recruit"
      And "recruit" has 1 +1/+1 counter
      And Alice controls "Helm of the Host" attached to "recruit"
      When the game moves to the beginning of combat step
      And the stack resolves
      Then Alice controls 2 Soldier tokens
      And Alice controls 1 1/1 Soldier token

  @ruling:helm-of-the-host:3538431d @cr:707.3
  Rule: A copy is copied as what it imitates

    Scenario: A Clone of Hill Giant yields a Giant
      Given Bob controls "Hill Giant"
      And Alice controls "Helm of the Host"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice activates and resolves "Helm of the Host" targeting "Clone"
      And the game moves to the beginning of combat step
      And the stack resolves
      Then the "Hill Giant" token is 3/3

  @ruling:helm-of-the-host:9a83619d @cr:707.5
  Rule: The token's entry abilities work

    Scenario: A token Visionary draws
      Given Alice controls "Elvish Visionary"
      And Alice controls "Helm of the Host" attached to "Elvish Visionary"
      When the game moves to the beginning of combat step
      And the stack resolves
      Then Alice has 1 card in hand

  @ruling:helm-of-the-host:de99faa4 @cr:608.2h
  Rule: Losing the creature stops the token, losing the Helm does not

    Scenario: The Helm is destroyed in response
      Given Alice controls "Grizzly Bears"
      And Alice controls "Helm of the Host" attached to "Grizzly Bears"
      And Bob has "Disenchant" in hand
      And Bob has unlimited mana
      When the game moves to the beginning of combat step
      And Bob casts and resolves "Disenchant" targeting "Helm of the Host"
      Then Alice controls 1 token named "Grizzly Bears"

    Scenario: The Bears are destroyed in response
      Given Alice controls "Grizzly Bears"
      And Alice controls "Helm of the Host" attached to "Grizzly Bears"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When the game moves to the beginning of combat step
      And Bob casts and resolves "Murder" targeting "Grizzly Bears"
      Then "Helm of the Host" has triggered 1 time
      And Alice controls no tokens
