Feature: Escalate

  @cr:702.120a
  Rule: Each mode beyond the first costs extra

    Scenario: Both modes cost two more
      Given Alice has "Borrowed Malevolence" in hand
      And Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice's mana pool is {B}{B}{B}
      Then "Borrowed Malevolence" would cost {B} choosing mode 1
      When Alice casts and resolves "Borrowed Malevolence" choosing modes 1 and 2 targeting "Grizzly Bears" and "Hill Giant"
      Then "Grizzly Bears" is 3/3
      And "Hill Giant" is 2/2
      And Alice's mana pool is empty
