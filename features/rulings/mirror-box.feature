Feature: Mirror Box

  @ruling:mirror-box:30b6686f @cr:704.5j
  Rule: The rule it lifts is the one that keeps a single legend of each name

    Scenario: Two Isamarus stay until the Box goes, and then the other goes to its owner's graveyard
      Given Alice controls "Mirror Box"
      And Alice controls "Isamaru, Hound of Konda" called "own"
      And Alice controls "Isamaru, Hound of Konda" called "borrowed" owned by Bob
      Then Alice controls 2 creatures
      When Bob applies the effect "Destroy target artifact." targeting "Mirror Box"
      And Alice keeps "own"
      Then "own" is on the battlefield
      And "borrowed" is in Bob's graveyard
