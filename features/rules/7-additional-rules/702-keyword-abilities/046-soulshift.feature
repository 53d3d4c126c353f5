Feature: Soulshift

  @cr:702.46a
  Rule: When it dies a small enough Spirit may return to hand

    Scenario: Soulshift 3 returns a three-mana Spirit and not itself
      Given Alice controls "Kami of Empty Graves"
      And Alice has "Drift of Phantasms" and "Grizzly Bears" in graveyard
      When Bob applies the effect "Destroy target creature." targeting "Kami of Empty Graves"
      And the stack resolves
      And Alice chooses yes
      Then "Drift of Phantasms" is in Alice's hand
      And "Kami of Empty Graves" is in Alice's graveyard

  @cr:702.46b
  Rule: Each soulshift triggers

    Scenario: Two instances trigger twice
      Given Alice controls "Kami of Empty Graves"
      And Alice has "Drift of Phantasms" in graveyard
      When Alice applies the effect "Target creature gains soulshift 3 until end of turn." targeting "Kami of Empty Graves"
      And Bob applies the effect "Destroy target creature." targeting "Kami of Empty Graves"
      Then the stack has 2 objects
