Feature: Temple of Silence

  @ruling:temple-of-silence:a512e7b0 @cr:701.22a
  Rule: A scried card may stay or go to the bottom

    Scenario: It goes to the bottom
      Given the top of Alice's library is "Forest", "Island"
      And Alice has "Temple of Silence" in hand
      When Alice plays "Temple of Silence"
      And the stack resolves
      And Alice keeps nothing on top
      Then the top of Alice's library is "Island"
      And the bottom of Alice's library is "Forest"

    Scenario: It stays on top
      Given the top of Alice's library is "Forest", "Island"
      And Alice has "Temple of Silence" in hand
      When Alice plays "Temple of Silence"
      And the stack resolves
      And Alice keeps "Forest" on top
      Then the top of Alice's library is "Forest"
      And "Temple of Silence" has triggered 1 time
