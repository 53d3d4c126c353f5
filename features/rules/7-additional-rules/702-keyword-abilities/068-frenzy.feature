Feature: Frenzy

  @cr:702.68a
  Rule: It gets more power when it attacks unblocked

    Scenario: The Sliver hits for two
      Given Alice controls "Frenzy Sliver"
      When Alice attacks Bob with "Frenzy Sliver"
      And combat damage is dealt
      Then Bob has 18 life

  @cr:702.68b
  Rule: Each frenzy triggers

    Scenario: Two Slivers hit for three each
      Given Alice controls 2 "Frenzy Sliver"
      When Alice attacks Bob with 2 "Frenzy Sliver"
      And combat damage is dealt
      Then Bob has 14 life
