Feature: Feldon of the Third Path

  @ruling:feldon-of-the-third-path:f1b05e2c @cr:707.9b
  Rule: The token is the printed card plus artifact

    Scenario: Artifact Bears
      Given Alice controls "Feldon of the Third Path"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Feldon of the Third Path" targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is 2/2 and green
      And the "Grizzly Bears" token has the type line "Artifact Creature — Bear"

  @ruling:feldon-of-the-third-path:4d717b8f @cr:107.3g
  Rule: X is zero for the token

    Scenario: A token Endless One dies at once
      Given Alice controls "Feldon of the Third Path"
      And Alice has "Endless One" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Feldon of the Third Path" targeting "Endless One"
      Then the "Endless One" token died

  @ruling:feldon-of-the-third-path:19f43818 @cr:707.5
  Rule: The token's entry abilities work

    Scenario: A token Visionary draws
      Given Alice controls "Feldon of the Third Path"
      And Alice has "Elvish Visionary" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Feldon of the Third Path" targeting "Elvish Visionary"
      Then Alice has 1 card in hand

  @ruling:feldon-of-the-third-path:364b9830 @cr:707.9b @cr:707.2
  Rule: A copy of the token is an artifact, without haste or the sacrifice

    Scenario: Clone stays
      Given Alice controls "Feldon of the Third Path"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Feldon of the Third Path" targeting "Grizzly Bears"
      And Alice casts and resolves "Clone"
      And Alice copies the "Grizzly Bears" token
      And the game moves to the end step
      And the stack resolves
      Then "Clone" is an artifact and on the battlefield
      And "Clone" does not have haste

  @ruling:feldon-of-the-third-path:58afe292 @cr:603.7c
  Rule: Extra tokens get haste and are sacrificed

    Scenario: Both doubled tokens
      Given Alice controls "Feldon of the Third Path" and "Parallel Lives"
      And Alice has "Grizzly Bears" in graveyard
      And Alice has unlimited mana
      When Alice activates and resolves "Feldon of the Third Path" targeting "Grizzly Bears"
      Then Alice controls 2 tokens with haste
      When the game moves to the end step
      And the stack resolves
      Then Alice controls no tokens
