Feature: Splinter Twin

  @ruling:splinter-twin:b1fa520f @cr:602.2 @cr:111.2
  Rule: The ability, and so the token, belongs to whoever controls the creature

    Scenario: Alice's Aura on Bob's creature makes a token for Bob
      Given Bob controls "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      Then Alice cannot activate "Grizzly Bears"
      When Bob activates and resolves "Grizzly Bears"
      Then the "Grizzly Bears" token is controlled by Bob and owned by Bob
      And Alice controls no creatures

    Scenario: After Control Magic the thief makes the token
      Given Bob controls "Grizzly Bears"
      And Bob controls "Splinter Twin" attached to "Grizzly Bears"
      And Alice controls "Fervor"
      And Alice has "Control Magic" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Control Magic" targeting "Grizzly Bears"
      Then Bob cannot activate "Grizzly Bears"
      When Alice activates and resolves "Grizzly Bears"
      Then the "Grizzly Bears" token is controlled by Alice

  @ruling:splinter-twin:0e281a3b @cr:707.2
  Rule: Kicker does not carry over to the token

    Scenario: A kicked Kavu Titan makes a small one
      Given Alice controls "Fervor"
      And Alice has "Kavu Titan" and "Splinter Twin" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Kavu Titan" kicked
      And Alice casts and resolves "Splinter Twin" targeting "Kavu Titan"
      And Alice activates and resolves "Kavu Titan"
      Then "Kavu Titan" is 5/5 and kicked
      And the "Kavu Titan" token is 2/2
      And the "Kavu Titan" token is not kicked
      And the "Kavu Titan" token does not have trample

    Scenario: A copy of the kicked spell is large, but that copy's twin is small
      Given Alice controls "Fervor"
      And Alice has "Kavu Titan", "Double Major" and "Splinter Twin" in hand
      And Alice has unlimited mana
      When Alice casts "Kavu Titan" kicked
      And Alice casts and resolves "Double Major" targeting "Kavu Titan"
      And the "Kavu Titan" token is called "spell copy"
      And Alice casts and resolves "Splinter Twin" targeting "spell copy"
      And Alice activates and resolves "spell copy"
      Then "spell copy" is 5/5
      And the second "Kavu Titan" token is 2/2

  @ruling:splinter-twin:54618f79 @cr:707.3
  Rule: A creature that is imitating another makes a hasty token of that other

    Scenario: A Doppelganger posing as Serra Angel makes an Angel
      Given Alice controls "Renegade Doppelganger"
      And Alice controls "Splinter Twin" attached to "Renegade Doppelganger"
      And Alice has "Serra Angel" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Serra Angel"
      And Alice chooses yes
      And Alice activates and resolves "Renegade Doppelganger"
      Then the "Serra Angel" token is 4/4
      And the "Serra Angel" token has flying and haste

    Scenario: A Doppelganger that changes shape in response makes a token of its new shape
      Given Alice controls "Renegade Doppelganger" and "Hill Giant"
      And Alice controls "Splinter Twin" attached to "Renegade Doppelganger"
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice activates "Renegade Doppelganger"
      And Alice casts and resolves "Cloudshift" targeting "Hill Giant"
      And Alice chooses yes
      Then the "Hill Giant" token is 3/3
      And the "Hill Giant" token has haste

    Scenario: A Doppelganger that kept its own shape makes a Doppelganger
      Given Alice controls "Renegade Doppelganger"
      And Alice controls "Splinter Twin" attached to "Renegade Doppelganger"
      And Alice has "Serra Angel" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Serra Angel"
      And Alice chooses no
      And Alice activates and resolves "Renegade Doppelganger"
      Then the "Renegade Doppelganger" token is 0/1
      And the "Renegade Doppelganger" token has haste

  @ruling:splinter-twin:88c57f95 @cr:603.7b @cr:707.9a
  Rule: A token that escapes its one exile trigger stays for good, haste included

    Scenario: Stifle keeps the token through later end steps
      Given Alice controls "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      And Alice has "Stifle" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Grizzly Bears"
      And the game moves to the end step
      And Alice casts and resolves "Stifle" targeting the top of the stack
      And the game moves to Bob's end step
      Then the stack is empty
      When the game moves to Alice's end step
      Then the stack is empty
      And the "Grizzly Bears" token is on the battlefield
      And the "Grizzly Bears" token has haste

    Scenario: Left alone, the trigger exiles the token
      Given Alice controls "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      When Alice activates and resolves "Grizzly Bears"
      And the game moves to the end step
      Then the "Grizzly Bears" token is on the battlefield
      And the stack has 1 object
      When the stack resolves
      Then the "Grizzly Bears" token was exiled
      And "Grizzly Bears" is on the battlefield

  @ruling:splinter-twin:ec3a49d0 @cr:107.3g @cr:107.3m
  Rule: The token's X is zero

    Scenario: The twin of a Protean Hydra has no counters and dies
      Given Alice controls "Protean Hydra" with 3 +1/+1 counters
      And Alice controls "Splinter Twin" attached to "Protean Hydra"
      When Alice activates and resolves "Protean Hydra"
      Then the "Protean Hydra" token died
      And Alice controls no tokens

    Scenario: Under an anthem the twin of a Hydra cast for three lives as a 1/1
      Given Alice controls "Glorious Anthem" and "Fervor"
      And Alice has "Protean Hydra" and "Splinter Twin" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Protean Hydra" with X=3
      And Alice casts and resolves "Splinter Twin" targeting "Protean Hydra"
      And Alice activates and resolves "Protean Hydra"
      Then "Protean Hydra" is 4/4
      And the "Protean Hydra" token is 1/1
      And the "Protean Hydra" token has no counters and mana value 1

  @ruling:splinter-twin:88955721 @cr:603.7c @cr:603.7e
  Rule: The exile happens whatever becomes of the token's control, the Aura or the original

    Scenario: A token given to Bob is still exiled on Alice's turn
      Given Alice controls "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      And Alice has "Donate" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Grizzly Bears"
      And Alice casts and resolves "Donate" targeting Bob and the "Grizzly Bears" token
      Then the "Grizzly Bears" token is controlled by Bob
      When the game moves to the end step
      And the stack resolves
      Then the "Grizzly Bears" token was exiled

    Scenario: Destroying the Aura does not save the token
      Given Alice controls "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      And Alice has "Disenchant" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Grizzly Bears"
      And Alice casts and resolves "Disenchant" targeting "Splinter Twin"
      Then the "Grizzly Bears" token is on the battlefield
      When the game moves to the end step
      And the stack resolves
      Then the "Grizzly Bears" token was exiled

    Scenario: Destroying the original does not save the token
      Given Alice controls "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      And Alice has "Murder" in hand
      And Alice has unlimited mana
      When Alice activates and resolves "Grizzly Bears"
      And Alice casts and resolves "Murder" targeting "Grizzly Bears"
      Then the "Grizzly Bears" token is on the battlefield
      When the game moves to the end step
      And the stack resolves
      Then the "Grizzly Bears" token was exiled

  @ruling:splinter-twin:14deb718 @cr:707.2 @cr:111.3
  Rule: An enchanted token is copied as it was first made, with haste added

    Scenario: The twin of a Goblin token with counters is a hasty 1/1 Goblin
      Given Alice controls a 1/1 red Goblin creature token called "goblin"
      And "goblin" has 2 +1/+1 counters
      And Alice controls "Splinter Twin" attached to "goblin"
      When Alice activates and resolves "goblin"
      Then the second "Goblin" token is a 1/1 red Goblin creature
      And the second "Goblin" token has haste
      And "goblin" does not have haste

    Scenario: The twin of a token copy of Serra Angel is an Angel
      Given Alice controls "Serra Angel" and "Fervor"
      And Alice has "Cackling Counterpart" and "Splinter Twin" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cackling Counterpart" targeting "Serra Angel"
      And Alice casts and resolves "Splinter Twin" targeting the "Serra Angel" token
      And Alice activates and resolves the "Serra Angel" token
      Then Alice controls 2 4/4 white Angel tokens with flying
      And the second "Serra Angel" token has mana value 5

  @ruling:splinter-twin:9a0fe569 @cr:707.5
  Rule: The token does everything the original does on arrival

    Scenario: A twinned Elvish Visionary draws a card
      Given Alice controls "Elvish Visionary"
      And Alice controls "Splinter Twin" attached to "Elvish Visionary"
      When Alice activates and resolves "Elvish Visionary"
      Then the "Elvish Visionary" token has triggered 1 time
      And Alice has 1 card in hand

    Scenario: A twinned Voice of All picks its own colour
      Given Alice controls "Voice of All" with green chosen
      And Alice controls "Splinter Twin" attached to "Voice of All"
      When Alice activates and resolves "Voice of All"
      And Alice chooses black
      Then the "Voice of All" token has protection from black
      And the "Voice of All" token does not have protection from green

    Scenario: A twinned Triskelion arrives fully loaded though the original is spent
      Given Alice controls "Triskelion"
      And Alice controls "Splinter Twin" attached to "Triskelion"
      When Alice activates and resolves the "{T}" ability of "Triskelion"
      Then the "Triskelion" token has 3 +1/+1 counters
      And "Triskelion" has no counters

  @ruling:splinter-twin:dea35009 @cr:608.2h @cr:113.7a
  Rule: A creature that has left is copied as it last was

    Scenario: Bouncing the creature in response still gives the token
      Given Alice controls "Hill Giant"
      And Alice controls "Splinter Twin" attached to "Hill Giant"
      And Bob has "Unsummon" in hand
      And Bob has unlimited mana
      When Alice activates "Hill Giant"
      And Bob casts and resolves "Unsummon" targeting "Hill Giant"
      Then "Hill Giant" is in Alice's hand
      And the "Hill Giant" token is 3/3 and on the battlefield
      And the "Hill Giant" token has haste

    Scenario: A Doppelganger killed while posing as an Angel gives an Angel
      Given Alice controls "Renegade Doppelganger"
      And Alice controls "Splinter Twin" attached to "Renegade Doppelganger"
      And Alice has "Serra Angel" in hand
      And Bob has "Murder" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Serra Angel"
      And Alice chooses yes
      And Alice activates "Renegade Doppelganger"
      And Bob casts and resolves "Murder" targeting "Renegade Doppelganger"
      Then "Renegade Doppelganger" is in Alice's graveyard
      And the "Serra Angel" token is 4/4 and on the battlefield

    Scenario: A Doppelganger killed in its own shape gives a Doppelganger
      Given Alice controls "Renegade Doppelganger"
      And Alice controls "Splinter Twin" attached to "Renegade Doppelganger"
      And Bob has "Shock" in hand
      And Bob has unlimited mana
      When Alice activates "Renegade Doppelganger"
      And Bob casts and resolves "Shock" targeting "Renegade Doppelganger"
      Then "Renegade Doppelganger" is in Alice's graveyard
      And the "Renegade Doppelganger" token is 0/1 and on the battlefield

  @ruling:splinter-twin:156f0cf1 @cr:513.2
  Rule: A token made in an end step lasts until the next turn's end step

    Scenario: A token made in Bob's end step attacks on Alice's turn and then goes
      Given it is Bob's end step
      And Alice controls "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      When Alice activates and resolves "Grizzly Bears"
      And the game moves to Alice's main phase
      And Alice attacks Bob with the "Grizzly Bears" token
      And the game moves to the end step
      Then Bob has 18 life
      And the "Grizzly Bears" token is on the battlefield
      When the stack resolves
      Then the "Grizzly Bears" token was exiled

    Scenario: A token made just before Bob's end step goes on that turn
      Given it is Bob's second main phase
      And Alice controls "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      When Alice activates and resolves "Grizzly Bears"
      And the game moves to Alice's upkeep
      Then the "Grizzly Bears" token was exiled

  @ruling:splinter-twin:87042bc7 @cr:707.2 @cr:707.9a
  Rule: The token is the printed creature with haste, and nothing more

    Scenario: Being tapped, counters and Auras are not copied
      Given Alice controls "Grizzly Bears" with 2 +1/+1 counters
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      When Alice activates and resolves "Grizzly Bears"
      Then "Grizzly Bears" is tapped and 5/6
      And the "Grizzly Bears" token is untapped and 2/2
      And the "Grizzly Bears" token has haste, no counters and mana cost {1}{G}

    Scenario: Passing changes to size, colour and type are not copied
      Given Alice controls "Grizzly Bears" and "Liquimetal Coating"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      And Alice has "Giant Growth" and "Cerulean Wisps" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Alice casts and resolves "Cerulean Wisps" targeting "Grizzly Bears"
      And Alice activates and resolves "Liquimetal Coating" targeting "Grizzly Bears"
      And Alice activates and resolves "Grizzly Bears"
      Then "Grizzly Bears" is a 5/5 blue artifact creature
      And the "Grizzly Bears" token is a 2/2 green nonartifact creature
      And the "Grizzly Bears" token is not blue

    Scenario: The token cannot make tokens of its own
      Given Alice controls "Grizzly Bears"
      And Alice controls "Splinter Twin" attached to "Grizzly Bears"
      When Alice activates and resolves "Grizzly Bears"
      Then the "Grizzly Bears" token has no activated abilities
      And Alice cannot activate the "Grizzly Bears" token

    Scenario: A printed tap ability is copied and can be used at once
      Given Alice controls "Prodigal Pyromancer"
      And Alice controls "Splinter Twin" attached to "Prodigal Pyromancer"
      When Alice activates and resolves ability 2 of "Prodigal Pyromancer"
      And Alice activates and resolves the "Prodigal Pyromancer" token targeting Bob
      Then the "Prodigal Pyromancer" token has 1 activated ability
      And Bob has 19 life

  @ruling:splinter-twin:d531abdf @cr:704.5j
  Rule: Twinning a legend leaves only one of the pair

    Scenario: Keeping the original Isamaru loses the token
      Given Alice controls "Isamaru, Hound of Konda"
      And Alice controls "Splinter Twin" attached to "Isamaru, Hound of Konda"
      When Alice activates and resolves "Isamaru, Hound of Konda"
      And Alice keeps "Isamaru, Hound of Konda"
      Then "Isamaru, Hound of Konda" is on the battlefield
      And the "Isamaru, Hound of Konda" token died

    Scenario: Keeping the token loses the original and the Aura
      Given Alice controls "Isamaru, Hound of Konda"
      And Alice controls "Splinter Twin" attached to "Isamaru, Hound of Konda"
      When Alice activates and resolves "Isamaru, Hound of Konda"
      And Alice keeps the "Isamaru, Hound of Konda" token
      Then the "Isamaru, Hound of Konda" token is on the battlefield
      And Alice has "Isamaru, Hound of Konda" and "Splinter Twin" in graveyard
      And "Isamaru, Hound of Konda" was not sacrificed

    Scenario: A nonlegendary Double of Isamaru can be twinned freely
      Given Alice controls "Isamaru, Hound of Konda" and "Fervor"
      And Alice has "Spark Double" and "Splinter Twin" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Spark Double"
      And Alice copies "Isamaru, Hound of Konda"
      And Alice casts and resolves "Splinter Twin" targeting "Spark Double"
      And Alice activates and resolves "Spark Double"
      Then Alice controls 3 creatures named "Isamaru, Hound of Konda"
