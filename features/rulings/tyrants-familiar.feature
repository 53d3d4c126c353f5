Feature: Tyrant's Familiar

  @ruling:tyrants-familiar:27731964 @cr:113.7a
  Rule: A trigger that lieutenant granted resolves though the commander is gone

    Scenario: The Wurm still takes seven
      Given it is a Commander game
      And Alice controls "Isamaru, Hound of Konda" and "Tyrant's Familiar"
      And "Isamaru, Hound of Konda" is Alice's commander
      And Bob controls "Craw Wurm"
      When Alice attacks Bob with "Tyrant's Familiar"
      And Bob applies the effect "Gain control of target creature." targeting "Isamaru"
      And the stack resolves
      Then "Tyrant's Familiar" is 5/5
      And "Craw Wurm" died
