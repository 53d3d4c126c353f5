Feature: Takenuma, Abandoned Mire

  @ruling:takenuma-abandoned-mire:fc40c0c4 @cr:608.2d
  Rule: A card just milled may be the one returned

    Scenario: The milled Giant is picked over the Bears
      Given Alice has "Takenuma, Abandoned Mire" in hand
      And Alice has "Grizzly Bears" in graveyard
      And the top of Alice's library is "Hill Giant"
      And Alice has unlimited mana
      When Alice activates and resolves "Takenuma, Abandoned Mire"
      And Alice chooses "Hill Giant"
      Then "Hill Giant" is in Alice's hand
      And "Grizzly Bears" is in Alice's graveyard
