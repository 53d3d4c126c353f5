Feature: Witness Protection

  @ruling:witness-protection:bfeede48 @cr:205.1a
  Rule: Subtypes of other card types are lost too

    Scenario: A Shrine becomes a plain Citizen
      Given Bob controls "Go-Shintai of Lost Wisdom"
      And Alice has "Witness Protection" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Witness Protection" targeting "Go-Shintai of Lost Wisdom"
      Then "Go-Shintai of Lost Wisdom" has the type line "Legendary Creature — Citizen"

    Scenario: An Equipment becomes a plain Citizen
      Given Bob controls "Rabbit Battery"
      And Alice has "Witness Protection" in hand
      And Alice has unlimited mana
      When Alice casts and resolves "Witness Protection" targeting "Rabbit Battery"
      Then "Rabbit Battery" has the type line "Creature — Citizen"
