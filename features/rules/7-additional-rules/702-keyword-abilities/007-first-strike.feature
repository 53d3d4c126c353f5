Feature: First strike

  @cr:702.7a @cr:702.7b
  Rule: First strikers deal their damage in a step of their own

    Scenario: The Knight kills the Bears before they can hit back
      Given Alice controls "Youthful Knight"
      And Bob controls "Grizzly Bears"
      When Alice attacks Bob with "Youthful Knight"
      And Bob blocks "Youthful Knight" with "Grizzly Bears"
      And combat ends
      Then "Grizzly Bears" is in Bob's graveyard
      And "Youthful Knight" is on the battlefield

  @cr:702.7c
  Rule: Gaining or losing first strike between the steps changes nothing

    Scenario: Bears that gain it late still deal their damage
      Given Alice controls "Youthful Knight" and "Grizzly Bears"
      When Alice attacks Bob with "Youthful Knight" and "Grizzly Bears"
      And the game moves to the first-strike damage step
      And Alice applies the effect "Target creature gains first strike until end of turn." targeting "Grizzly Bears"
      And combat ends
      Then Bob has 16 life

    Scenario: A Knight that loses it late does not hit again
      Given Alice controls "Youthful Knight"
      When Alice attacks Bob with "Youthful Knight"
      And the game moves to the first-strike damage step
      And Alice applies the effect "Target creature loses first strike until end of turn." targeting "Youthful Knight"
      And combat ends
      Then Bob has 18 life

  @cr:702.7d
  Rule: A second first strike adds nothing

    Scenario: Two first strikers still trade
      Given Alice controls "Youthful Knight"
      And Bob controls "Goblin Piker"
      When Alice applies the effect "Each creature gains first strike until end of turn."
      And Alice attacks Bob with "Youthful Knight"
      And Bob blocks "Youthful Knight" with "Goblin Piker"
      And combat ends
      Then "Youthful Knight" is in Alice's graveyard
      And "Goblin Piker" is in Bob's graveyard
