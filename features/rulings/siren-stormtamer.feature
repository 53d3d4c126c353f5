Feature: Siren Stormtamer

  @ruling:siren-stormtamer:eeb2bbdd @cr:115.9b
  Rule: One qualifying target among several is enough

    Scenario: A split Forked Bolt is countered
      Given Bob controls "Siren Stormtamer"
      And Alice controls "Llanowar Elves"
      And Alice has "Forked Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Forked Bolt" dividing 1 to Bob and 1 to "Llanowar Elves"
      And Bob activates and resolves "Siren Stormtamer" targeting "Forked Bolt"
      Then "Forked Bolt" was countered

  @ruling:siren-stormtamer:6c7e38ca @cr:115.9b
  Rule: A spell whose only qualifying target has left cannot be countered

    Scenario: The Elves are bounced and the rest of the spell resolves
      Given Bob controls "Siren Stormtamer" and "Llanowar Elves"
      And Alice controls "Hill Giant"
      And Alice has "Forked Bolt" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Forked Bolt" dividing 1 to "Hill Giant" and 1 to "Llanowar Elves"
      And Bob activates "Siren Stormtamer" targeting "Forked Bolt"
      And Alice applies the effect "Return target permanent to its owner's hand." targeting "Llanowar Elves"
      And the stack resolves
      Then "Hill Giant" has 1 damage
