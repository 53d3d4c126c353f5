Feature: Sphere of Safety

  @ruling:sphere-of-safety:da791f3a @cr:508.1d
  Rule: A creature that must attack need not be paid for

    Scenario: Juggernaut may stay home
      Given Alice controls "Juggernaut" and "Forest"
      And Bob controls "Sphere of Safety"
      When combat ends
      Then Bob has 20 life
      And "Forest" is untapped
      And it is Alice's second main phase
