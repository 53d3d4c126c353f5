Feature: Courser of Kruphix

  @ruling:courser-of-kruphix:4941f580 @cr:305.1
  Rule: Lands from the top keep land timing

    Scenario: Playable in the main phase but not the end step
      Given Alice controls "Courser of Kruphix"
      And the top of Alice's library is "Forest"
      Then Alice can play "Forest"
      When the game moves to the end step
      Then Alice cannot play "Forest"

  @ruling:courser-of-kruphix:1c863858 @cr:305.2
  Rule: A land from the top uses the land drop

    Scenario: The next land must wait
      Given Alice controls "Courser of Kruphix"
      And the top of Alice's library is "Forest" and "Island"
      When Alice plays "Forest"
      And the stack resolves
      Then Alice has 21 life
      And Alice cannot play "Island"
