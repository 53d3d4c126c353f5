Feature: Replicate

  @cr:702.56a
  Rule: The spell is copied once for each time replicate was paid

    Scenario: Two payments draw three cards
      Given Alice has "Train of Thought" in hand
      And Alice has unlimited mana
      Then "Train of Thought" would cost {3}{U}{U}{U} using replicate 2 times
      When Alice casts and resolves "Train of Thought" using replicate 2 times
      Then Alice has 3 cards in hand

    Scenario: With no payment nothing triggers
      Given Alice has "Train of Thought" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Train of Thought"
      Then Alice has 1 card in hand
      And "Train of Thought" has not triggered

  @cr:702.56a
  Rule: Replicate does not trigger unless its cost was paid

    Scenario: Pyromatics is alone on the stack
      Given Alice has "Pyromatics" in hand
      And Alice has unlimited mana
      When Alice casts "Pyromatics" targeting Bob
      Then the stack has 1 object
