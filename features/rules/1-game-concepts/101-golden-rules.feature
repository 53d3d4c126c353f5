Feature: Golden rules

  @cr:101.1
  Rule: Card text beats the rules, but only on the point it speaks to

    Scenario: Exploration lifts the land limit and leaves the timing alone
      Given Alice controls "Exploration"
      And Alice has "Forest" and "Island" in hand
      When Alice plays "Forest"
      Then Alice can play "Island"
      When the game moves to the end step
      Then Alice cannot play "Island"

    Scenario: No card stops a concession
      Given Alice controls "Platinum Angel"
      When Alice concedes
      Then Alice has lost the game

  @cr:101.2
  Rule: A prohibition outranks a permission

    @example:101.2:1
    Scenario: An extra land drop is useless to a player who may play no lands
      Given Alice controls "Aggressive Mining"
      And Alice has "Explore" and "Forest" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Explore"
      Then "Explore" is in Alice's graveyard
      And Alice cannot play "Forest"

    Scenario: Without the prohibition both lands can be played
      Given Alice has "Explore", "Forest" and "Island" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Explore"
      And Alice plays "Forest"
      Then Alice can play "Island"

  @cr:101.2a
  Rule: Losing an ability is not a prohibition on gaining it

    Scenario: A grounded Drake can be given flying again
      Given Alice controls "Wind Drake"
      And Alice has "Jump" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Target creature loses flying until end of turn." targeting "Wind Drake"
      Then "Wind Drake" does not have flying
      When Alice casts and resolves "Jump" targeting "Wind Drake"
      Then "Wind Drake" has flying

  @cr:101.3
  Rule: As much of an instruction is done as can be

    Scenario: Mind Rot takes the only card there is
      Given Bob has "Grizzly Bears" in hand
      And Alice has "Mind Rot" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Mind Rot" targeting Bob
      Then "Grizzly Bears" is in Bob's graveyard
      And Bob has no cards in hand

  @cr:101.4
  Rule: Players choose in turn order from the active player, then act together

    @example:101.4:1
    Scenario: Three players pick in order and the creatures die at once
      Given the players are Alice, Bob and Carol
      And Alice controls "Blood Artist" and "Grizzly Bears"
      And Bob controls "Hill Giant" and "Wind Drake"
      And Carol controls "Craw Wurm" and "Serra Angel"
      And Alice has "Innocent Blood" in hand
      And Alice has unlimited mana
      When Alice casts "Innocent Blood"
      And the top of the stack resolves
      And Alice sacrifices "Blood Artist"
      And Bob sacrifices "Hill Giant"
      And Carol sacrifices "Craw Wurm"
      Then "Blood Artist" has triggered 3 times
      And "Hill Giant" is in Bob's graveyard
      And "Craw Wurm" is in Carol's graveyard

    @cr:101.4b
    Scenario: The active player picks first even when the effect is not theirs
      Given it is Bob's turn
      And Alice controls "Grizzly Bears" and "Llanowar Elves"
      And Bob controls "Hill Giant" and "Wind Drake"
      When Alice applies the effect "Each player sacrifices a creature of their choice."
      And Bob sacrifices "Hill Giant"
      And Alice sacrifices "Grizzly Bears"
      Then "Hill Giant" is in Bob's graveyard
      And "Grizzly Bears" is in Alice's graveyard

  @cr:101.4c
  Rule: One player's choices come in the order the text gives

    Scenario: The discard is picked before the sacrifice
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Forest" and "Island" in hand
      When Alice applies the effect "Discard a card, then sacrifice a creature."
      And Alice discards "Forest"
      And Alice sacrifices "Grizzly Bears"
      Then "Forest" is in Alice's graveyard
      And "Grizzly Bears" is in Alice's graveyard

  @cr:101.4
  Rule: What each player may do, or does and is then counted for, still happens at once

    Scenario: Alice's Blood Artist, given up first, sees Bob's creature go too
      Given Alice controls "Blood Artist"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Each player may sacrifice a creature."
      And Alice sacrifices "Blood Artist"
      And Bob sacrifices "Grizzly Bears"
      Then "Blood Artist" has triggered 2 times

    Scenario: Each player draws for their own discards only
      Given Alice has 1 card in hand
      And Bob has 3 cards in hand
      When Alice applies the effect "Each player discards all the cards in their hand, then draws that many cards."
      Then Alice has 1 card in hand
      And Bob has 3 cards in hand

  @cr:101.4d
  Rule: A choice handed back to an earlier player is made before later players go on

    Scenario: Alice settles Bob's tribute before Carol names a color
      Given the players are Alice, Bob and Carol
      And Bob has "Fanatic of Xenagos" in graveyard
      And Carol has "Voice of All" in graveyard
      When Alice applies the effect "Each player returns all creature cards from their graveyard to the battlefield."
      And Bob chooses Alice
      And Alice chooses yes
      And Carol chooses red
      Then "Fanatic of Xenagos" has 1 +1/+1 counter
      And "Voice of All" has protection from red

  @cr:101.3
  Rule: One permanent is not sacrificed as two things

    Scenario: An artifact land is not both of Structural Collapse's sacrifices
      Given Bob controls "Darksteel Citadel" and "Forest"
      And Alice has "Structural Collapse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Structural Collapse" targeting Bob
      Then Bob controls no lands

    Scenario: With nothing else to give up, the artifact land goes alone
      Given Bob controls "Darksteel Citadel"
      And Alice has "Structural Collapse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Structural Collapse" targeting Bob
      Then Bob controls no lands
      And Bob has 18 life

    Scenario: The artifact land is kept by giving up another artifact and another land
      Given Bob controls "Darksteel Citadel", "Forest" and "Ornithopter"
      And Alice has "Structural Collapse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Structural Collapse" targeting Bob
      And Bob sacrifices "Ornithopter"
      And Bob sacrifices "Forest"
      Then "Darksteel Citadel" is on the battlefield
      And Bob has 2 cards in graveyard

    Scenario: The only land can't be used up as the artifact while there is another artifact
      Given Bob controls "Darksteel Citadel" and "Ornithopter"
      And Alice has "Structural Collapse" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Structural Collapse" targeting Bob
      Then Bob has 2 cards in graveyard
