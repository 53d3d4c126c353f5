Feature: Casualties of War

  @ruling:casualties-of-war:b512ac71 @cr:700.2d
  Rule: No mode can be repeated

    Scenario: Two creatures cannot be chosen
      Given Bob controls "Grizzly Bears", "Hill Giant" and "Forest"
      And Alice has "Casualties of War" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Casualties of War" choosing modes 2 and 2
      And Alice can cast "Casualties of War" choosing modes 2 and 4

  @ruling:casualties-of-war:9640e637 @cr:608.2c
  Rule: The targets are destroyed in order

    Scenario: Blood Artist sees the artifact die before it and not the enchantment after
      Given Bob controls "Ornithopter", "Blood Artist" and "Nyxborn Courser"
      And Alice has "Casualties of War" in hand
      And Alice has unlimited mana
      When Alice casts "Casualties of War" choosing modes 1, 2 and 3 targeting "Ornithopter", "Blood Artist" and "Nyxborn Courser"
      And the top of the stack resolves
      Then Bob controls no creatures
      And "Blood Artist" has triggered 2 times
