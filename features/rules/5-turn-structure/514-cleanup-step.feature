Feature: Cleanup step

  @cr:514.1
  Rule: The active player discards down to their maximum hand size

    Scenario: Alice picks the eighth card to lose
      Given Alice has 7 cards in hand
      And Alice has "Forest" in hand
      When the turn ends
      And Alice discards "Forest"
      Then "Forest" is in Alice's graveyard
      And Alice has 7 cards in hand

    Scenario: Reliquary Tower spares her
      Given Alice controls "Reliquary Tower"
      And Alice has 9 cards in hand
      When the turn ends
      Then it is Bob's turn
      And Alice has 9 cards in hand

  @cr:514.2
  Rule: Damage and the turn's effects end together

    Scenario: Grown Bears survive losing their bonus
      Given Alice controls "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Bob has "Lightning Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And Bob casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      And the turn ends
      Then it is Bob's turn
      And "Grizzly Bears" is 2/2 and on the battlefield
      And "Grizzly Bears" has 0 damage

  @cr:514.2
  Rule: An effect that lasts through a player's next turn outlasts the other player's cleanup

    Scenario: A card exiled on Bob's turn can be played on Alice's, and not after it
      Given it is Bob's turn
      And the top of Alice's library is "Shock"
      And Alice has unlimited mana
      When Alice applies the effect "Exile the top card of your library. Until the end of your next turn, you may play that card."
      And the game moves to Alice's end step
      Then Alice can cast "Shock" targeting Bob
      When the turn ends
      Then Alice cannot cast "Shock" targeting Bob

  @cr:514.3
  Rule: Ordinarily nobody gets priority in cleanup

    Scenario: The discard is made and the next priority is in Bob's upkeep
      Given it is Alice's end step
      And Alice has 8 cards in hand
      When Alice passes priority
      And Bob passes priority
      Then Alice has 7 cards in hand
      And it is Bob's upkeep

  @cr:514.3a
  Rule: A trigger in cleanup gives priority and then another cleanup

    Scenario: Megrim opens a window, and a Giant Growth cast in it still ends
      Given it is Alice's end step
      And Alice has 8 cards in hand
      And Bob controls "Megrim" and "Grizzly Bears"
      And Bob has "Giant Growth" in hand
      And Bob has unlimited mana
      When Alice passes priority
      And Bob passes priority
      Then it is Alice's turn
      And the stack has 1 object
      And Alice has priority
      When Bob casts and resolves "Giant Growth" targeting "Grizzly Bears"
      And the turn ends
      Then Alice has 18 life
      And "Grizzly Bears" is 2/2

    Scenario: Cards drawn in cleanup are discarded in the next cleanup
      Given it is Alice's end step
      And Alice has 8 cards in hand
      And Bob controls "Megrim"
      When Alice passes priority
      And Bob passes priority
      And Alice applies the effect "Draw two cards."
      And the turn ends
      Then Alice has 7 cards in hand
      And Alice has 14 life
