Feature: Imperious Perfect

  @ruling:imperious-perfect:53134964 @cr:704.5g
  Rule: Losing the bonus can make damage lethal

    Scenario: A pinged Elf dies with its lord
      Given Alice controls "Imperious Perfect" and "Llanowar Elves"
      And "Llanowar Elves" has 1 damage
      And Bob has "Murder" in hand
      And Bob has unlimited mana
      Then "Llanowar Elves" is on the battlefield
      When Bob casts and resolves "Murder" targeting "Imperious Perfect"
      Then Alice has "Llanowar Elves" in graveyard
