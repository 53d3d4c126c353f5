Feature: Guardian Project

  @ruling:guardian-project:d744f226 @cr:603.4
  Rule: The name is checked on entry and on resolution

    Scenario: A second Bears does not trigger it but a Giant does
      Given Alice controls "Guardian Project"
      And Alice has "Grizzly Bears" called "dead" in graveyard
      And Alice has "Grizzly Bears" called "new" in hand
      And Alice has "Hill Giant" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "new"
      Then "Guardian Project" has not triggered
      When Alice casts and resolves "Hill Giant"
      Then Alice has 1 card in hand

  @ruling:guardian-project:9543a458 @cr:603.4
  Rule: A creature killed in response matches its own card

    Scenario: The Bears die and no card is drawn
      Given Alice controls "Guardian Project"
      And Alice has "Grizzly Bears" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then "Guardian Project" has triggered 1 time
      And Alice has no cards in hand

  @ruling:guardian-project:e4730438 @cr:603.4 @cr:400.7
  Rule: A blinked creature spoils its first trigger and makes a second

    Scenario: Two triggers draw one card
      Given Alice controls "Guardian Project"
      And Alice has "Grizzly Bears" and "Cloudshift" in hand
      And Alice has unlimited mana
      When Alice casts "Grizzly Bears"
      And the top of the stack resolves
      And Alice casts and resolves "Cloudshift" targeting "Grizzly Bears"
      Then "Guardian Project" has triggered 2 times
      And Alice has 1 card in hand

  @ruling:guardian-project:9a290a39 @cr:708.2a @cr:201.2a
  Rule: Nameless creatures share no name

    Scenario: A second face-down creature draws
      Given Alice controls "Guardian Project" and "Grizzly Bears"
      And "Grizzly Bears" is face down
      And Alice has "Pine Walker" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Pine Walker" face down
      Then Alice has 1 card in hand
      And "Guardian Project" has triggered 1 time
