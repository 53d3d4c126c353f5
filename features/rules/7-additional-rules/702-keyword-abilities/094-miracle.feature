Feature: Miracle

  @cr:702.94a
  Rule: The first card drawn in a turn may be revealed and cast for its miracle cost

    Scenario: Thunderous Wrath is cast for one mana
      Given the top of Alice's library is "Thunderous Wrath"
      And Alice's mana pool is {R}
      When Alice applies the effect "Draw a card."
      And Alice chooses yes
      And the stack resolves
      And Alice casts "Thunderous Wrath" using miracle targeting Bob
      Then Bob has 15 life
      And "Thunderous Wrath" was revealed

    Scenario: The second card drawn is no miracle
      Given the top of Alice's library is "Forest", "Thunderous Wrath"
      And Alice has unlimited mana
      When Alice applies the effect "Draw two cards."
      Then the stack is empty
      And "Thunderous Wrath" is in Alice's hand
      And "Thunderous Wrath" has miracle

  @cr:702.94a
  Rule: Only the player's own draws decide which card is their first

    Scenario: Bob's draw and Alice's life gain do not use up her first draw
      Given the top of Alice's library is "Thunderous Wrath"
      When Bob applies the effect "Draw a card."
      And Alice applies the effect "You gain 1 life."
      And Alice applies the effect "Draw a card."
      And Alice chooses yes
      Then "Thunderous Wrath" was revealed
      And the stack has 1 object
