Feature: Desecrated Tomb

  Background:
    Given Alice controls "Desecrated Tomb"
    And Alice has "Grizzly Bears" and "Hill Giant" in graveyard
    And Alice has unlimited mana

  @ruling:desecrated-tomb:6e79edfa
  Rule: Cards that leave the graveyard together make one Bat between them

    Scenario: Exiling the whole graveyard makes one Bat
      Given Bob controls "Tormod's Crypt"
      When Bob activates and resolves "Tormod's Crypt" targeting Alice
      Then Alice controls 1 Bat token

    Scenario: Returning the cards one at a time makes two Bats
      Given Alice has 2 "Raise Dead" in hand
      When Alice casts and resolves "Raise Dead" targeting "Grizzly Bears"
      And Alice casts and resolves "Raise Dead" targeting "Hill Giant"
      Then Alice controls 2 Bat tokens
