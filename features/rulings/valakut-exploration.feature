Feature: Valakut Exploration

  @ruling:valakut-exploration:851ad380 @cr:305.2
  Rule: The usual limits apply

    Scenario: The exiled land cannot be a second play
      Given Alice controls "Valakut Exploration"
      And the top of Alice's library is "Forest"
      And Alice has "Island" in hand
      When Alice plays "Island"
      And the stack resolves
      Then "Forest" is in exile
      And Alice cannot play "Forest"

  @ruling:valakut-exploration:1b294e43 @cr:608.2h
  Rule: A card cast in response is not counted

    Scenario: Only the other card deals damage
      Given Alice controls "Valakut Exploration"
      And the top of Alice's library is "Angel's Mercy", "Forest"
      And Alice has "Island" in hand
      And Alice has unlimited mana
      When Alice plays "Island"
      And "Mountain" enters under Alice's control
      And the stack resolves
      And the game moves to the end step
      And Alice casts and resolves "Angel's Mercy"
      Then Bob has 19 life
      And "Forest" is in Alice's graveyard
      And Alice has 27 life

  @ruling:valakut-exploration:5f33d3d8 @cr:611.2a
  Rule: The cards stay playable after it is gone

    Scenario: Shock is cast next turn
      Given Alice controls "Valakut Exploration"
      And the top of Alice's library is "Shock"
      And Alice has "Island" in hand
      And Alice has unlimited mana
      When Alice plays "Island"
      And the stack resolves
      And Alice applies the effect "Destroy target permanent." targeting "Valakut Exploration"
      And the turn ends
      And Alice casts and resolves "Shock" targeting Bob
      Then Bob has 18 life

  @ruling:valakut-exploration:5b5cbd44 @cr:810.9
  Rule: In Two-Headed Giant each card costs the other team two life

    Scenario: Two cards cost four
      Given the players are Alice, Bob, Carol and Dave
      And it is a Two-Headed Giant game
      And Alice controls "Valakut Exploration"
      When "Forest" and "Island" enter together under Alice's control
      And the game moves to the end step
      And the stack resolves
      Then Alice has 2 cards in graveyard
      And Carol has 26 life
      And Bob has 30 life
