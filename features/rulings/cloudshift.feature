Feature: Cloudshift

  @ruling:cloudshift:3e9fc271 @cr:400.7 @cr:704.5m
  Rule: The permanent comes back new

    Scenario: It sheds its counter, Aura and Equipment
      Given Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      And Alice has "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Cloudshift" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 2/2
      And Alice has "Holy Strength" in graveyard
      And "Bonesplitter" is not attached

  @ruling:cloudshift:bcb3ff9d @cr:400.7 @cr:608.2b
  Rule: It dodges targeted spells but not sweepers

    Scenario: Murder misses
      Given Alice controls "Grizzly Bears"
      And Bob has "Murder" in hand
      And Alice has "Cloudshift" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Murder" targeting "Grizzly Bears"
      And Alice casts and resolves "Cloudshift" targeting "Grizzly Bears"
      Then "Grizzly Bears" is on the battlefield
      And Bob has "Murder" in graveyard

    Scenario: Wrath of God does not
      Given it is Bob's turn
      And Alice controls "Grizzly Bears"
      And Bob has "Wrath of God" in hand
      And Alice has "Cloudshift" in hand
      And Bob has unlimited mana
      And Alice has unlimited mana
      When Bob casts "Wrath of God"
      And Alice casts and resolves "Cloudshift" targeting "Grizzly Bears"
      Then "Grizzly Bears" was exiled
      And Alice has "Grizzly Bears" in graveyard

  @ruling:cloudshift:284d391e @cr:110.2a
  Rule: A borrowed creature returns as yours to keep

    Scenario: The threatened Bears stay next turn
      Given Bob controls "Grizzly Bears"
      And Alice has "Act of Treason" and "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Act of Treason" targeting "Grizzly Bears"
      And Alice casts and resolves "Cloudshift" targeting "Grizzly Bears"
      And the turn ends
      Then Alice controls "Grizzly Bears"
