Feature: Grapeshot

  @ruling:grapeshot:5023c6b2 @cr:702.40a @cr:707.10c
  Rule: Each copy may get its own target

    Scenario: Two copies kill two different creatures
      Given Bob controls "Llanowar Elves" and "Savannah Lions"
      And Alice has "Ornithopter", "Memnite" and "Grapeshot" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Ornithopter"
      And Alice casts and resolves "Memnite"
      And Alice casts and resolves "Grapeshot" targeting Bob
      And Alice changes the target to "Llanowar Elves"
      And Alice changes the target to "Savannah Lions"
      Then Bob has "Llanowar Elves" and "Savannah Lions" in graveyard
      And Bob has 19 life
