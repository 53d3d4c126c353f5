Feature: Madness

  @cr:702.35a @cr:702.35b
  Rule: A discarded card with madness is exiled and may be cast for its madness cost

    Scenario: Fiery Temper is cast for one mana
      Given Alice has "Fiery Temper" in hand
      And Alice's mana pool is {R}
      When Alice applies the effect "Discard a card."
      Then "Fiery Temper" is in exile
      And "Fiery Temper" was discarded
      When the top of the stack resolves
      And Alice casts "Fiery Temper" using madness targeting Bob
      And the stack resolves
      Then Bob has 17 life
      And "Fiery Temper" is in Alice's graveyard

    Scenario: Left uncast it goes to the graveyard
      Given Alice has "Fiery Temper" in hand
      And Alice has unlimited mana
      When Alice applies the effect "Discard a card."
      And the stack resolves
      And Alice declines
      Then "Fiery Temper" is in Alice's graveyard
      And "Fiery Temper" was exiled

    Scenario: A creature can be cast this way in another player's turn
      Given Bob has "Twins of Maurer Estate" in hand
      And Bob's mana pool is {B}{B}{B}
      When Alice applies the effect "Target player discards a card." targeting Bob
      And the top of the stack resolves
      And Bob casts "Twins of Maurer Estate"
      And the stack resolves
      Then "Twins of Maurer Estate" is on the battlefield
