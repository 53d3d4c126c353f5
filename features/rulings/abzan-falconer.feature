Feature: Abzan Falconer

  @ruling:abzan-falconer:5d9e7103 @cr:702.107a @cr:302.6
  Rule: Outlast waits out summoning sickness

    Scenario: It is usable only from the next turn
      Given Alice has "Abzan Falconer" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Abzan Falconer"
      Then Alice cannot activate "Abzan Falconer"
      When the game moves to Alice's next upkeep
      And the game moves to the main phase
      And Alice activates and resolves "Abzan Falconer"
      Then "Abzan Falconer" has 1 +1/+1 counter

  @ruling:abzan-falconer:18ab8735
  Rule: Any +1/+1 counter grants flying, to itself as well

    Scenario: Battlegrowth lifts the Falconer
      Given Alice controls "Abzan Falconer"
      And Alice has "Battlegrowth" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Battlegrowth" targeting "Abzan Falconer"
      Then "Abzan Falconer" has flying
