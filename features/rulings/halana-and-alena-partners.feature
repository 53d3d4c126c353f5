Feature: Halana and Alena, Partners

  @ruling:halana-and-alena-partners:f961f623 @cr:107.1b
  Rule: Negative power gives no counters and takes none away

    Scenario: At power -2 it gives only haste
      Given Alice controls "Halana and Alena, Partners"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      When the game moves to the beginning of combat step
      And Bob applies the effect "Target creature gets -4/-0 until end of turn." targeting "Halana and Alena, Partners"
      And the stack resolves
      Then "Grizzly Bears" is 3/3
      And "Grizzly Bears" has haste, 1 +1/+1 counter and no -1/-1 counters
