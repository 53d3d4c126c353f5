Feature: Lotus Field

  @ruling:lotus-field:8bb308ce @cr:609.3
  Rule: With one other land it goes too

    Scenario: Both are sacrificed
      Given Alice controls "Forest"
      And Alice has "Lotus Field" in hand
      When Alice plays "Lotus Field"
      And the stack resolves
      Then "Lotus Field" is in Alice's graveyard
      And "Forest" is in Alice's graveyard
