Feature: Training

  @cr:702.149a
  Rule: It grows when it attacks with a stronger creature

    Scenario: Two stronger attackers give one counter
      Given Alice controls "Gryff Rider", "Hill Giant" and "Craw Wurm"
      When Alice attacks Bob with "Gryff Rider", "Hill Giant" and "Craw Wurm"
      And the stack resolves
      Then "Gryff Rider" has 1 +1/+1 counter

    Scenario: An equal one gives none
      Given Alice controls "Gryff Rider" and "Grizzly Bears"
      When Alice attacks Bob with "Gryff Rider" and "Grizzly Bears"
      And the stack resolves
      Then "Gryff Rider" has no counters and training

  @cr:702.149b
  Rule: Each training triggers

    Scenario: Two instances give two counters
      Given Alice controls "Gryff Rider" and "Hill Giant"
      When Alice applies the effect "Target creature gains training until end of turn." targeting "Gryff Rider"
      And Alice attacks Bob with "Gryff Rider" and "Hill Giant"
      And the stack resolves
      Then "Gryff Rider" has 2 +1/+1 counter
