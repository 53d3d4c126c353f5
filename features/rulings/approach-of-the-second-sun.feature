Feature: Approach of the Second Sun

  @ruling:approach-of-the-second-sun:2b55914d @cr:400.7
  Rule: The same card cast again is another spell

    Scenario: One copy wins on its second casting
      Given Alice's library is "Forest"
      And Alice has "Approach of the Second Sun" and "Divination" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Approach of the Second Sun"
      And Alice casts and resolves "Divination"
      And Alice casts and resolves "Approach of the Second Sun"
      Then Alice has won the game

  @ruling:approach-of-the-second-sun:67b27879 @cr:401.7
  Rule: In a short library it goes to the bottom

    Scenario: Beneath two cards
      Given Alice's library is 2 "Forest"
      And Alice has "Approach of the Second Sun" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Approach of the Second Sun"
      Then the bottom of Alice's library is "Approach of the Second Sun"
      And Alice has 27 life

  @ruling:approach-of-the-second-sun:73509adb @cr:707.10
  Rule: A copy is not cast

    Scenario: Copying the first one does not win
      Given Alice has "Approach of the Second Sun" and "Twincast" in hand
      And Alice has unlimited mana
      When Alice casts "Approach of the Second Sun"
      And Alice casts and resolves "Twincast" targeting "Approach of the Second Sun"
      Then Alice has 34 life
      And the game is not over

  @ruling:approach-of-the-second-sun:4584ec0d
  Rule: The first need only have been cast

    Scenario: A countered first still sets up the win
      Given Alice has "Approach of the Second Sun" called "early" in hand
      And Alice has "Approach of the Second Sun" called "late" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "early"
      And Bob casts and resolves "Counterspell" targeting "early"
      And Alice casts and resolves "late"
      Then Alice has won the game

  @ruling:approach-of-the-second-sun:bfa8942e @cr:701.6a
  Rule: The second has to resolve

    Scenario: Countering it stops the win
      Given Alice has "Approach of the Second Sun" called "early" in hand
      And Alice has "Approach of the Second Sun" called "late" in hand
      And Bob has "Counterspell" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts and resolves "early"
      And Alice casts "late"
      And Bob casts and resolves "Counterspell" targeting "late"
      Then Alice has 27 life
      And the game is not over
