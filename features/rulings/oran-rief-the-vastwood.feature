Feature: Oran-Rief, the Vastwood

  @ruling:oran-rief-the-vastwood:14a4d594 @cr:608.2h
  Rule: Color is read on resolution

    Scenario: A Giant turned green gets a counter
      Given Alice controls "Oran-Rief, the Vastwood"
      When "Hill Giant" enters under Alice's control
      And Alice applies the effect "Target creature becomes green until end of turn." targeting "Hill Giant"
      And Alice activates and resolves "Oran-Rief, the Vastwood"
      Then "Hill Giant" has 1 +1/+1 counter

  @ruling:oran-rief-the-vastwood:0fb70c72
  Rule: Opponents' new green creatures get one too

    Scenario: Bob's Bears grow and older Elves do not
      Given Alice controls "Oran-Rief, the Vastwood" and "Llanowar Elves"
      When "Grizzly Bears" enters under Bob's control
      And Alice activates and resolves "Oran-Rief, the Vastwood"
      Then "Grizzly Bears" has 1 +1/+1 counter
      And "Llanowar Elves" has no +1/+1 counters
