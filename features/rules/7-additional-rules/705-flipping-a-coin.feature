Feature: Flipping a coin

  @cr:705.1
  Rule: A flip can come out either way

    Scenario: Tavern Swindler may win or lose its bet
      Given Alice controls "Tavern Swindler"
      When Alice activates and resolves "Tavern Swindler"
      Then it is possible that Alice has 23 life
      And it is possible that Alice has 17 life

  @cr:705.2
  Rule: Only the player who flips wins or loses

    Scenario: Alice's win gives her a luck counter
      Given Alice controls "Tavern Swindler" and "Chance Encounter"
      When Alice activates and resolves "Tavern Swindler"
      And Alice wins the flip
      Then "Chance Encounter" has 1 luck counter

    Scenario: Alice's loss is no win for Bob
      Given Alice controls "Tavern Swindler"
      And Bob controls "Chance Encounter"
      When Alice activates and resolves "Tavern Swindler"
      And Alice loses the flip
      Then Alice has 17 life
      And "Chance Encounter" has no counters

  @cr:705.2
  Rule: A flip is won or lost, and abilities see the one that happened

    Scenario: Chance Encounter counts the win alone
      Given Alice controls "Chance Encounter"
      When Alice applies the effect "Flip a coin."
      And Alice loses the flip
      Then "Chance Encounter" has not triggered
      When Alice applies the effect "Flip a coin."
      And Alice wins the flip
      Then "Chance Encounter" has triggered 1 time

  @cr:705.3
  Rule: An effect can dictate the result

    @pending
    Scenario: With Edgar the first bet of the turn always pays
      Given Alice controls "Tavern Swindler" and "Edgar, King of Figaro"
      When Alice activates and resolves "Tavern Swindler"
      Then Alice has 23 life
