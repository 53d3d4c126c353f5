Feature: Morphic Pool

  @ruling:morphic-pool:e07aac78
  Rule: Opponents who have left no longer count

    Scenario: It enters tapped after Carol concedes
      Given the players are Alice, Bob and Carol
      And Alice has "Morphic Pool" in hand
      When Carol concedes
      And Alice plays "Morphic Pool"
      Then "Morphic Pool" is tapped
