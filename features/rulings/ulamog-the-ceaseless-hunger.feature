Feature: Ulamog, the Ceaseless Hunger

  @ruling:ulamog-the-ceaseless-hunger:14a6c26d @cr:113.7a
  Rule: The cast trigger survives a counterspell

    Scenario: Two permanents are exiled anyway
      Given Bob controls "Grizzly Bears" and "Forest"
      And Alice has "Ulamog, the Ceaseless Hunger" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Ulamog, the Ceaseless Hunger"
      And Bob casts and resolves "Counterspell" targeting "Ulamog, the Ceaseless Hunger"
      Then "Grizzly Bears" is in exile
      And "Forest" is in exile
      And "Ulamog, the Ceaseless Hunger" is in Alice's graveyard

  @ruling:ulamog-the-ceaseless-hunger:dd4f2043 @cr:406.3
  Rule: The cards are exiled face up

    Scenario: The top card is visible in exile
      Given Alice controls "Ulamog, the Ceaseless Hunger"
      And the top of Bob's library is "Grizzly Bears"
      When Alice attacks Bob with "Ulamog, the Ceaseless Hunger"
      And the stack resolves
      Then "Grizzly Bears" is in exile
      And "Grizzly Bears" is not face down

  @ruling:ulamog-the-ceaseless-hunger:2f006900 @cr:704.5b
  Rule: A short library is emptied, and the loss waits for a draw

    Scenario: Bob survives until his draw step
      Given Alice controls "Ulamog, the Ceaseless Hunger"
      And Bob's library is 5 "Forest"
      When Alice attacks Bob with "Ulamog, the Ceaseless Hunger"
      And the stack resolves
      Then Bob has no cards in library
      And the game is not over
      When the game moves to Bob's draw step
      Then Bob has lost the game
