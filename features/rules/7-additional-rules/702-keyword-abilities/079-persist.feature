Feature: Persist

  @cr:702.79a
  Rule: It returns once, with a -1/-1 counter

    Scenario: The second death is final
      Given Alice controls "Safehold Elite"
      When Bob applies the effect "Destroy target creature." targeting "Safehold Elite"
      And the stack resolves
      Then "Safehold Elite" is on the battlefield
      And "Safehold Elite" is 1/1
      When Bob applies the effect "Destroy target creature." targeting "Safehold Elite"
      And the stack resolves
      Then "Safehold Elite" is in Alice's graveyard

    Scenario: It returns to its owner
      Given Bob controls "Safehold Elite" owned by Alice
      When Bob applies the effect "Destroy target creature." targeting "Safehold Elite"
      And the stack resolves
      Then "Safehold Elite" is on the battlefield
      And "Safehold Elite" is controlled by Alice
