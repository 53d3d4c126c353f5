Feature: Angel of Vitality

  @ruling:angel-of-vitality:381b3b6d
  Rule: Each Angel adds its own 1 to a life gain

    Scenario: Three Angels turn 3 life into 6, and grow
      Given Alice controls 3 "Angel of Vitality"
      When Alice applies the effect "You gain 3 life."
      Then Alice has 26 life
      And each "Angel of Vitality" is 4/4

    Scenario: An opponent's Angel adds nothing
      Given Alice controls "Angel of Vitality"
      And Bob controls "Angel of Vitality"
      When Alice applies the effect "You gain 3 life."
      Then Alice has 24 life
