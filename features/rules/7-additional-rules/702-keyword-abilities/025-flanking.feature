Feature: Flanking

  @cr:702.25a
  Rule: A blocker without flanking shrinks

    Scenario: Only the blocker without flanking gets -1/-1
      Given Alice controls "Benalish Cavalry"
      And Bob controls "Hill Giant" and "Shadow Rider"
      When Alice attacks Bob with "Benalish Cavalry"
      And Bob blocks "Benalish Cavalry" with "Hill Giant" and "Shadow Rider"
      And the stack resolves
      Then "Hill Giant" is 2/2
      And "Shadow Rider" is 3/3

  @cr:702.25a
  Rule: Flanking lowers both of the blocker's numbers

    Scenario: The Giant is 2/2
      Given Alice controls "Suq'Ata Lancer"
      And Bob controls "Hill Giant"
      When Alice attacks Bob with "Suq'Ata Lancer"
      And Bob blocks "Suq'Ata Lancer" with "Hill Giant"
      And the stack resolves
      Then "Hill Giant" is 2/2

  @cr:702.25b
  Rule: Each flanking triggers

    Scenario: Two instances give -2/-2
      Given Alice controls "Benalish Cavalry"
      And Bob controls "Hill Giant"
      When Alice applies the effect "Target creature gains flanking until end of turn." targeting "Benalish Cavalry"
      And Alice attacks Bob with "Benalish Cavalry"
      And Bob blocks "Benalish Cavalry" with "Hill Giant"
      And the stack resolves
      Then "Hill Giant" is 1/1
