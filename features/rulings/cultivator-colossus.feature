Feature: Cultivator Colossus

  @ruling:cultivator-colossus:2fe11ff7 @cr:608.2c
  Rule: It goes on until Alice stops

    Scenario: She puts in two lands and keeps the third
      Given Alice controls "Plains"
      And Alice has "Forest", "Island" and "Swamp" in hand
      When "Cultivator Colossus" enters under Alice's control
      And the stack resolves
      And Alice chooses "Forest"
      And Alice chooses "Island"
      And Alice chooses nothing
      Then Alice controls 3 lands
      And Alice has 3 cards in hand
      And "Swamp" is in Alice's hand
