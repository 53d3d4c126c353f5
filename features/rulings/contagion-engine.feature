Feature: Contagion Engine

  @ruling:contagion-engine:c716c945 @cr:701.34a
  Rule: You may choose yourself

    Scenario: Alice gains two energy
      Given Alice controls "Contagion Engine"
      And Alice has 1 energy counter
      And Alice has unlimited mana
      When Alice activates and resolves "Contagion Engine"
      And Alice chooses Alice
      And Alice chooses Alice
      Then Alice has 3 energy counters

  @ruling:contagion-engine:6789b38a @cr:701.34a
  Rule: Opposing permanents may be chosen

    Scenario: Bob's Giant dies
      Given Alice controls "Contagion Engine"
      And Bob controls "Hill Giant" with 1 -1/-1 counter
      And Alice has unlimited mana
      When Alice activates and resolves "Contagion Engine"
      And Alice chooses "Hill Giant"
      And Alice chooses "Hill Giant"
      Then Bob has "Hill Giant" in graveyard

  @ruling:contagion-engine:191e66d0 @cr:701.34a
  Rule: The two proliferations choose separately

    Scenario: Each creature is picked once
      Given Alice controls "Contagion Engine"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Hill Giant" with 1 +1/+1 counter
      And Alice has unlimited mana
      When Alice activates and resolves "Contagion Engine"
      And Alice chooses "Grizzly Bears"
      And Alice chooses "Hill Giant"
      Then "Grizzly Bears" has 2 +1/+1 counters
      And "Hill Giant" has 2 +1/+1 counters

  @ruling:contagion-engine:feba0b60 @cr:608.2c
  Rule: Both happen in one resolution

    Scenario: Two counters are added before anyone has priority
      Given Alice controls "Contagion Engine"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has unlimited mana
      When Alice activates "Contagion Engine"
      And the top of the stack resolves
      And Alice chooses "Grizzly Bears"
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" has 3 +1/+1 counters
      And the stack is empty
