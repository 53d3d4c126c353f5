Feature: Class cards

  @cr:716.2 @cr:716.2a @cr:716.2d
  Rule: Levels are gained in order from one, at sorcery speed, and unlock their abilities

    Scenario: Wizard Class must pass through level two
      Given Alice controls "Wizard Class"
      And Alice has unlimited mana
      Then Alice cannot activate the "{4}{U}" ability of "Wizard Class"
      When Alice activates and resolves the "{2}{U}" ability of "Wizard Class"
      Then "Wizard Class" is level 2
      And Alice has 2 cards in hand
      And Alice cannot activate the "{2}{U}" ability of "Wizard Class"
      And Alice can activate the "{4}{U}" ability of "Wizard Class"

    Scenario: The third level's ability starts at level three
      Given Alice controls "Wizard Class" and "Grizzly Bears"
      And Alice has unlimited mana
      When Alice activates and resolves the "{2}{U}" ability of "Wizard Class"
      Then "Grizzly Bears" has no counters
      When Alice activates and resolves the "{4}{U}" ability of "Wizard Class"
      And Alice applies the effect "Draw a card."
      And the stack resolves
      Then "Grizzly Bears" has 1 +1/+1 counter

    Scenario: No level is gained in combat
      Given Alice controls "Wizard Class"
      And Alice has unlimited mana
      When the game moves to the beginning of combat step
      Then Alice cannot activate the "{2}{U}" ability of "Wizard Class"

  @cr:716.2b
  Rule: A level is not copied

    Scenario: A token of a level 2 Class is level 1
      Given Alice controls "Wizard Class"
      And Alice has unlimited mana
      When Alice activates and resolves the "{2}{U}" ability of "Wizard Class"
      And Alice applies the effect "Create a token that's a copy of target enchantment." targeting "Wizard Class"
      Then the "Wizard Class" token is level 1
      And "Wizard Class" is level 2

  @cr:716.2c
  Rule: Gaining a Class level means using a level bar

    @pending
    Scenario: Sorcerer Class mana pays for a level and not for a creature
      Given Alice controls "Sorcerer Class", "Wizard Class", "Memnite" and 2 "Ornithopter"
      And Alice's mana pool is {U}{R}
      And Alice has "Goblin Piker" in hand
      When Alice activates and resolves the "{U}{R}" ability of "Sorcerer Class"
      And Alice taps "Memnite" for {R}
      And Alice taps "Ornithopter" for {U}
      And Alice taps "Ornithopter" for {U}
      Then Alice cannot cast "Goblin Piker" for lack of mana
      And Alice can activate the "{2}{U}" ability of "Wizard Class"

  @cr:716.3
  Rule: The top ability works at every level

    Scenario: Ranger Class makes its Wolf at level one
      Given Alice has "Ranger Class" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ranger Class"
      Then Alice controls 1 Wolf token

    Scenario: A level 2 Wizard Class still lifts the hand limit
      Given Alice controls "Wizard Class"
      And Alice has 7 cards in hand
      And Alice has unlimited mana
      When Alice activates and resolves the "{2}{U}" ability of "Wizard Class"
      And the turn ends
      Then Alice has 9 cards in hand

  @cr:716.4
  Rule: Level counters do nothing for a Class

    Scenario: Two counters leave Wizard Class at level one
      Given Alice controls "Wizard Class"
      When Alice applies the effect "Put two level counters on target enchantment." targeting "Wizard Class"
      Then "Wizard Class" has 2 level counters
      And "Wizard Class" is level 1
