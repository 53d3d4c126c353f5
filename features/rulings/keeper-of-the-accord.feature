Feature: Keeper of the Accord

  @ruling:keeper-of-the-accord:deef3d1e @cr:603.4
  Rule: The opponent must be ahead on both checks

    Scenario: Killing one of Bob's creatures in response stops the Soldier
      Given it is Bob's turn
      And Alice controls "Keeper of the Accord"
      And Bob controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Shock" in hand
      And Alice has unlimited mana
      When the game moves to the end step
      And Alice casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Keeper of the Accord" has triggered 1 time
      And Alice controls no tokens

  @ruling:keeper-of-the-accord:5cdb23e2 @cr:603.3b
  Rule: Its two triggers can be stacked either way

    Scenario: Either the Soldier or the Plains may come first
      Given it is Bob's turn
      And Alice controls "Keeper of the Accord"
      And the top of Alice's library is "Plains"
      And Bob controls "Grizzly Bears", "Hill Giant" and "Forest"
      When the game moves to the end step
      Then the stack has 2 objects
      When the top of the stack resolves
      Then it is possible that Alice controls 1 Soldier token
      And it is possible that Alice controls "Plains"
