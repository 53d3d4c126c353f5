Feature: Afflict

  @cr:702.130a
  Rule: The defending player loses life when it is blocked

    Scenario: Two blockers cost Bob one life
      Given Alice controls "Khenra Eternal"
      And Bob controls 2 "Grizzly Bears"
      When Alice attacks Bob with "Khenra Eternal"
      And Bob blocks "Khenra Eternal" with 2 "Grizzly Bears"
      And the stack resolves
      Then Bob has 19 life

  @cr:702.130b
  Rule: Each afflict triggers

    Scenario: Two instances add up
      Given Alice controls "Khenra Eternal"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Target creature gains afflict 2 until end of turn." targeting "Khenra Eternal"
      And Alice attacks Bob with "Khenra Eternal"
      And Bob blocks "Khenra Eternal" with "Grizzly Bears"
      And the stack resolves
      Then Bob has 17 life
