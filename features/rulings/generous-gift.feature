Feature: Generous Gift

  @ruling:generous-gift:d8c69822 @cr:608.2b
  Rule: The Elephant needs a legal target, but not a destroyed one

    Scenario: A bounced target means no Elephant
      Given Bob controls "Grizzly Bears"
      And Alice has "Generous Gift" in hand
      And Bob has "Unsummon" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Generous Gift" targeting "Grizzly Bears"
      And Bob casts and resolves "Unsummon" targeting "Grizzly Bears"
      Then Alice has "Generous Gift" in graveyard
      And Bob controls no tokens

    Scenario: An indestructible target still brings one
      Given Bob controls "Darksteel Myr"
      And Alice has "Generous Gift" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Generous Gift" targeting "Darksteel Myr"
      Then "Darksteel Myr" is on the battlefield
      And Bob controls 1 Elephant token
