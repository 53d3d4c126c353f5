Feature: Defender

  @cr:702.3a @cr:702.3b
  Rule: A creature with defender can't attack

    Scenario: The Wall can attack only once it loses defender
      Given Alice controls "Wall of Wood"
      Then Alice cannot attack Bob with "Wall of Wood"
      When Alice applies the effect "Target creature loses defender until end of turn." targeting "Wall of Wood"
      Then Alice can attack Bob with "Wall of Wood"

  @cr:702.3c
  Rule: A second defender adds nothing

    Scenario: One permission to attack overrides both instances
      Given Alice controls "Wall of Wood"
      When Alice applies the effect "Target creature gains defender until end of turn." targeting "Wall of Wood"
      Then Alice cannot attack Bob with "Wall of Wood"
      When Alice applies the effect "Target creature can attack this turn as though it didn't have defender." targeting "Wall of Wood"
      Then Alice can attack Bob with "Wall of Wood"
