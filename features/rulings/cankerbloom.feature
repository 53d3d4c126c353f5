Feature: Cankerbloom

  @ruling:cankerbloom:4ce89915 @cr:701.34a
  Rule: A chosen permanent gets one of every kind

    Scenario: Both kinds of counter go up
      Given Alice controls "Cankerbloom"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And "Grizzly Bears" has 1 charge counter
      And Alice has unlimited mana
      When Alice activates and resolves "Cankerbloom" choosing mode 3
      And Alice chooses "Grizzly Bears"
      Then "Grizzly Bears" has 2 +1/+1 counters and 2 charge counters

  @ruling:cankerbloom:8f2c11ce @cr:701.34a
  Rule: Opponents can be chosen

    Scenario: Bob gets another poison counter
      Given Alice controls "Cankerbloom"
      And Bob has 1 poison counter
      And Alice has unlimited mana
      When Alice activates and resolves "Cankerbloom" choosing mode 3
      And Alice chooses Bob
      Then Bob has 2 poison counters

  @ruling:cankerbloom:ec6c71ae @cr:701.34a
  Rule: Proliferating onto nothing is still proliferating

    Scenario: Scheming Aspirant drains though Alice picks nothing
      Given Alice controls "Cankerbloom" and "Scheming Aspirant"
      And Bob controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice has unlimited mana
      When Alice activates and resolves "Cankerbloom" choosing mode 3
      And Alice chooses nothing
      Then Bob has 18 life
      And "Grizzly Bears" has 1 +1/+1 counter

  @ruling:cankerbloom:7f93e717 @cr:704.5q
  Rule: Opposite counters cancel in pairs

    Scenario: Three and one leave two, so only those proliferate
      Given Alice controls "Cankerbloom"
      And Alice controls "Hill Giant" with 3 +1/+1 counters
      And Alice has unlimited mana
      When Alice applies the effect "Put a -1/-1 counter on target creature." targeting "Hill Giant"
      Then "Hill Giant" has 2 +1/+1 counters and no -1/-1 counters
      When Alice activates and resolves "Cankerbloom" choosing mode 3
      And Alice chooses "Hill Giant"
      Then "Hill Giant" has 3 +1/+1 counters and no -1/-1 counters
