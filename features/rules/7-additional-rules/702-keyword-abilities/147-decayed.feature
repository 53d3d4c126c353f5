Feature: Decayed

  @cr:702.147a
  Rule: It can't block, and is sacrificed after it attacks

    Scenario: It deals its damage and goes at end of combat
      Given Alice controls "Grizzly Bears"
      When Alice applies the effect "Target creature gains decayed." targeting "Grizzly Bears"
      And Alice attacks Bob with "Grizzly Bears"
      And combat ends
      Then Bob has 18 life
      And "Grizzly Bears" was sacrificed

    Scenario: It can't block
      Given Alice controls "Hill Giant"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Target creature gains decayed." targeting "Grizzly Bears"
      And Alice attacks Bob with "Hill Giant"
      Then Bob cannot block "Hill Giant" with "Grizzly Bears"
