Feature: Flameshadow Conjuring

  @ruling:flameshadow-conjuring:73848042 @cr:707.2
  Rule: Bonuses on the original are not copied

    Scenario: Pumped Bears give a plain token
      Given Alice controls "Flameshadow Conjuring"
      And Alice has "Grizzly Bears" and "Giant Growth" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice pays
      Then the "Grizzly Bears" token is 2/2
      And "Grizzly Bears" is 5/5

  @ruling:flameshadow-conjuring:3973b5f6 @cr:707.3
  Rule: A copy is copied as what it imitates

    Scenario: A Clone of Hill Giant yields a Giant
      Given Alice controls "Flameshadow Conjuring"
      And Bob controls "Hill Giant"
      And Alice has "Clone" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Clone"
      And Alice copies "Hill Giant"
      And Alice pays
      Then the "Hill Giant" token is 3/3

  @ruling:flameshadow-conjuring:d64992de @cr:603.7c
  Rule: The token is exiled whoever has it

    Scenario: Stealing it does not save it
      Given Alice controls "Flameshadow Conjuring"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice pays
      And Bob applies the effect "Gain control of target creature." targeting the "Grizzly Bears" token
      And the game moves to the end step
      And the stack resolves
      Then the "Grizzly Bears" token was exiled

  @ruling:flameshadow-conjuring:9a1a0684 @cr:513.2
  Rule: Made in an end step, the token lasts until the next

    Scenario: It survives into Bob's turn
      Given it is Alice's end step
      And Alice controls "Flameshadow Conjuring"
      And Alice has "Ambush Viper" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ambush Viper"
      And Alice pays
      And the turn ends
      Then Alice controls 1 token
      When the game moves to the end step
      And the stack resolves
      Then Alice controls no tokens

  @ruling:flameshadow-conjuring:308ea37a @cr:603.7b
  Rule: With the exile countered the token stays, hasty

    Scenario: Stifle keeps it
      Given Alice controls "Flameshadow Conjuring"
      And Alice has "Grizzly Bears" and "Stifle" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice pays
      And the game moves to the end step
      And Alice casts and resolves "Stifle" targeting the top of the stack
      And the game moves to Bob's end step
      And the stack resolves
      Then Alice controls 1 token with haste

  @ruling:flameshadow-conjuring:7268474f @cr:707.2
  Rule: A copy of the token has no haste and stays

    Scenario: Bob's Clone outlives it
      Given Alice controls "Flameshadow Conjuring"
      And Alice has "Grizzly Bears" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grizzly Bears"
      And Alice pays
      And "Clone" enters under Bob's control
      And Bob copies the "Grizzly Bears" token
      And the game moves to the end step
      And the stack resolves
      Then Alice controls no tokens
      And "Clone" is on the battlefield
      And "Clone" does not have haste
