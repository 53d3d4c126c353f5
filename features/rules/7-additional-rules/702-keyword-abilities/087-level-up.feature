Feature: Level up

  @cr:702.87a @cr:702.87b
  Rule: Level up adds a level counter, at sorcery speed

    Scenario: The Escort reaches level 1
      Given Alice controls "Caravan Escort"
      And Alice has unlimited mana
      When Alice activates "Caravan Escort"
      Then Alice cannot activate "Caravan Escort"
      When the stack resolves
      Then "Caravan Escort" has 1 level counter
      And "Caravan Escort" is 2/2

  @cr:702.87c
  Rule: Level counters are not class levels

    Scenario: A Class with a level counter stays at level 1
      Given Alice controls "Wizard Class"
      When Alice applies the effect "Put two level counters on target enchantment." targeting "Wizard Class"
      Then "Wizard Class" is level 1
      And "Wizard Class" has 2 level counters
