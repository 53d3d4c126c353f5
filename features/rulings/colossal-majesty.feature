Feature: Colossal Majesty

  @ruling:colossal-majesty:cb0d030c @cr:603.4
  Rule: The big creature must be there as upkeep begins

    Scenario: Pumping the Bears in upkeep is too late
      Given it is Bob's end step
      And Alice controls "Colossal Majesty" and "Grizzly Bears"
      And Alice has "Giant Growth" in hand
      And Alice has unlimited mana
      When the game moves to Alice's upkeep
      And Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      Then "Colossal Majesty" has not triggered
      And "Grizzly Bears" is 5/5

    Scenario: A Wurm is in time
      Given it is Bob's end step
      And Alice controls "Colossal Majesty" and "Craw Wurm"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has 1 card in hand

  @ruling:colossal-majesty:466c681d @cr:603.4
  Rule: It is needed again on resolution

    Scenario: Killing the Wurm in response stops the draw
      Given it is Bob's end step
      And Alice controls "Colossal Majesty" and "Craw Wurm"
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      When the game moves to Alice's upkeep
      And Bob casts and resolves "Murder" targeting "Craw Wurm"
      Then "Colossal Majesty" has triggered 1 time
      And Alice has no cards in hand

  @ruling:colossal-majesty:75dabaed @cr:603.4
  Rule: A different creature may meet the second check

    Scenario: Pumped Bears stand in for the Wurm
      Given it is Bob's end step
      And Alice controls "Colossal Majesty", "Craw Wurm" and "Grizzly Bears"
      And Bob has "Murder" in hand
      And Alice has "Giant Growth" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When the game moves to Alice's upkeep
      And Bob casts "Murder" targeting "Craw Wurm"
      And Alice casts and resolves "Giant Growth" targeting "Grizzly Bears"
      Then Alice has "Craw Wurm" in graveyard
      And Alice has 1 card in hand

  @ruling:colossal-majesty:b98b1b8f
  Rule: Only one card is drawn

    Scenario: Two Wurms give one
      Given it is Bob's end step
      And Alice controls "Colossal Majesty" and 2 "Craw Wurm"
      When the game moves to Alice's upkeep
      And the stack resolves
      Then Alice has 1 card in hand
