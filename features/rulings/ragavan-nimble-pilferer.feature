Feature: Ragavan, Nimble Pilferer

  @ruling:ragavan-nimble-pilferer:7a92d3c5 @cr:609.3
  Rule: The Treasure comes even with nothing to exile

    Scenario: Bob's library is empty
      Given Alice controls "Ragavan, Nimble Pilferer"
      And Bob's library is empty
      When Alice attacks Bob with "Ragavan, Nimble Pilferer"
      And combat damage is dealt
      And the stack resolves
      Then Alice controls 1 Treasure token

  @ruling:ragavan-nimble-pilferer:46aa4df8 @cr:601.3
  Rule: The exiled card keeps its normal timing

    Scenario: Stolen Bears wait for the second main phase
      Given Alice controls "Ragavan, Nimble Pilferer"
      And the top of Bob's library is "Grizzly Bears"
      And Alice has unlimited mana
      When Alice attacks Bob with "Ragavan, Nimble Pilferer"
      And combat damage is dealt
      And the stack resolves
      Then Alice cannot cast "Grizzly Bears"
      When combat ends
      And Alice casts and resolves "Grizzly Bears"
      Then "Grizzly Bears" is controlled by Alice

    Scenario: An exiled land cannot be played
      Given Alice controls "Ragavan, Nimble Pilferer"
      And the top of Bob's library is "Forest"
      When Alice attacks Bob with "Ragavan, Nimble Pilferer"
      And combat ends
      Then "Forest" is in exile
      And Alice cannot play "Forest"

  @ruling:ragavan-nimble-pilferer:9f6c2e09 @cr:702.109a
  Rule: Dashing is casting

    Scenario: A dashed Ragavan can be countered
      Given Alice has "Ragavan, Nimble Pilferer" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Ragavan, Nimble Pilferer" using dash
      And Bob casts and resolves "Counterspell" targeting "Ragavan, Nimble Pilferer"
      Then "Ragavan, Nimble Pilferer" was countered

  @ruling:ragavan-nimble-pilferer:67ce3b7c @cr:603.7c
  Rule: A dashed creature returns only from the battlefield

    Scenario: A dead Ragavan stays dead
      Given Alice has "Ragavan, Nimble Pilferer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ragavan, Nimble Pilferer" using dash
      And Alice applies the effect "Destroy target creature." targeting "Ragavan, Nimble Pilferer"
      And the game moves to the end step
      And the stack resolves
      Then "Ragavan, Nimble Pilferer" is in Alice's graveyard

  @ruling:ragavan-nimble-pilferer:c57c9c6a @cr:702.109a
  Rule: A dashed creature need not attack

    Scenario: It sits out combat and goes home
      Given Alice has "Ragavan, Nimble Pilferer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ragavan, Nimble Pilferer" using dash
      And the game moves to the end step
      And the stack resolves
      Then Bob has 20 life
      And "Ragavan, Nimble Pilferer" is in Alice's hand
      And "Ragavan, Nimble Pilferer" entered

  @ruling:ragavan-nimble-pilferer:9db65ccc @cr:707.2
  Rule: Dash is not copied

    Scenario: A copy has no haste and stays
      Given Alice has "Ragavan, Nimble Pilferer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ragavan, Nimble Pilferer" using dash
      And "Clone" enters under Bob's control
      And Bob copies "Ragavan, Nimble Pilferer"
      And the game moves to the end step
      And the stack resolves
      Then "Ragavan, Nimble Pilferer" is in Alice's hand
      And "Clone" is on the battlefield
      And "Clone" does not have haste
