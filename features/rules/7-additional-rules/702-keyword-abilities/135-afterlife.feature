Feature: Afterlife

  @cr:702.135a
  Rule: It leaves flying Spirits when it dies

    Scenario: The Transport leaves two
      Given Alice controls "Debtors' Transport"
      When Bob applies the effect "Destroy target creature." targeting "Debtors' Transport"
      And the stack resolves
      Then Alice controls 2 1/1 white black Spirit creature tokens with flying

  @cr:702.135b
  Rule: Each afterlife triggers

    Scenario: Two instances add up
      Given Alice controls "Debtors' Transport"
      When Alice applies the effect "Target creature gains afterlife 1 until end of turn." targeting "Debtors' Transport"
      And Bob applies the effect "Destroy target creature." targeting "Debtors' Transport"
      And the stack resolves
      Then Alice controls 3 Spirit tokens
