Feature: Vote and villainous choice

  @cr:701.38a
  Rule: Players vote in turn order from the one named

    @pending
    Scenario: Two votes for death make Bob sacrifice
      Given Alice has "Tyrant's Choice" in hand
      And Alice has unlimited mana
      And Bob controls "Grizzly Bears"
      When Alice casts and resolves "Tyrant's Choice"
      And Alice chooses the option "death"
      And Bob chooses the option "death"
      Then "Grizzly Bears" is in Bob's graveyard
      And Bob has 20 life

    @pending
    Scenario: A split vote is torture
      Given Alice has "Tyrant's Choice" in hand
      And Alice has unlimited mana
      And Bob controls "Grizzly Bears"
      When Alice casts and resolves "Tyrant's Choice"
      And Alice chooses the option "death"
      And Bob chooses the option "torture"
      Then "Grizzly Bears" is on the battlefield
      And Bob has 16 life

  @cr:701.38b
  Rule: Votes can be for objects

    @pending
    Scenario: Council's Judgment exiles both tied permanents
      Given Alice has "Council's Judgment" in hand
      And Alice has unlimited mana
      And Bob controls "Grizzly Bears", "Hill Giant" and "Gladecover Scout"
      When Alice casts and resolves "Council's Judgment"
      And Alice chooses "Gladecover Scout"
      And Bob chooses "Grizzly Bears"
      Then Bob has "Gladecover Scout" and "Grizzly Bears" in exile
      And "Hill Giant" is on the battlefield

  @cr:701.38c
  Rule: Other choices are not votes

    @pending
    Scenario: Grudge Keeper ignores an edict and punishes a vote
      Given Alice controls "Grudge Keeper" and "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Innocent Blood" and "Tyrant's Choice" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Innocent Blood"
      And Alice sacrifices "Grizzly Bears"
      Then Bob has 20 life
      When Alice casts and resolves "Tyrant's Choice"
      And Alice chooses the option "torture"
      And Bob chooses the option "death"
      Then Bob has 14 life

  @cr:701.38d
  Rule: Extra votes are cast with the player's first

    @pending
    Scenario: Alice votes twice before Bob and wins
      Given Alice controls "Brago's Representative"
      And Alice has "Tyrant's Choice" in hand
      And Alice has unlimited mana
      And Bob controls "Grizzly Bears"
      When Alice casts and resolves "Tyrant's Choice"
      And Alice chooses the option "death"
      And Alice chooses the option "death"
      And Bob chooses the option "torture"
      Then "Grizzly Bears" is in Bob's graveyard
      And Bob has 20 life

  @cr:701.55a @cr:701.55b
  Rule: The player facing the choice may pick either option, even an empty one

    Scenario: Bob chooses to discard from an empty hand
      When Alice applies the effect "Target opponent faces a villainous choice — They discard a card, or they lose 5 life." targeting Bob
      Then it is possible that Bob has 20 life
      And it is possible that Bob has 15 life

  @cr:701.55c
  Rule: A repeated choice is made afresh

    @pending
    Scenario: Under The Valeyard Bob takes one of each
      Given Alice controls "The Valeyard"
      And Bob has 1 card in hand
      When Alice applies the effect "Target opponent faces a villainous choice — They discard a card, or they lose 5 life." targeting Bob
      And Bob chooses the option "discard"
      And Bob chooses the option "life"
      Then Bob has 15 life
      And Bob has no cards in hand

  @cr:701.55d
  Rule: Each player finishes the choice before the next begins

    Scenario: The card that Bob gives Alice already counts against Carol
      Given the players are Alice, Bob and Carol
      When Alice applies the effect "Each opponent faces a villainous choice — You draw a card, or they lose life equal to the number of cards in your hand."
      And Bob chooses the option "draw"
      And Carol chooses the option "lose"
      Then Alice has 1 card in hand
      And Carol has 19 life
