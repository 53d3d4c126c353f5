Feature: Simic Ascendancy

  @ruling:simic-ascendancy:5fde9f68 @cr:122.6
  Rule: Entry counters count

    Scenario: Endless One for three adds three
      Given Alice controls "Simic Ascendancy"
      And Alice has "Endless One" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Endless One" with X=3
      Then "Simic Ascendancy" has 3 growth counters

  @ruling:simic-ascendancy:d15d60d8 @cr:603.4
  Rule: Twenty are needed as the upkeep begins

    Scenario: The twentieth during the upkeep is too late
      Given it is Bob's end step
      And Alice controls "Grizzly Bears"
      And Alice controls "Simic Ascendancy" with 19 growth counters
      And Alice has unlimited mana
      When the game moves to Alice's next upkeep
      And Alice activates and resolves "Simic Ascendancy" targeting "Grizzly Bears"
      Then "Simic Ascendancy" has 20 growth counters
      And the game is not over

  @ruling:simic-ascendancy:e00d489d @cr:603.4
  Rule: Twenty are needed on resolution

    Scenario: The counters are stripped in response
      Given it is Bob's end step
      And Alice controls "Simic Ascendancy" with 20 growth counters
      When the game moves to Alice's next upkeep
      And Alice applies the effect "Remove all counters from target permanent." targeting "Simic Ascendancy"
      And the stack resolves
      Then "Simic Ascendancy" has triggered 1 time
      And the game is not over

  @ruling:simic-ascendancy:9cb5f9ea @cr:608.2h
  Rule: If it has left, its last count is used

    Scenario: Destroying it in response does not help
      Given it is Bob's end step
      And Alice controls "Simic Ascendancy" with 20 growth counters
      When the game moves to Alice's next upkeep
      And Alice applies the effect "Destroy target permanent." targeting "Simic Ascendancy"
      And the stack resolves
      Then Alice has won the game
