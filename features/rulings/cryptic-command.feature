Feature: Cryptic Command

  @ruling:cryptic-command:88f340c5 @cr:700.2d
  Rule: The two modes must differ

    Scenario: Drawing twice is not allowed
      Given Alice has "Cryptic Command" in hand
      And Alice has unlimited mana
      Then Alice cannot cast "Cryptic Command" choosing modes 4 and 4
      And Alice can cast "Cryptic Command" choosing modes 3 and 4

  @ruling:cryptic-command:3abfd4cb @cr:608.2b
  Rule: Losing its only target stops the draw as well

    Scenario: The Bears are gone first
      Given Bob controls "Grizzly Bears"
      And Alice has "Cryptic Command" in hand
      And Bob has "Shock" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Alice casts "Cryptic Command" choosing modes 2 and 4 targeting "Grizzly Bears"
      And Bob casts and resolves "Shock" targeting "Grizzly Bears"
      Then Alice has "Cryptic Command" in graveyard
      And Alice has no cards in hand
