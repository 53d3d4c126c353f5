Feature: Rebuff the Wicked

  @ruling:rebuff-the-wicked:1bbdd52a @cr:115.9b
  Rule: One target among your permanents is enough

    Scenario: Frost Breath on a creature of each player is countered
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant"
      And Alice has "Rebuff the Wicked" in hand
      And Bob has "Frost Breath" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Frost Breath" targeting "Hill Giant" and "Grizzly Bears"
      And Alice casts and resolves "Rebuff the Wicked" targeting "Frost Breath"
      Then "Frost Breath" was countered

    Scenario: Aimed only at Bob's creatures it cannot be
      Given Alice controls "Grizzly Bears"
      And Bob controls "Hill Giant" and "Craw Wurm"
      And Alice has "Rebuff the Wicked" in hand
      And Bob has "Frost Breath" in hand
      And Alice has unlimited mana
      And Bob has unlimited mana
      When Bob casts "Frost Breath" targeting "Hill Giant" and "Craw Wurm"
      Then Alice cannot cast "Rebuff the Wicked" targeting "Frost Breath"
