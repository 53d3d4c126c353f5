Feature: Double strike

  @cr:702.4a @cr:702.4b
  Rule: A double striker deals damage in both combat damage steps

    Scenario: The Ace hits once with the first strikers and once with the Bears
      Given Alice controls "Fencing Ace" and "Grizzly Bears"
      When Alice attacks Bob with "Fencing Ace" and "Grizzly Bears"
      And the game moves to the first-strike damage step
      Then Bob has 19 life
      When combat damage is dealt
      Then Bob has 16 life

  @cr:702.4c
  Rule: Losing double strike between the steps forfeits the second hit

    Scenario: The Ace deals damage once
      Given Alice controls "Fencing Ace"
      When Alice attacks Bob with "Fencing Ace"
      And the game moves to the first-strike damage step
      And Bob applies the effect "Target creature loses double strike until end of turn." targeting "Fencing Ace"
      And combat ends
      Then Bob has 19 life

  @cr:702.4d
  Rule: A first striker that gains double strike between the steps hits again

    Scenario: The Knight deals damage twice
      Given Alice controls "Youthful Knight"
      When Alice attacks Bob with "Youthful Knight"
      And the game moves to the first-strike damage step
      And Alice applies the effect "Target creature gains double strike until end of turn." targeting "Youthful Knight"
      And combat ends
      Then Bob has 16 life

  @cr:702.4e
  Rule: A second double strike adds nothing

    Scenario: There is no third hit
      Given Alice controls "Fencing Ace"
      When Alice applies the effect "Target creature gains double strike until end of turn." targeting "Fencing Ace"
      And Alice attacks Bob with "Fencing Ace"
      And combat ends
      Then Bob has 18 life
