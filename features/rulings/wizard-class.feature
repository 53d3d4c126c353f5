Feature: Wizard Class

  @ruling:wizard-class:17e17b47 @cr:716.2a
  Rule: Each level adds its ability

    Scenario: Draws give counters only at level three
      Given Alice controls "Wizard Class" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves the "{2}{U}" ability of "Wizard Class"
      Then Alice has 2 cards in hand
      And "Grizzly Bears" has no +1/+1 counters
      When Alice activates and resolves the "{4}{U}" ability of "Wizard Class"
      And Alice applies the effect "Draw a card."
      And the stack resolves
      Then "Grizzly Bears" has 1 +1/+1 counter

  @ruling:wizard-class:7e123d4b @cr:716.2a
  Rule: Earlier abilities stay

    Scenario: At level two there is still no hand limit
      Given Alice controls "Wizard Class"
      And Alice has 7 cards in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "{2}{U}" ability of "Wizard Class"
      And the turn ends
      Then Alice has 9 cards in hand

  @ruling:wizard-class:bcb4e105 @cr:716.2a
  Rule: Leveling uses the stack

    Scenario: Stifle keeps it at level one
      Given Alice controls "Wizard Class"
      And Bob has "Stifle" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice activates the "{2}{U}" ability of "Wizard Class"
      And Bob casts and resolves "Stifle" targeting the activated ability of "Wizard Class"
      Then "Wizard Class" is level 1
      And Alice has no cards in hand
      And "Stifle" is in Bob's graveyard

  @ruling:wizard-class:50663d56 @cr:716.2a
  Rule: Levels are gained in order, once each

    Scenario: Only the next level is on offer
      Given Alice controls "Wizard Class"
      And Alice has unlimited mana
      Then Alice cannot activate the "{4}{U}" ability of "Wizard Class"
      When Alice activates and resolves the "{2}{U}" ability of "Wizard Class"
      Then Alice cannot activate the "{2}{U}" ability of "Wizard Class"
      And Alice can activate the "{4}{U}" ability of "Wizard Class"

  @ruling:wizard-class:c8fd7e5c @cr:716.2b
  Rule: Each Class has its own level

    Scenario: One of two advances
      Given Alice controls 2 "Wizard Class"
      And Alice has unlimited mana
      When Alice activates and resolves the "{2}{U}" ability of the first "Wizard Class"
      Then the first "Wizard Class" is level 2
      And the second "Wizard Class" is level 1

  @ruling:wizard-class:d8ec1538 @cr:716.2a
  Rule: Several of one Class add up

    Scenario: Two at level 3 give two counters for a draw
      Given Alice controls "Wizard Class" called "old"
      And Alice controls "Wizard Class" called "new"
      And Alice controls "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves the "{2}{U}" ability of "old"
      And Alice activates and resolves the "{2}{U}" ability of "new"
      And Alice activates and resolves the "{4}{U}" ability of "old"
      And Alice activates and resolves the "{4}{U}" ability of "new"
      And Alice applies the effect "Draw a card."
      And the stack resolves
      Then "Grizzly Bears" has 2 +1/+1 counters

  @ruling:wizard-class:c32983c4 @cr:716.2a
  Rule: A Class has two level abilities and three class abilities

    Scenario: Both level abilities are activated, and all three class abilities work at level 3
      Given Alice controls "Wizard Class" and "Grizzly Bears"
      And Alice has 7 cards in hand
      And Alice has unlimited mana
      Then "Wizard Class" has 2 activated abilities
      When Alice activates and resolves the "{2}{U}" ability of "Wizard Class"
      And Alice activates and resolves the "{4}{U}" ability of "Wizard Class"
      And Alice applies the effect "Draw a card."
      And the turn ends
      Then "Wizard Class" is level 3
      And "Grizzly Bears" has 1 +1/+1 counter
      And Alice has 10 cards in hand
