Feature: Treasure Nabber

  @ruling:treasure-nabber:08dc0a31 @cr:106.12
  Rule: Only a tap-for-mana ability counts

    Scenario: Sol Ring is taken and a tapped pinger is not
      Given Bob controls "Treasure Nabber"
      And Alice controls "Sol Ring" and "Rod of Ruin"
      And Alice has unlimited mana
      When Alice activates and resolves "Rod of Ruin" targeting Bob
      And Alice taps "Sol Ring" for mana
      And the stack resolves
      Then "Sol Ring" is controlled by Bob
      And "Rod of Ruin" is controlled by Alice

  @ruling:treasure-nabber:30e6b445 @cr:400.7
  Rule: An artifact that has left is not taken

    Scenario: Sol Ring is destroyed in response and stays in the graveyard
      Given Bob controls "Treasure Nabber"
      And Alice controls "Sol Ring"
      When Alice taps "Sol Ring" for mana
      And Alice applies the effect "Destroy target permanent." targeting "Sol Ring"
      And the stack resolves
      Then "Sol Ring" is in Alice's graveyard
      And Bob controls no artifacts
      And "Treasure Nabber" has triggered 1 time

  @ruling:treasure-nabber:719115cc @cr:110.5
  Rule: It arrives tapped

    Scenario: Bob gets a tapped Sol Ring
      Given Bob controls "Treasure Nabber"
      And Alice controls "Sol Ring"
      When Alice taps "Sol Ring" for mana
      And the stack resolves
      Then "Sol Ring" is controlled by Bob and tapped

  @ruling:treasure-nabber:d72ac035 @cr:611.2a
  Rule: Taken on its new owner's turn, it is kept through the next one

    Scenario: Alice holds it for a full round
      Given Alice controls "Treasure Nabber"
      And Bob controls "Sol Ring"
      When Bob taps "Sol Ring" for mana
      And the stack resolves
      And the game moves to Alice's next main phase
      Then "Sol Ring" is controlled by Alice
      When the turn ends
      Then "Sol Ring" is controlled by Bob

  @ruling:treasure-nabber:1029b633 @cr:611.2a
  Rule: Two Nabbers do not keep it longer

    Scenario: It goes home after one turn
      Given Bob controls 2 "Treasure Nabber"
      And Alice controls "Sol Ring"
      When Alice taps "Sol Ring" for mana
      And the stack resolves
      Then "Sol Ring" is controlled by Bob
      When the game moves to Alice's next upkeep
      Then "Sol Ring" is controlled by Alice

  @ruling:treasure-nabber:100bcddc @cr:800.4a
  Rule: It goes home if the thief leaves the game

    Scenario: Bob concedes
      Given the players are Alice, Bob and Carol
      And Bob controls "Treasure Nabber"
      And Alice controls "Sol Ring"
      When Alice taps "Sol Ring" for mana
      And the stack resolves
      Then "Sol Ring" is controlled by Bob
      When Bob concedes
      Then "Sol Ring" is controlled by Alice
