Feature: Wither

  @cr:702.80a
  Rule: Its damage to creatures becomes -1/-1 counters

    Scenario: The Wurm shrinks and has no damage marked
      Given Alice controls "Wildslayer Elves"
      And Bob controls "Craw Wurm"
      When Alice attacks Bob with "Wildslayer Elves"
      And Bob blocks "Wildslayer Elves" with "Craw Wurm"
      And combat damage is dealt
      Then "Craw Wurm" is 3/1
      And "Craw Wurm" has 0 damage

  @cr:702.80b
  Rule: A source that has left is judged as it last was

    Scenario: A pinger that had wither when it died still withers
      Given Alice controls "Prodigal Pyromancer"
      And Bob controls "Craw Wurm"
      When Alice applies the effect "Target creature gains wither until end of turn." targeting "Prodigal Pyromancer"
      And Alice activates "Prodigal Pyromancer" targeting "Craw Wurm"
      And Bob applies the effect "Destroy target creature." targeting "Prodigal Pyromancer"
      And the stack resolves
      Then "Craw Wurm" has 1 -1/-1 counter

  @cr:702.80c
  Rule: Wither works from any zone

    Scenario: Puncture Blast leaves counters
      Given Alice has "Puncture Blast" in hand
      And Bob controls "Craw Wurm"
      And Alice has unlimited mana
      When Alice casts and resolves "Puncture Blast" targeting "Craw Wurm"
      Then "Craw Wurm" has 3 -1/-1 counter

  @cr:702.80d
  Rule: A second wither adds nothing

    Scenario: The counters are put on once
      Given Alice controls "Wildslayer Elves"
      And Bob controls "Craw Wurm"
      When Alice applies the effect "Target creature gains wither until end of turn." targeting "Wildslayer Elves"
      And Alice attacks Bob with "Wildslayer Elves"
      And Bob blocks "Wildslayer Elves" with "Craw Wurm"
      And combat damage is dealt
      Then "Craw Wurm" has 3 -1/-1 counter
