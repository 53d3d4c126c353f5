Feature: Surge

  @cr:702.117a
  Rule: Surge is open once you have cast another spell this turn

    Scenario: An opponent's spell does not open it, and Alice's own does
      Given Alice has "Goblin Freerunner" and "Ornithopter" in hand
      And Bob has "Shock" in hand
      And Alice's mana pool is {R}{R}
      And Bob has unlimited mana
      When Bob casts and resolves "Shock" targeting Alice
      Then Alice cannot cast "Goblin Freerunner" using surge
      When Alice casts and resolves "Ornithopter"
      And Alice casts and resolves "Goblin Freerunner" using surge
      Then "Goblin Freerunner" is on the battlefield
