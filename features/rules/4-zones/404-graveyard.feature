Feature: Graveyard

  @cr:404.1
  Rule: Countered, discarded, destroyed, sacrificed and finished cards go to the graveyard

    Scenario: Each route ends there
      Given Alice controls "Mogg Fanatic"
      And Bob controls "Llanowar Elves"
      And Bob has "Forest" in hand
      And Alice has "Grizzly Bears" and "Mind Rot" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates and resolves "Mogg Fanatic" targeting "Llanowar Elves"
      And Alice casts "Grizzly Bears"
      And Bob casts and resolves "Counterspell" targeting "Grizzly Bears"
      And Alice casts and resolves "Mind Rot" targeting Bob
      Then Alice has "Mogg Fanatic", "Grizzly Bears" and "Mind Rot" in graveyard
      And Bob has "Llanowar Elves", "Counterspell" and "Forest" in graveyard

  @cr:404.2
  Rule: A graveyard keeps its order

    Scenario: The latest creature to die is the one on top
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Murder", "Lightning Bolt" and "Shallow Grave" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Murder" targeting "Hill Giant"
      And Alice casts and resolves "Lightning Bolt" targeting "Grizzly Bears"
      And Alice casts and resolves "Shallow Grave"
      Then "Grizzly Bears" is on the battlefield
      And "Hill Giant" is in Alice's graveyard

  @cr:404.3
  Rule: The owner orders cards that arrive together

    Scenario: After a sweeper either creature may be on top
      Given Alice controls "Grizzly Bears" and "Hill Giant"
      And Alice has "Wrath of God" and "Shallow Grave" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Wrath of God"
      And Alice casts and resolves "Shallow Grave"
      Then Alice controls 1 creature
      And it is possible that "Grizzly Bears" is on the battlefield
      And it is possible that "Hill Giant" is on the battlefield
