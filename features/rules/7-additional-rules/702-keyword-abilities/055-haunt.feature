Feature: Haunt

  @cr:702.55a @cr:702.55b @cr:702.55c
  Rule: A dead creature waits in exile for the one that it haunts

    Background:
      Given Alice controls "Blind Hunter"
      And Bob controls "Grizzly Bears" and "Hill Giant"

    Scenario: Only the haunted creature's death drains Bob
      When Bob applies the effect "Destroy target creature." targeting "Blind Hunter"
      And Alice targets "Grizzly Bears"
      And the stack resolves
      And Bob applies the effect "Destroy target creature." targeting "Hill Giant"
      Then "Blind Hunter" is in exile
      And the stack is empty
      When Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And Alice targets Bob
      And the stack resolves
      Then Bob has 18 life

    Scenario: With its target gone the Hunter stays in the graveyard
      When Bob applies the effect "Destroy target creature." targeting "Blind Hunter"
      And Alice targets "Grizzly Bears"
      And Bob applies the effect "Destroy target creature." targeting "Grizzly Bears"
      And the stack resolves
      Then "Blind Hunter" is in Alice's graveyard
