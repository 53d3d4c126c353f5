Feature: Thassa's Oracle

  @ruling:thassas-oracle:525fac61
  Rule: Zero devotion still wins against an empty library

    Scenario: The Oracle is killed in response
      Given Alice's library is empty
      When "Thassa's Oracle" enters under Alice's control
      And Alice applies the effect "Destroy target creature." targeting "Thassa's Oracle"
      And the stack resolves
      Then Alice has won the game

    Scenario: One card left is one too many
      Given Alice's library is "Forest"
      When "Thassa's Oracle" enters under Alice's control
      And Alice applies the effect "Destroy target creature." targeting "Thassa's Oracle"
      And the stack resolves
      Then the game is not over
      And the top of Alice's library is "Forest"
      And "Thassa's Oracle" has triggered 1 time
