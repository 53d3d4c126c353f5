Feature: Undying

  @cr:702.93a
  Rule: It returns once, with a +1/+1 counter

    Scenario: The second death is final
      Given Alice controls "Young Wolf"
      When Bob applies the effect "Destroy target creature." targeting "Young Wolf"
      And the stack resolves
      Then "Young Wolf" is on the battlefield
      And "Young Wolf" is 2/2
      When Bob applies the effect "Destroy target creature." targeting "Young Wolf"
      And the stack resolves
      Then "Young Wolf" is in Alice's graveyard

    Scenario: It does not return if it has left the graveyard
      Given Alice controls "Young Wolf"
      When Bob applies the effect "Destroy target creature." targeting "Young Wolf"
      And Bob applies the effect "Exile target card from a graveyard." targeting "Young Wolf"
      And the stack resolves
      Then "Young Wolf" is in exile
      And "Young Wolf" has triggered 1 time
