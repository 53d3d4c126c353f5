Feature: Ephemerate

  @ruling:ephemerate:35ebaeb9 @cr:400.7 @cr:704.5m
  Rule: The creature comes back new

    Scenario: It sheds its counter, Aura and Equipment
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "Ephemerate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ephemerate" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 2/2
      And Alice has "Holy Strength" in graveyard
      And "Bonesplitter" is not attached

  @ruling:ephemerate:e7443efc @cr:111.8
  Rule: A token does not return

    Scenario: The Soldier is gone for good
      Given Alice controls 1 1/1 white Soldier creature token
      And Alice has "Ephemerate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ephemerate" targeting the "Soldier" token
      Then Alice controls no creatures

  @ruling:ephemerate:1d406c2b @cr:702.88a
  Rule: The rebound cast is optional and happens once

    Scenario: Declined, the card stays in exile
      Given Alice controls "Grizzly Bears"
      And Alice has "Ephemerate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ephemerate" targeting "Grizzly Bears"
      And the game moves to Alice's next upkeep
      And the stack resolves
      And Alice declines
      Then "Ephemerate" is in exile
      And Alice cannot cast "Ephemerate"

    Scenario: Taken, it ends in the graveyard
      Given Alice controls "Grizzly Bears"
      And Alice has "Ephemerate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ephemerate" targeting "Grizzly Bears"
      And the game moves to Alice's next upkeep
      And the top of the stack resolves
      And Alice casts "Ephemerate" targeting "Grizzly Bears"
      And the stack resolves
      Then Alice has "Ephemerate" in graveyard

  @ruling:ephemerate:f63782ee @cr:702.88a @cr:608.2b
  Rule: A spell that does not resolve does not rebound

    Scenario: Its target dies in response
      Given Alice controls "Grizzly Bears"
      And Alice has "Ephemerate" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Ephemerate" targeting "Grizzly Bears"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then Alice has "Ephemerate" in graveyard
