Feature: Grasp of Fate

  @ruling:grasp-of-fate:41606dbf @cr:610.3b
  Rule: If it is gone first, nothing is exiled

    Scenario: Disenchant in response
      Given Bob controls "Grizzly Bears"
      And Alice has "Grasp of Fate" in hand
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grasp of Fate"
      And the top of the stack resolves
      And Alice targets "Grizzly Bears"
      And Bob casts and resolves "Disenchant" targeting "Grasp of Fate"
      Then "Grizzly Bears" was not exiled
      And Alice has "Grasp of Fate" in graveyard

  @ruling:grasp-of-fate:3a03ef74 @cr:400.7 @cr:704.5m
  Rule: Attachments and counters are lost

    Scenario: The Bears return bare
      Given Bob controls "Grizzly Bears" with 1 +1/+1 counter
      And Bob controls "Holy Strength" attached to "Grizzly Bears"
      And Alice has "Grasp of Fate" in hand
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Grasp of Fate"
      And Alice targets "Grizzly Bears"
      And Bob casts and resolves "Disenchant" targeting "Grasp of Fate"
      Then "Grizzly Bears" is 2/2
      And Bob has "Holy Strength" in graveyard

  @ruling:grasp-of-fate:5a81a41e @cr:111.8
  Rule: A token does not return

    Scenario: The Soldier is gone for good
      Given Bob controls 1 1/1 white Soldier creature token
      And Alice has "Grasp of Fate" in hand
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Grasp of Fate"
      And Alice targets the "Soldier" token
      And Bob casts and resolves "Disenchant" targeting "Grasp of Fate"
      Then Bob controls no creatures

  @ruling:grasp-of-fate:b9ce05a2 @cr:610.3
  Rule: The return is immediate

    Scenario: The Bears are back with nothing on the stack
      Given Bob controls "Grizzly Bears"
      And Alice has "Grasp of Fate" in hand
      And Bob has "Disenchant" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "Grasp of Fate"
      And Alice targets "Grizzly Bears"
      And Bob casts "Disenchant" targeting "Grasp of Fate"
      And the top of the stack resolves
      Then "Grizzly Bears" was exiled
      And "Grizzly Bears" is on the battlefield
      And the stack is empty

  @ruling:grasp-of-fate:52d2411d @cr:800.4a @cr:610.3
  Rule: The cards return if its owner leaves the game

    Scenario: Alice concedes and the Bears come back
      Given the players are Alice, Bob and Carol
      And Bob controls "Grizzly Bears"
      And Alice has "Grasp of Fate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Grasp of Fate"
      And Alice targets "Grizzly Bears"
      And Alice concedes
      Then "Grizzly Bears" was exiled
      And "Grizzly Bears" is on the battlefield
