Feature: End step

  @cr:513.1
  Rule: The active player gets priority first in the end step

    Scenario: Ball Lightning's trigger waits while Alice may act
      Given Alice controls "Ball Lightning"
      When the game moves to the end step
      Then Alice has priority
      And the stack has 1 object
      And "Ball Lightning" is on the battlefield

  @cr:513.2
  Rule: The end step does not back up for latecomers

    Scenario: Ball Lightning arriving in the end step lasts until the next one
      When the game moves to the end step
      And "Ball Lightning" enters under Alice's control
      And the game moves to Bob's first main phase
      Then "Ball Lightning" is on the battlefield
      When the game moves to the end step
      And the stack resolves
      Then "Ball Lightning" is in Alice's graveyard

    Scenario: A delayed trigger made in the end step waits too, but the turn's effects end
      Given Alice controls "Sneak Attack" and "Hill Giant"
      And Alice has "Grizzly Bears" in hand
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When the game moves to the end step
      And Alice activates and resolves "Sneak Attack"
      And Alice chooses "Grizzly Bears"
      And Alice casts and resolves "Giant Growth" targeting "Hill Giant"
      And the turn ends
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is 3/3
      When the game moves to the end step
      And the stack resolves
      Then "Grizzly Bears" is in Alice's graveyard
