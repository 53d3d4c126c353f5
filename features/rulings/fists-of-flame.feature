Feature: Fists of Flame

  @ruling:fists-of-flame:f840d8f1 @cr:121.5
  Rule: Cards put into the hand without being drawn do not count

    Scenario: Anticipate adds nothing
      Given Alice controls "Grizzly Bears"
      And Alice has "Fists of Flame" and "Anticipate" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Anticipate"
      And Alice casts and resolves "Fists of Flame" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 3/2
      And Alice has 2 cards in hand

    Scenario: Divination adds two
      Given Alice controls "Grizzly Bears"
      And Alice has "Fists of Flame" and "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Divination"
      And Alice casts and resolves "Fists of Flame" targeting "Grizzly Bears"
      Then "Grizzly Bears" is 5/2
