Feature: Soul Warden

  @ruling:soul-warden:a9dbf2d8 @cr:603.6a
  Rule: Becoming a creature is not entering

    Scenario: An animated land gives no life, a new creature does
      Given Alice controls "Soul Warden" and "Forest"
      When Alice applies the effect "Target land becomes a 3/3 creature until end of turn. It's still a land." targeting "Forest"
      And "Grizzly Bears" enters under Alice's control
      And the stack resolves
      Then Alice has 21 life

  @ruling:soul-warden:0711c1b7 @cr:603.6a
  Rule: It sees others that enter with it, but not itself

    Scenario: Arriving with Bears gains one
      When "Soul Warden" and "Grizzly Bears" enter together under Alice's control
      And the stack resolves
      Then Alice has 21 life

  @ruling:soul-warden:ab5ec5e4 @cr:603.6a
  Rule: Two that enter together see each other

    Scenario: A pair gains two
      Given Alice has 2 "Soul Warden" in graveyard
      And Alice has "Rise of the Dark Realms" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Rise of the Dark Realms"
      Then Alice has 22 life

  @ruling:soul-warden:610e860a
  Rule: The life is not optional

    Scenario: Alice is asked nothing
      Given Alice controls "Soul Warden"
      When "Grizzly Bears" enters under Alice's control
      And the stack resolves
      Then Alice has no choice to make
      And Alice has 21 life
