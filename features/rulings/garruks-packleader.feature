Feature: Garruk's Packleader

  @ruling:garruks-packleader:97016b5c @cr:603.6a @cr:603.6b
  Rule: Power is read as the creature enters, with counters and static effects

    Scenario: Bears under Glorious Anthem draw a card
      Given Alice controls "Garruk's Packleader" and "Glorious Anthem"
      When "Grizzly Bears" enters under Alice's control
      And the stack resolves
      And Alice chooses yes
      Then Alice has 1 card in hand

    Scenario: An Endless One for three triggers it
      Given Alice controls "Garruk's Packleader"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=3
      Then "Garruk's Packleader" has triggered 1 time

    Scenario: Bears pumped afterwards do not
      Given Alice controls "Garruk's Packleader"
      And Alice has "Titanic Growth" in hand
      And Alice has unlimited mana
      When "Grizzly Bears" enters under Alice's control
      And Alice casts and resolves "Titanic Growth" targeting "Grizzly Bears"
      Then "Garruk's Packleader" has not triggered
