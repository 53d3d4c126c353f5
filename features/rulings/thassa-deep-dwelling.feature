Feature: Thassa, Deep-Dwelling

  @ruling:thassa-deep-dwelling:3cfb4f0b @cr:400.7
  Rule: The creature returns as a new object

    Scenario: Counters, Aura and Equipment are gone
      Given Alice controls "Thassa, Deep-Dwelling"
      And Alice controls "Grizzly Bears" with 1 +1/+1 counter
      And Alice controls "Holy Strength" attached to "Grizzly Bears"
      And Alice controls "Bonesplitter" attached to "Grizzly Bears"
      When the game moves to the end step
      And Alice targets "Grizzly Bears"
      And the stack resolves
      Then "Grizzly Bears" is 2/2
      And "Holy Strength" is in Alice's graveyard
      And "Bonesplitter" is not attached

  @ruling:thassa-deep-dwelling:e7f62bf5 @cr:514.2
  Rule: A creature borrowed for the turn can be blinked

    Scenario: The Bears are still Alice's in the end step
      Given Alice controls "Thassa, Deep-Dwelling"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Gain control of target creature until end of turn." targeting "Grizzly Bears"
      And the game moves to the end step
      Then Alice can target "Grizzly Bears"

  @ruling:thassa-deep-dwelling:7f3a7539 @cr:110.2a
  Rule: The returned creature is kept for good

    Scenario: Borrowed Bears never go back
      Given Alice controls "Thassa, Deep-Dwelling"
      And Bob controls "Grizzly Bears"
      When Alice applies the effect "Gain control of target creature until end of turn." targeting "Grizzly Bears"
      And the game moves to the end step
      And Alice targets "Grizzly Bears"
      And the turn ends
      Then "Grizzly Bears" is controlled by Alice
