Feature: Leveler cards

  @cr:711.2 @cr:711.2a @cr:711.5
  Rule: A level band applies from its first number, and below it the top box does

    Scenario: The Student changes at the second counter
      Given Alice controls "Student of Warfare"
      And Alice has unlimited mana
      When Alice activates and resolves "Student of Warfare"
      Then "Student of Warfare" is 1/1
      And "Student of Warfare" does not have first strike
      When Alice activates and resolves "Student of Warfare"
      Then "Student of Warfare" is 3/3
      And "Student of Warfare" has first strike

  @cr:711.2b
  Rule: The last band replaces the one before it

    Scenario: The seventh counter swaps first strike for double strike
      Given Alice controls "Student of Warfare" with 6 level counters
      And Alice has unlimited mana
      When Alice activates and resolves "Student of Warfare"
      Then "Student of Warfare" is 4/4
      And "Student of Warfare" has double strike
      And "Student of Warfare" does not have first strike

  @cr:711.4
  Rule: Level up works at every level

    Scenario: A Student at seven goes to eight
      Given Alice controls "Student of Warfare" with 7 level counters
      And Alice has unlimited mana
      When Alice activates and resolves "Student of Warfare"
      Then "Student of Warfare" has 8 level counters

  @cr:711.6
  Rule: Off the battlefield a leveler has its top box

    Scenario: A dead master is a 1/1 card
      Given Alice controls "Student of Warfare" with 7 level counters
      When Bob applies the effect "Destroy target creature." targeting "Student of Warfare"
      Then "Student of Warfare" is 1/1 and in Alice's graveyard

  @cr:711.7
  Rule: A Class level is not a level counter

    Scenario: A level 2 Class has no counters
      Given Alice controls "Wizard Class"
      And Alice has unlimited mana
      When Alice activates and resolves the "{2}{U}" ability of "Wizard Class"
      Then "Wizard Class" is level 2
      And "Wizard Class" has no counters
