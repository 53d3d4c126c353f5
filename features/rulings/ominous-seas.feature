Feature: Ominous Seas

  @ruling:ominous-seas:364abe91 @cr:121.5
  Rule: Taking a card without drawing adds no counter

    Scenario: Only the true draw counts
      Given Alice controls "Ominous Seas"
      When Alice applies the effect "Put the top card of your library into your hand."
      And Alice applies the effect "Draw a card."
      And the stack resolves
      Then "Ominous Seas" has 1 foreshadow counter
