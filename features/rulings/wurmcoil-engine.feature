Feature: Wurmcoil Engine

  @ruling:wurmcoil-engine:c36c3bf0 @cr:603.2c
  Rule: Both Wurms enter in one event

    Scenario: A one-or-more trigger fires once
      Given Alice controls "Wurmcoil Engine" and "Woodland Champion"
      When Alice applies the effect "Destroy target creature." targeting "Wurmcoil Engine"
      And the stack resolves
      Then "Woodland Champion" has triggered 1 time
      And "Woodland Champion" has 2 +1/+1 counters
