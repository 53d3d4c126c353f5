Feature: Urza's Saga

  @ruling:urzas-saga:7fa34ada @cr:714.4
  Rule: Being a land does not save it after the last chapter

    Scenario: It is sacrificed after the search
      Given it is Alice's draw step
      And Alice controls "Urza's Saga" with 2 lore counters
      And the top of Alice's library is "Sol Ring"
      When the game moves to the first main phase
      And the stack resolves
      And Alice chooses "Sol Ring"
      Then "Sol Ring" is on the battlefield
      And "Urza's Saga" was sacrificed

  @ruling:urzas-saga:c05eefcc @cr:611.2a
  Rule: What the early chapters grant does not wear off

    Scenario: It still taps for mana a turn later
      Given Alice has "Urza's Saga" in hand
      When Alice plays "Urza's Saga"
      And the stack resolves
      And the game moves to Alice's next main phase
      And the stack resolves
      And Alice taps "Urza's Saga" for mana
      Then Alice's mana pool is {C}
      And "Urza's Saga" has 2 activated abilities

  @ruling:urzas-saga:dae5367a @cr:305.9
  Rule: It is played, never cast

    Scenario: It goes straight to the battlefield
      Given Alice has unlimited mana
      And Alice has "Urza's Saga" and "Forest" in hand
      Then Alice cannot cast "Urza's Saga"
      When Alice plays "Urza's Saga"
      Then "Urza's Saga" is on the battlefield
      And "Urza's Saga" has 1 lore counter
      And "Urza's Saga" was not cast
      And the stack is the triggered ability of "Urza's Saga"
      When the stack resolves
      Then Alice cannot play "Forest"

  @ruling:urzas-saga:e12b4160 @cr:202.1
  Rule: The last chapter reads the mana cost, not the mana value

    Scenario: A blue one-drop and an X artifact are out of reach
      Given it is Alice's draw step
      And Alice controls "Urza's Saga" with 2 lore counters
      And the top of Alice's library is "Sol Ring", "Witching Well", "Stonecoil Serpent"
      When the game moves to the first main phase
      And the stack resolves
      Then Alice cannot choose "Witching Well"
      And Alice cannot choose "Stonecoil Serpent"
      When Alice chooses "Sol Ring"
      Then "Sol Ring" is on the battlefield
